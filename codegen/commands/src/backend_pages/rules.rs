//! Says in words what a rule does, for the manual.

use std::fmt::Display;

use openai_dialects_codegen::language::rules::{
    Action, AnswerMode, Arrangement, Expect, IdForm, Rule, Support, Test,
};

/// A phrase such as "`seed` sent as `random_seed`". A rule that a reader need not know of has none.
pub fn description(rule: &Rule) -> Option<String> {
    let mut text = format!("`{}` {}", rule.path, of_action(&rule.action)?);
    for (word, tests) in [("when", &rule.when), ("unless", &rule.unless)] {
        if !tests.is_empty() {
            text += &format!(" {word} {}", Vec::from_iter(tests.iter().map(of_test)).join(" and "));
        }
    }
    let is_sent = matches!(rule.action, Action::Objection { support: Support::Refused, .. });
    Some(if rule.content.is_some() && !is_sent { text + ", which fails the call" } else { text })
}

fn of_action(action: &Action) -> Option<String> {
    Some(match action {
        Action::KeepTypes(_) | Action::KeepKeys(_) | Action::OmitEmpty | Action::Default(_) => return None,
        Action::ReasoningKey(key) => format!("has its reasoning in `{key}`"),
        Action::LeaveOut => "left out".to_owned(),
        Action::CallIds(form) => format!("has call ids {}", of_form(form)),
        Action::ReasoningBeforeCalls(_) => "has a reasoning item before calls".to_owned(),
        Action::PlainSchema => "sent without `$ref`, `oneOf` and `const`".to_owned(),
        Action::Arrange(Arrangement::TextApartFromCalls) => {
            "has the text beside tool calls in a message of its own".to_owned()
        }
        Action::Arrange(Arrangement::IntoContent) => "sent in its message's content".to_owned(),
        Action::Arrange(Arrangement::IntoSystemMessage) => "sent as a system message".to_owned(),
        Action::WithoutKeywords(keywords) => format!("loses {}", quoted(keywords)),
        Action::Objection { support, only, except } => {
            let limits =
                [("if", only), ("unless", except)].into_iter().filter(|(_, values)| !values.is_empty());
            let verb = if *support == Support::Ignored { "ignored" } else { "refused" };
            limits.fold(verb.to_owned(), |text, (word, values)| format!("{text} {word} {}", quoted(values)))
        }
        Action::Convert { pairs, .. } => {
            Vec::from_iter(pairs.iter().map(|(ours, theirs)| format!("`{ours}` sent as `{theirs}`")))
                .join(", ")
        }
        Action::AnswerBy(AnswerMode::Json) => "set to JSON mode by `parse`".to_owned(),
        Action::AnswerBy(AnswerMode::Tool) => "replaced with a forced tool by `parse`".to_owned(),
        Action::AsText => "sent as text".to_owned(),
        Action::AsList => "sent as a list".to_owned(),
        Action::Rename(name) => format!("sent as `{name}`"),
        Action::CopyFileName(name) => format!("has its name copied to `{name}`"),
        Action::Copy(name) => format!("copied to `{name}`"),
    })
}

fn of_form(form: &IdForm) -> String {
    let length = match form.longest {
        Some(longest) if longest == form.shortest => longest.to_string(),
        Some(longest) => format!("{} to {longest}", form.shortest),
        None => format!("{} or more", form.shortest),
    };
    let characters = match form.punctuation.as_deref() {
        None => "characters".to_owned(),
        Some("") => "letters or digits".to_owned(),
        Some(marks) => format!("letters, digits or `{marks}`"),
    };
    format!("of {length} {characters}{}", if form.unique { ", all different" } else { "" })
}

fn of_test(test: &Test) -> String {
    let (subject, expect) = match test {
        Test::Streaming(true) => return "streaming".to_owned(),
        Test::Streaming(false) => return "not streaming".to_owned(),
        Test::Pinned(true) => return "the base URL is a pass-through".to_owned(),
        Test::Pinned(false) => return "the base URL is no pass-through".to_owned(),
        Test::BaseUrl(expect) => ("the base URL".to_owned(), expect),
        Test::Field(path, expect) => (format!("`{path}`"), expect),
        Test::Item(key, expect) => (format!("its `{key}`"), expect),
    };
    match expect {
        Expect::Set => format!("{subject} is set"),
        Expect::Empty => format!("{subject} is empty"),
        Expect::Like(patterns) => format!("{subject} is {}", quoted(patterns)),
        Expect::Unlike(patterns) => format!("{subject} is not {}", quoted(patterns)),
    }
}

fn quoted(values: &[impl Display]) -> String {
    Vec::from_iter(values.iter().map(|it| format!("`{it}`"))).join(", ")
}
