//! The front door: text in, findings and relations out.

mod answers;
mod catalog;
mod cell;
mod checker;
mod diagnostic;
#[cfg(test)]
mod emptied;
mod error;
mod export;
mod finding;
mod incremental;
mod library;
mod liveness;
mod log;
pub(crate) mod picture;
mod place;
mod query;
mod relations;
mod report;
mod rule_set;
mod solved;
mod solver;
mod stream;
mod supplied;
pub(crate) mod tags;
mod template;
mod trail;
mod why;
mod witness;

pub use answers::Analysis;
pub use catalog::{Catalog, RelationDoc};
pub use cell::Cell;
pub use checker::{Checker, CheckerBuilder, UnknownOps};
pub use diagnostic::{Blame, ChangedLine, Diagnostic, Origin};
pub use error::Error;
pub(crate) use export::push_escaped;
pub use finding::{Certainty, Finding, Gap, Location, Note, Report, Summary};
pub use incremental::Incremental;
pub use liveness::{LiveRange, Liveness, Overlap, Point, PointerStatus, Values};
pub use picture::{Picture, Subject};
pub use query::Rows;
pub(crate) use solver::Solver;
pub use stream::{Event, Events};
pub use supplied::{Remarked, Supplied, SuppliedFault, SuppliedReport, Term};
pub use why::{Derivation, Reason, Step};
