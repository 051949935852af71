//! Changes a body that has been written, which spares a copy of the request and its images.

use super::body::not_json;
use super::{Body, Json, Object};
use crate::model::Node;

impl Body {
    pub(crate) fn set(&mut self, key: &str, value: &dyn Node) {
        self.amend(value, |fields, value| fields.insert(key, value));
    }

    pub(crate) fn remove(&mut self, key: &str) {
        if let Some(fields) = self.fields() {
            fields.remove(key);
        }
    }

    /// Puts an element into a list, or at its end if `place` is past that. A list that is not there is made.
    pub(crate) fn insert(&mut self, key: &str, place: usize, element: &dyn Node) {
        self.amend(element, |fields, element| match fields.get_mut(key).and_then(Json::list) {
            Some(elements) => elements.insert(place.min(elements.len()), element),
            None => fields.insert(key, Json::List(vec![element])),
        });
    }

    pub(crate) fn push(&mut self, key: &str, element: &dyn Node) {
        self.insert(key, usize::MAX, element);
    }

    fn amend(&mut self, value: &dyn Node, change: impl FnOnce(&mut Object, Json)) {
        match (Json::of_view(value.view()), self.fields()) {
            (Ok(value), Some(fields)) => change(fields, value),
            (Err(error), Some(_)) => self.json = Err(not_json(error)),
            (_, None) => {}
        }
    }

    fn fields(&mut self) -> Option<&mut Object> {
        self.json.as_mut().ok()?.as_mut()?.object()
    }
}
