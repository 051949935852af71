//! The SDK's behaviour, through its public API and against the fake server.

#![allow(deprecated, reason = "operations that OpenAI has deprecated must still work")]

mod addresses;
mod backends;
mod blocking;
mod bulk_embeddings;
mod cancelling;
mod compile_fail;
mod config_keys;
mod damaged_replies;
mod deployment;
mod ecosystem;
mod encodings;
mod environment;
mod every_operation;
mod fake_server;
mod folds;
#[path = "../generated/operations.rs"]
mod generated_operations;
mod jobs;
mod layers;
mod limits;
mod lists;
mod manual;
mod media_streams;
mod messages;
mod missing_fields;
mod model_layer;
mod moving;
mod pasted;
mod recorded_conversation;
mod recordings;
mod redaction;
mod retries;
mod rules;
mod saving;
mod secrets;
mod serving;
mod short_forms;
mod sockets;
mod stored;
mod streams;
mod structured_output;
mod support;
mod think_tags;
mod tidy;
mod timeouts;
mod tool_loop;
mod tool_steps;
mod traces;
mod transports;
mod vendor_errors;
mod vendor_facts;
mod vendor_wire_forms;
mod vendors;
mod wire_cases;
