//! Tests of the stages, on a small spec of our own.

mod bad_input;
mod documents;
mod homes;
mod hostile_text;
mod lists;
mod lowering;
mod manual;
mod mistakes;
mod naming;
mod own_root;
mod real_names;
mod reserved;
mod sentences;
#[path = "../../tests/support/small_spec.rs"]
mod small_spec;
mod stages;
mod twins;
mod types;

use anyhow::Result;
use serde_json::{Value, json};

use crate::declare::refine::Api;
use crate::overlay::Overlay;
use crate::pipeline::Project;
use crate::source::{Stale, document};
use crate::surface::Surface;
use small_spec::*;
