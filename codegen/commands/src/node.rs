//! A value in a document that knows where it is.

use jsonptr::{Pointer, Token};
use openai_dialects_codegen::source::document;
use serde_json::Value;

/// More references in a row than this are taken for a cycle.
const LONGEST_CHAIN: usize = 32;

#[derive(Clone)]
pub struct Node<'a> {
    document: &'a Value,
    pub value: &'a Value,
    pub pointer: String,
}

impl<'a> Node<'a> {
    pub fn root(document: &'a Value) -> Self {
        Self { document, value: document, pointer: String::new() }
    }

    /// Its value is null if there is no such key.
    pub fn get(&self, key: &str) -> Self {
        self.child(key, &self.value[key])
    }

    pub fn entries(&self) -> Vec<(&'a str, Self)> {
        document::entries(self.value).map(|(key, value)| (key, self.child(key, value))).collect()
    }

    pub fn elements(&self) -> Vec<Self> {
        let elements = document::elements(self.value).iter().enumerate();
        elements.map(|(index, value)| self.child(&index.to_string(), value)).collect()
    }

    /// What a reference leads to, unless that is in another file or nowhere.
    pub fn lookup(&self, reference: &Value) -> Option<Self> {
        let pointer = reference.as_str()?.strip_prefix('#')?;
        let value = self.document.pointer(pointer)?;
        Some(Self { document: self.document, value, pointer: pointer.to_owned() })
    }

    /// The end of its chain of `$ref`s.
    pub fn followed(self) -> Self {
        let chain = std::iter::successors(Some(self.clone()), |it| it.lookup(&it.value["$ref"]));
        chain.take(LONGEST_CHAIN).last().unwrap_or(self)
    }

    /// Its name, if it is one of the document's schemas.
    pub fn schema_name(&self) -> Option<&'a str> {
        let name = self.pointer.strip_prefix("/components/schemas/")?;
        Some(self.document["components"]["schemas"].as_object()?.get_key_value(name)?.0)
    }

    pub fn is_within(pointer: &str, outer: &str) -> bool {
        pointer.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
    }

    /// The keys and indexes that lead to it.
    pub fn address(&self) -> Vec<String> {
        let tokens = Pointer::parse(&self.pointer).into_iter().flat_map(Pointer::tokens);
        tokens.map(|it| it.decoded().into_owned()).collect()
    }

    /// The JSONPath by which an action would name it.
    pub fn target(&self) -> String {
        let (mut target, mut value) = ("$".to_owned(), self.document);
        for step in self.address() {
            if let Some(index) = step.parse::<usize>().ok().filter(|_| value.is_array()) {
                target += &format!("[{index}]");
                value = &value[index];
                continue;
            }
            target += &match is_identifier(&step) {
                true => format!(".{step}"),
                false => format!("['{}']", step.replace('\\', "\\\\").replace('\'', "\\'")),
            };
            value = &value[&step];
        }
        target
    }

    fn child(&self, step: &str, value: &'a Value) -> Self {
        let pointer = format!("{}/{}", self.pointer, Token::new(step).encoded());
        Self { document: self.document, value, pointer }
    }
}

pub fn is_identifier(word: &str) -> bool {
    word.starts_with(|it: char| it.is_ascii_alphabetic())
        && word.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
}
