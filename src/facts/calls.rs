//! The facts of functions and calls.

use super::Providers;
use crate::cfg::{Batch, Reads, Target, cells};
use crate::datalog::Sink;
use crate::ir::{Function, FunctionId, OpId, Operand};
use crate::tables::{Found, OpEntry, Role};

pub(super) const FACTS: Providers = &[
    ("function", |batch, sink| {
        for member in batch
            .members
            .iter()
            .filter(|member| member.id != FunctionId::TOP)
        {
            let name = sink.symbol(&format!("@{}", member.function.name()));
            sink.row(cells![member.number, name]);
        }
    }),
    ("declared", |batch, sink| {
        for member in batch.members.iter().filter(|member| member.is_declaration) {
            sink.row(cells![member.number]);
        }
    }),
    ("unread", |batch, sink| {
        for member in &batch.members {
            if member.is_declaration && member.function.unusual().syntax_error.is_some() {
                sink.row(cells![member.number]);
            }
        }
    }),
    ("beside_unread_text", |batch, sink| {
        if batch.context.module.has_lost_symbols {
            (batch.members.iter()).for_each(|member| sink.row(cells![member.number]));
        }
    }),
    ("parameter", |batch, sink| {
        for member in &batch.members {
            for (index, value) in (0..).zip(member.parameters.clone()) {
                sink.row(cells![member.number, index, value]);
            }
        }
    }),
    ("calls", |batch, sink| {
        sink.reserve(batch.count_ops_of(&batch.numbers_of(is_call)));
        for member in &batch.members {
            for call in batch.calls(member.id) {
                if let Target::Function { id: callee, .. } = call.target
                    && let Some((point, callee)) =
                        batch.point_of(member, call.op).zip(batch.member(callee))
                {
                    sink.row(cells![point, callee.number]);
                }
            }
        }
    }),
    ("calls_missing", |batch, sink| {
        for member in &batch.members {
            for call in batch.calls(member.id) {
                if let (Target::Unresolved(span), Some(point)) =
                    (call.target, batch.point_of(member, call.op))
                {
                    let reference = sink.symbol(member.function.text(span));
                    sink.row(cells![point, reference]);
                }
            }
        }
    }),
    ("calls_through", |batch, sink| {
        for member in &batch.members {
            let pointers = batch.context.pointers(member.id);
            for &op in pointers.into_iter().flat_map(|it| &it.calls) {
                if let Some(point) = batch.point_of(member, op)
                    && let Some(pointer) = member.function.operands(op).first()
                {
                    sink.row(cells![point, member.value(pointer.value)]);
                }
            }
        }
    }),
    ("argument", argument),
    ("call_result", |batch, sink| {
        batch.for_values_of(&batch.numbers_of(is_call), |point, _, counts, values| {
            for (index, &result) in (0..).zip(&values[counts.operands as usize..]) {
                sink.row(cells![point, index, result]);
            }
        });
    }),
    ("returns", |batch, sink| {
        for &(exit, index, value) in &batch.returned {
            sink.row(cells![exit, index, value]);
        }
    }),
];

fn is_call(entry: &OpEntry) -> bool {
    entry.has_role(Role::Callee)
}

fn argument(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    let calls = batch.numbers_of(is_call);
    sink.reserve(batch.count_ops_of(&calls));
    let passes_operands = |&number: &usize| {
        batch.are_plain_calls(number) && !batch.entries.entries()[number].has_role(Role::Passed)
    };
    let (plain, others): (Vec<_>, Vec<_>) = calls.into_iter().partition(passes_operands);
    batch.for_values_of(&plain, |point, _, counts, values| {
        for (index, &value) in (0..counts.operands).zip(values) {
            sink.row(cells![point, index, value]);
        }
    });
    batch.for_each_op_of(&others, Reads::Values, |member, point, op, entry| {
        let passed = match entry.has_role(Role::Passed) {
            true => entry.find(Role::Passed, member.function, op),
            false => {
                let is_named = batch.context.call_at(member.id, op).is_some();
                Found::Operands(plain_arguments(member.function, op, is_named))
            }
        };
        for (index, value) in (0..).zip(passed.values()) {
            sink.row(cells![point, index, member.value(value)]);
        }
    });
}

/// The operands of a call, without a pointer to its callee and without what it passes to successors.
fn plain_arguments(function: &Function, op: OpId, names_callee: bool) -> &[Operand] {
    let operands = function.operands(op);
    let first = usize::from(!names_callee);
    let successors = function.successors(op).iter();
    let passed_on = successors.filter_map(|successor| function.passed_to(op, successor));
    let end = (operands.len()).saturating_sub(passed_on.map(<[_]>::len).sum());
    operands.get(first..end).unwrap_or_default()
}
