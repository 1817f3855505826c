//! The rows of one problem.

use std::sync::Arc;

use super::definitions::declaration::RelationId;
use super::plan::step::Order;
use super::profile::Profile;
use super::program::Program;
use super::query::Query;
use super::solve::Solver;
use super::solve::derivation::Derivation;
use super::solve::limit::LimitError;
use super::solve::reclaim::Goals;
use super::solve::records::Records;
use super::store::facts::Facts;
use super::store::relations::{State, Store};
use super::store::row::Row;

/// The relations of one program over one set of facts. Each is derived on first use and kept.
#[derive(Debug)]
pub struct Database {
    /// The program, with the relations of the last query if there was one.
    program: Arc<Program>,
    store: Store,
    records: Records,
}

impl Database {
    /// A database in which nothing is derived yet.
    pub fn new(program: Arc<Program>) -> Self {
        Self {
            store: Store::new(Arc::clone(&program.definitions)),
            records: Records::default(),
            program,
        }
    }

    fn solver<'a>(&'a mut self, facts: &'a mut dyn Facts) -> Solver<'a> {
        let Program { definitions, plans } = &*self.program;
        Solver::new(
            definitions,
            plans,
            &mut self.store,
            &mut self.records,
            facts,
        )
    }

    fn arity(&self, relation: RelationId) -> usize {
        let Program { definitions, plans } = &*self.program;
        plans.relation(definitions, relation).arity
    }

    /// The program that it runs. After a query, this is [`Query::program`].
    pub fn program(&self) -> &Arc<Program> {
        &self.program
    }

    /// Until the next query, lets it drop a relation once no rule that is still to run for `goals`
    /// reads it. It looks for such whenever its tables have grown by `slack` bytes and a sixteenth.
    ///
    /// The goals stay, as does each relation that is derived by name from now on, and what
    /// [`Self::why`] reads for the rows of `explained`. Any other is derived again if a rule reads
    /// it, so [`Facts::state`] may be called a second time for it.
    pub fn keep_only_for(&mut self, goals: &[RelationId], explained: &[RelationId], slack: usize) {
        let kept = self.records.goals.insert(Goals::new(explained, slack));
        kept.add(goals);
    }

    /// Derives `relation`, and as little else as that takes.
    pub fn derive(
        &mut self,
        relation: RelationId,
        facts: &mut dyn Facts,
    ) -> Result<(), LimitError> {
        self.derive_all(&[relation], facts)
    }

    /// Derives each of `relations`, which costs less than one call for each.
    pub fn derive_all(
        &mut self,
        relations: &[RelationId],
        facts: &mut dyn Facts,
    ) -> Result<(), LimitError> {
        if let Some(goals) = &mut self.records.goals {
            goals.add(relations);
        }
        let mut solver = self.solver(facts);
        relations
            .iter()
            .try_for_each(|&relation| solver.derive(relation))
            .map_err(|error| *error)
    }

    /// Derives [`Query::answer`], whose rows stay until the next query. Names are resolved afresh
    /// each time.
    ///
    /// # Panics
    /// If the query was compiled against another program.
    pub fn derive_query(
        &mut self,
        query: &Query,
        facts: &mut dyn Facts,
    ) -> Result<RelationId, LimitError> {
        assert!(
            Arc::ptr_eq(&query.base.definitions, &self.store.values.program),
            "a query runs only on the program it was compiled for"
        );
        let shared = query.base.definitions.relations.len();
        self.store.forget_from(shared);
        self.records.forget_from(shared);
        self.program = Arc::clone(&query.program);
        let count = self.program.definitions.relations.len();
        self.store.states.resize(count, State::UNKNOWN);
        self.derive(query.answer(), facts).map(|()| query.answer())
    }

    /// The last step in the derivation of `row`, or `None` if it does not hold.
    ///
    /// The first call for a recursion solves it again, unless [`Self::keep_only_for`] has named it.
    pub fn why(
        &mut self,
        relation: RelationId,
        row: &[u32],
        facts: &mut dyn Facts,
    ) -> Result<Option<Derivation>, LimitError> {
        if row.len() != self.arity(relation) {
            return Ok(None);
        }
        self.solver(facts)
            .why(relation, row)
            .map_err(|error| *error)
    }

    /// The work done so far. It is empty unless [`Options::statistics`](crate::datalog::Options) is on.
    pub fn profile(&self) -> Profile {
        Profile {
            program: Arc::clone(self.program()),
            tallies: self.records.tallies.clone(),
        }
    }

    /// Whether `relation` has been derived, because it was asked for or because a rule needed it.
    pub fn is_derived(&self, relation: RelationId) -> bool {
        self.store.states[relation.index()] != State::UNKNOWN
    }

    /// The rows of `relation`, sorted by their cells. There are none until it is derived.
    pub fn rows(&self, relation: RelationId) -> impl Iterator<Item = Row> + use<'_> {
        self.rows_with_prefix(relation, &[])
    }

    /// The rows of `relation` that start with `prefix`, sorted.
    pub fn rows_with_prefix(
        &self,
        relation: RelationId,
        prefix: &[u32],
    ) -> impl Iterator<Item = Row> + use<'_> {
        let stored = self.store.get(relation);
        let arity = stored.map_or(0, |_| self.arity(relation));
        let stored = stored.filter(|_| prefix.len() <= arity);
        let table = stored.and_then(|stored| stored.index(Order::IDENTITY));
        let runs = self
            .store
            .runs(relation)
            .filter(|runs| runs.value_column == 0 && table.is_none() && prefix.len() <= arity);
        let mut range = table.map_or(0..0, |table| table.find(prefix));
        let mut expanded = runs.map(|runs| runs.rows(prefix));
        std::iter::from_fn(move || match table {
            Some(table) => range
                .next()
                .map(|row| Row::new(&table.rows.row(row)[..arity])),
            None => expanded.as_mut()?.next().map(|row| Row::new(&row)),
        })
    }

    /// [`Self::rows`] for a relation of one column, at less cost.
    pub(crate) fn cells(&self, relation: RelationId) -> impl Iterator<Item = u32> + use<'_> {
        let table = (self.store.get(relation)).and_then(|stored| stored.index(Order::IDENTITY));
        table.map_or(&[][..], |it| &it.rows.cells).iter().copied()
    }

    /// Whether `relation` is derived and has `row`.
    pub fn contains(&self, relation: RelationId, row: &[u32]) -> bool {
        row.len() == self.arity(relation) && self.store.contains(relation, row)
    }

    /// The number of rows in `relation`.
    pub fn len(&self, relation: RelationId) -> usize {
        self.store.len(relation)
    }

    /// The cell for a text.
    pub fn symbol(&mut self, text: &str) -> u32 {
        self.store.values.symbol(text)
    }

    /// The text of a symbol.
    pub fn text(&self, symbol: u32) -> &str {
        self.store.values.text(symbol)
    }

    /// The cell for a number.
    pub fn number_cell(&mut self, number: i64) -> u32 {
        self.store.values.numbers.cell(number)
    }

    /// The number in a cell. One from -2^30 to 2^31 - 1 is its own cell, read as an `i32`.
    pub fn number(&self, cell: u32) -> i64 {
        self.store.values.numbers.value(cell)
    }

    /// The keys and values of a map, sorted by the cells of the keys.
    pub fn map(&self, id: u32) -> &[(u32, u32)] {
        self.store.values.maps.entries(id)
    }

    /// The two numbers that `pair_id` gave `id` to.
    pub fn pair(&self, id: u32) -> Option<[u32; 2]> {
        self.store.values.pairs.parts(id)
    }
}
