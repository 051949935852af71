use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use bytes::Bytes;
use openai_dialects::transport::{Request, Response, Sending, Transport};
use openai_dialects::{Attempt, ClientBuilder};

const CACHED: [&str; 3] = ["chat.create", "completions.create", "embeddings.create"];

struct Cache {
    server: Arc<dyn Transport>,
    replies: Mutex<HashMap<(String, Bytes), Bytes>>,
}

impl Transport for Cache {
    fn send(&self, request: Request) -> Sending<'_> {
        Box::pin(async move {
            let attempt = request.extensions().get::<Attempt>().copied();
            let attempt = attempt.filter(|it| CACHED.contains(&it.operation.name()));
            let (Some(attempt), Some(body)) = (attempt, request.body().as_bytes()) else {
                return self.server.send(request).await;
            };
            let key = (request.uri().to_string(), body.clone());
            // A retry means that the last reply was no good, which a 200 can be too.
            let kept = self.replies.lock().unwrap().get(&key).cloned();
            if let Some(reply) = kept.filter(|_| attempt.number == 1) {
                return Ok(Response::new(reply.into()));
            }
            let (head, body) = self.server.send(request).await?.into_parts();
            let reply = body.into_bytes().await?;
            if head.status.is_success() {
                self.replies.lock().unwrap().insert(key, reply.clone());
            }
            Ok(Response::from_parts(head, reply.into()))
        })
    }
}

fn with_cache<B>(builder: ClientBuilder<B>) -> ClientBuilder<B> {
    builder.wrap_transport(|server| Cache { server, replies: Mutex::default() })
}
