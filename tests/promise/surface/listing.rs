//! Reads a `surface.txt`, and spells its types as Rust.

use std::collections::HashMap;

pub struct Listing<'a> {
    pub entries: Vec<Entry<'a>>,
    /// The position in `entries` of each type.
    types: HashMap<&'a str, usize>,
}

pub struct Entry<'a> {
    pub kind: &'a str,
    pub name: &'a str,
    /// Its type or signature.
    pub detail: &'a str,
    members: Vec<Entry<'a>>,
}

impl<'a> Listing<'a> {
    pub fn parse(text: &'a str) -> Self {
        let mut entries: Vec<Entry> = Vec::new();
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            let mut columns = line.trim_start().split('\t');
            let head = columns.next().and_then(|it| it.split_once(' '));
            let (kind, name) = head.unwrap_or_else(|| panic!("`{line}` has no kind and name"));
            let entry = Entry { kind, name, detail: columns.next().unwrap_or_default(), members: Vec::new() };
            match entries.last_mut() {
                Some(owner) if line.starts_with(' ') => owner.members.push(entry),
                _ => entries.push(entry),
            }
        }
        let positions = entries.iter().enumerate().filter(|(_, entry)| entry.kind == "type");
        let types = positions.map(|(position, entry)| (entry.name, position)).collect();
        Self { entries, types }
    }

    pub fn type_named(&self, name: &str) -> Option<&Entry<'a>> {
        self.types.get(name).map(|&position| &self.entries[position])
    }

    /// The path of a backend's marker type.
    pub fn backend(&self, module: &str) -> String {
        let found = self.entries.iter().find(|it| it.kind == "backend" && it.name == module);
        format!("sdk::{module}::{}", found.unwrap_or_else(|| panic!("there is no backend `{module}`")).detail)
    }

    /// A type of the listing, with a full path for each name in it.
    pub fn rust(&self, ty: &str) -> String {
        let is_in_name = |it: char| it.is_alphanumeric() || it == '_' || it == ':';
        let pieces = ty.split_inclusive(|it| !is_in_name(it)).map(|piece| {
            let name = piece.trim_end_matches(|it| !is_in_name(it));
            self.path(name) + &piece[name.len()..]
        });
        pieces.collect()
    }

    fn path(&self, name: &str) -> String {
        match name {
            "BTreeMap" => "std::collections::BTreeMap".to_owned(),
            "Duration" => "std::time::Duration".to_owned(),
            "Value" => "serde_json::Value".to_owned(),
            "Download" | "EventStream" | "FileInput" | "JsonObject" | "Reply" => format!("sdk::{name}"),
            _ if name.contains("::") => format!("sdk::{name}"),
            _ if self.types.contains_key(name) => format!("sdk::types::{name}"),
            _ => name.to_owned(),
        }
    }

    /// What a setter or a constructor takes for a value of `ty`.
    pub fn accepted(&self, ty: &str) -> String {
        let ty = inside("Option<", ty).unwrap_or(ty);
        if let Some(element) = inside("Vec<", ty) {
            return format!("impl sdk::IntoList<{}>", self.rust(element));
        }
        if let Some(value) = inside("BTreeMap<String, ", ty) {
            return format!("impl IntoIterator<Item = (impl Into<String>, impl Into<{}>)>", self.rust(value));
        }
        match ty {
            "bool" => "bool".to_owned(),
            "f64" => "impl Into<sdk::Float>".to_owned(),
            _ => format!("impl Into<{}>", self.rust(ty)),
        }
    }
}

impl<'a> Entry<'a> {
    pub fn members(&self, kind: &'static str) -> impl Iterator<Item = &Entry<'a>> {
        self.members.iter().filter(move |it| it.kind == kind)
    }

    pub fn member(&self, kind: &'static str, name: &str) -> Option<&Entry<'a>> {
        self.members(kind).find(|it| it.name == name)
    }

    pub fn modules(&self) -> impl Iterator<Item = &'a str> {
        self.members("in").map(|it| it.name)
    }

    /// The name and the type of each parameter. A path parameter is a bare `id`, whose type is empty.
    pub fn parameters(&self) -> Vec<(&'a str, &'a str)> {
        let list = self.detail.split(" -> ").next().unwrap_or_default();
        let list = &list[1..list.len() - 1];
        let mut depth = 0;
        let parameters = list.split(|it| {
            depth += i32::from(it == '<') - i32::from(it == '>');
            it == ',' && depth == 0
        });
        let parameters = parameters.map(str::trim).filter(|it| !it.is_empty());
        parameters.map(|it| it.split_once(": ").unwrap_or((it, ""))).collect()
    }
}

pub fn module_path(module: &str) -> String {
    match module {
        "core" => "sdk::types".to_owned(),
        _ => format!("sdk::{}", module.replace('-', "_")),
    }
}

/// What stands between `opening` and the last `>`.
pub fn inside<'a>(opening: &str, ty: &'a str) -> Option<&'a str> {
    ty.strip_prefix(opening)?.strip_suffix('>')
}
