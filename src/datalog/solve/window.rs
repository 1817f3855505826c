//! Narrows the hits of a lookup by binary search on the column after its keys.

use std::ops::{Range, RangeInclusive};

use super::frame::Frame;
use super::search;
use crate::datalog::definitions::rule::Fold;
use crate::datalog::plan::step::{Slot, Window};
use crate::datalog::store::numbers::Numbers;
use crate::datalog::store::rows::Rows;
use crate::datalog::store::table::partition_point;

/// The numbers that `window` lets through for the match `at`.
#[inline]
pub fn span(window: &Window, frame: &Frame, at: usize, numbers: &Numbers) -> RangeInclusive<i64> {
    let inside = |limit: Option<(Slot, bool)>, open: i64, inward: i64| match limit {
        Some((slot, is_strict)) => {
            let limit = numbers.value(frame.columns[slot][at]);
            limit.checked_add(inward * i64::from(is_strict))
        }
        None => Some(open),
    };
    let ends = inside(window.lower, i64::MIN, 1).zip(inside(window.upper, i64::MAX, -1));
    let (low, high) = ends.unwrap_or((1, 0));
    low..=high
}

/// Narrows the `hits` to their windows in `column`, which is sorted as numbers, and counts the rest.
pub fn narrow(
    window: &Window,
    (rows, column): (&Rows, usize),
    mut hits: usize,
    frame: &mut Frame,
    numbers: &Numbers,
) -> usize {
    let (cells, width) = (rows.cells.get(column..).unwrap_or_default(), rows.width);
    // The first row above `limit`, or at it.
    let first = |rows: Range<usize>, limit: u32, must_be_above: bool| {
        let limit = numbers.value(limit);
        match limit.checked_add(must_be_above.into()) {
            Some(least) => partition_point(rows, |row| numbers.value(cells[row * width]) < least),
            None => rows.end,
        }
    };
    if let Some((slot, is_strict)) = window.lower {
        hits = search::narrow(frame, hits, slot, |rows, limit| {
            first(rows.clone(), limit, is_strict)..rows.end
        });
    }
    if let Some((slot, is_strict)) = window.upper {
        hits = search::narrow(frame, hits, slot, |rows, limit| {
            rows.start..first(rows, limit, !is_strict)
        });
    }
    let ranges = frame.starts[..hits].iter_mut().zip(&mut frame.ends[..]);
    match window.only {
        Some(Fold::Min) => ranges.for_each(|(start, end)| *end = *start + 1),
        Some(_) => ranges.for_each(|(start, end)| *start = *end - 1),
        None => {}
    }
    hits
}
