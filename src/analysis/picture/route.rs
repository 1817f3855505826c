//! A finding's path, block by block. The finding has its decisions; this joins them up.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::Sketch;
use crate::Finding;

impl Sketch<'_, '_> {
    /// The blocks from the function's entry to the fault, or for a leak, on to where the value is lost.
    pub(super) fn route(&self, finding: Option<&Finding>) -> Vec<u32> {
        let Some((finding, fault)) = finding.zip(self.fault) else {
            return Vec::new();
        };
        let batch = &self.solver.batch;
        let choices = self
            .edges
            .iter()
            .filter(|edge| self.leaving(edge.from).nth(1).is_some());
        let decisions: Vec<_> = choices
            .filter_map(|edge| Some((self.solver.decision(edge, 1)?, edge)))
            .collect();
        let taken = |step| decisions.iter().find(|(decision, _)| decision == step);
        let steps: Vec<_> = finding
            .path
            .iter()
            .filter_map(taken)
            .map(|(_, edge)| (edge.from, edge.to))
            .collect();
        let notes: Vec<_> = finding
            .notes
            .iter()
            .filter_map(|note| self.point_at(&note.location))
            .collect();

        // A leak is reported where it begins, and any other fault where it ends.
        let (early, end) = match finding.rule.as_str() {
            "leak" => {
                let noted = notes
                    .iter()
                    .copied()
                    .rfind(|&point| batch.block_of(point) != batch.block_of(fault));
                (
                    vec![fault],
                    noted
                        .filter(|_| steps.is_empty())
                        .unwrap_or(self.member.points.end - 1),
                )
            }
            _ => (notes, fault),
        };
        let last = batch.block_of(end);
        let mut backbone = vec![steps.first().map_or(last, |&(from, _)| from)];
        for (from, to) in steps {
            self.extend(&mut backbone, from);
            backbone.push(to);
        }
        self.extend(&mut backbone, last);
        let mut route = vec![self.member.blocks.start];
        for point in early {
            let stop = batch.block_of(point);
            let is_passed =
                backbone[..backbone.len() - 1].contains(&stop) || stop == last && point <= end;
            if !is_passed && self.between(stop, backbone[0]).is_some() {
                self.extend(&mut route, stop);
            }
        }
        self.extend(&mut route, backbone[0]);
        route.extend(&backbone[1..]);
        route
    }

    fn extend(&self, route: &mut Vec<u32>, goal: u32) {
        let last = route.last().copied().unwrap_or(goal);
        route.extend(self.between(last, goal).unwrap_or_default());
    }

    /// The blocks after `start` on a shortest way to `goal`.
    fn between(&self, start: u32, goal: u32) -> Option<Vec<u32>> {
        let mut came_from = FxHashMap::from_iter([(start, start)]);
        let mut queue = VecDeque::from([start]);
        while !came_from.contains_key(&goal) {
            for edge in self.leaving(queue.pop_front()?) {
                came_from.entry(edge.to).or_insert_with(|| {
                    queue.push_back(edge.to);
                    edge.from
                });
            }
        }
        let back = std::iter::successors(Some(goal), |block| came_from.get(block).copied());
        let mut blocks: Vec<_> = back.take_while(|&block| block != start).collect();
        blocks.reverse();
        Some(blocks)
    }
}
