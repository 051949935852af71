//! A loopback server that gives one prepared reply to every request. It writes in large pieces, so that a client is
//! measured on its own work and not on waiting for packets.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;

/// A reply as bytes on the wire: each piece, as many times as it says.
pub type Wire = Vec<(Vec<u8>, usize)>;

/// Starts serving, and gives the base URL.
pub fn serve(reply: Wire) -> io::Result<String> {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let url = format!("http://{}/v1", listener.local_addr()?);
    let reply = Arc::new(reply);
    std::thread::spawn(move || {
        for connection in listener.incoming().flatten() {
            let reply = reply.clone();
            std::thread::spawn(move || answer(connection, &reply));
        }
    });
    Ok(url)
}

fn answer(mut connection: TcpStream, reply: &Wire) -> io::Result<()> {
    connection.set_nodelay(true)?;
    let mut requests = BufReader::with_capacity(1 << 16, connection.try_clone()?);
    loop {
        let (mut line, mut length) = (String::new(), 0);
        while line != "\r\n" {
            line.clear();
            if requests.read_line(&mut line)? == 0 {
                return Ok(());
            }
            if let Some(value) = line.strip_prefix("content-length:") {
                length = value.trim().parse().map_err(io::Error::other)?;
            }
        }
        io::copy(&mut requests.by_ref().take(length), &mut io::sink())?;
        for (piece, times) in reply {
            (0..*times).try_for_each(|_| connection.write_all(piece))?;
        }
    }
}
