//! Gives tool calls, and their results, ids that a backend takes.
//!
//! A new id depends only on the history up to its call, so it is the same on every request, as prompt caches need.

use std::collections::{HashMap, HashSet, VecDeque};

use crate::dialect::tables::IdForm;
use crate::prepare::json::{Json, Object};

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// As many of those as a 64-bit hash fills.
const USUAL_LENGTH: usize = 11;

/// `history` is chat's messages or the input items of Responses.
pub fn fit(history: &mut [Json], form: IdForm) {
    let mut ids = Ids { form, taken: HashSet::new(), issued: HashMap::new(), step: 0 };
    for entry in history.iter_mut().filter_map(Json::object) {
        if entry.text("role").is_some_and(|role| role == "tool") {
            ids.answer(entry, "tool_call_id");
        } else if entry.get("call_id").is_none() {
            let calls = entry.get_mut("tool_calls").and_then(Json::list).into_iter().flatten();
            calls.filter_map(Json::object).for_each(|call| ids.call(call, "id"));
        } else if entry.text("type").is_some_and(|kind| kind.ends_with("_output")) {
            ids.answer(entry, "call_id");
        } else {
            ids.call(entry, "call_id");
        }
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
    /// The ids that the latest of these calls are sent with. Results take them in turn, and the last one stays.
    unanswered: VecDeque<String>,
    step: usize,
    replacements: u64,
}

impl Ids {
    fn call(&mut self, call: &mut Object, key: &str) {
        let given = call.text(key).unwrap_or_default().into_owned();
        let issued = self.issued.entry(given.clone()).or_default();
        let mut sent = given.clone();
        if !self.form.fits(&given) || self.form.unique && self.taken.contains(&given) {
            // A tiny form can run out of ids, and then one must do twice.
            for _ in 0..100 {
                sent = made_up(&given, issued.replacements, self.form);
                issued.replacements += 1;
                if !self.taken.contains(&sent) {
                    break;
                }
            }
            call.insert(key, sent.as_str().into());
        }
        if std::mem::replace(&mut issued.step, self.step) != self.step {
            issued.unanswered.clear();
        }
        self.taken.insert(sent.clone());
        issued.unanswered.push_back(sent);
    }

    /// A result whose call is not in the history answers one that the server has stored, so its id stays.
    fn answer(&mut self, result: &mut Object, key: &str) {
        self.step += 1;
        let given = result.text(key).unwrap_or_default().into_owned();
        let Some(Issued { unanswered, .. }) = self.issued.get_mut(&given) else { return };
        let sent = if unanswered.len() > 1 { unanswered.pop_front() } else { unanswered.front().cloned() };
        if let Some(sent) = sent.filter(|sent| *sent != given) {
            result.insert(key, sent.as_str().into());
        }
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
