//! `cargo observe CASE.json...` prints what the SDK makes of each wire case, a JSON line each.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use openai_dialects::BoxError;
use openai_dialects_tests::case::Case;
use openai_dialects_tests::observe::Observer;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<ExitCode, BoxError> {
    let paths: Vec<_> = std::env::args_os().skip(1).collect();
    if paths.is_empty() {
        eprintln!("usage: cargo observe CASE.json...");
        return Ok(ExitCode::from(2));
    }
    let observer = Observer::start()?;
    let mut status = ExitCode::SUCCESS;
    for path in paths {
        if let Err(error) = print(&observer, Path::new(&path)).await {
            eprintln!("error: {error}");
            status = ExitCode::FAILURE;
        }
    }
    Ok(status)
}

async fn print(observer: &Observer, path: &Path) -> Result<(), BoxError> {
    let case = Case::read(path)?;
    Ok(writeln!(std::io::stdout(), "{}", observer.observe(&case, case.fake_reply()).await?)?)
}
