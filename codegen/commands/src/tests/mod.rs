//! Tests on a small spec of our own. `tests/cli` runs the commands themselves.

mod ahead;
mod diff;
mod output;
#[path = "../../../tests/support/small_spec.rs"]
mod small_spec;
mod updating;

use openai_dialects_codegen::surface::Surface;
use openai_dialects_codegen::{Project, Stale};
use serde_json::{Value, json};

use small_spec::*;
