//! The words of an entry that control flow and calls are built from.

use serde::{Deserialize, Serialize};

use crate::ir::{Function, OpId};

/// How control passes through an op's regions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Flow {
    /// Each region runs once, in order.
    Once,
    /// The regions run any number of times.
    Loop,
    /// The first region runs if the condition holds, else the second if there is one.
    If,
    /// Exactly one region runs.
    OneOf,
    /// The first region ends in a condition that leads into the second, which leads back.
    While,
    /// The regions do not run here: they are a function's body, or data.
    Apart,
}

impl Flow {
    /// It as a table writes it, unless it says when each region of `op` that has a block runs.
    pub(super) fn misfit(self, function: &Function, op: OpId) -> Option<&'static str> {
        let are_filled = || (function.regions(op)).map(|it| function[it].first_block.is_some());
        match self {
            Self::If => are_filled()
                .skip(2)
                .any(|is_filled| is_filled)
                .then_some(r#"flow = "if""#),
            Self::While => {
                let count = are_filled().filter(|&is_filled| is_filled).count();
                (count != 0 && count != 2).then_some(r#"flow = "while""#)
            }
            _ => None,
        }
    }
}

/// The roles that control flow and calls are built from.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Role {
    /// Picks the first successor or region when true.
    Condition,
    /// What a loop carries into its first iteration.
    Inits,
    /// What becomes the arguments of a region each time it is entered.
    Binds,
    /// What a terminator hands back to its parent op, or returns.
    Yields,
    /// A loop's first index.
    Lower,
    /// Where the loop's index ends. A loop that counts up runs if this is above `lower`.
    Upper,
    /// Given only where the loop stops before it reaches `upper`. It is 1 where it finds nothing.
    Step,
    /// Given instead where the loop includes `upper`, and counts down if this is negative.
    SignedStep,
    /// How many results of an affine map make each `lower`, which is the greatest of them.
    LowerGroups,
    /// The same for `upper`, which is the least.
    UpperGroups,
    /// Finds something if the loop's bounds are unsigned.
    Unsigned,
    /// What a switch compares with its cases.
    Switched,
    /// The labels of the successors or regions of a switch. Its default needs none.
    Cases,
    /// The operands that the `case-tags` among those labels take, in turn.
    Compared,
    /// The integer that the op's result is.
    Constant,
    /// The symbols that the op calls. Where it finds none, the op calls what its first operand points to.
    Callee,
    /// What a call passes; by default, the operands that are neither its callee nor passed to a successor.
    Passed,
    /// The only successor that lifetimes are followed to, as where a coroutine goes on with its work.
    Resumes,
}

pub(super) const ROLE_NAMES: [&str; 18] = [
    "condition",
    "inits",
    "binds",
    "yields",
    "lower",
    "upper",
    "step",
    "signed_step",
    "lower_groups",
    "upper_groups",
    "unsigned",
    "switched",
    "cases",
    "compared",
    "constant",
    "callee",
    "passed",
    "resumes",
];
