//! Text to IR. A reader never panics: it gives the modules that it could read, and errors for the rest.

mod detect;
mod error;
pub(crate) mod log;
pub(crate) mod mlir;
pub(crate) mod sil;
pub(crate) mod vplan;

use std::sync::Arc;

pub use detect::Unreadable;
pub use error::ReadError;
pub use log::{Input, Pass};

use crate::dialect::Dialects;
use crate::ir::{Language, Module, Source, Span};

/// Reads a part of `source` that holds no log banner: one entry for each chunk, in text order.
pub(crate) fn modules(
    language: Language,
    source: &Arc<Source>,
    span: Span,
    dialects: &Dialects,
) -> Vec<Result<Module, ReadError>> {
    match language {
        Language::Mlir => mlir::read(source, span, dialects),
        Language::Sil => sil::read(source, span, dialects),
        Language::VPlan => vplan::read(source, span, dialects),
    }
}
