//! Structural properties of ops. `docs/structure.md` explains them.

use serde::{Deserialize, Serialize};

use super::types::TypeHint;
use crate::ir::Name;

macro_rules! traits {
    ($($(#[$doc:meta])* $variant:ident = $word:literal,)*) => {
        /// One word of an entry's `traits` list.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub(crate) enum Trait {
            $($(#[$doc])* #[serde(rename = $word)] $variant,)*
        }

        impl Trait {
            /// Every trait, with its word in tables and in rules.
            pub(crate) const ALL: &[(Self, &str)] = &[$((Self::$variant, $word),)*];
        }
    };
}

traits! {
    /// Its traits are all listed, so that the lack of one means something.
    Complete = "complete",
    /// It ends its block.
    Terminator = "terminator",
    /// What it passes to a successor is all of that block's arguments.
    Branch = "branch",
    /// Control never comes back from it, and does not leave the function either.
    NoReturn = "no-return",
    /// Its regions may not use values from outside.
    Isolated = "isolated",
    /// The symbols that are directly nested in it resolve there.
    SymbolTable = "symbol-table",
    /// Its symbols may also resolve in the tables around the nearest one.
    SeesOuterSymbols = "sees-outer-symbols",
    /// It defines a function.
    Function = "function",
    /// With nothing between its braces, the function is a declaration.
    OptionalBody = "optional-body",
    /// Dominance does not hold in its regions, which have one block at most.
    GraphRegion = "graph-region",
    /// Each of its regions has one block at most.
    SingleBlock = "single-block",
    /// A region of it that has one block needs no terminator.
    NoTerminator = "no-terminator",
    /// Its custom syntax may leave out the terminators of its regions.
    ImpliedTerminator = "implied-terminator",
    /// Its custom syntax writes even the terminator that `structure.terminator` names.
    WrittenTerminator = "written-terminator",
    /// Its operands and results all have one type.
    SameTypes = "same-types",
    /// Its custom syntax has lists such as `(%a, %b : i32, f32)`.
    InlineTypes = "inline-types",
    /// Its operands are the results of the function that it ends.
    Returns = "returns",
    /// Its operands and results are those of the function that it names.
    MatchesCallee = "matches-callee",
    /// Its result has the type of the global that it names.
    MatchesGlobal = "matches-global",
    /// Its results are the operands of the terminators that leave its regions.
    MatchesYields = "matches-yields",
    /// Its operands, results and block arguments are transform handles or params.
    Transform = "transform",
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

/// An op's name in a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct OpName(pub(crate) Name);

/// The properties that need more than a word.
#[derive(Clone, Debug, Default)]
pub(crate) struct Structure {
    /// The ops whose regions it may end.
    pub(crate) parents: Vec<OpName>,
    /// The op that ends its regions, which custom syntax may leave out.
    pub(crate) terminator: Option<OpName>,
    /// The attributes whose symbols must resolve.
    pub(crate) symbols: Vec<String>,
    /// The ops that those symbols may name.
    pub(crate) refers_to: Vec<OpName>,
    /// What the types in its custom syntax belong to. The first hint that fits counts.
    pub(crate) types: Vec<TypeHint>,
}

/// The keys of a [`Structure`] that one entry's `structure` table gives.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct GivenStructure {
    parents: Option<Vec<OpName>>,
    terminator: Option<OpName>,
    symbols: Option<Vec<String>>,
    refers_to: Option<Vec<OpName>>,
    types: Option<Vec<TypeHint>>,
}

impl Structure {
    /// Takes over each key that `later` gives, even as an empty list.
    pub(super) fn update(&mut self, later: &GivenStructure) {
        fn replace<T: Clone>(own: &mut Vec<T>, later: Option<&Vec<T>>) {
            if let Some(later) = later {
                own.clone_from(later);
            }
        }
        self.terminator = later.terminator.or(self.terminator);
        replace(&mut self.parents, later.parents.as_ref());
        replace(&mut self.symbols, later.symbols.as_ref());
        replace(&mut self.refers_to, later.refers_to.as_ref());
        replace(&mut self.types, later.types.as_ref());
    }
}
