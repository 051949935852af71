use openai_dialects::testing::FakeReply;
use openai_dialects::types::{
    Completion, CompletionRequest, FimRequest, ResponseEvent, ResponseRequest, TranscriptionRequest,
};
use openai_dialects::{ErrorKind, FileInput, RetryPolicy};
use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn either_call_gives_the_same_value_from_either_body() {
    macro_rules! check {
        ($family:ident, $request:expr, $plain:expr, $streamed:expr) => {
            let (server, client) = openai();
            server.reply($plain).reply($streamed).reply($plain).reply($streamed);
            let wanted = client.$family().create(&$request).await.unwrap().into_inner();
            assert_eq!(*client.$family().create(&$request).await.unwrap(), wanted);
            for _ in 0..2 {
                assert_eq!(
                    *client.$family().stream(&$request).await.unwrap().finish().await.unwrap(),
                    wanted
                );
            }
        };
    }
    let (pieces, arguments) = (["Hé", "llo 🌍"], json!({"city": "Zürich", "days": 3}));
    let (completion, response) = (CompletionRequest::new("m", "Hi"), ResponseRequest::with_input("m", "Hi"));
    check!(chat, hi(), FakeReply::chat("Héllo 🌍"), FakeReply::chat_stream(pieces));
    check!(
        chat,
        hi(),
        FakeReply::tool_call("f", arguments.clone()),
        FakeReply::tool_call_stream("f", arguments.clone())
    );
    check!(completions, completion, FakeReply::completion("Héllo 🌍"), FakeReply::completion_stream(pieces));
    check!(responses, response, FakeReply::response("Héllo 🌍"), FakeReply::response_stream(pieces));
}

#[tokio::test]
async fn a_plain_body_reaches_a_loop_over_the_streams_text() {
    let (server, client) = openai();
    server.reply(FakeReply::chat("Hello")).reply(FakeReply::response("Hello"));
    let mut chunks = client.chat().stream(&hi()).await.unwrap();
    assert_eq!(chunks.next().await.unwrap().unwrap().text(), "Hello");
    assert!(chunks.next().await.is_none());
    let mut events = client.responses().stream(&ResponseRequest::with_input("m", "Hi")).await.unwrap();
    assert_eq!(events.next().await.unwrap().unwrap().text(), "Hello");
}

#[tokio::test]
async fn odd_streams_follow_the_rules_wherever_they_are_split() {
    use ErrorKind::*;
    let cases: &[(&str, Result<&str, ErrorKind>)] = &[
        ("data: <é>\r\n\r\ndata: <🌍>\r\n\r\ndata: [DONE]\r\n\r\n", Ok("é🌍")),
        ("\u{feff}data:<a>\r\rdata:<b>\r\rdata:[DONE]", Ok("ab")),
        ("      data: <a>\n\ndata: <b>\n\ndata: [DONE]\n\n", Ok("ab")),
        (
            ": hi\n\nretry: 5\n\nevent: ping\ndata: {}\n\ndata: null\n\ndata:\n\nid: 1\ndata: <a>\n\ndata: END\n\n",
            Ok("a"),
        ),
        ("data: {\"choices\":\ndata: [{\"delta\":{\"content\":\"a\"}}]}\n\ndata: END\n\n", Ok("a")),
        (
            "data: {\"choices\":[],\"prompt_filter_results\":[]}\n\ndata: <a>\n\ndata: END\n\ndata: {\"choices\":null}\n\n",
            Ok("a"),
        ),
        ("data: <a>\n\ndata: [DONE]\n\ndata: <b>\n\n", Ok("a")),
        (
            "data: <a>\n\ndata: {\"choices\":[{\"delta\":null,\"finish_reason\":\"eos\"}],\"error\":null}\n\n",
            Ok("a"),
        ),
        (
            "data: <a>\n\ndata: {\"choices\":[{\"delta\":{\"content\":\"\\ud83d\"}}]}\n\ndata: END\n\n",
            Ok("a\u{fffd}"),
        ),
        ("data: <a>\n\ndata: {\"choices\":[{\"delta\":{},\"finish_reason\":\"\"}]}\n\n", Err(Truncated)),
        ("data: <a>\n\ndata: {\"choices\":[{\"del\n\ndata: [DONE]\n\n", Err(UnexpectedReply)),
        ("data: <a>\ndata: <b>\n\ndata: [DONE]\n\n", Err(UnexpectedReply)),
        ("data: <a><b>\n\ndata: [DONE]\n\n", Err(UnexpectedReply)),
        ("data: <a>\n\ndata: END\n\ndata: {\"error\":\"Broke\"}\n\ndata: [DONE]\n\n", Err(Server)),
        ("data: <a>\n\n{\"error\":{\"code\":429}}", Err(RateLimit)),
        ("data: <a>\n\nevent: error\ndata: Server busy\n\n", Err(Unavailable)),
    ];
    let ((server, client), mut faults) = (openai(), Vec::new());
    for (template, wanted) in cases {
        let body = template.replace('<', r#"{"choices":[{"delta":{"content":""#).replace('>', r#""}}]}"#);
        let body = body.replace("END", r#"{"choices":[{"finish_reason":"stop"}]}"#);
        for step in [1, 2, 5, body.len()] {
            server.reply(FakeReply::new(200, body.clone()).split_at((0..body.len()).step_by(step)));
            let stream = client.chat().stream(&hi()).retry(RetryPolicy::none()).await.unwrap();
            let seen = stream.finish().await.map(|it| it.text().into_owned()).map_err(|it| it.kind());
            if seen != wanted.map(str::to_owned) {
                faults.push(format!("{template:?} in pieces of {step}: {seen:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[tokio::test]
async fn a_stream_is_not_whole_until_every_choice_asked_for_has_finished() {
    let (server, client) = openai();
    server.respond_with(|_| {
        FakeReply::events([json!({"choices": [{"index": 0, "text": "a", "finish_reason": "stop"}]})])
    });
    let requests = [
        (CompletionRequest::new("m", "a"), None),
        (serde_json::from_value(json!({"model": "m", "prompt": [1, 2]})).unwrap(), None),
        (CompletionRequest::new("m", "a").n(2), Some(ErrorKind::Truncated)),
        (CompletionRequest::new("m", ["a", "b"]), Some(ErrorKind::Truncated)),
    ];
    for (request, kind) in requests {
        let outcome = client.completions().stream(&request).await.unwrap().finish().await;
        assert_eq!(outcome.err().map(|it| it.kind()), kind, "{request:?}");
    }
}

#[tokio::test]
async fn usage_is_asked_for_in_streams_unless_the_caller_says_otherwise() {
    let (server, client) = openai();
    server.respond_with(|_| FakeReply::chat_stream(["a"]));
    drop(client.chat().stream(&hi()).await.unwrap());
    assert_eq!(sent(&server).json()["stream_options"], json!({"include_usage": true}));
    drop(client.chat().stream(&hi()).field("stream_options", json!({"include_usage": false})).await.unwrap());
    assert_eq!(sent(&server).json()["stream_options"], json!({"include_usage": false}));
    client.chat().create(&hi()).await.unwrap();
    assert_eq!(sent(&server).json().get("stream_options"), None);
}

#[track_caller]
fn assert_whole(completion: &Completion) {
    let (reason, usage) = (completion.finish_reason().map(|it| it.as_str()), completion.usage());
    assert_eq!(
        (completion.text(), reason, usage.input, usage.output),
        (" a + b", Some("length"), Some(9), Some(3))
    );
}

#[tokio::test]
async fn a_raw_completion_is_read_from_json_lines() {
    let first = format!("{}\n", json!({"response": " a", "done": false}));
    let last = |text| json!({"response": text, "done": true, "done_reason": "length", "prompt_eval_count": 9, "eval_count": 3});
    let lines = format!("{first}{}\n", last(" + b"));
    for (name, path) in [("ollama", "/api/generate"), ("open-webui", "/ollama/api/generate")] {
        let ((server, client), request) = (backend(name), CompletionRequest::new("m", "def").max_tokens(3));
        server
            .reply(FakeReply::json(last(" a + b")))
            .reply(FakeReply::new(200, lines.clone()).split_at(0..99));
        assert_whole(&client.completions().raw(&request).await.unwrap());
        let body = json!({"model": "m", "prompt": "def", "raw": true, "stream": false, "options": {"num_predict": 3}});
        assert_eq!((sent(&server).path.as_str(), sent(&server).json()), (path, body));
        assert_whole(&client.completions().raw_stream(&request).await.unwrap().finish().await.unwrap());
        assert_eq!(sent(&server).json()["stream"], true);

        for (rest, kind) in [("", ErrorKind::Truncated), ("{\"error\":\"Broke\"}\n", ErrorKind::Server)] {
            server.reply(FakeReply::new(200, format!("{first}{rest}")));
            let error = client.completions().raw_stream(&request).await.unwrap().finish().await.unwrap_err();
            assert_eq!((error.kind(), error.partial::<Completion>().unwrap().text()), (kind, " a"));
        }
    }
}

#[tokio::test]
async fn infill_is_read_as_an_ordinary_completion() {
    let ((server, client), request) =
        (backend("llama-cpp"), FimRequest::new("m", "before", "after").max_tokens(3));
    let first = json!({"content": " a", "stop": false, "tokens_evaluated": 9, "tokens_predicted": 1});
    let last = |text| json!({"content": text, "stop": true, "stop_type": "limit", "tokens_evaluated": 9, "tokens_predicted": 3});
    server.reply(FakeReply::json(last(" a + b"))).reply(FakeReply::events([first.clone(), last(" + b")]));
    assert_whole(&client.completions().fim(&request).await.unwrap());
    let body = json!({"model": "m", "input_prefix": "before", "input_suffix": "after", "n_predict": 3});
    assert_eq!(sent(&server).json(), body);
    assert_whole(&client.completions().fim_stream(&request).await.unwrap().finish().await.unwrap());

    server.reply(FakeReply::events([first]));
    let error = client.completions().fim_stream(&request).await.unwrap().finish().await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Truncated);
}

#[tokio::test]
async fn without_an_index_0_the_first_choice_is_the_answer() {
    let ((server, client), request) = (openai(), CompletionRequest::new("m", "Hi"));
    let body =
        json!({"choices": [{"index": 1, "text": "a", "message": {"content": "a"}, "finish_reason": "stop"}]});
    for reply in [FakeReply::json(body.clone()), FakeReply::events([body])] {
        server.respond_with(move |_| reply.clone());
        assert_eq!(client.chat().create(&hi()).await.unwrap().text(), "a");
        let completion = client.completions().create(&request).await.unwrap();
        assert_eq!((completion.text(), &json!(*completion)["choices"][0]["index"]), ("a", &json!(1)));
    }
}

#[tokio::test]
async fn a_response_says_why_it_ended_however_it_came() {
    let call = |status| json!([{"type": "function_call", "name": "f", "arguments": "", "status": status}]);
    let cut = |reason| json!({"status": "incomplete", "incomplete_details": {"reason": reason}});
    let search = json!([{"type": "file_search_call", "status": "incomplete"}]);
    let cases = [
        (json!({"status": "completed"}), "stop"),
        (json!({"status": "completed", "output": search}), "stop"),
        (json!({"status": "completed", "output": call("completed")}), "tool_calls"),
        (json!({"status": "completed", "output": call("incomplete")}), "length"),
        (cut("max_output_tokens"), "length"),
        (cut("content_filter"), "content_filter"),
        (json!({"status": "incomplete"}), "length"),
        (json!({"status": "cancelled"}), "length"),
    ];
    let ((server, client), request) = (openai(), ResponseRequest::with_input("m", "Hi"));
    for (mut response, wanted) in cases {
        response["output"] = response.get("output").cloned().unwrap_or(json!([]));
        server.reply(FakeReply::json(response.clone()));
        assert_eq!(client.responses().create(&request).await.unwrap().finish_reason().unwrap(), wanted);

        let misnamed = FakeReply::events([json!({"type": "response.completed", "response": response})]);
        for reply in [FakeReply::json(response.clone()), misnamed] {
            server.reply(reply);
            let (mut stream, mut last) = (client.responses().stream(&request).await.unwrap(), None);
            while let Some(event) = stream.next().await {
                last = event.ok();
            }
            let is_whole = ["stop", "tool_calls"].contains(&wanted);
            let name = if is_whole { "response.completed" } else { "response.incomplete" };
            assert_eq!(last.as_ref().map(ResponseEvent::event_type), Some(name), "{response}");
            assert_eq!(stream.finish().await.unwrap().finish_reason().unwrap(), wanted);
        }
    }

    // Only the name of the last event says how these ended.
    let started = json!({"type": "response.created", "response": {"status": "in_progress"}});
    for (name, wanted) in [("response.completed", "stop"), ("response.incomplete", "length")] {
        server.reply(FakeReply::events([started.clone(), json!({"type": name})]));
        let mut stream = client.responses().stream(&request).await.unwrap();
        stream.next().await;
        assert_eq!(stream.so_far().unwrap().finish_reason(), None);
        assert_eq!(stream.finish().await.unwrap().finish_reason().unwrap(), wanted);
    }
}

#[tokio::test]
async fn a_raw_stream_has_no_event_for_the_end_marker() {
    let (server, client) = backend("vllm");
    let chunk = json!({"object": "transcription.chunk", "choices": [{"delta": {"content": "Hello"}}]});
    server.reply(FakeReply::events([chunk.clone()]).done());
    let request = TranscriptionRequest::new(FileInput::bytes("a.wav", "RIFF"), "m");
    let mut stream = client.audio().transcriptions().stream(&request).raw().await.unwrap();
    assert_eq!(stream.next().await.unwrap().unwrap(), chunk);
    assert!(stream.next().await.is_none());
    assert_eq!(json!(*stream.finish().await.unwrap())["text"], "Hello");
}

#[tokio::test]
async fn a_time_of_zero_gives_way_to_a_real_one() {
    let (server, client) = openai();
    let chunks = [0, 7, 0].map(|time| json!({"created": time, "choices": [{"text": "a"}]}));
    server.respond_with(move |_| FakeReply::events(chunks.clone()).done());
    let completion = client.completions().stream(&CompletionRequest::new("m", "Hi")).await.unwrap();
    assert_eq!(completion.finish().await.unwrap().created, Some(7));
    assert_eq!(client.chat().stream(&hi()).await.unwrap().finish().await.unwrap().created, Some(7));
}

#[tokio::test]
async fn a_response_keeps_the_time_that_one_of_its_events_gave() {
    let (server, client) = openai();
    for (first, last, wanted) in [(7, 0, 7.0), (0, 7, 7.0), (0, 0, 0.0)] {
        let event = |name: &str, time| json!({"type": name, "response": {"created_at": time}});
        server
            .reply(FakeReply::events([event("response.created", first), event("response.completed", last)]));
        let stream = client.responses().stream(&ResponseRequest::with_input("m", "Hi")).await.unwrap();
        assert_eq!(stream.finish().await.unwrap().created_at, Some(wanted));
    }
}
