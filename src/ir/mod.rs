//! One arena IR for MLIR, SIL and VPlan.
//!
//! A [`Module`] owns [`Function`]s, and each function owns the arenas of its regions, blocks, ops
//! and values, so functions can be read in parallel, moved and dropped. The IR knows no dialect:
//! types and attributes stay text, and are scanned when something asks for them.

mod construct;
mod function;
mod id;
mod module;
mod name;
mod node;
mod op_text;
pub(crate) mod scan;
mod source;
mod symbols;

pub use function::Function;
pub(crate) use id::Run;
pub use id::{BlockId, FunctionId, OpId, RegionId, ValueId};
pub use module::{Language, Module};
pub use name::Name;
pub use node::{Block, Definition, Form, Op, Operand, Region, Successor, Value};
pub use source::{LineColumn, Source, Span};
pub(crate) use symbols::{Symbol, SymbolTable};

/// How deeply regions may nest, in text and in built IR.
pub const MAX_NESTING: usize = 1024;
