//! Reads a relayed stream as a strict client does, which joins every delta and trusts every index.

use std::collections::HashSet;

use openai_dialects::serving::ServerEvent;
use serde_json::{Value, json};

/// What a reply says: its text, and the name and arguments of each call.
#[derive(Debug, Default, PartialEq)]
pub struct Answer {
    pub text: String,
    pub calls: Vec<(String, String)>,
}

pub fn data(events: &[ServerEvent]) -> Vec<Value> {
    events
        .iter()
        .filter(|it| it.data() != "[DONE]")
        .map(|it| serde_json::from_str(it.data()).unwrap())
        .collect()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The answer of choice 0, for a request that did not ask for usage.
pub fn read_chat(events: &[ServerEvent]) -> Answer {
    assert_eq!(events.last().unwrap().to_string(), "data: [DONE]\n\n");
    let chunks = data(events);
    assert!(chunks.iter().all(|it| it["id"] == chunks[0]["id"] && it["id"] != ""));
    assert!(chunks.iter().all(|it| list(&it["choices"]).len() == 1 && it.get("usage").is_none()));
    let choices: Vec<_> = chunks.iter().map(|it| &it["choices"][0]).filter(|it| it["index"] == 0).collect();

    let (mut answer, mut ids) = (Answer::default(), HashSet::new());
    for (position, choice) in choices.iter().enumerate() {
        assert_eq!(choice["delta"].get("role").is_some(), position == 0);
        assert_eq!(choice["finish_reason"].is_string(), position == choices.len() - 1);
        answer.text += text(&choice["delta"]["content"]);
        for call in list(&choice["delta"]["tool_calls"]) {
            let index = call["index"].as_u64().unwrap() as usize;
            let is_new = index == answer.calls.len();
            assert_eq!(!text(&call["id"]).is_empty() && ids.insert(text(&call["id"])), is_new);
            answer.calls.extend(is_new.then(Default::default));
            answer.calls[index].0 += text(&call["function"]["name"]);
            answer.calls[index].1 += text(&call["function"]["arguments"]);
        }
    }
    answer
}

pub fn read_response(events: &[ServerEvent]) -> Answer {
    let all = data(events);
    assert_eq!(all[0]["type"], "response.created");
    let (mut items, mut done) = (Vec::<Value>::new(), Vec::new());
    for (number, event) in all.iter().enumerate() {
        assert_eq!(
            (&event["sequence_number"], events[number].name()),
            (&json!(number), event["type"].as_str())
        );
        let Some(index) = event["output_index"].as_u64().map(|it| it as usize) else { continue };
        assert!(!done.contains(&index), "{event} follows the end of its item");
        assert!(event.get("item_id").is_none_or(|id| *id == items[index]["id"]));
        let append = |to: &mut Value| *to = format!("{}{}", text(to), text(&event["delta"])).into();
        let part = event["content_index"].as_u64().unwrap_or(0) as usize;
        match text(&event["type"]) {
            "response.output_item.added" => {
                assert_eq!(index, items.len());
                items.push(event["item"].clone());
            }
            "response.content_part.added" => {
                assert_eq!(part, list(&items[index]["content"]).len());
                items[index]["content"].as_array_mut().unwrap().push(event["part"].clone());
            }
            "response.output_text.delta" => append(&mut items[index]["content"][part]["text"]),
            "response.function_call_arguments.delta" => append(&mut items[index]["arguments"]),
            "response.output_item.done" => done.push(index),
            _ => {}
        }
    }
    let last = &all.last().unwrap()["response"];
    assert_eq!((&last["id"], done.len()), (&all[0]["response"]["id"], items.len()));
    let ids = |items: &[Value]| Vec::from_iter(items.iter().map(|it| it["id"].clone()));
    assert_eq!(ids(&items), ids(list(&last["output"])));
    assert_eq!(answer_in(&items), answer_in(list(&last["output"])));
    answer_in(&items)
}

fn answer_in(items: &[Value]) -> Answer {
    let of_type = |kind: &'static str| items.iter().filter(move |it| it["type"] == kind);
    let call = |it: &Value| (text(&it["name"]).to_owned(), text(&it["arguments"]).to_owned());
    Answer {
        text: of_type("message").flat_map(|it| list(&it["content"])).map(|it| text(&it["text"])).collect(),
        calls: of_type("function_call").map(call).collect(),
    }
}
