//! Runs the stages over a set of overlays.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde_json::Value;

use crate::declare::refine::Api;
use crate::describe::{self, Homes, Sentences};
use crate::emit::{self, Files};
use crate::flatten;
use crate::language::extensions;
use crate::merge::{self, Merged, Twins, Vendor};
use crate::model::Model;
use crate::naming::Names;
use crate::overlay::{self, Overlay, backend_document};
use crate::source::{Stale, files, suggest};
use crate::upstream::Upstream;

/// The overlays here are no backends, and are there to be extended.
const PARTS: &str = "overlays/parts";
/// The overlays here apply first, since the others speak of the corrected spec.
const ERRATA: &str = "openapi/errata";

/// The overlays that turn a spec into an SDK.
#[derive(Clone, Debug, Default)]
pub struct Project {
    /// Applied for every backend: errata, names and behaviour.
    pub common: Vec<Overlay>,
    /// One for each backend.
    pub backends: Vec<Overlay>,
    pub sentences: Sentences,
    pub upstream: Upstream,
}

/// What a backend in another crate is generated against.
pub(crate) struct Shared {
    /// With the beta's types still apart, as an overlay knows them.
    pub as_in_spec: Model,
    pub twins: Twins,
    pub model: Model,
    pub names: Names,
}

impl Project {
    /// Reads the overlays of the workspace at `root`: the errata, and then the rest in the order of their paths.
    pub fn read(root: &Path) -> Result<Self> {
        let library = library(root)?;
        let backends = library.iter().filter(|it| !Path::new(&it.source).starts_with(PARTS));
        let project = Self {
            common: read_overlays(root, "openapi", &["yaml", "yml"])?,
            backends: backends.map(|it| it.with_bases(&library)).collect::<Result<_>>()?,
            sentences: Sentences::read(root)?,
            upstream: Upstream::read(root)?,
        };
        if project.backends.is_empty() {
            bail!("there is no overlay in {}", root.join("overlays").display());
        }
        Ok(project)
    }

    /// The spec with the common overlays applied.
    pub fn common_document(&self, spec: &Value, stale: &mut Stale) -> Result<Value> {
        stale.excuse(&self.upstream.dormant);
        stale.removed.clone_from(&self.upstream.removed);
        overlay::common_document(&self.upstream.patched(spec), &self.common, stale)
    }

    /// One backend's full OpenAPI document.
    pub fn export(&self, spec: &Value, backend: &str, stale: &mut Stale) -> Result<Value> {
        let overlay = &self.backends[self.position_of(backend)?];
        Ok(backend_document(&self.common_document(spec, stale)?, overlay, stale)?.0)
    }

    /// Every generated file of the SDK, before rustfmt.
    pub fn generate(&self, spec: &Value, stale: &mut Stale) -> Result<Files> {
        emit::files(&self.api(spec, stale)?)
    }

    pub fn api(&self, spec: &Value, stale: &mut Stale) -> Result<Api> {
        let common = self.common_document(spec, stale)?;
        self.refined(self.named(&common, stale)?, &common, stale)
    }

    /// The stages after [`Self::named`].
    pub fn refined(&self, mut merged: Merged, common: &Value, stale: &mut Stale) -> Result<Api> {
        self.describe(&mut merged, stale);
        let homes = Homes::of(&merged.shared, &merged.rust.homes);
        Api::new(merged, homes, self.sentences.clone(), common, stale)
    }

    pub fn position_of(&self, backend: &str) -> Result<usize> {
        self.backends.iter().position(|it| it.backend_name() == Some(backend)).with_context(|| {
            let names: Vec<&str> = self.backends.iter().filter_map(Overlay::backend_name).collect();
            let advice = suggest::did_you_mean(backend, names.iter().copied());
            format!("there is no backend `{backend}` among {}{advice}", names.join(", "))
        })
    }

    /// The merged models, with the names and shapes that callers have.
    pub fn named(&self, common: &Value, stale: &mut Stale) -> Result<Merged> {
        self.name(self.merge(common, stale)?, stale)
    }

    pub fn name(&self, mut merged: Merged, stale: &mut Stale) -> Result<Merged> {
        let names = self.settle(&mut merged, stale);
        names.rename(&mut merged.shared);
        for backend in &mut merged.backends {
            let renamed = backend.rename(&names, &merged.shared);
            renamed.with_context(|| format!("in the backend {}", backend.facts.name))?;
            backend.join_twins(&merged.shared);
        }
        Ok(merged)
    }

    /// Undoes upstream's needless changes to the shared types, and chooses their names.
    fn settle(&self, merged: &mut Merged, stale: &mut Stale) -> Names {
        self.upstream.keep_shapes(&mut merged.shared);
        let names = Names::choose(&merged.shared, &merged.rust, &self.upstream.names(), stale);
        stale.explain_rust_names(|name| names.site_of(name, &merged.shared));
        names
    }

    pub fn describe(&self, merged: &mut Merged, stale: &mut Stale) {
        self.sentences.apply(&mut merged.shared, stale);
        describe::apply_overlay_docs(&mut merged.shared, &merged.rust.docs, stale);
        for operation in merged.shared.operations.values_mut().filter(|it| self.upstream.ahead.has(it)) {
            operation.is_derived = true;
        }
        describe::note_differences(&mut merged.shared, &merged.backends);
    }

    /// The merged models, still under their derived names.
    pub fn merge(&self, common: &Value, stale: &mut Stale) -> Result<Merged> {
        let mut merged = self.merge_those(common, stale, |_, _| true)?;
        shape_shared_types(&mut merged, stale);
        Ok(merged)
    }

    /// The shared model alone. A user's `build.rs` waits for this, so the backends that add nothing to it are skipped.
    pub(crate) fn shared(&self, common: &Value, stale: &mut Stale) -> Result<Shared> {
        let mut merged = self.merge_those(common, stale, |overlay, earlier| {
            let is_known = |id: &str| earlier.iter().flatten().any(|it| it.model.operations.contains_key(id));
            overlay.shapes_shared_api(is_known)
        })?;
        let as_in_spec = merged.shared.clone();
        let twins = shape_shared_types(&mut merged, stale);
        let names = self.settle(&mut merged, stale);
        Ok(Shared { as_in_spec, twins, model: merged.shared, names })
    }

    /// One backend's overlay, applied and flattened.
    pub fn vendor(
        &self,
        common: &Value,
        overlay: &Overlay,
        shared: &Model,
        stale: &mut Stale,
    ) -> Result<Vendor> {
        let (mut document, origins) = backend_document(common, overlay, stale)?;
        self.upstream.loosen_references(&mut document, &origins, stale);
        let model = flatten::backend(&document, shared, &origins, stale)?;
        // The model stands for the schemas from here on, and a copy of them for each backend would be most of the memory.
        if let Some(components) = document["components"].as_object_mut() {
            components.shift_remove("schemas");
        }
        Ok(Vendor { source: overlay.source.clone(), document, origins, model, notes: overlay.notes() })
    }

    fn merge_those(
        &self,
        common: &Value,
        stale: &mut Stale,
        is_wanted: impl Fn(&Overlay, &[Result<Vendor>]) -> bool,
    ) -> Result<Merged> {
        let shared = flatten::shared(common, stale);
        // Every overlay is applied before any failure counts, so that one run finds all the stale actions.
        let mut vendors = Vec::new();
        for overlay in &self.backends {
            match &shared {
                _ if !is_wanted(overlay, &vendors) => {}
                Ok(shared) => vendors.push(self.vendor(common, overlay, shared, stale)),
                Err(_) => drop(backend_document(common, overlay, stale)),
            }
        }
        let (shared, vendors) = (shared?, vendors.into_iter().collect::<Result<Vec<_>>>()?);
        merge::merge(shared, &vendors, extensions::at_root(common, "x-rust")?, stale)
    }
}

/// Twins come first, so that what a beta adds to a reply is read as leniently as the rest of it.
fn shape_shared_types(merged: &mut Merged, stale: &mut Stale) -> Twins {
    let twins = Twins::join(&mut merged.shared, &merged.rust, stale);
    merged.backends.iter_mut().for_each(|it| twins.apply(it));
    merge::loosen_replies(&mut merged.shared, &merged.rust.optional_replies, stale);
    twins
}

/// The overlays that `x-extends` can name.
pub(crate) fn library(root: &Path) -> Result<Vec<Overlay>> {
    read_overlays(root, "overlays", &["yaml", "yml", "json"])
}

fn read_overlays(root: &Path, folder: &str, endings: &[&str]) -> Result<Vec<Overlay>> {
    let mut paths = files::files_under(root, folder);
    let others = [Sentences::FOLDER, Upstream::PATH, Upstream::FAMILIES];
    paths.retain(|path| !others.iter().any(|it| path.starts_with(it)));
    paths.retain(|path| endings.iter().any(|it| path.extension().is_some_and(|found| found == *it)));
    paths.sort_by_key(|path| !path.starts_with(ERRATA));
    paths.iter().map(|path| Overlay::read_own(root, path)).collect()
}

/// Where this generator's own `openapi/` and `overlays/` are.
pub fn own_root() -> PathBuf {
    root_of(Path::new(env!("CARGO_MANIFEST_DIR"))).to_owned()
}

/// A checkout has links to the workspace's folders, or on Windows plain files in their place. `cargo package` and
/// `cargo vendor` turn the links into folders.
pub(crate) fn root_of(package: &Path) -> &Path {
    let is_packaged = package.join("openapi").symlink_metadata().is_ok_and(|it| it.is_dir());
    if is_packaged { package } else { package.parent().unwrap_or(package) }
}
