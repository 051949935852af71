//! When Ollama's model runner dies, the HTTP body still ends cleanly.

use std::process::Command;

use openai_dialects::types::{ChatCompletion, ChatRequest};
use openai_dialects::{ErrorKind, Result};

use crate::servers::{from_run, ollama, open_webui};

/// Ollama runs each loaded model in a child process.
fn kill_runners() {
    let children = Command::new("pgrep").args(["-P", &from_run("LIVE_OLLAMA_PID")]).output().unwrap();
    let ids = String::from_utf8(children.stdout).unwrap();
    assert!(!ids.is_empty(), "Ollama has no runner");
    assert!(Command::new("kill").arg("-KILL").args(ids.lines()).status().unwrap().success());
}

#[tokio::test]
#[ignore = "needs tests/live/run"]
async fn the_stream_is_truncated_and_keeps_its_text() -> Result<()> {
    let request = ChatRequest::new("smollm2:latest", "Write a very long story about a lighthouse keeper.");
    let request = request.temperature(0).max_completion_tokens(500);
    for client in [ollama().into_any(), open_webui().into_any()] {
        let mut stream = client.chat().stream(&request).await?;
        let first = stream.next().await.expect("a first chunk")?;
        kill_runners();

        let error = stream.finish().await.unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Truncated, "{error}");
        let kept = error.partial::<ChatCompletion>().expect("the reply so far").text();
        assert!(!kept.is_empty() && kept.starts_with(&*first.text()), "{kept}");
    }
    Ok(())
}
