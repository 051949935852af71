//! Walks our schemas and the vendor's side by side.

use std::collections::{BTreeSet, HashSet};

use serde_json::{Value, json};

use super::finding::{Addition, Finding, Kind};
use super::operation::Operation;
use super::path::Path;
use super::routes::{Ours, Routes};
use super::schema::Schema;
use super::translation::Translation;
use crate::node::is_identifier;

/// How many fields and lists deep the walk goes, which ends it on a schema that contains itself.
const DEEPEST: usize = 8;
/// The keys that tell the members of a union apart.
const TAGS: [&str; 2] = ["type", "role"];

/// The pairs of objects that have been compared.
type Seen = HashSet<(BTreeSet<String>, BTreeSet<String>)>;

pub fn findings(routes: &Routes) -> Vec<Finding> {
    let mut findings = Vec::new();
    // An object that many replies hold is reported once. Each request has rules of its own.
    let mut seen_in_replies = Seen::new();
    for (ours, theirs) in routes.served() {
        // A twin offers a part of what its route takes, on purpose.
        let has_elder = routes.served().any(|(it, _)| !it.is_twin() && it.found_at == ours.found_at);
        let wants_extras = !(ours.is_twin() && has_elder);
        let mut seen_in_request = Seen::new();
        for (side, path, our_schema, their_schema) in sides(&ours.operation, theirs) {
            let (translation, seen) = match side {
                Side::Request => (&ours.sent, &mut seen_in_request),
                Side::Reply | Side::Event => (&ours.received, &mut seen_in_replies),
            };
            let mut walk =
                Walk { operation: ours, side, translation, wants_extras, seen, findings: &mut findings };
            walk.compare(&path, &our_schema, &their_schema, DEEPEST);
        }
    }
    findings
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Request,
    Reply,
    Event,
}

/// Our schema and the vendor's for each side, and where they start.
fn sides<'a>(ours: &Operation<'a>, theirs: &Operation<'a>) -> [(Side, Path, Schema<'a>, Schema<'a>); 3] {
    let (our_event, their_event) = (ours.stream.schema().unframed(), theirs.stream.schema().unframed());
    let (mut start, mut our_reply, their_reply) =
        (Path::default(), ours.reply.schema(), theirs.reply.schema());
    // The client reads a bare list as the `data` of a page.
    if let Some(data) = our_reply.field("data").filter(|_| their_reply.items().is_some()) {
        (start, our_reply) = (start.field("data"), data);
    }
    // A document without streams may describe chunks and whole replies as one. Events with a `type` are no chunks.
    if theirs.stream.is_empty() && our_event.variants("type").is_empty() {
        our_reply = our_reply.or(&our_event);
    }
    let our_request = ours.request.schema_beside(&theirs.request);
    [
        (Side::Request, Path::default(), our_request, theirs.request.schema_beside(&ours.request)),
        (Side::Reply, start, our_reply, their_reply),
        (Side::Event, Path::default(), our_event, their_event),
    ]
}

struct Walk<'w> {
    operation: &'w Ours<'w>,
    side: Side,
    translation: &'w Translation,
    wants_extras: bool,
    seen: &'w mut Seen,
    findings: &'w mut Vec<Finding>,
}

impl Walk<'_> {
    fn compare(&mut self, path: &Path, ours: &Schema, theirs: &Schema, depth_left: usize) {
        let Some(depth_left) = depth_left.checked_sub(1) else { return };
        if path.depth() > 0 {
            self.types(path, ours, theirs);
        }
        self.values(path, ours, theirs, |_| false);
        self.defaults(path, ours, theirs);
        if let Some((ours, theirs)) = ours.items().zip(theirs.items()) {
            self.compare(&path.select(""), &ours, &theirs, depth_left);
        }
        // An object that lists no fields takes any.
        let lists_fields = !ours.names().is_empty() && !theirs.names().is_empty();
        if lists_fields && self.seen.insert((ours.identity(), theirs.identity())) {
            self.objects(path, ours, theirs, depth_left);
        }
    }

    /// Member by member, if both tell their members apart in the same way.
    fn objects(&mut self, path: &Path, ours: &Schema, theirs: &Schema, depth_left: usize) {
        let union = TAGS.into_iter().find_map(|tag| {
            let (ours, theirs) = (ours.variants(tag), theirs.variants(tag));
            let is_union = ours.len() > 1 || theirs.len() > 1;
            (is_union && !ours.is_empty() && !theirs.is_empty()).then_some((tag, ours, theirs))
        });
        let Some((tag, our_members, their_members)) = union else {
            return self.fields(path, ours, theirs, None, depth_left);
        };
        let member = |word: &str| path.select(&format!("{tag}={word}"));
        let translation = self.translation;
        if let Some((ours, theirs)) = ours.field(tag).zip(theirs.field(tag)) {
            // A rule's value stands for an object of that `type`.
            let has_rule = |word: &str| {
                translation.gives_up(&member(word)) || translation.value(path, &word.into()).is_none()
            };
            self.values(&path.field(tag), &ours, &theirs, has_rule);
        }
        for (word, ours) in our_members.iter().filter(|(word, _)| !translation.gives_up(&member(word))) {
            if let Some(theirs) = their_members.get(word) {
                self.fields(&member(word), ours, theirs, Some(tag), depth_left);
            }
        }
    }

    fn fields(&mut self, path: &Path, ours: &Schema, theirs: &Schema, tag: Option<&str>, depth_left: usize) {
        let (our_names, translation) = (ours.names(), self.translation);
        let mut extras = theirs.names();
        extras.retain(|it| !our_names.contains(it) && !translation.reaches(&path.field(it)));

        for name in our_names.into_iter().filter(|it| Some(*it) != tag) {
            let inner = path.field(name);
            let is_settled = translation.gives_up(&inner) || translation.rewrites(&inner);
            let Some(field) = ours.field(name).filter(|_| !is_settled) else { continue };
            let sent_as = translation.new_name(&inner).unwrap_or(name);
            match sent_as.split('.').try_fold(theirs.clone(), |it, key| field_or_any(&it, key)) {
                Some(theirs) => self.compare(&inner, &field, &theirs, depth_left),
                None if self.side != Side::Request || translation.objects_to(&inner) => {}
                None => self.absent(&inner, name, sent_as, &extras),
            }
        }
        if self.wants_extras {
            for name in extras {
                self.extra(&path.field(name), name, ours, &theirs.field(name).unwrap_or_default());
            }
        }
    }

    fn absent(&mut self, path: &Path, name: &str, sent_as: &str, extras: &[&str]) {
        let has_word = |long: &str, short: &str| long.split('_').any(|it| it == short);
        let namesake = extras.iter().find(|it| has_word(it, name) || has_word(name, it));
        let detail = match namesake {
            _ if sent_as != name => format!("it is sent as `{sent_as}`"),
            Some(theirs) => format!("is it the vendor's `{theirs}`?"),
            None => String::new(),
        };
        let ignored = Addition::Ignored { target: self.operation.node.target(), field: name.to_owned() };
        let addition = (path.depth() == 1 && detail.is_empty()).then_some(ignored);
        self.findings.push(Finding { addition, ..self.finding(Kind::Absent, path, detail) });
    }

    fn extra(&mut self, path: &Path, name: &str, holder: &Schema, field: &Schema) {
        let addition = holder.owner().filter(|_| is_identifier(name)).map(|owner| Addition::Property {
            target: owner.target(),
            name: name.to_owned(),
            schema: plain_schema(field),
        });
        self.findings.push(Finding { addition, ..self.finding(Kind::Extra, path, listed(&field.types())) });
    }

    /// Whoever reads a value must take every type that the other may write.
    fn types(&mut self, path: &Path, ours: &Schema, theirs: &Schema) {
        let (ours, theirs) = (self.translation.types(path, ours.types()), theirs.types());
        let (written, read) = if self.side == Side::Request { (&ours, &theirs) } else { (&theirs, &ours) };
        let is_read = |name: &&str| read.contains(name) || *name == "integer" && read.contains("number");
        if !read.is_empty() && !written.iter().all(is_read) && !self.translation.objects_to(path) {
            let detail = format!("ours is {}, and the vendor's {}", listed(&ours), listed(&theirs));
            self.findings.push(self.finding(Kind::Type, path, detail));
        }
    }

    fn values(&mut self, path: &Path, ours: &Schema, theirs: &Schema, has_rule: impl Fn(&str) -> bool) {
        let (ours, theirs, translation) = (ours.words(), theirs.words(), self.translation);
        if !ours.is_closed {
            return;
        }
        let is_taken = |sent: &Value| sent.as_str().is_none_or(|it| theirs.listed.contains(it));
        let is_absent = |word: &&&str| {
            let sent = translation.value(path, &json!(word));
            self.side == Side::Request && theirs.is_closed && !has_rule(word) && !sent.iter().all(is_taken)
        };
        let converted: Vec<_> =
            ours.listed.iter().map(|it| translation.converted(path, &json!(it))).collect();
        let is_extra = |word: &&&str| {
            let is_ours = ours.listed.contains(*word) || converted.contains(&json!(word));
            self.wants_extras && !is_ours && !translation.renames_event(word)
        };
        let absent = ours.listed.iter().filter(is_absent).map(|word| (Kind::AbsentValue, word));
        let extra = theirs.listed.iter().filter(is_extra).map(|word| (Kind::ExtraValue, word));
        let finding = |(kind, word)| self.finding(kind, format!("{path}={word}"), String::new());
        let findings: Vec<_> = absent.chain(extra).map(finding).collect();
        self.findings.extend(findings);
    }

    fn defaults(&mut self, path: &Path, ours: &Schema, theirs: &Schema) {
        let Some((ours, theirs)) = ours.default_value().zip(theirs.default_value()) else { return };
        let sent = self.translation.converted(path, ours);
        let is_same = sent == *theirs || sent.is_number() && sent.as_f64() == theirs.as_f64();
        if self.side == Side::Request && !is_same && !self.translation.has_default(path) {
            let detail = format!("OpenAI's is {ours}, and the vendor's {theirs}");
            self.findings.push(self.finding(Kind::Default, path, detail));
        }
    }

    fn finding(&self, kind: Kind, place: impl std::fmt::Display, detail: String) -> Finding {
        let side = match self.side {
            Side::Request => "request",
            Side::Reply => "reply",
            Side::Event => "event",
        };
        Finding::new(kind, self.operation.id, &format!("{side}{place}"), detail)
    }
}

/// An object whose fields are not all known may have any.
fn field_or_any<'a>(object: &Schema<'a>, key: &str) -> Option<Schema<'a>> {
    object.field(key).or_else(|| (object.is_partial || object.names().is_empty()).then(Schema::default))
}

/// Enough to declare a field by, with no named type and none of the vendor's words.
fn plain_schema(field: &Schema) -> Value {
    let outermost = |schema: &Schema| match Vec::from_iter(schema.types())[..] {
        ["object"] => json!({ "type": "object", "additionalProperties": true }),
        ["array"] => json!({ "type": "array", "items": {} }),
        [name] => json!({ "type": name }),
        _ => json!({}),
    };
    let mut schema = outermost(field);
    if let Some(items) = field.items().filter(|_| schema["type"] == "array") {
        schema["items"] = outermost(&items);
    }
    schema
}

fn listed(types: &BTreeSet<&str>) -> String {
    Vec::from_iter(types.iter().copied()).join(" or ")
}
