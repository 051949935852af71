//! All that follows from an answer's type alone. It is worked out once for each type.

use std::any::TypeId;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{PoisonError, RwLock};

use schemars::JsonSchema;

use crate::error::{Error, Result};
use crate::typed::ToolDefinition;
use crate::typed::offer::Offer;
use crate::typed::strict::StrictSchema;

pub(super) struct Format {
    pub schema: StrictSchema,
    pub offer: Offer,
    pub unchecked_keywords: BTreeSet<&'static str>,
}

/// By type and strictness. A program has only so many types, so none is ever dropped.
static FORMATS: RwLock<BTreeMap<(TypeId, bool), &Format>> = RwLock::new(BTreeMap::new());

impl Format {
    pub fn of<const STRICT: bool, T: JsonSchema + 'static>() -> Result<&'static Self> {
        Self::known_as((TypeId::of::<T>(), STRICT), || match STRICT {
            true => StrictSchema::of::<T>().map_err(Error::input),
            false => Ok(StrictSchema::as_written::<T>()),
        })
    }

    fn known_as(key: (TypeId, bool), make: fn() -> Result<StrictSchema>) -> Result<&'static Self> {
        if let Some(known) = FORMATS.read().unwrap_or_else(PoisonError::into_inner).get(&key) {
            return Ok(known);
        }
        let schema = make()?;
        let offer = Offer::new(ToolDefinition::from_schema(&schema));
        let format = Self { offer, unchecked_keywords: schema.unchecked_keywords(), schema };
        let mut formats = FORMATS.write().unwrap_or_else(PoisonError::into_inner);
        Ok(formats.entry(key).or_insert_with(|| Box::leak(Box::new(format))))
    }
}
