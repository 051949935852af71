//! Says which parts of two descriptions of one API are the same, be they two specs or a spec and the official client.

mod choices;
mod comparison;
mod names;
mod parts;
mod places;
mod records;
mod routes;

pub use choices::choices;
pub use comparison::{Comparison, Difference, Kind, Votes, winner};
pub use names::renamed_schemas;
pub use places::{Place, changed_places};
pub use records::{are_alike, has_outline, like_union};
pub use routes::{bodies, without_names};
