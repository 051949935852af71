//! Looks for a value that a round trip lost.

use openai_dialects_codegen::source::document::entries;
use serde_json::Value;

/// The first value of `example` that `written` lacks or has changed. Null counts as absent and, in a reply, so does
/// an empty list.
pub fn first_loss(example: &Value, written: &Value, is_reply: bool) -> Option<String> {
    let is_nothing =
        |value: &Value| value.is_null() || is_reply && value.as_array().is_some_and(Vec::is_empty);
    match (example, written) {
        (Value::Object(_), Value::Object(_)) => entries(example)
            .find_map(|(key, value)| Some(format!(".{key}{}", first_loss(value, &written[key], is_reply)?))),
        (Value::Array(ours), Value::Array(theirs)) if ours.len() == theirs.len() => ours
            .iter()
            .zip(theirs)
            .enumerate()
            .find_map(|(index, (a, b))| Some(format!("[{index}]{}", first_loss(a, b, is_reply)?))),
        (Value::Number(a), Value::Number(b)) if (a.is_f64() || b.is_f64()) && a.as_f64() == b.as_f64() => {
            None
        }
        _ if example == written || is_nothing(example) && is_nothing(written) => None,
        _ => Some(format!(" was {example}, and came back as {written}")),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::first_loss;

    #[test]
    fn a_lost_or_changed_value_is_found_with_its_path() {
        let example = json!({ "a": [{ "b": 1, "c": "x" }] });
        let loss = |written| first_loss(&example, &written, true);
        assert_eq!(loss(json!({ "a": [{ "b": 1.0, "c": "x" }] })), None);
        assert_eq!(loss(json!({ "a": [{ "b": 1 }] })).unwrap(), r#".a[0].c was "x", and came back as null"#);
        assert_eq!(
            loss(json!({ "a": [{ "b": 2, "c": "x" }] })).unwrap(),
            ".a[0].b was 1, and came back as 2"
        );
        assert!(loss(json!({ "a": [] })).is_some());
    }

    #[test]
    fn an_empty_list_may_go_missing_only_in_a_reply() {
        let example = json!({ "list": [], "nothing": null });
        assert_eq!(first_loss(&example, &json!({}), true), None);
        assert!(first_loss(&example, &json!({}), false).is_some());
    }
}
