//! Splits bytes into lines, wherever the chunks happen to end.

use std::ops::Range;

use bytes::Bytes;

use super::too_large;
use crate::error::Result;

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
    /// The current line was too long, and the rest of it is passed over.
    skipping: bool,
}

impl Lines {
    /// Adds a chunk. The one before must have been used up.
    pub fn push(&mut self, chunk: Bytes) {
        (self.chunk, self.position) = (chunk, 0);
    }

    /// The next line without its CR, LF or CRLF, or `None` if more bytes are needed. After the error for a line that
    /// is too long, it goes on with the next.
    pub fn next(&mut self, limit: usize) -> Result<Option<&[u8]>> {
        if std::mem::take(&mut self.spent) {
            self.carried.clear();
        }
        if self.skipping {
            self.skipping = !self.advance().1;
        }
        let (piece, is_whole) = self.advance();
        if self.carried.len() + piece.len() > limit {
            self.carried = Vec::new();
            self.skipping = !is_whole;
            return Err(too_large("event", limit));
        }
        if !is_whole {
            self.carried.extend_from_slice(&self.chunk[piece]);
            // Letting go of the chunk lets the connection reuse its buffer.
            self.push(Bytes::new());
            return Ok(None);
        }
        let line = &self.chunk[piece];
        if self.carried.is_empty() {
            return Ok(Some(line));
        }
        self.carried.extend_from_slice(line);
        self.spent = true;
        Ok(Some(&self.carried))
    }

    /// Moves past the next line end, or to the end of the chunk. Gives what it passed, and whether a line ended.
    fn advance(&mut self) -> (Range<usize>, bool) {
        if let Some(first) = self.chunk.get(self.position)
            && std::mem::take(&mut self.after_cr)
        {
            self.position += usize::from(*first == b'\n');
        }
        let start = self.position;
        let rest = &self.chunk[start..];
        let end = if rest.first() == Some(&b'\n') { Some(0) } else { memchr::memchr2(b'\n', b'\r', rest) };
        let Some(end) = end else {
            self.position = self.chunk.len();
            return (start..self.position, false);
        };
        self.position = start + end + 1;
        self.after_cr = rest[end] == b'\r';
        (start..start + end, true)
    }

    /// A last line that has no line end, once `next` has given `None`.
    pub fn remainder(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.carried)
    }
}
