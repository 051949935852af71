//! No turn on a Responses socket gets another's answer or error.

use std::time::Duration;

use futures_util::future::join_all;

use super::*;

/// An event from a few words: `KIND [ID or TEXT] [@LANE]`.
fn event(words: &str) -> Value {
    let (words, lane) = words.split_once(" @").map_or((words, None), |(words, lane)| (words, Some(lane)));
    let (kind, word) = words.split_once(' ').unwrap_or((words, ""));
    let mut event = match kind {
        "delta" => begun("", word)[1].clone(),
        "error" => json!({ "type": "error", "error": { "message": word } }),
        "failed" => {
            json!({ "type": "response.failed", "response": { "id": word, "error": { "message": "failed" } } })
        }
        _ => json!({ "type": format!("response.{kind}"), "response": { "id": word, "output": [] } }),
    };
    if let Some(lane) = lane {
        event["stream_id"] = lane.into();
    }
    event
}

/// The lanes of some turns that start together, what the server sends once it has them all, and what each turn gets.
type Round = (&'static [&'static str], &'static str, &'static [&'static str]);

async fn check(rounds: &[Round]) {
    let script = rounds.to_vec();
    let (url, _) = Peer::serve(async move |mut peer| {
        for (lanes, events, _) in script {
            for _ in lanes {
                peer.event().await;
            }
            for words in events.split(", ") {
                peer.send(event(words)).await;
            }
        }
        peer.until_closed().await;
    });
    let socket = client_at(url).responses().connect().await.unwrap();
    for (lanes, _, wanted) in rounds {
        let turn = async |lane: &&str| {
            let socket = if lane.is_empty() { socket.clone() } else { socket.lane(*lane) };
            match socket.create(&ask("Hi")).await {
                Ok(response) => response.output_text().into_owned(),
                Err(error) => format!("error {}", error.message()),
            }
        };
        assert_eq!(soon(join_all(lanes.iter().map(turn))).await, *wanted, "{rounds:?}");
    }
}

#[tokio::test]
async fn what_is_left_of_a_turn_does_not_reach_the_next() {
    for (first, outcome, second) in [
        ("created 1, delta one, completed 1", &["one"], "done 1, created 2, delta two, completed 2"),
        (
            "created 1, delta one, completed 1",
            &["one"],
            "created 2, done 1, delta two, completed 1, completed 2",
        ),
        ("created 1, delta one, completed 1", &["one"], "delta late, created 2, delta two, completed 2"),
        ("created 1, error No", &["error No"], "delta one, completed 1, created 2, delta two, completed 2"),
        ("error No", &["error No"], "delta one, completed 1, done 1, created 2, delta two, completed 2"),
        ("error No", &["error No"], "created 2, failed 1, delta two, completed 2"),
        ("created 1, failed 1", &["error failed"], "error Late, created 2, delta two, completed 2"),
        ("created 1, delta one, completed 1", &["one"], "error Late, created 2, delta two, completed 2"),
        ("error No", &["error No"], "error Late, error Later, created 2, delta two, completed 2"),
        // Every response has the same id, or none, or changes it on the way.
        ("created 1, delta one, completed 1", &["one"], "created 1, delta two, completed 1"),
        ("created, delta one, completed", &["one"], "created, delta two, completed"),
        ("created 1, delta one, completed a", &["one"], "done a, created 2, delta two, completed b"),
        // The server does not announce its responses.
        ("delta one, completed 1", &["one"], "done 1, delta two, completed 2"),
    ] {
        let third = "done 2, created 3, delta three, completed 3";
        check(&[(&[""], first, outcome), (&[""], second, &["two"]), (&[""], third, &["three"])]).await;
    }
}

#[tokio::test]
async fn a_refusal_after_a_late_error_is_the_turns_own() {
    let next: Round = (&[""], "created 3, delta three, completed 3", &["three"]);
    let failed: Round = (&[""], "created 1, failed 1", &["error failed"]);
    check(&[failed, (&[""], "error Late, error Mine", &["error Mine"]), next]).await;
}

#[tokio::test]
async fn a_response_that_begins_after_its_turns_error_is_not_the_next_turns() {
    let (url, _) = Peer::serve(async |mut peer| {
        peer.event().await;
        peer.send(event("error No")).await;
        tokio::time::sleep(Duration::from_millis(20)).await;
        for words in ["created 1", "delta one", "completed 1"] {
            peer.send(event(words)).await;
        }
        peer.event().await;
        for words in ["created 2", "delta two", "completed 2"] {
            peer.send(event(words)).await;
        }
        peer.until_closed().await;
    });
    let socket = client_at(url).responses().connect().await.unwrap();
    assert_eq!(socket.create(&ask("1")).await.unwrap_err().message(), "No");
    assert_eq!(soon(socket.create(&ask("2"))).await.unwrap().output_text(), "two");
}

#[tokio::test]
async fn a_turn_fails_if_two_responses_begin_after_an_error() {
    let doubt = &["error the server began two responses, and one may belong to the turn that failed before"];
    check(&[
        (&[""], "error No", &["error No"]),
        (&[""], "created 1, delta one, created 2, delta two, completed 1, completed 2", doubt),
        (&[""], "created 3, delta three, completed 3", &["three"]),
    ])
    .await;
}

#[tokio::test]
async fn turns_that_run_side_by_side_get_their_own() {
    let echo: Round = (&["x"], "created 0 @x, delta hi @x, completed 0 @x", &["hi"]);
    for (events, wanted) in [
        ("created 1, error No, delta Ann, completed 1", &["Ann", "error No"]),
        (
            "created 1, error No, created 2 @b, delta late, completed 1, delta Bob @b, completed 2 @b",
            &["error No", "Bob"],
        ),
        ("error No, created 1, delta Ann, completed 1", &["Ann", "error No"]),
        (
            "created 1, error No, failed 1, created 2 @b, delta Bob @b, completed 2 @b",
            &["error failed", "Bob"],
        ),
        ("error First, error Second", &["error First", "error Second"]),
        ("created 2 @b, error No, delta Bob @b, completed 2 @b", &["error No", "Bob"]),
        // The id counts where the lane is missing or wrong, and the lane where the ids are the same.
        ("created 1, created 2 @b, delta Bob @b, completed 2, delta Ann, completed 1", &["Ann", "Bob"]),
        (
            "created 1, delta Ann, completed 1 @b, created 2 @b, delta Bob @b, completed 2 @b, completed 1",
            &["Ann", "Bob"],
        ),
        ("created 1 @b, created 1, delta Ann, completed 1, delta Bob @b, completed 1 @b", &["Ann", "Bob"]),
    ] {
        check(&[echo, (&["", "b"], events, wanted)]).await;
    }
}

#[tokio::test]
async fn an_error_with_no_lane_is_the_only_turns() {
    let next: Round = (&["a"], "completed 1 @a, created 2 @a, delta two @a, completed 2 @a", &["two"]);
    check(&[(&["a"], "created 1 @a, error No", &["error No"]), next]).await;
}

#[tokio::test]
async fn the_fake_servers_whole_replies_follow_each_other_and_an_error() {
    let (server, client) = accepting();
    server.reply(FakeReply::response("One")).reply(FakeReply::response("Two"));
    server.reply(FakeReply::error(400, "No")).reply(FakeReply::response("Three"));
    let socket = client.responses().connect().await.unwrap();
    for wanted in [Some("One"), Some("Two"), None, Some("Three")] {
        let text = soon(socket.create(&ask("Hi"))).await.ok().map(|it| it.output_text().into_owned());
        assert_eq!(text.as_deref(), wanted);
    }
}
