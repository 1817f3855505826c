//! The control-flow graph of each region, and its dominator tree.

use crate::cfg::dominators::Subtree;
use crate::cfg::{Batch, cells, dominators};
use crate::datalog::Sink;
use crate::ir::{BlockId, Function, OpId, Run};
use crate::tables::OpEntry;

/// What dominance means in a language. Its rules must say the same, by `in_flat_graph` and `free_of_order`.
pub(crate) struct GraphKind {
    /// Whether regions are only a grouping of one graph, whose values are seen after them too.
    pub(crate) is_flat: bool,
    /// Whether the operands of such an op need not be defined above it.
    pub(crate) is_phi: fn(&OpEntry) -> bool,
}

impl GraphKind {
    /// Each region is a graph of its own, and values merge in block arguments.
    pub(super) const NESTED: Self = Self {
        is_flat: false,
        is_phi: |_| false,
    };
}

/// The successors of a block's last op.
fn listed(function: &Function, block: BlockId) -> Run {
    (function[block].last_op).map_or(Run::default(), |op| function[op].successors)
}

/// Those of them that are in its own region.
fn siblings(function: &Function, block: BlockId, listed: Run) -> impl Iterator<Item = BlockId> {
    let targets = function.successors[listed.range()]
        .iter()
        .map(|it| it.block);
    targets.filter(move |&target| function[target].region == function[block].region)
}

/// By the block's index in its function.
pub(super) fn tree(function: &Function, is_flat: bool) -> Vec<Subtree> {
    let node = |block: BlockId| block.index() as u32;
    let (mut roots, mut edges) = (Vec::new(), Vec::with_capacity(function.successors.len()));
    for region in &function.regions {
        let Some(entry) = region.first_block else {
            continue;
        };
        match function[region.op].block {
            Some(holder) if is_flat => edges.push((node(holder), node(entry))),
            _ => roots.push(node(entry)),
        }
    }
    let blocks = (0..function.blocks.len()).map(BlockId::new);
    if is_flat {
        for block in blocks {
            edges.extend(exiting_edges(function, block).map(|to| (node(block), node(to))));
        }
    } else {
        // A loop that does nothing else waits for many of these ops side by side.
        let listed = Vec::from_iter(blocks.clone().map(|block| listed(function, block)));
        for (block, listed) in blocks.zip(listed) {
            edges.extend(siblings(function, block, listed).map(|to| (node(block), node(to))));
        }
    }
    dominators::subtrees(function.blocks.len(), &roots, &edges)
}

/// Where control goes from a basic block of a flat graph: to its successors, or else to its region's.
fn exiting_edges(function: &Function, block: BlockId) -> impl Iterator<Item = BlockId> {
    let holds_region = |op: OpId| function[op].first_region.is_some();
    let is_basic = !function[block].first_op.is_some_and(holds_region);
    let holder = |&block: &BlockId| function[function[function[block].region?].op].block;
    let branches = |op: OpId| function[op].successors.len > 0;
    let leaving = std::iter::successors(is_basic.then_some(block), holder)
        .find(|&block| function[block].last_op.is_some_and(branches));
    (leaving.into_iter()).flat_map(|block| siblings(function, block, listed(function, block)))
}

pub(crate) fn dominator_subtree(batch: &Batch<'_>, sink: &mut Sink<'_>, kind: &GraphKind) {
    for member in batch.own_members() {
        for (index, subtree) in tree(member.function, kind.is_flat).iter().enumerate() {
            if let Some(number) = batch.block_number(member, BlockId::new(index))
                && subtree.first > 0
            {
                sink.row(cells![number, subtree.first, subtree.last]);
            }
        }
    }
}
