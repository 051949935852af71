//! Which sentence an item gets, and what the generator adds to it.

use super::*;
use crate::describe::Sentences;

fn described(files: &str, spec: &Value) -> Result<Api> {
    let sentences = Sentences::of(&yaml(files))?;
    api(&Project { sentences, ..project([]) }, spec)
}

fn sentence(api: &mut Api, name: &str, wire: &str) -> String {
    api.model.field_mut(name, wire).unwrap().description()
}

#[test]
fn the_closest_line_wins() {
    let mut api = described(
        "
common: { fields: { text: Of all., url: Of all., owner: Of all. } }
chat:
  fields: { text: Of chat., url: Of chat. }
  types: { Answer: { text: Its own. }, PartText: { $like: Answer }, PartLink: A link. }",
        &spec(),
    )
    .unwrap();
    assert_eq!(sentence(&mut api, "Answer", "text"), "Its own.");
    assert_eq!(sentence(&mut api, "PartText", "text"), "Its own.");
    assert_eq!(sentence(&mut api, "PartLink", "url"), "Of chat.");
    assert_eq!(sentence(&mut api, "Model", "owner"), "Of all.");
    assert_eq!(sentence(&mut api, "Model", "id"), "`id` on the wire.");
}

#[test]
fn a_twin_inherits_and_a_circle_ends() {
    let spec = spec_with(
        "- { target: $.components.schemas, update: { BetaModel: { properties: { owner: { type: string } } } } }
- { target: $.components.schemas.Answer.properties, update: { by: { $ref: '#/components/schemas/BetaModel' } } }",
    );
    let files = "{ common: { twin-marks: [Beta] }, models: { types: { Model: { $like: Model, owner: Who made it. } } } }";
    assert_eq!(sentence(&mut described(files, &spec).unwrap(), "BetaModel", "owner"), "Who made it.");
}

#[test]
fn a_line_for_nothing_is_reported_with_its_file() {
    let files =
        "models: { types: { Modle: A., Model: { onwer: B. } }, operations: { listModels: { limits: C. } } }";
    let parts = ["openapi/docs/models.yaml", "`Modle`", "`Model.onwer`", "`owner`", "`listModels.limits`"];
    assert_fails(described(files, &spec()), &parts);
}

#[test]
fn the_docs_link_users_types_and_the_reference() {
    let api = described(
        "
common: { leading-fields: [n], reference: { url: 'https://docs.example/', separator: /, chains: { chat: talk.turns } } }
chat:
  about: Talks. It is the main family.
  example: client.chat();
  operations: { createChatCompletion: Gives an `Answer`. }
  types: { Answer: What was said., AnswerEnding: { length: It ran out of room. } }",
        &spec(),
    )
    .unwrap();
    let files = crate::emit::files(&api).unwrap();
    let returned = "/// Returned by [`chat().create`](crate::chat::ChatApi::create).";
    assert_says(
        file(&files, "chat/answer.rs"),
        &["/// What was said.\n", returned, "`length`: It ran out of room."],
    );
    assert_says(
        file(&files, "generated/chat.rs"),
        &["Gives an [`Answer`](types::Answer).", "(https://docs.example/talk/turns)"],
    );
    let page = [
        "Talks.\n\nIt is the main",
        "\nclient.chat();\n",
        "| [`Answer`](crate::types::Answer) | What was said. |",
    ];
    assert_says(file(&files, "chat.md"), &page);

    let request = file(&files, "chat/chat_request.rs");
    let places = ["pub model:", "pub input:", "pub n:", "pub max_completion_tokens:"]
        .map(|it| request.find(it).unwrap());
    assert!(places.is_sorted(), "{request}");
}
