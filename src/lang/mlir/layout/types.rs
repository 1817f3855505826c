//! The rows that say what the types of buffers and vectors hold. Each spelling is read once for a batch.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::bytes::Layouts;
use super::shaped::{Order, Shaped};
use super::targets::Targets;
use crate::cfg::{Batch, Id, Value, cells};
use crate::datalog::Sink;
use crate::facts::Providers;
use crate::ir::Definition;
use crate::lang::mlir::types::ValueTypes;

pub(crate) const FACTS: Providers = &[
    ("buffer_type", |batch, sink| state_values(batch, sink, true)),
    ("vector_type", |batch, sink| {
        state_values(batch, sink, false)
    }),
    ("type_rank", |batch, sink| {
        state(batch, sink, |it| it.rank.map(|rank| [rank]))
    }),
    ("type_extent", |batch, sink| {
        state(batch, sink, |it| numbered(&it.extents))
    }),
    ("type_dynamic_dimension", |batch, sink| {
        state(batch, sink, |it| {
            let dynamic = (0..).zip(&it.extents).filter(|(_, it)| it.is_none());
            Vec::from_iter((0..).zip(dynamic).map(|(at, (number, _))| [at, number]))
        })
    }),
    ("open_type", |batch, sink| {
        state(batch, sink, |it| {
            let lacks_number = it.extents.contains(&None) || it.strides.contains(&None);
            (it.rank.is_none() || lacks_number).then_some([])
        })
    }),
    ("type_order", |batch, sink| {
        state_text(batch, sink, |it| it.order)
    }),
    ("type_stride", |batch, sink| {
        state(batch, sink, |it| numbered(&it.strides))
    }),
    ("type_offset", |batch, sink| {
        state(batch, sink, |it| it.offset.map(|offset| [offset]))
    }),
    ("type_element_bytes", |batch, sink| {
        state(batch, sink, |it| it.element_bytes.map(|bytes| [bytes]))
    }),
    ("type_element_rank", |batch, sink| {
        state(batch, sink, |it| Some([it.element_rank]))
    }),
    ("type_space", |batch, sink| {
        state_text(batch, sink, |it| it.space.as_deref())
    }),
];

/// The rows of one type.
#[derive(Clone)]
struct TypeRows {
    /// Its place in [`ValueTypes::texts`].
    spelling: usize,
    /// Its data layout, where that gives its elements another size than the one of the module's first function does.
    target: Option<usize>,
    /// With a `target`, it ends in that size, since the rules know a type by its text.
    text: String,
    rank: Option<i64>,
    extents: Vec<Option<i64>>,
    order: Option<&'static str>,
    strides: Vec<Option<i64>>,
    offset: Option<i64>,
    element_bytes: Option<i64>,
    element_rank: i64,
    /// `None` for a vector.
    space: Option<String>,
}

fn shaped_types(batch: &Batch<'_>) -> Arc<Vec<TypeRows>> {
    batch.shared(|batch| {
        let (module, types) = (batch.context.module, ValueTypes::of(batch));
        let (mut layouts, mut all) = (None, Vec::new());
        let mut read = |(spelling, text)| {
            let shaped = Shaped::read(module, String::as_str(text))?;
            let layouts = layouts.get_or_insert_with(|| Layouts::new(&batch.context));
            let mut sizes = layouts.sizes(shaped.element);
            let element = Shaped::read(module, shaped.element).filter(|it| it.space.is_none());
            let (order, strides, offset) = match &shaped.order {
                Order::RowMajor => (Some("row-major"), Vec::new(), Some(0)),
                Order::Strided(strides, offset) => (Some("strided"), strides.to_vec(), *offset),
                Order::Other => (None, Vec::new(), None),
            };
            let usual = TypeRows {
                spelling,
                target: None,
                text: text.clone(),
                rank: shaped.rank().map(|rank| rank as i64),
                extents: shaped.extents.as_deref().unwrap_or_default().to_vec(),
                order,
                strides,
                offset,
                element_bytes: sizes.next()?.1,
                element_rank: element.and_then(|it| it.rank()).unwrap_or(0) as i64,
                space: shaped.space.map(String::from),
            };
            for (target, element_bytes) in sizes.filter(|it| it.1 != usual.element_bytes) {
                all.push(TypeRows {
                    target: Some(target),
                    text: format!(
                        "{text} of {}-byte elements",
                        element_bytes.unwrap_or_default()
                    ),
                    element_bytes,
                    ..usual.clone()
                });
            }
            all.push(usual);
            Some(())
        };
        types.texts.iter().enumerate().for_each(|it| _ = read(it));
        all
    })
}

/// States the type of each buffer, or of each vector.
fn state_values(batch: &Batch<'_>, sink: &mut Sink<'_>, of_buffers: bool) {
    let (shaped, types) = (shaped_types(batch), ValueTypes::of(batch));
    let (mut symbols, mut by_target) = (Vec::new(), FxHashMap::default());
    for rows in shaped.iter().filter(|it| it.space.is_some() == of_buffers) {
        let symbol = sink.symbol(&rows.text);
        if let Some(target) = rows.target {
            by_target.insert((rows.spelling, target), symbol);
        } else {
            symbols.resize(rows.spelling, None);
            symbols.push(Some(symbol));
        }
    }
    if symbols.is_empty() {
        return;
    }
    let targets = (!by_target.is_empty()).then(|| batch.context.shared(Targets::new));
    for (value, &spelling) in (0..).zip(&types.of_value) {
        if let Some(&Some(usual)) = symbols.get(spelling as usize) {
            let target =
                (targets.as_ref()).and_then(|it| target_of(batch, it, Value::from_cell(value)));
            let own = target.and_then(|target| by_target.get(&(spelling as usize, target)));
            sink.row(cells![value, own.copied().unwrap_or(usual)]);
        }
    }
}

/// The data layout that holds where a value is defined.
fn target_of(batch: &Batch<'_>, targets: &Targets, value: Value) -> Option<usize> {
    let (member, value) = batch.ir_value(value)?;
    let function = member.function;
    let op = match function[value].definition {
        Definition::Result(op) => op,
        Definition::Argument(block) => function[function[block].region?].op,
        Definition::Outside | Definition::Missing => return None,
    };
    Some(targets.at(batch.context.module, member.id, function, op))
}

/// The known numbers of a list, each after its position.
fn numbered(numbers: &[Option<i64>]) -> Vec<[i64; 2]> {
    let known = |(position, number): (i64, &Option<i64>)| Some([position, (*number)?]);
    (0..).zip(numbers).filter_map(known).collect()
}

/// States each type with each row of numbers that it has.
fn state<const N: usize, Rows: IntoIterator<Item = [i64; N]>>(
    batch: &Batch<'_>,
    sink: &mut Sink<'_>,
    rows_of: fn(&TypeRows) -> Rows,
) {
    for rows in shaped_types(batch).iter() {
        for numbers in rows_of(rows) {
            let mut row = [sink.symbol(&rows.text); 3];
            row[1..=N].copy_from_slice(&numbers.map(|number| sink.number(number)));
            sink.row(&row[..=N]);
        }
    }
}

fn state_text(batch: &Batch<'_>, sink: &mut Sink<'_>, text_of: fn(&TypeRows) -> Option<&str>) {
    for rows in shaped_types(batch).iter() {
        if let Some(text) = text_of(rows) {
            let row = [sink.symbol(&rows.text), sink.symbol(text)];
            sink.row(&row);
        }
    }
}
