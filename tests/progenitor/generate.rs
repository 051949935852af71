//! Has progenitor, with its default settings, write a client for the document in `EXPORTED` to `STOCK_CLIENT`.

use std::{env, fs};

#[test]
fn progenitor_takes_the_exported_document() {
    let document = serde_json::from_slice(&fs::read(env::var("EXPORTED").unwrap()).unwrap()).unwrap();
    let client = progenitor::Generator::default().generate_tokens(&document).unwrap();
    fs::write(env::var("STOCK_CLIENT").unwrap(), client.to_string()).unwrap();
}
