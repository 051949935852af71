//! An error, as OpenAI would have reported it.

use std::time::Duration;

use http::header::{CONTENT_TYPE, RETRY_AFTER};
use http::{HeaderMap, HeaderValue, StatusCode};
use serde_json::{Value, json};

use crate::error::{Error, ErrorKind};

/// The status, headers and envelope for an [`Error`]. Status, `type` and `code` depend only on its kind.
///
/// A fault in the request keeps its message, without URLs. Any other error gets a fixed one, since its own may describe
/// your account or network.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ErrorReply {
    /// The HTTP status.
    pub status: StatusCode,
    /// The content type, `x-should-retry`, and `retry-after` if the backend asked for a wait.
    pub headers: HeaderMap,
    /// `{"error": {"message", "type", "param", "code"}}`.
    pub body: Value,
}

impl ErrorReply {
    /// The reply for this error.
    pub fn new(error: &Error) -> Self {
        let (status, code, fixed_message) = describe(error.kind());
        let message = fixed_message.map_or_else(|| without_urls(error.message()), str::to_owned);
        let param = error.object().and_then(|it| it.param.as_deref()).filter(|_| fixed_message.is_none());
        let family = match error.kind() {
            ErrorKind::Quota => "insufficient_quota",
            ErrorKind::RateLimit => "rate_limit_error",
            _ if status.is_client_error() => "invalid_request_error",
            _ => "server_error",
        };

        let mut headers = HeaderMap::new();
        headers.insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
        let should_retry = if error.is_retryable() { "true" } else { "false" };
        headers.insert("x-should-retry", HeaderValue::from_static(should_retry));
        headers.extend(error.retry_after().map(|wait| (RETRY_AFTER, HeaderValue::from(whole_seconds(wait)))));

        let param = param.map(without_urls);
        let body = json!({"error": {"message": message, "type": family, "param": param, "code": code}});
        Self { status, headers, body }
    }

    /// The same as an HTTP response, which hyper and axum can send as it is.
    pub fn into_http(self) -> http::Response<String> {
        let mut response = http::Response::new(self.body.to_string());
        *response.status_mut() = self.status;
        *response.headers_mut() = self.headers;
        response
    }
}

/// The status, the code, and the message that replaces the error's own.
fn describe(kind: ErrorKind) -> (StatusCode, &'static str, Option<&'static str>) {
    use ErrorKind as K;
    use StatusCode as S;

    match kind {
        K::InvalidRequest => (S::BAD_REQUEST, "invalid_request", None),
        K::ContextLength => (S::BAD_REQUEST, "context_length_exceeded", None),
        K::ContentFilter => (S::BAD_REQUEST, "content_filter", None),
        K::Unsupported => (S::BAD_REQUEST, "unsupported_parameter", None),
        K::ModelNotFound => (S::NOT_FOUND, "model_not_found", None),
        K::EndpointNotFound => (S::NOT_FOUND, "not_found", Some("There is no such route or object.")),
        K::Authentication => (S::UNAUTHORIZED, "invalid_api_key", Some("The key was not accepted.")),
        K::Permission => (S::FORBIDDEN, "permission_denied", Some("This is not permitted.")),
        K::Quota => (S::TOO_MANY_REQUESTS, "insufficient_quota", Some("The quota is spent.")),
        K::RateLimit => (S::TOO_MANY_REQUESTS, "rate_limit_exceeded", Some("The rate limit is reached.")),
        K::Unavailable => (S::SERVICE_UNAVAILABLE, "unavailable", Some("The model is unavailable for now.")),
        K::Timeout => (S::GATEWAY_TIMEOUT, "timeout", Some("The model did not answer in time.")),
        K::Connect => (S::BAD_GATEWAY, "bad_gateway", Some("The model's server could not be reached.")),
        K::Truncated => (S::BAD_GATEWAY, "bad_gateway", Some("The model's reply broke off.")),
        K::UnexpectedReply => (S::BAD_GATEWAY, "bad_gateway", Some("The model's reply could not be read.")),
        _ => (S::INTERNAL_SERVER_ERROR, "server_error", Some("The server failed to answer the request.")),
    }
}

fn without_urls(message: &str) -> String {
    let words = message.split_inclusive(char::is_whitespace).flat_map(|word| {
        let (text, space) = word.split_at(word.trim_end().len());
        [if text.contains("://") { "[url]" } else { text }, space]
    });
    words.collect()
}

fn whole_seconds(wait: Duration) -> u64 {
    wait.as_secs().saturating_add(u64::from(wait.subsec_nanos() > 0))
}
