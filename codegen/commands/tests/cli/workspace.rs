//! A workspace in a temporary folder. Its pin names no commit, so nothing is ever downloaded.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::json;
use sha2::{Digest, Sha256};
use tempfile::TempDir;

pub const SPEC: &str = include_str!("../../../tests/fixtures/spec.yaml");
pub const ACME: &str = include_str!("../../../tests/fixtures/acme.yaml");

pub struct Workspace(TempDir);

pub struct Outcome {
    pub stdout: String,
    pub stderr: String,
    status: Option<i32>,
}

impl Workspace {
    /// With the backend `plain`, generated from the pinned `spec.yaml`.
    pub fn generated() -> Self {
        let workspace = Self(tempfile::tempdir().unwrap());
        let spec = SPEC.replace("\r\n", "\n");
        let pin =
            json!({ "repository": "a/b", "file": "spec.yaml", "sha256": hex::encode(Sha256::digest(&spec)) });
        workspace.write("spec.yaml", &spec);
        workspace.write("openapi/pin.json", &pin.to_string());
        workspace.write("openapi/names.yaml", include_str!("../../../tests/fixtures/names.yaml"));
        workspace.write("overlays/plain.yaml", include_str!("../../../tests/fixtures/plain.yaml"));
        workspace.write("sdk/Cargo.toml", "[features]\nfull = []\n");
        workspace.write("sdk/README.md", "Small\n");
        workspace.write("sdk/src/lib.rs", "mod generated;\n");
        workspace.run("--spec spec.yaml").expect(0, &["Changed"]);
        workspace
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let paths = walkdir::WalkDir::new(self.0.path()).into_iter().map(|it| it.unwrap().into_path());
        paths.filter(|it| it.is_file()).map(|it| (it.clone(), fs::read(it).unwrap())).collect()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = codegen();
        command.current_dir(self.0.path()).args(arguments.split_whitespace()).args(["--root", "."]);
        command
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        Outcome::of(&mut self.command(arguments))
    }
}

pub fn codegen() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_openai-dialects-codegen"));
    command.env_remove("OPENAI_SPEC");
    command
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    /// Checks the exit status, and that the output has each of these parts.
    #[track_caller]
    pub fn expect(self, status: i32, parts: &[&str]) -> Self {
        let output = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.status, Some(status), "{output}");
        for part in parts {
            assert!(output.contains(part), "`{part}` is not in:\n{output}");
        }
        self
    }
}
