//! Functions that are solved together, and the numbers that rules know their parts by.
//!
//! Every op, block header and end of an op's regions is a *point*, the rules' `Op`. Regions are
//! flattened: an op with regions splits its block, and each piece is a *flow block*, the rules'
//! `Block`. Points ascend within a flow block, so order there is a comparison of integers.

use std::any::Any;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::by_entry::ByEntry;
use super::calls::{Call, Context};
use super::flow::Edge;
use super::function_set::FunctionSet;
use super::shared::Shared;
use super::{Block, Id, Ids, Point, Taken, Value};
use crate::datalog::Program;
use crate::ir::{BlockId, Function, FunctionId, OpId, Span, ValueId};
use crate::tables::{EntryCache, OpEntry};

/// Stands for a point that an op or block does not have, because it is in no region.
pub(super) const NOWHERE: u32 = u32::MAX;

/// What a point stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Site {
    Op(OpId),
    /// The start of a block, where its arguments are defined.
    Header(BlockId),
    /// Just after an op's regions, where its results are defined.
    Resume(OpId),
}

impl Site {
    /// The op's name, or the block's label.
    pub(crate) fn span(self, function: &Function) -> Span {
        match self {
            Self::Op(op) | Self::Resume(op) => function.name_span(op),
            Self::Header(block) => function[block].label,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct PointData {
    /// The index in a [`Site`], above two bits for its kind.
    site: u32,
    pub(crate) block: Block,
}

impl PointData {
    #[inline]
    pub(super) fn new(site: Site, block: Block) -> Self {
        let (index, kind) = match site {
            Site::Op(op) => (op.index(), 0),
            Site::Header(block) => (block.index(), 1),
            Site::Resume(op) => (op.index(), 2),
        };
        let site = (index as u32) << 2 | kind;
        Self { site, block }
    }

    #[inline]
    pub(crate) fn site(self) -> Site {
        let index = self.site as usize >> 2;
        match self.site & 3 {
            0 => Site::Op(OpId::new(index)),
            1 => Site::Header(BlockId::new(index)),
            _ => Site::Resume(OpId::new(index)),
        }
    }
}

/// A function in a batch.
pub(crate) struct Member<'m> {
    pub(crate) id: FunctionId,
    pub(crate) function: &'m Function,
    /// The rules' `Function`.
    pub(crate) number: u32,
    /// A declaration that is here only because it is called. It has a batch of its own.
    pub(crate) is_guest: bool,
    pub(crate) is_declaration: bool,
    pub(crate) points: Ids<Point>,
    pub(crate) blocks: Ids<Block>,
    pub(crate) parameters: Ids<Value>,
    /// Its own values, then the `$locals` of its ops.
    pub(crate) values: Ids<Value>,
    pub(super) first_op: u32,
    pub(super) first_ir_block: u32,
}

impl Member<'_> {
    /// Whether it is a function, as the ops outside all functions are not, and has a body.
    pub(crate) fn has_body(&self) -> bool {
        self.id != FunctionId::TOP && !self.is_declaration
    }

    /// The rules' `Value`.
    #[inline]
    pub(crate) fn value(&self, value: ValueId) -> Value {
        self.values.start.plus(value.index())
    }
}

pub(crate) struct Batch<'m> {
    pub(crate) context: Arc<Context<'m>>,
    /// The rules that it is solved by.
    pub(crate) program: &'m Program,
    /// In the order of their ids.
    pub(crate) members: Vec<Member<'m>>,
    pub(super) member_ids: FunctionSet,
    pub(crate) points: Vec<PointData>,
    /// By point: which table entry says what happens there.
    pub(super) entry_numbers: Vec<u32>,
    /// The first point of each flow block.
    pub(crate) block_starts: Vec<Point>,
    pub(crate) edges: Vec<Edge>,
    /// See [`Self::taken`].
    pub(super) decisions: Vec<Taken>,
    /// Each value that an edge passes, and the value that receives it.
    pub(crate) moves: Vec<(Value, Value)>,
    /// The ops that leave a function.
    pub(crate) exits: Vec<Point>,
    /// What those return, each after its op and its position.
    pub(crate) returned: Vec<(Point, u32, Value)>,
    /// The flow blocks that control cannot reach. No edge leaves them.
    pub(crate) unreachable: Vec<Block>,
    /// The point of each op that has blocks in its regions, and its resume point, innermost first.
    pub(crate) resumes: Vec<(Point, Point)>,
    /// The ops that lack a part which their entry requires, with that effect or `flow`.
    pub(crate) misfits: Vec<(Point, String)>,
    /// The ops with `$locals`, and the first of those values.
    pub(crate) locals: Vec<(Point, Value)>,
    pub(crate) entries: EntryCache<'m>,
    /// All calls of each function that has one through a pointer with a known target.
    pub(super) bound_calls: FxHashMap<FunctionId, Vec<Call>>,
    pub(super) op_points: Vec<u32>,
    pub(super) header_points: Vec<u32>,
    pub(super) by_entry: OnceLock<ByEntry>,
    pub(super) shared: Shared,
}

impl<'m> Batch<'m> {
    /// What happens at a point. A header or a resume point has an entry with no effects.
    #[inline]
    pub(crate) fn entry(&self, point: Point) -> &OpEntry {
        &self.entries.entries()[self.entry_number(point)]
    }

    /// The place of that in [`Self::entries`].
    #[inline]
    pub(crate) fn entry_number(&self, point: Point) -> usize {
        self.entry_numbers[point.index()] as usize
    }

    #[inline]
    pub(crate) fn point_of(&self, member: &Member<'m>, op: OpId) -> Option<Point> {
        Some(self.op_points[member.first_op as usize + op.index()])
            .filter(|&point| point != NOWHERE)
            .map(Point::from_cell)
    }

    #[inline]
    pub(crate) fn header_of(&self, member: &Member<'m>, block: BlockId) -> Option<Point> {
        Some(self.header_points[member.first_ir_block as usize + block.index()])
            .filter(|&point| point != NOWHERE)
            .map(Point::from_cell)
    }

    /// The rules' `Block` that an IR block starts with.
    #[inline]
    pub(crate) fn block_number(&self, member: &Member<'m>, block: BlockId) -> Option<Block> {
        Some(self.block_of(self.header_of(member, block)?))
    }

    #[inline]
    pub(crate) fn site(&self, point: Point) -> Site {
        self.points[point.index()].site()
    }

    /// The first point of a flow block.
    #[inline]
    pub(crate) fn start_of(&self, block: Block) -> Point {
        self.block_starts[block.index()]
    }

    /// The point that a cell of a row stands for, if there is one.
    pub(crate) fn point(&self, cell: u32) -> Option<Point> {
        (cell.index() < self.points.len()).then(|| Point::from_cell(cell))
    }

    /// The flow block of a point.
    #[inline]
    pub(crate) fn block_of(&self, point: Point) -> Block {
        self.points[point.index()].block
    }

    #[inline]
    pub(crate) fn member(&self, id: FunctionId) -> Option<&Member<'m>> {
        self.members.get(self.member_ids.place(id)?)
    }

    /// The calls of a function whose targets are known, in the order of their ops.
    #[inline]
    pub(crate) fn calls(&self, caller: FunctionId) -> &[Call] {
        let bound = self.bound_calls.get(&caller);
        bound.map_or_else(|| self.context.calls(caller), Vec::as_slice)
    }

    /// The function that holds a point.
    pub(crate) fn member_at(&self, point: Point) -> &Member<'m> {
        &self.members[self
            .members
            .partition_point(|member| member.points.end <= point)]
    }

    /// The function and the IR value that a `Value` stands for; `None` for a `$local`.
    pub(crate) fn ir_value(&self, value: Value) -> Option<(&Member<'m>, ValueId)> {
        let member = self.members.get(
            self.members
                .partition_point(|member| member.values.end <= value),
        )?;
        let index = value.index() - member.values.start.index();
        (index < member.function.values.len()).then(|| (member, ValueId::new(index)))
    }

    /// The op that a `$local` belongs to.
    pub(crate) fn point_of_local(&self, value: Value) -> Option<Point> {
        let (point, first) = *self.locals.get(
            self.locals
                .partition_point(|&(_, first)| first <= value)
                .checked_sub(1)?,
        )?;
        (value.cell() - first.cell() < self.entry(point).locals).then_some(point)
    }

    /// Something that several relations are stated from, made on first use and kept.
    pub(crate) fn shared<T: Any + Send + Sync>(&self, make: impl FnOnce(&Self) -> T) -> Arc<T> {
        self.shared.get(|| make(self))
    }
}
