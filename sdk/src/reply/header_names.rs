//! The headers in which a backend gives its request id and rate limits.

type Names = &'static [&'static str];

pub struct ReplyHeaders {
    pub request_id: Names,
    pub limit_requests: Names,
    pub remaining_requests: Names,
    pub reset_requests: Names,
    pub limit_tokens: Names,
    pub remaining_tokens: Names,
    pub reset_tokens: Names,
}

impl ReplyHeaders {
    pub const USUAL: Self = Self {
        request_id: &["x-request-id"],
        limit_requests: &["x-ratelimit-limit-requests"],
        remaining_requests: &["x-ratelimit-remaining-requests"],
        reset_requests: &["x-ratelimit-reset-requests"],
        limit_tokens: &["x-ratelimit-limit-tokens"],
        remaining_tokens: &["x-ratelimit-remaining-tokens"],
        reset_tokens: &["x-ratelimit-reset-tokens"],
    };
}
