//! Gives tool calls, and their results, ids that a backend takes.
//!
//! A new id depends only on the history up to its call, so it is the same on every request, as prompt caches need.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet, VecDeque};
use std::rc::Rc;

use crate::dialect::tables::IdForm;
use crate::prepare::json::{Glance, Json, Splice, is_word, unquoted};

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// As many of those as a 64-bit hash fills.
const USUAL_LENGTH: usize = 11;
const FNV_START: u64 = 0xcbf2_9ce4_8422_2325;

/// `history` is chat's messages or the input items of Responses.
pub fn fit(history: &mut Json, form: IdForm) {
    if let Some(closed) = history.glance().filter(|it| !it.has_opaque()) {
        if !may_need_new_ids(closed, form) {
            return;
        }
        if let Some(splice) = spliced(closed, form) {
            return splice.apply(history);
        }
    }
    let mut ids = Ids::new(form, 0);
    for entry in history.list().into_iter().flatten() {
        if entry.has_word("role", "tool") {
            replace(entry, "tool_call_id", |id| ids.answer(id));
        } else if entry.has("call_id") {
            let is_result = entry.text_under("type").is_some_and(|it| is_result(&it));
            replace(entry, "call_id", |id| {
                if is_result { ids.answer(id) } else { ids.call(id.to_owned().into()) }
            });
        } else if entry.has("tool_calls") {
            let calls = entry.object().and_then(|it| it.get_mut("tool_calls")?.list());
            calls
                .into_iter()
                .flatten()
                .for_each(|call| replace(call, "id", |id| ids.call(id.to_owned().into())));
        }
    }
}

fn is_result(kind: &str) -> bool {
    kind.ends_with("_output")
}

/// Most histories have only ids that fit, and this tells so without keeping any.
fn may_need_new_ids(history: Glance, form: IdForm) -> bool {
    let may_misfit = |value: Glance| match value.key() {
        "id" | "call_id" => !unquoted(value.json()).is_some_and(|id| form.fits(&id)),
        // A call may have no id at all.
        "tool_calls" => !form.fits(""),
        _ => false,
    };
    form.unique || history.inner().any(may_misfit)
}

/// The new ids of a history that can stay closed. It cannot if a call or a result has no id to replace.
fn spliced(history: Glance, form: IdForm) -> Option<Splice> {
    let (mut ids, mut splice) = (Ids::new(form, history.parts().count() / 2), Splice::default());
    let mut replace = |place, is_result| {
        let id = unquoted(Glance::json(place))?;
        let new = if is_result { ids.answer(&id) } else { ids.call(id) };
        new.into_iter().for_each(|new| splice.put_text(place, &new));
        Some(())
    };
    for entry in history.parts() {
        if entry.field("role").is_some_and(|it| is_word(it.json(), "tool")) {
            replace(entry.field("tool_call_id")?, true)?;
        } else if let Some(id) = entry.field("call_id") {
            replace(
                id,
                entry.field("type").and_then(|it| unquoted(it.json())).is_some_and(|it| is_result(&it)),
            )?;
        } else if let Some(calls) = entry.field("tool_calls") {
            calls.parts().try_for_each(|call| replace(call.field("id")?, false))?;
        }
    }
    Some(splice)
}

fn replace(entry: &mut Json, key: &str, replacement: impl FnOnce(&str) -> Option<NewId>) {
    if let Some(id) = replacement(&entry.text_under(key).unwrap_or_default())
        && let Some(entry) = entry.object()
    {
        entry.insert(key, (*id).into());
    }
}

type NewId = Rc<str>;

struct Ids<'a> {
    form: IdForm,
    /// A hash of every id that a call is sent with. If two have one hash, the second is only replaced needlessly.
    taken: HashSet<u64>,
    /// By the id that the history has. Some servers give several calls one id, or none.
    issued: HashMap<Cow<'a, str>, Issued>,
    /// Grows with each result, so the calls that were made together share a number.
    step: usize,
}

#[derive(Default)]
struct Issued {
    /// What the latest of these calls has in place of that id.
    latest: Option<NewId>,
    /// The same for those that were made together with it. Results take them in turn, and then the latest.
    earlier: VecDeque<Option<NewId>>,
    step: Option<usize>,
    replacements: u64,
}

impl<'a> Ids<'a> {
    fn new(form: IdForm, calls: usize) -> Self {
        Self { form, taken: HashSet::with_capacity(calls), issued: HashMap::with_capacity(calls), step: 0 }
    }

    /// The id to give a call, if it cannot keep its own.
    fn call(&mut self, given: Cow<'a, str>) -> Option<NewId> {
        let own = hashed(FNV_START, given.as_bytes());
        let is_kept = self.form.fits(&given) && (self.taken.insert(own) || !self.form.unique);
        let issued = self.issued.entry(given).or_default();
        let mut made = None;
        // A tiny form can run out of ids, and then one must do twice.
        for _ in (0..100).filter(|_| !is_kept) {
            let id = made.insert(made_up(hashed(own, &issued.replacements.to_le_bytes()), self.form));
            issued.replacements += 1;
            if self.taken.insert(hashed(FNV_START, id.as_bytes())) {
                break;
            }
        }
        let before = std::mem::replace(&mut issued.latest, made.map(NewId::from));
        match issued.step.replace(self.step) == Some(self.step) {
            true => issued.earlier.push_back(before),
            false => issued.earlier.clear(),
        }
        issued.latest.clone()
    }

    /// The same for a result. One whose call is not in the history answers a call that the server has stored.
    fn answer(&mut self, given: &str) -> Option<NewId> {
        self.step += 1;
        let issued = self.issued.get_mut(given)?;
        issued.earlier.pop_front().unwrap_or_else(|| issued.latest.clone())
    }
}

/// FNV-1a, which unlike the standard library's hash is the same in every build.
fn hashed(start: u64, bytes: &[u8]) -> u64 {
    bytes.iter().fold(start, |hash, byte| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3))
}

/// Cutting would not do, as some vendors' ids differ only at the end.
fn made_up(mut hash: u64, form: IdForm) -> String {
    let next_digit = |_| {
        let digit = DIGITS[(hash % 62) as usize];
        hash /= 62;
        char::from(digit)
    };
    (0..USUAL_LENGTH.min(form.longest).max(form.shortest)).map(next_digit).collect()
}
