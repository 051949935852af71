//! Records a real conversation. Delete the committed recording to have it made again.

#[path = "../it/recorded_conversation.rs"]
mod conversation;

use openai_dialects::Result;
use openai_dialects::testing::Recording;

use crate::servers::{LLAMA_CHAT, LLAMA_KEY};

#[tokio::test]
#[ignore = "needs tests/live/run"]
async fn a_conversation_replays_as_it_was_recorded() -> Result<()> {
    let folder = tempfile::tempdir().unwrap();
    let file =
        if conversation::file().exists() { folder.path().join("again.json") } else { conversation::file() };
    let live = conversation::converse(&Recording::record(&file), LLAMA_CHAT, LLAMA_KEY).await?;
    let replayed = conversation::converse(&Recording::replay(&file)?, "http://llm.invalid", "any").await?;
    assert_eq!(live, replayed);
    assert!(!std::fs::read_to_string(file).unwrap().contains(LLAMA_KEY));
    Ok(())
}
