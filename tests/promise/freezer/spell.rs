//! Writes rustdoc's types, bounds and generics as Rust source.

use std::collections::HashMap;

use anyhow::{Context, Result, bail};
use rustdoc_types::{
    AssocItemConstraintKind, GenericArg, GenericArgs, GenericBound, GenericParamDefKind, Generics, Path,
    PreciseCapturingArg, Term, TraitBoundModifier, Type, WherePredicate,
};

use crate::paths::Paths;

#[derive(Clone)]
pub struct Speller<'a> {
    pub paths: &'a Paths<'a>,
    /// What to write for `Self`, for a type parameter or for the elided lifetime `'_`.
    replacements: HashMap<String, String>,
}

/// The generic parameters of a function that pins something.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Scope {
    pub lifetimes: Vec<String>,
    /// The declarations of the type and const parameters.
    pub parameters: Vec<String>,
    /// Their names.
    pub names: Vec<String>,
    pub predicates: Vec<String>,
}

impl Scope {
    pub fn and(&self, other: &Self) -> Self {
        let both = |part: fn(&Self) -> &Vec<String>| [part(self).as_slice(), part(other)].concat();
        Self {
            lifetimes: both(|it| &it.lifetimes),
            parameters: both(|it| &it.parameters),
            names: both(|it| &it.names),
            predicates: both(|it| &it.predicates),
        }
    }

    pub fn declared(&self) -> String {
        angled(&[self.lifetimes.as_slice(), &self.parameters].concat())
    }

    /// The arguments that give a type these parameters.
    pub fn applied(&self) -> String {
        angled(&[self.lifetimes.as_slice(), &self.names].concat())
    }

    pub fn turbofish(&self) -> String {
        if self.names.is_empty() { String::new() } else { format!("::{}", angled(&self.names)) }
    }

    pub fn clause(&self) -> String {
        if self.predicates.is_empty() {
            String::new()
        } else {
            format!(" where {}", self.predicates.join(", "))
        }
    }
}

pub fn angled(arguments: &[String]) -> String {
    if arguments.is_empty() { String::new() } else { format!("<{}>", arguments.join(", ")) }
}

impl<'a> Speller<'a> {
    pub fn new(paths: &'a Paths<'a>) -> Self {
        Self { paths, replacements: HashMap::new() }
    }

    pub fn replacing(&self, name: &str, replacement: &str) -> Self {
        let mut speller = self.clone();
        speller.replacements.insert(name.to_owned(), replacement.to_owned());
        speller
    }

    fn name(&self, name: &str) -> String {
        self.replacements.get(name).map_or(name, String::as_str).to_owned()
    }

    pub fn ty(&self, ty: &Type) -> Result<String> {
        Ok(match ty {
            Type::ResolvedPath(path) => self.path(path)?,
            Type::Generic(name) | Type::Primitive(name) => self.name(name),
            Type::Tuple(members) => format!("({})", self.types(members)?),
            Type::Slice(element) => format!("[{}]", self.ty(element)?),
            Type::Array { type_, len } => format!("[{}; {len}]", self.ty(type_)?),
            Type::ImplTrait(bounds) => format!("impl {}", self.bounds(bounds)?),
            Type::DynTrait(object) => {
                let traits = object.traits.iter().map(|it| self.path(&it.trait_));
                let bounds = traits.chain(object.lifetime.clone().map(Ok)).collect::<Result<Vec<_>>>()?;
                format!("(dyn {})", bounds.join(" + "))
            }
            Type::BorrowedRef { lifetime, is_mutable, type_ } => {
                let lifetime = self.name(lifetime.as_deref().unwrap_or("'_"));
                let lifetime = if lifetime == "'_" { String::new() } else { lifetime + " " };
                format!("&{lifetime}{}{}", if *is_mutable { "mut " } else { "" }, self.ty(type_)?)
            }
            Type::QualifiedPath { name, args, self_type, trait_: Some(owner) } => {
                format!("<{} as {}>::{name}{}", self.ty(self_type)?, self.path(owner)?, self.arguments(args)?)
            }
            other => bail!("cannot spell {other:?}"),
        })
    }

    fn types(&self, types: &[Type]) -> Result<String> {
        Ok(types.iter().map(|it| self.ty(it)).collect::<Result<Vec<_>>>()?.join(", "))
    }

    pub fn path(&self, path: &Path) -> Result<String> {
        let name = self.paths.best(path.id).with_context(|| format!("`{}` has no public path", path.path))?;
        Ok(name + &self.arguments(&path.args)?)
    }

    fn arguments(&self, arguments: &Option<Box<GenericArgs>>) -> Result<String> {
        match arguments.as_deref() {
            None => Ok(String::new()),
            Some(GenericArgs::Parenthesized { inputs, output }) => {
                // An elided lifetime here is the closure's own.
                let speller = self.replacing("'_", "'_");
                let output = output.as_ref().map(|it| speller.ty(it)).transpose()?;
                let output = output.map(|it| format!(" -> {it}")).unwrap_or_default();
                Ok(format!("({}){output}", speller.types(inputs)?))
            }
            Some(GenericArgs::AngleBracketed { args, constraints }) => {
                let arguments = args.iter().map(|argument| match argument {
                    GenericArg::Lifetime(name) => Ok(self.name(name)),
                    GenericArg::Type(ty) => self.ty(ty),
                    other => bail!("cannot spell {other:?}"),
                });
                let constraints = constraints.iter().map(|it| match &it.binding {
                    AssocItemConstraintKind::Equality(Term::Type(ty)) => {
                        Ok(format!("{} = {}", it.name, self.ty(ty)?))
                    }
                    AssocItemConstraintKind::Constraint(bounds) => {
                        Ok(format!("{}: {}", it.name, self.bounds(bounds)?))
                    }
                    other => bail!("cannot spell {other:?}"),
                });
                Ok(angled(&arguments.chain(constraints).collect::<Result<Vec<_>>>()?))
            }
            Some(other) => bail!("cannot spell {other:?}"),
        }
    }

    pub fn is_hidden(&self, bound: &GenericBound) -> bool {
        matches!(bound, GenericBound::TraitBound { trait_, .. } if self.paths.best(trait_.id).is_none())
    }

    /// Hidden traits are left out.
    pub fn bounds(&self, bounds: &[GenericBound]) -> Result<String> {
        let spelled = bounds.iter().filter(|it| !self.is_hidden(it)).map(|bound| match bound {
            GenericBound::TraitBound { trait_, modifier, .. } => {
                let maybe = if *modifier == TraitBoundModifier::Maybe { "?" } else { "" };
                Ok(format!("{maybe}{}", self.path(trait_)?))
            }
            GenericBound::Outlives(lifetime) => Ok(self.name(lifetime)),
            GenericBound::Use(captured) => {
                use PreciseCapturingArg::{Lifetime, Param};
                let names: Vec<String> =
                    captured.iter().map(|(Lifetime(it) | Param(it))| self.name(it)).collect();
                Ok(format!("use<{}>", names.join(", ")))
            }
        });
        Ok(spelled.collect::<Result<Vec<_>>>()?.join(" + "))
    }

    /// A parameter that has a replacement is left out.
    pub fn scope(&self, generics: &Generics) -> Result<Scope> {
        let mut scope = Scope::default();
        for parameter in generics.params.iter().filter(|it| !self.replacements.contains_key(&it.name)) {
            let name = parameter.name.clone();
            match &parameter.kind {
                GenericParamDefKind::Lifetime { .. } => scope.lifetimes.push(name),
                GenericParamDefKind::Type { is_synthetic: true, .. } => {}
                GenericParamDefKind::Type { bounds, .. } => {
                    self.require(&mut scope, &name, bounds)?;
                    scope.parameters.push(name.clone());
                    scope.names.push(name);
                }
                GenericParamDefKind::Const { type_, .. } => {
                    scope.parameters.push(format!("const {name}: {}", self.ty(type_)?));
                    scope.names.push(name);
                }
            }
        }
        for predicate in &generics.where_predicates {
            let WherePredicate::BoundPredicate { type_, bounds, .. } = predicate else {
                bail!("cannot spell {predicate:?}");
            };
            self.require(&mut scope, &self.ty(type_)?, bounds)?;
        }
        Ok(scope)
    }

    fn require(&self, scope: &mut Scope, ty: &str, bounds: &[GenericBound]) -> Result<()> {
        let bounds = self.bounds(bounds)?;
        scope.predicates.extend((!bounds.is_empty()).then(|| format!("{ty}: {bounds}")));
        Ok(())
    }
}
