//! Joins a frame with a relation: first a range of rows for each match, then their product.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::frame::Frame;
use super::join::{Consumer, Context};
use super::{Solved, Solver, search, window};
use crate::datalog::definitions::declaration::MAX_COLUMNS;
use crate::datalog::definitions::rule::Fold;
use crate::datalog::plan::step::{Lookup, Source, Step};
use crate::datalog::store::rows::Rows;
use crate::datalog::store::runs::{Runs, covers};
use crate::datalog::store::values::Values;

/// Appends the rows for a key. It may leave out those whose next column is outside the span.
type Copier<'a> = dyn Fn(&Values, &[u32], RangeInclusive<i64>, &mut Rows) + 'a;

/// Rows that are not in a table are copied out for the join, about this many cells at a time.
const COPY_LIMIT: usize = 1 << 16;

/// Copies the rows for `key` that describe a map or a pair. The key holds its id.
fn copy_interned(values: &Values, lookup: &Lookup, key: &[u32], found: &mut Rows) {
    let mut offer = |row: [u32; 3]| {
        let row: [u32; 3] = std::array::from_fn(|place| row[lookup.order.column(place)]);
        if row.starts_with(key) {
            found.push(&row);
        }
    };
    let id = (0..key.len())
        .find(|&place| lookup.order.column(place) == 0)
        .map_or(0, |place| key[place]);
    if lookup.source == Source::MapEntries {
        values
            .maps
            .entries(id)
            .iter()
            .for_each(|&(key, value)| offer([id, key, value]));
    } else if let Some([first, second]) = values.pairs.parts(id) {
        offer([id, first, second]);
    }
}

/// Whether a lookup is better served by the runs than by the rows that they stand for.
fn reads_runs(lookup: &Lookup, runs: &Runs) -> bool {
    let places = lookup.outputs.iter().map(|output| usize::from(output.0));
    let mut places = places.chain(lookup.window.is_some().then_some(0));
    match lookup.keys.len() {
        2 => true,
        _ if runs.len <= 4 * runs.table.rows.len() => false,
        1 => true,
        _ => places.all(|place| lookup.order.column(place) == runs.value_column),
    }
}

impl<'a> Solver<'a> {
    /// Runs the lookup that is the first of `steps`. Matches that do not fit in `frame` are taken
    /// through the other steps here; the last ones are left in it.
    pub(super) fn lookup(
        &mut self,
        context: &Context<'_>,
        lookup: &Lookup,
        steps: &[Step],
        frame: &mut Frame,
        consumer: &mut Consumer<'_, 'a>,
    ) -> Solved {
        self.count_steps(context.rule.relation, frame.len)?;
        let index;
        let table = match (lookup.source, context.recursion) {
            (Source::Complete(relation), _) => {
                let may_match = self.reach(context, &steps[0], relation)?;
                if let Some(runs) = self.store.runs(relation).filter(|_| may_match)
                    && reads_runs(lookup, runs)
                {
                    let runs = Arc::clone(runs);
                    return self.lookup_runs(context, (lookup, steps), &runs, frame, consumer);
                }
                index = match may_match {
                    true => self.index_for(relation, lookup, frame)?,
                    false => None,
                };
                let Some(table) = index.as_deref() else {
                    frame.len = if may_match && lookup.negated {
                        frame.len
                    } else {
                        0
                    };
                    return Ok(());
                };
                let extends = !lookup.outputs.is_empty() && !lookup.keeps_duplicates;
                if extends
                    && lookup.window.is_none()
                    && lookup.keys.is_empty()
                    && table.rows.len() == 1
                {
                    // Such a row is a list of constants.
                    for &(column, slot) in &lookup.outputs {
                        frame.columns[slot][..frame.len]
                            .fill(table.rows.cells[usize::from(column)]);
                    }
                    return Ok(());
                }
                if context.recursion.is_some() && extends && lookup.window.is_none() {
                    return self.leapjoin(context, (lookup, steps), table, frame, consumer);
                }
                table
            }
            (Source::Growing(member), Some(recursion)) => {
                let growing = recursion.index(member, lookup.order);
                let only_one = lookup.outputs.is_empty();
                let copy = |_: &Values, key: &[u32], _, found: &mut Rows| {
                    growing.copy_matches(key, only_one, &mut found.cells)
                };
                return self.join_copies(
                    context,
                    (lookup, steps),
                    (growing.width(), &copy),
                    frame,
                    consumer,
                );
            }
            (Source::Recent(member), Some(recursion)) => recursion.recent(member),
            _ => {
                let copy = |values: &Values, key: &[u32], _, found: &mut Rows| {
                    copy_interned(values, lookup, key, found)
                };
                return self.join_copies(context, (lookup, steps), (3, &copy), frame, consumer);
            }
        };
        if lookup.outputs.is_empty() && lookup.window.is_none() {
            let count = search::test(table, &lookup.keys, lookup.negated, frame);
            frame.retain(count, &steps[0].carried);
            return Ok(());
        }
        let found = (&table.rows, search::find(table, &lookup.keys, frame), true);
        self.join(context, (lookup, steps), found, frame, consumer)
    }

    fn lookup_runs(
        &mut self,
        context: &Context<'_>,
        (lookup, steps): (&Lookup, &[Step]),
        runs: &Runs,
        frame: &mut Frame,
        consumer: &mut Consumer<'_, 'a>,
    ) -> Solved {
        let value_place = usize::from(lookup.order.column(0) != runs.value_column);
        if let [_, _] = lookup.keys[..] {
            let hits = search::find(&runs.table, &lookup.keys[value_place..=value_place], frame);
            let (all, nodes) = (runs.of(&[]), lookup.keys[1 - value_place]);
            let mut count = search::narrow(frame, hits, nodes, |own, node| {
                0..usize::from(covers(&all[own], node))
            });
            if lookup.negated {
                count = search::misses(frame, count);
            }
            frame.retain(count, &steps[0].carried);
            return Ok(());
        }
        let only = lookup
            .window
            .as_ref()
            .map_or(lookup.outputs.is_empty().then_some(Fold::Min), |window| {
                window.only
            });
        let copy = |values: &Values, key: &[u32], span, found: &mut Rows| {
            let start = found.cells.len();
            match (key, value_place) {
                ([], _) => {
                    let by_value = runs.of(&[]).chunk_by(|one, other| one[0] == other[0]);
                    by_value.for_each(|runs| found.push(&[runs[0][0]; 2]));
                }
                (_, 0) => {
                    let mut rows = runs.within(key, span);
                    return match only {
                        Some(Fold::Min) => found.cells.extend(rows.next().into_iter().flatten()),
                        Some(_) => found.cells.extend(rows.next_back().into_iter().flatten()),
                        None => found.cells.extend(rows.flatten()),
                    };
                }
                _ => {
                    let is_test = lookup.outputs.is_empty() && lookup.window.is_none();
                    let most = if is_test { 1 } else { usize::MAX };
                    let reaching = runs.values_at(key[0]).take(most);
                    reaching.for_each(|value| found.push(&[key[0], value]));
                }
            }
            let rows = found.cells[start..].as_chunks_mut::<2>().0;
            rows.sort_unstable_by_key(|row| values.numbers.value(row[1]));
        };
        self.join_copies(context, (lookup, steps), (2, &copy), frame, consumer)
    }

    /// Joins with rows of some `width` that are not in a table, and that `copy` gives for each key.
    fn join_copies(
        &mut self,
        context: &Context<'_>,
        (lookup, steps): (&Lookup, &[Step]),
        (width, copy): (usize, &Copier<'_>),
        frame: &mut Frame,
        consumer: &mut Consumer<'_, 'a>,
    ) -> Solved {
        let mut found = Rows::new(width);
        let only_tests = lookup.outputs.is_empty();
        let (mut hits, len) = (0, frame.len);
        for at in 0..len {
            let mut key = [0; MAX_COLUMNS];
            key.iter_mut()
                .zip(&lookup.keys)
                .for_each(|(cell, &slot)| *cell = frame.columns[slot][at]);
            let key = &key[..lookup.keys.len()];
            let start = found.len() as u32;
            let span = lookup
                .window
                .as_ref()
                .map_or(i64::MIN..=i64::MAX, |window| {
                    window::span(window, frame, at, &self.store.values.numbers)
                });
            copy(&self.store.values, key, span, &mut found);
            let end = found.len() as u32;
            (frame.picks[hits], frame.starts[hits], frame.ends[hits]) = (at as u32, start, end);
            hits += usize::from(start < end);
            if at + 1 == len || (found.cells.len() > COPY_LIMIT && !only_tests) {
                let so_far = (&found, std::mem::take(&mut hits), at + 1 == len);
                self.join(context, (lookup, steps), so_far, frame, consumer)?;
                found.cells.clear();
            }
        }
        Ok(())
    }

    /// Joins the `hits` of `frame` with their `rows`. A test must get all its hits at once.
    fn join(
        &mut self,
        context: &Context<'_>,
        (lookup, steps): (&Lookup, &[Step]),
        (rows, mut hits, are_last): (&Rows, usize, bool),
        frame: &mut Frame,
        consumer: &mut Consumer<'_, 'a>,
    ) -> Solved {
        if let Some(window) = &lookup.window {
            let (column, numbers) = ((rows, lookup.keys.len()), &self.store.values.numbers);
            hits = window::narrow(window, column, hits, frame, numbers);
        }
        if !lookup.outputs.is_empty() {
            let found = (rows, hits, are_last);
            return self.extend(context, (lookup, steps), found, frame, consumer);
        }
        if lookup.negated {
            hits = search::misses(frame, hits);
        }
        frame.retain(hits, &steps[0].carried);
        Ok(())
    }
}
