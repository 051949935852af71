//! Makes text from outside safe to print: no credentials, and nothing that YAML, Markdown or a terminal acts on.

use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use openai_dialects_codegen::language::secret_names::SecretNames;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use regex::{Captures, Regex};
use reqwest::Url;

/// Servers echo keys cut short or escaped, so any run of this many of a secret's characters is hidden.
const TELLING_RUN: usize = 8;
const LONGEST_QUOTE: usize = 200;
const LONGEST_READ: usize = 8192;
const HIDDEN: char = '\0';

/// A name and a value of some length, as JSON, Python, a header or a query writes them.
static NAMED_VALUE: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?<lead>(?<name>[\w-]+)[\\"']*\s*[:=][\s\\"']*(?:Bearer )?)(?<value>[\w.~+/%-]{8,}=*)"#;
    Regex::new(pattern).expect("the pattern is valid")
});

pub struct Secrets {
    /// Each spelling of the credentials that the probe was given.
    given: Vec<Vec<char>>,
    /// A server may show others, such as its key for an upstream.
    names: SecretNames,
}

impl Secrets {
    pub fn new(key: Option<&str>, url: &Url, names: SecretNames) -> Self {
        let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let (user, password) = (url.username(), url.password().unwrap_or_default());
        let pairs = url.query().unwrap_or_default().split('&');
        let in_query = pairs.map(|pair| pair.split_once('=').map_or(pair, |(_, value)| value));
        let mut forms = Vec::new();
        for secret in key.into_iter().chain([user, password]).chain(in_query).filter(|it| !it.is_empty()) {
            let encoded = utf8_percent_encode(secret, NON_ALPHANUMERIC).to_string();
            forms.extend([secret.to_owned(), decode(secret), encoded]);
        }
        if !user.is_empty() || !password.is_empty() {
            forms.push(BASE64_STANDARD.encode(decode(&format!("{user}:{password}"))));
        }
        Self { given: forms.iter().map(|form| form.chars().collect()).collect(), names }
    }

    pub fn hide(&self, text: &str) -> String {
        let mut text: Vec<char> = text.chars().take(LONGEST_READ).collect();
        let original = text.clone();
        for run in self.given.iter().flat_map(|secret| secret.windows(secret.len().min(TELLING_RUN))) {
            for (start, _) in original.windows(run.len()).enumerate().filter(|(_, it)| *it == run) {
                text[start..start + run.len()].fill(HIDDEN);
            }
        }
        text.dedup_by(|next, previous| *next == HIDDEN && *previous == HIDDEN);
        self.hide_named(&String::from_iter(text).replace(HIDDEN, "***"))
    }

    fn hide_named(&self, text: &str) -> String {
        let hide = |found: &Captures| {
            // Without a digit it is more likely a word, as in "API key: required".
            match self.names.may_be_secret(&found["name"]) && found["value"].contains(char::is_numeric) {
                true => format!("{}***", &found["lead"]),
                false => found[0].to_owned(),
            }
        };
        NAMED_VALUE.replace_all(text, hide).into_owned()
    }

    /// One short line of printable ASCII, as a code span.
    pub fn quote(&self, text: &str) -> String {
        let line = self.hide(text).split_whitespace().collect::<Vec<_>>().join(" ");
        let printable = line.chars().take(LONGEST_QUOTE).map(|it| match it {
            '`' => '\'',
            ' '..='~' => it,
            _ => '?',
        });
        let cut = if line.chars().count() > LONGEST_QUOTE { "..." } else { "" };
        format!("`{}{cut}`", String::from_iter(printable))
    }
}
