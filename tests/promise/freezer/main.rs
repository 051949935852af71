//! Prints the frozen programs of `released/`. The script `freeze` runs it.

mod paths;
mod pins;
mod snippets;
mod spell;

use anyhow::{Context, Result, bail, ensure};
use rustdoc_types::{Crate, FORMAT_VERSION};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match arguments.as_slice() {
        ["api", json, crate_name] => {
            let docs: Crate = serde_json::from_str(&read(json)?)
                .context("`rustdoc-types` in Cargo.toml must be the version for this toolchain")?;
            ensure!(docs.format_version == FORMAT_VERSION, "rustdoc wrote format {}", docs.format_version);
            pins::of(&docs, crate_name)?.iter().for_each(|pin| println!("{pin}"));
        }
        ["snippets", pages @ ..] => {
            for page in pages {
                print!("{}", snippets::of(page, &read(page)?));
            }
        }
        _ => bail!("usage: freezer api RUSTDOC_JSON CRATE_NAME | freezer snippets PAGE..."),
    }
    Ok(())
}

fn read(path: &str) -> Result<String> {
    std::fs::read_to_string(path).with_context(|| format!("cannot read {path}"))
}
