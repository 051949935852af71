//! A definition that is sent again and again, and so is written only once.

use std::any::TypeId;
use std::sync::{PoisonError, RwLock};

use super::ToolDefinition;
use crate::error::Result;
use crate::model::Model;
use crate::prepare::{Amendment, Json};

pub struct Offer {
    pub(super) definition: ToolDefinition,
    /// Its JSON as each type that it has been asked for as.
    forms: RwLock<Vec<(TypeId, Json)>>,
}

impl Offer {
    pub(super) fn new(definition: ToolDefinition) -> Self {
        Self { definition, forms: RwLock::default() }
    }

    /// Its JSON as a `T`. Each type must always be made in the same way.
    pub(super) fn written_as<T: Model>(&self, make: fn(&ToolDefinition) -> T) -> Result<Json> {
        let forms = self.forms.read().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, json)) = forms.iter().find(|(form, _)| *form == TypeId::of::<T>()) {
            return Ok(json.clone());
        }
        drop(forms);
        let json = (&make(&self.definition)).into_json()?;
        self.forms.write().unwrap_or_else(PoisonError::into_inner).push((TypeId::of::<T>(), json.clone()));
        Ok(json)
    }
}
