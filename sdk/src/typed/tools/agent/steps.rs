//! A turn, one step at a time.

use std::collections::VecDeque;
use std::fmt;
use std::marker::PhantomData;
use std::task::{Context, Poll, ready};

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use serde_json::Value;

use super::progress::{AgentAnswer, Progress, TurnCall};
use super::session::Session;
use crate::call::{Async, BoxFuture, EventStream, Mode, iterable};
use crate::error::{Error, ErrorKind, Result};
use crate::model::Node;
use crate::typed::tools::steps::MAX_CONCURRENT_CALLS;
use crate::typed::{PendingCall, ToolOutput, ToolResult, Tools};
use crate::types::{AgentRequiredAction, AgentSessionEvent};

/// One thing that happens in a managed agent's turn.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum AgentStep {
    /// An event of the session, its subagents' included. One that the server repeats comes once.
    Event(Box<AgentSessionEvent>),
    /// A call that awaits your decision: approve, deny, edit or answer it before you take the next step.
    Call(PendingCall),
    /// A call whose handler panicked. It may have had its effect. Decide as for a `Call`; approving it runs it again.
    Interrupted(PendingCall),
    /// A call has its result. The agent has that too, unless the turn ends in an error.
    Result(PendingCall, ToolResult),
}

/// A managed agent's turn: a `Stream` of [`AgentStep`]s when async, and an `Iterator` when blocking.
///
/// It ends with `None` only if the turn was completed. Otherwise its last item is an error, whose
/// [`partial`](Error::partial) is the `AgentTurn` if one had begun. It does nothing between two steps, and dropping the
/// future of `next` loses nothing. Dropping the whole does not cancel the turn on the server.
#[must_use = "the agent's calls are answered only as the turn is stepped"]
pub struct AgentSteps<M = Async> {
    session: Session,
    events: EventStream<AgentSessionEvent>,
    tools: Tools,
    max_concurrent_calls: usize,
    approves: bool,
    progress: Progress,
    /// The call that the last step showed.
    asked: Option<(TurnCall, Decision)>,
    waiting: VecDeque<(TurnCall, Work)>,
    running: FuturesUnordered<BoxFuture<'static, (TurnCall, Ran)>>,
    /// Once there is one, no event is read. What is running is still seen through.
    outcome: Option<Result<()>>,
    is_over: bool,
    marker: PhantomData<fn() -> M>,
}

enum Decision {
    Undecided,
    /// Undecided after a panic, which this describes.
    Interrupted(String),
    Made(Work),
}

enum Work {
    Run,
    RunEdited(String),
    Answer(ToolResult),
}

enum Ran {
    Panicked(String),
    /// With how sending it went.
    Done(ToolResult, Result<()>),
}

iterable!([] AgentSteps<Async>, AgentSteps<crate::call::Blocking> => Result<AgentStep>);

impl<M: Mode> AgentSteps<M> {
    pub(super) fn new(session: Session, events: EventStream<AgentSessionEvent>, tools: Tools) -> Self {
        Self {
            session,
            events,
            tools,
            max_concurrent_calls: MAX_CONCURRENT_CALLS,
            approves: false,
            progress: Progress::default(),
            asked: None,
            waiting: VecDeque::new(),
            running: FuturesUnordered::new(),
            outcome: None,
            is_over: false,
            marker: PhantomData,
        }
    }

    /// The most calls to run at once. The default is 16. With 1 or less, they run one by one in the agent's order.
    pub fn max_concurrent_calls(self, calls: usize) -> Self {
        Self { max_concurrent_calls: calls.max(1), ..self }
    }

    /// Runs each [`Call`](AgentStep::Call) that you leave undecided. Without this, such a call ends the steps with the
    /// error [`Unanswered`](ErrorKind::Unanswered), as an interrupted one always does.
    pub fn approve_by_default(self) -> Self {
        Self { approves: true, ..self }
    }

    /// Lets a call run. Like each decision, it holds only for the call of the last step, and does nothing for another.
    pub fn approve(&mut self, call: &PendingCall) {
        self.decide(call, Work::Run);
    }

    /// Lets a call run with other arguments. Its result tells the agent of them.
    pub fn edit(&mut self, call: &PendingCall, arguments: Value) {
        self.decide(call, Work::RunEdited(arguments.to_string()));
    }

    /// Refuses a call, and tells the agent why.
    pub fn deny(&mut self, call: &PendingCall, reason: impl fmt::Display) {
        self.answer(call, ToolResult::denial(reason));
    }

    /// Gives a call its result without running its handler.
    pub fn answer(&mut self, call: &PendingCall, output: impl ToolOutput + 'static) {
        self.decide(call, Work::Answer(output.into_tool_result()));
    }

    /// Takes the remaining steps, approving by default, and gives the answer.
    ///
    /// It fails with [`Unanswered`](ErrorKind::Unanswered) if the agent then asks for something that no tool gives,
    /// such as an MCP approval.
    pub fn finish(mut self) -> M::Output<'static, Result<AgentAnswer>> {
        self.approves = true;
        M::run(Box::pin(async move {
            while let Some(step) = std::future::poll_fn(|context| self.poll_item(context)).await {
                if let AgentStep::Event(event) = step?
                    && let Some(kind) = action_without_tool(&event)
                {
                    self.fail_here(Error::new(
                        ErrorKind::Unanswered,
                        format!("the agent waits for its `{kind}`"),
                    ));
                }
            }
            self.outcome.transpose()?;
            self.progress.into_answer().ok_or_else(|| Error::unexpected("the session began no turn"))
        }))
    }

    fn decide(&mut self, call: &PendingCall, work: Work) {
        if let Some((_, decision)) = self.asked.as_mut().filter(|(asked, _)| asked.call == *call) {
            *decision = Decision::Made(work);
        }
    }

    fn poll_item(&mut self, context: &mut Context) -> Poll<Option<Result<AgentStep>>> {
        self.take_decision();
        while !self.is_over {
            if self.has_failed() {
                self.waiting.clear();
                self.progress.new_calls.clear();
            }
            self.start_waiting();
            if let Poll::Ready(Some((open, ran))) = self.running.poll_next_unpin(context) {
                return Poll::Ready(Some(Ok(self.step_after(open, ran))));
            }
            if let Some(open) = self.progress.new_calls.pop_front() {
                let step = AgentStep::Call(open.call.clone());
                self.asked = Some((open, Decision::Undecided));
                return Poll::Ready(Some(Ok(step)));
            }
            let Some(outcome) = &self.outcome else {
                match ready!(self.poll_event(context)) {
                    Some(event) => return Poll::Ready(Some(Ok(AgentStep::Event(Box::new(event))))),
                    None => continue,
                }
            };
            if !self.running.is_empty() {
                return Poll::Pending;
            }
            self.is_over = true;
            return Poll::Ready(outcome.clone().err().map(Err));
        }
        Poll::Ready(None)
    }

    /// `None` for a repeat, and once the stream has ended.
    fn poll_event(&mut self, context: &mut Context) -> Poll<Option<AgentSessionEvent>> {
        match ready!(self.events.poll_item(context)) {
            Some(Ok(event)) if self.progress.is_repeat(&event) => {}
            Some(Ok(event)) => {
                match self.progress.note(&event, self.events.rules().limits.reply) {
                    Some(Ok(())) => self.outcome = Some(Ok(())),
                    Some(Err(error)) => self.fail_here(error),
                    None => {}
                }
                return Poll::Ready(Some(event));
            }
            Some(Err(error)) => self.fail(error),
            None => self.fail_here(Error::new(ErrorKind::Truncated, "the stream ended before the turn did")),
        }
        Poll::Ready(None)
    }

    fn take_decision(&mut self) {
        let Some((open, decision)) = self.asked.take() else { return };
        let why = match decision {
            Decision::Made(work) => return self.waiting.push_back((open, work)),
            Decision::Undecided if self.approves => return self.waiting.push_back((open, Work::Run)),
            Decision::Undecided => format!("the call to `{}` awaits a decision", open.call.name),
            Decision::Interrupted(panic) => panic,
        };
        self.fail_here(Error::new(ErrorKind::Unanswered, why));
    }

    fn start_waiting(&mut self) {
        while self.running.len() < self.max_concurrent_calls
            && let Some((open, work)) = self.waiting.pop_front()
        {
            self.running.push(Box::pin(carry_out(open, work, self.tools.clone(), self.session.clone())));
        }
    }

    fn step_after(&mut self, open: TurnCall, ran: Ran) -> AgentStep {
        match ran {
            Ran::Panicked(panic) => {
                let step = AgentStep::Interrupted(open.call.clone());
                self.asked = Some((open, Decision::Interrupted(panic)));
                step
            }
            Ran::Done(result, sent) => {
                if let Err(error) = sent {
                    self.fail(error);
                }
                AgentStep::Result(open.call, result)
            }
        }
    }

    fn has_failed(&self) -> bool {
        matches!(self.outcome, Some(Err(_))) || self.progress.failure().is_some()
    }

    /// For an error that no request has given.
    fn fail_here(&mut self, error: Error) {
        self.fail(self.events.explain(error));
    }

    /// The first error stays, and a turn's own failure says more than what follows from it.
    fn fail(&mut self, error: Error) {
        if !matches!(self.outcome, Some(Err(_))) {
            let error = self.progress.failure().map_or(error, |own| self.events.explain(own.clone()));
            self.outcome = Some(Err(self.progress.with_what_came(error)));
        }
    }
}

async fn carry_out(mut open: TurnCall, work: Work, tools: Tools, session: Session) -> (TurnCall, Ran) {
    let ran = match work {
        Work::Answer(result) => Ok(result),
        Work::Run => tools.start_guarded(&open.call).await,
        Work::RunEdited(arguments) => {
            (open.call.arguments, open.is_edited) = (arguments, true);
            tools.start_guarded(&open.call).await
        }
    };
    let result = match ran {
        Ok(result) => result,
        Err(panic) => return (open, Ran::Panicked(panic)),
    };
    let mut for_agent = result.clone();
    if open.is_edited {
        for_agent.note_edit(&open.call.arguments);
    }
    let sent = session.answer(&open.turn_id, &open.call.id, &for_agent).await;
    (open, Ran::Done(result, sent))
}

fn action_without_tool(event: &AgentSessionEvent) -> Option<&str> {
    let AgentSessionEvent::RequiresAction(event) = event else { return None };
    let mut actions = event.session.required_actions.iter();
    let action = actions.find(|it| !matches!(it, AgentRequiredAction::FunctionCall(_)))?;
    Some(action.view().type_tag().unwrap_or("action"))
}

impl<M> fmt::Debug for AgentSteps<M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("AgentSteps").field("tools", &self.tools).finish_non_exhaustive()
    }
}
