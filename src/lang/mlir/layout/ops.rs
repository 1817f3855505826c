//! The rows that come from the types and affine maps which op tables point to.

use rustc_hash::{FxHashMap, FxHashSet};

use super::affine::{Linear, Map};
use super::bytes::Layouts;
use super::shaped::unalias;
use crate::cfg::{Batch, Member, cells};
use crate::datalog::Sink;
use crate::facts::Providers;
use crate::ir::{Form, Function, OpId, Operand, scan};
use crate::lang::mlir::stated::{
    ALLOCATES_ELEMENTS, MAPS_INDEXES, PERMUTES, Stated, WORKS_ELEMENTWISE,
};
use crate::tables::Item;

pub(crate) const FACTS: Providers = &[
    ("type_bytes", type_bytes),
    ("mapped_index", mapped_indexes),
    ("permuted_dimension", permuted_dimensions),
    ("indexing_map", indexing_maps),
];

/// The texts that the ops of the batch give for one argument of an effect.
fn texts(batch: &Batch<'_>, effect: &Stated, position: usize) -> FxHashSet<String> {
    let mut texts = FxHashSet::default();
    effect.for_each_op(batch, |member, _, op, entry| {
        let text = effect.text(position, entry, member.function, op);
        texts.extend(text.filter(|&it| !texts.contains(it)).map(String::from));
    });
    texts
}

/// An open extent of a Fortran array counts as 1.
fn type_bytes(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    let types = texts(batch, &ALLOCATES_ELEMENTS, 1);
    let closed: Vec<_> = types.iter().map(|it| it.replace("?x", "1x")).collect();
    let mut layouts = Layouts::new(batch.context.module);
    for (text, closed) in types.iter().zip(&closed) {
        if let Some(bytes) = layouts.of(closed).size {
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
    MAPS_INDEXES.for_each_op(batch, |member, point, op, entry| {
        let buffer = MAPS_INDEXES.value(0, entry, member.function, op);
        let operands = member.function.operands(op);
        let Some(at) = operands.iter().rposition(|it| Some(it.value) == buffer) else {
            return;
        };
        for (dimension, index) in (0..).zip(indexes(batch, member, op, &operands[at..])) {
            if let Some(index) = index.and_then(|it| it.as_constant()) {
                let index = sink.number(index);
                sink.row(cells![point, dimension, index]);
            }
        }
    });
}

/// The results of an access's map, where its inputs are constants. `operands` start with the buffer.
fn indexes<'m>(
    batch: &Batch<'m>,
    member: &Member<'m>,
    op: OpId,
    operands: &[Operand],
) -> Vec<Option<Linear>> {
    let (function, inputs) = (member.function, &operands[1..]);
    let constant = |input: &Operand| {
        let number = batch.constant(member, Item::Value(input.value));
        number.map(Linear::of_constant)
    };
    if function[op].form != Form::Custom {
        let text = function.attribute(op, "map").unwrap_or_default();
        let map = Map::new(unalias(batch.context.module, text));
        let results = |map: Map<'_>| map.results(|at| constant(inputs.get(at)?)).collect();
        return map.map(results).unwrap_or_default();
    }
    let named = |name: &str| {
        let is_named = |input: &&Operand| function.text(function.operand_span(op, input)) == name;
        constant(inputs.iter().find(is_named)?)
    };
    let results = scan::comma_separated(subscripts(function, op, &operands[0]));
    results.map(|text| Linear::read(text, &named)).collect()
}

/// The text in the square brackets after the buffer.
fn subscripts<'f>(function: &'f Function, op: OpId, buffer: &Operand) -> &'f str {
    let brackets = function.text_after(op, buffer).split_once('[');
    let list = brackets.and_then(|(_, rest)| rest.split_once(']'));
    list.map_or("", |(list, _)| list)
}

fn indexing_maps(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    let module = batch.context.module;
    WORKS_ELEMENTWISE.for_each_op(batch, |member, point, op, _| {
        let function = member.function;
        let in_alias =
            |token: scan::Token<'_>| scan::value_of(module.alias(token.text)?, "indexing_maps");
        let list = function
            .attribute(op, "indexing_maps")
            .or_else(|| function.own_tokens(op).find_map(in_alias));
        let list = scan::between('[', unalias(module, list.unwrap_or_default()), ']');
        for (operand, map) in function
            .operands(op)
            .iter()
            .zip(scan::comma_separated(list))
        {
            let map = sink.symbol(&without_names(unalias(module, map)));
            sink.row(cells![point, member.value(operand.value), map]);
        }
    });
    MAPS_INDEXES.for_each_op(batch, |member, point, op, entry| {
        let function = member.function;
        let buffer = MAPS_INDEXES.value(0, entry, function, op);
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
fn without_names(map: &str) -> String {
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
