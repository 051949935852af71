//! A request's body and query, and their encodings.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use bytes::Bytes;
use futures_util::TryStreamExt;
use reqwest::multipart::{Form, Part};
use serde_json::Value;

use crate::error::{Error, Result};
use crate::model::{FileInput, JsonObject, Node, View, to_value};

type MediaTypes = &'static [(&'static str, &'static str)];
pub(crate) type ProgressHook = Arc<dyn Fn(Progress) + Send + Sync>;

/// How far an upload or download has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The bytes so far. A retry starts again from zero.
    pub done: u64,
    /// The bytes in all, if that is known.
    pub total: Option<u64>,
}

/// A request as JSON, with its files set apart.
#[derive(Clone)]
pub struct Body {
    pub(super) value: Result<Option<Value>>,
    pub(super) form: Option<FormParts>,
}

#[derive(Clone)]
pub(super) struct FormParts {
    files: Vec<(String, FileInput)>,
    /// Fields that go as one part of their own media type.
    typed: MediaTypes,
    /// The field that is the whole body when nothing else is set.
    bare: Option<&'static str>,
}

/// A body that is ready to be sent, as often as need be.
pub(super) enum Payload {
    None,
    Bytes(&'static str, Bytes),
    Form { texts: Vec<(String, String, Option<&'static str>)>, files: Vec<(String, FileInput)> },
}

#[allow(missing_docs, reason = "only generated code uses it")]
impl Body {
    pub fn none() -> Self {
        Self { value: Ok(None), form: None }
    }

    pub fn json(request: &dyn Node) -> Self {
        Self::of_value(to_value(request))
    }

    pub fn form(request: &dyn Node, typed: MediaTypes, bare: Option<&'static str>) -> Self {
        let View::Record(record) = request.view() else { return Self::json(request) };
        let mut files = Vec::new();
        let mut fields = Vec::new();
        for (name, view) in record.entries() {
            let before = files.len();
            let named = view.elements().map(|it| (format!("{name}[]"), it)).chain([(name.to_owned(), view)]);
            files.extend(named.filter_map(|(name, it)| {
                if let View::File(file) = it { Some((name, file.clone())) } else { None }
            }));
            if files.len() == before {
                fields.push(serde_json::to_value(view).map(|value| (name, value)));
            }
        }
        Self { form: Some(FormParts { files, typed, bare }), ..Self::of_value(fields.into_iter().collect()) }
    }

    pub(super) fn of_value(value: serde_json::Result<Value>) -> Self {
        Self {
            value: value.map(Some).map_err(|error| Error::input(format!("the request is not JSON: {error}"))),
            form: None,
        }
    }
}

impl Payload {
    pub fn new(value: Option<&Value>, form: Option<FormParts>) -> Result<Self> {
        let (fields, FormParts { files, typed, bare }) = match (value, form) {
            (None, _) => return Ok(Self::None),
            (Some(Value::Object(fields)), Some(form)) => (fields, form),
            (Some(value), _) => {
                let bytes = serde_json::to_vec(value).map_err(|error| Error::input(error.to_string()))?;
                return Ok(Self::Bytes("application/json", bytes.into()));
            }
        };
        let mut texts = Vec::new();
        for (name, value) in fields.iter().filter(|(_, value)| !value.is_null()) {
            match typed.iter().find(|(typed, _)| typed == name) {
                Some((_, media_type)) => texts.push((name.clone(), plain(value), Some(*media_type))),
                None => flatten(name, value, &mut |name, text| texts.push((name.to_owned(), text, None))),
            }
        }
        Ok(match &texts[..] {
            [(name, text, Some(media_type))] if files.is_empty() && bare == Some(name) => {
                Self::Bytes(media_type, text.clone().into())
            }
            _ => Self::Form { texts, files },
        })
    }

    pub fn files(&self) -> impl Iterator<Item = &FileInput> {
        let files = if let Self::Form { files, .. } = self { &files[..] } else { &[] };
        files.iter().map(|(_, file)| file)
    }
}

/// A failure of the caller's file, as opposed to one of the connection.
#[derive(Debug)]
pub(super) struct UploadFailed(String, std::io::Error);

impl std::fmt::Display for UploadFailed {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "cannot read `{}`: {}", self.0, self.1)
    }
}

impl std::error::Error for UploadFailed {}

/// Opens the files for one attempt. `sent` counts the bytes that are read from them.
pub(super) async fn form(
    texts: &[(String, String, Option<&'static str>)],
    files: &[(String, FileInput)],
    sent: &Arc<AtomicU64>,
    progress: Option<&ProgressHook>,
) -> Result<Form> {
    let typed = |part: Part, media_type: &str| {
        part.mime_str(media_type).map_err(|_| Error::input(format!("{media_type:?} is not a media type")))
    };
    let mut form = Form::new();
    for (name, text, media_type) in texts {
        form = form.part(
            name.clone(),
            media_type.iter().try_fold(Part::text(text.clone()), |part, it| typed(part, it))?,
        );
    }
    let mut opened = Vec::new();
    for (_, file) in files {
        opened.push(file.open().await?);
    }
    let total = opened.iter().map(|(_, length)| *length).sum();
    for ((name, file), (chunks, length)) in files.iter().zip(opened) {
        let (sent, progress, file_name) = (sent.clone(), progress.cloned(), file.name().to_owned());
        let counted =
            chunks.map_err(move |error| UploadFailed(file_name.clone(), error)).inspect_ok(move |chunk| {
                let done = sent.fetch_add(chunk.len() as u64, Ordering::Relaxed) + chunk.len() as u64;
                progress.iter().for_each(|report| report(Progress { done, total }));
            });
        let body = reqwest::Body::wrap_stream(counted);
        let part = match length {
            Some(length) => Part::stream_with_length(body, length),
            None => Part::stream(body),
        };
        // As browsers do: a quote or line break would end the part's header.
        let file_name = file.name().replace('"', "%22").replace('\r', "%0D").replace('\n', "%0A");
        form = form.part(name.clone(), typed(part.file_name(file_name), file.media_type())?);
    }
    Ok(form)
}

/// Adds parameters to a URL's query, leaving out those that are null or empty.
pub(super) fn add_query(url: &mut reqwest::Url, parameters: &JsonObject) {
    for (name, value) in parameters {
        flatten(name, value, &mut |name, text| {
            if !text.is_empty() {
                url.query_pairs_mut().append_pair(name, &text);
            }
        });
    }
}

/// A list gives `name[]` for each element, and an object `name[key]`.
fn flatten(name: &str, value: &Value, emit: &mut dyn FnMut(&str, String)) {
    match value {
        Value::Null => {}
        Value::Array(elements) => {
            elements.iter().for_each(|it| flatten(&format!("{}[]", name.trim_end_matches("[]")), it, emit))
        }
        Value::Object(fields) => {
            fields.iter().for_each(|(key, it)| flatten(&format!("{name}[{key}]"), it, emit))
        }
        scalar => emit(name, plain(scalar)),
    }
}

fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
