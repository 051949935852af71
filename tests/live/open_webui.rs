//! Open WebUI, with an API key and a base URL that ends in `/api`.

use openai_dialects::types::{ChatRequest, EmbeddingRequest, ResponseRequest};
use openai_dialects::{ErrorKind, Result, compatible, open_webui};

use crate::servers::{OPEN_WEBUI, QUESTION, SUFFIX, client, code, from_run, open_webui, question};

/// One comes through Ollama, the other through llama-server.
const MODELS: [&str; 2] = ["smollm2:latest", "smol"];

#[tokio::test]
#[ignore = "needs tests/live/run"]
async fn chats_through_both_kinds_of_connection() -> Result<()> {
    let chat = open_webui().chat();
    for request in MODELS.map(question) {
        for reply in [chat.create(&request).await?, chat.stream(&request).await?.finish().await?] {
            assert!(reply.text().contains("Paris"), "{reply:?}");
        }
    }
    Ok(())
}

#[tokio::test]
#[ignore = "needs tests/live/run"]
async fn temperature_zero_repeats_an_answer() -> Result<()> {
    for model in MODELS {
        // An open question, to which sampling would hardly give one answer twice.
        let request =
            ChatRequest::new(model, "Invent a strange story.").temperature(0).max_completion_tokens(16);
        let answer = async || open_webui().chat().create(&request).await.map(|it| it.text().into_owned());
        // llama-server's arithmetic differs a little until the prompt is in its cache.
        assert!(!answer().await?.is_empty(), "{model}");
        assert_eq!(answer().await?, answer().await?, "{model}");
    }
    Ok(())
}

#[tokio::test]
#[ignore = "needs tests/live/run"]
async fn streams_a_response() -> Result<()> {
    let request =
        ResponseRequest::with_input("smollm2:latest", QUESTION).temperature(0).max_output_tokens(12);
    let mut stream = open_webui().responses().stream(&request).await?;
    let mut text = String::new();
    while let Some(event) = stream.next().await {
        text += event?.text();
    }
    assert!(text.contains("Paris"), "{text}");
    assert_eq!(stream.finish().await?.output_text(), text);
    Ok(())
}

#[tokio::test]
#[ignore = "needs tests/live/run"]
async fn completes_code_with_a_suffix() -> Result<()> {
    let (completions, request) = (open_webui().completions(), code("smollm2-fim:latest").suffix(SUFFIX));
    for reply in [completions.create(&request).await?, completions.stream(&request).await?.finish().await?] {
        assert!(reply.text().starts_with(" a + b"), "{reply:?}");
    }
    Ok(())
}

#[tokio::test]
#[ignore = "needs tests/live/run"]
async fn completes_raw_code() -> Result<()> {
    let (completions, request) = (open_webui().completions(), code("smollm2:latest"));
    for reply in [completions.raw(&request).await?, completions.raw_stream(&request).await?.finish().await?] {
        assert!(reply.text().starts_with(" a + b"), "{reply:?}");
        assert_eq!(reply.usage().input, Some(9));
    }
    Ok(())
}

#[tokio::test]
#[ignore = "needs tests/live/run"]
async fn embeds() -> Result<()> {
    let request = EmbeddingRequest::new("all-minilm:latest", "A cat sleeps.");
    assert_eq!(open_webui().embeddings().create(&request).await?.vectors()[0].len(), 384);
    Ok(())
}

#[tokio::test]
#[ignore = "needs tests/live/run"]
async fn a_wrong_key_fails_authentication() {
    let client: open_webui::Client = client(OPEN_WEBUI, "sk-wrong");
    let error = client.completions().create(&code("smollm2-fim:latest").suffix(SUFFIX)).await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Authentication, "{error}");
}

#[tokio::test]
#[ignore = "needs tests/live/run"]
async fn the_compatible_backend_is_told_which_one_to_use() {
    let client: compatible::Client = client(&format!("{OPEN_WEBUI}/v1"), &from_run("OPEN_WEBUI_API_KEY"));
    let error = client.completions().create(&code("smollm2-fim:latest").suffix(SUFFIX)).await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::EndpointNotFound, "{error}");
    assert!(error.hint().is_some_and(|hint| hint.contains("open-webui")), "{error}");
}
