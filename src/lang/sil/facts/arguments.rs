//! The arguments of blocks: their ownership, and the terminators that make them.

use super::{body_blocks, with_ownership};
use crate::cfg::{Batch, Member, Point, cells};
use crate::datalog::Sink;
use crate::facts::Providers;
use crate::ir::{Function, Span, ValueId};

pub(crate) const FACTS: Providers = &[
    ("argument_kind", |batch, sink| {
        let [owned, guaranteed, unowned] =
            ["owned", "guaranteed", "unowned"].map(|kind| sink.symbol(kind));
        for_each_argument(batch, |member, header, value| {
            let kind = annotations(member.function, value).find_map(|word| match word {
                "owned" => Some(owned),
                "guaranteed" | "reborrow" => Some(guaranteed),
                "unowned" => Some(unowned),
                _ => None,
            });
            kind.inspect(|&kind| sink.row(cells![member.value(value), header, kind]));
        });
    }),
    ("marked_reborrow", |batch, sink| {
        arguments_where(batch, sink, |function, value| {
            annotations(function, value).any(|word| word == "reborrow")
        });
    }),
    ("address_argument", |batch, sink| {
        arguments_where(batch, sink, |function, value| {
            function.text(function[value].type_text).starts_with("$*")
        });
    }),
    ("function_argument", |batch, sink| {
        for member in with_ownership(batch) {
            let entry = member.function.entry().into_iter();
            let arguments = entry.flat_map(|entry| member.function.arguments(entry));
            arguments.for_each(|value| sink.row(cells![member.value(value)]));
        }
    }),
    ("terminator_result", terminator_result),
];

/// Visits each block argument in a function with ownership, with its block's header.
fn for_each_argument<'m>(batch: &Batch<'m>, mut visit: impl FnMut(&Member<'m>, Point, ValueId)) {
    for member in with_ownership(batch) {
        let function = member.function;
        for (block, header) in
            body_blocks(function).filter_map(|block| Some((block, batch.header_of(member, block)?)))
        {
            function
                .arguments(block)
                .for_each(|value| visit(member, header, value));
        }
    }
}

fn arguments_where(batch: &Batch<'_>, sink: &mut Sink<'_>, holds: fn(&Function, ValueId) -> bool) {
    for_each_argument(batch, |member, _, value| {
        if holds(member.function, value) {
            sink.row(cells![member.value(value)]);
        }
    });
}

/// The `@words` between a block argument's name and its type.
fn annotations(function: &Function, value: ValueId) -> impl Iterator<Item = &str> {
    let between = Span {
        start: function[value].name.end,
        end: function[value]
            .type_text
            .start
            .max(function[value].name.end),
    };
    function
        .text(between)
        .split('@')
        .skip(1)
        .map(str::trim_ascii)
}

fn terminator_result(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    for member in with_ownership(batch) {
        let function = member.function;
        for op in body_blocks(function).filter_map(|block| function[block].last_op) {
            let made = function
                .successors(op)
                .iter()
                .filter(|successor| successor.arguments.is_none());
            for value in made.flat_map(|successor| function.arguments(successor.block)) {
                batch
                    .point_of(member, op)
                    .inspect(|&point| sink.row(cells![point, member.value(value)]));
            }
        }
    }
}
