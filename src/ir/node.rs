//! What the arenas hold. Siblings are linked lists, so that an edit moves nothing.

use super::id::Run;
use super::{BlockId, Name, OpId, RegionId, Span, ValueId};

/// How an op is spelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// In its dialect's own syntax. Operands are in the order of the text.
    Custom,
    /// In MLIR's generic syntax, or made by a builder.
    Generic,
    /// Not in the text at all, like the module around a file's functions.
    Implicit,
}

/// An MLIR operation, a SIL instruction or a VPlan recipe.
#[derive(Clone, Copy, Debug)]
pub struct Op {
    pub(crate) name: Name,
    pub(crate) form: Form,
    /// From its first result to its end, regions included.
    pub(crate) span: Span,
    /// Where its name starts.
    pub(crate) name_at: u32,
    /// The length of that name as written, or 0 where the reader has not noted it.
    pub(crate) name_len: u8,
    /// The number of its [`Likeness`](super::Likeness), or 0.
    pub(crate) likeness: u16,
    /// The first `:` outside brackets and regions, or 0 where the reader saw none.
    pub(crate) types_at: u32,
    pub(crate) operands: Run,
    pub(crate) results: Run,
    pub(crate) successors: Run,
    pub(crate) first_region: Option<RegionId>,
    pub(crate) block: Option<BlockId>,
    pub(crate) previous: Option<OpId>,
    pub(crate) next: Option<OpId>,
}

/// One use of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Operand {
    /// The value used.
    pub value: ValueId,
    /// Where the use is written.
    pub(crate) at: u32,
}

/// A block that an op may branch to.
#[derive(Clone, Copy, Debug)]
pub struct Successor {
    pub(crate) block: BlockId,
    /// Where the label is written.
    pub(crate) at: u32,
    /// Which of the op's operands become the block's arguments, where that is known.
    pub(crate) arguments: Option<Run>,
}

/// Where a value comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Definition {
    /// It is a result of the op.
    Result(OpId),
    /// It is an argument of the block.
    Argument(BlockId),
    /// It is defined outside the function, like a live-in of a plan.
    Outside,
    /// The text uses the name and defines it nowhere in scope.
    Missing,
}

/// An SSA value.
#[derive(Clone, Copy, Debug)]
pub struct Value {
    pub(crate) definition: Definition,
    /// With its sigil. The results of `%r:2` share one span.
    pub(crate) name: Span,
    /// Empty where the type is unknown.
    pub(crate) type_text: Span,
}

/// A list of ops.
#[derive(Clone, Copy, Debug)]
pub struct Block {
    /// With its sigil. Empty, at the block's start, where there is none.
    pub(crate) label: Span,
    pub(crate) arguments: Run,
    /// `None` for a label that is branched to and never defined.
    pub(crate) region: Option<RegionId>,
    pub(crate) previous: Option<BlockId>,
    pub(crate) next: Option<BlockId>,
    pub(crate) first_op: Option<OpId>,
    pub(crate) last_op: Option<OpId>,
}

/// A list of blocks, of which the first is the entry.
#[derive(Clone, Copy, Debug)]
pub struct Region {
    /// From its opening to its closing brace.
    pub(crate) span: Span,
    pub(crate) op: OpId,
    pub(crate) next: Option<RegionId>,
    pub(crate) first_block: Option<BlockId>,
    pub(crate) last_block: Option<BlockId>,
}
