//! A place in a request or a reply, written as rules write it: `messages[role=user].name`.

use std::fmt;

#[derive(Clone, Default)]
pub struct Path(Vec<Step>);

#[derive(Clone)]
struct Step {
    key: String,
    /// What stands in brackets. It is empty for any element of a list.
    filter: Option<String>,
}

impl Path {
    pub fn of_rule(path: &str) -> Self {
        let step = |step: &str| match step.split_once('[') {
            Some((key, filter)) => {
                Step { key: key.to_owned(), filter: Some(filter.trim_end_matches(']').to_owned()) }
            }
            None => Step { key: step.to_owned(), filter: None },
        };
        Self(path.split('.').map(step).collect())
    }

    pub fn of_pointer(pointer: &str) -> Self {
        let keys = pointer.split('/').skip(1).filter(|it| *it != "*" && it.parse::<usize>().is_err());
        keys.fold(Self::default(), |path, key| path.field(key))
    }

    pub fn field(&self, key: &str) -> Self {
        let mut inner = self.clone();
        inner.0.push(Step { key: key.to_owned(), filter: None });
        inner
    }

    /// The elements or the members of a union that `filter` selects.
    pub fn select(&self, filter: &str) -> Self {
        let mut selected = self.clone();
        let key = selected.0.pop().map(|it| it.key).unwrap_or_default();
        selected.0.push(Step { key, filter: Some(filter.to_owned()) });
        selected
    }

    /// Where a `rename` to this dotted name puts it.
    pub fn renamed(&self, name: &str) -> Self {
        let mut parent = self.clone();
        parent.0.pop();
        name.split('.').fold(parent, |path, key| path.field(key))
    }

    pub fn depth(&self) -> usize {
        self.keys().count()
    }

    pub fn filter(&self) -> Option<&str> {
        self.0.last()?.filter.as_deref()
    }

    /// Whether both can lead to the same value.
    pub fn meets(&self, other: &Self) -> bool {
        self.depth() == other.depth() && self.leads_to(other)
    }

    /// Whether `other` can be here, or inside what is here.
    pub fn leads_to(&self, other: &Self) -> bool {
        let agree = |(one, another): (&Step, &Step)| {
            let is_other_member = one.test().zip(another.test()).is_some_and(|(one, another)| one != another);
            one.key == another.key && !is_other_member
        };
        self.depth() <= other.depth() && self.keys().zip(other.keys()).all(agree)
    }

    /// A member of a union at the top has a step without a key.
    fn keys(&self) -> impl Iterator<Item = &Step> {
        self.0.iter().filter(|it| !it.key.is_empty())
    }
}

impl Step {
    fn test(&self) -> Option<&str> {
        self.filter.as_deref().filter(|it| it.contains('='))
    }
}

/// Each key has a dot before it, as the path follows `request` or `reply`.
impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for Step { key, filter } in &self.0 {
            if !key.is_empty() {
                write!(f, ".{key}")?;
            }
            if let Some(filter) = filter {
                write!(f, "[{filter}]")?;
            }
        }
        Ok(())
    }
}
