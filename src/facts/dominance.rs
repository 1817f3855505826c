//! The dominator trees and the back edges of the flow blocks.

use std::sync::Arc;

use petgraph::graph::DiGraph;
use petgraph::visit::DfsPostOrder;

use super::Providers;
use crate::cfg::dominators::{self, Reversed, Subtree};
use crate::cfg::{Batch, Id};
use crate::datalog::Sink;

pub(super) const FACTS: Providers = &[
    ("flow_dominator", |batch, sink| {
        state_parents(&dominator_trees(batch), sink)
    }),
    ("flow_subtree", |batch, sink| {
        for (block, subtree) in (0..).zip(dominator_trees(batch).iter()) {
            sink.row(&[block, subtree.first, subtree.last]);
        }
    }),
    ("flow_post_dominator", post_dominators),
    ("flow_back_edge", back_edges),
];

fn edges(batch: &Batch<'_>) -> Vec<(u32, u32)> {
    let edges = batch.edges.iter();
    edges.map(|it| (it.from.cell(), it.to.cell())).collect()
}

/// The first block of each function, and those that no edge leads to.
fn starts(batch: &Batch<'_>) -> Vec<u32> {
    let mut is_start = vec![true; batch.block_starts.len()];
    (batch.edges.iter()).for_each(|edge| is_start[edge.to.index()] = false);
    (batch.members.iter()).for_each(|member| is_start[member.blocks.start.index()] = true);
    let starts = (0..).zip(is_start).filter(|&(_, is_start)| is_start);
    starts.map(|(block, _)| block).collect()
}

fn dominator_trees(batch: &Batch<'_>) -> Arc<Vec<Subtree>> {
    batch.shared(|it| dominators::subtrees(it.block_starts.len(), &starts(it), &edges(it)))
}

fn state_parents(trees: &[Subtree], sink: &mut Sink<'_>) {
    for (block, parent) in (0..).zip(dominators::parents(trees)) {
        parent.inspect(|&parent| sink.row(&[block, parent]));
    }
}

fn post_dominators(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    let count = batch.block_starts.len();
    let ends = batch.members.iter().map(|it| it.points.end.previous());
    let exits = ends.map(|point| batch.block_of(point).cell());
    let backwards = edges(batch).into_iter().map(|(from, to)| (to, from));
    let forest = Reversed::new(count, exits, backwards.collect());
    state_parents(
        &dominators::subtrees(count, &forest.roots, &forest.edges),
        sink,
    );
}

/// The edges to a block that a depth-first search has not finished.
fn back_edges(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    let (count, edges) = (batch.block_starts.len(), edges(batch));
    let root = count as u32;
    let from_root = starts(batch).into_iter().map(|start| (root, start));
    let graph = DiGraph::<(), ()>::from_edges(from_root.chain(edges.iter().copied()));
    let mut search = DfsPostOrder::new(&graph, root.into());
    let mut finished = vec![0; count + 1];
    for (time, block) in std::iter::from_fn(|| search.next(&graph)).enumerate() {
        finished[block.index()] = time;
    }
    for (from, to) in edges {
        if finished[to as usize] >= finished[from as usize] {
            sink.row(&[from, to]);
        }
    }
}
