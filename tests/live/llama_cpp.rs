//! llama-server, and the operations that only it has.

use openai_dialects::llama_cpp::{InfillRequest, TokenizeRequest};
use openai_dialects::types::{EmbeddingRequest, RankRequest, ResponseRequest};
use openai_dialects::{ErrorKind, Loss, Result, llama_cpp};

use crate::servers::{
    LLAMA_CHAT, LLAMA_EMBEDDINGS, LLAMA_RERANK, PREFIX, QUESTION, SUFFIX, client, code, llama, question,
};

#[tokio::test]
#[ignore = "needs tests/live/run"]
async fn chats_plainly_and_in_a_stream() -> Result<()> {
    let chat = llama(LLAMA_CHAT).chat();
    for reply in
        [chat.create(&question("smol")).await?, chat.stream(&question("smol")).await?.finish().await?]
    {
        assert!(reply.text().contains("Paris") && reply.usage().output > Some(0), "{reply:?}");
    }
    Ok(())
}

#[tokio::test]
#[ignore = "needs tests/live/run"]
async fn streams_a_response() -> Result<()> {
    let request = ResponseRequest::with_input("smol", QUESTION).temperature(0).max_output_tokens(12);
    let response = llama(LLAMA_CHAT).responses().stream(&request).await?.finish().await?;
    assert!(response.output_text().contains("Paris"), "{response:?}");
    Ok(())
}

#[tokio::test]
#[ignore = "needs tests/live/run"]
async fn lists_its_model() -> Result<()> {
    let list = llama(LLAMA_CHAT).models().list().await?;
    assert_eq!(list.data.iter().map(|model| &model.id).collect::<Vec<_>>(), ["smol"]);
    Ok(())
}

#[tokio::test]
#[ignore = "needs tests/live/run"]
async fn embeds_only_if_started_for_it() -> Result<()> {
    let request = EmbeddingRequest::new("minilm", "A cat sleeps.");
    assert_eq!(llama(LLAMA_EMBEDDINGS).embeddings().create(&request).await?.vectors()[0].len(), 384);

    let error = llama(LLAMA_CHAT).embeddings().create(&request).await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::EndpointNotFound, "{error}");
    assert!(error.hint().is_some_and(|hint| hint.contains("--embeddings")), "{error}");
    Ok(())
}

#[tokio::test]
#[ignore = "needs tests/live/run"]
async fn a_suffix_is_sent_only_if_it_may_be_lost() -> Result<()> {
    let call = llama(LLAMA_CHAT).completions().create(&code("smol").suffix(SUFFIX));
    assert_eq!(call.clone().await.unwrap_err().kind(), ErrorKind::Unsupported);
    let with = call.allow_loss(Loss::Text).await?;
    let without = llama(LLAMA_CHAT).completions().create(&code("smol")).await?;
    assert_eq!(with.usage().input, without.usage().input);
    assert_eq!((with.warnings().len(), without.warnings().len()), (1, 0));
    Ok(())
}

#[tokio::test]
#[ignore = "needs tests/live/run"]
async fn infills() -> Result<()> {
    let reply =
        llama(LLAMA_CHAT).infill(&InfillRequest::new(PREFIX, SUFFIX).temperature(0).n_predict(4)).await?;
    assert!(!reply.content.is_empty(), "{reply:?}");
    assert!(reply.tokens_evaluated > Some(9) && reply.tokens_predicted <= Some(4), "{reply:?}");
    Ok(())
}

#[tokio::test]
#[ignore = "needs tests/live/run"]
async fn tokenizes() -> Result<()> {
    assert_eq!(llama(LLAMA_CHAT).tokenize(&TokenizeRequest::new(PREFIX)).await?.tokens.len(), 9);
    Ok(())
}

/// MiniLM is not trained to rank, so only the form of the scores is checked.
#[tokio::test]
#[ignore = "needs tests/live/run"]
async fn reranks() -> Result<()> {
    let request =
        RankRequest::new("minilm", QUESTION, ["Paris is in France.", "Taxes rose.", "A cat sleeps."]);
    let ranking = llama(LLAMA_RERANK).into_any().embeddings().rerank(&request.top_n(2)).await?;
    let [best, second] = ranking.best_first()[..] else { panic!("two results were asked for: {ranking:?}") };
    assert!(best.index != second.index && ranking.usage().input > Some(0), "{ranking:?}");
    Ok(())
}

#[tokio::test]
#[ignore = "needs tests/live/run"]
async fn a_wrong_key_fails_authentication() {
    let client: llama_cpp::Client = client(LLAMA_CHAT, "wrong-key");
    let error = client.chat().create(&question("smol")).await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Authentication, "{error}");
}
