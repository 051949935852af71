//! Reads the document's operations.

use anyhow::{Context, Result, bail, ensure};
use heck::{ToKebabCase, ToPascalCase};
use serde_json::{Value, json};

use super::{Flattener, chains};
use crate::language::extensions;
use crate::model::{Body, Chain, Encoding, Field, Model, Operation, Reply, Stream, Type, letters};
use crate::naming::Site;
use crate::source::document::{self, elements, entries, referenced_schema};

const JSON: &str = "application/json";
const MULTIPART: &str = "multipart/form-data";
const EVENTS: &str = "text/event-stream";
const LINES: &str = "application/x-ndjson";
/// OpenAPI says to ignore header parameters of these names.
const SET_BY_CLIENT: [&str; 3] = ["accept", "authorization", "content-type"];

impl<'a> Flattener<'a> {
    pub(super) fn operations(&mut self, shared: Option<&Model>) -> Result<()> {
        let mut listed: Vec<_> = document::operations(self.document).collect();
        listed.sort_by_key(|(path, method, _)| (*path, *method));
        for (key, method, operation) in listed {
            let method = method.to_uppercase();
            let route = format!("{method} {key}");
            if shared.is_some_and(|it| it.left_out.contains(&route)) {
                continue;
            }
            let read = self.operation(key, &method, operation, shared).with_context(|| format!("in {route}"));
            let address = ["paths", key, &method.to_lowercase()].map(str::to_owned);
            let read = match (read.inspect_err(|_| self.blame(&address)), &mut self.misfits) {
                (Err(error), Some(misfits)) => {
                    let why = format!("{error:#}; correct or remove the operation in an overlay");
                    misfits.extend(self.fault.take().map(|fault| (fault, why)));
                    self.model.left_out.insert(route);
                    continue;
                }
                (read, _) => read?,
            };
            if let Some(twin) = self.model.operations.insert(read.id.clone(), read) {
                self.blame(&address);
                bail!("{method} {key} and {} have the same operationId `{}`", twin.route(), twin.id);
            }
        }
        Ok(())
    }

    fn operation(
        &mut self,
        key: &str,
        method: &str,
        operation: &'a Value,
        shared: Option<&Model>,
    ) -> Result<Operation> {
        let id = operation["operationId"].as_str().context("the operation has no `operationId`")?;
        ensure!(key.starts_with('/'), "a path must start with a slash");
        // A fragment tells apart two operations on one route.
        let path = key.split('#').next().unwrap_or(key);
        let extensions = extensions::Operation::of(operation)?;
        let success = entries(&operation["responses"]).find(|(status, _)| status.starts_with('2'));
        let content = &self.follow(success.map_or(&Value::Null, |(_, it)| it))["content"];

        let chain = match (shared.map(|it| it.operations.get(id)), &extensions.rust_name) {
            (Some(Some(known)), _) => known.chain.clone(),
            (_, Some(name)) => chains::parse(name, path)?,
            (Some(None), None) => chains::parse(&id.replace('.', "_"), path)?,
            (None, None) => self.chain(id, method, path, content)?,
        };
        let first = chain.accessors.first().map_or("", |link| &link.name);
        let family = self.rust.families.get(first).cloned().unwrap_or_else(|| first.to_kebab_case());
        let name = chain.dotted().to_pascal_case();

        let site = self.names.root(&format!("{id}:query"), &name);
        let of_path = elements(&self.document["paths"][key]["parameters"]);
        let parameters: Vec<&Value> =
            of_path.iter().chain(elements(&operation["parameters"])).map(|it| self.follow(it)).collect();
        let query = self.query(&parameters, &site)?;
        let headers = self.headers(&parameters, &site)?;
        let site = self.names.root(&format!("{id}:request"), &format!("{name}Request"));
        let bodies = self.bodies(&self.follow(&operation["requestBody"])["content"], &site)?;
        let site = self.names.root(&format!("{id}:reply"), &format!("{name}Reply"));
        let reply = self.reply(content, &site)?;
        let site = self.names.root(&format!("{id}:event"), &format!("{name}Event"));
        let stream = self.stream(content, &site)?;

        let failures = entries(&operation["responses"]).filter(|(status, _)| !status.starts_with('2'));
        let failures: Vec<_> = failures
            .filter_map(|(_, it)| referenced_schema(&self.follow(it)["content"][JSON]["schema"]))
            .collect();
        let takes = |key: &str| elements(&operation["security"]).iter().any(|it| it.get(key).is_some());
        Ok(Operation {
            id: id.to_owned(),
            method: method.to_owned(),
            path: path.to_owned(),
            family,
            chain,
            query,
            headers,
            bodies,
            reply,
            stream,
            errors: failures.into_iter().map(|name| Ok(self.named(name)?.ty)).collect::<Result<_>>()?,
            admin: takes("AdminApiKeyAuth"),
            admin_optional: takes("AdminApiKeyAuth") && takes("ApiKeyAuth"),
            deprecated: operation["deprecated"] == true,
            is_derived: false,
            extensions,
        })
    }

    fn query(&mut self, parameters: &[&Value], site: &Site) -> Result<Vec<Field>> {
        let field = |(wire, parameter): (&str, &Value)| {
            self.field(wire.trim_end_matches("[]"), &parameter["schema"], parameter["required"] == true, site)
        };
        placed(parameters, "query").map(field).collect()
    }

    /// A header holds text whatever its schema says, so it needs no type of its own.
    fn headers(&mut self, parameters: &[&Value], site: &Site) -> Result<Vec<Field>> {
        let mut headers = Vec::new();
        for (wire, parameter) in placed(parameters, "header") {
            let namesakes = parameters
                .iter()
                .filter_map(|it| it["name"].as_str())
                .filter(|it| letters(it) == letters(wire));
            // `Call::header` can still set one whose setter would clash.
            if SET_BY_CLIENT.contains(&wire.to_lowercase().as_str()) || namesakes.count() > 1 {
                continue;
            }
            let mut schema = json!({ "type": "string" });
            if self.follow(&parameter["schema"])["type"] == "array" {
                schema = json!({ "type": "array", "items": schema });
            }
            schema["x-doc"] = parameter["schema"]["x-doc"].clone();
            headers.push(self.field(wire, &schema, parameter["required"] == true, site)?);
        }
        Ok(headers)
    }

    fn chain(&self, id: &str, method: &str, path: &str, content: &'a Value) -> Result<Chain> {
        match self.rust.methods.get(id) {
            Some(text) => chains::parse(text, path),
            None => {
                let reply = self.follow(&content[JSON]["schema"]);
                let returns_list = reply["properties"]["data"]["type"] == "array";
                let mut chain = chains::derive(method, path, returns_list, self.rust)?;
                if chain.method.name == "retrieve" && entries(content).map(|(media, _)| media).eq([EVENTS]) {
                    chain.method.name = "stream".to_owned();
                }
                if self.model.operations.values().any(|other| other.chain.dotted() == chain.dotted()) {
                    chain.method.name = chains::parse(id, "")?.method.name;
                }
                Ok(chain)
            }
        }
    }

    /// What a local `$ref` points to, or else the value itself.
    fn follow(&self, value: &'a Value) -> &'a Value {
        let pointer = value["$ref"].as_str().and_then(|it| it.strip_prefix('#'));
        pointer.and_then(|it| self.document.pointer(it)).unwrap_or(value)
    }

    fn bodies(&mut self, content: &Value, site: &Site) -> Result<Vec<Body>> {
        let mut bodies = Vec::new();
        if let Some(form) = content.get(MULTIPART) {
            let parts: Vec<_> = entries(&form["encoding"])
                .filter_map(|(field, it)| Some((field.to_owned(), it["contentType"].as_str()?.to_owned())))
                .collect();
            let bare = parts.iter().find(|(_, media)| media != JSON && content.get(media).is_some());
            let bare = bare.map(|(field, _)| field.clone());
            let or_json = content[JSON]["schema"] == form["schema"];
            let encoding = Encoding::Multipart { parts, bare, or_json };
            bodies.push(Body { ty: self.type_of(&form["schema"], site)?.ty, encoding });
        }
        if let Some(schema) = content[JSON].get("schema") {
            let site = if bodies.is_empty() { site.clone() } else { self.names.child(site, "json") };
            let ty = self.type_of(schema, &site)?.ty;
            // One schema in both encodings needs one method, and multipart only if it can hold a file.
            if bodies.first().is_none_or(|form| form.ty != ty) {
                bodies.push(Body { ty, encoding: Encoding::Json });
            } else if !self.holds_file(&ty) {
                bodies = vec![Body { ty, encoding: Encoding::Json }];
            }
        }
        if let (true, Some((media, _))) = (bodies.is_empty(), entries(content).next()) {
            bail!(
                "a request body of type {media} is not supported; use {JSON} or {MULTIPART}, with a schema"
            );
        }
        Ok(bodies)
    }

    fn holds_file(&self, ty: &Type) -> bool {
        let is_file = |it: &Type| *it == Type::File || *it == Type::List(Box::new(Type::File));
        let reached = self.model.reachable([ty]);
        reached.iter().any(|name| self.model.definitions[name].shape.children().into_iter().any(is_file))
    }

    fn reply(&mut self, content: &Value, site: &Site) -> Result<Reply> {
        let plain = || entries(content).filter(|(media, _)| ![EVENTS, LINES].contains(media));
        Ok(match plain().find(|(media, _)| *media != JSON) {
            Some((media, _)) if media.starts_with("text/") || media == "application/sdp" => Reply::Text,
            Some(_) => Reply::Binary,
            None => match content[JSON].get("schema") {
                Some(schema) => Reply::Json(self.type_of(schema, site)?.ty),
                None if plain().next().is_some() => Reply::Json(Type::Json),
                None => Reply::Empty,
            },
        })
    }

    fn stream(&mut self, content: &Value, site: &Site) -> Result<Option<Stream>> {
        let Some(media) = content.get(EVENTS).or(content.get(LINES)) else { return Ok(None) };
        let event = self.type_of(&media["schema"], site)?.ty;
        ensure!(matches!(event, Type::Named(_)), "a stream's events need an object schema");
        Ok(Some(Stream { event, lines: content.get(EVENTS).is_none() }))
    }
}

/// The parameters that go in one place, each with its name.
fn placed<'v>(parameters: &[&'v Value], place: &str) -> impl Iterator<Item = (&'v str, &'v Value)> {
    let here = parameters.iter().filter(move |it| it["in"] == place);
    here.filter_map(|it| Some((it["name"].as_str()?, *it)))
}
