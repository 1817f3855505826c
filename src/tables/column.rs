//! Which arguments of an effect can stand in which columns of its relation.

use super::effect::{Argument, Effect};
use super::selector::List;
use crate::datalog::{BaseType, Column, Declaration};
use crate::ir::scan;

/// What a part of an op must become to stand in a column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ColumnKind {
    Value,
    Function,
    Symbol,
    Number,
    /// An op, a block or a map, which no part of an op is.
    Other,
}

impl ColumnKind {
    pub(crate) fn of(column: &Column) -> Self {
        match (column.type_name.as_str(), &column.base) {
            ("Value", _) => Self::Value,
            ("Function", _) => Self::Function,
            ("Op" | "Block", _) | (_, BaseType::Map) => Self::Other,
            (_, BaseType::Symbol) => Self::Symbol,
            (_, BaseType::Number) => Self::Number,
        }
    }
}

/// For which ops an argument can stand in a column.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fits {
    None,
    Some,
    All,
}

impl List {
    fn fits(&self, column: &Column) -> Fits {
        use ColumnKind::{Function, Number, Other, Symbol, Value};
        let kind = ColumnKind::of(column);
        match self {
            Self::Arguments if kind == Number => Fits::None,
            Self::Operands
            | Self::Results
            | Self::Arguments
            | Self::Bare
            | Self::Inside(_)
            | Self::After(_)
            | Self::Segment(_) => match kind {
                Value => Fits::All,
                Number => Fits::Some,
                Function | Symbol | Other => Fits::None,
            },
            Self::Next(_) if kind == Function => Fits::Some,
            Self::Next(_) | Self::Items(_) | Self::Subscripts(_) => match kind {
                Value | Number | Symbol => Fits::Some,
                Function | Other => Fits::None,
            },
            Self::Attribute(_) | Self::Words | Self::Cases(_) if kind == Number => Fits::Some,
            Self::Attribute(_) | Self::Symbols if kind == Function => Fits::Some,
            Self::Attribute(_)
            | Self::Words
            | Self::Cases(_)
            | Self::Symbols
            | Self::Successors
            | Self::Strings
            | Self::StringsAfter(_)
            | Self::WrittenTypes => match kind {
                Symbol if column.values.is_none() => Fits::All,
                Symbol => Fits::Some,
                Value | Function | Number | Other => Fits::None,
            },
        }
    }
}

impl Argument {
    fn fits(&self, column: &Column) -> Fits {
        match (self, ColumnKind::of(column)) {
            (Self::Part(part), _) => {
                match [&part.custom, &part.generic].map(|selector| selector.list.fits(column)) {
                    [custom, generic] if custom == generic => custom,
                    _ => Fits::Some,
                }
            }
            (Self::Index, ColumnKind::Number) | (Self::Local(_), ColumnKind::Value) => Fits::All,
            (Self::Literal(text), ColumnKind::Symbol) if column.admit(text).is_ok() => Fits::All,
            (Self::Literal(text), ColumnKind::Number)
                if scan::token_len(text) == text.len() && scan::integer(text).is_some() =>
            {
                Fits::All
            }
            (Self::Literal(text), ColumnKind::Function) if text.starts_with('@') => Fits::Some,
            _ => Fits::None,
        }
    }
}

impl Effect {
    /// Checks all that can be known without an op: that the effect can state rows of the relation.
    pub(crate) fn check(&self, relation: &Declaration) -> Result<(), String> {
        let name = &relation.name;
        let columns = match relation.columns.split_first() {
            Some((first, rest)) if relation.is_input && first.type_name == "Op" => rest,
            _ => {
                return Err(format!(
                    "`{name}` is not an input relation whose first column is an `Op`"
                ));
            }
        };
        let (wanted, given) = (columns.len(), self.arguments.len());
        if wanted != given {
            return Err(format!(
                "`{name}` takes {wanted} after the op, but {given} are given"
            ));
        }
        for (number, (argument, column)) in (1..).zip(self.arguments.iter().zip(columns)) {
            let needs = match (ColumnKind::of(column), argument) {
                _ if argument.fits(column) != Fits::None => continue,
                (ColumnKind::Symbol, Argument::Literal(text)) => {
                    column
                        .admit(text)
                        .map_err(|unlisted| unlisted.to_string())?;
                    continue;
                }
                (ColumnKind::Value, _) => "an operand, a result, a region's argument or a `$name`",
                (ColumnKind::Function, _) => "a reference such as `@f`",
                (ColumnKind::Symbol, _) => "text, such as a string, a word or an attribute",
                (ColumnKind::Number, _) => {
                    "an integer of 64 bits, `index`, or a part that can be a constant"
                }
                (ColumnKind::Other, _) => "what no table can give",
            };
            return Err(format!(
                "argument {number} of `{name}` cannot be its `{}: {}`, which needs {needs}",
                column.name, column.type_name
            ));
        }
        Ok(())
    }

    /// Whether some op could have a part that does not fit these columns, which follow the op's own.
    pub(crate) fn may_not_fit(&self, columns: &[Column]) -> bool {
        let mut pairs = self.arguments.iter().zip(columns);
        pairs.any(|(argument, column)| argument.fits(column) != Fits::All)
    }
}
