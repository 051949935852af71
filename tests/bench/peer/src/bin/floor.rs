//! Moves the bytes of a measured call with reqwest alone, and reads none of them.

use bench_meter::{Error, Task};

fn main() -> Result<(), Error> {
    let task = Task::from_arguments()?;
    let (client, url) = (reqwest::Client::new(), reqwest::Url::parse(&task.url)?);
    let body: &'static [u8] = std::fs::read(&task.file)?.leak();
    task.runtime()?.block_on(task.measure(async || {
        let request = client.post(url.clone()).bearer_auth("key").header("content-type", "application/json");
        let reply = request.body(body).send().await?.error_for_status()?;
        match reply.content_length() {
            Some(_) => drain(reply).await,
            // Both clients read a stream in a task, which costs less to wake than the runtime's own future.
            None => tokio::spawn(drain(reply)).await?,
        }
    }))
}

async fn drain(mut reply: reqwest::Response) -> Result<usize, Error> {
    let mut size = 0;
    while let Some(chunk) = reply.chunk().await? {
        size += chunk.len();
    }
    Ok(size)
}
