//! What a call asks for, and the request that this becomes on one backend. Nothing here does I/O.

use std::sync::Arc;
use std::time::Duration;

use reqwest::header::{CONTENT_TYPE, HeaderMap, HeaderValue};
use reqwest::{Method, Url};
use serde_json::Value;

use super::body::{Body, Payload, ProgressHook, add_query};
use super::retry::Pause;
use super::trace::Trace;
use crate::call::RetryPolicy;
use crate::client::{Core, header, is_credential};
use crate::dialect::Operation;
use crate::dialect::tables::{Route, json};
use crate::error::{Error, ErrorKind, Result};
use crate::model::{FileInput, JsonObject};
use crate::prepare::{Rewriter, merge_fields};
use crate::reply::{Warning, WarningKind};

/// The settings that a client gives its calls, and each call may change.
#[derive(Clone, Copy)]
pub(crate) struct Options {
    pub retry: RetryPolicy,
    pub timeout: Option<Duration>,
    pub read_timeout: Duration,
    pub strict: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            retry: RetryPolicy::default(),
            timeout: None,
            read_timeout: Duration::from_secs(600),
            strict: false,
        }
    }
}

/// Everything about a call but its types.
#[derive(Clone)]
pub struct Plan {
    pub(crate) core: Arc<Core>,
    pub(crate) operation: &'static Operation,
    /// The method and path of a call that is no operation.
    pub(crate) custom: Option<(Method, String)>,
    ids: Vec<String>,
    pub(crate) body: Body,
    /// Fields to add to the body.
    pub(super) fields: JsonObject,
    pub(crate) query: JsonObject,
    pub(super) headers: HeaderMap,
    pub(super) options: Options,
    pub(super) forced: bool,
    pub(super) progress: Option<ProgressHook>,
    /// How long to poll until the reply is no longer pending.
    pub(super) patience: Option<Duration>,
    pub(crate) pause: Option<Arc<Pause>>,
    /// The first mistake made while building, which is reported when the call is sent.
    mistake: Option<Error>,
}

/// A request as the backend takes it, but for its credential.
pub(crate) struct Request {
    pub(super) method: Method,
    pub(super) url: Url,
    pub(super) headers: HeaderMap,
    pub(super) payload: Payload,
    pub route: &'static Route,
    pub(super) warnings: Vec<Warning>,
    /// Sending it twice would make two of something.
    pub(super) lasting: bool,
    /// The reply will be plain text.
    pub(super) wants_text: bool,
    /// How many choices were asked for.
    pub choices: usize,
    pub trace: Trace,
}

static UNKNOWN_ROUTE: Route = Route::plain("");

impl Plan {
    pub(crate) fn new(
        core: Arc<Core>,
        operation: &'static Operation,
        ids: Vec<String>,
        body: Body,
    ) -> Box<Self> {
        Box::new(Self {
            options: core.options,
            core,
            operation,
            custom: None,
            ids,
            body,
            fields: JsonObject::new(),
            query: JsonObject::new(),
            headers: HeaderMap::new(),
            forced: false,
            progress: None,
            patience: None,
            pause: None,
            mistake: None,
        })
    }

    pub(crate) fn fail(&mut self, mistake: Error) {
        self.mistake.get_or_insert(mistake);
    }

    pub(super) fn has_ids(&self) -> bool {
        !self.ids.is_empty()
    }

    /// The values of the caller's own headers that look like credentials.
    pub(super) fn secrets(&self) -> impl Iterator<Item = &str> {
        let in_headers =
            self.core.headers.values().chain(self.headers.values()).filter(|value| value.is_sensitive());
        in_headers.filter_map(|value| value.to_str().ok()?.rsplit(' ').next())
    }

    /// Builds the request. The body moves into it.
    pub(super) fn request(&mut self, streaming: bool) -> Result<Request> {
        self.mistake.take().map_or(Ok(()), Err)?;
        let route = self.route()?;
        let (body, warnings) = self.rewritten_body(route, streaming)?;
        let payload = Payload::new(body.as_ref(), self.body.form.take())?;
        let Self { core, operation, .. } = &*self;
        let fields = body.as_ref().and_then(Value::as_object);
        let field = |name: &str| fields.and_then(|it| it.get(name)).unwrap_or(&Value::Null);

        let (method, mut url) = match &self.custom {
            Some((method, path)) => (method.clone(), core.address.under_api(path)),
            None => (
                operation.method.parse().unwrap_or_default(),
                core.address.of(core.dialect, operation, route, &self.ids, fields)?,
            ),
        };
        add_query(&mut url, &self.query);
        let mut headers = HeaderMap::with_capacity(core.headers.len() + 3);
        if let Payload::Bytes(media_type, _) = &payload {
            headers.insert(CONTENT_TYPE, HeaderValue::from_static(media_type));
        }
        headers.extend(
            route.headers.iter().map(|(name, value)| header(name, value)).collect::<Result<Vec<_>>>()?,
        );
        for (name, value) in core.headers.iter().chain(&self.headers) {
            headers.insert(name, value.clone());
        }

        let is_set = |name: &&str| !matches!(field(name), Value::Null | Value::Bool(false));
        let repeatable = if self.custom.is_some() { method.is_idempotent() } else { operation.repeatable };
        Ok(Request {
            lasting: !repeatable || operation.lasting_fields.iter().any(is_set),
            wants_text: operation
                .text_reply
                .as_ref()
                .is_some_and(|it| it.values.iter().any(|value| field(it.when) == value)),
            choices: choices(field("n"), field("prompt")),
            trace: Trace::start(core, operation, &url, fields, &warnings),
            method,
            url,
            headers,
            payload,
            route,
            warnings,
        })
    }

    fn route(&self) -> Result<&'static Route> {
        let Operation { method, path, name, .. } = self.operation;
        match self.core.dialect.route(self.operation) {
            Some(route) => Ok(route),
            None if self.forced || self.custom.is_some() => Ok(&UNKNOWN_ROUTE),
            None => Err(Error::new(
                ErrorKind::Unsupported,
                format!(
                    "{} does not serve {method} {path} (`{name}`); `even_if_unsupported()` sends it all the same",
                    self.core.dialect.title
                ),
            )),
        }
    }

    /// The body as it would be sent, for a line of a batch.
    #[cfg(feature = "batches")]
    pub(crate) fn into_body(mut self) -> Result<(Option<Value>, Vec<Warning>)> {
        self.rewritten_body(self.route()?, false)
    }

    /// The body in the backend's spelling, and what that backend will not honour.
    fn rewritten_body(
        &mut self,
        route: &'static Route,
        streaming: bool,
    ) -> Result<(Option<Value>, Vec<Warning>)> {
        let mut body = std::mem::replace(&mut self.body.value, Ok(None))?;
        if !self.fields.is_empty() {
            let fields = body.get_or_insert_with(|| JsonObject::new().into()).as_object_mut();
            merge_fields(
                fields.ok_or_else(|| Error::input("a field can be added only to an object"))?,
                std::mem::take(&mut self.fields),
            );
        }
        let switch = self
            .operation
            .stream_switch
            .iter()
            .filter(|_| streaming)
            .map(|(name, it)| ((*name).to_owned(), json(it)));
        let Some(Value::Object(fields)) = &mut body else {
            self.query.extend(switch);
            return Ok((body, Vec::new()));
        };
        let mut rewriter = Rewriter::new(self.core.dialect, route, self.core.address.pinned);
        rewriter.rewrite(fields, streaming);
        fields.extend(switch);

        let warnings = rewriter.warnings;
        let objections = warnings.iter().filter(|it| self.options.strict && it.kind != WarningKind::LeftOut);
        match objections.map(Warning::to_string).reduce(|all, next| format!("{all}; {next}")) {
            Some(listed) => {
                Err(Error::new(ErrorKind::Unsupported, format!("{listed}, and strict mode is on"))
                    .with_warnings(&warnings))
            }
            None => Ok((body, warnings)),
        }
    }
}

/// Each of several prompts gets `n` choices. A list of numbers is one prompt, as tokens.
fn choices(n: &Value, prompt: &Value) -> usize {
    let prompts = prompt.as_array().filter(|_| !prompt[0].is_number()).map_or(1, Vec::len);
    n.as_u64().and_then(|it| usize::try_from(it).ok()).unwrap_or(1).saturating_mul(prompts)
}

impl Request {
    /// The values in the query that look like credentials, as they were given and as they are sent.
    pub(super) fn secrets(&self) -> impl Iterator<Item = String> {
        let sent = self.url.query().unwrap_or_default().split('&').filter_map(|pair| pair.split_once('='));
        let pairs = self.url.query_pairs().chain(sent.map(|(name, value)| (name.into(), value.into())));
        pairs.filter(|(name, _)| is_credential(name)).map(|(_, value)| value.into_owned())
    }

    pub(super) fn can_be_replayed(&self) -> bool {
        self.payload.files().all(FileInput::can_be_replayed)
    }
}
