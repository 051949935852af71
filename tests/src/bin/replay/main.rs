//! `cargo replay FILE.jsonl` serves each recorded reply on loopback, and prints what the SDK made of it, a JSON line
//! each. `wire/README.md` has the formats.

mod audit;
mod describe;
mod exchange;
mod replayer;
mod routes;
#[allow(deprecated)]
#[path = "../../../generated/replay.rs"]
mod tables;

use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use openai_dialects::BoxError;

use replayer::Replayer;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [path] = arguments.as_slice() else {
        eprintln!("usage: cargo replay FILE.jsonl");
        return ExitCode::from(2);
    };
    match replay_file(Path::new(path)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {}: {error}", path.display());
            ExitCode::FAILURE
        }
    }
}

fn replay_file(path: &Path) -> Result<(), BoxError> {
    let mut replayer = Replayer::start()?;
    let mut output = BufWriter::new(std::io::stdout().lock());
    for (line, number) in BufReader::new(File::open(path)?).lines().zip(1..) {
        let seen =
            line.map_err(BoxError::from).and_then(|line| replayer.replay(serde_json::from_str(&line)?));
        writeln!(output, "{}", seen.map_err(|error| format!("line {number}: {error}"))?)?;
    }
    Ok(output.flush()?)
}
