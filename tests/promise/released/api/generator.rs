// Frozen at the last release by tests/promise/freeze. Never edit it.
pin! { fn f() -> std::process::ExitCode { generator::cli::main() } }
pin! { fn f(document: &serde_json::Value) -> impl std::iter::Iterator<Item = (&str, &str, &serde_json::Value)> { generator::document::operations(document) } }
pin! { fn f(it: generator::Generated) -> String { it.code } }
pin! { fn f(it: generator::Generated) -> Vec<String> { it.warnings } }
pin! { fn f(it: generator::Overlay) -> String { it.source } }
pin! { fn f(it: generator::Project) -> Vec<generator::Overlay> { it.backends } }
pin! { fn f(it: generator::Project) -> Vec<generator::Overlay> { it.common } }
pin! { fn f(it: generator::Project) -> generator::Project { generator::Project { common: it.common, backends: it.backends } } }
pin! { fn f(path: &std::path::Path) -> anyhow::Result<String> { generator::document::read_text(path) } }
pin! { fn f(path: &std::path::Path) -> anyhow::Result<generator::Overlay> { <generator::Overlay>::read(path) } }
pin! { fn f(path: &std::path::Path) -> anyhow::Result<serde_json::Value> { generator::document::read(path) } }
pin! { fn f(root: &std::path::Path) -> anyhow::Result<generator::Project> { <generator::Project>::read(root) } }
pin! { fn f(schema: &serde_json::Value) -> Option<&str> { generator::document::referenced_schema(schema) } }
pin! { fn f(source: &str, overlay: &serde_json::Value) -> anyhow::Result<generator::Overlay> { <generator::Overlay>::new(source, overlay) } }
pin! { fn f(spec: impl Into<std::path::PathBuf>, overlay: impl Into<std::path::PathBuf>) -> generator::Generator { <generator::Generator>::new(spec, overlay) } }
pin! { fn f(text: &str) -> anyhow::Result<serde_json::Value> { generator::document::parse(text) } }
pin! { fn f(this: generator::Generator, root: impl Into<std::path::PathBuf>) -> generator::Generator { <generator::Generator>::sdk_root(this, root) } }
pin! { fn f(value: &serde_json::Value) -> &[serde_json::Value] { generator::document::elements(value) } }
pin! { fn f(value: &serde_json::Value) -> impl std::iter::Iterator<Item = (&str, &serde_json::Value)> { generator::document::entries(value) } }
pin! { fn f<'this>(this: &'this generator::Generator) -> anyhow::Result<generator::Generated> { <generator::Generator>::generate(this) } }
pin! { fn f<'this>(this: &'this generator::Generator, file_name: impl std::convert::AsRef<std::path::Path>) -> anyhow::Result<()> { <generator::Generator>::build(this, file_name) } }
pin! { fn f<'this>(this: &'this generator::Overlay) -> Option<&'this str> { <generator::Overlay>::backend_name(this) } }
pin! { fn f<'this>(this: &'this generator::Overlay) -> impl std::iter::Iterator<Item = &'this str> { <generator::Overlay>::descriptions(this) } }
pin! { fn f<'this>(this: &'this generator::Overlay, document: &mut serde_json::Value, stale: &mut generator::Stale) -> anyhow::Result<()> { <generator::Overlay>::apply(this, document, stale) } }
pin! { fn f<'this>(this: &'this generator::Project, spec: &serde_json::Value, backend: &str, stale: &mut generator::Stale) -> anyhow::Result<serde_json::Value> { <generator::Project>::export(this, spec, backend, stale) } }
pin! { fn f<'this>(this: &'this generator::Project, spec: &serde_json::Value, stale: &mut generator::Stale) -> anyhow::Result<serde_json::Value> { <generator::Project>::common_document(this, spec, stale) } }
pin! { fn f<'this>(this: &'this generator::Project, spec: &serde_json::Value, stale: &mut generator::Stale) -> anyhow::Result<std::collections::BTreeMap<std::path::PathBuf, String>> { <generator::Project>::generate(this, spec, stale) } }
pin! { fn f<'this>(this: &'this generator::Stale) -> &'this [String] { <generator::Stale>::messages(this) } }
pin! { fn f<'this>(this: &'this generator::Stale) -> anyhow::Result<()> { <generator::Stale>::deny(this) } }
pin! { fn holds() where generator::Generated: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {} }
pin! { fn holds() where generator::Generator: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {} }
pin! { fn holds() where generator::Overlay: Clone + Send + Sync + Unpin + std::fmt::Debug {} }
pin! { fn holds() where generator::Project: Clone + Send + Sync + Unpin + std::fmt::Debug {} }
pin! { fn holds() where generator::Stale: Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {} }
use generator::Generated as _;
use generator::Generator as _;
use generator::Overlay as _;
use generator::Project as _;
use generator::Stale as _;
use generator::cli as _;
use generator::cli::main as _;
use generator::document as _;
use generator::document::elements as _;
use generator::document::entries as _;
use generator::document::operations as _;
use generator::document::parse as _;
use generator::document::read as _;
use generator::document::read_text as _;
use generator::document::referenced_schema as _;
