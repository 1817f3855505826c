//! The steps of a planned join.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::datalog::definitions::declaration::{MAX_COLUMNS, RelationId};
use crate::datalog::definitions::rule::{Builtin, Comparison, Fold, Literal, TermKind};

/// A permutation of columns: the column of the relation that stands at each place of an index.
///
/// Each place has four bits, in which its column differs from it. So a usual order is a small number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order(u64);

const _: () = assert!(MAX_COLUMNS <= 16);

impl Order {
    pub const IDENTITY: Self = Self(0);

    pub const SWAPPED: Self = Self(0x11);

    pub fn new(columns: &[usize]) -> Self {
        let bits = |(place, column): (usize, &usize)| ((place ^ column) as u64) << (4 * place);
        Self(columns.iter().enumerate().map(bits).sum())
    }

    #[inline]
    pub fn column(self, place: usize) -> usize {
        place ^ ((self.0 >> (4 * place)) as usize & 0xf)
    }
}

/// A column of partial matches: a variable of the rule, or a temporary.
///
/// It is small since every batch reads its plans anew. The limits on variables and on nesting keep it in range.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Slot(u16);

impl Slot {
    pub const fn new(index: usize) -> Self {
        debug_assert!(index <= u16::MAX as usize);
        Self(index as u16)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

pub type Slots = SmallVec<[Slot; 8]>;

/// A column of a table, counted in the order of a lookup, and the slot that it goes to.
pub type Output = (u8, Slot);

/// Where a lookup finds its rows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    /// A relation of a lower stratum.
    Complete(RelationId),
    /// The newest rows of the recursion's member with this number.
    Recent(usize),
    /// All rows so far of the recursion's member with this number.
    Growing(usize),
    /// The rows `(map, key, value)` of all maps.
    MapEntries,
    /// The rows `(id, first, second)` of all pairs.
    Pairs,
}

/// Limits on the column after a lookup's keys: for each, its slot and whether it is strict.
#[derive(Debug, Serialize, Deserialize)]
pub struct Window {
    pub lower: Option<(Slot, bool)>,
    pub upper: Option<(Slot, bool)>,
    /// Keeps only the row with the least or the greatest number. Without this, the window only
    /// saves work, and later steps still compare.
    pub only: Option<Fold>,
}

/// Looks up the rows whose first columns, in `order`, equal `keys`.
#[derive(Debug, Serialize, Deserialize)]
pub struct Lookup {
    pub source: Source,
    pub order: Order,
    pub keys: Slots,
    pub window: Option<Box<Window>>,
    /// With none, the lookup only tests.
    pub outputs: SmallVec<[Output; 4]>,
    pub negated: bool,
    /// Whether rows that differ only in unused columns each count.
    pub keeps_duplicates: bool,
}

impl Lookup {
    /// Whether rows of this width can differ in columns that it neither compares nor loads.
    #[inline]
    pub fn leaves_out_columns(&self, width: usize) -> bool {
        self.keys.len() + self.outputs.len() < width
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Folding {
    pub fold: Fold,
    pub inputs: Slots,
    /// Tells, in the inner steps, which group a match belongs to.
    pub group: Slot,
    pub target: Slot,
    pub steps: Vec<Step>,
    pub output: Slot,
}

/// Finds the place of a tuple among those of its group.
#[derive(Debug, Serialize, Deserialize)]
pub struct Ranking {
    /// Gives the rows `(group..., tuple...)` of all groups at once.
    pub tuples: Plan,
    /// The relations that `tuples` reads.
    pub reads: Vec<RelationId>,
    pub group_width: usize,
    /// The group, then the tuple.
    pub inputs: Slots,
    pub output: Slot,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Action {
    Constant {
        value: TermKind,
        output: Slot,
    },
    Copy {
        input: Slot,
        output: Slot,
    },
    Compare {
        comparison: Comparison,
        left: Slot,
        right: Slot,
    },
    /// A built-in with at most one result. With no `output`, it only tests.
    Compute {
        builtin: Builtin,
        inputs: Slots,
        output: Option<Slot>,
        negated: bool,
    },
    Lookup(Lookup),
    Fold(Box<Folding>),
    Rank(Box<Ranking>),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Step {
    pub action: Action,
    /// The slots that are filled before this step and read after it.
    pub carried: Slots,
    pub origin: Origin,
}

/// The literal of a rule's body that a step comes from.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct Origin {
    /// Where it is written.
    pub offset: u32,
    /// What it reads is derived only if so many of the rule's first positive atoms have rows.
    pub guards: u32,
}

impl Origin {
    pub fn of(body: &[Literal], index: usize) -> Self {
        let before = body[index].positive().map_or(body, |_| &body[..index]);
        Self {
            offset: body[index].offset,
            guards: before.iter().filter_map(Literal::positive).count() as u32,
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Plan {
    pub steps: Vec<Step>,
    /// Where the results are after the last step.
    pub results: Slots,
    pub slot_count: usize,
}

impl Plan {
    /// The relation whose rows are the results, if all that the plan does is to read them.
    pub fn copied(&self) -> Option<RelationId> {
        let [step] = &self.steps[..] else { return None };
        let Action::Lookup(lookup) = &step.action else {
            return None;
        };
        let is_copy = lookup.keys.is_empty()
            && !lookup.negated
            && lookup.order == Order::IDENTITY
            && lookup.window.is_none()
            && (lookup.outputs.iter().copied()).eq((0..=u8::MAX).zip(self.results.iter().copied()));
        match lookup.source {
            Source::Complete(relation) if is_copy => Some(relation),
            _ => None,
        }
    }
}

/// Fills in what each step carries, and drops the outputs that nothing reads.
/// `live` holds the slots that are read after the last step, and then those needed by the first.
pub fn trim(steps: &mut [Step], live: &mut Slots) {
    for step in steps.iter_mut().rev() {
        let mut take = |slot: Slot| {
            let before = live.len();
            live.retain(|other| *other != slot);
            live.len() < before
        };
        let reads = match &mut step.action {
            Action::Constant { output, .. } => {
                take(*output);
                Slots::new()
            }
            Action::Copy { input, output } => {
                take(*output);
                Slots::from_slice(&[*input])
            }
            Action::Compare { left, right, .. } => Slots::from_slice(&[*left, *right]),
            Action::Compute { inputs, output, .. } => {
                output.map(take);
                inputs.clone()
            }
            Action::Lookup(lookup) => {
                let keeps_duplicates = lookup.keeps_duplicates;
                lookup
                    .outputs
                    .retain(|output| take(output.1) || keeps_duplicates);
                let limits = lookup
                    .window
                    .iter()
                    .flat_map(|window| window.lower.into_iter().chain(window.upper));
                lookup
                    .keys
                    .iter()
                    .copied()
                    .chain(limits.map(|limit| limit.0))
                    .collect()
            }
            Action::Fold(folding) => {
                take(folding.output);
                folding.inputs.clone()
            }
            Action::Rank(ranking) => {
                take(ranking.output);
                ranking.inputs.clone()
            }
        };
        step.carried = live.clone();
        for slot in reads {
            if !live.contains(&slot) {
                live.push(slot);
            }
        }
    }
}
