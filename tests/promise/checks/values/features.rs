//! Each released cargo feature still exists, and turns on at least the features that it did.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

#[derive(Deserialize)]
struct Manifest {
    features: BTreeMap<String, Vec<String>>,
}

impl Manifest {
    /// The feature and those that it turns on, here and in reqwest, which the SDK re-exports.
    fn enabled_by(&self, feature: &str) -> BTreeSet<String> {
        let feature = feature.replace("?/", "/");
        match self.features.get(&feature) {
            Some(implied) => implied.iter().flat_map(|it| self.enabled_by(it)).chain([feature]).collect(),
            None => BTreeSet::from_iter(feature.starts_with("reqwest/").then_some(feature)),
        }
    }
}

#[test]
fn released_features_turn_on_what_they_did() {
    let released: Manifest = toml::from_str(include_str!("../../released/features.toml")).unwrap();
    let today: Manifest = toml::from_str(include_str!("../../../../sdk/Cargo.toml")).unwrap();
    assert!(released.features.contains_key("default"));
    for feature in released.features.keys() {
        let lost = &released.enabled_by(feature) - &today.enabled_by(feature);
        assert!(lost.is_empty(), "`{feature}` no longer turns on {lost:?}");
    }
}
