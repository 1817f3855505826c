//! The symbols that ops define and name, and what the symbol tables around them hold.

use std::cell::LazyCell;
use std::iter::successors;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::nominate_unless;
use super::ops::trait_words;
use crate::cfg::{Batch, Member, Point, Reads, Target, cells};
use crate::datalog::Sink;
use crate::ir::{Function, FunctionId, Likeness, Module, Name, OpId, Span, Symbol};
use crate::tables::{OpEntry, OpName, Role, Trait};

/// The ops that have one of these name the same symbols.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct SameSymbols {
    wording: Likeness,
    table: OpId,
}

impl SameSymbols {
    #[inline]
    pub(crate) fn of(member: &Member<'_>, op: OpId) -> Option<Self> {
        let (wording, table) = (member.function.likeness(op)?, member.function.parent);
        (wording.is_exact() && member.id != FunctionId::TOP).then_some(Self { wording, table })
    }
}

/// The name of the op that a symbol stands for.
pub(crate) fn kind_of(module: &Module, symbol: Symbol) -> Option<Name> {
    match symbol {
        Symbol::Function(id) => match module.function(id) {
            Some(function) => Some(function[OpId::ROOT].name),
            None => Some(module.skipped(id)?.root),
        },
        Symbol::Op(op) => Some(module.top()[op].name),
    }
}

/// The function that the first symbol of a call names. The call graph has resolved it.
fn callee(batch: &Batch<'_>, member: &Member<'_>, op: OpId) -> Option<FunctionId> {
    match batch.context.call_at(member.id, op)?.target {
        Target::Function { id, .. } => Some(id),
        _ => None,
    }
}

/// The callee of a call whose table entry knows of no other symbol.
fn only_callee(
    batch: &Batch<'_>,
    member: &Member<'_>,
    op: OpId,
    entry: &OpEntry,
) -> Option<FunctionId> {
    callee(batch, member, op).filter(|_| entry.structure.symbols.len() == 1)
}

/// The op's references that are its `structure.symbols`. Custom syntax does not write the names of those.
fn required_references<'f>(
    function: &'f Function,
    op: OpId,
    entry: &OpEntry,
) -> impl Iterator<Item = &'f str> {
    let names = &entry.structure.symbols;
    let references = (!names.is_empty()).then(|| function.placed_references(op));
    let required = references.into_iter().flatten().filter(|reference| {
        reference.is_in_syntax || names.iter().any(|name| name == reference.attribute)
    });
    required.map(|reference| function.text(reference.span))
}

/// What the first of the op's `structure.symbols` names in the nearest symbol table.
pub(crate) fn first_target(batch: &Batch<'_>, member: &Member<'_>, op: OpId) -> Option<Symbol> {
    callee(batch, member, op).map(Symbol::Function).or_else(|| {
        let function = member.function;
        let entry = batch.own_entry(function, op);
        let has_symbols = !entry.structure.symbols.is_empty();
        let leading = function.leading_reference(op).filter(|_| has_symbols);
        let reference = leading.or_else(|| required_references(function, op, entry).next())?;
        batch.context.resolve(member.id, function, op, reference)
    })
}

/// The symbol tables around the op, from the nearest.
fn tables_around(batch: &Batch<'_>, member: &Member<'_>, op: OpId) -> impl Iterator<Item = OpId> {
    let context = &batch.context;
    let nearest = context.symbol_table(member.id, member.function, op);
    successors(Some(nearest), |&table| {
        let top = context.module.top();
        (table != OpId::ROOT).then(|| context.symbol_table(FunctionId::TOP, top, table))
    })
}

/// Whether the nearest symbol table around `op` is certain, and is one whose symbols the module keeps.
fn is_in_known_table(batch: &Batch<'_>, member: &Member<'_>, op: OpId) -> bool {
    let (context, function) = (&batch.context, member.function);
    let mut around = successors(function.parent_op(op), |&op| function.parent_op(op));
    let is = |op, wanted| batch.own_entry(function, op).is(wanted);
    if member.id == FunctionId::TOP {
        let nearest = around.find(|&op| is(op, Trait::SymbolTable) || !is(op, Trait::Complete));
        return nearest.is_some_and(|op| is(op, Trait::SymbolTable));
    }
    let is_in_table = || {
        let name = context.module.top()[function.parent].name;
        (context.tables.op(context.module.language, name)).is(Trait::SymbolTable)
    };
    !around.any(|op| is(op, Trait::SymbolTable)) && (function.parent == OpId::ROOT || is_in_table())
}

fn qualifier(reference: &str) -> Option<&str> {
    reference.rsplit_once("::").map(|(qualifier, _)| qualifier)
}

/// The name of the symbol that the op defines, without its `@`.
fn defined_name(batch: &Batch<'_>, member: &Member<'_>, op: OpId) -> Option<Span> {
    let function = member.function;
    if op == OpId::ROOT && member.id != FunctionId::TOP {
        return Some(function.name);
    }
    let entry = batch.own_entry(function, op);
    let is_table = |parent| batch.own_entry(function, parent).is(Trait::SymbolTable);
    // Elsewhere the first symbol of an op in custom syntax is one that it refers to.
    let may_define = entry.structure.symbols.is_empty()
        && function.parent_op(op).is_none_or(is_table)
        || function.attribute(op, "sym_name").is_some();
    may_define.then(|| function.defined_symbol(op))?
}

/// Visits each symbol in the text of each op, the one that it defines too.
fn for_each_reference<'m>(
    batch: &Batch<'m>,
    mut visit: impl FnMut(&Member<'m>, Point, OpId, &'m str),
) {
    batch.for_each_own_op(|member, point, op| {
        for reference in member.function.placed_references(op) {
            visit(member, point, op, member.function.text(reference.span));
        }
    });
}

pub(super) fn defines_symbol(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    batch.for_each_own_op(|member, point, op| {
        if let Some(name) = defined_name(batch, member, op) {
            let symbol = sink.symbol(&format!("@{}", member.function.text(name)));
            sink.row(cells![point, symbol]);
        }
    });
}

pub(super) fn names_symbol(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    batch.for_each_own_op(|member, point, op| {
        let defined = LazyCell::new(|| defined_name(batch, member, op));
        for span in member.function.placed_references(op).map(|it| it.span) {
            if !defined.is_some_and(|name| (span.start..span.end).contains(&name.start)) {
                let reference = sink.symbol(member.function.text(span));
                sink.row(cells![point, reference]);
            }
        }
    });
}

pub(super) fn requires_symbol(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    batch.for_each_own_op(|member, point, op| {
        let entry = batch.own_entry(member.function, op);
        let most = only_callee(batch, member, op, entry).map_or(usize::MAX, |_| 1);
        for reference in required_references(member.function, op, entry).take(most) {
            let reference = sink.symbol(reference);
            sink.row(cells![point, reference]);
        }
    });
}

pub(super) fn symbol_qualifier(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    for_each_reference(batch, |_, _, _, reference| {
        if let Some(qualifier) = qualifier(reference) {
            let row = [sink.symbol(reference), sink.symbol(qualifier)];
            sink.row(&row);
        }
    });
}

/// The symbol tables around the ops of a batch, and what they hold of the symbols that those name.
#[derive(Default)]
struct Lookups {
    /// The rows of `symbol_table`.
    tables: Vec<[u32; 3]>,
    /// A table, a reference, and the kind of op that it names there.
    held: Vec<(u32, String, Name)>,
}

fn lookups(batch: &Batch<'_>) -> Arc<Lookups> {
    batch.shared(|batch| {
        let module = batch.context.module;
        let (mut lookups, mut seen) = (Lookups::default(), FxHashSet::default());
        for_each_reference(batch, |member, point, op, reference| {
            if !is_in_known_table(batch, member, op) {
                return;
            }
            for (distance, table) in (0..).zip(tables_around(batch, member, op)) {
                let number = table.index() as u32;
                lookups.tables.push(*cells![point, distance, number]);
                for text in [reference].into_iter().chain(qualifier(reference)) {
                    if seen.insert((table, text))
                        && let Some(symbol) = module.resolve_symbol(table, text)
                        && let Some(kind) = kind_of(module, symbol)
                    {
                        lookups.held.push((number, text.into(), kind));
                    }
                }
            }
        });
        lookups
    })
}

pub(super) fn symbol_table(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    lookups(batch).tables.iter().for_each(|row| sink.row(row));
}

pub(super) fn table_holds(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    for (table, reference, kind) in &lookups(batch).held {
        let row = [*table, sink.symbol(reference), sink.symbol(kind.as_str())];
        sink.row(&row);
    }
}

pub(super) fn kind_has_trait(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    let (context, mut seen) = (&batch.context, FxHashSet::default());
    for &(_, _, kind) in &lookups(batch).held {
        if seen.insert(kind) {
            for word in trait_words(&context.tables.op(context.module.language, kind)) {
                let row = [sink.symbol(kind.as_str()), sink.symbol(word)];
                sink.row(&row);
            }
        }
    }
}

pub(super) fn in_fragment(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    if batch.context.module.is_fragment {
        (batch.members.iter()).for_each(|member| sink.row(cells![member.number]));
    }
}

/// Nominates the functions for `rules/structure/symbols.dl`.
pub(super) fn nominate(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    let (mut doubtful, mut known) = (Vec::new(), FxHashMap::default());
    let entries = batch.entries.entries();
    // A call may have the entry of its callee in the place of its own, and so may an op that does not fit that.
    let is_own = |number: usize| batch.entries.peek(entries[number].name) == number;
    let may_have_symbols =
        |&number: &usize| !entries[number].structure.symbols.is_empty() || !is_own(number);
    let wanted = Vec::from_iter((1..entries.len()).filter(may_have_symbols));
    batch.for_each_op_of(&wanted, Reads::Nothing, |member, point, op, entry| {
        let entry = match is_own(batch.entry_number(point)) {
            true => entry,
            false => batch.own_entry(member.function, op),
        };
        if entry.structure.symbols.is_empty() {
            return;
        }
        let look = || has_plain_symbols(batch, member, op, entry);
        // A call through a pointer has a callee that its text does not name.
        let same = (!entry.has_role(Role::Callee)).then(|| SameSymbols::of(member, op));
        let is_plain = match same.flatten() {
            Some(same) => *known.entry(same).or_insert_with(look),
            None => look(),
        };
        if !is_plain {
            doubtful.push(member.number);
        }
    });
    nominate_unless(batch, sink, |member| {
        doubtful.binary_search(&member.number).is_err()
    });
}

/// Whether each of them is in the nearest table as an op of a listed kind, or may be missing from a fragment.
fn has_plain_symbols(batch: &Batch<'_>, member: &Member<'_>, op: OpId, entry: &OpEntry) -> bool {
    let (context, kinds) = (&batch.context, &entry.structure.refers_to);
    // The batch has a function's first point nearer at hand than the module has its op.
    let kind = |symbol| match symbol {
        Symbol::Function(id) if let Some(it) = batch.member(id) => {
            Some(batch.entry(it.points.start).name)
        }
        _ => kind_of(context.module, symbol),
    };
    let is_listed =
        |symbol| kinds.is_empty() || kind(symbol).is_some_and(|it| kinds.contains(&OpName(it)));
    if let Some(callee) = only_callee(batch, member, op, entry) {
        return is_listed(Symbol::Function(callee));
    }
    let may_be_missing = context.module.is_fragment && !entry.is(Trait::SeesOuterSymbols);
    let is_plain = |reference| {
        let symbol = context.resolve(member.id, member.function, op, reference);
        symbol.map_or(may_be_missing, is_listed)
    };
    match member.function.only_reference(op) {
        Some(reference) => is_plain(reference),
        None => required_references(member.function, op, entry).all(is_plain),
    }
}
