//! Finds secrets inside a body's strings: in a tool's arguments or its result, and across the events of a stream.

use std::collections::HashMap;
use std::ops::Range;

use crate::error::secrets::Secrets;
use crate::error::secrets::places::{self, Token};
use crate::model::{REDACTED, SHORTEST_SECRET, is_secret_text, redacted, with_marks};

/// The strings that make up one text, as they are written.
type Pieces = Vec<Range<usize>>;

/// The keys under which a model answers. It can know a secret only from a request, so what it says is an example.
pub(super) const ANSWERS: &[&str] = &["content", "text", "delta"];
/// What stands between a name and its value in JSON at any depth, in a file of variables, YAML, Markdown and code.
const DRESSING: [char; 6] = [' ', '"', '\'', '`', '*', '\\'];

/// Adds each value that follows a secret's name inside a string, but for the strings under these keys.
pub(super) fn add_secrets(body: &[u8], except: &[&str], secrets: &mut Secrets) {
    for (_, pieces) in
        texts(body).into_iter().filter(|(key, _)| !except.iter().any(|it| it.as_bytes() == *key))
    {
        let text = joined(body, &pieces).replace(r"\n", "\n").replace(r"\t", " ").replace(r"\/", "/");
        for (at, _) in text.match_indices(['=', ':']) {
            if is_secret_name(name_before(&text[..at])) {
                after_sign(&text[at..]).filter_map(credential_at).for_each(|it| secrets.add(it));
            }
        }
        let values = values_of_variables(&text).chain(values_of_options(&text)).chain(values_in_tags(&text));
        values.chain(lines_of_private_keys(&text)).for_each(|it| secrets.add(it));
    }
}

/// The name that a sign after this text belongs to.
fn name_before(text: &str) -> &str {
    fn split_last_name(text: &str) -> (&str, &str) {
        text.split_at(text.trim_end_matches(is_in_name).len())
    }
    // A name can be an index, as in `environ["API_KEY"] = …`.
    match split_last_name(text.trim_end_matches([' ', ']']).trim_end_matches(DRESSING)) {
        // As in `name: API_KEY, value: …`.
        (earlier, "value") => {
            split_last_name(earlier.trim_end_matches(|it| DRESSING.contains(&it) || ",\n".contains(it))).1
        }
        (_, name) => name,
    }
}

fn is_in_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "_-".contains(letter)
}

fn is_secret_name(name: &str) -> bool {
    name.chars().all(is_in_name) && is_secret_text(name, SHORTEST_SECRET, std::iter::empty())
}

/// A line that ends in `NAME=value` is no code, so its value runs to the end, whatever punctuation it has.
fn values_of_variables(text: &str) -> impl Iterator<Item = &str> {
    let last_words = text.lines().filter_map(|line| without_escaped_ending(line).rsplit(' ').next());
    last_words.filter_map(|word| word.split_once('=')).filter_map(|(name, value)| {
        let is_variable = !name.contains(char::is_lowercase) && is_secret_name(name);
        let is_literal = !value.starts_with(['/', '$']) && !value.contains(['"', '\'', '`', '<', '{', '[']);
        (is_variable && is_literal && value.contains(|it: char| it.is_ascii_digit()))
            .then_some(value.trim_end_matches(['.', ',', ';']))
    })
}

fn without_escaped_ending(line: &str) -> &str {
    line.trim_end_matches('\\').trim_end_matches(r"\r").trim_end_matches('\\')
}

/// As in `--password …`.
fn values_of_options(text: &str) -> impl Iterator<Item = &str> {
    let options = text.split(" --").skip(1).filter_map(|it| it.split_once(' '));
    let options = options.filter(|(name, rest)| is_secret_name(name) && !rest.starts_with('-'));
    options.filter_map(|(_, rest)| credential_at(rest))
}

/// As in `<password>…</password>`.
fn values_in_tags(text: &str) -> impl Iterator<Item = &str> {
    let elements = text.split("</").filter_map(|it| it.rsplit_once('<')?.1.split_once('>'));
    elements
        .filter_map(|(name, inside)| credential_at(inside).filter(|it| *it == inside && is_secret_name(name)))
}

/// Where a name's value may begin: after its sign, or after the type in `API_KEY: &str = "…"`. A path's `::` is no sign.
fn after_sign(text: &str) -> impl Iterator<Item = &str> {
    const LONGEST_TYPE: usize = 64;
    let rest = [":=", "=>", ":", "="].iter().find_map(|sign| text.strip_prefix(sign));
    let is_in_type = |byte: &u8| byte.is_ascii_alphanumeric() || b" &'[]<>|?".contains(byte);
    let after_type = text
        .strip_prefix(": ")
        .and_then(|it| it[it.bytes().take(LONGEST_TYPE).take_while(is_in_type).count()..].strip_prefix("= "));
    rest.filter(|_| !text.starts_with("::")).into_iter().chain(after_type.filter(|it| is_quoted(it)))
}

fn is_quoted(value: &str) -> bool {
    value.trim_start_matches([' ', '\\']).starts_with(['"', '\''])
}

/// Prose and code name a secret far more often than they hold one, so a value must have a digit or be long.
fn credential_at(written: &str) -> Option<&str> {
    const LONGEST: usize = 8192;
    // A formatter moves a long string to the next line.
    let written = written.strip_prefix('\n').filter(|it| is_quoted(it)).unwrap_or(written);
    let text = written.trim_start_matches(DRESSING);
    let after_scheme = |scheme: &&str| {
        text.split_at_checked(scheme.len()).filter(|(start, _)| start.eq_ignore_ascii_case(scheme))
    };
    let text = ["Bearer ", "Basic ", "Token "].iter().find_map(after_scheme).map_or(text, |(_, rest)| rest);
    let up_to = |ends: &[u8]| {
        let is_inside = |byte: &u8| byte.is_ascii_graphic() && !ends.contains(byte);
        text.split_at(text.bytes().take(LONGEST).take_while(is_inside).count())
    };
    // Between quotes a password can have punctuation, while a bracket still shows a placeholder or a piece of code.
    let in_quotes = Some(up_to(br#""'`\{}[]<>"#))
        .filter(|(_, after)| is_quoted(written) && !after.starts_with(' ') && is_quoted(after));
    let (value, after) = in_quotes.unwrap_or_else(|| up_to(br#""'`\,;&(){}[]<>"#));
    let is_reference = value.starts_with(['/', '$'])
        || after.starts_with(['(', '['])
        || written.starts_with(' ') && !is_quoted(written) && is_name_in_code(value, after);
    // Markdown puts long names between backticks.
    let is_long =
        value.len() >= 2 * SHORTEST_SECRET && !value.contains(['_', '.']) && !after.starts_with('`');
    (!is_reference && (is_long || value.contains(|it: char| it.is_ascii_digit())))
        .then_some(value.trim_end_matches('.'))
}

/// As in `fn run(token: CancellationToken)`: words in camel case, and then more code.
fn is_name_in_code(word: &str, after: &str) -> bool {
    let mut humps = word.split(|it: char| it.is_ascii_uppercase()).skip(1).peekable();
    word.bytes().all(|it| it.is_ascii_alphabetic())
        && humps.peek().is_some()
        && humps.all(|it| !it.is_empty())
        && [",", ")", ";", "<", " =", " |"].iter().any(|it| after.starts_with(it))
}

/// A key in PEM's form names itself. Its lines may be numbered and may end in escapes, and its end may be cut off.
fn lines_of_private_keys(text: &str) -> impl Iterator<Item = &str> {
    /// With no end to go by, only a word this long is taken for a line of the key.
    const LONG_LINE: usize = 40;
    let bodies = text.split("-----BEGIN ").skip(1).filter_map(|it| it.split_once("-----"));
    bodies.filter(|(label, _)| label.contains("PRIVATE KEY")).flat_map(|(_, rest)| {
        let (body, shortest) = rest.split_once("-----END").map_or((rest, LONG_LINE), |(body, _)| (body, 0));
        let words = body.lines().filter_map(|line| line.split('\\').next()?.rsplit(' ').next());
        let words = words.filter(move |it| it.len() >= shortest);
        words.filter(|word| word.bytes().all(|it| it.is_ascii_alphanumeric() || b"+/=".contains(&it)))
    })
}

/// Hides the secrets in a text. A number of JSON that has a secret's digits stays, as a mark in it would leave no JSON.
pub(super) fn without_secrets(text: &str, secrets: &Secrets) -> String {
    let is_json = ["{", "data:", "event:"].iter().any(|start| text.trim_start().starts_with(start));
    let mut strings = places::tokens(text.as_bytes())
        .filter_map(|token| if let Token::Text { range, .. } = token { Some(range) } else { None })
        .peekable();
    let mut found = secrets.find(text);
    found.retain(|secret| {
        if !is_json || !text[secret.clone()].bytes().all(|it| it.is_ascii_digit()) {
            return true;
        }
        while strings.next_if(|it| it.end <= secret.start).is_some() {}
        strings.peek().is_some_and(|it| it.start <= secret.start)
    });
    redacted(text, found)
}

/// Hides each secret that a stream gives in pieces. The first piece becomes the mark, and the others are left out.
pub(super) fn without_split_secrets(body: &[u8], secrets: &Secrets) -> Vec<u8> {
    let mut cuts: Vec<(Range<usize>, &str)> = Vec::new();
    for (_, pieces) in texts(body).into_iter().filter(|(_, it)| it.len() > 1) {
        let offsets: Vec<usize> = pieces.iter().flat_map(Range::clone).collect();
        for found in secrets.find(&joined(body, &pieces)) {
            let runs = offsets[found].chunk_by(|one, next| one + 1 == *next).enumerate();
            cuts.extend(
                runs.map(|(nth, run)| (run[0]..run[0] + run.len(), if nth == 0 { REDACTED } else { "" })),
            );
        }
    }
    cuts.sort_by_key(|(range, _)| range.start);
    with_marks(body, cuts)
}

/// Each string is a text, given with its key. In a stream of events, so are all the strings under one key together.
fn texts(body: &[u8]) -> Vec<(&[u8], Pieces)> {
    let is_stream = body.split(|byte| *byte == b'\n').any(|line| line.starts_with(b"data:"));
    let (mut texts, mut by_key, mut key) = (Vec::new(), HashMap::<_, Pieces>::new(), &body[..0]);
    for token in places::tokens(body) {
        match token {
            Token::Text { range, is_key: true } => key = &body[range],
            Token::Text { range, .. } if str::from_utf8(&body[range.clone()]).is_ok() => {
                texts.push((key, vec![range.clone()]));
                if is_stream {
                    by_key.entry(key).or_default().push(range);
                }
            }
            _ => {}
        }
    }
    texts.extend(by_key);
    texts
}

fn joined(body: &[u8], pieces: &Pieces) -> String {
    pieces.iter().map(|it| String::from_utf8_lossy(&body[it.clone()])).collect()
}
