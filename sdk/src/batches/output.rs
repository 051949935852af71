//! Reads a batch's output and error files.

use futures_util::stream::{self, StreamExt, TryStreamExt};
use http::StatusCode;
use serde_json::json;

use super::{BatchItem, BatchesApi};
use crate::call::{Async, Download, Items, Mode, Plan, finish};
use crate::dialect::Endpoint;
use crate::error::{Error, ErrorRow, Result, envelope};
use crate::operations::FilesContent;
use crate::prepare::Body;
use crate::read::{Decoder, Limits, Lines, Setting, decode, whole};
use crate::reply::ReplyInfo;
use crate::serves;

/// The outcome of one request in a batch.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BatchResult<T> {
    /// The id that the request was written with. Results come in any order.
    pub custom_id: String,
    /// Its reply, or its error with the usual kind.
    pub result: Result<T>,
}

impl<B, M: Mode> BatchesApi<B, M> {
    /// Downloads a batch's output or error file, and reads it line by line as the results of requests of type `R`.
    ///
    /// A line that is no result is an error item, and the lines after it are still read.
    pub fn results<R: BatchItem>(
        &self,
        file_id: impl Into<String>,
    ) -> Items<'static, BatchResult<R::Reply>, M>
    where
        B: serves::FilesContent,
    {
        let core = self.0.client.core.clone();
        let (limits, rows) = (core.limits, core.destination.dialect.facts.errors);
        let moves = core.destination.dialect.route(R::OPERATION).map_or(&[][..], |route| route.moves);
        let decoder = Decoder { moves, nesting: limits.nesting, ..Decoder::DETACHED };
        let setting = Setting { decoder, think_tags: core.options.think_tags, ..Setting::DETACHED };
        let plan = Plan::new(core, FilesContent::OPERATION, vec![file_id.into()], Body::none());
        let results = stream::once(finish::download::<Async>(plan)).map_ok(move |download| {
            let info = download.info().clone();
            let file = OutputFile { download: Some(download), lines: Lines::default(), limit: limits.event };
            let lines = stream::unfold(file, |mut file| async move { Some((file.next_line().await?, file)) });
            lines.zip(stream::iter(1..)).filter_map(move |(line, number)| {
                std::future::ready(match line {
                    Ok(line) if line.trim().is_empty() => None,
                    line => {
                        Some(line.and_then(|line| read::<R>(&line, number, limits, &setting, rows, &info)))
                    }
                })
            })
        });
        Items::new(results.try_flatten())
    }
}

struct OutputFile {
    /// Absent once it has ended or failed.
    download: Option<Download>,
    lines: Lines,
    limit: usize,
}

impl OutputFile {
    async fn next_line(&mut self) -> Option<Result<String>> {
        loop {
            let download = self.download.as_mut()?;
            if let Some(line) = self.lines.next(self.limit).transpose() {
                return Some(line.map(|line| decode::text(line).into_owned()));
            }
            match download.chunk().await {
                Ok(Some(chunk)) => self.lines.push(chunk),
                ending => {
                    self.download = None;
                    return Some(ending.map(|_| decode::text(&self.lines.remainder()).into_owned()));
                }
            }
        }
    }
}

fn read<R: BatchItem>(
    line: &str,
    number: u64,
    limits: Limits,
    setting: &Setting,
    rows: &[ErrorRow],
    download: &ReplyInfo,
) -> Result<BatchResult<R::Reply>> {
    let broken =
        |why: String| Error::unexpected(format!("line {number} of the batch's output {why}")).with_body(line);
    let entry = whole::line(limits, line)?.map_err(|error| broken(format!("is not JSON: {error}")))?;
    let custom_id =
        entry["custom_id"].as_str().ok_or_else(|| broken("has no `custom_id`".to_owned()))?.to_owned();

    let response = &entry["response"];
    let body = response["body"].as_str().map_or_else(|| response["body"].to_string(), str::to_owned);
    let status =
        response["status_code"].as_u64().and_then(|it| StatusCode::from_u16(it.try_into().ok()?).ok());
    let result = match status.filter(|status| !status.is_success()) {
        _ if envelope::says_something(&entry["error"]) => {
            Err(Error::from_envelope(&json!({ "error": entry["error"] })))
        }
        Some(status) => Err(Error::from_failure(status.as_u16(), &body)),
        None => R::read_reply(setting, &body),
    };
    let info = status.map(|status| ReplyInfo { status, headers: Default::default(), ..download.clone() });
    Ok(BatchResult {
        custom_id,
        result: result.map_err(|error| info.iter().fold(error.by_own_rows(rows), Error::with_reply)),
    })
}
