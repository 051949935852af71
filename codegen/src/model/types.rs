//! What a field, a parameter or a body holds.

/// In a file it is a word such as `text` or `list<Tool>`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    /// Any JSON.
    Json,
    /// Any JSON object.
    Object,
    Bool,
    Integer,
    Number,
    Text,
    /// Text that may arrive as the JSON it spells.
    JsonText,
    /// 32-bit floats that may arrive as base64.
    Vector,
    File,
    List(Box<Type>),
    Map(Box<Type>),
    /// An element of a list or map that may be null.
    Nullable(Box<Type>),
    Named(String),
}

impl Type {
    /// The definition that this type is, or is a collection of.
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Named(name) => Some(name),
            Self::List(inner) | Self::Map(inner) | Self::Nullable(inner) => inner.name(),
            _ => None,
        }
    }
}
