//! Runs tools until the model answers.

use std::borrow::Cow;
use std::fmt;

use futures_util::future::join_all;

use super::{Conversation, Tools};
use crate::call::{Async, BoxFuture, Call, Mode, Plan, Reply, finish};
use crate::client::Scope;
use crate::error::{Error, ErrorKind, Result};
use crate::inference::Usage;
use crate::prepare::Body;

type RoundCall<R, B, M> = Call<Reply<<R as Conversation>::Reply>, <R as Conversation>::Operation, B, M>;
type Observer<R> = Box<dyn FnMut(&<R as Conversation>::Event) + Send>;

/// A tool loop that has not started. Set its options, then `.await` it or [`send`](Self::send) it.
///
/// Each round sends the conversation and runs the tools that the model calls, all at once. A `tool_choice` that forces
/// a call holds for the first round only, or the model could never answer.
#[must_use = "a tool loop does nothing until it is awaited or sent"]
pub struct ToolLoop<R: Conversation, B, M = Async> {
    call: RoundCall<R, B, M>,
    rounds: Rounds<R>,
}

/// A tool loop that ended with an answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ToolRun<R: Conversation> {
    /// The reply that holds the answer.
    pub reply: Reply<R::Reply>,
    /// Your request with every reply and tool result appended, the answer too. Add a message to go on.
    pub transcript: R,
    /// The token counts of each round.
    pub usage: Vec<Usage>,
}

/// A tool loop that failed, with what it had done. `?` turns it into an [`Error`].
#[derive(Clone)]
#[non_exhaustive]
pub struct ToolLoopError<R> {
    /// What went wrong.
    pub error: Error,
    /// Your request with every whole round appended. Running it again goes on from there.
    pub transcript: Box<R>,
    /// The token counts of each round that was answered.
    pub usage: Vec<Usage>,
}

struct Rounds<R: Conversation> {
    transcript: R,
    tools: Tools,
    most: usize,
    observer: Option<Observer<R>>,
    usage: Vec<Usage>,
}

impl<R: Conversation, B: 'static, M: Mode> ToolLoop<R, B, M> {
    /// Runs it. An async client can also just `.await` it.
    pub fn send(self) -> M::Output<'static, Result<ToolRun<R>, ToolLoopError<R>>> {
        M::run(self.start())
    }
}

impl<R: Conversation, B: 'static> IntoFuture for ToolLoop<R, B, Async> {
    type Output = Result<ToolRun<R>, ToolLoopError<R>>;
    type IntoFuture = BoxFuture<'static, Self::Output>;

    fn into_future(self) -> Self::IntoFuture {
        self.start()
    }
}

impl<R: Conversation, B, M: Mode> ToolLoop<R, B, M> {
    pub(super) fn new(scope: &Scope<B, M>, request: &R, tools: &Tools) -> Self {
        let rounds = Rounds {
            transcript: request.clone(),
            tools: tools.clone(),
            most: 10,
            observer: None,
            usage: Vec::new(),
        };
        Self { call: scope.call(&[], Body::none(), finish::folded::<R::Event>), rounds }
    }

    /// The most requests to send. The default is 10.
    pub fn max_rounds(mut self, rounds: usize) -> Self {
        self.rounds.most = rounds;
        self
    }

    /// Streams every round, and shows each event to `observer`.
    pub fn stream(mut self, observer: impl FnMut(&R::Event) + Send + 'static) -> Self {
        self.rounds.observer = Some(Box::new(observer));
        self
    }

    /// Sets options, such as headers or extras, for every round's call.
    pub fn configure(self, change: impl FnOnce(RoundCall<R, B, M>) -> RoundCall<R, B, M>) -> Self {
        Self { call: change(self.call), ..self }
    }

    fn start(self) -> BoxFuture<'static, Result<ToolRun<R>, ToolLoopError<R>>> {
        let (plan, mut rounds) = (self.call.plan, self.rounds);
        Box::pin(async move {
            let outcome = rounds.run(&plan).await;
            let Rounds { transcript, usage, .. } = rounds;
            match outcome {
                Ok(reply) => Ok(ToolRun { reply, transcript, usage }),
                Err(error) => Err(ToolLoopError { error, transcript: Box::new(transcript), usage }),
            }
        })
    }
}

impl<R: Conversation> Rounds<R> {
    async fn run(&mut self, plan: &Plan) -> Result<Reply<R::Reply>> {
        let mut request = self.transcript.clone();
        for _ in 0..self.most {
            self.tools.definitions()?.for_each(|tool| request.offer(tool));
            let reply = self.ask(plan.with_body(Body::json(&request))).await?;

            let answer = R::read(&reply);
            self.usage.push(answer.usage);
            let outputs =
                join_all(answer.calls.iter().map(|call| self.tools.call(*call)).collect::<Vec<_>>()).await;
            let results: Vec<_> = answer.calls.iter().map(|call| call.id.to_owned()).zip(outputs).collect();
            let count = results.len();
            self.transcript.record(&reply, results);
            if count == 0 {
                return Ok(reply);
            }
            request = self.transcript.next_round(count);
        }
        Err(Error::new(
            ErrorKind::RoundLimit,
            format!("the model was still calling tools after {} rounds", self.most),
        ))
    }

    async fn ask(&mut self, plan: Box<Plan>) -> Result<Reply<R::Reply>> {
        let Some(observer) = &mut self.observer else { return finish::folded::<R::Event>(plan).await };
        let mut stream = finish::stream::<R::Event, Async>(plan).await?;
        while let Some(event) = stream.next().await {
            observer(&event?);
        }
        stream.finish().await
    }
}

impl<R: Conversation> ToolRun<R> {
    /// The answer.
    pub fn text(&self) -> Cow<'_, str> {
        R::read(&self.reply).text
    }
}

impl<R> fmt::Display for ToolLoopError<R> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.error.fmt(f)
    }
}

/// The transcript is left out, as `main` and `unwrap` print this form.
impl<R> fmt::Debug for ToolLoopError<R> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "after {} rounds: {:?}", self.usage.len(), self.error)
    }
}

impl<R> std::error::Error for ToolLoopError<R> {}

impl<R> From<ToolLoopError<R>> for Error {
    fn from(failed: ToolLoopError<R>) -> Self {
        failed.error
    }
}

impl<R: Conversation, B, M> fmt::Debug for ToolLoop<R, B, M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("ToolLoop").field("tools", &self.rounds.tools).finish_non_exhaustive()
    }
}
