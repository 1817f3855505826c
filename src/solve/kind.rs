//! What the cells of a column stand for.

use crate::datalog::{BaseType, Column};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Op,
    Value,
    Block,
    Function,
    Symbol,
    Number,
    Map,
}

impl Kind {
    /// The kinds that are somewhere in the text.
    pub(crate) const PLACES: [Self; 4] = [Self::Op, Self::Value, Self::Block, Self::Function];

    pub(crate) fn of(column: &Column) -> Self {
        match (column.outermost_type(), &column.base) {
            ("Op", _) => Self::Op,
            ("Value", _) => Self::Value,
            ("Block", _) => Self::Block,
            ("Function", _) => Self::Function,
            (_, BaseType::Symbol) => Self::Symbol,
            (_, BaseType::Number) => Self::Number,
            (_, BaseType::Map) => Self::Map,
        }
    }
}
