//! The credentials of a call, and how to take them out of a text that repeats them.

pub(crate) mod places;

use std::ops::Range;

use http::HeaderMap;
use percent_encoding::percent_decode_str;

use crate::model::{SHORTEST_SECRET, is_secret_in_query, is_secret_parameter, redacted};

/// Sorted, so that those which start alike are together and a text is searched for all of them at once.
#[derive(Clone, Default)]
pub(crate) struct Secrets(Vec<String>);

/// Whether a value that may be a secret could as well be a word of a prompt, as `required` or `password` could.
pub(crate) fn is_plain_word(value: &[u8]) -> bool {
    value.len() < 16
        && value.iter().all(u8::is_ascii_alphabetic)
        && !value.iter().skip(1).any(u8::is_ascii_uppercase)
}

impl Secrets {
    pub fn add(&mut self, secret: &str) {
        if secret.len() >= SHORTEST_SECRET
            && let Err(place) = self.0.binary_search_by(|known| known.as_str().cmp(secret))
        {
            self.0.insert(place, secret.to_owned());
        }
    }

    pub fn add_all(&mut self, others: &Self) {
        others.0.iter().for_each(|secret| self.add(secret));
    }

    /// Adds the values in a query and in headers that look like credentials.
    pub fn add_request(&mut self, query: Option<&str>, headers: &HeaderMap) {
        let pairs = query.unwrap_or_default().split('&').filter_map(|pair| pair.split_once('='));
        pairs
            .filter(|(name, value)| is_secret_in_query(name, value))
            .for_each(|(_, value)| self.add_from_query(value));
        let secret =
            headers.iter().filter(|(name, value)| value.is_sensitive() || is_secret_parameter(name.as_str()));
        for value in secret.filter_map(|(_, value)| value.to_str().ok()) {
            // A header can hold a scheme before its token, or a list of cookies.
            for part in value.split([';', ',']) {
                let token = part.trim().rsplit(' ').next().unwrap_or_default();
                self.add(token);
                self.add(token.split_once('=').unwrap_or_default().1.trim_matches('"'));
            }
        }
    }

    /// Adds whatever has a secret's name in a body, or sits inside a field that has.
    pub fn add_body(&mut self, body: &[u8]) {
        places::find(body, false).into_iter().for_each(|place| self.add_as_written(&body[place.range]));
    }

    /// Adds a value as it stands in a body, with JSON's or a URL's escapes.
    pub fn add_as_written(&mut self, value: &[u8]) {
        let written = String::from_utf8_lossy(value);
        let value: String = serde_json::from_str(&format!("\"{written}\"")).unwrap_or(written.into_owned());
        self.add_from_query(&value);
        // A header's value has a scheme before its token.
        if let Some((scheme, token)) = value.split_once(' ')
            && is_plain_word(scheme.as_bytes())
            && !token.contains(' ')
        {
            self.add(token);
        }
    }

    /// Adds a value as it stands in a query.
    pub fn add_from_query(&mut self, value: &str) {
        self.add(value);
        self.add(&percent_decode_str(&value.replace('+', " ")).decode_utf8_lossy());
    }

    pub fn hide(&self, text: &str) -> String {
        redacted(text, self.find(text))
    }

    /// Where a text has a secret, whether that is spelt plainly or with JSON's or a URL's escapes.
    pub fn find(&self, text: &str) -> Vec<Range<usize>> {
        let mut found = Vec::new();
        let mut rest = if self.0.is_empty() { "" } else { text };
        while let Some((_, after_letter)) = first_letter(rest) {
            let after = self.after_secret(rest, false).or_else(|| self.after_secret(rest, true));
            found.extend(after.map(|after| text.len() - rest.len()..text.len() - after.len()));
            rest = after.unwrap_or(after_letter);
        }
        found
    }

    /// What follows the longest secret that the text starts with. Where both would fit, a `%` or a backslash is read
    /// as an escape or as itself, by `escapes_first`.
    fn after_secret<'a>(&self, mut text: &'a str, escapes_first: bool) -> Option<&'a str> {
        let (mut candidates, mut matched, mut after_longest) = (&self.0[..], 0, None);
        loop {
            let plain = first_letter(text);
            let readings =
                if escapes_first { [escaped_letter(text), plain] } else { [plain, escaped_letter(text)] };
            let mut steps = readings.into_iter().flatten().map(|(letter, after)| {
                (going_on_with(candidates, matched, letter), matched + letter.len_utf8(), after)
            });
            let Some(step) = steps.find(|(left, ..)| !left.is_empty()) else { return after_longest };
            (candidates, matched, text) = step;
            if candidates[0].len() == matched {
                after_longest = Some(text);
            }
        }
    }
}

/// Those of these secrets that have `letter` after the `matched` bytes that they all share.
fn going_on_with(secrets: &[String], matched: usize, letter: char) -> &[String] {
    let next = |secret: &String| secret[matched..].chars().next();
    let rest = &secrets[secrets.partition_point(|it| next(it) < Some(letter))..];
    &rest[..rest.partition_point(|it| next(it) == Some(letter))]
}

fn first_letter(text: &str) -> Option<(char, &str)> {
    let mut letters = text.chars();
    Some((letters.next()?, letters.as_str()))
}

/// The letter that an escape at the text's start stands for, and what follows it.
fn escaped_letter(text: &str) -> Option<(char, &str)> {
    fn of_code(text: &str, digits: usize) -> Option<(char, &str)> {
        let (code, after) = text.split_at_checked(digits)?;
        Some((char::from_u32(u32::from_str_radix(code, 16).ok()?)?, after))
    }
    if let Some(code) = text.strip_prefix('%') {
        return of_code(code, 2);
    }
    // JSON inside a JSON string has its backslashes doubled.
    let backslashes = text.bytes().take(4).take_while(|byte| *byte == b'\\').count();
    match first_letter(&text[backslashes..]).filter(|_| backslashes > 0)? {
        ('u', code) => of_code(code, 4),
        ('n', after) => Some(('\n', after)),
        (letter, after) => (!letter.is_alphanumeric()).then_some((letter, after)),
    }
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
    fn the_longest_of_secrets_that_start_alike_is_hidden() {
        let mut secrets = Secrets::default();
        for secret in ["same-start-é", "same-start", "same-start-and-more", "same%2Fpath", "same/path"] {
            secrets.add(secret);
        }
        let text = "same-start-and-more same-start-and same-start-é same%2fpath same%2Fpath same-star";
        assert_eq!(
            secrets.hide(text),
            "[redacted] [redacted]-and [redacted] [redacted] [redacted] same-star"
        );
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
