//! The blocks, regions and phis of a plan.

use super::label::label_len;
use crate::cfg::cells;
use crate::facts::Providers;
use crate::facts::structure::{self, GraphKind};
use crate::ir::{BlockId, Form, Function, OpId, Operand};

const GRAPH: GraphKind = GraphKind {
    is_flat: true,
    is_phi: |entry| (entry.effects.iter()).any(|fact| fact.text == r#"recipe_kind("phi")"#),
};

pub(super) const FACTS: Providers = &[
    ("recipe", |batch, sink| {
        batch.for_each_text_block(|member, block, number| {
            for (position, op) in (0..).zip(recipes(member.function, block)) {
                if let Some(point) = batch.point_of(member, op) {
                    sink.row(cells![point, number, position]);
                }
            }
        });
    }),
    ("plan_block", |batch, sink| {
        batch.for_each_text_block(|member, block, number| {
            let function = member.function;
            let region = function[block].region.map(|region| function[region].op);
            if let Some(region) = region.and_then(|op| batch.point_of(member, op)) {
                let position = u32::from(function[block].previous.is_some());
                sink.row(cells![number, region, position]);
            }
        });
    }),
    ("successor_list", |batch, sink| {
        batch.for_each_text_block(|member, block, number| {
            let last = member.function[block].last_op;
            if let Some((op, point)) = last.and_then(|op| Some((op, batch.point_of(member, op)?))) {
                sink.row(cells![number, point, member.function[op].successors.len]);
            }
        });
    }),
    ("stands_for_ir_block", |batch, sink| {
        batch.for_each_text_block(|member, block, number| {
            let name = label(member.function, block).strip_prefix("ir-bb<");
            if let Some(name) = name.and_then(|name| name.strip_suffix('>')) {
                let name = sink.symbol(name);
                sink.row(cells![number, member.number, name]);
            }
        });
    }),
    ("block_text", |batch, sink| {
        let mut text = String::new();
        batch.for_each_text_block(|member, block, number| {
            let function = member.function;
            label(function, block).clone_into(&mut text);
            let is_basic = |op: &OpId| function[*op].first_region.is_none();
            for op in function.ops(block).filter(is_basic) {
                text.extend(["\n", function.text(function[op].span)]);
            }
            let text = sink.symbol(&text);
            sink.row(cells![number, text]);
        });
    }),
    ("incoming_label", |batch, sink| {
        batch.for_each_own_op(|member, point, op| {
            for operand in member.function.operands(op) {
                if let Some(label) = incoming_label(member.function, op, operand) {
                    let label = sink.symbol(label);
                    sink.row(cells![point, member.value(operand.value), label]);
                }
            }
        });
    }),
    ("dominator_subtree", |batch, sink| {
        structure::dominator_subtree(batch, sink, &GRAPH)
    }),
    ("nominated_for_uses", |batch, sink| {
        structure::nominate_uses(batch, sink, &GRAPH)
    }),
    ("interleave_count", |batch, sink| {
        for member in &batch.members {
            let factors = member
                .function
                .name()
                .split_once("UF={")
                .map(|(_, rest)| rest);
            let factor =
                factors.and_then(|rest| rest.split(['}', ',']).next()?.parse::<u16>().ok());
            if let Some(factor) = factor {
                sink.row(cells![member.points.start, u32::from(factor)]);
            }
        }
    }),
];

fn recipes(function: &Function, block: BlockId) -> impl Iterator<Item = OpId> {
    (function.ops(block)).filter(|&op| function[op].form != Form::Implicit)
}

fn label(function: &Function, block: BlockId) -> &str {
    function.text(function[block].label)
}

/// The name after an operand, in `[ vp<%1>, name ]` or in `vp<%1> from name`.
fn incoming_label<'f>(function: &'f Function, op: OpId, operand: &Operand) -> Option<&'f str> {
    let rest = function.text_after(op, operand);
    let (rest, ends) = match rest.strip_prefix(" from ") {
        Some(rest) => (rest, [", ", ")"]),
        None => (rest.strip_prefix(',')?, [", ", "]"]),
    };
    let (label, after) = rest.split_at(label_len(rest, &ends));
    let is_closed = after.starts_with(ends[1]) || ends[1] == ")" && !after.is_empty();
    is_closed.then(|| label.trim())
}
