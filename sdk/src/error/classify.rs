//! Decides an error's kind: by the first row of a table that matches it, or else by its status.

use super::ErrorKind::{self, *};
use super::message::{Message, words_of_code};
use super::report::Report;
use super::wordings::{ROWS, ROWS_WITHOUT_STATUS};

type Words = &'static [&'static str];

/// Gives a kind to the errors that meet all its conditions. A list is met by any member, or by being empty.
pub struct ErrorRow {
    pub kind: ErrorKind,
    /// Whole codes, in lower case without punctuation, or the start of one and a `*`.
    pub codes: Words,
    pub phrases: Words,
    /// More phrases, of which the same message must have one too.
    pub and: Words,
    /// What the phrase must be said of.
    pub subjects: Words,
    pub statuses: &'static [u16],
}

impl ErrorRow {
    pub const fn of(kind: ErrorKind) -> Self {
        Self { kind, codes: &[], phrases: &[], and: &[], subjects: &[], statuses: &[] }
    }

    fn is_said_in(&self, message: &Message) -> bool {
        let has_phrase = match self.subjects {
            [] => message.has_any(self.phrases),
            subjects => message.says_of(subjects, self.phrases),
        };
        has_phrase && (self.and.is_empty() || message.has_any(self.and))
    }
}

/// What an error offers for telling its kind, in the form in which rows are compared with it.
#[derive(Clone)]
pub(super) struct Evidence {
    codes: Vec<String>,
    /// Its messages, and the words of each code.
    messages: Vec<Message>,
    status: Option<u16>,
}

impl Evidence {
    /// `status` is the HTTP status if that was a failure.
    pub fn new(report: &Report, status: Option<u16>) -> Self {
        // A sentence in place of a code is only the name of a status.
        let labels = || report.labels.iter().filter(|it| it.split(' ').count() <= 3);
        let said = report.reason.iter().chain([&report.message]).filter(|_| !report.from_page);
        let spelled_out = labels().map(|label| Message::new(&words_of_code(label)));
        Self {
            codes: labels().flat_map(|label| spellings(label)).collect(),
            messages: said.map(|text| Message::new(text)).chain(spelled_out).collect(),
            status: status.or(report.status),
        }
    }

    /// The kind by the rows that every backend shares.
    pub fn kind(&self) -> ErrorKind {
        let by_rows = self.first_match(ROWS).or(self.status.map(by_status));
        by_rows.or_else(|| self.first_match(ROWS_WITHOUT_STATUS)).unwrap_or(Server)
    }

    pub fn first_match(&self, rows: &[ErrorRow]) -> Option<ErrorKind> {
        rows.iter().find(|row| self.matches(row)).map(|row| row.kind)
    }

    fn matches(&self, row: &ErrorRow) -> bool {
        let has_status = self.status.is_some_and(|it| row.statuses.contains(&it));
        let has_whole_code = self.codes.iter().any(|code| row.codes.contains(&code.as_str()));
        let mut starts = row.codes.iter().filter_map(|code| code.strip_suffix('*'));
        let has_code =
            has_whole_code || starts.any(|start| self.codes.iter().any(|it| it.starts_with(start)));
        // These statuses blame the request, and it takes more than a likeness to have it sent again.
        let overrules_blame = row.kind.is_retryable() && matches!(self.status, Some(400 | 401 | 403));
        (has_status || row.statuses.is_empty())
            && (has_code || row.codes.is_empty())
            && (has_whole_code || has_status || !overrules_blame)
            && (row.phrases.is_empty() || self.messages.iter().any(|message| row.is_said_in(message)))
    }
}

/// A code in lower case, without punctuation or a namespace, with and without an ending that says only "error".
fn spellings(label: &str) -> impl Iterator<Item = String> + use<> {
    let name = label.rsplit('#').next().unwrap_or(label);
    let code = name.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "");
    let stem = code.strip_suffix("error").or(code.strip_suffix("exception")).map(str::to_owned);
    [code].into_iter().chain(stem)
}

fn by_status(status: u16) -> ErrorKind {
    match status {
        401 => Authentication,
        402 => Quota,
        403 => Permission,
        429 => RateLimit,
        404 | 405 | 501 => EndpointNotFound,
        408 | 409 | 502..=504 => Unavailable,
        400..=499 => InvalidRequest,
        _ => Server,
    }
}
