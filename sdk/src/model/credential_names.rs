//! Tells a credential in plain JSON by its name.

/// How the names of credentials end, in letters alone. Plain JSON has no table to mark them.
const SECRET_ENDINGS: [&str; 14] = [
    "accesskey",
    "accesstoken",
    "apikey",
    "authentication",
    "authorization",
    "authtoken",
    "bearertoken",
    "connectionstring",
    "credentials",
    "headers",
    "password",
    "refreshtoken",
    "secret",
    "secrets",
];

pub(crate) fn names_credential(key: &str) -> bool {
    let letters = key.to_ascii_lowercase().replace(|it: char| !it.is_ascii_alphabetic(), "");
    SECRET_ENDINGS.iter().any(|ending| letters.ends_with(ending))
}
