//! Generates a backend for someone else's crate, from its `build.rs`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::declare::refine::Unit;
use crate::emit;
use crate::merge::{Backend, Vendor};
use crate::model::{Model, Type};
use crate::naming::Names;
use crate::overlay::Overlay;
use crate::pipeline::{self, Project, Shared};
use crate::source::pin::Pin;
use crate::source::{Stale, document, files};
use crate::surface::Surface;

/// Turns an overlay of your own into a typed client that shares the SDK's models.
///
/// ```no_run
/// // build.rs
/// fn main() -> Result<(), Box<dyn std::error::Error>> {
///     openai_dialects_codegen::Generator::new("openapi.json", "acme.yaml").build("acme.rs")?;
///     Ok(())
/// }
/// ```
///
/// `include!(concat!(env!("OUT_DIR"), "/acme.rs"));` then declares a module named after the backend.
#[derive(Clone, Debug)]
pub struct Generator {
    spec: PathBuf,
    overlay: PathBuf,
    root: PathBuf,
}

/// A backend's module.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Generated {
    /// Rust source, not formatted.
    pub code: String,
    /// The overlay's mistakes, each with its line, and what it says that the shared types cannot follow.
    pub warnings: Vec<String>,
}

impl Generator {
    /// `spec` is your copy of OpenAI's spec, as JSON or YAML. It must be the version that the SDK was generated from.
    pub fn new(spec: impl Into<PathBuf>, overlay: impl Into<PathBuf>) -> Self {
        Self { spec: spec.into(), overlay: overlay.into(), root: pipeline::own_root() }
    }

    /// Reads `openapi/` and `overlays/` from this checkout of the SDK, in place of the generator's own.
    pub fn sdk_root(self, root: impl Into<PathBuf>) -> Self {
        Self { root: root.into(), ..self }
    }

    /// Writes the module to `file_name` in `OUT_DIR`, and tells cargo what to watch and to warn of.
    pub fn build(&self, file_name: impl AsRef<Path>) -> Result<()> {
        let out =
            std::env::var_os("OUT_DIR").context("OUT_DIR is not set; outside a build.rs, use `generate`")?;
        for input in [&self.spec, &self.overlay, &self.root.join("openapi"), &self.root.join("overlays")] {
            println!("cargo:rerun-if-changed={}", input.display());
        }
        let Generated { code, warnings } = self.generate()?;
        for warning in warnings {
            println!("cargo:warning={}", warning.replace(char::is_control, " "));
        }
        files::write_file(&Path::new(&out).join(file_name), code.as_bytes())
    }

    /// Generates the module, and writes nothing.
    pub fn generate(&self) -> Result<Generated> {
        let overlay = Overlay::read(&self.overlay)?;
        let project =
            Project::read(&self.root).context("the SDK's own overlays are needed; see `sdk_root`")?;
        let overlay = overlay.with_bases(&pipeline::library(&self.root)?)?;
        let spec = document::read(&self.spec)?;
        self.check_version(&project, &spec)?;

        let mut stale = Stale::default();
        let common = project.common_document(&spec, &mut stale)?;
        let Shared { as_in_spec, twins, model: mut shared, mut names } =
            project.shared(&common, &mut stale)?;
        let vendor = project.vendor(&common, &overlay, &as_in_spec, &mut stale);
        stale.explain_rust_names(|name| names.site_of(name, &shared));
        let described = vendor.and_then(|vendor| {
            check_shared_operations(&vendor, &as_in_spec)?;
            let mut backend = Backend::new(&vendor, &as_in_spec, &mut stale)?;
            twins.apply(&mut backend);
            let warnings = unmet_requirements(&vendor.model, &shared, &names);
            let shadowed = names.give_way_to(&backend.own);
            names.rename(&mut shared);
            backend.rename(&names, &shared).with_context(|| overlay.source.clone())?;
            let unit =
                Unit::of_backend(&backend, &shared, &mut stale).with_context(|| overlay.source.clone())?;
            Ok(Generated { code: emit::outside_module(&backend, &unit, &shared, &shadowed), warnings })
        });
        stale.warn_of_removed();
        let mistakes = stale.warnings();
        match stale.deny().and(described) {
            Ok(Generated { code, warnings }) => {
                Ok(Generated { code, warnings: [mistakes, &warnings].concat() })
            }
            Err(error) if mistakes.is_empty() => Err(error),
            Err(error) => {
                bail!("{error:#}\nThe cause may be among these mistakes:\n- {}", mistakes.join("\n- "))
            }
        }
    }

    /// The generated code names the SDK's types, so another spec will do only if it gives the very same ones.
    fn check_version(&self, project: &Project, spec: &serde_json::Value) -> Result<()> {
        let pin = Pin::read(&self.root)?;
        let gives_same_api = || {
            let api = project.api(spec, &mut Stale::default());
            api.is_ok_and(|api| Some(Surface::of(&api)) == Surface::recorded(&self.root))
        };
        ensure!(
            pin.matches(&self.spec)? || gives_same_api(),
            "{} is not the version of OpenAI's spec that this SDK was generated from. Replace it with {}",
            self.spec.display(),
            pin.url().unwrap_or_else(|| format!("the file whose SHA-256 is {}", pin.sha256))
        );
        Ok(())
    }
}

fn check_shared_operations(vendor: &Vendor, shared: &Model) -> Result<()> {
    for operation in vendor.model.operations.values().filter(|it| it.extensions.shared) {
        ensure!(
            shared.operations.get(&operation.id).is_some_and(|it| it.has_signature_of(operation)),
            "{}: `{}` is marked `x-shared`, but the SDK has no such operation with these types, \
             and an outside overlay cannot add one",
            vendor.place_in(&operation.id, &["x-shared"]),
            operation.id
        );
    }
    Ok(())
}

/// The reply fields that this backend may leave out, although the shared type cannot be read without them.
fn unmet_requirements(vendor: &Model, shared: &Model, names: &Names) -> Vec<String> {
    let mut warnings = Vec::new();
    for name in vendor.received() {
        let ty = Type::Named(name.clone());
        let (Some(theirs), Some(ours)) = (vendor.record(&ty), shared.record(&ty)) else {
            continue;
        };
        let name = names.name(&name);
        let vital = ours.fields.iter().filter(|it| it.is_vital());
        for field in vital.filter(|it| theirs.field(&it.wire).is_none_or(|it| !it.required || it.nullable)) {
            warnings.push(format!(
                "the overlay makes `{name}.{}` optional, but the SDK's type requires it: a reply without it \
                 will be an error. Fill it with `x-reply`, or read such replies with `raw()`",
                field.wire
            ));
        }
    }
    warnings
}
