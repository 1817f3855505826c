//! Solves `reach(V, Q) :- reach(V, P), edge(P, Q), !kill(V, Q)` without a row for each node.
//!
//! Each value spreads over the graph by intervals of nodes. When the numbering follows the edges,
//! an interval runs from one of the value's seeds or kills to the next in a single jump, so the
//! cost depends on those events and not on the size of the graph. Any numbering gives the right answer.

mod graph;
mod shape;
mod spread;
mod summary;

pub use graph::Graph;
pub use shape::Shape;
pub use spread::Spread;

/// The nodes from `first` to `last`, both included.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Interval {
    pub first: u32,
    pub last: u32,
}

impl Interval {
    pub const MAX_NODE: u32 = i32::MAX as u32;
    pub const ALL: Self = Self::new(0, Self::MAX_NODE);
    const EMPTY: Self = Self::new(u32::MAX, 0);

    pub const fn new(first: u32, last: u32) -> Self {
        Self { first, last }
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
