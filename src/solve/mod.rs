//! Running a language's rules on one batch of functions, and turning their rows into findings.

pub(crate) mod annotations;
mod cell;
mod error;
mod finding;
mod findings;
mod fingerprint;
mod goals;
pub(crate) mod kind;
mod place;
mod providers;
mod reach;
pub(crate) mod relations;
mod reports;
pub(crate) mod rule_set;
pub(crate) mod solved;
mod solver;
mod summary;
mod template;
mod trail;
mod witness;

pub use cell::Cell;
pub use error::Error;
pub use finding::{Allocation, Certainty, Finding, Gap, Location, Note, Report, Summary};
pub(crate) use reports::Grouping;
pub(crate) use solver::Solver;
