//! Says in a type's docs which methods take or return it, and which types hold it.

use std::collections::BTreeMap;

use super::{Method, Namespace};
use crate::describe::joined;
use crate::model::Type;

/// For each type and each way of using it, links to the users.
#[derive(Default)]
pub struct Uses(BTreeMap<(String, Role), Vec<String>>);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Taken,
    Returned,
    Held,
}

impl Uses {
    pub fn new(namespace: &Namespace, methods: &[Method]) -> Self {
        let mut uses = Self::default();
        for method in methods {
            let link = method.link();
            let parameters = method.required.iter().chain(&method.options).map(|it| &it.slot.holds);
            for ty in parameters.chain(method.body.iter().map(|(slot, _)| &slot.holds)) {
                uses.add(ty, Role::Taken, link.clone());
            }
            if let Some(slot) = method.output.slot() {
                uses.add(&slot.holds, Role::Returned, link);
            }
        }
        let links = namespace.links();
        for (owner, definition) in &namespace.model().definitions {
            for (member, ty) in definition.shape.parts() {
                let member = member.replace(|it: char| !it.is_alphanumeric(), "_");
                uses.add(ty, Role::Held, links.to_type(&format!("{owner}::{member}"), owner));
            }
        }
        // The shortest names are those of the main types.
        uses.0.values_mut().for_each(|links| links.sort_by_key(String::len));
        uses
    }

    fn add(&mut self, ty: &Type, role: Role, link: String) {
        if let Some(name) = ty.name() {
            self.0.entry((name.to_owned(), role)).or_default().push(link);
        }
    }

    /// A paragraph of Markdown, or nothing.
    pub fn of(&self, name: &str) -> String {
        let leads = [(Role::Taken, "Taken by"), (Role::Returned, "Returned by"), (Role::Held, "Found in")];
        let sentences = leads.iter().filter_map(|(role, lead)| {
            let users = self.0.get(&(name.to_owned(), *role))?;
            Some(format!("{lead} {}.", joined(users)))
        });
        sentences.collect::<Vec<_>>().join(" ")
    }
}
