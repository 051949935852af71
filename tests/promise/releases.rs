//! Finds what the releases stored in `tests/stored/`.

use std::path::{Path, PathBuf};

const LAST_RELEASE: &str = include_str!("last-release");

pub fn folder() -> PathBuf {
    let candidates = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    candidates.map(|it| it.join("tests/stored")).find(|it| it.is_dir()).unwrap()
}

/// Each release's file or folder of this name. An early release may lack it, but the last one may not.
pub fn every(name: &str) -> Vec<PathBuf> {
    let last = LAST_RELEASE.trim();
    assert!(
        folder().join(last).join(name).exists(),
        "tests/stored/{last}/{name} is missing. Pin a release with `tests/promise/run save`"
    );
    let copies = folder().read_dir().unwrap().map(|release| release.unwrap().path().join(name));
    copies.filter(|it| it.exists()).collect()
}
