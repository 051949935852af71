//! The names of secrets, from `x-secret-names`. `openapi/behaviour/secrets.yaml` says what each list means.

use serde::Deserialize;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct SecretNames {
    pub fields: Vec<String>,
    pub parameters: Vec<String>,
    pub long_parameters: Vec<String>,
    pub only_if_sent: Vec<String>,
    pub false_friends: Vec<String>,
    pub beside_a_models_token: Vec<String>,
    pub labels: Vec<String>,
}

impl SecretNames {
    pub const KEY: &str = "x-secret-names";

    /// Whether a name ends as any secret's does. It errs on the side of hiding, since a person reads the result.
    pub fn may_be_secret(&self, name: &str) -> bool {
        let words = format!(" {}", heck::AsSnakeCase(name)).replace('_', " ");
        let ends_in = |list: &[String]| list.iter().any(|ending| words.ends_with(&format!(" {ending}")));
        (ends_in(&self.fields) || ends_in(&self.parameters)) && !ends_in(&self.false_friends)
    }
}
