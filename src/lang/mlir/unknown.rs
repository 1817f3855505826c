//! What the text shows of the ops and functions that no table describes.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::cfg::{Batch, Member, Point, Target, cells};
use crate::datalog::Sink;
use crate::facts::Providers;
use crate::ir::{Form, Function, Module, OpId, scan};
use crate::tables::Role;

pub(super) const FACTS: Providers = &[
    ("unknown_op", |batch, sink| {
        let mut symbols = FxHashMap::default();
        for_each_unknown_op(batch, |member, point, op| {
            let name = member.function[op].name;
            let name = *symbols
                .entry(name)
                .or_insert_with(|| sink.symbol(name.as_str()));
            sink.row(cells![point, name]);
        });
    }),
    ("calls_unknown_target", |batch, sink| {
        for_each_unknown_op(batch, |member, point, op| {
            if batch.own_entry(member.function, op).has_role(Role::Callee)
                && member.function.symbol_references(op).next().is_none()
            {
                sink.row(cells![point]);
            }
        });
    }),
    ("mentions_type", mentions_type),
];

fn for_each_unknown_op<'m>(batch: &Batch<'m>, mut visit: impl FnMut(&Member<'m>, Point, OpId)) {
    batch.for_each_op(
        |entry| !entry.is_described,
        |member, point, id, _| {
            let op = &member.function[id];
            let only_holds_regions =
                op.first_region.is_some() && op.operands.len + op.results.len == 0;
            if id != OpId::ROOT && op.form != Form::Implicit && !only_holds_regions {
                visit(member, point, id);
            }
        },
    );
}

fn mentions_type<'m>(batch: &Batch<'m>, sink: &mut Sink<'_>) {
    let module = batch.context.module;
    let mut types = TypeNames {
        module,
        by_text: FxHashMap::default(),
    };
    let mut state = |member: &Member<'m>, point: Point, op: OpId| {
        let function = member.function;
        if function[op].operands.len + function[op].results.len > 0 {
            for text in texts_with_types(function, op) {
                for name in types.in_text(text, 0, sink) {
                    sink.row(cells![point, name]);
                }
            }
        }
    };
    for_each_unknown_op(batch, &mut state);
    for member in &batch.members {
        for call in batch.calls(member.id) {
            let has_no_body = match call.target {
                Target::Function { is_declaration, .. } => is_declaration,
                Target::Unresolved(_) => true,
                Target::Described(_) => false,
            };
            if has_no_body && let Some(point) = batch.point_of(member, call.op) {
                state(member, point, call.op);
            }
        }
    }
}

/// The op's own text, from its first type on and without its location, and the types of its operands.
fn texts_with_types(function: &Function, op: OpId) -> impl Iterator<Item = &str> {
    let operands = function.operands(op).iter();
    let texts = function
        .own_text(op)
        .chain(operands.map(|operand| function[operand.value].type_text));
    texts.filter_map(|span| {
        let text = function.text(span);
        let mark = memchr::memchr2(b'!', b'<', text.as_bytes())?;
        let first = text[..mark].strip_suffix("memref").map_or(mark, str::len);
        // A start inside a string would turn the quotes that follow inside out.
        let text = if text[..first].contains('"') {
            text
        } else {
            &text[first..]
        };
        let last_group = text.strip_suffix(')').and_then(|it| it.rsplit_once('('));
        let without_location = last_group.and_then(|(before, _)| before.strip_suffix(" loc"));
        Some(without_location.unwrap_or(text))
    })
}

/// The names of types, as symbols. Compilers print the same few lists of types again and again.
struct TypeNames<'m> {
    module: &'m Module,
    by_text: FxHashMap<&'m str, SmallVec<[u32; 2]>>,
}

impl<'m> TypeNames<'m> {
    fn in_text(&mut self, text: &'m str, depth: usize, sink: &mut Sink<'_>) -> SmallVec<[u32; 2]> {
        /// Aliases may lead round in a circle.
        const DEEPEST_ALIAS: usize = 32;
        if let Some(names) = self.by_text.get(text) {
            return names.clone();
        }
        let mut names = SmallVec::new();
        for token in scan::tokens(text).map(|token| token.text) {
            if token == "memref" || token.starts_with('!') {
                match self.module.alias(token).filter(|_| depth < DEEPEST_ALIAS) {
                    Some(meaning) => names.extend(self.in_text(meaning, depth + 1, sink)),
                    None => names.push(sink.symbol(token)),
                }
            }
        }
        names.sort_unstable();
        names.dedup();
        self.by_text.insert(text, names.clone());
        names
    }
}
