//! The rows that measure what this crate holds and opens.

use std::process::Command;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::Result;
use tempfile::NamedTempFile;

use crate::server::{serve, serve_sockets, serve_tls};
use crate::{process, replies};

fn client(row: &str, url: &str) -> Result<Command> {
    let mut command = Command::new(process::program("footprint")?);
    command.args([row, url]);
    Ok(command)
}

/// The ratio is the number of copies that a call makes.
pub fn image(row: &str) -> Result<()> {
    let url = serve(replies::string_answer(0))?;
    let [request, added] = process::figures(&mut client(row, &url)?)?;
    println!(
        "{row:<18} a request of {request:.1} MB, and {added:.1} MB more at the peak   ratio {:.2}",
        added / request
    );
    Ok(())
}

pub fn tls_streams(row: &str) -> Result<()> {
    // As on a real network, the body ends a moment after its last event.
    let server = serve_tls(replies::text_stream(1000, false), Duration::from_millis(2))?;
    let certificate = NamedTempFile::new()?;
    std::fs::write(&certificate, &server.certificate_pem)?;
    let [streams] = process::figures(client(row, &server.url)?.env("SSL_CERT_FILE", certificate.path()))?;
    println!(
        "{row:<18} {streams} streams in a row   handshakes {}",
        server.connections.load(Ordering::Relaxed)
    );
    Ok(())
}

/// A ratio of 1 is a millisecond.
pub fn client_build(row: &str) -> Result<()> {
    let build = |_| Ok(process::figures::<1>(&mut client(row, "https://127.0.0.1/v1")?)?[0]);
    let microseconds = process::median((0..31).map(build).collect::<Result<_>>()?);
    println!(
        "{row:<18} {microseconds:.0} µs for a process's first client, against 1 ms   ratio {:.2}",
        microseconds / 1e3
    );
    Ok(())
}

pub fn idle_sockets(row: &str) -> Result<()> {
    let url = serve_sockets(Vec::new())?;
    let [sockets, megabytes, seconds, busy] = process::figures(&mut client(row, &url)?)?;
    println!(
        "{row:<18} {sockets} sockets hold {megabytes:.1} MB, and take {busy:.0} µs of CPU in {seconds} s"
    );
    Ok(())
}
