//! WebSockets: opening one, its own task, and its protocols.

mod buffers;
mod connection;
mod live;
mod opening;
mod realtime;
mod responses;
mod routes;
mod routing;
mod steering;
mod waiting;

use futures_util::{SinkExt, StreamExt};
use openai_dialects::responses::ResponseRequest;
use openai_dialects::testing::{FakeReply, FakeServer};
use openai_dialects::{ErrorKind, openai};
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio_tungstenite::tungstenite::Message;

use crate::support::*;

/// A server that will accept one socket.
fn accepting() -> (FakeServer, openai::Client) {
    let (server, client) = openai();
    server.reply(FakeReply::socket());
    (server, client)
}

/// The events that the server has had.
fn events_sent(server: &FakeServer) -> Vec<Value> {
    server.requests().iter().filter(|it| it.method == "MESSAGE").map(|it| it.json()).collect()
}

fn ask(text: &str) -> ResponseRequest {
    ResponseRequest::with_input("m", text).store(false)
}

fn begun(id: &str, text: &str) -> [Value; 2] {
    [
        json!({ "type": "response.created", "response": { "id": id } }),
        json!({ "type": "response.output_text.delta", "output_index": 0, "content_index": 0, "delta": text }),
    ]
}

fn completed(id: &str) -> Value {
    json!({ "type": "response.completed", "response": { "id": id, "status": "completed", "output": [] } })
}

/// Fails a test that would otherwise hang.
async fn soon<T>(work: impl IntoFuture<Output = T>) -> T {
    tokio::time::timeout(std::time::Duration::from_secs(20), work).await.expect("it hangs")
}

/// The server's end of a socket, for what the fake server does not do.
struct Peer(tokio_tungstenite::WebSocketStream<TcpStream>);

impl Peer {
    /// Runs `script` on the first socket, on a thread of its own. Gives the base URL.
    fn serve<T: Send + 'static>(
        script: impl AsyncFnOnce(Self) -> T + Send + 'static,
    ) -> (String, std::thread::JoinHandle<T>) {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let url = format!("http://{}/v1", listener.local_addr().unwrap());
        let thread = std::thread::spawn(move || {
            tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
                let (connection, _) = TcpListener::from_std(listener).unwrap().accept().await.unwrap();
                script(Self(tokio_tungstenite::accept_async(connection).await.unwrap())).await
            })
        });
        (url, thread)
    }

    async fn next(&mut self) -> Message {
        tokio::time::timeout(FOREVER, self.0.next()).await.unwrap().unwrap().unwrap()
    }

    async fn event(&mut self) -> Value {
        loop {
            if let Message::Text(text) = self.next().await {
                return serde_json::from_str(&text).unwrap();
            }
        }
    }

    async fn send(&mut self, event: Value) {
        self.0.send(Message::text(event.to_string())).await.unwrap();
    }

    async fn until_closed(&mut self) {
        while let Some(Ok(_)) = self.0.next().await {}
    }
}

fn client_at(url: String) -> openai::Client {
    aimed_at(url, openai::Client::builder()).build().unwrap()
}
