//! `tests/gateway` in the workspace's root compiles and calls such a client.

use openai_dialects_codegen::{Generated, Generator, document};

use crate::workspace::{ACME, SPEC, Workspace};

fn generate(spec: &str, overlay: &str) -> Result<Generated, String> {
    let workspace = Workspace::generated();
    workspace.write("mine/spec", spec);
    workspace.write("mine/acme.yaml", overlay);
    let generator = Generator::new(workspace.path("mine/spec"), workspace.path("mine/acme.yaml"));
    generator.sdk_root(workspace.path("")).generate().map_err(|error| format!("{error:#}"))
}

#[test]
fn the_module_uses_the_shared_types_and_warns_where_they_cannot_follow() {
    let action = "  - { target: $.components.schemas.Model.required, remove: true }";
    let Generated { code, warnings, .. } = generate(SPEC, &format!("{ACME}{action}")).unwrap();
    assert!(code.contains("pub mod acme") && code.contains("type Of = types::ChatRequest;"), "{code}");
    assert!(!code.contains("pub struct Error"), "{code}");
    assert!(matches!(&warnings[..], [only] if only.contains("`Model.id`")), "{warnings:?}");
}

#[test]
fn another_file_is_taken_only_if_it_gives_the_same_api() {
    let as_json = document::parse(SPEC).unwrap().to_string();
    assert_eq!(generate(&as_json, ACME).unwrap().code, generate(SPEC, ACME).unwrap().code);
    let error = generate(&SPEC.replace("owner", "maker"), ACME).unwrap_err();
    assert!(error.contains("is not the version of OpenAI's spec"), "{error}");
}

#[test]
fn what_upstream_has_removed_is_a_warning_and_a_misspelling_an_error() {
    let workspace = Workspace::generated();
    let link = SPEC.lines().find(|it| it.contains("const: link")).unwrap();
    let next = SPEC
        .replace("        n: { type: integer }\n", "")
        .replace("        seed: { type: integer }\n", "")
        .replace("[stop, length]", "[stop, odd]")
        .replace("name: limit", "name: most")
        .replace(link, &link.replace("link", "page"));
    workspace.write("next.yaml", &next);
    workspace.run("update --spec next.yaml --old spec.yaml").expect(0, &["removed fields `n`, `seed`"]);
    for (target, removed) in [
        (
            "$.components.schemas.CreateChatCompletionRequest.properties.seed",
            Some("CreateChatCompletionRequest.seed"),
        ),
        ("$..seed", Some("CreateChatCompletionRequest.seed")),
        (
            "$.components.schemas.Answer.properties.ending.enum[?@ == 'length']",
            Some("Answer.ending.enum.length"),
        ),
        ("$.paths['/models'].get.parameters[?@.name == 'limit']", Some("/models.get.parameters.limit")),
        ("$.components.schemas.Part.oneOf[?@.properties.type.const == 'link']", Some("Part.link")),
        ("$.components.schemas.CreateChatCompletionRequest.properties.sede", None),
        ("$.components.schemas.CreateChatRequest.properties.seed", None),
        ("$.components.schemas.Model.properties.seed", None),
        ("$.components.schemas.Model.properties.limit", None),
    ] {
        workspace.write("acme.yaml", &format!("{ACME}  - {{ target: \"{target}\", remove: true }}"));
        let generator = Generator::new(workspace.path("next.yaml"), workspace.path("acme.yaml"));
        let generated = generator.sdk_root(workspace.path("")).generate();
        let Some(name) = removed else {
            assert!(generated.is_err(), "{target}");
            continue;
        };
        let warnings = generated.unwrap().warnings.concat();
        assert!(warnings.contains(&format!("has removed `{name}`")), "{target}: {warnings}");
    }
}

#[test]
fn a_reference_to_a_schema_that_upstream_has_removed_stands_for_any_json() {
    let workspace = Workspace::generated();
    workspace
        .write("old.yaml", &format!("{SPEC}    Badge: {{ properties: {{ text: {{ type: string }} }} }}\n"));
    workspace.run("update --spec spec.yaml --old old.yaml").expect(0, &[]);
    let generate = |schema: &str| {
        let action =
            format!("{{ target: $.components.schemas.Answer.properties, update: {{ badge: {schema} }} }}");
        workspace.write("acme.yaml", &format!("{ACME}  - {action}"));
        let generator = Generator::new(workspace.path("spec.yaml"), workspace.path("acme.yaml"));
        generator.sdk_root(workspace.path("")).generate()
    };
    let badge = "{ $ref: '#/components/schemas/Badge' }";
    let record = "{ properties: { size: { type: integer } } }";
    for (schema, same) in [
        (badge, "{}"),
        (&format!("{{ type: array, items: {badge} }}"), "{ type: array, items: {} }"),
        (&format!("{{ oneOf: [{badge}, {{ type: string }}] }}"), "{}"),
        (&format!("{{ allOf: [{badge}, {record}] }}"), record),
    ] {
        let Generated { code, warnings, .. } = generate(schema).unwrap();
        assert_eq!(code, generate(same).unwrap().code, "{schema}");
        let says_where =
            |it: &String| it.contains("acme.yaml:21") && it.contains("removed the schema `Badge`");
        assert!(warnings.iter().any(says_where), "{warnings:?}");
    }
    assert!(generate(&badge.replace("Badge", "Budge")).is_err());
}

#[test]
fn a_type_of_its_own_may_have_a_shared_name() {
    let actions = "  - target: $.components.schemas
    update: { ModelList: { properties: { size: { type: integer } } } }
  - target: $.components.schemas.Answer.properties
    update: { peers: { $ref: '#/components/schemas/ModelList' } }";
    let code = generate(SPEC, &format!("{ACME}{actions}")).unwrap().code;
    assert!(code.contains("pub struct ModelList") && code.contains("ModelList as ModelsListReply"), "{code}");
}

#[test]
fn it_can_extend_a_built_in_backend() {
    let workspace = Workspace::generated();
    workspace.write("overlays/acme.yaml", ACME);
    let action = "{ target: $, update: { x-backend: { name: fork } } }";
    workspace.write("fork.yaml", &format!("overlay: 1.1.0\nx-extends: acme\nactions: [{action}]"));
    let generator = Generator::new(workspace.path("spec.yaml"), workspace.path("fork.yaml"));
    let code = generator.sdk_root(workspace.path("")).generate().unwrap().code;
    assert!(code.contains("pub mod fork") && code.contains("type Of = types::ChatRequest;"), "{code}");
}

#[test]
fn a_stale_action_is_an_error() {
    let error = generate(SPEC, &ACME.replace(".Error.", ".Errors.")).unwrap_err();
    assert!(error.contains("acme.yaml:9: action 3") && error.contains("likely new target"), "{error}");
}

#[test]
fn a_mistake_is_a_warning_here_and_an_error_in_the_workspace() {
    let overlay = format!(
        "{ACME}  - {{ target: $.components.schemas.Model, update: {{ size: {{ type: integer }} }} }}"
    );
    let Generated { code, warnings, .. } = generate(SPEC, &overlay).unwrap();
    let message = "acme.yaml:21: action 7 (`$.components.schemas.Model`): `size` is not a keyword";
    assert!(matches!(&warnings[..], [only] if only.contains(message)), "{warnings:?}");
    assert_eq!(code, generate(SPEC, ACME).unwrap().code);

    let workspace = Workspace::generated();
    workspace.write("overlays/acme.yaml", &overlay);
    workspace.run("--spec spec.yaml").expect(2, &[message]);
}

#[test]
fn it_cannot_add_a_shared_operation() {
    let action = "  - { target: $.paths, update: { /a: { get: { operationId: a, x-shared: true } } } }";
    let error = generate(SPEC, &format!("{ACME}{action}")).unwrap_err();
    assert!(error.contains("an outside overlay cannot add one"), "{error}");
}
