//! The `pool` of a `.bound`: keys that each keep to their budget may still be too many together.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::datalog::store::table::Table;

/// A budget times the number in the cell `factor`, if that is above 1.
pub fn scaled(budget: u32, factor: u32) -> u64 {
    u64::from(budget) * u64::from(factor.cast_signed().max(1).cast_unsigned())
}

/// Counts the rows that come to crowded places, by the pool of their key.
#[derive(Default)]
pub struct Pools {
    /// The rows of the bound's `pool`, which are derived only once one may be full.
    pub members: Option<Arc<Table>>,
    /// By all keys.
    total: u64,
    /// By key, for the rows that no pool has been charged with yet.
    uncharged: FxHashMap<u32, u64>,
    charged: FxHashMap<u32, u64>,
    keys_of_full_pools: FxHashSet<u32>,
}

impl Pools {
    pub fn count(&mut self, key: u32, rows: usize) {
        self.total += rows as u64;
        *self.uncharged.entry(key).or_default() += rows as u64;
    }

    pub fn need_members(&self, budget: u32) -> bool {
        self.total >= budget.into() && self.members.is_none()
    }

    /// Charges the pools with what has been counted. This is done between rounds, so no order within one matters.
    pub fn charge(&mut self, budget: u32) {
        let Some(members) = &self.members else { return };
        let mut filled = FxHashSet::default();
        for (key, rows) in self.uncharged.drain() {
            let Some(&[_, pool, factor]) = members.first_row(key) else {
                continue;
            };
            let charged = self.charged.entry(pool).or_default();
            *charged += rows;
            if *charged >= scaled(budget, factor) && !self.keys_of_full_pools.contains(&key) {
                filled.insert(pool);
            }
        }
        if !filled.is_empty() {
            let rows = members
                .rows
                .cells
                .chunks(3)
                .filter(|row| filled.contains(&row[1]));
            self.keys_of_full_pools.extend(rows.map(|row| row[0]));
        }
    }

    #[inline]
    pub fn is_any_full(&self) -> bool {
        !self.keys_of_full_pools.is_empty()
    }

    pub fn is_full(&self, key: u32) -> bool {
        self.keys_of_full_pools.contains(&key)
    }
}
