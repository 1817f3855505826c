//! Hints for reading an op's custom syntax. `docs/reading-mlir.md` explains them.

use serde::{Deserialize, Serialize};

/// Which names before a region are its arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Binders {
    /// Those in `%a = ...` and `as %a`.
    Marked,
    /// The marked ones, and those in the parentheses that follow the op's name.
    Leading,
    /// The marked ones, and any that is not in scope, as for an op without this hint.
    Unscoped,
    /// Only those in `%outer -> %a`.
    Arrow,
}

macro_rules! syntax {
    ($($(#[$doc:meta])* $hint:ident: $kind:ty,)*) => {
        /// An entry's `syntax` table.
        #[derive(Clone, Debug, Default, Serialize, Deserialize)]
        #[serde(deny_unknown_fields, rename_all = "kebab-case")]
        pub(crate) struct Syntax {
            $($(#[$doc])* pub(crate) $hint: Option<$kind>,)*
        }

        impl Syntax {
            /// Takes over each hint that `later` gives.
            pub(super) fn update(&mut self, later: &Self) {
                $(if later.$hint.is_some() {
                    self.$hint.clone_from(&later.$hint);
                })*
            }
        }
    };
}

syntax! {
    /// The dialect of the bare op names in its regions.
    default_dialect: String,
    /// Whether it may be written without its dialect, so that its bare name starts an op.
    bare: bool,
    /// Giving it also says that the op has regions.
    binders: Binders,
    /// Whether the binders of its first region are those of the second too.
    shares_binders: bool,
    /// The keywords of the clauses that hold binders, in the order of the region's arguments.
    argument_order: Vec<String>,
    /// Whether braces right after its name hold the name of an op, and are no region.
    payload: bool,
    /// For each successor, the group of `operandSegmentSizes` that it is passed; `[0]` for all operands.
    successor_segments: Vec<usize>,
    /// The attribute that divides the last of those groups among the remaining successors.
    case_segments: String,
}
