//! Finds the JSON in an answer that has a fence, prose or a `<think>` block around it.

use serde::de::IgnoredAny;

/// Up to two different objects at the top level of the answer. One that is broken runs to the answer's end, so that
/// nothing inside it passes for the answer.
pub(super) fn in_answer(answer: &str) -> Vec<&str> {
    let mut rest = match answer.trim_start().starts_with('{') {
        true => answer,
        false => answer.split_once("</think>").map_or(answer, |(_, after)| after),
    };
    let mut found = Vec::new();
    while found.len() < 2
        && let Some(start) =
            rest.match_indices(['{', '[']).map(|(at, _)| at).find(|at| opens_json(&rest[*at..]))
    {
        let mut values = serde_json::Deserializer::from_str(&rest[start..]).into_iter::<IgnoredAny>();
        let end =
            if matches!(values.next(), Some(Ok(_))) { start + values.byte_offset() } else { rest.len() };
        if !found.contains(&&rest[start..end]) {
            found.push(&rest[start..end]);
        }
        rest = &rest[end..];
    }
    found
}

/// Tells an object, or a list of them, from brackets in prose such as `{name}` or `[1]`.
fn opens_json(text: &str) -> bool {
    let inside = text[1..].trim_start();
    if text.starts_with('[') {
        inside.starts_with('{')
    } else {
        inside.is_empty() || inside.starts_with(['"', '}'])
    }
}

#[cfg(test)]
mod tests {
    use super::in_answer;

    #[test]
    fn the_one_value_is_found_whatever_is_around_it() {
        let json = r#"{"code": "``` </think> {\"a\": 1}"}"#;
        for answer in
            ["#", "```json\n#\n```", "As {name} said [1]: # Enjoy.", "<think>{\"a\": 2}?</think>#", "# #"]
        {
            assert_eq!(in_answer(&answer.replace('#', "{}")), ["{}"], "{answer}");
        }
        assert_eq!(in_answer(json), [json]);
    }

    #[test]
    fn it_never_picks_one_of_two_or_a_part_of_another() {
        assert_eq!(in_answer(r#"{"a": 1} or {"a": 2}"#).len(), 2);
        for whole in [r#"{"a": oops, "b": {"c": 1}}"#, r#"{"b": {"c": 1}"#, r#"[{"c": 1}]"#] {
            assert_eq!(in_answer(whole), [whole]);
        }
    }
}
