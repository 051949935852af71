//! A snapshot of the code that the small spec gives. Review changes with `cargo insta review`.

use std::path::Path;

use insta::assert_snapshot;
use openai_dialects_codegen::{emit, pipeline};

use super::*;
use crate::cli::output;

#[test]
fn formatted_files() {
    let mut files = with_acme().generate(&spec(), &mut Stale::default()).unwrap();
    output::format(&mut files, &pipeline::own_root()).unwrap();
    files.retain(|path, _| {
        path.starts_with(emit::SDK_FOLDER) && path.file_stem() != Some(Path::new("plain").as_os_str())
    });
    let name = |path: &Path| path.display().to_string().replace('\\', "/");
    assert_snapshot!(
        files.iter().map(|(path, code)| format!("==> {}\n{code}\n", name(path))).collect::<String>()
    );
}
