//! Why some text could not be read.

use std::sync::Arc;

use crate::ir::{Source, Span};

/// A syntax error, or an input that is refused as a whole.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}:{}:{}: {message}", input.name(), input.line_column(span.start).line, input.line_column(span.start).column)]
pub struct ReadError {
    /// The input.
    pub input: Arc<Source>,
    /// The text at fault. It is empty at the end of the input when that came too early.
    pub span: Span,
    /// What was expected there, and what was found.
    pub message: String,
}
