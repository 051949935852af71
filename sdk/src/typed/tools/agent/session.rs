//! The requests of a turn.

use std::time::Duration;

use http::StatusCode;

use crate::call::{Async, EventStream, Plan, finish};
use crate::dialect::Endpoint;
use crate::error::{Error, Result};
use crate::generated::operations::{
    AgentsSessionsEventsCreate, AgentsSessionsEventsStream, AgentsSessionsRetrieve,
};
use crate::prepare::{Body, header};
use crate::transport::platform::sleep;
use crate::typed::ToolResult;
use crate::types::{
    AgentFunctionCallOutput, AgentInputContent, AgentInputImage, AgentInputText, AgentSession,
    AgentSessionEvent, AgentSessionEventRequest, AgentSessionStatus, AgentToolResultInput,
};

const KEY: &str = "idempotency-key";
/// The server can announce a call before it takes a result for it. These are the waits between the tries.
const TOO_EARLY_MILLISECONDS: [u64; 3] = [100, 300, 600];

/// Holds the caller's call, for its session id and its options.
#[derive(Clone)]
pub(super) struct Session(Box<Plan>);

impl Session {
    /// Opens the stream before it sends the message, so that no event is missed.
    pub async fn begin_turn(message: Box<Plan>) -> Result<(Self, EventStream<AgentSessionEvent>)> {
        if let Some(mistake) = &message.intent.mistake {
            return Err(mistake.clone());
        }
        let mut session = Self(message.with_body(Body::none()));
        session.0.intent.headers.remove(KEY);

        let found =
            finish::json::<AgentSession>(session.plan::<AgentsSessionsRetrieve>(Body::none())).await?;
        if found.status != AgentSessionStatus::Idle {
            let error = Error::input("the session is not idle, so no turn was started");
            return Err(error.with_hint(
                "Its `status` says why. `events(id).stream()` follows a turn that is under way.",
            ));
        }
        let opening = session.plan::<AgentsSessionsEventsStream>(Body::none());
        let mut events = finish::stream::<_, Async>(opening).await?;
        events.stop_retrying();
        finish::empty(with_key(message)?).await?;
        Ok((session, events))
    }

    pub async fn answer(&self, turn_id: &str, call_id: &str, result: &ToolResult) -> Result<()> {
        let input = AgentToolResultInput::new(call_id, !result.is_error, turn_id);
        let input = if result.is_error { input.error(&result.text) } else { input.output(output_of(result)) };
        let body = Body::json(&AgentSessionEventRequest::new([input]));
        let plan = with_key(self.plan::<AgentsSessionsEventsCreate>(body))?;
        let is_too_early = |error: &Error| {
            error.status() == Some(StatusCode::BAD_REQUEST) && error.message().contains(call_id)
        };
        for wait in TOO_EARLY_MILLISECONDS {
            match finish::empty(plan.clone()).await {
                Err(error) if is_too_early(&error) => sleep(Duration::from_millis(wait)).await,
                outcome => return outcome.map(drop),
            }
        }
        finish::empty(plan).await.map(drop)
    }

    fn plan<P: Endpoint>(&self, body: Body) -> Box<Plan> {
        let mut plan = self.0.related(P::OPERATION, self.0.intent.ids.clone(), body);
        plan.intent.forced = self.0.intent.forced;
        plan
    }
}

fn with_key(mut plan: Box<Plan>) -> Result<Box<Plan>> {
    let (name, value) = header(KEY, &format!("{:032x}", fresh_number()))?;
    plan.intent.headers.entry(name).or_insert(value);
    plan.intent.is_idempotent = true;
    Ok(plan)
}

/// Not from `fastrand`'s own state alone, which a program may have seeded.
fn fresh_number() -> u128 {
    use std::hash::{BuildHasher, RandomState};
    u128::from(RandomState::new().hash_one(())) << 64 | u128::from(fastrand::u64(..))
}

fn output_of(result: &ToolResult) -> AgentFunctionCallOutput {
    if result.images.is_empty() {
        return AgentFunctionCallOutput::Text(result.text.clone());
    }
    let text = AgentInputContent::from(AgentInputText::new(&result.text));
    let images = result.images.iter().map(|url| AgentInputImage::new(url).into());
    AgentFunctionCallOutput::List([text].into_iter().chain(images).collect())
}
