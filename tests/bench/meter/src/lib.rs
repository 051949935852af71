//! How both clients take their task and report their cost.

pub mod answer;

use std::path::PathBuf;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

pub use cpu_time::ProcessTime;
use tokio::runtime::{Builder, Runtime};

pub type Error = Box<dyn std::error::Error + Send + Sync>;

/// What the harness asks of a client.
pub struct Task {
    pub call: String,
    /// A backend or a count, for the calls that take one.
    pub detail: String,
    pub url: String,
    pub repeats: u32,
    /// The request as JSON, or the file to transfer.
    pub file: PathBuf,
}

impl Task {
    pub fn from_arguments() -> Result<Self, Error> {
        let [call, url, repeats, file] = <[String; 4]>::try_from(Vec::from_iter(std::env::args().skip(1)))
            .map_err(|_| "usage: CALL URL REPEATS FILE")?;
        let (call, detail) = call.split_once(' ').unwrap_or((&call, ""));
        Ok(Self {
            call: call.into(),
            detail: detail.into(),
            url,
            repeats: repeats.parse()?,
            file: file.into(),
        })
    }

    /// The runtime for its calls, which has one thread unless the call is `threads`.
    pub fn runtime(&self) -> std::io::Result<Runtime> {
        let has_threads = self.call == "threads";
        if has_threads { Builder::new_multi_thread() } else { Builder::new_current_thread() }
            .enable_all()
            .build()
    }

    /// Prints the CPU seconds of the repeats, the size of all that they read, and the peak megabytes.
    pub async fn measure(&self, call: impl AsyncFn() -> Result<usize, Error>) -> Result<(), Error> {
        // Repeated calls are measured on a warm connection.
        if self.repeats > 1 {
            call().await?;
        }
        let (start, mut size) = (ProcessTime::now(), 0);
        for _ in 0..self.repeats {
            size += call().await?;
        }
        println!("{} {size} {}", start.elapsed().as_secs_f64(), megabytes("VmHWM")?);
        Ok(())
    }

    /// The same outside any runtime.
    pub fn measure_blocking(&self, call: impl Fn() -> Result<usize, Error>) -> Result<(), Error> {
        match pin!(self.measure(async || call())).poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(outcome) => outcome,
            Poll::Pending => unreachable!("a blocking call awaits nothing"),
        }
    }
}

/// A figure from Linux's process status: `VmRSS` for resident memory, or `VmHWM` for its peak. Unlike the peak that a
/// parent is told, this one leaves out what the process inherited.
pub fn megabytes(name: &str) -> Result<f64, Error> {
    let status = std::fs::read_to_string("/proc/self/status")?;
    let figure = status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().nth(1));
    Ok(figure.ok_or("the process status lacks the figure")?.parse::<f64>()? * 1024.0 / 1e6)
}
