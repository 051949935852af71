//! Finds a call that a model wrote in its own markup, and that the server left in the text.

use std::cell::LazyCell;

use serde_json::Value;

use super::quoted::quoted;
use crate::typed::conversation::{Answer, split_thoughts};

/// How a call begins in each markup. A row goes past the tool's name, since prose that mentions a marker does not.
///
/// White space may stand between the words of a row. `^` is the start of a line, `$` the end of the text, `NAME` an offered tool, `JSON` a call
/// of one or a list of calls, and `WORD` any letters and digits. A word after `?` may be absent, and `"` is either quote.
const MARKUPS: &[&str] = &[
    // Hermes, Qwen, Granite, Jamba, Hunyuan, LongCat and Nemotron
    "tool_call> ?```json ?``` JSON",
    "<tools> JSON",
    "tool_calls> JSON",
    "<|tool_call|> JSON",
    "<TOOLCALL> JSON",
    "<function_call> JSON",
    // GLM and Hunyuan
    "<tool_call> NAME <",
    "<tool_call> NAME {",
    "<tool_call> NAME (",
    // Qwen's coder form, and Llama 3.1
    "<function= NAME > <",
    "<function= NAME ?> {",
    // Llama
    "<|python_tag|> JSON",
    "<|python_tag|> ?[ NAME ?.call (",
    "<|python_start|> ?[ NAME (",
    r#"^ ?[ { " name " : " NAME " , " arguments"#,
    r#"^ ?[ { " name " : " NAME " , " parameters"#,
    r#"^ ?[ { " type " : " function " , " name " : " NAME " , " parameters"#,
    "^ [ NAME ( WORD =",
    "^ [ NAME ( ) ] $",
    // Claude, MiniMax, DeepSeek from V3.2, Step, ERNIE and MiniCPM
    r#"invoke name= " NAME " > ?] <"#,
    r#"invoke name= " NAME " > {"#,
    r#"invoke name= " NAME " />"#,
    r#"<function name= " NAME " > <"#,
    // Kimi. Some servers drop the special tokens.
    "<|tool_call_begin|> ?functions. NAME ?: ?WORD <|",
    "functions. NAME : WORD {",
    r#"<|open|>call tool= " NAME ""#,
    // DeepSeek V3 and V3.1
    "<｜tool▁sep｜> NAME ```",
    "<｜tool▁sep｜> NAME {",
    "<｜tool▁call▁begin｜> NAME <｜tool▁sep｜>",
    // Mistral. Some servers drop the closing brackets, or the whole marker.
    "[TOOL_CALLS ?] JSON",
    "[TOOL_CALLS ?] NAME [",
    "[TOOL_CALLS ?] NAME {",
    r#"^ NAME ?[ARGS] { ""#,
    // gpt-oss
    "to=functions. NAME ?json <|",
    "to=functions. NAME ?commentary ?json {",
    // Gemma
    "<|tool_call> call: NAME {",
    "<start_function_call> call: NAME {",
    "^ call: NAME {",
    "```tool_code ?[ ?print( ?default_api. NAME (",
    // Phi, LFM, Command, InternLM and Apertus
    "functools JSON",
    "<|tool_call_start|> JSON",
    "<|tool_call_start|> [ NAME (",
    "<|START_ACTION|> JSON",
    "<|plugin|> JSON",
    "<|tools_prefix|> JSON",
];

/// The start of a call in JSON that is broken further on.
const JSON_START: [&str; 9] = ["?[", "{", "\"", "name", "\"", ":", "\"", "NAME", "\""];

/// The offered tool that a reply calls in its text. A call in a thought is only a draft if an answer follows.
pub(super) fn call_in_text<'a>(answer: &Answer, offered: &[&'a str]) -> Option<&'a str> {
    let split = split_thoughts(&answer.text);
    if !split.answer.trim().is_empty() {
        return find(&split.answer, offered);
    }
    find(&split.reasoning, offered).or_else(|| find(answer.reasoning.as_deref()?, offered))
}

fn find<'a>(text: &str, offered: &[&'a str]) -> Option<&'a str> {
    let text = without_fence(text);
    if let Some(name) = whole_call(text, offered) {
        return Some(name);
    }
    let is_quoted = LazyCell::new(|| quoted(text));
    MARKUPS.iter().find_map(|markup| {
        let words: Vec<&str> = markup.split(' ').collect();
        let call_at = |at: usize, words| read(words, &text[at..], offered)?.filter(|_| !is_quoted[at]);
        match words[0] {
            "^" => line_starts(text).find_map(|at| call_at(at, &words[1..])),
            marker => text.match_indices(marker).find_map(|(at, _)| call_at(at, &words)),
        }
    })
}

/// An answer that is one fence and nothing else quotes nothing. Gemma's own fence is a part of its markup.
fn without_fence(text: &str) -> &str {
    let inside = text.trim().strip_prefix("```").and_then(|it| it.strip_suffix("```")?.split_once('\n'));
    inside
        .filter(|(label, code)| *label != "tool_code" && !code.contains("```"))
        .map_or(text, |(_, code)| code)
}

/// The tool of an answer that is nothing but a call in JSON, in any order of keys and in OpenAI's wrappers.
fn whole_call<'a>(text: &str, offered: &[&'a str]) -> Option<&'a str> {
    let answer: Value = serde_json::from_str(text).ok()?;
    let calls = answer.get("tool_calls").unwrap_or(&answer);
    let call = calls.get(0).unwrap_or(calls);
    let call = call.get("function").unwrap_or(call);
    call.get("arguments")?;
    offered.iter().copied().find(|name| call["name"] == *name)
}

/// Where the first word of each line is.
fn line_starts(text: &str) -> impl Iterator<Item = usize> {
    let mut end = 0;
    text.split_inclusive('\n').filter_map(move |line| {
        end += line.len();
        Some(end - line.trim_start().len()).filter(|start| *start < end)
    })
}

/// `None` if the text does not begin with these words, and otherwise the tool that they name, if any does.
fn read<'a>(words: &[&str], text: &str, offered: &[&'a str]) -> Option<Option<&'a str>> {
    let Some((&word, later)) = words.split_first() else { return Some(None) };
    let text = text.trim_start();
    let go_on = |rest| read(later, rest, offered);
    match word {
        "NAME" => offered
            .iter()
            .find(|name| text.strip_prefix(**name).and_then(go_on).is_some())
            .map(|it| Some(*it)),
        "JSON" => called_in_json(text, offered).map(Some),
        _ => match word.strip_prefix('?') {
            Some(optional) => after(optional, text).and_then(go_on).or_else(|| go_on(text)),
            None => after(word, text).and_then(go_on),
        },
    }
}

fn after<'t>(word: &str, text: &'t str) -> Option<&'t str> {
    match word {
        "WORD" => Some(text.trim_start_matches(|it: char| it.is_alphanumeric() || it == '_'))
            .filter(|rest| rest.len() < text.len()),
        "$" => text.is_empty().then_some(text),
        "\"" => text.strip_prefix(['"', '\'']),
        _ => text.strip_prefix(word),
    }
}

fn called_in_json<'a>(text: &str, offered: &[&'a str]) -> Option<&'a str> {
    let json = text.starts_with(['{', '[']).then(|| serde_json::Deserializer::from_str(text))?;
    let calls = match json.into_iter().next()? {
        Ok(Value::Array(calls)) => calls,
        Ok(call) => vec![call],
        Err(_) => return read(&JSON_START, text, offered)?,
    };
    let is_named = |call: &Value, name: &str| {
        let places = [&call["name"], &call["tool_name"], &call["function"]["name"]];
        places.iter().any(|it| it.as_str().map(|it| it.trim_start_matches("functions.")) == Some(name))
            || call[name].is_object()
    };
    offered.iter().copied().find(|name| calls.iter().any(|call| is_named(call, name)))
}
