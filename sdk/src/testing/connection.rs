//! The life of a connection: requests and replies in turn, until either side closes it.

use std::io;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use tokio::net::{TcpListener, TcpStream};

use super::FakeReply;
use super::read::Reader;
use super::state::State;
use super::write::Writer;

pub(super) async fn accept_all(listener: TcpListener, state: Arc<State>) {
    loop {
        match listener.accept().await {
            Ok((socket, _)) => drop(tokio::spawn(Connection::new(socket, state.clone()).serve())),
            // Usually the process is out of file descriptors, and trying again at once would spin.
            Err(_) => tokio::time::sleep(Duration::from_millis(10)).await,
        }
    }
}

struct Connection {
    socket: TcpStream,
    state: Arc<State>,
}

impl Connection {
    fn new(socket: TcpStream, state: Arc<State>) -> Self {
        state.open_connections.fetch_add(1, Relaxed);
        state.total_connections.fetch_add(1, Relaxed);
        Self { socket, state }
    }

    async fn serve(mut self) -> io::Result<()> {
        self.socket.set_nodelay(true)?;
        let (incoming, outgoing) = self.socket.split();
        let mut reader = Reader::new(incoming);
        let mut writer = Writer::new(outgoing, &self.state.bytes_sent);
        loop {
            let request = match reader.request().await {
                Ok(request) => request,
                Err(error) if error.kind() == io::ErrorKind::InvalidData => {
                    let reply = FakeReply::error(400, format!("The request is not valid HTTP/1.1: {error}"));
                    return writer.reply(&reply.header("connection", "close"), false).await;
                }
                Err(error) => return Err(error),
            };
            let reply = self.state.answer(&request);
            #[cfg(feature = "websocket")]
            if reply.status == super::socket::SWITCHING_PROTOCOLS {
                return super::socket::serve(&mut self.socket, request, reply, &self.state).await;
            }
            tokio::select! {
                biased;
                sent = writer.reply(&reply, request.method == "HEAD") => sent?,
                () = reader.closed() => return Ok(()),
            }
            let connection = [request.header("connection"), reply.header_value("connection")];
            if connection.into_iter().flatten().any(|value| value.eq_ignore_ascii_case("close")) {
                return Ok(());
            }
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.state.open_connections.fetch_sub(1, Relaxed);
    }
}
