//! The tag that an op carries, and what it accesses.

use std::sync::Arc;

use crate::cfg::{Batch, Point, cells};
use crate::datalog::Sink;
use crate::ir::{Function, FunctionId, OpId, scan};
use crate::lang::mlir::layout::bytes::{Layout, Layouts, Shape};
use crate::lang::mlir::stated::{ACCESSED_TYPE, TAKES_TAG};
use crate::lang::mlir::tbaa::{Forest, TagId, TagReader, Tree};

/// The tags of a batch.
struct Written {
    forest: Forest,
    /// By point; `None` for a `tbaa` attribute that holds no single, readable tag.
    ops: Vec<(Point, Option<TagId>)>,
    /// For each function with a tag, those that Flang's code generator would add.
    trees: Vec<(u32, TagId)>,
}

/// The text of the op's `tbaa` attribute, unless that lists nothing.
pub(crate) fn written_tag(function: &Function, op: OpId) -> Option<&str> {
    let list = function.attribute(op, "tbaa")?;
    (!list.trim_matches(['[', ']', ' ']).is_empty()).then_some(list)
}

/// What Flang calls the function's tree: its symbol before any renaming for the linker.
fn tree_name(function: &Function) -> &str {
    let original = function.attribute(OpId::ROOT, "fir.internal_name");
    original.map_or(function.name(), scan::unquote)
}

fn written(batch: &Batch<'_>) -> Arc<Written> {
    batch.shared(|batch| {
        let mut reader = TagReader::new(batch.context.module);
        let (mut ops, mut trees) = (Vec::new(), Vec::new());
        TAKES_TAG.for_each_op(batch, |member, point, op, _| {
            let Some(list) = written_tag(member.function, op) else {
                return;
            };
            ops.push((point, reader.tag(list)));
            if trees
                .last()
                .is_none_or(|&(function, _)| function != member.number)
            {
                let (forest, tree) = (
                    &mut reader.forest,
                    Tree::Function(tree_name(member.function)),
                );
                let tags = [
                    forest.any_access(tree),
                    forest.any_data_access(tree),
                    forest.descriptor_member(tree),
                ];
                trees.extend(tags.map(|tag| (member.number, tag)));
            }
        });
        Written {
            forest: reader.forest,
            ops,
            trees,
        }
    })
}

pub(super) fn written_tags(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    for &(point, tag) in &written(batch).ops {
        tag.inspect(|tag| sink.row(cells![point, tag.0]));
    }
}

pub(super) fn unreadable_tags(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    for &(point, _) in written(batch).ops.iter().filter(|(_, tag)| tag.is_none()) {
        sink.row(cells![point]);
    }
}

pub(super) fn tree_names(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    for member in batch
        .members
        .iter()
        .filter(|member| member.id != FunctionId::TOP)
    {
        let name = sink.symbol(tree_name(member.function));
        sink.row(cells![member.number, name]);
    }
}

pub(super) fn tree_tags(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    let Written { forest, trees, .. } = &*written(batch);
    for &(function, tag) in trees {
        let name = sink.symbol(&forest[forest[tag].access].name);
        sink.row(cells![function, name, tag.0]);
    }
}

pub(super) fn model(batch: &Batch<'_>, relation: &str, sink: &mut Sink<'_>) {
    let forest = &written(batch).forest;
    state_forest(forest, &forest.tags(), relation, sink);
}

/// States one of the relations that spell out some tags and their types.
pub(crate) fn state_forest(forest: &Forest, tags: &[TagId], relation: &str, sink: &mut Sink<'_>) {
    // LLVM reads an offset as unsigned.
    let unsigned = |offset: i64| if offset < 0 { i64::MAX } else { offset };
    match relation {
        "access_tag" => {
            for &id in tags {
                let tag = forest[id];
                let offset = sink.number(unsigned(tag.offset));
                sink.row(cells![id.0, tag.base.0, tag.access.0, offset]);
            }
        }
        "tag_text" => {
            for &id in tags {
                let text = sink.symbol(&forest.describe(id));
                sink.row(cells![id.0, text]);
            }
        }
        "tag_type" => {
            for id in forest.types_of(tags) {
                let name = sink.symbol(&forest[id].name);
                sink.row(cells![id.0, name, forest[id].members.len() as u32]);
            }
        }
        "tag_member" => {
            for id in forest.types_of(tags) {
                for (position, member) in (0..).zip(&forest[id].members) {
                    let offset = sink.number(unsigned(member.offset));
                    sink.row(cells![id.0, position, member.descriptor.0, offset]);
                }
            }
        }
        _ => {}
    }
}

/// What the type of an access says of it.
struct Accessed {
    point: Point,
    size: Option<i64>,
    is_aggregate: bool,
    /// How it involves a descriptor, if it does.
    descriptor: Option<&'static str>,
}

/// A vector of three lanes has room for four, but an access leaves that padding alone.
fn accessed_bytes(layout: &Layout<'_>) -> Option<i64> {
    let size = layout.size?;
    if let Shape::Array(extents, element) = &layout.shape
        && let ([Some(lanes)], Some(each)) = (&extents[..], element.size)
    {
        return Some(size.min(lanes.saturating_mul(each)));
    }
    Some(size)
}

/// Each access whose table entry says where its type is written.
fn accessed_types(batch: &Batch<'_>) -> Vec<Accessed> {
    let (mut layouts, mut all) = (Layouts::new(&batch.context), Vec::new());
    ACCESSED_TYPE.for_each_op(batch, |member, point, op, entry| {
        let layouts = layouts.at(member.id, member.function, op);
        let arguments = ACCESSED_TYPE.of(batch.context.module, entry, member.function, op);
        let mut layout = || {
            let text = arguments.part(0)?;
            match arguments.text(1)? {
                "pointee" => layouts.pointee(text),
                _ => Some(layouts.of(text)),
            }
        };
        all.extend(layout().map(|layout| Accessed {
            point,
            size: accessed_bytes(&layout),
            is_aggregate: matches!(layout.shape, Shape::Record(_) | Shape::Array(..)),
            descriptor: match layout.shape {
                Shape::Descriptor(_) => Some("alone"),
                Shape::Reference { to, .. } if layouts.of(to).holds_descriptor => {
                    Some("by address")
                }
                _ => layout.holds_descriptor.then_some("with data"),
            },
        }));
    });
    all
}

pub(super) fn sizes(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    for accessed in batch.shared(accessed_types).iter() {
        if let Some(size) = accessed.size {
            let size = sink.number(size);
            sink.row(cells![accessed.point, size]);
        }
    }
}

pub(super) fn aggregates(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    for accessed in batch.shared(accessed_types).iter() {
        if accessed.is_aggregate {
            sink.row(cells![accessed.point]);
        }
    }
}

pub(super) fn descriptors(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    for accessed in batch.shared(accessed_types).iter() {
        if let Some(how) = accessed.descriptor {
            let how = sink.symbol(how);
            sink.row(cells![accessed.point, how]);
        }
    }
}
