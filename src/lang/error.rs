//! Why some text could not be read.

use std::sync::Arc;

use crate::ir::{Form, Function, Module, Name, OpId, Source, Span};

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

/// A syntax error, before it is tied to its input.
#[derive(Debug)]
pub(super) struct Fault {
    pub(super) span: Span,
    pub(super) message: String,
}

pub(super) type Parsed<T = ()> = Result<T, Box<Fault>>;

#[cold]
pub(super) fn fault<T>(span: Span, message: impl Into<String>) -> Parsed<T> {
    let message = message.into();
    Err(Box::new(Fault { span, message }))
}

impl Function {
    /// Why the function could not be read, if it could not.
    pub fn read_error(&self) -> Option<ReadError> {
        let (span, message) = self.unusual().syntax_error.clone()?;
        Some(Fault { span, message }.in_input(&self.source))
    }
}

impl Module {
    /// The module, or the first error if one of its functions could not be read.
    pub(crate) fn whole(self) -> Result<Self, ReadError> {
        let error = self.functions().find_map(|(_, it)| it.read_error());
        error.map_or(Ok(self), Err)
    }
}

impl Fault {
    /// What stands in a module for the function at `text`, which a `root` op defines and this error is in.
    pub(super) fn into_unread_function(
        self,
        source: &Arc<Source>,
        root: Name,
        text: Span,
        name: Span,
    ) -> Function {
        let mut function = Function::new(source.clone(), root, Form::Custom, text.start);
        function[OpId::ROOT].span = text;
        function.name = name;
        function.unusual_mut().syntax_error = Some((self.span, self.message));
        function
    }

    pub(super) fn in_input(self, input: &Arc<Source>) -> ReadError {
        ReadError {
            input: input.clone(),
            span: self.span,
            message: self.message,
        }
    }
}
