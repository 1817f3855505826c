//! The edges of a batch, by the block that they leave.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::grouped::Grouped;
use super::{Batch, Block, Edge, Id};

/// Positions in [`Batch::edges`], by block. Get it with [`Batch::shared`].
pub(crate) struct Successors(Grouped<u32>);

impl Successors {
    pub(crate) fn new(batch: &Batch<'_>) -> Self {
        let tails = batch.edges.iter().map(|edge| edge.from.cell());
        Self(Grouped::new(batch.block_starts.len(), tails.zip(0..)))
    }

    /// The edges that leave `block`, each with its position.
    pub(crate) fn of<'a>(
        &self,
        batch: &'a Batch<'_>,
        block: Block,
    ) -> impl Iterator<Item = (u32, &'a Edge)> {
        let edges = self.0.get(block.index()).iter();
        edges.map(|&edge| (edge, &batch.edges[edge as usize]))
    }

    /// The edges of a path that matter. One does not if each other way soon joins the path again, as after an `if`.
    pub(crate) fn telling_edges<'a>(
        &self,
        batch: &Batch<'_>,
        path: &[&'a Edge],
        is_avoided: impl Fn(Block) -> bool,
    ) -> Vec<&'a Edge> {
        /// A longer way round counts as none.
        const LONGEST_DETOUR: usize = 64;
        let places: FxHashMap<_, _> = (path.iter().zip(1..))
            .map(|(edge, place)| (edge.to, place))
            .collect();
        let has_detour = |start: Block, place: usize| {
            let (mut seen, mut next) = (vec![start], 0);
            while let Some(&block) = seen.get(next).filter(|_| next < LONGEST_DETOUR) {
                next += 1;
                match places.get(&block) {
                    Some(&joined) if joined >= place => return true,
                    None if !is_avoided(block) => {
                        for (_, edge) in self.of(batch, block).take(LONGEST_DETOUR) {
                            if !seen.contains(&edge.to) {
                                seen.push(edge.to);
                            }
                        }
                    }
                    _ => {}
                }
            }
            false
        };
        let is_telling = |&(place, taken): &(usize, &&Edge)| {
            let mut others = self
                .of(batch, taken.from)
                .filter(|(_, edge)| edge.to != taken.to);
            taken.to <= taken.from || others.any(|(_, edge)| !has_detour(edge.to, place))
        };
        path.iter()
            .enumerate()
            .filter(is_telling)
            .map(|(_, edge)| *edge)
            .collect()
    }

    /// The fewest edges, and at least one, that lead from `start` to `goal` through no block that `is_avoided`.
    /// The search counts `edges_left` down, and gives up at 0.
    pub(crate) fn shortest_path<'a>(
        &self,
        batch: &'a Batch<'_>,
        start: Block,
        goal: Block,
        is_avoided: impl Fn(Block) -> bool,
        edges_left: &mut usize,
    ) -> Option<Vec<&'a Edge>> {
        let mut arrivals: FxHashMap<Block, &Edge> = FxHashMap::default();
        let mut queue = VecDeque::from([start]);
        while !arrivals.contains_key(&goal) {
            for (_, edge) in self.of(batch, queue.pop_front()?) {
                *edges_left = edges_left.checked_sub(1)?;
                if !arrivals.contains_key(&edge.to) && (edge.to == goal || !is_avoided(edge.to)) {
                    arrivals.insert(edge.to, edge);
                    queue.push_back(edge.to);
                }
            }
        }
        let earlier = |edge: &&Edge| {
            arrivals
                .get(&edge.from)
                .copied()
                .filter(|_| edge.from != start)
        };
        let mut edges: Vec<_> =
            std::iter::successors(arrivals.get(&goal).copied(), earlier).collect();
        edges.reverse();
        Some(edges)
    }
}
