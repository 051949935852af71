//! Writes a line of Rust for each fact about a crate's hand-written API, which compiles only while the fact holds.
//!
//! A kind of item that it cannot pin is an error, so nothing is left out unseen.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail};
use rustdoc_types::{
    Attribute, Crate, Function, GenericParamDefKind, Generics, Id, Impl, Item, ItemEnum, ItemKind, Struct,
    StructKind, Trait, Type, VariantKind,
};

use crate::paths::Paths;
use crate::spell::{Scope, Speller, angled};

/// A user cannot depend on these: the first three are unstable.
const UNPINNED_TRAITS: [&str; 4] = ["Freeze", "StructuralPartialEq", "UnsafeUnpin", "Drop"];

pub fn of(docs: &Crate, crate_name: &str) -> Result<BTreeSet<String>> {
    let paths = Paths::of(docs, crate_name);
    let mut pins =
        Pins { docs, speller: Speller::new(&paths), lines: BTreeSet::new(), bounds: BTreeMap::new() };
    for (&id, public) in &paths.public {
        pins.named(id, public).with_context(|| format!("in {public:?}"))?;
    }
    for item in docs.index.values() {
        if let ItemEnum::Impl(block) = &item.inner {
            pins.implementation(item, block).with_context(|| format!("in the impl at {:?}", item.span))?;
        }
    }
    Ok(pins.finish())
}

struct Pins<'a> {
    docs: &'a Crate,
    speller: Speller<'a>,
    lines: BTreeSet<String>,
    /// The traits of each type, gathered so that they share a line.
    bounds: BTreeMap<(Scope, String), BTreeSet<String>>,
}

/// `openapi/released.txt` covers what is generated.
fn is_hand_written(item: &Item) -> bool {
    item.span.as_ref().is_none_or(|span| span.filename.iter().all(|part| part != "generated"))
}

fn is_exhaustive(item: &Item) -> bool {
    !item.attrs.contains(&Attribute::NonExhaustive)
}

fn name(item: &Item) -> &str {
    item.name.as_deref().unwrap_or_default()
}

impl<'a> Pins<'a> {
    fn finish(mut self) -> BTreeSet<String> {
        for ((scope, ty), bounds) in std::mem::take(&mut self.bounds) {
            let mut demanding = scope.clone();
            demanding.predicates.push(format!("{ty}: {}", Vec::from_iter(bounds).join(" + ")));
            let holds = format!("fn holds{}(){} {{}}", scope.declared(), demanding.clause());
            // Without parameters, the compiler checks the clause where it stands.
            if scope.declared().is_empty() {
                self.lines.insert(format!("pin! {{ {holds} }}"));
            } else {
                self.function(&scope, "()", &format!("{holds} holds{}()", scope.turbofish()));
            }
        }
        self.lines
    }

    fn function(&mut self, scope: &Scope, signature: &str, body: &str) {
        self.lines.insert(format!(
            "pin! {{ fn f{}{signature}{} {{ {body} }} }}",
            scope.declared(),
            scope.clause()
        ));
    }

    fn same_type(&mut self, scope: &Scope, one: &str, other: &str) {
        self.function(scope, &format!("(it: {one}) -> {other}"), "it");
    }

    fn implements(&mut self, scope: &Scope, ty: &str, bound: String) {
        if !bound.is_empty() {
            self.bounds.entry((scope.clone(), ty.to_owned())).or_default().insert(bound);
        }
    }

    fn items(&self, ids: &'a [Id]) -> impl Iterator<Item = &'a Item> + use<'a> {
        let docs = self.docs;
        ids.iter().map(|id| &docs.index[id])
    }

    fn named(&mut self, id: Id, public: &BTreeSet<String>) -> Result<()> {
        let item = self.docs.index.get(&id).filter(|it| it.crate_id == 0);
        if item.is_some_and(|it| !is_hand_written(it)) {
            return Ok(());
        }
        self.lines.extend(public.iter().map(|path| format!("use {path} as _;")));
        let path = self.speller.paths.best(id).context("it has no path")?;
        let Some(item) = item else {
            if self.docs.paths[&id].kind == ItemKind::Struct {
                public.iter().for_each(|it| self.same_type(&Scope::default(), it, &path));
            }
            return Ok(());
        };
        match &item.inner {
            ItemEnum::Module(_) => Ok(()),
            ItemEnum::Function(function) => {
                self.call(&self.speller.clone(), &Scope::default(), &path, function)
            }
            ItemEnum::Struct(structure) => self.structure(item, &path, structure),
            ItemEnum::Enum(enumeration) if !is_exhaustive(item) => {
                self.variants(&path, &enumeration.variants)
            }
            ItemEnum::Trait(definition) => self.trait_definition(&path, definition),
            ItemEnum::TypeAlias(alias) => self.spellings(&path, &alias.generics, |it| it.ty(&alias.type_)),
            _ => bail!("cannot pin this kind of item"),
        }
    }

    /// Pins what a type means with each number of its defaults left out.
    fn spellings(
        &mut self,
        path: &str,
        generics: &Generics,
        meaning: impl Fn(&Speller) -> Result<String>,
    ) -> Result<()> {
        let defaults = generics.params.iter().filter_map(|it| match &it.kind {
            GenericParamDefKind::Type { default, .. } => Some((&it.name, default.as_ref()?)),
            _ => None,
        });
        let defaults: Vec<(&String, &Type)> = defaults.collect();
        for given in 0..=defaults.len() {
            let mut speller = self.speller.clone();
            for (name, default) in &defaults[given..] {
                speller = speller.replacing(name, &speller.ty(default)?);
            }
            let scope = speller.scope(generics)?;
            let (written, meant) = (format!("{path}{}", scope.applied()), meaning(&speller)?);
            if written != meant {
                self.same_type(&scope, &written, &meant);
            }
        }
        Ok(())
    }

    fn structure(&mut self, item: &Item, path: &str, structure: &'a Struct) -> Result<()> {
        let generics = &structure.generics;
        self.spellings(path, generics, |speller| {
            let arguments = generics.params.iter().map(|it| speller.ty(&Type::Generic(it.name.clone())));
            Ok(format!("{path}{}", angled(&arguments.collect::<Result<Vec<_>>>()?)))
        })?;

        let (ids, is_all_public) = match &structure.kind {
            StructKind::Unit => (Vec::new(), true),
            StructKind::Tuple(ids) => (ids.iter().flatten().collect(), !ids.contains(&None)),
            StructKind::Plain { fields, has_stripped_fields } => {
                (fields.iter().collect(), !has_stripped_fields)
            }
        };
        let scope = self.speller.scope(generics)?;
        let ty = format!("{path}{}", scope.applied());
        let mut values = Vec::new();
        for field in ids.into_iter().map(|id| &self.docs.index[id]) {
            let ItemEnum::StructField(field_type) = &field.inner else { bail!("a field has no type") };
            let (signature, value) =
                (format!("(it: {ty}) -> {}", self.speller.ty(field_type)?), format!("it.{}", name(field)));
            self.function(&scope, &signature, &value);
            values.push(match structure.kind {
                StructKind::Plain { .. } => format!("{}: {value}", name(field)),
                _ => value,
            });
        }
        if is_all_public && is_exhaustive(item) {
            let literal = match structure.kind {
                StructKind::Unit => path.to_owned(),
                StructKind::Tuple(_) => format!("{path}({})", values.join(", ")),
                StructKind::Plain { .. } => format!("{path} {{ {} }}", values.join(", ")),
            };
            self.function(&scope, &format!("(it: {ty}) -> {ty}"), &literal);
        }
        Ok(())
    }

    fn variants(&mut self, path: &str, ids: &'a [Id]) -> Result<()> {
        for variant in self.items(ids) {
            if !matches!(&variant.inner, ItemEnum::Variant(it) if it.kind == VariantKind::Plain) {
                bail!("cannot pin the fields of `{}`", name(variant));
            }
            let name = name(variant);
            self.function(
                &Scope::default(),
                &format!("() -> {path}"),
                &format!("use {path}::{name}; {name}"),
            );
        }
        Ok(())
    }

    fn trait_definition(&mut self, path: &str, definition: &'a Trait) -> Result<()> {
        let own = self.speller.scope(&definition.generics)?;
        let bound = format!("{path}{}", own.applied());
        if definition.is_dyn_compatible {
            self.function(&own, &format!("(_: &dyn {bound})"), "");
        }

        let this = vec!["This".to_owned()];
        let predicates = vec![format!("This: {bound}")];
        let scope = own.and(&Scope { parameters: this.clone(), names: this, predicates, ..Scope::default() });
        let speller = self.speller.replacing("Self", "This");
        self.implements(&scope, "This", speller.bounds(&definition.bounds)?);
        self.members(&speller, &scope, &format!("<This as {bound}>"), &definition.items)?;

        let is_sealed = definition.bounds.iter().any(|it| speller.is_hidden(it));
        if !is_sealed {
            let required = self.items(&definition.items).map(|it| self.required_member(it));
            let required = required.collect::<Result<String>>()?;
            self.lines.insert(format!(
                "pin! {{ struct Mine; impl{} {bound} for Mine {{ {required}}} }}",
                own.declared()
            ));
        }
        Ok(())
    }

    /// What an implementor must write for this member of a trait.
    fn required_member(&self, member: &Item) -> Result<String> {
        Ok(match &member.inner {
            ItemEnum::AssocConst { type_, value: None } => {
                format!("const {}: {} = panic!(); ", name(member), self.speller.ty(type_)?)
            }
            ItemEnum::Function(function) if !function.has_body => {
                let scope = self.speller.scope(&function.generics)?;
                let signature = signature(&self.speller, &self.speller, function, "self")?;
                format!(
                    "fn {}{}{signature}{} {{ panic!() }} ",
                    name(member),
                    scope.declared(),
                    scope.clause()
                )
            }
            ItemEnum::AssocConst { .. } | ItemEnum::Function(_) => String::new(),
            _ => bail!("cannot implement `{}`", name(member)),
        })
    }

    /// Pins the members of a trait or of an inherent impl.
    fn members(&mut self, speller: &Speller, scope: &Scope, owner: &str, ids: &'a [Id]) -> Result<()> {
        for member in self.items(ids) {
            let path = format!("{owner}::{}", name(member));
            match &member.inner {
                ItemEnum::Function(function) => self.call(speller, scope, &path, function)?,
                ItemEnum::AssocConst { type_, .. } => {
                    self.function(scope, &format!("() -> {}", speller.ty(type_)?), &path);
                }
                ItemEnum::AssocType { generics, bounds, .. } => {
                    let own = speller.scope(generics)?;
                    let (scope, ty) = (scope.and(&own), path + &own.applied());
                    self.function(&scope, &format!("(_: {ty})"), "");
                    self.implements(&scope, &ty, speller.bounds(bounds)?);
                }
                _ => bail!("cannot pin `{path}`"),
            }
        }
        Ok(())
    }

    /// A function with the same signature, which passes its arguments on.
    fn call(&mut self, speller: &Speller, outer: &Scope, path: &str, function: &Function) -> Result<()> {
        if function.header.is_const || function.header.is_async {
            bail!("cannot pin the `const` or `async` of `{path}`");
        }
        let own = speller.scope(&function.generics)?;
        let mut scope = outer.and(&own);
        let inputs = &function.sig.inputs;
        let mut borrowing = speller.clone();
        if matches!(inputs.first(), Some((name, Type::BorrowedRef { .. })) if name == "self") {
            scope.lifetimes.push("'this".to_owned());
            borrowing = speller.replacing("'_", "'this");
        }
        let passed: Vec<&str> = inputs.iter().map(|(name, _)| parameter_name(name, "this")).collect();
        let body = format!("{path}{}({})", own.turbofish(), passed.join(", "));
        self.function(&scope, &signature(speller, &borrowing, function, "this")?, &body);
        Ok(())
    }

    fn implementation(&mut self, item: &Item, block: &'a Impl) -> Result<()> {
        let target = match &block.for_ {
            Type::ResolvedPath(path) => self.docs.index.get(&path.id),
            _ => None,
        };
        let written = if block.is_synthetic { target.unwrap_or(item) } else { item };
        if block.blanket_impl.is_some() || block.is_negative || !is_hand_written(written) {
            return Ok(());
        }
        let is_hidden = |id: Id| self.speller.paths.best(id).is_none();
        let is_unpinned =
            |it: &rustdoc_types::Path| is_hidden(it.id) || UNPINNED_TRAITS.contains(&it.path.as_str());
        if target.is_some_and(|it| is_hidden(it.id)) || block.trait_.as_ref().is_some_and(is_unpinned) {
            return Ok(());
        }

        let header = self.speller.replacing("'_", "'elided");
        let ty = header.ty(&block.for_)?;
        let bound = block.trait_.as_ref().map(|it| header.path(it)).transpose()?;
        let speller = self.speller.replacing("Self", &ty);
        let mut scope = speller.scope(&block.generics)?;
        if ty.contains("'elided") || bound.as_ref().is_some_and(|it| it.contains("'elided")) {
            scope.lifetimes.push("'elided".to_owned());
        }
        // An impl for a reference may assume this, but a `where` clause may not.
        if let Type::BorrowedRef { lifetime: None, type_, .. } = &block.for_ {
            scope.predicates.push(format!("{}: 'elided", header.ty(type_)?));
        }
        // rustdoc leaves a struct's own bounds off the impls that it infers.
        if let Some(ItemEnum::Struct(structure)) = target.filter(|_| block.is_synthetic).map(|it| &it.inner) {
            scope.predicates.extend(speller.scope(&structure.generics)?.predicates);
        }

        let Some(bound) = bound else {
            return self.members(&speller, &scope, &format!("<{ty}>"), &block.items);
        };
        for member in self.items(&block.items) {
            if let ItemEnum::AssocType { generics, type_: Some(value), .. } = &member.inner {
                let own = speller.scope(generics)?;
                let projection = format!("<{ty} as {bound}>::{}{}", name(member), own.applied());
                self.same_type(&scope.and(&own), &projection, &speller.ty(value)?);
            }
        }
        self.implements(&scope, &ty, bound);
        Ok(())
    }
}

/// `borrowing` spells the receiver and the result, which share an elided lifetime.
fn signature(speller: &Speller, borrowing: &Speller, function: &Function, receiver: &str) -> Result<String> {
    let parameters = function.sig.inputs.iter().map(|(name, ty)| {
        let speller = if name == "self" { borrowing } else { speller };
        Ok(format!("{}: {}", parameter_name(name, receiver), speller.ty(ty)?))
    });
    let parameters = parameters.collect::<Result<Vec<_>>>()?.join(", ");
    Ok(match &function.sig.output {
        Some(output) => format!("({parameters}) -> {}", borrowing.ty(output)?),
        None => format!("({parameters})"),
    })
}

fn parameter_name<'a>(name: &'a str, receiver: &'a str) -> &'a str {
    if name == "self" { receiver } else { name }
}
