//! Doc comments. Whatever comes from a spec or an overlay is escaped here, so it stays text.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use crate::model::Model;

const WIDTH: usize = 100;

/// A doc comment, as wrapped lines of Markdown.
#[derive(Clone, Debug, Default)]
pub struct Doc(Vec<String>);

impl Doc {
    /// One paragraph of plain text, in which only backticks have a meaning.
    pub fn text(text: &str) -> Self {
        Self::default().paragraph(&escape(text))
    }

    /// Adds a paragraph of Markdown, unless it is empty.
    pub fn paragraph(mut self, markdown: &str) -> Self {
        if !markdown.trim().is_empty() {
            self.end_paragraph();
            self.0.extend(wrap(markdown, "", ""));
        }
        self
    }

    /// Adds a list under a line that introduces it, unless it is empty.
    pub fn list(mut self, lead: &str, items: &[String]) -> Self {
        if !items.is_empty() {
            self = self.paragraph(lead);
            self.0.extend(items.iter().flat_map(|item| wrap(item, "- ", "  ")));
        }
        self
    }

    /// The same as a module's own comment.
    pub fn inner(&self) -> TokenStream {
        let lines = self.comment_lines();
        quote!(#(#![doc = #lines])*)
    }

    pub fn attributes(&self) -> Vec<syn::Attribute> {
        self.comment_lines().map(|line| syn::parse_quote!(#[doc = #line])).collect()
    }

    fn end_paragraph(&mut self) {
        if !self.0.is_empty() {
            self.0.push(String::new());
        }
    }

    fn comment_lines(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|line| if line.is_empty() { String::new() } else { format!(" {line}") })
    }
}

impl ToTokens for Doc {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let lines = self.comment_lines();
        tokens.extend(quote!(#(#[doc = #lines])*));
    }
}

fn wrap(markdown: &str, first_indent: &str, indent: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in markdown.split_whitespace() {
        // A line that began with other punctuation or a digit could read as a list or a quotation.
        let may_start_line = word.starts_with(|it: char| it.is_alphabetic() || it == '`' || it == '[');
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDTH || !may_start_line => {
                line.push(' ');
                line.push_str(word);
            }
            Some(_) => lines.push(format!("{indent}{word}")),
            None => lines.push(format!("{first_indent}{word}")),
        }
    }
    lines
}

/// Plain text as one line of Markdown. What stands in backticks is code.
pub fn escape(text: &str) -> String {
    render(text, |code| format!("`{code}`"))
}

fn render(text: &str, code_span: impl Fn(&str) -> String) -> String {
    let is_hidden =
        |it: char| it.is_control() || matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let text = text.replace(is_hidden, " ");
    let is_balanced = text.matches('`').count().is_multiple_of(2) && !text.contains("``");
    if !is_balanced {
        return escape_prose(&text).replace('`', "\\`");
    }
    let spans = text.split('`').enumerate();
    spans.map(|(index, span)| if index % 2 == 1 { code_span(span) } else { escape_prose(span) }).collect()
}

fn escape_prose(text: &str) -> String {
    text.replace('\\', "\\\\")
        .replace('[', "\\[")
        .replace('<', "\\<")
        .replace('~', "\\~")
        .replace("://", "\\://")
}

/// Makes links to types, for docs that stand in one module.
#[derive(Clone, Copy)]
pub struct Links<'a> {
    pub shared: &'a Model,
    /// The path from that module to the shared types.
    pub shared_path: &'a str,
    /// The types of the backend whose module it is.
    pub own: Option<&'a Model>,
}

impl Links<'_> {
    /// Like [`escape`], but a type's name in backticks becomes a link.
    pub fn prose(self, text: &str) -> String {
        render(text, |code| self.to_type(code, code))
    }

    /// `label` as code, linked to the type if there is one of that name.
    pub fn to_type(self, label: &str, name: &str) -> String {
        if self.own.is_some_and(|own| own.definitions.contains_key(name)) {
            format!("[`{label}`](self::{name})")
        } else if self.shared.definitions.contains_key(name) {
            format!("[`{label}`]({}::{name})", self.shared_path)
        } else {
            format!("`{label}`")
        }
    }
}

/// `a, b and c`. A long list ends with a count of the rest.
pub fn joined(items: &[String]) -> String {
    const MOST: usize = 4;
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [first @ .., last] if first.len() <= MOST => format!("{} and {last}", first.join(", ")),
        _ => format!("{} and {} more", items[..MOST].join(", "), items.len() - MOST),
    }
}
