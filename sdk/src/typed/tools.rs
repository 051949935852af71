//! A set of tools: a Rust type for each one's arguments, and an async handler.

use std::fmt::{self, Display};
use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::StrictSchema;
use crate::call::BoxFuture;
use crate::error::{Error, Result};
use crate::inference::ToolCall;
use crate::model::JsonObject;

/// A named schema in the strict subset, for a tool or an answer.
#[derive(Clone)]
pub struct Definition {
    pub(super) name: String,
    pub(super) description: Option<String>,
    pub(super) schema: JsonObject,
}

impl Definition {
    pub(super) fn of<T: JsonSchema>() -> Result<Self> {
        StrictSchema::of::<T>().map(|it| Self::new(&it)).map_err(Error::input)
    }

    /// A tool whose calls the caller reads itself, so that its arguments cannot be wrapped.
    pub(super) fn of_struct_tool<T: JsonSchema>() -> Result<Self> {
        let strict = StrictSchema::of::<T>().map_err(Error::input)?;
        if strict.is_wrapped() {
            return Err(Error::input(format!(
                "a tool's arguments must be a struct, and `{}` is not one",
                strict.name()
            )));
        }
        Ok(Self { name: snake_case(strict.name()), ..Self::new(&strict) })
    }

    fn new(strict: &StrictSchema) -> Self {
        Self {
            name: strict.name().to_owned(),
            description: strict.description().map(str::to_owned),
            schema: strict.schema().clone(),
        }
    }
}

fn snake_case(name: &str) -> String {
    let letters: Vec<char> = name.chars().collect();
    let mut snake = String::new();
    for (index, letter) in letters.iter().enumerate() {
        let previous = letters[..index].last().filter(|it| it.is_alphanumeric());
        let ends_acronym = letters.get(index + 1).is_some_and(|it| it.is_lowercase());
        if letter.is_uppercase() && previous.is_some_and(|it| !it.is_uppercase() || ends_acronym) {
            snake.push('_');
        }
        snake.push(letter.to_ascii_lowercase());
    }
    snake.chars().take(LONGEST_NAME).collect()
}

const LONGEST_NAME: usize = 64;

type Handler = Arc<dyn Fn(&str) -> serde_json::Result<BoxFuture<'static, String>> + Send + Sync>;

/// The tools that a model may call in a tool loop. A mistake here is reported when the loop starts.
///
/// The type of a handler's argument gives the tool its parameters, its name in snake case and, from its doc comment,
/// its description.
#[derive(Clone, Default)]
pub struct Tools {
    tools: Vec<(Definition, Handler)>,
    mistake: Option<Error>,
}

impl Tools {
    /// No tools yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a tool that is named after the type of its arguments.
    pub fn with<A, F>(self, handler: impl Fn(A) -> F + Send + Sync + 'static) -> Self
    where
        A: DeserializeOwned + JsonSchema,
        F: Future<Output: ToolOutput> + Send + 'static,
    {
        self.with_named(Definition::of::<A>().map(|it| snake_case(&it.name)).unwrap_or_default(), handler)
    }

    /// Adds a tool under a name of your choice.
    pub fn with_named<A, F>(
        mut self,
        name: impl Into<String>,
        handler: impl Fn(A) -> F + Send + Sync + 'static,
    ) -> Self
    where
        A: DeserializeOwned + JsonSchema,
        F: Future<Output: ToolOutput> + Send + 'static,
    {
        let added = StrictSchema::of::<A>().map_err(Error::input).and_then(|strict| {
            let definition = Definition { name: name.into(), ..Definition::new(&strict) };
            let handler: Handler = Arc::new(move |arguments| {
                let output = handler(strict.parse(arguments)?);
                Ok(Box::pin(async move { output.await.into_text() }))
            });
            self.add(definition, handler)
        });
        self.mistake = self.mistake.or(added.err());
        self
    }

    fn add(&mut self, definition: Definition, handler: Handler) -> Result<()> {
        let name = &definition.name;
        let is_allowed = |it: char| it.is_ascii_alphanumeric() || it == '_' || it == '-';
        if !(1..=LONGEST_NAME).contains(&name.len()) || !name.chars().all(is_allowed) {
            return Err(Error::input(format!(
                "{name:?} cannot name a tool: use up to {LONGEST_NAME} letters, digits, `_` and `-`"
            )));
        }
        if self.tools.iter().any(|(other, _)| other.name == *name) {
            return Err(Error::input(format!("two tools are named `{name}`")));
        }
        self.tools.push((definition, handler));
        Ok(())
    }

    pub(super) fn definitions(&self) -> Result<impl Iterator<Item = &Definition>> {
        self.mistake.clone().map_or(Ok(self.tools.iter().map(|(definition, _)| definition)), Err)
    }

    /// Runs one call, and gives the text for the model. For an unknown tool or bad arguments, the text says so.
    pub fn call(&self, call: ToolCall) -> impl Future<Output = String> + Send + use<> {
        let started = match self.tools.iter().find(|(definition, _)| definition.name == call.name) {
            Some((_, handler)) => handler(call.json()).map_err(|error| {
                format!(
                    "Error: the arguments do not fit the tool's schema: {error}. They were: {}",
                    call.arguments
                )
            }),
            None => {
                let names: Vec<&str> =
                    self.tools.iter().map(|(definition, _)| definition.name.as_str()).collect();
                Err(format!("Error: there is no tool `{}`. The tools are: {}.", call.name, names.join(", ")))
            }
        };
        async move {
            match started {
                Ok(output) => output.await,
                Err(problem) => problem,
            }
        }
    }
}

impl fmt::Debug for Tools {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.tools.iter().map(|(definition, _)| &definition.name)).finish()
    }
}

/// What a tool's handler may return: text, JSON, a number, or a `Result` of one, whose error goes to the model.
pub trait ToolOutput {
    /// The text for the model.
    fn into_text(self) -> String;
}

/// A tool's output that is sent as JSON.
#[derive(Clone, Copy, Debug)]
pub struct Json<T>(pub T);

macro_rules! displayed_outputs {
    ($($ty:ty),*) => {$(
        impl ToolOutput for $ty {
            fn into_text(self) -> String {
                self.to_string()
            }
        }
    )*};
}

displayed_outputs!(String, &str, serde_json::Value, bool, i32, i64, u32, u64, usize, f32, f64);

impl ToolOutput for () {
    fn into_text(self) -> String {
        "Done.".to_owned()
    }
}

impl<T: Serialize> ToolOutput for Json<T> {
    fn into_text(self) -> String {
        serde_json::to_string(&self.0).into_text()
    }
}

impl<T: ToolOutput, E: Display> ToolOutput for Result<T, E> {
    fn into_text(self) -> String {
        self.map_or_else(|error| format!("Error: {error}"), T::into_text)
    }
}
