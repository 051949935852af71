//! Checks that a webhook delivery was signed with the endpoint's secret, and recently.

use std::fmt;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hmac::{Hmac, KeyInit, Mac};
use http::header::HeaderMap;
use sha2::Sha256;

use crate::dialect::pasted;
use crate::model::is_secret_parameter;

/// A signer for each key that the secret can stand for.
#[derive(Clone)]
pub(crate) struct Secret(Vec<Hmac<Sha256>>);

impl Secret {
    pub(crate) fn new(secret: &str) -> Result<Self, String> {
        let keys = keys_of(secret)?;
        if keys.iter().any(Vec::is_empty) {
            return Err("the webhook secret is empty".to_owned());
        }
        let signers = keys.iter().map(|key| Hmac::new_from_slice(key)).collect::<Result<_, _>>();
        signers.map(Self).map_err(|error| format!("the webhook secret is unusable: {error}"))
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

        // There are several signatures while a secret is being rotated.
        let signatures: Vec<Vec<u8>> = signatures
            .split_ascii_whitespace()
            .filter_map(|signature| STANDARD.decode(signature.strip_prefix("v1,").unwrap_or(signature)).ok())
            .collect();
        let matched = self.0.iter().cloned().any(|mut mac| {
            for part in [id.as_bytes(), b".", timestamp.as_bytes(), b".", body] {
                mac.update(part);
            }
            signatures.iter().any(|signature| mac.clone().verify_slice(signature).is_ok())
        });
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

/// The key is the base64 after `whsec_`. Without that prefix, some senders decode the text and others sign with it as it is.
fn keys_of(secret: &str) -> Result<Vec<Vec<u8>>, &'static str> {
    let bare = pasted::assigned_value(secret, is_secret_parameter);
    if let Some(encoded) = bare.strip_prefix("whsec_") {
        // The decoder's own message would quote part of the secret.
        let not_base64 =
            |_| "the webhook secret is not base64 after `whsec_`; check that it was copied whole";
        return Ok(vec![STANDARD.decode(encoded).map_err(not_base64)?]);
    }
    // What looks pasted may be a part of a secret that somebody made up.
    let mut keys = vec![secret.trim().into(), bare.into()];
    keys.dedup();
    keys.extend(STANDARD.decode(bare));
    Ok(keys)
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
        let forms = ["S", " S\r\n", "\"S\"", "\u{feff}'S' # live", "S # live", "OPENAI_WEBHOOK_SECRET=\"S\""];
        for secret in [SECRET, &SECRET["whsec_".len()..]] {
            for form in forms {
                let (before, after) = form.rsplit_once('S').unwrap();
                assert_eq!(
                    verify(&[before, secret, after].concat(), &signed(), BODY, SENT),
                    Ok(()),
                    "{form}"
                );
            }
        }
        let headers = signed_but("webhook-signature", PLAIN_SECRET_SIGNATURE);
        assert_eq!(verify("plain-secret", &headers, BODY, SENT), Ok(()));
        assert_eq!(verify("'plain-secret'", &headers, BODY, SENT), Ok(()));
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
        for (secret, cause) in
            [("", "empty"), (" \n", "empty"), ("\"\"", "empty"), ("whsec_", "empty"), ("whsec_a*b", "base64")]
        {
            assert!(Secret::new(secret).unwrap_err().contains(cause), "{secret:?}");
        }
    }

    #[test]
    fn debug_hides_the_secret() {
        assert_eq!(format!("{:?}", Secret::new(SECRET).unwrap()), "Secret(<redacted>)");
    }
}
