//! Reads JSON that is still arriving. Each byte is looked at once.

use std::sync::Arc;

use serde_json::Value;

use super::surroundings::{Mark, Surroundings};
use crate::model::JsonObject;

/// As deep as the JSON parser goes.
const DEEPEST: usize = 127;

/// A JSON object that grows as its text comes, such as a streamed answer or a tool call's arguments.
///
/// A string shows as far as it has come. A key shows once its value has begun, and a number once it has ended. Prose
/// and thoughts around the object are passed over, and so is an object inside other brackets. At a fault the value
/// stays as it was.
///
/// ```
/// use openai_dialects::PartialJson;
///
/// let mut json = PartialJson::new();
/// json.push(r#"{"city": "Par"#);
/// assert_eq!(json.value()["city"], "Par");
/// json.push(r#"is", "days": 1"#);
/// assert_eq!(json.value().to_string(), r#"{"city":"Paris"}"#);
/// ```
#[derive(Clone, Debug, Default)]
pub struct PartialJson {
    root: Arc<Value>,
    /// For each open container, the key of the value that is being read. In a list it is empty.
    open: Vec<String>,
    state: State,
    /// The unfinished token: a key, a scalar, or an escape in a string.
    token: String,
    has_grown: bool,
    surroundings: Surroundings,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum State {
    #[default]
    Before,
    /// After a brace, until it is known to open an object.
    Brace,
    Key,
    InKey,
    Colon,
    Value,
    InString,
    InScalar,
    AfterValue,
    After,
    Over,
}

impl PartialJson {
    /// Nothing has come yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the next piece of text, and says whether the value has changed.
    pub fn push(&mut self, text: &str) -> bool {
        let mut rest = text;
        while let Some(letter) = rest.chars().next() {
            let is_plain_text =
                self.state == State::InString && self.token.is_empty() && !matches!(letter, '"' | '\\');
            if is_plain_text {
                let (plain, after) = rest.split_at(rest.find(['"', '\\']).unwrap_or(rest.len()));
                self.append(plain);
                rest = after;
            } else {
                self.step(letter);
                rest = &rest[letter.len_utf8()..];
            }
        }
        std::mem::take(&mut self.has_grown)
    }

    /// The value so far. It is null until the object begins.
    pub fn value(&self) -> &Value {
        &self.root
    }

    /// The value, to share. It is copied if it is still shared at the next change.
    pub(super) fn root(&self) -> &Arc<Value> {
        &self.root
    }

    fn step(&mut self, letter: char) {
        match (self.state, letter) {
            (State::Over, _) => {}
            (State::Before | State::After, _) => self.pass_over(letter),
            (State::Brace, _) => self.step_after_brace(letter),
            (State::InKey, _) => self.step_in_key(letter),
            (State::InString, '"') if self.token.is_empty() => self.state = State::AfterValue,
            (State::InString, _) => self.step_in_escape(letter),
            (State::InScalar, _) if letter.is_ascii_alphanumeric() || "+-.".contains(letter) => {
                self.token.push(letter)
            }
            (State::InScalar, _) => {
                self.end_scalar();
                self.step(letter);
            }
            _ if letter.is_whitespace() => {}
            (State::Key, '"') => self.state = State::InKey,
            (State::Colon, ':') => self.state = State::Value,
            (State::Value, '{') => self.open_container(JsonObject::new().into(), State::Key),
            (State::Value, '[') => self.open_container(Value::Array(Vec::new()), State::Value),
            (State::Value, '"') => self.add(Value::from(""), State::InString),
            (State::Key | State::AfterValue, '}') | (State::Value | State::AfterValue, ']') => {
                self.open.pop();
                self.state = if self.open.is_empty() { State::After } else { State::AfterValue };
            }
            (State::Value, _) => (self.token, self.state) = (letter.into(), State::InScalar),
            (State::AfterValue, ',') => {
                self.state = if self.container().is_array() { State::Value } else { State::Key }
            }
            _ => self.state = State::Over,
        }
    }

    fn pass_over(&mut self, letter: char) {
        let (is_first, is_member) =
            (self.surroundings.is_blank(), letter == '{' && self.surroundings.ends_in_key());
        match self.surroundings.step(letter) {
            Some(Mark::Opens) if self.state == State::Before && !is_member => {
                if is_first {
                    self.open_container(JsonObject::new().into(), State::Key);
                }
                self.state = State::Brace;
            }
            Some(Mark::EndsUnopenedThought) => self.forget(),
            _ => {}
        }
    }

    /// A brace in prose opens an object only if a key follows, and one that comes first also if it closes.
    fn step_after_brace(&mut self, letter: char) {
        match letter {
            _ if letter.is_whitespace() => {}
            '"' | '}' if letter == '"' || !self.open.is_empty() => {
                if self.open.is_empty() {
                    self.open_container(JsonObject::new().into(), State::Key);
                }
                // What follows the object is prose again.
                self.surroundings.step('}');
                self.state = State::Key;
                self.step(letter);
            }
            _ => {
                self.forget();
                self.surroundings.step(letter);
            }
        }
    }

    fn forget(&mut self) {
        *self = Self { surroundings: std::mem::take(&mut self.surroundings), ..Self::new() };
    }

    fn step_in_key(&mut self, letter: char) {
        let is_escaped = || self.token.bytes().rev().take_while(|byte| *byte == b'\\').count() % 2 == 1;
        if letter != '"' || is_escaped() {
            return self.token.push(letter);
        }
        self.state = match (unescaped(&std::mem::take(&mut self.token)), self.open.last_mut()) {
            (Some(key), Some(place)) => {
                *place = key;
                State::Colon
            }
            _ => State::Over,
        };
    }

    /// An escape is whole when it reads: after 2 characters, 6, or 12 for a pair of surrogates.
    fn step_in_escape(&mut self, letter: char) {
        const ONE_UNIT: usize = r"\ud83d".len();
        self.token.push(letter);
        if let Some(text) = unescaped(&self.token) {
            self.token.clear();
            return self.append(&text);
        }
        let second = self.token.get(ONE_UNIT..).unwrap_or_default();
        if self.token.len() >= 2 * ONE_UNIT || !second.starts_with(r"\u") && !r"\u".starts_with(second) {
            // It is half of a character, and what came after it is read again.
            let again = second.to_owned();
            self.token.clear();
            self.append("\u{fffd}");
            let has_grown = self.push(&again);
            self.has_grown |= has_grown;
        }
    }

    fn end_scalar(&mut self) {
        match serde_json::from_str(&std::mem::take(&mut self.token)) {
            Ok(value) => self.add(value, State::AfterValue),
            Err(_) => self.state = State::Over,
        }
    }

    fn open_container(&mut self, empty: Value, next: State) {
        self.token.clear();
        if self.open.len() == DEEPEST {
            self.state = State::Over;
            return;
        }
        self.add(empty, next);
        self.open.push(String::new());
    }

    fn add(&mut self, value: Value, next: State) {
        match self.open.last().cloned() {
            None => self.root = Arc::new(value),
            Some(key) => match self.container() {
                Value::Array(elements) => elements.push(value),
                Value::Object(fields) => drop(fields.insert(key, value)),
                _ => {}
            },
        }
        (self.state, self.has_grown) = (next, true);
    }

    fn append(&mut self, text: &str) {
        if let Value::String(string) = latest(Arc::make_mut(&mut self.root), &self.open) {
            string.push_str(text);
            self.has_grown = true;
        }
    }

    /// The innermost open container.
    fn container(&mut self) -> &mut Value {
        latest(Arc::make_mut(&mut self.root), &self.open[..self.open.len().saturating_sub(1)])
    }
}

/// Descends by these keys, and in a list to the last element.
fn latest<'a>(root: &'a mut Value, keys: &[String]) -> &'a mut Value {
    keys.iter().fold(root, |value, key| match value.as_array().map(Vec::len) {
        Some(length) if length > 0 => &mut value[length - 1],
        None if value.is_object() => &mut value[key],
        _ => value,
    })
}

fn unescaped(text: &str) -> Option<String> {
    serde_json::from_str(&format!("\"{text}\"")).ok()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn read(text: &str) -> Value {
        let (mut whole, mut by_letters) = (PartialJson::new(), PartialJson::new());
        whole.push(text);
        for letter in text.chars() {
            by_letters.push(&letter.to_string());
        }
        assert_eq!(whole.value(), by_letters.value(), "{text}");
        whole.value().clone()
    }

    const WHOLE: &str =
        r#"{"a\"\\": [1, -2.5e3, true, null, [], {}], "é": {"s": "x\n\"\ud83d\ude00\u00e9😀"}, "z": 0}"#;

    #[test]
    fn a_whole_object_reads_as_serde_json_reads_it() {
        assert_eq!(read(WHOLE), serde_json::from_str::<Value>(WHOLE).unwrap());
    }

    #[test]
    fn a_start_shows_nothing_that_the_rest_would_take_back() {
        let starts = [
            (r#"{"a"#, json!({})),
            (r#"{"a": 12"#, json!({})),
            (r#"{"a": [12, "b\ud83d"#, json!({"a": [12, "b"]})),
            (r#"{"a": {"b": tru"#, json!({"a": {}})),
        ];
        for (start, value) in starts {
            assert_eq!(read(start), value);
        }
    }

    #[test]
    fn other_matter_and_half_characters_are_passed_over() {
        let text =
            r#"<think>{"no": 1}</think> Dear {name}: ```json {"a": "\ud83dx\ud83d\n\ud83d"} ``` {"no": 2}"#;
        assert_eq!(read(text), json!({"a": "\u{fffd}x\u{fffd}\n\u{fffd}"}));
    }

    #[test]
    fn no_text_causes_a_panic() {
        let (mut rng, letters) = (fastrand::Rng::with_seed(1), Vec::from_iter(WHOLE.chars()));
        for _ in 0..3000 {
            let mut damaged = letters.clone();
            for _ in 0..3 {
                damaged[rng.usize(1..letters.len())] = letters[rng.usize(..letters.len())];
            }
            read(&String::from_iter(damaged));
        }
        assert!(read(&format!("{{\"a\":{}", "[".repeat(100_000))).is_object());
    }
}
