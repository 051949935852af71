//! The tool loop, one step at a time.

use std::any::Any;
use std::collections::{HashSet, VecDeque};
use std::fmt;
use std::panic::AssertUnwindSafe;
use std::task::{Context, Poll, ready};

use futures_util::stream::FuturesUnordered;
use futures_util::{FutureExt, StreamExt};
use serde_json::Value;

use super::transcript::CallState;
use super::{ArgumentsFragment, PendingCall, ToolOutput, ToolResult, ToolStep, Tools, Transcript};
use crate::call::{Async, BoxFuture, Call, EventStream, Mode, Reply, finish, iterable};
use crate::error::{Error, ErrorKind, Partial, Result};
use crate::inference::Usage;
use crate::model::{Demand, Model, read_value};
use crate::prepare::Body;
use crate::typed::Conversation;
use crate::typed::conversation::{Delta, StreamedCalls};

pub(super) type RoundCall<R, B, M> =
    Call<Reply<<R as Conversation>::Reply>, <R as Conversation>::Operation, B, M>;
pub(super) type Observer<R> = Box<dyn FnMut(&<R as Conversation>::Event) + Send>;
type Ran = (usize, Result<ToolResult, Box<dyn Any + Send>>);

/// A tool loop that you step: a `Stream` of [`ToolStep`]s when async, and an `Iterator` when blocking.
///
/// It does nothing between two steps, and dropping the future of `next` loses nothing. To stop, drop the loop: its
/// [`Transcript`] has all that was done. It ends with `None` once the model has answered, or after an error.
#[must_use = "a tool loop does nothing until it is stepped"]
pub struct ToolSteps<'a, R: Conversation, B, M = Async> {
    call: RoundCall<R, B, M>,
    transcript: &'a mut Transcript<R>,
    tools: Tools,
    max_rounds: usize,
    streams: bool,
    approves: bool,
    pub(super) observer: Option<Observer<R>>,
    phase: Phase<R>,
    ready: VecDeque<ToolStep<R>>,
    round: Round,
    pub(super) usage: Vec<Usage>,
    reply: Option<Reply<R::Reply>>,
}

enum Phase<R: Conversation> {
    Idle,
    Opening(BoxFuture<'static, Result<EventStream<R::Event>>>),
    Streaming(EventStream<R::Event>, StreamedCalls),
    Finishing(BoxFuture<'static, Result<Reply<R::Reply>>>),
    Answered,
    Failed(Error),
}

/// What this loop has done about the transcript's open round.
#[derive(Default)]
struct Round {
    shown_calls: HashSet<usize>,
    shown_items: usize,
    running: FuturesUnordered<BoxFuture<'static, Ran>>,
    /// The positions of the calls in `running`.
    under_way: HashSet<usize>,
    panic: Option<String>,
}

// Nothing in it is pinned in place.
impl<R: Conversation, B, M> Unpin for ToolSteps<'_, R, B, M> {}

iterable!([R: Conversation, B] ToolSteps<'_, R, B, Async>, ToolSteps<'_, R, B, crate::call::Blocking> => Result<ToolStep<R>>);

impl<'a, R: Conversation, B, M: Mode> ToolSteps<'a, R, B, M> {
    pub(in crate::typed) fn new(
        call: RoundCall<R, B, M>,
        transcript: &'a mut Transcript<R>,
        tools: &Tools,
    ) -> Self {
        Self {
            call,
            transcript,
            tools: tools.clone(),
            max_rounds: super::run::MAX_ROUNDS,
            streams: true,
            approves: false,
            observer: None,
            phase: Phase::Idle,
            ready: VecDeque::new(),
            round: Round::default(),
            usage: Vec::new(),
            reply: None,
        }
    }

    /// The most requests to send. The default is 10.
    pub fn max_rounds(self, max_rounds: usize) -> Self {
        Self { max_rounds, ..self }
    }

    /// Whether replies are streamed, as they are by default. If not, a reply's text comes in one step.
    pub fn streamed(self, streams: bool) -> Self {
        Self { streams, ..self }
    }

    /// Runs each [`Call`](ToolStep::Call) that you leave undecided. Without this, such a call ends the loop with
    /// the error [`Unanswered`](ErrorKind::Unanswered), as an interrupted one always does.
    pub fn approve_by_default(self) -> Self {
        Self { approves: true, ..self }
    }

    /// Sets options, such as headers or extras, for every round's call.
    pub fn configure(self, change: impl FnOnce(RoundCall<R, B, M>) -> RoundCall<R, B, M>) -> Self {
        Self { call: change(self.call), ..self }
    }

    /// Lets a call run. The approved calls of a reply run together, once each has been shown.
    pub fn approve(&mut self, call: &PendingCall) {
        self.decide(call, CallState::Approved);
    }

    /// Lets a call run with other arguments, which replace the model's in the transcript.
    pub fn edit(&mut self, call: &PendingCall, arguments: Value) {
        if self.decide(call, CallState::Approved) {
            self.transcript.edit(call.position, arguments.to_string());
        }
    }

    /// Refuses a call, and tells the model why.
    pub fn deny(&mut self, call: &PendingCall, reason: impl fmt::Display) {
        self.answer(call, ToolResult::error(format_args!("the call was denied: {reason}")));
    }

    /// Gives a call its result without running its handler. This is how a tool uses local state.
    pub fn answer(&mut self, call: &PendingCall, output: impl ToolOutput + 'static) {
        let result = output.into_tool_result();
        if self.decide(call, CallState::Done(result.clone())) {
            self.ready.push_back(ToolStep::Result(call.clone(), result));
        }
    }

    /// The transcript as it is now, to save it.
    pub fn transcript(&self) -> &Transcript<R> {
        self.transcript
    }

    /// The request of the next round, to change it.
    pub fn request_mut(&mut self) -> &mut R {
        self.transcript.request_mut()
    }

    /// The latest reply of this loop.
    pub fn reply(&self) -> Option<&Reply<R::Reply>> {
        self.reply.as_ref()
    }

    /// The token counts of each round of this loop.
    pub fn usage(&self) -> &[Usage] {
        &self.usage
    }

    /// Takes the remaining steps, approving by default, and gives the reply that holds the answer.
    pub fn finish(mut self) -> M::Output<'a, Result<Reply<R::Reply>>>
    where
        B: 'a,
    {
        M::run(Box::pin(async move { self.run_to_end().await }))
    }

    pub(super) async fn run_to_end(&mut self) -> Result<Reply<R::Reply>> {
        self.approves = true;
        while std::future::poll_fn(|context| self.poll_item(context)).await.is_some() {}
        match (&self.phase, self.reply.take()) {
            (Phase::Failed(error), _) => Err(error.clone()),
            (_, reply) => Ok(reply.expect("a loop that has not failed ends with a reply")),
        }
    }

    /// Says whether the call could still be decided: it is of this round, and is neither running nor done.
    fn decide(&mut self, call: &PendingCall, state: CallState) -> bool {
        let open = self.transcript.open_call(call).filter(|_| !self.round.under_way.contains(&call.position));
        open.map(|open| open.state = state).is_some()
    }

    fn poll_item(&mut self, context: &mut Context) -> Poll<Option<Result<ToolStep<R>>>> {
        loop {
            if let Some(step) = self.ready.pop_front() {
                return Poll::Ready(Some(Ok(step)));
            }
            if matches!(self.phase, Phase::Answered | Phase::Failed(_)) {
                return Poll::Ready(None);
            }
            if let Err(error) = ready!(self.advance(context)) {
                self.phase = Phase::Failed(error.clone());
                return Poll::Ready(Some(Err(error)));
            }
        }
    }

    fn advance(&mut self, context: &mut Context) -> Poll<Result<()>> {
        match &mut self.phase {
            Phase::Idle if self.transcript.is_mid_round() => return self.advance_round(context),
            Phase::Idle => self.phase = self.ask()?,
            Phase::Opening(opening) => {
                self.phase = Phase::Streaming(ready!(opening.poll_unpin(context))?, StreamedCalls::default());
            }
            Phase::Streaming(events, calls) => match ready!(events.poll_next_unpin(context)).transpose()? {
                Some(event) => {
                    self.observer.iter_mut().for_each(|observe| observe(&event));
                    self.ready
                        .extend(R::deltas(&event).into_iter().filter_map(|delta| step_of(delta, calls)));
                }
                None => {
                    if let Phase::Streaming(events, _) = std::mem::replace(&mut self.phase, Phase::Idle) {
                        self.phase = Phase::Finishing(events.finish());
                    }
                }
            },
            Phase::Finishing(finishing) => {
                let reply = ready!(finishing.poll_unpin(context))?;
                self.take_reply(reply)?;
            }
            Phase::Answered | Phase::Failed(_) => {}
        }
        Poll::Ready(Ok(()))
    }

    fn ask(&self) -> Result<Phase<R>> {
        if self.usage.len() >= self.max_rounds {
            let message = format!("the model was still calling tools after {} rounds", self.max_rounds);
            return Err(Error::new(ErrorKind::RoundLimit, message));
        }
        let request = self.transcript.request();
        let mut body = Body::json(request);
        self.tools.definitions()?.for_each(|tool| request.offer(&mut body, tool));
        let plan = self.call.plan.with_body(body);
        Ok(match self.streams {
            true => Phase::Opening(finish::stream(plan)),
            false => Phase::Finishing(finish::folded::<R::Event>(plan)),
        })
    }

    fn take_reply(&mut self, reply: Reply<R::Reply>) -> Result<()> {
        let answer = R::read(&reply);
        self.usage.push(answer.usage);
        let has_calls = !answer.calls.is_empty() || !R::requests(&reply).is_empty();
        // The last call may lack arguments that the model meant to give, and others may be missing altogether.
        if has_calls && let Some(reason) = answer.cut_off {
            let error =
                Error::new(ErrorKind::CutOff, format!("a tool call was cut off ({reason}), so none was run"));
            let error = error.with_text(&answer.text).with_reply(&reply.info).with_warnings(reply.warnings());
            return Err(error.with_partial(Some(Partial::new(reply.value))));
        }
        if !self.streams {
            self.ready.extend(answer.reasoning.map(|text| ToolStep::Reasoning(text.into_owned())));
            self.ready.extend((!answer.text.is_empty()).then(|| ToolStep::Text(answer.text.into_owned())));
        }
        let plan = &self.call.plan;
        self.transcript.record(&reply, plan.core.destination.dialect, plan.carrier.is_some());
        self.reply = Some(reply);
        self.phase = Phase::Idle;
        if !self.transcript.is_mid_round() {
            self.ready.push_back(ToolStep::RoundEnd);
            self.phase = Phase::Answered;
        }
        Ok(())
    }

    /// Shows what awaits the caller, one at a time, then runs what was approved, and then ends the round.
    fn advance_round(&mut self, context: &mut Context) -> Poll<Result<()>> {
        if let Some(step) = self.next_question() {
            self.ready.push_back(step);
            return Poll::Ready(Ok(()));
        }
        self.start_approved();
        match ready!(self.round.running.poll_next_unpin(context)) {
            Some(ran) => self.take_result(ran),
            None => {
                self.check_all_answered()?;
                self.transcript.close_round();
                self.round = Round::default();
                self.ready.push_back(ToolStep::RoundEnd);
            }
        }
        Poll::Ready(Ok(()))
    }

    fn next_question(&mut self) -> Option<ToolStep<R>> {
        let open = self.transcript.round.as_ref()?;
        for (position, open) in open.calls.iter().enumerate() {
            match open.state {
                _ if !self.round.shown_calls.insert(position) => {}
                CallState::Undecided => return Some(ToolStep::Call(open.call.clone())),
                CallState::Started => return Some(ToolStep::Interrupted(open.call.clone())),
                CallState::Approved | CallState::Done(_) => {}
            }
        }
        while let Some(open) = open.items.get(self.round.shown_items) {
            self.round.shown_items += 1;
            let mut item = R::Item::blank();
            if !self.transcript.is_answered(open)
                && read_value(&mut item, &open.item, Demand::Nothing).is_ok()
            {
                return Some(ToolStep::Item(Box::new(item)));
            }
        }
        None
    }

    fn start_approved(&mut self) {
        for (position, open) in self.transcript.round.iter_mut().flat_map(|it| &mut it.calls).enumerate() {
            if open.state == CallState::Approved || open.state == CallState::Undecided && self.approves {
                open.state = CallState::Started;
                let started = std::panic::catch_unwind(AssertUnwindSafe(|| self.tools.start(&open.call)));
                let ran = async move { AssertUnwindSafe(started?).catch_unwind().await };
                self.round.running.push(Box::pin(ran.map(move |ran| (position, ran))));
                self.round.under_way.insert(position);
            }
        }
    }

    fn take_result(&mut self, (position, ran): Ran) {
        self.round.under_way.remove(&position);
        let Some(open) = self.transcript.round.as_mut().and_then(|it| it.calls.get_mut(position)) else {
            return;
        };
        match ran {
            Ok(result) => {
                open.state = CallState::Done(result.clone());
                self.ready.push_back(ToolStep::Result(open.call.clone(), result));
            }
            Err(panic) => {
                self.round.panic =
                    Some(format!("the tool `{}` panicked: {}", open.call.name, message_of(&*panic)));
                self.round.shown_calls.remove(&position);
            }
        }
    }

    fn check_all_answered(&self) -> Result<()> {
        let Some(round) = &self.transcript.round else { return Ok(()) };
        let of_call = round.calls.iter().find_map(|open| match open.state {
            CallState::Done(_) => None,
            CallState::Started => {
                self.round.panic.clone().or(Some(format!("the call to `{}` was interrupted", open.call.name)))
            }
            _ => Some(format!("the call to `{}` awaits a decision", open.call.name)),
        });
        let item = round.items.iter().find(|item| !self.transcript.is_answered(item));
        let of_item =
            item.map(|it| format!("the model waits for an answer to its {} `{}`", it.item["type"], it.id));
        match of_call.or(of_item) {
            Some(message) => Err(Error::new(ErrorKind::Unanswered, message)),
            None => Ok(()),
        }
    }
}

fn message_of(panic: &(dyn Any + Send)) -> &str {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or("?")
}

fn step_of<R: Conversation>(delta: Delta, calls: &mut StreamedCalls) -> Option<ToolStep<R>> {
    match delta {
        Delta::Text(text) => (!text.is_empty()).then(|| ToolStep::Text(text)),
        Delta::Reasoning(text) => (!text.is_empty()).then(|| ToolStep::Reasoning(text)),
        Delta::Call(piece) => {
            let (position, name) = calls.place(&piece);
            let fragment = ArgumentsFragment { position, name: name.to_owned(), text: piece.arguments };
            (!fragment.text.is_empty()).then_some(ToolStep::Arguments(fragment))
        }
    }
}

impl<R: Conversation, B, M> fmt::Debug for ToolSteps<'_, R, B, M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("ToolSteps")
            .field("tools", &self.tools)
            .field("rounds", &self.usage.len())
            .finish_non_exhaustive()
    }
}
