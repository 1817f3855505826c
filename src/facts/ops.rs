//! The facts of ops and values as they are written.

use rustc_hash::FxHashMap;

use super::Providers;
use crate::cfg::{Batch, Point, Site, Value, cells};
use crate::datalog::Sink;
use crate::ir::{Form, OpId, RegionId, ValueId};

pub(super) const FACTS: Providers = &[
    ("op", op),
    ("operand", |batch, sink| {
        batch.for_every_op(|member, point, op| {
            for (index, operand) in (0..).zip(member.function.operands(op)) {
                sink.row(cells![point, index, member.value(operand.value)]);
            }
        });
    }),
    ("result", |batch, sink| {
        batch.for_every_op(|member, point, op| {
            for (index, value) in (0..).zip(member.function.results(op)) {
                sink.row(cells![point, index, member.value(value)]);
            }
        });
    }),
    ("defined_at", |batch, sink| {
        for_each_definition(batch, |value, point| sink.row(cells![value, point]))
    }),
    ("parent", |batch, sink| {
        batch.for_every_op(|member, point, op| {
            let parent = member
                .function
                .parent_op(op)
                .filter(|&op| member.function[op].form != Form::Implicit);
            if let Some(parent) = parent.and_then(|parent| batch.point_of(member, parent)) {
                sink.row(cells![point, parent]);
            }
        });
    }),
    ("value_type", |batch, sink| {
        for member in &batch.members {
            let values = (0..).map(ValueId::new).zip(&member.function.values);
            for (id, value) in values.filter(|(_, value)| !value.type_text.is_empty()) {
                let text = sink.symbol(member.function.text(value.type_text));
                sink.row(cells![member.value(id), text]);
            }
        }
    }),
    ("value_name", |batch, sink| {
        for member in &batch.members {
            for value in (0..member.function.values.len()).map(ValueId::new) {
                let name = sink.symbol(&member.function.value_name(value));
                sink.row(cells![member.value(value), name]);
            }
        }
    }),
    ("line", |batch, sink| {
        for member in &batch.members {
            for point in member.points.clone() {
                let span = batch.site(point).span(member.function);
                if span.is_in_source() {
                    sink.row(cells![
                        point,
                        member.function.source.line_column(span.start).line
                    ]);
                }
            }
        }
    }),
    ("unknown_operand", |batch, sink| {
        batch.for_each_op(
            |entry| !entry.is_described,
            |member, point, op, _| {
                for operand in member.function.operands(op) {
                    sink.row(cells![point, member.value(operand.value)]);
                }
            },
        );
    }),
    ("unknown_result", |batch, sink| {
        batch.for_each_op(
            |entry| !entry.is_described,
            |member, point, op, _| {
                member
                    .function
                    .results(op)
                    .for_each(|value| sink.row(cells![point, member.value(value)]));
            },
        );
    }),
    ("misfit", |batch, sink| {
        for (point, effect) in &batch.misfits {
            let effect = sink.symbol(effect);
            sink.row(cells![*point, effect]);
        }
    }),
    ("setting", |batch, sink| {
        for setting in batch.context.settings {
            let setting = sink.symbol(setting);
            sink.row(cells![setting]);
        }
    }),
];

fn op(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    let mut symbols = FxHashMap::default();
    batch.for_every_op(|member, point, op| {
        let op = &member.function[op];
        if op.form != Form::Implicit && !member.is_guest {
            let name = *symbols
                .entry(op.name)
                .or_insert_with(|| sink.symbol(op.name.as_str()));
            sink.row(cells![point, name]);
        }
    });
}

/// Visits each value with the point where it is first available, in the order of the points.
pub(crate) fn for_each_definition(batch: &Batch<'_>, mut visit: impl FnMut(Value, Point)) {
    for member in &batch.members {
        let function = member.function;
        let has_blocks = |op: OpId| {
            let has_block = |region: RegionId| function[region].first_block.is_some();
            function[op].first_region.is_some() && function.regions(op).any(has_block)
        };
        for point in member.points.clone() {
            let values = match batch.site(point) {
                Site::Op(op) if has_blocks(op) => continue,
                Site::Op(op) | Site::Resume(op) => function[op].results,
                Site::Header(block) => function[block].arguments,
            };
            values
                .range()
                .for_each(|index| visit(member.value(ValueId::new(index)), point));
        }
    }
}
