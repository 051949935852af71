//! What `finish()` makes of a stream's pieces.

use openai_dialects::testing::FakeReply;
use openai_dialects::types::{
    ChatCompletion, ChatMessage, CompletionRequest, Response, ResponseEvent, ResponseRequest,
};
use openai_dialects::{ErrorKind, Result, RetryPolicy, Usage};
use serde_json::{Value, json};

use crate::support::*;

async fn fold_chunks(chunks: impl IntoIterator<Item = Value>) -> Result<ChatCompletion> {
    let (server, client) = backend("compatible");
    let events: String = chunks.into_iter().map(|it| format!("data: {it}\n\n")).collect();
    server.reply(FakeReply::new(200, events + "data: [DONE]\n\n"));
    let stream = client.chat().stream(&hi()).retry(RetryPolicy::none()).await?;
    Ok(stream.finish().await?.into_inner())
}

/// The message that a list of deltas adds up to.
async fn fold_deltas(deltas: Value) -> Value {
    let chunks = deltas.as_array().unwrap().iter().map(|it| json!({"choices": [{"delta": it}]}));
    json!(fold_chunks(chunks).await.unwrap().message())
}

/// The id, name and arguments of each call that fragments add up to.
async fn fold_calls(fragments: impl IntoIterator<Item = Value>) -> Value {
    let chunks = fragments.into_iter().map(|it| json!({"choices": [{"delta": {"tool_calls": [it]}}]}));
    let reply = fold_chunks(chunks).await.unwrap();
    reply.tool_calls().iter().map(|it| json!([it.id, it.name, it.arguments])).collect()
}

async fn fold_events(events: Value) -> Result<Response> {
    let (server, client) = openai();
    server.reply(FakeReply::events(events.as_array().unwrap().clone()));
    let stream =
        client.responses().stream(&ResponseRequest::with_input("m", "Hi")).retry(RetryPolicy::none());
    Ok(stream.await?.finish().await?.into_inner())
}

#[tokio::test]
async fn the_fragments_of_a_listed_block_are_joined() {
    let text = |index: i64, text: &str| json!({"type": "reasoning.text", "index": index, "text": text});
    let seal = |signature: &str| json!({"type": "reasoning.text", "index": 0, "signature": signature});
    let signed =
        |text: &str, it: &str| json!({"type": "reasoning.text", "index": 0, "text": text, "signature": it});
    let secret = |data: &str| json!({"type": "reasoning.encrypted", "index": 0, "data": data});
    let bare = |text: &str| json!({"type": "reasoning.text", "text": text});
    let image = |url: &str| json!({"type": "image_url", "index": 0, "image_url": {"url": url}});
    let run = json!({"index": 0, "arguments": "print(1)"});
    let ran = json!({"index": 0, "arguments": "print(1)", "output": "1"});
    let cases = [
        (vec![text(0, "Check "), text(0, "the table."), seal("S")], vec![signed("Check the table.", "S")]),
        (vec![signed("ha", ""), signed("ha", ""), signed("", "S")], vec![signed("haha", "S")]),
        (vec![text(0, "a"), seal("S"), text(0, "b"), seal("T")], vec![signed("a", "S"), signed("b", "T")]),
        (vec![text(0, "a"), text(1, "x"), text(0, "b")], vec![text(0, "ab"), text(1, "x")]),
        (vec![text(0, "a"), secret("AA"), secret("BB")], vec![text(0, "a"), secret("AA"), secret("BB")]),
        (vec![bare("a"), bare("b")], vec![bare("ab")]),
        (vec![image("data:1"), image("data:2")], vec![image("data:1"), image("data:2")]),
        (vec![run, ran.clone()], vec![ran]),
    ];
    for (fragments, blocks) in cases {
        let message = fold_deltas(fragments.iter().map(|it| json!({"details": [it]})).collect()).await;
        assert_eq!(message["details"], json!(blocks));
    }
}

#[tokio::test]
async fn an_unknown_string_is_joined_if_it_streams_and_kept_once_if_it_repeats() {
    let cases = [
        ("reasoning_text", ["ha", "ha", "ha"], "hahaha"),
        ("monologue", ["\n", "Let me", " see."], "\nLet me see."),
        ("channel", ["analysis", "commentary", "final"], "final"),
        ("speaker", ["Wren", "Wren", ""], "Wren"),
        ("draft", ["A", "A b", "A bird"], "A bird"),
    ];
    for (name, pieces, whole) in cases {
        assert_eq!(fold_deltas(pieces.iter().map(|it| json!({name: it})).collect()).await[name], whole);
    }
}

#[tokio::test]
async fn a_declared_field_that_the_fold_does_not_name_is_gathered_too() {
    let deltas = [
        json!({"audio": {"id": "a1", "transcript": "Hel", "data": "AQ=="}}),
        json!({"audio": {"transcript": "lo", "data": "AgM="}}),
        json!({"audio": {"expires_at": 7}}),
    ];
    let reply = fold_chunks(deltas.map(|it| json!({"choices": [{"delta": it}]}))).await.unwrap();
    let message = reply.choices[0].message.as_ref().unwrap();
    assert_eq!(
        json!(message.audio),
        json!({"id": "a1", "transcript": "Hello", "data": "AQID", "expires_at": 7})
    );
    assert!(message.extra.is_empty());
}

#[tokio::test]
async fn what_stands_beside_the_deltas_is_kept() {
    let chunks = [
        json!({"vendor": {"seed": 7}, "sources": ["a"], "choices": [
            {"delta": {"content": "a"}, "token_ids": [5], "filter": {"hate": false}, "logprobs": {"tokens": ["a"]}}]}),
        json!({"vendor": {"id": "r"}, "sources": ["a", "b"], "choices": [
            {"delta": {"content": "a"}, "token_ids": [5], "filter": {}, "logprobs": {"tokens": ["a"]}}]}),
        json!({"sources": ["a", "b"], "choices": [{"delta": {"content": [{"type": "text", "text": "b", "cites": 1}]}}]}),
    ];
    let whole = json!(fold_chunks(chunks).await.unwrap());
    assert_eq!((&whole["vendor"], &whole["sources"]), (&json!({"seed": 7, "id": "r"}), &json!(["a", "b"])));
    let choice = &whole["choices"][0];
    assert_eq!((&choice["token_ids"], &choice["filter"]), (&json!([5, 5]), &json!({"hate": false})));
    assert_eq!(choice["logprobs"]["tokens"], json!(["a", "a"]));
    assert_eq!(choice["message"]["content"][1], json!({"type": "text", "text": "b", "cites": 1}));
}

#[tokio::test]
async fn reasoning_is_found_wherever_it_streams() {
    let forms: [fn(&str) -> Value; 3] = [
        |text| json!({"reasoning_text": text}),
        |text| json!({"reasoning_details": [{"type": "reasoning.summary", "index": 0, "summary": text}]}),
        |text| json!({"content": [{"type": "reasoning", "summary": [{"type": "summary_text", "text": text}]}]}),
    ];
    for form in forms {
        let reply =
            fold_chunks(["Hm", "m."].map(|it| json!({"choices": [{"delta": form(it)}]}))).await.unwrap();
        assert_eq!((reply.reasoning_text().as_deref(), &*reply.text()), (Some("Hmm."), ""));
    }
}

#[tokio::test]
async fn arguments_that_are_restated_count_once() {
    let cases: [(&[&str], &str); 13] = [
        (&[r#"{"a":1}"#, r#"{"a":12}"#, r#"{"a":125}"#], r#"{"a":125}"#),
        (&[r#"{"a":"x","b":null}"#, r#"{"a":"x","b":5}"#], r#"{"a":"x","b":5}"#),
        (&[r#"{"a":5.0}"#, r#"{"a":5}"#], r#"{"a":5}"#),
        (&[r#"{"a":"5"}"#, r#"{"a":5}"#], r#"{"a":5}"#),
        (&[r#"{"a""#, r#"{"a":"x"#, r#"{"a":"xy"}"#], r#"{"a":"xy"}"#),
        (&[r#"{"a""#, ":1}", r#"{"a":1}"#], r#"{"a":1}"#),
        (&[r#"{"a""#, ":1}", r#"{"a""#, ":1}"], r#"{"a":1}"#),
        (&[r#"{"a":1}"#, r#"{"a": 1}"#], r#"{"a": 1}"#),
        (&["{}", r#"{"a""#, ":1}"], r#"{"a":1}"#),
        (&[r#"{"a":1}"#, "{}"], r#"{"a":1}"#),
        (&[r#"{"a":"x"}"#, r#"{"a":"xy","b":2}"#], r#"{"a":"xy","b":2}"#),
        (&[r#"{"a"#, r#"{"a":"cu"#], r#"{"a":"cu"#),
        // This only looks like a repeat.
        (&[r#"{"a":"#, r#"{"a":"#, "1}}"], r#"{"a":{"a":1}}"#),
    ];
    for (fragments, whole) in cases {
        let pieces = fragments
            .iter()
            .map(|it| json!({"index": 0, "id": "c", "function": {"name": "f", "arguments": it}}));
        assert_eq!(fold_calls(pieces).await, json!([["c", "f", whole]]), "{fragments:?}");

        let delta =
            |it| json!({"type": "response.function_call_arguments.delta", "item_id": "c", "delta": it});
        let events = fragments.iter().map(delta).chain([json!({"type": "response.completed"})]);
        assert_eq!(fold_events(events.collect()).await.unwrap().tool_calls()[0].arguments, whole);
    }
}

#[tokio::test]
async fn a_second_object_is_another_call_only_if_it_has_a_name() {
    let piece = |name: &str, arguments: &str| json!({"index": 0, "id": "c", "function": {"name": name, "arguments": arguments}});
    let (one, two) = (r#"{"a":1}"#, r#"{"a":2}"#);
    assert_eq!(
        fold_calls([piece("f", one), piece("f", two)]).await,
        json!([["c", "f", one], ["c", "f", two]])
    );
    assert_eq!(
        fold_calls([piece("f", one), piece("", two)]).await,
        json!([["c", "f", format!("{one}{two}")]])
    );
}

#[tokio::test]
async fn entries_of_one_chunk_are_as_many_calls_as_they_begin() {
    let entry = |id: &str, name: &str, arguments: &str| json!({"index": 0, "id": id, "function": {"name": name, "arguments": arguments}});
    let five = r#"{"n":5}"#;
    let cases = [
        (json!([[entry("c", "f", "{}"), entry("c", "f", five)]]), json!([["f", five]])),
        (
            json!([[entry("c", "f", r#"{"n":"#)], [entry("c", "f", "5}"), entry("c", "f", five)]]),
            json!([["f", five]]),
        ),
        (json!([[entry("", "f", ""), entry("", "f", "")]]), json!([["f", ""], ["f", ""]])),
        (json!([[entry("c", "g", ""), entry("c", "f", five)]]), json!([["g", ""], ["f", five]])),
    ];
    for (chunks, wanted) in cases {
        let deltas = chunks.as_array().unwrap().iter().map(|it| json!({"tool_calls": it}));
        let message = fold_deltas(deltas.collect()).await;
        let calls = message["tool_calls"].as_array().unwrap().iter().map(|it| &it["function"]);
        assert_eq!(
            calls.map(|it| json!([it["name"], it["arguments"]])).collect::<Value>(),
            wanted,
            "{chunks}"
        );
    }
}

#[tokio::test]
async fn a_second_choice_that_repeats_the_first_adds_nothing() {
    let choice = |index: usize| {
        let call = json!({"id": format!("c{index}"), "function": {"name": "pay", "arguments": "{}"}});
        json!({"index": index, "message": {"content": "I will pay.", "tool_calls": [call]}})
    };
    let (server, client) = openai();
    server.reply(FakeReply::json(json!({"choices": [choice(0), choice(1)]})));
    let reply = client.chat().create(&hi()).await.unwrap();
    assert_eq!((&*reply.text(), reply.tool_calls().len()), ("I will pay.", 1));
}

#[tokio::test]
async fn calls_that_share_an_id_stay_apart() {
    let piece = |index: i64, name: &str, arguments: &str| json!({"index": index, "id": "c", "function": {"name": name, "arguments": arguments}});
    let two = json!([["c", "f", r#"{"a":1}"#], ["c", "g", r#"{"a":1}"#]]);
    let interleaved =
        [piece(0, "f", r#"{"a""#), piece(1, "g", ""), piece(0, "", ":1}"), piece(1, "", r#"{"a":1}"#)];
    assert_eq!(fold_calls(interleaved).await, two);
    assert_eq!(fold_calls([piece(0, "f", r#"{"a":1}"#), piece(0, "g", r#"{"a":1}"#)]).await, two);
    let counting_up = [piece(0, "f", r#"{"a""#), piece(1, "f", ":1}")];
    assert_eq!(fold_calls(counting_up).await, json!([["c", "f", r#"{"a":1}"#]]));

    let call = |name: &str| json!({"type": "function_call", "call_id": "c", "name": name, "arguments": r#"{"a":1}"#});
    let event =
        |kind: &str, index: i64, name| json!({"type": kind, "output_index": index, "item": call(name)});
    let events = json!([
        event("response.output_item.added", 0, "f"),
        event("response.output_item.added", 1, "g"),
        event("response.output_item.done", 0, "f"),
        event("response.output_item.done", 1, "g"),
        {"type": "response.completed", "response": {"output": [call("f"), call("g")]}},
    ]);
    let response = fold_events(events).await.unwrap();
    assert_eq!(response.tool_calls().iter().map(|it| it.name).collect::<Vec<_>>(), ["f", "g"]);
}

#[tokio::test]
async fn without_ids_a_call_ends_where_its_arguments_close() {
    let named = |arguments: &str| json!({"function": {"name": "f", "arguments": arguments}});
    let calls = fold_calls([r#"{"a":"}"#, "{}", r#"\"}"}"#, "{}"].map(named)).await;
    assert_eq!(calls, json!([["", "f", r#"{"a":"}{}\"}"}"#], ["", "f", "{}"]]));
}

#[tokio::test]
async fn a_stream_cannot_open_choices_without_end() {
    let chunks = (0..1000).map(|index| json!({"choices": [{"index": index, "delta": {"content": "a"}}]}));
    let error = fold_chunks(chunks.clone()).await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::UnexpectedReply);
    assert_eq!(error.partial::<ChatCompletion>().unwrap().choices.len(), 129);

    let (server, client) = openai();
    server.reply(FakeReply::events(chunks.map(|mut it| {
        it["choices"][0]["finish_reason"] = "stop".into();
        it
    })));
    let stream = client.completions().stream(&CompletionRequest::new("m", vec!["a"; 1000])).await.unwrap();
    assert_eq!(stream.finish().await.unwrap().choices.len(), 1000);
}

#[tokio::test]
async fn a_finish_reason_that_names_a_failure_is_one() {
    let reasons = [
        ("network_error", true),
        ("ERROR", true),
        ("upstream-timeout", true),
        ("terror", false),
        ("eos", false),
    ];
    for (reason, fails) in reasons {
        let outcome = fold_chunks([chunk("a"), json!({"choices": [{"finish_reason": reason}]})]).await;
        assert_eq!(outcome.err().map(|it| it.kind()), fails.then_some(ErrorKind::Server), "{reason}");

        let (server, client) = openai();
        server.reply(chat_reply(json!({"content": "a"}), reason));
        assert_eq!(client.chat().create(&hi()).retry(RetryPolicy::none()).await.is_err(), fails, "{reason}");
    }
}

#[tokio::test]
async fn usage_means_the_same_wherever_it_is_counted() {
    let counts = |it: Usage| [it.input, it.output, it.cached, it.reasoning].map(|count| count.unwrap_or(-1));
    let details = json!({"reasoning_tokens": 100});
    let cases = [
        (
            json!({"completion_tokens": 5, "total_tokens": 125, "completion_tokens_details": details}),
            [20, 105, -1, 100],
        ),
        (
            json!({"completion_tokens": 105, "total_tokens": 125, "completion_tokens_details": details}),
            [20, 105, -1, 100],
        ),
        (json!({"completion_tokens": 5, "reasoning_tokens": 100}), [20, 105, -1, 100]),
        (json!({"completion_tokens": 5, "total_tokens": 400}), [20, 5, -1, -1]),
        (json!({"prompt_cache_hit_tokens": 16}), [20, -1, 16, -1]),
        (json!({"prompt_tokens_details": {"cached_tokens": 0}, "num_cached_tokens": 16}), [20, -1, 16, -1]),
    ];
    for (mut usage, wanted) in cases {
        usage["prompt_tokens"] = 20.into();
        for body in [json!({"choices": [{}], "usage": usage}), json!({"choices": [{"usage": usage}]})] {
            assert_eq!(
                counts(serde_json::from_value::<ChatCompletion>(body.clone()).unwrap().usage()),
                wanted
            );
            assert_eq!(counts(fold_chunks([body]).await.unwrap().usage()), wanted, "{usage}");
        }
        let renamed =
            usage.to_string().replace("prompt_tokens", "input_tokens").replace("completion_", "output_");
        let usage: Value = serde_json::from_str(&renamed).unwrap();
        let response =
            fold_events(json!([{"type": "response.completed", "response": {"usage": usage}}])).await;
        assert_eq!(counts(response.unwrap().usage()), wanted, "{usage}");
    }
}

#[tokio::test]
async fn a_response_ends_at_its_terminal_event_under_any_name() {
    let ending = |kind: &str, status: &str| json!([{"type": kind, "response": {"status": status}}]);
    assert!(fold_events(ending("response.finished", "incomplete")).await.is_ok());
    assert_eq!(fold_events(ending("response.done", "failed")).await.unwrap_err().kind(), ErrorKind::Server);
    let unfinished = fold_events(ending("response.updated", "in_progress")).await;
    assert_eq!(unfinished.unwrap_err().kind(), ErrorKind::Truncated);

    let (server, client) = openai();
    server.reply(FakeReply::events([json!({"type": "response.done", "response": {"id": "r"}})]));
    let mut stream = client.responses().stream(&ResponseRequest::with_input("m", "Hi")).await.unwrap();
    assert!(matches!(stream.next().await, Some(Ok(ResponseEvent::Completed(_)))));
}

#[tokio::test]
async fn a_cut_response_keeps_every_kind_of_piece() {
    let delta = |kind: &str, index: i64| json!({"type": format!("response.{kind}.delta"), "output_index": index, "delta": "a"});
    let patch =
        json!({"type": "apply_patch_call", "operation": {"type": "create_file", "path": "p", "diff": ""}});
    let note = json!({"type": "url_citation", "url": "u", "title": "t", "start_index": 0, "end_index": 1});
    let mut events = vec![
        json!({"type": "response.output_text.delta", "output_index": 0, "delta": "a", "logprobs": [{"token": "a"}]}),
        json!({"type": "response.output_text.annotation.added", "output_index": 0, "annotation": note}),
        json!({"type": "response.output_item.added", "output_index": 1, "item": patch}),
    ];
    let kinds = [
        ("apply_patch_call_operation_diff", "/operation/diff"),
        ("custom_tool_call_input", "/input"),
        ("mcp_call_arguments", "/arguments"),
        ("code_interpreter_call_code", "/code"),
        ("shell_call_command", "/action/commands/0"),
    ];
    events.extend(
        kinds.iter().zip(1..).flat_map(|((kind, _), index)| [delta(kind, index), delta(kind, index)]),
    );
    let error = fold_events(events.into()).await.unwrap_err();
    let output = json!(error.partial::<Response>().unwrap().output);
    let part = &output[0]["content"][0];
    assert_eq!((&part["annotations"][0], &part["logprobs"][0]["token"]), (&note, &json!("a")));
    for ((kind, place), index) in kinds.iter().zip(1..) {
        assert_eq!(output[index].pointer(place), Some(&json!("aa")), "{kind}");
    }
}

#[tokio::test]
async fn reasoning_that_a_backend_counts_only_in_the_total_is_output() {
    let (server, client) = backend("gemini");
    for (total, wanted) in [(109, (Some(74), Some(62))), (47, (Some(12), None))] {
        let usage = json!({"prompt_tokens": 35, "completion_tokens": 12, "total_tokens": total});
        let body = json!({"choices": [{"finish_reason": "stop"}], "usage": usage});
        server.reply(FakeReply::json(body.clone())).reply(FakeReply::events([body]));
        let plain = client.chat().create(&hi()).await.unwrap().usage();
        let streamed = client.chat().stream(&hi()).await.unwrap().finish().await.unwrap().usage();
        assert_eq!(((plain.output, plain.reasoning), streamed), (wanted, plain));
    }
}

#[tokio::test]
async fn a_finish_reason_that_comes_early_counts_only_if_the_stream_is_marked_whole() {
    let chunks = [json!({"choices": [{"finish_reason": "stop"}]}), chunk("a")];
    assert_eq!(fold_chunks(chunks.clone()).await.unwrap().finish_reason().unwrap().as_str(), "stop");

    let (server, client) = openai();
    server.reply(FakeReply::events(chunks));
    let error = client.chat().stream(&hi()).await.unwrap().finish().await.unwrap_err();
    let so_far = error.partial::<ChatCompletion>().unwrap();
    assert_eq!((error.kind(), so_far.finish_reason()), (ErrorKind::Truncated, None));
}

#[tokio::test]
async fn streamed_reasoning_details_go_back_whole() {
    let (server, client) = backend("openrouter");
    let detail =
        |key: &str, it: &str| json!({"reasoning_details": [{"type": "reasoning.text", "index": 0, key: it}]});
    let call =
        json!({"tool_calls": [{"index": 0, "id": "c", "function": {"name": "tide", "arguments": "{}"}}]});
    let deltas = [detail("text", "Check "), detail("text", "the table."), detail("signature", "S"), call];
    let ending = json!({"choices": [{"finish_reason": "tool_calls"}]});
    let chunks = deltas.into_iter().map(|it| json!({"choices": [{"delta": it}]})).chain([ending]);
    server.reply(FakeReply::events(chunks)).reply(FakeReply::chat("High"));

    let mut request = hi();
    request.push(client.chat().stream(&request).await.unwrap().finish().await.unwrap().to_message());
    request.push(ChatMessage::tool("c", "4 m"));
    client.chat().create(&request).await.unwrap();
    let block = json!({"type": "reasoning.text", "index": 0, "text": "Check the table.", "signature": "S"});
    assert_eq!(sent(&server).json()["messages"][1]["reasoning_details"], json!([block]));
}
