//! JSON text with an outline, which says where its parts are without parsing it.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use bytes::Bytes;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

pub(super) type Key = Cow<'static, str>;

/// One value in a compact JSON text.
#[derive(Clone)]
pub(crate) struct Span {
    source: Arc<Source>,
    /// Its place in the outline.
    index: usize,
}

struct Source {
    text: Bytes,
    /// Each value is followed by its parts, and their parts, if those are marked.
    outline: Vec<Mark>,
}

pub(super) struct Mark {
    /// Empty unless the value is a field.
    pub key: Key,
    pub range: Range<usize>,
    /// How many of the following marks are inside the value.
    pub inner: usize,
    /// It may have fields that have no marks.
    pub is_opaque: bool,
}

impl Span {
    /// The outline starts with the mark of the whole text.
    pub(super) fn outlined(text: Bytes, outline: Vec<Mark>) -> Self {
        Self { source: Arc::new(Source { text, outline }), index: 0 }
    }

    pub(super) fn new(text: Bytes) -> Self {
        let whole = Mark { key: Key::default(), range: 0..text.len(), inner: 0, is_opaque: true };
        Self::outlined(text, vec![whole])
    }

    pub(super) fn text(&self) -> &[u8] {
        &self.source.text[self.range()]
    }

    /// The whole text that it is in.
    pub(super) fn buffer(&self) -> &Bytes {
        &self.source.text
    }

    pub(super) fn range(&self) -> Range<usize> {
        self.source.outline[self.index].range.clone()
    }

    /// Whether it starts with this bracket. If so, its parts are marked from here on.
    pub(super) fn opens_with(&mut self, bracket: u8) -> bool {
        let Mark { range, inner, .. } = &self.source.outline[self.index];
        let has_marks = *inner > 0 || range.len() == "{}".len();
        self.source.text.get(range.start) == Some(&bracket) && (has_marks || self.mark_parts().is_ok())
    }

    #[cold]
    fn mark_parts(&mut self) -> serde_json::Result<()> {
        let outline = serde_json::Deserializer::from_slice(self.text()).deserialize_any(Outliner(self))?;
        *self = Self::outlined(self.buffer().clone(), outline);
        Ok(())
    }

    /// The fields or elements that are marked.
    pub(super) fn parts(&self) -> impl Iterator<Item = (&Key, Self)> {
        self.marks().map(|(index, mark)| (&mark.key, self.at(index)))
    }

    /// The text of a field that is marked.
    pub(super) fn field(&self, key: &str) -> Option<&[u8]> {
        let (_, mark) = self.marks().find(|(_, mark)| mark.key == key)?;
        Some(&self.source.text[mark.range.clone()])
    }

    /// Whether a field with this key and a value that passes the test may be in it, at any depth.
    pub(super) fn may_hold(&self, key: &str, test: impl Fn(Self) -> bool) -> bool {
        let outline = &self.source.outline;
        let mut marks = (self.index..).zip(&outline[self.index..=self.index + outline[self.index].inner]);
        marks.any(|(index, mark)| mark.is_opaque || mark.key == key && test(self.at(index)))
    }

    fn at(&self, index: usize) -> Self {
        Self { source: self.source.clone(), index }
    }

    fn marks(&self) -> impl Iterator<Item = (usize, &Mark)> {
        let outline = &self.source.outline;
        let (mut next, up_to_last) = (self.index + 1, &outline[..=self.index + outline[self.index].inner]);
        std::iter::from_fn(move || {
            let (index, mark) = (next, up_to_last.get(next)?);
            next += 1 + mark.inner;
            Some((index, mark))
        })
    }
}

/// Marks the parts of this value, but not theirs.
struct Outliner<'a>(&'a Span);

impl Outliner<'_> {
    fn outline(&self, parts: Vec<(Key, &RawValue)>) -> Vec<Mark> {
        let whole = Mark { key: Key::default(), range: self.0.range(), inner: parts.len(), is_opaque: false };
        let mark = |(key, part): (Key, &RawValue)| {
            let start = part.get().as_ptr().addr() - self.0.buffer().as_ptr().addr();
            Mark { key, range: start..start + part.get().len(), inner: 0, is_opaque: true }
        };
        [whole].into_iter().chain(parts.into_iter().map(mark)).collect()
    }
}

impl<'de> Visitor<'de> for Outliner<'de> {
    type Value = Vec<Mark>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object or a list")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Vec<Mark>, A::Error> {
        let mut fields = Vec::new();
        while let Some((key, value)) = map.next_entry::<String, _>()? {
            fields.push((key.into(), value));
        }
        Ok(self.outline(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Vec<Mark>, A::Error> {
        let mut elements = Vec::new();
        while let Some(element) = seq.next_element()? {
            elements.push((Key::default(), element));
        }
        Ok(self.outline(elements))
    }
}
