//! What each vendor does its own way, as a caller meets it. The facts are rows in `tests/vendors/`, whose README has
//! the format. Each kind of row has a file here, with its keys and the one function that checks it.

mod addresses;
mod calls;
mod errors;
mod extras;
mod replies;
mod requests;
mod rows;
mod typed;

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use openai_dialects::{Any, AnyClient, ClientBuilder, Dialect, RetryPolicy};
use serde_json::{Map, Value};

use crate::support::{FOREVER, plain_http};

type Object = Map<String, Value>;
type Texts = BTreeMap<String, String>;

/// A builder with no address and no key.
fn builder(dialect: &'static Dialect, settings: &Texts) -> ClientBuilder<Any> {
    let builder = AnyClient::builder_for(dialect)
        .retry(RetryPolicy::none())
        .timeout(FOREVER)
        .http_builder(plain_http());
    settings.iter().fold(builder, |builder, (name, value)| builder.setting(name, value))
}

fn expect<T: PartialEq + std::fmt::Debug>(what: &str, wanted: T, got: T) -> Result<()> {
    ensure!(wanted == got, "{what} is {got:?}, not {wanted:?}");
    Ok(())
}

/// Compares parts of `whole`. Each key of `wanted` is a field's name or a JSON pointer, and null means absent.
fn expect_parts(what: &str, wanted: &Object, whole: &Value) -> Result<()> {
    for (key, wanted) in wanted {
        let got = if key.starts_with('/') { whole.pointer(key) } else { whole.get(key) };
        ensure!(got == Some(wanted).filter(|it| !it.is_null()), "`{key}` is not {wanted} in {what} {whole}");
    }
    Ok(())
}
