//! Names a value in a file by its line, for messages.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, OnceLock};

use serde_saphyr::granit_parser::{Event, Parser};

/// The keys and indexes that lead from the root of a document to a value.
pub type Address = Vec<String>;

/// A value in a file. It prints as `file:line`, or as `file` where there is no text to count lines in.
#[derive(Clone, Debug, Default)]
pub struct Place {
    file: Arc<File>,
    address: Address,
    /// A mistake here is an error, as it is in a workspace. Anywhere else it is a warning.
    pub is_strict: bool,
}

#[derive(Debug, Default)]
struct File {
    name: String,
    text: String,
    /// Only a run with a fault pays for these.
    lines: OnceLock<BTreeMap<Address, usize>>,
}

impl Place {
    /// The root of a file.
    pub fn file(name: &str, text: String) -> Self {
        let file = File { name: name.to_owned(), text, lines: OnceLock::new() };
        Self { file: Arc::new(file), ..Self::default() }
    }

    pub fn strict(self) -> Self {
        Self { is_strict: true, ..self }
    }

    pub fn file_name(&self) -> &str {
        &self.file.name
    }

    pub fn address(&self) -> &[String] {
        &self.address
    }

    /// The place of something inside this value.
    pub fn join(&self, steps: impl IntoIterator<Item = impl ToString>) -> Self {
        let mut inner = self.clone();
        inner.address.extend(steps.into_iter().map(|step| step.to_string()));
        inner
    }

    /// The line of the value or, if an alias stands for it, of the nearest one around it.
    fn line(&self) -> Option<usize> {
        let lines = self.file.lines.get_or_init(|| lines(&self.file.text));
        (1..=self.address.len()).rev().find_map(|length| lines.get(&self.address[..length]).copied())
    }

    /// The name of an entry here, with its file and without its line, which the next edit may change.
    pub fn key(&self, entry: String) -> String {
        if self.file.name.is_empty() { entry } else { format!("{}: {entry}", self.file.name) }
    }

    /// A message that starts with this place, if that is known.
    pub fn says(&self, message: impl fmt::Display) -> String {
        if self.file.name.is_empty() { message.to_string() } else { format!("{self}: {message}") }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line() {
            Some(line) => write!(f, "{}:{line}", self.file.name),
            None => f.write_str(&self.file.name),
        }
    }
}

/// A list or a map whose end the parser has yet to reach.
struct Open {
    address: Address,
    is_map: bool,
    /// How many nodes it has had. In a map, every other one is a key.
    nodes: usize,
    key: String,
}

/// The line of each key and each element in YAML or JSON text.
fn lines(text: &str) -> BTreeMap<Address, usize> {
    let mut lines = BTreeMap::new();
    let mut open: Vec<Open> = Vec::new();
    for (event, span) in Parser::new_from_str(text).map_while(Result::ok) {
        let (scalar, opens_map) = match &event {
            Event::Scalar { value, .. } => (value.as_ref(), None),
            Event::Alias { .. } => ("", None),
            Event::MappingStart { .. } => ("", Some(true)),
            Event::SequenceStart { .. } => ("", Some(false)),
            Event::MappingEnd { .. } | Event::SequenceEnd { .. } => {
                open.pop();
                continue;
            }
            _ => continue,
        };
        let mut address = Address::new();
        if let Some(parent) = open.last_mut() {
            if !parent.is_map {
                parent.key = parent.nodes.to_string();
            } else if parent.nodes % 2 == 0 {
                scalar.clone_into(&mut parent.key);
            }
            parent.nodes += 1;
            address = [&parent.address[..], std::slice::from_ref(&parent.key)].concat();
            lines.entry(address.clone()).or_insert(span.start.line());
        }
        open.extend(opens_map.map(|is_map| Open { address, is_map, nodes: 0, key: String::new() }));
    }
    lines
}
