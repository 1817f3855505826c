//! The rows that come from the types and affine maps which op tables point to.

use rustc_hash::{FxHashMap, FxHashSet};

use super::affine::{Linear, Map};
use super::bytes::Layouts;
use crate::cfg::{Batch, Member, Point, cells};
use crate::datalog::Sink;
use crate::facts::Providers;
use crate::ir::{Form, Function, OpId, Operand, scan};
use crate::lang::mlir::aliases::unalias;
use crate::lang::mlir::stated::{
    ALLOCATES_ELEMENTS, APPLIES_MAP, BINDS_ELEMENT, MAPS_INDEXES, PERMUTES, Stated,
    WORKS_ELEMENTWISE,
};
use crate::tables::Item;

pub(crate) const FACTS: Providers = &[
    ("type_bytes", type_bytes),
    ("mapped_index", mapped_indexes),
    ("mapped_term", mapped_terms),
    ("iterates", iterated_dimensions),
    ("permuted_dimension", permuted_dimensions),
    ("indexing_map", indexing_maps),
];

/// The texts that the ops of the batch give for one argument of an effect.
fn texts(batch: &Batch<'_>, effect: &Stated, position: usize) -> FxHashSet<String> {
    let mut texts = FxHashSet::default();
    effect.for_each_op(batch, |member, _, op, entry| {
        let text = effect
            .of(batch.context.module, entry, member.function, op)
            .text(position);
        texts.extend(text.filter(|&it| !texts.contains(it)).map(String::from));
    });
    texts
}

/// An open extent of a Fortran array counts as 1. A type on which the data layouts of nested modules differ has no row.
fn type_bytes(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    let types = texts(batch, &ALLOCATES_ELEMENTS, 1);
    let closed: Vec<_> = types.iter().map(|it| it.replace("?x", "1x")).collect();
    let mut layouts = Layouts::new(&batch.context);
    for (text, closed) in types.iter().zip(&closed) {
        let mut sizes = layouts.sizes(closed).map(|(_, size)| size);
        if let Some(bytes) = sizes.next().flatten()
            && sizes.all(|other| other == Some(bytes))
        {
            let row = [sink.symbol(text), sink.number(bytes)];
            sink.row(&row);
        }
    }
}

fn permuted_dimensions(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    let dimension = |result: Option<Linear>| match result? {
        broadcast if broadcast.as_constant() == Some(0) => Some(-1),
        other => Some(other.as_variable()? as i64),
    };
    for text in &texts(batch, &PERMUTES, 0) {
        let map = Map::new(unalias(batch.context.module, text));
        let dimensions: Option<Vec<_>> =
            map.and_then(|map| map.linear_results().map(dimension).collect());
        for (position, dimension) in (0..).zip(dimensions.unwrap_or_default()) {
            let row = [sink.symbol(text), position, sink.number(dimension)];
            sink.row(&row);
        }
    }
}

fn mapped_indexes(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    for_each_map_result(batch, |_, point, dimension, result, _| {
        if let Some(index) = result.as_constant() {
            let index = sink.number(index);
            sink.row(cells![point, dimension, index]);
        }
    });
}

fn mapped_terms(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    for_each_map_result(batch, |member, point, dimension, result, inputs| {
        if let [(input, factor)] = result.terms[..] {
            let input = member.value(inputs[input].value);
            let (factor, added) = (sink.number(factor), sink.number(result.constant));
            sink.row(cells![point, dimension, input, factor, added]);
        }
    });
}

/// Visits each linear result of the maps that ops apply, with its position and the operands that its variables number.
fn for_each_map_result<'m>(
    batch: &Batch<'m>,
    mut visit: impl FnMut(&Member<'m>, Point, u32, Linear, &[Operand]),
) {
    let mut read = |member: &Member<'m>, point, op, written: MapText<'_>, inputs: &[Operand]| {
        for (position, result) in (0..).zip(map_results(batch, member, op, written, inputs)) {
            if let Some(result) = result {
                visit(member, point, position, result, inputs);
            }
        }
    };
    MAPS_INDEXES.for_each_op(batch, |member, point, op, entry| {
        let function = member.function;
        let buffer = MAPS_INDEXES
            .of(batch.context.module, entry, function, op)
            .value(0);
        let operands = function.operands(op);
        let Some(at) = operands.iter().rposition(|it| Some(it.value) == buffer) else {
            return;
        };
        let written = match function[op].form {
            Form::Custom => MapText::Subscripts(subscripts(function, op, &operands[at])),
            _ => MapText::Whole(function.attribute(op, "map").unwrap_or_default()),
        };
        read(member, point, op, written, &operands[at + 1..]);
    });
    APPLIES_MAP.for_each_op(batch, |member, point, op, _| {
        let function = member.function;
        let map = function.attribute(op, "map");
        let map = map.or_else(|| leading_map(function, op));
        let written = MapText::Whole(map.unwrap_or_default());
        read(member, point, op, written, function.operands(op));
    });
}

/// How an op writes its affine map.
#[derive(Clone, Copy)]
enum MapText<'t> {
    /// As an attribute, or the alias of one.
    Whole(&'t str),
    /// As its results, with operands for its inputs.
    Subscripts(&'t str),
}

/// An input that is no constant is the variable with its position.
fn map_results<'m>(
    batch: &Batch<'m>,
    member: &Member<'m>,
    op: OpId,
    written: MapText<'_>,
    inputs: &[Operand],
) -> Vec<Option<Linear>> {
    let function = member.function;
    let input = |at: usize| {
        let number = batch.constant(member, Item::Value(inputs.get(at)?.value));
        Some(number.map_or(Linear::of_variable(at), Linear::of_constant))
    };
    match written {
        MapText::Whole(text) => {
            let map = Map::new(unalias(batch.context.module, text));
            map.map_or(Vec::new(), |map| map.results(input).collect())
        }
        MapText::Subscripts(list) => {
            let named = |name: &str| {
                let is_named = |it: &Operand| function.text(function.operand_span(op, it)) == name;
                input(inputs.iter().position(is_named)?)
            };
            let results = scan::comma_separated(list);
            results.map(|text| Linear::read(text, &named)).collect()
        }
    }
}

/// What custom syntax writes between the op's name and its operands.
pub(super) fn leading_map(function: &Function, op: OpId) -> Option<&str> {
    let text = function.text(function.own_text(op).next()?);
    let operands = scan::outermost_tokens(text).find(|token| token.text == "(")?;
    Some(text[..operands.at].trim())
}

/// The text in the square brackets after the buffer.
fn subscripts<'f>(function: &'f Function, op: OpId, buffer: &Operand) -> &'f str {
    let brackets = function.text_after(op, buffer).split_once('[');
    let list = brackets.and_then(|(_, rest)| rest.split_once(']'));
    list.map_or("", |(list, _)| list)
}

/// Each operand of the op, with its entry in the attribute `indexing_maps`.
fn operand_maps<'m>(
    batch: &Batch<'m>,
    function: &'m Function,
    op: OpId,
) -> impl Iterator<Item = (&'m Operand, &'m str)> {
    let module = batch.context.module;
    let in_alias =
        |token: scan::Token<'_>| scan::value_of(module.alias(token.text)?, "indexing_maps");
    let list = function
        .attribute(op, "indexing_maps")
        .or_else(|| function.own_tokens(op).find_map(in_alias));
    let list = scan::between('[', unalias(module, list.unwrap_or_default()), ']');
    let maps = scan::comma_separated(list).map(move |map| unalias(module, map));
    function.operands(op).iter().zip(maps)
}

fn iterated_dimensions(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    BINDS_ELEMENT.for_each_op(batch, |member, point, op, _| {
        for (operand, map) in operand_maps(batch, member.function, op) {
            let Some(map) = Map::new(map) else { continue };
            for (dimension, result) in (0..).zip(map.linear_results()) {
                let iterator = result.and_then(|it| it.as_variable());
                let iterator = sink.number(iterator.map_or(-1, |it| it as i64));
                let buffer = member.value(operand.value);
                sink.row(cells![point, buffer, dimension, iterator]);
            }
        }
    });
}

fn indexing_maps(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    let module = batch.context.module;
    WORKS_ELEMENTWISE.for_each_op(batch, |member, point, op, _| {
        for (operand, map) in operand_maps(batch, member.function, op) {
            let map = sink.symbol(&without_names(map));
            sink.row(cells![point, member.value(operand.value), map]);
        }
    });
    MAPS_INDEXES.for_each_op(batch, |member, point, op, entry| {
        let function = member.function;
        let buffer = MAPS_INDEXES
            .of(batch.context.module, entry, function, op)
            .value(0);
        let Some(operand) = function
            .operands(op)
            .iter()
            .rfind(|it| Some(it.value) == buffer)
        else {
            return;
        };
        let map = match function[op].form {
            Form::Custom => subscripts(function, op, operand),
            _ => unalias(module, function.attribute(op, "map").unwrap_or_default()),
        };
        let map = sink.symbol(&without_names(map));
        sink.row(cells![point, member.value(operand.value), map]);
    });
}

/// The tokens of an affine map, with its inputs numbered in the order that they first appear.
pub(super) fn without_names(map: &str) -> String {
    const KEYWORDS: [&str; 5] = ["affine_map", "ceildiv", "floordiv", "mod", "symbol"];
    let mut numbers = FxHashMap::default();
    let tokens = scan::tokens(map).map(|token| {
        let is_name = token
            .text
            .starts_with(|first: char| first.is_alphabetic() || "%_".contains(first));
        if !is_name || KEYWORDS.contains(&token.text) {
            return format!("{} ", token.text);
        }
        let next = numbers.len();
        format!("d{} ", numbers.entry(token.text).or_insert(next))
    });
    tokens.collect()
}
