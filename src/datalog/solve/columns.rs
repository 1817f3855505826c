//! Moves cells between the rows of a table and the columns of a frame.

use std::ops::Range;

use super::frame::{CHUNK, Columns, Frame};
use crate::datalog::plan::step::{Output, Slot};
use crate::datalog::store::rows::Rows;
use crate::datalog::store::with_width;

/// Loads the `outputs` of consecutive rows.
pub fn scan(rows: &Rows, range: Range<usize>, outputs: &[Output], columns: &mut Columns) {
    for &(column, slot) in outputs {
        scan_one(rows, range.clone(), column, &mut columns[slot]);
    }
}

/// Loads one column of them.
#[inline]
pub fn scan_one(rows: &Rows, range: Range<usize>, column: u8, to: &mut [u32; CHUNK]) {
    let cells = &rows.cells[range.start * rows.width..range.end * rows.width];
    with_width!(rows.width, WIDTH => scan_column::<WIDTH>(cells, column.into(), to));
}

#[inline(never)]
fn scan_column<const WIDTH: usize>(cells: &[u32], column: usize, to: &mut [u32; CHUNK]) {
    assert!(column < WIDTH);
    for (to, row) in to.iter_mut().zip(cells.as_chunks::<WIDTH>().0) {
        *to = row[column];
    }
}

/// Loads the `outputs` of the `picked` rows. Each row is found once for several of its cells.
pub fn load(rows: &Rows, picked: &[u32], outputs: &[Output], columns: &mut Columns) {
    for outputs in outputs.chunks(4) {
        match *outputs {
            [a] => load_some(rows, picked, [a], columns),
            [a, b] => load_some(rows, picked, [a, b], columns),
            [a, b, c] => load_some(rows, picked, [a, b, c], columns),
            [a, b, c, d, ..] => load_some(rows, picked, [a, b, c, d], columns),
            [] => {}
        }
    }
}

#[inline(never)]
fn load_some<const COUNT: usize>(
    rows: &Rows,
    picked: &[u32],
    outputs: [Output; COUNT],
    columns: &mut Columns,
) {
    let targets = columns.distinct(outputs.map(|output| output.1));
    let outputs = outputs.map(|output| usize::from(output.0));
    // Slices of one length, so that one bounds check serves them all.
    let last = outputs.iter().fold(0, |last, &output| output.max(last));
    let length = rows.cells.len().saturating_sub(last);
    let sources = outputs.map(|output| &rows.cells.get(output..).unwrap_or_default()[..length]);
    for (at, &row) in picked[..picked.len().min(CHUNK)].iter().enumerate() {
        let start = row as usize * rows.width;
        for output in 0..COUNT {
            targets[output][at] = sources[output][start];
        }
    }
}

/// Appends a row for each match, with its cells in `slots`.
pub fn append(rows: &mut Rows, frame: &Frame, slots: &[Slot]) {
    match slots.len() {
        0 => rows.push(&[]),
        width => with_width!(width, WIDTH => append_rows::<WIDTH>(&mut rows.cells, frame, slots)),
    }
}

#[inline(never)]
fn append_rows<const WIDTH: usize>(cells: &mut Vec<u32>, frame: &Frame, slots: &[Slot]) {
    let columns: [&[u32; CHUNK]; WIDTH] = std::array::from_fn(|at| &*frame.columns[slots[at]]);
    cells.extend((0..frame.len.min(CHUNK)).flat_map(move |at| {
        let mut row = [0; WIDTH];
        for column in 0..WIDTH {
            row[column] = columns[column][at];
        }
        row
    }));
}
