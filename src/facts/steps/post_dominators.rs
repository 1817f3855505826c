//! Post-dominator trees over segments, by which a slice steps over what it does not need.

use super::segments::Segments;
use crate::cfg::{Batch, Id, dominators};
use crate::datalog::Sink;

/// In the place of a root's parent.
const NONE: u32 = u32::MAX;

pub(super) fn state(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    let segments = batch.shared(Segments::new);
    let count = segments.functions.len();
    let jumps =
        (segments.jumps.iter()).map(|jump| (segments.target_of(jump).cell(), jump.from.cell()));
    let calls = (segments.calls.iter()).map(|&[from, _, _, next]| (next, from));
    let exits = segments.lasts.iter().map(|&[_, last]| last);
    let forest = dominators::Reversed::new(count, exits, jumps.chain(calls).collect());
    let trees = dominators::subtrees(count, &forest.roots, &forest.edges);
    for ((segment, subtree), parent) in (0..).zip(&trees).zip(dominators::parents(&trees)) {
        sink.row(&[
            segment,
            subtree.first,
            subtree.last,
            parent.unwrap_or(NONE),
            forest.root_of[segment as usize],
        ]);
    }
}
