//! The names that a type could have, from its schema or from its owner. Each rule gives its best name first.

use super::words::{join, singular, stem, without_ending};
use crate::model::type_name;

/// A longer name is shortened, if it has a part that tells nothing.
const LONGEST: usize = 40;

/// The endings that the spec tells its schemas apart by, with the name to take when the plain one is taken.
const LEFTOVERS: [(&str, &str); 8] = [
    ("ItemParam", "Input*"),
    ("RequestParam", "Input*"),
    ("Param", "Input*"),
    ("Resource", "*Details"),
    ("Object", "*Details"),
    ("Body", "*Details"),
    ("Enum", "*Kind"),
    ("Api", "*Kind"),
];

/// Fields that say nothing without the name of what holds them.
const VAGUE: [&str; 12] = [
    "Code", "Data", "Error", "Format", "Item", "Keyword", "Name", "Reason", "Role", "Source", "Status",
    "Type",
];

/// A name, as its outermost owner and then the fields that lead from there.
#[derive(Clone, Debug)]
pub struct Parts(Vec<String>);

impl Parts {
    pub fn whole(name: impl Into<String>) -> Self {
        Self(vec![name.into()])
    }

    pub fn name(&self) -> String {
        self.0.iter().cloned().reduce(|owner, own| join(&owner, &own)).unwrap_or_default()
    }
}

/// `VectorStoreObject` gives `VectorStore`. `ProgramItemParam` gives `Program`, and then `InputProgram`.
pub fn from_schema(name: &str) -> Vec<Parts> {
    let name = name.strip_prefix("Public").filter(|it| it.starts_with(char::is_uppercase)).unwrap_or(name);
    let found = LEFTOVERS.iter().find_map(|(ending, other)| Some((without_ending(name, ending)?, other)));
    let Some((plain, qualified)) = found else { return vec![Parts::whole(name)] };
    let (beta, rest) = plain.strip_prefix("Beta").map_or(("", plain), |rest| ("Beta", rest));
    vec![Parts::whole(plain), Parts::whole(format!("{beta}{}", qualified.replace('*', rest)))]
}

/// The `purpose` of `FileRequest` gives `FilePurpose`, and then `FileRequestPurpose`.
pub fn from_owner(owner: &Parts, field: &str, is_element: bool) -> Vec<Parts> {
    let own = field_word(field, is_element);
    let mut owners = vec![owner.clone()];
    // A `Details` is often all that tells a type from its owner, so it stays.
    if let [name] = &owner.0[..]
        && stem(name) != name
        && !name.ends_with("Details")
    {
        owners.insert(0, Parts::whole(stem(name)));
    }
    owners.into_iter().flat_map(|owner| shortened([owner.0, vec![own.clone()]].concat())).collect()
}

pub fn field_word(field: &str, is_element: bool) -> String {
    let word = type_name(field);
    if is_element { singular(&word) } else { word }
}

/// Leaves out the outermost fields until the name is short enough. The longer forms follow.
fn shortened(mut parts: Vec<String>) -> Vec<Parts> {
    let is_vague = parts.last().is_some_and(|it| VAGUE.contains(&it.as_str()));
    let fewest = if is_vague { 3 } else { 2 };
    let mut forms = vec![Parts(parts.clone())];
    while forms[0].name().len() > LONGEST && parts.len() > fewest {
        parts.remove(1);
        forms.insert(0, Parts(parts.clone()));
    }
    forms
}

/// The site of the stable twin of a site in the beta API.
pub fn twin_site(site: &str) -> Option<&str> {
    site.strip_prefix("Beta").or(site.strip_prefix("beta_"))
}
