//! What `cargo codegen update` has recorded, so that upstream's renamings and reorderings change nothing for callers.
//!
//! None of it becomes code of its own. A [`SpecPatch`] and the families that we took over apply before the overlays, so
//! that those still find what they name. A [`KeptType`] applies to the merged model.

mod ahead;
mod removed;
mod shapes;
mod spec;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use jsonptr::Token;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::language::extensions;
use crate::model::type_name;
use crate::source::{document, files};
pub use ahead::Ahead;
pub use shapes::KeptType;
pub use spec::SpecPatch;

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Upstream {
    #[serde(skip_serializing_if = "is_default")]
    pub spec: SpecPatch,
    /// By site.
    #[serde(skip_serializing_if = "is_default")]
    pub types: BTreeMap<String, KeptType>,
    /// The order of a method's required query parameters, by operation id.
    #[serde(skip_serializing_if = "is_default")]
    pub arguments: BTreeMap<String, Vec<String>>,
    /// What upstream has removed, as an id, a path, `Schema`, `Schema.field` or `type=tag`. Overlays may still name it.
    #[serde(skip_serializing_if = "is_default")]
    pub removed: BTreeSet<String>,
    /// The entries of our overlays and docs that upstream has left with nothing to do, and the clashes that it has caused.
    #[serde(skip_serializing_if = "is_default")]
    pub dormant: Vec<String>,
    /// The `paths` and `components` that upstream has dropped and other backends serve, by family.
    #[serde(skip)]
    pub families: BTreeMap<String, Value>,
    #[serde(skip)]
    pub ahead: Ahead,
}

impl Upstream {
    pub const PATH: &str = "openapi/upstream.yaml";
    /// The folder with a file for each of `families`.
    pub const FAMILIES: &str = "openapi/families";

    pub fn read(root: &Path) -> Result<Self> {
        let path = root.join(Self::PATH);
        let mut upstream = if path.exists() {
            Self::of(&document::read(&path)?).context(Self::PATH)?
        } else {
            Self::default()
        };
        for path in files::files_under(root, Self::FAMILIES) {
            if let Some(family) = path.file_name().and_then(|it| it.to_str()?.strip_suffix(".yaml")) {
                upstream.families.insert(family.to_owned(), document::read(&root.join(&path))?);
            }
        }
        let path = root.join(Ahead::PATH);
        if path.exists() {
            upstream.ahead = extensions::read(&document::read(&path)?).context(Ahead::PATH)?;
        }
        Ok(upstream)
    }

    pub fn of(record: &Value) -> Result<Self> {
        let upstream: Self = extensions::read::<Option<Self>>(record)?.unwrap_or_default();
        // A person may have edited the file, and these names go into Rust source.
        for name in upstream.types.values().flat_map(|it| it.name.iter().chain(it.variants.values())) {
            ensure!(*name == type_name(name), "`{name}` cannot name a type or a variant");
        }
        Ok(upstream)
    }

    /// The spec as the overlays know it. A family of ours gives way to whatever the spec has in the same place.
    pub fn patched(&self, spec: &Value) -> Value {
        let mut patched = spec.clone();
        self.ahead.apply(&mut patched);
        self.spec.apply(&mut patched);
        for (section, groups) in self.families.values().flat_map(document::entries) {
            for (group, members) in document::entries(groups) {
                for (name, value) in document::entries(members) {
                    spec::fill(&mut patched, &pointer([section, group, name]), value);
                }
            }
        }
        patched
    }

    /// The names that types keep, by site.
    pub fn names(&self) -> BTreeMap<String, String> {
        self.types.iter().filter_map(|(site, it)| Some((site.clone(), it.name.clone()?))).collect()
    }
}

fn pointer(steps: [&str; 3]) -> String {
    steps.map(|step| format!("/{}", Token::new(step).encoded())).concat()
}

/// What the file can leave out.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
