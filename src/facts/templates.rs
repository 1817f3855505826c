//! The rows of an effect with the op left open, so that they serve all ops that are alike.

use std::cell::OnceCell;
use std::sync::Arc;

use super::effects::DYNAMIC;
use crate::cfg::{Batch, Id, Point};
use crate::datalog::{Column, Sink};
use crate::ir::scan;
use crate::tables::{Argument, ColumnKind, Counts, Effect, Item, Role};

/// What goes into a cell. A place counts through an op's operands and then its results.
#[derive(Clone, Copy)]
pub(super) enum Filling {
    Op,
    Fixed(u32),
    ValueAt(u32),
    /// The integer that the value is, or `DYNAMIC`.
    ConstantAt(u32),
}

/// Turns templates into rows.
pub(super) struct Filler<'b, 'm> {
    batch: &'b Batch<'m>,
    constants: OnceCell<Arc<Constants>>,
}

impl<'b, 'm> Filler<'b, 'm> {
    pub(super) fn new(batch: &'b Batch<'m>) -> Self {
        Self {
            batch,
            constants: OnceCell::new(),
        }
    }

    /// `template` has the cells of whole rows.
    #[inline(always)]
    pub(super) fn state(
        &self,
        template: &[Filling],
        point: Point,
        value_at: impl Fn(u32) -> u32,
        sink: &mut Sink<'_>,
    ) {
        for &filling in template {
            let cell = match filling {
                Filling::Op => point.cell(),
                Filling::Fixed(cell) => cell,
                Filling::ValueAt(place) => value_at(place),
                Filling::ConstantAt(place) => {
                    let all = (self.constants).get_or_init(|| self.batch.shared(Constants::new));
                    sink.number(all.of(value_at(place)))
                }
            };
            sink.cell(cell);
        }
    }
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

/// The template of some effects as plain as `accesses(operands[0], "read", "whole")`, which needs no text.
/// It serves the ops that have equally many operands and results.
#[derive(Default)]
pub(super) struct ByPosition<'e> {
    /// Each with the fillings of a row, whose places are still open.
    effects: Vec<(&'e Effect, Vec<Filling>)>,
    /// Those of the last op.
    counts: Option<Counts>,
    template: Vec<Filling>,
}

impl<'e> ByPosition<'e> {
    /// `None` if the effect needs an op's text. `columns` are those after the op.
    pub(super) fn add(
        &mut self,
        effect: &'e Effect,
        columns: &[Column],
        sink: &mut Sink<'_>,
    ) -> Option<()> {
        effect.is_by_position().then_some(())?;
        let filling = |(at, column): (usize, &Column)| {
            Some(match (ColumnKind::of(column), effect.arguments.get(at)) {
                (_, None) => Filling::Fixed(sink.number(DYNAMIC)),
                (ColumnKind::Value, Some(Argument::Part(_))) => Filling::ValueAt(0),
                (ColumnKind::MaybeConstant, Some(Argument::Part(_))) => Filling::ConstantAt(0),
                (ColumnKind::Number, Some(Argument::Index)) => Filling::Fixed(0),
                (ColumnKind::Symbol, Some(Argument::Literal(text)))
                    if column.admit(text).is_ok() =>
                {
                    Filling::Fixed(sink.symbol(scan::unquote(text)))
                }
                _ => return None,
            })
        };
        let row = columns.iter().enumerate().map(filling);
        self.effects.push((effect, row.collect::<Option<_>>()?));
        Some(())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.effects.is_empty()
    }

    #[inline]
    pub(super) fn template(&mut self, counts: Counts) -> &[Filling] {
        if self.counts != Some(counts) {
            self.fit(counts);
        }
        &self.template
    }

    #[cold]
    fn fit(&mut self, counts: Counts) {
        self.counts = Some(counts);
        self.template.clear();
        for (effect, row) in &self.effects {
            effect.for_each_row_of_places(counts, |places| {
                let place =
                    |(at, &filling): (usize, &Filling)| match (filling, effect.arguments.get(at)) {
                        (Filling::ValueAt(_), _) => Filling::ValueAt(places[at] as u32),
                        (Filling::ConstantAt(_), _) => Filling::ConstantAt(places[at] as u32),
                        (_, Some(Argument::Index)) => Filling::Fixed(places[at] as u32),
                        _ => filling,
                    };
                self.template.push(Filling::Op);
                self.template.extend(row.iter().enumerate().map(place));
            });
        }
    }
}
