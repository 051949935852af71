//! Polls an operation until what it retrieves is no longer pending.

use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::Plan;
use super::finish::{Reader, fetch_once};
use crate::error::{Error, ErrorKind, Result};
use crate::reply::ReplyInfo;

/// The wait between polls, where the server names none, starts short for quick jobs and grows for long ones.
const FIRST_INTERVAL: Duration = Duration::from_millis(250);
const LONGEST_INTERVAL: Duration = Duration::from_secs(10);

pub(super) async fn until_settled(
    plan: Box<Plan>,
    patience: Duration,
    reader: &mut (dyn Reader + Send),
) -> Result<ReplyInfo> {
    let mut last_status = None;
    let poll = async {
        let mut interval = FIRST_INTERVAL;
        loop {
            let info = fetch_once(plan.clone(), reader).await?;
            last_status =
                plan.operation.pending.iter().find(|it| reader.view().get("status").text() == Some(it));
            if last_status.is_none() {
                return Ok(info);
            }
            sleep(
                info.milliseconds("openai-poll-after-ms").unwrap_or(interval).max(Duration::from_millis(1)),
            )
            .await;
            interval = LONGEST_INTERVAL.min(interval * 3 / 2);
        }
    };
    let settled = timeout(patience, poll).await;
    settled.unwrap_or_else(|_| {
        let state = last_status
            .map_or("no reply had come".to_owned(), |status| format!("the status was still `{status}`"));
        Err(Error::new(
            ErrorKind::Timeout,
            format!("waiting on `{}`: after {patience:?}, {state}", plan.operation.name),
        ))
    })
}
