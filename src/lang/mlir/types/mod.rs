//! The types of values, and those that ops, functions and globals write.

mod facts;
mod nominate;
mod normal;
mod reader;
mod text;
mod values;
mod written;

pub(super) use facts::FACTS;
pub(super) use values::ValueTypes;
