//! Copies reply values from where a backend puts them to where OpenAI does.

use serde_json::Value;

use crate::dialect::tables::Move;

/// The reply with its values in place, or `None` if no move can apply or the text is not JSON.
pub(crate) fn apply_moves(moves: &[Move], text: &str) -> Option<Value> {
    // Looking for the keys spares most chunks a second parse.
    let may_apply =
        |it: &Move| it.from.split('/').all(|key| key.parse::<usize>().is_ok() || text.contains(key));
    if !moves.iter().any(may_apply) {
        return None;
    }
    let mut reply = crate::read::first_value(text).ok()?;
    fill(&mut reply, moves);
    Some(reply)
}

/// Copies each value to its place, unless that has one.
pub(super) fn fill(reply: &mut Value, moves: &[Move]) {
    for Move { to, from, values, minus } in moves {
        let Some(found) = reply.pointer(from).filter(|it| !it.is_null()) else { continue };
        let value = match values.iter().find(|(theirs, _)| found == theirs) {
            Some((_, ours)) => (*ours).into(),
            None if minus.is_empty() => found.clone(),
            None => match remainder(found, minus, reply) {
                Some(count) => count.into(),
                None => continue,
            },
        };
        if reply.pointer(to).is_none_or(Value::is_null)
            && let Ok(pointer) = jsonptr::Pointer::parse(to)
        {
            // It fails only for an index past the end of a list, which has no such place to fill.
            let _ = pointer.assign(reply, value);
        }
    }
}

/// What is left of a count without the others, if anything. An absent one is 0.
fn remainder(total: &Value, minus: &[&str], reply: &Value) -> Option<i64> {
    let parts = minus.iter().filter_map(|pointer| reply.pointer(pointer)?.as_i64());
    Some(parts.fold(total.as_i64()?, i64::saturating_sub)).filter(|left| *left > 0)
}
