//! The layers of the SDK, the generator and its commands, as `docs/architecture.md` draws them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::tidy::code;

/// Lowest first. A folder uses only those of the rows before its own.
const LAYERS: [&[&str]; 12] = [
    &["model"],
    &["types", "reply"],
    &["error"],
    &["dialect"],
    &["prepare", "read", "transport"],
    &["call"],
    &["client"],
    &["generated"],
    &["backends", "inference"],
    &["typed", "batches", "webhooks", "serving", "socket"],
    &["testing"],
    &["lib"],
];

/// The generator's library in the order that data passes through it.
const STAGES: [&[&str]; 13] = [
    &["source"],
    &["language"],
    &["model"],
    &["upstream", "overlay"],
    &["naming"],
    &["flatten"],
    &["merge"],
    &["describe"],
    &["declare"],
    &["emit"],
    &["surface"],
    &["pipeline"],
    &["outside"],
];

const COMMANDS: [&[&str]; 3] =
    [&["backend_pages", "diff", "layout"], &["audit", "examples", "probe", "update"], &["cli"]];

fn height(layers: &[&[&str]], folder: &str) -> Option<usize> {
    // These are the generated modules at the crate's root.
    let folder = if ["operations", "serves"].contains(&folder) { "generated" } else { folder };
    layers.iter().position(|row| row.contains(&folder))
}

/// Each line of hand-written code, with its path under `source`.
fn written(source: &str) -> Vec<(PathBuf, String)> {
    let relative = |path: PathBuf| path.iter().skip_while(|part| *part != "src").skip(1).collect::<PathBuf>();
    let from_root = |path: PathBuf| relative(path.iter().skip_while(|part| *part != "..").collect());
    let lines = code(source).into_iter().map(|(path, line)| (from_root(path), line));
    let lines: Vec<_> = lines.filter(|(path, _)| !path.starts_with("generated")).collect();
    assert!(lines.len() > 3000);
    lines
}

fn folder(path: &Path) -> &str {
    path.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs")
}

/// Whether a line of this file reaches above its layer. A path through the crate's root would hide that, so it counts.
fn reaches_up(layers: &[&[&str]], path: &Path, line: &str) -> bool {
    let own = height(layers, folder(path)).unwrap_or_else(|| panic!("{path:?} is in no layer"));
    let depth = path.iter().count() - usize::from(path.ends_with("mod.rs"));
    // What a macro's `$crate` names is used where the macro is: in generated code.
    let line = line.replace("$crate::", "").replace("crate::__", "");
    let used = line.split("crate::").skip(1).map(|rest| rest.split(|it| !is_in_name(it)).next().unwrap());
    let mut others = used.filter(|name| *name != folder(path));
    others.any(|name| height(layers, name).is_none_or(|it| it >= own))
        || line.contains(&"super::".repeat(depth))
}

#[test]
fn a_folder_uses_only_the_layers_below_it() {
    for line in
        ["use crate::call::Plan;", "use crate::{Error};", "crate::read::x()", "use super::super::call;"]
    {
        assert!(reaches_up(&LAYERS, Path::new("prepare/body.rs"), line), "{line}");
    }
    let mut lines = written("sdk/src");
    lines.retain(|(path, line)| !path.ends_with("lib.rs") && reaches_up(&LAYERS, path, line));
    assert_eq!(lines, []);
}

/// The imports of one of the generator's crates that reach above their layer.
fn upward_imports(source: &str, layers: &[&[&str]]) -> Vec<(PathBuf, String)> {
    let is_outside =
        |path: &Path| ["bin", "lib", "main"].contains(&folder(path)) || path.iter().any(|it| it == "tests");
    let imports = written(source)
        .into_iter()
        .filter(|(_, line)| line.starts_with("use ") || line.starts_with("pub use "));
    let each_of_a_list = |(path, line): (PathBuf, String)| match line.strip_prefix("use crate::{") {
        Some(list) => list.split(", ").map(|it| (path.clone(), format!("crate::{it}"))).collect(),
        None => vec![(path, line)],
    };
    let mut imports: Vec<_> =
        imports.filter(|(path, _)| !is_outside(path)).flat_map(each_of_a_list).collect();
    assert!(imports.len() > 200);
    // `emit/` also has the imports that it prints, which name parts of the SDK.
    let names_a_layer = |line: &str| layers.concat().iter().any(|it| line.contains(&format!("crate::{it}")));
    imports.retain(|(path, line)| folder(path) != "emit" || names_a_layer(line));
    imports.retain(|(path, line)| reaches_up(layers, path, line));
    imports
}

#[test]
fn a_stage_of_the_generator_uses_only_those_before_it() {
    assert_eq!(upward_imports("codegen/src", &STAGES), []);
    assert_eq!(upward_imports("codegen/commands/src", &COMMANDS), []);
}

#[test]
fn only_one_stage_knows_progenitor() {
    let mut lines = [written("codegen/src"), written("codegen/commands/src")].concat();
    lines.retain(|(_, line)| ["progenitor::", "openapiv3"].iter().any(|name| line.contains(name)));
    assert!(!lines.is_empty());
    lines.retain(|(path, _)| folder(path) != "declare");
    assert_eq!(lines, []);
}

#[test]
fn reqwest_and_tokio_are_named_only_at_the_edge() {
    let edge = ["transport", "testing", "call/blocking.rs"];
    let released =
        ["pub use reqwest;", "fn http_client(", "fn http_builder(", "fn on_request(", "fn on_reply("];
    let mut lines = written("sdk/src");
    lines.retain(|(path, line)| {
        ["reqwest::", "use reqwest", "tokio"].iter().any(|name| line.contains(name))
            && !edge.iter().any(|it| path.starts_with(it))
            && !released.iter().any(|it| line.contains(it))
    });
    assert_eq!(lines, []);
}

#[test]
fn nothing_below_the_transport_does_io() {
    let pure = ["model", "reply", "error", "dialect", "prepare", "read"];
    let signs =
        ["async ", ".await", "std::fs", "tokio::fs", "Tcp", "thread::", "env::", "Instant", "process::"];
    let mut lines = written("sdk/src");
    lines.retain(|(path, line)| pure.contains(&folder(path)) && signs.iter().any(|it| line.contains(it)));
    assert_eq!(lines, []);
}

#[test]
fn the_architecture_page_maps_every_folder() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let page = std::fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    for source in ["sdk/src", "codegen/src", "codegen/commands/src"] {
        let folders =
            root.join(source).read_dir().unwrap().map(Result::unwrap).filter(|it| it.path().is_dir());
        let mut names: Vec<_> = folders.map(|it| format!("`{}/`", it.file_name().display())).collect();
        names.retain(|name| !page.contains(name));
        assert_eq!(names, [""; 0], "in {source}");
    }
}

/// The files that use each other because what they describe is recursive.
const RECURSIONS: [&[&str]; 2] = [
    // A route has checks, and a check has a route of its own.
    &["dialect/checks", "dialect/tables"],
    // A value may be an object or a union, whose fields and members are values.
    &["model/dispatch", "model/read", "model/record"],
];

/// Each module's code on one line, by its path, such as `call/wait`.
type Modules = BTreeMap<String, String>;

fn modules(lines: Vec<(PathBuf, String)>) -> Modules {
    let mut modules = Modules::new();
    for (path, line) in lines {
        let path = path.with_extension("").to_str().unwrap().replace('\\', "/");
        modules.entry(path.trim_end_matches("/mod").to_owned()).or_default().extend([&line, " "]);
    }
    modules
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The first name of each path that follows `start`: `a` and `b` for `start::{a, b::c}`. A macro's `$crate` is no start.
fn names_after<'a>(code: &'a str, start: &str) -> Vec<&'a str> {
    let first_name = |text: &'a str| text.trim().split(|it| !is_in_name(it)).next().unwrap();
    let found = code
        .match_indices(start)
        .filter(|(at, _)| !code[..*at].ends_with(|it| is_in_name(it) || ":$".contains(it)));
    let lists = found.map(|(at, _)| &code[at + start.len()..]).map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split(';').next().unwrap(),
        None => first_name(rest),
    });
    lists.flat_map(|list| list.split(',')).map(first_name).collect()
}

/// The modules beside this one that it names, itself or through what their `mod.rs` imports from them.
fn neighbours_used<'a>(module: &str, modules: &'a Modules) -> Vec<&'a str> {
    let Some((folder, _)) = module.rsplit_once('/') else { return Vec::new() };
    let starts = ["super::".to_owned(), format!("crate::{}::", folder.replace('/', "::"))];
    let named: Vec<&str> = starts.iter().flat_map(|start| names_after(&modules[module], start)).collect();
    let is_used = |other: &&str| {
        let Some(name) = other.strip_prefix(&format!("{folder}/")) else { return false };
        let imported = names_after(&modules[folder], &format!("use {name}::"));
        named.iter().any(|it| *it == name || imported.contains(it))
    };
    modules.keys().map(String::as_str).filter(|other| *other != module).filter(is_used).collect()
}

/// Each group of modules in which every one leads to every other.
fn circles(modules: &Modules) -> BTreeSet<Vec<&str>> {
    let uses = BTreeMap::from_iter(modules.keys().map(|it| (it.as_str(), neighbours_used(it, modules))));
    let reached_from = |start: &str| {
        let (mut reached, mut waiting) = (BTreeSet::new(), uses[start].clone());
        while let Some(module) = waiting.pop() {
            if reached.insert(module) {
                waiting.extend(&uses[module]);
            }
        }
        reached
    };
    let reach = BTreeMap::from_iter(uses.keys().map(|it| (*it, reached_from(it))));
    let circle_of =
        |module: &&str| Vec::from_iter(reach[module].iter().copied().filter(|it| reach[it].contains(module)));
    reach.keys().map(circle_of).filter(|circle| !circle.is_empty()).collect()
}

#[test]
fn the_files_of_a_folder_form_no_circle() {
    let file = |(path, line): (&str, &str)| (PathBuf::from(path), line.to_owned());
    let sample = [
        ("a/mod.rs", "pub use y::{Other, Y};"),
        ("a/w.rs", "use super::x::X;"),
        ("a/x.rs", "use super::{Parent, Y};"),
        ("a/y.rs", "let z = crate::a::z::make();"),
        ("a/z.rs", "use super::x;"),
    ];
    assert_eq!(Vec::from_iter(circles(&modules(sample.map(file).into()))), [["a/x", "a/y", "a/z"]]);
    assert_eq!(Vec::from_iter(circles(&modules(written("sdk/src")))), RECURSIONS);
    assert_eq!(circles(&modules(written("codegen/src"))), BTreeSet::new());
}

#[test]
fn a_vendors_field_is_named_only_as_data() {
    let literals = |source: &str| -> BTreeSet<String> {
        let quoted = |line: &str| Vec::from_iter(line.split('"').skip(1).step_by(2).map(str::to_owned));
        let lines = code("sdk/src").into_iter().filter(|(path, _)| path.iter().any(|it| it == source));
        lines.flat_map(|(_, line)| quoted(&line)).collect()
    };
    let mut of_vendors = &literals("field_names.rs") - &literals("types");
    // A single word can mean something else elsewhere.
    of_vendors.retain(|name| name.contains('_'));
    assert!(of_vendors.contains("extra_content"));
    let mut lines = written("sdk/src");
    lines.retain(|(_, line)| of_vendors.iter().any(|name| line.contains(&format!("\"{name}\""))));
    assert_eq!(lines, []);
}
