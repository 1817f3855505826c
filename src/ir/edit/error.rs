//! Why a handle or an edit was refused.

use crate::ir::{MAX_NESTING, OpHandle};

/// A handle or an edit that was refused. The module is as it was before.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// What the handle named is gone.
    #[error("this part of the IR was erased, or its function has left the module")]
    Erased,
    /// The handle is from another module. A clone is another module.
    #[error("this handle belongs to another module")]
    OtherModule,
    /// Ops, blocks and values stay in their function, and are used only there.
    #[error("these parts of the IR are in different functions")]
    OtherFunction,
    /// A value or a block cannot be erased, because an op that would remain uses it.
    #[error("`{name}` is still used by `{user_name}`")]
    StillUsed {
        /// The value or block.
        name: String,
        /// One op that uses it.
        user: OpHandle,
        /// That op's name.
        user_name: &'static str,
    },
    /// A function's root op is in no block, and the top function stays as the frame of its module.
    #[error("a function's root op, the top function and its block cannot be edited like this")]
    Fixed,
    /// An op or a block cannot move to a place inside itself.
    #[error("an op or a block cannot move into itself")]
    IntoItself,
    /// Functions stand only in an op of the top function that has a block, such as a module.
    #[error("a function must stand in an op of the top function that has a block")]
    NoContainer,
    /// The op has no operand or successor at this position.
    #[error("there is no position {index} in a list of {len}")]
    OutOfRange {
        /// The position asked for.
        index: usize,
        /// How many there are.
        len: usize,
    },
    /// Regions would nest deeper than [`MAX_NESTING`].
    #[error("regions would nest deeper than the limit of {MAX_NESTING}")]
    TooDeep,
    /// The text of what was built in one function would pass its limit.
    #[error("what was built in this function would pass the limit of 2 GiB of text")]
    TooLarge,
    /// A name, a type or an attribute is not well formed.
    #[error("expected {expected}, found `{found}`")]
    Malformed {
        /// What the text should have been.
        expected: &'static str,
        /// The text.
        found: String,
    },
    /// A function cannot move to a module of another language.
    #[error("the two modules are of different languages")]
    OtherLanguage,
    /// A function that moves uses this alias, which means something else in the other module.
    #[error("the alias `{0}` means something else in the other module")]
    AliasClash(String),
}
