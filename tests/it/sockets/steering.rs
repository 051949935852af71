//! Input that is added to a response under way, and the response that follows from it.

use std::time::Duration;

use openai_dialects::socket::Steered;

use super::*;

fn notice(kind: &str, id: Option<&str>) -> Value {
    let mut event = json!({
        "type": format!("response.steer.{kind}"),
        "sequence_number": 1,
        "steer": { "id": id, "previous_response_id": "first" },
    });
    match kind {
        "failed" => event["error"] = json!({ "code": "response_not_active", "message": "Too late" }),
        "pending" => {
            event["reason"] = "waiting_for_required_input".into();
            event["required_input"] =
                json!([{ "type": "function_call_output", "call_id": "c", "name": "f" }]);
        }
        _ => {}
    }
    event
}

fn whole(id: &str) -> Vec<Value> {
    [&begun(id, id)[..], &[completed(id)]].concat()
}

fn cut_short() -> Value {
    let response =
        json!({ "id": "first", "status": "incomplete", "incomplete_details": { "reason": "steered" } });
    json!({ "type": "response.incomplete", "response": response })
}

/// A server that begins a response, and answers each later event with the next of `answers`. It gives those events.
fn steered(
    lane: Option<&'static str>,
    answers: Vec<Vec<Value>>,
) -> (openai::Client, std::thread::JoinHandle<Vec<Value>>) {
    let (url, server) = Peer::serve(async move |mut peer| {
        let mut heard = Vec::new();
        for answer in [begun("first", "first").to_vec()].into_iter().chain(answers) {
            heard.push(peer.event().await);
            for mut event in answer {
                if event["type"] == "response.created" {
                    // Time for a turn that was let through to take this response for its own.
                    tokio::time::sleep(Duration::from_millis(50)).await;
                }
                if let Some(lane) = lane {
                    event["stream_id"] = lane.into();
                }
                peer.send(event).await;
            }
        }
        peer.until_closed().await;
        heard.split_off(1)
    });
    (client_at(url), server)
}

#[tokio::test(flavor = "multi_thread")]
async fn the_next_response_goes_to_the_steering_and_not_to_the_next_turn() {
    for lane in [None, Some("a")] {
        let answer = [vec![notice("accepted", Some("s1")), cut_short()], whole("second")].concat();
        let (client, server) = steered(lane, vec![answer, whole("third")]);
        let socket = client.responses().connect().await.unwrap();
        let socket = lane.map_or(socket.clone(), |it| socket.lane(it));
        let first = socket.stream(&ask("Hi")).await.unwrap();

        let steering = soon(socket.steer("first", "Shorter")).await.unwrap();
        assert_eq!(steering.id(), "s1");
        assert_eq!(soon(first.finish()).await.unwrap().output_text(), "first");
        assert_eq!(soon(socket.create(&ask("Next"))).await.unwrap().output_text(), "third");
        let Steered::Continued(second) = soon(steering.outcome()).await.unwrap() else { panic!("no stream") };
        assert_eq!(soon(second.finish()).await.unwrap().output_text(), "second");

        socket.close().await;
        let sent = json!({ "type": "response.steer", "previous_response_id": "first", "input": "Shorter" });
        assert_eq!(server.join().unwrap()[0], sent);
    }
}

#[tokio::test]
async fn several_inputs_share_one_response_and_each_hears_its_own_fate() {
    let accepted = |id| vec![notice("accepted", Some(id))];
    let last = [accepted("s4"), vec![notice("failed", Some("s2")), cut_short()], whole("second")].concat();
    let (client, _) = steered(None, vec![accepted("s1"), accepted("s2"), accepted("s3"), last]);
    let socket = client.responses().connect().await.unwrap();
    let _first = socket.stream(&ask("Hi")).await.unwrap();

    let steer = async || soon(socket.steer("first", "More")).await.unwrap();
    drop(steer().await);
    let (failing, oldest, newest) = (steer().await, steer().await, steer().await);
    assert_eq!(soon(failing.outcome()).await.unwrap_err().code(), Some("response_not_active"));
    assert!(matches!(soon(newest.outcome()).await, Ok(Steered::Shared)));
    let Steered::Continued(second) = soon(oldest.outcome()).await.unwrap() else { panic!("no stream") };
    assert_eq!(soon(second.finish()).await.unwrap().output_text(), "second");
}

#[tokio::test]
async fn input_that_waits_for_tools_frees_the_lane() {
    let answer = vec![notice("accepted", Some("s1")), completed("first"), notice("pending", Some("s1"))];
    let (client, _) = steered(None, vec![answer, whole("second")]);
    let socket = client.responses().connect().await.unwrap();
    let _first = socket.stream(&ask("Hi")).await.unwrap();

    let steering = soon(socket.steer("first", "More")).await.unwrap();
    let Steered::Pending(pending, kept) = soon(steering.outcome()).await.unwrap() else {
        panic!("not pending")
    };
    assert_eq!(serde_json::to_value(&pending.required_input).unwrap()[0]["call_id"], "c");
    assert_eq!(soon(socket.create(&ask("Result"))).await.unwrap().output_text(), "second");
    kept.check().unwrap();
}

#[tokio::test]
async fn input_that_fails_after_it_has_waited_says_so() {
    let answer = vec![notice("accepted", Some("s1")), completed("first"), notice("pending", Some("s1"))];
    let (client, _) =
        steered(None, vec![answer, [vec![notice("failed", Some("s1"))], whole("second")].concat()]);
    let socket = client.responses().connect().await.unwrap();
    let _first = socket.stream(&ask("Hi")).await.unwrap();

    let steering = soon(socket.steer("first", "More")).await.unwrap();
    let Steered::Pending(_, kept) = soon(steering.outcome()).await.unwrap() else { panic!("not pending") };
    soon(socket.create(&ask("Result"))).await.unwrap();
    assert_eq!(kept.check().unwrap_err().code(), Some("response_not_active"));
}

#[tokio::test]
async fn a_refused_input_leaves_the_response_running() {
    let plain = json!({ "type": "error", "status": 400, "error": { "message": "Too late" } });
    for refusal in [notice("failed", None), plain] {
        let (client, _) = steered(None, vec![vec![refusal, completed("first")], whole("second")]);
        let socket = client.responses().connect().await.unwrap();
        let first = socket.stream(&ask("Hi")).await.unwrap();

        assert_eq!(soon(socket.steer("first", "More")).await.unwrap_err().message(), "Too late");
        assert_eq!(soon(first.finish()).await.unwrap().output_text(), "first");
        assert_eq!(soon(socket.create(&ask("Next"))).await.unwrap().output_text(), "second");
    }
}

#[tokio::test]
async fn input_that_the_server_forgets_ends_the_socket_at_the_next_turn() {
    let (client, _) = steered(None, vec![vec![notice("accepted", Some("s1")), completed("first")]]);
    let socket = client.responses().connect().read_timeout(Duration::from_secs(1)).await.unwrap();
    let _first = socket.stream(&ask("Hi")).await.unwrap();

    let steering = soon(socket.steer("first", "More")).await.unwrap();
    assert_eq!(soon(socket.create(&ask("Next"))).await.unwrap_err().kind(), ErrorKind::Connect);
    assert!(soon(steering.outcome()).await.is_err());
    assert!(soon(socket.steer("first", "More")).await.is_err());
}
