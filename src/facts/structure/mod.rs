//! How the text is built, for the structure rules, and the quick passes that nominate functions for them.
//!
//! A fact holds of every op, faulty or not. A nomination may name a function that is in order, but
//! must name each one in which its rules would find something.

mod added_rows;
mod blocks;
mod dominance;
mod nominate_blocks;
mod nominate_uses;
mod ops;
pub(crate) mod symbols;
pub(crate) mod types;

pub(crate) use dominance::{GraphKind, dominator_subtree};
pub(crate) use nominate_uses::nominate_uses;
pub(crate) use ops::{defined_outside, ops_with_entry};

use super::Providers;
use crate::cfg::{Batch, Block, Member, Point, cells};
use crate::datalog::Sink;
use crate::ir::{BlockId, Function, OpId};
use crate::tables::{OpEntry, Trait};

/// A language may list its own way to state one of these.
pub(super) const FACTS: Providers = &[
    ("region", blocks::region),
    ("in_region", blocks::in_region),
    ("next_block", blocks::next_block),
    ("block_label", blocks::block_label),
    ("block_extent", blocks::block_extent),
    ("block_argument", blocks::block_argument),
    ("argument_count", blocks::argument_count),
    ("last_op", blocks::last_op),
    ("dominator_subtree", |batch, sink| {
        dominator_subtree(batch, sink, &GraphKind::NESTED)
    }),
    ("in_block", ops::in_block),
    ("next_op", ops::next_op),
    ("custom_form", ops::custom_form),
    ("implicit_op", ops::implicit_op),
    ("attribute", ops::attribute),
    ("defined_outside", ops::defined_outside),
    ("successor_label", ops::successor_label),
    ("successor", ops::successor),
    ("passed_count", ops::passed_count),
    ("passed_from", ops::passed_from),
    ("complete_op", |batch, sink| {
        ops_with_entry(batch, sink, |entry| entry.is(Trait::Complete))
    }),
    ("has_trait", ops::has_trait),
    ("required_terminator", ops::required_terminator),
    ("allowed_parent", ops::allowed_parent),
    ("allowed_target", ops::allowed_target),
    ("defines_symbol", symbols::defines_symbol),
    ("names_symbol", symbols::names_symbol),
    ("requires_symbol", symbols::requires_symbol),
    ("symbol_qualifier", symbols::symbol_qualifier),
    ("symbol_table", symbols::symbol_table),
    ("table_holds", symbols::table_holds),
    ("kind_has_trait", symbols::kind_has_trait),
    ("in_fragment", symbols::in_fragment),
    ("nominated_for_uses", |batch, sink| {
        nominate_uses(batch, sink, &GraphKind::NESTED)
    }),
    ("nominated_for_blocks", nominate_blocks::state),
    ("nominated_for_symbols", symbols::nominate),
];

/// States each function that is not plainly in order.
pub(crate) fn nominate_unless<'b, 'm>(
    batch: &'b Batch<'m>,
    sink: &mut Sink<'_>,
    mut is_in_order: impl FnMut(&'b Member<'m>) -> bool,
) {
    let nominates_all = added_rows::may_exist(batch);
    for member in batch.own_members() {
        if nominates_all || !is_in_order(member) {
            sink.row(cells![member.number]);
        }
    }
}

impl<'m> Batch<'m> {
    /// The functions that are checked in this batch, without the declarations that they call.
    pub(crate) fn own_members(&self) -> impl Iterator<Item = &Member<'m>> {
        self.members.iter().filter(|member| !member.is_guest)
    }

    /// The entry under an op's name. [`Self::entry`] gives a call that of its callee.
    #[inline]
    pub(crate) fn own_entry(&self, function: &Function, op: OpId) -> &OpEntry {
        &self.entries.entries()[self.entries.peek(function[op].name)]
    }

    /// Each op of the function that is in its text, with its point.
    #[inline]
    pub(crate) fn placed_ops(&self, member: &Member<'m>) -> impl Iterator<Item = (OpId, Point)> {
        let ops = (0..member.function.ops.len()).map(OpId::new);
        ops.filter_map(|op| Some((op, self.point_of(member, op)?)))
    }

    /// Visits each op of [`Self::own_members`] with its point.
    pub(crate) fn for_each_own_op(&self, mut visit: impl FnMut(&Member<'m>, Point, OpId)) {
        for member in self.own_members() {
            (self.placed_ops(member)).for_each(|(op, point)| visit(member, point, op));
        }
    }

    /// Visits each block of the text with the rules' `Block` that it starts with.
    pub(crate) fn for_each_text_block(&self, mut visit: impl FnMut(&Member<'m>, BlockId, Block)) {
        for member in self.own_members() {
            for block in (0..member.function.blocks.len()).map(BlockId::new) {
                if let Some(number) = self.block_number(member, block) {
                    visit(member, block, number);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rules_list_the_traits_of_the_op_tables() {
        let schema = include_str!("../../../rules/structure/schema.dl");
        let (_, rest) = schema.split_once(".type Trait").unwrap();
        let (list, _) = rest.split_once("///").unwrap();
        let listed: Vec<_> = list.split('"').skip(1).step_by(2).collect();
        let mut words: Vec<_> = Trait::ALL.iter().map(|&(_, word)| word).collect();
        words.sort_unstable();
        assert_eq!(listed, words);
    }
}
