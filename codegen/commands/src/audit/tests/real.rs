//! The vendors' own documents, which are not in this repository.

use std::collections::BTreeSet;
use std::path::PathBuf;

use openai_dialects_codegen::overlay::backend_document;
use openai_dialects_codegen::pipeline::own_root;

use super::*;

const DOCUMENTS: [(&str, &[&str]); 8] = [
    ("azure", &["azure-v1.json", "azure-2025-03-01-preview.json"]),
    ("huggingface", &["huggingface-tgi.json", "huggingface-tei.json"]),
    ("localai", &["localai.json"]),
    ("mistral", &["mistral.yaml"]),
    ("ogx", &["llama-stack.yaml"]),
    ("ollama", &["ollama.yaml"]),
    ("openrouter", &["openrouter.yaml"]),
    ("together", &["together.yaml"]),
];

#[test]
#[ignore = "needs OpenAI's spec in OPENAI_SPEC, and the vendors' in VENDOR_SPECS"]
fn every_finding_in_the_vendors_documents_is_settled() {
    let root = own_root();
    let folder = root.join(std::env::var_os("VENDOR_SPECS").expect("VENDOR_SPECS should name their folder"));
    let spec = PathBuf::from(std::env::var_os("OPENAI_SPEC").expect("OPENAI_SPEC should name the spec"));
    let (project, mut stale) = (Project::read(&root).unwrap(), Stale::default());
    let common = project.common_document(&document::read(&spec).unwrap(), &mut stale).unwrap();

    let mut faults = Vec::new();
    for (name, files) in DOCUMENTS {
        let Some(overlay) = project.backends.iter().find(|it| it.backend_name() == Some(name)) else {
            faults.push(format!("There is no backend `{name}`."));
            continue;
        };
        let (patched, _) = backend_document(&common, overlay, &mut stale).unwrap();
        let mut never_applied: Option<BTreeSet<String>> = None;
        for file in files {
            let vendor = document::read(&folder.join(file)).unwrap();
            let audit =
                Audit::run(Documents { common: &common, patched: &patched, vendor: &vendor }, None).unwrap();
            faults.extend((!audit.is_settled()).then(|| audit.report(false)));
            let elsewhere = BTreeSet::from_iter(audit.verdicts.elsewhere);
            never_applied = Some(never_applied.map_or(elsewhere.clone(), |it| &it & &elsewhere));
        }
        let titles = never_applied.into_iter().flatten();
        faults.extend(titles.map(|title| format!("`{name}` has no document \"{title}\".")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
