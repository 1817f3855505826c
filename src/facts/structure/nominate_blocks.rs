//! Nominates the functions for `rules/structure/blocks.dl`.

use super::nominate_unless;
use crate::cfg::Batch;
use crate::datalog::Sink;
use crate::ir::{Block, BlockId, Form, Function, Op, OpId, RegionId};
use crate::tables::{OpName, Trait};

pub(super) fn state(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    nominate_unless(batch, sink, |member| {
        let function = member.function;
        // Blocks are judged as their last ops go by, which spares a large function a second trip to those.
        let is_plain_op = |(index, op): (usize, &Op)| match (op.next, op.block) {
            (Some(_), _) => !is_terminator(batch, op),
            (None, Some(block)) => ends_plainly(batch, function, block, Some(OpId::new(index))),
            (None, None) => true,
        };
        let is_plain_block = |(index, block): (usize, &Block)| {
            block.last_op.is_some() || ends_plainly(batch, function, BlockId::new(index), None)
        };
        function.ops.iter().enumerate().all(is_plain_op)
            && function.blocks.iter().enumerate().all(is_plain_block)
    });
}

#[inline]
fn is_terminator(batch: &Batch<'_>, op: &Op) -> bool {
    op.successors.len > 0
        || batch.entries.entries()[batch.entries.peek(op.name)].is(Trait::Terminator)
}

/// Whether a block with that `last` op ends as its region wants, and is not one too many for that.
fn ends_plainly(
    batch: &Batch<'_>,
    function: &Function,
    block: BlockId,
    last: Option<OpId>,
) -> bool {
    let Some(region) = function[block].region else {
        return true;
    };
    let parent = function[region].op;
    let entry = batch.own_entry(function, parent);
    let is_single = function[region].first_block == function[region].last_block;
    if !is_single && (entry.is(Trait::SingleBlock) || entry.is(Trait::GraphRegion)) {
        return false;
    }
    let required = entry.structure.terminator;
    if let Some(op) = last.filter(|&op| is_terminator(batch, &function[op])) {
        return (!is_single || required.is_none_or(|name| name.0 == function[op].name))
            && is_plain_terminator(batch, function, region, op);
    }
    let omits_terminators = function[parent].form == Form::Implicit
        || function[parent].form == Form::Custom
            && !entry.is(Trait::WrittenTerminator)
            && (required.is_some() || entry.is(Trait::ImpliedTerminator));
    let needs_none = is_single && (!entry.is(Trait::Complete) || entry.is(Trait::NoTerminator));
    let is_unknown = |op: OpId| {
        let entry = batch.own_entry(function, op);
        !entry.is(Trait::Complete) && !entry.is_described && function[op].form != Form::Implicit
    };
    omits_terminators || needs_none || last.is_some_and(is_unknown)
}

/// Whether it belongs to its parent, and passes the right number of values to later blocks of its region.
#[inline]
fn is_plain_terminator(batch: &Batch<'_>, function: &Function, region: RegionId, op: OpId) -> bool {
    let entry = batch.own_entry(function, op);
    let parents = &entry.structure.parents;
    (parents.is_empty() || parents.contains(&OpName(function[function[region].op].name)))
        && function.successors(op).iter().all(|successor| {
            let target = &function[successor.block];
            let passed = successor.arguments.filter(|_| entry.is(Trait::Branch));
            target.region == Some(region)
                && target.previous.is_some()
                && passed.is_none_or(|passed| passed.len == target.arguments.len)
        })
}
