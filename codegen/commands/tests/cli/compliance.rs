//! The compliance sets of the Overlay specification, which are not in this repository.

use openai_dialects_codegen::document;

use crate::workspace::{Outcome, codegen};

#[test]
#[ignore = "needs the compliance sets; give their folder's absolute path in OVERLAY_SETS"]
fn apply_gives_each_sets_output() {
    let folder = std::env::var_os("OVERLAY_SETS").expect("OVERLAY_SETS is not set");
    let sets = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    // Some sets are for Arazzo or AsyncAPI documents.
    let sets: Vec<_> = sets.filter(|set| set.join("openapi.yaml").exists()).collect();
    assert!(!sets.is_empty(), "OVERLAY_SETS holds no set");
    for set in &sets {
        let applied = Outcome::of(codegen().current_dir(set).args(["apply", "openapi.yaml", "overlay.yaml"]));
        let expected = document::read(&set.join("output.yaml")).unwrap();
        assert_eq!(document::parse(&applied.expect(0, &[]).stdout).unwrap(), expected, "{}", set.display());
    }
    println!("{} compliance sets pass.", sets.len());
}
