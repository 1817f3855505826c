//! How the relations of a program depend on each other.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::declaration::RelationId;
use super::lists::Words;

/// Relations that are defined in terms of each other.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Stratum {
    pub members: Vec<RelationId>,
}

/// For each relation, the first atoms of the rules that could give it a first row. In a typical
/// database most relations are empty because all of those are, and this table shows it cheaply.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct Guards {
    /// For each relation, where its guards start and end. It ends before it starts if the relation has none.
    ranges: Words,
    guards: Words,
}

impl Guards {
    pub fn from_ranges(ranges: Vec<Option<Range<u32>>>, guards: Vec<RelationId>) -> Self {
        let ends = |range: Option<Range<u32>>| range.map_or([1, 0], |it| [it.start, it.end]);
        Self {
            ranges: ranges.into_iter().flat_map(ends).collect(),
            guards: guards.into_iter().map(|guard| guard.0).collect(),
        }
    }

    /// `relation` is empty if all of these are. With `None`, it may have rows regardless.
    #[inline]
    pub fn of(&self, relation: RelationId) -> Option<impl Iterator<Item = RelationId>> {
        let [start, end] = [0, 1].map(|it| self.ranges.get(2 * relation.index() + it) as usize);
        Some(self.guards.within(start..end)?.map(RelationId))
    }
}
