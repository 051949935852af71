//! The beta of Responses has the stable API's types and helpers, on routes of its own.

use openai_dialects::operations::{ResponsesBetaCreate, ResponsesCreate};
use openai_dialects::responses_beta::{
    BetaMultiAgentOptions, InputItem, OutputItem, Response, ResponseEvent, ResponseRequest,
};
use openai_dialects::testing::{FakeReply, FakeServer};
use openai_dialects::{
    ErrorKind, Support, ThinkTags, ToolDefinition, ToolStep, Tools, Transcript, WarningKind,
};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::*;

const BETA: &str = "responses_multi_agent=v1";
const CREATE: &str = "/v1/responses?beta=true";
const ANSWER: &str = r#"{"city":"Oslo"}"#;

#[derive(Debug, Deserialize, JsonSchema, PartialEq)]
struct Place {
    city: String,
}

fn request() -> ResponseRequest {
    ResponseRequest::with_input("m", "Where?").multi_agent(BetaMultiAgentOptions::new(true))
}

fn tools() -> Tools {
    Tools::new()
        .with_definition(ToolDefinition::new("look", json!({"type": "object"})), |_, _| async { "seen" })
}

fn message(id: &str, agent: &str, text: &str) -> Value {
    json!({
        "type": "message", "id": id, "role": "assistant", "agent": {"agent_name": agent},
        "content": [{"type": "output_text", "text": text}],
    })
}

/// A subagent speaks before the answer.
fn answered() -> Vec<Value> {
    let thought = json!({
        "type": "reasoning", "id": "rs_1", "agent": {"agent_name": "/root/scout"},
        "summary": [{"type": "summary_text", "text": "Hm"}],
    });
    vec![thought, message("msg_1", "/root/scout", r#"{"city":"Bergen"}"#), message("msg_2", "/root", ANSWER)]
}

/// The root agent waits for a subagent, which calls a function.
fn calling() -> Vec<Value> {
    vec![
        json!({
            "type": "multi_agent_call", "id": "mac_1", "call_id": "w1", "action": "wait_agent", "arguments": "{}",
            "agent": {"agent_name": "/root"},
        }),
        json!({
            "type": "function_call", "id": "fc_1", "call_id": "c1", "name": "look", "arguments": "{}",
            "agent": {"agent_name": "/root/scout"},
        }),
    ]
}

fn whole(output: Vec<Value>) -> FakeReply {
    FakeReply::json(json!({"id": "resp_1", "status": "completed", "output": output}))
}

/// The last event has no output, so only the fold can give it.
fn streamed(output: Vec<Value>) -> FakeReply {
    let mut events = Vec::new();
    for (index, item) in output.into_iter().enumerate() {
        let event = |kind: &str, key: &str, value: &Value| json!({"type": kind, "output_index": index, "item_id": item["id"], "agent": item["agent"], key: value});
        let mut started = item.clone();
        let text = started.get_mut("content").map(|it| std::mem::replace(it, json!([]))[0]["text"].take());
        events.push(event("response.output_item.added", "item", &started));
        events.extend(text.map(|text| event("response.output_text.delta", "delta", &text)));
        events.push(event("response.output_item.done", "item", &item));
    }
    events.push(json!({"type": "response.completed", "response": {"id": "resp_1", "output": []}}));
    FakeReply::events(events)
}

/// A server may answer either way, whatever it was asked for.
const FORMS: [fn(Vec<Value>) -> FakeReply; 2] = [whole, streamed];

fn assert_went_to_the_beta(server: &FakeServer, wanted: &[&str]) {
    assert_eq!(paths(server), wanted);
    for request in server.requests() {
        assert_eq!(request.header("openai-beta"), Some(BETA), "{}", request.path);
        if request.path == CREATE {
            assert_eq!(request.json()["multi_agent"], json!({"enabled": true}));
        }
    }
}

#[tokio::test]
async fn replies_and_streams_fold_and_keep_the_subagents_out_of_the_answer() {
    for form in FORMS {
        let (server, client) = openai();
        server.respond_with(move |_| form(answered()));
        let plain = client.responses_beta().create(&request()).openai_beta(BETA).await.unwrap();
        let mut stream = client.responses_beta().stream(&request()).openai_beta(BETA).await.unwrap();
        let mut text = String::new();
        while let Some(event) = stream.next().await {
            let event = event.unwrap();
            assert_eq!(event.reasoning_text(), None);
            text += event.text();
        }
        assert_eq!(text, ANSWER);
        let folded = stream.finish().await.unwrap();
        for response in [&*plain, &*folded] {
            assert_eq!((&*response.output_text(), response.reasoning_text()), (ANSWER, None));
            let OutputItem::Message(aside) = &response.output[1] else { panic!("{response:?}") };
            assert_eq!(aside.agent.as_ref().unwrap().agent_name.as_deref(), Some("/root/scout"));
        }
        assert_went_to_the_beta(&server, &[CREATE; 2]);
    }
}

#[tokio::test]
async fn a_stored_response_streams_again_and_a_cut_stream_is_no_answer() {
    let (server, client) = openai();
    server.reply(streamed(answered()));
    let stream = client.responses_beta().retrieve_stream("resp_1").openai_beta(BETA).await.unwrap();
    assert_eq!(stream.finish().await.unwrap().output_text(), ANSWER);
    assert!(sent(&server).path.starts_with("/v1/responses/resp_1?beta=true"), "{}", sent(&server).path);

    server.reply(FakeReply::events([json!({"type": "response.output_text.delta", "delta": "Os"})]));
    let stream = client.responses_beta().stream(&request()).await.unwrap();
    assert_eq!(stream.finish().await.unwrap_err().kind(), ErrorKind::Truncated);
}

#[tokio::test]
async fn an_answer_is_parsed() {
    for form in FORMS {
        let (server, client) = openai();
        server.respond_with(move |_| form(answered()));
        let parsed = client.responses_beta().parse::<Place>(&request()).openai_beta(BETA).await.unwrap();
        assert_eq!(parsed.value.city, "Oslo");

        let call = client.responses_beta().parse_stream::<Place>(&request());
        let (mut stream, mut partial) = (call.openai_beta(BETA).await.unwrap(), Vec::new());
        while let Some(value) = stream.next().await {
            partial.push(value.unwrap()["city"].clone());
        }
        assert_eq!(partial, ["Oslo"]);
        assert_eq!(stream.finish().await.unwrap().value, parsed.value);
        assert_went_to_the_beta(&server, &[CREATE; 2]);
        assert!(server.requests().iter().all(|it| it.json()["text"]["format"]["name"] == "Place"));
    }
}

#[tokio::test]
async fn the_loop_runs_a_subagents_call_and_sends_the_agents_items_back() {
    for form in FORMS {
        let (server, client) = openai();
        server.reply(form(calling())).reply(form(answered()));
        let run = client.responses_beta().run_tools(&request(), &tools());
        assert_eq!(run.configure(|call| call.openai_beta(BETA)).await.unwrap().text(), ANSWER);

        assert_went_to_the_beta(&server, &[CREATE; 2]);
        let result = json!({"type": "function_call_output", "call_id": "c1", "output": "seen"});
        assert_eq!(
            sent(&server).json()["input"].as_array().unwrap()[1..],
            [calling(), vec![result]].concat()
        );
    }
}

#[tokio::test]
async fn the_steps_show_only_the_answers_text() {
    let (server, client) = openai();
    server.reply(streamed(calling())).reply(streamed(answered()));
    let mut transcript = Transcript::new(request());
    let steps = client.responses_beta().step_tools(&mut transcript, &tools());
    let (mut steps, mut seen) =
        (steps.configure(|call| call.openai_beta(BETA)).approve_by_default(), Vec::new());
    while let Some(step) = steps.next().await {
        match step.unwrap() {
            ToolStep::Call(call) => seen.push(call.name),
            ToolStep::Text(text) | ToolStep::Reasoning(text) => seen.push(text),
            ToolStep::Item(item) => panic!("the server's own step is not the caller's: {item:?}"),
            _ => {}
        }
    }
    assert_eq!(seen, ["look", ANSWER]);
    assert_went_to_the_beta(&server, &[CREATE; 2]);
}

#[tokio::test]
async fn the_loop_waits_for_a_background_response_on_the_betas_route() {
    let (server, client) = openai();
    server.reply(FakeReply::json(json!({"id": "resp_1", "status": "queued", "output": []})));
    server.reply(whole(answered()));
    let run = client.responses_beta().run_tools(&request().background(true), &tools());
    assert_eq!(run.configure(|call| call.openai_beta(BETA)).await.unwrap().text(), ANSWER);
    assert_went_to_the_beta(&server, &[CREATE, "/v1/responses/resp_1?beta=true"]);
}

#[tokio::test]
async fn a_backend_without_the_beta_is_not_asked() {
    let (server, client) = backend("azure");
    let parsed = client.responses_beta().parse::<Place>(&request()).await;
    assert_eq!(parsed.unwrap_err().kind(), ErrorKind::Unsupported);
    let run = client.responses_beta().run_tools(&request(), &tools()).await;
    assert_eq!(run.unwrap_err().error.kind(), ErrorKind::Unsupported);
    assert!(server.requests().is_empty());
}

/// The stable types did not know these names, so other servers were free to use them.
#[test]
fn other_uses_of_the_betas_names_still_read_and_are_written_back() {
    let items = json!([
        {"type": "agent_message", "message": "Hi", "content": []},
        {"type": "multi_agent_call", "id": 7, "action": {"kind": "fork"}},
        {"type": "function_call", "call_id": "c", "name": "f", "arguments": "{}", "agent": "planner"},
        {"type": "function_call", "call_id": "d", "name": "f", "arguments": "{}", "agent": {"id": 1}},
    ]);
    let response: Response = serde_json::from_value(json!({"output": items})).unwrap();
    assert_eq!((&json!(response.output), response.tool_calls().len()), (&items, 2));
    assert_eq!(json!(serde_json::from_value::<Vec<InputItem>>(items.clone()).unwrap()), items);

    let event = json!({"type": "response.output_text.delta", "delta": "Hi", "agent": "planner"});
    assert_eq!(serde_json::from_value::<ResponseEvent>(event).unwrap().text(), "Hi");
}

/// Where a stream names the agents.
#[derive(Clone, Copy, Debug)]
enum Named {
    Everywhere,
    OnAnnouncedItems,
    OnEvents,
    OnDeltas,
    OnLoneDeltas,
    OnDeltasWithoutAddress,
}

/// A subagent and the root agent take turns, a piece each. Only the last item's agent is the root.
fn interleaved(named: Named, pieces: [&[&str]; 2]) -> Vec<Value> {
    use Named::*;
    let agents = ["/root/scout", "/root"];
    let event = |kind: &str, index: usize, key: &str, value: Value| {
        let mut event = json!({"type": format!("response.{kind}"), key: value});
        if !matches!(named, OnDeltasWithoutAddress) {
            (event["output_index"], event["item_id"]) = (json!(index), json!(format!("msg_{index}")));
        }
        if matches!(named, Everywhere | OnEvents) || key == "delta" && !matches!(named, OnAnnouncedItems) {
            event["agent"] = json!({"agent_name": agents[index]});
        }
        event
    };
    let item = |kind: &str, index: usize, text: &str| {
        let mut item = message(&format!("msg_{index}"), agents[index], text);
        if !matches!((named, text), (Everywhere, _) | (OnAnnouncedItems, "")) {
            item.as_object_mut().unwrap().remove("agent");
        }
        (!matches!(named, OnLoneDeltas | OnDeltasWithoutAddress)).then(|| event(kind, index, "item", item))
    };
    let mut events: Vec<_> = (0..2).filter_map(|index| item("output_item.added", index, "")).collect();
    for (first, second) in pieces[0].iter().zip(pieces[1].iter()) {
        events.push(event("output_text.delta", 0, "delta", json!(first)));
        events.push(event("output_text.delta", 1, "delta", json!(second)));
    }
    events.extend((0..2).filter_map(|index| item("output_item.done", index, &pieces[index].concat())));
    events.push(json!({"type": "response.completed", "response": {"id": "resp_1", "output": []}}));
    events
}

/// The text and the reasoning are the same in the events, the whole response and the tool loop's steps.
async fn assert_readers_agree(reply: impl Fn() -> FakeReply, wanted: [&str; 2], case: &str) {
    let server = server();
    let client = builder(&server).think_tags(ThinkTags::Move).build().unwrap();
    server.reply(reply()).reply(reply());

    let mut stream = client.responses_beta().stream(&request()).await.unwrap();
    let [mut text, mut reasoning] = <[String; 2]>::default();
    while let Some(event) = stream.next().await {
        let event = event.unwrap();
        text += event.text();
        reasoning += event.reasoning_text().unwrap_or_default();
    }
    assert_eq!([text, reasoning], wanted, "the events, {case}");
    let whole = stream.finish().await.unwrap();
    assert_eq!(
        [whole.output_text(), whole.reasoning_text().unwrap_or_default()],
        wanted,
        "the whole, {case}"
    );
    assert!(json!(whole.output).to_string().contains("sub"), "the subagent's words are kept, {case}");

    let mut transcript = Transcript::new(request());
    let mut steps = client.responses_beta().step_tools(&mut transcript, &tools());
    let [mut text, mut reasoning] = <[String; 2]>::default();
    while let Some(step) = steps.next().await {
        match step.unwrap() {
            ToolStep::Text(piece) => text += &piece,
            ToolStep::Reasoning(piece) => reasoning += &piece,
            _ => {}
        }
    }
    assert_eq!([text, reasoning], wanted, "the steps, {case}");
}

#[tokio::test]
async fn a_subagent_stays_out_of_the_answer_wherever_it_is_named() {
    use Named::*;
    for named in [Everywhere, OnAnnouncedItems, OnEvents, OnDeltas, OnLoneDeltas, OnDeltasWithoutAddress] {
        let reply = || FakeReply::events(interleaved(named, [&["sub", "agent"], &["an", "s"]]));
        assert_readers_agree(reply, ["ans", ""], &format!("{named:?}")).await;
    }
}

#[tokio::test]
async fn a_subagents_think_block_stays_out_of_the_reasoning() {
    use Named::*;
    let pieces: [&[&str]; 2] = [&["<think>h", "m</think>", "sub"], &["<thi", "nk>own</think>a", "ns"]];
    for named in [Everywhere, OnAnnouncedItems, OnEvents, OnDeltas, OnLoneDeltas] {
        let reply = || FakeReply::events(interleaved(named, pieces));
        assert_readers_agree(reply, ["ans", "own"], &format!("{named:?}")).await;
    }
    let [aside, own] = pieces.map(<[&str]>::concat);
    let reply = || whole(vec![message("msg_0", "/root/scout", &aside), message("msg_1", "/root", &own)]);
    assert_readers_agree(reply, ["ans", "own"], "whole").await;
}

/// The type and the index of each event that is about an item, with the blocks moved.
async fn outline(events: Vec<Value>) -> Vec<String> {
    let server = server();
    server.reply(FakeReply::events(events));
    let client = builder(&server).think_tags(ThinkTags::Move).build().unwrap();
    let mut stream = client.responses_beta().stream(&request()).await.unwrap();
    let mut outline = Vec::new();
    while let Some(event) = stream.next().await {
        let event = json!(event.unwrap());
        let kind = event["type"].as_str().unwrap().trim_start_matches("response.");
        outline.extend(event.get("output_index").map(|index| format!("{index} {kind}")));
    }
    outline
}

#[tokio::test]
async fn each_agents_message_is_announced_between_its_thought_and_its_text() {
    use Named::*;
    let pieces: [&[&str]; 2] = [&["<think>hm", "</think>sub"], &["<think>own", "</think>ans"]];
    let part =
        |index| json!({"type": "response.content_part.added", "output_index": index, "content_index": 0});
    let call = json!({"type": "response.function_call_arguments.delta", "output_index": 2, "delta": "{}",
        "agent": {"agent_name": "/root/other"}});
    let wanted = |index| {
        let kinds = ["reasoning_text.delta", "output_item.added", "content_part.added", "output_text.delta"];
        kinds.map(|kind| format!("{index} {kind}"))
    };
    for named in [Everywhere, OnAnnouncedItems, OnEvents] {
        let mut events = interleaved(named, pieces);
        events.splice(2..2, [part(0), part(1), call.clone()]);
        let outline = outline(events).await;
        for index in ["0", "1"] {
            let own = Vec::from_iter(outline.iter().filter(|it| it.starts_with(index)).take(4).cloned());
            assert_eq!(own, wanted(index), "{named:?}");
        }
    }

    // Only its first delta shows whose message it is.
    let mut events = interleaved(OnDeltas, pieces);
    events.retain(|it| it["output_index"] != 1);
    events.insert(1, part(0));
    assert_eq!(outline(events).await[..4], wanted("0"));
}

#[tokio::test]
async fn the_beta_has_the_rules_of_the_stable_route() {
    let foreign = json!({"type": "reasoning", "id": "rs_tmp_1", "summary": []});
    let own = json!({"role": "user", "content": "Hi"});
    let history: ResponseRequest =
        serde_json::from_value(json!({"model": "m", "input": [foreign, own]})).unwrap();
    let (server, client) = openai();
    server.reply(whole(answered()));
    client.responses_beta().create(&history).await.unwrap();
    assert_eq!(sent(&server).json()["input"], json!([own]));

    let file = json!([{"role": "user", "content": [{"type": "input_file", "file_id": "f"}]}]);
    let request: ResponseRequest =
        serde_json::from_value(json!({"model": "ollama/m", "input": file})).unwrap();
    let (server, client) = backend("litellm");
    let stable = client.responses().create(&request).await.unwrap_err();
    assert_eq!(client.responses_beta().create(&request).await.unwrap_err().kind(), stable.kind());
    assert!(server.requests().is_empty());
}

#[tokio::test]
async fn multi_agent_draws_a_warning_outside_the_beta() {
    for (name, support, kind) in [
        ("openai", Support::Refused, WarningKind::Refused),
        ("ollama", Support::Ignored, WarningKind::Ignored),
    ] {
        let (server, client) = backend(name);
        assert_eq!(client.dialect().support(ResponsesCreate, "multi_agent"), support, "{name}");
        server.reply(whole(answered()));
        let reply = client.responses().create(&request()).await.unwrap();
        assert!(reply.warnings().iter().any(|it| it.field == "multi_agent" && it.kind == kind), "{name}");
    }
    assert!(openai_dialects::openai::DIALECT.honours(ResponsesBetaCreate, "multi_agent"));
}
