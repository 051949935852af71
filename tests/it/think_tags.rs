use openai_dialects::testing::FakeReply;
use openai_dialects::types::{ChatCompletion, OutputItem, Response, ResponseEvent, ResponseRequest};
use openai_dialects::{ErrorKind, ThinkTags};
use serde_json::{Value, json};

use crate::support::*;

/// The setting, the pieces of the text, and the reasoning and the answer that they come to.
const CASES: [(ThinkTags, &[&str], &str, &str); 5] = [
    (ThinkTags::Move, &["<th", "ink>\nTide", "s.</", "think>\n", "\nHigh", "."], "Tides.", "High."),
    (ThinkTags::Move, &["<think>Tides.</th"], "Tides.</th", ""),
    (ThinkTags::Move, &[" ", "<"], "", " <"),
    (ThinkTags::MoveUnopened, &["Tides.<", "/think>High."], "Tides.", "High."),
    (ThinkTags::Keep, &["<think>Tides.</think>"], "", "<think>Tides.</think>"),
];

fn of_chat(reply: &ChatCompletion) -> (String, String) {
    (reply.reasoning_text().unwrap_or_default().into(), reply.text().into())
}

fn of_response(reply: &Response) -> (String, String) {
    (reply.reasoning_text().unwrap_or_default().into(), reply.output_text().into())
}

#[tokio::test]
async fn chat_events_and_the_whole_agree_however_the_stream_ends() {
    let (server, client) = openai();
    for (tags, pieces, reasoning, answer) in CASES {
        let wanted = (reasoning.to_owned(), answer.to_owned());
        server.reply(FakeReply::chat(pieces.concat()));
        assert_eq!(of_chat(&client.chat().create(&hi()).think_tags(tags).await.unwrap()), wanted);

        let events: String = pieces.iter().map(|it| format!("data: {}\n\n", chunk(it))).collect();
        let replies = [
            (FakeReply::chat_stream(pieces.iter().copied()), None),
            (FakeReply::chat(pieces.concat()), None),
            (FakeReply::new(200, format!("{events}data: [DONE]\n\n")), None),
            (FakeReply::new(200, events), Some(ErrorKind::Truncated)),
        ];
        for (reply, failure) in replies {
            server.reply(reply);
            let mut stream = client.chat().stream(&hi()).think_tags(tags).await.unwrap();
            let mut seen = (String::new(), String::new());
            while let Some(Ok(chunk)) = stream.next().await {
                seen.0 += &chunk.reasoning_text().unwrap_or_default();
                seen.1 += &chunk.text();
            }
            let outcome = stream.finish().await;
            let whole = outcome.as_deref().unwrap_or_else(|error| error.partial().unwrap());
            assert_eq!((&seen, &of_chat(whole)), (&wanted, &wanted), "{pieces:?}");
            assert_eq!(outcome.err().map(|it| it.kind()), failure);
        }
    }
}

#[tokio::test]
async fn response_events_and_the_whole_agree_however_the_stream_ends() {
    let ((server, client), request) = (openai(), ResponseRequest::with_input("m", "Hi"));
    for (tags, pieces, reasoning, answer) in CASES {
        let wanted = (reasoning.to_owned(), answer.to_owned());
        server.reply(FakeReply::response(pieces.concat()));
        assert_eq!(of_response(&client.responses().create(&request).think_tags(tags).await.unwrap()), wanted);

        let cut = pieces.iter().map(|it| json!({"type": "response.output_text.delta", "delta": it}));
        let whole = FakeReply::response_stream(pieces.iter().copied());
        for reply in [whole, FakeReply::response(pieces.concat()), FakeReply::events(cut)] {
            server.reply(reply);
            let mut stream = client.responses().stream(&request).think_tags(tags).await.unwrap();
            let mut seen = (String::new(), String::new());
            while let Some(Ok(event)) = stream.next().await {
                seen.0 += event.reasoning_text().unwrap_or_default();
                seen.1 += event.text();
                match event {
                    ResponseEvent::OutputTextDone(done) => assert_eq!(done.text.unwrap(), answer),
                    ResponseEvent::Completed(done) => {
                        assert_eq!(of_response(&done.response.unwrap()), wanted)
                    }
                    _ => {}
                }
            }
            let outcome = stream.finish().await;
            let whole = outcome.as_deref().unwrap_or_else(|error| error.partial().unwrap());
            assert_eq!((&seen, &of_response(whole)), (&wanted, &wanted), "{pieces:?}");
            assert_eq!(matches!(whole.output[0], OutputItem::Reasoning(_)), !reasoning.is_empty());
        }
    }
}

#[tokio::test]
async fn an_answer_is_not_taken_for_reasoning_that_the_server_gave_apart() {
    let (server, client) = openai();
    let thought = json!({"choices": [{"delta": {"content": "", "reasoning": "Tides."}}]});
    server.reply(FakeReply::events([
        thought,
        chunk("High."),
        json!({"choices": [{"finish_reason": "stop"}]}),
    ]));
    let mut stream = client.chat().stream(&hi()).think_tags(ThinkTags::MoveUnopened).await.unwrap();
    stream.next().await;
    assert_eq!(stream.next().await.unwrap().unwrap().text(), "High.");
    assert_eq!(of_chat(&stream.finish().await.unwrap()), ("Tides.".into(), "High.".into()));
}

#[tokio::test]
async fn the_clients_setting_holds_for_each_choice_but_not_for_raw_events() {
    let server = server();
    let client = builder(&server).think_tags(ThinkTags::Move).build().unwrap();
    let piece = |index: i64, text: &str| json!({"choices": [{"index": index, "delta": {"content": text}}]});
    let chunks = [piece(0, "<think>a"), piece(1, "b"), piece(0, "</think><")];
    let body: String = chunks.iter().map(|it| format!("data: {it}\n\n")).collect();
    server.respond_with(move |_| FakeReply::new(200, format!("{body}data: [DONE]\n\n")));

    let mut stream = client.chat().stream(&hi()).await.unwrap();
    stream.next().await;
    assert_eq!(json!(stream.next().await.unwrap().unwrap())["choices"][0]["delta"], json!({"content": "b"}));
    assert_eq!(of_chat(&stream.finish().await.unwrap()), ("a".into(), "<".into()));

    let (mut raw, mut events) = (client.chat().stream(&hi()).raw().await.unwrap(), Vec::<Value>::new());
    while let Some(event) = raw.next().await {
        events.push(event.unwrap());
    }
    assert_eq!(events, chunks);
}
