//! Reads HTTP/1.1 requests. A malformed one is an error of the kind `InvalidData`.

use std::error::Error;
use std::io;

use bytes::{Buf, Bytes, BytesMut};
use http::header::{HeaderMap, HeaderName, HeaderValue};
use httparse::Status;
use tokio::io::AsyncReadExt;
use tokio::net::tcp::ReadHalf;

use super::Received;

const MAX_HEADERS: usize = 128;
const READ_SIZE: usize = 4096;

pub(super) struct Reader<'a> {
    socket: ReadHalf<'a>,
    buffer: BytesMut,
}

impl<'a> Reader<'a> {
    pub(super) fn new(socket: ReadHalf<'a>) -> Self {
        Self { socket, buffer: BytesMut::new() }
    }

    pub(super) async fn request(&mut self) -> io::Result<Received> {
        let mut request = self.parse(head).await?;
        if request.header("transfer-encoding").is_some_and(|value| value.eq_ignore_ascii_case("chunked")) {
            request.body = self.chunked_body().await?;
        } else if let Some(length) = request.header("content-length") {
            request.body = self.take(length.parse().map_err(malformed)?).await?;
        }
        Ok(request)
    }

    /// Waits until the client closes the connection, keeping whatever it sends meanwhile.
    pub(super) async fn closed(&mut self) {
        while self.fill().await.is_ok() {}
    }

    async fn chunked_body(&mut self) -> io::Result<Bytes> {
        let mut body = Vec::new();
        loop {
            let size = self.parse(chunk_size).await?;
            if size == 0 {
                self.parse(trailers).await?;
                return Ok(body.into());
            }
            body.extend_from_slice(&self.take(usize::try_from(size).map_err(malformed)?).await?);
            if self.take(2).await? != "\r\n" {
                return Err(malformed("a chunk is longer than its size"));
            }
        }
    }

    async fn parse<T>(&mut self, parser: fn(&[u8]) -> Parsed<T>) -> io::Result<T> {
        loop {
            if let Status::Complete((length, value)) = parser(&self.buffer)? {
                self.buffer.advance(length);
                return Ok(value);
            }
            self.fill().await?;
        }
    }

    /// The buffer grows only as bytes arrive, so a false length allocates nothing.
    async fn take(&mut self, length: usize) -> io::Result<Bytes> {
        while self.buffer.len() < length {
            self.fill().await?;
        }
        Ok(self.buffer.split_to(length).freeze())
    }

    async fn fill(&mut self) -> io::Result<()> {
        self.buffer.reserve(READ_SIZE);
        match self.socket.read_buf(&mut self.buffer).await? {
            0 => Err(io::ErrorKind::UnexpectedEof.into()),
            _ => Ok(()),
        }
    }
}

/// A value and the number of bytes that it took, once they have all arrived.
type Parsed<T> = io::Result<Status<(usize, T)>>;

fn head(bytes: &[u8]) -> Parsed<Received> {
    let mut slots = [httparse::EMPTY_HEADER; MAX_HEADERS];
    let mut head = httparse::Request::new(&mut slots);
    let Status::Complete(length) = head.parse(bytes).map_err(malformed)? else {
        return Ok(Status::Partial);
    };
    let mut headers = HeaderMap::with_capacity(head.headers.len());
    for header in head.headers.iter() {
        let name = HeaderName::try_from(header.name).map_err(malformed)?;
        headers.append(name, HeaderValue::from_bytes(header.value).map_err(malformed)?);
    }
    let (method, path) = (head.method.unwrap_or_default().into(), head.path.unwrap_or_default().into());
    Ok(Status::Complete((length, Received { method, path, headers, body: Bytes::new() })))
}

fn chunk_size(bytes: &[u8]) -> Parsed<u64> {
    httparse::parse_chunk_size(bytes).map_err(|error| malformed(error.to_string()))
}

fn trailers(bytes: &[u8]) -> Parsed<()> {
    let mut slots = [httparse::EMPTY_HEADER; MAX_HEADERS];
    Ok(match httparse::parse_headers(bytes, &mut slots).map_err(malformed)? {
        Status::Complete((length, _)) => Status::Complete((length, ())),
        Status::Partial => Status::Partial,
    })
}

fn malformed(cause: impl Into<Box<dyn Error + Send + Sync>>) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause)
}
