//! Where types put their members, for the rules that follow buffers through them.

use std::rc::Rc;

use super::bytes::{Layout, Layouts, Shape};
use crate::cfg::{Batch, Point, Value, cells};
use crate::datalog::Sink;
use crate::facts::Providers;
use crate::ir::scan::{self, Token};
use crate::ir::{Function, FunctionId, Module, OpId};
use crate::lang::mlir::stated::{AGGREGATE_TYPE, FORTRAN_TYPE, MEMBER_PATH};
use crate::tables::OpEntry;

pub(crate) const FACTS: Providers = &[
    ("member_range", ranges),
    ("takes_aligned_pointer", aligned_pointers),
    ("allocatable_at", allocatables),
    ("holds_allocatable", allocatable_holders),
    ("descriptor_slot", descriptor_slots),
];

/// A chain of insertions costs the square of its members, so larger values have no known ones.
pub(super) const LARGEST_AGGREGATE: i64 = 1024;
/// Type aliases can nest a record exponentially often.
const MOST_FIELDS: usize = 4096;

/// What an op inserts into an aggregate, or extracts from it.
pub(super) struct Member {
    pub(super) offset: i64,
    pub(super) size: i64,
    /// A `MemberKind` of the rules.
    kind: &'static str,
    is_aligned_pointer: bool,
}

impl Member {
    pub(super) fn of<'m>(
        module: &Module,
        entry: &OpEntry,
        function: &'m Function,
        op: OpId,
        layouts: &mut Layouts<'m>,
    ) -> Option<Self> {
        let text = AGGREGATE_TYPE.of(module, entry, function, op).part(0)?;
        let path = MEMBER_PATH.of(module, entry, function, op).text(0);
        sides(text).find_map(|side| match path {
            Some(path) => locate(layouts.of(side), scan::tokens(path)),
            None => locate(layouts.of(side), first_list(function, op)),
        })
    }
}

fn members(batch: &Batch<'_>) -> Vec<(Point, Member)> {
    let (mut layouts, mut members) = (Layouts::new(&batch.context), Vec::new());
    AGGREGATE_TYPE.for_each_op(batch, |member, point, op, entry| {
        // The initialisers of globals hold no buffers, and Flang's are huge.
        if member.id == FunctionId::TOP {
            return;
        }
        let layouts = layouts.at(member.id, member.function, op);
        let found = Member::of(batch.context.module, entry, member.function, op, layouts);
        members.extend(found.map(|found| (point, found)));
    });
    members
}

fn ranges(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    for (point, member) in batch.shared(members).iter() {
        let [offset, size] = [member.offset, member.size].map(|bytes| sink.number(bytes));
        let kind = sink.symbol(member.kind);
        sink.row(cells![*point, offset, size, kind]);
    }
}

fn aligned_pointers(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    for (point, member) in batch.shared(members).iter() {
        if member.is_aligned_pointer {
            sink.row(cells![*point]);
        }
    }
}

/// The two types of `A to B`, or the only one.
fn sides(text: &str) -> impl Iterator<Item = &str> {
    let to = scan::outermost_tokens(text).find(|token| token.text == "to");
    let first = to.map_or(text, |to| &text[..to.at]);
    std::iter::once(first).chain(to.map(|to| &text[to.end()..]))
}

/// The tokens directly inside the op's first square brackets.
fn first_list(function: &Function, op: OpId) -> impl Iterator<Item = Token<'_>> {
    let mut tokens = function
        .own_tokens(op)
        .skip_while(|token| token.text != "[");
    let depth = tokens.next().map_or(0, |token| token.depth);
    tokens
        .take_while(move |token| token.depth > depth)
        .filter(move |token| token.depth == depth + 1)
}

/// The member that the numbers and quoted names in `path` lead to.
fn locate<'t>(whole: Rc<Layout<'_>>, path: impl Iterator<Item = Token<'t>>) -> Option<Member> {
    whole.size.filter(|&size| size <= LARGEST_AGGREGATE)?;
    let (mut offset, mut layout, mut is_aligned_pointer) = (0, whole, false);
    for Token { text, .. } in path {
        let index = text.parse::<u16>().ok();
        if index.is_none() && !text.starts_with('"') {
            continue;
        }
        let (further, inner) = match &layout.shape {
            Shape::Record(fields) => {
                let field = match index {
                    Some(index) => fields.get(usize::from(index)),
                    None => (fields.iter()).find(|field| field.name == scan::unquote(text)),
                }?;
                (field.offset?, field.layout.clone())
            }
            Shape::Array(extents, element) if extents.len() == 1 => {
                let index = i64::from(index?);
                extents[0].filter(|&extent| index < extent)?;
                (index * element.size?, element.clone())
            }
            _ => return None,
        };
        is_aligned_pointer = index == Some(1) && layout.is_memref_descriptor();
        (offset, layout) = (offset + further, inner);
    }
    let kind = match layout.shape {
        Shape::Record(_) | Shape::Array(..) => "aggregate",
        Shape::Scalar if layout.size == Some(8) => "number",
        _ => "address or flag",
    };
    Some(Member {
        offset,
        size: layout.size?,
        kind,
        is_aligned_pointer,
    })
}

/// A value whose `fortran_type` is a descriptor or has one in it.
struct Holder {
    value: Value,
    is_descriptor: bool,
    holds_allocatable: bool,
    /// Those of its allocatables that are in no array.
    offsets: Vec<i64>,
}

fn holders(batch: &Batch<'_>) -> Vec<Holder> {
    let (mut layouts, mut holders) = (Layouts::new(&batch.context), Vec::new());
    FORTRAN_TYPE.for_each_op(batch, |member, _, op, entry| {
        let function = member.function;
        let arguments = FORTRAN_TYPE.of(batch.context.module, entry, function, op);
        let (Some(value), Some(text)) = (arguments.value(0), arguments.part(1)) else {
            return;
        };
        let layouts = layouts.at(member.id, function, op);
        let whole = match arguments.text(2) {
            Some("pointee") => layouts.pointee(text),
            _ => Some(layouts.of(text)),
        };
        if let Some(whole) = whole.filter(|whole| whole.holds_descriptor) {
            holders.push(Holder {
                value: member.value(value),
                is_descriptor: matches!(whole.shape, Shape::Descriptor(_)),
                holds_allocatable: whole.holds_allocatable,
                offsets: allocatable_offsets(whole),
            });
        }
    });
    holders
}

fn allocatable_offsets(whole: Rc<Layout<'_>>) -> Vec<i64> {
    let (mut pending, mut offsets) = (vec![(0, whole)], Vec::new());
    for _ in 0..MOST_FIELDS {
        let Some((offset, layout)) = pending.pop() else {
            break;
        };
        match &layout.shape {
            Shape::Descriptor(_) if layout.holds_allocatable => offsets.push(offset),
            Shape::Record(fields) => {
                let holders = fields.iter().filter(|field| field.layout.holds_allocatable);
                pending.extend(holders.filter_map(|field| {
                    Some((field.offset?.checked_add(offset)?, field.layout.clone()))
                }));
            }
            _ => {}
        }
    }
    offsets
}

fn allocatables(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    for holder in batch.shared(holders).iter() {
        for &offset in &holder.offsets {
            let offset = sink.number(offset);
            sink.row(cells![holder.value, offset]);
        }
    }
}

fn allocatable_holders(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    for holder in batch.shared(holders).iter() {
        if holder.holds_allocatable {
            sink.row(cells![holder.value]);
        }
    }
}

fn descriptor_slots(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    for holder in batch.shared(holders).iter() {
        if holder.is_descriptor {
            sink.row(cells![holder.value]);
        }
    }
}
