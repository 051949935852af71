use openai_dialects::testing::{FakeReply, FakeServer};
use openai_dialects::{ErrorKind, chat::ChatRequest, openai};

#[allow(deprecated, reason = "rustls advises against ring, which has no post-quantum algorithms")]
#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let server = FakeServer::start()?;
    server.reply(FakeReply::chat("Hello from the fake."));
    let client = openai::Client::builder().base_url(server.url()).api_key("key").build()?;
    let request = ChatRequest::new("m", "Hi");
    assert_eq!(client.chat().create(&request).await.unwrap_err().kind(), ErrorKind::Config);

    rustls::crypto::ring::default_provider().install_default().map_err(|_| "there is a provider already")?;
    println!("{}", client.chat().create(&request).await?.text());
    Ok(())
}
