//! The program that `probe.rs` builds on the SDK as generated with a draft. It is no module of the tests.

use openai_dialects::drafted::Drafted;
use openai_dialects::types::ChatRequest;
use openai_dialects::{Blocking, Client, Result};

fn main() -> Result<()> {
    let url = std::env::args().nth(1).expect("the server's URL");
    let client = Client::<Drafted, Blocking>::builder().base_url(url).build()?;
    // Without the draft's rules, the cap would be lost and `n` would draw no warning.
    let request = ChatRequest::new("smollm2", "What is the capital of France?").max_completion_tokens(3).n(2);
    let reply = client.chat().create(&request.temperature(0)).send()?;
    println!("{}: {:?} tokens, {} warning", reply.text(), reply.usage().output, reply.warnings().len());
    Ok(())
}
