//! Appending to a function's arenas in text order, as the readers do.

use std::sync::Arc;

use super::id::Run;
use super::{
    Block, BlockId, Definition, Form, Function, Name, Op, OpId, Operand, Region, RegionId, Source,
    Span, Successor, Value, ValueId,
};

impl Function {
    /// A function with only its root op, which has no region yet.
    pub(crate) fn new(source: Arc<Source>, root: Name, form: Form, start: u32) -> Self {
        let mut function = Self {
            source,
            name: Span::default(),
            parent: OpId::ROOT,
            ops: Vec::new(),
            values: Vec::new(),
            blocks: Default::default(),
            regions: Default::default(),
            operands: Vec::new(),
            successors: Default::default(),
            home: super::Home::NONE,
            unusual: None,
            numbering: None,
            is_read_in_scope: false,
            derived: Default::default(),
        };
        function.new_op(root, form, start, start);
        function
    }

    /// Empties the arenas, the root op included, and keeps their memory.
    pub(crate) fn clear(&mut self) {
        self.ops.clear();
        self.values.clear();
        self.blocks.clear();
        self.regions.clear();
        self.operands.clear();
        self.successors.clear();
        self.numbering = None;
    }

    /// The function that was read into these arenas, which must be cleared before they are used again.
    pub(crate) fn finished(&mut self) -> Self {
        /// A function with more ops than this keeps the arenas. A smaller one gets a copy with no room to spare.
        const MOST_OPS_COPIED: usize = 1 << 12;
        if self.ops.len() <= MOST_OPS_COPIED {
            return self.clone();
        }
        let root = &self[OpId::ROOT];
        let empty = Self::new(self.source.clone(), root.name, root.form, 0);
        std::mem::replace(self, empty)
    }

    /// An op in no block. The caller sets `span.end` once it is known.
    #[inline]
    pub(crate) fn new_op(&mut self, name: Name, form: Form, start: u32, name_at: u32) -> OpId {
        self.ops.push(Op {
            name,
            form,
            span: Span {
                start,
                end: name_at,
            },
            name_at,
            name_len: 0,
            likeness: 0,
            types_at: 0,
            operands: Run::default(),
            results: Run::default(),
            successors: Run::default(),
            first_region: None,
            block: None,
            previous: None,
            next: None,
        });
        OpId::new(self.ops.len() - 1)
    }

    #[inline(always)]
    pub(crate) fn append_op(&mut self, block: BlockId, op: OpId) {
        let previous = self[block].last_op.replace(op);
        match previous {
            Some(previous) => self[previous].next = Some(op),
            None => self[block].first_op = Some(op),
        }
        self[op].block = Some(block);
        self[op].previous = previous;
    }

    /// A block in no region, so that a branch can name it before its label is read.
    pub(crate) fn new_block(&mut self, label: Span) -> BlockId {
        self.blocks.push(Block {
            label,
            arguments: Run::default(),
            region: None,
            previous: None,
            next: None,
            first_op: None,
            last_op: None,
        });
        BlockId::new(self.blocks.len() - 1)
    }

    pub(crate) fn append_block(&mut self, region: RegionId, block: BlockId) {
        let previous = self[region].last_block.replace(block);
        match previous {
            Some(previous) => self[previous].next = Some(block),
            None => self[region].first_block = Some(block),
        }
        self[block].region = Some(region);
        self[block].previous = previous;
    }

    /// A region of `op` that follows `previous`. The caller sets `span.end` once it is known.
    pub(crate) fn append_region(
        &mut self,
        op: OpId,
        previous: Option<RegionId>,
        start: u32,
    ) -> RegionId {
        let region = RegionId::new(self.regions.len());
        self.regions.push(Region {
            span: Span { start, end: start },
            op,
            next: None,
            first_block: None,
            last_block: None,
        });
        match previous {
            Some(previous) => self[previous].next = Some(region),
            None => self[op].first_region = Some(region),
        }
        region
    }

    /// A value. All results of an op, and all arguments of a block, must be made one after another.
    #[inline]
    pub(crate) fn new_value(
        &mut self,
        definition: Definition,
        name: Span,
        type_text: Span,
    ) -> ValueId {
        let index = self.values.len();
        self.values.push(Value {
            definition,
            name,
            type_text,
        });
        let siblings = match definition {
            Definition::Result(op) => &mut self[op].results,
            Definition::Argument(block) => &mut self[block].arguments,
            Definition::Outside | Definition::Missing => return ValueId::new(index),
        };
        *siblings = Run::new(index - siblings.len as usize, siblings.len as usize + 1);
        ValueId::new(index)
    }

    #[inline]
    pub(crate) fn set_operands(&mut self, op: OpId, operands: &[Operand]) {
        self[op].operands = Run::new(self.operands.len(), operands.len());
        self.operands.extend_from_slice(operands);
    }

    #[inline]
    pub(crate) fn set_successors(&mut self, op: OpId, successors: &[Successor]) {
        self[op].successors = Run::new(self.successors.len(), successors.len());
        self.successors.extend_from_slice(successors);
    }
}
