//! A finding's path, block by block.
//! Where the finding has no witness, or one that starts midway, a shortest way serves.

use super::Sketch;
use crate::cfg::{Block, Id};
use crate::solve::Finding;

impl Sketch<'_, '_> {
    /// The blocks from the function's entry to the fault, or for a leak, on to where the value is lost.
    pub(super) fn route(&self, finding: Option<&Finding>) -> Vec<Block> {
        let Some((finding, fault)) = finding.zip(self.fault) else {
            return Vec::new();
        };
        let batch = &self.solver.batch;
        let first = self.member.blocks.start;
        let witness = finding
            .route
            .iter()
            .map(|&block| first.plus(block as usize));
        let mut witness: Vec<_> = witness
            .filter(|&block| self.member.blocks.contains(block))
            .collect();
        witness.extend(witness.is_empty().then(|| batch.block_of(fault)));
        let mut route = vec![self.ends()[0]];
        let notes = finding
            .notes
            .iter()
            .filter_map(|note| self.point_at(&note.location));
        let stops = notes
            .map(|point| batch.block_of(point))
            .filter(|block| !witness.contains(block));
        for stop in stops.chain([witness[0]]) {
            let way = self.between(route[route.len() - 1], stop);
            route.extend(
                way.filter(|_| self.between(stop, witness[0]).is_some())
                    .unwrap_or_default(),
            );
        }
        // A slice's path steps over the blocks that do not matter to it.
        for pair in witness.windows(2) {
            let way = self.between(pair[0], pair[1]).filter(|way| !way.is_empty());
            route.extend(way.unwrap_or_else(|| vec![pair[1]]));
        }
        route
    }

    /// The blocks after `start` on a shortest way to `goal`.
    fn between(&self, start: Block, goal: Block) -> Option<Vec<Block>> {
        if start == goal {
            return Some(Vec::new());
        }
        let batch = &self.solver.batch;
        let mut all = usize::MAX;
        let edges = (self.successors).shortest_path(batch, start, goal, |_| false, &mut all)?;
        Some(edges.iter().map(|edge| edge.to).collect())
    }
}
