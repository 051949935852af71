use crate::workspace::{ACME, Outcome, SPEC, Workspace};

const NEW_WORD: &str = "`AnswerEnding`: new variant `Eos`";

#[test]
fn check_prints_a_diff_and_writes_nothing() {
    let workspace = Workspace::generated();
    workspace.run("--check --spec spec.yaml").expect(0, &["up to date"]);
    workspace.write("overlays/acme.yaml", ACME);
    let before = workspace.files();
    workspace.run("--check --spec spec.yaml").expect(1, &["+    Eos,", NEW_WORD, "stale"]);
    assert_eq!(workspace.files(), before);
}

#[test]
fn an_overlay_that_adds_to_a_shared_type_is_reported_once() {
    let workspace = Workspace::generated();
    workspace.write("overlays/acme.yaml", ACME);
    workspace.run("--spec spec.yaml").expect(0, &["Nothing breaks", NEW_WORD, "new backend `acme`"]);
    assert_eq!(workspace.run("--spec spec.yaml").expect(0, &["Changed 0 of"]).stdout, "");
}

#[test]
fn a_removed_backend_loses_its_file() {
    let workspace = Workspace::generated();
    let before = workspace.files();
    workspace.write("overlays/acme.yaml", ACME);
    workspace.run("--spec spec.yaml").expect(0, &[]);
    std::fs::remove_file(workspace.path("overlays/acme.yaml")).unwrap();
    workspace.run("--spec spec.yaml").expect(0, &["removed backend `acme`"]);
    assert_eq!(workspace.files(), before);
}

#[test]
fn a_failed_run_leaves_the_files_as_they_were() {
    let workspace = Workspace::generated();
    for (good, bad) in [("actions:", "actions: ["), (".Error.", ".Fault."), ("name: acme", "name: chat")] {
        workspace.write("overlays/acme.yaml", &ACME.replace(good, bad));
        let before = workspace.files();
        workspace.run("--spec spec.yaml").expect(2, &["acme.yaml"]);
        assert_eq!(workspace.files(), before);
    }
}

#[test]
fn a_missing_or_wrong_spec_says_what_to_do() {
    let workspace = Workspace::generated();
    workspace.run("").expect(2, &["the spec is not cached", "`--spec FILE` or in OPENAI_SPEC"]);
    workspace.run("--spec absent.json").expect(2, &["cannot read the spec absent.json"]);
    workspace.write("other.yaml", &SPEC.replace("owner", "maker"));
    workspace
        .run("--spec other.yaml")
        .expect(2, &["other.yaml is not the pinned spec", "cargo codegen update"]);
    workspace
        .run("--spec overlays/plain.yaml --out crate --allow-stale")
        .expect(2, &["not an OpenAPI document"]);
}

#[test]
fn the_pinned_spec_may_come_from_the_environment_as_windows_saved_it() {
    let workspace = Workspace::generated();
    workspace.write("saved.yaml", &format!("\u{feff}{}", workspace.read("spec.yaml").replace('\n', "\r\n")));
    Outcome::of(workspace.command("--check").env("OPENAI_SPEC", "saved.yaml")).expect(0, &["up to date"]);
}

#[test]
fn out_writes_a_crate_for_a_spec_that_the_overlays_do_not_fit() {
    let workspace = Workspace::generated();
    workspace.write("other.yaml", &SPEC.replace("CreateChatCompletionRequest", "Question"));
    workspace.run("--spec other.yaml --out crate").expect(2, &["there is no `CreateChatCompletionRequest`"]);
    workspace
        .run("--spec other.yaml --out crate --allow-stale")
        .expect(0, &["warning: openapi/names.yaml:8: `x-rust.types`"]);
    assert!(workspace.read("crate/src/generated/chat.rs").contains("request: &ChatRequest"));
    assert!(workspace.read("crate/Cargo.toml").contains("[workspace]"));
    workspace.run("--spec spec.yaml --out sdk").expect(2, &["would overwrite the workspace"]);
    workspace.run("--spec spec.yaml --check").expect(0, &["up to date"]);
}

#[test]
fn out_names_the_types_that_hand_written_code_would_miss() {
    let workspace = Workspace::generated();
    workspace.write("other.yaml", &SPEC.replace("Model", "Engine"));
    let out = |spec: &str| workspace.run(&format!("--spec {spec} --out crate --allow-stale"));
    let warning = "lacks types that hand-written code needs";

    workspace.write("sdk/src/helper.rs", "use crate::types::*;\n// Model\nconst KIND: Kind = Kind::Model;\n");
    assert!(!out("other.yaml").expect(0, &[]).stderr.contains(warning));
    workspace.write("sdk/src/helper.rs", "use crate::types::*;\nimpl Model {}\n");
    assert!(!out("spec.yaml").expect(0, &[]).stderr.contains(warning));
    out("other.yaml").expect(0, &[warning, "`Model`, in sdk"]);
}

#[test]
fn after_an_update_the_cache_stands_in_for_a_stale_variable_but_not_for_a_flag() {
    let workspace = Workspace::generated();
    let check = |spec: &str| Outcome::of(workspace.command("--check").env("OPENAI_SPEC", spec));
    workspace.write("next.yaml", &format!("{SPEC}\n# A later version.\n"));
    check("next.yaml").expect(2, &["next.yaml is not the pinned spec", "Set OPENAI_SPEC"]);

    workspace.run("update --spec next.yaml").expect(0, &["Pinned"]);
    for stale in ["spec.yaml", "deleted.yaml"] {
        check(stale).expect(0, &["the cached one is used", "up to date"]);
    }
    assert!(!check("next.yaml").expect(0, &["up to date"]).stderr.contains("note:"));
    workspace.run("--check --spec spec.yaml").expect(2, &["spec.yaml is not the pinned spec"]);
}
