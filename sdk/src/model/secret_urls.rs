//! Finds the secrets in a URL, as it is written in a text or in JSON.

use std::ops::Range;

use super::{SHORTEST_SECRET, is_secret_field, is_secret_in_query};

/// How some writers of JSON spell `&`.
pub(crate) const AMPERSAND: &str = r"\u0026";

pub(crate) struct InUrl {
    pub range: Range<usize>,
    /// It is short, and its name is one that harmless values have too, as in `?key=PROJ-12`.
    pub is_guess: bool,
}

/// `url` starts at its first slash.
pub(crate) fn secrets_in_url(url: &str) -> impl Iterator<Item = InUrl> {
    password(url).map(|range| InUrl { range, is_guess: false }).into_iter().chain(secret_parameters(url))
}

fn password(url: &str) -> Option<Range<usize>> {
    let rest = url.strip_prefix("//").or_else(|| url.strip_prefix(r"/\/"))?;
    let (user_info, _) = rest.split(['/', '?', '#']).next()?.rsplit_once('@')?;
    let start = url.len() - rest.len();
    // A long name with no password is a token.
    let skipped = user_info
        .find(':')
        .map(|colon| colon + 1)
        .or((user_info.len() >= 2 * SHORTEST_SECRET).then_some(0))?;
    Some(start + skipped..start + user_info.len())
}

fn secret_parameters(url: &str) -> Vec<InUrl> {
    let Some(mark) = url.find(['?', '#']) else { return Vec::new() };
    // The replacement keeps every offset.
    let query = url[mark + 1..].replace(AMPERSAND, "&&&&&&");
    let (mut found, mut start) = (Vec::new(), mark + 1);
    for pair in query.split(['&', '?', '#']) {
        if let Some((name, value)) =
            pair.split_once('=').filter(|(name, value)| is_secret_in_query(name, value))
        {
            // The sentence around the URL may go on with no space.
            let value = value.split(|it: char| it == ')' || !it.is_ascii()).next().unwrap_or_default();
            let value_start = start + name.len() + 1;
            let range = value_start..value_start + value.trim_end_matches(['.', ',', ';', ':', '!']).len();
            let is_key_of_something = name.to_ascii_lowercase().ends_with("key") && !is_secret_field(name);
            found.push(InUrl { is_guess: is_key_of_something && range.len() < 2 * SHORTEST_SECRET, range });
        }
        start += pair.len() + 1;
    }
    found
}
