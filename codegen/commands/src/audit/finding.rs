//! One difference between an overlay and a vendor's document.

use serde_json::Value;

/// In the order of the report.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Unserved,
    Moved,
    Unlike,
    Media,
    Paging,
    Absent,
    Extra,
    Type,
    AbsentValue,
    ExtraValue,
    Default,
}

pub struct Finding {
    pub kind: Kind,
    /// What a dismissal calls it: `absent createSpeech request.speed`.
    pub name: String,
    pub detail: String,
    pub addition: Option<Addition>,
}

/// What a draft can do about a finding. Each `target` is a JSONPath.
pub enum Addition {
    Operation { id: String },
    Property { target: String, name: String, schema: Value },
    Ignored { target: String, field: String },
}

impl Finding {
    pub fn new(kind: Kind, operation: &str, place: &str, detail: String) -> Self {
        let name = format!("{} {operation} {place}", kind.word()).trim_end().to_owned();
        Self { kind, name, detail, addition: None }
    }
}

impl Kind {
    fn word(self) -> &'static str {
        match self {
            Self::Unserved => "unserved",
            Self::Moved => "moved",
            Self::Unlike => "unlike",
            Self::Media => "media",
            Self::Paging => "paging",
            Self::Absent => "absent",
            Self::Extra => "extra",
            Self::Type => "type",
            Self::AbsentValue => "absent-value",
            Self::ExtraValue => "extra-value",
            Self::Default => "default",
        }
    }

    pub fn heading(self) -> &'static str {
        match self {
            Self::Unserved => "OpenAI's operations that the document has and the backend lacks",
            Self::Moved => "Operations that may be at another route",
            Self::Unlike => "Operations whose route may have another API",
            Self::Media => "Media types that differ",
            Self::Paging => "Lists that are paged in another way",
            Self::Absent => "Fields that the document lacks, and that have no rule",
            Self::Extra => "The vendor's fields that are not declared",
            Self::Type => "Types that differ",
            Self::AbsentValue => "Values that the document lacks, and that have no rule",
            Self::ExtraValue => "The vendor's values that are not declared",
            Self::Default => "Defaults that differ",
        }
    }
}
