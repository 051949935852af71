//! Audio that is sent before the turn that refers to it.

use openai_dialects::responses::InputAudioPcm;

use super::*;

fn acknowledgement(what: &str, expires_at: i64) -> FakeReply {
    let content = json!({ "type": "input_audio", "format": { "type": "audio/pcm", "sample_rate": 24000 } });
    let kind = format!("content_part_buffer.{what}");
    FakeReply::json(json!({ "type": kind, "buffer_id": "b", "content": content, "expires_at": expires_at }))
}

#[tokio::test]
async fn long_audio_goes_in_pieces_in_the_buffers_lane() {
    let (server, client) = accepting();
    for (what, expires_at) in [("created", 1), ("appended", 2), ("appended", 3), ("deleted", 0)] {
        server.reply(acknowledgement(what, expires_at));
    }
    let socket = client.responses().connect().await.unwrap().lane("a");

    assert_eq!(soon(socket.create_buffer("b", InputAudioPcm::new(24_000))).await.unwrap().expires_at, 1);
    assert_eq!(soon(socket.append_to_buffer("b", vec![0; 256 * 1024 + 3])).await.unwrap().expires_at, 3);
    assert_eq!(soon(socket.delete_buffer("b")).await.unwrap().buffer_id, "b");

    let sent = events_sent(&server);
    assert_eq!(sent[0]["content"]["format"], json!({ "type": "audio/pcm", "sample_rate": 24000 }));
    let rest =
        json!({ "type": "content_part_buffer.append", "buffer_id": "b", "data": "AAAA", "stream_id": "a" });
    assert_eq!(sent[2], rest);
    assert_eq!(sent[3], json!({ "type": "content_part_buffer.delete", "buffer_id": "b", "stream_id": "a" }));
}

#[tokio::test]
async fn a_refused_piece_stops_the_rest_and_not_the_next_turn() {
    let (server, client) = accepting();
    server.reply(FakeReply::error(400, "No such buffer"));
    server.reply(FakeReply::response("Hello"));
    let socket = client.responses().connect().await.unwrap();

    let refused = soon(socket.append_to_buffer("b", vec![0; 600_000])).await.unwrap_err();
    assert_eq!(refused.message(), "No such buffer");
    assert_eq!(
        soon(socket.append_to_buffer("b", [])).await.unwrap_err().message(),
        "there is no audio to append"
    );
    assert_eq!(soon(socket.create(&ask("Hi"))).await.unwrap().output_text(), "Hello");
    assert_eq!(events_sent(&server).len(), 2);
}
