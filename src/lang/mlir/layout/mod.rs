//! The facts of sizes, shapes and constant positions, as types and affine maps write them.

mod affine;
pub(super) mod bytes;
pub(super) mod members;
pub(super) mod ops;
mod shaped;
pub(super) mod types;
