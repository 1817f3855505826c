//! The checker: rules, op tables and options, and the ways to run them on a module or on supplied facts.

mod changed;
pub(crate) mod checker;
mod diagnostic;
mod event;
mod incremental;
mod link;
mod piecemeal;
#[cfg(test)]
mod public_relation_tests;
mod supplied;

pub(crate) use changed::Solved;
pub use checker::{Checker, CheckerBuilder, UnknownOps};
pub use diagnostic::{Blame, ChangedLine, Diagnostic, Origin};
pub use event::Event;
pub use incremental::Incremental;
pub(crate) use incremental::LastCheck;
pub use supplied::{Remarked, Supplied, SuppliedFault, SuppliedReport, Term};
