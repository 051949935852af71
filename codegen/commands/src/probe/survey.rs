//! The order of the requests, and what is concluded from each.

use anyhow::{Result, anyhow, bail};
use openai_dialects::__private::Preview;
use openai_dialects::WarningKind;
use serde_json::{Value, json};

use super::Options;
use super::answer::Answer;
use super::client::Client;
use super::endpoint::{Endpoint, Route};
use super::findings::{Findings, Presence};
use super::known::{self, Known};
use super::server::Server;
use super::shapes::{self, GapKind};
use super::trials::{Effect, QUESTION, Trial};

/// The least that OpenAI's Responses accept, and enough for every trial.
const TOKENS: u32 = 16;

struct Survey<'a> {
    server: Server<'a>,
    document: &'a Value,
    options: &'a Options,
    findings: Findings,
}

pub fn run<'a>(
    server: Server<'a>,
    document: &'a Value,
    options: &'a Options,
    known: &[Known],
) -> Result<Findings> {
    let mut survey = Survey { server, document, options, findings: Findings::default() };
    survey.chat()?;
    survey.completions()?;
    survey.embeddings()?;
    survey.responses()?;
    for endpoint in [Endpoint::Models, Endpoint::Model] {
        survey.visit(&survey.route(endpoint)?, &Value::Null);
    }

    let Survey { server, mut findings, .. } = survey;
    (findings.base_url, findings.model) = (server.shown(), server.secrets.quote(&options.model));
    let answered = Endpoint::ALL.into_iter().any(|it| it.method() == "post" && findings.serves(it));
    let (suspects, why, hints) = match findings.routes.get(&Endpoint::Chat).filter(|_| !answered) {
        Some((_, Presence::Absent(why))) if options.against.is_none() => {
            ("the URL", why, known::other_paths(&findings.base_url, known))
        }
        Some((_, Presence::Absent(why) | Presence::Unknown(why))) => {
            ("the URL, the model and the key", why, String::new())
        }
        _ => return Ok(findings),
    };
    bail!("no inference route answered at {}; check {suspects}. For chat, {why}{hints}", findings.base_url)
}

impl Survey<'_> {
    fn chat(&mut self) -> Result<()> {
        let route = self.route(Endpoint::Chat)?;
        let (body, answer) = self.first_chat(&route)?;
        let Some(plain) = self.record(&route, Ok(answer)) else {
            self.findings
                .could_not_tell("whether a key is needed or what chat honours", "chat did not answer");
            return Ok(());
        };
        self.key(&route, &body);
        self.stream(&route, &body, Some(Trial::IncludeUsage));
        for trial in Trial::ON_CHAT {
            self.try_field(&route, trial, &body, &plain);
        }
        for (purpose, field, value) in
            [("an unknown model", "model", "probe-no-such-model"), ("a bad request", "messages", "no list")]
        {
            let mut body = body.clone();
            body[field] = json!(value);
            if let Ok(answer) = self.ask(&route, purpose, &body) {
                self.note_error(&answer);
            }
        }
        if self.findings.error_shapes.is_empty() {
            self.findings.could_not_tell("what errors look like", "no request drew one");
        }
        Ok(())
    }

    /// Finds a chat request that the server takes. It stops the probe if nothing else could work either.
    fn first_chat(&mut self, route: &Route) -> Result<(Value, Answer)> {
        let mut body = json!({
            "model": self.options.model,
            "messages": [{ "role": "user", "content": QUESTION }],
            "max_tokens": TOKENS,
            "temperature": 0,
        });
        loop {
            let answer = self.ask(route, "chat", &body);
            let answer = answer.map_err(|why| anyhow!("cannot probe {}: {why}", self.server.shown()))?;
            if answer.status == 401 {
                let advice = if self.server.credential.is_empty() {
                    "needs a key; name its variable with --api-key-env"
                } else {
                    "does not accept the key"
                };
                bail!("{} {advice}: {}", self.server.shown(), self.server.describe(&answer));
            }
            let mut drop_if_blamed = |field| {
                body.as_object_mut().filter(|_| answer.blames(field)).and_then(|it| it.shift_remove(field))
            };
            if let Some(cap) = drop_if_blamed("max_tokens") {
                body["max_completion_tokens"] = cap;
            } else if drop_if_blamed("temperature").is_none() && !self.leave_guessed_path(route, &answer) {
                return Ok((body, answer));
            }
        }
    }

    /// A bare origin is tried with `/v1` first, then as it is.
    fn leave_guessed_path(&mut self, route: &Route, answer: &Answer) -> bool {
        let client = &self.server.client;
        let guessed =
            self.options.against.is_none() && client.url.path() == "/" && client.base_url().ends_with("/v1");
        if !guessed || !matches!(self.presence(route, answer), Presence::Absent(_)) {
            return false;
        }
        Client::new(&self.options.url, self.document, "").map(|bare| self.server.client = bare).is_ok()
    }

    /// Chat is asked, because some servers list their models for anyone.
    fn key(&mut self, route: &Route, body: &Value) {
        let credential = std::mem::take(&mut self.server.credential);
        let needed = if credential.is_empty() {
            Ok(false)
        } else {
            self.ask(route, "without the key", body).and_then(|answer| {
                self.note_error(&answer);
                let tells = answer.wants_key() || route.has_payload(&answer.json);
                if tells { Ok(answer.wants_key()) } else { Err(self.server.describe(&answer)) }
            })
        };
        self.server.credential = credential;
        match needed {
            Ok(false) if self.server.client.may_hold_key() => {
                self.findings.could_not_tell("whether a key is needed", "the URL may hold one")
            }
            Ok(needed) => self.findings.key_needed = Some(needed),
            Err(why) => self.findings.could_not_tell("whether a key is needed", &why),
        }
    }

    fn completions(&mut self) -> Result<()> {
        let (route, fim) = (self.route(Endpoint::Completions)?, self.route(Endpoint::Fim)?);
        let body = json!({
            "model": self.model(Endpoint::Completions),
            "prompt": "def add(a, b):\n    return",
            "max_tokens": 4,
        });
        if let Some(plain) = self.visit(&route, &body) {
            self.try_field(&route, Trial::Suffix, &body, &plain);
        }
        let url = |route| self.request(route, &body).map(|it| it.url);
        if fim.declared && url(&fim) != url(&route) {
            self.visit(&fim, &Trial::Suffix.added_to(&body));
        }
        Ok(())
    }

    fn embeddings(&mut self) -> Result<()> {
        let route = self.route(Endpoint::Embeddings)?;
        let body = json!({ "model": self.model(Endpoint::Embeddings), "input": [QUESTION] });
        let answer = self.ask_with_default(&route, "embeddings", &body, Some(Trial::Base64));
        // vLLM has the route only while it runs a model that embeds.
        let may_need_a_model =
            self.options.against.is_some() && route.declared && self.options.embedding_model.is_none();
        let answer = answer.and_then(|answer| match answer.status {
            404 if may_need_a_model => {
                Err(format!("{} and no --embedding-model was given", self.server.describe(&answer)))
            }
            _ => Ok(answer),
        });
        self.record(&route, answer);
        Ok(())
    }

    fn responses(&mut self) -> Result<()> {
        let route = self.route(Endpoint::Responses)?;
        let body = json!({ "model": self.options.model, "input": QUESTION, "max_output_tokens": TOKENS, "store": false });
        if self.visit(&route, &body).is_some() {
            self.stream(&route, &body, None);
        }
        Ok(())
    }

    fn stream(&mut self, route: &Route, plain: &Value, default: Option<Trial>) {
        let mut body = plain.clone();
        body["stream"] = json!(true);
        let events = self.ask_with_default(route, "a stream", &body, default).and_then(|answer| {
            let events = answer.events();
            if answer.is_success() && !events.is_empty() {
                Ok(events)
            } else {
                Err(self.server.describe(&answer))
            }
        });
        match events {
            Ok(events) => {
                for event in events.iter().filter(|event| event["error"].is_null()) {
                    self.note_gaps(route.schema("text/event-stream"), event);
                }
            }
            Err(why) => {
                self.findings.could_not_tell(&format!("how it streams {}", route.endpoint.title()), &why)
            }
        }
    }

    fn try_field(&mut self, route: &Route, trial: Trial, body: &Value, plain: &Answer) {
        self.note_claim(route, trial, body);
        let judged = self.ask(route, &trial.title(), &trial.added_to(body)).and_then(|answer| {
            self.note_error(&answer);
            // The list was taken, so the form is at fault, whatever the message says.
            let wrong_form =
                trial == Trial::StopString && self.findings.has(Trial::StopList, Effect::Honoured);
            let field_is_blamed =
                answer.blames(trial.field()) && !answer.blames_model(self.model(trial.endpoint()));
            if answer.is_success() && route.has_payload(&answer.json) {
                let effect = trial.judge(&answer, plain)?;
                self.findings.effects.insert(trial, effect);
            } else if field_is_blamed || wrong_form && answer.may_be_about_request() {
                self.note_refusal(trial, &answer);
            } else {
                return Err(self.server.describe(&answer));
            }
            Ok(())
        });
        if let Err(why) = judged {
            self.findings.could_not_tell(&format!("whether {} takes effect", trial.title()), &why);
        }
    }

    /// Sends a field that clients add unasked. If that fails and the request works without it, the field is at fault,
    /// whatever the message says.
    fn ask_with_default(
        &mut self,
        route: &Route,
        purpose: &str,
        body: &Value,
        default: Option<Trial>,
    ) -> Result<Answer, String> {
        let answer = self.ask(route, purpose, body)?;
        let Some(trial) = default.filter(|_| answer.may_be_about_request()) else { return Ok(answer) };
        let field = trial.field().split('.').next().unwrap_or_default();
        if self.request(route, body)?.body.get(field).is_none() {
            return Ok(answer);
        }
        let mut declined = body.clone();
        declined[field] = Value::Null;
        let second = self.ask(route, &format!("{purpose} without `{field}`"), &declined)?;
        if second.is_success() {
            // The client sent it unasked, so no other rule for the field makes up for that.
            self.findings.claims.insert(trial, Effect::Honoured);
            self.note_refusal(trial, &answer);
        }
        Ok(second)
    }

    fn note_refusal(&mut self, trial: Trial, answer: &Answer) {
        let effect = if answer.is_rejection() { Effect::Refused } else { Effect::Failed };
        self.findings.effects.insert(trial, effect);
        let model = self.model(trial.endpoint());
        if effect == Effect::Refused && answer.concerns_model(model) {
            let model = self.server.secrets.hide(model);
            self.findings.refused_for.insert(trial, model);
        }
    }

    /// Notes what the overlay says of a trial's value. It says nothing about an operation that it removes.
    fn note_claim(&mut self, route: &Route, trial: Trial, body: &Value) {
        let Some(request) = self.request(route, &trial.added_to(body)).ok().filter(|_| route.declared) else {
            return;
        };
        let claimed = match request.warnings.iter().find(|it| it.field == trial.field()).map(|it| it.kind) {
            Some(WarningKind::Ignored) => Effect::Ignored,
            Some(WarningKind::Refused) => Effect::Refused,
            _ => Effect::Honoured,
        };
        self.findings.claims.insert(trial, claimed);
    }

    fn request(&self, route: &Route, body: &Value) -> Result<Preview, String> {
        self.server.client.request(route.endpoint, &self.options.model, body)
    }

    fn ask(&mut self, route: &Route, purpose: &str, body: &Value) -> Result<Answer, String> {
        let request = self.request(route, body)?;
        self.server.send(purpose, self.server.client.with_user(&request), &request.body)
    }

    /// Learns whether a route is served, and gives its reply if so.
    fn visit(&mut self, route: &Route, body: &Value) -> Option<Answer> {
        let answer = self.ask(route, route.endpoint.title(), body);
        self.record(route, answer)
    }

    fn record(&mut self, route: &Route, answer: Result<Answer, String>) -> Option<Answer> {
        let presence = match &answer {
            Ok(answer) => self.presence(route, answer),
            Err(why) => Presence::Unknown(why.clone()),
        };
        if let Presence::Unknown(why) = &presence {
            self.findings.could_not_tell(&format!("whether it serves {}", route.endpoint.title()), why);
        }
        let served = answer.ok().filter(|_| matches!(presence, Presence::Served));
        if let Some(answer) = &served {
            self.note_gaps(route.schema("application/json"), &answer.json);
        }
        self.findings.routes.insert(route.endpoint, (route.clone(), presence));
        served
    }

    fn presence(&self, route: &Route, answer: &Answer) -> Presence {
        let why = self.server.describe(answer);
        match answer.status {
            200..300 if route.has_payload(&answer.json) => Presence::Served,
            200..300 | 404 if answer.is_page() => Presence::Absent(why),
            200..300 if answer.json.is_object() && answer.json["error"].is_null() => {
                let shape = self.server.secrets.quote(&shapes::outline(&answer.json));
                Presence::Absent(format!("the reply had another shape, {shape}"))
            }
            // Many routers take an escaped slash for the end of the segment.
            404 if route.endpoint == Endpoint::Model && self.options.model.contains('/') => {
                Presence::Unknown(why)
            }
            404 if !answer.concerns_model(self.model(route.endpoint)) => Presence::Absent(why),
            405 => Presence::Absent(why),
            _ => Presence::Unknown(why),
        }
    }

    fn note_error(&mut self, answer: &Answer) {
        if answer.status < 400 {
            return;
        }
        let shape = match &answer.json {
            Value::Null => "not JSON".to_owned(),
            json => self.server.secrets.quote(&shapes::outline(json)),
        };
        self.findings.error_shapes.entry(shape).or_default().insert(answer.status);
        self.note_gaps(Some("ErrorResponse"), &answer.json);
    }

    fn note_gaps(&mut self, schema: Option<&str>, reply: &Value) {
        let gaps = schema.into_iter().flat_map(|name| shapes::gaps(self.document, name, reply));
        let secrets = &self.server.secrets;
        let is_secret = |kind: &GapKind| matches!(kind, GapKind::OtherWord(it) if secrets.hide(it) != *it);
        self.findings.gaps.extend(gaps.filter(|gap| !is_secret(&gap.kind)));
    }

    fn route(&self, endpoint: Endpoint) -> Result<Route> {
        Route::new(endpoint, self.document)
    }

    fn model(&self, endpoint: Endpoint) -> &str {
        let special = match endpoint {
            Endpoint::Completions | Endpoint::Fim => &self.options.completion_model,
            Endpoint::Embeddings => &self.options.embedding_model,
            _ => &None,
        };
        special.as_ref().unwrap_or(&self.options.model)
    }
}
