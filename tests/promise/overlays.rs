//! Each overlay that a release stored loads as a user's own backend, on top of today's `openapi/`.

use std::path::{Path, PathBuf};

use openai_dialects_codegen::Generator;

fn stored(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../stored").join(path)
}

fn generator(overlay: &Path) -> Generator {
    Generator::new(std::env::var("OPENAI_SPEC").expect("OPENAI_SPEC should name the pinned spec"), overlay)
}

#[test]
fn released_overlays_load() {
    let folders = ["ce96e2e/overlays", "c93343d/overlays"].map(|it| stored(it).read_dir().unwrap());
    let overlays: Vec<PathBuf> = folders.into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
    assert!(!overlays.is_empty());

    let failure = |overlay: &PathBuf| {
        let error = generator(overlay).generate().err()?;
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

/// An `x-` key that the generator has forgotten passes as another tool's, so loading alone would not show it.
#[test]
fn the_rare_words_reach_the_code() {
    let generated = generator(&stored("c93343d/overlays/rare-words.yaml")).generate().unwrap();
    assert_eq!(generated.warnings, [""; 0]);
    let traces = "RareWords rare-alias RARE_ADMIN_KEY rare_space_id rare-request-id rare-limit-requests \
        rare-remaining-requests rare-reset-requests rare-limit-tokens rare-remaining-tokens rare-reset-tokens \
        RareOrder RareJob RareLine rare-fixed-header rare_streaming_user rare_low rareKeyword rare-json* \
        rare-tool* rare-like* rare-unlike* rare_time rare_seen rare_bytes rare_cursor rare_next rare_submit \
        rare.finished rare_plain";
    let phrases = ["rare engine", "rare budget", "A rare hint.", "A rare job.", "Submits a rare job."];
    let mut lost: Vec<&str> = traces.split(' ').chain(phrases).collect();
    lost.retain(|trace| !generated.code.contains(trace));
    assert_eq!(lost, [""; 0]);
}
