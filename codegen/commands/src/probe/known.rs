//! The backends that the workspace has already.

use anyhow::{Result, bail};
use openai_dialects_codegen::model::letters;
use openai_dialects_codegen::overlay::Overlay;
use openai_dialects_codegen::source::document::elements;
use reqwest::Url;

pub struct Known {
    source: String,
    name: String,
    aliases: Vec<String>,
    title: String,
    /// The path of its default URL, if that is on the user's own machine.
    local_path: Option<String>,
}

impl Known {
    pub fn of(overlay: &Overlay) -> Option<Self> {
        let name = overlay.backend_name()?;
        let facts = |key| overlay.updates_at("$").map(move |update| &update["x-backend"][key]);
        let aliases = facts("aliases").flat_map(elements).filter_map(|it| it.as_str());
        let url = overlay.updates_at("$.servers[0]").filter_map(|it| it["url"].as_str()).last();
        let local = url.and_then(|it| Url::parse(it).ok()).filter(|it| it.host_str() == Some("localhost"));
        Some(Self {
            source: overlay.source.clone(),
            name: name.to_owned(),
            aliases: aliases.map(str::to_owned).collect(),
            title: facts("title").filter_map(|it| it.as_str()).last().unwrap_or(name).to_owned(),
            local_path: local.map(|it| it.path().trim_end_matches('/').to_owned()),
        })
    }
}

/// Names are compared as a config file's are, without punctuation.
pub fn ensure_free(name: &str, backends: &[Known]) -> Result<()> {
    for Known { source, name: holder, aliases, .. } in backends {
        if aliases.iter().chain([holder]).any(|it| letters(it) == letters(name)) {
            bail!(
                "the name `{name}` is taken by {source}; give another --name, or compare the server with that \
                 overlay by `--against {holder}`"
            );
        }
    }
    Ok(())
}

/// Sentences on the servers that keep their API under a path that was not tried.
pub fn other_paths(tried: &str, backends: &[Known]) -> String {
    let hints = backends.iter().filter_map(|Known { name, title, local_path, .. }| {
        let path = local_path.as_ref().filter(|path| *path != "/v1" && !tried.ends_with(*path))?;
        Some(format!("\nIf this is {title}, end the URL in {path}, or pass `--against {name}`."))
    });
    hints.collect()
}
