//! What solving keeps from one call to the next, besides the rows.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use regex_lite::Regex;
use rustc_hash::FxHashMap;

use super::history::History;
use super::kernel::Graph;
use super::reclaim::Goals;
use crate::datalog::definitions::declaration::RelationId;
use crate::datalog::store::rows::Rows;
use crate::datalog::store::table::Table;

/// How rows came to be in a relation.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Method {
    /// The client stated them.
    Input,
    /// A rule ran once.
    Join,
    /// A rule ran in each round of a recursion.
    Recursion,
    /// The kernel solved a recursive rule.
    Kernel,
    /// They were sorted, indexed or merged into earlier rounds.
    Upkeep,
}

/// The relation, the index of the rule if one ran, and how.
pub type Activity = (RelationId, Option<usize>, Method);

pub type Tallies = BTreeMap<Activity, (u64, Duration)>;

#[derive(Debug, Default)]
pub struct Records {
    /// The edge relations that the kernel has prepared.
    pub graphs: Vec<(Arc<Table>, Arc<Graph>)>,
    /// The tuples of each `rank`, by the address of its plan.
    pub rankings: FxHashMap<usize, Arc<Table>>,
    /// The size of those.
    pub ranking_bytes: usize,
    /// The regular expression that each symbol has been compiled to.
    pub patterns: FxHashMap<u32, Result<Regex, regex_lite::Error>>,
    /// The number of rows stated, which the limits grow with.
    pub input_rows: u64,
    /// The stated rows of inputs that are also recursive, for solving them again.
    pub stated: Vec<(RelationId, Rows)>,
    /// By the first member of a recursion.
    pub histories: FxHashMap<RelationId, History>,
    pub tallies: Tallies,
    /// With none, every relation is kept.
    pub goals: Option<Goals>,
}

impl Records {
    /// Drops the rankings, and the graphs whose edges are gone.
    pub fn forget_caches(&mut self) {
        self.rankings.clear();
        self.ranking_bytes = 0;
        self.graphs
            .retain(|(edges, _)| Arc::strong_count(edges) > 1);
    }

    /// Drops what belongs to the relations from the index `first` on, or to the plans of a query.
    pub fn forget_from(&mut self, first: usize) {
        self.goals = None;
        self.forget_caches();
        self.histories
            .retain(|relation, _| relation.index() < first);
        self.tallies
            .retain(|activity, _| activity.0.index() < first);
    }
}
