// error: a client for `Ollama` does not take the extras of `Groq`

use openai_dialects::{chat::ChatRequest, groq, ollama};

pub fn ask(client: &ollama::Client) {
    let extras = groq::ChatExtras::new().include_reasoning(true);
    let _ = client.chat().create(&ChatRequest::new("model", "Hello")).extras(extras);
}
