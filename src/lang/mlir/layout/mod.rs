//! The facts of sizes, shapes and constant positions, as types and affine maps write them.

mod affine;
pub(super) mod bytes;
pub(super) mod initialisers;
pub(super) mod loops;
pub(super) mod members;
pub(super) mod ops;
pub(super) mod sets;
mod shaped;
mod targets;
mod tiles;
pub(super) mod types;
