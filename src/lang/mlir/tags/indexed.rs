//! The layouts of the types that subscripts go by, and of their parts.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::cfg::{Batch, Id, cells};
use crate::datalog::Sink;
use crate::facts::Providers;
use crate::lang::mlir::layout::bytes::{Layout, Layouts, Shape};
use crate::lang::mlir::stated::INDEXED_TYPE;

pub(in crate::lang::mlir) const FACTS: Providers = &[
    ("indexed_layout", |batch, sink| {
        state(batch, sink, |rows| &rows.ops)
    }),
    ("layout_pointee", |batch, sink| {
        state(batch, sink, |rows| &rows.pointees)
    }),
    ("layout_size", |batch, sink| {
        state(batch, sink, |rows| &rows.sizes)
    }),
    ("layout_array", |batch, sink| {
        state(batch, sink, |rows| &rows.arrays)
    }),
    ("layout_extent", |batch, sink| {
        state(batch, sink, |rows| &rows.extents)
    }),
    ("layout_field", |batch, sink| {
        state(batch, sink, |rows| &rows.fields)
    }),
    ("descriptor_layout", |batch, sink| {
        state(batch, sink, |rows| &rows.descriptors)
    }),
    ("layout_field_name", |batch, sink| {
        for (record, name, index) in &batch.shared(Rows::new).field_names {
            let name = sink.symbol(name);
            sink.row(cells![*record, name, *index]);
        }
    }),
];

/// The rows of those relations, as `rules/packs/tbaa/schema.dl` declares them.
#[derive(Default)]
struct Rows {
    ops: Vec<[i64; 2]>,
    pointees: Vec<[i64; 2]>,
    sizes: Vec<[i64; 2]>,
    arrays: Vec<[i64; 3]>,
    extents: Vec<[i64; 3]>,
    fields: Vec<[i64; 4]>,
    descriptors: Vec<[i64; 2]>,
    field_names: Vec<(u32, String, u32)>,
}

fn state<const COLUMNS: usize>(
    batch: &Batch<'_>,
    sink: &mut Sink<'_>,
    of: fn(&Rows) -> &Vec<[i64; COLUMNS]>,
) {
    for row in of(&batch.shared(Rows::new)) {
        let row = row.map(|number| sink.number(number));
        sink.row(&row);
    }
}

/// Numbers layouts in the order that they are met.
#[derive(Default)]
struct Numbering<'m> {
    layouts: Vec<Rc<Layout<'m>>>,
    numbers: FxHashMap<*const Layout<'m>, i64>,
}

impl<'m> Numbering<'m> {
    fn of(&mut self, layout: &Rc<Layout<'m>>) -> i64 {
        *self.numbers.entry(Rc::as_ptr(layout)).or_insert_with(|| {
            self.layouts.push(layout.clone());
            self.layouts.len() as i64 - 1
        })
    }
}

impl Rows {
    fn new(batch: &Batch<'_>) -> Self {
        let (mut rows, mut numbers) = (Self::default(), Numbering::default());
        let mut layouts = Layouts::new(&batch.context);
        INDEXED_TYPE.for_each_op(batch, |member, point, op, entry| {
            if let Some(text) = INDEXED_TYPE
                .of(batch.context.module, entry, member.function, op)
                .part(0)
            {
                let layouts = layouts.at(member.id, member.function, op);
                let number = numbers.of(&layouts.of(text));
                rows.ops.push([point.cell().into(), number]);
                rows.pointees
                    .extend(layouts.pointee(text).map(|to| [number, numbers.of(&to)]));
            }
        });
        // The parts of a layout join the end of the list.
        let mut next = 0;
        while let Some(layout) = numbers.layouts.get(next as usize).cloned() {
            rows.add(next, &layout, &mut numbers);
            next += 1;
        }
        rows
    }

    fn add<'m>(&mut self, id: u32, layout: &Layout<'m>, numbers: &mut Numbering<'m>) {
        let number = i64::from(id);
        self.sizes.extend(layout.size.map(|size| [number, size]));
        self.descriptors
            .extend(layout.descriptor_rank().map(|rank| [number, rank]));
        match &layout.shape {
            Shape::Array(extents, element) => {
                self.arrays
                    .push([number, extents.len() as i64, numbers.of(element)]);
                for (dimension, extent) in (0..).zip(extents) {
                    self.extents
                        .extend(extent.map(|extent| [number, dimension, extent]));
                }
            }
            Shape::Record(fields) => {
                for (index, field) in (0_u32..).zip(fields) {
                    let row = |offset| [number, index.into(), offset, numbers.of(&field.layout)];
                    self.fields.extend(field.offset.map(row));
                    if !field.name.is_empty() {
                        self.field_names.push((id, field.name.into(), index));
                    }
                }
            }
            _ => {}
        }
    }
}
