//! The integer sets that ops test their operands against.

use super::affine::Map;
use super::ops::{leading_map, without_names};
use crate::cfg::{Batch, Id, Member, Point, Value, cells};
use crate::datalog::Sink;
use crate::facts::Providers;
use crate::ir::OpId;
use crate::lang::mlir::aliases::unalias;
use crate::lang::mlir::stated::TESTS_SET;
use crate::tables::Item;

pub(crate) const FACTS: Providers = &[
    ("set_text", set_texts),
    ("compares", |batch, sink| {
        for_each_comparison(batch, |point, it| {
            let predicate = sink.symbol(it.predicate);
            sink.row(cells![point, it.flag, predicate, it.left, it.right]);
        });
    }),
    ("equals", |batch, sink| {
        for_each_comparison(batch, |point, it| {
            if let Some(number) = it.number {
                let number = sink.number(number);
                sink.row(cells![point, it.right, number]);
            }
        });
    }),
];

/// A set that only compares one operand with another, or with a number.
struct Comparison {
    flag: Value,
    left: Value,
    predicate: &'static str,
    right: Value,
    /// What `right` is, where it is the `$local` of `tests_set` for a number.
    number: Option<i64>,
}

fn written_set<'m>(batch: &Batch<'m>, member: &Member<'m>, op: OpId) -> Option<&'m str> {
    let text = member.function.attribute(op, "condition");
    let text = text.or_else(|| leading_map(member.function, op))?;
    Some(unalias(batch.context.module, text))
}

fn set_texts(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    TESTS_SET.for_each_op(batch, |member, point, op, _| {
        let Some(set) = written_set(batch, member, op) else {
            return;
        };
        let operands = member.function.operands(op).iter().map(|operand| {
            match batch.constant(member, Item::Value(operand.value)) {
                Some(number) => format!(" {number}"),
                None => format!(" %{}", member.value(operand.value).cell()),
            }
        });
        let text = sink.symbol(&(without_names(set) + &operands.collect::<String>()));
        sink.row(cells![point, text]);
    });
}

fn for_each_comparison(batch: &Batch<'_>, mut visit: impl FnMut(Point, Comparison)) {
    TESTS_SET.for_each_op(batch, |member, point, op, _| {
        if let Some(comparison) = comparison(batch, member, point, op) {
            visit(point, comparison);
        }
    });
}

fn comparison<'m>(
    batch: &Batch<'m>,
    member: &Member<'m>,
    point: Point,
    op: OpId,
) -> Option<Comparison> {
    let (sum, is_zero) = Map::of_set(written_set(batch, member, op)?)?.only_constraint()?;
    let operand = |at: usize| Some(member.value(member.function.operands(op).get(at)?.value));
    let flag = batch.set_local(member, (point, op), 0)?;
    let (left, predicate, right, number) = match sum.terms[..] {
        [(left, factor @ (1 | -1))] => {
            let order = if factor > 0 { "sge" } else { "sle" };
            let bound = batch.set_local(member, (point, op), 1)?;
            let number = sum.constant.checked_mul(-factor)?;
            (
                left,
                if is_zero { "eq" } else { order },
                bound,
                Some(number),
            )
        }
        [(left, 1), (right, -1)] | [(right, -1), (left, 1)] => {
            let predicate = match (sum.constant, is_zero) {
                (0, true) => "eq",
                (0, false) => "sge",
                (-1, false) => "sgt",
                _ => return None,
            };
            (left, predicate, operand(right)?, None)
        }
        _ => return None,
    };
    Some(Comparison {
        flag,
        left: operand(left)?,
        predicate,
        right,
        number,
    })
}
