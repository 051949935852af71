#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]
// The runtime serves every family, so a build with a few of them leaves parts of it unused.
#![cfg_attr(not(feature = "full"), allow(dead_code, unused_imports))]

#[cfg(feature = "batches")]
pub mod batches;
mod call;
mod client;
mod decode;
mod dialect;
mod download;
mod error;
mod file_input;
mod generated;
mod inference;
mod items;
mod limits;
mod mode;
#[allow(missing_docs, reason = "most of it is for generated code only")]
mod model;
mod operation;
mod pages;
mod reply;
mod stream;
#[cfg(feature = "testing")]
pub mod testing;
#[cfg(all(feature = "schemars", any(feature = "chat", feature = "responses")))]
mod typed;
#[cfg(feature = "webhooks")]
pub mod webhooks;

pub use call::{Call, Progress, RetryPolicy};
#[cfg(feature = "blocking")]
pub use client::AnyBlockingClient;
pub use client::{AnyClient, Attempt, Client, ClientBuilder, Config};
pub use dialect::{Accepts, Any, Backend, Dialect, Support, Warning, WarningKind};
pub use download::Download;
pub use error::{BoxError, Error, ErrorKind, Result};
pub use file_input::FileInput;
pub use generated::*;
pub use inference::{ToolCall, Usage};
pub use items::Items;
pub use limits::Limits;
#[cfg(feature = "blocking")]
pub use mode::Blocking;
pub use mode::{Async, Mode};
pub use model::{Extra, Extras, Float, IntoList, JsonObject, UnrecognizedWord};
pub use operation::{CustomOperation, Endpoint, Operation, Takes};
pub use pages::Page;
pub use reply::{RateLimit, RateLimits, Reply, ReplyInfo};
#[doc(no_inline)]
pub use reqwest::{self, Method, StatusCode};
#[cfg(feature = "schemars")]
pub use schemars;
pub use stream::{Event, EventStream};
#[cfg(all(feature = "schemars", any(feature = "chat", feature = "responses")))]
pub use typed::{Conversation, Json, Parsed, ToolLoop, ToolLoopError, ToolOutput, ToolRun, Tools};

/// Embeddings, of a few texts or of any number.
#[cfg(feature = "embeddings")]
pub mod embeddings {
    pub use crate::generated::embeddings::*;
    pub use crate::inference::bulk::{BulkEmbeddings, EmbeddedBatch, FailedBatch};
}

/// What generated code is written against, here and in other crates. It changes together with the generator.
#[doc(hidden)]
pub mod __private {
    pub use std::collections::BTreeMap;

    pub use serde;
    pub use serde_json::Value;

    pub use crate::call::{Body, finish};
    pub use crate::client::Scope;
    pub use crate::dialect::tables::*;
    pub use crate::model::*;
    pub use crate::operation::TextReply;
    pub use crate::stream::{Setting as FoldSetting, UntilEnd, Yields};
    pub use crate::{
        __blocking_alias as blocking_alias, __event as event, __page as page, __record as record,
        __union as union, __union_from as union_from, __with_extra as with_extra, __words as words, Dialect,
        Endpoint, ErrorKind, FileInput, Operation, Support, Takes,
    };
}
