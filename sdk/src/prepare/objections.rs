//! Decides which of a request's warnings keep it from being sent.

use crate::dialect::Dialect;
use crate::error::{Error, ErrorKind, Result};
use crate::reply::{Losses, Warning, WarningKind};

/// A loss fails the call unless it is allowed by name. Any other objection does so only in strict mode.
pub(super) fn judge(backend: &Dialect, warnings: &[Warning], strict: bool, allowed: Losses) -> Result<()> {
    let failure = |objections: Vec<&Warning>, consequence: &str| {
        let objections = Vec::from_iter(objections.into_iter().map(Warning::to_string)).join("; ");
        Error::new(ErrorKind::Unsupported, format!("{objections}, {consequence}")).with_warnings(warnings)
    };
    let lost =
        Vec::from_iter(warnings.iter().filter(|it| it.loss.is_some_and(|loss| !allowed.contains(loss))));
    if let Some(loss) = lost.first().and_then(|it| it.loss) {
        let error = failure(lost, "so the request was not sent");
        let own_hint =
            backend.hint(None, error.kind(), None, error.message(), false).filter(|it| it.message.is_some());
        return Err(error.with_hint(own_hint.map_or(loss.advice(), |it| it.text)));
    }
    let objects = |it: &&Warning| strict && it.loss.is_none() && it.kind != WarningKind::LeftOut;
    let objections = Vec::from_iter(warnings.iter().filter(objects));
    if objections.is_empty() { Ok(()) } else { Err(failure(objections, "and strict mode is on")) }
}
