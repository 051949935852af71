//! One program on all three servers, though each takes another route.

use openai_dialects::Result;
use openai_dialects::types::FimRequest;

use crate::servers::{LLAMA_CHAT, PREFIX, SUFFIX, llama, ollama, open_webui};

#[tokio::test]
#[ignore = "needs tests/live/run"]
async fn fills_in_the_middle() -> Result<()> {
    for (client, model) in [
        (ollama().into_any(), "smollm2-fim"),
        (llama(LLAMA_CHAT).into_any(), "smol"),
        (open_webui().into_any(), "smollm2-fim:latest"),
    ] {
        let request = FimRequest::new(model, PREFIX, SUFFIX).temperature(0).max_tokens(4);
        let plain = client.completions().fim(&request).await?;
        let streamed = client.completions().fim_stream(&request).await?.finish().await?;
        let longer = client.completions().fim(&request.suffix(SUFFIX.repeat(2))).await?;
        for reply in [&plain, &streamed] {
            assert!(!reply.text().is_empty() && reply.finish_reason().is_some(), "{model}: {reply:?}");
            assert!(matches!(reply.usage().output, Some(1..=4)), "{model}: {reply:?}");
        }
        assert!(longer.usage().input > plain.usage().input, "the suffix did not reach {model}");
    }
    Ok(())
}
