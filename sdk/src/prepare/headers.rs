//! Checks the headers that a caller gives. No error here repeats a value, which may be a key.

use http::header::{AUTHORIZATION, HeaderName, HeaderValue};

use crate::error::{Error, Result, is_credential};

pub(crate) fn header(name: &str, value: &str) -> Result<(HeaderName, HeaderValue)> {
    let name = header_name(name)?;
    let mut value = HeaderValue::from_str(value.trim()).map_err(|_| {
        Error::config(format!(
            "the value of the header `{name}` holds a line break or another control character"
        ))
    })?;
    value.set_sensitive(is_credential(name.as_str()));
    Ok((name, value))
}

/// The header that carries a key: the one with this name, or else `Authorization: Bearer`.
pub(crate) fn key_header(key: &str, name: Option<&str>) -> Result<(HeaderName, HeaderValue)> {
    let (name, value) = match name {
        Some(name) => (header_name(name)?, HeaderValue::from_str(key)),
        None => (AUTHORIZATION, HeaderValue::try_from(["Bearer ", key].concat())),
    };
    let mut value = value
        .map_err(|_| Error::config("the key holds a line break or another character that a header cannot"))?;
    value.set_sensitive(true);
    Ok((name, value))
}

fn header_name(name: &str) -> Result<HeaderName> {
    let before_value = name.split([':', ' ']).next().unwrap_or(name);
    HeaderName::try_from(name).map_err(|_| Error::config(format!("{before_value:?} is not a header name")))
}
