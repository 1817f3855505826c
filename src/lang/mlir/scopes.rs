//! The values that a function takes from the ops outside all functions.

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
    let names = std::cell::LazyCell::new(|| {
        let defined = (top.values.iter()).filter(|value| value.definition != Definition::Missing);
        FxHashSet::from_iter(defined.map(|value| top.text(value.name)))
    });
    for member in (batch.own_members()).filter(|member| member.id != FunctionId::TOP) {
        for (index, value) in member.function.values.iter().enumerate() {
            if value.definition == Definition::Missing
                && names.contains(member.function.text(value.name))
            {
                sink.row(cells![member.value(ValueId::new(index))]);
            }
        }
    }
}
