//! Tells at once how far a value gets over consecutive nodes.

use super::Interval;
use super::graph::Adjacency;

#[derive(Debug)]
pub struct Jumps {
    first_node: u32,
    /// For each node, one more than the highest lower node that leads to it, or else 0. That is by
    /// one edge, or by a detour: an edge to a higher node and another back down.
    nearest: Vec<u32>,
    /// For each node, the first above it whose `nearest` is below it.
    /// The node reaches all those in between.
    covered_until: Vec<u32>,
    /// For each node, the highest at or below it whose detour goes past it, or else 0.
    /// It is empty if there are no detours.
    detours: Vec<u32>,
}

impl Jumps {
    pub fn new(nodes: Interval, successors: &Adjacency) -> Self {
        let count = (nodes.last - nodes.first) as usize + 1;
        let mut nearest = vec![0; count];
        for (index, from) in (0..count).zip(nodes.first..) {
            for &to in successors.of(index, index).iter().filter(|&&to| from < to) {
                nearest[(to - nodes.first) as usize] = from + 1;
            }
        }
        let detours = add_detours(nodes.first, successors, &mut nearest);
        let mut covered_until = vec![0; count];
        for index in (0..count).rev() {
            let (node, mut next) = (index as u32 + nodes.first, index + 1);
            while next < count && nearest[next] > node {
                next = (covered_until[next] - nodes.first) as usize;
            }
            covered_until[index] = next as u32 + nodes.first;
        }
        Self {
            first_node: nodes.first,
            nearest,
            covered_until,
            detours,
        }
    }

    #[inline]
    fn index(&self, node: u32) -> usize {
        node.wrapping_sub(self.first_node) as usize
    }

    /// See [`Graph::extend`](super::Graph::extend).
    #[inline]
    pub fn extend(&self, reached: Interval, limit: u32) -> u32 {
        let covered = self.covered_until.get(self.index(reached.first));
        let mut next = covered.map_or(0, |&node| node).max(reached.last + 1);
        while next <= limit
            && self
                .nearest
                .get(self.index(next))
                .is_some_and(|&nearest| nearest > reached.first)
        {
            next = self.covered_until[self.index(next)];
        }
        if self.detours.is_empty() {
            return limit.min(next - 1);
        }
        // A detour counts only if it turns inside the interval, and not at a kill.
        let mut last = limit.saturating_sub(1).min(next - 1).max(reached.last);
        while let Some(&start) = self
            .detours
            .get(self.index(last))
            .filter(|&&start| start > reached.last)
        {
            last = start - 1;
        }
        last
    }
}

/// Raises `nearest` where a detour helps, and returns [`Jumps::detours`]. Against the flow of
/// control, that is the only way into the body of a loop.
fn add_detours(first: u32, successors: &Adjacency, nearest: &mut [u32]) -> Vec<u32> {
    const EDGES_TRIED: usize = 4;
    let index = |node: u32| (node - first) as usize;
    let of = |node: u32| successors.of(index(node), index(node)).iter().copied();
    let (nodes, mut turns) = (first..first + nearest.len() as u32, Vec::new());
    for from in nodes.clone() {
        for turn in of(from).filter(|&turn| turn > from + 1) {
            for to in of(turn)
                .take(EDGES_TRIED)
                .filter(|&to| from < to && to < turn)
            {
                if nearest[index(to)] <= from {
                    turns.resize(nearest.len(), 0);
                    (nearest[index(to)], turns[index(to)]) = (from + 1, turn);
                }
            }
        }
    }
    let mut open: Vec<(u32, u32)> = Vec::new();
    for (node, turn) in nodes.zip(&mut turns) {
        open.push((node, *turn));
        while open.pop_if(|detour| detour.1 <= node).is_some() {}
        *turn = open.last().map_or(0, |detour| detour.0);
    }
    turns
}
