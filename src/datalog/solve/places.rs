//! The rows that a `.bound` has admitted, by their place.

use std::hash::Hasher;

use hashbrown::HashTable;
use rustc_hash::FxHasher;

use crate::datalog::symbols::{insert_id, spread};

/// The rows that agree in every column but the map are at one *place*.
#[derive(Default)]
pub struct Places {
    cells: Vec<u32>,
    /// For each row, the next at its place, or else 0.
    next: Vec<u32>,
    /// The hash and the first row of each place.
    firsts: HashTable<(u32, u32)>,
}

#[inline]
pub fn replace_map<const WIDTH: usize>(mut row: [u32; WIDTH], map: u32) -> [u32; WIDTH] {
    row[WIDTH - 1] = map;
    row
}

#[inline]
pub fn is_same_place<const WIDTH: usize>(one: &[u32; WIDTH], other: &[u32; WIDTH]) -> bool {
    replace_map(*one, 0) == replace_map(*other, 0)
}

#[inline]
fn hash_place<const WIDTH: usize>(row: &[u32; WIDTH]) -> u32 {
    let mut hasher = FxHasher::default();
    for &cell in &row[..WIDTH - 1] {
        hasher.write_u32(cell);
    }
    hasher.finish() as u32
}

impl Places {
    pub fn len(&self) -> usize {
        self.next.len()
    }

    /// All rows, in the order that they came.
    #[inline]
    pub fn rows<const WIDTH: usize>(&self) -> &[[u32; WIDTH]] {
        self.cells.as_chunks().0
    }

    /// The first row at the place of `row`, which has that hash.
    #[inline]
    fn first<const WIDTH: usize>(&self, row: &[u32; WIDTH], hash: u32) -> Option<usize> {
        let is_match = |&(own, first): &(u32, u32)| {
            own == hash && is_same_place(&self.rows()[first as usize], row)
        };
        Some(self.firsts.find(spread(hash), is_match)?.1 as usize)
    }

    /// Adds some rows of one place, unless it has any already. Says whether it did.
    #[inline]
    pub fn open<const WIDTH: usize>(&mut self, rows: &[[u32; WIDTH]]) -> bool {
        let (hash, first) = (hash_place(&rows[0]), self.len() as u32);
        if self.first(&rows[0], hash).is_some() {
            return false;
        }
        insert_id(&mut self.firsts, hash, first);
        let end = first + rows.len() as u32;
        for (row, next) in rows.iter().zip(first + 1..) {
            self.next.push(if next < end { next } else { 0 });
            self.cells.extend_from_slice(row);
        }
        true
    }

    /// Lists the maps at the place of `row` in the order that they came, and returns its last row.
    #[inline]
    pub fn find<const WIDTH: usize>(
        &self,
        row: &[u32; WIDTH],
        maps: &mut Vec<u32>,
    ) -> Option<usize> {
        let (rows, mut at) = (self.rows::<WIDTH>(), self.first(row, hash_place(row))?);
        loop {
            maps.push(rows[at][WIDTH - 1]);
            match self.next[at] as usize {
                0 => return Some(at),
                next => at = next,
            }
        }
    }

    /// Adds a row after the `last` of its place, and returns its number.
    #[inline]
    pub fn add<const WIDTH: usize>(&mut self, row: [u32; WIDTH], last: Option<usize>) -> usize {
        let number = self.next.len() as u32;
        match last {
            Some(last) => self.next[last] = number,
            None => insert_id(&mut self.firsts, hash_place(&row), number),
        }
        self.next.push(0);
        self.cells.extend_from_slice(&row);
        number as usize
    }
}
