//! The code and the document that the small spec gives. Review a changed snapshot with `cargo insta review`.

use std::path::Path;

use insta::assert_snapshot;
use openai_dialects_codegen::declare::lower::Lowered;
use openai_dialects_codegen::declare::typing;
use openai_dialects_codegen::{emit, pipeline};

use super::*;
use crate::cli::{export, output};

#[test]
fn formatted_files() {
    let mut files = with_acme().generate(&spec(), &mut Stale::default()).unwrap();
    output::format(&mut files, &pipeline::own_root()).unwrap();
    files.retain(|path, _| {
        path.starts_with(emit::SDK_FOLDER) && path.file_stem() != Some(Path::new("plain").as_os_str())
    });
    let name = |path: &Path| path.display().to_string().replace('\\', "/");
    assert_snapshot!(
        files.iter().map(|(path, code)| format!("==> {}\n{code}\n", name(path))).collect::<String>()
    );
}

#[test]
fn a_backends_document_has_its_own_operations_and_fields_and_progenitor_takes_it() {
    let document = export::lowered(&with_acme(), &spec(), "acme", &mut Stale::default()).unwrap();
    assert_eq!(document["paths"]["/models"]["get"]["operationId"], "listModels");
    assert_eq!(document["paths"]["/models"]["get"]["parameters"][0]["required"], false);
    assert!(document["paths"].get("/chats").is_none());
    assert_eq!(document["servers"][0]["url"], "https://api.small.example/v1");
    let request = &document["components"]["schemas"]["ChatRequest"];
    assert_eq!(request["required"], json!(["model", "input"]));
    assert_eq!(request["properties"]["top_k"]["type"], "integer");
    assert_eq!(document["components"]["schemas"]["PartLink"]["properties"]["type"]["enum"], json!(["link"]));

    let declarations = typing::run(&Lowered { document, foreign: Default::default() }).unwrap();
    assert_eq!(Vec::from_iter(declarations.signatures.keys()), ["createChatCompletion", "listModels"]);
}

#[test]
fn a_header_that_is_a_list_is_exported_as_text() {
    let spec = spec_with(
        "- target: $.paths['/models'].get.parameters
  update: [{ in: header, name: betas, schema: { type: array, items: { type: string } } }]",
    );
    let document = export::lowered(&with_acme(), &spec, "acme", &mut Stale::default()).unwrap();
    let parameters = document["paths"]["/models"]["get"]["parameters"].as_array().unwrap();
    let header = parameters.iter().find(|it| it["name"] == "betas").unwrap();
    assert_eq!(header["schema"], json!({ "type": "string" }));
}
