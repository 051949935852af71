//! `serves`, `lacks` and `x-extends`.

use super::*;

fn served(facts: &str) -> Result<Vec<String>> {
    let actions = format!(
        "- {{ target: $, update: {{ x-backend: {facts} }} }}
- {{ target: $.paths, update: {{ /ping: {{ get: {{ operationId: ping }} }} }} }}"
    );
    let spec = spec_with(
        "- target: $.paths
  update:
    /models/all: { delete: { operationId: purge } }
    /models?beta=true: { get: { operationId: betaModels, x-rust-name: beta.list } }",
    );
    let api = api(&with_vendor(&actions)?, &spec)?;
    Ok(api.backends[1].0.routes.keys().cloned().collect())
}

#[test]
fn operations_are_listed_by_id_or_by_path() {
    let cases: [(&str, &[&str]); 5] = [
        ("{ serves: [] }", &["ping"]),
        ("{ serves: [createChatCompletion] }", &["createChatCompletion", "ping"]),
        ("{ serves: [/models] }", &["listModels", "ping", "purge"]),
        ("{ serves: [/models, '/models?beta=true'], lacks: [purge, ping] }", &["betaModels", "listModels"]),
        ("{ lacks: [/models, startChat] }", &["betaModels", "createChatCompletion", "ping"]),
    ];
    for (facts, wanted) in cases {
        assert_eq!(served(facts).unwrap(), wanted, "{facts}");
    }
}

#[test]
fn an_entry_that_matches_nothing_is_an_error() {
    assert_fails(served("{ serves: [listModel] }"), &["vendor.yaml", "`x-backend.serves`", "`listModels`"]);
    assert_fails(served("{ lacks: [/model] }"), &["`x-backend.lacks`, `/model` matches no operation"]);
}

fn extending(name: &str, bases: Value, facts: Value) -> Overlay {
    let action = json!({ "description": name, "target": "$", "update": { "x-backend": facts } });
    let overlay = json!({ "overlay": "1.1.0", "x-extends": bases, "actions": [action] });
    Overlay::new(&format!("overlays/{name}.yaml"), &overlay).unwrap()
}

#[test]
fn an_overlay_inherits_all_but_the_identity_of_its_bases() {
    let library = [
        extending("part", Value::Null, json!({ "serves": ["listModels"] })),
        extending(
            "base",
            json!("part"),
            json!({ "name": "base", "title": "Base", "env": { "api-key": ["BASE_KEY"] }, "key-required": true }),
        ),
    ];
    let fork = extending("fork", json!(["base", "part"]), json!({ "name": "fork", "serves": ["startChat"] }));
    let fork = fork.with_bases(&library).unwrap();
    assert_eq!(Vec::from_iter(fork.descriptions()), ["part", "fork"]);
    let document = project([fork]).export(&spec(), "fork", &mut Stale::default()).unwrap();
    let wanted = json!({ "name": "fork", "key-required": true, "serves": ["listModels", "startChat"] });
    assert_eq!(document["x-backend"], wanted);
    assert_eq!(document::operations(&document).count(), 2);
}

#[test]
fn a_base_must_exist_and_not_lead_back() {
    let library = [extending("hen", json!("egg"), json!({})), extending("egg", json!("hen"), json!({}))];
    assert_fails(library[0].with_bases(&library), &["overlays/hen.yaml extends itself", "egg.yaml"]);
    let lost = extending("lost", json!("eggs"), json!({}));
    assert_fails(lost.with_bases(&library), &["lost.yaml: `x-extends` names `eggs`", "`egg`"]);
    assert_fails(lost.apply(&mut spec(), &mut Stale::default()), &["lost.yaml extends `eggs`"]);
}

#[test]
fn a_setting_that_leads_to_the_bases_own_hosts_is_not_inherited() {
    let settings =
        json!({ "team": { "header": "Team" }, "zone": { "urls": { "eu": "https://eu.base.test" } } });
    let library = [extending("base", Value::Null, json!({ "name": "base", "settings": settings }))];
    let fork = extending("fork", json!("base"), json!({ "name": "fork" })).with_bases(&library).unwrap();
    let document = project([fork]).export(&spec(), "fork", &mut Stale::default()).unwrap();
    assert_eq!(document["x-backend"]["settings"], json!({ "team": { "header": "Team" } }));
}
