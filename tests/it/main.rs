//! The SDK's behaviour, through its public API and against the fake server.

mod addresses;
mod backends;
mod blocking;
mod bulk_embeddings;
mod cancelling;
mod compile_fail;
mod damaged_replies;
mod ecosystem;
mod encodings;
mod environment;
mod every_operation;
mod fake_server;
mod folds;
#[path = "../generated/operations.rs"]
mod generated_operations;
mod jobs;
mod limits;
mod lists;
mod manual;
mod media_streams;
mod messages;
mod model_layer;
mod retries;
mod secrets;
mod streams;
mod structured_output;
mod support;
mod tidy;
mod timeouts;
mod tool_loop;
mod traces;
mod vendor_errors;
mod wire_cases;
