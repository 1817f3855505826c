//! Checks lifetimes, ownership, structure and aliasing in compiler IR.

mod analysis;
pub mod datalog;
mod dialect;
mod embedded;
mod facts;
pub mod ir;
mod read;
pub mod report;
pub mod tbaa;

pub use analysis::*;
pub use dialect::TableError;
pub use read::{Input, Pass, ReadError, Unreadable};
