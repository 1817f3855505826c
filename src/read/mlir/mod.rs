//! The mlir reader.

use std::sync::Arc;

use super::ReadError;
use crate::dialect::Dialects;
use crate::ir::{Module, Source, Span};

pub(crate) fn read(
    source: &Arc<Source>,
    span: Span,
    _dialects: &Dialects,
) -> Vec<Result<Module, ReadError>> {
    vec![Err(ReadError {
        input: source.clone(),
        span,
        message: "this language cannot be read yet".into(),
    })]
}
