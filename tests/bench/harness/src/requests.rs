//! The requests that are measured.

use serde_json::{Map, Value, json};

pub fn small() -> Value {
    json!({ "model": "m", "messages": [{ "role": "user", "content": "Hi" }] })
}

/// What a coding agent sends late in its work: 200 messages and 20 tools.
pub fn agent_turn() -> Value {
    let mut messages = vec![json!({ "role": "system", "content": "You are a coding agent. ".repeat(40) })];
    messages.extend((0..66).flat_map(file_read));
    messages.push(json!({ "role": "user", "content": "go on" }));
    json!({ "model": "m", "messages": messages, "tools": Vec::from_iter((0..20).map(tool)) })
}

/// A question about a file, the call that reads it, and its text.
fn file_read(number: usize) -> [Value; 3] {
    let id = format!("call_{number:024}");
    let function = json!({ "name": "read_file", "arguments": format!(r#"{{"path": "src/f{number}.rs"}}"#) });
    [
        json!({ "role": "user", "content": format!("Please look at file {number} and say what is wrong. ").repeat(4) }),
        json!({ "role": "assistant", "tool_calls": [{ "id": id, "type": "function", "function": function }] }),
        json!({ "role": "tool", "tool_call_id": id, "content": "fn main() { println!(\"hi\"); }\n".repeat(60) }),
    ]
}

fn tool(number: usize) -> Value {
    let property = |index| (format!("p{index}"), json!({ "type": "string", "description": "A parameter." }));
    let parameters =
        json!({ "type": "object", "properties": Map::from_iter((0..5).map(property)), "required": ["p0"] });
    let description = "Does a thing. ".repeat(10);
    let function =
        json!({ "name": format!("tool_{number}"), "description": description, "parameters": parameters });
    json!({ "type": "function", "function": function })
}
