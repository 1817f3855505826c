//! One arena IR for MLIR, SIL and VPlan.
//!
//! A [`Module`] owns [`Function`]s, and each function owns the arenas of its regions, blocks, ops
//! and values, so no function depends on the memory of another. The IR knows no dialect:
//! types and attributes stay text, and are scanned when something asks for them.

mod byte_cursor;
mod construct;
mod digest;
mod directive;
mod edit;
mod function;
mod handle;
mod id;
mod likeness;
mod line_index;
mod link;
mod module;
mod name;
mod node;
mod op_text;
mod position;
pub(crate) mod scan;
mod source;
mod symbols;
mod text;
mod uses;
mod view;

pub(crate) use byte_cursor::ByteCursor;
pub(crate) use digest::Stamp;
pub use edit::{At, BuiltBlock, BuiltFunction, BuiltOp, EditError, NewFunction, NewOp};
pub use function::Function;
pub use handle::{BlockHandle, FunctionHandle, Handle, OpHandle, RegionHandle, ValueHandle};
pub(crate) use handle::{Home, Identity};
pub use id::FunctionId;
pub(crate) use id::Run;
pub(crate) use id::{BlockId, OpId, RegionId, ValueId};
pub(crate) use likeness::{Likeness, Memo, Numbering, Wordings};
pub(crate) use module::Skipped;
pub use module::{Language, Module};
pub(crate) use name::Name;
pub(crate) use node::{Block, Definition, Form, Op, Operand, Region, Successor, Value};
pub(crate) use position::FilePosition;
pub use source::{LineColumn, Source, Span};
pub(crate) use source::{MappedFile, Replacement};
pub(crate) use symbols::{Symbol, SymbolKey};
pub use view::{BlockRef, OpRef, Origin, RegionRef, ValueRef};

/// How deeply regions may nest, in text and in built IR.
pub const MAX_NESTING: usize = 1024;
