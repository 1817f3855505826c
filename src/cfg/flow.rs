//! The edges between flow blocks: branches, and the ways into, round and out of regions.

use std::hint::black_box;
use std::ops::Range;

use super::by_entry::FETCHED_TOGETHER;
use super::constants::KnownConstants;
use super::decided::{Taken, Trips};
use super::{Batch, Block, Id, Member, Point, Site, Value};
use crate::ir::{BlockId, Form, Function, FunctionId, OpId, RegionId, Run};
use crate::tables::{Flow, Found, Role, Trait};

const UNDECIDED: u32 = u32::MAX;

/// Why control takes an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EdgeKind {
    /// A branch to a successor.
    Branch,
    /// Into a region.
    Enter,
    /// Past an op's regions, running none.
    Skip,
    /// Round a loop again.
    Repeat,
    /// Out of a region or the function.
    Leave,
}

#[derive(Clone, Debug)]
pub(crate) struct Edge {
    pub(crate) from: Block,
    pub(crate) to: Block,
    /// The last point of `from`.
    pub(crate) at: Point,
    pub(crate) kind: EdgeKind,
    /// It is taken when this value is true, or false.
    pub(crate) guard: Option<(Value, bool)>,
    /// Its place in [`Batch::decisions`], or [`UNDECIDED`]. See [`Batch::taken`].
    decision: u32,
    /// Its part of [`Batch::moves`]. They happen at once. A receiver that is not listed may be anything.
    pub(crate) moves: Range<u32>,
}

/// Where the blocks of the function just numbered end.
#[derive(Default)]
pub(super) struct Layout {
    /// By block: its last point, and whether it is among `branches`.
    ends: Vec<(Point, bool)>,
    /// The blocks that end in an op with successors, each with that op.
    branches: Vec<(BlockId, OpId)>,
    /// Whether some region has several blocks.
    has_later_block: bool,
    first_resume: usize,
    /// It is kept from one function to the next.
    constants: KnownConstants,
}

impl Layout {
    pub(super) fn start(&mut self, function: &Function, first_resume: usize) {
        self.ends.resize(function.blocks.len(), Default::default());
        self.branches.clear();
        self.has_later_block = false;
        self.first_resume = first_resume;
    }

    pub(super) fn end_block(&mut self, function: &Function, block: BlockId, last_point: Point) {
        self.has_later_block |= function[block].previous.is_some();
        let branch = (function[block].last_op).filter(|&op| function[op].successors.len > 0);
        self.ends[block.index()] = (last_point, branch.is_some());
        self.branches.extend(branch.map(|op| (block, op)));
    }
}

/// The tail of an edge, and the values that it hands over.
#[derive(Clone)]
struct Tail<'m> {
    point: Point,
    values: Found<'m>,
    condition: Option<Value>,
    taken: Taken,
}

/// The head of an edge, and the values that receive.
#[derive(Clone, Copy)]
struct Head {
    point: Point,
    receivers: Run,
}

struct Connector<'a, 'm> {
    batch: &'a mut Batch<'m>,
    member: &'a Member<'m>,
    function: &'m Function,
    layout: &'a Layout,
    /// The flow blocks that control starts in.
    roots: smallvec::SmallVec<[Block; 2]>,
    /// Whether text order is not known to be a good order of the flow blocks.
    needs_ordering: bool,
}

impl<'m> Batch<'m> {
    /// What plays `role` in an op of `member`.
    pub(super) fn role(&self, member: &Member<'m>, op: OpId, role: Role) -> Found<'m> {
        let point = self.point_of(member, op);
        point.map_or(Found::NOTHING, |point| {
            self.entry(point).find(role, member.function, op)
        })
    }

    /// What constants say about an edge. They say nothing of most, so the edges do not hold it.
    #[inline]
    pub(crate) fn taken(&self, edge: &Edge) -> Taken {
        let own = self.decisions.get(edge.decision as usize);
        own.copied().unwrap_or(Taken::Otherwise)
    }

    pub(super) fn connect(&mut self, member: &Member<'m>, layout: &Layout) {
        let first_edge = self.edges.len();
        let roots = smallvec::smallvec![member.blocks.start];
        let mut connector = Connector {
            batch: self,
            member,
            function: member.function,
            layout,
            roots,
            needs_ordering: layout.has_later_block || !layout.branches.is_empty(),
        };
        for branches in layout.branches.chunks(FETCHED_TOGETHER) {
            // This brings their ops into the cache.
            let ops = branches.iter().map(|&(_, op)| &member.function[op]);
            black_box(ops.fold(0, |all, op| all ^ op.successors.start));
            (branches.iter()).for_each(|&(block, op)| connector.branches(block, op));
        }
        for index in layout.first_resume..connector.batch.resumes.len() {
            let (point, resume) = connector.batch.resumes[index];
            if let Site::Op(op) = connector.batch.site(point) {
                connector.regions(op, point, resume);
            }
        }
        if connector.needs_ordering {
            let roots = connector.roots;
            self.order_blocks(member, first_edge, &roots);
        }
    }
}

impl<'m> Connector<'_, 'm> {
    fn add(&mut self, tail: &Tail<'m>, head: Head, kind: EdgeKind, when: Option<bool>) {
        let start = self.batch.moves.len() as u32;
        // Matched from the end, which leaves out an induction variable.
        let count = tail.values.len().min(head.receivers.len as usize);
        if count > 0 {
            let receivers = head
                .receivers
                .range()
                .skip(head.receivers.len as usize - count);
            let moves = tail
                .values
                .values()
                .skip(tail.values.len() - count)
                .zip(receivers);
            let member = self.member;
            self.batch
                .moves
                .extend(moves.map(|(from, to)| (member.value(from), member.values.start.plus(to))));
        }
        let mut decision = UNDECIDED;
        if tail.taken != Taken::Otherwise {
            decision = self.batch.decisions.len() as u32;
            self.batch.decisions.push(tail.taken);
        }
        self.batch.edges.push(Edge {
            from: self.batch.block_of(tail.point),
            to: self.batch.block_of(head.point),
            at: tail.point,
            kind,
            guard: tail.condition.zip(when),
            decision,
            moves: start..self.batch.moves.len() as u32,
        });
    }

    fn condition(&self, op: OpId) -> Option<Value> {
        self.batch
            .role(self.member, op, Role::Condition)
            .values()
            .next()
            .map(|value| self.member.value(value))
    }

    fn head(&self, block: BlockId) -> Option<Head> {
        Some(Head {
            point: self.batch.header_of(self.member, block)?,
            receivers: self.function[block].arguments,
        })
    }

    fn region_head(&self, region: RegionId) -> Option<Head> {
        self.head(self.function[region].first_block?)
    }

    fn branches(&mut self, block: BlockId, op: OpId) {
        let function = self.function;
        let successors = function.successors(op);
        let cases = self.batch.cases(self.member, op, successors.len(), true);
        let resumed = (successors.len() > 1).then(|| {
            self.batch
                .role(self.member, op, Role::Resumes)
                .get(0)?
                .text()
        });
        let condition = (successors.len() == 2)
            .then(|| self.condition(op))
            .flatten();
        for (index, successor) in successors.iter().enumerate() {
            let is_other = |label| label != function.text(function[successor.block].label);
            if resumed.flatten().is_some_and(is_other) {
                continue;
            }
            let tail = Tail {
                point: self.layout.ends[block.index()].0,
                values: function
                    .passed_to(op, successor)
                    .map_or(Found::NOTHING, Found::Operands),
                condition,
                taken: cases.get(index).copied().unwrap_or(Taken::Otherwise),
            };
            let is_sibling = function[successor.block].region == function[block].region;
            if let Some(head) = self.head(successor.block).filter(|_| is_sibling) {
                self.add(&tail, head, EdgeKind::Branch, Some(index == 0));
            }
        }
    }

    /// Calls `visit` with each way out of a region, and the op that ends it.
    fn for_each_exit(
        &mut self,
        region: RegionId,
        mut visit: impl FnMut(&mut Self, &Tail<'m>, Option<OpId>),
    ) {
        let function = self.function;
        for block in function.blocks(region) {
            let (point, false) = self.layout.ends[block.index()] else {
                continue;
            };
            let mut tail = Tail {
                point,
                values: Found::NOTHING,
                condition: None,
                taken: Taken::Otherwise,
            };
            if let Some(op) = function[block].last_op {
                let never_returns = |point| self.batch.entry(point).is(Trait::NoReturn);
                if (self.batch.point_of(self.member, op)).is_some_and(never_returns) {
                    self.needs_ordering = true;
                    continue;
                }
                tail.values = self.batch.role(self.member, op, Role::Yields);
                tail.condition = self.condition(op);
            }
            visit(self, &tail, function[block].last_op);
        }
    }

    fn leave(&mut self, region: RegionId, head: Head, kind: EdgeKind, when: Option<bool>) {
        self.for_each_exit(region, |this, tail, _| this.add(tail, head, kind, when));
    }

    fn regions(&mut self, op: OpId, point: Point, resume: Point) {
        let function = self.function;
        let after = Head {
            point: resume,
            receivers: function[op].results,
        };
        let entry = self.batch.entry(point);
        let (flow, carries) = (entry.flow, entry.has_role(Role::Inits));
        let values = entry.find(
            if carries { Role::Inits } else { Role::Binds },
            function,
            op,
        );
        let before = Tail {
            point,
            values,
            condition: self.condition(op),
            taken: Taken::Otherwise,
        };
        let heads: smallvec::SmallVec<[_; 2]> = function
            .regions(op)
            .filter_map(|region| Some((region, self.region_head(region)?)))
            .collect();
        let past = if carries { after } else { after.unbound() };
        match (flow, heads.as_slice()) {
            _ if op == OpId::ROOT => self.function_body(&heads, after.unbound()),
            (Some(Flow::Apart), _) => {
                self.roots.extend(
                    heads
                        .iter()
                        .map(|(_, head)| self.batch.block_of(head.point)),
                );
                self.add(&before, after.unbound(), EdgeKind::Skip, None);
            }
            (Some(Flow::Once), _) => self.in_order(&before, &heads, after),
            (Some(Flow::Loop), &[(_, first), ..]) => {
                let trips = self.batch.trips(self.member, op, &self.layout.constants);
                let mut into = before.clone();
                if trips == Trips::None {
                    into.taken = Taken::Never;
                }
                self.in_order(&into, &heads, after);
                if matches!(trips, Trips::None | Trips::Any) {
                    self.add(&before, past, EdgeKind::Skip, None);
                }
                if trips != Trips::One {
                    let again = if carries { first } else { first.unbound() };
                    self.leave(heads[heads.len() - 1].0, again, EdgeKind::Repeat, None);
                }
            }
            (Some(Flow::If), _) => {
                let mut arms = function.regions(op);
                let in_set = self.batch.set_local(self.member, (point, op), 0);
                let mut before = before;
                for when in [true, false] {
                    before.taken = in_set.map_or(Taken::Otherwise, |it| Taken::InSet(it, when));
                    match arms
                        .next()
                        .and_then(|arm| Some((arm, self.region_head(arm)?)))
                    {
                        Some((arm, head)) => {
                            self.add(&before, head, EdgeKind::Enter, Some(when));
                            self.leave(arm, after, EdgeKind::Leave, None);
                        }
                        None => self.add(&before, past, EdgeKind::Skip, Some(when)),
                    }
                }
            }
            (Some(Flow::While), &[(test, test_head), (body, body_head)]) => {
                self.add(&before, test_head, EdgeKind::Enter, None);
                self.leave(test, body_head, EdgeKind::Enter, Some(true));
                self.leave(test, after, EdgeKind::Leave, Some(false));
                self.leave(body, test_head, EdgeKind::Repeat, None);
            }
            _ => {
                let is_known = flow == Some(Flow::OneOf);
                // Custom syntax writes the default region last.
                let cases = self.batch.cases(
                    self.member,
                    op,
                    heads.len(),
                    function[op].form != Form::Custom,
                );
                for (index, &(region, head)) in heads.iter().enumerate() {
                    let into = Tail {
                        taken: cases.get(index).copied().unwrap_or(Taken::Otherwise),
                        ..before.clone()
                    };
                    self.add(&into, head, EdgeKind::Enter, None);
                    self.leave(
                        region,
                        if is_known { after } else { after.unbound() },
                        EdgeKind::Leave,
                        None,
                    );
                }
                if !is_known || heads.len() < function.regions(op).count() {
                    self.add(&before, after.unbound(), EdgeKind::Skip, None);
                }
            }
        }
    }

    /// The root op's resume point is where the function has been left.
    fn function_body(&mut self, heads: &[(RegionId, Head)], end: Head) {
        self.roots.extend(
            heads
                .iter()
                .skip(1)
                .map(|(_, head)| self.batch.block_of(head.point)),
        );
        let Some(&(body, _)) = heads.first().filter(|_| self.member.id != FunctionId::TOP) else {
            return;
        };
        self.for_each_exit(body, |this, tail, op| {
            this.add(tail, end, EdgeKind::Leave, None);
            if let Some(exit) = op.and_then(|op| this.batch.point_of(this.member, op)) {
                let values = tail.values.values().map(|it| this.member.value(it));
                (this.batch.returned).extend((0..).zip(values).map(|(at, it)| (exit, at, it)));
                this.batch.exits.push(exit);
            }
        });
    }

    fn in_order(&mut self, before: &Tail<'m>, heads: &[(RegionId, Head)], after: Head) {
        let Some(&(_, first)) = heads.first() else {
            return;
        };
        self.add(before, first, EdgeKind::Enter, None);
        for (index, &(region, _)) in heads.iter().enumerate() {
            match heads.get(index + 1) {
                Some(&(_, next)) => self.for_each_exit(region, |this, tail, _| {
                    this.add(
                        &Tail {
                            point: tail.point,
                            ..before.clone()
                        },
                        next,
                        EdgeKind::Enter,
                        None,
                    );
                }),
                None => self.leave(region, after, EdgeKind::Leave, None),
            }
        }
    }
}

impl Head {
    fn unbound(self) -> Self {
        Self {
            receivers: Run::default(),
            ..self
        }
    }
}
