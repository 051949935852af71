//! JSON to read, and ways to vary it.

use std::ops::Range;

use fastrand::Rng;

pub const CHUNK: &str = r#"{"id":"c","object":"chat.completion.chunk","created":17,"model":"m","choices":[{"index":0,"delta":{"role":"assistant","content":"Hi","tool_calls":[{"index":0,"type":"function","function":{"arguments":"{"}}],"own":[{"text":"a","n":1}]},"logprobs":null,"finish_reason":"stop"}],"usage":{"total_tokens":3},"p":"abc"}"#;
pub const EVENT: &str = r#"{"content_index":0,"delta":"Hi","item_id":"msg","logprobs":[],"obfuscation":"xyz","output_index":1,"sequence_number":9,"type":"response.output_text.delta"}"#;
pub const ITEM_EVENT: &str = r#"{"type":"response.output_item.added","item":{"id":"m","type":"message","role":"assistant","status":"completed","content":[{"text":"Hi","type":"output_text","annotations":[]}]},"output_index":0,"sequence_number":2}"#;
pub const REQUEST: &str = r#"{"model":"m","messages":[{"content":"Hi\n","role":"user"},{"content":[{"text":"é","type":"text"}],"role":"assistant","tool_calls":[{"id":"1","type":"function","function":{"name":"f","arguments":"{}"}}]}],"stop":["a"],"temperature":0.5,"metadata":{"a":"b"},"tool_choice":"auto"}"#;
pub const RESPONSE_REQUEST: &str = r#"{"model":"m","input":[{"role":"user","content":"Hi"},{"id":"rs","summary":[],"type":"reasoning"},{"id":"m","role":"assistant","status":"completed","content":[{"text":"a","annotations":[],"type":"output_text"}],"type":"message"},{"call_id":"c","output":"1","type":"function_call_output"}],"tools":[{"name":"f","parameters":{},"strict":null,"type":"function"},{"vector_store_ids":["v"],"filters":{"filters":[{"key":"k","value":1,"type":"eq"}],"type":"and"},"type":"file_search"}]}"#;
pub const RESPONSE: &str = r#"{"id":"r","object":"response","created_at":1,"error":null,"output":[{"id":"rs","type":"reasoning","summary":[]},{"id":"fc","call_id":"c","type":"function_call","name":"f","arguments":"{}"},{"id":"x","type":"unheard_of"}],"own":{"a":[1.5,true]},"usage":{"input_tokens":1}}"#;
pub const EMBEDDINGS: &str = r#"{"data":[{"embedding":[0.0123456789,-0.5,1e-7,0.25,3],"index":0},{"embedding":"AACAPw==","index":1}],"model":"a model with a long name"}"#;

const VALUES: &[&str] = &[
    r#""""#,
    r#""word""#,
    r#""a\"b\\""#,
    r#""\u00e9\ud83e\udd80\n""#,
    r#""\ud83e""#,
    r#""\x""#,
    r#""é🦀""#,
    "\"\t\"",
    r#""user""#,
    r#""function""#,
    r#""message""#,
    r#""error""#,
    r#""type""#,
    r#""id""#,
    r#""t\u0079pe""#,
    r#""content""#,
    "0",
    "7",
    "170",
    "01",
    "-1",
    "-0",
    "1.0",
    "1e3",
    "1e999",
    "0.",
    "9223372036854775808",
    "123456789012345678",
    "null",
    "true",
    "[]",
    "{}",
    r#"{"type":"text"}"#,
    "[1,]",
];
const INSERTS: &[&str] = &[
    " ",
    "\n",
    ",",
    "\"",
    "\\",
    "}",
    "]",
    "{",
    "0",
    r#""type":"text","#,
    r#""id":"2","#,
    r#""\u0069d":"3","#,
    r#""delta":1,"#,
];

/// The places of its strings, keys included, and of its numbers.
fn scalars(text: &str) -> Vec<Range<usize>> {
    let (mut places, mut at) = (Vec::new(), 0);
    while at < text.len() {
        let mut values =
            serde_json::Deserializer::from_slice(&text.as_bytes()[at..]).into_iter::<serde_json::Value>();
        let is_scalar =
            matches!(text.as_bytes()[at], b'"' | b'0'..=b'9') && matches!(values.next(), Some(Ok(_)));
        let length = if is_scalar { values.byte_offset() } else { 1 };
        places.extend(is_scalar.then_some(at..at + length));
        at += length;
    }
    places
}

/// The text with up to three changes, of which many leave it JSON.
pub fn damaged(text: &str, random: &mut Rng) -> String {
    let mut text = text.to_owned();
    for _ in 0..random.u8(..4) {
        let Some(place) = random.choice(scalars(&text)) else { break };
        match random.u8(..12) {
            0 => text.truncate(place.end),
            1..4 => text.insert_str(place.start, random.choice(INSERTS).unwrap()),
            _ => text.replace_range(place, random.choice(VALUES).unwrap()),
        }
    }
    text
}

/// Events that differ in the same few places, mostly by another value of the same kind.
pub fn stream(event: &str, random: &mut Rng) -> Vec<String> {
    let first = if random.bool() { damaged(event, random) } else { event.to_owned() };
    let values = scalars(&first).into_iter().filter(|it| !first[it.end..].starts_with(':'));
    let count = random.usize(1..4);
    let mut places = random.choose_multiple(values, count);
    places.sort_by_key(|it| std::cmp::Reverse(it.start));
    let mut next = || {
        let mut text = first.clone();
        for place in &places {
            let value = match random.u8(..8) {
                0 => (*random.choice(VALUES).unwrap()).to_owned(),
                _ if text[place.clone()].starts_with('"') => {
                    format!("\"{}\"", "tokén".repeat(random.usize(..3)))
                }
                _ => random.u8(..).to_string(),
            };
            text.replace_range(place.clone(), &value);
        }
        text
    };
    [first.clone()].into_iter().chain((0..7).map(|_| next())).collect()
}
