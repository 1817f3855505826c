//! The rows and indexes of the relations that have been derived.

use std::sync::Arc;

use thin_vec::ThinVec;

use super::rows::Rows;
use super::runs::Runs;
use super::table::Table;
use super::values::Values;
use crate::datalog::definitions::Definitions;
use crate::datalog::definitions::declaration::RelationId;
use crate::datalog::plan::step::Order;

/// A relation that has rows.
#[derive(Debug)]
pub struct Stored {
    pub contents: Contents,
    pub indexes: ThinVec<(Order, Arc<Table>)>,
    /// Indexes for range searches, each with the place of the column that it sorts as numbers.
    /// One that would be the same as a plain index shares that.
    pub range_indexes: ThinVec<(Order, usize, Arc<Table>)>,
    /// Each time that some rows were picked out in place of an index: its order, and the cost.
    pub sieved: ThinVec<(Order, usize)>,
}

#[derive(Debug)]
pub enum Contents {
    Table(Arc<Table>),
    Runs(Arc<Runs>),
}

impl Stored {
    fn bytes(&self) -> usize {
        let table = match &self.contents {
            Contents::Table(table) => table,
            Contents::Runs(runs) => &runs.table,
        };
        let plain = self.indexes.iter().map(|index| &index.1);
        let is_shared = |order, table| self.index(order).is_some_and(|own| Arc::ptr_eq(own, table));
        let ranged = self.range_indexes.iter();
        let ranged = ranged
            .filter(|index| !is_shared(index.0, &index.2))
            .map(|index| &index.2);
        table.rows.bytes()
            + plain
                .chain(ranged)
                .map(|index| index.rows.bytes())
                .sum::<usize>()
    }

    #[inline]
    pub fn index(&self, order: Order) -> Option<&Arc<Table>> {
        match &self.contents {
            Contents::Table(table) if order == Order::IDENTITY => Some(table),
            _ => self
                .indexes
                .iter()
                .find(|index| index.0 == order)
                .map(|index| &index.1),
        }
    }
}

/// Whether a relation is derived, and where its rows are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct State(u32);

impl State {
    pub const UNKNOWN: Self = Self(0);
    pub const EMPTY: Self = Self(1);

    pub fn stored_at(index: usize) -> Self {
        Self(index as u32 + 2)
    }

    #[inline]
    pub fn index(self) -> usize {
        (self.0 as usize).wrapping_sub(2)
    }
}

#[derive(Debug)]
pub struct Store {
    /// For each relation.
    pub states: Vec<State>,
    pub stored: Vec<Stored>,
    pub values: Values,
    /// The size of all tables.
    pub bytes: usize,
}

impl Store {
    pub fn new(program: Arc<Definitions>) -> Self {
        Self {
            states: vec![State::UNKNOWN; program.relations.len()],
            stored: Vec::new(),
            values: Values::new(program),
            bytes: 0,
        }
    }

    /// Drops the relations from the index `first` on.
    pub fn forget_from(&mut self, first: usize) {
        self.states.truncate(first);
        self.retain(|_| true);
    }

    /// Of the relations that have rows, drops those whose index `keep` rejects.
    pub fn retain(&mut self, mut keep: impl FnMut(usize) -> bool) {
        let mut old: Vec<_> = self.stored.drain(..).map(Some).collect();
        for (relation, state) in self.states.iter_mut().enumerate() {
            let Some(stored) = old.get_mut(state.index()).and_then(Option::take) else {
                continue;
            };
            *state = State::UNKNOWN;
            if keep(relation) {
                *state = State::stored_at(self.stored.len());
                self.stored.push(stored);
            }
        }
        self.bytes = self.stored.iter().map(Stored::bytes).sum();
    }

    /// Whether `relation` is derived and has `row`, which must have a cell for each column.
    pub fn contains(&self, relation: RelationId, row: &[u32]) -> bool {
        match self.get(relation).map(|stored| &stored.contents) {
            Some(Contents::Table(table)) => !table.find(row).is_empty(),
            Some(Contents::Runs(runs)) => {
                runs.contains(row[runs.value_column], row[1 - runs.value_column])
            }
            None => false,
        }
    }

    /// The number of rows in `relation`.
    pub fn len(&self, relation: RelationId) -> usize {
        self.get(relation)
            .map_or(0, |stored| match &stored.contents {
                Contents::Table(table) => table.rows.len(),
                Contents::Runs(runs) => runs.len,
            })
    }

    #[inline]
    pub fn get(&self, relation: RelationId) -> Option<&Stored> {
        self.stored.get(self.states[relation.index()].index())
    }

    /// Keeps sorted `rows` as the whole of `relation`.
    pub fn keep_rows(&mut self, relation: RelationId, mut rows: Rows) {
        if rows.is_empty() {
            self.states[relation.index()] = State::EMPTY;
            return;
        }
        // Giving back a little room would cost a copy.
        if rows.cells.capacity() - rows.cells.len() > 1 << 16 {
            rows.cells.shrink_to_fit();
        }
        self.keep_table(relation, Arc::new(Table::from_sorted(rows)));
    }

    /// The table must have rows. It may be that of another relation too.
    pub fn keep_table(&mut self, relation: RelationId, table: Arc<Table>) {
        self.bytes += table.rows.bytes();
        self.keep(relation, Contents::Table(table));
    }

    pub fn keep_runs(&mut self, relation: RelationId, runs: Runs) {
        self.bytes += runs.table.rows.bytes();
        self.keep(relation, Contents::Runs(Arc::new(runs)));
    }

    fn keep(&mut self, relation: RelationId, contents: Contents) {
        self.states[relation.index()] = State::stored_at(self.stored.len());
        self.stored.push(Stored {
            contents,
            indexes: ThinVec::new(),
            range_indexes: ThinVec::new(),
            sieved: ThinVec::new(),
        });
    }

    /// The runs of a relation that the kernel derived.
    #[inline]
    pub fn runs(&self, relation: RelationId) -> Option<&Arc<Runs>> {
        match &self.get(relation)?.contents {
            Contents::Runs(runs) => Some(runs),
            Contents::Table(_) => None,
        }
    }
}
