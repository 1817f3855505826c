//! `.bound`: keeps a relation of maps finite by merging and dropping rows.
//!
//! Which rows survive depends only on their contents and on the round that offers them, so other
//! rows in the same database change nothing.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::places::{Places, is_same_place, replace_map};
use super::pools::{Pools, scaled};
use crate::datalog::definitions::Definitions;
use crate::datalog::definitions::bound::Bound;
use crate::datalog::definitions::declaration::{MAX_COLUMNS, RelationId};
use crate::datalog::options::Options;
use crate::datalog::store::maps::Maps;
use crate::datalog::store::numbers::Numbers;
use crate::datalog::store::row::Row;
use crate::datalog::store::rows::Rows;
use crate::datalog::store::table::Table;
use crate::datalog::store::values::Values;
use crate::datalog::store::with_width;

struct Group {
    /// The entries that do not vary.
    fixed: u32,
    /// The entries that all maps offered so far have.
    shared: u32,
    len: u32,
}

/// What the rows with one key of the budget have used up.
#[derive(Clone, Copy, Default)]
struct Spent {
    rows: u32,
    entries: usize,
}

impl Spent {
    #[inline]
    fn add<const WIDTH: usize>(&mut self, row: &[u32; WIDTH], maps: &Maps) {
        self.rows += 1;
        self.entries += maps.entries(row[WIDTH - 1]).len();
    }

    fn reaches(self, rows: u32, entries: u32, factor: u32) -> bool {
        u64::from(self.rows) >= scaled(rows, factor)
            || self.entries as u64 >= scaled(entries, factor)
    }
}

/// Applies a bound to the rows that each round offers.
pub struct Admission<'a> {
    pub bound: &'a Bound,
    mark: Option<(u32, u32)>,
    merge_after: u32,
    drop_after: u32,
    budget: u32,
    per_column: Option<usize>,
    places: Places,
    /// For the places that have enough maps to reach a limit.
    groups: FxHashMap<Row, Vec<Group>>,
    /// By all rows. Until that is a whole budget, no key's share of it matters.
    total: Spent,
    /// By the key of the budget, for the first `charged` rows.
    spent: FxHashMap<u32, Spent>,
    charged: usize,
    /// Some key has used up a budget as it is written.
    is_any_spent: bool,
    /// The rows of the bound's `scale`, which are derived only then.
    pub scale: Option<Arc<Table>>,
    pub pools: Pools,
    /// Each merged row, and the row that it replaced.
    pub replaced: Vec<(Row, Row)>,
}

impl<'a> Admission<'a> {
    pub fn new(
        program: &Definitions,
        relation: RelationId,
        bound: &'a Bound,
        numbers: &mut Numbers,
    ) -> Self {
        let Options {
            merge_after,
            drop_after,
            budget,
            ..
        } = program.options;
        let budget = budget.unwrap_or(bound.budget);
        let mut columns = program.declaration(relation).columns.iter();
        Self {
            bound,
            mark: bound.mark.map(|(key, value)| (numbers.cell(key), value)),
            merge_after: merge_after.unwrap_or(bound.merge_after),
            drop_after: drop_after.unwrap_or(bound.drop_after),
            budget,
            per_column: bound
                .per
                .as_ref()
                .and_then(|(name, _)| columns.position(|column| column.name == *name)),
            places: Places::default(),
            groups: FxHashMap::default(),
            total: Spent::default(),
            spent: FxHashMap::default(),
            charged: 0,
            is_any_spent: Spent::default().reaches(budget, bound.entries, 1),
            scale: None,
            pools: Pools::default(),
            replaced: Vec::new(),
        }
    }

    /// Replaces the sorted `rows` by those that are admitted, and returns the places that lost one.
    pub fn admit(&mut self, rows: &mut Rows, through: Option<&Table>, values: &mut Values) -> Rows {
        with_width!(rows.width, WIDTH => self.admit_rows::<WIDTH>(rows, through, values))
    }

    fn admit_rows<const WIDTH: usize>(
        &mut self,
        rows: &mut Rows,
        through: Option<&Table>,
        values: &mut Values,
    ) -> Rows {
        let (first_new, mut overflow) = (self.places.len(), Rows::new(WIDTH - 1));
        let (mut held, mut maps) = (Vec::new(), Vec::new());
        self.pools.charge(self.budget);
        for offered in rows.cells.as_chunks::<WIDTH>().0.chunk_by(is_same_place) {
            let (first, place) = (offered[0], &offered[0][..WIDTH - 1]);
            let is_spent = self.is_any_spent && self.is_spent(place, through);
            let merge_after = self.merge_after(place, through);
            let has_room = self.has_room_for(offered.len(), merge_after);
            if !is_spent && has_room && self.places.open(offered) {
                self.count_crowd(place, through, 0..offered.len());
                continue;
            }
            held.clear();
            maps.clear();
            let mut last = self.places.find(&first, &mut held);
            list_new(offered.iter().map(|row| row[WIDTH - 1]), &held, &mut maps);
            let before = held.len();
            if !maps.is_empty()
                && (is_spent || !self.admit_at(place, merge_after, &mut held, &mut maps, values))
            {
                overflow.push(place);
            }
            self.count_crowd(place, through, before..held.len());
            for &map in &held[before..] {
                last = Some(self.places.add(replace_map(first, map), last));
            }
        }
        let admitted = &self.places.rows::<WIDTH>()[first_new..];
        rows.cells.clear();
        rows.cells.extend_from_slice(admitted.as_flattened());
        for row in admitted {
            self.total.add(row, &values.maps);
        }
        // A budget is charged after the round, so the order of places within it does not matter.
        if self.total.reaches(self.budget, self.bound.entries, 1) {
            self.charge::<WIDTH>(through, &values.maps);
        }
        overflow
    }

    /// Puts each row that has not been charged yet down to its key.
    fn charge<const WIDTH: usize>(&mut self, through: Option<&Table>, maps: &Maps) {
        let uncharged = std::mem::replace(&mut self.charged, self.places.len());
        for row in &self.places.rows::<WIDTH>()[uncharged..] {
            if let Some(key) = self.budget_key(row, through) {
                let spent = self.spent.entry(key).or_default();
                spent.add(row, maps);
                self.is_any_spent |= spent.reaches(self.budget, self.bound.entries, 1);
            }
        }
    }

    /// Whether a place can hold so many maps with none merged or dropped.
    #[inline]
    fn has_room_for(&self, maps: usize, merge_after: u32) -> bool {
        maps <= merge_after.min(self.drop_after) as usize
    }

    /// How many maps a group at the place may have as they are.
    #[inline]
    fn merge_after(&self, place: &[u32], through: Option<&Table>) -> u32 {
        let is_in_full_pool = self.pools.is_any_full()
            && (self.budget_key(place, through)).is_some_and(|key| self.pools.is_full(key));
        match is_in_full_pool {
            true => self.merge_after.min(1),
            false => self.merge_after,
        }
    }

    /// Counts those of the place's `new` rows that found it crowded.
    #[inline]
    fn count_crowd(&mut self, place: &[u32], through: Option<&Table>, new: Range<usize>) {
        let late = new.start.max(self.bound.crowd as usize)..new.end;
        if !late.is_empty()
            && let Some(key) = self.budget_key(place, through)
        {
            self.pools.count(key, late.len());
        }
    }

    fn is_spent(&self, place: &[u32], through: Option<&Table>) -> bool {
        let Some(key) = self.budget_key(place, through) else {
            return false;
        };
        let row = self.scale.as_deref().and_then(|scale| scale.first_row(key));
        let factor = row.map_or(1, |row| row[1]);
        let spent = self.spent.get(&key).copied().unwrap_or_default();
        spent.reaches(self.budget, self.bound.entries, factor)
    }

    /// The relation to fill `scale` from, once that matters.
    pub fn wanted_scale(&self) -> Option<RelationId> {
        (self.bound.scale).filter(|_| self.is_any_spent && self.scale.is_none())
    }

    /// The relation to fill the members of `pools` from, once that matters.
    pub fn wanted_pool(&self) -> Option<RelationId> {
        (self.bound.pool).filter(|_| self.pools.need_members(self.budget))
    }

    #[inline]
    fn budget_key(&self, cells: &[u32], through: Option<&Table>) -> Option<u32> {
        let cell = cells[self.per_column?];
        match self.bound.through {
            None => Some(cell),
            Some(_) => through.and_then(|table| Some(table.first_row(cell)?[1])),
        }
    }

    /// Adds the new `maps` to those `held` at the place with these `cells`, merging where need be.
    /// Returns whether none was dropped.
    #[inline]
    fn admit_at(
        &mut self,
        cells: &[u32],
        merge_after: u32,
        held: &mut Vec<u32>,
        maps: &mut [u32],
        values: &mut Values,
    ) -> bool {
        // A place that has groups holds too many maps for this.
        if self.has_room_for(held.len() + maps.len(), merge_after) {
            maps.iter().for_each(|&map| held.push(map));
            return true;
        }
        let mut groups = self.groups.remove(&Row::new(cells)).unwrap_or_default();
        if groups.is_empty() {
            for &map in &*held {
                self.join_group(&mut groups, map, merge_after, &mut values.maps);
            }
        }
        sort_by_contents(maps, values);
        let (mut is_complete, mut has_merged) = (true, false);
        for &offered in &*maps {
            let Some(admitted) =
                self.join_group(&mut groups, offered, merge_after, &mut values.maps)
            else {
                is_complete = false;
                continue;
            };
            // Until a merged map comes in, each offered one is new.
            has_merged |= admitted != offered;
            if !has_merged || !held.contains(&admitted) {
                held.push(admitted);
                if admitted != offered {
                    self.replaced
                        .push((with_map(cells, admitted), with_map(cells, offered)));
                }
            }
        }
        self.groups.insert(Row::new(cells), groups);
        is_complete
    }

    /// The map that stands for `map` in its group, or `None` if there is no room for the group.
    fn join_group(
        &self,
        groups: &mut Vec<Group>,
        map: u32,
        merge_after: u32,
        maps: &mut Maps,
    ) -> Option<u32> {
        let (varying, mark) = (&self.bound.varying, self.mark);
        let fixed = maps.retain(map, |_, entry| {
            !varying.contains(&entry.1) && Some(entry) != mark
        });
        let at = groups
            .iter()
            .position(|group| group.fixed == fixed)
            .unwrap_or(groups.len());
        if at >= self.drop_after as usize {
            return None;
        } else if at == groups.len() {
            groups.push(Group {
                fixed,
                shared: map,
                len: 0,
            });
        }
        let group = &mut groups[at];
        group.shared = maps.intersection(group.shared, map);
        if group.len < merge_after {
            group.len += 1;
            return Some(map);
        }
        Some(mark.map_or(group.shared, |(key, value)| {
            maps.put(group.shared, key, value)
        }))
    }
}

/// Appends the `offered` maps that are not `held`.
#[inline]
fn list_new(offered: impl ExactSizeIterator<Item = u32>, held: &[u32], new: &mut Vec<u32>) {
    const FEW: usize = 64;
    if held.len().min(offered.len()) > FEW {
        let held = FxHashSet::from_iter(held);
        return new.extend(offered.filter(|map| !held.contains(map)));
    }
    for map in offered {
        if held.is_empty() || !held.contains(&map) {
            new.push(map);
        }
    }
}

fn with_map(cells: &[u32], map: u32) -> Row {
    let mut row = [map; MAX_COLUMNS];
    row[..cells.len()].copy_from_slice(cells);
    Row::new(&row[..=cells.len()])
}

/// Orders maps by what they say, the smallest first. Ids of maps, pairs, symbols and large
/// numbers depend on history.
fn sort_by_contents(maps: &mut [u32], values: &Values) {
    let entries = |map| values.maps.entries(map);
    let number = |cell| match Numbers::is_large(cell) {
        true => Err(values.numbers.value(cell)),
        false => Ok(cell),
    };
    let describe = |&(key, value): &(u32, u32)| {
        let parts = values.pairs.parts(key).map(|parts| parts.map(number));
        (parts.ok_or(number(key)), values.text(value))
    };
    if maps
        .iter()
        .flat_map(|&map| entries(map))
        .any(|entry| Numbers::is_large(entry.0) || values.pairs.parts(entry.0).is_some())
    {
        return maps.sort_by_cached_key(|&map| {
            let mut described: Vec<_> = entries(map).iter().map(describe).collect();
            described.sort_unstable();
            (described.len(), described)
        });
    }
    maps.sort_unstable_by(|&one, &other| {
        let (one, other) = (entries(one), entries(other));
        one.len().cmp(&other.len()).then_with(|| {
            let difference = one.iter().zip(other).find(|(one, other)| one != other);
            difference.map_or(std::cmp::Ordering::Equal, |(one, other)| {
                describe(one).cmp(&describe(other))
            })
        })
    });
}
