//! What a vendor's environment variables mean to its own clients, where that is not what the builder's arguments mean.

use super::address::{parse_base_url, without_pasted_route};
use super::tables::Facts;

/// The base URL for a variable's value. To some vendors that names the root, to which their clients add a path.
pub(crate) fn base_url_of_variable(dialect: &Facts, value: String) -> String {
    let (Some(suffix), Ok(mut url)) = (dialect.base_url_suffix, parse_base_url(&value, dialect)) else {
        return value;
    };
    let path = url.path().trim_end_matches('/').to_owned();
    if path.is_empty() || reaches_api(&path, dialect) {
        return value;
    }
    url.set_path(&format!("{path}{suffix}"));
    url.into()
}

/// Whether a path goes on past the root: to a version, a known ending, a layout's routes or an operation.
fn reaches_api(path: &str, dialect: &Facts) -> bool {
    let after_v = path.rsplit('/').next().and_then(|last| last.strip_prefix('v'));
    let mut endings = dialect.kept_paths.iter().chain(dialect.replaced_paths).chain(dialect.pinned_paths);
    after_v.is_some_and(|it| it.starts_with(|first: char| first.is_ascii_digit()))
        || endings.any(|ending| path.ends_with(ending))
        || dialect.layouts.iter().any(|layout| path.contains(&format!("{}/", layout.path)))
        || without_pasted_route(path, dialect) != path
}

/// Whether a setting's value belongs to another layout than the one that the base URL spells out, as a dated API
/// version does that was left in the environment for an older program.
pub(crate) fn is_for_other_layout(dialect: &Facts, base_url: &str, setting: &str, value: &str) -> bool {
    let chooses_layout =
        dialect.layouts.iter().any(|it| it.setting == setting && !it.except.contains(&value));
    let Ok(url) = parse_base_url(base_url, dialect) else { return false };
    chooses_layout
        && without_pasted_route(url.path().trim_end_matches('/'), dialect).ends_with(dialect.own_path)
}
