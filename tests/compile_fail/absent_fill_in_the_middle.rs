// error: `Groq` does not serve POST /completions (`completions.fim`)

use openai_dialects::{completions::FimRequest, groq};

pub fn fill(client: &groq::Client) {
    let _ = client.completions().fim(&FimRequest::new("model", "before", "after"));
}
