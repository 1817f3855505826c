//! The facts of transform handles that op tables cannot state.

use std::hash::BuildHasher;

use fixedbitset::FixedBitSet;
use rustc_hash::FxBuildHasher;

use crate::cfg::{Batch, Id, Member, Reads, Site, Value, cells};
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
        batch.for_values_of(&batch.numbers_of(is_transform), |_, _, _, values| {
            handles.grow(count);
            values.iter().for_each(|it| handles.insert(it.index()));
        });
        if handles.is_empty() {
            return Self(handles);
        }
        let mut resumes = batch.resumes.iter().map(|&(point, _)| point).peekable();
        for member in &batch.members {
            let function = member.function;
            while let Some(point) = resumes.next_if(|&it| it < member.points.end) {
                let entry = batch.entry(point);
                // A region that does not run holds payload or a description.
                if let Site::Op(op) = batch.site(point)
                    && is_transform(entry)
                    && (entry.flow != Some(Flow::Apart) || op == OpId::ROOT)
                {
                    let firsts = function
                        .regions(op)
                        .filter_map(|it| function[it].first_block);
                    for argument in firsts.flat_map(|first| function.arguments(first)) {
                        handles.insert(member.value(argument).index());
                    }
                }
            }
        }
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
    batch.for_values_of(&batch.numbers_of(is_transform), |point, _, counts, _| {
        if let (2.., Site::Op(op)) = (counts.operands, batch.site(point)) {
            let member = batch.member_at(point);
            let state = |value| sink.row(cells![point, member.value(value)]);
            member.function.for_each_repeated_operand(op, state);
        }
    });
}

/// Sorting by hash is several times cheaper than a map of the texts, where nearly all of them differ.
fn asked_before(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    let asking = batch.numbers_of(asks);
    let mut questions = Vec::with_capacity(batch.count_ops_of(&asking));
    batch.for_each_op_of(&asking, Reads::Text, |member, point, op, _| {
        if let Some(((operand, words), _)) = question(member, op) {
            questions.push((operand, FxBuildHasher.hash_one(words), point));
        }
    });
    // Their operands nearly ascend, which a stable sort makes use of.
    questions.sort_by_key(|it| it.0);
    for of_operand in questions.chunk_by_mut(|one, other| one.0 == other.0) {
        of_operand.sort_unstable();
        for pair in of_operand.windows(2).filter(|pair| pair[0].1 == pair[1].1) {
            let asked = [pair[0].2, pair[1].2].map(|point| match batch.site(point) {
                Site::Op(op) => question(batch.member_at(point), op),
                _ => None,
            });
            if let [Some((first, earlier)), Some((second, answer))] = asked
                && first == second
            {
                sink.row(cells![answer, earlier]);
            }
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
