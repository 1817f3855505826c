//! Use lists. Checks do not need them, so a function gets them on first demand; edits keep them right.

use std::collections::BTreeSet;

use super::{BlockId, Function, OpId, ValueId};

/// Each use as what is used, the op that uses it, and the position in that op.
#[derive(Clone, Debug)]
pub(crate) struct Uses<T>(BTreeSet<(T, OpId, usize)>);

#[derive(Clone, Debug)]
pub(crate) struct UseLists {
    pub(super) values: Uses<ValueId>,
    pub(super) blocks: Uses<BlockId>,
}

impl<T: Copy + Ord> Uses<T> {
    pub(super) fn of(&self, used: T) -> impl Iterator<Item = (OpId, usize)> {
        let from_first = self.0.range((used, OpId::ROOT, 0)..);
        from_first.map_while(move |&(other, op, index)| (other == used).then_some((op, index)))
    }

    fn set(&mut self, entry: (T, OpId, usize), is_there: bool) {
        if is_there {
            self.0.insert(entry);
        } else {
            self.0.remove(&entry);
        }
    }
}

impl Function {
    pub(super) fn use_lists(&self) -> &UseLists {
        self.derived().uses.get_or_init(|| {
            let ops = || self.nested_ops(OpId::ROOT);
            UseLists {
                values: Uses(ops().flat_map(|op| self.value_uses(op)).collect()),
                blocks: Uses(ops().flat_map(|op| self.block_uses(op)).collect()),
            }
        })
    }

    /// The use lists, if they have been made.
    fn made_use_lists(&mut self) -> Option<&mut UseLists> {
        self.derived.get_mut()?.uses.get_mut()
    }

    fn value_uses(&self, op: OpId) -> impl Iterator<Item = (ValueId, OpId, usize)> {
        let operands = self.operands(op).iter().enumerate();
        operands.map(move |(index, operand)| (operand.value, op, index))
    }

    fn block_uses(&self, op: OpId) -> impl Iterator<Item = (BlockId, OpId, usize)> {
        let successors = self.successors(op).iter().enumerate();
        successors.map(move |(index, successor)| (successor.block, op, index))
    }

    /// Adds the uses by `op` to the lists, or takes them out.
    pub(super) fn list_uses(&mut self, op: OpId, is_there: bool) {
        if let Some(mut lists) = self.derived.get_mut().and_then(|it| it.uses.take()) {
            self.value_uses(op)
                .for_each(|entry| lists.values.set(entry, is_there));
            self.block_uses(op)
                .for_each(|entry| lists.blocks.set(entry, is_there));
            self.derived().uses.get_or_init(|| lists);
        }
    }

    pub(super) fn replace_operand(&mut self, op: OpId, index: usize, value: ValueId) {
        let place = self[op].operands.start as usize + index;
        let old = std::mem::replace(&mut self.operands[place].value, value);
        if let Some(lists) = self.made_use_lists() {
            lists.values.set((old, op, index), false);
            lists.values.set((value, op, index), true);
        }
    }

    pub(super) fn replace_successor(&mut self, op: OpId, index: usize, block: BlockId) {
        let place = self[op].successors.start as usize + index;
        let old = std::mem::replace(&mut self.successors[place].block, block);
        if let Some(lists) = self.made_use_lists() {
            lists.blocks.set((old, op, index), false);
            lists.blocks.set((block, op, index), true);
        }
    }
}
