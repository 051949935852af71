// error: no method named `tokenize` found

use openai_dialects::{llama_cpp::TokenizeRequest, ollama};

pub fn count(client: &ollama::Client) {
    let _ = client.tokenize(&TokenizeRequest::new("Hello"));
}
