//! Moves the bytes of a measured call with reqwest alone, and reads none of them.

use bench_meter::{Error, Task};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Error> {
    let task = Task::from_arguments()?;
    let (client, url) = (reqwest::Client::new(), reqwest::Url::parse(&task.url)?);
    let body: &'static [u8] = std::fs::read(&task.file)?.leak();
    task.measure(async || {
        let request = client.post(url.clone()).bearer_auth("key").header("content-type", "application/json");
        let (mut reply, mut size) = (request.body(body).send().await?.error_for_status()?, 0);
        while let Some(chunk) = reply.chunk().await? {
            size += chunk.len();
        }
        Ok(size)
    })
    .await
}
