//! Tells by their fields whether two operations are the same API, whatever their routes say.

use std::collections::BTreeSet;
use std::fmt;

use super::finding::{Addition, Finding, Kind};
use super::operation::{JSON, Operation};
use super::path::Path;
use super::routes::{Ours, Route, Routes};
use super::translation::Translation;

/// With fewer request fields in common, an operation at another route is alike by chance.
const FEWEST_FOR_A_MOVE: usize = 4;

pub fn findings(routes: &Routes) -> Vec<Finding> {
    let pairs = routes.pairs().map(|(ours, theirs)| {
        (ours, Likeness::of(ours, &Outline::of(&ours.operation), &Outline::of(theirs)))
    });
    let pairs: Vec<_> = pairs.collect();
    // Deleting a thing looks the same in any API, so an operation is judged with its neighbours.
    let foreign: BTreeSet<_> =
        pairs.iter().filter(|(_, it)| it.is_unlike()).map(|(it, _)| resource(it)).collect();

    let mut findings = Vec::new();
    for (ours, likeness) in &pairs {
        let Some(route) = &ours.found_at else { continue };
        let finding = |kind, remark| Finding::new(kind, ours.id, "", format!("{route}: {likeness}{remark}"));
        findings.push(match (ours.is_served, likeness.is_unlike()) {
            (true, true) => finding(Kind::Unlike, ""),
            (true, false) => continue,
            _ if ours.is_twin() => continue,
            (false, true) => finding(Kind::Unserved, "; probably another API"),
            _ if foreign.contains(resource(ours)) => {
                finding(Kind::Unserved, "; its neighbours are another API")
            }
            _ => Finding {
                addition: Some(Addition::Operation { id: ours.id.to_owned() }),
                ..finding(Kind::Unserved, "")
            },
        });
    }
    findings.extend(moves(routes));
    findings
}

/// For each of our operations that the document lacks, the most alike of those that are left over.
fn moves(routes: &Routes) -> Vec<Finding> {
    let paired = routes.paired();
    let spare = routes.theirs.iter().filter(|(route, it)| !paired.contains(route) && !it.request.is_empty());
    let spare: Vec<(&Route, Outline)> = spare.map(|(route, it)| (route, Outline::of(it))).collect();

    let unpaired = routes.ours.iter().filter(|it| it.found_at.is_none() && !it.is_twin());
    let is_telling = |it: &&Ours| !it.operation.request.is_empty() && !it.operation.reply.is_empty();
    let moved = unpaired.filter(is_telling).filter_map(|ours| {
        let outline = Outline::of(&ours.operation);
        let candidates = spare.iter().filter(|(route, _)| route.method == ours.method());
        let (route, likeness) = candidates
            .map(|(route, theirs)| (route, Likeness::of(ours, &outline, theirs)))
            .filter(|(_, it)| !it.is_unlike() && it.request.common >= FEWEST_FOR_A_MOVE)
            .max_by_key(|(_, it)| it.request.common + it.reply.common)?;
        Some(Finding::new(Kind::Moved, ours.id, "", format!("{route}: {likeness}")))
    });
    moved.collect()
}

/// The path up to its first parameter.
fn resource<'a>(ours: &Ours<'a>) -> &'a str {
    ours.key.split("/{").next().unwrap_or_default()
}

/// The names at the top of an operation's request and reply.
struct Outline<'a> {
    request: Vec<&'a str>,
    reply: Vec<&'a str>,
    /// Those of each entry, if the reply is a list or has one in `data`.
    entry: Option<Vec<&'a str>>,
    /// Not known if no reply is described.
    gives_json: Option<bool>,
}

impl<'a> Outline<'a> {
    fn of(operation: &Operation<'a>) -> Self {
        let reply = operation.reply.schema();
        Self {
            request: operation.request.schema().names(),
            reply: reply.names(),
            entry: reply.items().or_else(|| reply.field("data")?.items()).map(|it| it.names()),
            gives_json: (!operation.reply.is_empty()).then(|| operation.reply.has(JSON)),
        }
    }
}

struct Likeness {
    request: Share,
    reply: Share,
    /// One gives a file, and the other an object.
    is_other_medium: bool,
}

/// Of the side with fewer fields, since a dialect may add many or lack many.
struct Share {
    common: usize,
    of: usize,
}

impl Likeness {
    fn of(operation: &Ours, ours: &Outline, theirs: &Outline) -> Self {
        let media = ours.gives_json.zip(theirs.gives_json);
        // All lists look alike, so they are judged by what they hold.
        let entries = ours.entry.as_ref().zip(theirs.entry.as_ref());
        let (our_reply, their_reply) = entries.unwrap_or((&ours.reply, &theirs.reply));
        let has_fields = !our_reply.is_empty() || !their_reply.is_empty();
        Self {
            request: Share::of(&ours.request, &theirs.request, &operation.sent),
            reply: Share::of(our_reply, their_reply, &operation.received),
            is_other_medium: has_fields && media.is_some_and(|(ours, theirs)| ours != theirs),
        }
    }

    fn is_unlike(&self) -> bool {
        self.is_other_medium || [&self.request, &self.reply].iter().any(|it| it.common * 2 < it.of)
    }
}

impl Share {
    fn of(ours: &[&str], theirs: &[&str], translation: &Translation) -> Self {
        let is_common =
            |name: &&&str| ours.contains(name) || translation.reaches(&Path::default().field(name));
        let of = ours.len().min(theirs.len());
        Self { common: theirs.iter().filter(is_common).count().min(of), of }
    }
}

impl fmt::Display for Likeness {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut clauses = Vec::new();
        for (side, Share { common, of }) in [("request", &self.request), ("reply", &self.reply)] {
            if let Some(percent) = (common * 100).checked_div(*of) {
                clauses.push(format!("{common} of {of} {side} fields in common ({percent}%)"));
            }
        }
        if self.is_other_medium {
            clauses.push("only one of the replies is JSON".to_owned());
        }
        if clauses.is_empty() {
            f.write_str("no fields to compare")
        } else {
            f.write_str(&clauses.join(", "))
        }
    }
}
