//! However a server cuts up a reply, the fold, the relays, the tool steps and the streamed parse agree on what it says.

use futures_util::StreamExt;
use openai_dialects::serving::{ChatRelay, ResponseRelay};
use openai_dialects::testing::FakeReply;
use openai_dialects::types::{ChatCompletion, ResponseRequest};
use openai_dialects::{Conversation, ThinkTags, ToolCall, ToolStep, ToolSteps, Tools, Transcript};
use serde_json::{Value, json};

use super::order::{Answer, data, read_chat, read_response};
use crate::support::*;

const PARIS: &str = r#"{"city":"Paris"}"#;
const ROME: &str = r#"{"city":"Rome"}"#;
const SNAPSHOTS: [&str; 3] = [r#"{"city":"#, r#"{"city":"Par"#, PARIS];

/// What it shows, the reply, and the text and the calls that it comes to.
type Case = (&'static str, FakeReply, Answer);

fn answer(text: &str, calls: &[(&str, &str)]) -> Answer {
    Answer {
        text: text.to_owned(),
        calls: calls.iter().map(|it| (it.0.to_owned(), it.1.to_owned())).collect(),
    }
}

fn folded(text: &str, calls: Vec<ToolCall>) -> Answer {
    answer(text, &Vec::from_iter(calls.iter().map(|it| (it.name, it.arguments))))
}

fn entry(index: impl Into<Value>, id: &str, name: &str, arguments: &str) -> Value {
    json!({"index": index.into(), "id": id, "function": {"name": name, "arguments": arguments}})
}

fn chunks(choices: impl IntoIterator<Item = Value>) -> FakeReply {
    FakeReply::events(choices.into_iter().map(|it| json!({"choices": [it]}))).done()
}

fn a_chunk_each(entries: impl IntoIterator<Item = Value>) -> FakeReply {
    chunks(entries.into_iter().map(|it| json!({"delta": {"tool_calls": [it]}})))
}

fn one_chunk(entries: [Value; 2]) -> FakeReply {
    chunks([json!({"delta": {"tool_calls": entries}})])
}

fn chat_cases() -> Vec<Case> {
    let by_id = |arguments: &str| entry(Value::Null, "c", "f", arguments);
    let by_index = |name: &str, arguments: &str| entry(0, "", name, arguments);
    let calling = |calls: &[(&str, &str)]| answer("", calls);
    let (short, long) = (r#"{"path":"a.txt"}"#, r#"{"path":"a.txt.bak"}"#);
    let both = || calling(&[("f", PARIS), ("f", ROME)]);
    vec![
        ("snapshots", a_chunk_each(SNAPSHOTS.map(by_id)), calling(&[("f", PARIS)])),
        ("closed snapshots", a_chunk_each(["{}", short, long].map(by_id)), calling(&[("f", long)])),
        (
            "a repeat",
            a_chunk_each([r#"{"city":"#, r#""Paris"}"#, PARIS].map(by_id)),
            calling(&[("f", PARIS)]),
        ),
        ("a placeholder in pieces", a_chunk_each(["{", "}", PARIS].map(by_id)), calling(&[("f", PARIS)])),
        ("one index", a_chunk_each([by_index("f", PARIS), by_index("f", ROME)]), both()),
        ("one id", a_chunk_each([PARIS, ROME].map(by_id)), both()),
        (
            "one id, in pieces, before another call",
            a_chunk_each(
                [by_id(PARIS), by_id(""), entry(0, "", "", r#"{"city":"#), entry(0, "", "", r#""Rome"}"#)]
                    .into_iter()
                    .chain([entry(1, "d", "g", "{}")]),
            ),
            calling(&[("f", PARIS), ("f", ROME), ("g", "{}")]),
        ),
        (
            "one index, with names before arguments",
            a_chunk_each([by_index("f", ""), by_index("", PARIS), by_index("g", ""), by_index("", ROME)]),
            calling(&[("f", PARIS), ("g", ROME)]),
        ),
        (
            "a name that comes late",
            a_chunk_each([entry(0, "a", "", PARIS), entry(1, "b", "g", ROME), entry(0, "", "f", "")]),
            calling(&[("f", PARIS), ("g", ROME)]),
        ),
        (
            "twins in a chunk",
            one_chunk([by_index("f", PARIS), by_index("f", PARIS)]),
            calling(&[("f", PARIS), ("f", PARIS)]),
        ),
        (
            "a longer one in a chunk",
            one_chunk([short, long].map(by_id)),
            calling(&[("f", short), ("f", long)]),
        ),
        ("one id in a chunk", one_chunk([PARIS, ROME].map(by_id)), both()),
        (
            "one call in a chunk",
            one_chunk([r#"{"city":"#, r#""Paris"}"#].map(by_id)),
            calling(&[("f", PARIS)]),
        ),
        ("twins in a plain reply", whole([json!({"tool_calls": [by_id(ROME), by_id(ROME)]})]), {
            calling(&[("f", ROME), ("f", ROME)])
        }),
    ]
    .into_iter()
    .chain(spread_cases())
    .collect()
}

fn whole<const N: usize>(messages: [Value; N]) -> FakeReply {
    let choices = messages.map(|it| json!({"message": it, "finish_reason": "tool_calls"}));
    FakeReply::json(json!({"choices": choices.as_slice()}))
}

/// Turns that come as several choices.
fn spread_cases() -> Vec<Case> {
    let text = || json!({"content": "I will look."});
    let call = |id: &str, arguments: &str| json!({"tool_calls": [entry(0, id, "f", arguments)]});
    let at = |index: i64, delta: Value| json!({"index": index, "delta": delta});
    let one = || answer("I will look.", &[("f", PARIS)]);
    let two = || answer("I will look.", &[("f", PARIS), ("f", ROME)]);
    let interleaved = [
        at(0, text()),
        at(2, call("", r#"{"city":"#)),
        at(1, call("", r#"{"city":"#)),
        at(2, call("", r#""Rome"}"#)),
        at(1, call("", r#""Paris"}"#)),
    ];
    vec![
        ("a call in choice 1", whole([text(), call("a", PARIS)]), one()),
        ("the text in choice 1", whole([call("a", PARIS), text()]), one()),
        ("a choice for each call", whole([text(), call("a", PARIS), call("b", ROME)]), two()),
        ("a call in two choices", whole([text(), call("a", PARIS), call("a", PARIS)]), one()),
        (
            "equal calls with their own ids",
            whole([text(), call("a", PARIS), call("b", PARIS)]),
            answer("I will look.", &[("f", PARIS), ("f", PARIS)]),
        ),
        ("a streamed call in choice 1", chunks([at(0, text()), at(1, call("a", PARIS))]), one()),
        ("streamed text in choice 1", chunks([at(0, call("a", PARIS)), at(1, text())]), one()),
        ("no choice 0", chunks([at(1, text()), at(2, call("a", PARIS))]), one()),
        ("interleaved choices", chunks(interleaved), two()),
    ]
}

fn events(events: impl IntoIterator<Item = Value>, output: Value) -> FakeReply {
    let last = json!({"type": "response.completed", "response": {"output": output}});
    FakeReply::events(events.into_iter().chain([last]))
}

fn item(id: &str, name: &str, arguments: &str) -> Value {
    json!({"type": "function_call", "id": id, "call_id": id, "name": name, "arguments": arguments})
}

fn staged(stage: &str, item: Value) -> Value {
    json!({"type": format!("response.output_item.{stage}"), "item": item})
}

fn fragment(id: &str, text: &str) -> Value {
    json!({"type": "response.function_call_arguments.delta", "item_id": id, "delta": text})
}

fn response_cases() -> Vec<Case> {
    let added = |id: &str, name: &str| staged("added", item(id, name, ""));
    let one = || answer("", &[("f", PARIS)]);
    let message = json!({"type": "message", "content": [{"type": "output_text", "text": "Hi"}]});
    let part = |text| json!({"type": "output_text", "text": text});
    let padded = json!({"type": "message", "content": [part(""), part("Hi")]});
    let all = json!([message, item("a", "f", PARIS), item("b", "g", ROME)]);
    let two = |text| answer(text, &[("f", PARIS), ("g", ROME)]);
    let interleaved = [added("a", "f"), added("b", "g"), fragment("a", r#"{"city":"#), fragment("b", ROME)];
    vec![
        (
            "snapshots",
            events([added("a", "f")].into_iter().chain(SNAPSHOTS.map(|it| fragment("a", it))), json!([])),
            one(),
        ),
        ("no deltas", events([added("a", "f"), staged("done", item("a", "f", PARIS))], json!([])), one()),
        ("no name at first", events([fragment("a", r#"{"city":"#)], json!([item("a", "f", PARIS)])), one()),
        (
            "ids and no indexes",
            events(interleaved.into_iter().chain([fragment("a", r#""Paris"}"#)]), json!([])),
            two(""),
        ),
        ("only the last event", events([], all.clone()), two("Hi")),
        ("a plain reply", FakeReply::json(json!({"output": all})), two("Hi")),
        ("an empty part first", FakeReply::json(json!({"output": [padded]})), answer("Hi", &[])),
    ]
}

fn ask() -> ResponseRequest {
    ResponseRequest::with_input("m", "Hi")
}

#[tokio::test]
async fn chat_is_folded_and_relayed_with_every_call_once() {
    let (server, client) = openai();
    for (name, reply, wanted) in chat_cases() {
        server.respond_with(move |_| reply.clone());
        let plain = client.chat().create(&hi()).await.unwrap();
        let streamed = client.chat().stream(&hi()).await.unwrap().finish().await.unwrap();
        let relayed: Vec<_> =
            ChatRelay::new(&hi()).stream(client.chat().stream(&hi()).await.unwrap()).collect().await;
        assert_eq!(folded(&plain.text(), plain.tool_calls()), wanted, "{name}");
        assert_eq!(folded(&streamed.text(), streamed.tool_calls()), wanted, "{name}");
        assert_eq!((read_chat(&relayed), plain.choices.len()), (wanted, 1), "{name}");
    }
}

#[tokio::test]
async fn responses_are_folded_and_relayed_with_every_call_once() {
    let (server, client) = openai();
    for (name, reply, wanted) in response_cases() {
        server.respond_with(move |_| reply.clone());
        let open = async || client.responses().stream(&ask()).await.unwrap();
        let whole = open().await.finish().await.unwrap();
        let relayed: Vec<_> = ResponseRelay::new(&ask()).stream(open().await).collect().await;
        assert_eq!(folded(&whole.output_text(), whole.tool_calls()), wanted, "{name}");
        assert_eq!(read_response(&relayed), wanted, "{name}");
    }
}

#[tokio::test]
async fn choices_are_one_turn_only_if_one_was_asked_for() {
    let call = json!({"tool_calls": [entry(0, "a", "f", PARIS)]});
    let choices = json!([
        {"message": {"content": "Hm"}, "finish_reason": "tool_calls"},
        {"message": call, "finish_reason": "length"},
    ]);
    let (server, client) = openai();
    let body = json!({"choices": choices});
    let given: ChatCompletion = serde_json::from_value(body.clone()).unwrap();
    server.respond_with(move |_| FakeReply::json(body.clone()));
    for (request, count, reason) in [(hi(), 1, "length"), (hi().n(2), 2, "tool_calls")] {
        let reply = client.chat().create(&request).await.unwrap();
        assert_eq!((reply.choices.len(), reply.finish_reason().unwrap().as_str()), (count, reason));
        let relayed = ChatRelay::new(&request).reply(&given);
        assert_eq!(relayed["choices"].as_array().unwrap().len(), count);
    }
}

/// A call whose deltas say Paris, and which is then sent whole with more in it.
fn revised_in_chat() -> FakeReply {
    let fragments = [r#"{"city":"#, r#""Paris"}"#, r#"{"city":"Paris","days":2}"#];
    a_chunk_each(fragments.map(|it| entry(0, "c", "f", it)))
}

#[tokio::test]
async fn a_relayed_chat_fails_if_a_call_is_not_what_was_sent_of_it() {
    let respelt = a_chunk_each(
        [r#"{"city":"#, r#""Paris"}"#, r#"{ "city": "Paris" }"#].map(|it| entry(0, "c", "f", it)),
    );
    let (server, client) = openai();
    for (reply, fails) in [(revised_in_chat(), true), (respelt, false)] {
        server.reply(reply);
        let relayed: Vec<_> =
            ChatRelay::new(&hi()).stream(client.chat().stream(&hi()).await.unwrap()).collect().await;
        let has_finished = data(&relayed).iter().any(|it| it["choices"][0]["finish_reason"].is_string());
        assert_eq!((relayed.last().unwrap().data().contains("bad_gateway"), has_finished), (fails, !fails));
    }
}

#[tokio::test]
async fn a_relayed_thought_comes_before_its_answer() {
    let text = "<think>Tides.</think>High.";
    let message =
        |text| json!({"type": "message", "id": "m", "content": [{"type": "output_text", "text": text}]});
    let thought =
        json!({"type": "reasoning", "id": "r", "content": [{"type": "reasoning_text", "text": "Tides."}]});
    let announced = staged("added", json!({"type": "message", "id": "m", "content": []}));
    let said = |stage: &str, key: &str| json!({"type": format!("response.output_text.{stage}"), key: text});
    let ended = staged("done", message(text));
    let replies = [
        FakeReply::response_stream(["<think>Ti", "des.</think>", "High."]),
        FakeReply::response(text),
        FakeReply::json(json!({"output": [thought, message("High.")]})),
        events([announced.clone(), said("delta", "delta"), ended.clone()], json!([message(text)])),
        events([announced.clone(), said("done", "text"), ended.clone()], json!([message(text)])),
        events([announced, ended], json!([message(text)])),
    ];
    let (server, client) = openai();
    for reply in replies {
        server.reply(reply);
        let stream = client.responses().stream(&ask()).think_tags(ThinkTags::Move).await.unwrap();
        let relayed: Vec<_> = ResponseRelay::new(&ask()).stream(stream).collect().await;
        assert_eq!(read_response(&relayed).text, "High.");
        let output = data(&relayed).pop().unwrap()["response"]["output"].take();
        let items = output.as_array().unwrap().iter().map(|it| json!([it["type"], it["content"][0]["text"]]));
        assert_eq!(Value::from_iter(items), json!([["reasoning", "Tides."], ["message", "High."]]));
    }
}

#[tokio::test]
async fn a_relayed_response_is_completed_only_if_it_was() {
    let (server, client) = openai();
    for (status, last) in [("completed", "completed"), ("incomplete", "incomplete"), ("queued", "incomplete")]
    {
        server.reply(FakeReply::json(json!({"status": status, "output": []})));
        let stream = client.responses().stream(&ask()).await.unwrap();
        let relayed: Vec<_> = ResponseRelay::new(&ask()).stream(stream).collect().await;
        assert_eq!(relayed.last().unwrap().name(), Some(&*format!("response.{last}")));
    }
}

#[test]
fn logprobs_are_relayed_with_their_text() {
    let logprobs = json!({"content": [{"token": "a", "logprob": -1.0}]});
    let chunk = |text| json!({"choices": [{"delta": {"content": text}, "logprobs": logprobs}]});
    let chunks = ["a", ""].map(|it| Ok(serde_json::from_value(chunk(it)).unwrap()));
    let relayed = data(&Vec::from_iter(ChatRelay::new(&hi()).events(chunks)));
    let seen =
        |it: &Value| json!([it["choices"][0]["delta"], it["choices"][0]["logprobs"]["content"][0]["token"]]);
    assert_eq!(Value::from_iter(relayed[1..3].iter().map(seen)), json!([[{"content": "a"}, "a"], [{}, "a"]]));
}

/// What a person sees of the first reply, the calls that are then put to them, and how many of those were revised.
async fn watch<R: Conversation, B>(mut steps: ToolSteps<'_, R, B>) -> (Answer, Vec<(String, String)>, usize) {
    let (mut seen, mut asked, mut revised) = (Answer::default(), Vec::new(), 0);
    while let Some(step) = steps.next().await {
        match step.unwrap() {
            ToolStep::Text(text) => seen.text += &text,
            ToolStep::Arguments(piece) => {
                seen.calls.resize(seen.calls.len().max(piece.position + 1), Default::default());
                seen.calls[piece.position].0 = piece.name;
                seen.calls[piece.position].1 += &piece.text;
            }
            ToolStep::Revised(whole) => {
                seen.calls[whole.position] = (whole.name, whole.text);
                revised += 1;
            }
            ToolStep::Call(call) => {
                steps.answer(&call, "Done");
                asked.push((call.name, call.arguments));
            }
            ToolStep::RoundEnd => break,
            _ => {}
        }
    }
    (seen, asked, revised)
}

#[tokio::test]
async fn what_a_person_watches_is_what_runs() {
    let placeholders = [entry(0, "a", "f", "{}"), entry(1, "b", "g", "{}"), entry(0, "", "", PARIS)];
    let filled = (
        "a placeholder that is filled late",
        a_chunk_each(placeholders),
        answer("", &[("f", PARIS), ("g", "{}")]),
    );
    let revised = ("revised", revised_in_chat(), answer("", &[("f", r#"{"city":"Paris","days":2}"#)]));
    let ((server, client), tools) = (openai(), Tools::new());
    for (name, reply, wanted) in chat_cases().into_iter().chain([filled, revised]) {
        server.reply(reply);
        let (seen, asked, revised) =
            watch(client.chat().step_tools(&mut Transcript::new(hi()), &tools)).await;
        assert_eq!(
            (&seen, &asked, revised),
            (&wanted, &wanted.calls, usize::from(name == "revised")),
            "{name}"
        );
    }

    let streamed = [staged("added", item("b", "g", "")), fragment("b", r#"{"city":"#)];
    let output = json!([item("a", "f", PARIS), item("b", "g", ROME)]);
    let displaced = ("revised", events(streamed, output), answer("", &[("f", PARIS), ("g", ROME)]));
    for (name, reply, wanted) in response_cases().into_iter().chain([displaced]) {
        server.reply(reply);
        let (seen, asked, revised) =
            watch(client.responses().step_tools(&mut Transcript::new(ask()), &tools)).await;
        assert_eq!((&seen, &asked, revised > 0), (&wanted, &wanted.calls, name == "revised"), "{name}");
    }
}

#[tokio::test]
async fn a_turn_in_several_choices_goes_back_as_one_message() {
    let (server, client) = openai();
    let call = json!({"tool_calls": [entry(0, "a", "f", PARIS)]});
    server.reply(whole([json!({"content": "I will look."}), call])).reply(FakeReply::chat("Sunny"));
    let run = client.chat().run_tools(&hi(), &Tools::new()).await.unwrap();
    let messages = sent(&server).json()["messages"].take();
    let seen =
        json!([messages[1]["content"], messages[1]["tool_calls"][0]["id"], messages[2]["tool_call_id"]]);
    assert_eq!((&*run.reply.text(), seen), ("Sunny", json!(["I will look.", "a", "a"])));
}

#[tokio::test]
async fn the_last_partial_value_of_a_forced_call_is_the_answer() {
    #[derive(serde::Deserialize, schemars::JsonSchema)]
    struct Place {
        city: String,
    }
    let forced = |fragments: [&str; 3]| {
        let calls = fragments.map(|it| json!({"delta": {"tool_calls": [entry(0, "c", "Place", it)]}}));
        chunks([json!({"delta": {"content": format!("Not {ROME}.")}})].into_iter().chain(calls))
    };
    let (server, client) = backend("anthropic");
    for fragments in [SNAPSHOTS, ["{}", PARIS, PARIS], [r#"{"city":"#, r#""Pa"}"#, PARIS]] {
        server.reply(forced(fragments));
        let request = hi().model("claude-3-haiku-20240307");
        let (mut stream, mut last) =
            (client.chat().parse_stream::<Place>(&request).await.unwrap(), String::new());
        while let Some(so_far) = stream.next().await {
            last = so_far.unwrap().to_string();
        }
        assert_eq!((&*last, &*stream.finish().await.unwrap().value.city), (PARIS, "Paris"), "{fragments:?}");
    }
}
