//! Scanning the text that the IR keeps unparsed: types, attributes and custom syntax.

mod lists;
mod literals;
mod names;
mod numbers;
mod tokens;

pub(crate) use lists::*;
pub(crate) use literals::*;
pub(crate) use names::*;
pub(crate) use numbers::*;
pub(crate) use tokens::*;
