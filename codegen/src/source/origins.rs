//! Remembers which line of which overlay changed each part of a document.

use std::sync::Arc;

use crate::source::Advice;
use crate::source::document::{Address, Place};

/// The edits that overlays made to one document, without those that a later one undid.
#[derive(Debug, Default)]
pub struct Origins {
    pub edits: Vec<Edit>,
    /// The backend's overlay and what lies under it, unless these are the common overlays' edits.
    backend: Option<(Place, Arc<Origins>)>,
}

#[derive(Debug)]
pub struct Edit {
    pub address: Address,
    pub kind: EditKind,
    /// Where the overlay has the new value, or the action that removes the old one.
    pub place: Place,
    /// The action's position in its overlay.
    pub action: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EditKind {
    Added,
    Replaced,
    Removed,
}

impl Origins {
    pub fn of_backend(file: Place, common: Arc<Self>) -> Self {
        Self { edits: Vec::new(), backend: Some((file, common)) }
    }

    /// Where the value at this address, or the nearest around it, was last written. Failing that, it is the backend's
    /// overlay as a whole.
    pub fn place(&self, address: &[impl AsRef<str>]) -> Place {
        let address: Address = address.iter().map(|step| step.as_ref().to_owned()).collect();
        let Some((file, common)) = &self.backend else { return self.written(&address).unwrap_or_default() };
        let written = self.written(&address).or_else(|| common.written(&address));
        let mut place = written.unwrap_or_else(|| file.clone());
        // Someone else's overlay may be why a line of ours does not fit.
        place.is_strict &= file.is_strict;
        place
    }

    /// Like [`place`](Self::place), without what lies under these overlays.
    pub fn written(&self, address: &[String]) -> Option<Place> {
        let mut writes = self.edits.iter().rev().filter(|it| it.kind != EditKind::Removed);
        writes.find_map(|edit| match address.strip_prefix(&edit.address[..]) {
            Some(rest) => Some(edit.place.join(rest)),
            None => edit.address.starts_with(address).then(|| edit.place.clone()),
        })
    }

    /// Names the action that removed the value at this address, or something around it.
    pub(crate) fn removal(&self, address: &[String]) -> Option<Advice> {
        let mut removals = self.edits.iter().filter(|it| it.kind == EditKind::Removed);
        let place = &removals.find(|it| address.starts_with(&it.address))?.place;
        Some(Advice {
            clause: format!("; the action at {} removed it", place.join(["target"])),
            unknown_name: None,
        })
    }

    /// The edit by which these overlays added the innermost of what this one is inside.
    pub fn addition_around(&self, edit: &Edit) -> Option<&Edit> {
        let additions = self.edits.iter().filter(|it| it.kind == EditKind::Added);
        let around =
            additions.filter(|it| it.address != edit.address && edit.address.starts_with(&it.address));
        around.max_by_key(|it| it.address.len())
    }

    pub fn record(&mut self, edit: Edit) {
        if edit.kind != EditKind::Added {
            self.edits.retain(|it| it.kind == EditKind::Removed || !it.address.starts_with(&edit.address));
        }
        self.edits.push(edit);
    }

    /// Moves the edits behind a removed element of a list one forward.
    pub fn close_gap(&mut self, list: &[String], removed: usize) {
        let writes = self.edits.iter_mut().filter(|it| it.kind != EditKind::Removed);
        let steps =
            writes.filter(|it| it.address.starts_with(list)).filter_map(|it| it.address.get_mut(list.len()));
        for step in steps {
            if let Some(index) = step.parse::<usize>().ok().filter(|index| *index > removed) {
                *step = (index - 1).to_string();
            }
        }
    }
}
