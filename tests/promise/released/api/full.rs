// Frozen at the last release by tests/promise/freeze. Never edit it.
pin! { fn f() -> sdk::Result<sdk::webhooks::Verifier> { <sdk::webhooks::Verifier>::from_env() } }
pin! { fn f(call_id: impl Into<String>, result: impl Into<sdk::conversations::FunctionCallOutputContent>) -> sdk::conversations::InputItem { <sdk::conversations::InputItem>::tool(call_id, result) } }
pin! { fn f(content: impl Into<sdk::conversations::EasyInputMessageContent>) -> sdk::conversations::InputItem { <sdk::conversations::InputItem>::developer(content) } }
pin! { fn f(content: impl Into<sdk::conversations::EasyInputMessageContent>) -> sdk::conversations::InputItem { <sdk::conversations::InputItem>::system(content) } }
pin! { fn f(content: impl Into<sdk::conversations::EasyInputMessageContent>) -> sdk::conversations::InputItem { <sdk::conversations::InputItem>::user(content) } }
pin! { fn f(content: impl std::convert::AsRef<[u8]>, media_type: &str) -> sdk::conversations::InputContent { <sdk::conversations::InputContent>::image_bytes(content, media_type) } }
pin! { fn f(content: impl std::convert::AsRef<[u8]>, name: &str) -> sdk::conversations::InputContent { <sdk::conversations::InputContent>::file_bytes(content, name) } }
pin! { fn f(id: impl Into<String>) -> sdk::conversations::InputContent { <sdk::conversations::InputContent>::file_id(id) } }
pin! { fn f(it: <sdk::Download<sdk::Blocking> as std::iter::Iterator>::Item) -> std::result::Result<bytes::Bytes, sdk::Error> { it } }
pin! { fn f(it: <sdk::chat::ChatRequest as sdk::batches::BatchItem>::Reply) -> sdk::chat::ChatCompletion { it } }
pin! { fn f(it: <sdk::completions::CompletionRequest as sdk::batches::BatchItem>::Reply) -> sdk::completions::Completion { it } }
pin! { fn f(it: <sdk::embeddings::EmbeddingRequest as sdk::batches::BatchItem>::Reply) -> sdk::embeddings::Embeddings { it } }
pin! { fn f(it: <sdk::images::ImageRequest as sdk::batches::BatchItem>::Reply) -> sdk::images::ImagesResponse { it } }
pin! { fn f(it: <sdk::moderations::ModerationRequest as sdk::batches::BatchItem>::Reply) -> sdk::moderations::CreateModerationResponse { it } }
pin! { fn f(it: <sdk::responses::ResponseEvent as sdk::Event>::Whole) -> sdk::responses::Response { it } }
pin! { fn f(it: <sdk::responses::ResponseRequest as sdk::Conversation>::Event) -> sdk::responses::ResponseEvent { it } }
pin! { fn f(it: <sdk::responses::ResponseRequest as sdk::Conversation>::Operation) -> sdk::operations::ResponsesCreate { it } }
pin! { fn f(it: <sdk::responses::ResponseRequest as sdk::Conversation>::Reply) -> sdk::responses::Response { it } }
pin! { fn f(it: <sdk::responses::ResponseRequest as sdk::batches::BatchItem>::Reply) -> sdk::responses::Response { it } }
pin! { fn f(it: sdk::AnyBlockingClient) -> sdk::Client<sdk::Any, sdk::Blocking> { it } }
pin! { fn f(it: sdk::Blocking) -> sdk::Blocking { sdk::Blocking } }
pin! { fn f(model: impl Into<String>, input: impl Into<sdk::responses::ResponseInput>) -> sdk::responses::ResponseRequest { <sdk::responses::ResponseRequest>::with_input(model, input) } }
pin! { fn f(path: impl std::convert::AsRef<std::path::Path>) -> sdk::Result<sdk::conversations::InputContent> { <sdk::conversations::InputContent>::file_path(path) } }
pin! { fn f(path: impl std::convert::AsRef<std::path::Path>) -> sdk::Result<sdk::conversations::InputContent> { <sdk::conversations::InputContent>::image_path(path) } }
pin! { fn f(secret: impl std::convert::AsRef<str>) -> sdk::Result<sdk::webhooks::Verifier> { <sdk::webhooks::Verifier>::new(secret) } }
pin! { fn f(text: impl Into<String>) -> sdk::conversations::InputContent { <sdk::conversations::InputContent>::text(text) } }
pin! { fn f(text: impl Into<String>) -> sdk::conversations::InputItem { <sdk::conversations::InputItem>::assistant(text) } }
pin! { fn f(this: sdk::webhooks::Verifier, tolerance: std::time::Duration) -> sdk::webhooks::Verifier { <sdk::webhooks::Verifier>::tolerance(this, tolerance) } }
pin! { fn f(url: impl Into<String>) -> sdk::conversations::InputContent { <sdk::conversations::InputContent>::file_url(url) } }
pin! { fn f(url: impl Into<String>) -> sdk::conversations::InputContent { <sdk::conversations::InputContent>::image_url(url) } }
pin! { fn f<'a, T>(it: <sdk::Blocking as sdk::Mode>::Output<'a, T>) -> T where T: 'a { it } }
pin! { fn f<'elided, T, E>() { fn holds<'elided, T, E>() where sdk::Items<'elided, T, sdk::Blocking, E>: std::iter::Iterator {} holds::<T, E>() } }
pin! { fn f<'elided, T, E>(it: <sdk::Items<'elided, T, sdk::Blocking, E> as std::iter::Iterator>::Item) -> std::result::Result<T, E> { it } }
pin! { fn f<'elided>() { fn holds<'elided>() where sdk::conversations::InputContent: From<&'elided str> {} holds() } }
pin! { fn f<'elided>() { fn holds<'elided>() where sdk::conversations::InputItem: From<&'elided str> {} holds() } }
pin! { fn f<'this, B, M, R, W>(this: &'this sdk::batches::BatchesApi<B, M>, output: W) -> sdk::batches::BatchWriter<R, W> where M: sdk::Mode, R: sdk::batches::BatchItem, W: std::io::Write { <sdk::batches::BatchesApi<B, M>>::writer::<R, W>(this, output) } }
pin! { fn f<'this, B, M, R>(this: &'this sdk::batches::BatchesApi<B, M>, file_id: impl Into<String>) -> sdk::Items<'static, sdk::batches::BatchResult<<R as sdk::batches::BatchItem>::Reply>, M> where M: sdk::Mode, R: sdk::batches::BatchItem, B: sdk::serves::FilesContent { <sdk::batches::BatchesApi<B, M>>::results::<R>(this, file_id) } }
pin! { fn f<'this, B, M, T>(this: &'this sdk::responses::ResponsesApi<B, M>, request: &sdk::responses::ResponseRequest) -> sdk::Call<sdk::Parsed<T, sdk::responses::Response>, sdk::operations::ResponsesCreate, B, M> where M: sdk::Mode, T: serde::de::DeserializeOwned + schemars::JsonSchema + 'static, B: sdk::serves::ResponsesCreate { <sdk::responses::ResponsesApi<B, M>>::parse::<T>(this, request) } }
pin! { fn f<'this, B, M>(this: &'this sdk::responses::ResponsesApi<B, M>, request: &sdk::responses::ResponseRequest, tools: &sdk::Tools) -> sdk::ToolLoop<sdk::responses::ResponseRequest, B, M> where M: sdk::Mode, B: sdk::serves::ResponsesCreate { <sdk::responses::ResponsesApi<B, M>>::run_tools(this, request, tools) } }
pin! { fn f<'this, R, W>(this: &'this mut sdk::batches::BatchWriter<R, W>, custom_id: impl Into<String>, request: &R) -> sdk::Result<Vec<sdk::Warning>> where R: sdk::batches::BatchItem, W: std::io::Write { <sdk::batches::BatchWriter<R, W>>::push(this, custom_id, request) } }
pin! { fn f<'this, R, W>(this: &'this sdk::batches::BatchWriter<R, W>) -> sdk::batches::BatchRequestEndpoint where R: sdk::batches::BatchItem, W: std::io::Write { <sdk::batches::BatchWriter<R, W>>::endpoint(this) } }
pin! { fn f<'this>(this: &'this mut sdk::responses::ResponseRequest, backend: &sdk::Dialect) -> Vec<sdk::Warning> { <sdk::responses::ResponseRequest>::adapt_for(this, backend) } }
pin! { fn f<'this>(this: &'this mut sdk::responses::ResponseRequest, item: impl Into<sdk::conversations::InputItem>) { <sdk::responses::ResponseRequest>::push(this, item) } }
pin! { fn f<'this>(this: &'this sdk::audio::Transcription) -> &'this str { <sdk::audio::Transcription>::text(this) } }
pin! { fn f<'this>(this: &'this sdk::audio::Translation) -> &'this str { <sdk::audio::Translation>::text(this) } }
pin! { fn f<'this>(this: &'this sdk::responses::Response) -> Option<std::borrow::Cow<'this, str>> { <sdk::responses::Response>::reasoning_text(this) } }
pin! { fn f<'this>(this: &'this sdk::responses::Response) -> Option<std::borrow::Cow<'this, str>> { <sdk::responses::Response>::refusal(this) } }
pin! { fn f<'this>(this: &'this sdk::responses::Response) -> Vec<sdk::ToolCall<'this>> { <sdk::responses::Response>::tool_calls(this) } }
pin! { fn f<'this>(this: &'this sdk::responses::Response) -> Vec<sdk::conversations::InputItem> { <sdk::responses::Response>::to_input(this) } }
pin! { fn f<'this>(this: &'this sdk::responses::Response) -> sdk::Usage { <sdk::responses::Response>::usage(this) } }
pin! { fn f<'this>(this: &'this sdk::responses::Response) -> std::borrow::Cow<'this, str> { <sdk::responses::Response>::output_text(this) } }
pin! { fn f<'this>(this: &'this sdk::responses::ResponseEvent) -> &'this str { <sdk::responses::ResponseEvent>::text(this) } }
pin! { fn f<'this>(this: &'this sdk::responses::ResponseEvent) -> Option<&'this str> { <sdk::responses::ResponseEvent>::reasoning_text(this) } }
pin! { fn f<'this>(this: &'this sdk::webhooks::Verifier, headers: &http::HeaderMap, body: impl std::convert::AsRef<[u8]>) -> sdk::Result<sdk::types::WebhookEvent> { <sdk::webhooks::Verifier>::verify(this, headers, body) } }
pin! { fn f<'this>(this: &'this sdk::webhooks::Verifier, headers: &http::HeaderMap, body: impl std::convert::AsRef<[u8]>, received: std::time::SystemTime) -> sdk::Result<sdk::types::WebhookEvent> { <sdk::webhooks::Verifier>::verify_at(this, headers, body, received) } }
pin! { fn f<E, T>() where E: sdk::Event { fn holds<E, T>() where E: sdk::Event, sdk::EventStream<E, sdk::Blocking, T>: std::iter::Iterator {} holds::<E, T>() } }
pin! { fn f<E, T>(it: <sdk::EventStream<E, sdk::Blocking, T> as std::iter::Iterator>::Item) -> std::result::Result<T, sdk::Error> where E: sdk::Event { it } }
pin! { fn f<R, W>() where W: Send { fn holds<R, W>() where W: Send, sdk::batches::BatchWriter<R, W>: Send {} holds::<R, W>() } }
pin! { fn f<R, W>() where W: Sync { fn holds<R, W>() where W: Sync, sdk::batches::BatchWriter<R, W>: Sync {} holds::<R, W>() } }
pin! { fn f<R, W>() where W: Unpin { fn holds<R, W>() where W: Unpin, sdk::batches::BatchWriter<R, W>: Unpin {} holds::<R, W>() } }
pin! { fn f<R, W>() { fn holds<R, W>() where sdk::batches::BatchWriter<R, W>: std::fmt::Debug {} holds::<R, W>() } }
pin! { fn f<R, W>(this: sdk::batches::BatchWriter<R, W>) -> sdk::Result<W> where R: sdk::batches::BatchItem, W: std::io::Write { <sdk::batches::BatchWriter<R, W>>::finish(this) } }
pin! { fn f<T>() -> sdk::Result<sdk::conversations::Tool> where T: schemars::JsonSchema { <sdk::conversations::Tool>::of::<T>() } }
pin! { fn f<T>() -> sdk::Result<sdk::evals::TextResponseFormatConfiguration> where T: schemars::JsonSchema { <sdk::evals::TextResponseFormatConfiguration>::of::<T>() } }
pin! { fn f<T>() where T: Clone { fn holds<T>() where T: Clone, sdk::batches::BatchResult<T>: Clone {} holds::<T>() } }
pin! { fn f<T>() where T: Send { fn holds<T>() where T: Send, sdk::batches::BatchResult<T>: Send {} holds::<T>() } }
pin! { fn f<T>() where T: Sync { fn holds<T>() where T: Sync, sdk::batches::BatchResult<T>: Sync {} holds::<T>() } }
pin! { fn f<T>() where T: Unpin { fn holds<T>() where T: Unpin, sdk::batches::BatchResult<T>: Unpin {} holds::<T>() } }
pin! { fn f<T>() where T: std::fmt::Debug { fn holds<T>() where T: std::fmt::Debug, sdk::batches::BatchResult<T>: std::fmt::Debug {} holds::<T>() } }
pin! { fn f<T>(it: sdk::batches::BatchResult<T>) -> String { it.custom_id } }
pin! { fn f<T>(it: sdk::batches::BatchResult<T>) -> sdk::Result<T> { it.result } }
pin! { fn f<This>() -> &'static sdk::Operation where This: sdk::batches::BatchItem { <This as sdk::batches::BatchItem>::OPERATION } }
pin! { fn f<This>(_: <This as sdk::batches::BatchItem>::Reply) where This: sdk::batches::BatchItem {  } }
pin! { fn holds() where sdk::Blocking: Clone + Copy + Send + Sync + Unpin + sdk::Mode + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {} }
pin! { fn holds() where sdk::Download<sdk::Blocking>: std::iter::Iterator {} }
pin! { fn holds() where sdk::chat::ChatRequest: sdk::Conversation + sdk::batches::BatchItem {} }
pin! { fn holds() where sdk::completions::CompletionRequest: sdk::batches::BatchItem {} }
pin! { fn holds() where sdk::conversations::InputContent: From<String> {} }
pin! { fn holds() where sdk::conversations::InputItem: From<String> {} }
pin! { fn holds() where sdk::embeddings::EmbeddingRequest: sdk::batches::BatchItem {} }
pin! { fn holds() where sdk::images::ImageRequest: sdk::batches::BatchItem {} }
pin! { fn holds() where sdk::moderations::ModerationRequest: sdk::batches::BatchItem {} }
pin! { fn holds() where sdk::responses::ResponseEvent: sdk::Event {} }
pin! { fn holds() where sdk::responses::ResponseRequest: sdk::Conversation + sdk::batches::BatchItem + std::iter::Extend<sdk::conversations::InputItem> {} }
pin! { fn holds() where sdk::webhooks::Verifier: Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {} }
use sdk::AnyBlockingClient as _;
use sdk::Blocking as _;
use sdk::batches as _;
use sdk::batches::BatchItem as _;
use sdk::batches::BatchResult as _;
use sdk::batches::BatchWriter as _;
use sdk::webhooks as _;
use sdk::webhooks::Verifier as _;
