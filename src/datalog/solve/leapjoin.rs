//! The joins of a recursion, as datafrog's leapjoins with leapers over our tables.
//!
//! An atom that gives new variables proposes rows for each partial match. The atoms after it that
//! only test, negated or not, take away the proposals that they rule out.

use std::sync::Arc;

use datafrog::{Leapers, Relation};
use smallvec::SmallVec;

use super::extend::fill_from_pairs;
use super::frame::{CHUNK, Frame};
use super::join::{Consumer, Context};
use super::{Solved, Solver, search};
use crate::datalog::plan::step::{Action, Lookup, Slot, Source, Step};
use crate::datalog::store::table::Table;

/// A leapjoin holds all its results at once, so it is given no more matches after this many rows.
const MOST_PROPOSALS: usize = 1 << 16;

/// A partial match by its place in the frame, and where its rows start and end. This is datafrog's prefix.
type Hit = [u32; 3];

/// Where a test gets a cell of its key.
enum Cell {
    Matched(Slot),
    /// From this column of the proposed row.
    Proposed(usize),
}

/// An atom that tests a table, as a leaper.
struct Test {
    table: Arc<Table>,
    key: SmallVec<[Cell; 4]>,
    negated: bool,
}

/// The leapers of one leapjoin. Datafrog wants references, so row `n` of `table` is proposed as its cell `n`.
struct Atoms<'a> {
    table: &'a Table,
    tests: &'a [Test],
    frame: &'a Frame,
}

/// The number of the proposed row.
#[inline]
fn row_of(table: &Table, proposal: &u32) -> usize {
    let cells = &table.rows.cells;
    cells.element_offset(proposal).unwrap_or_default()
}

impl<'a> Leapers<'a, Hit, u32> for Atoms<'a> {
    #[inline]
    fn for_each_count(&mut self, &[_, start, end]: &Hit, mut report: impl FnMut(usize, usize)) {
        report(0, (end - start) as usize);
    }

    #[inline]
    fn propose(&mut self, &[_, start, end]: &Hit, _: usize, proposals: &mut Vec<&'a u32>) {
        for cell in &self.table.rows.cells[start as usize..end as usize] {
            proposals.push(cell);
        }
    }

    #[inline]
    fn intersect(&mut self, &[pick, ..]: &Hit, _: usize, proposals: &mut Vec<&'a u32>) {
        if !self.tests.is_empty() {
            self.test(pick, proposals);
        }
    }
}

impl Atoms<'_> {
    #[inline(never)]
    fn test(&self, pick: u32, proposals: &mut Vec<&u32>) {
        proposals.retain(|proposal| {
            let row = self.table.rows.row(row_of(self.table, proposal));
            self.tests.iter().all(|test| {
                let key = test.key.iter().map(|cell| match *cell {
                    Cell::Matched(slot) => self.frame.cell(slot, pick),
                    Cell::Proposed(column) => row[column],
                });
                test.table.find_key(key).is_empty() == test.negated
            })
        });
    }
}

impl<'a> Solver<'a> {
    /// Joins `frame` with `table` for the first of `steps`, and with the tests that follow it.
    /// Every match is taken through the other steps here, so none is left in `frame`.
    pub(super) fn leapjoin(
        &mut self,
        context: &Context<'_>,
        (lookup, steps): (&Lookup, &[Step]),
        table: &Table,
        frame: &mut Frame,
        consumer: &mut Consumer<'_, 'a>,
    ) -> Solved {
        let count = search::find(table, &lookup.keys, frame);
        frame.len = 0;
        if count == 0 {
            return Ok(());
        }
        // A test of whole columns is faster, so a leaper pays only if it may spare the loading of many rows.
        let all: usize = (0..count).map(|hit| frame.found(hit).len()).sum();
        let tests = steps[1..]
            .iter()
            .take_while(|_| all > 2 * count)
            .map_while(|step| self.as_test(step, lookup));
        let tests: SmallVec<[Test; 2]> = tests.collect();
        let (carried, rest) = (&steps[0].carried, &steps[1 + tests.len()..]);
        let mut next = 0;
        while next < count {
            let (first, mut proposals) = (next, 0);
            if all < MOST_PROPOSALS {
                (next, proposals) = (count, all);
            }
            while next < count && proposals < MOST_PROPOSALS {
                proposals += frame.found(next).len();
                next += 1;
            }
            let hit =
                |at: usize| [&frame.picks, &frame.starts, &frame.ends].map(|it| it[at % CHUNK]);
            let matches = Relation {
                elements: (first..next).map(hit).collect(),
            };
            let leapers = Atoms {
                table,
                tests: &tests,
                frame,
            };
            // The pairs come sorted and distinct, so datafrog need not make a relation of them.
            let mut joined = Vec::with_capacity(proposals);
            Relation::from_leapjoin(&matches, leapers, |&[pick, ..], proposal| {
                joined.push((pick, row_of(table, proposal) as u32));
            });
            self.count_steps(context.rule.relation, proposals)?;

            for pairs in joined.chunks(CHUNK) {
                let mut part = Frame::acquire(frame.slot_count, pairs.len());
                let places = part.picks.iter_mut().zip(&mut part.rows[..]);
                for ((pick, row), &pair) in places.zip(pairs) {
                    (*pick, *row) = pair;
                }
                fill_from_pairs((frame, &table.rows), (lookup, carried), &mut part);
                self.run(context, rest, &mut part, consumer)?;
                part.release();
            }
        }
        Ok(())
    }

    /// The leaper for a step that only tests a table. That must have its index already, since
    /// nothing is derived before a match reaches it.
    fn as_test(&self, step: &Step, proposer: &Lookup) -> Option<Test> {
        let Action::Lookup(
            lookup @ Lookup {
                source: Source::Complete(relation),
                window: None,
                ..
            },
        ) = &step.action
        else {
            return None;
        };
        let stored = self
            .store
            .get(*relation)
            .filter(|_| lookup.outputs.is_empty())?;
        let cell = |&slot: &Slot| {
            let output = proposer.outputs.iter().find(|output| output.1 == slot);
            output.map_or(Cell::Matched(slot), |output| {
                Cell::Proposed(output.0.into())
            })
        };
        Some(Test {
            table: Arc::clone(stored.index(lookup.order)?),
            key: lookup.keys.iter().map(cell).collect(),
            negated: lookup.negated,
        })
    }
}
