//! Tells a secret by its name, where no table marks it. The names are those of `openapi/behaviour/secrets.yaml`.

#[path = "../generated/secret_names.rs"]
mod lists;

use std::ops::Range;

use lists::{
    BESIDE_A_MODELS_TOKEN, FALSE_FRIENDS, FIELDS, LABELS, LONG_PARAMETERS, ONLY_IF_SENT, PARAMETERS,
};

/// What stands in a secret's place.
pub(crate) const REDACTED: &str = "[redacted]";

/// Puts a mark in the place of each range. They are in order, and one that begins inside another only extends it.
pub(crate) fn with_marks<'a>(
    body: &[u8],
    marks: impl IntoIterator<Item = (Range<usize>, &'a str)>,
) -> Vec<u8> {
    let (mut marked, mut done) = (Vec::with_capacity(body.len()), 0);
    for (range, mark) in marks {
        if range.start >= done {
            marked.extend_from_slice(&body[done..range.start]);
            marked.extend_from_slice(mark.as_bytes());
        }
        done = done.max(range.end);
    }
    marked.extend_from_slice(&body[done..]);
    marked
}

pub(crate) fn redacted(text: &str, secrets: impl IntoIterator<Item = Range<usize>>) -> String {
    let marked = with_marks(text.as_bytes(), secrets.into_iter().map(|it| (it, REDACTED)));
    String::from_utf8_lossy(&marked).into_owned()
}

/// A shorter credential is a placeholder such as `ollama`, and hiding it would garble the text around it.
pub(crate) const SHORTEST_SECRET: usize = 8;

/// Whether a field of this name holds a secret, whatever its value is.
pub(crate) fn is_secret_field(name: &str) -> bool {
    let is_variable = name.contains('_') && !name.contains(char::is_lowercase);
    match is_variable {
        true => is_secret_parameter(name),
        false => !is_bare_token(name) && holds_without_false_friends(name, ends_as_a_field),
    }
}

/// Whether this text is a secret, in a field of this name among these others.
pub(crate) fn is_secret_text<'a>(
    name: &str,
    length: usize,
    mut others: impl Iterator<Item = &'a str>,
) -> bool {
    if !is_bare_token(name) {
        return is_secret_field(name);
    }
    length >= SHORTEST_SECRET && !others.any(|other| BESIDE_A_MODELS_TOKEN.contains(&words(other).as_str()))
}

/// Whether a request's field of this name holds a secret, among these others.
pub(crate) fn is_secret_if_sent<'a>(name: &str, others: impl Iterator<Item = &'a str> + Clone) -> bool {
    ONLY_IF_SENT.iter().any(|entry| {
        let mut names = entry.split(' ');
        names.next() == Some(name) && names.all(|needed| others.clone().any(|it| it == needed))
    })
}

/// Whether a header or a query parameter of this name holds a secret.
pub(crate) fn is_secret_parameter(name: &str) -> bool {
    let is_secret_word = |word: &str| PARAMETERS.iter().any(|ending| word.ends_with(ending));
    holds_without_false_friends(name, |words| ends_as_a_field(words) || words.split(' ').any(is_secret_word))
}

/// Whether this value of a query parameter is a secret.
pub(crate) fn is_secret_in_query(name: &str, value: &str) -> bool {
    is_secret_parameter(name) || LONG_PARAMETERS.contains(&name) && value.len() >= 2 * SHORTEST_SECRET
}

/// Whether a field of this name only describes the secret that it is in.
pub(crate) fn is_label(name: &str) -> bool {
    LABELS.contains(&words(name).as_str())
}

/// This one name is as often a model's token as a credential.
fn is_bare_token(name: &str) -> bool {
    name.eq_ignore_ascii_case("token")
}

fn ends_as_a_field(words: &str) -> bool {
    let joined = words.replace(' ', "");
    FIELDS.iter().any(|ending| joined.ends_with(ending))
}

fn holds_without_false_friends(name: &str, test: impl Fn(&str) -> bool) -> bool {
    let words = words(name);
    // Most names fail the first test, which is the cheaper.
    test(&words) && test(&FALSE_FRIENDS.iter().fold(words, |words, friend| words.replace(friend, " - ")))
}

/// A name's words in lower case, each between spaces: ` x api key ` for `X-Api-Key` and for `xApiKey`.
fn words(name: &str) -> String {
    let mut words = String::from(" ");
    let mut previous = ' ';
    for letter in name.chars().chain([' ']) {
        let ends_word =
            !letter.is_ascii_alphabetic() || letter.is_ascii_uppercase() && previous.is_ascii_lowercase();
        if ends_word && !words.ends_with(' ') {
            words.push(' ');
        }
        if letter.is_ascii_alphabetic() {
            words.push(letter.to_ascii_lowercase());
        }
        previous = letter;
    }
    words
}
