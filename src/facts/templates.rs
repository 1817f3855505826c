//! A quick way to the rows of an effect as plain as `accesses(operands[0], "read", "whole")`.

use std::sync::Arc;

use super::effects::DYNAMIC;
use crate::cfg::{Batch, Id, Point};
use crate::datalog::{Column, MAX_COLUMNS, Sink};
use crate::ir::scan;
use crate::tables::{Argument, ColumnKind, Counts, Effect, Item, Role};

type Row = [u32; MAX_COLUMNS];

/// The rows of an effect for ops with some number of values. Columns count from the op's own.
pub(super) struct Template<'e> {
    effect: &'e Effect,
    /// A row with only its literals.
    blank: Row,
    /// The columns that take a value.
    values: Vec<usize>,
    /// The column that takes the constant that a value is, and those constants.
    constant: Option<(usize, Arc<Constants>)>,
    /// Those of the last op, and its rows. They hold the place of each value among those of the op.
    counts: Option<Counts>,
    rows: Vec<Row>,
}

/// The values of a batch that are constant integers.
struct Constants {
    /// By value, up to the last constant: its place in `numbers`.
    places: Vec<u32>,
    numbers: Vec<i64>,
}

impl Constants {
    fn new(batch: &Batch<'_>) -> Self {
        let (mut places, mut numbers) = (Vec::new(), vec![DYNAMIC]);
        batch.for_each_op(
            |entry| entry.has_role(Role::Constant),
            |member, _, op, _| {
                for result in member.function.results(op) {
                    let value = member.value(result).index();
                    places.resize(places.len().max(value + 1), 0);
                    places[value] = numbers.len() as u32;
                    numbers.push((batch.constant(member, Item::Value(result))).unwrap_or(DYNAMIC));
                }
            },
        );
        Self { places, numbers }
    }

    #[inline]
    fn of(&self, value: u32) -> i64 {
        self.numbers[self.places.get(value.index()).map_or(0, |&it| it as usize)]
    }
}

impl<'e> Template<'e> {
    /// `None` if the effect needs an op's text. `columns` are those after the op.
    pub(super) fn new(
        batch: &Batch<'_>,
        effect: &'e Effect,
        columns: &[Column],
        sink: &mut Sink<'_>,
    ) -> Option<Self> {
        let mut template = effect.is_by_position().then(|| Self {
            effect,
            blank: [0; MAX_COLUMNS],
            values: Vec::new(),
            constant: None,
            counts: None,
            rows: Vec::new(),
        })?;
        for (at, column) in (1..).zip(columns) {
            match (ColumnKind::of(column), effect.arguments.get(at - 1)?) {
                (ColumnKind::Value, Argument::Part(_)) => template.values.push(at),
                (ColumnKind::MaybeConstant, Argument::Part(_)) if template.constant.is_none() => {
                    template.constant = Some((at, batch.shared(Constants::new)));
                }
                (ColumnKind::Number, Argument::Index) => {}
                (ColumnKind::Symbol, Argument::Literal(text)) if column.admit(text).is_ok() => {
                    template.blank[at] = sink.symbol(scan::unquote(text));
                }
                _ => return None,
            }
        }
        Some(template)
    }

    #[cold]
    fn fit(&mut self, counts: Counts) {
        self.counts = Some(counts);
        self.rows.clear();
        self.effect.for_each_row_of_places(counts, |places| {
            let mut row = self.blank;
            for ((cell, &place), argument) in
                row[1..].iter_mut().zip(places).zip(&self.effect.arguments)
            {
                if !matches!(argument, Argument::Literal(_)) {
                    *cell = place as u32;
                }
            }
            self.rows.push(row);
        });
    }

    /// States the rows of an op with these values.
    #[inline]
    pub(super) fn state(
        &mut self,
        point: Point,
        counts: Counts,
        values: &[u32],
        sink: &mut Sink<'_>,
    ) {
        if self.counts != Some(counts) {
            self.fit(counts);
        }
        for places in &self.rows {
            let value = |column: usize| values[places[column] as usize];
            let mut constant = (0, point.cell());
            if let Some((column, all)) = &self.constant {
                constant = (*column, sink.number(all.of(value(*column))));
            }
            let row = sink.padded_row(places);
            (row[0], row[constant.0]) = (point.cell(), constant.1);
            for &column in &self.values {
                row[column] = value(column);
            }
        }
    }
}
