//! Functions that are solved together, and the numbers that rules know their parts by.
//!
//! Every op, block header and end of an op's regions is a *point*, the rules' `Op`. Regions are
//! flattened: an op with regions splits its block, and each piece is a *flow block*, the rules'
//! `Block`. Points ascend within a flow block, so order there is a comparison of integers.

use std::any::Any;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use super::calls::{Context, Target};
use super::flow::{Edge, Layout};
use crate::dialect::{EntryCache, Item, OpEntry, Role};
use crate::ir::{BlockId, Definition, Function, FunctionId, OpId, RegionId, Span, ValueId, scan};

/// Stands for a point that an op or block does not have, because it is in no region.
const NOWHERE: u32 = u32::MAX;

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
pub(crate) struct Point {
    pub(crate) site: Site,
    pub(crate) block: u32,
    /// Which table entry says what happens here.
    pub(super) entry: u32,
}

/// A function in a batch.
pub(crate) struct Member<'m> {
    pub(crate) id: FunctionId,
    pub(crate) function: &'m Function,
    /// The rules' `Function`.
    pub(crate) number: u32,
    /// A declaration that is here only because it is called. It has a batch of its own.
    pub(crate) is_guest: bool,
    pub(crate) points: Range<u32>,
    pub(crate) blocks: Range<u32>,
    /// Its own values, then the `$locals` of its ops.
    pub(crate) values: Range<u32>,
    first_op: u32,
    first_ir_block: u32,
}

impl Member<'_> {
    /// The rules' `Value`.
    #[inline]
    pub(crate) fn value(&self, value: ValueId) -> u32 {
        self.values.start + value.index() as u32
    }
}

pub(crate) struct Batch<'m> {
    pub(crate) context: Arc<Context<'m>>,
    /// In the order of their ids.
    pub(crate) members: Vec<Member<'m>>,
    pub(crate) points: Vec<Point>,
    /// The first point of each flow block.
    pub(crate) block_starts: Vec<u32>,
    pub(crate) edges: Vec<Edge>,
    /// Each value that an edge passes, and the value that receives it.
    pub(crate) moves: Vec<(u32, u32)>,
    /// The ops that leave a function.
    pub(crate) exits: Vec<(u32, OpId)>,
    /// The flow blocks that control cannot reach. No edge leaves them.
    pub(crate) unreachable: Vec<u32>,
    /// The point of each op that has blocks in its regions, and its resume point, innermost first.
    pub(crate) resumes: Vec<(u32, u32)>,
    /// The ops that lack a part which their entry requires, with that effect.
    pub(super) misfits: Vec<(u32, String)>,
    /// The ops with `$locals`, and the first of those values.
    pub(super) locals: Vec<(u32, u32)>,
    pub(super) entries: EntryCache<'m>,
    op_points: Vec<u32>,
    header_points: Vec<u32>,
    shared: Mutex<Vec<Arc<dyn Any + Send + Sync>>>,
}

impl<'m> Batch<'m> {
    /// `functions` must hold whole components of the call graph.
    pub(crate) fn new(context: Arc<Context<'m>>, functions: &[FunctionId]) -> Self {
        let module = context.module;
        let mut ids: Vec<_> = functions.iter().map(|&id| (id, false)).collect();
        let callees = functions.iter().flat_map(|&id| context.callees(id));
        ids.extend(
            callees
                .filter(|(_, callee)| callee.is_declaration())
                .map(|(id, _)| (id, true)),
        );
        ids.sort_unstable();
        ids.dedup_by_key(|&mut (id, _)| id);
        let members = || {
            ids.iter()
                .filter_map(|&(id, is_guest)| Some((id, module.function(id)?, is_guest)))
        };
        let total = |size: fn(&Function) -> usize| {
            members()
                .map(|(_, function, _)| size(function))
                .sum::<usize>()
        };
        let (ops, blocks, regions) = (
            total(|f| f.ops.len()),
            total(|f| f.blocks.len()),
            total(|f| f.regions.len()),
        );

        let mut entries = EntryCache::new(context.dialects, module.language);
        entries.add(&Arc::new(OpEntry::nothing()));
        let mut batch = Self {
            members: Vec::with_capacity(ids.len()),
            points: Vec::with_capacity(ops + blocks + regions),
            block_starts: Vec::with_capacity(blocks + regions),
            edges: Vec::with_capacity(blocks + regions),
            moves: Vec::new(),
            exits: Vec::new(),
            unreachable: Vec::new(),
            resumes: Vec::with_capacity(regions),
            misfits: Vec::new(),
            locals: Vec::new(),
            entries,
            op_points: Vec::with_capacity(ops),
            header_points: Vec::with_capacity(blocks),
            shared: Mutex::default(),
            context,
        };
        let mut layout = Layout::default();
        for (id, function, is_guest) in members() {
            let member = batch.number(id, function, is_guest, &mut layout);
            batch.connect(&member, &layout);
            batch.members.push(member);
        }
        batch
    }

    /// Gives each part of a function its number, in text order.
    fn number(
        &mut self,
        id: FunctionId,
        function: &'m Function,
        is_guest: bool,
        layout: &mut Layout,
    ) -> Member<'m> {
        let first_value = self.members.last().map_or(0, |last| last.values.end);
        let mut member = Member {
            id,
            function,
            number: self.members.len() as u32,
            is_guest,
            points: self.points.len() as u32..0,
            blocks: self.block_starts.len() as u32..0,
            values: first_value..first_value + function.values.len() as u32,
            first_op: self.op_points.len() as u32,
            first_ir_block: self.header_points.len() as u32,
        };
        self.op_points
            .resize(self.op_points.len() + function.ops.len(), NOWHERE);
        self.header_points
            .resize(self.header_points.len() + function.blocks.len(), NOWHERE);
        layout.start(function, self.resumes.len());

        let first_block_from = |region: Option<RegionId>| {
            std::iter::successors(region, |&region| function[region].next)
                .find_map(|region| function[region].first_block)
        };
        self.block_starts.push(member.points.start);
        let mut site = Site::Op(OpId::ROOT);
        loop {
            let (next_op, block) = match site {
                Site::Op(op) => {
                    self.add_op(&mut member, op);
                    if let Some(first) = first_block_from(function[op].first_region) {
                        site = Site::Header(first);
                        continue;
                    }
                    (function[op].next, function[op].block)
                }
                Site::Header(block) => {
                    self.header_points[member.first_ir_block as usize + block.index()] =
                        self.points.len() as u32;
                    // The root op shares its flow block with the entry, which saves one for each function.
                    self.add_marker(site, self.points.len() as u32 > member.points.start + 1);
                    (function[block].first_op, Some(block))
                }
                Site::Resume(op) => {
                    self.resumes.push((
                        self.op_points[member.first_op as usize + op.index()],
                        self.points.len() as u32,
                    ));
                    self.add_marker(site, true);
                    (function[op].next, function[op].block)
                }
            };
            site = match (next_op, block) {
                (Some(op), _) => Site::Op(op),
                (None, Some(block)) => {
                    layout.end_block(block, self.points.len() as u32 - 1);
                    let Some(region) = function[block].region else {
                        break;
                    };
                    let next = function[block]
                        .next
                        .or_else(|| first_block_from(function[region].next));
                    next.map_or(Site::Resume(function[region].op), Site::Header)
                }
                (None, None) => break,
            };
        }
        member.points.end = self.points.len() as u32;
        member.blocks.end = self.block_starts.len() as u32;
        member
    }

    fn add_marker(&mut self, site: Site, starts_block: bool) {
        if starts_block {
            self.block_starts.push(self.points.len() as u32);
        }
        self.points.push(Point {
            site,
            block: self.block_starts.len() as u32 - 1,
            entry: 0,
        });
    }

    #[inline]
    fn add_op(&mut self, member: &mut Member<'m>, op: OpId) {
        let (function, point) = (member.function, self.points.len() as u32);
        let mut number = self.entries.number(function[op].name);
        if self.entries.entries()[number as usize].has_role(Role::Callee) {
            number = self.entry_of_call(member, op).unwrap_or(number);
        }
        let entry = &self.entries.entries()[number as usize];
        if let Some(effect) = entry.misfit(function, op) {
            self.misfits.push((point, effect.text.clone()));
            number = self.unknown_entry(function, op);
        } else if entry.locals > 0 {
            self.locals.push((point, member.values.end));
            member.values.end += entry.locals;
        }
        self.op_points[member.first_op as usize + op.index()] = point;
        self.points.push(Point {
            site: Site::Op(op),
            block: self.block_starts.len() as u32 - 1,
            entry: number,
        });
    }

    /// The entry that replaces a call's own: its callee's, or none at all for an indirect call.
    fn entry_of_call(&mut self, member: &Member<'m>, op: OpId) -> Option<u32> {
        let calls = self.context.calls(member.id);
        match calls
            .get(calls.partition_point(|call| call.op < op))
            .filter(|call| call.op == op)
        {
            Some(call) => match &call.target {
                Target::Described(entry) => Some(self.entries.add(entry)),
                _ => None,
            },
            None => Some(self.unknown_entry(member.function, op)),
        }
    }

    fn unknown_entry(&mut self, function: &Function, op: OpId) -> u32 {
        let name = function[op].name;
        let known = self
            .entries
            .entries()
            .iter()
            .position(|entry| entry.name == name && entry.is_blank());
        known.map_or_else(
            || self.entries.add(&Arc::new(OpEntry::unknown(name))),
            |number| number as u32,
        )
    }

    /// What happens at a point. A header or a resume point has an entry with no effects.
    #[inline]
    pub(crate) fn entry(&self, point: u32) -> &OpEntry {
        &self.entries.entries()[self.points[point as usize].entry as usize]
    }

    /// Visits, in order, each op whose entry is `wanted`. It is quick where there is none.
    pub(crate) fn for_each_op(
        &self,
        wanted: impl Fn(&OpEntry) -> bool,
        mut visit: impl FnMut(&Member<'m>, u32, OpId, &OpEntry),
    ) {
        let entries = self.entries.entries();
        let wanted: smallvec::SmallVec<[bool; 64]> =
            entries.iter().map(|entry| wanted(entry)).collect();
        if !wanted[1..].contains(&true) {
            return;
        }
        for member in &self.members {
            for (number, point) in member
                .points
                .clone()
                .zip(&self.points[member.points.start as usize..])
            {
                if wanted[point.entry as usize]
                    && let Site::Op(op) = point.site
                {
                    visit(member, number, op, &entries[point.entry as usize]);
                }
            }
        }
    }

    #[inline]
    pub(crate) fn point_of(&self, member: &Member<'m>, op: OpId) -> Option<u32> {
        Some(self.op_points[member.first_op as usize + op.index()])
            .filter(|&point| point != NOWHERE)
    }

    #[inline]
    pub(crate) fn header_of(&self, member: &Member<'m>, block: BlockId) -> Option<u32> {
        Some(self.header_points[member.first_ir_block as usize + block.index()])
            .filter(|&point| point != NOWHERE)
    }

    /// The flow block of a point.
    #[inline]
    pub(crate) fn block_of(&self, point: u32) -> u32 {
        self.points[point as usize].block
    }

    pub(crate) fn member(&self, id: FunctionId) -> Option<&Member<'m>> {
        // A batch is mostly a stretch of consecutive functions.
        let guess = id.index().checked_sub(self.members.first()?.id.index())?;
        let search = || {
            self.members.get(
                self.members
                    .binary_search_by_key(&id, |member| member.id)
                    .ok()?,
            )
        };
        self.members
            .get(guess)
            .filter(|member| member.id == id)
            .or_else(search)
    }

    /// The function that holds a point.
    pub(crate) fn member_at(&self, point: u32) -> &Member<'m> {
        &self.members[self
            .members
            .partition_point(|member| member.points.end <= point)]
    }

    /// The function and the IR value that a `Value` stands for; `None` for a `$local`.
    pub(crate) fn ir_value(&self, value: u32) -> Option<(&Member<'m>, ValueId)> {
        let member = self.members.get(
            self.members
                .partition_point(|member| member.values.end <= value),
        )?;
        let index = (value - member.values.start) as usize;
        (index < member.function.values.len()).then(|| (member, ValueId::new(index)))
    }

    /// The op that a `$local` belongs to.
    pub(crate) fn point_of_local(&self, value: u32) -> Option<u32> {
        let (point, first) = *self.locals.get(
            self.locals
                .partition_point(|&(_, first)| first <= value)
                .checked_sub(1)?,
        )?;
        (value - first < self.entry(point).locals).then_some(point)
    }

    /// The integer that a part of an op is: a literal, or the result of an op with a `constant` role.
    pub(crate) fn constant(&self, member: &Member<'m>, item: Item<'_>) -> Option<i64> {
        let text = match item {
            Item::Text(text) => text,
            Item::Value(value) => {
                let Definition::Result(op) = member.function[value].definition else {
                    return None;
                };
                match self
                    .entry(self.point_of(member, op)?)
                    .find(Role::Constant, member.function, op)
                    .get(0)?
                {
                    Item::Text(text) => text,
                    Item::Value(_) => return None,
                }
            }
        };
        let text = self.context.module.alias(text).unwrap_or(text);
        // A constant bound of an affine loop is a map with no inputs.
        let in_map = text
            .strip_prefix("affine_map<() -> (")
            .and_then(|rest| rest.strip_suffix(")>"));
        in_map.map_or_else(|| scan::integer(text), |bound| bound.parse().ok())
    }

    /// Something that several relations are stated from, made on first use and kept.
    pub(crate) fn shared<T: Any + Send + Sync>(&self, make: impl FnOnce(&Self) -> T) -> Arc<T> {
        let lock = || self.shared.lock().unwrap_or_else(PoisonError::into_inner);
        let known = lock().iter().find(|kept| kept.is::<T>()).cloned();
        known
            .and_then(|kept| kept.downcast().ok())
            .unwrap_or_else(|| {
                let made = Arc::new(make(self));
                lock().push(made.clone());
                made
            })
    }
}
