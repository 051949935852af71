//! What `probe` does with the workspace. What it learns is tested beside it.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use tiny_http::{Response, Server};

use crate::workspace::Workspace;

/// The command that probes a server with one reply to everything, and the count of its requests.
fn probe() -> (String, Arc<AtomicUsize>) {
    let server = Server::http("127.0.0.1:0").unwrap();
    let command = format!("probe http://{} --model tiny --spec spec.yaml", server.server_addr());
    let count = Arc::new(AtomicUsize::new(0));
    let counter = count.clone();
    std::thread::spawn(move || {
        for request in server.incoming_requests() {
            counter.fetch_add(1, Ordering::Relaxed);
            let reply = r#"{ "choices": [], "ending": "eos" }"#;
            request.respond(Response::from_string(reply)).unwrap();
        }
    });
    (command, count)
}

#[test]
fn a_draft_generates_a_backend() {
    let (workspace, (probe, _)) = (Workspace::generated(), probe());
    workspace.run(&format!("{probe} --name drafted --out overlays/drafted.yaml")).expect(0, &["Wrote"]);
    workspace.run("--spec spec.yaml").expect(0, &[]);
    assert!(workspace.read("docs/backends/drafted.md").contains("`n` has no effect"));
}

#[test]
fn an_occupied_file_or_a_taken_name_is_refused_before_any_request() {
    let (workspace, (probe, requests)) = (Workspace::generated(), probe());
    let before = workspace.files();
    for (arguments, cause) in [
        ("--out overlays/plain.yaml", "overlays/plain.yaml exists already"),
        ("--against plain --out sdk/README.md", "sdk/README.md exists already"),
        ("--name plain", "the name `plain` is taken by overlays/plain.yaml"),
        ("--name chat", "the name `chat` is taken"),
        ("--name types", "the name `types` is taken"),
    ] {
        workspace.run(&format!("{probe} {arguments}")).expect(2, &[cause]);
    }
    assert_eq!(requests.load(Ordering::Relaxed), 0);
    assert!(workspace.files() == before);
}

#[test]
fn an_empty_file_is_filled_and_a_draft_that_cannot_be_written_is_printed() {
    let (workspace, (probe, _)) = (Workspace::generated(), probe());
    workspace.write("empty.yaml", "");
    workspace.run(&format!("{probe} --out empty.yaml")).expect(0, &["Wrote"]);
    let outcome = workspace.run(&format!("{probe} --out spec.yaml/draft.yaml")).expect(2, &["cannot write"]);
    assert_eq!(outcome.stdout, workspace.read("empty.yaml"));
}
