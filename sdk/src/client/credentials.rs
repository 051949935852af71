//! Which credential a call carries, and in which header.

use std::sync::Arc;

use reqwest::header::{AUTHORIZATION, HeaderName, HeaderValue};

use crate::call::BoxFuture;
use crate::dialect::Dialect;
use crate::error::{BoxError, Error, ErrorKind, Result};

pub(super) type Callback = Arc<dyn Fn() -> BoxFuture<'static, Result<String, BoxError>> + Send + Sync>;

#[derive(Clone)]
pub(super) enum Secret {
    Fixed(String),
    Callback(Callback),
}

#[derive(Clone, Default)]
pub(crate) struct Credentials {
    pub(super) api_key: Option<Secret>,
    pub(super) bearer_token: Option<Secret>,
    pub(super) admin_key: Option<Secret>,
}

/// A credential, and the header that carries it.
pub(crate) struct Credential {
    pub name: HeaderName,
    pub value: HeaderValue,
    pub secret: Option<String>,
}

impl Secret {
    /// A key that was pasted or read from a file has white space around it. An empty one is no key.
    pub fn fixed(key: &str) -> Option<Self> {
        Some(key.trim()).filter(|key| !key.is_empty()).map(|key| Self::Fixed(key.to_owned()))
    }
}

impl Credentials {
    pub(super) fn has_key(&self) -> bool {
        self.api_key.is_some() || self.bearer_token.is_some()
    }

    /// The credentials that are known without asking a callback.
    pub fn fixed(&self) -> impl Iterator<Item = &str> {
        [&self.api_key, &self.bearer_token, &self.admin_key].into_iter().filter_map(|secret| match secret {
            Some(Secret::Fixed(key)) => Some(key.as_str()),
            _ => None,
        })
    }

    /// The credential for one attempt. An admin operation gets the admin key and no other, and the reverse.
    pub async fn for_attempt(&self, dialect: &Dialect, admin: bool) -> Result<Option<Credential>> {
        let (secret, key_header) = match (admin, &self.bearer_token) {
            (true, _) => (&self.admin_key, None),
            (false, Some(_)) => (&self.bearer_token, None),
            (false, None) => (&self.api_key, dialect.key_header),
        };
        let fetched = match secret {
            None if admin => {
                return Err(missing("this operation needs an admin key", "admin_key", dialect.admin_key_env));
            }
            None if self.admin_key.is_some() && dialect.key_required => {
                return Err(missing(
                    "this operation needs an API key, not the admin key",
                    "api_key",
                    dialect.api_key_env,
                ));
            }
            None => return Ok(None),
            Some(Secret::Fixed(key)) => return credential(key, key_header).map(Some),
            Some(Secret::Callback(fetch)) => fetch().await,
        };
        let failed = |error: BoxError| {
            Error::new(ErrorKind::Authentication, format!("the key callback failed: {error}"))
                .with_source(error)
        };
        let key = fetched.map_err(failed)?.trim().to_owned();
        if key.is_empty() {
            return Err(Error::new(ErrorKind::Authentication, "the key callback gave an empty key"));
        }
        Ok(Some(Credential { secret: Some(key.clone()), ..credential(&key, key_header)? }))
    }
}

pub(super) fn credential(key: &str, key_header: Option<&str>) -> Result<Credential> {
    let (name, value) = match key_header {
        Some(name) => (header(name, "")?.0, HeaderValue::from_str(key)),
        None => (AUTHORIZATION, HeaderValue::try_from(["Bearer ", key].concat())),
    };
    let mut value = value
        .map_err(|_| Error::config("the key holds a line break or another character that a header cannot"))?;
    value.set_sensitive(true);
    Ok(Credential { name, value, secret: None })
}

pub(super) fn missing(need: &str, method: &str, variables: &[&str]) -> Error {
    let variable =
        variables.first().map(|name| format!(", or set {name} and use `from_env`")).unwrap_or_default();
    Error::config(format!("{need}: give `{method}` to the builder{variable}"))
}

/// A header of the caller's. The error does not repeat the value, which may be a key.
pub(crate) fn header(name: &str, value: &str) -> Result<(HeaderName, HeaderValue)> {
    let bad_name = |_| {
        Error::config(format!("{:?} is not a header name", name.split([':', ' ']).next().unwrap_or(name)))
    };
    let name = HeaderName::try_from(name).map_err(bad_name)?;
    let bad_value = |_| {
        Error::config(format!(
            "the value of the header `{name}` holds a line break or another control character"
        ))
    };
    let mut value = HeaderValue::from_str(value.trim()).map_err(bad_value)?;
    value.set_sensitive(is_credential(name.as_str()));
    Ok((name, value))
}

/// Whether a header or query parameter with this name is likely to hold a secret.
pub(crate) fn is_credential(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    ["auth", "key", "token", "secret", "cookie", "password", "sig"].iter().any(|word| name.contains(word))
}
