//! Names a place in a schema with no position in it, since upstream reorders `allOf` and unions freely.

use openai_dialects_codegen::source::document::{elements, entries};
use serde_json::Value;
use serde_json_path::JsonPath;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Target {
    schema: String,
    steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Step {
    Key(String),
    /// A list of schemas, and the selector for one of them.
    Member(&'static str, String),
}

impl Target {
    pub fn schema(name: &str) -> Self {
        Self { schema: format!("$.components.schemas{}", selector(name)), steps: Vec::new() }
    }

    pub fn key(&self, name: &str) -> Self {
        self.then(Step::Key(selector(name)))
    }

    /// `member` is one of `members`, the list under `keyword`.
    pub fn member(&self, keyword: &'static str, member: &Value, members: &[Value]) -> Self {
        let is_shared = |test: &String| members.iter().filter(|it| traits(it).contains(test)).count() > 1;
        let telling = traits(member).into_iter().find(|test| !is_shared(test));
        self.then(Step::Member(keyword, telling.map_or("*".to_owned(), |test| format!("?{test}"))))
    }

    /// The JSONPath, with `..` for each member where that selects nothing else.
    pub fn path(&self, document: &Value) -> String {
        self.shortest(document, "", [self.without_members()])
    }

    /// The JSONPath of these names in the schema's `required`.
    pub fn required(&self, names: &[&str], document: &Value) -> String {
        let ending = format!(".required[?@ == '{}']", names.join("' || @ == '"));
        self.shortest(document, &ending, [format!("{}.", self.schema), self.without_members()])
    }

    fn then(&self, step: Step) -> Self {
        Self { schema: self.schema.clone(), steps: [&self.steps[..], &[step]].concat() }
    }

    fn shortest(&self, document: &Value, ending: &str, short: impl IntoIterator<Item = String>) -> String {
        let exact = self.exact() + ending;
        let wanted = selected(&exact, document);
        let mut short = short.into_iter().map(|start| start + ending);
        short.find(|path| selected(path, document) == wanted).unwrap_or(exact)
    }

    fn exact(&self) -> String {
        let steps = self.steps.iter().map(|step| match step {
            Step::Key(selector) => selector.clone(),
            Step::Member(keyword, selector) => format!(".{keyword}[{selector}]"),
        });
        self.schema.clone() + &String::from_iter(steps)
    }

    fn without_members(&self) -> String {
        let mut path = self.schema.clone();
        for step in &self.steps {
            match step {
                Step::Key(selector) => path += selector,
                Step::Member(..) if path.ends_with('.') => {}
                Step::Member(..) => path.push('.'),
            }
        }
        path
    }
}

/// Filters that hold for a schema: its tags, its properties and its type.
fn traits(schema: &Value) -> Vec<String> {
    let tags = elements(&schema["properties"]["type"]["enum"]).iter().filter_map(Value::as_str);
    let tags = tags.map(|tag| format!("@.properties.type.enum[?@ == '{tag}']"));
    let properties =
        entries(&schema["properties"]).map(|(name, _)| format!("@.properties{}", selector(name)));
    let kind = schema["type"].as_str().map(|kind| format!("@.type == '{kind}'"));
    tags.chain(properties).chain(kind).collect()
}

fn selected(path: &str, document: &Value) -> Option<Vec<String>> {
    let nodes = JsonPath::parse(path).ok()?.query_located(document);
    Some(nodes.locations().map(ToString::to_string).collect())
}

fn selector(name: &str) -> String {
    if name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_') {
        format!(".{name}")
    } else {
        format!("['{name}']")
    }
}
