//! Rows of one width, in the order that they came or sorted.

use std::ops::Range;

use super::numbers::Numbers;
use super::table::partition_point;
use super::{sort, with_width};
use crate::datalog::plan::step::Order;

/// Rows in one buffer. A relation with no columns is kept with one column of zeros.
#[derive(Debug, Clone)]
pub struct Rows {
    pub width: usize,
    pub cells: Vec<u32>,
}

impl Rows {
    pub const fn new(arity: usize) -> Self {
        Self {
            width: if arity == 0 { 1 } else { arity },
            cells: Vec::new(),
        }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.cells.len() / self.width
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.cells[..])
    }

    #[inline(always)]
    pub fn push(&mut self, row: &[u32]) {
        if row.is_empty() {
            self.cells.push(0);
        } else {
            self.cells.extend_from_slice(row);
        }
    }

    #[inline]
    pub fn row(&self, index: usize) -> &[u32] {
        &self.cells[index * self.width..][..self.width]
    }

    /// Whether sorted rows include this one.
    pub fn has(&self, row: &[u32]) -> bool {
        let at = partition_point(0..self.len(), |at| self.row(at) < row);
        at < self.len() && self.row(at) == row
    }

    /// The first cell of each row.
    #[inline]
    pub fn keys(&self) -> impl Iterator<Item = u32> {
        let (cells, width, mut next) = (&self.cells[..], self.width, 0);
        std::iter::from_fn(move || {
            let key = *cells.get(next)?;
            next += width;
            Some(key)
        })
    }

    /// Sorts the rows and removes duplicates.
    pub fn normalise(&mut self) {
        if self.cells.len() > self.width {
            with_width!(self.width, WIDTH => sort::normalise::<WIDTH>(&mut self.cells));
        }
    }

    /// Whether the cells of `columns` sort as their numbers do, because none is negative or large.
    pub fn sort_as_numbers(&self, columns: Range<usize>) -> bool {
        columns.into_iter().all(|column| {
            let rows = self.cells.chunks_exact(self.width);
            rows.fold(0, |all, row| all | row[column]).cast_signed() >= 0
        })
    }

    /// Sorts the rows, by the numbers in `columns` and by the cells before those, and removes duplicates.
    pub fn sorted_by_numbers(mut self, columns: Range<usize>, numbers: &Numbers) -> Self {
        if !numbers.has_large(&self.cells) {
            self.flip_signs(columns.clone());
            self.normalise();
            self.flip_signs(columns);
            return self;
        }
        self.normalise();
        let mut rows: Vec<&[u32]> = self.cells.chunks_exact(self.width).collect();
        let first = columns.start;
        for group in rows.chunk_by_mut(|one, other| (0..first).all(|at| one[at] == other[at])) {
            group.sort_by(|one, other| {
                numbers.compare(&one[columns.clone()], &other[columns.clone()])
            });
        }
        Self {
            width: self.width,
            cells: rows.concat(),
        }
    }

    /// With its top bit flipped, a small number sorts as a cell.
    fn flip_signs(&mut self, columns: Range<usize>) {
        with_width!(self.width, WIDTH => {
            let signs: [u32; WIDTH] = std::array::from_fn(|at| u32::from(columns.contains(&at)) << 31);
            for row in self.cells.as_chunks_mut::<WIDTH>().0 {
                for at in 0..WIDTH {
                    row[at] ^= signs[at];
                }
            }
        });
    }

    /// Some rows, among them all that have one of `keys` in `column`.
    pub fn sieved(&self, column: usize, keys: &[u32]) -> Self {
        let cells = with_width!(self.width, WIDTH => sieved::<WIDTH>(&self.cells, column, keys));
        Self {
            width: self.width,
            cells,
        }
    }

    /// The rows whose first columns in `order` hold the cells of `key`.
    pub fn matching(&self, order: Order, key: &[u32]) -> Self {
        let cells = with_width!(self.width, WIDTH => matching::<WIDTH>(&self.cells, order, key));
        Self {
            width: self.width,
            cells,
        }
    }

    /// The same rows, which must be sorted, with their columns in `order` and sorted again.
    pub fn reordered(&self, order: Order) -> Self {
        let cells = with_width!(self.width, WIDTH => permuted::<WIDTH>(&self.cells, order));
        let mut rows = Self {
            width: self.width,
            cells,
        };
        if (1..self.width).is_sorted_by_key(|place| order.column(place)) {
            with_width!(self.width, WIDTH => sort::by_first_column::<WIDTH>(&mut rows.cells));
        } else {
            rows.normalise();
        }
        rows
    }
}

fn sieved<const WIDTH: usize>(cells: &[u32], column: usize, keys: &[u32]) -> Vec<u32> {
    const WORDS: usize = 256;
    let mut bits = [0u64; WORDS];
    for &key in keys {
        bits[key as usize / 64 % WORDS] |= 1 << (key % 64);
    }
    let mut kept = Vec::new();
    assert!(column < WIDTH);
    for row in cells.as_chunks::<WIDTH>().0 {
        if bits[row[column] as usize / 64 % WORDS] & 1 << (row[column] % 64) != 0 {
            kept.push(*row);
        }
    }
    kept.into_flattened()
}

fn matching<const WIDTH: usize>(cells: &[u32], order: Order, key: &[u32]) -> Vec<u32> {
    let (column, first, mut kept) = (order.column(0).min(WIDTH - 1), key[0], Vec::new());
    for row in cells.as_chunks::<WIDTH>().0 {
        if row[column] == first && (1..key.len()).all(|at| row[order.column(at)] == key[at]) {
            kept.push(*row);
        }
    }
    kept.into_flattened()
}

fn permuted<const WIDTH: usize>(cells: &[u32], order: Order) -> Vec<u32> {
    let columns: [usize; WIDTH] = std::array::from_fn(|place| order.column(place));
    let permute = move |row: &[u32; WIDTH]| {
        let mut permuted = [0; WIDTH];
        for place in 0..WIDTH {
            permuted[place] = row[columns[place].min(WIDTH - 1)];
        }
        permuted
    };
    let rows: Vec<[u32; WIDTH]> = cells.as_chunks().0.iter().map(permute).collect();
    rows.into_flattened()
}
