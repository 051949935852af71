//! A managed agent's turn.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use openai_dialects::testing::{FakeReply, FakeServer, Received};
use openai_dialects::types::{AgentTurn, AgentUserMessage};
use openai_dialects::{AgentStep, AgentSteps, ErrorKind, Limits, ToolResult, Tools, openai};
use serde_json::{Value, json};

use crate::support::*;

#[derive(serde::Deserialize, schemars::JsonSchema)]
struct Double {
    n: i64,
}

/// Doubles a number, and notes it. It fails for 0, panics for 13, and takes a while above 100.
fn doubling() -> (Tools, Arc<Mutex<Vec<i64>>>) {
    let runs = Arc::new(Mutex::new(Vec::new()));
    let noted = runs.clone();
    let tools = Tools::new().with(move |Double { n }| {
        noted.lock().unwrap().push(n);
        async move {
            assert!(n != 13, "unlucky");
            if n > 100 {
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
            if n == 0 { Err("nothing to double") } else { Ok(2 * n) }
        }
    });
    (tools, runs)
}

fn turn(kind: &str) -> Value {
    json!({"type": format!("agent.session.turn.{kind}"), "turn_id": "t1", "turn": {"id": "t1"}})
}

fn of_subagent(kind: &str) -> Value {
    json!({"type": format!("agent.session.turn.{kind}"), "turn_id": "t2", "turn": {"id": "t2", "subagent_id": "a"}})
}

fn session(kind: &str) -> Value {
    json!({"type": format!("agent.session.{kind}"), "session": {"id": "s1"}})
}

fn call(id: &str, n: i64) -> Value {
    let item = json!({
        "type": "function_call", "id": id, "call_id": id, "turn_id": "t1", "status": "in_progress",
        "name": "double", "arguments": {"n": n},
    });
    json!({"type": "agent.session.turn.item.added", "item": item})
}

fn requires(action: &Value) -> Value {
    json!({"type": "agent.session.requires_action", "session": {"id": "s1", "required_actions": [action]}})
}

fn message(index: i64, text: &str) -> Value {
    let item = json!({
        "type": "message", "id": text, "role": "assistant", "turn_id": "t1", "status": "completed",
        "content": [{"type": "output_text", "text": text}],
    });
    json!({"type": "agent.session.turn.item.done", "output_index": index, "item": item})
}

fn with(mut event: Value, field: &str, value: Value) -> Value {
    event["item"][field] = value;
    event
}

fn whole(events: impl IntoIterator<Item = Value>) -> FakeReply {
    FakeReply::events([turn("created")].into_iter().chain(events).chain([turn("completed"), session("idle")]))
}

fn accepted() -> FakeReply {
    FakeReply::new(202, "")
}

fn serving(events: FakeReply) -> (FakeServer, openai::Client) {
    let (server, client) = openai();
    server.reply(FakeReply::json(json!({"id": "s1", "status": "idle"}))).reply(events);
    server.respond_with(|_| accepted());
    (server, client)
}

async fn begin(client: &openai::Client, tools: &Tools) -> AgentSteps {
    client.agents().sessions().step_turn("s1", "Hi", tools).await.unwrap()
}

fn posts(server: &FakeServer) -> Vec<Received> {
    server.requests().into_iter().filter(|it| it.method == "POST").collect()
}

/// The results that were sent, by their call's id.
fn results(server: &FakeServer) -> Vec<Value> {
    let mut results: Vec<Value> =
        posts(server)[1..].iter().map(|it| it.json()["events"][0].clone()).collect();
    results.sort_by_key(|it| it["call_id"].to_string());
    results
}

#[tokio::test]
async fn a_turn_listens_first_answers_each_call_once_and_gives_its_own_messages() {
    let events = [
        session("idle"),
        of_subagent("created"),
        turn("created"),
        call("c1", 4),
        call("c1", 4),
        requires(&call("c1", 4)["item"]),
        with(call("c2", 5), "status", json!("incomplete")),
        with(message(0, "Let me see."), "phase", json!("commentary")),
        with(message(0, "A subagent's."), "turn_id", json!("t2")),
        of_subagent("failed"),
        session("idle"),
        message(2, "8."),
        message(1, "It is "),
        turn("completed"),
        session("idle"),
    ];
    let ((server, client), (tools, runs)) = (serving(FakeReply::events(events)), doubling());
    let call = client.agents().sessions().step_turn("s1", "Hi", &tools).idempotency_key("mine");
    let answer = call.header("x-team", "a").await.unwrap().finish().await.unwrap();
    assert_eq!((&*answer.turn.id, &*answer.text()), ("t1", "It is 8."));
    assert_eq!(*runs.lock().unwrap(), [4]);

    let requests = server.requests();
    let routes = Vec::from_iter(requests.iter().map(|it| format!("{} {}", it.method, it.path)));
    let post = "POST /v1/agents/sessions/s1/events";
    assert_eq!(routes, ["GET /v1/agents/sessions/s1", "GET /v1/agents/sessions/s1/events", post, post]);
    assert!(requests.iter().all(|it| it.header("x-team") == Some("a") && it.header("openai-beta").is_some()));
    let keys = Vec::from_iter(requests.iter().map(|it| it.header("idempotency-key")));
    assert!(matches!(keys[..], [None, None, Some("mine"), Some(other)] if other != "mine"), "{keys:?}");
    let input = &requests[2].json()["events"][0];
    assert_eq!(input["type"], "agent.session.input.message");
    assert_eq!(input["input"][0]["role"], "user");
    assert_eq!(input["input"][0]["content"], json!([{"type": "input_text", "text": "Hi"}]));
    let result = json!({
        "type": "agent.session.input.tool_result", "turn_id": "t1", "call_id": "c1", "success": true, "output": "8",
    });
    assert_eq!(results(&server), [result]);
}

#[tokio::test]
async fn a_repeated_event_comes_once() {
    let delta = |id| json!({"type": "agent.session.turn.output_text.delta", "event_id": id, "delta": "a"});
    let (_server, client) = serving(whole([delta("e1"), delta("e2"), delta("e1")]));
    let (mut steps, mut count) = (begin(&client, &Tools::new()).await, 0);
    while let Some(step) = steps.next().await {
        count += usize::from(matches!(step.unwrap(), AgentStep::Event(_)));
    }
    assert_eq!(count, 5);
}

#[tokio::test]
async fn each_decision_and_each_fault_of_a_tool_reaches_the_agent() {
    let as_text = with(call("g", 0), "arguments", json!(r#"{"n": 7}"#));
    let unknown = with(call("f", 6), "name", json!("triple"));
    let events = [call("a", 1), call("b", 2), call("c", 3), call("d", 4), call("e", 0), unknown, as_text];
    let ((server, client), (tools, runs)) = (serving(whole(events)), doubling());
    let mut steps = begin(&client, &tools).await;
    while let Some(step) = steps.next().await {
        let AgentStep::Call(call) = step.unwrap() else { continue };
        steps.approve(&call);
        match &*call.id {
            "a" => steps.deny(&call, "no"),
            "b" => steps.edit(&call, json!({"n": 20})),
            "c" => steps.answer(&call, "Error: is only this log's first word"),
            "d" => steps.answer(&call, ToolResult::new("See").image_url("data:,")),
            _ => {}
        }
    }
    assert_eq!(*runs.lock().unwrap(), [20, 0, 7]);
    let sent =
        Vec::from_iter(results(&server).iter().map(|it| json!([it["success"], it["output"], it["error"]])));
    let parts =
        json!([{"type": "input_text", "text": "See"}, {"type": "input_image", "image_url": "data:,"}]);
    let wanted = [
        json!([false, null, "Error: the call was denied: no"]),
        json!([true, "The user changed the arguments to {\"n\":20}.\n40", null]),
        json!([true, "Error: is only this log's first word", null]),
        json!([true, parts, null]),
        json!([false, null, "Error: nothing to double"]),
        json!([false, null, "Error: there is no tool `triple`. The tools are: double."]),
        json!([true, "14", null]),
    ];
    assert_eq!(sent, wanted);
}

#[tokio::test]
async fn an_undecided_call_does_not_run_whatever_was_said_of_another() {
    let ((_server, client), (tools, runs)) = (serving(whole([call("a", 1), call("b", 2)])), doubling());
    let (mut steps, mut first) = (begin(&client, &tools).await, None);
    let error = loop {
        match steps.next().await.unwrap() {
            Ok(AgentStep::Call(call)) => steps.approve(first.get_or_insert(call)),
            Ok(_) => {}
            Err(error) => break error,
        }
    };
    assert_eq!(error.kind(), ErrorKind::Unanswered);
    assert!(steps.next().await.is_none());
    assert_eq!(steps.finish().await.unwrap_err().kind(), ErrorKind::Unanswered);
    assert_eq!(*runs.lock().unwrap(), [1]);
}

#[tokio::test]
async fn a_call_that_panics_is_not_run_again() {
    let ((server, client), (tools, runs)) = (serving(whole([call("a", 13)])), doubling());
    let error = begin(&client, &tools).await.finish().await.unwrap_err();
    assert_eq!(
        (error.kind(), error.message()),
        (ErrorKind::Unanswered, "the tool `double` panicked: unlucky")
    );
    assert_eq!((runs.lock().unwrap().len(), results(&server).len()), (1, 0));
}

#[tokio::test]
async fn calls_run_together_up_to_the_limit() {
    let (now, most) = (Arc::new(AtomicUsize::new(0)), Arc::new(AtomicUsize::new(0)));
    let counts = (now, most.clone());
    let tools = Tools::new().with(move |_: Double| {
        let (now, most) = counts.clone();
        async move {
            most.fetch_max(now.fetch_add(1, SeqCst) + 1, SeqCst);
            until("two ran at once", || most.load(SeqCst) >= 2).await;
            tokio::time::sleep(Duration::from_millis(20)).await;
            now.fetch_sub(1, SeqCst);
        }
    });
    let (server, client) = serving(whole(["a", "b", "c", "d", "e"].map(|id| call(id, 1))));
    begin(&client, &tools).await.max_concurrent_calls(2).finish().await.unwrap();
    assert_eq!((most.load(SeqCst), results(&server).len()), (2, 5));
}

#[tokio::test]
async fn a_turn_that_is_cut_or_fails_is_an_error() {
    use ErrorKind::*;
    let mut failed = turn("failed");
    failed["turn"]["error"] = json!({"code": "context_length_exceeded", "message": "Too long"});
    let error = json!({"type": "error", "error": {"code": "rate_limit_exceeded", "message": "Slow down"}});
    let approval = json!({"type": "mcp_approval_request", "request_id": "r", "turn_id": "t1"});
    let cut_message = with(message(1, "And"), "status", json!("incomplete"));
    let cases = [
        (vec![], Truncated),
        (vec![session("idle")], Truncated),
        (vec![session("budget_reached")], Truncated),
        (vec![of_subagent("completed"), session("idle")], Truncated),
        (vec![turn("completed")], Truncated),
        (vec![failed.clone(), session("idle")], ContextLength),
        (vec![failed], ContextLength),
        (vec![turn("failed"), turn("completed"), session("idle")], Server),
        (vec![turn("cancelled"), session("idle")], CutOff),
        (vec![cut_message, turn("completed"), session("idle")], CutOff),
        (vec![turn("completed"), session("failed")], Server),
        (vec![session("expired")], Truncated),
        (vec![error], RateLimit),
        (vec![requires(&approval)], Unanswered),
    ];
    for (ending, kind) in cases {
        let events = [vec![turn("created"), message(0, "So far")], ending.clone()].concat();
        let (_server, client) = serving(FakeReply::events(events));
        let error = begin(&client, &Tools::new()).await.finish().await.unwrap_err();
        assert_eq!((error.kind(), error.text()), (kind, Some("So far")), "{ending:?}: {error}");
        assert_eq!(error.partial::<AgentTurn>().unwrap().id, "t1");
    }
    let (_server, client) = serving(FakeReply::events([session("budget_reached")]));
    assert_eq!(begin(&client, &Tools::new()).await.finish().await.unwrap_err().kind(), Quota);
}

#[tokio::test]
async fn finishing_names_the_action_that_no_tool_gives() {
    for kind in ["mcp_approval_request", "a_later_kind"] {
        let action = json!({"type": kind, "request_id": "r", "turn_id": "t1"});
        let (_server, client) = serving(whole([requires(&action)]));
        let error = begin(&client, &Tools::new()).await.finish().await.unwrap_err();
        assert_eq!(error.message(), format!("the agent waits for its `{kind}`"));
    }
}

#[tokio::test]
async fn after_a_cut_a_running_call_finishes_and_no_other_starts() {
    let events = FakeReply::events([turn("created"), call("a", 101), call("b", 2)]);
    let ((server, client), (tools, runs)) = (serving(events), doubling());
    let error = begin(&client, &tools).await.max_concurrent_calls(1).finish().await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Truncated);
    assert_eq!(*runs.lock().unwrap(), [101]);
    assert_eq!(results(&server)[0]["output"], "202");
}

#[tokio::test]
async fn a_stream_that_breaks_at_once_is_not_opened_again() {
    let (server, client) = serving(whole([]).cut_after(5));
    assert_eq!(begin(&client, &Tools::new()).await.finish().await.unwrap_err().kind(), ErrorKind::Truncated);
    assert_eq!(server.requests().len(), 3);
}

#[tokio::test]
async fn input_and_results_are_sent_again_under_their_own_keys() {
    let ((server, client), (tools, runs)) = (serving(whole([call("c1", 1)])), doubling());
    server.reply(FakeReply::error(500, "Oops")).reply(accepted());
    server.reply(FakeReply::error(400, "Unknown pending tool call: c1")).reply(FakeReply::hang_up());
    begin(&client, &tools).await.finish().await.unwrap();
    let posts = posts(&server);
    let keys = Vec::from_iter(posts.iter().map(|it| it.header("idempotency-key").unwrap()));
    assert_eq!(keys, [keys[0], keys[0], keys[2], keys[2], keys[2]]);
    assert_ne!(keys[0], keys[2]);
    assert_eq!(*runs.lock().unwrap(), [1]);
}

#[tokio::test]
async fn a_result_that_is_refused_fails_the_turn() {
    for (refusal, tries) in [("Too large", 1), ("Unknown pending tool call: c1", 4)] {
        let (server, client) = serving(whole([call("c1", 1)]));
        server.reply(accepted()).respond_with(move |_| FakeReply::error(400, refusal));
        let error = begin(&client, &doubling().0).await.finish().await.unwrap_err();
        assert_eq!((error.message(), results(&server).len()), (refusal, tries));
    }
}

#[tokio::test]
async fn a_turn_that_cannot_begin_sends_no_message() {
    let (server, client) = openai();
    server.reply(FakeReply::json(json!({"id": "s1", "status": "in_progress"})));
    let (sessions, (tools, _)) = (client.agents().sessions(), doubling());
    let twice = tools.clone().with(async |_: Double| ());
    let cases = [
        (sessions.step_turn("s1", Vec::<AgentUserMessage>::new(), &tools), "needs a message"),
        (sessions.step_turn("s1", "Hi", &twice), "two tools"),
        (sessions.step_turn("s1", "Hi", &tools), "not idle"),
    ];
    for (call, wanted) in cases {
        assert!(call.await.unwrap_err().message().contains(wanted), "{wanted}");
    }
    assert_eq!(paths(&server), ["/v1/agents/sessions/s1"]);
}

#[tokio::test]
async fn what_a_turn_keeps_is_bounded() {
    let (server, _) = serving(whole((0..100).map(|index| message(index, "Once more"))));
    let limits = Limits::default().reply(4000);
    let client = builder(&server).limits(limits).build().unwrap();
    let error = begin(&client, &Tools::new()).await.finish().await.unwrap_err();
    assert!(error.message().contains("Limits::reply"), "{error}");
}

#[test]
fn a_blocking_turn_is_an_iterator() {
    let (server, _) = serving(whole([call("a", 2), message(0, "4")]));
    let client = aimed_at(server.url(), openai::BlockingClient::builder()).build().unwrap();
    let opened = client.agents().sessions().step_turn("s1", "Hi", &doubling().0).send().unwrap();
    let mut steps = opened.approve_by_default();
    let results = steps.by_ref().filter_map(|step| match step.unwrap() {
        AgentStep::Result(_, result) => Some(result.text),
        _ => None,
    });
    assert_eq!(Vec::from_iter(results), ["4"]);
    assert_eq!(steps.finish().unwrap().text(), "4");
}
