//! Checks lifetimes, ownership, structure and aliasing in compiler IR: MLIR of any dialect, Swift's
//! ownership SIL, and LLVM's VPlan dumps. Start with [`Checker`].
//!
#![doc = include_str!("../docs/library.md")]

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
