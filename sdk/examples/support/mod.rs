//! Chooses what an example talks to: the fake server, or the `BACKEND MODEL` on its command line.

#![allow(dead_code, reason = "no example uses all of it")]

use openai_dialects::testing::{FakeReply, FakeServer, Received};
use openai_dialects::{AnyClient, BoxError, Config, Dialect};

/// A client, and the model to ask for.
pub struct Target {
    pub client: AnyClient,
    pub model: String,
    /// Dropping it would close the port.
    fake: Option<FakeServer>,
}

impl Target {
    /// The backend on the command line or, if there is none, a fake that plays `backend` with these replies.
    pub fn choose(
        backend: &'static Dialect,
        replies: impl IntoIterator<Item = FakeReply>,
    ) -> Result<Self, BoxError> {
        match arguments().as_slice() {
            [] => Self::fake(backend, replies),
            [backend, model] => Self::real(backend, model),
            _ => usage("BACKEND MODEL"),
        }
    }

    /// A real backend. Its key and base URL come from its own environment variables.
    pub fn real(backend: &str, model: &str) -> Result<Self, BoxError> {
        let client = AnyClient::new(Config::new(backend))?;
        println!("Talking to {} at {}.", client.dialect().title(), client.base_url());
        Ok(Self { client, model: model.to_owned(), fake: None })
    }

    /// A fake server that plays `backend` with these replies.
    pub fn fake(
        backend: &'static Dialect,
        replies: impl IntoIterator<Item = FakeReply>,
    ) -> Result<Self, BoxError> {
        let server = fake_server(backend, replies)?;
        let client =
            AnyClient::builder_for(backend).base_url(server.origin()).api_key("not-a-real-key").build()?;
        Ok(Self { client, model: "fake-model".to_owned(), fake: Some(server) })
    }

    /// Lets a fake answer by what it is asked.
    pub fn or_script(self, answer: fn(&Received) -> FakeReply) -> Self {
        if let Some(server) = &self.fake {
            server.respond_with(answer);
        }
        self
    }

    pub fn is_fake(&self) -> bool {
        self.fake.is_some()
    }
}

/// Starts a fake server, and says so.
pub fn fake_server(
    backend: &Dialect,
    replies: impl IntoIterator<Item = FakeReply>,
) -> Result<FakeServer, BoxError> {
    let server = FakeServer::start()?;
    for reply in replies {
        server.reply(reply);
    }
    println!("Talking to a fake server that plays {}: its replies are scripted.", backend.title());
    Ok(server)
}

/// A model that asks for the weather in Paris, and then repeats the result.
pub fn weather_agent(request: &Received) -> FakeReply {
    let body = request.json();
    match body["messages"].as_array().and_then(|it| it.last()).filter(|last| last["role"] == "tool") {
        Some(result) => FakeReply::chat_stream(["I hear: ", result["content"].as_str().unwrap_or_default()]),
        None => FakeReply::tool_call_stream("get_weather", serde_json::json!({"city": "Paris"})),
    }
}

pub fn arguments() -> Vec<String> {
    std::env::args().skip(1).collect()
}

pub fn usage(arguments: &str) -> ! {
    eprintln!("usage: cargo run --example {} [-- {arguments}]", env!("CARGO_CRATE_NAME"));
    std::process::exit(2)
}
