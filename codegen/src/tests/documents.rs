//! Files as people save them.

use super::*;

fn read(bytes: impl AsRef<[u8]>) -> Result<Value> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("saved.yaml");
    std::fs::write(&path, bytes)?;
    document::read(&path)
}

#[test]
fn every_way_of_saving_a_file_gives_the_same_data() {
    let expected = yaml(ACME);
    for text in [ACME.to_owned(), format!("{expected:#}"), format!("# A comment\n---\n{ACME}... # the end\n")]
    {
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), windows.as_bytes(), &windows.as_bytes()[3..], &utf16] {
            assert_eq!(read(bytes).unwrap(), expected);
        }
    }
}

#[test]
fn anchors_and_merge_keys_are_expanded() {
    let read = read("a: &rule { support: ignored }\nb: *rule\nc: { <<: *rule, only: [1] }").unwrap();
    let rule = json!({ "support": "ignored" });
    assert_eq!(read, json!({ "a": rule, "b": rule, "c": { "support": "ignored", "only": [1] } }));
}

#[test]
fn yaml_scalars_read_as_their_json_twins() {
    let from_yaml =
        read("{ n: no, 200: on, low: -9223372036854776000, high: 99999999999999999999, none: ~ }");
    let from_json = read(
        r#"{"n": "no", "200": "on", "low": -9223372036854776000, "high": 99999999999999999999, "none": null}"#,
    );
    assert_eq!(from_yaml.unwrap(), from_json.unwrap());
}

#[test]
fn a_broken_file_is_named_with_the_cause() {
    assert_fails(read("a: 1\na: 2"), &["saved.yaml", "line 2", "duplicate"]);
    assert_fails(read("a: [1\nb: 2"), &["saved.yaml is not valid JSON or YAML", "line"]);
    assert_fails(read(b"a: caf\xe9"), &["saved.yaml is not UTF-8"]);
}
