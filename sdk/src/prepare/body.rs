//! A request's body, from its typed value to its encoding.

use http::HeaderValue;
use serde_json::Value;

use super::query::{flatten, plain};
use super::{Form, Payload};
use crate::error::{Error, Result};
use crate::model::{FileInput, JsonObject, Node, View, to_value};

type MediaTypes = &'static [(&'static str, &'static str)];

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

    pub(crate) fn of_value(value: serde_json::Result<Value>) -> Self {
        Self { value: value.map(Some).map_err(not_json), form: None }
    }
}

fn not_json(error: serde_json::Error) -> Error {
    Error::input(format!("the request is not JSON: {error}"))
}

/// The body as it is sent, and its media type.
pub(super) fn encode(
    value: Option<&Value>,
    form: Option<FormParts>,
) -> Result<(Payload, Option<HeaderValue>)> {
    match (value, form) {
        (None, _) => Ok((Payload::None, None)),
        (Some(Value::Object(fields)), Some(parts)) => encode_form(fields, parts),
        (Some(value), _) => {
            let bytes = serde_json::to_vec(value).map_err(not_json)?;
            Ok((Payload::Bytes(bytes.into()), Some(HeaderValue::from_static("application/json"))))
        }
    }
}

fn encode_form(fields: &JsonObject, parts: FormParts) -> Result<(Payload, Option<HeaderValue>)> {
    let media_type = |name: &str| parts.typed.iter().find(|(typed, _)| *typed == name).map(|it| it.1);
    let set: Vec<_> = fields.iter().filter(|(_, value)| !value.is_null()).collect();
    if let [(name, value)] = set[..]
        && parts.files.is_empty()
        && parts.bare == Some(name)
        && let Some(media_type) = media_type(name)
    {
        return Ok((Payload::Bytes(plain(value).into()), HeaderValue::from_str(media_type).ok()));
    }
    let mut form = Form::new();
    for (name, value) in set {
        match media_type(name) {
            Some(media_type) => form.add_text(name, &plain(value), Some(media_type)),
            None => flatten(name, value, &mut |name, text| form.add_text(name, &text, None)),
        }
    }
    for (name, file) in parts.files {
        form.add_file(&name, file)?;
    }
    let media_type = form.close();
    Ok((Payload::Form(form), Some(media_type)))
}
