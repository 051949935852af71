//! The fold for streams whose events do not add up, such as images and speech. The whole is the event that ends it.

use serde_json::{Value, json};

use super::{Event, Fold, Frame, Setting, Step, Yields};
use crate::error::{Error, ErrorKind, Partial, Result, envelope};
use crate::model::{Demand, Fault, Node, Place, Template, View, is_mistaken, read_value};

pub struct UntilEnd<E> {
    setting: Setting,
    pending: Option<E>,
    /// The latest event that may end the stream.
    last: Option<E>,
}

#[doc(hidden)]
#[macro_export]
macro_rules! __event {
    ($event:ty) => {
        impl $crate::Event for $event {
            type Whole = Self;

            #[inline]
            fn fold(setting: $crate::__private::FoldSetting) -> Box<dyn $crate::__private::Yields<Self>> {
                Box::new($crate::__private::UntilEnd::new(setting))
            }
        }
    };
}

crate::__event!(Value);

impl<E> UntilEnd<E> {
    pub fn new(setting: Setting) -> Self {
        Self { setting, pending: None, last: None }
    }
}

/// Reads a frame into `event`. Gives `None` for one to skip, and otherwise whether it may end the stream.
fn read(setting: &Setting, frame: &Frame, event: &mut dyn Node) -> Result<Option<bool>> {
    let mut value = Value::Null;
    if !frame.read(&setting.decoder, &mut value, &mut Template::default(), |_| false)? {
        return Ok(None);
    }
    let failure =
        value.get("response").and_then(|it| it.get("error")).filter(|it| envelope::says_something(it));
    if let Some(error) = failure.filter(|_| !setting.decoder.reads) {
        return Err(Error::from_envelope(&json!({ "error": error })));
    }
    let kind = value.get("type").and_then(Value::as_str).unwrap_or(frame.name).to_owned();
    match event.place() {
        // The Assistants API has its tag in the event's name, and its schema shows that as an object around the data.
        Place::Union(union) if union.members().0 == "event" => {
            value = json!({ "event": frame.name, "data": value })
        }
        _ if value.as_object().is_some_and(envelope::marks_error) => {
            return Err(Error::from_envelope(&value));
        }
        _ if !value.is_object() || ["ping", "keepalive"].contains(&kind.as_str()) => return Ok(None),
        _ => {}
    }
    read_value(event, &value, Demand::Nothing)
        .map_err(|fault| setting.decoder.explain(fault, &frame.data))?;
    Ok(Some(setting.ends.is_empty() || setting.ends.contains(&kind.as_str())))
}

impl<E: Event<Whole = E> + Clone> Fold for UntilEnd<E> {
    fn absorb(&mut self, frame: &Frame) -> Result<Step> {
        let mut event = E::blank();
        let Some(may_end) = read(&self.setting, frame, &mut event)? else { return Ok(Step::Skipped) };
        if may_end {
            self.last = Some(event.clone());
        } else if event.view().type_tag().is_some_and(|it| self.setting.resumes.contains(&it)) {
            self.last = None;
        }
        self.pending = Some(event);
        Ok(Step::Event)
    }

    fn absorb_whole(&mut self, text: &str) -> Result<()> {
        let decoder = &self.setting.decoder;
        let mut event = E::blank();
        read_value(&mut event, &decoder.value(text)?, Demand::Nothing)
            .map_err(|fault| decoder.explain(fault, text))?;
        if matches!(event.view(), View::Unrecognized(_)) || is_mistaken(event.view()) {
            return Err(
                decoder.explain(Fault::Shape("it is not a stream; use the plain call".to_owned()), text)
            );
        }
        (self.last, self.pending) = (Some(event.clone()), Some(event));
        Ok(())
    }

    fn end(&self, marked: bool) -> Result<()> {
        // Assistant streams name no last event, so only their marker shows that they are whole.
        let needs_marker = matches!(E::blank().place(), Place::Union(union) if union.members().0 == "event");
        match self.last {
            Some(_) if marked || !needs_marker => Ok(()),
            _ => Err(Error::new(ErrorKind::Truncated, "the stream ended before its last event")),
        }
    }

    fn reset(&mut self) {
        *self = Self::new(self.setting);
    }

    fn partial(&self) -> Option<Partial> {
        self.last.clone().map(Partial::new)
    }
}

impl<E: Event<Whole = E> + Clone> Yields<E> for UntilEnd<E> {
    fn peek(&self) -> Option<&E> {
        self.pending.as_ref()
    }

    fn take(&mut self) -> Option<E> {
        self.pending.take()
    }

    fn into_whole(self: Box<Self>) -> E {
        self.last.unwrap_or_else(E::blank)
    }
}
