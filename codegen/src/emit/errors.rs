//! Prints the tables by which the runtime finds an error and gives it a kind.

use proc_macro2::TokenStream;
use quote::quote;

use super::constant::{Constant, Table, word_lists};
use super::source::Source;
use crate::language::error_rows::{Row, Wordings};

/// The shared wordings. The runtime's `error` module takes this file as a part of itself.
pub fn shared(wordings: &Wordings) -> String {
    let keys = &wordings.keys;
    let lists = [
        ("MESSAGE_KEYS", &keys.message),
        ("CODE_KEYS", &keys.code),
        ("LABEL_KEYS", &keys.label),
        ("ECHO_KEYS", &keys.echo),
        ("UPSTREAM_POINTERS", &keys.upstream),
        ("ASIDE_POINTERS", &keys.aside),
        ("FAILURE_POINTERS", &keys.failure),
        ("WEAK_FAILURE_POINTERS", &keys.failure_without_result),
        ("WAIT_KEYS", &codes(&keys.wait)),
        ("ECHO_STARTS", &wordings.echo_starts),
        ("FALSE_FRIENDS", &phrases(&wordings.false_friends)),
        ("TELLING_NAMES", &wordings.telling_names),
        ("FAILED_REASONS", &wordings.finish_reasons.failed),
        ("CUT_REASONS", &wordings.finish_reasons.cut),
        ("FILTERED_REASONS", &wordings.finish_reasons.filtered),
        ("WAIT_LEADS", &wordings.wait_leads),
    ];
    let lists = word_lists(lists);
    let units =
        wordings.wait_units.iter().flat_map(|unit| unit.words.iter().map(|word| (word, unit.seconds)));
    let units = Vec::from_iter(units).tokens();
    let (rows, without_status) = (wordings.rows.tokens(), wordings.without_status.tokens());

    let mut source = Source::of(quote!(#![allow(clippy::needless_update)]));
    source.push(quote! { use crate::error as rt; });
    source.push(quote! {
        #lists
        pub const WAIT_UNITS: &[(&str, f64)] = #units;
    });
    source.push(quote!(pub const ROWS: &[rt::ErrorRow] = #rows;));
    source.push(quote!(pub const ROWS_WITHOUT_STATUS: &[rt::ErrorRow] = #without_status;));
    source.into_text()
}

impl Constant for Row {
    fn tokens(&self) -> TokenStream {
        let Self(row) = self;
        let kind = row.kind.tokens();
        Table::over(quote!(rt::ErrorRow), quote!(of(#kind)))
            .with("codes", codes(&row.code))
            .with("phrases", phrases(&row.phrase))
            .with("and", phrases(&row.and))
            .with("subjects", phrases(&row.subject))
            .with("statuses", &row.status)
            .tokens()
    }
}

/// In the form in which the runtime compares them.
fn codes(codes: &[String]) -> Vec<String> {
    let is_dropped = |it: char| !it.is_alphanumeric() && it != '*';
    codes.iter().map(|code| code.to_lowercase().replace(is_dropped, "")).collect()
}

fn phrases(phrases: &[String]) -> Vec<String> {
    phrases.iter().map(|phrase| phrase.to_lowercase().replace(['_', '-'], " ")).collect()
}
