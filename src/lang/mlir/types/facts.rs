//! The rows of the relations about types.

use std::sync::Arc;

use super::reader::TypeReader;
use super::written::{Signature, Spelling, UNKNOWN};
use super::{ValueTypes, nominate, normal, text};
use crate::cfg::{Batch, Id, Member, Point, cells};
use crate::datalog::Sink;
use crate::facts::Providers;
use crate::facts::structure::symbols::{first_target, kind_of};
use crate::facts::structure::types::NormalTypes;
use crate::ir::{FunctionId, Name, OpId, Symbol};
use crate::tables::{Flow, Trait};

pub(crate) const FACTS: Providers = &[
    ("value_type", value_type),
    ("written_type", |batch, sink| {
        state_types(batch, sink, |rows| &rows.operand_types)
    }),
    ("result_type_at", |batch, sink| {
        state_types(batch, sink, |rows| &rows.result_types)
    }),
    ("parameter_type", |batch, sink| {
        state_types(batch, sink, |rows| &rows.parameter_types)
    }),
    ("return_type", |batch, sink| {
        state_types(batch, sink, |rows| &rows.return_types)
    }),
    ("global_type", |batch, sink| {
        state_types(batch, sink, |rows| &rows.global_types)
    }),
    ("operand_count", |batch, sink| {
        batch.for_each_own_op(|member, point, op| {
            sink.row(cells![point, member.function[op].operands.len]);
        });
    }),
    ("while_loop", |batch, sink| {
        batch.for_each_own_op(|member, point, op| {
            if batch.own_entry(member.function, op).flow == Some(Flow::While) {
                sink.row(cells![point]);
            }
        });
    }),
    ("result_count", |batch, sink| {
        state(sink, &rows(batch).result_counts)
    }),
    ("call_argument_count", |batch, sink| {
        state(sink, &rows(batch).argument_counts)
    }),
    ("signature", |batch, sink| {
        state(sink, &rows(batch).signatures)
    }),
    ("variadic", |batch, sink| state(sink, &rows(batch).variadic)),
    ("target_kind", |batch, sink| {
        for &(point, kind) in &rows(batch).target_kinds {
            let kind = sink.symbol(kind.as_str());
            sink.row(cells![point, kind]);
        }
    }),
    ("builtin_scalar", |batch, sink| {
        for text in rows(batch).texts.iter().filter(|it| text::is_scalar(it)) {
            let text = sink.symbol(text);
            sink.row(cells![text]);
        }
    }),
    ("normal_type", |batch, sink| {
        normal_types(batch).state_exact(sink)
    }),
    ("type_outline", |batch, sink| {
        normal_types(batch).state_outlines(sink)
    }),
    ("nominated_for_types", nominate::state),
];

fn value_type(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    let types = ValueTypes::of(batch);
    let symbols: Vec<_> = types.texts.iter().map(|text| sink.symbol(text)).collect();
    for (value, &spelling) in (0..).zip(&types.of_value) {
        if spelling != UNKNOWN {
            sink.row(cells![value, symbols[spelling as usize]]);
        }
    }
}

/// What one reading of a batch gives. In a row of types, the last cell is a place in `texts`.
#[derive(Default)]
struct TypeRows {
    texts: Vec<String>,
    operand_types: Vec<[u32; 3]>,
    result_types: Vec<[u32; 3]>,
    parameter_types: Vec<[u32; 3]>,
    return_types: Vec<[u32; 3]>,
    global_types: Vec<[u32; 2]>,
    result_counts: Vec<[u32; 2]>,
    argument_counts: Vec<[u32; 2]>,
    signatures: Vec<[u32; 3]>,
    variadic: Vec<[u32; 1]>,
    target_kinds: Vec<(u32, Name)>,
}

fn rows(batch: &Batch<'_>) -> Arc<TypeRows> {
    batch.shared(|batch| {
        let (mut rows, mut reader) = (TypeRows::default(), TypeReader::new(batch));
        let mut operands = Vec::new();
        for member in batch.own_members() {
            let function = member.function;
            reader.read(function);
            for (op, point) in batch.placed_ops(member) {
                reader.operand_types(function, op, batch.own_entry(function, op), &mut operands);
                rows.operand_types.extend(numbered(point, &operands));
                if let Some(results) = reader.result_types(function, op) {
                    rows.result_counts
                        .push(*cells![point, results.len() as u32]);
                    rows.result_types.extend(numbered(point, &results));
                }
                rows.add_declared_types(&mut reader, member, op, point);
            }
        }
        rows.texts = reader
            .written
            .texts
            .iter()
            .map(|it| it.as_ref().into())
            .collect();
        rows
    })
}

/// The known types of a list, each with its position.
fn numbered(point: Point, types: &[Spelling]) -> impl Iterator<Item = [u32; 3]> {
    let known = (0..).zip(types).filter(|&(_, &it)| it != UNKNOWN);
    known.map(move |(index, &spelling)| *cells![point, index, spelling])
}

impl TypeRows {
    /// Those of the function that the op defines or calls, or of the global that it names.
    fn add_declared_types(
        &mut self,
        reader: &mut TypeReader<'_, '_>,
        member: &Member<'_>,
        op: OpId,
        point: Point,
    ) -> Option<()> {
        let batch = reader.batch;
        if op == OpId::ROOT && member.id != FunctionId::TOP {
            self.add_signature(point, &*reader.signature(Symbol::Function(member.id))?);
            return Some(());
        }
        let entry = batch.own_entry(member.function, op);
        if entry.is(Trait::MatchesCallee) {
            let count = reader.argument_count(member.function, op);
            self.argument_counts.push(*cells![point, count as u32]);
        } else if !entry.is(Trait::MatchesGlobal) {
            return None;
        }
        let target = first_target(batch, member, op)?;
        let kind = kind_of(batch.context.module, target)?;
        self.target_kinds.push((point.cell(), kind));
        match entry.is(Trait::MatchesCallee) {
            true => self.add_signature(point, &*reader.signature(target)?),
            false => (self.global_types).push(*cells![point, reader.global_type(target)?]),
        }
        Some(())
    }

    fn add_signature(&mut self, point: Point, signature: &Signature) {
        let (parameters, results) = (&signature.parameters, &signature.results);
        (self.signatures).push(*cells![
            point,
            parameters.len() as u32,
            results.len() as u32
        ]);
        self.parameter_types.extend(numbered(point, parameters));
        self.return_types.extend(numbered(point, results));
        (self.variadic).extend(signature.is_variadic.then_some(*cells![point]));
    }
}

fn state<const N: usize>(sink: &mut Sink<'_>, rows: &[[u32; N]]) {
    rows.iter().for_each(|row| sink.row(row));
}

fn state_types<const N: usize>(
    batch: &Batch<'_>,
    sink: &mut Sink<'_>,
    relation: fn(&TypeRows) -> &Vec<[u32; N]>,
) {
    let rows = rows(batch);
    for mut row in relation(&rows).iter().copied() {
        row[N - 1] = sink.symbol(&rows.texts[row[N - 1] as usize]);
        sink.row(&row);
    }
}

fn normal_types(batch: &Batch<'_>) -> Arc<NormalTypes> {
    batch.shared(|batch| {
        let rows = rows(batch);
        let texts = rows.texts.iter().map(String::as_str);
        NormalTypes::new(texts, |text| normal::of(text, batch.context.module))
    })
}
