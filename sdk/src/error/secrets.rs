//! The credentials of a call, and how to take them out of a text that repeats them.

use http::HeaderMap;
use percent_encoding::percent_decode_str;

/// A shorter credential is a placeholder such as `ollama`, and hiding it would garble messages.
const SHORTEST: usize = 8;

/// What stands in a secret's place.
pub(crate) const REDACTED: &str = "[redacted]";

/// Longest first, so that no secret is broken up by hiding a part of it.
#[derive(Clone, Default)]
pub(crate) struct Secrets(Vec<String>);

/// Whether a header or query parameter with this name is likely to hold a secret.
pub(crate) fn is_credential(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let is_cursor = name.contains("page") || name.contains("pagination");
    !is_cursor
        && ["auth", "key", "token", "secret", "cookie", "password", "sig"]
            .iter()
            .any(|word| name.contains(word))
}

impl Secrets {
    pub fn add(&mut self, secret: &str) {
        if secret.len() >= SHORTEST && !self.0.iter().any(|known| known == secret) {
            let place = self.0.partition_point(|known| known.len() >= secret.len());
            self.0.insert(place, secret.to_owned());
        }
    }

    pub fn add_all(&mut self, others: &Self) {
        others.0.iter().for_each(|secret| self.add(secret));
    }

    /// Adds the values in a query and in headers that look like credentials.
    pub fn add_request(&mut self, query: Option<&str>, headers: &HeaderMap) {
        let pairs = query.unwrap_or_default().split('&').filter_map(|pair| pair.split_once('='));
        pairs.filter(|(name, _)| is_credential(name)).for_each(|(_, value)| self.add_from_query(value));
        let secret =
            headers.iter().filter(|(name, value)| value.is_sensitive() || is_credential(name.as_str()));
        for value in secret.filter_map(|(_, value)| value.to_str().ok()) {
            // A header can hold a scheme before its token, or a list of cookies.
            for part in value.split([';', ',']) {
                let token = part.trim().rsplit(' ').next().unwrap_or_default();
                self.add(token);
                self.add(token.split_once('=').unwrap_or_default().1.trim_matches('"'));
            }
        }
    }

    /// Adds a value as it stands in a query.
    pub fn add_from_query(&mut self, value: &str) {
        self.add(value);
        self.add(&percent_decode_str(&value.replace('+', " ")).decode_utf8_lossy());
    }

    /// The text without any secret, whether that is spelt plainly or with JSON's or a URL's escapes.
    pub fn hide(&self, text: &str) -> String {
        let mut hidden = String::with_capacity(text.len());
        let mut rest = text;
        while let Some(letter) = rest.chars().next() {
            match self.0.iter().find_map(|secret| after_secret(rest, secret)) {
                Some(after) => {
                    hidden.push_str(REDACTED);
                    rest = after;
                }
                None => {
                    hidden.push(letter);
                    rest = &rest[letter.len_utf8()..];
                }
            }
        }
        hidden
    }
}

/// What follows the secret, if the text starts with it.
fn after_secret<'a>(text: &'a str, secret: &str) -> Option<&'a str> {
    secret.chars().try_fold(text, after_letter)
}

fn after_letter(text: &str, letter: char) -> Option<&str> {
    let after_code = |rest: Option<_>, digits: usize| {
        let (code, after) = str::split_at_checked(rest?, digits)?;
        (u32::from_str_radix(code, 16) == Ok(letter.into())).then_some(after)
    };
    // JSON inside a JSON string has its backslashes doubled.
    let backslashes = text.bytes().take(4).take_while(|byte| *byte == b'\\').count();
    let escaped = Some(&text[backslashes..]).filter(|_| backslashes > 0);
    text.strip_prefix(letter)
        .or_else(|| escaped.filter(|_| !letter.is_alphanumeric())?.strip_prefix(letter))
        .or_else(|| after_code(escaped?.strip_prefix('u'), 4))
        .or_else(|| after_code(text.strip_prefix('%'), 2))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_secret_is_hidden_in_every_spelling() {
        let mut secrets = Secrets::default();
        secrets.add("abc/def+ghi=");
        for spelling in ["abc/def+ghi=", r"abc\/def\u002Bghi\u003d", r"abc\\\/def+ghi=", "abc%2Fdef%2bghi%3D"]
        {
            assert_eq!(secrets.hide(&format!("é {spelling}!")), "é [redacted]!");
        }
        assert_eq!(secrets.hide(r"abc/def+gh \u %é"), r"abc/def+gh \u %é");
    }

    #[test]
    fn every_cookie_and_token_of_a_request_is_a_secret() {
        let headers = [
            ("cookie", "a=first-cookie; b=\"second-cookie\""),
            ("x-auth", "Token third-one"),
            ("x-team", "harmless"),
        ];
        let headers =
            headers.iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect();
        let mut secrets = Secrets::default();
        secrets.add_request(Some("limit=12345678&sig=fourth%20one"), &headers);
        assert_eq!(
            secrets.hide("first-cookie second-cookie third-one fourth one harmless 12345678"),
            "[redacted] [redacted] [redacted] [redacted] harmless 12345678"
        );
    }
}
