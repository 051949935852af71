//! Completes code through Open WebUI with an API key, as an editor's plug-in would.
//!
//! `OPEN_WEBUI_API_KEY=... cargo run --example code_completion [-- open-webui MODEL:TAG]`, with a model that can fill
//! in the middle. Set `OPEN_WEBUI_BASE_URL` if the server is not at `http://localhost:8080/api`.

mod support;

use std::time::Duration;

use openai_dialects::testing::FakeReply;
use openai_dialects::{BoxError, completions::FimRequest, open_webui};
use support::Target;

const BEFORE_CURSOR: &str = "def add(a, b):\n    return";
const AFTER_CURSOR: &str = "\n\nprint(add(1, 2))\n";

#[tokio::main]
async fn main() -> Result<(), BoxError> {
    let target = Target::choose(open_webui::DIALECT, [FakeReply::completion_stream([" a", " +", " b"])])?;

    // Open WebUI has no completions under `/api`, so the client sends this to `/ollama/v1/completions`.
    let request =
        FimRequest::new(&target.model, BEFORE_CURSOR, AFTER_CURSOR).max_tokens(32).temperature(0).stop("\n");

    // Only the whole text is wanted, but it is streamed and folded all the same. An editor abandons a call at each
    // keystroke, and Open WebUI stops generating only when a stream is dropped: abandoned plain calls run to their
    // end, and the next one waits behind them.
    let stream = target.client.completions().fim_stream(&request).timeout(Duration::from_secs(60)).await?;
    let completion = stream.finish().await?;

    print!("{BEFORE_CURSOR}{}{AFTER_CURSOR}", completion.text());
    Ok(())
}
