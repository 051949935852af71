//! The requests that are measured.

use std::path::Path;

use anyhow::{Result, ensure};
use serde_json::{Map, Value, json};

const FILES: usize = 66;
const LETTERS_OF_A_FILE: usize = 1860;
const INSTRUCTION: &str = "You are a coding agent. ";

pub fn small() -> Value {
    json!({ "model": "m", "messages": [{ "role": "user", "content": "Hi" }] })
}

pub fn small_response() -> Value {
    json!({ "model": "m", "input": "Hi" })
}

pub fn batch_item() -> Value {
    let review = "The parcel came late, and the box was \"opened\" on the way. ".repeat(9);
    let messages = json!([
        { "role": "system", "content": "Say in one word whether this review is good or bad, and give no reason." },
        { "role": "user", "content": review },
    ]);
    json!({ "model": "m", "messages": messages, "temperature": 0.5, "max_completion_tokens": 5 })
}

/// What a coding agent sends late in its work: 200 messages and 20 tools. Without source, each text is a few words.
pub fn agent_turn(with_source: bool) -> Result<Value> {
    let mut messages = vec![json!({ "role": "system", "content": INSTRUCTION.repeat(40) })];
    for (number, source) in sources()?.iter().enumerate() {
        let (question, result) =
            if with_source { (question(number), &**source) } else { ("Read it.".into(), "Done.") };
        let function = json!({ "name": "read_file", "arguments": arguments(number) });
        let call = json!({ "id": call_id(number), "type": "function", "function": function });
        messages.push(json!({ "role": "user", "content": question }));
        messages.push(json!({ "role": "assistant", "tool_calls": [call] }));
        messages.push(json!({ "role": "tool", "tool_call_id": call_id(number), "content": result }));
    }
    messages.push(json!({ "role": "user", "content": "go on" }));
    Ok(json!({ "model": "m", "messages": messages, "tools": chat_tools() }))
}

/// The same turn in the spelling of Responses.
pub fn response_turn() -> Result<Value> {
    let message = |role: &str, text: String| json!({ "type": "message", "role": role, "content": text });
    let mut input = vec![message("system", INSTRUCTION.repeat(40))];
    for (number, source) in sources()?.into_iter().enumerate() {
        let (id, arguments) = (call_id(number), arguments(number));
        input.push(message("user", question(number)));
        input.push(
            json!({ "type": "function_call", "call_id": id, "name": "read_file", "arguments": arguments }),
        );
        input.push(json!({ "type": "function_call_output", "call_id": id, "output": source }));
    }
    input.push(message("user", "go on".into()));
    let mut tools = Vec::from_iter((0..20).map(function));
    tools.iter_mut().for_each(|tool| tool["type"] = "function".into());
    Ok(json!({ "model": "m", "input": input, "tools": tools }))
}

/// The first request of a loop, with the text that each of its tools gives as `result`.
pub fn tool_loop() -> Result<Value> {
    let messages = json!([{ "role": "system", "content": INSTRUCTION.repeat(40) }, { "role": "user", "content": "Go." }]);
    Ok(json!({ "model": "m", "messages": messages, "tools": chat_tools(), "results": sources()? }))
}

pub fn call_id(number: usize) -> String {
    format!("call_{number:024}")
}

pub fn arguments(number: usize) -> String {
    format!(r#"{{"path": "src/f{number}.rs"}}"#)
}

fn question(number: usize) -> String {
    format!("Please look at file {number} and say what is wrong. ").repeat(4)
}

/// The starts of this SDK's own source files.
fn sources() -> Result<Vec<String>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../sdk/src");
    let walk = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter();
    let files = walk.filter_entry(|it| it.file_name() != "generated").flatten();
    let texts = files.filter_map(|it| std::fs::read_to_string(it.path()).ok());
    let long = texts.filter(|text| text.len() >= LETTERS_OF_A_FILE).take(FILES);
    let starts = Vec::from_iter(long.map(|text| String::from_iter(text.chars().take(LETTERS_OF_A_FILE))));
    ensure!(starts.len() == FILES, "the SDK has fewer than {FILES} source files");
    Ok(starts)
}

fn chat_tools() -> Value {
    (0..20).map(|number| json!({ "type": "function", "function": function(number) })).collect()
}

fn function(number: usize) -> Value {
    let property = |index| (format!("p{index}"), json!({ "type": "string", "description": "A parameter." }));
    let parameters =
        json!({ "type": "object", "properties": Map::from_iter((0..5).map(property)), "required": ["p0"] });
    let description = "Does a thing. ".repeat(10);
    json!({ "name": format!("tool_{number}"), "description": description, "parameters": parameters })
}
