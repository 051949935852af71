//! Turns `openapi/released.txt` into a program that uses all of it.
//!
//! It shares no code with the generator, so that a change there cannot bend the check to fit.

mod listing;
mod methods;
mod types;
mod values;

use std::path::Path;

use listing::Listing;

const RELEASED: &str = "../../openapi/released.txt";
const DEFAULT_MODULES: [&str; 5] = ["chat", "completions", "core", "embeddings", "models"];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo:rerun-if-changed={RELEASED}");
    let text = std::fs::read_to_string(RELEASED)?;
    let listing = Listing::parse(&text);
    let is_full = std::env::var_os("CARGO_FEATURE_FULL").is_some();
    let is_on = |module: &str| is_full || DEFAULT_MODULES.contains(&module);

    let mut program = Program::default();
    for entry in &listing.entries {
        let modules: Vec<&str> = entry.modules().filter(|it| is_on(it)).collect();
        match entry.kind {
            "feature" if is_on(entry.name) => program.import(&listing::module_path(entry.name)),
            "backend" => methods::backend(&mut program, entry, is_full),
            "alias" if is_full => types::alias(&mut program, &listing, entry),
            "feature" | "alias" => {}
            "type" | "method" if modules.is_empty() => {}
            "type" => types::pin(&mut program, &listing, entry, &modules),
            "method" => methods::pin(&mut program, &listing, entry),
            other => return Err(format!("{RELEASED} has a `{other}`, which nothing checks").into()),
        }
    }

    let out = std::env::var("OUT_DIR")?;
    std::fs::write(Path::new(&out).join("surface.rs"), program.lines.join("\n"))?;
    std::fs::write(Path::new(&out).join("values.rs"), values::tests(&listing))?;
    Ok(())
}

/// Each use is on a line of its own, so that the compiler's error quotes what broke.
#[derive(Default)]
struct Program {
    lines: Vec<String>,
}

impl Program {
    fn import(&mut self, path: &str) {
        self.lines.push(format!("use {path} as _;"));
    }

    /// `rest` is all that follows the function's name.
    fn function(&mut self, rest: String) {
        self.lines.push(format!("fn use_{}{rest}", self.lines.len()));
    }

    fn implements(&mut self, ty: &str, bounds: &str) {
        self.function(format!("() where {ty}: {bounds} {{}}"));
    }

    fn same_type(&mut self, one: &str, other: &str) {
        self.function(format!("(it: {one}) -> {other} {{ it }}"));
    }
}
