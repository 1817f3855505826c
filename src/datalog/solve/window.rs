//! Narrows the rows of a lookup by binary search on the column after its keys.

use std::ops::{Range, RangeInclusive};

use super::frame::Frame;
use crate::datalog::plan::Window;
use crate::datalog::rule::Fold;
use crate::datalog::store::{Rows, partition_point};

/// The numbers that `window` lets through for the match `at`.
#[inline]
pub fn span(window: &Window, frame: &Frame, at: usize) -> RangeInclusive<i64> {
    let number = |slot: usize| i64::from(frame.columns[slot][at].cast_signed());
    let low = window.lower.map_or(i32::MIN.into(), |(slot, is_strict)| {
        number(slot) + i64::from(is_strict)
    });
    let high = window.upper.map_or(i32::MAX.into(), |(slot, is_strict)| {
        number(slot) - i64::from(is_strict)
    });
    low..=high
}

/// Narrows the ranges of `matches` to their windows in `column`.
pub fn narrow(
    window: &Window,
    rows: &Rows,
    column: usize,
    matches: Range<usize>,
    frame: &mut Frame,
) {
    const WORTH_SEARCHING: usize = 8;
    let is_open = window.lower.is_none() && window.upper.is_none();
    let cell = |row: usize| rows.cells[row * rows.width + column];
    for at in matches {
        let all = frame.starts[at] as usize..frame.ends[at] as usize;
        if all.len()
            < if window.only.is_some() {
                1 + usize::from(is_open)
            } else {
                WORTH_SEARCHING
            }
        {
            continue;
        }
        // Most groups of a `min` or `max` need no search.
        if is_open && cell(all.end - 1).cast_signed() >= 0 {
            let row = if window.only == Some(Fold::Min) {
                all.start
            } else {
                all.end - 1
            } as u32;
            (frame.starts[at], frame.ends[at]) = (row, row + 1);
            continue;
        }
        let between = |low: i64, high: i64| {
            let start = partition_point(all.clone(), |row| i64::from(cell(row)) < low);
            start..partition_point(start..all.end, |row| i64::from(cell(row)) <= high)
        };
        // Cells sort as unsigned, so the negative numbers come after the others.
        let (low, high) = span(window, frame, at).into_inner();
        let positive = between(low, high);
        let has_negative = cell(all.end - 1).cast_signed() < 0;
        let negative = if has_negative {
            between(low + (1 << 32), high + (1 << 32))
        } else {
            0..0
        };
        let only = |row: Option<usize>| row.map_or(0..0, |row| row..row + 1);
        let kept = match window.only {
            Some(Fold::Min) => only(negative.chain(positive).next()),
            Some(_) => only(negative.chain(positive).next_back()),
            None if negative.is_empty() => positive,
            None => positive.start.min(negative.start)..negative.end,
        };
        (frame.starts[at], frame.ends[at]) = (kept.start as u32, kept.end as u32);
    }
}
