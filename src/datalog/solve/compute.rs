//! Comparisons, arithmetic, and the built-ins for strings and maps.

use super::frame::{CHUNK, Frame, select};
use super::join::Context;
use super::{Solved, Solver};
use crate::datalog::plan::{Slot, Step};
use crate::datalog::rule::{Builtin, Comparison, Operator};
use crate::datalog::store::{Maps, Order};

/// Picks the matches for which the comparison holds, and counts them.
pub fn compare(frame: &mut Frame, comparison: Comparison, left: Slot, right: Slot) -> usize {
    let pairs = frame.columns[left][..frame.len]
        .iter()
        .zip(&frame.columns[right][..]);
    let pairs = pairs.map(|(left, right)| (left.cast_signed(), right.cast_signed()));
    let picks = &mut frame.picks;
    match comparison {
        Comparison::Equal => select(picks, pairs.map(|(left, right)| left == right)),
        Comparison::NotEqual => select(picks, pairs.map(|(left, right)| left != right)),
        Comparison::Less => select(picks, pairs.map(|(left, right)| left < right)),
        Comparison::LessOrEqual => select(picks, pairs.map(|(left, right)| left <= right)),
    }
}

/// Overflow wraps, and a division by zero has no result.
#[inline]
fn arithmetic(operator: Operator, left: i32, right: i32) -> Option<i32> {
    match operator {
        Operator::Add => Some(left.wrapping_add(right)),
        Operator::Subtract => Some(left.wrapping_sub(right)),
        Operator::Multiply => Some(left.wrapping_mul(right)),
        Operator::Divide => (right != 0).then(|| left.wrapping_div(right)),
        Operator::Remainder => (right != 0).then(|| left.wrapping_rem(right)),
        Operator::Min => Some(left.min(right)),
        Operator::Max => Some(left.max(right)),
    }
}

/// Picks the matches for which `function` has a result, and leaves the results in `spare`.
#[inline(always)]
fn apply<const INPUTS: usize>(
    frame: &mut Frame,
    inputs: &[Slot],
    mut function: impl FnMut([u32; INPUTS]) -> Option<u32>,
) -> usize {
    let columns: [&[u32; CHUNK]; INPUTS] =
        std::array::from_fn(|input| &*frame.columns[inputs[input]]);
    let mut count = 0;
    for at in 0..frame.len.min(CHUNK) {
        if let Some(result) = function(columns.map(|column| column[at])) {
            (frame.picks[count % CHUNK], frame.spare[count % CHUNK]) = (at as u32, result);
            count += 1;
        }
    }
    count
}

impl Solver<'_> {
    pub(super) fn compute(
        &mut self,
        context: &Context<'_>,
        step: &Step,
        frame: &mut Frame,
        (builtin, inputs, output, negated): (Builtin, &[Slot], Option<Slot>, bool),
    ) -> Solved {
        let (mut table, mut runs) = (None, None);
        if let Builtin::MapKeep(relation) = builtin {
            if !self.reach(context, step, relation)? {
                frame.len = 0;
                return Ok(());
            }
            runs = self.database.runs(relation).cloned();
            if runs.is_none() {
                table = self.index(relation, Order::IDENTITY)?;
            }
        }
        let room = usize::try_from(self.program.options.memory_limit).unwrap_or(usize::MAX);
        let values = &mut self.database.values;
        let test = |holds: bool| (holds != negated).then_some(0);
        let mut refused = 0;
        let count = match builtin {
            Builtin::Arithmetic(operator) => apply(frame, inputs, |[left, right]| {
                arithmetic(operator, left.cast_signed(), right.cast_signed())
                    .map(i32::cast_unsigned)
            }),
            Builtin::Cat => apply(frame, inputs, |[left, right]| {
                let parts = [values.text(left), values.text(right)];
                // A string can double in each step, so its size is checked before it is made.
                if values.bytes() + 2 * (parts[0].len() + parts[1].len()) > room {
                    refused = usize::MAX / 2;
                    return None;
                }
                let text = parts.concat();
                Some(values.symbol(&text))
            }),
            Builtin::ToString => apply(frame, inputs, |[number]| {
                Some(values.symbol(&number.cast_signed().to_string()))
            }),
            Builtin::Contains => apply(frame, inputs, |[part, whole]| {
                test(values.text(whole).contains(values.text(part)))
            }),
            Builtin::StartsWith => apply(frame, inputs, |[whole, prefix]| {
                test(values.text(whole).starts_with(values.text(prefix)))
            }),
            Builtin::MapEmpty => apply(frame, inputs, |[]| Some(Maps::EMPTY)),
            Builtin::MapGet => apply(frame, inputs, |[map, key]| Some(values.maps.get(map, key))),
            Builtin::MapPut => apply(frame, inputs, |[map, key, value]| {
                Some(values.maps.put(map, key, value))
            }),
            Builtin::MapHas => apply(frame, inputs, |[map, value]| {
                test(values.maps.has(map, value))
            }),
            Builtin::MapUnion => apply(frame, inputs, |[loser, winner]| {
                Some(values.maps.union(loser, winner))
            }),
            Builtin::MapKeep(_) => apply(frame, inputs, |[map, place]| {
                let Some(runs) = &runs else {
                    let listed = table.as_ref().map_or(&[][..], |table| {
                        &table.rows.cells.as_chunks::<2>().0[table.find(&[place])]
                    });
                    let is_listed = |key| listed.binary_search_by_key(&key, |row| row[1]).is_ok();
                    return Some(values.maps.keep(map, is_listed));
                };
                Some(values.maps.keep(map, |key| match runs.value_column {
                    0 => runs.contains(place, key),
                    _ => runs.contains(key, place),
                }))
            }),
            Builtin::PairId => apply(frame, inputs, |pair| Some(values.pairs.id(pair))),
            Builtin::Compare(_) | Builtin::Cast(_) | Builtin::MapEntry => {
                unreachable!("{builtin:?} is planned as a step of another kind")
            }
        };
        if let Some(output) = output {
            frame.commit(output);
        }
        frame.retain(count, &step.carried);
        self.check_size(context.rule.relation, 0, refused)
    }
}
