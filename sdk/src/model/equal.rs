//! `PartialEq` for generated structs and unions.

use super::View;

pub fn equal(ours: View, theirs: View) -> bool {
    match (ours, theirs) {
        (View::Absent, View::Absent) => true,
        (View::Bool(a), View::Bool(b)) => a == b,
        (View::Integer(a), View::Integer(b)) => a == b,
        (View::Number(a), View::Number(b)) => a == b,
        (View::Text(a), View::Text(b)) => a == b,
        (View::Json(a), View::Json(b)) | (View::Unrecognized(a), View::Unrecognized(b)) => a == b,
        (View::Object(a), View::Object(b)) => a == b,
        (View::Vector(a), View::Vector(b)) => a == b,
        (View::File(a), View::File(b)) => a == b,
        (View::List(_), View::List(_)) => {
            ours.elements().count() == theirs.elements().count()
                && ours.elements().zip(theirs.elements()).all(|(a, b)| equal(a, b))
        }
        (View::Map(a), View::Map(b)) => {
            let (a, b) = (a.entries(), b.entries());
            a.len() == b.len() && a.iter().zip(&b).all(|(a, b)| a.0 == b.0 && equal(a.1.view(), b.1.view()))
        }
        (View::Record(a), View::Record(b)) => {
            a.shape().name == b.shape().name
                && (0..a.shape().fields.len()).all(|index| equal(a.given(index), b.given(index)))
                && a.extra() == b.extra()
        }
        _ => false,
    }
}
