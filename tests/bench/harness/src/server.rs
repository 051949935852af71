//! Loopback servers that give prepared replies. They write in large pieces, so that a client is
//! measured on its own work and not on waiting for packets.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::Result;
use rustls::pki_types::PrivatePkcs8KeyDer;
use rustls::{ServerConfig, ServerConnection, StreamOwned};

/// A reply as bytes on the wire: each piece, as many times as it says.
pub type Wire = Vec<(Vec<u8>, usize)>;

/// Starts serving, and gives the base URL.
pub fn serve(reply: Wire) -> Result<String> {
    serve_in_turn(vec![reply])
}

/// Gives the replies one after another, whichever connection asks, and then starts again.
pub fn serve_in_turn(replies: Vec<Wire>) -> Result<String> {
    let given = AtomicUsize::new(0);
    let next = move || given.fetch_add(1, Ordering::Relaxed);
    listen("http", move |connection| answer(connection, || &replies[next() % replies.len()], Duration::ZERO))
}

pub struct TlsServer {
    pub url: String,
    pub certificate_pem: String,
    pub connections: Arc<AtomicUsize>,
}

/// Serves over TLS, and waits for `pause` after each piece of the reply.
pub fn serve_tls(reply: Wire, pause: Duration) -> Result<TlsServer> {
    let identity = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()])?;
    let key = PrivatePkcs8KeyDer::from(identity.signing_key.serialize_der());
    let provider = Arc::new(rustls::crypto::aws_lc_rs::default_provider());
    let config = ServerConfig::builder_with_provider(provider).with_safe_default_protocol_versions()?;
    let config = config.with_no_client_auth();
    let config = Arc::new(config.with_single_cert(vec![identity.cert.der().clone()], key.into())?);
    let connections = Arc::new(AtomicUsize::new(0));
    let counter = connections.clone();
    let url = listen("https", move |connection| {
        counter.fetch_add(1, Ordering::Relaxed);
        answer(StreamOwned::new(ServerConnection::new(config.clone())?, connection), || &reply, pause)
    })?;
    Ok(TlsServer { url, certificate_pem: identity.cert.pem(), connections })
}

/// Sends each WebSocket every message as often as it says, and closes it. With no messages, it stays open.
pub fn serve_sockets(messages: Vec<(String, usize)>) -> Result<String> {
    listen("http", move |connection| {
        let mut socket = tungstenite::accept(connection)?;
        for (text, times) in &messages {
            let message = tungstenite::Message::text(text);
            for _ in 0..*times {
                socket.write(message.clone())?;
            }
        }
        if !messages.is_empty() {
            socket.close(None)?;
        }
        loop {
            socket.read()?;
        }
    })
}

/// Gives each connection a thread. A failure there ends the connection, and so shows in its client.
fn listen(scheme: &str, handle: impl Fn(TcpStream) -> Result<()> + Send + Sync + 'static) -> Result<String> {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let url = format!("{scheme}://{}/v1", listener.local_addr()?);
    let handle = Arc::new(handle);
    std::thread::spawn(move || {
        for connection in listener.incoming().flatten() {
            let handle = handle.clone();
            std::thread::spawn(move || {
                connection.set_nodelay(true)?;
                handle(connection)
            });
        }
    });
    Ok(url)
}

fn answer<'a>(connection: impl Read + Write, reply: impl Fn() -> &'a Wire, pause: Duration) -> Result<()> {
    let mut connection = BufReader::with_capacity(1 << 16, connection);
    loop {
        let (mut line, mut length) = (String::new(), 0);
        while line != "\r\n" {
            line.clear();
            if connection.read_line(&mut line)? == 0 {
                return Ok(());
            }
            if let Some(value) = line.strip_prefix("content-length:") {
                length = value.trim().parse()?;
            }
        }
        io::copy(&mut connection.by_ref().take(length), &mut io::sink())?;
        for (piece, times) in reply() {
            (0..*times).try_for_each(|_| connection.get_mut().write_all(piece))?;
            std::thread::sleep(pause);
        }
    }
}
