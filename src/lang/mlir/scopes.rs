//! The values that a function takes from the ops outside all functions.

use std::iter::successors;

use rustc_hash::FxHashSet;

use crate::cfg::{Batch, cells};
use crate::datalog::Sink;
use crate::facts::{Providers, structure};
use crate::ir::{Definition, FunctionId, ValueId};

pub(super) const FACTS: Providers = &[("defined_outside", |batch, sink| {
    structure::defined_outside(batch, sink);
    defined_below(batch, sink);
})];

/// A function is read before the values that are defined below it, so the reader leaves their names unbound.
fn defined_below(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    let top = batch.context.module.top();
    // Each name, after the op in whose regions it is in scope.
    let names = std::cell::LazyCell::new(|| {
        let scoped = top.values.iter().filter_map(|value| {
            let scope = match value.definition {
                Definition::Result(op) => top.parent_op(op)?,
                Definition::Argument(block) => top[top[block].region?].op,
                Definition::Outside | Definition::Missing => return None,
            };
            Some((scope, top.text(value.name)))
        });
        FxHashSet::from_iter(scoped)
    });
    for member in (batch.own_members()).filter(|member| member.id != FunctionId::TOP) {
        for (index, value) in member.function.values.iter().enumerate() {
            if value.definition == Definition::Missing
                && successors(Some(member.function.parent), |&op| top.parent_op(op))
                    .any(|scope| names.contains(&(scope, member.function.text(value.name))))
            {
                sink.row(cells![member.value(ValueId::new(index))]);
            }
        }
    }
}
