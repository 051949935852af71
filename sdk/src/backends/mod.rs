//! Choosing one of this crate's backends at run time: by name, or from a config.

mod config;

use crate::dialect::Dialect;
use crate::error::{Error, Result};
pub use config::Config;

impl Dialect {
    /// Every backend of this crate.
    pub fn all() -> &'static [&'static Dialect] {
        crate::generated::DIALECTS
    }

    /// The backend with this name, or with another name such as `llama-server`. Case does not matter, nor do hyphens, underscores, dots and spaces.
    pub fn named(name: &str) -> Result<&'static Dialect> {
        let letters = |name: &str| name.to_lowercase().replace(['-', '_', '.', ' '], "");
        let is_named = |it: &&Dialect| {
            it.facts.aliases.iter().chain([&it.name()]).any(|it| letters(it) == letters(name))
        };
        Self::all().iter().copied().find(is_named).ok_or_else(|| {
            let names: Vec<&str> = Self::all().iter().map(|it| it.name()).collect();
            Error::config(format!("there is no backend `{name}`; the backends are {}", names.join(", ")))
        })
    }
}
