//! How the generator finds its overlays. `tests/package/run` builds it from a real package.

use std::fs;

use crate::pipeline::{own_root, root_of};

#[test]
fn a_checkout_reads_the_workspace_and_a_package_reads_itself() {
    assert!(own_root().join("openapi").symlink_metadata().unwrap().is_dir());

    let workspace = tempfile::tempdir().unwrap();
    let package = workspace.path().join("codegen");
    fs::create_dir(&package).unwrap();
    // Git writes this where it cannot make a link.
    fs::write(package.join("openapi"), "../openapi").unwrap();
    assert_eq!(root_of(&package), workspace.path());

    fs::remove_file(package.join("openapi")).unwrap();
    fs::create_dir(package.join("openapi")).unwrap();
    assert_eq!(root_of(&package), package);
}
