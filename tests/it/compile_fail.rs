//! What must not compile. Each file in `compile_fail/` starts with `// error: ` and a part of its one error.
//!
//! A snapshot of rustc's whole output would list the backends that do serve an operation, and so change with each new
//! backend and with rustc's own wording. Only the sentence is checked.
//!
//! rustc is given the SDK that cargo has built for this test. A crate of their own would make cargo check it all again.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

/// Compiles only against a build of the SDK that has every feature that the cases use.
const PROPER_USE: &str = "
    pub use openai_dialects::{chat, completions, images};
    pub fn connect(client: &openai_dialects::openai::Client) { let _ = client.responses().connect(); }
";

#[test]
fn each_misuse_is_one_error_that_explains_it() {
    let cases = files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("compile_fail"));
    assert!(cases.len() >= 4, "only {} cases were found", cases.len());

    let sdk = built_sdk();
    for case in &cases {
        let source = fs::read_to_string(case).unwrap();
        let expected = source.lines().next().and_then(|line| line.strip_prefix("// error: ")).unwrap();
        let errors = errors_of(&source, &sdk);
        assert!(
            matches!(&errors[..], [only] if only.contains(expected)),
            "{} should fail with {expected:?}, but gave {errors:#?}",
            case.display()
        );
    }
}

/// The SDK's metadata, beside this test. Cargo keeps one for each set of features, and the newest that will do is
/// no older than the one that it has just brought up to date.
fn built_sdk() -> PathBuf {
    let mut builds = files_in(std::env::current_exe().unwrap().parent().unwrap());
    builds.retain(|path| {
        let name = path.file_name().unwrap().to_string_lossy();
        name.starts_with("libopenai_dialects-") && name.ends_with(".rmeta")
    });
    builds.sort_by_key(|path| path.metadata().unwrap().modified().unwrap());
    let mut refusals = Vec::new();
    for build in builds.into_iter().rev() {
        match errors_of(PROPER_USE, &build) {
            errors if errors.is_empty() => return build,
            errors => refusals.push((build, errors)),
        }
    }
    panic!("no build of the SDK beside this test compiles a proper use: {refusals:#?}")
}

fn errors_of(source: &str, sdk: &Path) -> Vec<String> {
    let scratch = tempfile::tempdir().unwrap();
    fs::write(scratch.path().join("case.rs"), source).unwrap();
    let rustc =
        std::env::var_os("RUSTC").map_or(Path::new(env!("CARGO")).with_file_name("rustc"), PathBuf::from);
    let output = Command::new(rustc)
        .args(["case.rs", "--edition=2024", "--crate-type=lib", "--emit=metadata", "--error-format=json"])
        .arg(format!("--extern=openai_dialects={}", sdk.display()))
        .arg(format!("-Ldependency={}", sdk.parent().unwrap().display()))
        .current_dir(scratch.path())
        .output()
        .unwrap();
    let messages =
        serde_json::Deserializer::from_slice(&output.stderr).into_iter::<Value>().map(Result::unwrap);
    let errors =
        messages.filter(|it| it["level"] == "error").map(|it| it["message"].as_str().unwrap().to_owned());
    errors.filter(|it| !it.starts_with("aborting due to")).collect()
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}
