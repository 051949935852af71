//! Each overlay of the last release loads as a user's own backend, on top of today's `openapi/`.

use std::path::{Path, PathBuf};

use openai_dialects_codegen::Generator;

#[test]
fn released_overlays_load() {
    let spec = std::env::var("OPENAI_SPEC").expect("OPENAI_SPEC should name the pinned spec");
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("released/overlays");
    let overlays: Vec<PathBuf> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!overlays.is_empty());

    let failure = |overlay: &PathBuf| {
        let error = Generator::new(&spec, overlay).generate().err()?;
        Some(format!("{}: {error:#}", overlay.display()))
    };
    let share = overlays.len().div_ceil(std::thread::available_parallelism().unwrap().get());
    let failures: Vec<String> = std::thread::scope(|scope| {
        let start = |part| scope.spawn(move || <[_]>::iter(part).filter_map(failure).collect::<Vec<_>>());
        let workers: Vec<_> = overlays.chunks(share).map(start).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}
