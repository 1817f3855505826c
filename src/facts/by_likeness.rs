//! The templates of an effect that reads an op's text. They are learnt from the first op of each likeness.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::effects::{Cell, DYNAMIC};
use super::templates::{Filling, Template};
use crate::cfg::{Batch, Member, Point};
use crate::datalog::{Column, Sink};
use crate::ir::{Function, Likeness, OpId, ValueId};
use crate::tables::{Argument, ColumnKind, Effect, Item};

pub(super) struct ByLikeness<'e> {
    pub(super) effect: &'e Effect,
    /// Those after the op.
    columns: &'e [Column],
    /// `None` where the ops of a likeness may differ in their rows.
    known: FxHashMap<Likeness, Option<Template>>,
}

impl<'e> ByLikeness<'e> {
    pub(super) fn new(effect: &'e Effect, columns: &'e [Column]) -> Self {
        Self {
            effect,
            columns,
            known: FxHashMap::default(),
        }
    }

    /// `None` if the rows have to be read off the op's text.
    #[inline]
    pub(super) fn template<'m>(
        &mut self,
        batch: &Batch<'m>,
        (member, point, op): (&Member<'m>, Point, OpId),
        sink: &mut Sink<'_>,
    ) -> Option<&Template> {
        let (function, (effect, columns)) = (member.function, (self.effect, self.columns));
        let likeness = function.likeness(op)?;
        let known = match self.known.entry(likeness) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(_) if repeats_value(function, op) => return None,
            Entry::Vacant(new) => {
                let is_settled = is_settled(effect, likeness, function, op);
                let learn = || learn(batch, (member, point, op), (effect, columns), sink);
                new.insert(is_settled.then(learn).flatten())
            }
        };
        known.as_ref()
    }
}

/// Whether the effect finds the same parts in all ops of this one's likeness.
fn is_settled(effect: &Effect, likeness: Likeness, function: &Function, op: OpId) -> bool {
    let is_own = |it: &Argument| !matches!(it, Argument::Local(_) | Argument::Enclosing(_));
    // Which of the names before a region are operands depends on what is in scope.
    (function[op].first_region.is_none() || effect.reads_only_attributes())
        && effect.arguments.iter().all(is_own)
        && (likeness.is_exact() || effect.is_settled_by(likeness, function, op))
}

/// `None` if some cell hangs on more than the op's wording.
#[cold]
fn learn<'m>(
    batch: &Batch<'m>,
    (member, point, op): (&Member<'m>, Point, OpId),
    (effect, columns): (&Effect, &[Column]),
    sink: &mut Sink<'_>,
) -> Option<Template> {
    let mut filling = |cell: Option<&Cell<'_>>, column| match (cell, ColumnKind::of(column)) {
        (_, ColumnKind::Function) => None,
        (None, _) => Some(Filling::Fixed(sink.number(DYNAMIC))),
        (Some(&Cell::Part(Item::Value(value))), kind) => {
            let place = values(member.function, op).position(|it| it == value)? as u32;
            match kind {
                ColumnKind::Value => Some(Filling::ValueAt(place)),
                ColumnKind::MaybeConstant => Some(Filling::ConstantAt(place)),
                _ => None,
            }
        }
        (Some(Cell::Part(Item::Text(text))), _) if text.contains('%') => None,
        (Some(&cell), kind) => {
            let converted = batch.convert((member, op), cell, kind, column).ok()?;
            Some(Filling::Fixed(converted.cell(sink)))
        }
    };
    let mut template = Vec::new();
    batch.for_each_row(member, point, op, effect, |cells| {
        let row = columns.iter().enumerate();
        template.push(Some(Filling::Op));
        template.extend(row.map(|(at, column)| filling(cells.get(at), column)));
    });
    template.into_iter().collect()
}

/// In such an op, a value does not show which of its places an effect took it from.
fn repeats_value(function: &Function, op: OpId) -> bool {
    let is_repeat = |(place, value)| values(function, op).take(place).any(|it| it == value);
    values(function, op).enumerate().any(is_repeat)
}

fn values(function: &Function, op: OpId) -> impl Iterator<Item = ValueId> {
    let operands = function.operands(op).iter().map(|operand| operand.value);
    operands.chain(function.results(op))
}

#[inline]
pub(super) fn value_at(function: &Function, op: OpId, place: u32) -> ValueId {
    let operands = function.operands(op);
    match operands.get(place as usize) {
        Some(operand) => operand.value,
        None => ValueId::new((function[op].results.start + place) as usize - operands.len()),
    }
}
