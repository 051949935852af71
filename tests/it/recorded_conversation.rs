//! A conversation that the live tests record from llama-server, and that replays here with no server.

use std::path::{Path, PathBuf};

use openai_dialects::chat::{ChatMessage, ChatRequest};
use openai_dialects::testing::Recording;
use openai_dialects::{ErrorKind, Result, llama_cpp};

pub fn file() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("it/recorded_conversation.json")
}

/// A plain turn, a streamed one and an error. Gives the two answers.
pub async fn converse(recording: &Recording, url: &str, key: &str) -> Result<[String; 2]> {
    let client = |key| llama_cpp::Client::builder().base_url(url).api_key(key).recording(recording).build();
    let mut request =
        ChatRequest::new("smol", "What is the capital of France?").temperature(0).max_completion_tokens(8);
    let first = client(key)?.chat().create(&request).await?;
    request.push(first.to_message());
    request.push(ChatMessage::user("What is the capital of Italy?"));
    let second = client(key)?.chat().stream(&request).await?.finish().await?;
    let refused = client("a-wrong-key")?.chat().create(&request).await.unwrap_err();
    assert_eq!(refused.kind(), ErrorKind::Authentication);
    recording.finish()?;
    Ok([first.text().into_owned(), second.text().into_owned()])
}

#[tokio::test]
async fn it_replays_with_no_server_and_another_key() -> Result<()> {
    let [france, italy] = converse(&Recording::replay(file())?, "http://llm.invalid", "any").await?;
    assert!(france.contains("Paris") && italy.contains("Rome"), "{france} {italy}");
    Ok(())
}
