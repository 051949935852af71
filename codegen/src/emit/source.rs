//! Prints tokens as source that a person can read, before rustfmt settles the lines.

use std::sync::LazyLock;

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use quote::quote;
use regex::Regex;

/// A file's text, built one paragraph of items at a time.
#[derive(Default)]
pub struct Source(String);

/// The end of a method, and the start of the next.
static METHOD_END: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^( +[^/\s].*;| +\})\n( +(?:///|#\[|pub fn |fn |rt::with_extra))").expect("valid pattern")
});

impl Source {
    pub fn of(items: TokenStream) -> Self {
        let mut source = Self::default();
        source.push(items);
        source
    }

    /// Adds items, with no blank line between them.
    pub fn push(&mut self, items: TokenStream) {
        if !items.is_empty() {
            let printed = prettyplease::unparse(&syn::parse_quote!(#items));
            self.0.push_str(&METHOD_END.replace_all(&printed, "$1\n\n$2"));
            self.0.push('\n');
        }
    }

    /// Adds a macro call with a line for each row. No formatter would lay those out.
    pub fn push_table(&mut self, call: TokenStream, rows: impl IntoIterator<Item = TokenStream>) {
        let rows: String = rows.into_iter().map(|row| format!("    {}\n", spell(row))).collect();
        self.0.push_str(&format!("{} {{\n{rows}}}\n\n", spell(call)));
    }

    /// Adds a module with this source in it. `head` is its attributes and `pub mod name`.
    pub fn push_module(&mut self, head: TokenStream, content: Self) {
        let empty = Self::of(quote!(#head {})).0;
        let opening = empty.trim_end().trim_end_matches('}');
        self.0.extend([opening, "\n", &content.0, "}\n\n"]);
    }

    pub fn into_text(self) -> String {
        self.0
    }
}

/// Tokens on one line, spaced as a person would.
pub fn spell(tokens: TokenStream) -> String {
    let mut text = String::new();
    let mut previous: Option<TokenTree> = None;
    for token in tokens {
        if previous.is_some_and(|previous| wants_space(&previous, &token) && !text.ends_with("::")) {
            text.push(' ');
        }
        match &token {
            TokenTree::Group(group) => {
                let (open, close) = match group.delimiter() {
                    Delimiter::Parenthesis => ("(", ")"),
                    Delimiter::Bracket => ("[", "]"),
                    Delimiter::Brace => ("{ ", " }"),
                    Delimiter::None => ("", ""),
                };
                text.extend([open, &spell(group.stream()), close]);
            }
            other => text.push_str(&other.to_string()),
        }
        previous = Some(token);
    }
    text
}

fn wants_space(before: &TokenTree, after: &TokenTree) -> bool {
    match (before, after) {
        (TokenTree::Punct(mark), _) => mark.spacing() == Spacing::Alone && ",=:".contains(mark.as_char()),
        (_, TokenTree::Punct(mark)) => mark.as_char() == '=',
        (_, TokenTree::Group(group)) => group.delimiter() != Delimiter::Parenthesis,
        _ => true,
    }
}
