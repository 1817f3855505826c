//! The budgets of a `.bound`. They are charged after each round, so the order of places within one does not matter.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::datalog::definitions::bound::Bound;
use crate::datalog::definitions::declaration::{Declaration, RelationId};
use crate::datalog::store::maps::Maps;
use crate::datalog::store::numbers::Numbers;
use crate::datalog::store::table::Table;

/// What rows are counted by: a key or a pool, and the value that sets them `apart`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Account {
    key: u32,
    part: u32,
}

#[derive(Clone, Copy, Default)]
struct Spent {
    rows: u64,
    entries: u64,
}

impl Spent {
    #[inline]
    fn add<const WIDTH: usize>(&mut self, row: &[u32; WIDTH], maps: &Maps) {
        self.rows += 1;
        self.entries += maps.entries(row[WIDTH - 1]).len() as u64;
    }

    /// Whether this is all of `budget`, times the number in the cell `factor` if that is above 1.
    fn reaches(self, budget: Self, factor: u32) -> bool {
        let factor = u64::from(factor.cast_signed().max(1).cast_unsigned());
        self.rows >= budget.rows * factor || self.entries >= budget.entries * factor
    }
}

/// The rows of the relations that a bound names. Each is derived only once it matters.
#[derive(Default)]
pub struct Consulted {
    pub through: Option<Arc<Table>>,
    pub scale: Option<Arc<Table>>,
    pub pool: Option<Arc<Table>>,
}

pub struct Budgets<'a> {
    bound: &'a Bound,
    budget: Spent,
    per_column: Option<usize>,
    /// A column of maps, and a key of those.
    apart: Option<(usize, u32)>,
    pub tables: Consulted,
    /// By all rows. Until that is a whole budget, no account's share of it matters.
    total: Spent,
    /// By the first `charged` rows.
    spent: FxHashMap<Account, Spent>,
    charged: usize,
    /// Some account has used up a budget as it is written.
    is_any_spent: bool,
    /// So much of the engine's limits is used that no place gets more rows.
    pub is_closed: bool,
    /// The rows that came to a crowded place.
    crowded_total: u64,
    /// Those of them that no pool has been charged with yet.
    crowded: FxHashMap<Account, u64>,
    pools: FxHashMap<Account, Spent>,
    in_full_pool: FxHashSet<Account>,
}

impl<'a> Budgets<'a> {
    pub fn new(
        bound: &'a Bound,
        rows: u32,
        declaration: &Declaration,
        numbers: &mut Numbers,
    ) -> Self {
        let column = |name: &str| declaration.columns.iter().position(|it| it.name == name);
        let budget = Spent {
            rows: rows.into(),
            entries: bound.entries.into(),
        };
        Self {
            bound,
            budget,
            per_column: bound.per.as_ref().and_then(|(name, _)| column(name)),
            apart: (bound.apart.as_ref())
                .and_then(|(name, key)| Some((column(name)?, numbers.cell(*key)))),
            tables: Consulted::default(),
            total: Spent::default(),
            spent: FxHashMap::default(),
            charged: 0,
            is_any_spent: Spent::default().reaches(budget, 1),
            is_closed: false,
            crowded_total: 0,
            crowded: FxHashMap::default(),
            pools: FxHashMap::default(),
            in_full_pool: FxHashSet::default(),
        }
    }

    /// Each relation that the next round needs, and where its rows go.
    pub fn wanted_tables(&mut self) -> impl Iterator<Item = (RelationId, &mut Option<Arc<Table>>)> {
        let (bound, tables) = (self.bound, &mut self.tables);
        let may_fill_pool = self.crowded_total >= self.budget.rows;
        let wanted = [
            (bound.through, &mut tables.through),
            (bound.scale.filter(|_| self.is_any_spent), &mut tables.scale),
            (bound.pool.filter(|_| may_fill_pool), &mut tables.pool),
        ];
        let missing = wanted.into_iter().filter(|(_, table)| table.is_none());
        missing.filter_map(|(relation, table)| Some((relation?, table)))
    }

    #[inline]
    fn account(&self, place: &[u32], maps: &Maps) -> Option<Account> {
        let cell = place[self.per_column?];
        let key = match self.bound.through {
            None => cell,
            Some(_) => self.tables.through.as_ref()?.first_row(cell)?[1],
        };
        let part = (self.apart).map_or(0, |(column, key)| maps.get(place[column], key));
        Some(Account { key, part })
    }

    /// Whether the place gets no more rows.
    #[inline]
    pub fn is_spent(&self, place: &[u32], maps: &Maps) -> bool {
        let is_spent = |account: Account| {
            let row = (self.tables.scale.as_deref()).and_then(|it| it.first_row(account.key));
            let spent = self.spent.get(&account).copied().unwrap_or_default();
            spent.reaches(self.budget, row.map_or(1, |row| row[1]))
        };
        self.is_closed || self.is_any_spent && self.account(place, maps).is_some_and(is_spent)
    }

    #[inline]
    pub fn is_in_full_pool(&self, place: &[u32], maps: &Maps) -> bool {
        !self.in_full_pool.is_empty()
            && (self.account(place, maps)).is_some_and(|it| self.in_full_pool.contains(&it))
    }

    /// Notes which of the place's rows are `new`, since those that found it crowded count against its pool.
    #[inline]
    pub fn note_arrivals(&mut self, place: &[u32], new: Range<usize>, maps: &Maps) {
        let late = new.start.max(self.bound.crowd as usize)..new.end;
        if !late.is_empty()
            && let Some(account) = self.account(place, maps)
        {
            self.crowded_total += late.len() as u64;
            *self.crowded.entry(account).or_default() += late.len() as u64;
        }
    }

    /// Charges the rows that have been admitted, of which the last round added those from `first_new` on.
    pub fn charge<const WIDTH: usize>(
        &mut self,
        rows: &[[u32; WIDTH]],
        first_new: usize,
        maps: &Maps,
    ) {
        for row in &rows[first_new..] {
            self.total.add(row, maps);
        }
        if !self.total.reaches(self.budget, 1) {
            return;
        }
        for row in &rows[std::mem::replace(&mut self.charged, rows.len())..] {
            if let Some(account) = self.account(row, maps) {
                let spent = self.spent.entry(account).or_default();
                spent.add(row, maps);
                self.is_any_spent |= spent.reaches(self.budget, 1);
            }
        }
    }

    /// Charges the pools with the rows of earlier rounds.
    pub fn charge_pools(&mut self) {
        let Some(members) = &self.tables.pool else {
            return;
        };
        for (account, rows) in self.crowded.drain() {
            let Some(&[_, pool, factor]) = members.first_row(account.key) else {
                continue;
            };
            let with_key = |key| Account { key, ..account };
            let spent = self.pools.entry(with_key(pool)).or_default();
            spent.rows += rows;
            if spent.reaches(self.budget, factor) && !self.in_full_pool.contains(&account) {
                let rows = members.rows.cells.chunks(3).filter(|row| row[1] == pool);
                self.in_full_pool.extend(rows.map(|row| with_key(row[0])));
            }
        }
    }
}
