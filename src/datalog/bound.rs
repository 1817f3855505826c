//! `.bound`: keeps a relation of maps finite by merging and dropping rows.
//!
//! Which rows survive depends only on their contents and on the round that offers them, so other
//! rows in the same database change nothing.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::database::Values;
use super::error::{Checked, Mistake, closest};
use super::store::{Maps, Rows, Table};
use super::{BaseType, MAX_COLUMNS, Options, Position, Program, RelationId, Row};

/// What a `.bound` directive says.
#[derive(Debug, Clone)]
pub struct Bound {
    pub position: Position,
    /// Maps that differ only in entries with these values form a group.
    pub varying: Vec<u32>,
    /// The key and value that a merged map gains.
    pub mark: Option<(u32, u32)>,
    pub merge_after: u32,
    pub drop_after: u32,
    pub budget: u32,
    /// The column that the budget is counted by.
    pub per: Option<(String, Position)>,
    /// Takes that column's cell to the key of the budget.
    pub through: Option<RelationId>,
    pub overflow: Option<RelationId>,
}

impl Bound {
    pub fn check(&self, program: &Program, relation: RelationId) -> Checked {
        let definition = &program.relations[relation.index()];
        let columns = &definition.declaration.columns;
        let fail = |message| Err(Mistake::new(self.position, message));
        let Some((_, place)) = columns
            .split_last()
            .filter(|(last, _)| last.base == BaseType::Map)
        else {
            return fail("the last column of a bounded relation must be a `map`");
        };
        let types = |other: RelationId| &program.relations[other.index()].types[..];
        if self
            .overflow
            .is_some_and(|overflow| types(overflow) != &definition.types[..place.len()])
        {
            return fail("`overflow` needs the columns of the bounded relation, without the last");
        }
        if self
            .overflow
            .is_some_and(|overflow| program.relations[overflow.index()].bound.is_some())
        {
            return fail("the relation in `overflow` cannot be bounded itself");
        }
        if self
            .through
            .is_some_and(|through| program.arity(through) != 2)
        {
            return fail("the relation in `per` must have two columns");
        }
        match &self.per {
            Some((name, position)) if place.iter().all(|column| column.name != *name) => {
                let mistake = Mistake::new(
                    *position,
                    format!("no column before the map is named `{name}`"),
                );
                Err(mistake.suggest(closest(name, place.iter().map(|column| &*column.name))))
            }
            None if self.budget != u32::MAX => {
                fail("a `budget` needs `per`, to say what it is counted by")
            }
            _ => Ok(()),
        }
    }
}

struct Group {
    /// The entries that do not vary.
    fixed: u32,
    /// The entries that all maps offered so far have.
    shared: u32,
    len: u32,
}

/// The rows that agree in every column but the map.
#[derive(Default)]
struct Place {
    maps: SmallVec<[u32; 4]>,
    /// Not worked out until there are enough maps to reach a limit.
    groups: Vec<Group>,
}

/// Applies a bound to the rows that each round offers.
pub struct Bounder<'a> {
    pub bound: &'a Bound,
    merge_after: u32,
    drop_after: u32,
    budget: u32,
    per_column: Option<usize>,
    places: FxHashMap<Row, Place>,
    spent: FxHashMap<u32, u32>,
    /// Each merged row, and the row that it replaced.
    pub replaced: Vec<(Row, Row)>,
}

impl<'a> Bounder<'a> {
    pub fn new(program: &Program, relation: RelationId, bound: &'a Bound) -> Self {
        let Options {
            merge_after,
            drop_after,
            budget,
            ..
        } = program.options;
        let mut columns = program.declaration(relation).columns.iter();
        Self {
            bound,
            merge_after: merge_after.unwrap_or(bound.merge_after),
            drop_after: drop_after.unwrap_or(bound.drop_after),
            budget: budget.unwrap_or(bound.budget),
            per_column: bound
                .per
                .as_ref()
                .and_then(|(name, _)| columns.position(|column| column.name == *name)),
            places: FxHashMap::default(),
            spent: FxHashMap::default(),
            replaced: Vec::new(),
        }
    }

    /// Replaces the sorted `rows` by those that are admitted, and returns the places that lost one.
    pub fn admit(&mut self, rows: &mut Rows, through: Option<&Table>, values: &mut Values) -> Rows {
        let last = rows.width - 1;
        let (offered, mut overflow) = (
            std::mem::replace(rows, Rows::new(last + 1)),
            Rows::new(last),
        );
        let (mut next, mut maps, mut costs) = (0, Vec::new(), Vec::new());
        while next < offered.len() {
            let cells = &offered.row(next)[..last];
            let mut place = self.places.remove(&Row::new(cells)).unwrap_or_default();
            maps.clear();
            while next < offered.len() && offered.row(next).starts_with(cells) {
                maps.extend(Some(offered.row(next)[last]).filter(|map| !place.maps.contains(map)));
                next += 1;
            }
            let key = self.budget_key(cells, through);
            let before = place.maps.len();
            let is_spent =
                key.is_some_and(|key| self.spent.get(&key).copied().unwrap_or(0) >= self.budget);
            if !maps.is_empty()
                && (is_spent || !self.admit_at(cells, &mut place, &mut maps, values))
            {
                overflow.push(cells);
            }
            place.maps[before..]
                .iter()
                .for_each(|&map| rows.push(&with_map(cells, map)));
            costs.extend(key.map(|key| (key, (place.maps.len() - before) as u32)));
            self.places.insert(Row::new(cells), place);
        }
        // A budget is charged after the round, so the order of places within it does not matter.
        costs
            .into_iter()
            .for_each(|(key, cost)| *self.spent.entry(key).or_default() += cost);
        rows.normalise();
        overflow
    }

    fn budget_key(&self, cells: &[u32], through: Option<&Table>) -> Option<u32> {
        let cell = cells[self.per_column?];
        match self.bound.through {
            None => Some(cell),
            Some(_) => {
                through.and_then(|table| Some(table.rows.row(table.find(&[cell]).next()?)[1]))
            }
        }
    }

    /// Adds the new `maps` to `place`, merging where need be. Returns whether none was dropped.
    fn admit_at(
        &mut self,
        cells: &[u32],
        place: &mut Place,
        maps: &mut [u32],
        values: &mut Values,
    ) -> bool {
        if place.groups.is_empty() {
            if place.maps.len() + maps.len() <= self.merge_after.min(self.drop_after) as usize {
                place.maps.extend_from_slice(maps);
                return true;
            }
            for &map in &place.maps {
                self.join_group(&mut place.groups, map, &mut values.maps);
            }
        }
        maps.sort_by_cached_key(|&map| contents(map, values));
        let mut is_complete = true;
        for &offered in &*maps {
            let Some(admitted) = self.join_group(&mut place.groups, offered, &mut values.maps)
            else {
                is_complete = false;
                continue;
            };
            if !place.maps.contains(&admitted) {
                place.maps.push(admitted);
                if admitted != offered {
                    self.replaced
                        .push((with_map(cells, admitted), with_map(cells, offered)));
                }
            }
        }
        is_complete
    }

    /// The map that stands for `map` in its group, or `None` if there is no room for the group.
    fn join_group(&self, groups: &mut Vec<Group>, map: u32, maps: &mut Maps) -> Option<u32> {
        let Bound { varying, mark, .. } = self.bound;
        let fixed = maps.retain(map, |_, entry| {
            !varying.contains(&entry.1) && Some(entry) != *mark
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
        group.shared = maps.retain(group.shared, |maps, (key, value)| {
            maps.get(map, key) == value
        });
        if group.len < self.merge_after {
            group.len += 1;
            return Some(map);
        }
        Some(mark.map_or(group.shared, |(key, value)| {
            maps.put(group.shared, key, value)
        }))
    }
}

fn with_map(cells: &[u32], map: u32) -> Row {
    let mut row = [map; MAX_COLUMNS];
    row[..cells.len()].copy_from_slice(cells);
    Row::new(&row[..=cells.len()])
}

/// Orders maps by what they say, the smallest first. Ids of maps, pairs and symbols depend on history.
fn contents(map: u32, values: &Values) -> impl Ord {
    let describe = |&(key, value): &(u32, u32)| match values.pairs.parts(key) {
        Some(pair) => (true, pair, values.text(value)),
        None => (false, [key, 0], values.text(value)),
    };
    let mut entries: Vec<_> = values.maps.entries(map).iter().map(describe).collect();
    entries.sort_unstable();
    (entries.len(), entries)
}
