//! The tool loop, stepped.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use futures_util::FutureExt;
use openai_dialects::testing::FakeReply;
use openai_dialects::types::*;
use openai_dialects::{
    BoxError, ErrorKind, PartialJson, PendingCall, ToolDefinition, ToolResult, ToolStep, Tools, Transcript,
    openai,
};
use serde_json::{Value, json};

use crate::support::*;

/// `count` gives how often it has run, `hang` never ends, and `crash` panics.
fn tools() -> (Arc<AtomicUsize>, Tools) {
    let runs = Arc::new(AtomicUsize::new(0));
    let counted = runs.clone();
    let tool = |name| ToolDefinition::new(name, json!({"type": "object"}));
    let tools = Tools::new()
        .with_definition(tool("count"), move |_, _| std::future::ready(counted.fetch_add(1, SeqCst) + 1))
        .with_definition(tool("echo"), |call, arguments| async move { format!("{} {arguments}", call.id) })
        .with_definition(tool("hang"), |_, _| std::future::pending::<()>())
        .with_definition(tool("crash"), |_, arguments| async move {
            arguments.as_str().expect("out of order").len()
        });
    (runs, tools)
}

/// A reply that calls these tools, with the ids `c0`, `c1` and so on.
fn calling(names: &[&str], finish_reason: &str) -> FakeReply {
    let call =
        |(index, name)| json!({"id": format!("c{index}"), "function": {"name": name, "arguments": "{}"}});
    chat_reply(json!({"tool_calls": Vec::from_iter(names.iter().enumerate().map(call))}), finish_reason)
}

fn results(server: &openai_dialects::testing::FakeServer) -> Vec<String> {
    let messages = sent(server).json()["messages"].take();
    let results = messages.as_array().unwrap().iter().filter(|it| it["role"] == "tool");
    results.map(|it| it["content"].as_str().unwrap().to_owned()).collect()
}

fn saved<R: serde::Serialize + serde::de::DeserializeOwned>(transcript: &Transcript<R>) -> Transcript<R> {
    serde_json::from_str(&serde_json::to_string(transcript).unwrap()).unwrap()
}

fn function_call(id: &str) -> FakeReply {
    FakeReply::json(
        json!({"id": id, "output": [{"type": "function_call", "call_id": "c", "name": "count", "arguments": "{}"}]}),
    )
}

#[tokio::test]
async fn it_yields_what_happens_in_order() {
    let (server, client) = openai();
    let delta = |delta: Value| json!({"choices": [{"delta": delta}]});
    let fragment =
        |function: Value| delta(json!({"tool_calls": [{"index": 0, "id": "c", "function": function}]}));
    let chunks = [
        delta(json!({"reasoning": "Hm"})),
        fragment(json!({"name": "echo", "arguments": r#"{"a":"x"#})),
        fragment(json!({"arguments": r#"y"}"#})),
    ];
    server.reply(FakeReply::events(chunks).done()).reply(FakeReply::chat_stream(["Do", "ne"]));
    let (mut transcript, mut seen, mut arguments) = (Transcript::new(hi()), Vec::new(), PartialJson::new());
    let mut steps = client.chat().step_tools(&mut transcript, &tools().1).approve_by_default();
    while let Some(step) = steps.next().await {
        seen.push(match step.unwrap() {
            ToolStep::Text(text) | ToolStep::Reasoning(text) => text,
            ToolStep::Arguments(piece) if arguments.push(&piece.text) => {
                format!("{} {}", piece.name, arguments.value()["a"])
            }
            ToolStep::Call(call) => format!("{}?", call.name),
            ToolStep::Result(_, result) => result.text,
            other => format!("{other:?}"),
        });
    }
    let echoed = r#"c {"a":"xy"}"#;
    assert_eq!(
        seen,
        ["Hm", r#"echo "x""#, r#"echo "xy""#, "echo?", echoed, "RoundEnd", "Do", "ne", "RoundEnd"]
    );
    assert_eq!((&*steps.reply().unwrap().text(), steps.usage().len()), ("Done", 2));
    drop(steps);
    assert_eq!(transcript.request().messages.len(), 4);
}

#[test]
fn a_blocking_caller_approves_denies_edits_answers_and_changes_the_request() {
    let (server, (runs, tools)) = (server(), tools());
    let client = aimed_at(server.url(), openai::BlockingClient::builder()).build().unwrap();
    server.reply(calling(&["count", "count", "echo", "local"], "tool_calls")).reply(FakeReply::chat("Done"));
    let (mut transcript, local) = (Transcript::new(hi()), String::from("borrowed"));
    let mut steps = client.chat().step_tools(&mut transcript, &tools).streamed(false);
    while let Some(step) = steps.next() {
        match step.unwrap() {
            ToolStep::Call(call) if call.position == 0 => steps.approve(&call),
            ToolStep::Call(call) if call.position == 1 => steps.deny(&call, "once is enough"),
            ToolStep::Call(call) if call.position == 2 => steps.edit(&call, json!({"a": 1})),
            ToolStep::Call(call) => steps.answer(&call, local.len()),
            ToolStep::RoundEnd => steps.request_mut().model = "other".to_owned(),
            _ => {}
        }
    }
    assert_eq!(results(&server), ["1", "Error: the call was denied: once is enough", r#"c2 {"a":1}"#, "8"]);
    let body = sent(&server).json();
    assert_eq!(body["messages"][1]["tool_calls"][2]["function"]["arguments"], r#"{"a":1}"#);
    assert_eq!((&body["model"], runs.load(SeqCst)), (&json!("other"), 1));
}

#[tokio::test]
async fn a_call_that_is_left_undecided_does_not_run() {
    let ((server, client), (runs, tools)) = (openai(), tools());
    server.reply(calling(&["count"], "tool_calls"));
    let mut transcript = Transcript::new(hi());
    let mut steps = client.chat().step_tools(&mut transcript, &tools).streamed(false);
    assert!(matches!(steps.next().await, Some(Ok(ToolStep::Call(_)))));
    assert_eq!(steps.next().await.unwrap().unwrap_err().kind(), ErrorKind::Unanswered);
    assert!(steps.next().await.is_none() && runs.load(SeqCst) == 0);
}

#[tokio::test]
async fn a_dropped_loop_resumes_without_running_a_finished_tool_again() {
    let ((server, client), (runs, tools)) = (openai(), tools());
    server.reply(calling(&["count", "hang"], "tool_calls")).reply(FakeReply::chat("Done"));
    let mut transcript = Transcript::new(hi());
    let mut steps = client.chat().step_tools(&mut transcript, &tools).approve_by_default();
    while !matches!(steps.next().await.unwrap().unwrap(), ToolStep::Result(..)) {}
    assert!(steps.next().now_or_never().is_none());
    drop(steps);

    let mut transcript = saved(&transcript);
    transcript.request_mut().push("Go on");
    let stuck = client.chat().step_tools(&mut transcript, &tools).finish().await.unwrap_err();
    assert_eq!(
        (stuck.kind(), stuck.message()),
        (ErrorKind::Unanswered, "the call to `hang` was interrupted")
    );
    let mut steps = client.chat().step_tools(&mut transcript, &tools);
    let Some(Ok(ToolStep::Interrupted(call))) = steps.next().await else { panic!() };
    steps.answer(&call, "It had finished.");
    assert_eq!(steps.finish().await.unwrap().text(), "Done");
    assert_eq!(
        (results(&server), runs.load(SeqCst)),
        (vec!["1".to_owned(), "It had finished.".to_owned()], 1)
    );
    assert_eq!(sent(&server).json()["messages"][4]["content"], "Go on");
}

#[tokio::test]
async fn a_copy_that_was_saved_after_an_approval_does_not_run_the_call_unasked() {
    let ((server, client), (_, tools)) = (openai(), tools());
    server.reply(calling(&["count"], "tool_calls"));
    let mut transcript = Transcript::new(hi());
    let mut steps = client.chat().step_tools(&mut transcript, &tools).streamed(false);
    let Some(Ok(ToolStep::Call(call))) = steps.next().await else { panic!() };
    steps.approve(&call);
    let mut copy = saved(steps.transcript());
    assert!(matches!(
        client.chat().step_tools(&mut copy, &tools).next().await,
        Some(Ok(ToolStep::Interrupted(_)))
    ));

    let later = serde_json::from_value::<Transcript<ChatRequest>>(json!({"version": 2, "request": hi()}));
    assert!(later.unwrap_err().to_string().contains("version 2"));
}

#[tokio::test]
async fn a_panic_loses_no_other_result() {
    let ((server, client), (runs, tools)) = (openai(), tools());
    server.reply(calling(&["crash", "count"], "tool_calls")).reply(FakeReply::chat("Done"));
    let failed = client.chat().run_tools(&hi(), &tools).await.unwrap_err();
    assert_eq!(failed.error.message(), "the tool `crash` panicked: out of order");
    client.chat().run_tools(&failed.transcript, &tools).await.unwrap();
    assert!(
        results(&server)[0].contains("interrupted") && results(&server)[1] == "1" && runs.load(SeqCst) == 1
    );
}

#[tokio::test]
async fn a_call_that_the_token_limit_cut_is_not_run() {
    let ((server, client), (runs, tools)) = (openai(), tools());
    let call = json!({"type": "function_call", "call_id": "c", "name": "count", "arguments": ""});
    server
        .reply(calling(&["count"], "length"))
        .reply(FakeReply::json(json!({"status": "incomplete", "output": [call]})));
    let chat = client.chat().run_tools(&hi(), &tools).await.unwrap_err();
    let responses =
        client.responses().run_tools(&ResponseRequest::with_input("m", "Hi"), &tools).await.unwrap_err();
    assert_eq!([chat.error.kind(), responses.error.kind()], [ErrorKind::CutOff; 2]);
    assert_eq!((*chat.transcript, runs.load(SeqCst)), (hi(), 0));
}

#[tokio::test]
async fn a_call_is_not_run_after_an_early_end_in_a_vendors_word() {
    let ((server, client), (runs, tools)) = (openai(), tools());
    for reason in ["MAX_TOKENS", "abort", "insufficient_system_resource", "SAFETY"] {
        server.reply(calling(&["count"], reason));
        let failed = client.chat().run_tools(&hi(), &tools).await.unwrap_err();
        assert_eq!(failed.error.kind(), ErrorKind::CutOff, "{reason}");
    }
    let call = json!({"type": "function_call", "call_id": "c", "name": "count", "arguments": ""});
    server.reply(FakeReply::json(json!({"status": "cancelled", "output": [call]})));
    let failed = client.responses().run_tools(&ResponseRequest::with_input("m", "Hi"), &tools).await;
    assert_eq!((failed.unwrap_err().error.kind(), runs.load(SeqCst)), (ErrorKind::CutOff, 0));
}

#[tokio::test]
async fn fragments_of_calls_with_one_index_and_no_id_are_told_apart() {
    let (server, client) = openai();
    let chunk = |name| {
        let call = json!({"index": 0, "function": {"name": name, "arguments": "{}"}});
        json!({"choices": [{"delta": {"tool_calls": [call]}}]})
    };
    server.reply(FakeReply::events(["count", "echo"].map(chunk)).done());
    let mut transcript = Transcript::new(hi());
    let mut steps = client.chat().step_tools(&mut transcript, &tools().1);
    for wanted in [(0, "count"), (1, "echo")] {
        let Some(Ok(ToolStep::Arguments(piece))) = steps.next().await else { panic!() };
        assert_eq!((piece.position, &*piece.name), wanted);
    }
}

#[tokio::test]
async fn what_the_server_answered_itself_is_not_handed_over() {
    let (server, client) = openai();
    let output = json!([
        {"type": "shell_call", "call_id": "s"},
        {"type": "shell_call_output", "call_id": "s"},
        {"type": "mcp_approval_request", "id": "a"},
        {"type": "mcp_call", "id": "m", "approval_request_id": "a"},
    ]);
    server.reply(FakeReply::json(json!({"output": output})));
    let run = client.responses().run_tools(&ResponseRequest::with_input("m", "Hi"), &Tools::new()).await;
    assert_eq!(run.unwrap().reply.output.len(), 4);
}

#[tokio::test]
async fn what_the_loop_cannot_answer_is_handed_over() {
    let awaited = [
        (
            json!({"type": "mcp_approval_request", "id": "x"}),
            json!({"type": "mcp_approval_response", "approval_request_id": "x", "approve": true}),
        ),
        (
            json!({"type": "custom_tool_call", "call_id": "x", "name": "f", "input": ""}),
            json!({"type": "custom_tool_call_output", "call_id": "x", "output": "5"}),
        ),
        (
            json!({"type": "apply_patch_call", "id": "p", "call_id": "x"}),
            json!({"type": "apply_patch_call_output", "call_id": "x", "status": "completed"}),
        ),
    ];
    let ((server, client), request) = (openai(), ResponseRequest::with_input("m", "Hi"));
    for (item, answer) in awaited {
        let reply = FakeReply::json(json!({"output": [{"type": "web_search_call", "id": "w"}, item]}));
        server.reply(reply.clone()).reply(reply).reply(FakeReply::response("Done"));
        let failed = client.responses().run_tools(&request, &Tools::new()).await.unwrap_err();
        assert_eq!(failed.error.kind(), ErrorKind::Unanswered);

        let mut transcript = Transcript::new(request.clone());
        let mut steps = client.responses().step_tools(&mut transcript, &Tools::new()).streamed(false);
        let Some(Ok(ToolStep::Item(handed))) = steps.next().await else { panic!() };
        assert_eq!(json!(handed)["type"], item["type"]);
        steps.request_mut().push(serde_json::from_value::<InputItem>(answer).unwrap());
        assert_eq!(steps.finish().await.unwrap().output_text(), "Done");
    }
    let custom = json!({"type": "custom", "id": "x", "custom": {"name": "f", "input": ""}});
    server.reply(chat_reply(json!({"tool_calls": [custom]}), "tool_calls"));
    assert_eq!(
        client.chat().run_tools(&hi(), &Tools::new()).await.unwrap_err().error.kind(),
        ErrorKind::Unanswered
    );
}

#[tokio::test]
async fn history_is_left_only_to_a_server_that_shows_that_it_keeps_it() {
    let request = ResponseRequest::with_input("m", "Hi");
    let (in_conversation, chained) =
        (request.clone().conversation("conv"), request.previous_response_id("r0"));
    let cases = [
        (&in_conversation, json!({"conversation": {"id": "conv"}}), 1, Value::Null),
        (&in_conversation, json!({"conversation": null}), 3, Value::Null),
        (&in_conversation, json!({"conversation": {"id": "other"}}), 3, Value::Null),
        (&chained, json!({"previous_response_id": "r0"}), 1, json!("r1")),
        (&chained, json!({"previous_response_id": "r0", "store": true}), 1, json!("r1")),
        (&chained, json!({"previous_response_id": "r0", "store": false}), 3, json!("r0")),
        (&chained, json!({"previous_response_id": null, "store": true}), 3, json!("r0")),
        (&chained, json!({}), 3, json!("r0")),
        (&chained.clone().store(false), json!({"previous_response_id": "r0"}), 3, json!("r0")),
    ];
    for (request, mut reply, items, previous) in cases {
        let ((server, client), (runs, tools)) = (openai(), tools());
        reply["id"] = "r1".into();
        reply["output"] =
            json!([{"type": "function_call", "call_id": "c", "name": "count", "arguments": "{}"}]);
        server
            .reply(FakeReply::json(reply.clone()))
            .reply(FakeReply::error(402, "Pay"))
            .reply(FakeReply::response("Done"));
        let failed = client.responses().run_tools(request, &tools).await.unwrap_err();
        client.responses().run_tools(&failed.transcript, &tools).await.unwrap();
        let body = sent(&server).json();
        assert_eq!(
            (body["input"].as_array().unwrap().len(), &body["previous_response_id"]),
            (items, &previous),
            "{reply}"
        );
        assert_eq!((&body["input"][items - 1]["output"], runs.load(SeqCst)), (&json!("1"), 1));
    }
}

#[tokio::test]
async fn a_copy_that_was_made_under_approval_by_default_does_not_run_the_call_again() {
    let ((server, client), (runs, tools)) = (openai(), tools());
    server.reply(calling(&["count", "count"], "tool_calls"));
    let (mut transcript, mut copies) = (Transcript::new(hi()), Vec::new());
    let mut steps = client.chat().step_tools(&mut transcript, &tools).approve_by_default();
    while let ToolStep::Call(_) | ToolStep::Arguments(_) = steps.next().await.unwrap().unwrap() {
        let now = steps.transcript();
        copies.extend([saved(now), now.clone()].into_iter().filter(Transcript::is_mid_round));
    }
    assert_eq!((copies.len(), runs.load(SeqCst)), (4, 2));
    for mut copy in copies {
        let mut steps = client.chat().step_tools(&mut copy, &tools).approve_by_default();
        assert!(matches!(steps.next().await, Some(Ok(ToolStep::Interrupted(_)))));
        assert_eq!(steps.finish().await.unwrap_err().kind(), ErrorKind::Unanswered);
    }
    assert_eq!(runs.load(SeqCst), 2);
}

#[tokio::test]
async fn approval_by_default_does_not_pass_to_the_next_loop() {
    let ((server, client), (runs, tools)) = (openai(), tools());
    server.reply(calling(&["count"], "tool_calls"));
    let mut transcript = Transcript::new(hi());
    let first =
        client.chat().step_tools(&mut transcript, &tools).streamed(false).approve_by_default().next().await;
    assert!(matches!(first, Some(Ok(ToolStep::Call(_)))));
    let mut steps = client.chat().step_tools(&mut transcript, &tools);
    assert!(matches!(steps.next().await, Some(Ok(ToolStep::Call(_)))));
    assert_eq!(
        (steps.next().await.unwrap().unwrap_err().kind(), runs.load(SeqCst)),
        (ErrorKind::Unanswered, 0)
    );
}

#[tokio::test]
async fn a_decision_holds_for_no_later_call_with_the_same_id() {
    for later in [json!({"path": "a.tmp"}), json!({"path": "thesis.tex"})] {
        let ((server, client), (runs, tools)) = (openai(), tools());
        server.reply(FakeReply::tool_call("count", json!({"path": "a.tmp"})));
        server.reply(FakeReply::tool_call("count", later));
        let mut transcript = Transcript::new(hi());
        let mut steps = client.chat().step_tools(&mut transcript, &tools).streamed(false);
        let Some(Ok(ToolStep::Call(first))) = steps.next().await else { panic!() };
        steps.approve(&first);
        while !matches!(steps.next().await.unwrap().unwrap(), ToolStep::Call(_)) {}

        let mut copy = saved(steps.transcript());
        let first: PendingCall = serde_json::from_value(json!(first)).unwrap();
        let mut steps = client.chat().step_tools(&mut copy, &tools);
        steps.approve(&first);
        steps.edit(&first, json!({}));
        steps.answer(&first, "Stale");
        assert!(matches!(steps.next().await, Some(Ok(ToolStep::Call(_)))));
        assert_eq!(
            (steps.next().await.unwrap().unwrap_err().kind(), runs.load(SeqCst)),
            (ErrorKind::Unanswered, 1)
        );
    }
}

#[tokio::test]
async fn a_call_can_be_denied_after_an_edit() {
    let ((server, client), (runs, tools)) = (openai(), tools());
    server.reply(calling(&["count"], "tool_calls")).reply(FakeReply::chat("Done"));
    let mut transcript = Transcript::new(hi());
    let mut steps = client.chat().step_tools(&mut transcript, &tools).streamed(false);
    let Some(Ok(ToolStep::Call(call))) = steps.next().await else { panic!() };
    steps.edit(&call, json!({"a": 1}));
    steps.deny(&call, "no");
    steps.finish().await.unwrap();
    assert_eq!((results(&server), runs.load(SeqCst)), (vec!["Error: the call was denied: no".to_owned()], 0));
}

/// Changes the history at the second round's `Call` step, edits the call, and gives the history that is then sent.
async fn history_after(is_chat: bool, change: fn(&mut Vec<Value>)) -> String {
    fn changed<R: serde::Serialize + serde::de::DeserializeOwned>(
        request: &mut R,
        key: &str,
        change: fn(&mut Vec<Value>),
    ) {
        let mut json = json!(request);
        change(json[key].as_array_mut().unwrap());
        *request = serde_json::from_value(json).unwrap();
    }
    let ((server, client), (_, tools)) = (openai(), tools());
    macro_rules! run {
        ($api:ident, $request:expr, $key:literal, $call:expr, $answer:expr) => {{
            server.reply($call).reply($call).reply($answer);
            let mut transcript = Transcript::new($request);
            let mut steps = client.$api().step_tools(&mut transcript, &tools).streamed(false).approve_by_default();
            while !matches!(steps.next().await.unwrap().unwrap(), ToolStep::RoundEnd) {}
            let Some(Ok(ToolStep::Call(call))) = steps.next().await else { panic!() };
            changed(steps.request_mut(), $key, change);
            steps.edit(&call, json!({"edited": true}));
            steps.finish().await.unwrap();
            sent(&server).json()[$key].take()
        }};
    }
    let history = match is_chat {
        true => run!(chat, hi(), "messages", calling(&["count"], "tool_calls"), FakeReply::chat("Done")),
        false => {
            run!(
                responses,
                ResponseRequest::with_input("m", "Hi"),
                "input",
                function_call("r"),
                FakeReply::response("Done")
            )
        }
    };
    let word = |entry: &Value| match entry["content"].as_str().or(entry["output"].as_str()) {
        Some(text) => text.to_owned(),
        None if entry.to_string().contains("edited") => "edited".to_owned(),
        None => "call".to_owned(),
    };
    Vec::from_iter(history.as_array().unwrap().iter().map(word)).join(" ")
}

#[tokio::test]
async fn results_follow_their_calls_however_the_history_is_changed() {
    fn says(role: &str) -> Value {
        json!({"role": role, "content": role})
    }
    type Change = fn(&mut Vec<Value>);
    let cases: [(Change, &str); 6] = [
        (|it| it.insert(0, says("system")), "system Hi call 1 edited 2"),
        (|it| it.push(says("assistant")), "Hi call 1 edited 2 assistant"),
        (|it| drop(it.drain(1..3)), "Hi edited 2"),
        (|it| *it = vec![it[3].clone(), says("user"), says("user")], "edited 2 user user"),
        (|it| it.insert(3, says("user")), "Hi call 1 user edited 2"),
        (|it| it.truncate(3), "Hi call 1 edited The user changed the arguments to {\"edited\":true}.\n2"),
    ];
    for (change, wanted) in cases {
        assert_eq!([history_after(true, change).await, history_after(false, change).await], [wanted; 2]);
    }
}

#[tokio::test]
async fn results_follow_the_whole_of_a_response() {
    let ((server, client), (_, tools)) = (openai(), tools());
    let output = json!([
        {"type": "function_call", "call_id": "c", "name": "count", "arguments": "{}"},
        {"type": "message", "id": "m", "role": "assistant", "content": [{"type": "output_text", "text": "Wait."}]},
    ]);
    server.reply(FakeReply::json(json!({"output": output}))).reply(FakeReply::response("Done"));
    client.responses().run_tools(&ResponseRequest::with_input("m", "Hi"), &tools).await.unwrap();
    assert_eq!(sent(&server).json()["input"][3]["output"], "1");
}

#[tokio::test]
async fn a_call_that_is_unfinished_in_a_completed_response_is_not_run() {
    let ((server, client), (runs, tools)) = (openai(), tools());
    for (status, arguments) in [("incomplete", ""), ("incomplete", "{}"), ("in_progress", "")] {
        let call = json!({"type": "function_call", "call_id": "c", "name": "count", "arguments": arguments, "status": status});
        server.reply(FakeReply::json(json!({"status": "completed", "output": [call]})));
        let failed = client.responses().run_tools(&ResponseRequest::with_input("m", "Hi"), &tools).await;
        assert_eq!((failed.unwrap_err().error.kind(), runs.load(SeqCst)), (ErrorKind::CutOff, 0));
    }
}

#[derive(serde::Deserialize, schemars::JsonSchema)]
struct Count {}

#[tokio::test]
async fn a_handler_sees_its_id_and_returns_images() {
    let (server, client) = openai();
    let tools = Tools::new().with_call(|call: PendingCall, _: Count| async {
        ToolResult::new(call.id).image_bytes([1], "image/png")
    });
    server.reply(calling(&["count", "count"], "tool_calls")).reply(FakeReply::chat("Done"));
    client.chat().run_tools(&hi(), &tools).await.unwrap();
    assert_eq!(results(&server), ["c0", "c1"]);
    assert_eq!(
        sent(&server).json()["messages"][4]["content"][1]["image_url"]["url"],
        "data:image/png;base64,AQ=="
    );

    server.reply(function_call("r")).reply(FakeReply::response("Done"));
    client.responses().run_tools(&ResponseRequest::with_input("m", "Hi"), &tools).await.unwrap();
    let output = json!([{"type": "input_text", "text": "c"}, {"type": "input_image", "image_url": "data:image/png;base64,AQ=="}]);
    assert_eq!(sent(&server).json()["input"][2]["output"], output);
}

#[tokio::test]
async fn an_errors_causes_reach_the_model() {
    #[derive(Debug)]
    struct Unreadable(std::io::Error);
    impl std::fmt::Display for Unreadable {
        fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
            f.write_str("cannot read the file")
        }
    }
    impl std::error::Error for Unreadable {
        fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
            Some(&self.0)
        }
    }
    let cause = || std::io::Error::other("no such file");
    let boxed =
        Tools::new().with(move |_: Count| async move { Err::<(), BoxError>(Unreadable(cause()).into()) });
    let chained = Tools::new().with(move |_: Count| async move {
        Err::<(), _>(anyhow::Error::from(cause()).context("cannot read the file"))
    });
    for tools in [boxed, chained] {
        let (server, client) = openai();
        server.reply(calling(&["count"], "tool_calls")).reply(FakeReply::chat("Done"));
        client.chat().run_tools(&hi(), &tools).await.unwrap();
        assert_eq!(results(&server), ["Error: cannot read the file: no such file"]);
    }
}

#[test]
fn definitions_convert_for_a_loop_of_ones_own_and_a_bad_one_is_an_error() {
    let (_, tools) = tools();
    let first = tools.definitions().unwrap().next().unwrap();
    assert_eq!(
        json!(ChatTool::from(first))["function"],
        json!({"name": "count", "parameters": {"type": "object"}})
    );
    assert_eq!(json!(Tool::from(first))["strict"], false);
    let bad = tools.with_definition(ToolDefinition::new("odd", json!([])), |_, _| async {});
    assert!(bad.definitions().err().unwrap().message().contains("not a JSON object"));
}
