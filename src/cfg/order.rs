//! Numbering a function's flow blocks so that a value's blocks lie close together.
//!
//! Edges go upward except inside a strongly connected component, which is contiguous. Blocks that
//! cannot reach the function's end come last, since traps left inline break up every range.

use fixedbitset::FixedBitSet;

use super::grouped::Grouped;
use super::strong_components::for_each_component;
use super::{Batch, Block, Edge, Id, Member};

impl Batch<'_> {
    /// Renumbers the blocks of `member`, and drops the edges out of those that `roots` do not reach.
    pub(super) fn order_blocks(&mut self, member: &Member<'_>, first_edge: usize, roots: &[Block]) {
        let (base, count) = (member.blocks.start.index(), member.blocks.len());
        let (node, edges) = (
            |block: Block| block.index() - base,
            &self.edges[first_edge..],
        );
        let reversed = edges
            .iter()
            .map(|it| (node(it.to) as u32, node(it.from) as u32));
        let predecessors = Grouped::new(count, reversed);
        let leading_to = |block: usize| predecessors.get(block).iter().map(|it| it.index());

        let mut reached = FixedBitSet::with_capacity(count);
        reached.extend(roots.iter().map(|&root| node(root)));
        let mut in_order = Vec::with_capacity(count);
        for_each_component(&predecessors, |component| {
            let blocks = component.iter().map(|it| it.index());
            if (blocks.clone()).any(|it| reached[it] || leading_to(it).any(|it| reached[it])) {
                reached.extend(blocks);
            }
            in_order.extend_from_slice(component);
        });
        let (mut reaches_end, mut waiting) = (FixedBitSet::with_capacity(count), vec![count - 1]);
        while let Some(block) = waiting.pop() {
            if !reaches_end.put(block) {
                waiting.extend(leading_to(block));
            }
        }

        let blocks = || in_order.iter().map(|block| block.index());
        let order = blocks()
            .filter(|&old| reaches_end[old])
            .chain(blocks().filter(|&old| !reaches_end[old]));
        let old_starts = self.block_starts.split_off(base);
        let mut numbers = vec![Block::default(); count];
        for (number, old) in member.blocks.clone().zip(order) {
            numbers[old] = number;
            self.block_starts.push(old_starts[old]);
            if !reached[old] {
                self.unreachable.push(number);
            }
        }
        for point in &mut self.points[member.points.start.index()..] {
            point.block = numbers[point.block.index() - base];
        }
        if !reached.is_full() {
            let is_unreached = |edge: &mut Edge| !reached[node(edge.from)];
            self.edges
                .extract_if(first_edge.., is_unreached)
                .for_each(drop);
        }
        for edge in &mut self.edges[first_edge..] {
            edge.from = numbers[edge.from.index() - base];
            edge.to = numbers[edge.to.index() - base];
        }
    }
}
