//! What the runtime needs from its host: timers, tasks and files.

#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(feature = "websocket")]
mod queue;
mod uploads;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
pub(crate) use native::*;
#[cfg(feature = "websocket")]
pub(crate) use queue::{QueueReceiver, QueueSender, queue};
pub(crate) use uploads::open_upload;
#[cfg(target_family = "wasm")]
pub(crate) use web::*;

/// How much of an upload is read at a time.
const CHUNK: usize = 256 * 1024;
