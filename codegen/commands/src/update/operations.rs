//! Finds the operations that upstream has renamed or moved, and those that an update would lose.

use std::collections::{BTreeMap, BTreeSet};

use jsonptr::Token;
use openai_dialects_codegen::merge::Merged;
use openai_dialects_codegen::model::path_parameters;
use openai_dialects_codegen::source::document::{self, elements, referenced_schema};
use openai_dialects_codegen::upstream::SpecPatch;
use serde_json::Value;

use crate::matcher::{are_alike, bodies, has_outline, without_names};
use crate::node::Node;

/// Says whether two items look like one.
pub(super) type Sign<'a, T> = &'a dyn Fn(&T, &T) -> bool;

/// An operation in its spec.
#[derive(Clone, Copy)]
struct Placed<'a> {
    spec: &'a Value,
    path: &'a str,
    verb: &'a str,
    id: &'a str,
    operation: &'a Value,
}

/// `old` has had the patch `earlier`, and `old_common` our overlays too.
pub fn moves(old: &Value, old_common: &Value, new: &Value, earlier: &SpecPatch) -> SpecPatch {
    let mut patch = SpecPatch::default();
    let operations = placed(old);
    let successors = successors(&operations, &placed(new), earlier);
    // An operation that upstream has dropped stays on its last route, and so do those that share it.
    for gone in operations.iter().filter(|it| successors.iter().all(|(was, _)| was.id != it.id)) {
        let (start, end) = (format!("/paths/{}#", Token::new(gone.path).encoded()), gone.verb);
        let riders = earlier.routes.iter().filter(|it| it.0.starts_with(&start) && it.0.ends_with(end));
        patch.routes.extend(riders.map(|(pointer, route)| (pointer.clone(), route.clone())));
    }
    for (was, is) in successors {
        if was.id != is.id {
            patch.renamed_operations.insert(is.id.to_owned(), was.id.to_owned());
        }
        if !was.has_moved_to(&is) {
            continue;
        }
        patch.moved_operations.insert(was.id.to_owned(), was.path.to_owned());
        let route = recorded_route(&was, &is, earlier).unwrap_or_else(|| route(&was, &is));
        if route == was.path {
            continue;
        }
        // An overlay adds a second operation to a route under a fragment, and that moves too.
        let paths = document::operations(old_common).filter(|it| it.1 == was.verb).map(|it| it.0);
        let riders = paths.filter(|path| path.split_once('#').is_some_and(|it| it.0 == was.path));
        for path in riders.chain([was.path]) {
            patch.routes.insert(format!("/paths/{}/{}", Token::new(path).encoded(), was.verb), route.clone());
        }
    }
    patch
}

/// A line for each moved operation with several ids that nothing pairs, so that only their position would.
pub fn unsure_ids(old: &Value, new: &Value, earlier: &SpecPatch) -> Vec<String> {
    let mut lines = Vec::new();
    for (was, is) in successors(&placed(old), &placed(new), earlier) {
        let is_open = was.has_moved_to(&is) && recorded_route(&was, &is, earlier).is_none();
        if is_open && paired_ids(&was, &is).len() + 1 < path_parameters(was.path).len() {
            lines.push(format!(
                "`{}` has moved to `{}`. Under `spec.routes`, give `{}` that path with the old names of its ids",
                was.id,
                is.path,
                was.pointer()
            ));
        }
    }
    lines
}

fn placed(spec: &Value) -> Vec<Placed<'_>> {
    let with_ids = document::operations(spec).filter_map(|(path, verb, operation)| {
        Some(Placed { spec, path, verb, id: operation["operationId"].as_str()?, operation })
    });
    with_ids.collect()
}

/// Each old operation with the new one that it has become.
fn successors<'a>(
    old: &[Placed<'a>],
    new: &[Placed<'a>],
    earlier: &SpecPatch,
) -> Vec<(Placed<'a>, Placed<'a>)> {
    let signs: [Sign<Placed<'a>>; 5] = [
        &|was, is| was.id == is.id,
        &|was, is| earlier.renamed_operations.get(is.id).is_some_and(|ours| ours == was.id),
        &|was, is| was.verb == is.verb && was.path == is.path,
        &|was, is| was.verb == is.verb && without_names(was.path) == without_names(is.path),
        &|was, is| was.could_move_to(is) && was.has_schemas_of(is),
    ];
    pair_up(old, new, &signs).into_iter().map(|(was, is)| (old[was], new[is])).collect()
}

/// The indexes of the items that match each other and nothing else, by the surest sign first.
pub(super) fn pair_up<T>(old: &[T], new: &[T], signs: &[Sign<T>]) -> BTreeMap<usize, usize> {
    let mut paired = BTreeMap::new();
    for sign in signs {
        let free = Vec::from_iter((0..new.len()).filter(|is| !paired.values().any(|it| it == is)));
        let unpaired = (0..old.len()).filter(|was| !paired.contains_key(was));
        let candidates = unpaired.flat_map(|was| free.iter().map(move |&is| (was, is)));
        let matches = Vec::from_iter(candidates.filter(|&(was, is)| sign(&old[was], &new[is])));
        let is_alone =
            |(was, is): &(usize, usize)| matches.iter().filter(|it| it.0 == *was || it.1 == *is).count() == 1;
        paired.extend(matches.iter().copied().filter(is_alone));
    }
    paired
}

impl Placed<'_> {
    fn pointer(&self) -> String {
        format!("/paths/{}/{}", Token::new(self.path).encoded(), self.verb)
    }

    fn has_moved_to(&self, new: &Placed) -> bool {
        new.spec["paths"][self.path][self.verb].is_null() && self.could_move_to(new)
    }

    fn could_move_to(&self, new: &Placed) -> bool {
        self.verb == new.verb && path_parameters(self.path).len() == path_parameters(new.path).len()
    }

    /// Many operations have no body, or only text or a file, so at least one schema must say more.
    fn has_schemas_of(&self, new: &Placed) -> bool {
        let (ours, theirs) = (bodies(&self.node()), bodies(&new.node()));
        let has = |spec: &Value, name: &str| spec["components"]["schemas"].get(name).is_some();
        let is_same =
            |was: &Node, is: &Node| match (referenced_schema(was.value), referenced_schema(is.value)) {
                (Some(ours), Some(theirs)) if has(new.spec, ours) || has(self.spec, theirs) => ours == theirs,
                _ => are_alike(was, is),
            };
        ours.len() == theirs.len()
            && ours.iter().all(|(key, was)| theirs.get(key).is_some_and(|is| is_same(was, is)))
            && ours.values().any(has_outline)
    }

    fn node(&self) -> Node<'_> {
        Node::root(self.spec).get("paths").get(self.path).get(self.verb)
    }

    fn parameters(&self) -> Vec<Parameter> {
        let declared = [&self.operation["parameters"], &self.spec["paths"][self.path]["parameters"]];
        let parameter = |name: String| {
            let declaration = declared.into_iter().flat_map(elements).find(|it| it["name"] == name);
            let before = self.path.split(&format!("/{{{name}}}")).next().unwrap_or_default();
            Parameter {
                description: declaration.and_then(|it| it["description"].as_str()).map(str::to_owned),
                collection: before.rsplit('/').next().unwrap_or_default().to_owned(),
                name,
            }
        };
        path_parameters(self.path).into_iter().map(parameter).collect()
    }
}

/// What a path's parameter is known by.
struct Parameter {
    name: String,
    description: Option<String>,
    /// The segment before it.
    collection: String,
}

/// The route that an earlier update or a maintainer has recorded, if upstream's path is still that one.
fn recorded_route(was: &Placed, is: &Placed, earlier: &SpecPatch) -> Option<String> {
    let fixed_parts = |path: &str| Vec::from_iter(path.split(['{', '}']).step_by(2).map(str::to_owned));
    let has_own_names = path_parameters(is.path).iter().any(|it| !path_parameters(was.path).contains(it));
    let route = earlier.routes.get(&was.pointer())?;
    (has_own_names && fixed_parts(route) == fixed_parts(is.path)).then(|| route.clone())
}

/// The position that each id of the new path had in the old one, where something tells.
fn paired_ids(was: &Placed, is: &Placed) -> BTreeMap<usize, usize> {
    let signs: [Sign<Parameter>; 3] = [
        &|a, b| a.name == b.name,
        &|a, b| a.description.is_some() && a.description == b.description,
        &|a, b| a.collection == b.collection,
    ];
    pair_up(&is.parameters(), &was.parameters(), &signs)
}

/// The new path, with the old names for its parameters. Only those that nothing else pairs go by their position.
fn route(was: &Placed, is: &Placed) -> String {
    let (ours, paired) = (was.parameters(), paired_ids(was, is));
    let mut spare = (0..ours.len()).filter(|index| !paired.values().any(|it| it == index));
    let mut pieces = is.path.split('{');
    let mut route = pieces.next().unwrap_or_default().to_owned();
    for (index, piece) in pieces.enumerate() {
        let (name, rest) = piece.split_once('}').unwrap_or((piece, ""));
        let old = paired.get(&index).copied().or_else(|| spare.next());
        route += &format!("{{{}}}{rest}", old.map_or(name, |it| &ours[it].name));
    }
    route
}

/// The operations that the SDK or one of its backends no longer has, although they are not `gone` upstream.
pub fn lost(old: &Merged, new: &Merged, gone: &BTreeSet<String>) -> Vec<String> {
    let shared = old.shared.operations.keys().filter(|id| !new.shared.operations.contains_key(*id));
    let shared: BTreeSet<&String> = shared.collect();
    let mut lost =
        Vec::from_iter(shared.iter().filter(|id| !gone.contains(**id)).map(|id| format!("`{id}`")));
    for (was, is) in old.backends.iter().zip(&new.backends) {
        let ids = was.routes.keys().filter(|id| !is.routes.contains_key(*id));
        let ids = ids.filter(|id| !gone.contains(*id) && !shared.contains(id));
        lost.extend(ids.map(|id| format!("`{id}` on `{}`", was.facts.name)));
    }
    lost
}
