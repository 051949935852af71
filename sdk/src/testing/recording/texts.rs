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
/// What stands between a name and its value in JSON at any depth, in a file of variables, in YAML and in code.
const DRESSING: [char; 4] = [' ', '"', '\'', '\\'];

/// Adds each value that follows a secret's name inside a string, but for the strings under these keys.
pub(super) fn add_secrets(body: &[u8], except: &[&str], secrets: &mut Secrets) {
    for (_, pieces) in
        texts(body).into_iter().filter(|(key, _)| !except.iter().any(|it| it.as_bytes() == *key))
    {
        let text = joined(body, &pieces).replace(r"\n", "\n").replace(r"\t", " ").replace(r"\/", "/");
        for (at, _) in text.match_indices(['=', ':']) {
            // A name can be an index, as in `environ["API_KEY"] = …`.
            let before = text[..at].trim_end_matches([' ', ']']).trim_end_matches(DRESSING);
            let name = before.rsplit(|it: char| !it.is_ascii_alphanumeric() && !"_-".contains(it)).next();
            if is_secret_text(name.unwrap_or_default(), SHORTEST_SECRET, std::iter::empty()) {
                after_sign(&text[at..]).filter_map(credential_at).for_each(|it| secrets.add(it));
            }
        }
        lines_of_private_keys(&text).for_each(|it| secrets.add(it));
    }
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
    let is_long = value.len() >= 2 * SHORTEST_SECRET && !value.contains(['_', '.']);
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

/// A key in PEM's form names itself. Its lines may be numbered, and may end in escapes.
fn lines_of_private_keys(text: &str) -> impl Iterator<Item = &str> {
    let bodies = text.split("PRIVATE KEY-----").filter_map(|it| it.split_once("-----"));
    let bodies = bodies.filter(|(_, after)| after.starts_with("END")).map(|(body, _)| body);
    let words = bodies.flat_map(str::lines).filter_map(|line| line.split('\\').next()?.rsplit(' ').next());
    words.filter(|word| word.bytes().all(|it| it.is_ascii_alphanumeric() || b"+/=".contains(&it)))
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
