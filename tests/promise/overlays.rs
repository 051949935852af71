//! Each overlay that a release stored loads as a user's own backend, on top of today's `openapi/`.

mod releases;

use std::path::{Path, PathBuf};

use openai_dialects_codegen::Generator;

fn generator(overlay: &Path) -> Generator {
    Generator::new(std::env::var("OPENAI_SPEC").expect("OPENAI_SPEC should name the pinned spec"), overlay)
}

#[test]
fn released_overlays_load() {
    let folders = releases::every("overlays").into_iter().map(|it| it.read_dir().unwrap());
    let overlays: Vec<PathBuf> = folders.flatten().map(|entry| entry.unwrap().path()).collect();
    assert!(!overlays.is_empty());

    let failure = |overlay: &PathBuf| {
        let error = generator(overlay).generate().err()?;
        Some(format!("{}: {error:#}", overlay.display()))
    };
    let share = overlays.len().div_ceil(std::thread::available_parallelism().unwrap().get());
    let failures: Vec<String> = std::thread::scope(|scope| {
        let start = |part| scope.spawn(move || <[_]>::iter(part).filter_map(failure).collect::<Vec<_>>());
        let workers: Vec<_> = overlays.chunks(share).map(start).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

/// An `x-` key that the generator has forgotten passes as another tool's, so loading alone would not show it.
#[test]
fn the_rare_words_reach_the_code() {
    let generated =
        generator(&releases::folder().join("c93343d/overlays/rare-words.yaml")).generate().unwrap();
    assert_eq!(generated.warnings, [""; 0]);
    let traces = "RareWords rare-alias RARE_ADMIN_KEY rare_space_id rare-request-id rare-limit-requests \
        rare-remaining-requests rare-reset-requests rare-limit-tokens rare-remaining-tokens rare-reset-tokens \
        RareOrder RareJob RareLine rare-fixed-header rare_streaming_user rare_low rareKeyword rare-json* \
        rare-tool* rare-like* rare-unlike* rare_time rare_seen rare_bytes rare_cursor rare_next rare_submit \
        rare.finished rare_plain";
    let phrases = ["rare engine", "rare budget", "A rare hint.", "A rare job.", "Submits a rare job."];
    let mut lost: Vec<&str> = traces.split(' ').chain(phrases).collect();
    lost.retain(|trace| !generated.code.contains(trace));
    assert_eq!(lost, [""; 0]);
}

/// What the generator makes of a user's overlay that extends `base`.
fn extending(base: &str, name: &str, actions: &str) -> openai_dialects_codegen::Generated {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.yaml"));
    let naming = format!("- {{ target: $, update: {{ x-backend: {{ name: {name} }} }} }}");
    std::fs::write(&path, format!("overlay: 1.1.0\nx-extends: {base}\nactions:\n{naming}\n{actions}"))
        .unwrap();
    generator(&path).generate().unwrap()
}

#[test]
fn an_overlay_that_names_a_backends_own_rerank_keeps_the_shared_one_as_it_was() {
    let generated = extending(
        "vllm",
        "ranker",
        "- { target: $, update: { x-backend: { lacks: [rerank, /rerank] } } }
- { target: \"$.paths['/rerank'].post\", update: { x-route: /moved } }
- { target: $.components.schemas.RerankResult.properties, update: { rank: { type: integer } } }
- target: $.paths
  update:
    /score:
      post:
        operationId: score
        requestBody: { content: { application/json: { schema: { $ref: '#/components/schemas/RerankRequest' } } } }
        responses: { '204': { description: Done. } }",
    );
    let skipped = generated.warnings.iter().filter(|it| it.contains("has replaced"));
    assert_eq!(skipped.count(), 4, "{:#?}", generated.warnings);
    let code = generated.code.replace(char::is_whitespace, "");
    assert!(code.contains("serves::EmbeddingsRerankfor") && !code.contains("/moved"));
    assert!(code.contains("fnscore(") && !code.contains("fnrerank("));

    let moved = extending(
        "vllm",
        "mover",
        "- { target: $.paths, update: { /rerank: { post: { x-route: /moved } } } }",
    );
    assert!(matches!(&moved.warnings[..], [only] if only.contains("has replaced")), "{:#?}", moved.warnings);
}

#[test]
fn a_layout_and_an_added_field_are_told_what_has_replaced_the_former_rerank() {
    let generated = extending(
        "vllm",
        "layouter",
        "- target: $
  update:
    x-backend:
      settings: { v: { about: V., query: v } }
      layouts: [{ setting: v, path: /x, routes: { rerank: /rr } }]
- { target: $.paths, update: { /rerank: { post: { responses: { '429': { description: Busy. } } } } } }
- { target: $.components.schemas, update: { RerankRequest: { properties: { team: { type: string } } } } }",
    );
    let warnings = generated.warnings.join("\n");
    for successor in ["rankDocuments", "/rerank#shared", "RankRequest"] {
        assert!(warnings.contains(&format!("`{successor}` has replaced")), "{successor}: {warnings}");
    }
    assert!(!warnings.contains("x-export-only"), "{warnings}");
    assert!(!generated.code.replace(char::is_whitespace, "").contains(r#"("rankDocuments","/rr")"#));
}

#[test]
fn an_operation_that_is_built_from_the_former_rerank_has_its_fields() {
    let generated = extending(
        "together",
        "copier",
        "- { target: $.paths, update: { /score: {} } }
- { target: \"$.paths['/score']\", copy: \"$.paths['/rerank']\" }
- target: $.paths['/score'].post
  update:
    operationId: score
    requestBody: { content: { application/json: { schema: { $ref: '#/components/schemas/RerankRequest' } } } }
- { target: $.components.schemas, update: { RerankRequest: { properties: { team: { type: string } } } } }",
    );
    let code = generated.code.replace(char::is_whitespace, "");
    for trace in ["fnscore(", "pubteam:", "pubquery:"] {
        assert!(code.contains(trace), "{trace}");
    }
}

#[test]
fn an_overlay_on_a_beta_schema_adds_to_the_stable_type() {
    let generated = extending(
        "openai",
        "swarm",
        "- target: $.components.schemas.BetaCreateResponse.allOf[2].properties
  update: { lead: { $ref: '#/components/schemas/BetaTool' } }
- target: \"$.paths['/responses?beta=true'].post\"
  update: { x-fields: { multi_agent.max_concurrent_subagents: { support: ignored } } }",
    );
    assert_eq!(generated.warnings, [""; 0]);
    let code = generated.code.replace(char::is_whitespace, "").replace("types::", "");
    for trace in ["typeOf=ResponseRequest;", "lead:Option<Tool>", "multi_agent.max_concurrent_subagents"] {
        assert!(code.contains(trace), "{trace}");
    }
}
