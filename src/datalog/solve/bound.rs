//! `.bound`: keeps a relation of maps finite by merging and dropping rows.
//!
//! Which rows survive depends only on their contents and on the round that offers them, so other
//! rows in the same database change nothing, unless a bound with a `pool` nears a limit of the engine.

use rustc_hash::{FxHashMap, FxHashSet};

use super::budget::Budgets;
use super::places::{Places, is_same_place, replace_map};
use crate::datalog::definitions::Definitions;
use crate::datalog::definitions::bound::Bound;
use crate::datalog::definitions::declaration::{MAX_COLUMNS, RelationId};
use crate::datalog::store::maps::Maps;
use crate::datalog::store::numbers::Numbers;
use crate::datalog::store::row::Row;
use crate::datalog::store::rows::Rows;
use crate::datalog::store::values::Values;
use crate::datalog::store::with_width;

struct Group {
    /// The entries that do not vary.
    fixed: u32,
    /// The entries that all maps offered so far have.
    shared: u32,
    len: u32,
    /// Whether it has a map without the mark.
    has_exact: bool,
}

/// Applies a bound to the rows that each round offers.
pub struct Admission<'a> {
    pub bound: &'a Bound,
    /// Maps that differ only in entries with these values form a group.
    pub varying: Vec<u32>,
    mark: Option<(u32, u32)>,
    merge_after: u32,
    drop_after: u32,
    pub budgets: Budgets<'a>,
    places: Places,
    /// For the places that have enough maps to reach a limit.
    groups: FxHashMap<Row, Vec<Group>>,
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
        let options = &program.options;
        let budget = options.budget.unwrap_or(bound.budget);
        Self {
            bound,
            varying: bound.varying.clone(),
            mark: bound.mark.map(|(key, value)| (numbers.cell(key), value)),
            merge_after: options.merge_after.unwrap_or(bound.merge_after),
            drop_after: options.drop_after.unwrap_or(bound.drop_after),
            budgets: Budgets::new(bound, budget, program.declaration(relation), numbers),
            places: Places::default(),
            groups: FxHashMap::default(),
            replaced: Vec::new(),
        }
    }

    /// Replaces the sorted `rows` by those that are admitted, and returns the places that lost one.
    pub fn admit(&mut self, rows: &mut Rows, values: &mut Values) -> Rows {
        self.budgets.charge_pools();
        with_width!(rows.width, WIDTH => self.admit_rows::<WIDTH>(rows, values))
    }

    fn admit_rows<const WIDTH: usize>(&mut self, rows: &mut Rows, values: &mut Values) -> Rows {
        let (first_new, mut overflow) = (self.places.len(), Rows::new(WIDTH - 1));
        let (mut held, mut maps) = (Vec::new(), Vec::new());
        for offered in rows.cells.as_chunks::<WIDTH>().0.chunk_by(is_same_place) {
            let (first, place) = (offered[0], &offered[0][..WIDTH - 1]);
            let is_spent = self.budgets.is_spent(place, &values.maps);
            let merge_after = match self.budgets.is_in_full_pool(place, &values.maps) {
                true => self.merge_after.min(1),
                false => self.merge_after,
            };
            let has_room = self.has_room_for(offered.len(), merge_after);
            if !is_spent && has_room && self.places.open(offered) {
                (self.budgets).note_arrivals(place, 0..offered.len(), &values.maps);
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
            (self.budgets).note_arrivals(place, before..held.len(), &values.maps);
            for &map in &held[before..] {
                last = Some(self.places.add(replace_map(first, map), last));
            }
        }
        let admitted = self.places.rows::<WIDTH>();
        rows.cells.clear();
        (rows.cells).extend_from_slice(admitted[first_new..].as_flattened());
        self.budgets.charge(admitted, first_new, &values.maps);
        overflow
    }

    /// Whether a place can hold so many maps with none merged or dropped.
    #[inline]
    fn has_room_for(&self, maps: usize, merge_after: u32) -> bool {
        maps <= merge_after.min(self.drop_after) as usize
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
        let (varying, mark) = (&self.varying, self.mark);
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
                has_exact: false,
            });
        }
        let group = &mut groups[at];
        group.shared = maps.intersection(group.shared, map);
        // Merged maps may come first. Were they to fill the group, no row from here on would be known to be real.
        let is_first_exact = !group.has_exact
            && self.bound.pool.is_some()
            && mark.is_some_and(|(key, value)| maps.get(map, key) != value);
        if group.len < merge_after || is_first_exact {
            group.has_exact |= is_first_exact;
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
