//! Lays out a `multipart/form-data` body. Its files stay unread.

use bytes::Bytes;
use http::HeaderValue;
use mime_guess::mime::Mime;

use crate::error::{Error, Result};
use crate::model::FileInput;

pub(crate) struct Form {
    boundary: String,
    /// The body, in order.
    pub pieces: Vec<Piece>,
}

pub(crate) enum Piece {
    Bytes(Bytes),
    File(FileInput),
}

impl Form {
    pub(super) fn new() -> Self {
        Self { boundary: format!("{:032x}", fastrand::u128(..)), pieces: Vec::new() }
    }

    pub(super) fn add_text(&mut self, name: &str, text: &str, media_type: Option<&str>) {
        let head = self.head(name, None, media_type);
        self.push(format!("{head}{text}\r\n"));
    }

    pub(super) fn add_file(&mut self, name: &str, file: FileInput) -> Result<()> {
        let media_type = file.media_type();
        if media_type.parse::<Mime>().is_err() || media_type.contains(char::is_control) {
            return Err(Error::input(format!("{media_type:?} is not a media type")));
        }
        self.push(self.head(name, Some(file.name()), Some(media_type)));
        self.pieces.push(Piece::File(file));
        self.push("\r\n".to_owned());
        Ok(())
    }

    /// Ends the body, and gives its media type.
    pub(super) fn close(&mut self) -> HeaderValue {
        self.push(format!("--{}--\r\n", self.boundary));
        let media_type = format!("multipart/form-data; boundary={}", self.boundary);
        HeaderValue::try_from(media_type).expect("the boundary is hexadecimal")
    }

    pub fn files(&self) -> impl Iterator<Item = &FileInput> {
        self.pieces.iter().filter_map(|piece| if let Piece::File(file) = piece { Some(file) } else { None })
    }

    fn head(&self, name: &str, file_name: Option<&str>, media_type: Option<&str>) -> String {
        let mut head =
            format!("--{}\r\nContent-Disposition: form-data; name={}", self.boundary, quoted(name));
        if let Some(file_name) = file_name {
            head += &format!("; filename={}", quoted(file_name));
        }
        if let Some(media_type) = media_type {
            head += &format!("\r\nContent-Type: {media_type}");
        }
        head + "\r\n\r\n"
    }

    fn push(&mut self, text: String) {
        self.pieces.push(Piece::Bytes(text.into()));
    }
}

/// A quote or line break would end the part's header, so it is spelt as browsers do.
fn quoted(name: &str) -> String {
    let name = name.replace('\\', "\\\\").replace('"', "%22").replace('\r', "%0D").replace('\n', "%0A");
    format!("\"{name}\"")
}
