//! Structural properties of ops.

use serde::Deserialize;

/// One word of an entry's `traits` list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Trait {
    /// It ends its block.
    Terminator,
    /// Control never comes back from it, and does not leave the function either.
    NoReturn,
    /// Its regions may not use values from outside.
    Isolated,
    /// The symbols that are directly nested in it resolve there.
    SymbolTable,
    /// It defines a function.
    Function,
    /// Dominance does not hold in its regions.
    GraphRegion,
    /// Its operands, results and block arguments are transform handles or params.
    Transform,
}

/// A set of [`Trait`]s.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Traits(u64);

impl Traits {
    #[inline]
    pub(crate) fn contains(self, wanted: Trait) -> bool {
        self.0 & 1 << wanted as u32 != 0
    }

    pub(crate) fn insert(&mut self, added: Trait) {
        self.0 |= 1 << added as u32;
    }
}
