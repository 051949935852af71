//! What the generated test of every operation calls.

use openai_dialects::testing::{FakeReply, FakeServer};
use openai_dialects::{Result, openai};
use serde::de::DeserializeOwned;

pub enum Encoding {
    None,
    Json,
    Multipart,
    /// A form if it holds a file.
    MultipartOrJson,
    /// One field as the whole body, with this media type.
    Bare(&'static str),
}

pub enum Outcome {
    /// The smallest reply that the operation's type takes.
    Json(&'static str),
    Stream,
    Other,
}

pub struct Harness(FakeServer);

impl Harness {
    pub fn new() -> Self {
        Self(FakeServer::start().unwrap())
    }

    pub fn client(&self) -> openai_dialects::AnyBlockingClient {
        openai::BlockingClient::builder()
            .base_url(self.0.url())
            .api_key("user")
            .admin_key("admin")
            .build()
            .unwrap()
            .into_any()
    }

    pub fn request<R: DeserializeOwned>(&self, least: &str) -> R {
        serde_json::from_str(least).unwrap()
    }

    pub fn argument<T: DeserializeOwned>(&self, _name: &str, least: &str) -> T {
        self.request(least)
    }

    #[track_caller]
    pub fn check<T>(
        &self,
        method: &str,
        path: &str,
        encoding: Encoding,
        outcome: Outcome,
        call: impl FnOnce() -> Result<T>,
    ) {
        self.0.reply(match outcome {
            // The smallest reply has no vector, and so does not answer the request.
            _ if path == "/embeddings" => FakeReply::embeddings([vec![0.5]]),
            Outcome::Json(reply) => FakeReply::new(200, reply),
            _ => FakeReply::new(200, ""),
        });
        if let Err(error) = call() {
            panic!("{method} {path}: {error}");
        }
        self.check_request(method, path, encoding, outcome);
    }

    #[track_caller]
    fn check_request(&self, method: &str, path: &str, encoding: Encoding, outcome: Outcome) {
        let sent = self.0.last_request().unwrap();
        let (route, query) = path.split_once('?').unwrap_or((path, ""));
        let (sent_route, sent_query) = sent.path.split_once('?').unwrap_or((&sent.path, ""));
        assert_eq!((sent.method.as_str(), sent_route), (method, format!("/v1{route}").as_str()));
        assert!(sent_query.starts_with(query), "{path} was sent to {}", sent.path);

        let is_admin =
            ["/organization", "/projects", "/fine_tuning/checkpoints"].iter().any(|it| route.starts_with(it));
        assert_eq!(
            sent.header("authorization"),
            Some(if is_admin { "Bearer admin" } else { "Bearer user" }),
            "{path}"
        );
        let media_type = sent.header("content-type").and_then(|it| it.split(';').next());
        match encoding {
            Encoding::None => assert_eq!((media_type, sent.body.len()), (None, 0), "{path}"),
            Encoding::Json => {
                assert_eq!((media_type, sent.json().is_object()), (Some("application/json"), true), "{path}")
            }
            Encoding::Multipart => assert_eq!(media_type, Some("multipart/form-data"), "{path}"),
            Encoding::MultipartOrJson => {
                let has_file = sent.text().contains("filename=");
                let wanted = if has_file { "multipart/form-data" } else { "application/json" };
                assert_eq!(media_type, Some(wanted), "{path}")
            }
            Encoding::Bare(bare) => assert_eq!(media_type, Some(bare), "{path}"),
        }
        let asks_for_stream = sent_query.contains("stream=true")
            || sent.text().contains("\"stream") && !sent.text().contains("\"stream\":false");
        assert_eq!(asks_for_stream, matches!(outcome, Outcome::Stream), "{path}");
    }
}
