//! Programs written against the last release. They are only type-checked.
//!
//! An error here is a break for users: mend the SDK or the generator, never `released/`.

#![allow(warnings, reason = "deprecating an item is no break")]

extern crate openai_dialects as sdk;
#[cfg(feature = "full")]
extern crate openai_dialects_codegen as generator;

/// Gives each pin a namespace of its own.
macro_rules! pin {
    ($($item:item)*) => {
        const _: () = { $($item)* };
    };
}

mod surface {
    include!(concat!(env!("OUT_DIR"), "/surface.rs"));

    /// The one generated item that does not follow from the listing.
    static EVERY_OPERATION: &[&sdk::Operation] = sdk::operations::ALL;
}

mod api {
    include!("../released/api/default.rs");
    #[cfg(feature = "full")]
    include!("../released/api/full.rs");
    #[cfg(feature = "full")]
    include!("../released/api/generator.rs");
}

mod examples {
    include!("../released/examples.rs");
}

#[cfg(feature = "full")]
mod manual {
    include!("../released/manual.rs");
}
