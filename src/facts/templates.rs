//! The rows of an effect with the op left open, so that they serve all ops that are alike.

use std::cell::OnceCell;
use std::sync::Arc;

use super::effects::DYNAMIC;
use crate::cfg::{Batch, Id, KnownConstants, Point};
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

/// The cells of whole rows.
#[derive(Default)]
pub(super) struct Template {
    fillings: Vec<Filling>,
    has_constants: bool,
}

impl Template {
    pub(super) fn push(&mut self, filling: Filling) {
        self.has_constants |= matches!(filling, Filling::ConstantAt(_));
        self.fillings.push(filling);
    }
}

impl FromIterator<Filling> for Template {
    fn from_iter<I: IntoIterator<Item = Filling>>(fillings: I) -> Self {
        let mut template = Self::default();
        fillings.into_iter().for_each(|it| template.push(it));
        template
    }
}

/// The template for the ops that have equally many operands and results as the last one.
#[derive(Default)]
pub(super) struct Fitted(Option<Counts>, Template);

impl Fitted {
    /// `fill` makes it anew if the counts have changed.
    #[inline]
    pub(super) fn to(&mut self, counts: Counts, fill: impl FnOnce(&mut Template)) -> &Template {
        if self.0 != Some(counts) {
            self.refill(counts, fill);
        }
        &self.1
    }

    #[cold]
    fn refill(&mut self, counts: Counts, fill: impl FnOnce(&mut Template)) {
        (self.0, self.1.has_constants) = (Some(counts), false);
        self.1.fillings.clear();
        fill(&mut self.1);
    }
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

    #[inline(always)]
    pub(super) fn state(
        &self,
        template: &Template,
        point: Point,
        value_at: impl Fn(u32) -> u32,
        sink: &mut Sink<'_>,
    ) {
        let cell = |filling: &Filling| match *filling {
            Filling::Op => point.cell(),
            Filling::Fixed(cell) => cell,
            Filling::ValueAt(place) | Filling::ConstantAt(place) => value_at(place),
        };
        if !template.has_constants {
            return sink.cells(template.fillings.iter().map(cell));
        }
        let constants = (self.constants).get_or_init(|| self.batch.shared(Constants::new));
        for filling in &template.fillings {
            let cell = match filling {
                Filling::ConstantAt(_) => sink.number(constants.of(cell(filling))),
                _ => cell(filling),
            };
            sink.cells([cell]);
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
        let known = KnownConstants::default();
        batch.for_each_op(
            |entry| entry.has_role(Role::Constant),
            |member, _, op, _| {
                for result in member.function.results(op) {
                    let value = member.value(result).index();
                    places.resize(places.len().max(value + 1), 0);
                    places[value] = numbers.len() as u32;
                    let number = known.of(batch, member, Item::Value(result));
                    numbers.push(number.unwrap_or(DYNAMIC));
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
    fitted: Fitted,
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
    pub(super) fn template(&mut self, counts: Counts) -> &Template {
        self.fitted.to(counts, |template| {
            for (effect, row) in &self.effects {
                effect.for_each_row_of_places(counts, |places| {
                    template.push(Filling::Op);
                    for (at, &filling) in row.iter().enumerate() {
                        template.push(match (filling, effect.arguments.get(at)) {
                            (Filling::ValueAt(_), _) => Filling::ValueAt(places[at] as u32),
                            (Filling::ConstantAt(_), _) => Filling::ConstantAt(places[at] as u32),
                            (_, Some(Argument::Index)) => Filling::Fixed(places[at] as u32),
                            _ => filling,
                        });
                    }
                });
            }
        })
    }
}
