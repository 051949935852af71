//! `x-rust.optional-replies`: the operations that so many servers imitate that only their payload can be counted on.

use crate::model::{Model, Payload, Shape, Type};
use crate::source::Stale;

/// Makes an `Option` of each field that the replies of these operations reach, but for required payload, constants
/// and lists, which read as empty.
pub fn loosen_replies(model: &mut Model, ids: &[String], stale: &mut Stale) {
    for id in ids.iter().filter(|id| !model.operations.contains_key(*id)) {
        stale.unmatched_entry("optional-replies", id, model.operations.keys().map(String::as_str));
    }
    let operations = ids.iter().filter_map(|id| model.operations.get(id));
    let reached = model.reachable(operations.flat_map(|it| it.received()));
    for (_, definition) in model.definitions.iter_mut().filter(|(name, _)| reached.contains(*name)) {
        let Shape::Record(record) = &mut definition.shape else { continue };
        for field in &mut record.fields {
            let is_list = matches!(field.ty, Type::List(_));
            field.optional = field.payload != Payload::Required && !field.constant && !is_list;
        }
    }
}
