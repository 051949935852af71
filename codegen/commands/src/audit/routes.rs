//! Pairs our operations with the vendor's, by method and path.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};
use openai_dialects_codegen::language::extensions::{self, Backend};
use openai_dialects_codegen::source::document::{self, METHODS};
use serde_json::Value;

use super::Documents;
use super::operation::Operation;
use super::translation::Translation;
use crate::node::Node;

/// A method in upper case, and a path with `{}` for each parameter.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Route {
    pub method: String,
    pub path: String,
}

/// An operation of the backend's, or one of OpenAI's that it lacks.
pub struct Ours<'a> {
    pub id: &'a str,
    pub node: Node<'a>,
    /// Its key in `paths`.
    pub key: &'a str,
    pub is_served: bool,
    pub operation: Operation<'a>,
    pub extensions: extensions::Operation,
    pub sent: Translation,
    pub received: Translation,
    /// Where the vendor's document has it.
    pub found_at: Option<Route>,
    /// One for each of the backend's layouts.
    routes: Vec<Route>,
}

pub struct Routes<'a> {
    pub ours: Vec<Ours<'a>>,
    pub theirs: BTreeMap<Route, Operation<'a>>,
    prefix: String,
}

/// How much of each side could be compared.
pub struct Coverage {
    pub prefix: String,
    pub listed: usize,
    pub paired: usize,
    /// The backend's operations that the document lacks. That proves little, so they are no findings.
    pub unlisted: Vec<String>,
}

impl<'a> Routes<'a> {
    pub fn new(documents: Documents<'a>, backend: &Backend, prefix: Option<&str>) -> Result<Self> {
        let mut ours = our_operations(documents.patched, backend, true)?;
        let served: BTreeSet<_> = ours.iter().map(|it| it.id).collect();
        let shared = our_operations(documents.common, backend, false)?;
        ours.extend(shared.into_iter().filter(|it| !served.contains(it.id)));
        let theirs = their_operations(documents.vendor);

        let own_path = server_path(&documents.patched["servers"]).unwrap_or_default();
        let prefix = prefix.map_or_else(|| likeliest_prefix(&ours, &theirs, &own_path), template);
        let root = prefix.strip_suffix(&own_path).unwrap_or_default();
        for it in &mut ours {
            let start = if it.extensions.at_root { root } else { &prefix };
            let whole = |route: &Route| Route { path: format!("{start}{}", route.path), ..route.clone() };
            it.found_at = it.routes.iter().map(whole).find(|route| theirs.contains_key(route));
        }
        ensure!(
            ours.iter().any(|it| it.found_at.is_some()),
            "none of its {} operations is at a route of OpenAI's or of `{}` under `{prefix}/`; if it is the right \
             document, give what comes before `/chat/completions` in its URLs as --prefix",
            theirs.len(),
            backend.name
        );
        Ok(Self { ours, theirs, prefix })
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&Ours<'a>, &Operation<'a>)> {
        self.ours.iter().filter_map(|it| Some((it, self.theirs.get(it.found_at.as_ref()?)?)))
    }

    pub fn served(&self) -> impl Iterator<Item = (&Ours<'a>, &Operation<'a>)> {
        self.pairs().filter(|(ours, _)| ours.is_served)
    }

    pub fn paired(&self) -> BTreeSet<&Route> {
        self.ours.iter().filter_map(|it| it.found_at.as_ref()).collect()
    }

    pub fn coverage(&self) -> Coverage {
        let unlisted = self.ours.iter().filter(|it| it.is_served && it.found_at.is_none());
        Coverage {
            prefix: self.prefix.clone(),
            listed: self.theirs.len(),
            paired: self.paired().len(),
            unlisted: unlisted.map(|it| it.id.to_owned()).collect(),
        }
    }
}

impl Ours<'_> {
    /// Whether it is a second way to call a route, as fill-in-the-middle is.
    pub fn is_twin(&self) -> bool {
        self.key.contains(['#', '?'])
    }

    pub fn method(&self) -> &str {
        self.routes.first().map_or("", |it| &it.method)
    }
}

impl Route {
    fn new(method: &str, path: &str) -> Self {
        Self { method: method.to_uppercase(), path: template(path) }
    }
}

impl std::fmt::Display for Route {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} {}", self.method, self.path)
    }
}

fn our_operations<'a>(document: &'a Value, backend: &Backend, is_served: bool) -> Result<Vec<Ours<'a>>> {
    let mut all = Vec::new();
    for (key, method, written) in document::operations(document) {
        let id = written["operationId"].as_str().unwrap_or(key);
        let extensions = extensions::Operation::of(written)?;
        let item = Node::root(document).get("paths").get(key);
        let (node, mut operation) = (item.get(method), Operation::default());
        operation.add(&item, &node);

        let in_layouts = backend.layouts.iter().filter_map(|it| it.routes.get(id)).map(String::as_str);
        let paths = [extensions.route.as_deref().unwrap_or(key)].into_iter().chain(in_layouts);
        all.push(Ours {
            id,
            node,
            key,
            is_served,
            routes: paths.map(|path| Route::new(method, path)).collect(),
            sent: Translation::of_request(&extensions)?,
            received: Translation::of_reply(&extensions)?,
            operation,
            extensions,
            found_at: None,
        });
    }
    Ok(all)
}

/// By the whole path of their URLs, as a prefix can be in a server or in the paths.
fn their_operations(document: &Value) -> BTreeMap<Route, Operation<'_>> {
    let mut all: BTreeMap<_, Operation> = BTreeMap::new();
    for (key, item) in Node::root(document).get("paths").entries() {
        let item = item.followed();
        for (method, node) in item.entries().into_iter().filter(|it| METHODS.contains(&it.0)) {
            let server = [node.value, item.value, document].iter().find_map(|it| server_path(&it["servers"]));
            let route = Route::new(method, &format!("{}/{key}", server.unwrap_or_default()));
            all.entry(route).or_default().add(&item, &node);
        }
    }
    all
}

/// The one under which most routes pair up.
fn likeliest_prefix(ours: &[Ours], theirs: &BTreeMap<Route, Operation>, own_path: &str) -> String {
    let routes: BTreeSet<_> =
        ours.iter().filter(|it| !it.extensions.at_root).flat_map(|it| &it.routes).collect();
    let mut votes = BTreeMap::from([(own_path, 0)]);
    for their in theirs.keys() {
        let alike = routes.iter().filter(|it| it.method == their.method);
        for prefix in alike.filter_map(|it| their.path.strip_suffix(&it.path)) {
            *votes.entry(prefix).or_default() += 1;
        }
    }
    let best = votes.into_iter().max_by_key(|&(prefix, count)| (count, prefix == own_path));
    best.map_or(own_path, |(prefix, _)| prefix).to_owned()
}

/// A URL parser would refuse the variables that a host can hold.
fn server_path(servers: &Value) -> Option<String> {
    let url = servers[0]["url"].as_str()?;
    let from_host = url.split_once("//").map_or(url, |(_, rest)| rest);
    Some(template(from_host.split_once('/').map_or("", |(_, path)| path)))
}

/// Without a fragment, spare slashes or the names of parameters.
fn template(path: &str) -> String {
    let segments = path.split('#').next().unwrap_or_default().split('/').filter(|it| !it.is_empty());
    let unnamed = |segment: &str| match segment.strip_prefix('{').and_then(|it| it.split_once('}')) {
        Some((_, rest)) => format!("/{{}}{rest}"),
        None => format!("/{segment}"),
    };
    segments.map(unnamed).collect()
}
