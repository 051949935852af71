//! Which operations pair up, and what is said of whole operations.

use super::*;

fn lacking_seed() -> Value {
    chat_with("{ seed: null }")["paths"]["/v1/chat/completions"]["post"].clone()
}

#[test]
fn a_prefix_can_be_in_the_server_in_the_paths_or_nowhere() {
    let cases = [
        (Some("https://acme.example/v1/"), "/chat/completions"),
        (Some("https://{region}.acme.example/ai"), "/v3/chat/completions/"),
        (Some("{endpoint}/openai"), "/chat/completions"),
        (None, "/v1/chat/completions"),
        (None, "/chat/completions"),
    ];
    for (url, path) in cases {
        let mut vendor = vendor(json!({ path: { "post": lacking_seed() } }));
        vendor["servers"] = json!([{ "url": url }]);
        assert_eq!(open(&audit("", &vendor)), ["absent chat request.seed"], "{url:?} {path}");
    }
}

#[test]
fn a_given_prefix_wins() {
    let vendor = vendor(json!({
        "/v1/chat/completions": { "post": taking(SAME_CHAT) },
        "/beta/chat/completions": { "post": lacking_seed() },
    }));
    assert!(audit("", &vendor).is_settled());
    let audit = try_audit(overlay("").unwrap(), &vendor, Some("beta/")).unwrap();
    assert_eq!(open(&audit), ["absent chat request.seed"]);
}

#[test]
fn an_operation_with_a_server_of_its_own_is_elsewhere() {
    let mut vendor = vendor(json!({
        "/chat/completions": { "post": taking(SAME_CHAT) },
        "/speech": { "post": { "servers": [{ "url": "https://acme.example/v2" }] } },
    }));
    vendor["servers"] = json!([{ "url": "https://acme.example/v1" }]);
    let audit = audit(&backend("{ serves: [chat] }"), &vendor);
    assert!(audit.is_settled());
    assert_says(&audit.report(false), &["1 of its 2 operations"]);
}

#[test]
fn paths_that_differ_by_a_fragment_are_one_operation() {
    let vendor = vendor(json!({
        "/v1/chat/completions": { "post": lacking_seed() },
        "/v1/chat/completions#stream": { "post": taking("{ seed: {}, pace: {} }") },
    }));
    assert_eq!(open(&audit("", &vendor)), ["extra chat request.pace"]);
}

#[test]
fn the_overlays_routes_are_followed() {
    let layout = "{ layouts: [{ setting: v, path: /v1, routes: { chat: '/at/{name}/talk' } }] }";
    let cases = [
        (on_chat("{ x-route: /talk }"), "/v1/talk"),
        (on_chat("{ x-route: /api/talk, x-at-root: true }"), "/api/talk"),
        (backend(layout), "/v1/at/{deployment-id}/talk"),
    ];
    for (actions, path) in cases {
        let vendor = vendor(json!({ path: { "post": lacking_seed() } }));
        assert_eq!(open(&audit(&actions, &vendor)), ["absent chat request.seed"], "{path}");
    }
}

#[test]
fn the_same_api_at_another_path_is_pointed_out() {
    let vendor = vendor(json!({
        "/v1/files/{id}": { "delete": {} },
        "/v1/talk": { "post": lacking_seed() },
        "/v1/water": { "post": taking("{ model: {}, plant: {}, litres: {} }") },
    }));
    let audit = audit("", &vendor);
    assert_eq!(open(&audit), ["moved chat"]);
    assert_says(&audit.report(false), &["POST /v1/talk: 5 of 5 request fields in common (100%)"]);
}

#[test]
fn an_operation_that_we_lack_comes_with_its_share_of_fields() {
    let vendor = vendor(json!({ "/v1/speech": { "post": taking("{ input: {}, speaker: {}, rate: {} }") } }));
    let audit = audit(&backend("{ serves: [chat] }"), &vendor);
    assert_eq!(open(&audit), ["unserved speak"]);
    let said = ["POST /v1/speech: 1 of 2 request fields in common (50%)\n", "proves little: chat."];
    assert_says(&audit.report(false), &said);
}

#[test]
fn another_api_at_the_same_path_shows_and_is_not_drafted() {
    let mut speech = giving("application/json", &object("{ base64: {} }"));
    speech["requestBody"] = taking("{ input: {}, voice: {} }")["requestBody"].clone();
    let vendor = vendor(json!({
        "/v1/speech": { "post": speech },
        "/v1/files": { "post": taking("{ folder: {}, owner: {} }") },
        "/v1/files/{id}": { "delete": {} },
    }));
    let lacking = audit(&backend("{ serves: [chat] }"), &vendor);
    assert_eq!(open(&lacking), ["unserved speak", "unserved upload", "unserved deleteFile"]);
    let said = ["only one of the replies is JSON; probably another API", "(0%); probably", "its neighbours"];
    assert_says(&lacking.report(false), &said);
    assert_eq!(lacking.draft(), None);
    assert_eq!(open(&audit(&backend("{ serves: [speak] }"), &vendor))[2..], ["unlike speak"]);
}

#[test]
fn only_two_lists_are_judged_by_their_entries() {
    let reply = object("{ text: {}, tokens: {}, data: { items: { properties: { plant: {} } } } }");
    let reply = giving("application/json", &reply);
    let vendor = vendor(json!({ "/v1/chat/completions": { "post": reply }, "/v1/files": { "get": reply } }));
    let audit = audit("", &vendor);
    let unlike: Vec<_> = open(&audit).into_iter().filter(|it| it.starts_with("unlike")).collect();
    assert_eq!(unlike, ["unlike listFiles"]);
}

#[test]
fn swagger_2_is_read() {
    let vendor = yaml(
        "
        swagger: '2.0'
        basePath: /v1
        paths:
          /speech:
            post: { parameters: [{ in: body, name: it, schema: { $ref: '#/definitions/Speech' } }] }
          /files:
            post:
              parameters:
                - { in: formData, name: file, type: file }
                - { in: formData, name: 'tags[]', type: array, items: { type: integer } }
              responses: { '200': { schema: { properties: { id: {}, bytes: {}, owner: {} } } } }
        definitions:
          Speech: { properties: { input: { type: string } } }",
    );
    let expected = ["absent speak request.voice", "extra upload reply.owner", "type upload request.tags[]"];
    assert_eq!(open(&audit("", &vendor)), expected);
}

#[test]
fn a_request_in_another_media_type_is_found() {
    let mut vendor = vendor(json!({ "/v1/files": { "post": taking("{ file: {}, tags: {} }") } }));
    assert_eq!(open(&audit("", &vendor)), ["media upload request=multipart/form-data"]);
    vendor["paths"]["/v1/files"]["post"]["requestBody"] =
        content("Multipart/Form-Data; charset=utf-8", &json!({}));
    assert!(audit("", &vendor).is_settled());
}

#[test]
fn paging_must_use_a_parameter_that_the_vendor_has() {
    let paged =
        |how: &str| format!("- {{ target: \"$.paths['/files'].get\", update: {{ x-paging: {how} }} }}");
    let cases = [
        (String::new(), "after", None),
        (String::new(), "page", Some("we page by `after`, and the vendor takes `page`")),
        (String::new(), "sort", Some("the vendor lists no such parameter")),
        (paged("{ numbered: { parameter: page, first: 0 } }"), "page", None),
        (paged("none"), "sort", None),
        (paged("none"), "cursor", Some("we ask for one page")),
    ];
    for (actions, parameter, said) in cases {
        let item = json!({ "get": {}, "parameters": [{ "in": "query", "name": parameter }] });
        let audit = audit(&actions, &vendor(json!({ "/v1/files": item })));
        assert_eq!(open(&audit), Vec::from_iter(said.map(|_| "paging listFiles")), "{actions} {parameter}");
        assert_says(&audit.report(false), said.as_slice());
    }
}
