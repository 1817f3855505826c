//! What SIL gives the structure rules: the types after its operands, of which only plain names are compared.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::read::signature::is_name_part;
use crate::cfg::{Batch, Context, Point, cells};
use crate::datalog::Sink;
use crate::facts::Providers;
use crate::facts::structure::types::{NormalType, NormalTypes};
use crate::facts::structure::{nominate_unless, ops_with_entry};
use crate::ir::{Function, OpId, Operand, ValueId};
use crate::tables::Trait;

pub(super) const FACTS: Providers = &[
    ("written_type", |batch, sink| {
        for_each_written_type(batch, |point, index, text| {
            let text = sink.symbol(text);
            sink.row(cells![point, index, text]);
        });
    }),
    ("normal_type", |batch, sink| {
        normal_types(batch).state_exact(sink)
    }),
    ("type_outline", |batch, sink| {
        normal_types(batch).state_outlines(sink)
    }),
    ("nominated_for_types", nominate),
    // The table marks every terminator among the instructions that it describes.
    ("complete_op", |batch, sink| {
        ops_with_entry(batch, sink, |entry| {
            entry.is_described || entry.is(Trait::Complete)
        })
    }),
];

fn for_each_written_type<'m>(batch: &Batch<'m>, mut visit: impl FnMut(Point, u32, &'m str)) {
    batch.for_each_own_op(|member, point, op| {
        for (index, operand) in (0..).zip(member.function.operands(op)) {
            if let Some(text) = written_type(member.function, op, operand) {
                visit(point, index, text);
            }
        }
    });
}

fn normal_types(batch: &Batch<'_>) -> Arc<NormalTypes> {
    batch.shared(|batch| {
        let mut texts = FxHashSet::default();
        for_each_written_type(batch, |_, _, text| _ = texts.insert(text));
        for function in batch.own_members().map(|member| member.function) {
            texts.extend(function.values.iter().map(|it| function.text(it.type_text)));
        }
        NormalTypes::new(texts, |text| normal(text, batch))
    })
}

/// Nominates the functions in which a block argument meets a type that is not like its own.
fn nominate(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    let are_alike = |one: &str, other: &str| {
        one.is_empty()
            || one == other
            || NormalType::are_alike(normal(one, batch), normal(other, batch))
    };
    nominate_unless(batch, sink, |member| {
        let function = member.function;
        let type_of = |value: ValueId| function.text(function[value].type_text);
        (0..function.ops.len()).map(OpId::new).all(|op| {
            let used_as = |operand: &Operand| {
                written_type(function, op, operand).unwrap_or_else(|| type_of(operand.value))
            };
            let fits_use = |operand: &Operand| {
                function[operand.value].type_text.is_empty()
                    || are_alike(used_as(operand), type_of(operand.value))
            };
            function.operands(op).iter().all(fits_use)
                && function.successors(op).iter().all(|successor| {
                    let passed = function.passed_to(op, successor).unwrap_or_default();
                    let mut pairs = passed.iter().zip(function.arguments(successor.block));
                    !batch.own_entry(function, op).is(Trait::Branch)
                        || pairs.all(|(from, to)| are_alike(used_as(from), type_of(to)))
                })
        })
    });
}

/// The type in `%operand : $Type`, if it is a name with or without generic arguments.
fn written_type<'f>(function: &'f Function, op: OpId, operand: &Operand) -> Option<&'f str> {
    let text = function
        .text_after(op, operand)
        .trim_ascii_start()
        .strip_prefix(':')?
        .trim_ascii_start();
    let mut depth = 0;
    let end = text.bytes().position(|byte| {
        depth += i32::from(byte == b'<') - i32::from(byte == b'>');
        depth <= 0 && (b",)".contains(&byte) || byte.is_ascii_whitespace())
    });
    let (name, rest) = text.split_at(end.unwrap_or(text.len()));
    let first = name.strip_prefix('$')?.trim_start_matches('*');
    let is_whole = first.starts_with(is_name_part)
        && !["any", "some"].contains(&first)
        && !rest.trim_ascii_start().starts_with('&');
    is_whole.then_some(name)
}

/// The names that the source declares with `typealias`, for all batches of a module.
struct Aliases(FxHashSet<String>);

impl Aliases {
    fn new(context: &Context<'_>) -> Self {
        const KEYWORD: &str = "typealias ";
        let source = context.module.source.text();
        let starts = memchr::memmem::find_iter(source.as_bytes(), KEYWORD);
        let name = |start: usize| {
            let rest = &source[start + KEYWORD.len()..];
            rest.split(|it| !is_name_part(it)).next()
        };
        Self(starts.filter_map(name).map(String::from).collect())
    }
}

/// The type without the modules and types that qualify its names.
fn normal(text: &str, batch: &Batch<'_>) -> Option<NormalType> {
    let aliases = batch.context.shared(Aliases::new);
    let is_mark = |it: char| "*<>,".contains(it);
    let mut normal = String::new();
    for part in text.strip_prefix('$')?.split_inclusive(is_mark) {
        let last = part.trim().rsplit('.').next()?;
        let name = last.trim_end_matches(is_mark);
        if aliases.0.contains(name) || !name.chars().all(is_name_part) {
            return None;
        }
        normal += last;
    }
    Some(NormalType::plain(&normal))
}
