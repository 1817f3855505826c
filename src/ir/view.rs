//! Looking at the IR from outside the crate. A view borrows its module, so it cannot go stale.

use std::borrow::Cow;
use std::iter::successors;

use super::{
    BlockId, Definition, Function, FunctionHandle, FunctionId, Module, OpHandle, OpId, RegionId,
    Span, ValueId,
};

/// An MLIR operation, a SIL instruction or a VPlan recipe.
#[derive(Clone, Copy)]
pub struct OpRef<'m> {
    pub(crate) function: &'m Function,
    pub(crate) id: OpId,
}

/// An SSA value.
#[derive(Clone, Copy)]
pub struct ValueRef<'m> {
    pub(crate) function: &'m Function,
    pub(crate) id: ValueId,
}

/// A list of ops, with arguments.
#[derive(Clone, Copy)]
pub struct BlockRef<'m> {
    pub(crate) function: &'m Function,
    pub(crate) id: BlockId,
}

/// A list of blocks, of which the first is the entry.
#[derive(Clone, Copy)]
pub struct RegionRef<'m> {
    pub(crate) function: &'m Function,
    pub(crate) id: RegionId,
}

/// Where a value comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin<'m> {
    /// It is a result of this op.
    Result(OpRef<'m>),
    /// It is an argument of this block.
    Argument(BlockRef<'m>),
    /// It is defined outside its function.
    Outside,
    /// The text uses its name and defines it nowhere in scope.
    Missing,
}

impl Module {
    /// The first function with this symbol, written with or without its `@`.
    pub fn function_named(&self, name: &str) -> Option<&Function> {
        let name = name.strip_prefix('@').unwrap_or(name);
        let mut named = self.functions().filter(|&(id, _)| id != FunctionId::TOP);
        named.find_map(|(_, function)| (function.name() == name).then_some(function))
    }
}

impl Function {
    /// A name for it that outlives this borrow.
    pub fn handle(&self) -> FunctionHandle {
        FunctionHandle(self.home)
    }

    /// The op that defines it.
    pub fn root(&self) -> OpRef<'_> {
        self.op_ref(OpId::ROOT)
    }

    /// The op of the top function that it is nested in, such as a module. The top function has none.
    pub fn container(&self) -> Option<OpHandle> {
        let home = super::Home {
            function: FunctionId::TOP,
            ..self.home
        };
        (self.home != home).then_some(OpHandle {
            home,
            id: self.parent,
        })
    }

    /// The first block of its body. A declaration has none.
    pub fn entry_block(&self) -> Option<BlockRef<'_>> {
        Some(self.block_ref(self.entry()?))
    }

    /// Every op in order, each before the ops in its regions. The first is [`Self::root`].
    pub fn walk(&self) -> impl Iterator<Item = OpRef<'_>> {
        self.root().walk()
    }

    /// The first value with this name, such as `%buf` or `%r#1`.
    pub fn value_named(&self, name: &str) -> Option<ValueRef<'_>> {
        let mut values = (0..self.values.len()).map(ValueId::new);
        let found = values.find(|&value| self.has_value(value) && self.value_name(value) == name);
        Some(self.value_ref(found?))
    }

    /// The innermost op whose text holds the start of `span`, such as the op of a finding.
    pub fn op_at(&self, span: Span) -> Option<OpRef<'_>> {
        let holding = self
            .walk()
            .filter(|op| op.span().range().contains(&(span.start as usize)));
        holding.min_by_key(|op| op.span().range().len())
    }

    pub(crate) fn op_ref(&self, id: OpId) -> OpRef<'_> {
        OpRef { function: self, id }
    }

    pub(crate) fn value_ref(&self, id: ValueId) -> ValueRef<'_> {
        ValueRef { function: self, id }
    }

    pub(crate) fn block_ref(&self, id: BlockId) -> BlockRef<'_> {
        BlockRef { function: self, id }
    }

    fn region_ref(&self, id: RegionId) -> RegionRef<'_> {
        RegionRef { function: self, id }
    }

    /// `root` and the ops nested in it, each before those in its regions.
    pub(crate) fn nested_ops(&self, root: OpId) -> impl Iterator<Item = OpId> {
        let in_blocks = |block| {
            successors(block, |&block: &BlockId| self[block].next)
                .find_map(|block| self[block].first_op)
        };
        let in_regions = move |region| {
            successors(region, |&region: &RegionId| self[region].next)
                .find_map(|region| in_blocks(self[region].first_block))
        };
        successors(Some(root), move |&op| {
            in_regions(self[op].first_region).or_else(|| {
                let mut enclosing =
                    successors(Some(op), |&op| self.parent_op(op)).take_while(|&op| op != root);
                enclosing.find_map(|op| {
                    let block = &self[self[op].block?];
                    (self[op].next.or_else(|| in_blocks(block.next)))
                        .or_else(|| in_regions(self[block.region?].next))
                })
            })
        })
    }
}

impl<'m> OpRef<'m> {
    /// Its full name, such as `func.return`.
    pub fn name(self) -> &'static str {
        self.function[self.id].name.as_str()
    }

    /// Its text from its first result to its end, regions included.
    pub fn span(self) -> Span {
        self.function[self.id].span
    }

    /// The line that its name is on. An op that was built has none.
    pub fn line(self) -> Option<u32> {
        let at = self.function[self.id].name_at;
        self.span()
            .is_in_source()
            .then(|| self.function.source.line_column(at).line)
    }

    /// Its operands, in the order of its text.
    pub fn operands(self) -> impl ExactSizeIterator<Item = ValueRef<'m>> {
        let operands = self.function.operands(self.id).iter();
        operands.map(|operand| self.function.value_ref(operand.value))
    }

    /// Its results.
    pub fn results(self) -> impl ExactSizeIterator<Item = ValueRef<'m>> {
        self.function
            .results(self.id)
            .map(|value| self.function.value_ref(value))
    }

    /// The blocks that it may branch to, with `None` for a label that is never defined.
    pub fn successors(self) -> impl ExactSizeIterator<Item = Option<BlockRef<'m>>> {
        let blocks = self
            .function
            .successors(self.id)
            .iter()
            .map(|successor| successor.block);
        blocks.map(|block| {
            self.function
                .has_block(block)
                .then(|| self.function.block_ref(block))
        })
    }

    /// Which operands it passes to the successor at `index`, where that is known.
    pub fn successor_operands(self, index: usize) -> Option<std::ops::Range<usize>> {
        Some(
            self.function
                .successors(self.id)
                .get(index)?
                .arguments?
                .range(),
        )
    }

    /// Its regions.
    pub fn regions(self) -> impl Iterator<Item = RegionRef<'m>> {
        self.function
            .regions(self.id)
            .map(|region| self.function.region_ref(region))
    }

    /// The text of an attribute or property; `""` for a unit attribute or a keyword.
    /// A function's symbol is [`Function::name`], since it may have been renamed.
    pub fn attribute(self, name: &str) -> Option<&'m str> {
        self.function.attribute(self.id, name)
    }

    /// The block that it is in. A function's root op is in none.
    pub fn block(self) -> Option<BlockRef<'m>> {
        Some(self.function.block_ref(self.function[self.id].block?))
    }

    /// The op whose region holds it.
    pub fn parent(self) -> Option<Self> {
        Some(self.function.op_ref(self.function.parent_op(self.id)?))
    }

    /// The op before it in its block.
    pub fn previous(self) -> Option<Self> {
        Some(self.function.op_ref(self.function[self.id].previous?))
    }

    /// The op after it in its block.
    pub fn next(self) -> Option<Self> {
        Some(self.function.op_ref(self.function[self.id].next?))
    }

    /// This op and those nested in it, each before the ops in its regions.
    pub fn walk(self) -> impl Iterator<Item = Self> {
        self.function
            .nested_ops(self.id)
            .map(|op| self.function.op_ref(op))
    }
}

impl<'m> ValueRef<'m> {
    /// Its name as a use writes it: `%buf`, or `%r#1` for one of `%r:2`. It is empty if it has none.
    pub fn name(self) -> Cow<'m, str> {
        self.function.value_name(self.id)
    }

    /// Its type, where the text spells it out beside the value or the builder was given it.
    pub fn type_text(self) -> Option<&'m str> {
        Some(self.function.text(self.function[self.id].type_text)).filter(|text| !text.is_empty())
    }

    /// Where it comes from.
    pub fn origin(self) -> Origin<'m> {
        match self.function[self.id].definition {
            Definition::Result(op) => Origin::Result(self.function.op_ref(op)),
            Definition::Argument(block) => Origin::Argument(self.function.block_ref(block)),
            Definition::Outside => Origin::Outside,
            Definition::Missing => Origin::Missing,
        }
    }

    /// Each op of its function that uses it, with the operand's position. Older ops come first.
    pub fn uses(self) -> impl Iterator<Item = (OpRef<'m>, usize)> {
        let uses = self.function.use_lists().values.of(self.id);
        uses.map(|(op, index)| (self.function.op_ref(op), index))
    }
}

impl<'m> BlockRef<'m> {
    /// Its label with its sigil, or `""`.
    pub fn label(self) -> &'m str {
        self.function.text(self.function[self.id].label)
    }

    /// Its arguments.
    pub fn arguments(self) -> impl ExactSizeIterator<Item = ValueRef<'m>> {
        self.function
            .arguments(self.id)
            .map(|value| self.function.value_ref(value))
    }

    /// Its ops, in order.
    pub fn ops(self) -> impl Iterator<Item = OpRef<'m>> {
        self.function
            .ops(self.id)
            .map(|op| self.function.op_ref(op))
    }

    /// The region that it is in.
    pub fn region(self) -> RegionRef<'m> {
        // Only blocks that are in a region get a view.
        self.function
            .region_ref(self.function[self.id].region.unwrap_or(RegionId::new(0)))
    }

    /// Each op that branches to it, with the successor's position. Older ops come first.
    pub fn uses(self) -> impl Iterator<Item = (OpRef<'m>, usize)> {
        let uses = self.function.use_lists().blocks.of(self.id);
        uses.map(|(op, index)| (self.function.op_ref(op), index))
    }
}

impl<'m> RegionRef<'m> {
    /// Its blocks, in order.
    pub fn blocks(self) -> impl Iterator<Item = BlockRef<'m>> {
        self.function
            .blocks(self.id)
            .map(|block| self.function.block_ref(block))
    }

    /// The op that it belongs to.
    pub fn op(self) -> OpRef<'m> {
        self.function.op_ref(self.function[self.id].op)
    }
}
