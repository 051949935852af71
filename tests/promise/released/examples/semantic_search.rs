//! Ranks texts by how near their meaning is to a question.
//!
//! `cargo run --example semantic_search [-- ollama all-minilm]`

mod support;

use openai_dialects::testing::FakeReply;
use openai_dialects::{BoxError, embeddings::EmbeddingRequest, ollama};
use support::Target;

const TEXTS: [&str; 3] =
    ["The train leaves at noon.", "Knead the dough, then let it rise.", "Cats sleep for most of the day."];
const QUESTION: &str = "How do I bake bread?";

#[tokio::main]
async fn main() -> Result<(), BoxError> {
    let script = [
        FakeReply::embeddings([vec![1.0, 0.0, 0.0], vec![0.0, 1.0, 0.0], vec![0.0, 0.0, 1.0]]),
        FakeReply::embeddings([vec![0.1, 0.9, 0.2]]),
    ];
    let target = Target::choose(ollama::DIALECT, script)?;
    let embeddings = target.client.embeddings();

    // `bulk` takes any number of texts, and gives their vectors in order.
    let batches = embeddings.bulk(&target.model).run(TEXTS).into_vec().await?;
    let vectors = batches.into_iter().flat_map(|batch| batch.vectors);

    let reply = embeddings.create(&EmbeddingRequest::new(&target.model, QUESTION)).await?;
    let question = *reply.vectors().first().ok_or("no vector came for the question")?;

    let mut ranked: Vec<_> = vectors.map(|vector| cosine(question, &vector)).zip(TEXTS).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    println!("{QUESTION}");
    for (score, text) in ranked {
        println!("{score:.2} {text}");
    }
    Ok(())
}

fn cosine(a: &[f32], b: &[f32]) -> f32 {
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt()
}
