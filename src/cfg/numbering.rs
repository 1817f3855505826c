//! Making a batch: giving each part of its functions a number, and each op its table entry.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::batch::{NOWHERE, PointData};
use super::calls::Call;
use super::flow::Layout;
use super::function_set::FunctionSet;
use super::{Batch, Block, Context, Id, Ids, Member, Point, Site, Target, Value};
use crate::datalog::Program;
use crate::ir::{Function, FunctionId, OpId, RegionId};
use crate::tables::{EntryCache, OpEntry, Role};

impl<'m> Batch<'m> {
    /// `functions` must hold whole components of the call graph. Calls through pointers are unknown ops.
    pub(crate) fn new(
        context: Arc<Context<'m>>,
        program: &'m Program,
        functions: &[FunctionId],
    ) -> Self {
        Self::with_calls(context, program, functions, FxHashMap::default())
    }

    /// The same functions, where the first point of each pair calls the address that the second takes.
    pub(crate) fn with_targets(&self, targets: impl Iterator<Item = (Point, Point)>) -> Self {
        let context = &self.context;
        let mut bound_calls = FxHashMap::<_, Vec<_>>::default();
        for (call, taker) in targets {
            let caller = self.member_at(call).id;
            if let (Site::Op(op), Site::Op(taker_op)) = (self.site(call), self.site(taker))
                && self.member_at(taker).id == caller
            {
                let calls = bound_calls
                    .entry(caller)
                    .or_insert_with(|| context.calls(caller).to_vec());
                calls.extend(context.call_of_address(caller, op, taker_op));
            }
        }
        for calls in bound_calls.values_mut() {
            calls.sort_by_key(|call| call.op);
        }
        let own = self.members.iter().filter(|member| !member.is_guest);
        let functions: Vec<_> = own.map(|member| member.id).collect();
        Self::with_calls(context.clone(), self.program, &functions, bound_calls)
    }

    fn with_calls(
        context: Arc<Context<'m>>,
        program: &'m Program,
        functions: &[FunctionId],
        bound_calls: FxHashMap<FunctionId, Vec<Call>>,
    ) -> Self {
        let module = context.module;
        let own = FunctionSet::new(functions.iter().copied());
        let calls = functions.iter().flat_map(|&id| context.calls(id));
        let calls = calls.chain(bound_calls.values().flatten());
        let guests = calls.filter_map(|call| call.callee(true));
        let ids = functions.iter().copied().chain(guests);
        let member_ids = FunctionSet::new(ids.filter(|&id| context.function(id).is_some()));
        let (mut ops, mut blocks, mut regions, mut successors) = (0, 0, 0, 0);
        for function in (member_ids.ids().iter()).filter_map(|&id| context.function(id)) {
            ops += function.ops.len();
            blocks += function.blocks.len();
            regions += function.regions.len();
            successors += function.successors.len();
        }

        let mut entries = EntryCache::new(context.tables, module.language);
        entries.add(&Arc::new(OpEntry::nothing()));
        let mut batch = Self {
            members: Vec::with_capacity(member_ids.ids().len()),
            member_ids: FunctionSet::default(),
            points: Vec::with_capacity(ops + blocks + regions),
            entry_numbers: Vec::with_capacity(ops + blocks + regions),
            block_starts: Vec::with_capacity(blocks + regions),
            edges: Vec::with_capacity(blocks + 3 * regions + successors),
            decisions: Vec::new(),
            moves: Vec::new(),
            exits: Vec::with_capacity(member_ids.ids().len()),
            returned: Vec::new(),
            unreachable: Vec::new(),
            resumes: Vec::with_capacity(regions),
            misfits: Vec::new(),
            locals: Vec::new(),
            entries,
            op_points: Vec::with_capacity(ops),
            header_points: Vec::with_capacity(blocks),
            by_entry: OnceLock::new(),
            shared: Default::default(),
            context,
            program,
            bound_calls,
        };
        let mut layout = Layout::default();
        for &id in member_ids.ids() {
            let Some(function) = batch.context.function(id) else {
                continue;
            };
            let member = batch.number(id, function, own.place(id).is_none(), &mut layout);
            batch.connect(&member, &layout);
            batch.members.push(member);
        }
        batch.member_ids = member_ids;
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
        let first_value = self
            .members
            .last()
            .map_or(Value::at(0), |last| last.values.end);
        let parameters = function.entry().map(|entry| function[entry].arguments);
        let mut member = Member {
            id,
            function,
            number: self.members.len() as u32,
            is_guest,
            is_declaration: parameters.is_none(),
            parameters: parameters.map_or(Ids::new(first_value, 0), |run| {
                Ids::new(first_value.plus(run.start as usize), run.len as usize)
            }),
            points: Ids::new(self.next_point(), 0),
            blocks: Ids::new(Block::at(self.block_starts.len()), 0),
            values: Ids::new(first_value, function.values.len()),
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
                        self.next_point().cell();
                    // The root op shares its flow block with the entry, which saves one for each function.
                    self.add_marker(site, self.next_point() > member.points.start.plus(1));
                    (function[block].first_op, Some(block))
                }
                Site::Resume(op) => {
                    self.resumes.push((
                        Point::from_cell(self.op_points[member.first_op as usize + op.index()]),
                        self.next_point(),
                    ));
                    self.add_marker(site, true);
                    (function[op].next, function[op].block)
                }
            };
            site = match (next_op, block) {
                (Some(op), _) => Site::Op(op),
                (None, Some(block)) => {
                    layout.end_block(function, block, self.next_point().previous());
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
        member.points.end = self.next_point();
        member.blocks.end = Block::at(self.block_starts.len());
        member
    }

    fn next_point(&self) -> Point {
        Point::at(self.points.len())
    }

    fn add_marker(&mut self, site: Site, starts_block: bool) {
        if starts_block {
            self.block_starts.push(self.next_point());
        }
        let block = Block::at(self.block_starts.len() - 1);
        self.points.push(PointData::new(site, block));
        self.entry_numbers.push(0);
    }

    #[inline]
    fn add_op(&mut self, member: &mut Member<'m>, op: OpId) {
        let (function, point) = (member.function, self.next_point());
        let mut number = self.entries.number(function[op].name);
        if self.entries.entries()[number as usize].has_role(Role::Callee) {
            number = self.entry_of_call(member, op).unwrap_or(number);
        }
        let entry = &self.entries.entries()[number as usize];
        if let Some(misfit) = entry.misfit(Some(self.context.module), function, op) {
            self.misfits.push((point, misfit.into()));
            number = self.unknown_entry(function, op);
        } else if entry.locals > 0 {
            self.locals.push((point, member.values.end));
            member.values.end = member.values.end.plus(entry.locals as usize);
        }
        self.op_points[member.first_op as usize + op.index()] = point.cell();
        let block = Block::at(self.block_starts.len() - 1);
        self.points.push(PointData::new(Site::Op(op), block));
        self.entry_numbers.push(number);
    }

    /// The entry that replaces a call's own: its callee's, or none at all where its target is not known.
    fn entry_of_call(&mut self, member: &Member<'m>, op: OpId) -> Option<u32> {
        match Call::made_by(op, self.calls(member.id)) {
            Some(call) => match call.target {
                Target::Described(number) => Some(self.entries.add(self.context.described(number))),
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
}
