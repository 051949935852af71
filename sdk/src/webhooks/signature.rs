//! Checks that a webhook delivery was signed with the endpoint's secret, and recently.

use std::fmt;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hmac::{Hmac, KeyInit, Mac};
use http::header::HeaderMap;
use sha2::Sha256;

#[derive(Clone)]
pub(crate) struct Secret(Hmac<Sha256>);

impl Secret {
    /// The key is the base64 after `whsec_`, or without that prefix the text itself.
    pub(crate) fn new(secret: &str) -> Result<Self, String> {
        let secret = secret.trim();
        let key = match secret.strip_prefix("whsec_") {
            // The decoder's own message would quote part of the secret.
            Some(encoded) => STANDARD.decode(encoded).map_err(
                |_| "the webhook secret is not base64 after `whsec_`; check that it was copied whole",
            )?,
            None => secret.into(),
        };
        if key.is_empty() {
            return Err("the webhook secret is empty".to_owned());
        }
        Hmac::new_from_slice(&key)
            .map(Self)
            .map_err(|error| format!("the webhook secret is unusable: {error}"))
    }

    pub(crate) fn verify(
        &self,
        headers: &HeaderMap,
        body: &[u8],
        now: SystemTime,
        tolerance: Duration,
    ) -> Result<(), String> {
        let id = header(headers, "webhook-id")?;
        let timestamp = header(headers, "webhook-timestamp")?;
        let signatures = header(headers, "webhook-signature")?;
        check_age(timestamp, now, tolerance)?;

        let mut mac = self.0.clone();
        for part in [id.as_bytes(), b".", timestamp.as_bytes(), b".", body] {
            mac.update(part);
        }
        // There are several signatures while a secret is being rotated.
        let matched = signatures
            .split_ascii_whitespace()
            .filter_map(|signature| STANDARD.decode(signature.strip_prefix("v1,").unwrap_or(signature)).ok())
            .any(|signature| mac.clone().verify_slice(&signature).is_ok());
        if !matched {
            return Err(
                "the webhook's signature does not match; check the secret, and pass the body's bytes \
                        exactly as they arrived"
                    .to_owned(),
            );
        }
        Ok(())
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Secret(<redacted>)")
    }
}

fn header<'a>(headers: &'a HeaderMap, name: &str) -> Result<&'a str, String> {
    let value = headers.get(name).ok_or_else(|| format!("the header `{name}` is missing"))?;
    value.to_str().map_err(|_| format!("the header `{name}` is not ASCII text"))
}

/// Compares durations, because adding a huge timestamp to a `SystemTime` overflows.
fn check_age(timestamp: &str, now: SystemTime, tolerance: Duration) -> Result<(), String> {
    let sent =
        timestamp.parse().map_err(|_| "the header `webhook-timestamp` is not a time in Unix seconds")?;
    let sent = Duration::from_secs(sent);
    let now = now.duration_since(UNIX_EPOCH).unwrap_or_default();
    let gap = now.abs_diff(sent);
    if gap > tolerance {
        let direction = if sent < now { "old" } else { "in the future" };
        return Err(format!(
            "the webhook's timestamp is {} s {direction}, beyond the tolerance of {tolerance:?}; \
             it may be a replay, or a clock may be wrong",
            gap.as_secs()
        ));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    // Both signatures come from Python's `hmac` module.
    const SECRET: &str = "whsec_MDEyMzQ1Njc4OWFiY2RlZjAxMjM0NTY3ODlhYmNkZWY=";
    const SIGNATURE: &str = "9ZFVPubuPOcskF1tdGrJwtDbDAglxnkkC/43mUpa7wM=";
    const PLAIN_SECRET_SIGNATURE: &str = "W0jhZt5D8Fm5haa7UJ4Fk9SY4tyKwbAlAmURCTUa8d0=";
    const BODY: &[u8] = br#"{"type":"batch.completed"}"#;
    const SENT: u64 = 1_750_000_000;

    fn signed() -> HeaderMap {
        let mut headers = HeaderMap::new();
        headers.insert("webhook-id", "wh_1".parse().unwrap());
        headers.insert("webhook-timestamp", SENT.into());
        headers.insert("webhook-signature", format!("v1,{SIGNATURE}").parse().unwrap());
        headers
    }

    fn signed_but(name: &'static str, value: &str) -> HeaderMap {
        let mut headers = signed();
        headers.insert(name, value.parse().unwrap());
        headers
    }

    fn verify(secret: &str, headers: &HeaderMap, body: &[u8], now: u64) -> Result<(), String> {
        Secret::new(secret)?.verify(
            headers,
            body,
            UNIX_EPOCH + Duration::from_secs(now),
            Duration::from_secs(300),
        )
    }

    #[test]
    fn accepts_each_form_of_secret() {
        assert_eq!(verify(SECRET, &signed(), BODY, SENT), Ok(()));
        assert_eq!(verify(&format!(" {SECRET}\r\n"), &signed(), BODY, SENT), Ok(()));
        let headers = signed_but("webhook-signature", PLAIN_SECRET_SIGNATURE);
        assert_eq!(verify("plain-secret", &headers, BODY, SENT), Ok(()));
    }

    #[test]
    fn one_matching_signature_is_enough() {
        let signatures = format!("v1,!! v1,{PLAIN_SECRET_SIGNATURE}  v1,{SIGNATURE}");
        assert_eq!(verify(SECRET, &signed_but("webhook-signature", &signatures), BODY, SENT), Ok(()));
    }

    #[test]
    fn refuses_any_change() {
        for (secret, headers, body) in [
            ("another secret", signed(), BODY),
            (SECRET, signed(), &BODY[1..]),
            (SECRET, signed_but("webhook-id", "wh_2"), BODY),
            (SECRET, signed_but("webhook-timestamp", "1750000001"), BODY),
            (SECRET, signed_but("webhook-signature", ""), BODY),
            (SECRET, signed_but("webhook-signature", "v1,"), BODY),
            (SECRET, signed_but("webhook-signature", &SIGNATURE[..40]), BODY),
            (SECRET, signed_but("webhook-signature", &format!("v2,{SIGNATURE}")), BODY),
        ] {
            assert!(
                verify(secret, &headers, body, SENT).unwrap_err().contains("does not match"),
                "{headers:?}"
            );
        }
    }

    #[test]
    fn tolerance_holds_in_both_directions() {
        assert_eq!(verify(SECRET, &signed(), BODY, SENT + 300), Ok(()));
        assert_eq!(verify(SECRET, &signed(), BODY, SENT - 300), Ok(()));
        assert!(verify(SECRET, &signed(), BODY, SENT + 301).unwrap_err().contains("301 s old"));
        assert!(verify(SECRET, &signed(), BODY, SENT - 301).unwrap_err().contains("301 s in the future"));
    }

    #[test]
    fn extreme_timestamps_are_errors() {
        for timestamp in ["", "0", "-1", "1e9", "18446744073709551615", "18446744073709551616"] {
            let error = verify(SECRET, &signed_but("webhook-timestamp", timestamp), BODY, SENT).unwrap_err();
            assert!(error.contains("timestamp"), "{error}");
        }
    }

    #[test]
    fn a_missing_header_is_named() {
        for name in ["webhook-id", "webhook-timestamp", "webhook-signature"] {
            let mut headers = signed();
            headers.remove(name);
            assert_eq!(verify(SECRET, &headers, BODY, SENT), Err(format!("the header `{name}` is missing")));
        }
    }

    #[test]
    fn unusable_secrets_are_errors() {
        for (secret, cause) in [("", "empty"), (" \n", "empty"), ("whsec_", "empty"), ("whsec_a*b", "base64")]
        {
            assert!(Secret::new(secret).unwrap_err().contains(cause), "{secret:?}");
        }
    }

    #[test]
    fn debug_hides_the_secret() {
        assert_eq!(format!("{:?}", Secret::new(SECRET).unwrap()), "Secret(<redacted>)");
    }
}
