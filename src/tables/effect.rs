//! What a table entry says that an op states, such as `frees(operands[0]) unless keep_source`.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};

use super::found::Item;
use super::list::List;
use super::selector::{Locator, Slice};
use crate::ir::{Form, Function, Module, Name, Op, OpId, scan};

/// Rows of an input relation that an op states. The op itself is the first column.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Effect {
    pub(crate) relation: Name,
    pub(crate) arguments: Vec<Argument>,
    pub(super) conditions: Vec<Condition>,
    /// Whether a row that cannot be stated is left out, where it would otherwise be a gap.
    pub(crate) is_optional: bool,
    /// Whether it is in a user's table, and so means the user's relation where that hides a built-in one.
    pub(crate) is_of_user: bool,
    /// As written, for messages.
    pub(crate) text: String,
    /// Where it is written in its table.
    pub(crate) offset: usize,
}

/// One further column of an [`Effect`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Argument {
    /// A part of the op. Several parts give a row each, and two lists are paired off.
    Part(Locator),
    /// The position in those lists.
    Index,
    /// A quoted string or a number.
    Literal(String),
    /// A value that exists only between the effects of one op.
    Local(u32),
    /// That attribute of the nearest op that has it around the op's function, such as its module.
    Enclosing(String),
}

impl Argument {
    /// The first part of `op` that it finds, if it names one.
    pub(crate) fn part<'f>(&self, function: &'f Function, op: OpId) -> Option<Item<'f>> {
        match self {
            Self::Part(part) => part.find(function, op).get(0),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Condition {
    pub(super) part: Locator,
    /// The part must be one of these; with none, it must only be there.
    pub(super) one_of: Vec<String>,
    pub(super) is_negated: bool,
}

impl Condition {
    fn holds(&self, module: Option<&Module>, function: &Function, op: OpId) -> bool {
        let holds = self.part.find(function, op).items().any(|item| match item {
            Item::Value(_) => true,
            Item::Text(text) if self.one_of.is_empty() => text != "false",
            Item::Text(text) => self.lists_token_of(module, text),
        });
        holds != self.is_negated
    }

    /// Whether a token of the text is listed, or one of what its aliases stand for.
    fn lists_token_of(&self, module: Option<&Module>, text: &str) -> bool {
        let mut pending: SmallVec<[&str; 4]> = smallvec![text];
        let mut expanded = FxHashSet::default();
        while let Some(text) = pending.pop() {
            for token in scan::tokens(text).map(|token| token.text) {
                if self
                    .one_of
                    .iter()
                    .any(|value| value == scan::unquote(token))
                {
                    return true;
                }
                if token.starts_with(['#', '!'])
                    && let Some(meaning) = module.and_then(|module| module.alias(token))
                    && expanded.insert(token)
                {
                    pending.push(meaning);
                }
            }
        }
        false
    }
}

impl Effect {
    /// `halts()`, which the trait `no-return` implies.
    pub(super) fn halts() -> Self {
        Self {
            relation: Name::new("halts"),
            arguments: Vec::new(),
            conditions: Vec::new(),
            is_optional: false,
            is_of_user: false,
            text: "halts()".into(),
            offset: 0,
        }
    }

    pub(super) fn locals(&self) -> u32 {
        let counts = self.arguments.iter().filter_map(|argument| match argument {
            Argument::Local(number) => Some(number + 1),
            _ => None,
        });
        counts.max().unwrap_or(0)
    }

    pub(super) fn skip_first_operand(&mut self) {
        let arguments = self.arguments.iter_mut();
        let parts = arguments.filter_map(|argument| match argument {
            Argument::Part(part) => Some(part),
            _ => None,
        });
        let tested = self.conditions.iter_mut();
        for part in parts.chain(tested.map(|condition| &mut condition.part)) {
            for selector in [&mut part.custom, &mut part.generic] {
                if matches!(selector.list, List::Operands) {
                    selector.slices.insert(0, Slice::Range(1, None));
                }
            }
        }
    }

    /// Whether its `if` and `unless` clauses let it apply to `op`. They see through the aliases of `module`.
    #[inline]
    pub(crate) fn applies(&self, module: Option<&Module>, function: &Function, op: OpId) -> bool {
        self.conditions
            .iter()
            .all(|condition| condition.holds(module, function, op))
    }

    /// Whether `op` has every part that the effect requires.
    #[inline]
    pub(crate) fn fits(&self, module: Option<&Module>, function: &Function, op: OpId) -> bool {
        let is_there = |argument: &Argument| match argument {
            Argument::Part(part) => {
                let selector = part.selector(function, op);
                selector.slices.is_empty() || selector.find(function, op).is_some()
            }
            _ => true,
        };
        self.arguments.iter().all(is_there) || !self.applies(module, function, op)
    }
}

/// Counts that are enough for every effect of an entry to fit, which spares a look at each.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Needs {
    /// Operands and results, in custom and in generic form.
    counts: [[u32; 2]; 2],
}

impl Needs {
    pub(super) fn of(effects: &[Effect]) -> Self {
        let mut counts = [[0; 2]; 2];
        for argument in effects.iter().flat_map(|effect| &effect.arguments) {
            let Argument::Part(part) = argument else {
                continue;
            };
            for (counts, selector) in counts.iter_mut().zip([&part.custom, &part.generic]) {
                let is_required = |slice: &Slice| {
                    matches!(
                        slice,
                        Slice::One {
                            is_optional: false,
                            ..
                        }
                    )
                };
                match (&selector.list, selector.slices.as_slice()) {
                    (_, slices) if !slices.iter().any(is_required) => {}
                    (list @ (List::Operands | List::Results), &[Slice::One { index, .. }]) => {
                        let count = &mut counts[usize::from(matches!(list, List::Results))];
                        *count = (index.unsigned_abs() + u32::from(index >= 0)).max(*count);
                    }
                    _ => counts[0] = u32::MAX,
                }
            }
        }
        Self { counts }
    }

    #[inline]
    pub(super) fn are_met_by(&self, op: &Op) -> bool {
        let [operands, results] = self.counts[usize::from(op.form != Form::Custom)];
        op.operands.len >= operands && op.results.len >= results
    }
}
