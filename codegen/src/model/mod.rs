//! The API as the generator sees it: every schema flat and named, every operation with its encodings.

mod operations;
mod shapes;
mod types;

use std::collections::{BTreeMap, BTreeSet};

pub use crate::source::words::*;
pub use operations::*;
pub use shapes::*;
pub use types::*;

#[derive(Clone, Debug, Default)]
pub struct Model {
    pub definitions: BTreeMap<String, Definition>,
    pub operations: BTreeMap<String, Operation>,
    pub roots: Vec<Root>,
    /// The type that each of the document's schemas became.
    pub schemas: BTreeMap<String, Type>,
    /// The operations that could not be read and were reported, as `POST /path`.
    pub left_out: BTreeSet<String>,
}

impl Model {
    pub fn shape(&self, ty: &Type) -> Option<&Shape> {
        match ty {
            Type::Named(name) => self.definitions.get(name).map(|it| &it.shape),
            _ => None,
        }
    }

    pub fn record(&self, ty: &Type) -> Option<&Record> {
        match self.shape(ty)? {
            Shape::Record(record) => Some(record),
            _ => None,
        }
    }

    pub fn field_mut(&mut self, record: &str, wire: &str) -> Option<&mut Field> {
        match &mut self.definitions.get_mut(record)?.shape {
            Shape::Record(record) => record.fields.iter_mut().find(|field| field.wire == wire),
            _ => None,
        }
    }

    /// The name of the type that the spec defines at `site`.
    pub fn name_at(&self, site: &str) -> Option<&str> {
        self.definitions.iter().find(|(_, it)| it.site == site).map(|(name, _)| name.as_str())
    }

    /// The families that reach each definition. Empty for one that every build has.
    pub fn families(&self) -> BTreeMap<String, BTreeSet<String>> {
        let of_operations =
            self.operations.values().map(|it| (&it.family, self.reachable(it.sent().chain(it.received()))));
        let of_roots = self.roots.iter().map(|root| (&root.family, self.reachable([&root.ty])));
        let mut families = BTreeMap::<String, BTreeSet<String>>::new();
        for (family, names) in of_operations.chain(of_roots) {
            for name in names {
                families.entry(name).or_default().insert(family.clone());
            }
        }
        families.values_mut().filter(|it| it.contains(CORE)).for_each(BTreeSet::clear);
        families
    }

    /// The names of the definitions that these types are made of.
    pub fn reachable<'a>(&self, types: impl IntoIterator<Item = &'a Type>) -> BTreeSet<String> {
        let mut found = BTreeSet::new();
        let mut pending: Vec<String> = types.into_iter().filter_map(Type::name).map(str::to_owned).collect();
        while let Some(name) = pending.pop() {
            if let Some(definition) = self.definitions.get(&name).filter(|_| found.insert(name.clone())) {
                pending.extend(
                    definition.shape.children().into_iter().filter_map(Type::name).map(str::to_owned),
                );
            }
        }
        found
    }

    /// The definitions that can be part of a request.
    pub fn sent(&self) -> BTreeSet<String> {
        let roots = self.roots.iter().filter(|root| root.sent).map(|root| &root.ty);
        self.reachable(self.operations.values().flat_map(Operation::sent).chain(roots))
    }

    /// The definitions that can be part of a reply.
    pub fn received(&self) -> BTreeSet<String> {
        let roots = self.roots.iter().filter(|root| !root.sent).map(|root| &root.ty);
        self.reachable(self.operations.values().flat_map(Operation::received).chain(roots))
    }

    /// Changes the names by which it mentions types. The definitions keep theirs.
    pub fn rename_types(&mut self, new_name: impl Fn(&str) -> Option<String>) {
        for mut ty in self.types_mut() {
            while let Type::List(inner) | Type::Map(inner) | Type::Nullable(inner) = ty {
                ty = inner;
            }
            if let Type::Named(name) = ty
                && let Some(new) = new_name(name)
            {
                *name = new;
            }
        }
    }

    /// Every place where a model mentions a type.
    fn types_mut(&mut self) -> Vec<&mut Type> {
        let Self { definitions, operations, roots, schemas, left_out: _ } = self;
        let mut types: Vec<&mut Type> = schemas.values_mut().collect();
        types.extend(roots.iter_mut().map(|root| &mut root.ty));
        for definition in definitions.values_mut() {
            match &mut definition.shape {
                Shape::Record(record) => types.extend(record.fields.iter_mut().map(|it| &mut it.ty)),
                Shape::Union(members) => types.extend(members.iter_mut().map(|member| &mut member.ty)),
                Shape::Words(_) => {}
            }
        }
        for operation in operations.values_mut() {
            types.extend(operation.query.iter_mut().chain(&mut operation.headers).map(|field| &mut field.ty));
            types.extend(operation.bodies.iter_mut().map(|body| &mut body.ty));
            types.extend(operation.stream.iter_mut().map(|stream| &mut stream.event));
            types.extend(&mut operation.errors);
            if let Reply::Json(ty) = &mut operation.reply {
                types.push(ty);
            }
        }
        types
    }

    /// Forgets the definitions that nothing reaches.
    pub fn prune(&mut self) {
        let used = &self.sent() | &self.received();
        self.definitions.retain(|name, _| used.contains(name));
        self.schemas.retain(|_, ty| ty.name().is_none_or(|name| used.contains(name)));
    }
}

/// A type that belongs to a family although no operation reaches it.
#[derive(Clone, Debug, PartialEq)]
pub struct Root {
    pub family: String,
    pub ty: Type,
    pub sent: bool,
}

/// The family of types that every build has.
pub const CORE: &str = "core";
