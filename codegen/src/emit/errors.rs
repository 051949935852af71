//! Prints the tables by which the runtime finds an error and gives it a kind.

use super::text::{list, literal, slice};
use crate::error_rows::{Row, Wordings};

/// The shared wordings. The runtime's `error` module takes this file as a part of itself.
pub fn shared(wordings: &Wordings) -> String {
    let keys = &wordings.keys;
    let lists = [
        ("MESSAGE_KEYS", slice(&keys.message)),
        ("CODE_KEYS", slice(&keys.code)),
        ("LABEL_KEYS", slice(&keys.label)),
        ("ECHO_KEYS", slice(&keys.echo)),
        ("UPSTREAM_POINTERS", slice(&keys.upstream)),
        ("ASIDE_POINTERS", slice(&keys.aside)),
        ("FAILURE_POINTERS", slice(&keys.failure)),
        ("WEAK_FAILURE_POINTERS", slice(&keys.failure_without_result)),
        ("WAIT_KEYS", codes(&keys.wait)),
        ("ECHO_STARTS", slice(&wordings.echo_starts)),
        ("FALSE_FRIENDS", phrases(&wordings.false_friends)),
        ("TELLING_NAMES", slice(&wordings.telling_names)),
        ("WAIT_LEADS", slice(&wordings.wait_leads)),
    ];
    let mut code = "#![allow(clippy::needless_update)]\n\nuse super as rt;\n\n".to_owned();
    code.extend(lists.iter().map(|(name, words)| format!("pub const {name}: &[&str] = {words};\n")));
    let units =
        wordings.wait_units.iter().flat_map(|unit| unit.words.iter().map(|word| (word, unit.seconds)));
    code += &format!("pub const WAIT_UNITS: &[(&str, f64)] = {};\n\n", slice(units));
    code += &format!("pub const ROWS: &[rt::ErrorRow] = {};\n\n", rows(&wordings.rows));
    code + &format!("pub const ROWS_WITHOUT_STATUS: &[rt::ErrorRow] = {};\n", rows(&wordings.without_status))
}

pub fn rows(rows: &[Row]) -> String {
    list(rows.iter().map(|Row(row)| {
        let fields = vec![
            ("codes", codes(&row.code)),
            ("phrases", phrases(&row.phrase)),
            ("and", phrases(&row.and)),
            ("subjects", phrases(&row.subject)),
            ("statuses", slice(&row.status)),
        ];
        literal("rt::ErrorRow", fields, &format!("of(rt::ErrorKind::{:?})", row.kind))
    }))
}

/// In the form in which the runtime compares them.
fn codes(codes: &[String]) -> String {
    slice(
        codes
            .iter()
            .map(|code| code.to_lowercase().replace(|it: char| !it.is_alphanumeric() && it != '*', "")),
    )
}

fn phrases(phrases: &[String]) -> String {
    slice(phrases.iter().map(|phrase| phrase.to_lowercase().replace(['_', '-'], " ")))
}
