//! The docs and the repository's overlays keep their own rules.

use super::*;
use crate::language::extensions;
use crate::pipeline;
use crate::source::files;

fn page(name: &str) -> String {
    document::read_text(&pipeline::own_root().join("docs").join(name)).unwrap()
}

fn yaml_blocks(page: &str) -> Vec<Value> {
    page.split("```yaml\n").skip(1).map(|rest| yaml(rest.split("```").next().unwrap())).collect()
}

#[test]
fn every_extension_is_documented() {
    let page = page("overlay-reference.md") + &page("overlay-maintainers.md");
    let missing: Vec<_> = extensions::names().filter(|name| !page.contains(&format!("`{name}`"))).collect();
    assert!(missing.is_empty(), "docs/overlay-reference.md lacks {missing:?}");
}

#[test]
fn every_backend_action_starts_with_its_evidence() {
    let root = pipeline::own_root();
    let paths = files::files_under(&root, "overlays");
    assert!(!paths.is_empty());
    for path in paths {
        for action in document::elements(&document::read(&root.join(&path)).unwrap()["actions"]) {
            let word = action["description"].as_str().and_then(|it| it.split_once(": ")).map(|it| it.0);
            assert!(
                matches!(word, Some("Recorded" | "Documented" | "Unconfirmed")),
                "{}: {action}",
                path.display()
            );
        }
    }
}

#[test]
fn the_walk_through_gives_what_it_promises() {
    let acme = Overlay::new("acme.yaml", &yaml_blocks(&page("overlays.md"))[0]).unwrap();
    assert_says(&surface(&project([acme]), &spec()).to_string(), &["type acme::ChatExtras", "field top_k"]);
}

#[test]
fn the_remedies_for_upstream_changes_are_valid_actions() {
    let blocks = yaml_blocks(&page("maintaining.md"));
    assert!(!blocks.is_empty());
    for actions in blocks {
        assert_eq!(
            overlay(&actions.to_string()).unwrap().descriptions().count(),
            document::elements(&actions).len()
        );
    }
}
