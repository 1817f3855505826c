//! The front door: text in, findings and relations out.

mod answers;
mod catalog;
mod checker;
mod error;
mod export;
mod finding;
mod place;
mod report;
mod rule_set;
mod solver;
mod template;
mod witness;

pub use answers::Analysis;
pub use catalog::{Catalog, RelationDoc};
pub use checker::{Checker, CheckerBuilder, UnknownOps};
pub use error::Error;
pub use finding::{Certainty, Finding, Gap, Location, Note, Report, Summary};
pub(crate) use solver::Solver;
