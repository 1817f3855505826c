//! Extends the matches of a frame by the rows that a lookup found for them.

use super::columns::{load, scan};
use super::frame::{CHUNK, Frame, gather};
use super::join::{Consumer, Context};
use super::screen::Screen;
use super::{Solved, Solver};
use crate::datalog::plan::step::{Lookup, Slot, Step};
use crate::datalog::store::rows::Rows;

/// Moves pairs of a match and a row from the hits `next..hits` to the `picks` and `rows` of `part`,
/// until it is full.
fn pick_pairs(frame: &mut Frame, next: &mut usize, hits: usize, part: &mut Frame) {
    let (picks, rows, mut count) = (&mut *part.picks, &mut *part.rows, 0);
    let (matches, starts, ends) = (&*frame.picks, &mut *frame.starts, &*frame.ends);
    for hit in *next..hits.min(CHUNK) {
        let (mut row, end) = (starts[hit], ends[hit]);
        loop {
            if count >= CHUNK {
                (starts[hit], *next, part.len) = (row, hit, count);
                return;
            }
            (picks[count], rows[count]) = (matches[hit], row);
            count += 1;
            row += 1;
            if row >= end {
                break;
            }
        }
    }
    (*next, part.len) = (hits, count);
}

/// Fills `part` with the pairs in its `picks` and `rows`.
pub fn fill_from_pairs(
    (frame, rows): (&Frame, &Rows),
    (lookup, carried): (&Lookup, &[Slot]),
    part: &mut Frame,
) {
    let (picks, columns) = (&part.picks[..part.len], &mut part.columns);
    for &slot in carried {
        gather(&frame.columns[slot], picks, &mut columns[slot]);
    }
    load(rows, &part.rows[..part.len], &lookup.outputs, columns);
    drop_repeats(lookup, rows.width, carried, part);
}

/// Fills `part` with the next rows of one hit. This is how every rule starts.
fn fill_from_hit(
    (frame, rows): (&mut Frame, &Rows),
    (lookup, carried): (&Lookup, &[Slot]),
    (next, screen): (&mut usize, &mut Option<Screen>),
    part: &mut Frame,
) {
    let mut rest = frame.found(*next);
    let first = rest.start;
    if let Some(screen) = screen {
        part.len = screen.pick(rows, &mut rest, part);
    } else {
        part.len = rest.len().min(CHUNK);
        rest.start += part.len;
    }
    let taken = first..rest.start;
    if 4 * part.len > 3 * taken.len() {
        *screen = None;
    }
    if part.len == taken.len() {
        scan(rows, taken, &lookup.outputs, &mut part.columns);
    } else if part.len > 0 {
        let picked = &part.rows[..part.len];
        load(rows, picked, &lookup.outputs, &mut part.columns);
    }
    for &slot in carried {
        part.columns[slot][..part.len].fill(frame.cell(slot, frame.picks[*next]));
    }
    frame.starts[*next] = rest.start as u32;
    *next += usize::from(rest.is_empty());
    if lookup.leaves_out_columns(rows.width) {
        part.picks[..part.len].fill(0);
        drop_repeats(lookup, rows.width, carried, part);
    }
}

/// Of neighbours that differ only in columns that are not loaded, one is enough.
fn drop_repeats(lookup: &Lookup, width: usize, carried: &[Slot], part: &mut Frame) {
    if part.len < 2 || !lookup.leaves_out_columns(width) {
        return;
    }
    let (len, is_repeat) = (part.len, &mut *part.spare);
    let loaded = lookup.outputs.iter().map(|output| &part.columns[output.1]);
    is_repeat[0] = 0;
    is_repeat[1..len].fill(u32::MAX);
    for cells in loaded.chain([&part.picks]) {
        let mut any = 0;
        for ((is_repeat, cell), before) in (is_repeat[1..len].iter_mut())
            .zip(&cells[1..len])
            .zip(&cells[..len - 1])
        {
            *is_repeat &= if cell == before { u32::MAX } else { 0 };
            any |= *is_repeat;
        }
        if any == 0 {
            return;
        }
    }
    let count = part.pick_flagged(true);
    let loaded = lookup.outputs.iter().map(|output| &output.1);
    part.retain(count, carried.iter().chain(loaded));
}

impl<'a> Solver<'a> {
    /// Extends the `hits` of `frame` by their `rows`, for the first of `steps`. The new matches are
    /// taken through the other steps here, but if these `are_last` hits, some are left in `frame`.
    pub(super) fn extend(
        &mut self,
        context: &Context<'_>,
        (lookup, steps): (&Lookup, &[Step]),
        (rows, hits, are_last): (&Rows, usize, bool),
        frame: &mut Frame,
        consumer: &mut Consumer<'_, 'a>,
    ) -> Solved {
        /// A hit with so many rows gets frames of its own.
        const MANY_ROWS: usize = CHUNK / 4;
        let carried = &steps[0].carried[..];
        if are_last && frame.has_single_rows(hits) {
            frame.retain(hits, carried);
            let picked = &frame.starts[..hits];
            load(rows, picked, &lookup.outputs, &mut frame.columns);
            return Ok(());
        }
        let (mut part, mut next) = (Frame::acquire(frame.slot_count, 0), 0);
        let mut screen = (hits == 1)
            .then(|| self.screen(lookup, &steps[1..]))
            .flatten();
        while next < hits && !self.is_satisfied {
            if hits == 1 || frame.found(next).len() >= MANY_ROWS {
                let progress = (&mut next, &mut screen);
                fill_from_hit((frame, rows), (lookup, carried), progress, &mut part);
            } else {
                pick_pairs(frame, &mut next, hits, &mut part);
                fill_from_pairs((frame, rows), (lookup, carried), &mut part);
            }
            self.count_steps(context.rule.relation, part.len)?;
            if are_last && next == hits {
                std::mem::swap(&mut frame.columns, &mut part.columns);
                frame.len = part.len;
            } else if part.len > 0 {
                self.run(context, &steps[1..], &mut part, consumer)?;
            }
        }
        part.release();
        Ok(())
    }
}
