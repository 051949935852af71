//! Copies reply values from where a backend puts them to where OpenAI does.

use serde_json::Value;

use crate::dialect::tables::Move;
use crate::model::JsonObject;

/// The reply with its values in place, or `None` if no move can apply or the text is not JSON.
pub(crate) fn apply_moves(moves: &[Move], text: &str) -> Option<Value> {
    // Looking for the keys spares most chunks a second parse.
    let may_apply =
        |it: &Move| it.from.split('/').all(|key| key.parse::<usize>().is_ok() || text.contains(key));
    if !moves.iter().any(may_apply) {
        return None;
    }
    let mut reply = crate::read::first_value(text).ok()?;
    for Move { to, from, values } in moves {
        let Some(found) = reply.pointer(from).filter(|it| !it.is_null()) else { continue };
        let value = match values.iter().find(|(theirs, _)| found == theirs) {
            Some((_, ours)) => (*ours).into(),
            None => found.clone(),
        };
        if let Some(target) = make_room(&mut reply, to).filter(|it| it.is_null()) {
            *target = value;
        }
    }
    Some(reply)
}

fn make_room<'a>(reply: &'a mut Value, pointer: &str) -> Option<&'a mut Value> {
    pointer.split('/').skip(1).try_fold(reply, |node, step| {
        let index = step.parse::<usize>().ok();
        if node.is_null() {
            *node = if index.is_some() { Value::Array(Vec::new()) } else { JsonObject::new().into() };
        }
        match node {
            Value::Object(object) => {
                Some(object.entry(step.replace("~1", "/").replace("~0", "~")).or_insert(Value::Null))
            }
            Value::Array(elements) => {
                if index == Some(elements.len()) {
                    elements.push(Value::Null);
                }
                elements.get_mut(index?)
            }
            _ => None,
        }
    })
}
