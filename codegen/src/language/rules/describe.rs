//! Says in words what a rule does, for the manual.

use std::fmt::Display;

use super::{Action, AnswerMode, Arrangement, Expect, IdForm, Rule, Support, Test};

impl Support {
    pub fn word(self) -> &'static str {
        match self {
            Self::Ignored => "ignored",
            Self::Refused => "refused",
        }
    }
}

impl Rule {
    /// A phrase such as "`seed` sent as `random_seed`". A rule that a reader need not know of has none.
    pub fn description(&self) -> Option<String> {
        let mut text = format!("`{}` {}", self.path, self.action.description()?);
        for (word, tests) in [("when", &self.when), ("unless", &self.unless)] {
            if !tests.is_empty() {
                text +=
                    &format!(" {word} {}", Vec::from_iter(tests.iter().map(Test::description)).join(" and "));
            }
        }
        let is_sent = matches!(self.action, Action::Objection { support: Support::Refused, .. });
        Some(if self.content.is_some() && !is_sent { text + ", which fails the call" } else { text })
    }
}

impl Action {
    fn description(&self) -> Option<String> {
        Some(match self {
            Self::KeepTypes(_) | Self::KeepKeys(_) | Self::OmitEmpty | Self::Default(_) => return None,
            Self::ReasoningKey(key) => format!("has its reasoning in `{key}`"),
            Self::LeaveOut => "left out".to_owned(),
            Self::CallIds(form) => format!("has call ids {}", form.description()),
            Self::ReasoningBeforeCalls(_) => "has a reasoning item before calls".to_owned(),
            Self::PlainSchema => "sent without `$ref`, `oneOf` and `const`".to_owned(),
            Self::Arrange(Arrangement::TextApartFromCalls) => {
                "has the text beside tool calls in a message of its own".to_owned()
            }
            Self::Arrange(Arrangement::IntoContent) => "sent in its message's content".to_owned(),
            Self::Arrange(Arrangement::IntoSystemMessage) => "sent as a system message".to_owned(),
            Self::WithoutKeywords(keywords) => format!("loses {}", quoted(keywords)),
            Self::Objection { support, only, except } => {
                let limits =
                    [("if", only), ("unless", except)].into_iter().filter(|(_, values)| !values.is_empty());
                limits.fold(support.word().to_owned(), |text, (word, values)| {
                    format!("{text} {word} {}", quoted(values))
                })
            }
            Self::Convert { pairs, .. } => {
                Vec::from_iter(pairs.iter().map(|(ours, theirs)| format!("`{ours}` sent as `{theirs}`")))
                    .join(", ")
            }
            Self::AnswerBy(AnswerMode::Json) => "set to JSON mode by `parse`".to_owned(),
            Self::AnswerBy(AnswerMode::Tool) => "replaced with a forced tool by `parse`".to_owned(),
            Self::AsText => "sent as text".to_owned(),
            Self::AsList => "sent as a list".to_owned(),
            Self::Rename(name) => format!("sent as `{name}`"),
            Self::CopyFileName(name) => format!("has its name copied to `{name}`"),
            Self::Copy(name) => format!("copied to `{name}`"),
        })
    }
}

impl IdForm {
    fn description(&self) -> String {
        let length = match self.longest {
            Some(longest) if longest == self.shortest => longest.to_string(),
            Some(longest) => format!("{} to {longest}", self.shortest),
            None => format!("{} or more", self.shortest),
        };
        let characters = match self.punctuation.as_deref() {
            None => "characters".to_owned(),
            Some("") => "letters or digits".to_owned(),
            Some(marks) => format!("letters, digits or `{marks}`"),
        };
        format!("of {length} {characters}{}", if self.unique { ", all different" } else { "" })
    }
}

impl Test {
    fn description(&self) -> String {
        let (subject, expect) = match self {
            Self::Streaming(true) => return "streaming".to_owned(),
            Self::Streaming(false) => return "not streaming".to_owned(),
            Self::Pinned(true) => return "the base URL is a pass-through".to_owned(),
            Self::Pinned(false) => return "the base URL is no pass-through".to_owned(),
            Self::BaseUrl(expect) => ("the base URL".to_owned(), expect),
            Self::Field(path, expect) => (format!("`{path}`"), expect),
            Self::Item(key, expect) => (format!("its `{key}`"), expect),
        };
        match expect {
            Expect::Set => format!("{subject} is set"),
            Expect::Empty => format!("{subject} is empty"),
            Expect::Like(patterns) => format!("{subject} is {}", quoted(patterns)),
            Expect::Unlike(patterns) => format!("{subject} is not {}", quoted(patterns)),
        }
    }
}

fn quoted(values: &[impl Display]) -> String {
    Vec::from_iter(values.iter().map(|it| format!("`{it}`"))).join(", ")
}
