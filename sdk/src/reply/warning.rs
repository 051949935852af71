use std::fmt;

use super::Loss;

/// A request field that did not reach the model as the caller wrote it, or a field that the reply lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// The field's path, such as `tool_choice` or `messages[].name`.
    pub field: String,
    /// What happens to it.
    pub kind: WarningKind,
    /// The backend's title.
    pub backend: &'static str,
    /// What the model goes without. Such a call is sent only if that loss is allowed.
    pub loss: Option<Loss>,
}

impl Warning {
    pub(crate) fn new(field: impl Into<String>, kind: WarningKind, backend: &'static str) -> Self {
        Self { field: field.into(), kind, backend, loss: None }
    }
}

/// What happens to the field of a [`Warning`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WarningKind {
    /// It is sent, and the backend is known to ignore it.
    Ignored,
    /// It is sent, and the backend is known to refuse it.
    Refused,
    /// It was echoed from another backend's reply, and is left out because this one would refuse it.
    LeftOut,
    /// Another field is sent under its name, with a different value.
    Replaced,
    /// It is sent in the nearest form that the backend takes, which does not mean quite the same.
    Changed,
    /// The reply lacks it, although it is no `Option`, so it holds a default or a blank.
    Missing,
    /// It is sent, and the backend may drop or cut it. Asking the server beforehand failed.
    Unchecked,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { field, backend, kind, .. } = self;
        match kind {
            WarningKind::Ignored => write!(f, "{backend} ignores `{field}`"),
            WarningKind::Refused => write!(f, "{backend} refuses `{field}`"),
            WarningKind::LeftOut => write!(f, "`{field}` was left out, as {backend} would refuse it"),
            WarningKind::Changed => {
                write!(f, "`{field}` was changed, as {backend} would not take it as it was")
            }
            WarningKind::Missing => write!(f, "the reply from {backend} lacks `{field}`"),
            WarningKind::Unchecked => {
                write!(f, "{backend} may have dropped or cut `{field}`, which could not be checked")
            }
            WarningKind::Replaced => {
                write!(f, "`{field}` was replaced by a field that {backend} knows under that name")
            }
        }
    }
}
