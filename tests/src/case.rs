//! A wire case: one HTTP reply, and what a correct client makes of it. `wire/README.md` has the format.

use std::collections::BTreeMap;
use std::path::Path;

use openai_dialects::BoxError;
use openai_dialects::testing::FakeReply;
use serde::Deserialize;
use serde_json::Value;

#[derive(Clone, Debug, Deserialize)]
pub struct Case {
    #[serde(skip)]
    pub name: String,
    pub backend: String,
    pub call: String,
    pub send: Option<Send>,
    pub reply: Reply,
    /// For scoring only. Observing never reads it.
    #[serde(default)]
    pub expect: Value,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Send {
    pub base_path: String,
    pub body: Option<Value>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Reply {
    pub status: u16,
    #[serde(default)]
    pub headers: BTreeMap<String, String>,
    pub body: String,
}

impl Case {
    pub fn read(path: &Path) -> Result<Self, BoxError> {
        let read = || Ok::<Self, BoxError>(serde_json::from_slice(&std::fs::read(path)?)?);
        let case = read().map_err(|error| format!("{}: {error}", path.display()))?;
        Ok(Self { name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(), ..case })
    }

    /// Every case in `tests/wire/cases`, by name.
    pub fn all() -> Result<Vec<Self>, BoxError> {
        let entries = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/wire/cases"))?;
        let mut cases = entries.map(|entry| Self::read(&entry?.path())).collect::<Result<Vec<_>, _>>()?;
        cases.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(cases)
    }

    /// The case's reply.
    pub fn fake_reply(&self) -> FakeReply {
        self.fake_reply_with(self.reply.body.as_bytes())
    }

    /// The case's status and headers, with another body.
    pub fn fake_reply_with(&self, body: &[u8]) -> FakeReply {
        let reply = FakeReply::new(self.reply.status, body.to_vec());
        self.reply.headers.iter().fold(reply, |reply, (name, value)| reply.header(name, value))
    }
}
