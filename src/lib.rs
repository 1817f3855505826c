//! Checks lifetimes, ownership, structure and aliasing in compiler IR: MLIR of any dialect, Swift's
//! ownership SIL, and LLVM's VPlan dumps. Start with [`Checker`].
//!
#![doc = include_str!("../docs/library.md")]

// A module imports only those above it, which `tests/layers.rs` holds.
mod embedded;
mod wording;

pub mod datalog;

pub mod ir;

mod tables;

mod cfg;

mod facts;

mod lang;

mod input;
#[cfg(test)]
mod invariant_tests;

mod solve;

mod check;

mod query;

mod pass_log;

mod stream;

pub mod memory;

mod document;

pub mod report;
pub mod tbaa;

// The wheel holds the command too, which knows this library as `tenure` and its enums as open.
#[cfg(feature = "python")]
extern crate self as tenure;
#[cfg(feature = "python")]
#[allow(unreachable_patterns)]
mod cli;
#[cfg(feature = "python")]
mod python;

pub use check::{
    Blame, ChangedLine, Checker, CheckerBuilder, Diagnostic, Event, Incremental, Origin, Remarked,
    Supplied, SuppliedFault, SuppliedReport, Term, UnknownOps,
};
pub use document::Document;
pub use input::{Input, Unreadable};
pub use lang::{Pass, ReadError};
pub use query::{
    Analysis, Catalog, CheckEntry, Derivation, Description, Heading, HeadingKind, LiveRange,
    Liveness, Mention, Overlap, Picture, Point, PointerStatus, Reason, RelationDoc, Rows, State,
    Step, Subject, Values,
};
pub use solve::{
    Allocation, Cell, Certainty, Error, Finding, Gap, Location, Note, Report, Summary,
};
pub use stream::{EarlyEnd, Events, Modules};
pub use tables::TableError;
