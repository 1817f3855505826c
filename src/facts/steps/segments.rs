//! Cuts flow blocks into segments: straight runs that end in a jump, a call or an exit.

use fixedbitset::FixedBitSet;
use smallvec::SmallVec;

use crate::cfg::{
    Batch, Block, Call, Edge, EdgeKind, Id, Ids, Member, Point, Site, Successors, Taken, Value,
    cells, id,
};
use crate::ir::{FunctionId, Run};

/// In the place of an edge's number, where control only passes on to the next segment.
const NO_EDGE: u32 = u32::MAX;

id!(
    /// The rules' `Segment`.
    Segment
);

/// The segments of a batch. The lists of rows are those that `rules/packs/paths/segments.dl` declares.
#[derive(Default)]
pub(super) struct Segments {
    /// By segment, its function.
    pub(super) functions: Vec<u32>,
    /// By point, its segment. A function with no body has none.
    pub(super) of_points: Vec<Option<Segment>>,
    pub(super) jumps: Vec<Jump>,
    pub(super) calls: Vec<[u32; 4]>,
    pub(super) moves: Vec<[u32; 3]>,
    pub(super) omissions: Vec<[u32; 2]>,
    pub(super) firsts: Vec<[u32; 3]>,
    pub(super) lasts: Vec<[u32; 2]>,
    /// By flow block, its first segment.
    of_blocks: Vec<Segment>,
}

/// A way from the end of one segment to the start of another.
pub(super) struct Jump {
    pub(super) from: Segment,
    to: Destination,
    /// It is taken when this test holds, or when it fails.
    pub(super) guard: Option<(Test, bool)>,
    /// Its position in [`Batch::edges`].
    pub(super) edge: u32,
}

#[derive(Clone, Copy)]
pub(super) enum Test {
    Flag(Value),
    /// Whether the value is this number.
    Case(Value, i64),
    /// Whether it is from one number to the other.
    Range(Value, i64, i64),
}

impl Test {
    /// What a switch tests before it takes an edge.
    fn of_switch(taken: Taken) -> Option<Self> {
        match taken {
            Taken::Case(value, number) => Some(Self::Case(value, number)),
            Taken::Range(value, least, most) => Some(Self::Range(value, least, most)),
            Taken::Otherwise | Taken::Never | Taken::InSet(..) => None,
        }
    }
}

#[derive(Clone, Copy)]
enum Destination {
    Segment(Segment),
    /// A block, whose segments may have no numbers yet.
    Block(Block),
}

impl Segments {
    pub(super) fn new(batch: &Batch<'_>) -> Self {
        let entered = batch.edges.iter().map(|edge| edge.to);
        let not_roots = entered.chain(batch.unreachable.iter().copied());
        let mut cutter = Cutter {
            batch,
            successors: &batch.shared(Successors::new),
            not_roots: not_roots.map(|block| block.index()).collect(),
            received: batch.moves.iter().map(|&(_, to)| to.index()).collect(),
            segments: Self {
                of_points: vec![None; batch.points.len()],
                of_blocks: vec![Segment::default(); batch.block_starts.len()],
                jumps: Vec::with_capacity(2 * batch.edges.len()),
                ..Self::default()
            },
        };
        for member in &batch.members {
            if !member.function.is_declaration() {
                cutter.function(member);
            }
        }
        cutter.segments
    }

    pub(super) fn target_of(&self, jump: &Jump) -> Segment {
        match jump.to {
            Destination::Segment(segment) => segment,
            Destination::Block(block) => self.of_blocks[block.index()],
        }
    }
}

struct Cutter<'a, 'm> {
    batch: &'a Batch<'m>,
    successors: &'a Successors,
    /// The blocks that control does not start in: an edge enters them, or they are unreachable.
    not_roots: FixedBitSet,
    /// The values that some edge passes a value to.
    received: FixedBitSet,
    segments: Segments,
}

impl<'m> Cutter<'_, 'm> {
    fn start_segment(&mut self, member: &Member<'m>) -> Segment {
        self.segments.functions.push(member.number);
        Segment::at(self.segments.functions.len() - 1)
    }

    fn jump(&mut self, from: Segment, to: Destination, edge: Option<(u32, &Edge)>) {
        self.segments.jumps.push(Jump {
            from,
            to,
            guard: edge.and_then(|(_, edge)| match self.batch.taken(edge) {
                Taken::InSet(flag, holds) => Some((Test::Flag(flag), holds)),
                taken if let Some(test) = Test::of_switch(taken) => Some((test, true)),
                _ => edge.guard.map(|(flag, holds)| (Test::Flag(flag), holds)),
            }),
            edge: edge.map_or(NO_EDGE, |(number, _)| number),
        });
    }

    fn function(&mut self, member: &Member<'m>) {
        let entry = self.batch.block_of(member.points.start);
        let exit = self.batch.block_of(member.points.end.previous());
        let prologue = self.start_segment(member);
        let others = member.blocks.clone().filter(|&block| block != entry);
        for block in std::iter::once(entry).chain(others) {
            // Regions that run apart from the function start with nothing known, as its body does.
            if block == entry || (block != exit && !self.not_roots.contains(block.index())) {
                self.jump(prologue, Destination::Block(block), None);
            }
            let last = self.block(member, block);
            if block == exit && member.id != FunctionId::TOP {
                self.segments.lasts.push(*cells![member.number, last]);
            }
            self.leave_block(member, block, last);
        }
        let body = self.segments.of_blocks[entry.index()];
        self.segments
            .firsts
            .push(*cells![member.number, prologue, body]);
    }

    /// Gives the block's last segment.
    fn block(&mut self, member: &Member<'m>, block: Block) -> Segment {
        let batch = self.batch;
        let mut segment = self.start_segment(member);
        let calls = batch.calls(member.id);
        self.segments.of_blocks[block.index()] = segment;
        let points = Ids {
            start: batch.start_of(block),
            end: member.points.end,
        };
        for point in points.take_while(|&point| batch.block_of(point) == block) {
            self.segments.of_points[point.index()] = Some(segment);
            if !calls.is_empty()
                && let Some(callee) = self.callee_with_body(calls, point)
            {
                let next = self.start_segment(member);
                self.segments
                    .calls
                    .push(*cells![segment, point, callee, next]);
                segment = next;
            }
        }
        segment
    }

    fn callee_with_body(&self, calls: &[Call], point: Point) -> Option<u32> {
        let Site::Op(op) = self.batch.site(point) else {
            return None;
        };
        let callee = Call::made_by(op, calls)?.callee(false)?;
        Some(self.batch.member(callee)?.number)
    }

    /// An edge that passes values gets a segment of its own, unless it is always taken.
    /// A switch becomes a chain of segments that each test one case, the least first.
    fn leave_block(&mut self, member: &Member<'m>, block: Block, mut last: Segment) {
        let edges = self.successors.of(self.batch, block);
        let mut edges: SmallVec<[_; 2]> = edges
            .filter(|(_, edge)| self.batch.taken(edge) != Taken::Never)
            .collect();
        edges.sort_by_key(|(_, edge)| match self.batch.taken(edge) {
            Taken::Case(_, number) | Taken::Range(_, number, _) => (0, number),
            _ => (1, 0),
        });
        let is_always_taken = matches!(edges[..], [(_, Edge { guard: None, .. })]);
        for (place, (number, edge)) in edges.into_iter().enumerate() {
            let (head, first_jump) = (Destination::Block(edge.to), self.segments.jumps.len());
            if self.receivers(member, edge).next().is_none() {
                self.jump(last, head, Some((number, edge)));
            } else if is_always_taken {
                self.pass_values(member, edge, last);
                self.jump(last, head, Some((number, edge)));
            } else {
                let own = self.start_segment(member);
                self.jump(last, Destination::Segment(own), Some((number, edge)));
                self.pass_values(member, edge, own);
                self.jump(own, head, None);
            }
            // A call with several successors may unwind to any but the first, although its callee never returns.
            if let Some(&[calling, call, ..]) = self.segments.calls.last()
                && (call == edge.at.cell() && edge.kind == EdgeKind::Branch && place > 0)
            {
                let to = self.segments.jumps[first_jump].to;
                self.jump(Segment::from_cell(calling), to, Some((number, edge)));
            }
            if let Some(test) = Test::of_switch(self.batch.taken(edge)) {
                let next = self.start_segment(member);
                self.segments.jumps.push(Jump {
                    from: std::mem::replace(&mut last, next),
                    to: Destination::Segment(next),
                    guard: Some((test, false)),
                    edge: NO_EDGE,
                });
            }
        }
    }

    /// The values at the head of the edge that some edge passes a value to.
    fn receivers(&self, member: &Member<'m>, edge: &Edge) -> impl Iterator<Item = Value> {
        let head = self.batch.start_of(edge.to);
        let run = match self.batch.site(head) {
            Site::Header(block) => member.function[block].arguments,
            Site::Resume(op) => member.function[op].results,
            Site::Op(_) => Run::default(),
        };
        let values = run.range().map(|index| member.values.start.plus(index));
        values.filter(|&value| self.received.contains(value.index()))
    }

    fn pass_values(&mut self, member: &Member<'m>, edge: &Edge, segment: Segment) {
        let moves = &self.batch.moves[edge.moves.start as usize..edge.moves.end as usize];
        // Values are matched from the end, so the omitted ones come first.
        let first_passed = moves.first().map_or(member.values.end, |&(_, to)| to);
        let omitted = self.receivers(member, edge);
        let omitted = omitted.take_while(|&value| value < first_passed);
        let omissions: SmallVec<[_; 4]> = omitted.map(|value| *cells![segment, value]).collect();
        self.segments.omissions.extend(omissions);
        let moves = moves.iter().map(|&(from, to)| *cells![segment, to, from]);
        self.segments.moves.extend(moves);
    }
}
