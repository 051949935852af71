//! Words from a spec or an overlay that become names in Rust.

use heck::ToPascalCase;

/// Whether a word from a spec or an overlay can go into Rust source as it is.
pub fn is_identifier(word: &str) -> bool {
    word.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
        && syn::parse_str::<syn::Ident>(word).is_ok()
}

/// Whether a word can name a cargo feature or a backend, and with underscores their module.
pub fn is_module_word(word: &str) -> bool {
    word.chars().all(|it| matches!(it, 'a'..='z' | '0'..='9' | '-')) && is_identifier(&word.replace('-', "_"))
}

/// The module of a family or a backend.
pub fn module_name(word: &str) -> String {
    word.replace('-', "_")
}

/// What is left of a name on the wire, and of the identifier for it, without case and punctuation.
pub fn letters(name: &str) -> String {
    name.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "")
}

/// A type or variant name that progenitor leaves as it is.
pub fn type_name(text: &str) -> String {
    if is_plain_pascal_case(text) {
        return text.to_owned();
    }
    let ascii: String = text.chars().map(|it| if it.is_ascii_alphanumeric() { it } else { '_' }).collect();
    let mut name = ascii.to_pascal_case();
    if !name.starts_with(|it: char| it.is_ascii_alphabetic()) {
        name.insert(0, 'X');
    }
    // Single-letter words run together on a second pass, so repeat until nothing changes.
    while name != name.to_pascal_case() {
        name = name.to_pascal_case();
    }
    name
}

/// Whether every word is a capital and small letters. Most names are, and converting each was much of a run.
pub fn is_plain_pascal_case(text: &str) -> bool {
    let follows_well = |pair: &[u8]| {
        pair[1].is_ascii_lowercase() || pair[1].is_ascii_uppercase() && pair[0].is_ascii_lowercase()
    };
    text.starts_with(|it: char| it.is_ascii_uppercase()) && text.as_bytes().windows(2).all(follows_well)
}
