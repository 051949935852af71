//! A scripted server on loopback.

use std::sync::{Arc, Mutex};

use serde_json::{Value, json};
use tiny_http::{Header, Response, Server};

#[derive(Clone)]
pub struct Request {
    pub path: String,
    pub authorization: Option<String>,
    pub body: Value,
}

/// A status and a body. A string is sent as it is, or as the location of a redirect.
pub type Reply = (u16, Value);

pub struct Mock {
    pub url: String,
    received: Arc<Mutex<Vec<Request>>>,
    server: Arc<Server>,
}

impl Mock {
    pub fn start(script: impl Fn(Request) -> Reply + Send + 'static) -> Self {
        let server = Arc::new(Server::http("127.0.0.1:0").unwrap());
        let mock = Self { url: format!("http://{}", server.server_addr()), received: Arc::default(), server };
        let (server, received) = (mock.server.clone(), mock.received.clone());
        std::thread::spawn(move || {
            for mut incoming in server.incoming_requests() {
                let key = incoming.headers().iter().find(|it| it.field.equiv("authorization"));
                let request = Request {
                    path: incoming.url().to_owned(),
                    authorization: key.map(|it| it.value.to_string()),
                    body: serde_json::from_reader(incoming.as_reader()).unwrap_or_default(),
                };
                received.lock().unwrap().push(request.clone());
                let (status, body) = script(request);
                let text = body.as_str().map_or_else(|| body.to_string(), str::to_owned);
                let mut reply = Response::from_string(&text).with_status_code(status);
                if status == 307 {
                    reply.add_header(Header::from_bytes("location", text).unwrap());
                }
                incoming.respond(reply).unwrap();
            }
        });
        mock
    }

    pub fn received(&self) -> Vec<Request> {
        self.received.lock().unwrap().clone()
    }
}

impl Drop for Mock {
    fn drop(&mut self) {
        self.server.unblock();
    }
}

impl Request {
    pub fn without(mut self, fields: &[&str]) -> Self {
        if let Some(body) = self.body.as_object_mut() {
            body.retain(|name, _| !fields.contains(&name.as_str()));
        }
        self
    }
}

pub fn error(status: u16, message: &str) -> Reply {
    (status, json!({ "error": { "message": message, "param": null, "code": null } }))
}

/// Serves everything under `/v1` as the test spec has it, and honours every field.
pub fn faithful(request: Request) -> Reply {
    let body = &request.body;
    let reply = match request.path.split('?').next().unwrap() {
        "/v1/chat/completions" if body["model"] != "tiny" => return error(404, "no such model"),
        "/v1/chat/completions" if !body["messages"].is_array() => return error(400, "bad messages"),
        "/v1/chat/completions" | "/v1/responses" if body["stream"] == true => {
            json!("data: {\"id\":\"1\",\"choices\":[]}\r\n\r\ndata: [DONE]\r\n\r\n")
        }
        "/v1/chat/completions" => chat(body),
        "/v1/completions" => {
            json!({ "choices": [], "usage": { "prompt_tokens": 9 + body["suffix"].as_str().map_or(0, str::len) } })
        }
        "/v1/responses" => json!({ "output": [] }),
        "/v1/embeddings" | "/v1/models" => json!({ "data": [] }),
        "/v1/models/tiny" => json!({ "id": "tiny" }),
        _ => return (404, json!("404 page not found")),
    };
    (200, reply)
}

fn chat(body: &Value) -> Value {
    let text = match body {
        _ if body.get("response_format").is_some() => r#"{"probe": "yes"}"#,
        _ if body.get("stop").is_some() => "Th",
        _ => "The capital of France is Paris.",
    };
    let cap = body["max_completion_tokens"].as_u64().or(body["max_tokens"].as_u64()).unwrap_or(99);
    let words: Vec<_> = text.split(' ').take(cap as usize).collect();
    let reason = if words.len() as u64 == cap { "length" } else { "stop" };
    let choice = json!({ "message": { "content": words.join(" ") }, "finish_reason": reason });
    json!({ "id": "1", "created": 1, "choices": vec![choice; body["n"].as_u64().unwrap_or(1) as usize] })
}
