//! A `tracing` span for each call, with the field names of OpenTelemetry's GenAI conventions.

use std::time::Duration;

use tracing::Span;
use tracing::field::{Empty, debug};

use super::Core;
use crate::error::Error;
use crate::model::View;
use crate::prepare::Intent;
use crate::reply::{Usage, Warning};

pub(crate) struct Trace {
    span: Span,
    records_content: bool,
    usage: fn(View) -> Usage,
}

impl Trace {
    /// Starts before the request is prepared, so that a call that fails there has a span too.
    pub(super) fn start(core: &Core, intent: &Intent) -> Self {
        let (destination, url) = (&core.destination, core.destination.address.url());
        let field = |names: &[&str]| names.iter().find_map(|name| intent.field(name));
        let model = || field(&["model"]).and_then(|it| it.as_str().map(str::to_owned));
        let name = match intent.operation.name() {
            "chat.create" | "responses.create" => "chat",
            "embeddings.create" => "embeddings",
            name if name.starts_with("completions.") => "text_completion",
            name => name,
        };
        let span = tracing::info_span!(
            "gen_ai.client",
            otel.name = model().map_or(name.to_owned(), |model| format!("{name} {model}")),
            otel.kind = "client",
            gen_ai.operation.name = name,
            gen_ai.provider.name = destination.dialect.name(),
            gen_ai.request.model = model(),
            gen_ai.request.temperature = field(&["temperature"]).and_then(|it| it.as_f64()),
            gen_ai.request.top_p = field(&["top_p"]).and_then(|it| it.as_f64()),
            gen_ai.request.max_tokens = field(&["max_completion_tokens", "max_tokens", "max_output_tokens"])
                .and_then(|it| it.as_i64()),
            server.address = url.host_str(),
            server.port = url.port_or_known_default(),
            gen_ai.input.messages = core
                .trace_content
                .then(|| field(&["messages", "input", "prompt"]))
                .flatten()
                .map(tracing::field::display),
            gen_ai.output.messages = Empty,
            gen_ai.response.id = Empty,
            gen_ai.response.model = Empty,
            gen_ai.response.finish_reasons = Empty,
            gen_ai.usage.input_tokens = Empty,
            gen_ai.usage.output_tokens = Empty,
            http.request.resend_count = Empty,
            "error.type" = Empty,
            otel.status_code = Empty,
        );
        let generates = !intent.operation.name().starts_with("embeddings.");
        let usage = if generates { Usage::of_reply } else { Usage::of_input };
        Self { span, records_content: core.trace_content, usage }
    }

    pub fn span(&self) -> Span {
        self.span.clone()
    }

    pub fn warn(&self, warnings: &[Warning]) {
        for warning in warnings {
            tracing::warn!(parent: &self.span, "{warning}");
        }
    }

    pub fn is_enabled(&self) -> bool {
        !self.span.is_disabled()
    }

    pub fn succeeded(&self, reply: View, attempts: u32) {
        if !self.is_enabled() {
            return;
        }
        // A stream that has no fold ends in an event, which may hold the response.
        let usage = Some((self.usage)(reply)).filter(|it| *it != Usage::default());
        let usage = usage.unwrap_or_else(|| (self.usage)(reply.get("response")));
        let reasons: Vec<&str> =
            reply.get("choices").elements().filter_map(|it| it.get("finish_reason").text()).collect();
        let output = ["choices", "output"]
            .into_iter()
            .map(|key| reply.get(key))
            .find(|it| it.elements().next().is_some());
        let output = output.filter(|_| self.records_content).and_then(|it| serde_json::to_string(&it).ok());
        self.span
            .record("gen_ai.response.id", reply.get("id").text())
            .record("gen_ai.response.model", reply.get("model").text())
            .record("gen_ai.response.finish_reasons", Some(&reasons).filter(|it| !it.is_empty()).map(debug))
            .record("gen_ai.usage.input_tokens", usage.input)
            .record("gen_ai.usage.output_tokens", usage.output)
            .record("gen_ai.output.messages", output)
            .record("http.request.resend_count", attempts.saturating_sub(1));
    }

    /// The message is left out: a server's explanation can quote the prompt.
    pub fn failed(&self, error: &Error, attempts: u32) {
        self.span
            .record("error.type", error.kind().as_str())
            .record("otel.status_code", "ERROR")
            .record("http.request.resend_count", attempts.saturating_sub(1));
    }

    pub(super) fn retrying(&self, error: &Error, attempt: u32, delay: Duration) {
        tracing::info!(parent: &self.span, attempt, ?delay, "error.type" = error.kind().as_str(), "retrying");
    }
}
