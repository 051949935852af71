//! Which hosts are a vendor's own.

use url::Url;

use super::address::is_this_machine;
use super::pattern::fits;
use super::tables::Facts;

/// Whether a vendor runs this backend at hosts that the overlay knows. If not, each user has an address of their own.
pub(crate) fn is_hosted(dialect: &Facts) -> bool {
    match default_url(dialect) {
        Some(url) => !is_this_machine(&url),
        None => !dialect.hosts.is_empty(),
    }
}

/// Whether a URL leads to the vendor, over HTTPS.
pub(crate) fn is_vendors(dialect: &Facts, url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default().trim_end_matches('.');
    let is_default = default_url(dialect).is_some_and(|it| it.host_str() == Some(host));
    url.scheme() == "https" && (is_default || dialect.hosts.iter().any(|pattern| fits_host(pattern, host)))
}

fn default_url(dialect: &Facts) -> Option<Url> {
    Url::parse(dialect.default_url?).ok()
}

/// Only a leading `*.` stands for several labels. Anywhere else, that would let in a stranger's domain.
fn fits_host(pattern: &str, host: &str) -> bool {
    let (wanted, found) = (pattern.split('.').count(), host.split('.').count());
    (found == wanted || found > wanted && pattern.starts_with("*."))
        && pattern.rsplit('.').zip(host.rsplit('.')).all(|(pattern, label)| fits(pattern, label))
}
