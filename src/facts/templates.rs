//! A quick way to the rows of an effect as plain as `accesses(operands[0], "read", "whole")`.

use smallvec::SmallVec;

use super::effects::DYNAMIC;
use crate::cfg::{Batch, Id, Member, Point};
use crate::datalog::{Column, MAX_COLUMNS, Sink};
use crate::ir::{OpId, scan};
use crate::tables::{Argument, ColumnKind, Effect, Item, Position};

/// An effect's row with its literals filled in. Columns count from the op's own.
pub(super) struct Template {
    row: [u32; MAX_COLUMNS],
    len: usize,
    /// The columns that take one operand or result.
    values: SmallVec<[(usize, Position); 4]>,
    list: Option<List>,
    /// The column that takes the position in that list.
    index: Option<usize>,
}

/// The operands from `first` on, which give a row each.
struct List {
    column: usize,
    first: usize,
    as_constants: bool,
}

impl Template {
    /// `None` if an argument needs the op's text. `columns` are those after the op.
    pub(super) fn new(effect: &Effect, columns: &[Column], sink: &mut Sink<'_>) -> Option<Self> {
        use ColumnKind::{MaybeConstant, Number, Symbol, Value};
        let mut template = Self {
            row: [0; MAX_COLUMNS],
            len: columns.len() + 1,
            values: SmallVec::new(),
            list: None,
            index: None,
        };
        for (at, column) in (1..).zip(columns) {
            let argument = effect.arguments.get(at - 1)?;
            match (ColumnKind::of(column), argument, argument.position()) {
                (Value, _, Some(position)) => template.values.push((at, position)),
                (kind @ (Value | MaybeConstant), _, _) if template.list.is_none() => {
                    template.list = Some(List {
                        column: at,
                        first: argument.first_of_operands()?,
                        as_constants: kind == MaybeConstant,
                    });
                }
                (Number, Argument::Index, _) if template.index.is_none() => {
                    template.index = Some(at)
                }
                (Symbol, Argument::Literal(text), _) if column.admit(text).is_ok() => {
                    template.row[at] = sink.symbol(scan::unquote(text));
                }
                _ => return None,
            }
        }
        Some(template)
    }

    /// States the op's rows, unless it lacks a part.
    #[inline]
    pub(super) fn state<'m>(
        &self,
        batch: &Batch<'m>,
        member: &Member<'m>,
        point: Point,
        op: OpId,
        sink: &mut Sink<'_>,
    ) -> Option<()> {
        let (function, mut row) = (member.function, self.row);
        row[0] = point.cell();
        for &(column, position) in &self.values {
            row[column] = member.value(position.find(function, op)?).cell();
        }
        let Some(list) = &self.list else {
            sink.row(&row[..self.len]);
            return Some(());
        };
        for (index, operand) in (0..).zip(function.operands(op).get(list.first..)?) {
            row[list.column] = match list.as_constants {
                true => sink.number(
                    batch
                        .constant(member, Item::Value(operand.value))
                        .unwrap_or(DYNAMIC),
                ),
                false => member.value(operand.value).cell(),
            };
            if let Some(column) = self.index {
                row[column] = index;
            }
            sink.row(&row[..self.len]);
        }
        Some(())
    }
}
