//! Responses over a socket.

use std::time::Duration;

use openai_dialects::Tools;
use openai_dialects::responses::Response;

use super::*;

#[tokio::test]
async fn turns_share_one_connection_and_fold_as_over_http() {
    let (server, client) = accepting();
    server.respond_with(|_| FakeReply::response_stream(["Hel", "lo."]));
    let socket = client.responses().connect().await.unwrap();
    let mut stream = socket.stream(&ask("Hi")).await.unwrap();
    let mut events = Vec::new();
    while let Some(event) = stream.next().await {
        events.push(event.unwrap());
    }
    let first = stream.finish().await.unwrap().into_inner();
    let second = socket.create(&ask("More").previous_response_id(first.id.clone().unwrap())).await.unwrap();
    assert_eq!((&*second, server.total_connections()), (&first, 1));

    let wanted = [
        json!({ "type": "response.create", "model": "m", "input": "Hi", "store": false }),
        json!({ "type": "response.create", "model": "m", "input": "More", "store": false, "previous_response_id": first.id }),
    ];
    assert_eq!(events_sent(&server), wanted);
    let over_http = client.responses().stream(&ask("Hi")).await.unwrap();
    assert_eq!(over_http.map(Result::unwrap).collect::<Vec<_>>().await, events);
}

#[tokio::test]
async fn other_methods_use_http_and_a_turn_takes_no_header() {
    let (server, client) = accepting();
    server.reply(FakeReply::response("Stored."));
    let socket = client.responses().connect().await.unwrap();
    assert_eq!(socket.retrieve("r1").await.unwrap().output_text(), "Stored.");
    assert_eq!(sent(&server).path, "/v1/responses/r1");
    let error = socket.create(&ask("Hi")).header("x-mine", "1").await.unwrap_err();
    assert_eq!((error.kind(), events_sent(&server).len()), (ErrorKind::InvalidRequest, 0));
}

#[test]
fn a_blocking_tool_loop_runs_over_it() {
    #[derive(serde::Deserialize, schemars::JsonSchema)]
    struct Weather {}
    let server = server();
    server.reply(FakeReply::socket()).reply(FakeReply::response_tool_calls_stream([("weather", json!({}))]));
    server.reply(FakeReply::response_stream(["Sunny."]));
    let client = aimed_at(server.url(), openai::BlockingClient::builder()).build().unwrap();
    let socket = client.responses().connect().send().unwrap();
    let tools = Tools::new().with(|Weather {}| async { "sunny" });
    assert_eq!(socket.run_tools(&ask("Weather?"), &tools).send().unwrap().text(), "Sunny.");
    let input = events_sent(&server)[1]["input"].clone();
    assert_eq!(input.as_array().unwrap().last().unwrap()["output"], "sunny");
    assert_eq!(server.total_connections(), 1);
}

#[tokio::test]
async fn a_tool_loop_continues_from_the_last_response_although_none_is_stored() {
    #[derive(serde::Deserialize, schemars::JsonSchema)]
    struct Weather {}
    let (server, client) = accepting();
    server.reply(FakeReply::response_tool_calls_stream([("weather", json!({}))]));
    server.reply(FakeReply::response_stream(["Sunny."]));
    let socket = client.responses().connect().await.unwrap();
    let tools = Tools::new().with(|Weather {}| async { "sunny" });
    let mut run = socket.run_tools(&ask("Weather?").previous_response_id("earlier"), &tools).await.unwrap();
    server.reply(FakeReply::response_stream(["Yes."]));
    run.transcript.push("Sure?");
    socket.create(&run.transcript).await.unwrap();
    let third = &events_sent(&server)[2];
    assert_eq!(
        (&third["previous_response_id"], &third["input"][0]["content"]),
        (&json!("resp_fake"), &json!("Sure?"))
    );

    let second = &events_sent(&server)[1];
    assert_eq!(second["previous_response_id"], "resp_fake");
    assert_eq!(
        second["input"],
        json!([{ "type": "function_call_output", "call_id": "call_fake", "output": "sunny" }])
    );
}

#[tokio::test]
async fn a_tool_loop_keeps_the_history_that_only_the_socket_has() {
    #[derive(serde::Deserialize, schemars::JsonSchema)]
    struct Weather {}
    let (server, client) = accepting();
    server.reply(FakeReply::response_tool_calls_stream([("weather", json!({}))]));
    server.reply(FakeReply::response_stream(["Sunny."]));
    server.reply(FakeReply::response_stream(["Yes."]).then_close(1000, "")).reply(FakeReply::socket());
    server.reply(FakeReply::response_stream(["Welcome."]));
    let socket = client.responses().connect().reconnect(quick_retries()).await.unwrap();
    let tools = Tools::new().with(|Weather {}| async { "sunny" });
    let mut request = ask("Weather?").previous_response_id("earlier");
    for next in ["Sure?", "Thanks."] {
        request = socket.run_tools(&request, &tools).await.unwrap().transcript;
        request.push(next);
    }
    until("the socket closed", || server.open_connections() == 0).await;
    let mut failed = socket.run_tools(&request, &tools).await.unwrap_err();
    assert_eq!(failed.error.kind(), ErrorKind::SessionLost);
    failed.transcript.previous_response_id = None;
    assert_eq!(socket.run_tools(&failed.transcript, &tools).await.unwrap().text(), "Welcome.");

    let events = events_sent(&server);
    let lengths = events[1..].iter().map(|it| it["input"].as_array().unwrap().len());
    assert_eq!(Vec::from_iter(lengths), [1, 1, 7]);
    assert_eq!(
        (&events[2]["input"][0]["content"], &events[3]["input"][0]["content"]),
        (&json!("Sure?"), &json!("Weather?"))
    );
}

#[tokio::test]
async fn lanes_run_side_by_side_once_the_server_echoes_them() {
    let (server, client) = accepting();
    server
        .reply(FakeReply::response_stream(["Slow"]).pace(FOREVER))
        .reply(FakeReply::response_stream(["Quick"]));
    let socket = client.responses().connect().await.unwrap();
    let slow = socket.lane("a").stream(&ask("1")).await.unwrap();
    assert_eq!(socket.lane("b").create(&ask("2")).await.unwrap().output_text(), "Quick");
    assert_eq!(Vec::from_iter(events_sent(&server).iter().map(|it| &it["stream_id"])), ["a", "b"]);
    socket.close().await;
    assert_eq!(slow.finish().await.unwrap_err().kind(), ErrorKind::Truncated);
}

#[tokio::test]
async fn lanes_take_turns_on_a_server_that_does_not_echo_them() {
    let (url, peer) = Peer::serve(async |mut peer| {
        for id in ["r1", "r2", "r3"] {
            let input = peer.event().await["input"].take();
            for event in begun(id, input.as_str().unwrap()) {
                peer.send(event).await;
            }
            let early = tokio::time::timeout(Duration::from_millis(50), peer.0.next()).await;
            assert!(early.is_err(), "a second turn came: {early:?}");
            peer.send(completed(id)).await;
        }
        peer.until_closed().await;
    });
    let socket = client_at(url).responses().connect().await.unwrap();
    let turn = |lane: &str| socket.lane(lane).create(&ask(lane)).send();
    let (a, b, c) = tokio::join!(turn("a"), turn("b"), socket.create(&ask("c")).send());
    assert_eq!([a, b, c].map(|it| it.unwrap().output_text().into_owned()), ["a", "b", "c"]);
    socket.close().await;
    peer.join().unwrap();
}

#[tokio::test]
async fn the_rest_of_a_dropped_turn_does_not_reach_the_next() {
    let (server, client) = accepting();
    server.reply(FakeReply::response_stream(["Old"; 20]).pace(Duration::from_millis(2)));
    server.reply(FakeReply::response_stream(["New"]));
    let socket = client.responses().connect().await.unwrap();
    drop(socket.stream(&ask("1")).await.unwrap());
    let stream = socket.stream(&ask("2")).await.unwrap();
    drop(socket);
    assert_eq!(stream.map(|it| it.unwrap().text().to_owned()).collect::<String>().await, "New");
    until("the socket closed", || server.open_connections() == 0).await;
}

#[tokio::test]
async fn an_error_ends_its_turn_alone() {
    let (server, client) = accepting();
    let socket = client.responses().connect().await.unwrap();
    server.reply(FakeReply::error(429, "Slow down").header("retry-after", "7"));
    let error = socket.stream(&ask("1")).await.unwrap_err();
    assert_eq!((error.kind(), error.retry_after()), (ErrorKind::RateLimit, Some(Duration::from_secs(7))));
    assert_eq!((error.status().unwrap().as_u16(), error.attempts()), (429, 1));

    // As LiteLLM sends it, with neither a status nor a code.
    let bare = json!({ "type": "error", "error": { "type": "invalid_request_error", "message": "No such response" } });
    server.reply(FakeReply::events([bare]));
    assert_eq!(socket.create(&ask("2")).await.unwrap_err().kind(), ErrorKind::InvalidRequest);

    // As OGX sends it: late, and with no `type` inside. Then a `response.failed`, which is still this turn's.
    let late = json!({ "type": "error", "status": 404, "error": { "code": "server_error", "message": "Model 'm' not found." } });
    let failed = json!({ "type": "response.failed", "response": { "id": "r3", "status": "failed" } });
    server.reply(FakeReply::events(begun("r3", "Hel").into_iter().chain([late])));
    server.reply(FakeReply::events([failed].into_iter().chain(begun("r4", "Fine")).chain([completed("r4")])));
    let error = socket.stream(&ask("3")).await.unwrap().finish().await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::ModelNotFound, "{error}");
    assert_eq!(error.partial::<Response>().unwrap().output_text(), "Hel");
    assert_eq!(socket.create(&ask("4")).await.unwrap().output_text(), "Fine");
}

#[tokio::test]
async fn a_close_during_a_turn_is_truncated_with_what_came() {
    let (server, client) = accepting();
    server.reply(FakeReply::events(begun("r1", "Hel")).then_close(1011, "Oops"));
    let socket = client.responses().connect().await.unwrap();
    let error = socket.stream(&ask("1")).await.unwrap().finish().await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Truncated);
    assert!(error.message().contains("code 1011: Oops"), "{error}");
    assert_eq!(error.partial::<Response>().unwrap().output_text(), "Hel");
    assert_eq!(socket.create(&ask("2")).await.unwrap_err().kind(), ErrorKind::Connect);
    assert_eq!(server.total_connections(), 1);
}

#[tokio::test]
async fn after_a_reconnection_each_lane_is_told_that_its_memory_is_gone() {
    let (server, client) = accepting();
    server.reply(FakeReply::response_stream(["One"]).then_close(1000, "")).reply(FakeReply::socket());
    server.respond_with(|_| FakeReply::response_stream(["Again"]));
    let socket = client.responses().connect().reconnect(quick_retries()).await.unwrap();
    socket.create(&ask("1")).await.unwrap();
    until("the socket closed", || server.open_connections() == 0).await;

    let continued = ask("2").previous_response_id("r1");
    for lane in [socket.clone(), socket.lane("a")] {
        assert_eq!(lane.create(&continued).await.unwrap_err().kind(), ErrorKind::SessionLost);
        assert_eq!(lane.create(&continued).await.unwrap().output_text(), "Again");
    }
    assert_eq!(socket.lane("b").create(&ask("3")).await.unwrap().output_text(), "Again");
    assert_eq!((server.total_connections(), events_sent(&server).len()), (2, 4));
}
