//! The names that the rules give, and that they stay.

use super::*;
use crate::merge;
use crate::model::{Model, Type};

/// A resource with the spec's kinds of name.
const STORES: &str = r##"
- target: $.paths
  update:
    /stores:
      post:
        operationId: createStore
        requestBody: { content: { application/json: { schema: { $ref: "#/components/schemas/CreateStoreBody" } } } }
        responses: { "200": { content: { application/json: { schema: { $ref: "#/components/schemas/StoreObject" } } } } }
      get:
        operationId: listStores
        parameters: [{ in: query, name: order, schema: { enum: [asc, desc] } }]
        responses: { "200": { content: { application/json: { schema: { $ref: "#/components/schemas/ListStoresResponse" } } } } }
    /stores/{store_id}:
      get:
        operationId: getStore
        parameters: [{ in: path, name: store_id }]
        responses: { "200": { content: { application/json: { schema: { $ref: "#/components/schemas/StoreObject" } } } } }
      post:
        operationId: modifyStore
        parameters: [{ in: path, name: store_id }]
        requestBody: { content: { application/json: { schema: { properties: { title: { type: string } } } } } }
        responses: { "200": { content: { application/json: { schema: { $ref: "#/components/schemas/StoreObject" } } } } }
      delete:
        operationId: deleteStore
        parameters: [{ in: path, name: store_id }]
        responses: { "200": { content: { application/json: { schema: { properties: { id: { type: string } } } } } } }
- target: $.components.schemas
  update:
    CreateStoreBody:
      properties:
        purpose: { enum: [search, backup] }
        status: { enum: [open, closed] }
        shelf: { $ref: "#/components/schemas/ShelfParam" }
    ListStoresResponse: { properties: { data: { type: array, items: { $ref: "#/components/schemas/StoreObject" } } } }
    StoreObject:
      properties:
        title: { type: string }
        status: { enum: [open, closed, full] }
        shelf: { $ref: "#/components/schemas/Shelf" }
        store: { properties: { size: { type: integer } } }
        usage: { $ref: "#/components/schemas/UsageResource" }
        beta: { $ref: "#/components/schemas/BetaCreateStoreBody" }
        retention_configuration: { properties: { scheduled_cleanups: { type: array, items: { enum: [daily, weekly] } } } }
    Shelf: { properties: { id: { type: string } } }
    ShelfParam: { properties: { label: { type: string } } }
    UsageResource: { properties: { bytes: { type: integer } } }
    BetaCreateStoreBody: { properties: { purpose: { enum: [search, chat] } } }
"##;

fn stores_with(actions: &str) -> Value {
    spec_with(&format!("{STORES}{actions}"))
}

fn with_rust(table: &str) -> String {
    format!("- {{ target: $, update: {{ x-rust: {{ {table} }} }} }}\n")
}

/// Adds a schema, and a field of `Answer` that holds it.
fn with_schema(name: &str) -> String {
    let field = format!("{{ added: {{ $ref: '#/components/schemas/{name}' }} }}");
    format!(
        "- {{ target: $.components.schemas, update: {{ {name}: {{ properties: {{ title: {{ type: string }} }} }} }} }}\n\
         - {{ target: $.components.schemas.Answer.properties, update: {field} }}\n"
    )
}

#[track_caller]
fn name_at<'a>(model: &'a Model, site: &str) -> &'a str {
    model.definitions.iter().find(|(_, it)| it.site == site).unwrap_or_else(|| panic!("no {site}")).0
}

#[test]
fn each_rule_gives_its_name() {
    let model = api(&project([]), &stores_with("")).unwrap().model;
    for (site, name) in [
        ("StoreObject", "Store"),
        ("CreateStoreBody", "StoreRequest"),
        ("modifyStore:request", "StoreUpdateRequest"),
        ("ListStoresResponse", "StoreList"),
        ("deleteStore:reply", "StoreDeleted"),
        ("listStores:query.order", "StoreListOrder"),
        ("CreateStoreBody.purpose", "StorePurpose"),
        ("StoreObject.status", "StoreStatus"),
        ("CreateStoreBody.status", "StoreRequestStatus"),
        ("StoreObject.store", "StoreDetails"),
        ("StoreObject.retention_configuration.scheduled_cleanups", "StoreScheduledCleanup"),
        ("ShelfParam", "InputShelf"),
        ("UsageResource", "UsageDetails"),
        ("BetaCreateStoreBody", "BetaStoreRequest"),
        ("BetaCreateStoreBody.purpose", "BetaStorePurpose"),
        ("CreateChatCompletionRequest", "ChatRequest"),
    ] {
        assert_eq!(name_at(&model, site), name);
    }
    assert_eq!(model.operations["getStore"].json_reply(), Some(&Type::Named("Store".to_owned())));
}

#[test]
fn a_type_is_found_by_its_other_names() {
    let official = with_rust("official-names: { StoreObject: [Store, ShopStore] }");
    let model = api(&project([]), &stores_with(&official)).unwrap().model;
    assert_eq!(model.definitions["Store"].search_names, ["ShopStore", "StoreObject"]);
}

#[test]
fn what_is_made_from_a_pinned_name_follows_it() {
    let pins = with_rust("types: { StoreObject: Depot, Shelf*: Rack*, StoreObject.retention_*: Kept* }");
    let model = api(&project([]), &stores_with(&pins)).unwrap().model;
    assert_eq!(name_at(&model, "StoreObject.status"), "DepotStatus");
    assert_eq!(name_at(&model, "ListStoresResponse"), "DepotList");
    assert_eq!(name_at(&model, "BetaCreateStoreBody"), "BetaDepotRequest");
    assert_eq!(name_at(&model, "ShelfParam"), "Rack");
    assert_eq!(name_at(&model, "StoreObject.retention_configuration"), "KeptConfiguration");
}

#[test]
fn a_bad_entry_is_reported() {
    for (table, message) in [
        ("derive-from: [], types: { StoreObjet: Depot }", "`x-rust.types`: there is no `StoreObjet`"),
        ("derive-from: [], types: { Gone*: New* }", "there is no `Gone*`"),
        ("derive-from: [StoreObject]", "`x-rust.types` does not name `StoreObject`"),
        ("renames: { StoreObjet: Depot }", "`x-rust.renames`: there is no `StoreObjet`"),
        ("official-names: { Gone: [Went] }", "`x-rust.official-names`: there is no `Gone`"),
        ("derive-from: [], types: { StoreObject: my depot }", "`my depot` cannot name a type; try `MyDepot`"),
        ("derive-from: [], types: { StoreObject: Page }", "`Page` is taken by the SDK"),
        ("derive-from: [], types: { StoreObject: ShelfParam }", "`ShelfParam` is taken by ShelfParam"),
    ] {
        assert_fails(api(&project([]), &stores_with(&with_rust(table))), &[message]);
    }
}

#[test]
fn a_clash_leaves_the_derived_name() {
    let mut stale = Stale::default();
    let model = project([]).api(&stores_with(&with_schema("StoreList")), &mut stale).unwrap().model;
    assert_eq!(name_at(&model, "ListStoresResponse"), "ListStoresResponse");
    assert_eq!(name_at(&model, "StoreList"), "StoreList");
    assert_fails(stale.deny(), &["ListStoresResponse: the name `StoreList` is taken", "`x-rust.types`"]);
}

#[test]
fn an_unrelated_schema_changes_no_name() {
    let names =
        |actions: &str| api(&project([]), &stores_with(actions)).unwrap().model.definitions.into_keys();
    assert!(names("").eq(names(&with_schema("LadderObject")).filter(|it| it != "Ladder")));
}

#[test]
fn stored_aliases_load_and_change_nothing() {
    let aliases = with_rust("aliases: { Shop: StoreObject }");
    let with_aliases = surface(&with_vendor(&aliases).unwrap(), &stores_with(&aliases));
    assert_eq!(with_aliases, surface(&with_vendor("").unwrap(), &stores_with("")));
}

const ADDS_REGION: &str = "
- target: $.components.schemas.CreateStoreBody.properties
  update: { region: { enum: [east, west] } }";

/// Its `owner` is a type of its own called `Store`, and its `origin` the shared one.
const HAS_OWN_STORE: &str = r##"
- target: $.components.schemas
  update: { Store: { properties: { origin: { $ref: "#/components/schemas/StoreObject" } } } }
- target: $.components.schemas.Answer.properties
  update: { owner: { $ref: "#/components/schemas/Store" } }"##;

#[test]
fn extras_follow_their_base_and_own_types_stay() {
    let api = api(&with_vendor(ADDS_REGION).unwrap(), &stores_with("")).unwrap();
    let (vendor, _) = &api.backends[1];
    assert_eq!(vendor.extras["StoreRequestExtras"], "StoreRequest");
    assert_eq!(name_at(&vendor.own, "CreateStoreBody.region"), "CreateStoreBodyRegion");
}

#[test]
fn a_backends_types_are_named_from_the_entries_that_derive() {
    let own_entry = with_rust("types: { CreateStoreBody.region: Zone }");
    for (table, actions, region) in [
        ("types: { CreateStoreBody: Order }", "", "OrderRegion"),
        ("types: { CreateStoreBody: Order }, derive-from: [CreateStoreBody]", "", "OrderRegion"),
        ("types: { CreateStoreBody: Order }, derive-from: []", "", "CreateStoreBodyRegion"),
        ("types: { CreateStoreBody: Order }, derive-from: []", &own_entry, "Zone"),
        ("renames: { CreateStoreBody: Order }", "", "CreateStoreBodyRegion"),
    ] {
        let project = with_vendor(&format!("{ADDS_REGION}\n{actions}")).unwrap();
        let api = api(&project, &stores_with(&with_rust(table))).unwrap();
        assert_eq!(name_at(&api.model, "CreateStoreBody"), "Order", "{table}");
        assert_eq!(name_at(&api.backends[1].0.own, "CreateStoreBody.region"), region, "{table}");
    }
}

#[test]
fn sites_with_one_name_are_one_type_although_nothing_derives_from_them() {
    let table =
        with_rust("types: { StoreObject.status: State, CreateStoreBody.status: State }, derive-from: []");
    let listed = surface(&project([]), &stores_with(&table)).to_string();
    assert_eq!(listed.matches("field status\tOption<State>").count(), 2, "{listed}");
}

#[test]
fn a_built_in_backend_cannot_have_a_shared_name() {
    let result = api(&with_vendor(HAS_OWN_STORE).unwrap(), &stores_with(""));
    assert_fails(result, &["backend vendor", "a shared type has the name `Store`", "`x-rust.types`"]);
}

/// The shared model, and a backend with these actions as a `build.rs` gets it.
fn outside(actions: &str) -> (crate::model::Model, merge::Backend) {
    let (project, mut stale) = (project([]), Stale::default());
    let overlay = with_vendor(actions).unwrap().backends.remove(1);
    let common = project.common_document(&stores_with(""), &mut stale).unwrap();
    let crate::pipeline::Shared { model: mut shared, mut names, .. } =
        project.shared(&common, &mut stale).unwrap();
    let vendor = project.vendor(&common, &overlay, &shared, &mut stale).unwrap();
    let mut backend = merge::Backend::new(&vendor, &shared, &mut stale).unwrap();
    names.give_way_to(&backend.own);
    names.rename(&mut shared);
    backend.rename(&names, &shared).unwrap();
    (shared, backend)
}

#[test]
fn an_outside_backend_keeps_a_type_for_each_copy_of_an_inline_schema() {
    let (_, backend) = outside(
        "- target: $.components.schemas['Answer', 'Model'].properties\n  \
         update: { time_info: { properties: { wait: { type: number } } } }",
    );
    for name in ["AnswerTimeInfo", "ModelTimeInfo"] {
        assert!(backend.own.definitions.contains_key(name), "{name}");
    }
}

#[test]
fn an_outside_backend_keeps_a_name_that_a_shared_type_has_taken() {
    let (shared, backend) = outside(&format!("{HAS_OWN_STORE}{ADDS_REGION}"));
    let origin = &backend.own.record(&Type::Named("Store".to_owned())).unwrap().fields[0].ty;
    assert_eq!(origin.name(), Some("StoreObject"));
    assert!(shared.record(origin).is_some());
    assert!(backend.extras.values().any(|base| base == "StoreRequest"));
}
