//! Fills in a builder's settings from the backend's variables.

use url::Url;

use super::draft::Draft;
use crate::call::Secret;
use crate::dialect::variables::{base_url_of_variable, is_for_other_layout};
use crate::dialect::{hosts, parse_base_url, pasted};
use crate::error::{Error, Result};

impl Draft {
    pub(super) fn read_env(&mut self) -> Result<()> {
        let facts = &self.dialect.facts;
        if self.base_url.is_none() && self.url_by_name()?.is_none() {
            self.base_url = self.base_url_in_env()?;
        }
        let is_stranger = self.host_of_a_stranger().is_some();
        if !is_stranger && !self.file.no_api_key {
            self.read_credentials();
        }
        // A file that sends the vendor's own key to a host says that this host stands in for the vendor.
        let stands_in = self.file.api_key_env.as_deref().is_some_and(|it| facts.api_key_env.contains(&it));
        if !is_stranger || stands_in {
            self.read_settings();
        }
        Ok(())
    }

    fn base_url_in_env(&self) -> Result<Option<String>> {
        let facts = &self.dialect.facts;
        let mut set = facts.base_url_env.iter().filter_map(|name| Some((name, variable(&[name])?)));
        let Some((name, value)) = set.next() else { return Ok(None) };
        parse_base_url(&value, facts)
            .map_err(|error| Error::config(format!("in {name}, {}", error.message())))?;
        Ok(Some(base_url_of_variable(facts, value)))
    }

    fn read_credentials(&mut self) {
        let (facts, file, credentials) = (&self.dialect.facts, &self.file, &mut self.credentials);
        let secret = |names, is_unwanted: bool| Secret::fixed(&variable(names).filter(|_| !is_unwanted)?);
        if credentials.admin_key.is_none() {
            credentials.admin_key = secret(facts.admin_key_env, file.no_admin_key);
        }
        if !credentials.has_key() {
            credentials.api_key = secret(facts.api_key_env, false);
            credentials.bearer_token = secret(facts.bearer_token_env, file.no_bearer_token);
        }
    }

    fn read_settings(&mut self) {
        let facts = &self.dialect.facts;
        let base_url = self.base_url.as_deref().unwrap_or_default();
        for (setting, value) in facts.settings.iter().filter_map(|it| Some((it, variable(it.env)?))) {
            let value = pasted::assigned_value(&value, |name| setting.env.contains(&name));
            if !is_for_other_layout(facts, base_url, setting.name, value) {
                self.settings.entry(setting.name.to_owned()).or_insert_with(|| value.to_owned());
            }
        }
    }

    /// Where a hosted vendor's calls go, if only a config file names that place.
    pub(super) fn host_of_a_stranger(&self) -> Option<String> {
        let (facts, file) = (&self.dialect.facts, &self.file);
        let parse = |url: &str| parse_base_url(url, facts).ok();
        // The program may have put a base URL of its own in place of the file's.
        let in_base_url = file.base_url.as_deref().filter(|_| file.base_url == self.base_url).and_then(parse);
        let in_header = file.host_header.as_ref().and_then(|host| parse(&format!("https://{}", host.trim())));
        let in_template = self.url_from_files_settings().and_then(|it| parse(&it));
        let is_known = |url: &Url| {
            let in_env = variable(facts.base_url_env).and_then(|it| parse(&it));
            !hosts::is_hosted(facts)
                || hosts::is_vendors(facts, url)
                || in_env.is_some_and(|it| it.origin() == url.origin())
        };
        let stranger =
            in_base_url.into_iter().chain(in_header).chain(in_template).find(|url| !is_known(url))?;
        Some(stranger.origin().ascii_serialization())
    }

    /// One label of the vendor's URL template can be enough to reach a stranger, as with a storage bucket's name.
    fn url_from_files_settings(&self) -> Option<String> {
        let template = self.dialect.facts.url_template.filter(|_| self.base_url.is_none())?;
        let fill =
            |url: String, (name, value): (&String, &String)| url.replace(&format!("{{{name}}}"), value);
        Some(self.file.settings.iter().fold(template.to_owned(), fill)).filter(|it| !it.contains('{'))
    }
}

/// The first of these variables that is set and not empty.
pub(crate) fn variable(names: &[&str]) -> Option<String> {
    names.iter().filter_map(|name| std::env::var(name).ok()).find(|it| !pasted::value(it).is_empty())
}
