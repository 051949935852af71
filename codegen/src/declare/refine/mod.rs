//! Turns progenitor's declarations into the SDK's, by small passes over them.
//!
//! Types keep its identifiers, field types and descriptions. They lose serde's attributes, and are opened for what
//! the spec does not list. Methods keep its parameters and types, and lose their bodies to the runtime.

mod arguments;
mod dispatch;
mod enums;
mod items;
mod methods;
mod structs;
mod syntax;
mod uses;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::declare::{lower, typing};
use crate::describe::{Homes, Links, Sentences};
use crate::language::error_rows::Wordings;
use crate::language::extensions::at_root;
use crate::language::field_names::{self, FieldNames};
use crate::language::secret_names::SecretNames;
use crate::merge::{Backend, Merged};
use crate::model::{CORE, Model, Type};
use crate::source::Stale;
pub use arguments::{Argument, Conversion, wrapped};
pub use dispatch::{JsonKind, Matcher};
pub use enums::{Union, Variant, Words};
pub use items::{Item, Kind};
pub use methods::{Method, Output, Parameter};
pub use structs::{Struct, StructField};
pub use syntax::{Slot, ident};

/// The types and methods of one namespace: the shared one, or a backend's.
pub struct Unit {
    pub items: BTreeMap<String, Item>,
    pub methods: Vec<Method>,
}

/// Everything that is emitted.
pub struct Api {
    pub model: Model,
    pub shared: Unit,
    pub backends: Vec<(Backend, Unit)>,
    /// The families that reach each shared type. Empty for a type that every build has.
    pub families: BTreeMap<String, BTreeSet<String>>,
    pub homes: Homes,
    pub sentences: Sentences,
    pub wordings: Wordings,
    pub secret_names: SecretNames,
    pub field_names: FieldNames,
}

/// What a unit is made from.
pub struct Namespace<'a> {
    shared: &'a Model,
    /// A backend's marker type, and what it alone has.
    backend: Option<(&'a str, &'a Model)>,
    leading_fields: &'a [String],
}

impl<'a> Namespace<'a> {
    fn model(&self) -> &'a Model {
        self.backend.map_or(self.shared, |(_, own)| own)
    }

    /// The slot for a type that progenitor's declaration has no place for: a second body or an event.
    fn slot(&self, holds: &Type) -> Slot {
        Slot { ty: syntax::written(holds, self.model()), holds: holds.clone() }
    }

    fn links(&self) -> Links<'a> {
        Links { shared: self.shared, shared_path: "types", own: self.backend.map(|(_, own)| own) }
    }
}

impl Unit {
    pub fn of_backend(backend: &Backend, shared: &Model, stale: &mut Stale) -> Result<Self> {
        let marker = backend.marker();
        Self::new(&Namespace { shared, backend: Some((&marker, &backend.own)), leading_fields: &[] }, stale)
    }

    /// Lowers a model, runs progenitor and refines the result.
    fn new(namespace: &Namespace, stale: &mut Stale) -> Result<Self> {
        let model = namespace.model();
        let declarations = typing::run(&lower::lower(model, "openai-dialects"))?;
        let mut methods = Vec::new();
        // The methods that open a socket are written by hand.
        for (id, operation) in model.operations.iter().filter(|(_, it)| !it.extensions.socket) {
            let written = declarations.signatures.get(id).context("progenitor left it out");
            let refined = written.and_then(|it| methods::refine(operation, it, namespace));
            methods.extend(refined.with_context(|| format!("in {}", operation.route()))?);
        }
        methods::check_names(
            &methods,
            if namespace.backend.is_some() { "x-rust-name" } else { "x-rust.methods" },
        )?;
        let uses = uses::Uses::new(namespace, &methods);
        Ok(Self { items: items::refine(declarations.types, namespace, &uses, stale)?, methods })
    }

    /// The name of the reply's type, and the list in it, if the method lists things.
    pub fn page<'a>(&'a self, method: &'a Method) -> Option<(&'a str, &'a Slot)> {
        let Output::Json(Slot { holds: Type::Named(name), .. }) = &method.output else { return None };
        let Kind::Struct(Struct { fields, .. }) = &self.items.get(name)?.kind else { return None };
        let is_list = method.operation.method == "GET" || fields.iter().any(|it| it.field.wire == "has_more");
        let data = &fields.iter().find(|it| it.field.wire == "data" && is_list)?.slot;
        (matches!(data.holds, Type::List(_)) && !data.is_option()).then_some((name, data))
    }
}

impl Api {
    pub fn new(
        Merged { shared: model, backends, .. }: Merged,
        homes: Homes,
        sentences: Sentences,
        common: &Value,
        stale: &mut Stale,
    ) -> Result<Self> {
        let refine = |backend: Backend| {
            let unit = Unit::of_backend(&backend, &model, stale)
                .with_context(|| format!("in the backend {}", backend.facts.name))?;
            Ok((backend, unit))
        };
        let backends = backends.into_iter().map(refine).collect::<Result<_>>()?;
        let namespace =
            Namespace { shared: &model, backend: None, leading_fields: sentences.leading_fields() };
        let shared = Unit::new(&namespace, stale)?;
        Ok(Self {
            shared,
            backends,
            families: model.families(),
            homes,
            sentences,
            wordings: at_root(common, "x-errors")?,
            secret_names: at_root(common, SecretNames::KEY)?,
            field_names: at_root(common, field_names::KEY)?,
            model,
        })
    }

    /// Every cargo feature that holds operations or types.
    pub fn family_names(&self) -> BTreeSet<&str> {
        let of_operations = self.model.operations.values().map(|it| it.family.as_str());
        let of_roots = self.model.roots.iter().map(|it| it.family.as_str());
        of_operations.chain(of_roots).filter(|it| *it != CORE).collect()
    }
}
