//! Models and configs that a release serialised read back equal.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{releases, replies, samples};

/// A line of a `saved.jsonl` in `tests/stored/`.
#[derive(Deserialize, Serialize)]
pub struct Saved {
    /// A sample's name, or the wire case that a reply came from.
    pub name: String,
    pub value: Value,
    /// Only replies have this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reading: Option<replies::Reading>,
}

fn released() -> Vec<Saved> {
    let files: Vec<String> =
        releases::every("saved.jsonl").iter().map(|it| std::fs::read_to_string(it).unwrap()).collect();
    let lines = files.iter().flat_map(|file| file.lines());
    lines.map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn saved_samples_equal_the_same_values_built_today() {
    let samples: BTreeMap<_, _> = samples::all().into_iter().map(|it| (it.name, it)).collect();
    let saved: Vec<Saved> = released().into_iter().filter(|it| it.reading.is_none()).collect();
    assert!(!saved.is_empty());
    for Saved { name, value, .. } in saved {
        (samples[name.as_str()].assert_reads)(&value);
    }
}

#[test]
fn saved_replies_say_the_same_and_lose_nothing() {
    let saved: Vec<Saved> = released().into_iter().filter(|it| it.reading.is_some()).collect();
    assert!(!saved.is_empty());
    for Saved { name, value, reading } in saved {
        let reading = reading.unwrap();
        let (written, today) =
            replies::read(reading.kind, &value).unwrap_or_else(|it| panic!("{name}: {it}"));
        assert_eq!(today, reading, "{name} reads differently");
        assert_eq!(written, value, "{name} is written back differently");
    }
}

#[tokio::test]
#[ignore = "`tests/promise/run save` runs it at a release"]
async fn save() {
    let path = std::env::var("SAVE_TO").expect("SAVE_TO should name the file to write");
    let samples = samples::all().into_iter();
    let samples = samples.map(|it| Saved { name: it.name.to_owned(), value: it.value, reading: None });
    let saved = samples.chain(replies::of_wire_cases().await);
    std::fs::write(path, saved.map(|it| serde_json::to_string(&it).unwrap() + "\n").collect::<String>())
        .unwrap();
}

#[test]
fn a_config_still_takes_the_short_names() {
    let config: sdk::Config =
        toml::from_str("backend = 'vllm'\nurl = 'u'\nkey = 'k'\ntimeout_secs = 3").unwrap();
    assert_eq!((config.base_url.as_deref(), config.api_key.as_deref()), (Some("u"), Some("k")));
    assert_eq!(config.timeout_secs, Some(3.0));
}
