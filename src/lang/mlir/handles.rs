//! The facts of transform handles that op tables cannot state.

use std::hash::BuildHasher;

use fixedbitset::FixedBitSet;
use rustc_hash::FxBuildHasher;

use crate::cfg::{Batch, Id, Member, Reads, Value, cells};
use crate::datalog::Sink;
use crate::facts::Providers;
use crate::ir::{OpId, Span};
use crate::tables::{Flow, OpEntry, Trait};

pub(super) const FACTS: Providers = &[
    ("handle", |batch, sink| {
        let handles = batch.shared(Handles::new);
        handles
            .0
            .ones()
            .for_each(|value| sink.row(cells![value as u32]));
    }),
    ("handle_made", |batch, sink| {
        let handles = batch.shared(Handles::new);
        if !handles.0.is_empty() {
            crate::facts::for_each_definition(batch, |value, point| {
                if handles.0.contains(value.index()) {
                    sink.row(cells![point, value]);
                }
            });
        }
    }),
    ("repeats_operand", repeats_operand),
    ("parameter_attribute", |batch, sink| {
        for member in &batch.members {
            for (index, name, _) in member.function.parameter_attributes() {
                let name = sink.symbol(name);
                sink.row(cells![member.number, index, name]);
            }
        }
    }),
    ("asked_before", asked_before),
];

/// The values that transform ops take, give and bind. It is empty where there is no such op.
struct Handles(FixedBitSet);

impl Handles {
    fn new(batch: &Batch<'_>) -> Self {
        let mut handles = FixedBitSet::new();
        let count = batch
            .members
            .last()
            .map_or(0, |last| last.values.end.index());
        batch.for_each_op(is_transform, |member, _, op, entry| {
            let function = member.function;
            handles.grow(count);
            let mut insert = |value| handles.insert(member.value(value).index());
            for operand in function.operands(op) {
                insert(operand.value);
            }
            function.results(op).for_each(&mut insert);
            // A region that does not run holds payload or a description.
            let runs = entry.flow != Some(Flow::Apart) || op == OpId::ROOT;
            for region in function.regions(op).filter(|_| runs) {
                if let Some(first) = function[region].first_block {
                    function.arguments(first).for_each(&mut insert);
                }
            }
        });
        Self(handles)
    }
}

fn is_transform(entry: &OpEntry) -> bool {
    entry.is(Trait::Transform)
}

fn asks(entry: &OpEntry) -> bool {
    let mut effects = entry.effects.iter();
    is_transform(entry) && effects.any(|effect| effect.relation.as_str() == "asks")
}

fn repeats_operand(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    batch.for_each_op(is_transform, |member, point, op, _| {
        member
            .function
            .for_each_repeated_operand(op, |value| sink.row(cells![point, member.value(value)]));
    });
}

/// Sorting by hash is several times cheaper than a map of the texts, where nearly all of them differ.
fn asked_before(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    let mut questions = Vec::new();
    batch.for_each_op_of(
        &batch.numbers_of(asks),
        Reads::Text,
        |member, point, op, _| {
            if let Some((question, _)) = question(member, op) {
                questions.push((FxBuildHasher.hash_one(question), point, op));
            }
        },
    );
    questions.sort_unstable_by_key(|&(hash, point, _)| (hash, point));
    for pair in questions.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
        let asked = [pair[0], pair[1]].map(|(_, point, op)| question(batch.member_at(point), op));
        if let [Some((first, earlier)), Some((second, answer))] = asked
            && first == second
        {
            sink.row(cells![answer, earlier]);
        }
    }
}

/// The one operand of an op and its text up to its types, with its first result.
fn question<'m>(member: &Member<'m>, op: OpId) -> Option<((Value, &'m str), Value)> {
    let function = member.function;
    let ([operand], Some(answer)) = (function.operands(op), function.results(op).next()) else {
        return None;
    };
    let end = match function[op].types_at {
        0 => function[op].span.end,
        types => types,
    };
    let words = function.text(Span {
        start: function[op].name_at,
        end,
    });
    Some(((member.value(operand.value), words), member.value(answer)))
}
