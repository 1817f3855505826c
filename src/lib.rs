//! Checks lifetimes, ownership, structure and aliasing in compiler IR.

pub mod datalog;
mod dialect;
mod embedded;
pub mod ir;
mod read;

pub use dialect::TableError;
pub use read::ReadError;
