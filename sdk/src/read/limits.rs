/// Bounds on what a server may send. Past one, the call fails with [`UnexpectedReply`](crate::ErrorKind::UnexpectedReply).
///
/// Sizes are in bytes, after decompression. They bound memory too: JSON is refused unread if its values would take
/// more than 16 times the limit, or than twice the limit plus 64 MiB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub(crate) reply: usize,
    pub(crate) event: usize,
    pub(crate) stream: u64,
    pub(crate) error_body: usize,
    pub(crate) nesting: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            reply: 256 << 20,
            event: 64 << 20,
            stream: 4 << 30,
            error_body: 1 << 20,
            nesting: Self::DEEPEST,
        }
    }
}

impl Limits {
    /// As deep as the JSON parser goes, which keeps the stack safe.
    pub(crate) const DEEPEST: usize = 127;

    /// A reply that is read into memory, or what a stream adds up to. The default is 256 MiB. A download that is streamed or saved has no limit.
    pub fn reply(self, bytes: usize) -> Self {
        Self { reply: bytes, ..self }
    }

    /// One event of a stream, or one line of a batch's output. The default is 64 MiB.
    pub fn event(self, bytes: usize) -> Self {
        Self { event: bytes, ..self }
    }

    /// All the events of a stream together. The default is 4 GiB.
    pub fn stream(self, bytes: u64) -> Self {
        Self { stream: bytes, ..self }
    }

    /// How much of an error's body is read. The default is 1 MiB. The error is then told from that much.
    pub fn error_body(self, bytes: usize) -> Self {
        Self { error_body: bytes, ..self }
    }

    /// How deep JSON may nest. The default, 127 levels, is also the most.
    pub fn nesting(self, levels: usize) -> Self {
        Self { nesting: levels.min(Self::DEEPEST), ..self }
    }
}

pub(crate) fn too_large(what: &str, limit: impl std::fmt::Display) -> crate::error::Error {
    crate::error::Error::unexpected(format!("the {what} is larger than {limit} bytes (`Limits::{what}`)"))
}
