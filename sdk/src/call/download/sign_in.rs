//! Tells a proxy's sign-in page, which comes with a 200, from a stored file that is a web page.

use http::header::{ACCEPT, CONTENT_DISPOSITION, CONTENT_TYPE, HeaderMap, HeaderName};

use crate::call::{Exchange, Incoming};
use crate::error::{Error, Result};
use crate::read::decode;

/// How much of a page is searched. A form can stand behind a lot of inlined style.
const SEARCHED: usize = 1 << 20;
/// Words of such a page or of its path, without case, spaces or hyphens.
const SIGNS: [&str; 9] =
    ["login", "logon", "signin", "signon", "password", "authenticat", "oauth", "openid", "saml"];

impl Exchange {
    pub(in crate::call) async fn refuse_sign_in_page(&self, incoming: &mut Incoming) -> Result<()> {
        let headers = &incoming.info.headers;
        let is_file = headers.contains_key(CONTENT_DISPOSITION) || names_html(&self.request.headers, ACCEPT);
        if is_file || !names_html(headers, CONTENT_TYPE) {
            return Ok(());
        }
        let start = incoming.peek(SEARCHED).await?;
        let page = decode::text(&start);
        let is_led_astray =
            self.redirected.as_ref().is_some_and(|hop| hop.left_origin || has_sign(hop.url.path()));
        if !is_led_astray && !asks_for_sign_in(&page) {
            return Ok(());
        }
        let error =
            Error::unexpected("the reply is a web page that seems to ask for a sign-in, not the file");
        Err(error.with_body(&page).with_hint(
            "Check the credential that the proxy needs. If the page is the file, give the call the header \
             `accept: text/html`.",
        ))
    }
}

fn names_html(headers: &HeaderMap, name: HeaderName) -> bool {
    let value =
        headers.get(name).map(|it| decode::text(it.as_bytes()).to_ascii_lowercase()).unwrap_or_default();
    value.contains("text/html") || value.contains("application/xhtml")
}

/// Any page can link to a sign-in, so where there is a title only that counts, and a field for a password.
fn asks_for_sign_in(page: &str) -> bool {
    let page = page.to_ascii_lowercase().replace(['"', '\''], "");
    let title = page.split_once("<title").and_then(|(_, rest)| rest.split_once("</title")).map(|it| it.0);
    page.contains("type=password") || has_sign(title.unwrap_or(&page))
}

/// A sign counts at the start of a word, and may go on into the next: "Sign in" is one, and "design in" is not.
fn has_sign(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let words: Vec<&str> = text.split(|it: char| !it.is_alphanumeric()).collect();
    let is_one_word = |word: &&str| SIGNS.iter().any(|sign| word.starts_with(sign));
    let is_two_words = |pair: &[&str]| SIGNS.iter().any(|sign| sign.strip_prefix(pair[0]) == Some(pair[1]));
    words.iter().any(is_one_word) || words.windows(2).any(is_two_words)
}
