//! The facts that SIL's text states beside its instructions' names: annotations, conventions and types.

pub(super) mod arguments;
mod callees;
mod conventions;
mod declaration;
pub(super) mod members;
mod shape;
mod type_table;
mod types;

use memchr::memmem;

use crate::cfg::{Batch, Member, Point, Site, cells};
use crate::datalog::Sink;
use crate::facts::Providers;
use crate::ir::{BlockId, Function, Name, OpId, Span};
use crate::tables::{Argument, OpEntry};
use conventions::{Conventions, Fact, Handover};
use types::Types;

/// States the rows that function types give for one relation.
macro_rules! by_convention {
    ($fact:ident) => {
        |batch, sink| batch.shared(Conventions::new).state(Fact::$fact, sink)
    };
}

pub(super) const FACTS: Providers = &[
    ("consumes", by_convention!(Consumes)),
    ("lends", by_convention!(Lends)),
    ("takes_nontrivial", by_convention!(TakesNontrivial)),
    ("makes_owned", by_convention!(MakesOwned)),
    (
        "makes_owned_unless_trivial",
        by_convention!(MakesOwnedUnlessTrivial),
    ),
    ("makes_address", by_convention!(MakesAddress)),
    ("begins_scope", by_convention!(BeginsScope)),
    ("borrows", by_convention!(Borrows)),
    ("lends_back", by_convention!(LendsBack)),
    ("misfits_signature", by_convention!(Misfits)),
    ("receives_as", |batch, sink| {
        batch
            .shared(Conventions::new)
            .state_handovers(Handover::Parameter, sink)
    }),
    ("passes_address", |batch, sink| {
        batch
            .shared(Conventions::new)
            .state_handovers(Handover::Passed, sink)
    }),
    ("yields_address", |batch, sink| {
        batch
            .shared(Conventions::new)
            .state_handovers(Handover::Yielded, sink)
    }),
    ("signature_arity", |batch, sink| {
        batch.shared(Conventions::new).state_arities(sink)
    }),
    ("callee_unseen", callees::unseen),
    ("callee_summarised", callees::summarised),
    ("callee_effect", callees::effects),
    ("unresolved", |batch, sink| {
        for member in batch
            .members
            .iter()
            .filter(|it| is_marked(it.function, "[unresolved]"))
        {
            let header = member
                .function
                .entry()
                .and_then(|entry| batch.header_of(member, entry));
            header.inspect(|&header| sink.row(cells![header]));
        }
    }),
    ("has_type", |batch, sink| {
        batch.shared(Types::new).values(sink)
    }),
    ("type_name", |batch, sink| {
        batch.shared(Types::new).names(sink)
    }),
    ("type_field", |batch, sink| {
        batch.shared(Types::new).fields(sink)
    }),
    ("type_bound", |batch, sink| {
        batch.shared(Types::new).bounds(sink)
    }),
    ("type_declared", |batch, sink| {
        batch.shared(Types::new).words(sink)
    }),
    ("without_ownership", |batch, sink| {
        for member in batch
            .members
            .iter()
            .filter(|member| !has_ownership(member.function))
        {
            let has_body = !member.function.is_declaration();
            (member.points.clone().filter(|_| has_body)).for_each(|point| sink.row(cells![point]));
        }
    }),
    ("forwarding_kind", forwarding_kind),
    ("repeated_operand", repeated_operand),
];

/// The ownership of an `[unresolved]` function is not valid yet.
fn has_ownership(function: &Function) -> bool {
    is_marked(function, "[ossa]") && !is_marked(function, "[unresolved]")
}

/// Whether the function has a body, and this attribute.
fn is_marked(function: &Function, attribute: &str) -> bool {
    let header = Span {
        start: function[OpId::ROOT].span.start,
        end: function.name.start,
    };
    !function.is_declaration() && !header.is_empty() && function.text(header).contains(attribute)
}

/// The numbers of the members that have `[ossa]`.
struct Ossa(Vec<usize>);

fn with_ownership<'a, 'm>(batch: &'a Batch<'m>) -> impl Iterator<Item = &'a Member<'m>> {
    let ossa = batch.shared(|batch| {
        let numbers = 0..batch.members.len();
        Ossa(
            numbers
                .filter(|&number| has_ownership(batch.members[number].function))
                .collect(),
        )
    });
    (0..ossa.0.len()).map(move |index| &batch.members[ossa.0[index]])
}

fn body_blocks(function: &Function) -> impl Iterator<Item = BlockId> {
    let regions = function.regions(OpId::ROOT);
    regions.flat_map(|region| function.blocks(region))
}

/// Visits each op with ownership whose entry has `relation("word")` as an effect, with that word.
fn for_each_marked<'m>(
    batch: &Batch<'m>,
    relation: Name,
    mut visit: impl FnMut(&Member<'m>, Point, OpId, &str),
) {
    let entries = batch.entries.entries().iter();
    let words: Vec<_> = entries.map(|entry| mark(entry, relation)).collect();
    for member in with_ownership(batch) {
        for point in member.points.clone() {
            if let (Some(word), Site::Op(op)) =
                (words[batch.entry_number(point)], batch.site(point))
            {
                visit(member, point, op, word);
            }
        }
    }
}

fn mark(entry: &OpEntry, relation: Name) -> Option<&str> {
    let effect = entry
        .effects
        .iter()
        .find(|effect| effect.relation == relation)?;
    match effect.arguments.first()? {
        Argument::Literal(word) => Some(word),
        _ => None,
    }
}

fn forwarding_kind(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    const KEY: &str = "forwarding: @";
    let finder = memmem::Finder::new(KEY);
    for member in with_ownership(batch) {
        let function = member.function;
        if finder.find(function.whole_text().as_bytes()).is_none() {
            continue;
        }
        for op in function.nested_ops(OpId::ROOT).skip(1) {
            let text = function.text(function[op].span);
            let kind = finder
                .find(text.as_bytes())
                .map(|at| &text[at + KEY.len()..]);
            let kind = kind.and_then(|rest| rest.split(|c: char| !c.is_alphabetic()).next());
            if let Some((kind, point)) = kind.zip(batch.point_of(member, op)) {
                let kind = sink.symbol(kind);
                sink.row(cells![point, kind]);
            }
        }
    }
}

fn repeated_operand(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    for member in with_ownership(batch) {
        for point in member.points.clone() {
            if let Site::Op(op) = batch.site(point) {
                member.function.for_each_repeated_operand(op, |value| {
                    sink.row(cells![point, member.value(value)])
                });
            }
        }
    }
}
