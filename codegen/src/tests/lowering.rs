//! The document that progenitor is given, and what becomes of its declarations.

use super::*;

#[test]
fn a_header_gets_a_setter_unless_the_client_or_a_namesake_has_it() {
    let spec = spec_with(
        "- target: $.paths['/models'].get.parameters
  update:
    - { in: header, name: X-Team, required: true, schema: { type: string } }
    - { in: header, name: timeout, schema: { type: array, items: { enum: [a] } } }
    - { in: header, name: Limit, schema: { type: string } }
    - { in: header, name: Accept, schema: { type: string } }",
    );
    let listed = surface(&project([]), &spec).to_string();
    let setters: Vec<&str> =
        listed.lines().filter(|it| it.starts_with(" setter") && !it.contains("clear_")).collect();
    assert_eq!(
        setters,
        [" setter limit\ti64", " setter timeout_parameter\tVec<String>", " setter x_team\tString"]
    );
}

#[test]
fn progenitor_boxes_a_type_that_holds_itself() {
    let spec = spec_with(
        "- { target: $.components.schemas.CreateChatCompletionRequest.properties, update: { then: { $ref: '#/components/schemas/CreateChatCompletionRequest' } } }",
    );
    let files = project([]).generate(&spec, &mut Stale::default()).unwrap();
    let parts = ["pub then: Option<Box<ChatRequest>>", "self.then = Some(Box::new(value.into()))"];
    assert_says(file(&files, "chat/chat_request.rs"), &parts);
}

#[test]
fn a_field_gives_way_to_the_setter_that_clears_another() {
    let spec = spec_with(
        "- target: $.components.schemas.CreateChatCompletionRequest.properties
  update: { cache: { type: [string, 'null'] }, clear_cache: { type: boolean } }",
    );
    assert_says(&surface(&project([]), &spec).to_string(), &["setter clear_cache\n", "field clear_cache_\t"]);
}

#[test]
fn a_method_cannot_have_the_name_of_anothers_streamed_form() {
    let answer = "{ schema: { $ref: '#/components/schemas/Answer' } }";
    let events =
        format!("{{ '200': {{ content: {{ application/json: {answer}, text/event-stream: {answer} }} }} }}");
    let project = with_vendor(&format!(
        "- target: $.paths
  update:
    /talk: {{ post: {{ operationId: talk, x-stream-switch: {{ stream: true }}, responses: {events} }} }}
    /talk_stream: {{ post: {{ operationId: talkStream, responses: {{ '204': {{}} }} }} }}"
    ));
    let parts = ["two methods `talk_stream`", "rename talkStream in `x-rust-name`"];
    assert_fails(api(&project.unwrap(), &spec()), &parts);
}
