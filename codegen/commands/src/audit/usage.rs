//! Compares how an operation is called: its media types and its paging.

use openai_dialects_codegen::language::extensions::Paging;

use super::finding::{Finding, Kind};
use super::operation::{FORM, JSON, Operation};
use super::routes::Ours;

/// Query parameters that say where a page starts.
const POSITIONS: [&str; 10] = [
    "after",
    "after_id",
    "cursor",
    "next_token",
    "offset",
    "page",
    "pageToken",
    "page_token",
    "pagination_token",
    "starting_after",
];

pub fn findings(ours: &Ours, theirs: &Operation) -> Vec<Finding> {
    let mut findings = media(ours, theirs);
    findings.extend(paging(ours, theirs));
    findings
}

fn media(ours: &Ours, theirs: &Operation) -> Vec<Finding> {
    let finding = |place: &str, detail| Finding::new(Kind::Media, ours.id, place, detail);
    let mut findings = Vec::new();
    let is_unlisted =
        |media| !theirs.request.is_empty() && !theirs.request.has(media) && !theirs.request.has("*/*");
    for media in [JSON, FORM].into_iter().filter(|it| ours.operation.request.has(it) && is_unlisted(it)) {
        let taken = theirs.request.media_types().join(", ");
        findings.push(finding(&format!("request={media}"), format!("the vendor takes {taken}")));
    }
    // Many documents leave out streams, and some list one with no events for every route.
    if ours.operation.stream.is_empty() && !theirs.stream.schema().names().is_empty() {
        findings.push(finding("event", "the vendor can stream this".to_owned()));
    }
    findings
}

fn paging(ours: &Ours, theirs: &Operation) -> Option<Finding> {
    let is_list = ours.operation.reply.schema().field("data").is_some_and(|it| it.items().is_some());
    let used = match &ours.extensions.paging {
        Some(Paging::Cursor { parameter, .. } | Paging::Numbered { parameter, .. }) => {
            Some(parameter.as_str())
        }
        Some(Paging::None) => None,
        None if is_list => ["after", "page"].into_iter().find(|it| ours.operation.query.contains(it)),
        None => return None,
    };
    let offered: Vec<_> = POSITIONS.into_iter().filter(|it| theirs.query.contains(it)).collect();
    // Such a list is paged only where a reply says that there is more.
    let needs_no_pages = offered.is_empty() && (used.is_none() || ours.extensions.often_whole);
    if needs_no_pages || used.is_some_and(|it| theirs.query.contains(it)) {
        return None;
    }
    let ours_does = used.map_or("we ask for one page".to_owned(), |it| format!("we page by `{it}`"));
    let theirs_does = match offered.is_empty() {
        true => "lists no such parameter".to_owned(),
        false => format!("takes `{}`", offered.join("`, `")),
    };
    Some(Finding::new(Kind::Paging, ours.id, "", format!("{ours_does}, and the vendor {theirs_does}")))
}
