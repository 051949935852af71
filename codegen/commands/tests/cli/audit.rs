//! `cargo codegen audit`.

use crate::workspace::Workspace;

const VENDOR: &str = "
openapi: 3.0.0
info: { title: Plain API }
paths:
  /v1/chat/completions:
    post:
      responses:
        '200':
          content: { application/json: { schema: { properties: { text: {}, cost: { type: number } } } } }
";

#[test]
fn the_status_says_whether_anything_is_open_and_a_draft_overwrites_nothing() {
    let workspace = Workspace::generated();
    workspace.write("vendor.yaml", VENDOR);
    let audit = |more: &str| workspace.run(&format!("audit plain vendor.yaml --spec spec.yaml {more}"));

    audit("--draft drafts/new.yaml").expect(1, &["extra createChatCompletion reply.cost", "Wrote"]);
    workspace.run("apply spec.yaml drafts/new.yaml").expect(0, &["\"cost\""]);
    let before = workspace.files();
    audit("--draft overlays/plain.yaml").expect(2, &["exists already", "another --draft"]);
    audit("--prefix /v2").expect(2, &["vendor.yaml", "none of its 1 operations"]);
    workspace.run("audit plane vendor.yaml --spec spec.yaml").expect(2, &["did you mean `plain`?"]);
    assert!(workspace.files() == before);

    let dismissal = "      x-backend: { dismissed: [{ findings: ['extra *'], reason: Nobody reads it. }] }\n";
    let overlay = format!("{}  - target: $\n    update:\n{dismissal}", workspace.read("overlays/plain.yaml"));
    workspace.write("overlays/plain.yaml", &overlay);
    audit("--dismissed --draft other.yaml").expect(0, &["Nobody reads it.", "nothing to draft"]);
    assert!(!workspace.path("other.yaml").exists());
}
