//! The client that stock progenitor wrote, and a program that uses it. Both only have to compile.

#![allow(dead_code, deprecated)]

mod stock {
    include!(env!("STOCK_CLIENT"));
}

use stock::types::{ChatCompletion, ChatRequest};

async fn chat(client: &stock::Client, request: &ChatRequest) -> Option<ChatCompletion> {
    Some(client.create_chat_completion(request).await.ok()?.into_inner())
}
