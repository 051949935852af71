//! Splits bytes into lines, wherever the chunks happen to end.

use bytes::Bytes;

use crate::error::Result;
use crate::read::too_large;

#[derive(Default)]
pub(crate) struct Lines {
    chunk: Bytes,
    position: usize,
    /// The start of a line that began in an earlier chunk.
    carried: Vec<u8>,
    /// `carried` has been given out as a whole line.
    spent: bool,
    /// The last line ended in CR, so an LF that follows belongs to it.
    after_cr: bool,
}

impl Lines {
    /// Adds a chunk. The one before must have been used up.
    pub fn push(&mut self, chunk: Bytes) {
        (self.chunk, self.position) = (chunk, 0);
    }

    /// The next line without its CR, LF or CRLF, or `None` if more bytes are needed.
    pub fn next(&mut self, limit: usize) -> Result<Option<&[u8]>> {
        if std::mem::take(&mut self.spent) {
            self.carried.clear();
        }
        if let Some(first) = self.chunk.get(self.position)
            && std::mem::take(&mut self.after_cr)
        {
            self.position += usize::from(*first == b'\n');
        }
        let start = self.position;
        let rest = &self.chunk[start..];
        let end = if rest.first() == Some(&b'\n') { Some(0) } else { memchr::memchr2(b'\n', b'\r', rest) };
        if self.carried.len() + end.unwrap_or(rest.len()) > limit {
            return Err(too_large("event", limit));
        }
        let Some(end) = end else {
            self.carried.extend_from_slice(rest);
            // Letting go of the chunk lets the connection reuse its buffer.
            self.push(Bytes::new());
            return Ok(None);
        };
        (self.position, self.after_cr) = (start + end + 1, rest[end] == b'\r');
        let line = &self.chunk[start..start + end];
        if self.carried.is_empty() {
            return Ok(Some(line));
        }
        self.carried.extend_from_slice(line);
        self.spent = true;
        Ok(Some(&self.carried))
    }

    /// A last line that has no line end, once `next` has given `None`.
    pub fn remainder(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.carried)
    }
}
