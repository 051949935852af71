//! Flattens `oneOf` and `anyOf` into a union with named members, or into something simpler.

use anyhow::{Result, ensure};
use indexmap::IndexSet;
use serde_json::Value;

use super::Flattener;
use super::schemas::{Typed, has_shape, words};
use crate::model::{FIRST_TAG, Member, Shape, TAG_KEYS, Type, type_name};
use crate::naming::Site;
use crate::source::document::{elements, entries};

impl Flattener<'_> {
    pub(super) fn union(&mut self, schema: &Value, alternatives: &[Value], site: &Site) -> Result<Typed> {
        let is_null = |it: &&Value| it["type"] == "null";
        let only_requires = |it: &&Value| it.get("required").is_some() && !has_shape(it);
        let present: Vec<_> = alternatives.iter().filter(|it| !is_null(it) && !only_requires(it)).collect();
        let mut nullable = alternatives.iter().any(|it| is_null(&it));
        if let [only] = present[..] {
            let typed = self.type_of(only, site)?;
            return Ok(Typed { nullable: nullable || typed.nullable, ..typed });
        }

        let mut types = IndexSet::new();
        let mut labels = IndexSet::new();
        for alternative in present {
            let mut label = self.label(alternative);
            while !labels.insert(label.clone()) {
                label = format!("Other{label}");
            }
            let member_site = self.names.child(site, &label);
            let typed = self.type_of(alternative, &member_site)?;
            nullable |= typed.nullable;
            match self.model.shape(&typed.ty) {
                Some(Shape::Union(members)) => types.extend(members.iter().map(|it| it.ty.clone())),
                _ => drop(types.insert(typed.ty)),
            }
        }
        if types.is_empty() || types.contains(&Type::Json) {
            return Ok(Typed { ty: Type::Json, nullable });
        }
        self.drop_covered(&mut types, schema, site)?;
        let ty = match types.iter().collect::<Vec<_>>()[..] {
            [only] => only.clone(),
            _ => {
                let members = self.members(types, site)?;
                self.define(site, schema, Shape::Union(members))?
            }
        };
        Ok(Typed { ty, nullable })
    }

    /// Leaves one member for each kind of scalar: any string covers listed ones, and a number an integer.
    fn drop_covered(&mut self, types: &mut IndexSet<Type>, schema: &Value, site: &Site) -> Result<()> {
        if types.contains(&Type::Number) {
            types.shift_remove(&Type::Integer);
        }
        let listed = |ty: &Type| match self.model.shape(ty) {
            Some(Shape::Words(words)) => Some(words.clone()),
            _ => None,
        };
        let lists: Vec<_> = types.iter().filter_map(listed).collect();
        if types.contains(&Type::Text) {
            types.retain(|ty| listed(ty).is_none());
        } else if lists.len() > 1 {
            types.retain(|ty| listed(ty).is_none());
            let site = if types.is_empty() { site.clone() } else { self.names.child(site, "AnyKeyword") };
            let all = lists.concat().into_iter().collect::<IndexSet<_>>().into_iter().collect();
            types.insert(self.define(&site, schema, Shape::Words(all))?);
        }
        Ok(())
    }

    fn members(&mut self, types: IndexSet<Type>, site: &Site) -> Result<Vec<Member>> {
        let union = self.names.claim(site);
        let derived: Vec<String> = types.iter().map(|ty| self.variant(ty, &union)).collect();
        let mut members = Vec::new();
        for (ty, name) in types.into_iter().zip(&derived) {
            let contested = derived.iter().filter(|other| *other == name).count() > 1;
            let name = match (&ty, ty.name()) {
                (Type::Named(own), _) if contested => own_part(own, &union),
                (_, Some(element)) if contested => format!("{}{name}", own_part(element, &union)),
                _ => name.clone(),
            };
            let name = self.names.variant(&union, &name);
            ensure!(
                name == type_name(&name) && members.iter().all(|it: &Member| it.name != name),
                "{}: `{name}` cannot name this variant of `{union}`; set `x-rust.variants`",
                site.path
            );
            members.push(Member { name, ty });
        }
        Ok(members)
    }

    fn variant(&self, ty: &Type, union: &str) -> String {
        match (ty, self.model.shape(ty)) {
            (_, Some(Shape::Words(_))) => "Keyword".to_owned(),
            (Type::Named(name), shape) => {
                let tags = match shape {
                    Some(Shape::Record(record)) => &record.tags[..],
                    _ => &[],
                };
                let tag = TAG_KEYS.iter().find_map(|key| tags.iter().find(|tag| tag.wire == *key));
                tag.map_or_else(|| own_part(name, union), |tag| type_name(&tag.value))
            }
            (Type::List(element), _) if element.name().is_some() => "List".to_owned(),
            (Type::List(element), _) => format!("{}List", self.variant(element, union)),
            (Type::Map(_), _) => "Map".to_owned(),
            (Type::Nullable(inner), _) => self.variant(inner, union),
            (Type::Json, _) => "Json".to_owned(),
            (Type::Object, _) => "Object".to_owned(),
            (Type::Bool, _) => "Bool".to_owned(),
            (Type::Integer, _) => "Integer".to_owned(),
            (Type::Number, _) => "Number".to_owned(),
            (Type::Text, _) => "Text".to_owned(),
            (Type::JsonText, _) => "JsonText".to_owned(),
            (Type::Vector, _) => "Vector".to_owned(),
            (Type::File, _) => "File".to_owned(),
        }
    }

    /// What an inline member is called in its site's path.
    fn label(&self, schema: &Value) -> String {
        let properties = &schema["properties"];
        let constant = || TAG_KEYS.iter().find_map(|key| self.constant(properties.get(key)?));
        let tag = schema[FIRST_TAG].as_str().map(str::to_owned).or_else(constant);
        let first_key = elements(&schema["required"]).first().and_then(Value::as_str);
        let first_key = first_key.or(entries(properties).next().map(|(key, _)| key));
        type_name(match (&tag, first_key) {
            (Some(tag), _) => tag,
            (_, Some(key)) => key,
            _ if !words(schema).is_empty() => "Keyword",
            _ if schema.get("items").is_some() => "Item",
            _ => schema["title"].as_str().unwrap_or("Value"),
        })
    }
}

/// A member type's name without the union's name in front.
fn own_part(member: &str, union: &str) -> String {
    member
        .strip_prefix(union)
        .filter(|rest| rest.starts_with(char::is_uppercase))
        .unwrap_or(member)
        .to_owned()
}
