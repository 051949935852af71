//! Prints a route's checks, and its signs of a cut answer.

use proc_macro2::TokenStream;
use quote::quote;
use serde_json::Value;

use super::constant::{Constant, Table};
use super::routes::plain_route;
use crate::language::extensions::{Check, Cut, Verdict, Version};

impl Constant for Check {
    fn tokens(&self) -> TokenStream {
        // `Check::validate` has passed.
        let route = plain_route("").with("path", &self.route).with("rules", self.rules().unwrap_or_default());
        Table::over(quote!(rt::Check), quote!(PLAIN))
            .with_any("guards", self.guards)
            .with("route", route)
            .with("when", self.when.tests())
            .with("unless", self.unless.tests())
            .with("if_any", &self.if_any)
            .with_any("longer_than", Some(self.longer_than).filter(|it| *it > 0))
            .with("input", &self.input)
            .with("settings", &self.settings)
            .with("plain_messages", self.plain_messages)
            .with("sorted", &self.sorted)
            .with("set", self.set.clone().map(Value::Object))
            .with("since", &self.since)
            .with("other_models", self.other_models)
            .with_any("verdict", self.verdict.as_ref())
            .tokens()
    }
}

impl Constant for Version {
    fn tokens(&self) -> TokenStream {
        let first = self.numbers().unwrap_or_default();
        Table::whole(quote!(rt::Version)).with("route", &self.route).with("first", first).tokens()
    }
}

impl Constant for Verdict {
    fn tokens(&self) -> TokenStream {
        let table = match self {
            Self::Vectors { list, tokens } => {
                Table::whole(quote!(rt::Verdict::Vectors)).with("list", list).with("tokens", tokens)
            }
            Self::Counts { sent, read } => {
                Table::whole(quote!(rt::Verdict::Counts)).with("sent", sent).with("read", read)
            }
            Self::Lists { list, word } => {
                Table::whole(quote!(rt::Verdict::Lists)).with("list", list).with("word", word)
            }
        };
        table.tokens()
    }
}

impl Constant for Cut {
    fn tokens(&self) -> TokenStream {
        Table::whole(quote!(rt::Cut)).with("at_cap", &self.at_cap).with("event", &self.event).tokens()
    }

    fn is_blank(&self) -> bool {
        self.at_cap.is_none() && self.event.is_empty()
    }
}
