//! Reads a base URL the way the SDK does, so that the probe calls what a client would.

use anyhow::{Result, anyhow, ensure};
use reqwest::Url;
use serde_json::Value;

use super::endpoint::Route;
use crate::extensions::{self, Backend};

/// Routes that people paste as part of a base URL.
const PASTED_ROUTES: [&str; 4] = ["/chat/completions", "/completions", "/embeddings", "/responses"];

pub struct Address {
    /// The URL as given, with any credentials.
    pub url: Url,
    /// The path of the server's root: empty, or a proxy's prefix.
    root: String,
    /// The path that OpenAI's routes are under.
    pub api: String,
    /// Whether the URL has an ending under which the overlay's routes do not apply.
    pub pinned: bool,
}

impl Address {
    /// The messages do not repeat the URL, which may hold a key.
    pub fn new(text: &str, backend: Option<&Value>) -> Result<Self> {
        let text = text.trim();
        ensure!(
            text.split_once("://").is_some_and(|it| ["http", "https"].contains(&&*it.0.to_lowercase())),
            "the URL must start with http:// or https://"
        );
        let url = Url::parse(text).map_err(|error| anyhow!("the URL is not valid: {error}"))?;
        let (own, paths) = match backend {
            Some(it) => (own_path(it), extensions::at_root::<Backend>(it, "x-backend")?.base_paths),
            None => ("/v1".to_owned(), Default::default()),
        };

        let path = url.path().trim_end_matches('/');
        let path = PASTED_ROUTES.iter().find_map(|route| path.strip_suffix(route)).unwrap_or(path);
        let endings = [&paths.kept, &paths.replaced, &paths.pinned].into_iter().flatten().chain([&own]);
        let ending = endings.filter(|it| path.ends_with(*it)).max_by_key(|it| it.len());
        let root = ending.and_then(|it| path.strip_suffix(it)).unwrap_or(path).to_owned();
        let gets_own_path = match ending {
            Some(ending) => paths.replaced.contains(ending),
            None => path.is_empty() || paths.otherwise_root,
        };
        let api = if gets_own_path { format!("{root}{own}") } else { path.to_owned() };
        Ok(Self { pinned: ending.is_some_and(|it| paths.pinned.contains(it)), url, root, api })
    }

    /// Only the path ever changes, so every request goes to the origin that was given.
    pub fn of(&self, route: &Route, model: &str) -> Url {
        let mut url = self.url.clone();
        let base = if route.at_root { &self.root } else { &self.api };
        let before_model = route.path.strip_suffix("/{model}");
        url.set_path(&format!("{base}{}", before_model.unwrap_or(&route.path)));
        if let (Some(_), Ok(mut segments)) = (before_model, url.path_segments_mut()) {
            segments.push(model);
        }
        url
    }

    pub fn may_hold_key(&self) -> bool {
        self.url.query().is_some() || !self.url.username().is_empty() || self.url.password().is_some()
    }
}

fn own_path(document: &Value) -> String {
    let server = document["servers"][0]["url"].as_str().unwrap_or_default();
    let path = Url::parse(server).map_or_else(|_| server.to_owned(), |url| url.path().to_owned());
    path.trim_end_matches('/').to_owned()
}
