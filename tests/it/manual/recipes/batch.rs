use std::time::Duration;

use openai_dialects::batches::{BatchRequest, BatchStatus};
use openai_dialects::{BoxError, FileInput, chat::ChatRequest, files::FileRequest, openai};

async fn answer_all(client: &openai::Client, model: &str, questions: &[&str]) -> Result<(), BoxError> {
    let batches = client.batches();
    let mut writer = batches.writer(Vec::new());
    for (index, question) in questions.iter().enumerate() {
        writer.push(index.to_string(), &ChatRequest::new(model, *question))?;
    }
    let endpoint = writer.endpoint();
    let input = FileInput::bytes("input.jsonl", writer.finish()?);
    let file = client.files().create(&FileRequest::new(input, "batch")).await?;

    let batch = batches.create(&BatchRequest::new(&file.id, endpoint, "24h")).await?;
    let batch = batches.wait(&batch.id, Duration::from_secs(25 * 3600)).await?;

    for file_id in batch.output_file_id.iter().chain(&batch.error_file_id) {
        let mut lines = batches.results::<ChatRequest>(file_id);
        while let Some(line) = lines.next().await {
            let line = line?;
            match line.result {
                Ok(reply) => println!("{}: {}", line.custom_id, reply.text()),
                Err(error) => println!("{}: {}", line.custom_id, error.kind()),
            }
        }
    }
    // A batch that expired or was cancelled has only some results, and one that failed has none.
    if batch.status != Some(BatchStatus::Completed) {
        return Err(format!("the batch ended as {:?}: {:?}", batch.status, batch.errors).into());
    }
    Ok(())
}
