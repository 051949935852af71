//! Error bodies in the manner of vendors' bug reports. They are written from memory, and their kinds are model-labelled.

use std::time::{Duration, Instant};

use openai_dialects::ErrorKind::{self, *};
use openai_dialects::testing::FakeReply;
use openai_dialects::{Error, RetryPolicy};
use serde_json::{Value, json};

use crate::support::*;

/// Sent with no code or type, so that only the message and the status can decide.
#[rustfmt::skip]
const MESSAGES: &[(u16, ErrorKind, &str)] = &[
    (400, ContextLength, "input length and `max_tokens` exceed context limit: 199000 + 8192 > 200000"),
    (400, ContextLength, "This model's maximum prompt length is 131072 but the request contains 140000 tokens."),
    (400, ContextLength, "The input token count (1200000) exceeds the maximum number of tokens allowed (1048576)."),
    (400, ContextLength, "Unable to submit request because the input token count is 40000 but model only supports up to 32768."),
    (400, ContextLength, "Prompt contains 40000 tokens, too large for model with 32768 maximum context length"),
    (400, ContextLength, "The decoder prompt (length 5000) is longer than the maximum model length of 4096."),
    (400, ContextLength, "Invalid request: Your request exceeded model token limit: 8192"),
    (400, ContextLength, "Range of input length should be [1, 30720]"),
    (400, ContextLength, "Please reduce the length of the messages or completion."),
    (400, ContextLength, "The prompt is too long: 9000, model maximum context length: 8191"),
    (413, ContextLength, "Input validation error: `inputs` must have less than 512 tokens. Given: 600"),
    (422, ContextLength, "inputs tokens + max_new_tokens must be <= 4097"),
    (400, ContextLength, "The request exceeds `max_model_len` (4096)"),
    (500, ContextLength, "the input length exceeds the context length"),
    (400, ContextLength, "Error code: 400 - {'error': {'code': 'context_length_exceeded'}}"),
    (400, Quota, "You have reached your specified API usage limits."),
    (402, Quota, "Prompt tokens limit exceeded: 5000 > 2000. To increase, upgrade to a paid account"),
    (403, Quota, "Key limit exceeded (total limit). Manage it in the settings."),
    (403, Quota, "Your newly created team doesn't have any credits yet."),
    (429, Quota, "Your team has either used all available credits or reached its monthly spending limit."),
    (429, Quota, "Your account is suspended due to insufficient balance, please recharge"),
    (403, Quota, "Sorry, your account balance is insufficient"),
    (429, RateLimit, "Rate limit exceeded: free-models-per-day. Add 10 credits to unlock 1000 requests"),
    (429, RateLimit, "Input tokens per day exceeded"),
    (429, RateLimit, "Too many tokens, please wait before trying again."),
    (429, RateLimit, "Requests have exceeded token rate limit of your current pricing tier. See https://example.com/quota"),
    (413, RateLimit, "Request too large for model `m` on tokens per minute (TPM): Limit 6000, Requested 9000"),
    (400, ModelNotFound, "Model Not Exist"),
    (400, ModelNotFound, "acme/m is not a valid model ID"),
    (400, ModelNotFound, "Invalid model: acme-large"),
    (404, ModelNotFound, "models/acme-9 is not found for API version v1main"),
    (404, ModelNotFound, "model: acme-9"),
    (404, ModelNotFound, "Not found the model acme-9 or Permission denied"),
    (404, ModelNotFound, "This model models/acme-1 is no longer available to new users."),
    (500, ModelNotFound, "Error in completion: model 'acme' not found"),
    (400, Authentication, "Missing or invalid Authorization header."),
    (400, Authentication, "API key expired. Please renew the API key."),
    (403, Authentication, "Not authenticated"),
    (401, Permission, "You have insufficient permissions for this operation. Missing scopes: model.request"),
    (400, ContentFilter, "Output blocked by content filtering policy"),
    (400, ContentFilter, "Your request was rejected as a result of our safety system."),
    (403, ContentFilter, "acme/m requires moderation. Your input was flagged for \"harassment\"."),
    (200, EndpointNotFound, "Unexpected endpoint or method. (POST /chat). Returning 200 anyway"),
    (200, Unavailable, "no healthy upstream"),
    (500, Unavailable, "The model is overloaded. Please try again later."),
    (429, Quota, "您的账户已欠费，请充值后重试。"),
    (401, Quota, "该令牌额度已用尽，详见https://example.com/余额"),
    (429, Quota, "残高が不足しています"),
    (200, RateLimit, "您当前使用该API的并发数过高，请降低并发"),
    (400, ContextLength, "Prompt 超长"),
    (400, ContentFilter, "系统检测到输入或生成内容可能包含不安全或敏感内容"),
    (500, ContentFilter, "input new_sensitive (1026)"),
    (400, ModelNotFound, "模型不存在，请检查模型代码。"),
    (200, Authentication, "无效的令牌"),
    (404, InvalidRequest, "No endpoints found that support tool use."),
    (403, Authentication, "Check the api-key and try again"),
    // A likeness does not get a request retried that its status blames.
    (400, InvalidRequest, "The rate must not exceed the limit per second of audio"),
    (403, Permission, "This region is temporarily unavailable to your plan"),
    (401, Authentication, "Too many requests without a key"),
    // Passing mentions.
    (400, InvalidRequest, "max_tokens is too large: 99999. This model supports at most 16384 completion tokens."),
    (400, InvalidRequest, "Invalid max_tokens value, the valid range of max_tokens is [1, 8192]"),
    (400, InvalidRequest, "Invalid schema for function 'get_credit_balance': 'required' is missing"),
    (400, InvalidRequest, "Unknown parameter: `context_window`. The maximum number of options is 8."),
    (400, InvalidRequest, "Tool \"check_rate_limit\" exceeds the limit of 64 properties"),
    (400, InvalidRequest, "Metadata key is too long; the limit is 64 characters"),
    (400, InvalidRequest, "The stop sequence length exceeds the maximum of 64"),
    (400, InvalidRequest, "The image is too large to process"),
    (400, InvalidRequest, "Please reduce the length of the function name"),
    (400, InvalidRequest, "The model called a tool that does not exist"),
    (400, InvalidRequest, "Chat template for model acme not found"),
    (400, InvalidRequest, "'temperature' is not supported with this model."),
    (400, InvalidRequest, "Bad tool name. See https://example.com/rate-limit-exceeded"),
    (400, InvalidRequest, "[{'type': 'missing', 'msg': 'Field required', 'input': {'content': 'Why invalid API key?'}}]"),
    (500, Server, "open /var/lib/models/blobs/sha256-1: permission denied"),
    (500, Server, "[Errno 13] Permission denied: '/data/cache'"),
    (500, Server, "error loading model: unknown model architecture: 'acme'"),
    (500, Server, "model requires more system memory (9 GiB) than is available (4 GiB)"),
    (200, Server, "Unexpected token < in JSON at position 0"),
];

/// The status, the kind, a part of the message, and the body.
#[rustfmt::skip]
const BODIES: &[(u16, ErrorKind, &str, &str)] = &[
    (400, ModelNotFound, "Unavailable model", r#"{"error":{"code":"unavailable_model","message":"Unavailable model: m"}}"#),
    (413, ContextLength, "Max size", r#"{"error":{"code":"tokens_limit_reached","message":"Max size: 8000 tokens."}}"#),
    (400, InvalidRequest, "downloading", r#"{"error":{"code":"invalid_image_url","message":"Error while downloading: too many requests"}}"#),
    (400, InvalidRequest, "Failed", r#"{"error":{"code":"tool_use_failed","message":"Failed","failed_generation":"invalid api key"}}"#),
    (400, ContextLength, "Provider returned error", r#"{"error":{"message":"Provider returned error","code":400,"metadata":{"raw":"{\"error\":{\"message\":\"prompt is too long\"}}"}}}"#),
    (400, InvalidRequest, "No tier", r#"{"error":{"code":"service_tier_unavailable","message":"No tier"}}"#),
    (403, Permission, "Not here", r#"{"error":{"code":"region_unavailable","message":"Not here"}}"#),
    (500, Server, "Broke", r#"{"error":{"type":"billing_service_error","message":"Broke"}}"#),
    (400, ContextLength, "No", r#"{"error":{"code":"ModelContextLengthExceeded","message":"No"}}"#),
    (400, InvalidRequest, "Failed: Upstream: Odd tool", r#"{"error":{"message":"Failed.","metadata":{"raw":"{\"error\":{\"message\":\"Upstream\",\"metadata\":{\"raw\":\"Odd tool\"}}}"}}}"#),
    (502, Quota, "Acme said", r#"{"error":{"message":"Acme said {\"error\":{\"code\":\"arrearage\"}}, sorry"}}"#),
    (502, ContentFilter, "inappropriate", r#"{"error":{"message":"It has inappropriate content","metadata":{"error_type":"provider_unavailable"}}}"#),
    (400, ModelNotFound, "Bad param: Not supported model m", r#"{"error":{"message":"Bad param","param":"Not supported model m"}}"#),
    (200, Quota, "insufficient balance", r#"{"choices":[],"base_resp":{"status_code":1008,"status_msg":"insufficient balance"}}"#),
    (200, InvalidRequest, "invalid params", "data: {\"base_resp\":{\"status_code\":2013,\"status_msg\":\"invalid params\"}}\n\n"),
    (200, Quota, "余额不足", r#"{"code":1113,"msg":"余额不足","data":null}"#),
    (200, Authentication, "Invalid access token", r#"{"error_code":110,"error_msg":"Invalid access token"}"#),
    (200, RateLimit, "Provider returned error", r#"{"error":{"message":"Provider returned error","code":429}}"#),
    (401, Authentication, "The token expired", r#"{"error":"invalid_token","error_description":"The token expired"}"#),
    (400, RateLimit, "Slow", r#"{"__type":"ThrottlingException","Message":"Slow"}"#),
    (200, Quota, "Pay", r#"{"Error":{"Code":"InsufficientBalance","Message":"Pay"}}"#),
    (200, Authentication, "Authentication error", r#"{"success":false,"result":null,"errors":[{"code":10000,"message":"Authentication error"}]}"#),
    (200, Unavailable, "Later", r#"{"code":503,"msg":"Later","data":null}"#),
    (200, Unavailable, "Overloaded", "event: error\ndata: {\"type\":\"error\",\"error\":{\"type\":\"overloaded_error\",\"message\":\"Overloaded\"}}\n\n"),
    (200, InvalidRequest, "Bad", r#"{"object":"error","message":"Bad","type":"BadRequestError","code":400}"#),
    (404, EndpointNotFound, "No such function", r#"{"status":404,"title":"Not Found","detail":"No such function"}"#),
    (429, RateLimit, "first; second", r#"{"message":["first","second"]}"#),
    (403, Permission, "Attention", "<html><title>Attention: invalid API key?</title></html>"),
    (504, Unavailable, "", ""),
    (520, Server, "error code: 520", "error code: 520"),
    (200, UnexpectedReply, "web page", "<!doctype html><title>Sign in</title>"),
    (200, UnexpectedReply, "choices", r#"{"message":"Welcome"}"#),
];

async fn check(cases: impl Iterator<Item = (u16, ErrorKind, &'static str, String)>) {
    let ((server, client), mut faults) = (backend("compatible"), Vec::new());
    for (status, kind, message, body) in cases {
        let reply = FakeReply::new(status, body.clone());
        server.respond_with(move |_| reply.clone());
        let plain = client.chat().create(&hi()).retry(RetryPolicy::none()).await;
        let streamed = async { client.chat().stream(&hi()).retry(RetryPolicy::none()).await?.finish().await };
        let errors = [plain.unwrap_err(), streamed.await.unwrap_err()];
        let wrong = errors.iter().find(|error| {
            let is_unread = status != 200 && body.starts_with('{') && error.message() == body;
            error.kind() != kind || !error.message().contains(message) || is_unread
        });
        faults.extend(wrong.map(|error| format!("{body}\n  is not {kind}: {error:?}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[tokio::test]
async fn a_message_sets_the_kind_only_if_it_names_a_cause() {
    let wrap = |message: &str| json!({"error": {"message": message}}).to_string();
    check(MESSAGES.iter().map(|&(status, kind, message)| (status, kind, message, wrap(message)))).await;
}

#[tokio::test]
async fn the_error_is_found_in_any_envelope() {
    check(BODIES.iter().map(|&(status, kind, message, body)| (status, kind, message, body.to_owned()))).await;
}

#[tokio::test]
async fn an_error_says_what_was_sent_where_what_came_back_and_the_likely_fix() {
    let (server, client) = backend("compatible");
    server.reply(
        FakeReply::json(json!({"detail": "Method Not Allowed"})).status(405).header("x-request-id", "r1"),
    );
    let shown = client.chat().create(&hi()).await.unwrap_err().to_string();
    let start = format!(
        "POST {}/chat/completions: 405 Method Not Allowed: the server has no such route",
        server.url()
    );
    assert!(shown.starts_with(&start) && shown.contains("r1") && shown.contains("open-webui"), "{shown}");
}

async fn error_from(name: &str, status: u16, error: Value) -> Error {
    let (server, client) = backend(name);
    server.reply(FakeReply::json(json!({"error": error})).status(status));
    client.chat().create(&hi()).retry(RetryPolicy::none()).await.unwrap_err()
}

#[tokio::test]
async fn a_backends_own_rows_come_first_and_hold_only_for_it() {
    let cases = [
        ("llama-cpp", 500, json!({"message": "image input is not supported"}), InvalidRequest, Server),
        (
            "deepseek",
            400,
            json!({"message": "The supported API model names are a, b"}),
            ModelNotFound,
            InvalidRequest,
        ),
        (
            "gemini",
            429,
            json!({"message": "Over the spending cap", "status": "RESOURCE_EXHAUSTED"}),
            Quota,
            RateLimit,
        ),
        (
            "together",
            200,
            json!({"message": "Slow", "error_type": "dynamic_token_limited"}),
            RateLimit,
            Server,
        ),
    ];
    for (name, status, error, own, shared) in cases {
        assert_eq!(error_from(name, status, error.clone()).await.kind(), own, "{name}");
        assert_eq!(error_from("compatible", status, error).await.kind(), shared, "{name}");
    }
}

#[tokio::test]
async fn a_hint_is_given_only_for_its_cause() {
    let cases = [
        (
            "llama-cpp",
            500,
            "input (702 tokens) is too large to process. increase the physical batch size",
            "`-ub`",
            true,
        ),
        (
            "llama-cpp",
            500,
            "input (702 tokens) is too large to process. increase the physical batch size",
            "`-np`",
            false,
        ),
        ("llama-cpp", 400, "request (9 tokens) exceeds the available context size", "`-np`", true),
        ("ollama", 503, "server busy. maximum pending requests exceeded", "queue", true),
        ("ollama", 503, "The upstream is away", "queue", false),
        ("deepseek", 400, "tool_choice: unknown variant", "thinking", false),
    ];
    for (name, status, message, advice, fits) in cases {
        let error = error_from(name, status, json!({"message": message})).await;
        assert_eq!(error.hint().unwrap_or_default().contains(advice), fits, "{error}");
    }
}

#[tokio::test]
async fn an_outcome_beside_the_result_fails_the_call_only_if_it_is_a_failure() {
    let (server, client) = backend("compatible");
    let with_outcome = |code: i64, text: &str| {
        FakeReply::json(json!({"choices": [{}], "base_resp": {"status_code": code, "status_msg": text}}))
    };
    server.reply(with_outcome(0, "success")).reply(with_outcome(1008, "insufficient balance"));
    client.chat().create(&hi()).await.unwrap();
    assert_eq!(client.chat().create(&hi()).await.unwrap_err().code(), Some("1008"));

    let (server, client) = backend("groq");
    server
        .reply(FakeReply::events([chunk("a"), json!({"choices": [], "x_groq": {"error": "over_capacity"}})]));
    assert_eq!(client.chat().stream(&hi()).await.unwrap().finish().await.unwrap_err().kind(), Unavailable);
}

#[tokio::test]
async fn a_wait_is_read_from_the_fields_or_the_message() {
    let said = |message: &str| json!({"message": message});
    let passed_on = json!({"error": {"details": [{"retryDelay": "26s"}]}}).to_string();
    let cases = [
        (json!({"details": [{"@type": "RetryInfo", "retryDelay": "1.5s"}]}), Some(1500)),
        (json!({"message": "Retry in 250ms.", "retryDelay": "0s"}), Some(250)),
        (json!({"retry_after": 3}), Some(3000)),
        (json!({"retryAfterMs": 40}), Some(40)),
        (json!({"metadata": {"headers": {"Retry-After": "7"}}}), Some(7000)),
        (json!({"message": "Upstream failed", "metadata": {"raw": passed_on}}), Some(26_000)),
        (said("Limit 6000 per min. Please try again in 1m2.5s. Or wait 3 days."), Some(62_500)),
        (said("Please retry after 20 seconds."), Some(20_000)),
        (said("Your quota resets in 1 hour and 2 minutes"), Some(3_720_000)),
        (said("请求过于频繁，请 2 分钟后重试"), Some(120_000)),
        (said("Try again in 3 steps, as we waited 30s"), None),
        (json!({"retry_after": -1, "message": "Try again in ..s"}), None),
    ];
    for (error, wanted) in cases {
        let wait = error_from("compatible", 429, error.clone()).await.retry_after();
        assert_eq!(wait.map(|it| it.as_millis()), wanted, "{error}");
    }
}

#[tokio::test]
async fn a_wait_in_the_body_is_kept_unless_a_header_gives_one() {
    let (server, client) = backend("gemini");
    let asking = |wait: &str| {
        FakeReply::json(json!([{"error": {"code": 429, "details": [{"retryDelay": wait}]}}])).status(429)
    };
    server.reply(asking("0.3s")).reply(FakeReply::chat("a"));
    let start = Instant::now();
    assert_eq!(client.chat().create(&hi()).await.unwrap().attempts(), 2);
    assert!(start.elapsed() >= Duration::from_millis(300));

    server.reply(asking("3600s").header("retry-after-ms", "1")).reply(asking("3600s"));
    let error = client.chat().create(&hi()).await.unwrap_err();
    assert_eq!((error.attempts(), error.retry_after()), (2, Some(Duration::from_secs(3600))));
}
