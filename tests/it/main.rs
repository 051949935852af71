//! The SDK's behaviour, through its public API and against the fake server.

mod every_operation;
mod fake_server;
#[path = "../generated/operations.rs"]
mod generated_operations;
mod wire_cases;
