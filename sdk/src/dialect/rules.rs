//! What a backend needs done to a request. `docs/overlay-reference.md` says what each rule means. Values are JSON text.

use super::{PathKeys, pattern};
use crate::reply::Loss;

type Words = &'static [&'static str];

/// A route's rules are applied in their order.
pub struct Rule {
    pub path: &'static str,
    pub action: Action,
    /// The rule applies if all of these hold,
    pub when: &'static [Test],
    /// and not all of these.
    pub unless: &'static [Test],
    /// What is lost if the value at the path does not reach the model.
    pub content: Option<Loss>,
    pub(crate) keys: PathKeys,
}

pub enum Action {
    /// Moves a message's reasoning to this key.
    ReasoningKey(&'static str),
    LeaveOut,
    /// Leaves out the elements with another `type`.
    KeepTypes(Words),
    /// Leaves out the elements' other keys.
    KeepKeys(Words),
    OmitEmpty,
    CallIds(IdForm),
    /// Puts this item before the calls of each step that has no reasoning text.
    ReasoningBeforeCalls(&'static str),
    /// Leaves a JSON schema no reference, `oneOf` or `const` that another form can replace.
    PlainSchema,
    /// Gives the text of a message with tool calls a message of its own.
    TextApartFromCalls,
    /// Moves a text of a message to the end of its content.
    IntoContent,
    /// Moves a text of a request to the start of its `input`.
    IntoSystemMessage,
    WithoutKeywords(Words),
    /// Warns that the value is ignored or refused.
    Objection {
        support: Support,
        only: Words,
        except: Words,
    },
    Default(&'static str),
    /// Sends the name of the file at the path under this key, unless the caller set that.
    CopyFileName(&'static str),
    /// Exchanges values. One that becomes null is left out.
    Convert {
        pairs: &'static [(&'static str, &'static str)],
        changes_meaning: bool,
    },
    AsList,
    AsText,
    Rename(&'static str),
    Copy(&'static str),
    /// It changes no request, but tells `parse` how to ask.
    AnswerBy(AnswerMode),
}

/// What is known of how a backend treats a request field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Support {
    /// Nothing is known against it. It may be sent under another name.
    Honoured,
    /// It is ignored or refused for some values, its own or those of other fields.
    DependsOnValue,
    /// The server accepts it, and it has no effect.
    Ignored,
    /// The server rejects a request that has it.
    Refused,
    /// The backend does not serve the operation.
    NotServed,
}

#[derive(Clone, Copy)]
pub enum AnswerMode {
    /// JSON mode, with the schema in the prompt.
    Json,
    /// A forced call of a tool that has the schema.
    Tool,
}

pub enum Test {
    Streaming(bool),
    Pinned(bool),
    BaseUrl(Expect),
    /// On the field at this path of the request, as the caller gave it.
    Field(&'static str, Expect),
    /// On this key of the element that the rule's path selects, or of the object that holds its last key.
    Item(&'static str, Expect),
}

pub enum Expect {
    /// It is there, and is not null or empty.
    Set,
    Empty,
    /// It is a string that fits one of these patterns.
    Like(Words),
    Unlike(Words),
}

/// The tool-call ids that a backend takes.
#[derive(Clone, Copy)]
pub struct IdForm {
    /// The characters besides ASCII letters and digits, or `None` for any.
    pub punctuation: Option<&'static str>,
    pub shortest: usize,
    pub longest: usize,
    pub unique: bool,
}

impl Rule {
    pub const fn new(path: &'static str, action: Action) -> Self {
        let keys = PathKeys::of(path, matches!(action, Action::OmitEmpty));
        Self { path, action, when: &[], unless: &[], content: None, keys }
    }

    pub const fn when(self, when: &'static [Test]) -> Self {
        Self { when, ..self }
    }

    pub const fn unless(self, unless: &'static [Test]) -> Self {
        Self { unless, ..self }
    }

    pub const fn content(self, content: Loss) -> Self {
        Self { content: Some(content), ..self }
    }

    /// Whether it can give a request a field that the caller did not.
    pub(crate) fn may_add_field(&self) -> bool {
        use Action::*;
        match self.action {
            Default(_) | CopyFileName(_) => true,
            Rename(_) | Copy(_) | IntoContent | IntoSystemMessage => self.keys.root_length == self.path.len(),
            ReasoningKey(_) | LeaveOut | KeepTypes(_) | KeepKeys(_) | OmitEmpty | CallIds(_)
            | PlainSchema => false,
            ReasoningBeforeCalls(_) | TextApartFromCalls | WithoutKeywords(_) | AsList | AsText => false,
            Objection { .. } | Convert { .. } | AnswerBy(_) => false,
        }
    }

    /// Whether it applies to a request of which only this much is known. `None` says that it depends on the rest.
    pub(crate) fn applies(&self, mut holds: impl FnMut(&Test) -> Option<bool>) -> Option<bool> {
        let mut all = |tests: &[Test]| {
            let mut is_known = true;
            for test in tests {
                match holds(test) {
                    Some(false) => return Some(false),
                    outcome => is_known &= outcome.is_some(),
                }
            }
            is_known.then_some(true)
        };
        let is_excepted = if self.unless.is_empty() { Some(false) } else { all(self.unless) };
        match (all(self.when), is_excepted) {
            (Some(false), _) | (_, Some(true)) => Some(false),
            (Some(true), Some(false)) => Some(true),
            _ => None,
        }
    }
}

impl Expect {
    /// `text` is the value if that is a string.
    pub(crate) fn is_met(&self, is_empty: bool, text: Option<&str>) -> bool {
        let fits = |patterns: Words, text| patterns.iter().any(|it| pattern::fits(it, text));
        match self {
            Self::Set => !is_empty,
            Self::Empty => is_empty,
            Self::Like(patterns) => text.is_some_and(|text| fits(patterns, text)),
            Self::Unlike(patterns) => text.is_some_and(|text| !fits(patterns, text)),
        }
    }
}

impl IdForm {
    pub(crate) fn fits(&self, id: &str) -> bool {
        let has_only = |marks: &str| id.chars().all(|it| it.is_ascii_alphanumeric() || marks.contains(it));
        (self.shortest..=self.longest).contains(&id.len()) && self.punctuation.is_none_or(has_only)
    }
}
