//! Ollama.

use openai_dialects::ollama::Ollama;
use openai_dialects::types::{
    ChatMessage, ChatRequest, EmbeddingRequest, FinishReason, InputItem, ResponseRequest,
};
use openai_dialects::{Blocking, Client, ErrorKind, Result};

use crate::servers::{OLLAMA, QUESTION, SUFFIX, code, ollama, question};

#[tokio::test]
#[ignore = "needs tests/live/run"]
async fn chats() -> Result<()> {
    let reply = ollama().chat().create(&question("smollm2")).await?;
    assert!(reply.text().contains("Paris"), "{reply:?}");
    assert!(reply.usage().input > Some(0) && reply.usage().output > Some(0), "{reply:?}");
    Ok(())
}

#[tokio::test]
#[ignore = "needs tests/live/run"]
async fn a_stream_folds_into_the_plain_reply() -> Result<()> {
    let mut stream = ollama().chat().stream(&question("smollm2")).await?;
    let mut pieces = Vec::new();
    while let Some(chunk) = stream.next().await {
        pieces.push(chunk?.text().into_owned());
    }
    let (folded, plain) = (stream.finish().await?, ollama().chat().create(&question("smollm2")).await?);
    assert!(pieces.len() > 2, "{pieces:?}");
    assert_eq!(pieces.concat(), folded.text());
    assert_eq!((folded.text(), folded.usage()), (plain.text(), plain.usage()));
    Ok(())
}

#[test]
#[ignore = "needs tests/live/run"]
fn a_blocking_stream_is_an_iterator() -> Result<()> {
    let client = Client::<Ollama, Blocking>::builder().base_url(OLLAMA).build()?;
    let mut text = String::new();
    for chunk in client.chat().stream(&question("smollm2")).send()? {
        text += &chunk?.text();
    }
    assert!(text.contains("Paris"), "{text}");
    Ok(())
}

#[tokio::test]
#[ignore = "needs tests/live/run"]
async fn creates_a_response() -> Result<()> {
    let request = ResponseRequest::with_input("smollm2", QUESTION).temperature(0).max_output_tokens(12);
    let response = ollama().responses().create(&request).await?;
    assert!(response.output_text().contains("Paris"), "{response:?}");
    Ok(())
}

#[tokio::test]
#[ignore = "needs tests/live/run"]
async fn embeds() -> Result<()> {
    let texts = vec!["A cat sleeps.".to_owned(), "A kitten naps.".to_owned(), "Taxes rose.".to_owned()];
    let reply = ollama().embeddings().create(&EmbeddingRequest::new("all-minilm", texts)).await?;
    let vectors = reply.vectors();
    assert_eq!(vectors.iter().map(|it| it.len()).collect::<Vec<_>>(), [384; 3]);
    let likeness = |other: &[f32]| vectors[0].iter().zip(other).map(|(a, b)| a * b).sum::<f32>();
    assert!(likeness(vectors[1]) > likeness(vectors[2]));
    Ok(())
}

#[tokio::test]
#[ignore = "needs tests/live/run"]
async fn lists_and_retrieves_models() -> Result<()> {
    let list = ollama().models().list().await?;
    assert!(list.data.iter().any(|model| model.id == "smollm2:latest"), "{list:?}");
    assert_eq!(ollama().models().retrieve("smollm2:latest").await?.id, "smollm2:latest");
    Ok(())
}

#[tokio::test]
#[ignore = "needs tests/live/run"]
async fn completes_with_a_suffix() -> Result<()> {
    let with = ollama().completions().create(&code("smollm2-fim").suffix(SUFFIX)).await?;
    let without = ollama().completions().create(&code("smollm2-fim")).await?;
    assert!(with.text().starts_with(" a + b"), "{with:?}");
    assert!(with.usage().input > without.usage().input, "the suffix did not reach the model");
    Ok(())
}

#[tokio::test]
#[ignore = "needs tests/live/run"]
async fn a_raw_completion_skips_the_template() -> Result<()> {
    let reply = ollama().completions().raw(&code("smollm2")).await?;
    assert!(reply.text().starts_with(" a + b"), "{reply:?}");
    assert_eq!(reply.usage().input, Some(9));
    Ok(())
}

#[tokio::test]
#[ignore = "needs tests/live/run"]
async fn an_unknown_model_says_how_to_get_it() {
    let error = ollama().chat().create(&question("no-such-model")).await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::ModelNotFound, "{error}");
    assert!(error.hint().is_some_and(|hint| hint.contains("ollama pull")), "{error}");
}

#[tokio::test]
#[ignore = "needs tests/live/run"]
async fn max_completion_tokens_limits_the_reply() -> Result<()> {
    let reply = ollama().chat().create(&question("smollm2").max_completion_tokens(3)).await?;
    assert_eq!((reply.usage().output, reply.finish_reason()), (Some(3), Some(&FinishReason::Length)));
    Ok(())
}

#[tokio::test]
#[ignore = "needs tests/live/run"]
async fn a_developer_message_counts_as_a_system_one() -> Result<()> {
    let prompt_tokens = async |first: ChatMessage| -> Result<i64> {
        let request = ChatRequest::new("smollm2", [first, ChatMessage::user(QUESTION)]);
        Ok(ollama().chat().create(&request.max_completion_tokens(1)).await?.usage().input.unwrap())
    };
    let developer = prompt_tokens(ChatMessage::developer("Answer briefly.")).await?;
    assert_eq!(developer, prompt_tokens(ChatMessage::system("Answer briefly.")).await?);

    let request = ResponseRequest::new()
        .model("smollm2")
        .input(vec![InputItem::developer("Answer briefly."), InputItem::user(QUESTION)]);
    assert_eq!(
        ollama().responses().create(&request.max_output_tokens(1)).await?.usage().input,
        Some(developer)
    );
    Ok(())
}

#[tokio::test]
#[ignore = "needs tests/live/run"]
async fn fill_in_the_middle_at_either_end_of_a_file_is_a_completion_or_a_clear_error() -> Result<()> {
    use openai_dialects::types::FimRequest;

    use crate::servers::{PREFIX, SUFFIX, open_webui};

    for client in [ollama().into_any(), open_webui().into_any()] {
        let fill = |model, prefix, suffix| {
            client.completions().fim(&FimRequest::new(model, prefix, suffix).temperature(0).max_tokens(6))
        };
        let at_end = fill("smollm2-fim:latest", PREFIX, "").await?;
        assert!(at_end.text().starts_with(" a + b"), "{at_end:?}");
        let at_start = fill("smollm2-fim:latest", "", SUFFIX).await?;
        assert!(!at_start.text().is_empty() && at_start.warnings().len() == 1, "{at_start:?}");
        let error = fill("smollm2:latest", PREFIX, "").await.unwrap_err();
        assert!(error.message().contains("does not support insert"), "{error}");
    }
    Ok(())
}
