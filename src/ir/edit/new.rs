//! Descriptions of what is to be built, and the handles of what was.

use crate::ir::{BlockHandle, FunctionHandle, OpHandle, RegionHandle, ValueHandle};

/// An op to insert. It is what MLIR's generic form would spell out, so op tables describe it as
/// they do that form. Types and attributes are given as their text.
#[derive(Clone, Debug)]
#[must_use]
pub struct NewOp {
    pub(super) name: String,
    pub(super) operands: Vec<ValueHandle>,
    /// The length of each call of `operands` or `segment`.
    pub(super) groups: Vec<usize>,
    pub(super) has_segments: bool,
    pub(super) results: Vec<NewValue>,
    pub(super) attributes: Vec<(String, String)>,
    pub(super) successors: Vec<(BlockHandle, Vec<ValueHandle>)>,
    pub(super) regions: usize,
}

#[derive(Clone, Debug)]
pub(super) struct NewValue {
    pub(super) name: Option<String>,
    pub(super) type_text: String,
}

impl NewValue {
    pub(super) fn new(name: Option<String>, type_text: impl Into<String>) -> Self {
        Self {
            name,
            type_text: type_text.into(),
        }
    }
}

impl NewOp {
    /// An op with this full name, such as `memref.alloc`, and nothing else.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            operands: Vec::new(),
            groups: Vec::new(),
            has_segments: false,
            results: Vec::new(),
            attributes: Vec::new(),
            successors: Vec::new(),
            regions: 0,
        }
    }

    /// Adds operands.
    pub fn operands(mut self, values: impl IntoIterator<Item = ValueHandle>) -> Self {
        let before = self.operands.len();
        self.operands.extend(values);
        self.groups.push(self.operands.len() - before);
        self
    }

    /// Adds operands as one group of `operandSegmentSizes`, which is then written for you. It has a
    /// group for each call of this or of [`Self::operands`], and then one for each successor.
    pub fn segment(mut self, values: impl IntoIterator<Item = ValueHandle>) -> Self {
        self.has_segments = true;
        self.operands(values)
    }

    /// Adds a result of this type.
    pub fn result(mut self, type_text: impl Into<String>) -> Self {
        self.results.push(NewValue::new(None, type_text));
        self
    }

    /// Adds a result that findings call `name`, such as `%buf`.
    pub fn named_result(mut self, name: impl Into<String>, type_text: impl Into<String>) -> Self {
        self.results
            .push(NewValue::new(Some(name.into()), type_text));
        self
    }

    /// Adds an attribute or a property, such as `("callee", "@f")`. An empty value makes a unit attribute.
    pub fn attribute(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.attributes.push((name.into(), value.into()));
        self
    }

    /// Adds a successor. What is passed to it comes after the op's other operands.
    pub fn successor(
        mut self,
        block: BlockHandle,
        passed: impl IntoIterator<Item = ValueHandle>,
    ) -> Self {
        self.successors.push((block, passed.into_iter().collect()));
        self
    }

    /// Adds a region without blocks.
    pub fn region(mut self) -> Self {
        self.regions += 1;
        self
    }
}

/// A function to add.
#[derive(Clone, Debug)]
#[must_use]
pub struct NewFunction {
    pub(super) name: String,
    pub(super) root: NewOp,
    pub(super) arguments: Vec<NewValue>,
    pub(super) results: Vec<String>,
}

impl NewFunction {
    /// A `func.func` with this symbol, written with or without its `@`.
    pub fn new(name: &str) -> Self {
        Self::of_kind("func.func", name)
    }

    /// A function that another op defines, such as `llvm.func` or `transform.named_sequence`.
    pub fn of_kind(op: impl Into<String>, name: &str) -> Self {
        Self {
            name: name.strip_prefix('@').unwrap_or(name).into(),
            root: NewOp::new(op).region(),
            arguments: Vec::new(),
            results: Vec::new(),
        }
    }

    /// Adds an argument of this type.
    pub fn argument(mut self, type_text: impl Into<String>) -> Self {
        self.arguments.push(NewValue::new(None, type_text));
        self
    }

    /// Adds an argument that findings call `name`, such as `%input`.
    pub fn named_argument(mut self, name: impl Into<String>, type_text: impl Into<String>) -> Self {
        self.arguments
            .push(NewValue::new(Some(name.into()), type_text));
        self
    }

    /// Adds a result of this type.
    pub fn result(mut self, type_text: impl Into<String>) -> Self {
        self.results.push(type_text.into());
        self
    }

    /// Adds an attribute, such as `("sym_visibility", "\"private\"")`.
    pub fn attribute(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.root = self.root.attribute(name, value);
        self
    }
}

/// An op that was inserted.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BuiltOp {
    /// The op.
    pub op: OpHandle,
    /// Its results.
    pub results: Vec<ValueHandle>,
    /// Its regions.
    pub regions: Vec<RegionHandle>,
}

/// A block that was inserted.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BuiltBlock {
    /// The block.
    pub block: BlockHandle,
    /// Its arguments.
    pub arguments: Vec<ValueHandle>,
}

/// A function that was added with a body.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BuiltFunction {
    /// The function.
    pub function: FunctionHandle,
    /// Its body.
    pub body: RegionHandle,
    /// The first block of its body, which is empty.
    pub entry: BlockHandle,
    /// The arguments of that block.
    pub arguments: Vec<ValueHandle>,
}
