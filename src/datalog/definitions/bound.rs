//! The settings of a `.bound`.

use serde::{Deserialize, Serialize};

use super::declaration::RelationId;
use crate::datalog::error::Position;

/// What a `.bound` directive says.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Bound {
    pub position: Position,
    /// Maps that differ only in entries with these values form a group.
    pub varying: Vec<u32>,
    /// Lists those values instead.
    pub varying_in: Option<RelationId>,
    /// The key and value that a merged map gains.
    pub mark: Option<(i64, u32)>,
    pub merge_after: u32,
    pub drop_after: u32,
    pub budget: u32,
    /// A second budget, on the entries of the maps.
    pub entries: u32,
    /// The column that the budget is counted by.
    pub per: Option<(String, Position)>,
    /// Takes that column's cell to the key of the budget.
    pub through: Option<RelationId>,
    /// A column of maps and a key of those. Rows that differ in that entry have budgets of their own.
    pub apart: Option<(String, i64)>,
    /// Gives a key the factor that multiplies both of its budgets.
    pub scale: Option<RelationId>,
    /// Gives a key of the budget its pool, and the factor of that.
    pub pool: Option<RelationId>,
    /// A row that comes to a place with this many is charged to its pool too.
    pub crowd: u32,
    pub overflow: Option<RelationId>,
}

impl Bound {
    /// The relations that it reads, each with its setting.
    pub fn reads(&self) -> impl Iterator<Item = (&'static str, RelationId)> {
        let settings = [
            ("vary", self.varying_in),
            ("per", self.through),
            ("scale", self.scale),
            ("pool", self.pool),
        ];
        (settings.into_iter()).filter_map(|(setting, relation)| Some((setting, relation?)))
    }
}
