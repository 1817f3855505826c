//! Builds the indexes of a derived relation, each on its first use.

use std::sync::Arc;

use super::frame::{CHUNK, Frame};
use super::records::Method;
use super::{Solved, Solver};
use crate::datalog::definitions::declaration::RelationId;
use crate::datalog::plan::step::{Lookup, Order};
use crate::datalog::store::numbers::Numbers;
use crate::datalog::store::relations::Contents;
use crate::datalog::store::table::Table;

/// The rows in `table`, with the column at `place` in the order of its numbers.
fn in_order_of_numbers(table: Arc<Table>, place: usize, numbers: &Numbers) -> Arc<Table> {
    if table.rows.sort_as_numbers(place..place + 1) {
        return table;
    }
    let rows = table
        .rows
        .clone()
        .sorted_by_numbers(place..place + 1, numbers);
    Arc::new(Table::from_sorted(rows))
}

impl Solver<'_> {
    /// A table in the order of `lookup`, with all the rows of a derived relation that the matches
    /// of `frame` can find.
    pub(super) fn index_for(
        &mut self,
        relation: RelationId,
        lookup: &Lookup,
        frame: &Frame,
    ) -> Solved<Option<Arc<Table>>> {
        let place = lookup.keys.len();
        Ok(
            match (self.sieve(relation, lookup, frame), &lookup.window) {
                (Some(part), None) => Some(part),
                (Some(part), _) => {
                    Some(in_order_of_numbers(part, place, &self.store.values.numbers))
                }
                (None, None) => self.index(relation, lookup.order)?,
                (None, _) => self.range_index(relation, lookup.order, place)?,
            },
        )
    }

    /// Indexes only the rows that a few matches ask for, until a whole index would have cost less.
    fn sieve(
        &mut self,
        relation: RelationId,
        lookup: &Lookup,
        frame: &Frame,
    ) -> Option<Arc<Table>> {
        /// Indexing a row costs about as much as passing over so many.
        const PASSES: usize = 6;
        let (at, order) = (self.state(relation).index(), lookup.order);
        let stored = self.store.stored.get_mut(at)?;
        let (Contents::Table(table), None) = (&stored.contents, stored.index(order)) else {
            return None;
        };
        let (keys, len) = (frame.column(*lookup.keys.first()?), table.rows.len());
        let sieved = stored.sieved.iter().filter(|earlier| earlier.0 == order);
        let spent: usize = sieved.map(|earlier| earlier.1).sum();
        if keys.len() == CHUNK || len < 32 + PASSES * keys.len() || 2 * spent > len {
            return None;
        }
        // The rows for one match, such as that of a rule's first constants, are found sooner and need no sorting.
        let (rows, discount) = match frame.len {
            1 => {
                let key = Vec::from_iter(lookup.keys.iter().map(|&slot| frame.cell(slot, 0)));
                (table.rows.matching(order, &key), 3)
            }
            _ => (table.rows.sieved(order.column(0), keys), 1),
        };
        stored
            .sieved
            .push((order, (len / PASSES + rows.len()) / discount));
        Some(Arc::new(Table::from_sorted(rows.reordered(order))))
    }

    /// The rows of a derived relation with their columns in `order`, unless there are none.
    pub(super) fn index(
        &mut self,
        relation: RelationId,
        order: Order,
    ) -> Solved<Option<Arc<Table>>> {
        let Some(stored) = self.store.get(relation) else {
            return Ok(None);
        };
        if let Some(index) = stored.index(order) {
            return Ok(Some(Arc::clone(index)));
        }
        let timer = self.start_timer();
        let rows = match &stored.contents {
            Contents::Table(table) => table.rows.reordered(order),
            Contents::Runs(runs) => {
                self.check_size(relation, runs.len, 8 * runs.len)?;
                let rows = runs.listed();
                if order.column(0) == runs.value_column {
                    rows
                } else {
                    rows.reordered(Order::SWAPPED)
                }
            }
        };
        let (at, index) = (
            self.state(relation).index(),
            Arc::new(Table::from_sorted(rows)),
        );
        self.tally(timer, |_| ((relation, None, Method::Upkeep), 0));
        self.store.bytes += index.rows.bytes();
        self.store.stored[at]
            .indexes
            .push((order, Arc::clone(&index)));
        Ok(Some(index))
    }

    /// Like `index`, with the column at `place` in the order of its numbers.
    fn range_index(
        &mut self,
        relation: RelationId,
        order: Order,
        place: usize,
    ) -> Solved<Option<Arc<Table>>> {
        let stored = self.store.get(relation).into_iter();
        let mut known = stored.flat_map(|stored| &stored.range_indexes);
        if let Some((.., index)) = known.find(|index| (index.0, index.1) == (order, place)) {
            return Ok(Some(Arc::clone(index)));
        }
        let Some(plain) = self.index(relation, order)? else {
            return Ok(None);
        };
        let index = in_order_of_numbers(Arc::clone(&plain), place, &self.store.values.numbers);
        if !Arc::ptr_eq(&index, &plain) {
            self.store.bytes += index.rows.bytes();
        }
        let at = self.state(relation).index();
        (self.store.stored[at].range_indexes).push((order, place, Arc::clone(&index)));
        Ok(Some(index))
    }
}
