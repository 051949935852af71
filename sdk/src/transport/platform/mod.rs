//! What the runtime needs from its host: timers, tasks and files.

mod draft_file;
mod tasks;
mod uploads;

pub(crate) use draft_file::DraftFile;
pub(crate) use tasks::{Task, detach, read_ahead};
pub(crate) use tokio::time::{Instant, Sleep, sleep, sleep_until, timeout, timeout_at};
pub(crate) use uploads::open_upload;
