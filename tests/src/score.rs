//! Compares an observation with what a case expects.

use serde_json::{Value, json};

/// What is wrong with an observation, if anything.
pub fn fault(expect: &Value, seen: &Value) -> Option<String> {
    if expect.get("error").is_some() != seen.get("error").is_some() {
        return Some(format!("the error is {}, want {}", seen["error"], expect["error"]));
    }
    entries(expect).find_map(|(key, want)| match key.as_str() {
        "error" => error_fault(want, &seen[key]),
        "sent" => sent_fault(want, &seen[key]),
        "text" | "reasoning" => differs(key, want, seen.get(key).unwrap_or(&json!(""))),
        "tool_calls" => differs(key, want, seen.get(key).unwrap_or(&json!([]))),
        _ => differs(key, want, &seen[key]),
    })
}

fn error_fault(want: &Value, got: &Value) -> Option<String> {
    entries(want).find_map(|(key, want)| match (key.as_str(), want) {
        ("kind", Value::Array(kinds)) if kinds.contains(&got[key]) => None,
        ("message_contains", Value::String(part))
            if got["message"].as_str().is_some_and(|it| it.contains(part)) =>
        {
            None
        }
        ("message_contains", part) => Some(format!("the message {} lacks {part}", got["message"])),
        _ => differs(key, want, &got[key]),
    })
}

fn sent_fault(want: &Value, got: &Value) -> Option<String> {
    let within =
        |wanted: &Value, sent: &Value| entries(wanted).find_map(|(key, want)| differs(key, want, &sent[key]));
    let mut lacks = want["body_lacks"].as_array().into_iter().flatten().filter_map(Value::as_str);
    differs("path", &want["path"], &got["path"])
        .or_else(|| within(&want["headers"], &got["headers"]))
        .or_else(|| within(&want["body_has"], &got["body"]))
        .or_else(|| lacks.find(|key| got["body"].get(key).is_some()).map(|key| format!("`{key}` was sent")))
}

fn differs(key: &str, want: &Value, got: &Value) -> Option<String> {
    (!same(want, got)).then(|| format!("`{key}` is {got}, want {want}"))
}

/// Equality, but numbers may differ by 1 in 100,000.
fn same(want: &Value, got: &Value) -> bool {
    match (want, got) {
        (Value::Array(want), Value::Array(got)) => {
            want.len() == got.len() && want.iter().zip(got).all(|(a, b)| same(a, b))
        }
        (Value::Object(want), Value::Object(got)) => {
            want.len() == got.len() && want.iter().all(|(key, a)| got.get(key).is_some_and(|b| same(a, b)))
        }
        (Value::Number(want), Value::Number(got)) if want.is_f64() => {
            want.as_f64().zip(got.as_f64()).is_some_and(|(a, b)| (a - b).abs() <= (1e-5 * a.abs()).max(1e-7))
        }
        _ => want == got,
    }
}

fn entries(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}
