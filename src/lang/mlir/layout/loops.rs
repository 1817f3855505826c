//! The bounds of loops with several dimensions, which may be operands, numbers or affine expressions.

use std::sync::Arc;

use super::affine::{Linear, Map};
use crate::cfg::{Batch, Id, Member, Point, Value, cells};
use crate::datalog::Sink;
use crate::facts::Providers;
use crate::ir::{OpId, Operand, ValueId, scan};
use crate::lang::mlir::aliases::unalias;
use crate::lang::mlir::stated::COUNTS_DIMENSIONS;
use crate::tables::{Item, OpEntry, Role};

pub(crate) const FACTS: Providers = &[
    ("dimension_counter", |batch, sink| {
        for it in dimensions(batch).iter() {
            sink.row(cells![it.point, it.number, it.counter]);
        }
    }),
    ("dimension_constant", |batch, sink| {
        for_each_bound(batch, |it, role, bound| {
            if let Some(number) = bound.as_constant() {
                let (role, number) = (sink.symbol(role), sink.number(number));
                sink.row(cells![it.point, it.number, role, number]);
            }
        });
    }),
    ("dimension_operand", |batch, sink| {
        for_each_bound(batch, |it, role, bound| {
            if let Some(value) = bound.as_variable() {
                let role = sink.symbol(role);
                sink.row(cells![it.point, it.number, role, value as u32]);
            }
        });
    }),
    ("dimension_width", widths),
];

/// The expressions that a bound is the least or the greatest of. Each variable is the number of a `Value`.
type Bound = Vec<Option<Linear>>;

struct Dimension {
    point: Point,
    number: u32,
    counter: Value,
    /// The lower one, the upper one and the step.
    bounds: [Bound; 3],
}

fn widths(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    for it in dimensions(batch).iter() {
        let [starts, ends, _] = &it.bounds;
        let widths = ends.iter().flatten().flat_map(|end| {
            (starts.iter().flatten()).filter_map(|start| end.clone().plus(-1, start)?.as_constant())
        });
        if let Some(width) = widths.min() {
            let width = sink.number(width);
            sink.row(cells![it.point, it.number, width]);
        }
    }
}

/// Visits each bound that is one linear expression, with the name of its role.
fn for_each_bound(batch: &Batch<'_>, mut visit: impl FnMut(&Dimension, &str, &Linear)) {
    for dimension in dimensions(batch).iter() {
        for (role, bound) in ["lower", "upper", "step"].iter().zip(&dimension.bounds) {
            if let [Some(only)] = &bound[..] {
                visit(dimension, role, only);
            }
        }
    }
}

fn dimensions(batch: &Batch<'_>) -> Arc<Vec<Dimension>> {
    batch.shared(|batch| {
        let mut all = Vec::new();
        COUNTS_DIMENSIONS.for_each_op(batch, |member, point, op, entry| {
            let function = member.function;
            let Some(body) = function[op]
                .first_region
                .and_then(|it| function[it].first_block)
            else {
                return;
            };
            let mut reader = BoundReader {
                batch,
                member,
                op,
                inputs: function.operands(op),
            };
            let lower = reader.bounds(entry, Role::Lower, Some(Role::LowerGroups));
            let upper = reader.bounds(entry, Role::Upper, Some(Role::UpperGroups));
            let step = reader.bounds(entry, Role::Step, None);
            let or_else = |bounds: &[Bound], at: usize, usual| match bounds {
                [] => vec![Some(Linear::of_constant(usual))],
                _ => bounds.get(at).cloned().unwrap_or_default(),
            };
            for ((at, end), counter) in upper
                .into_iter()
                .enumerate()
                .zip(function[body].arguments.range())
            {
                all.push(Dimension {
                    point,
                    number: at as u32,
                    counter: member.value(ValueId::new(counter)),
                    bounds: [or_else(&lower, at, 0), end, or_else(&step, at, 1)],
                });
            }
        });
        all
    })
}

struct BoundReader<'a, 'm> {
    batch: &'a Batch<'m>,
    member: &'a Member<'m>,
    op: OpId,
    /// The operands that no map has taken yet.
    inputs: &'m [Operand],
}

impl BoundReader<'_, '_> {
    /// One for each dimension. Where a map holds them all, the role `groups` divides its results.
    fn bounds(&mut self, entry: &OpEntry, role: Role, groups: Option<Role>) -> Vec<Bound> {
        let (module, function) = (self.batch.context.module, self.member.function);
        let found = entry.find(role, function, self.op);
        let text = found.get(0).and_then(Item::text);
        let Some(map) = text.and_then(|text| Map::new(unalias(module, text))) else {
            return found.items().map(|item| self.bound(item)).collect();
        };
        let (own, rest) = self
            .inputs
            .split_at(map.input_count().min(self.inputs.len()));
        self.inputs = rest;
        let mut results = map
            .results(|at| Some(self.term(own.get(at)?.value)))
            .peekable();
        let sizes = groups.and_then(|role| entry.find(role, function, self.op).get(0)?.text());
        let sizes = unalias(module, sizes.unwrap_or_default());
        let sizes =
            Vec::from_iter(scan::tokens(sizes).filter_map(|it| it.text.parse::<usize>().ok()));
        let mut bounds = Vec::new();
        while results.peek().is_some() {
            // A list of equal sizes is written as one.
            let size = sizes.get(bounds.len()).or(sizes.first());
            bounds.push(
                results
                    .by_ref()
                    .take(size.map_or(1, |&it| it.max(1)))
                    .collect(),
            );
        }
        bounds
    }

    fn bound(&self, item: Item<'_>) -> Bound {
        let text = match item {
            Item::Value(value) => return vec![Some(self.term(value))],
            Item::Text(text) => text,
        };
        let function = self.member.function;
        let named = |name: &str| {
            let is_named =
                |it: &&Operand| function.text(function.operand_span(self.op, it)) == name;
            Some(self.term(function.operands(self.op).iter().find(is_named)?.value))
        };
        let list = text.strip_prefix("min").or(text.strip_prefix("max"));
        let list = list.map_or(text, |rest| scan::between('(', rest.trim_start(), ')'));
        scan::comma_separated(list)
            .map(|it| Linear::read(it, &named))
            .collect()
    }

    fn term(&self, value: ValueId) -> Linear {
        let variable = || Linear::of_variable(self.member.value(value).index());
        let number = self.batch.constant(self.member, Item::Value(value));
        number.map_or_else(variable, Linear::of_constant)
    }
}
