//! Which file a type is in.

use super::*;

fn homes(spec: &Value) -> String {
    let homes = api(&project([]), spec).unwrap().homes.0;
    homes.iter().map(|(name, home)| format!("\n{name} {}/{}", home.folder, home.file)).collect()
}

/// The spec in which a model has a `Part` too, which until then only a chat request had.
fn with_new_use() -> Value {
    spec_with(
        "- { target: $.components.schemas.Model.properties, update: { logo: { $ref: '#/components/schemas/Part' } } }",
    )
}

#[test]
fn a_type_starts_beside_its_only_holder_or_in_a_file_of_its_own() {
    assert_says(
        &homes(&spec()),
        &["\nChatRequest chat/chat_request", "\nPart chat/chat_request", "\nAnswer chat/answer"],
    );
    assert_says(&homes(&with_new_use()), &["\nPart chat/part", "\nPartText chat/part"]);
}

#[test]
fn a_file_is_on_when_any_of_its_types_is() {
    let files = project([]).generate(&with_new_use(), &mut Stale::default()).unwrap();
    let either = r#"#[cfg(any(feature = "chat", feature = "models"))]"#;
    assert_says(file(&files, "types/chat/mod.rs"), &[&format!("{either}\nmod part;")]);
}
