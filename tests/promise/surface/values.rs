//! Tests of what the listing says but the compiler cannot see.

use crate::listing::{Entry, Listing, inside};

pub fn tests(listing: &Listing) -> String {
    let types = || listing.entries.iter().filter(|it| it.kind == "type");
    let words: String = types().filter(|it| it.detail == "enum").map(|it| words(listing, it)).collect();
    let orders: String = types().filter_map(|it| argument_order(listing, it)).collect();
    format!(
        "#[test]\nfn each_variant_keeps_its_word() {{\n{words}}}\n\n\
         #[test]\nfn arguments_of_one_type_keep_their_order() {{\n{orders}}}\n"
    )
}

fn words(listing: &Listing, entry: &Entry) -> String {
    let ty = listing.rust(entry.name);
    let line = |Entry { name, detail, .. }: &Entry| format!("same_word({ty}::{name}.as_str(), {detail});\n");
    entry.members("variant").map(line).collect()
}

/// A test for a constructor with two arguments that could change places and still compile.
fn argument_order(listing: &Listing, entry: &Entry) -> Option<String> {
    let parameters = entry.member("constructor", "new")?.parameters();
    let has_twin = |ty: &str| parameters.iter().filter(|it| it.1 == ty).count() > 1;
    let mut checks = String::new();
    for (position, (name, ty)) in parameters.iter().enumerate().filter(|(_, it)| has_twin(it.1)) {
        let mut expected = value(listing, ty, position);
        if entry.member("field", name)?.detail != *ty {
            expected = format!("Some({expected})");
        }
        let label = format!("`{name}` of `{}::new`", entry.name);
        checks += &format!("assert!(it.{name} == {expected}, {label:?}); ");
    }
    (!checks.is_empty()).then(|| format!("{{ let it = {}; {checks}}}\n", value(listing, entry.name, 0)))
}

/// An expression of type `ty`, which differs with `seed` where the type allows.
fn value(listing: &Listing, ty: &str, seed: usize) -> String {
    let path = listing.rust(ty);
    if let Some(element) = inside("Vec<", ty) {
        return format!("vec![{}]", value(listing, element, seed));
    }
    match (ty, listing.type_named(ty)) {
        ("bool", _) => seed.is_multiple_of(2).to_string(),
        ("f32" | "f64" | "i64", _) => format!("{seed}{ty}"),
        ("FileInput", _) => format!("{path}::bytes(\"{seed}\", \"{seed}\")"),
        (_, Some(entry)) if entry.detail == "union" => format!("{path}::Unrecognized({seed}.into())"),
        (_, Some(entry)) if entry.detail == "struct" => {
            let parameters = entry.member("constructor", "new").map(Entry::parameters).unwrap_or_default();
            let arguments = parameters.iter().enumerate();
            let arguments = arguments.map(|(position, it)| value(listing, it.1, seed + position));
            format!("{path}::new({})", arguments.collect::<Vec<_>>().join(", "))
        }
        ("String" | "Value", _) | (_, Some(_)) => format!("{path}::from(\"{seed}\")"),
        _ => format!("<{path}>::default()"),
    }
}
