//! JSON text with an outline, which says where its parts are without parsing it.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use bytes::Bytes;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::Glance;
use super::outline::{Key, Mark, Outline};

/// One value in a compact JSON text.
#[derive(Clone)]
pub(crate) struct Span {
    source: Arc<Source>,
    /// Its place in the outline.
    index: usize,
}

struct Source {
    text: Bytes,
    outline: Outline,
}

impl Span {
    pub(super) fn outlined(text: Bytes, outline: Outline) -> Self {
        Self { source: Arc::new(Source { text, outline }), index: 0 }
    }

    pub(super) fn new(text: Bytes) -> Self {
        let mut outline = Outline::with_capacity(1);
        outline.add(Key::default(), 0..text.len());
        outline.note_opaque();
        Self::outlined(text, outline)
    }

    pub(super) fn text(&self) -> &[u8] {
        &self.source.text[self.range()]
    }

    /// The whole text that it is in.
    pub(super) fn buffer(&self) -> &Bytes {
        &self.source.text
    }

    pub(super) fn range(&self) -> Range<usize> {
        self.source.outline.marks[self.index].range.clone()
    }

    /// Whether it starts with this bracket. If so, its parts are marked from here on.
    #[inline]
    pub(super) fn opens_with(&mut self, bracket: u8) -> bool {
        let Mark { range, inner, .. } = &self.source.outline.marks[self.index];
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
        self.glance().marks().map(|(index, mark)| (&mark.key, Self { source: self.source.clone(), index }))
    }

    #[inline]
    pub(super) fn glance(&self) -> Glance<'_> {
        Glance { source: &self.source.text, outline: &self.source.outline, index: self.index }
    }
}

/// Marks the parts of this value, but not theirs.
struct Outliner<'a>(&'a Span);

impl Outliner<'_> {
    fn outline(&self, parts: Vec<(Key, &RawValue)>) -> Outline {
        let mut outline = Outline::with_capacity(1 + parts.len());
        let whole = outline.add(Key::default(), self.0.range());
        for (key, part) in parts {
            let start = part.get().as_ptr().addr() - self.0.buffer().as_ptr().addr();
            outline.add(key, start..start + part.get().len());
            outline.note_opaque();
        }
        outline.close(whole, self.0.range().end);
        outline
    }
}

impl<'de> Visitor<'de> for Outliner<'de> {
    type Value = Outline;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object or a list")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Outline, A::Error> {
        let mut fields = Vec::new();
        while let Some((key, value)) = map.next_entry::<String, _>()? {
            fields.push((key.into(), value));
        }
        Ok(self.outline(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Outline, A::Error> {
        let mut elements = Vec::new();
        while let Some(element) = seq.next_element()? {
            elements.push((Key::default(), element));
        }
        Ok(self.outline(elements))
    }
}
