//! Takes one case through the typed API, and notes what the types could not hold.

use openai_dialects::__private::{Model, Node};
use openai_dialects::{Blocking, Download, Error, Event, EventStream, Reply, ReplyInfo, Result};
use openai_dialects_tests::audit::{Audit, Notes};
use openai_dialects_tests::calls::{Caller, least_value};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::cases::{Case, Operation};
use crate::samples::merged;

pub struct Trial {
    body: Value,
    /// Those that no setter or argument has asked for yet.
    parameters: Map<String, Value>,
    findings: Notes,
    pub events: usize,
}

impl Trial {
    pub fn new(operation: &Operation, case: &Case) -> Self {
        // A body that is neither JSON nor a form is the form's field of that media type.
        let bare = operation.typed_parts().find(|(_, it)| it.as_str() == case.media_type.as_deref());
        let mut body = match bare {
            Some((field, _)) if case.body.is_string() => json!({ field: case.body }),
            _ => case.body.clone(),
        };
        let parameters = merged(vec![case.query.clone(), case.headers.clone()]);
        let mut parameters = parameters.as_object().cloned().unwrap_or_default();
        if let Some(switch) = case.stream_switch {
            parameters.remove(switch);
            body.as_object_mut().map(|fields| fields.remove(switch));
        }
        Self::of(body, parameters)
    }

    pub fn of(body: Value, parameters: Map<String, Value>) -> Self {
        Self { body, parameters, findings: Notes::new(), events: 0 }
    }

    pub fn into_findings(mut self) -> Notes {
        self.findings.extend(self.parameters.keys().map(|name| format!("request: no setter for {name}")));
        self.findings
    }

    fn typed<T: Model + DeserializeOwned>(&mut self, sample: &Value, name: &str) -> Option<T> {
        let read = T::deserialize(sample);
        match &read {
            Ok(value) => self.audit("request", value, name),
            Err(error) => drop(self.findings.insert(format!("request: {name} does not fit: {error}"))),
        }
        read.ok()
    }

    fn audit(&mut self, stage: &str, value: &dyn Node, name: &str) {
        let mut audit = Audit::new("openai");
        audit.visit(value.view(), (name, ""));
        self.findings.extend(audit.notes.iter().map(|note| format!("{stage}: {note}")));
    }

    fn note_warnings(&mut self, info: &ReplyInfo) {
        self.findings.extend(info.warnings().iter().map(|it| format!("warning: {it}")));
    }

    fn fail(&mut self, error: &Error) {
        self.findings.insert(format!("error: {}: {}", error.kind().as_str(), error.message()));
    }
}

impl Caller for Trial {
    fn request<R: Model + DeserializeOwned>(&mut self, least: &str) -> R {
        let body = self.body.take();
        self.typed(&body, "body").unwrap_or_else(|| least_value(least))
    }

    fn parameter<T: Model + DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        let sample = self.parameters.remove(name)?;
        self.typed(&sample, name)
    }

    fn whole<T: Model>(&mut self, outcome: Result<Reply<T>>) {
        match outcome {
            Ok(reply) => {
                self.audit("reply", &*reply, "body");
                self.note_warnings(reply.info());
            }
            Err(error) => self.fail(&error),
        }
    }

    fn events<E: Event + DeserializeOwned>(&mut self, outcome: Result<EventStream<E, Blocking>>) {
        let mut stream = match outcome {
            Ok(stream) => stream,
            Err(error) => return self.fail(&error),
        };
        for event in stream.by_ref() {
            match event {
                Ok(event) => {
                    self.events += 1;
                    self.audit("event", &event, "data");
                }
                Err(error) => self.fail(&error),
            }
        }
        self.note_warnings(stream.info());
    }

    fn download(&mut self, outcome: Result<Download<Blocking>>) {
        if let Err(error) = outcome.and_then(Download::bytes) {
            self.fail(&error);
        }
    }

    fn untyped<T>(&mut self, outcome: Result<Reply<T>>) {
        if let Err(error) = outcome {
            self.fail(&error);
        }
    }
}
