//! Which arguments of an effect can stand in which columns of its relation.

use super::effect::{Argument, Effect};
use super::list::List;
use crate::datalog::{BaseType, Column, Declaration};
use crate::ir::scan;

/// What a part of an op must become to stand in a column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ColumnKind {
    Value,
    Function,
    Symbol,
    Number,
    /// A number that is `DYNAMIC` where the part is no constant, or where the effect ends before it.
    MaybeConstant,
    /// A text, or the name of an operand.
    SpaceName,
    /// An op, a block or a map, which no part of an op is.
    Other,
}

impl ColumnKind {
    pub(crate) fn of(column: &Column) -> Self {
        match (column.outermost_type(), &column.base) {
            ("Value", _) => Self::Value,
            ("Function", _) => Self::Function,
            ("MaybeConstant", BaseType::Number) => Self::MaybeConstant,
            ("SpaceName", BaseType::Symbol) => Self::SpaceName,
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
    fn fits(&self, kind: ColumnKind, column: &Column) -> Fits {
        use ColumnKind::{Function, MaybeConstant, Number, SpaceName, Symbol, Value};
        match self {
            _ if kind == SpaceName => Fits::All,
            _ if kind == MaybeConstant && self.fits(Number, column) != Fits::None => Fits::All,
            Self::Arguments if kind == Number => Fits::None,
            Self::Operands
            | Self::Results
            | Self::Arguments
            | Self::Bare
            | Self::Listed
            | Self::Inside(_)
            | Self::After(_)
            | Self::Share(..)
            | Self::Segment(_)
            | Self::Segments(..) => match kind {
                Value => Fits::All,
                Number => Fits::Some,
                _ => Fits::None,
            },
            Self::Next(_) if kind == Function => Fits::Some,
            Self::Next(_)
            | Self::Items(_)
            | Self::Entries(_)
            | Self::Brackets(_)
            | Self::Mixed(..)
            | Self::Subscripts(_) => match kind {
                Value | Number | Symbol => Fits::Some,
                _ => Fits::None,
            },
            Self::Attribute(_) | Self::Words | Self::Literal | Self::Cases(_) if kind == Number => {
                Fits::Some
            }
            Self::Attribute(_) | Self::Symbols if kind == Function => Fits::Some,
            Self::Attribute(_)
            | Self::Words
            | Self::Literal
            | Self::Cases(_)
            | Self::Symbols
            | Self::Successors
            | Self::Strings
            | Self::StringsAfter(_)
            | Self::TypeAfter(_)
            | Self::WrittenTypes => match kind {
                Symbol if column.values.is_none() => Fits::All,
                Symbol => Fits::Some,
                _ => Fits::None,
            },
        }
    }
}

impl Argument {
    fn fits(&self, column: &Column) -> Fits {
        match (self, ColumnKind::of(column)) {
            (Self::Part(part), kind) => {
                match [&part.custom, &part.generic].map(|selector| selector.list.fits(kind, column))
                {
                    [custom, generic] if custom == generic => custom,
                    _ => Fits::Some,
                }
            }
            (Self::Enclosing(name), kind) if kind != ColumnKind::Function => {
                List::Attribute(name.clone()).fits(kind, column)
            }
            (Self::Index, ColumnKind::Number | ColumnKind::MaybeConstant)
            | (Self::Local(_), ColumnKind::Value)
            | (Self::Literal(_), ColumnKind::SpaceName) => Fits::All,
            (Self::Literal(text), ColumnKind::Symbol) if column.admit(text).is_ok() => Fits::All,
            (Self::Literal(text), ColumnKind::Number | ColumnKind::MaybeConstant)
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
            Some((first, rest)) if relation.is_input && first.outermost_type() == "Op" => rest,
            _ => {
                return Err(format!(
                    "`{name}` is not an input relation whose first column is an `Op`"
                ));
            }
        };
        let (wanted, given) = (columns.len(), self.arguments.len());
        if !self.fills(columns) {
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
                (ColumnKind::SpaceName, _) => "an operand or a name",
                (ColumnKind::Number | ColumnKind::MaybeConstant, _) => {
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

    /// Whether it has an argument for each of these columns, but for last ones that need none.
    pub(crate) fn fills(&self, columns: &[Column]) -> bool {
        let is_optional = |column| ColumnKind::of(column) == ColumnKind::MaybeConstant;
        (columns.get(self.arguments.len()..)).is_some_and(|rest| rest.iter().all(is_optional))
    }

    /// Whether some op could have a part that does not fit these columns, which follow the op's own.
    pub(crate) fn may_not_fit(&self, columns: &[Column]) -> bool {
        let mut pairs = self.arguments.iter().zip(columns);
        pairs.any(|(argument, column)| argument.fits(column) != Fits::All)
    }
}
