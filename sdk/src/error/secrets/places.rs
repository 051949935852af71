//! Finds the secrets in a body by their names: in JSON, in URLs, and in lines such as `API_KEY=…`.
//!
//! It reads the bytes and builds no value. So JSON lines, events and a body that was cut off need no case of their own,
//! and a secret can be replaced with no other byte changed.

use std::borrow::Cow;
use std::ops::Range;

use crate::model::{
    AMPERSAND, SHORTEST_SECRET, is_label, is_secret_field, is_secret_if_sent, is_secret_parameter,
    is_secret_text, secrets_in_url,
};

/// The keywords of JSON Schema under which a key is a property's name, and its value describes that property.
const SCHEMA_MAPS: [&str; 5] =
    ["properties", "patternProperties", "dependentRequired", "$defs", "definitions"];

/// Where a secret stands.
pub(crate) struct Place {
    pub range: Range<usize>,
    /// Its own name says that it is a secret. Otherwise it only sits inside one, as any value in `headers` does.
    #[cfg_attr(not(feature = "testing"), allow(dead_code))]
    pub is_named: bool,
    /// In a reply it would be a model's own words, such as a URL in a sentence or a call's arguments.
    #[cfg_attr(not(feature = "testing"), allow(dead_code))]
    pub only_if_sent: bool,
}

/// The places of a body's secrets, in order. One can lie inside another. With `values_are_keys`, a field that is
/// called `value` is a secret too.
pub(crate) fn find(body: &[u8], values_are_keys: bool) -> Vec<Place> {
    let mut search = JsonSearch { values_are_keys, open: Vec::new(), found: Vec::new() };
    search.read(body);
    let mut found = search.found;
    find_in_urls(body, &mut found);
    find_in_lines(body, &mut found);
    found.retain(|place| !place.range.is_empty());
    found.sort_by_key(|place| place.range.start);
    found
}

struct JsonSearch<'a> {
    values_are_keys: bool,
    /// The objects and lists that have begun and not ended, outermost first.
    open: Vec<Container<'a>>,
    found: Vec<Place>,
}

#[derive(Default)]
struct Container<'a> {
    /// The key of the value that comes next. A list's elements go by the list's key.
    key: Cow<'a, str>,
    is_secret: bool,
    is_secret_if_sent: bool,
    is_schema_map: bool,
    /// Its keys and strings are judged at its end, as a later key can show that `token` is a model's.
    keys: Vec<Cow<'a, str>>,
    strings: Vec<(Cow<'a, str>, Range<usize>)>,
}

impl<'a> JsonSearch<'a> {
    fn read(&mut self, body: &'a [u8]) {
        for token in tokens(body) {
            match token {
                Token::Begin { is_list } => self.begin(is_list),
                Token::End => self.end(body),
                Token::Text { range, is_key } => self.take_string(body, range, is_key),
            }
        }
        while !self.open.is_empty() {
            self.end(body);
        }
    }

    fn begin(&mut self, is_list: bool) {
        let Some(outer) = self.open.last() else { return self.open.push(Container::default()) };
        let inner = Container {
            key: if is_list { outer.key.clone() } else { Cow::default() },
            is_secret: outer.is_secret || !outer.is_schema_map && is_secret_field(&outer.key),
            is_secret_if_sent: outer.is_secret_if_sent
                || !outer.is_schema_map && is_secret_if_sent(&outer.key, std::iter::empty()),
            is_schema_map: match is_list {
                true => outer.is_schema_map,
                false => !outer.is_schema_map && SCHEMA_MAPS.contains(&&*outer.key),
            },
            ..Container::default()
        };
        self.open.push(inner);
    }

    fn take_string(&mut self, body: &'a [u8], range: Range<usize>, is_key: bool) {
        let Some(container) = self.open.last_mut() else { return };
        if is_key {
            container.key = String::from_utf8_lossy(&body[range]);
            container.keys.push(container.key.clone());
        } else {
            container.strings.push((container.key.clone(), range));
        }
    }

    fn end(&mut self, body: &[u8]) {
        let Some(container) = self.open.pop() else { return };
        let Container { is_secret, keys, strings, .. } = container;
        // Variables and headers are often listed as `{"name": …, "value": …}`.
        let name = strings.iter().find(|(key, _)| key == "name").map(|(_, range)| &body[range.clone()]);
        let names_a_secret = name.and_then(|it| str::from_utf8(it).ok()).is_some_and(is_secret_field);
        for (key, range) in strings {
            let others = keys.iter().map(|it| &**it);
            let may_be_one = range.len() >= SHORTEST_SECRET && !is_label(&key);
            let is_named = is_secret_text(&key, range.len(), others.clone())
                || key == "value" && (is_secret || names_a_secret || self.values_are_keys)
                || is_secret && is_secret_parameter(&key);
            if is_named || is_secret && may_be_one {
                // A table has headers too.
                let is_named = is_named && key != "headers";
                self.found.push(Place { range, is_named, only_if_sent: false });
            } else if container.is_secret_if_sent && may_be_one || is_secret_if_sent(&key, others) {
                self.found.push(Place { range, is_named: false, only_if_sent: true });
            }
        }
    }
}

pub(crate) enum Token {
    Begin { is_list: bool },
    End,
    Text { range: Range<usize>, is_key: bool },
}

/// The brackets and strings of whatever JSON a body holds.
pub(crate) fn tokens(body: &[u8]) -> impl Iterator<Item = Token> {
    let mut at = 0;
    std::iter::from_fn(move || {
        at += body[at..].iter().position(|byte| b"{[]}\"".contains(byte))? + 1;
        Some(match body[at - 1] {
            b'"' => {
                let range = at..end_of_string(body, at);
                at = range.end + usize::from(body.get(range.end) == Some(&b'"'));
                Token::Text { range, is_key: body[at..].trim_ascii_start().starts_with(b":") }
            }
            b'}' | b']' => Token::End,
            bracket => Token::Begin { is_list: bracket == b'[' },
        })
    })
}

/// A string ends with its line at the latest, so a stray quote in prose hides nothing after it.
fn end_of_string(body: &[u8], mut at: usize) -> usize {
    while let Some(offset) = body.get(at..).and_then(|rest| memchr::memchr3(b'"', b'\n', b'\\', rest)) {
        if body[at + offset] != b'\\' {
            return at + offset;
        }
        at += offset + 2;
    }
    body.len()
}

fn find_in_urls(body: &[u8], found: &mut Vec<Place>) {
    let mut at = 0;
    while let Some(offset) = memchr::memchr(b'/', &body[at..]) {
        let start = at + offset;
        at = end_of_url(body, start);
        let Ok(url) = str::from_utf8(&body[start..at]) else { continue };
        let before_scheme =
            body[..start].iter().rev().take(16).find(|it| !it.is_ascii_alphabetic() && !b":\\".contains(it));
        let is_in_prose =
            before_scheme.is_some_and(|it| *it != b'"') || body.get(at).is_some_and(|it| *it != b'"');
        let secrets = secrets_in_url(url).filter(|it| !(it.is_guess && is_in_prose));
        found.extend(secrets.map(|it| Place {
            range: start + it.range.start..start + it.range.end,
            is_named: !it.is_guess,
            only_if_sent: is_in_prose,
        }));
    }
}

/// A file of variables or of YAML has a name, `=` or `:`, and one word on a line.
fn find_in_lines(body: &[u8], found: &mut Vec<Place>) {
    let mut start = 0;
    for line in body.split_inclusive(|byte| *byte == b'\n') {
        let setting = str::from_utf8(line).ok().and_then(|line| Some((line, line.split_once(['=', ':'])?)));
        if let Some((line, (name, rest))) = setting {
            let name = name.trim().trim_start_matches("export ");
            let value = rest.trim_start_matches([' ', '"', '\'']);
            let offset = start + line.len() - value.len();
            let value = value.trim_end().trim_end_matches(['"', '\'']);
            let is_name = name.chars().all(|it| it.is_ascii_alphanumeric() || "_-.".contains(it));
            if is_name && !value.contains(' ') && value.len() >= SHORTEST_SECRET && is_secret_field(name) {
                found.push(Place {
                    range: offset..offset + value.len(),
                    is_named: true,
                    only_if_sent: false,
                });
            }
        }
        start += line.len();
    }
}

fn end_of_url(body: &[u8], start: usize) -> usize {
    let is_outside = |at: &usize| match body[*at] {
        b'\\' => !body[*at..].starts_with(br"\/") && !body[*at..].starts_with(AMPERSAND.as_bytes()),
        byte => byte.is_ascii() && !byte.is_ascii_graphic() || b"\"'`<>{}".contains(&byte),
    };
    (start..body.len()).find(is_outside).unwrap_or(body.len())
}
