//! Gives tool calls, and their results, ids that a backend takes.
//!
//! A new id depends only on the history up to its call, so it is the same on every request, as prompt caches need.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet, VecDeque};

use crate::dialect::tables::IdForm;
use crate::prepare::json::Json;

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// As many of those as a 64-bit hash fills.
const USUAL_LENGTH: usize = 11;

/// `history` is chat's messages or the input items of Responses.
pub fn fit(history: &mut Json, form: IdForm) {
    if !form.unique && !may_have_misfit(history, form) {
        return;
    }
    let Some(history) = history.list() else { return };
    let room = history.len() / 2;
    let mut ids =
        Ids { form, taken: HashSet::with_capacity(room), issued: HashMap::with_capacity(room), step: 0 };
    for entry in history {
        if entry.has_word("role", "tool") {
            replace(entry, "tool_call_id", |id| ids.answer(id));
        } else if entry.has("call_id") {
            let is_result = entry.text_under("type").is_some_and(|kind| kind.ends_with("_output"));
            replace(entry, "call_id", |id| if is_result { ids.answer(id) } else { ids.call(id) });
        } else if entry.has("tool_calls") {
            let calls = entry.object().and_then(|it| it.get_mut("tool_calls")?.list());
            calls.into_iter().flatten().for_each(|call| replace(call, "id", |id| ids.call(id)));
        }
    }
}

fn may_have_misfit(history: &Json, form: IdForm) -> bool {
    let is_misfit = |id: Option<Cow<str>>| !form.fits(&id.unwrap_or_default());
    let has_misfit =
        |calls: &mut Json| calls.list().into_iter().flatten().any(|call| is_misfit(call.text_under("id")));
    history.may_hold("tool_calls", has_misfit) || history.may_hold("call_id", |id| is_misfit(id.text()))
}

fn replace(entry: &mut Json, key: &str, replacement: impl FnOnce(&str) -> Option<Json>) {
    if let Some(id) = replacement(&entry.text_under(key).unwrap_or_default())
        && let Some(entry) = entry.object()
    {
        entry.insert(key, id);
    }
}

struct Ids {
    form: IdForm,
    /// Every id that a call is sent with.
    taken: HashSet<String>,
    /// By the id that the history has. Some servers give several calls one id, or none.
    issued: HashMap<String, Issued>,
    /// Grows with each result, so the calls that were made together share a number.
    step: usize,
}

#[derive(Default)]
struct Issued {
    /// What the latest of these calls have in place of that id. Results take them in turn, and the last one stays.
    unanswered: VecDeque<Option<Json>>,
    step: usize,
    replacements: u64,
}

impl Ids {
    /// The id to give a call, if it cannot keep its own.
    fn call(&mut self, given: &str) -> Option<Json> {
        let issued = self.issued.entry(given.to_owned()).or_default();
        let mut made = None;
        if !self.form.fits(given) || self.form.unique && self.taken.contains(given) {
            // A tiny form can run out of ids, and then one must do twice.
            for _ in 0..100 {
                let id = made.insert(made_up(given, issued.replacements, self.form));
                issued.replacements += 1;
                if !self.taken.contains(id) {
                    break;
                }
            }
        }
        if std::mem::replace(&mut issued.step, self.step) != self.step {
            issued.unanswered.clear();
        }
        let replacement = made.as_deref().map(Json::from);
        self.taken.insert(made.unwrap_or_else(|| given.to_owned()));
        issued.unanswered.push_back(replacement.clone());
        replacement
    }

    /// The same for a result. One whose call is not in the history answers a call that the server has stored.
    fn answer(&mut self, given: &str) -> Option<Json> {
        self.step += 1;
        let unanswered = &mut self.issued.get_mut(given)?.unanswered;
        if unanswered.len() > 1 { unanswered.pop_front()? } else { unanswered.front()?.clone() }
    }
}

/// Cutting would not do, as some vendors' ids differ only at the end. The hash is FNV-1a, which unlike the standard
/// library's is the same in every build.
fn made_up(given: &str, number: u64, form: IdForm) -> String {
    let bytes = given.bytes().chain(number.to_le_bytes());
    let mut hash = bytes.fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    let next_digit = |_| {
        let digit = DIGITS[(hash % 62) as usize];
        hash /= 62;
        char::from(digit)
    };
    (0..USUAL_LENGTH.min(form.longest).max(form.shortest)).map(next_digit).collect()
}
