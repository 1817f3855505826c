//! Solves `reach(V, Q) :- reach(V, P), edge(P, Q), !kill(V, Q)` without a row for each node.
//!
//! A value spreads over the graph by intervals of nodes. When the numbering follows the edges, an
//! interval runs from one of the value's seeds or kills to the next in a single jump, so the cost
//! depends on those events and not on the size of the graph. Where intervals turn out to cost more
//! than a sweep of the whole graph, the next values are solved together as bit rows.

mod bits;
mod graph;
mod jumps;
mod spread;
mod summary;

use crate::datalog::plan::shape::Horizon;
use bits::{BitRows, LANES};
pub use graph::Graph;
use spread::Spread;

/// What happens to one value. All nodes are named as the graph names them.
#[derive(Debug)]
pub struct Events {
    pub seeds: Vec<u32>,
    /// Sorted nodes that the value may not leave.
    pub exit_kills: Vec<u32>,
    /// Sorted nodes that it may not enter.
    pub entry_kills: Vec<u32>,
    /// An edge is followed only to these nodes.
    pub allowed: Interval,
}

/// Takes values in ascending order, and gives their runs `(value, first, last)` sorted.
pub struct Kernel<'a> {
    graph: &'a Graph,
    spread: Spread,
    /// The work done by intervals since bit rows were last used, and the values it was done for.
    spent: (usize, usize),
    /// All work done by intervals.
    total: usize,
    /// The bit rows that are being filled, and the values of their lanes.
    waiting: Option<(BitRows<'a>, Vec<u32>)>,
    pub runs: Vec<[u32; 3]>,
}

impl<'a> Kernel<'a> {
    pub fn new(graph: &'a Graph, values: usize) -> Self {
        Self {
            graph,
            spread: Spread::default(),
            spent: (0, 0),
            total: 0,
            waiting: None,
            runs: Vec::with_capacity(values),
        }
    }

    /// Returns a measure of the work done.
    #[inline]
    pub fn add(&mut self, value: u32, events: &Events) -> usize {
        let graph = self.graph;
        // Bit rows have no room for a seed that no edge comes near.
        let fits = |events: &Events| events.seeds.iter().all(|&seed| graph.nodes.contains(seed));
        if self.spent.0 > 2 * graph.size() + 1024 && fits(events) {
            let (rows, values) = self
                .waiting
                .get_or_insert_with(|| (BitRows::new(graph), Vec::new()));
            rows.add(events);
            values.push(value);
            return if values.len() == LANES {
                self.flush()
            } else {
                0
            };
        }
        let work = if self.waiting.is_some() {
            self.flush()
        } else {
            0
        } + self.spread.run(graph, events);
        self.total += work;
        if self.total > graph.size() {
            graph.prepare_jumps();
        }
        self.spent = if self.spent.1 == LANES {
            (work, 1)
        } else {
            (self.spent.0 + work, self.spent.1 + 1)
        };
        emit(graph, value, &mut self.spread.reached, &mut self.runs);
        work
    }

    /// Solves the values that wait in bit rows. Returns a measure of the work done.
    pub fn flush(&mut self) -> usize {
        let Some((rows, values)) = self.waiting.take() else {
            return 0;
        };
        let (reached, work) = rows.solve();
        for (value, mut reached) in values.into_iter().zip(reached) {
            emit(self.graph, value, &mut reached, &mut self.runs);
        }
        self.spent = (0, 0);
        work
    }
}

#[inline]
fn emit(graph: &Graph, value: u32, reached: &mut [Interval], runs: &mut Vec<[u32; 3]>) {
    if graph.is_mirrored() {
        reached.reverse();
    }
    runs.extend(
        reached
            .iter()
            .map(|&nodes| graph.rename_all(nodes))
            .map(|nodes| [value, nodes.first, nodes.last]),
    );
}

/// The nodes from `first` to `last`, both included.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Interval {
    pub first: u32,
    pub last: u32,
}

impl Interval {
    pub const MAX_NODE: u32 = i32::MAX as u32;
    pub const ALL: Self = Self::new(0, Self::MAX_NODE);
    pub const EMPTY: Self = Self::new(u32::MAX, 0);

    pub const fn new(first: u32, last: u32) -> Self {
        Self { first, last }
    }

    /// The nodes that a horizon at `limit` lets in, if any.
    pub fn within(horizon: Horizon, limit: i64) -> Option<Self> {
        let (margin, top) = (i64::from(horizon.is_strict), i64::from(Self::MAX_NODE));
        let limit = limit.clamp(-1, top + 1);
        let (first, last) = if horizon.is_upper {
            (0, (limit - margin).min(top))
        } else {
            ((limit + margin).max(0), top)
        };
        (first <= last).then(|| Self::new(first as u32, last as u32))
    }

    fn is_empty(self) -> bool {
        self.first > self.last
    }

    fn contains(self, node: u32) -> bool {
        self.first <= node && node <= self.last
    }

    fn meet(self, other: Self) -> Self {
        Self::new(self.first.max(other.first), self.last.min(other.last))
    }

    fn hull(self, other: Self) -> Self {
        Self::new(self.first.min(other.first), self.last.max(other.last))
    }
}
