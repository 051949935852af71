//! A snapshot of what each stage makes of the small spec. Review changes with `cargo insta review`.
//!
//! The commands have that of the last stage, as they run rustfmt.

use insta::assert_snapshot;
use quote::ToTokens;
use similar::TextDiff;

use super::*;
use crate::declare::{lower, typing};
use crate::merge::Merged;
use crate::model::{Field, Model, Shape};
use crate::{emit, flatten};

fn common() -> Value {
    with_acme().common_document(&spec(), &mut Stale::default()).unwrap()
}

fn merged() -> Merged {
    with_acme().merge(&common(), &mut Stale::default()).unwrap()
}

fn outline(model: &Model) -> String {
    let field = |it: &Field| {
        let flags = [(" required", it.required), (" nullable", it.nullable)];
        let flags: String = flags.iter().filter(|it| it.1).map(|it| it.0).collect();
        format!("{}: {:?}{flags}", it.wire, it.ty)
    };
    let mut text = String::new();
    for (name, definition) in &model.definitions {
        let parts: Vec<String> = match &definition.shape {
            Shape::Record(it) => it
                .tags
                .iter()
                .map(|it| format!("{} = {}", it.wire, it.value))
                .chain(it.fields.iter().map(field))
                .collect(),
            Shape::Words(words) => words.clone(),
            Shape::Union(members) => members.iter().map(|it| format!("{}({:?})", it.name, it.ty)).collect(),
        };
        text += &format!("{name} from {}\n  {}\n", definition.site, parts.join("\n  "));
    }
    text.extend(
        model
            .operations
            .values()
            .map(|it| format!("{}: {} -> {:?}\n", it.chain.dotted(), it.route(), it.reply)),
    );
    text
}

#[test]
fn overlay_stage() {
    let patched = with_acme().export(&spec(), "acme", &mut Stale::default()).unwrap();
    let (before, after) = (format!("{:#}\n", common()), format!("{patched:#}\n"));
    assert_snapshot!(TextDiff::from_lines(&before, &after).unified_diff().context_radius(1).to_string());
}

#[test]
fn flatten_stage() {
    assert_snapshot!(outline(&flatten::shared(&common(), &mut Stale::default()).unwrap()));
}

#[test]
fn merge_stage() {
    let Merged { shared, backends, .. } = merged();
    let mut text = outline(&shared);
    for backend in backends {
        text += &format!(
            "\n{} serves {:?}\n{}",
            backend.facts.name,
            backend.routes.keys(),
            outline(&backend.own)
        );
    }
    assert_snapshot!(text);
}

#[test]
fn lower_stage() {
    let document = lower::lower(&merged().shared, "small").document;
    let entries =
        document::entries(&document["paths"]).chain(document::entries(&document["components"]["schemas"]));
    assert_snapshot!(entries.map(|(name, value)| format!("{name}: {value}\n")).collect::<String>());
}

#[test]
fn progenitor_stage() {
    let declarations = typing::run(&lower::lower(&merged().shared, "small")).unwrap();
    let spelled = |tokens: &dyn ToTokens| emit::spell(tokens.to_token_stream());
    let fields =
        |fields: &syn::Fields| fields.iter().map(|it| spelled(&it.ty)).collect::<Vec<_>>().join(", ");
    let types = declarations.types.values().flat_map(|item| match item {
        syn::Item::Struct(it) => vec![format!("struct {}({})", it.ident, fields(&it.fields))],
        syn::Item::Enum(it) => it
            .variants
            .iter()
            .map(|one| format!("{}::{}({})", it.ident, one.ident, fields(&one.fields)))
            .collect(),
        _ => Vec::new(),
    });
    let lines = types.chain(declarations.signatures.values().map(|it| spelled(it)));
    assert_snapshot!(lines.collect::<Vec<_>>().join("\n"));
}

#[test]
fn refine_stage() {
    assert_snapshot!(surface(&with_acme(), &spec()).to_string());
}
