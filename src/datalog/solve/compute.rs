//! Comparisons, arithmetic, and the built-ins for strings and maps.

use super::frame::{CHUNK, Frame};
use super::join::Context;
use super::{Solved, Solver};
use crate::datalog::definitions::rule::{Builtin, Comparison, Operator};
use crate::datalog::plan::step::{Order, Slot, Step};
use crate::datalog::store::maps::Maps;
use crate::datalog::store::numbers::Numbers;
use crate::datalog::strings::{leading_number, substring, whole_pattern};

/// Picks the matches for which the comparison holds, and counts them.
pub fn compare(
    frame: &mut Frame,
    comparison: Comparison,
    sides: [Slot; 2],
    numbers: &Numbers,
) -> usize {
    let [left, right] = sides.map(|slot| &frame.columns[slot][..frame.len]);
    // The matches are flagged where a comparison holds or, for these two, where its opposite does.
    let negated = matches!(comparison, Comparison::NotEqual | Comparison::LessOrEqual);
    let (first, second) = if negated {
        (right, left)
    } else {
        (left, right)
    };
    let rows = frame.spare.iter_mut().zip(first.iter().zip(second));
    match comparison {
        Comparison::Equal | Comparison::NotEqual => {
            rows.for_each(|(flag, (one, other))| *flag = u32::from(one == other))
        }
        _ if numbers.has_large(left) || numbers.has_large(right) => {
            rows.for_each(|(flag, (&one, &other))| {
                *flag = u32::from(numbers.value(one) < numbers.value(other))
            })
        }
        _ => rows.for_each(|(flag, (one, other))| {
            *flag = u32::from(one.cast_signed() < other.cast_signed())
        }),
    }
    frame.pick_flagged(negated)
}

/// Leaves the results of the commonest operators in `spare`, if no operand or result is large. Says whether it did.
#[inline(never)]
fn apply_to_small(frame: &mut Frame, operator: Operator, inputs: &[Slot]) -> bool {
    /// Sums and differences of numbers of this many bits, and products of those with half as many, are small.
    const BITS: u32 = 28;
    let [left, right] = [0, 1].map(|input| &frame.columns[inputs[input]][..frame.len]);
    let fits = |cells: &[u32], bits: u32| {
        let moved = cells.iter().map(|cell| cell.wrapping_add(1 << bits));
        moved.fold(0, |all, cell| all | cell) >> (bits + 1) == 0
    };
    let both_fit = |bits| fits(left, bits) && fits(right, bits);
    let rows = frame.spare.iter_mut().zip(left.iter().zip(right));
    match operator {
        Operator::Add if both_fit(BITS) => {
            rows.for_each(|(to, (one, &other))| *to = one.wrapping_add(other))
        }
        Operator::Subtract if both_fit(BITS) => {
            rows.for_each(|(to, (one, &other))| *to = one.wrapping_sub(other))
        }
        Operator::Multiply if both_fit(BITS / 2) => {
            rows.for_each(|(to, (one, &other))| *to = one.wrapping_mul(other))
        }
        _ => return false,
    }
    true
}

/// There is no result on overflow, or for a division by zero.
#[inline]
fn arithmetic(operator: Operator, left: i64, right: i64) -> Option<i64> {
    match operator {
        Operator::Add => left.checked_add(right),
        Operator::Subtract => left.checked_sub(right),
        Operator::Multiply => left.checked_mul(right),
        Operator::Divide => left.checked_div(right),
        Operator::Remainder => (right != 0).then(|| left.wrapping_rem(right)),
        Operator::Min => Some(left.min(right)),
        Operator::Max => Some(left.max(right)),
    }
}

#[cold]
fn overflow(operator: Operator, left: i64, right: i64) -> String {
    let sign = operator.spelling();
    format!("computes {left} {sign} {right}, which does not fit in 64 bits")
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
    let (picks, results, mut count) = (&mut *frame.picks, &mut *frame.spare, 0);
    for at in 0..frame.len.min(CHUNK) {
        let mut cells = [0; INPUTS];
        for (input, column) in columns.iter().enumerate() {
            cells[input] = column[at];
        }
        if let Some(result) = function(cells) {
            (picks[count % CHUNK], results[count % CHUNK]) = (at as u32, result);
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
            // A key is found sooner among the rows of its place, if those are few enough to list.
            let stored = self.store.runs(relation);
            runs = stored
                .filter(|it| it.len > 8 * it.table.rows.len())
                .cloned();
            if runs.is_none() {
                table = self.index(relation, Order::IDENTITY)?;
            }
        }
        let room = usize::try_from(self.program.options.memory_limit).unwrap_or(usize::MAX);
        let values = &mut self.store.values;
        let test = |holds: bool| (holds != negated).then_some(0);
        let (mut refused, mut undefined) = (0, None);
        let count = match builtin {
            Builtin::Arithmetic(operator) if apply_to_small(frame, operator, inputs) => frame.len,
            Builtin::Arithmetic(operator) => apply(frame, inputs, |[left, right]| {
                let (left, right) = (values.numbers.value(left), values.numbers.value(right));
                let result = arithmetic(operator, left, right);
                if result.is_none() && right != 0 {
                    undefined.get_or_insert_with(|| overflow(operator, left, right));
                }
                Some(values.numbers.cell(result?))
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
                Some(values.symbol(&values.numbers.value(number).to_string()))
            }),
            Builtin::ToNumber => apply(frame, inputs, |[symbol]| {
                let text = values.text(symbol);
                let Some(number) = leading_number(text) else {
                    let why = "which does not start with a number that fits in 64 bits";
                    undefined.get_or_insert_with(|| format!("gives `to_number` {text:?}, {why}"));
                    return None;
                };
                Some(values.numbers.cell(number))
            }),
            Builtin::Length => apply(frame, inputs, |[text]| {
                Some(values.numbers.cell(values.text(text).len() as i64))
            }),
            Builtin::Substring => apply(frame, inputs, |[text, start, length]| {
                let [start, length] = [start, length].map(|cell| values.numbers.value(cell));
                let part = substring(values.text(text), start, length).into_owned();
                Some(values.symbol(&part))
            }),
            Builtin::Match => apply(frame, inputs, |[pattern, text]| {
                let written = values.text(pattern);
                let compiled = self.records.patterns.entry(pattern);
                match compiled.or_insert_with(|| whole_pattern(written)) {
                    Ok(regex) => test(regex.is_match(values.text(text))),
                    Err(error) => {
                        let why = "which is not a regular expression";
                        undefined = Some(format!("gives `match` {written:?}, {why}: {error}"));
                        None
                    }
                }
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
                    return Some(values.maps.keep(map, &values.numbers, is_listed));
                };
                Some(
                    values
                        .maps
                        .keep(map, &values.numbers, |key| match runs.value_column {
                            0 => runs.contains(place, key),
                            _ => runs.contains(key, place),
                        }),
                )
            }),
            Builtin::PairId => apply(frame, inputs, |pair| Some(values.pairs.id(pair))),
            Builtin::Compare(_) | Builtin::Cast(_) | Builtin::MapEntry => {
                unreachable!("{builtin:?} is planned as a step of another kind")
            }
        };
        if let Some(deed) = undefined {
            self.refuse(context, step, &deed)?;
        }
        if let Some(output) = output {
            frame.commit(output);
        }
        frame.retain(count, &step.carried);
        self.check_size(context.rule.relation, 0, refused)
    }
}
