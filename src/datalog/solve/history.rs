//! The round in which each row of a recursion appeared, which keeps derivations well-founded.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::datalog::definitions::declaration::RelationId;
use crate::datalog::store::row::Row;
use crate::datalog::store::rows::Rows;

/// The rows that one round added to one relation.
#[derive(Debug)]
struct Growth {
    relation: RelationId,
    round: u64,
    start: usize,
    width: usize,
}

#[derive(Debug, Default)]
pub struct History {
    cells: Vec<u32>,
    growths: Vec<Growth>,
    /// Each row of the first `indexed` growths: the number of its growth, and its own in that.
    index: HashTable<(u32, u32)>,
    indexed: usize,
    /// The row that each merged row replaced.
    pub replaced: FxHashMap<(RelationId, Row), Row>,
    /// Solving stops once this row has appeared.
    pub goal: Option<(RelationId, Row)>,
    /// For the kernel: the seeds of all values, and the one value that the rounds cover.
    pub seeds: Option<(Rows, u32)>,
}

impl Growth {
    fn row<'a>(&self, cells: &'a [u32], number: u32) -> &'a [u32] {
        &cells[self.start + number as usize * self.width..][..self.width]
    }
}

impl History {
    pub fn record(&mut self, relation: RelationId, round: u64, rows: &Rows) {
        if !rows.is_empty() {
            self.growths.push(Growth {
                relation,
                round,
                start: self.cells.len(),
                width: rows.width,
            });
            self.cells.extend_from_slice(&rows.cells);
        }
    }

    /// Makes the recorded rows known to `round_of`. Most histories are never asked.
    pub fn prepare(&mut self) {
        let (growths, cells) = (&self.growths, &self.cells);
        let hash = |&(growth, row): &(u32, u32)| {
            FxBuildHasher.hash_one(growths[growth as usize].row(cells, row))
        };
        for (at, growth) in growths.iter().enumerate().skip(self.indexed) {
            let end = growths.get(at + 1).map_or(cells.len(), |next| next.start);
            for row in 0..(end - growth.start) / growth.width {
                let entry = (at as u32, row as u32);
                self.index.insert_unique(hash(&entry), entry, hash);
            }
        }
        self.indexed = growths.len();
    }

    pub fn round_of(&self, relation: RelationId, row: &[u32]) -> Option<u64> {
        let row = if row.is_empty() { &[0] } else { row };
        let is_match = |&(growth, number): &(u32, u32)| {
            let growth = &self.growths[growth as usize];
            growth.relation == relation && growth.row(&self.cells, number) == row
        };
        let found = self.index.find(FxBuildHasher.hash_one(row), is_match)?;
        Some(self.growths[found.0 as usize].round)
    }
}
