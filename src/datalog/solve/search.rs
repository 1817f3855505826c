//! Finds the rows of a table for all matches of a frame at once.
//!
//! The result is a list of *hits*: the matches that have rows in `picks`, and their rows from
//! `starts` to `ends`. Each function here returns the length of that list.

use std::ops::Range;

use super::frame::{CHUNK, Frame, gather, select};
use crate::datalog::plan::step::Slot;
use crate::datalog::store::rows::Rows;
use crate::datalog::store::table::{NEAR, Table, equal_range};

/// The hits of the rows that start with the cells in `keys`.
pub fn find(table: &Table, keys: &[Slot], frame: &mut Frame) -> usize {
    let directory = keys.first().and_then(|_| table.directory_for(frame.len));
    let mut hits = 0;
    if let Some(directory) = directory {
        directory.find_groups(&frame.columns[keys[0]][..frame.len], &mut frame.spare[..]);
        hits = frame.count_flags();
        if hits == 0 {
            return 0;
        } else if hits == frame.len {
            pick_all(frame);
            std::mem::swap(&mut frame.spare, &mut frame.ends);
        } else {
            select(&mut frame.picks, &frame.spare[..frame.len], false);
            gather(&frame.spare, &frame.picks[..hits], &mut frame.ends);
        }
        let ranges = frame.starts[..hits].iter_mut().zip(&mut frame.ends[..]);
        match directory.ends(&table.rows) {
            None => ranges.for_each(|(start, group)| *start = *group - 1),
            Some(of_groups) => ranges.for_each(|(start, end)| {
                let group = *end as usize;
                (*end, *start) = (of_groups[group], of_groups[group - 1]);
            }),
        }
    } else if !table.rows.is_empty() {
        hits = frame.len;
        pick_all(frame);
        frame.starts[..hits].fill(0);
        frame.ends[..hits].fill(table.rows.len() as u32);
    }
    let searched = usize::from(directory.is_some());
    (keys.iter().enumerate().skip(searched)).fold(hits, |hits, (column, &slot)| {
        narrow_to_key(&table.rows, column, slot, frame, hits)
    })
}

fn pick_all(frame: &mut Frame) {
    for (at, pick) in frame.picks[..frame.len].iter_mut().enumerate() {
        *pick = at as u32;
    }
}

fn narrow_to_key(rows: &Rows, column: usize, slot: Slot, frame: &mut Frame, hits: usize) -> usize {
    let (cells, width) = (rows.cells.get(column..).unwrap_or_default(), rows.width);
    if frame.has_single_rows(hits) {
        return narrow(frame, hits, slot, |found, key| {
            let is_equal = cells[found.start * width] == key;
            found.start..found.start + usize::from(is_equal)
        });
    }
    // Many matches ask the same, as all do for a constant. The rows of hits never overlap in part, so the first tells them.
    let mut asked = [([u32::MAX; 2], [0; 2]); 64];
    narrow(frame, hits, slot, |found, key| {
        if found.len() <= NEAR {
            return equal_range(cells, width, 0, found, key);
        }
        let question = [found.start as u32, key];
        let mixed = (question[0] ^ key.rotate_left(16)).wrapping_mul(0x9e37_79b9);
        let (known, answer) = &mut asked[mixed as usize >> 26];
        if std::mem::replace(known, question) != question {
            let rows = equal_range(cells, width, 0, found, key);
            *answer = [rows.start as u32, rows.end as u32];
        }
        answer[0] as usize..answer[1] as usize
    })
}

/// Replaces the rows of each hit by those that `keep` gives for them and for its cell in `slot`.
#[inline(always)]
pub fn narrow(
    frame: &mut Frame,
    hits: usize,
    slot: Slot,
    mut keep: impl FnMut(Range<usize>, u32) -> Range<usize>,
) -> usize {
    let (picks, starts, ends) = (&mut *frame.picks, &mut *frame.starts, &mut *frame.ends);
    let (cells, mut kept) = (&*frame.columns[slot], 0);
    for hit in 0..hits.min(CHUNK) {
        let (pick, found) = (picks[hit], starts[hit] as usize..ends[hit] as usize);
        let Range { start, end } = keep(found, cells[pick as usize % CHUNK]);
        let to = kept % CHUNK;
        (picks[to], starts[to], ends[to]) = (pick, start as u32, end as u32);
        kept += usize::from(start < end);
    }
    kept
}

/// Picks the matches that have rows in `table`, or if `negated` those that have none.
/// If that is all of them, `picks` need not be filled.
pub fn test(table: &Table, keys: &[Slot], negated: bool, frame: &mut Frame) -> usize {
    if let [key] = *keys
        && let Some(()) = table.mark_keys(&frame.columns[key][..frame.len], &mut frame.spare[..])
    {
        return frame.pick_flagged(negated);
    }
    let hits = find(table, keys, frame);
    if negated { misses(frame, hits) } else { hits }
}

/// Picks the matches that are not among the hits, in the same way.
pub fn misses(frame: &mut Frame, hits: usize) -> usize {
    if hits == 0 || hits == frame.len {
        return frame.len - hits;
    }
    frame.spare[..frame.len].fill(0);
    for &pick in &frame.picks[..hits] {
        frame.spare[pick as usize % CHUNK] = 1;
    }
    frame.pick_flagged(true)
}
