//! What FIR says of Fortran variables in types and attributes.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use crate::cfg::{Batch, Context, Point, cells};
use crate::datalog::Sink;
use crate::ir::{Definition, Function, FunctionId, Module, OpId, Symbol, ValueId, scan};
use crate::lang::mlir::layout::bytes::Layouts;
use crate::lang::mlir::stated::{
    ADDRESS_TYPE, Arguments, GLOBAL_ADDRESS, SAME_ADDRESS, STORED_AT, STORED_IN, VARIABLE_ATTRIBUTE,
};
use crate::tables::EntryCache;

pub(super) fn pointer_addresses(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    let mut layouts = Layouts::new(&batch.context);
    ADDRESS_TYPE.for_each_op(batch, |member, _, op, entry| {
        let arguments = ADDRESS_TYPE.of(batch.context.module, entry, member.function, op);
        if let Some(text) = arguments.part(1)
            && layouts.refers_to_pointer(text)
            && let Some(address) = arguments.value(0)
        {
            sink.row(cells![member.value(address)]);
        }
    });
}

pub(super) fn dummy_attributes(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    for member in &batch.members {
        let function = member.function;
        let Some(entry) = function.entry() else {
            continue;
        };
        for (position, name, text) in function.parameter_attributes() {
            if let Some(parameter) = function[entry].arguments.range().nth(position as usize) {
                let [name, text] = [name, scan::unquote(text)].map(|part| sink.symbol(part));
                sink.row(cells![member.value(ValueId::new(parameter)), name, text]);
            }
        }
    }
}

pub(super) fn global_names(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    GLOBAL_ADDRESS.for_each_op(batch, |member, point, op, entry| {
        if let Some(reference) = GLOBAL_ADDRESS
            .of(batch.context.module, entry, member.function, op)
            .text(1)
        {
            let name = sink.symbol(scan::symbol_name(reference));
            sink.row(cells![point, name]);
        }
    });
}

/// A global's own op is in another batch, so its attributes are stated of each op that takes its address.
pub(super) fn global_attributes(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    let context = &batch.context;
    let top = context.module.top();
    let mut entries = EntryCache::new(context.tables, context.module.language);
    let mut known = FxHashMap::<OpId, Vec<u32>>::default();
    GLOBAL_ADDRESS.for_each_op(batch, |member, point, op, entry| {
        if let Some(reference) = GLOBAL_ADDRESS
            .of(batch.context.module, entry, member.function, op)
            .text(1)
            && let Some(Symbol::Op(global)) =
                context.resolve(member.id, member.function, op, reference)
        {
            let attributes = known.entry(global).or_insert_with(|| {
                let attributes = VARIABLE_ATTRIBUTE.literals(
                    context.module,
                    entries.get(top[global].name),
                    top,
                    global,
                );
                attributes.map(|text| sink.symbol(text)).collect()
            });
            attributes
                .iter()
                .for_each(|&attribute| sink.row(cells![point, attribute]));
        }
    });
}

/// Where the variables of a whole module lie in its COMMON blocks and static EQUIVALENCE groups.
#[derive(Default)]
struct Storage {
    /// The global and the first byte of each declaration.
    slots: FxHashMap<(FunctionId, OpId), (String, i64)>,
    /// For each global, the first and last bytes of its variables, and whether they hold a descriptor.
    members: FxHashMap<String, BTreeSet<(i64, i64, bool)>>,
}

impl Storage {
    fn new(context: &Context<'_>) -> Self {
        let module = context.module;
        let mut entries = EntryCache::new(context.tables, module.language);
        let (mut storage, mut layouts) = (Self::default(), Layouts::new(context));

        for (id, function) in module.functions() {
            for op in function.nested_ops(OpId::ROOT) {
                if let Some(whole) = STORED_IN
                    .of(module, entries.get(function[op].name), function, op)
                    .value(0)
                    && let Some(global) = global_at(module, whole, function, &mut entries)
                    && let Some(member) = stored_bytes(
                        STORED_AT.of(module, entries.get(function[op].name), function, op),
                        layouts.at(id, function, op),
                    )
                {
                    storage
                        .members
                        .entry(global.clone())
                        .or_default()
                        .insert(member);
                    storage.slots.insert((id, op), (global, member.0));
                }
            }
        }
        storage
    }

    fn for_each_slot(batch: &Batch<'_>, mut visit: impl FnMut(&Self, Point, &str, i64)) {
        STORED_IN.for_each_op(batch, |member, point, op, _| {
            let storage = batch.context.shared(Self::new);
            if let Some((global, first)) = storage.slots.get(&(member.id, op)) {
                visit(&storage, point, global, *first);
            }
        });
    }
}

/// The global whose address the value is. It is converted once if a function declares the block with another size.
fn global_at(
    module: &Module,
    address: ValueId,
    function: &Function,
    entries: &mut EntryCache<'_>,
) -> Option<String> {
    let definition = |value: ValueId| match function[value].definition {
        Definition::Result(op) => Some(op),
        _ => None,
    };
    let mut op = definition(address)?;
    if let Some(converted) = SAME_ADDRESS
        .of(module, entries.get(function[op].name), function, op)
        .value(1)
    {
        op = definition(converted)?;
    }
    GLOBAL_ADDRESS
        .of(module, entries.get(function[op].name), function, op)
        .text(1)
        .map(str::to_owned)
}

/// The first and last byte of a variable in its storage, and whether it holds a descriptor.
fn stored_bytes<'m>(
    stored_at: Arguments<'_, 'm>,
    layouts: &mut Layouts<'m>,
) -> Option<(i64, i64, bool)> {
    let first = scan::integer(stored_at.text(0)?).filter(|&first| first >= 0)?;
    let layout = layouts.pointee(stored_at.part(1)?)?;
    let last = (layout.size.filter(|&size| size > 0)? - 1).checked_add(first)?;
    Some((first, last, layout.holds_descriptor))
}

pub(super) fn storage_slots(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    Storage::for_each_slot(batch, |_, point, global, first| {
        let (global, first) = (sink.symbol(global), sink.number(first));
        sink.row(cells![point, global, first]);
    });
}

pub(super) fn storage_members(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    let mut named = FxHashMap::default();
    Storage::for_each_slot(batch, |storage, _, global, _| {
        if !named.contains_key(global) {
            named.insert(global.to_owned(), storage.members[global].clone());
        }
    });
    for (global, members) in named {
        let global = sink.symbol(&global);
        for (first, last, holds_descriptor) in members {
            let [first, last] = [first, last].map(|byte| sink.number(byte));
            sink.row(cells![global, first, last, u32::from(holds_descriptor)]);
        }
    }
}
