// Frozen at the last release by tests/promise/freeze. Never edit it.
pin! { fn f() -> &'static [&'static sdk::Dialect] { <sdk::Dialect>::all() } }
pin! { fn f() -> sdk::ErrorKind { use sdk::ErrorKind::Authentication; Authentication } }
pin! { fn f() -> sdk::ErrorKind { use sdk::ErrorKind::Config; Config } }
pin! { fn f() -> sdk::ErrorKind { use sdk::ErrorKind::Connect; Connect } }
pin! { fn f() -> sdk::ErrorKind { use sdk::ErrorKind::ContentFilter; ContentFilter } }
pin! { fn f() -> sdk::ErrorKind { use sdk::ErrorKind::ContextLength; ContextLength } }
pin! { fn f() -> sdk::ErrorKind { use sdk::ErrorKind::CutOff; CutOff } }
pin! { fn f() -> sdk::ErrorKind { use sdk::ErrorKind::EndpointNotFound; EndpointNotFound } }
pin! { fn f() -> sdk::ErrorKind { use sdk::ErrorKind::InvalidRequest; InvalidRequest } }
pin! { fn f() -> sdk::ErrorKind { use sdk::ErrorKind::Io; Io } }
pin! { fn f() -> sdk::ErrorKind { use sdk::ErrorKind::Mismatch; Mismatch } }
pin! { fn f() -> sdk::ErrorKind { use sdk::ErrorKind::ModelNotFound; ModelNotFound } }
pin! { fn f() -> sdk::ErrorKind { use sdk::ErrorKind::Permission; Permission } }
pin! { fn f() -> sdk::ErrorKind { use sdk::ErrorKind::Quota; Quota } }
pin! { fn f() -> sdk::ErrorKind { use sdk::ErrorKind::RateLimit; RateLimit } }
pin! { fn f() -> sdk::ErrorKind { use sdk::ErrorKind::Refusal; Refusal } }
pin! { fn f() -> sdk::ErrorKind { use sdk::ErrorKind::RoundLimit; RoundLimit } }
pin! { fn f() -> sdk::ErrorKind { use sdk::ErrorKind::Server; Server } }
pin! { fn f() -> sdk::ErrorKind { use sdk::ErrorKind::Timeout; Timeout } }
pin! { fn f() -> sdk::ErrorKind { use sdk::ErrorKind::Truncated; Truncated } }
pin! { fn f() -> sdk::ErrorKind { use sdk::ErrorKind::Unavailable; Unavailable } }
pin! { fn f() -> sdk::ErrorKind { use sdk::ErrorKind::UnexpectedReply; UnexpectedReply } }
pin! { fn f() -> sdk::ErrorKind { use sdk::ErrorKind::Unsupported; Unsupported } }
pin! { fn f() -> sdk::RetryPolicy { <sdk::RetryPolicy>::none() } }
pin! { fn f() -> sdk::Support { use sdk::Support::DependsOnValue; DependsOnValue } }
pin! { fn f() -> sdk::Support { use sdk::Support::Honoured; Honoured } }
pin! { fn f() -> sdk::Support { use sdk::Support::Ignored; Ignored } }
pin! { fn f() -> sdk::Support { use sdk::Support::NotServed; NotServed } }
pin! { fn f() -> sdk::Support { use sdk::Support::Refused; Refused } }
pin! { fn f() -> sdk::Tools { <sdk::Tools>::new() } }
pin! { fn f() -> sdk::WarningKind { use sdk::WarningKind::Ignored; Ignored } }
pin! { fn f() -> sdk::WarningKind { use sdk::WarningKind::LeftOut; LeftOut } }
pin! { fn f() -> sdk::WarningKind { use sdk::WarningKind::Refused; Refused } }
pin! { fn f() -> sdk::WarningKind { use sdk::WarningKind::Replaced; Replaced } }
pin! { fn f() -> sdk::testing::FakeReply { <sdk::testing::FakeReply>::hang() } }
pin! { fn f() -> sdk::testing::FakeReply { <sdk::testing::FakeReply>::hang_up() } }
pin! { fn f() -> std::io::Result<sdk::testing::FakeServer> { <sdk::testing::FakeServer>::start() } }
pin! { fn f(_: &dyn sdk::ToolOutput) {  } }
pin! { fn f(backend: impl Into<String>) -> sdk::Config { <sdk::Config>::new(backend) } }
pin! { fn f(body: serde_json::Value) -> sdk::testing::FakeReply { <sdk::testing::FakeReply>::json(body) } }
pin! { fn f(call_id: impl Into<String>, result: impl Into<sdk::chat::ChatText>) -> sdk::chat::ChatMessage { <sdk::chat::ChatMessage>::tool(call_id, result) } }
pin! { fn f(chunks: impl std::iter::IntoIterator<Item = impl Into<bytes::Bytes>>) -> sdk::testing::FakeReply { <sdk::testing::FakeReply>::chunks(chunks) } }
pin! { fn f(content: impl Into<sdk::chat::AssistantContent>) -> sdk::chat::ChatMessage { <sdk::chat::ChatMessage>::assistant(content) } }
pin! { fn f(content: impl Into<sdk::chat::ChatText>) -> sdk::chat::ChatMessage { <sdk::chat::ChatMessage>::developer(content) } }
pin! { fn f(content: impl Into<sdk::chat::ChatText>) -> sdk::chat::ChatMessage { <sdk::chat::ChatMessage>::system(content) } }
pin! { fn f(content: impl Into<sdk::chat::UserContent>) -> sdk::chat::ChatMessage { <sdk::chat::ChatMessage>::user(content) } }
pin! { fn f(content: impl std::convert::AsRef<[u8]>, format: &str) -> sdk::chat::UserPart { <sdk::chat::UserPart>::audio_bytes(content, format) } }
pin! { fn f(content: impl std::convert::AsRef<[u8]>, media_type: &str) -> sdk::chat::UserPart { <sdk::chat::UserPart>::image_bytes(content, media_type) } }
pin! { fn f(content: impl std::convert::AsRef<[u8]>, name: &str) -> sdk::chat::UserPart { <sdk::chat::UserPart>::file_bytes(content, name) } }
pin! { fn f(events: impl std::iter::IntoIterator<Item = serde_json::Value>) -> sdk::testing::FakeReply { <sdk::testing::FakeReply>::events(events) } }
pin! { fn f(id: impl Into<String>) -> sdk::chat::UserPart { <sdk::chat::UserPart>::file_id(id) } }
pin! { fn f(ids: impl std::iter::IntoIterator<Item = impl std::convert::AsRef<str>>) -> sdk::testing::FakeReply { <sdk::testing::FakeReply>::models(ids) } }
pin! { fn f(it: <sdk::Download<sdk::Async> as futures_core::stream::Stream>::Item) -> std::result::Result<bytes::Bytes, sdk::Error> { it } }
pin! { fn f(it: <sdk::Usage as std::ops::Add>::Output) -> sdk::Usage { it } }
pin! { fn f(it: <sdk::chat::ChatChunk as sdk::Event>::Whole) -> sdk::chat::ChatCompletion { it } }
pin! { fn f(it: <sdk::chat::ChatRequest as sdk::Conversation>::Event) -> sdk::chat::ChatChunk { it } }
pin! { fn f(it: <sdk::chat::ChatRequest as sdk::Conversation>::Operation) -> sdk::operations::ChatCreate { it } }
pin! { fn f(it: <sdk::chat::ChatRequest as sdk::Conversation>::Reply) -> sdk::chat::ChatCompletion { it } }
pin! { fn f(it: <sdk::completions::Completion as sdk::Event>::Whole) -> sdk::completions::Completion { it } }
pin! { fn f(it: <serde_json::Value as sdk::Event>::Whole) -> serde_json::Value { it } }
pin! { fn f(it: sdk::Any) -> sdk::Any { sdk::Any } }
pin! { fn f(it: sdk::AnyClient) -> sdk::Client<sdk::Any> { it } }
pin! { fn f(it: sdk::Async) -> sdk::Async { sdk::Async } }
pin! { fn f(it: sdk::Attempt) -> &'static sdk::Operation { it.operation } }
pin! { fn f(it: sdk::Attempt) -> u32 { it.number } }
pin! { fn f(it: sdk::BoxError) -> Box<(dyn std::error::Error + Send + Sync)> { it } }
pin! { fn f(it: sdk::Config) -> Option<String> { it.admin_key } }
pin! { fn f(it: sdk::Config) -> Option<String> { it.api_key } }
pin! { fn f(it: sdk::Config) -> Option<String> { it.api_key_env } }
pin! { fn f(it: sdk::Config) -> Option<String> { it.base_url } }
pin! { fn f(it: sdk::Config) -> Option<String> { it.bearer_token } }
pin! { fn f(it: sdk::Config) -> Option<f64> { it.connect_timeout_secs } }
pin! { fn f(it: sdk::Config) -> Option<f64> { it.read_timeout_secs } }
pin! { fn f(it: sdk::Config) -> Option<f64> { it.timeout_secs } }
pin! { fn f(it: sdk::Config) -> Option<u32> { it.max_retries } }
pin! { fn f(it: sdk::Config) -> String { it.backend } }
pin! { fn f(it: sdk::Config) -> bool { it.strict } }
pin! { fn f(it: sdk::Config) -> std::collections::BTreeMap<String, String> { it.headers } }
pin! { fn f(it: sdk::Config) -> std::collections::BTreeMap<String, String> { it.settings } }
pin! { fn f(it: sdk::CustomOperation) -> sdk::CustomOperation { sdk::CustomOperation } }
pin! { fn f(it: sdk::Download) -> sdk::Download<sdk::Async> { it } }
pin! { fn f(it: sdk::JsonObject) -> serde_json::Map<String, serde_json::Value> { it } }
pin! { fn f(it: sdk::Method) -> http::Method { it } }
pin! { fn f(it: sdk::Progress) -> Option<u64> { it.total } }
pin! { fn f(it: sdk::Progress) -> u64 { it.done } }
pin! { fn f(it: sdk::RateLimit) -> Option<std::time::Duration> { it.reset } }
pin! { fn f(it: sdk::RateLimit) -> Option<u64> { it.limit } }
pin! { fn f(it: sdk::RateLimit) -> Option<u64> { it.remaining } }
pin! { fn f(it: sdk::RateLimits) -> sdk::RateLimit { it.requests } }
pin! { fn f(it: sdk::RateLimits) -> sdk::RateLimit { it.tokens } }
pin! { fn f(it: sdk::StatusCode) -> http::StatusCode { it } }
pin! { fn f(it: sdk::Usage) -> Option<i64> { it.cached } }
pin! { fn f(it: sdk::Usage) -> Option<i64> { it.input } }
pin! { fn f(it: sdk::Usage) -> Option<i64> { it.output } }
pin! { fn f(it: sdk::Usage) -> Option<i64> { it.reasoning } }
pin! { fn f(it: sdk::Warning) -> &'static str { it.backend } }
pin! { fn f(it: sdk::Warning) -> String { it.field } }
pin! { fn f(it: sdk::Warning) -> sdk::WarningKind { it.kind } }
pin! { fn f(it: sdk::embeddings::EmbeddedBatch) -> Vec<Vec<f32>> { it.vectors } }
pin! { fn f(it: sdk::embeddings::EmbeddedBatch) -> sdk::Usage { it.usage } }
pin! { fn f(it: sdk::embeddings::EmbeddedBatch) -> std::ops::Range<usize> { it.range } }
pin! { fn f(it: sdk::embeddings::FailedBatch) -> sdk::Error { it.error } }
pin! { fn f(it: sdk::embeddings::FailedBatch) -> std::ops::Range<usize> { it.range } }
pin! { fn f(it: sdk::testing::Received) -> String { it.method } }
pin! { fn f(it: sdk::testing::Received) -> String { it.path } }
pin! { fn f(it: sdk::testing::Received) -> bytes::Bytes { it.body } }
pin! { fn f(it: sdk::testing::Received) -> http::HeaderMap { it.headers } }
pin! { fn f(name: &str) -> sdk::Result<&'static sdk::Dialect> { <sdk::Dialect>::named(name) } }
pin! { fn f(name: &str, arguments: serde_json::Value) -> sdk::testing::FakeReply { <sdk::testing::FakeReply>::tool_call(name, arguments) } }
pin! { fn f(name: &str, arguments: serde_json::Value) -> sdk::testing::FakeReply { <sdk::testing::FakeReply>::tool_call_stream(name, arguments) } }
pin! { fn f(name: impl Into<String>, content: impl Into<bytes::Bytes>) -> sdk::FileInput { <sdk::FileInput>::bytes(name, content) } }
pin! { fn f(name: impl Into<String>, reader: impl std::io::Read + Send + 'static) -> sdk::FileInput { <sdk::FileInput>::blocking_reader(name, reader) } }
pin! { fn f(name: impl Into<String>, reader: impl tokio::io::AsyncRead + Send + 'static) -> sdk::FileInput { <sdk::FileInput>::reader(name, reader) } }
pin! { fn f(path: impl Into<std::path::PathBuf>) -> sdk::FileInput { <sdk::FileInput>::path(path) } }
pin! { fn f(path: impl std::convert::AsRef<std::path::Path>) -> sdk::Result<sdk::chat::UserPart> { <sdk::chat::UserPart>::audio_path(path) } }
pin! { fn f(path: impl std::convert::AsRef<std::path::Path>) -> sdk::Result<sdk::chat::UserPart> { <sdk::chat::UserPart>::file_path(path) } }
pin! { fn f(path: impl std::convert::AsRef<std::path::Path>) -> sdk::Result<sdk::chat::UserPart> { <sdk::chat::UserPart>::image_path(path) } }
pin! { fn f(pieces: impl std::iter::IntoIterator<Item = impl std::convert::AsRef<str>>) -> sdk::testing::FakeReply { <sdk::testing::FakeReply>::chat_stream(pieces) } }
pin! { fn f(pieces: impl std::iter::IntoIterator<Item = impl std::convert::AsRef<str>>) -> sdk::testing::FakeReply { <sdk::testing::FakeReply>::completion_stream(pieces) } }
pin! { fn f(pieces: impl std::iter::IntoIterator<Item = impl std::convert::AsRef<str>>) -> sdk::testing::FakeReply { <sdk::testing::FakeReply>::response_stream(pieces) } }
pin! { fn f(status: u16, body: impl Into<bytes::Bytes>) -> sdk::testing::FakeReply { <sdk::testing::FakeReply>::new(status, body) } }
pin! { fn f(status: u16, message: impl Into<String>) -> sdk::testing::FakeReply { <sdk::testing::FakeReply>::error(status, message) } }
pin! { fn f(text: impl Into<String>) -> sdk::chat::UserPart { <sdk::chat::UserPart>::text(text) } }
pin! { fn f(text: impl std::convert::AsRef<str>) -> sdk::testing::FakeReply { <sdk::testing::FakeReply>::chat(text) } }
pin! { fn f(text: impl std::convert::AsRef<str>) -> sdk::testing::FakeReply { <sdk::testing::FakeReply>::completion(text) } }
pin! { fn f(text: impl std::convert::AsRef<str>) -> sdk::testing::FakeReply { <sdk::testing::FakeReply>::response(text) } }
pin! { fn f(this: sdk::ErrorKind) -> &'static str { <sdk::ErrorKind>::as_str(this) } }
pin! { fn f(this: sdk::ErrorKind) -> bool { <sdk::ErrorKind>::is_retryable(this) } }
pin! { fn f(this: sdk::FileInput, media_type: impl Into<String>) -> sdk::FileInput { <sdk::FileInput>::with_media_type(this, media_type) } }
pin! { fn f(this: sdk::FileInput, name: impl Into<String>) -> sdk::FileInput { <sdk::FileInput>::with_name(this, name) } }
pin! { fn f(this: sdk::Float) -> f64 { <sdk::Float>::get(this) } }
pin! { fn f(this: sdk::Limits, bytes: u64) -> sdk::Limits { <sdk::Limits>::stream(this, bytes) } }
pin! { fn f(this: sdk::Limits, bytes: usize) -> sdk::Limits { <sdk::Limits>::error_body(this, bytes) } }
pin! { fn f(this: sdk::Limits, bytes: usize) -> sdk::Limits { <sdk::Limits>::event(this, bytes) } }
pin! { fn f(this: sdk::Limits, bytes: usize) -> sdk::Limits { <sdk::Limits>::reply(this, bytes) } }
pin! { fn f(this: sdk::Limits, levels: usize) -> sdk::Limits { <sdk::Limits>::nesting(this, levels) } }
pin! { fn f(this: sdk::RetryPolicy, first: std::time::Duration, longest: std::time::Duration) -> sdk::RetryPolicy { <sdk::RetryPolicy>::backoff(this, first, longest) } }
pin! { fn f(this: sdk::RetryPolicy, longest: std::time::Duration) -> sdk::RetryPolicy { <sdk::RetryPolicy>::max_retry_after(this, longest) } }
pin! { fn f(this: sdk::RetryPolicy, max_retries: u32) -> sdk::RetryPolicy { <sdk::RetryPolicy>::max_retries(this, max_retries) } }
pin! { fn f(this: sdk::embeddings::Embeddings) -> Vec<Vec<f32>> { <sdk::embeddings::Embeddings>::into_vectors(this) } }
pin! { fn f(this: sdk::testing::FakeReply) -> sdk::testing::FakeReply { <sdk::testing::FakeReply>::done(this) } }
pin! { fn f(this: sdk::testing::FakeReply, bytes: usize) -> sdk::testing::FakeReply { <sdk::testing::FakeReply>::cut_after(this, bytes) } }
pin! { fn f(this: sdk::testing::FakeReply, bytes: usize) -> sdk::testing::FakeReply { <sdk::testing::FakeReply>::stall_after(this, bytes) } }
pin! { fn f(this: sdk::testing::FakeReply, delay: std::time::Duration) -> sdk::testing::FakeReply { <sdk::testing::FakeReply>::delay(this, delay) } }
pin! { fn f(this: sdk::testing::FakeReply, name: impl Into<String>, value: impl Into<String>) -> sdk::testing::FakeReply { <sdk::testing::FakeReply>::header(this, name, value) } }
pin! { fn f(this: sdk::testing::FakeReply, offsets: impl std::iter::IntoIterator<Item = usize>) -> sdk::testing::FakeReply { <sdk::testing::FakeReply>::split_at(this, offsets) } }
pin! { fn f(this: sdk::testing::FakeReply, pace: std::time::Duration) -> sdk::testing::FakeReply { <sdk::testing::FakeReply>::pace(this, pace) } }
pin! { fn f(this: sdk::testing::FakeReply, status: u16) -> sdk::testing::FakeReply { <sdk::testing::FakeReply>::status(this, status) } }
pin! { fn f(this: sdk::testing::FakeReply, times: usize) -> sdk::testing::FakeReply { <sdk::testing::FakeReply>::repeat(this, times) } }
pin! { fn f(url: impl Into<String>) -> sdk::chat::UserPart { <sdk::chat::UserPart>::audio_url(url) } }
pin! { fn f(url: impl Into<String>) -> sdk::chat::UserPart { <sdk::chat::UserPart>::file_url(url) } }
pin! { fn f(url: impl Into<String>) -> sdk::chat::UserPart { <sdk::chat::UserPart>::image_url(url) } }
pin! { fn f(vectors: impl std::iter::IntoIterator<Item = Vec<f32>>) -> sdk::testing::FakeReply { <sdk::testing::FakeReply>::embeddings(vectors) } }
pin! { fn f<'a, B, M>(this: sdk::embeddings::BulkEmbeddings<B, M>, texts: impl std::iter::IntoIterator<Item: Into<String> + 'a, IntoIter: Send + 'a>) -> sdk::Items<'a, sdk::embeddings::EmbeddedBatch, M, sdk::embeddings::FailedBatch> where M: sdk::Mode { <sdk::embeddings::BulkEmbeddings<B, M>>::run(this, texts) } }
pin! { fn f<'a, T, M, E>() { fn holds<'a, T, M, E>() where sdk::Items<'a, T, M, E>: Send + Unpin {} holds::<T, M, E>() } }
pin! { fn f<'a, T, M, E>(this: sdk::Items<'a, T, M, E>) -> <M as sdk::Mode>::Output<'a, sdk::Result<Vec<T>, E>> where M: sdk::Mode, T: Send + 'a, E: 'a { <sdk::Items<'a, T, M, E>>::into_vec(this) } }
pin! { fn f<'a, T, M>(it: sdk::Items<'a, T, M>) -> sdk::Items<'a, T, M, sdk::Error> { it } }
pin! { fn f<'a, T>(it: <sdk::Async as sdk::Mode>::Output<'a, T>) -> std::pin::Pin<Box<(dyn std::future::Future<Output = T> + Send + 'a)>> where T: 'a { it } }
pin! { fn f<'a, T>(it: sdk::Items<'a, T>) -> sdk::Items<'a, T, sdk::Async, sdk::Error> { it } }
pin! { fn f<'a, This, T>(_: <This as sdk::Mode>::Output<'a, T>) where This: sdk::Mode, T: 'a {  } }
pin! { fn f<'a>() { fn holds<'a>() where sdk::ToolCall<'a>: Clone + Copy + Send + Sync + Unpin + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {} holds() } }
pin! { fn f<'a>(it: sdk::ToolCall<'a>) -> &'a str { it.arguments } }
pin! { fn f<'a>(it: sdk::ToolCall<'a>) -> &'a str { it.id } }
pin! { fn f<'a>(it: sdk::ToolCall<'a>) -> &'a str { it.name } }
pin! { fn f<'de>() { fn holds<'de>() where sdk::Config: serde::de::Deserialize<'de> {} holds() } }
pin! { fn f<'de>() { fn holds<'de>() where sdk::FileInput: serde::de::Deserialize<'de> {} holds() } }
pin! { fn f<'elided, 'this, T, E>(this: &'this mut sdk::Items<'elided, T, sdk::Async, E>) -> impl std::future::Future<Output = Option<sdk::Result<T, E>>> + Send + Unpin { <sdk::Items<'elided, T, sdk::Async, E>>::next(this) } }
pin! { fn f<'elided, 'this, T>(this: &'this sdk::ToolCall<'elided>) -> sdk::Result<T> where T: serde::de::DeserializeOwned { <sdk::ToolCall<'elided>>::parse::<T>(this) } }
pin! { fn f<'elided, T, E>() { fn holds<'elided, T, E>() where sdk::Items<'elided, T, sdk::Async, E>: futures_core::stream::Stream {} holds::<T, E>() } }
pin! { fn f<'elided, T, E>(it: <sdk::Items<'elided, T, sdk::Async, E> as futures_core::stream::Stream>::Item) -> std::result::Result<T, E> { it } }
pin! { fn f<'elided, T, M, E>() { fn holds<'elided, T, M, E>() where sdk::Items<'elided, T, M, E>: std::fmt::Debug {} holds::<T, M, E>() } }
pin! { fn f<'elided, T, U>() where U: Into<T> + Clone, Vec<U>: 'elided { fn holds<'elided, T, U>() where U: Into<T> + Clone, Vec<U>: 'elided, &'elided Vec<U>: sdk::IntoList<T> {} holds::<T, U>() } }
pin! { fn f<'elided, T, U>() where U: Into<T> + Clone, [U]: 'elided { fn holds<'elided, T, U>() where U: Into<T> + Clone, [U]: 'elided, &'elided [U]: sdk::IntoList<T> {} holds::<T, U>() } }
pin! { fn f<'elided, T>() where T: From<String>, String: 'elided { fn holds<'elided, T>() where T: From<String>, String: 'elided, &'elided String: sdk::IntoList<T> {} holds::<T>() } }
pin! { fn f<'elided, T>() where T: From<String>, str: 'elided { fn holds<'elided, T>() where T: From<String>, str: 'elided, &'elided str: sdk::IntoList<T> {} holds::<T>() } }
pin! { fn f<'elided>() where str: 'elided { fn holds<'elided>() where str: 'elided, &'elided str: sdk::ToolOutput {} holds() } }
pin! { fn f<'elided>() { fn holds<'elided>() where sdk::FileInput: From<&'elided std::path::Path> {} holds() } }
pin! { fn f<'elided>() { fn holds<'elided>() where sdk::chat::ChatMessage: From<&'elided str> {} holds() } }
pin! { fn f<'elided>() { fn holds<'elided>() where sdk::chat::UserPart: From<&'elided str> {} holds() } }
pin! { fn f<'this, B, M, T>(this: &'this sdk::chat::ChatApi<B, M>, request: &sdk::chat::ChatRequest) -> sdk::Call<sdk::Parsed<T, sdk::chat::ChatCompletion>, sdk::operations::ChatCreate, B, M> where M: sdk::Mode, T: serde::de::DeserializeOwned + schemars::JsonSchema + 'static, B: sdk::serves::ChatCreate { <sdk::chat::ChatApi<B, M>>::parse::<T>(this, request) } }
pin! { fn f<'this, B, M>(this: &'this sdk::Client<B, M>) -> &'static sdk::Dialect where M: sdk::Mode { <sdk::Client<B, M>>::dialect(this) } }
pin! { fn f<'this, B, M>(this: &'this sdk::Client<B, M>) -> String where M: sdk::Mode { <sdk::Client<B, M>>::base_url(this) } }
pin! { fn f<'this, B, M>(this: &'this sdk::Client<B, M>, method: http::Method, path: &str) -> sdk::Call<sdk::Reply<serde_json::Value>, sdk::CustomOperation, B, M> where M: sdk::Mode { <sdk::Client<B, M>>::request(this, method, path) } }
pin! { fn f<'this, B, M>(this: &'this sdk::chat::ChatApi<B, M>, request: &sdk::chat::ChatRequest, tools: &sdk::Tools) -> sdk::ToolLoop<sdk::chat::ChatRequest, B, M> where M: sdk::Mode, B: sdk::serves::ChatCreate { <sdk::chat::ChatApi<B, M>>::run_tools(this, request, tools) } }
pin! { fn f<'this, B, M>(this: &'this sdk::embeddings::EmbeddingsApi<B, M>, model: impl Into<String>) -> sdk::embeddings::BulkEmbeddings<B, M> where M: sdk::Mode, B: sdk::serves::EmbeddingsCreate { <sdk::embeddings::EmbeddingsApi<B, M>>::bulk(this, model) } }
pin! { fn f<'this, E, M, T>(this: &'this sdk::EventStream<E, M, T>) -> &'this [sdk::Warning] where E: sdk::Event, M: sdk::Mode { <sdk::EventStream<E, M, T>>::warnings(this) } }
pin! { fn f<'this, E, M, T>(this: &'this sdk::EventStream<E, M, T>) -> &'this http::HeaderMap where E: sdk::Event, M: sdk::Mode { <sdk::EventStream<E, M, T>>::headers(this) } }
pin! { fn f<'this, E, M, T>(this: &'this sdk::EventStream<E, M, T>) -> &'this sdk::ReplyInfo where E: sdk::Event, M: sdk::Mode { <sdk::EventStream<E, M, T>>::info(this) } }
pin! { fn f<'this, E, M, T>(this: &'this sdk::EventStream<E, M, T>) -> Option<&'this str> where E: sdk::Event, M: sdk::Mode { <sdk::EventStream<E, M, T>>::request_id(this) } }
pin! { fn f<'this, E, M, T>(this: &'this sdk::EventStream<E, M, T>) -> http::StatusCode where E: sdk::Event, M: sdk::Mode { <sdk::EventStream<E, M, T>>::status(this) } }
pin! { fn f<'this, E, M, T>(this: &'this sdk::EventStream<E, M, T>) -> sdk::RateLimits where E: sdk::Event, M: sdk::Mode { <sdk::EventStream<E, M, T>>::rate_limits(this) } }
pin! { fn f<'this, E, M, T>(this: &'this sdk::EventStream<E, M, T>) -> u32 where E: sdk::Event, M: sdk::Mode { <sdk::EventStream<E, M, T>>::attempts(this) } }
pin! { fn f<'this, E, T>(this: &'this mut sdk::EventStream<E, sdk::Async, T>) -> impl std::future::Future<Output = Option<sdk::Result<T>>> + Send + Unpin where E: sdk::Event { <sdk::EventStream<E, sdk::Async, T>>::next(this) } }
pin! { fn f<'this, M, B>(this: &'this sdk::Client<sdk::Any, M>) -> sdk::Result<sdk::Client<B, M>> where M: sdk::Mode, B: sdk::Backend { <sdk::Client<sdk::Any, M>>::try_as::<B>(this) } }
pin! { fn f<'this, M>(this: &'this sdk::Download<M>) -> &'this [sdk::Warning] where M: sdk::Mode { <sdk::Download<M>>::warnings(this) } }
pin! { fn f<'this, M>(this: &'this sdk::Download<M>) -> &'this http::HeaderMap where M: sdk::Mode { <sdk::Download<M>>::headers(this) } }
pin! { fn f<'this, M>(this: &'this sdk::Download<M>) -> &'this sdk::ReplyInfo where M: sdk::Mode { <sdk::Download<M>>::info(this) } }
pin! { fn f<'this, M>(this: &'this sdk::Download<M>) -> Option<&'this str> where M: sdk::Mode { <sdk::Download<M>>::request_id(this) } }
pin! { fn f<'this, M>(this: &'this sdk::Download<M>) -> Option<u64> where M: sdk::Mode { <sdk::Download<M>>::length(this) } }
pin! { fn f<'this, M>(this: &'this sdk::Download<M>) -> http::StatusCode where M: sdk::Mode { <sdk::Download<M>>::status(this) } }
pin! { fn f<'this, M>(this: &'this sdk::Download<M>) -> sdk::RateLimits where M: sdk::Mode { <sdk::Download<M>>::rate_limits(this) } }
pin! { fn f<'this, M>(this: &'this sdk::Download<M>) -> u32 where M: sdk::Mode { <sdk::Download<M>>::attempts(this) } }
pin! { fn f<'this, P>(this: &'this sdk::Dialect, _operation: P) -> bool where P: sdk::Endpoint { <sdk::Dialect>::serves::<P>(this, _operation) } }
pin! { fn f<'this, P>(this: &'this sdk::Dialect, _operation: P, field: &str) -> sdk::Support where P: sdk::Endpoint { <sdk::Dialect>::support::<P>(this, _operation, field) } }
pin! { fn f<'this, P>(this: &'this sdk::Dialect, operation: P, field: &str) -> bool where P: sdk::Endpoint { <sdk::Dialect>::honours::<P>(this, operation, field) } }
pin! { fn f<'this, R>(this: &'this sdk::ToolRun<R>) -> std::borrow::Cow<'this, str> where R: sdk::Conversation { <sdk::ToolRun<R>>::text(this) } }
pin! { fn f<'this, T, X>(this: &'this sdk::Reply<T>) -> X where X: sdk::Extras<Of = T> { <sdk::Reply<T>>::extras::<X>(this) } }
pin! { fn f<'this, T>(this: &'this sdk::Error) -> Option<&'this T> where T: 'static { <sdk::Error>::partial::<T>(this) } }
pin! { fn f<'this, T>(this: &'this sdk::Reply<T>) -> &'this [sdk::Warning] { <sdk::Reply<T>>::warnings(this) } }
pin! { fn f<'this, T>(this: &'this sdk::Reply<T>) -> &'this http::HeaderMap { <sdk::Reply<T>>::headers(this) } }
pin! { fn f<'this, T>(this: &'this sdk::Reply<T>) -> &'this sdk::ReplyInfo { <sdk::Reply<T>>::info(this) } }
pin! { fn f<'this, T>(this: &'this sdk::Reply<T>) -> Option<&'this str> { <sdk::Reply<T>>::request_id(this) } }
pin! { fn f<'this, T>(this: &'this sdk::Reply<T>) -> http::StatusCode { <sdk::Reply<T>>::status(this) } }
pin! { fn f<'this, T>(this: &'this sdk::Reply<T>) -> sdk::RateLimits { <sdk::Reply<T>>::rate_limits(this) } }
pin! { fn f<'this, T>(this: &'this sdk::Reply<T>) -> u32 { <sdk::Reply<T>>::attempts(this) } }
pin! { fn f<'this, This>(this: &'this This, value: &mut <This as sdk::Extras>::Of) where This: sdk::Extras { <This as sdk::Extras>::apply_to(this, value) } }
pin! { fn f<'this>(this: &'this mut sdk::Download<sdk::Async>) -> impl std::future::Future<Output = Option<sdk::Result<bytes::Bytes>>> + Send + Unpin { <sdk::Download<sdk::Async>>::next(this) } }
pin! { fn f<'this>(this: &'this mut sdk::Extra, name: &str) -> Option<serde_json::Value> { <sdk::Extra>::remove(this, name) } }
pin! { fn f<'this>(this: &'this mut sdk::Extra, name: impl Into<String>, value: impl Into<serde_json::Value>) -> Option<serde_json::Value> { <sdk::Extra>::insert(this, name, value) } }
pin! { fn f<'this>(this: &'this mut sdk::chat::ChatRequest, backend: &sdk::Dialect) -> Vec<sdk::Warning> { <sdk::chat::ChatRequest>::adapt_for(this, backend) } }
pin! { fn f<'this>(this: &'this mut sdk::chat::ChatRequest, message: impl Into<sdk::chat::ChatMessage>) { <sdk::chat::ChatRequest>::push(this, message) } }
pin! { fn f<'this>(this: &'this mut sdk::completions::CompletionRequest, backend: &sdk::Dialect) -> Vec<sdk::Warning> { <sdk::completions::CompletionRequest>::adapt_for(this, backend) } }
pin! { fn f<'this>(this: &'this mut sdk::completions::FimRequest, backend: &sdk::Dialect) -> Vec<sdk::Warning> { <sdk::completions::FimRequest>::adapt_for(this, backend) } }
pin! { fn f<'this>(this: &'this mut sdk::embeddings::EmbeddingRequest, backend: &sdk::Dialect) -> Vec<sdk::Warning> { <sdk::embeddings::EmbeddingRequest>::adapt_for(this, backend) } }
pin! { fn f<'this>(this: &'this sdk::Dialect) -> &'static [&'static str] { <sdk::Dialect>::api_key_variables(this) } }
pin! { fn f<'this>(this: &'this sdk::Dialect) -> &'static str { <sdk::Dialect>::name(this) } }
pin! { fn f<'this>(this: &'this sdk::Dialect) -> &'static str { <sdk::Dialect>::title(this) } }
pin! { fn f<'this>(this: &'this sdk::Dialect) -> Option<&'static str> { <sdk::Dialect>::default_url(this) } }
pin! { fn f<'this>(this: &'this sdk::Dialect, operation: &sdk::Operation) -> bool { <sdk::Dialect>::serves_operation(this, operation) } }
pin! { fn f<'this>(this: &'this sdk::Error) -> &'this [sdk::Warning] { <sdk::Error>::warnings(this) } }
pin! { fn f<'this>(this: &'this sdk::Error) -> &'this str { <sdk::Error>::message(this) } }
pin! { fn f<'this>(this: &'this sdk::Error) -> Option<&'this http::HeaderMap> { <sdk::Error>::headers(this) } }
pin! { fn f<'this>(this: &'this sdk::Error) -> Option<&'this sdk::types::ErrorObject> { <sdk::Error>::object(this) } }
pin! { fn f<'this>(this: &'this sdk::Error) -> Option<&'this str> { <sdk::Error>::body(this) } }
pin! { fn f<'this>(this: &'this sdk::Error) -> Option<&'this str> { <sdk::Error>::code(this) } }
pin! { fn f<'this>(this: &'this sdk::Error) -> Option<&'this str> { <sdk::Error>::hint(this) } }
pin! { fn f<'this>(this: &'this sdk::Error) -> Option<&'this str> { <sdk::Error>::request_id(this) } }
pin! { fn f<'this>(this: &'this sdk::Error) -> Option<&'this str> { <sdk::Error>::text(this) } }
pin! { fn f<'this>(this: &'this sdk::Error) -> Option<http::StatusCode> { <sdk::Error>::status(this) } }
pin! { fn f<'this>(this: &'this sdk::Error) -> Option<sdk::RateLimits> { <sdk::Error>::rate_limits(this) } }
pin! { fn f<'this>(this: &'this sdk::Error) -> Option<std::time::Duration> { <sdk::Error>::retry_after(this) } }
pin! { fn f<'this>(this: &'this sdk::Error) -> bool { <sdk::Error>::is_retryable(this) } }
pin! { fn f<'this>(this: &'this sdk::Error) -> sdk::ErrorKind { <sdk::Error>::kind(this) } }
pin! { fn f<'this>(this: &'this sdk::Error) -> u32 { <sdk::Error>::attempts(this) } }
pin! { fn f<'this>(this: &'this sdk::Extra) -> bool { <sdk::Extra>::is_empty(this) } }
pin! { fn f<'this>(this: &'this sdk::Extra) -> impl std::iter::Iterator<Item = (&'this str, &'this serde_json::Value)> { <sdk::Extra>::iter(this) } }
pin! { fn f<'this>(this: &'this sdk::Extra, name: &str) -> Option<&'this serde_json::Value> { <sdk::Extra>::get(this, name) } }
pin! { fn f<'this>(this: &'this sdk::FileInput) -> &'this str { <sdk::FileInput>::media_type(this) } }
pin! { fn f<'this>(this: &'this sdk::FileInput) -> &'this str { <sdk::FileInput>::name(this) } }
pin! { fn f<'this>(this: &'this sdk::Operation) -> &'static str { <sdk::Operation>::id(this) } }
pin! { fn f<'this>(this: &'this sdk::Operation) -> &'static str { <sdk::Operation>::method(this) } }
pin! { fn f<'this>(this: &'this sdk::Operation) -> &'static str { <sdk::Operation>::name(this) } }
pin! { fn f<'this>(this: &'this sdk::Operation) -> &'static str { <sdk::Operation>::path(this) } }
pin! { fn f<'this>(this: &'this sdk::ReplyInfo) -> &'this [sdk::Warning] { <sdk::ReplyInfo>::warnings(this) } }
pin! { fn f<'this>(this: &'this sdk::ReplyInfo) -> &'this http::HeaderMap { <sdk::ReplyInfo>::headers(this) } }
pin! { fn f<'this>(this: &'this sdk::ReplyInfo) -> Option<&'this str> { <sdk::ReplyInfo>::request_id(this) } }
pin! { fn f<'this>(this: &'this sdk::ReplyInfo) -> http::StatusCode { <sdk::ReplyInfo>::status(this) } }
pin! { fn f<'this>(this: &'this sdk::ReplyInfo) -> sdk::RateLimits { <sdk::ReplyInfo>::rate_limits(this) } }
pin! { fn f<'this>(this: &'this sdk::ReplyInfo) -> u32 { <sdk::ReplyInfo>::attempts(this) } }
pin! { fn f<'this>(this: &'this sdk::Tools, call: sdk::ToolCall<'_>) -> impl std::future::Future<Output = String> + Send + use<> { <sdk::Tools>::call(this, call) } }
pin! { fn f<'this>(this: &'this sdk::chat::ChatChunk) -> Option<&'this sdk::chat::ChatDelta> { <sdk::chat::ChatChunk>::delta(this) } }
pin! { fn f<'this>(this: &'this sdk::chat::ChatChunk) -> Option<std::borrow::Cow<'this, str>> { <sdk::chat::ChatChunk>::reasoning_text(this) } }
pin! { fn f<'this>(this: &'this sdk::chat::ChatChunk) -> std::borrow::Cow<'this, str> { <sdk::chat::ChatChunk>::text(this) } }
pin! { fn f<'this>(this: &'this sdk::chat::ChatCompletion) -> Option<&'this sdk::chat::ChatChoice> { <sdk::chat::ChatCompletion>::choice(this) } }
pin! { fn f<'this>(this: &'this sdk::chat::ChatCompletion) -> Option<&'this sdk::chat::ChatReplyMessage> { <sdk::chat::ChatCompletion>::message(this) } }
pin! { fn f<'this>(this: &'this sdk::chat::ChatCompletion) -> Option<&'this sdk::chat::FinishReason> { <sdk::chat::ChatCompletion>::finish_reason(this) } }
pin! { fn f<'this>(this: &'this sdk::chat::ChatCompletion) -> Option<std::borrow::Cow<'this, str>> { <sdk::chat::ChatCompletion>::reasoning_text(this) } }
pin! { fn f<'this>(this: &'this sdk::chat::ChatCompletion) -> Option<std::borrow::Cow<'this, str>> { <sdk::chat::ChatCompletion>::refusal(this) } }
pin! { fn f<'this>(this: &'this sdk::chat::ChatCompletion) -> Vec<sdk::ToolCall<'this>> { <sdk::chat::ChatCompletion>::tool_calls(this) } }
pin! { fn f<'this>(this: &'this sdk::chat::ChatCompletion) -> sdk::Usage { <sdk::chat::ChatCompletion>::usage(this) } }
pin! { fn f<'this>(this: &'this sdk::chat::ChatCompletion) -> sdk::chat::ChatMessage { <sdk::chat::ChatCompletion>::to_message(this) } }
pin! { fn f<'this>(this: &'this sdk::chat::ChatCompletion) -> std::borrow::Cow<'this, str> { <sdk::chat::ChatCompletion>::text(this) } }
pin! { fn f<'this>(this: &'this sdk::chat::ChatReplyMessage) -> Option<std::borrow::Cow<'this, str>> { <sdk::chat::ChatReplyMessage>::reasoning_text(this) } }
pin! { fn f<'this>(this: &'this sdk::chat::ChatReplyMessage) -> sdk::chat::ChatMessage { <sdk::chat::ChatReplyMessage>::to_message(this) } }
pin! { fn f<'this>(this: &'this sdk::chat::ChatReplyMessage) -> std::borrow::Cow<'this, str> { <sdk::chat::ChatReplyMessage>::text(this) } }
pin! { fn f<'this>(this: &'this sdk::completions::Completion) -> &'this str { <sdk::completions::Completion>::text(this) } }
pin! { fn f<'this>(this: &'this sdk::completions::Completion) -> Option<&'this sdk::chat::FinishReason> { <sdk::completions::Completion>::finish_reason(this) } }
pin! { fn f<'this>(this: &'this sdk::completions::Completion) -> Option<&'this sdk::completions::CompletionChoice> { <sdk::completions::Completion>::choice(this) } }
pin! { fn f<'this>(this: &'this sdk::completions::Completion) -> sdk::Usage { <sdk::completions::Completion>::usage(this) } }
pin! { fn f<'this>(this: &'this sdk::embeddings::Embeddings) -> Vec<&'this [f32]> { <sdk::embeddings::Embeddings>::vectors(this) } }
pin! { fn f<'this>(this: &'this sdk::embeddings::Embeddings) -> sdk::Usage { <sdk::embeddings::Embeddings>::usage(this) } }
pin! { fn f<'this>(this: &'this sdk::testing::FakeServer) -> Option<sdk::testing::Received> { <sdk::testing::FakeServer>::last_request(this) } }
pin! { fn f<'this>(this: &'this sdk::testing::FakeServer) -> String { <sdk::testing::FakeServer>::origin(this) } }
pin! { fn f<'this>(this: &'this sdk::testing::FakeServer) -> String { <sdk::testing::FakeServer>::url(this) } }
pin! { fn f<'this>(this: &'this sdk::testing::FakeServer) -> Vec<sdk::testing::Received> { <sdk::testing::FakeServer>::requests(this) } }
pin! { fn f<'this>(this: &'this sdk::testing::FakeServer) -> u64 { <sdk::testing::FakeServer>::bytes_sent(this) } }
pin! { fn f<'this>(this: &'this sdk::testing::FakeServer) -> usize { <sdk::testing::FakeServer>::open_connections(this) } }
pin! { fn f<'this>(this: &'this sdk::testing::FakeServer, enabled: bool) -> &'this sdk::testing::FakeServer { <sdk::testing::FakeServer>::record(this, enabled) } }
pin! { fn f<'this>(this: &'this sdk::testing::FakeServer, reply: sdk::testing::FakeReply) -> &'this sdk::testing::FakeServer { <sdk::testing::FakeServer>::reply(this, reply) } }
pin! { fn f<'this>(this: &'this sdk::testing::FakeServer, responder: impl Fn(&sdk::testing::Received) -> sdk::testing::FakeReply + Send + Sync + 'static) -> &'this sdk::testing::FakeServer { <sdk::testing::FakeServer>::respond_with(this, responder) } }
pin! { fn f<'this>(this: &'this sdk::testing::Received) -> String { <sdk::testing::Received>::text(this) } }
pin! { fn f<'this>(this: &'this sdk::testing::Received) -> serde_json::Value { <sdk::testing::Received>::json(this) } }
pin! { fn f<'this>(this: &'this sdk::testing::Received, name: &str) -> Option<&'this str> { <sdk::testing::Received>::header(this, name) } }
pin! { fn f<A, F>(this: sdk::Tools, handler: impl Fn(A) -> F + Send + Sync + 'static) -> sdk::Tools where A: serde::de::DeserializeOwned + schemars::JsonSchema, F: std::future::Future<Output: sdk::ToolOutput> + Send + 'static { <sdk::Tools>::with::<A, F>(this, handler) } }
pin! { fn f<A, F>(this: sdk::Tools, name: impl Into<String>, handler: impl Fn(A) -> F + Send + Sync + 'static) -> sdk::Tools where A: serde::de::DeserializeOwned + schemars::JsonSchema, F: std::future::Future<Output: sdk::ToolOutput> + Send + 'static { <sdk::Tools>::with_named::<A, F>(this, name, handler) } }
pin! { fn f<B, M, F>(this: sdk::ClientBuilder<B, M>, fetch: impl Fn() -> F + Send + Sync + 'static) -> sdk::ClientBuilder<B, M> where M: sdk::Mode, F: std::future::Future<Output = sdk::Result<String, sdk::BoxError>> + Send + 'static { <sdk::ClientBuilder<B, M>>::api_key_with::<F>(this, fetch) } }
pin! { fn f<B, M, F>(this: sdk::ClientBuilder<B, M>, fetch: impl Fn() -> F + Send + Sync + 'static) -> sdk::ClientBuilder<B, M> where M: sdk::Mode, F: std::future::Future<Output = sdk::Result<String, sdk::BoxError>> + Send + 'static { <sdk::ClientBuilder<B, M>>::bearer_token_with::<F>(this, fetch) } }
pin! { fn f<B, M>() -> sdk::ClientBuilder<B, M> where B: sdk::Backend, M: sdk::Mode { <sdk::Client<B, M>>::builder() } }
pin! { fn f<B, M>() -> sdk::Result<sdk::Client<B, M>> where B: sdk::Backend, M: sdk::Mode { <sdk::Client<B, M>>::from_env() } }
pin! { fn f<B, M>() { fn holds<B, M>() where sdk::Client<B, M>: Clone + Send + Sync + Unpin + std::fmt::Debug {} holds::<B, M>() } }
pin! { fn f<B, M>() { fn holds<B, M>() where sdk::ClientBuilder<B, M>: Send + Sync + Unpin + std::fmt::Debug {} holds::<B, M>() } }
pin! { fn f<B, M>() { fn holds<B, M>() where sdk::embeddings::BulkEmbeddings<B, M>: Send + Sync + Unpin + std::fmt::Debug {} holds::<B, M>() } }
pin! { fn f<B, M>(this: sdk::Client<B, M>) -> sdk::Client<sdk::Any, M> where M: sdk::Mode { <sdk::Client<B, M>>::into_any(this) } }
pin! { fn f<B, M>(this: sdk::ClientBuilder<B, M>) -> sdk::ClientBuilder<B, M> where M: sdk::Mode { <sdk::ClientBuilder<B, M>>::with_env(this) } }
pin! { fn f<B, M>(this: sdk::ClientBuilder<B, M>) -> sdk::Result<sdk::Client<B, M>> where M: sdk::Mode { <sdk::ClientBuilder<B, M>>::build(this) } }
pin! { fn f<B, M>(this: sdk::ClientBuilder<B, M>, builder: reqwest::ClientBuilder) -> sdk::ClientBuilder<B, M> where M: sdk::Mode { <sdk::ClientBuilder<B, M>>::http_builder(this, builder) } }
pin! { fn f<B, M>(this: sdk::ClientBuilder<B, M>, client: reqwest::Client) -> sdk::ClientBuilder<B, M> where M: sdk::Mode { <sdk::ClientBuilder<B, M>>::http_client(this, client) } }
pin! { fn f<B, M>(this: sdk::ClientBuilder<B, M>, hook: impl Fn(&mut reqwest::Request, sdk::Attempt) + Send + Sync + 'static) -> sdk::ClientBuilder<B, M> where M: sdk::Mode { <sdk::ClientBuilder<B, M>>::on_request(this, hook) } }
pin! { fn f<B, M>(this: sdk::ClientBuilder<B, M>, hook: impl Fn(&reqwest::Response, sdk::Attempt) + Send + Sync + 'static) -> sdk::ClientBuilder<B, M> where M: sdk::Mode { <sdk::ClientBuilder<B, M>>::on_reply(this, hook) } }
pin! { fn f<B, M>(this: sdk::ClientBuilder<B, M>, key: impl std::convert::AsRef<str>) -> sdk::ClientBuilder<B, M> where M: sdk::Mode { <sdk::ClientBuilder<B, M>>::admin_key(this, key) } }
pin! { fn f<B, M>(this: sdk::ClientBuilder<B, M>, key: impl std::convert::AsRef<str>) -> sdk::ClientBuilder<B, M> where M: sdk::Mode { <sdk::ClientBuilder<B, M>>::api_key(this, key) } }
pin! { fn f<B, M>(this: sdk::ClientBuilder<B, M>, limits: sdk::Limits) -> sdk::ClientBuilder<B, M> where M: sdk::Mode { <sdk::ClientBuilder<B, M>>::limits(this, limits) } }
pin! { fn f<B, M>(this: sdk::ClientBuilder<B, M>, name: impl Into<String>, value: impl Into<String>) -> sdk::ClientBuilder<B, M> where M: sdk::Mode { <sdk::ClientBuilder<B, M>>::header(this, name, value) } }
pin! { fn f<B, M>(this: sdk::ClientBuilder<B, M>, name: impl Into<String>, value: impl Into<String>) -> sdk::ClientBuilder<B, M> where M: sdk::Mode { <sdk::ClientBuilder<B, M>>::setting(this, name, value) } }
pin! { fn f<B, M>(this: sdk::ClientBuilder<B, M>, policy: sdk::RetryPolicy) -> sdk::ClientBuilder<B, M> where M: sdk::Mode { <sdk::ClientBuilder<B, M>>::retry(this, policy) } }
pin! { fn f<B, M>(this: sdk::ClientBuilder<B, M>, strict: bool) -> sdk::ClientBuilder<B, M> where M: sdk::Mode { <sdk::ClientBuilder<B, M>>::strict(this, strict) } }
pin! { fn f<B, M>(this: sdk::ClientBuilder<B, M>, timeout: std::time::Duration) -> sdk::ClientBuilder<B, M> where M: sdk::Mode { <sdk::ClientBuilder<B, M>>::connect_timeout(this, timeout) } }
pin! { fn f<B, M>(this: sdk::ClientBuilder<B, M>, timeout: std::time::Duration) -> sdk::ClientBuilder<B, M> where M: sdk::Mode { <sdk::ClientBuilder<B, M>>::read_timeout(this, timeout) } }
pin! { fn f<B, M>(this: sdk::ClientBuilder<B, M>, timeout: std::time::Duration) -> sdk::ClientBuilder<B, M> where M: sdk::Mode { <sdk::ClientBuilder<B, M>>::timeout(this, timeout) } }
pin! { fn f<B, M>(this: sdk::ClientBuilder<B, M>, token: impl std::convert::AsRef<str>) -> sdk::ClientBuilder<B, M> where M: sdk::Mode { <sdk::ClientBuilder<B, M>>::bearer_token(this, token) } }
pin! { fn f<B, M>(this: sdk::ClientBuilder<B, M>, trace: bool) -> sdk::ClientBuilder<B, M> where M: sdk::Mode { <sdk::ClientBuilder<B, M>>::trace_content(this, trace) } }
pin! { fn f<B, M>(this: sdk::ClientBuilder<B, M>, url: impl Into<String>) -> sdk::ClientBuilder<B, M> where M: sdk::Mode { <sdk::ClientBuilder<B, M>>::base_url(this, url) } }
pin! { fn f<B, M>(this: sdk::embeddings::BulkEmbeddings<B, M>, batches: usize) -> sdk::embeddings::BulkEmbeddings<B, M> where M: sdk::Mode { <sdk::embeddings::BulkEmbeddings<B, M>>::concurrency(this, batches) } }
pin! { fn f<B, M>(this: sdk::embeddings::BulkEmbeddings<B, M>, bytes: usize) -> sdk::embeddings::BulkEmbeddings<B, M> where M: sdk::Mode { <sdk::embeddings::BulkEmbeddings<B, M>>::batch_bytes(this, bytes) } }
pin! { fn f<B, M>(this: sdk::embeddings::BulkEmbeddings<B, M>, change: impl FnOnce(sdk::Call<sdk::Reply<sdk::embeddings::Embeddings>, sdk::operations::EmbeddingsCreate, B, M>) -> sdk::Call<sdk::Reply<sdk::embeddings::Embeddings>, sdk::operations::EmbeddingsCreate, B, M>) -> sdk::embeddings::BulkEmbeddings<B, M> where M: sdk::Mode { <sdk::embeddings::BulkEmbeddings<B, M>>::configure(this, change) } }
pin! { fn f<B, M>(this: sdk::embeddings::BulkEmbeddings<B, M>, dimensions: u32) -> sdk::embeddings::BulkEmbeddings<B, M> where M: sdk::Mode { <sdk::embeddings::BulkEmbeddings<B, M>>::dimensions(this, dimensions) } }
pin! { fn f<B, M>(this: sdk::embeddings::BulkEmbeddings<B, M>, policy: sdk::RetryPolicy) -> sdk::embeddings::BulkEmbeddings<B, M> where M: sdk::Mode { <sdk::embeddings::BulkEmbeddings<B, M>>::retry(this, policy) } }
pin! { fn f<B, M>(this: sdk::embeddings::BulkEmbeddings<B, M>, texts: usize) -> sdk::embeddings::BulkEmbeddings<B, M> where M: sdk::Mode { <sdk::embeddings::BulkEmbeddings<B, M>>::batch_size(this, texts) } }
pin! { fn f<B>() where B: sdk::Backend { fn holds<B>() where B: sdk::Backend, B: sdk::Accepts<B> {} holds::<B>() } }
pin! { fn f<B>() where B: sdk::Backend { fn holds<B>() where B: sdk::Backend, sdk::Any: sdk::Accepts<B> {} holds::<B>() } }
pin! { fn f<B>(_: &dyn sdk::Accepts<B>) {  } }
pin! { fn f<B>(it: sdk::Client<B>) -> sdk::Client<B, sdk::Async> { it } }
pin! { fn f<B>(it: sdk::ClientBuilder<B>) -> sdk::ClientBuilder<B, sdk::Async> { it } }
pin! { fn f<B>(it: sdk::embeddings::BulkEmbeddings<B>) -> sdk::embeddings::BulkEmbeddings<B, sdk::Async> { it } }
pin! { fn f<E, M, T>() where E: sdk::Event { fn holds<E, M, T>() where E: sdk::Event, sdk::EventStream<E, M, T>: Send + Unpin + std::fmt::Debug {} holds::<E, M, T>() } }
pin! { fn f<E, M, T>(this: sdk::EventStream<E, M, T>) -> <M as sdk::Mode>::Output<'static, sdk::Result<sdk::Reply<<E as sdk::Event>::Whole>>> where E: sdk::Event, M: sdk::Mode { <sdk::EventStream<E, M, T>>::finish(this) } }
pin! { fn f<E, M>(it: sdk::EventStream<E, M>) -> sdk::EventStream<E, M, E> where E: sdk::Event { it } }
pin! { fn f<E, P, B, M, U>(this: sdk::Call<sdk::EventStream<E, M>, P, B, M>) -> sdk::Call<sdk::EventStream<E, M, U>, P, B, M> where E: sdk::Event, M: sdk::Mode, U: serde::de::DeserializeOwned + 'static { <sdk::Call<sdk::EventStream<E, M>, P, B, M>>::decode::<U>(this) } }
pin! { fn f<E, P, B, M>(this: sdk::Call<sdk::EventStream<E, M>, P, B, M>) -> sdk::Call<sdk::EventStream<E, M, serde_json::Value>, P, B, M> where E: sdk::Event, M: sdk::Mode { <sdk::Call<sdk::EventStream<E, M>, P, B, M>>::raw(this) } }
pin! { fn f<E, T>() where E: sdk::Event { fn holds<E, T>() where E: sdk::Event, sdk::EventStream<E, sdk::Async, T>: futures_core::stream::Stream {} holds::<E, T>() } }
pin! { fn f<E, T>(it: <sdk::EventStream<E, sdk::Async, T> as futures_core::stream::Stream>::Item) -> std::result::Result<T, sdk::Error> where E: sdk::Event { it } }
pin! { fn f<E>(it: sdk::EventStream<E>) -> sdk::EventStream<E, sdk::Async, E> where E: sdk::Event { it } }
pin! { fn f<L, P, B, M>(this: sdk::Call<sdk::Reply<L>, P, B, M>) -> sdk::Items<'static, <L as sdk::Page>::Item, M> where L: sdk::Page, M: sdk::Mode { <sdk::Call<sdk::Reply<L>, P, B, M>>::items(this) } }
pin! { fn f<M>() { fn holds<M>() where sdk::Download<M>: Send + Unpin + std::fmt::Debug {} holds::<M>() } }
pin! { fn f<M>(config: sdk::Config) -> sdk::Result<sdk::Client<sdk::Any, M>> where M: sdk::Mode { <sdk::Client<sdk::Any, M>>::new(config) } }
pin! { fn f<M>(dialect: &'static sdk::Dialect) -> sdk::ClientBuilder<sdk::Any, M> where M: sdk::Mode { <sdk::Client<sdk::Any, M>>::builder_for(dialect) } }
pin! { fn f<M>(this: sdk::Config) -> sdk::Result<sdk::ClientBuilder<sdk::Any, M>> where M: sdk::Mode { <sdk::Config>::into_builder::<M>(this) } }
pin! { fn f<M>(this: sdk::Download<M>) -> <M as sdk::Mode>::Output<'static, sdk::Result<String>> where M: sdk::Mode { <sdk::Download<M>>::text(this) } }
pin! { fn f<M>(this: sdk::Download<M>) -> <M as sdk::Mode>::Output<'static, sdk::Result<bytes::Bytes>> where M: sdk::Mode { <sdk::Download<M>>::bytes(this) } }
pin! { fn f<M>(this: sdk::Download<M>, path: impl Into<std::path::PathBuf>) -> <M as sdk::Mode>::Output<'static, sdk::Result<u64>> where M: sdk::Mode { <sdk::Download<M>>::save(this, path) } }
pin! { fn f<O, B, M>(this: sdk::Call<O, sdk::CustomOperation, B, M>) -> sdk::Call<sdk::Download<M>, sdk::CustomOperation, B, M> where M: sdk::Mode { <sdk::Call<O, sdk::CustomOperation, B, M>>::download(this) } }
pin! { fn f<O, B, M>(this: sdk::Call<O, sdk::CustomOperation, B, M>) -> sdk::Call<sdk::EventStream<serde_json::Value, M>, sdk::CustomOperation, B, M> where M: sdk::Mode { <sdk::Call<O, sdk::CustomOperation, B, M>>::events(this) } }
pin! { fn f<O, B, M>(this: sdk::Call<O, sdk::CustomOperation, B, M>, body: &impl serde::ser::Serialize) -> sdk::Call<O, sdk::CustomOperation, B, M> where M: sdk::Mode { <sdk::Call<O, sdk::CustomOperation, B, M>>::json(this, body) } }
pin! { fn f<O, P, B, M, X>(this: sdk::Call<O, P, B, M>, extras: X) -> sdk::Call<O, P, B, M> where M: sdk::Mode, X: sdk::Extras, P: sdk::Takes<<X as sdk::Extras>::Of>, B: sdk::Accepts<<X as sdk::Extras>::Backend> { <sdk::Call<O, P, B, M>>::extras::<X>(this, extras) } }
pin! { fn f<O, P, B, M>() { fn holds<O, P, B, M>() where sdk::Call<O, P, B, M>: Clone + Send + Sync + Unpin + std::fmt::Debug {} holds::<O, P, B, M>() } }
pin! { fn f<O, P, B, M>(this: sdk::Call<O, P, B, M>) -> <M as sdk::Mode>::Output<'static, sdk::Result<O>> where O: 'static, P: 'static, B: 'static, M: sdk::Mode { <sdk::Call<O, P, B, M>>::send(this) } }
pin! { fn f<O, P, B, M>(this: sdk::Call<O, P, B, M>) -> sdk::Call<O, P, B, M> where M: sdk::Mode { <sdk::Call<O, P, B, M>>::even_if_unsupported(this) } }
pin! { fn f<O, P, B, M>(this: sdk::Call<O, P, B, M>, name: impl Into<String>, value: impl serde::ser::Serialize) -> sdk::Call<O, P, B, M> where M: sdk::Mode { <sdk::Call<O, P, B, M>>::field(this, name, value) } }
pin! { fn f<O, P, B, M>(this: sdk::Call<O, P, B, M>, name: impl Into<String>, value: impl serde::ser::Serialize) -> sdk::Call<O, P, B, M> where M: sdk::Mode { <sdk::Call<O, P, B, M>>::query(this, name, value) } }
pin! { fn f<O, P, B, M>(this: sdk::Call<O, P, B, M>, name: impl std::convert::AsRef<str>, value: impl std::convert::AsRef<str>) -> sdk::Call<O, P, B, M> where M: sdk::Mode { <sdk::Call<O, P, B, M>>::header(this, name, value) } }
pin! { fn f<O, P, B, M>(this: sdk::Call<O, P, B, M>, policy: sdk::RetryPolicy) -> sdk::Call<O, P, B, M> where M: sdk::Mode { <sdk::Call<O, P, B, M>>::retry(this, policy) } }
pin! { fn f<O, P, B, M>(this: sdk::Call<O, P, B, M>, report: impl Fn(sdk::Progress) + Send + Sync + 'static) -> sdk::Call<O, P, B, M> where M: sdk::Mode { <sdk::Call<O, P, B, M>>::on_progress(this, report) } }
pin! { fn f<O, P, B, M>(this: sdk::Call<O, P, B, M>, strict: bool) -> sdk::Call<O, P, B, M> where M: sdk::Mode { <sdk::Call<O, P, B, M>>::strict(this, strict) } }
pin! { fn f<O, P, B, M>(this: sdk::Call<O, P, B, M>, timeout: std::time::Duration) -> sdk::Call<O, P, B, M> where M: sdk::Mode { <sdk::Call<O, P, B, M>>::read_timeout(this, timeout) } }
pin! { fn f<O, P, B, M>(this: sdk::Call<O, P, B, M>, timeout: std::time::Duration) -> sdk::Call<O, P, B, M> where M: sdk::Mode { <sdk::Call<O, P, B, M>>::timeout(this, timeout) } }
pin! { fn f<O, P, B>() where O: 'static, P: 'static, B: 'static { fn holds<O, P, B>() where O: 'static, P: 'static, B: 'static, sdk::Call<O, P, B, sdk::Async>: std::future::IntoFuture {} holds::<O, P, B>() } }
pin! { fn f<O, P, B>(it: <sdk::Call<O, P, B, sdk::Async> as std::future::IntoFuture>::IntoFuture) -> std::pin::Pin<Box<(dyn std::future::Future<Output = std::result::Result<O, sdk::Error>> + Send)>> where O: 'static, P: 'static, B: 'static { it } }
pin! { fn f<O, P, B>(it: <sdk::Call<O, P, B, sdk::Async> as std::future::IntoFuture>::Output) -> std::result::Result<O, sdk::Error> where O: 'static, P: 'static, B: 'static { it } }
pin! { fn f<O, P, B>(it: sdk::Call<O, P, B>) -> sdk::Call<O, P, B, sdk::Async> { it } }
pin! { fn f<R, B, M>() where R: Unpin, R: sdk::Conversation { fn holds<R, B, M>() where R: Unpin, R: sdk::Conversation, sdk::ToolLoop<R, B, M>: Unpin {} holds::<R, B, M>() } }
pin! { fn f<R, B, M>() where R: sdk::Conversation { fn holds<R, B, M>() where R: sdk::Conversation, sdk::ToolLoop<R, B, M>: Send + std::fmt::Debug {} holds::<R, B, M>() } }
pin! { fn f<R, B, M>(this: sdk::ToolLoop<R, B, M>) -> <M as sdk::Mode>::Output<'static, sdk::Result<sdk::ToolRun<R>, sdk::ToolLoopError<R>>> where R: 'static + sdk::Conversation, B: 'static, M: sdk::Mode { <sdk::ToolLoop<R, B, M>>::send(this) } }
pin! { fn f<R, B, M>(this: sdk::ToolLoop<R, B, M>, change: impl FnOnce(sdk::Call<sdk::Reply<<R as sdk::Conversation>::Reply>, <R as sdk::Conversation>::Operation, B, M>) -> sdk::Call<sdk::Reply<<R as sdk::Conversation>::Reply>, <R as sdk::Conversation>::Operation, B, M>) -> sdk::ToolLoop<R, B, M> where R: sdk::Conversation, M: sdk::Mode { <sdk::ToolLoop<R, B, M>>::configure(this, change) } }
pin! { fn f<R, B, M>(this: sdk::ToolLoop<R, B, M>, observer: impl FnMut(&<R as sdk::Conversation>::Event) + Send + 'static) -> sdk::ToolLoop<R, B, M> where R: sdk::Conversation, M: sdk::Mode { <sdk::ToolLoop<R, B, M>>::stream(this, observer) } }
pin! { fn f<R, B, M>(this: sdk::ToolLoop<R, B, M>, rounds: usize) -> sdk::ToolLoop<R, B, M> where R: sdk::Conversation, M: sdk::Mode { <sdk::ToolLoop<R, B, M>>::max_rounds(this, rounds) } }
pin! { fn f<R, B>() where R: 'static + sdk::Conversation, B: 'static { fn holds<R, B>() where R: 'static + sdk::Conversation, B: 'static, sdk::ToolLoop<R, B, sdk::Async>: std::future::IntoFuture {} holds::<R, B>() } }
pin! { fn f<R, B>(it: <sdk::ToolLoop<R, B, sdk::Async> as std::future::IntoFuture>::IntoFuture) -> std::pin::Pin<Box<(dyn std::future::Future<Output = std::result::Result<sdk::ToolRun<R>, sdk::ToolLoopError<R>>> + Send)>> where R: 'static + sdk::Conversation, B: 'static { it } }
pin! { fn f<R, B>(it: <sdk::ToolLoop<R, B, sdk::Async> as std::future::IntoFuture>::Output) -> std::result::Result<sdk::ToolRun<R>, sdk::ToolLoopError<R>> where R: 'static + sdk::Conversation, B: 'static { it } }
pin! { fn f<R, B>(it: sdk::ToolLoop<R, B>) -> sdk::ToolLoop<R, B, sdk::Async> where R: sdk::Conversation { it } }
pin! { fn f<R>() where R: Clone + sdk::Conversation, <R as sdk::Conversation>::Reply: Clone { fn holds<R>() where R: Clone + sdk::Conversation, <R as sdk::Conversation>::Reply: Clone, sdk::ToolRun<R>: Clone {} holds::<R>() } }
pin! { fn f<R>() where R: Clone { fn holds<R>() where R: Clone, sdk::ToolLoopError<R>: Clone {} holds::<R>() } }
pin! { fn f<R>() where R: Send { fn holds<R>() where R: Send, sdk::ToolLoopError<R>: Send {} holds::<R>() } }
pin! { fn f<R>() where R: Sync { fn holds<R>() where R: Sync, sdk::ToolLoopError<R>: Sync {} holds::<R>() } }
pin! { fn f<R>() where R: Unpin, <R as sdk::Conversation>::Reply: Unpin, R: sdk::Conversation { fn holds<R>() where R: Unpin, <R as sdk::Conversation>::Reply: Unpin, R: sdk::Conversation, sdk::ToolRun<R>: Unpin {} holds::<R>() } }
pin! { fn f<R>() where R: sdk::Conversation { fn holds<R>() where R: sdk::Conversation, sdk::ToolRun<R>: Send + Sync {} holds::<R>() } }
pin! { fn f<R>() where R: std::fmt::Debug + sdk::Conversation, <R as sdk::Conversation>::Reply: std::fmt::Debug { fn holds<R>() where R: std::fmt::Debug + sdk::Conversation, <R as sdk::Conversation>::Reply: std::fmt::Debug, sdk::ToolRun<R>: std::fmt::Debug {} holds::<R>() } }
pin! { fn f<R>() where R: std::panic::RefUnwindSafe, <R as sdk::Conversation>::Reply: std::panic::RefUnwindSafe, R: sdk::Conversation { fn holds<R>() where R: std::panic::RefUnwindSafe, <R as sdk::Conversation>::Reply: std::panic::RefUnwindSafe, R: sdk::Conversation, sdk::ToolRun<R>: std::panic::RefUnwindSafe {} holds::<R>() } }
pin! { fn f<R>() where R: std::panic::UnwindSafe, <R as sdk::Conversation>::Reply: std::panic::UnwindSafe, R: sdk::Conversation { fn holds<R>() where R: std::panic::UnwindSafe, <R as sdk::Conversation>::Reply: std::panic::UnwindSafe, R: sdk::Conversation, sdk::ToolRun<R>: std::panic::UnwindSafe {} holds::<R>() } }
pin! { fn f<R>() { fn holds<R>() where sdk::Error: From<sdk::ToolLoopError<R>> {} holds::<R>() } }
pin! { fn f<R>() { fn holds<R>() where sdk::ToolLoopError<R>: Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display {} holds::<R>() } }
pin! { fn f<R>(_: &dyn sdk::Takes<R>) {  } }
pin! { fn f<R>(it: sdk::ToolLoopError<R>) -> Box<R> { it.transcript } }
pin! { fn f<R>(it: sdk::ToolLoopError<R>) -> Vec<sdk::Usage> { it.usage } }
pin! { fn f<R>(it: sdk::ToolLoopError<R>) -> sdk::Error { it.error } }
pin! { fn f<R>(it: sdk::ToolRun<R>) -> R where R: sdk::Conversation { it.transcript } }
pin! { fn f<R>(it: sdk::ToolRun<R>) -> Vec<sdk::Usage> where R: sdk::Conversation { it.usage } }
pin! { fn f<R>(it: sdk::ToolRun<R>) -> sdk::Reply<<R as sdk::Conversation>::Reply> where R: sdk::Conversation { it.reply } }
pin! { fn f<T, E>() where T: sdk::ToolOutput, E: std::fmt::Display { fn holds<T, E>() where T: sdk::ToolOutput, E: std::fmt::Display, sdk::Result<T, E>: sdk::ToolOutput {} holds::<T, E>() } }
pin! { fn f<T, E>(it: sdk::Result<T, E>) -> std::result::Result<T, E> { it } }
pin! { fn f<T, P, B, M, U>(this: sdk::Call<sdk::Reply<T>, P, B, M>) -> sdk::Call<sdk::Reply<U>, P, B, M> where M: sdk::Mode, U: serde::de::DeserializeOwned + Send + 'static { <sdk::Call<sdk::Reply<T>, P, B, M>>::decode::<U>(this) } }
pin! { fn f<T, P, B, M>(this: sdk::Call<sdk::Reply<T>, P, B, M>) -> sdk::Call<sdk::Reply<serde_json::Value>, P, B, M> where M: sdk::Mode { <sdk::Call<sdk::Reply<T>, P, B, M>>::raw(this) } }
pin! { fn f<T, R>() where T: Clone, R: Clone { fn holds<T, R>() where T: Clone, R: Clone, sdk::Parsed<T, R>: Clone {} holds::<T, R>() } }
pin! { fn f<T, R>() where T: Send, R: Send { fn holds<T, R>() where T: Send, R: Send, sdk::Parsed<T, R>: Send {} holds::<T, R>() } }
pin! { fn f<T, R>() where T: Sync, R: Sync { fn holds<T, R>() where T: Sync, R: Sync, sdk::Parsed<T, R>: Sync {} holds::<T, R>() } }
pin! { fn f<T, R>() where T: Unpin, R: Unpin { fn holds<T, R>() where T: Unpin, R: Unpin, sdk::Parsed<T, R>: Unpin {} holds::<T, R>() } }
pin! { fn f<T, R>() where T: std::fmt::Debug, R: std::fmt::Debug { fn holds<T, R>() where T: std::fmt::Debug, R: std::fmt::Debug, sdk::Parsed<T, R>: std::fmt::Debug {} holds::<T, R>() } }
pin! { fn f<T, R>() where T: std::panic::RefUnwindSafe, R: std::panic::RefUnwindSafe { fn holds<T, R>() where T: std::panic::RefUnwindSafe, R: std::panic::RefUnwindSafe, sdk::Parsed<T, R>: std::panic::RefUnwindSafe {} holds::<T, R>() } }
pin! { fn f<T, R>() where T: std::panic::UnwindSafe, R: std::panic::UnwindSafe { fn holds<T, R>() where T: std::panic::UnwindSafe, R: std::panic::UnwindSafe, sdk::Parsed<T, R>: std::panic::UnwindSafe {} holds::<T, R>() } }
pin! { fn f<T, R>(it: sdk::Parsed<T, R>) -> T { it.value } }
pin! { fn f<T, R>(it: sdk::Parsed<T, R>) -> sdk::Reply<R> { it.reply } }
pin! { fn f<T, This>(this: This) -> Vec<T> where This: sdk::IntoList<T> { <This as sdk::IntoList<T>>::into_list(this) } }
pin! { fn f<T, U, const N: usize>() where U: Into<T> { fn holds<T, U, const N: usize>() where U: Into<T>, [U; N]: sdk::IntoList<T> {} holds::<T, U, N>() } }
pin! { fn f<T, U>() where U: Into<T> { fn holds<T, U>() where U: Into<T>, Vec<U>: sdk::IntoList<T> {} holds::<T, U>() } }
pin! { fn f<T>() -> sdk::Result<sdk::chat::ChatResponseFormat> where T: schemars::JsonSchema { <sdk::chat::ChatResponseFormat>::of::<T>() } }
pin! { fn f<T>() -> sdk::Result<sdk::chat::ChatTool> where T: schemars::JsonSchema { <sdk::chat::ChatTool>::of::<T>() } }
pin! { fn f<T>() where T: Clone { fn holds<T>() where T: Clone, sdk::Json<T>: Clone {} holds::<T>() } }
pin! { fn f<T>() where T: Clone { fn holds<T>() where T: Clone, sdk::Reply<T>: Clone {} holds::<T>() } }
pin! { fn f<T>() where T: Copy { fn holds<T>() where T: Copy, sdk::Json<T>: Copy {} holds::<T>() } }
pin! { fn f<T>() where T: From<String> { fn holds<T>() where T: From<String>, String: sdk::IntoList<T> {} holds::<T>() } }
pin! { fn f<T>() where T: Send { fn holds<T>() where T: Send, sdk::Json<T>: Send {} holds::<T>() } }
pin! { fn f<T>() where T: Send { fn holds<T>() where T: Send, sdk::Reply<T>: Send {} holds::<T>() } }
pin! { fn f<T>() where T: Sync { fn holds<T>() where T: Sync, sdk::Json<T>: Sync {} holds::<T>() } }
pin! { fn f<T>() where T: Sync { fn holds<T>() where T: Sync, sdk::Reply<T>: Sync {} holds::<T>() } }
pin! { fn f<T>() where T: Unpin { fn holds<T>() where T: Unpin, sdk::Json<T>: Unpin {} holds::<T>() } }
pin! { fn f<T>() where T: Unpin { fn holds<T>() where T: Unpin, sdk::Reply<T>: Unpin {} holds::<T>() } }
pin! { fn f<T>() where T: serde::ser::Serialize { fn holds<T>() where T: serde::ser::Serialize, sdk::Json<T>: sdk::ToolOutput {} holds::<T>() } }
pin! { fn f<T>() where T: std::fmt::Debug { fn holds<T>() where T: std::fmt::Debug, sdk::Json<T>: std::fmt::Debug {} holds::<T>() } }
pin! { fn f<T>() where T: std::fmt::Debug { fn holds<T>() where T: std::fmt::Debug, sdk::Reply<T>: std::fmt::Debug {} holds::<T>() } }
pin! { fn f<T>() where T: std::panic::RefUnwindSafe { fn holds<T>() where T: std::panic::RefUnwindSafe, sdk::Json<T>: std::panic::RefUnwindSafe {} holds::<T>() } }
pin! { fn f<T>() where T: std::panic::RefUnwindSafe { fn holds<T>() where T: std::panic::RefUnwindSafe, sdk::Reply<T>: std::panic::RefUnwindSafe {} holds::<T>() } }
pin! { fn f<T>() where T: std::panic::UnwindSafe { fn holds<T>() where T: std::panic::UnwindSafe, sdk::Json<T>: std::panic::UnwindSafe {} holds::<T>() } }
pin! { fn f<T>() where T: std::panic::UnwindSafe { fn holds<T>() where T: std::panic::UnwindSafe, sdk::Reply<T>: std::panic::UnwindSafe {} holds::<T>() } }
pin! { fn f<T>() { fn holds<T>() where sdk::Reply<T>: std::ops::Deref + std::ops::DerefMut {} holds::<T>() } }
pin! { fn f<T>(_: &dyn sdk::IntoList<T>) {  } }
pin! { fn f<T>(it: <sdk::Reply<T> as std::ops::Deref>::Target) -> T { it } }
pin! { fn f<T>(it: sdk::Json<T>) -> T { it.0 } }
pin! { fn f<T>(it: sdk::Json<T>) -> sdk::Json<T> { sdk::Json(it.0) } }
pin! { fn f<T>(it: sdk::Result<T>) -> std::result::Result<T, sdk::Error> { it } }
pin! { fn f<T>(this: sdk::Reply<T>) -> T { <sdk::Reply<T>>::into_inner(this) } }
pin! { fn f<This>() -> &'static sdk::Dialect where This: sdk::Backend { <This as sdk::Backend>::DIALECT } }
pin! { fn f<This>() -> &'static sdk::Operation where This: sdk::Endpoint { <This as sdk::Endpoint>::OPERATION } }
pin! { fn f<This>() where This: sdk::Backend { fn holds<This>() where This: sdk::Backend, This: Send + Sync + 'static {} holds::<This>() } }
pin! { fn f<This>() where This: sdk::Conversation { fn holds<This>() where This: sdk::Conversation, <This as sdk::Conversation>::Event: sdk::Event<Whole = <This as sdk::Conversation>::Reply> {} holds::<This>() } }
pin! { fn f<This>() where This: sdk::Conversation { fn holds<This>() where This: sdk::Conversation, <This as sdk::Conversation>::Operation: sdk::Endpoint + 'static {} holds::<This>() } }
pin! { fn f<This>() where This: sdk::Conversation { fn holds<This>() where This: sdk::Conversation, This: Clone {} holds::<This>() } }
pin! { fn f<This>() where This: sdk::Extras { fn holds<This>() where This: sdk::Extras, <This as sdk::Extras>::Backend: sdk::Backend {} holds::<This>() } }
pin! { fn f<This>() where This: sdk::Mode { fn holds<This>() where This: sdk::Mode, This: Copy + std::fmt::Debug + Send + Sync + 'static {} holds::<This>() } }
pin! { fn f<This>() where This: sdk::Page { fn holds<This>() where This: sdk::Page, <This as sdk::Page>::Item: Send + 'static {} holds::<This>() } }
pin! { fn f<This>(_: <This as sdk::Conversation>::Event) where This: sdk::Conversation {  } }
pin! { fn f<This>(_: <This as sdk::Conversation>::Operation) where This: sdk::Conversation {  } }
pin! { fn f<This>(_: <This as sdk::Conversation>::Reply) where This: sdk::Conversation {  } }
pin! { fn f<This>(_: <This as sdk::Event>::Whole) where This: sdk::Event {  } }
pin! { fn f<This>(_: <This as sdk::Extras>::Backend) where This: sdk::Extras {  } }
pin! { fn f<This>(_: <This as sdk::Extras>::Of) where This: sdk::Extras {  } }
pin! { fn f<This>(_: <This as sdk::Page>::Item) where This: sdk::Page {  } }
pin! { fn f<This>(this: This) -> String where This: sdk::ToolOutput { <This as sdk::ToolOutput>::into_text(this) } }
pin! { fn f<This>(this: This) -> Vec<<This as sdk::Page>::Item> where This: sdk::Page { <This as sdk::Page>::into_items(this) } }
pin! { fn f<This>(value: &<This as sdk::Extras>::Of) -> This where This: sdk::Extras { <This as sdk::Extras>::of(value) } }
pin! { fn holds() where (): sdk::ToolOutput {} }
pin! { fn holds() where String: sdk::ToolOutput {} }
pin! { fn holds() where bool: sdk::ToolOutput {} }
pin! { fn holds() where f32: sdk::ToolOutput {} }
pin! { fn holds() where f64: sdk::ToolOutput {} }
pin! { fn holds() where i32: sdk::ToolOutput {} }
pin! { fn holds() where i64: sdk::ToolOutput {} }
pin! { fn holds() where sdk::Any: Clone + Copy + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {} }
pin! { fn holds() where sdk::Async: Clone + Copy + Send + Sync + Unpin + sdk::Mode + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {} }
pin! { fn holds() where sdk::Attempt: Clone + Copy + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {} }
pin! { fn holds() where sdk::Config: Clone + Default + Send + Sync + Unpin + serde::ser::Serialize + std::cmp::PartialEq + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {} }
pin! { fn holds() where sdk::CustomOperation: Clone + Copy + Send + Sync + Unpin + sdk::Endpoint + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {} }
pin! { fn holds() where sdk::Dialect: Send + Sync + Unpin + std::cmp::PartialEq + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {} }
pin! { fn holds() where sdk::Download<sdk::Async>: futures_core::stream::Stream {} }
pin! { fn holds() where sdk::Error: Clone + From<sdk::embeddings::FailedBatch> + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display {} }
pin! { fn holds() where sdk::ErrorKind: Clone + Copy + Send + Sync + Unpin + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {} }
pin! { fn holds() where sdk::Extra: Clone + Default + Send + Sync + Unpin + std::cmp::PartialEq + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {} }
pin! { fn holds() where sdk::FileInput: Clone + From<std::path::PathBuf> + Send + Sync + Unpin + serde::ser::Serialize + std::cmp::PartialEq + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {} }
pin! { fn holds() where sdk::Float: Clone + Copy + From<f32> + From<f64> + From<i32> + Send + Sync + Unpin + std::cmp::PartialEq + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {} }
pin! { fn holds() where sdk::Limits: Clone + Copy + Default + Send + Sync + Unpin + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {} }
pin! { fn holds() where sdk::Operation: Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {} }
pin! { fn holds() where sdk::Progress: Clone + Copy + Send + Sync + Unpin + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {} }
pin! { fn holds() where sdk::RateLimit: Clone + Copy + Default + Send + Sync + Unpin + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {} }
pin! { fn holds() where sdk::RateLimits: Clone + Copy + Default + Send + Sync + Unpin + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {} }
pin! { fn holds() where sdk::ReplyInfo: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {} }
pin! { fn holds() where sdk::RetryPolicy: Clone + Copy + Default + Send + Sync + Unpin + std::cmp::PartialEq + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {} }
pin! { fn holds() where sdk::Support: Clone + Copy + Send + Sync + Unpin + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {} }
pin! { fn holds() where sdk::Tools: Clone + Default + Send + Sync + Unpin + std::fmt::Debug {} }
pin! { fn holds() where sdk::UnrecognizedWord: Clone + Send + Sync + Unpin + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {} }
pin! { fn holds() where sdk::Usage: Clone + Copy + Default + Send + Sync + Unpin + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::iter::Sum + std::ops::Add + std::panic::RefUnwindSafe + std::panic::UnwindSafe {} }
pin! { fn holds() where sdk::Warning: Clone + Send + Sync + Unpin + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {} }
pin! { fn holds() where sdk::WarningKind: Clone + Copy + Send + Sync + Unpin + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {} }
pin! { fn holds() where sdk::chat::ChatChunk: sdk::Event {} }
pin! { fn holds() where sdk::chat::ChatMessage: From<String> + sdk::IntoList<sdk::chat::ChatMessage> {} }
pin! { fn holds() where sdk::chat::ChatRequest: sdk::Conversation {} }
pin! { fn holds() where sdk::chat::UserPart: From<String> {} }
pin! { fn holds() where sdk::completions::Completion: sdk::Event {} }
pin! { fn holds() where sdk::embeddings::EmbeddedBatch: Clone + Send + Sync + Unpin + std::cmp::PartialEq + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {} }
pin! { fn holds() where sdk::embeddings::FailedBatch: Clone + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display {} }
pin! { fn holds() where sdk::testing::FakeReply: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {} }
pin! { fn holds() where sdk::testing::FakeServer: Send + Sync + Unpin + std::fmt::Debug {} }
pin! { fn holds() where sdk::testing::Received: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {} }
pin! { fn holds() where serde_json::Value: sdk::Event + sdk::ToolOutput {} }
pin! { fn holds() where u32: sdk::ToolOutput {} }
pin! { fn holds() where u64: sdk::ToolOutput {} }
pin! { fn holds() where usize: sdk::ToolOutput {} }
pin! { struct Mine; impl sdk::Backend for Mine { const DIALECT: &'static sdk::Dialect = panic!(); } }
pin! { struct Mine; impl sdk::Endpoint for Mine { const OPERATION: &'static sdk::Operation = panic!(); } }
pin! { struct Mine; impl sdk::ToolOutput for Mine { fn into_text(self: Self) -> String { panic!() } } }
pin! { struct Mine; impl<B> sdk::Accepts<B> for Mine { } }
pin! { struct Mine; impl<R> sdk::Takes<R> for Mine { } }
pin! { struct Mine; impl<T> sdk::IntoList<T> for Mine { fn into_list(self: Self) -> Vec<T> { panic!() } } }
use sdk::Accepts as _;
use sdk::Any as _;
use sdk::AnyClient as _;
use sdk::Async as _;
use sdk::Attempt as _;
use sdk::Backend as _;
use sdk::BoxError as _;
use sdk::Call as _;
use sdk::Client as _;
use sdk::ClientBuilder as _;
use sdk::Config as _;
use sdk::Conversation as _;
use sdk::CustomOperation as _;
use sdk::Dialect as _;
use sdk::Download as _;
use sdk::Endpoint as _;
use sdk::Error as _;
use sdk::ErrorKind as _;
use sdk::Event as _;
use sdk::EventStream as _;
use sdk::Extra as _;
use sdk::Extras as _;
use sdk::FileInput as _;
use sdk::Float as _;
use sdk::IntoList as _;
use sdk::Items as _;
use sdk::Json as _;
use sdk::JsonObject as _;
use sdk::Limits as _;
use sdk::Method as _;
use sdk::Mode as _;
use sdk::Operation as _;
use sdk::Page as _;
use sdk::Parsed as _;
use sdk::Progress as _;
use sdk::RateLimit as _;
use sdk::RateLimits as _;
use sdk::Reply as _;
use sdk::ReplyInfo as _;
use sdk::Result as _;
use sdk::RetryPolicy as _;
use sdk::StatusCode as _;
use sdk::Support as _;
use sdk::Takes as _;
use sdk::ToolCall as _;
use sdk::ToolLoop as _;
use sdk::ToolLoopError as _;
use sdk::ToolOutput as _;
use sdk::ToolRun as _;
use sdk::Tools as _;
use sdk::UnrecognizedWord as _;
use sdk::Usage as _;
use sdk::Warning as _;
use sdk::WarningKind as _;
use sdk::embeddings as _;
use sdk::embeddings::BulkEmbeddings as _;
use sdk::embeddings::EmbeddedBatch as _;
use sdk::embeddings::FailedBatch as _;
use sdk::reqwest as _;
use sdk::schemars as _;
use sdk::testing as _;
use sdk::testing::FakeReply as _;
use sdk::testing::FakeServer as _;
use sdk::testing::Received as _;
