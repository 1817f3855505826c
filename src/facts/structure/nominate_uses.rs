//! Nominates the functions for `rules/structure/values.dl`, in one pass from top to bottom.

use std::cell::LazyCell;

use super::dominance::{self, GraphKind};
use super::nominate_unless;
use crate::cfg::{Batch, Member, Site};
use crate::datalog::Sink;
use crate::ir::{BlockId, Definition, Function, OpId, Region, RegionId, ValueId};
use crate::tables::Trait;

pub(crate) fn nominate_uses(batch: &Batch<'_>, sink: &mut Sink<'_>, kind: &GraphKind) {
    let mut scopes = Scopes {
        is_flat: kind.is_flat,
        ..Scopes::default()
    };
    nominate_unless(batch, sink, |member| {
        is_plain_by_its_names(batch, member.function) || scopes.has_plain_uses(batch, member, kind)
    });
}

/// A name that is in scope is available, unless its value is in another block or outside an isolated op.
fn is_plain_by_its_names(batch: &Batch<'_>, function: &Function) -> bool {
    let is_isolated = |op| op != OpId::ROOT && batch.own_entry(function, op).is(Trait::Isolated);
    let is_plain = |it: &Region| it.first_block == it.last_block && !is_isolated(it.op);
    function.is_read_in_scope && function.regions.iter().all(is_plain)
}

/// A region around the op that is being looked at.
#[derive(Clone, Copy)]
struct Scope {
    region: RegionId,
    entry: BlockId,
    /// The block that is being looked at.
    block: BlockId,
    /// The depth of the innermost isolated region from this one outwards, or 0.
    isolated_depth: u32,
}

/// What is in scope at one point. A depth counts from 1, and 0 stands for none.
#[derive(Default)]
struct Scopes {
    /// Outermost first.
    open: Vec<Scope>,
    /// By value: one more than the index of its block once it is defined, or 0.
    value_blocks: Vec<u32>,
    /// By such a number: the depth of a block that is the current one or the entry of an open region.
    block_depths: Vec<u32>,
    /// By region: its depth while it is open.
    region_depths: Vec<u32>,
    is_flat: bool,
}

fn reset(cells: &mut Vec<u32>, len: usize) {
    cells.clear();
    cells.resize(len, 0);
}

impl Scopes {
    fn has_plain_uses(&mut self, batch: &Batch<'_>, member: &Member<'_>, kind: &GraphKind) -> bool {
        let function = member.function;
        self.open.clear();
        reset(&mut self.value_blocks, function.values.len());
        reset(&mut self.block_depths, function.blocks.len() + 1);
        reset(&mut self.region_depths, function.regions.len());
        let tree = LazyCell::new(|| dominance::tree(function, kind.is_flat));
        let dominates = |home: BlockId, block: BlockId| {
            let (above, number) = (tree[home.index()], tree[block.index()].first);
            home != block && (number == 0 || (above.first..=above.last).contains(&number))
        };
        let (mut least_depth, mut block_number) = self.place();
        for point in member.points.clone() {
            let defined = match batch.site(point) {
                Site::Op(op) => {
                    let is_late_enough =
                        |home, block| dominates(home, block) || (kind.is_phi)(batch.entry(point));
                    for operand in function.operands(op) {
                        let home = self.value_blocks[operand.value.index()];
                        if self.block_depths[home as usize] < least_depth
                            && !self.is_available(function, operand.value, is_late_enough)
                        {
                            return false;
                        }
                    }
                    let has_blocks = |region: RegionId| function[region].first_block.is_some();
                    if function[op].first_region.is_some() && function.regions(op).any(has_blocks) {
                        continue;
                    }
                    function[op].results
                }
                Site::Header(block) => {
                    if self.enter(batch, function, block).is_none() {
                        return false;
                    }
                    (least_depth, block_number) = self.place();
                    function[block].arguments
                }
                Site::Resume(op) => {
                    self.leave_region_of(function, op);
                    (least_depth, block_number) = self.place();
                    function[op].results
                }
            };
            for index in defined.range() {
                self.value_blocks[index] = block_number;
            }
        }
        true
    }

    /// The least depth that values may come from, and the number in `value_blocks` of what is defined here.
    fn place(&self) -> (u32, u32) {
        self.open.last().map_or((1, 0), |scope| {
            (scope.isolated_depth.max(1), scope.block.index() as u32 + 1)
        })
    }

    /// `None` for an isolated op inside a flat graph, which is left to the rules.
    fn enter(&mut self, batch: &Batch<'_>, function: &Function, block: BlockId) -> Option<()> {
        let region = function[block].region?;
        let parent = function[region].op;
        let is_isolated = || batch.own_entry(function, parent).is(Trait::Isolated);
        match self.open.last_mut() {
            Some(scope) if scope.region == region || self.is_flat => {
                if scope.region != region && is_isolated() {
                    return None;
                }
                if scope.block != scope.entry {
                    self.block_depths[scope.block.index() + 1] = 0;
                }
                scope.block = block;
            }
            _ => {
                self.leave_region_of(function, parent);
                let depth = self.open.len() as u32 + 1;
                let outer = self.open.last().map_or(0, |scope| scope.isolated_depth);
                self.region_depths[region.index()] = depth;
                self.open.push(Scope {
                    region,
                    entry: block,
                    block,
                    isolated_depth: if is_isolated() { depth } else { outer },
                });
            }
        }
        self.block_depths[block.index() + 1] = self.open.len() as u32;
        Some(())
    }

    fn leave_region_of(&mut self, function: &Function, op: OpId) {
        if let Some(scope) = self.open.pop_if(|scope| function[scope.region].op == op) {
            self.region_depths[scope.region.index()] = 0;
            self.block_depths[scope.entry.index() + 1] = 0;
            self.block_depths[scope.block.index() + 1] = 0;
        }
    }

    /// Whether a value that is not defined straight above its use is available all the same.
    /// `is_late_enough` takes its block, and the block of that graph which holds the use.
    #[inline]
    fn is_available(
        &self,
        function: &Function,
        value: ValueId,
        is_late_enough: impl Fn(BlockId, BlockId) -> bool,
    ) -> bool {
        let isolated_depth = self.open.last().map_or(0, |scope| scope.isolated_depth);
        let passed = (self.value_blocks[value.index()] as usize).checked_sub(1);
        let home = match passed {
            Some(block) => Some(BlockId::new(block)),
            None => match function[value].definition {
                Definition::Result(op) => function[op].block,
                Definition::Argument(block) => Some(block),
                Definition::Outside => return isolated_depth == 0,
                Definition::Missing => None,
            },
        };
        let Some((home, region)) = home.and_then(|home| Some((home, function[home].region?)))
        else {
            return false;
        };
        let depth = match self.is_flat {
            true => self.open.len() as u32,
            false => self.region_depths[region.index()],
        };
        depth >= isolated_depth.max(1) && is_late_enough(home, self.open[depth as usize - 1].block)
    }
}
