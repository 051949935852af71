//! Collects the parts of overlays that no longer fit the spec, so that one run lists them all.

use anyhow::{Result, bail};

/// Overlay actions, names and field rules that match nothing.
#[derive(Debug, Default)]
pub struct Stale(Vec<String>);

impl Stale {
    pub(crate) fn report(&mut self, message: String) {
        if !self.0.contains(&message) {
            self.0.push(message);
        }
    }

    /// One message for each stale item.
    pub fn messages(&self) -> &[String] {
        &self.0
    }

    /// Fails, listing every item, unless there is none.
    pub fn deny(&self) -> Result<()> {
        if !self.0.is_empty() {
            bail!(
                "the overlays do not fit the spec in {} place(s):\n- {}",
                self.0.len(),
                self.0.join("\n- ")
            );
        }
        Ok(())
    }
}
