//! Decides where a redirect leads. The client follows them itself, since HTTP libraries take every key header but `Authorization` along to another host.

use http::header::{CONTENT_TYPE, HeaderMap, LOCATION, USER_AGENT};
use http::{Method, StatusCode};
use url::Url;

use crate::error::{Error, Result};

const MOST_REDIRECTS: usize = 10;

/// Where one attempt is going.
#[derive(Clone)]
pub(crate) struct Hop {
    pub method: Method,
    pub url: Url,
    pub has_body: bool,
    /// A redirect has led to another origin.
    pub left_origin: bool,
    followed: usize,
}

impl Hop {
    pub fn first(method: Method, url: Url) -> Self {
        Self { method, url, has_body: true, left_origin: false, followed: 0 }
    }

    /// Moves on to where a redirect points.
    pub fn follow(&mut self, status: StatusCode, headers: &HeaderMap, can_replay: bool) -> Result<()> {
        let location = headers.get(LOCATION).and_then(|it| self.url.join(it.to_str().ok()?).ok());
        let Some(mut next) = location.filter(|url| matches!(url.scheme(), "http" | "https")) else {
            return Err(Error::unexpected("the server redirects, but not to an HTTP URL"));
        };
        let refuse =
            |why: &str| Err(Error::unexpected(format!("the server redirects to {}, {why}", shown(&next))));
        match status {
            _ if self.followed == MOST_REDIRECTS => return refuse("after too many redirects"),
            _ if self.url.scheme() == "https" && next.scheme() == "http" => {
                return refuse("which is not encrypted");
            }
            StatusCode::SEE_OTHER => (self.method, self.has_body) = (Method::GET, false),
            _ if self.method == Method::GET => {}
            StatusCode::TEMPORARY_REDIRECT | StatusCode::PERMANENT_REDIRECT if can_replay => {}
            _ => return refuse("where the request cannot follow; change the base URL"),
        }
        next.set_fragment(None);
        self.left_origin |= next.origin() != self.url.origin();
        (self.url, self.followed) = (next, self.followed + 1);
        Ok(())
    }

    /// Those of a request's headers that may go on this hop. Any header of the caller's could be a credential.
    pub fn headers(&self, of_request: &HeaderMap) -> HeaderMap {
        let mut headers = if self.left_origin {
            let harmless = of_request.iter().filter(|(name, _)| [USER_AGENT, CONTENT_TYPE].contains(name));
            harmless.map(|(name, value)| (name.clone(), value.clone())).collect()
        } else {
            of_request.clone()
        };
        if !self.has_body {
            headers.remove(CONTENT_TYPE);
        }
        headers
    }
}

/// A URL without its user name, password and query.
pub(crate) fn shown(url: &Url) -> String {
    format!("{}{}", url.origin().ascii_serialization(), url.path())
}
