//! The rows that say what the types of buffers and vectors hold. Each spelling is read once for a batch.

use std::sync::Arc;

use super::bytes::Layouts;
use super::shaped::{Order, Shaped};
use crate::cfg::{Batch, cells};
use crate::datalog::Sink;
use crate::facts::Providers;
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
struct TypeRows {
    /// Its place in [`ValueTypes::texts`].
    spelling: usize,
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
        let mut layouts = None;
        let read = |(spelling, text)| {
            let shaped = Shaped::read(module, String::as_str(text))?;
            let layouts = layouts.get_or_insert_with(|| Layouts::new(module));
            let element = Shaped::read(module, shaped.element).filter(|it| it.space.is_none());
            let (order, strides, offset) = match &shaped.order {
                Order::RowMajor => (Some("row-major"), Vec::new(), Some(0)),
                Order::Strided(strides, offset) => (Some("strided"), strides.to_vec(), *offset),
                Order::Other => (None, Vec::new(), None),
            };
            Some(TypeRows {
                spelling,
                text: text.clone(),
                rank: shaped.rank().map(|rank| rank as i64),
                extents: shaped.extents.as_deref().unwrap_or_default().to_vec(),
                order,
                strides,
                offset,
                element_bytes: layouts.of(shaped.element).size,
                element_rank: element.and_then(|it| it.rank()).unwrap_or(0) as i64,
                space: shaped.space.map(String::from),
            })
        };
        types.texts.iter().enumerate().filter_map(read).collect()
    })
}

/// States the type of each buffer, or of each vector.
fn state_values(batch: &Batch<'_>, sink: &mut Sink<'_>, of_buffers: bool) {
    let (shaped, types) = (shaped_types(batch), ValueTypes::of(batch));
    let mut symbols = Vec::new();
    for rows in shaped.iter().filter(|it| it.space.is_some() == of_buffers) {
        symbols.resize(rows.spelling, None);
        symbols.push(Some(sink.symbol(&rows.text)));
    }
    if symbols.is_empty() {
        return;
    }
    for (value, &spelling) in (0..).zip(&types.of_value) {
        if let Some(&Some(symbol)) = symbols.get(spelling as usize) {
            sink.row(cells![value, symbol]);
        }
    }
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
