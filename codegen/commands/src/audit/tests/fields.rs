//! What is said of fields, their types and their values.

use super::*;

/// Checks the findings for a chat request, and that these rules settle them.
#[track_caller]
fn assert_settled_by(changes: &str, findings: &[&str], rules: &str) {
    let vendor = chat_with(changes);
    assert_eq!(open(&audit("", &vendor)), findings);
    assert_eq!(open(&audit(&on_chat(&format!("{{ x-fields: {rules} }}")), &vendor)), [""; 0]);
}

#[test]
fn a_field_that_the_vendor_lacks_needs_a_rule() {
    assert_settled_by("{ seed: null }", &["absent chat request.seed"], "{ seed: { support: ignored } }");
    let for_one_model = on_chat("{ x-fields: { seed: { support: ignored, when: { model: [a] } } } }");
    assert_eq!(open(&audit(&for_one_model, &chat_with("{ seed: null }"))), ["absent chat request.seed"]);
}

#[test]
fn renames_are_followed_and_never_inferred() {
    let changes = "{ seed: null, random_seed: { type: integer } }";
    let findings = ["absent chat request.seed", "extra chat request.random_seed"];
    assert_settled_by(changes, &findings, "{ seed: { rename: random_seed } }");
    assert_says(&audit("", &chat_with(changes)).report(false), &["is it the vendor's `random_seed`?"]);

    let nested = on_chat("{ x-fields: { seed: { rename: options.seed } } }");
    let found = |options: &str| {
        let vendor = chat_with(&format!("{{ seed: null, options: {{ properties: {options} }} }}"));
        open(&audit(&nested, &vendor)).join(", ")
    };
    assert_eq!(found("{ seed: { type: integer } }"), "");
    assert_eq!(found("{ seed: { type: string } }"), "type chat request.seed");
    assert_eq!(found("{ sead: {} }"), "absent chat request.seed");
}

#[test]
fn values_are_compared_after_their_maps() {
    let findings = ["absent-value chat request.effort=high", "extra-value chat request.effort=max"];
    assert_settled_by("{ effort: { enum: [low, max] } }", &findings, "{ effort: { values: { high: max } } }");
    let rule = "{ effort: { support: ignored, only: [high] } }";
    assert_settled_by("{ effort: { const: low } }", &findings[..1], rule);
    assert!(audit("", &chat_with("{ effort: { anyOf: [{ enum: [low] }, { type: string }] } }")).is_settled());
}

#[test]
fn a_default_that_differs_needs_one_of_ours() {
    let rule = "{ effort: { default: low } }";
    assert_settled_by("{ effort: { default: high } }", &["default chat request.effort"], rule);
}

#[test]
fn types_are_compared_after_their_conversions() {
    assert_settled_by(
        "{ stop: { type: array } }",
        &["type chat request.stop"],
        "{ stop: { as-list: true } }",
    );
    assert_settled_by(
        "{ seed: { type: string } }",
        &["type chat request.seed"],
        "{ seed: { as-text: true } }",
    );
}

#[test]
fn null_in_any_spelling_and_a_wider_type_are_no_difference() {
    let seeds = [
        "{ type: integer }",
        "{ type: integer, nullable: true }",
        "{ type: [integer, 'null'] }",
        "{ anyOf: [{ type: integer }, { nullable: true }] }",
        "{ type: number }",
    ];
    for seed in seeds {
        assert!(audit("", &chat_with(&format!("{{ seed: {seed} }}"))).is_settled(), "{seed}");
    }
}

#[test]
fn an_extra_is_found_if_it_is_missing_mistyped_or_misspelt() {
    let declared = |properties: &str| {
        format!("- {{ target: $.components.schemas.ChatRequest, update: {{ properties: {properties} }} }}")
    };
    let vendor = chat_with("{ top_k: { type: integer } }");
    let found = |properties| open(&audit(&declared(properties), &vendor)).join(", ");
    assert_eq!(found("{ top_k: { type: integer } }"), "");
    assert_eq!(found("{ top_k: { type: number } }"), "type chat request.top_k");
    assert_eq!(found("{ topk: { type: integer } }"), "absent chat request.topk, extra chat request.top_k");
}

#[test]
fn members_of_a_union_pair_up_by_their_tag_whatever_they_are_called() {
    let listed = "{ oneOf: [{ $ref: '#/x/B' }, { $ref: '#/x/A' }] }";
    let inherited = "{ $ref: '#/x/Base' }";
    let schemas = yaml(
        "
        Base:
          properties: { role: { enum: [system, user] }, text: { type: string } }
          discriminator: { propertyName: role, mapping: { system: '#/x/A', user: '#/x/B' } }
        A: { allOf: [{ $ref: '#/x/Base' }], properties: { role: { enum: [system] } } }
        B: { allOf: [{ $ref: '#/x/Base' }], properties: { role: { enum: [user] }, mood: {} } }",
    );
    for items in [listed, inherited] {
        let mut vendor = chat_with(&format!("{{ messages: {{ items: {items} }} }}"));
        vendor["x"] = schemas.clone();
        let expected = [
            "absent chat request.messages[role=user].name",
            "extra chat request.messages[role=user].mood",
            "absent-value chat request.messages[].role=developer",
            "extra-value chat request.messages[].role=system",
        ];
        assert_eq!(open(&audit("", &vendor)), expected, "{items}");
        let rules = "{ 'messages[].role': { values: { developer: system } }, \
                     'messages[role=user].name': { support: ignored } }";
        assert_eq!(open(&audit(&on_chat(&format!("{{ x-fields: {rules} }}")), &vendor)), expected[1..2]);
    }
}

#[test]
fn our_one_form_is_compared_with_its_member_of_the_vendors_union() {
    let text = "{ properties: { type: { const: text }, text: {} } }";
    let ours = format!(
        "- {{ target: $.components.schemas.ChatRequest, update: {{ properties: {{ part: {text} }} }} }}"
    );
    let vendor = chat_with(&format!(
        "{{ part: {{ oneOf: [{text}, {{ properties: {{ type: {{ const: link }}, url: {{}} }} }}] }} }}"
    ));
    assert_eq!(open(&audit(&ours, &vendor)), ["extra-value chat request.part.type=link"]);
}

#[test]
fn a_reply_may_lack_fields_but_not_have_other_ones() {
    let reply = object("{ tokens: { type: number }, ending: { enum: [stop, eos] }, words: {} }");
    let vendor = with_chat(giving("application/json", &reply));
    let expected = ["extra chat reply.words", "type chat reply.tokens", "extra-value chat reply.ending=eos"];
    assert_eq!(open(&audit("", &vendor)), expected);
    assert_eq!(open(&audit(&on_chat("{ x-reply: { /text: /words } }"), &vendor)), expected[1..]);
}

#[test]
fn what_is_translated_in_each_entry_of_a_list_is_no_finding() {
    let page = object("{ data: { items: { properties: { id: { type: integer }, size: {} } } } }");
    let mut list = giving("application/json", &page);
    list["parameters"] = json!([{ "in": "query", "name": "after" }]);
    let vendor = vendor(json!({ "/v1/files": { "get": list } }));
    let expected = ["extra listFiles reply.data[].size", "type listFiles reply.data[].id"];
    assert_eq!(open(&audit("", &vendor)), expected);

    let sources = "{ /data/*/bytes: /data/*/size, /data/*/id: { from: /data/*/id, values: { a: b } } }";
    let actions = format!("- {{ target: \"$.paths['/files'].get\", update: {{ x-reply: {sources} }} }}");
    assert!(audit(&actions, &vendor).is_settled());
}

#[test]
fn a_bare_list_is_a_page_and_an_object_in_two_replies_is_reported_once() {
    let file = json!({ "$ref": "#/File" });
    let mut list = giving("application/json", &json!({ "type": "array", "items": file }));
    list["parameters"] = json!([{ "in": "query", "name": "after" }]);
    let mut vendor =
        vendor(json!({ "/v1/files": { "get": list, "post": giving("application/json", &file) } }));
    vendor["File"] = object("{ id: {}, owner: {} }");
    assert_eq!(open(&audit("", &vendor)), ["extra listFiles reply.data[].owner"]);
}

#[test]
fn a_stream_is_read_in_each_way_that_it_is_described() {
    let chunk = object("{ delta: {}, pace: {} }");
    let framed = json!({ "properties": { "event": {}, "data": chunk } });
    let or_done = json!({ "oneOf": [framed, object("{ data: { enum: ['[DONE]'] } }")] });
    for schema in [&chunk, &framed, &or_done] {
        let vendor = with_chat(giving("text/event-stream", schema));
        assert_eq!(open(&audit("", &vendor)), ["extra chat event.pace"], "{schema}");
    }
    let as_one = with_chat(giving(
        "application/json",
        &json!({ "oneOf": [object("{ text: {}, tokens: {} }"), chunk] }),
    ));
    assert_eq!(open(&audit("", &as_one)), ["extra chat reply.pace"]);
}

#[test]
fn a_stream_that_only_the_vendor_has_is_found_if_it_has_events() {
    let streaming = |event| vendor(json!({ "/v1/speech": { "post": giving("text/event-stream", &event) } }));
    assert_eq!(open(&audit("", &streaming(object("{ audio: {} }")))), ["media speak event"]);
    assert!(audit("", &streaming(json!({ "type": "string" }))).is_settled());
}

#[test]
fn what_a_missing_file_may_hold_is_not_called_absent() {
    let request =
        json!({ "allOf": [{ "$ref": "./common.json#/Request" }, object("{ model: {}, pace: {} }")] });
    let vendor = with_chat(json!({
        "requestBody": content("application/json", &request),
        "responses": { "200": { "$ref": "./replies.json" } },
        "x-ms-examples": { "One": { "$ref": "./examples/one.json" } },
    }));
    assert_eq!(open(&audit("", &vendor)), ["extra chat request.pace"]);
}
