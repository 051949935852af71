//! Has progenitor declare the types and methods, and rewrites what it gives. No other folder knows progenitor.

pub mod lower;
pub mod refine;
pub mod typing;
