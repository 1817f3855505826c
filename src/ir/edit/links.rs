//! The linked lists of ops and of blocks.

use super::At;
use crate::ir::{BlockId, Function, OpId, RegionId};

macro_rules! list {
    ($link:ident, $unlink:ident, $item:ty, $parent:ident: $parent_id:ty, $first:ident, $last:ident) => {
        impl Function {
            /// Puts an item that is in no list into `parent`'s. `at` must be a place in that list.
            pub(super) fn $link(&mut self, item: $item, parent: $parent_id, at: At<$item, ()>) {
                let (previous, next) = match at {
                    At::Before(next) => (self[next].previous, Some(next)),
                    At::After(previous) => (Some(previous), self[previous].next),
                    At::Start(()) => (None, self[parent].$first),
                    At::End(()) => (self[parent].$last, None),
                };
                let node = &mut self[item];
                (node.$parent, node.previous, node.next) = (Some(parent), previous, next);
                match previous {
                    Some(previous) => self[previous].next = Some(item),
                    None => self[parent].$first = Some(item),
                }
                match next {
                    Some(next) => self[next].previous = Some(item),
                    None => self[parent].$last = Some(item),
                }
            }

            pub(super) fn $unlink(&mut self, item: $item) {
                let node = &mut self[item];
                let (previous, next) = (node.previous.take(), node.next.take());
                let Some(parent) = node.$parent.take() else {
                    return;
                };
                match previous {
                    Some(previous) => self[previous].next = next,
                    None => self[parent].$first = next,
                }
                match next {
                    Some(next) => self[next].previous = previous,
                    None => self[parent].$last = previous,
                }
            }
        }
    };
}

list!(link_op, unlink_op, OpId, block: BlockId, first_op, last_op);
list!(link_block, unlink_block, BlockId, region: RegionId, first_block, last_block);

impl<Sibling: PartialEq> At<Sibling, ()> {
    pub(super) fn is_beside(&self, item: &Sibling) -> bool {
        matches!(self, Self::Before(other) | Self::After(other) if other == item)
    }
}
