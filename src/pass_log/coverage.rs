//! How much of a function each dump lets the rules follow, as counts.

use rustc_hash::FxHashSet;

use crate::ir::{FunctionId, OpId};
use crate::solve::{Allocation, Gap, Summary};

/// Of one function, as of its latest solve.
#[derive(Default)]
pub(super) struct Coverage {
    latest: Tally,
    pub(super) has_had_release: bool,
    pub(super) had_allocation_at_first: Option<bool>,
    /// What the latest dump with any allocation has: how many were followed, and for each other the pass that hid it.
    counted: (usize, Vec<Option<Gap>>),
    /// The messages of the gaps, and of what is unchecked, that were reported.
    reported: FxHashSet<String>,
}

/// The allocations and releases of one solve.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    followed: usize,
    pub(super) unfollowed: usize,
    /// How many followed allocations gave way to unknown ops.
    pub(super) vanished: usize,
    pub(super) releases: usize,
}

impl Tally {
    pub(super) fn all(&self) -> usize {
        self.followed + self.unfollowed
    }
}

/// How a solve of a function compares with the one before.
pub(super) struct Counts {
    pub(super) before: Tally,
    pub(super) now: Tally,
    pub(super) newly_vanished: usize,
    pub(super) had_release: bool,
    pub(super) is_unchecked: bool,
    pub(super) has_gaps: bool,
    pub(super) has_new_gaps: bool,
}

impl Coverage {
    /// Takes in a solve, and leaves in its summary only what is news. `loss` names the pass before this dump.
    pub(super) fn update(
        &mut self,
        summary: &mut Summary,
        loss: impl FnOnce() -> Option<Gap>,
    ) -> Counts {
        let is_unchecked = !summary.unchecked.is_empty();
        let has_gaps = !summary.gaps.is_empty();
        for gaps in [&mut summary.gaps, &mut summary.unchecked] {
            gaps.retain(|gap| !self.reported.contains(&gap.message));
            self.reported
                .extend(gaps.iter().map(|gap| gap.message.clone()));
        }
        let has_new_gaps = !summary.gaps.is_empty();

        let (before, followed) = (self.latest, summary.followed());
        let all = std::mem::take(&mut summary.allocations).len();
        self.had_allocation_at_first.get_or_insert(all > 0);
        let newly_vanished = match has_new_gaps {
            true => {
                (before.all().saturating_sub(all)).min(before.followed.saturating_sub(followed))
            }
            false => 0,
        };
        let vanished = match has_gaps {
            true => {
                before
                    .vanished
                    .saturating_sub(all.saturating_sub(before.all()))
                    + newly_vanished
            }
            false => 0,
        };
        let now = Tally {
            followed,
            unfollowed: all - followed,
            vanished,
            releases: summary.releases,
        };
        if all + vanished > 0 {
            let ((_, losses), lost) = (&mut self.counted, now.unfollowed + vanished);
            let loss = (lost > losses.len()).then(loss).flatten();
            losses.resize(lost, loss);
            self.counted.0 = followed;
        }
        let had_release = self.has_had_release;
        // A function that could not be read shows no op at all.
        if summary.functions > 0 || !is_unchecked {
            self.latest = now;
            self.has_had_release |= now.releases > 0;
        }
        Counts {
            before,
            now,
            newly_vanished,
            had_release,
            is_unchecked,
            has_gaps,
            has_new_gaps,
        }
    }

    /// A function's allocations count once in a log, however often it was solved.
    pub(super) fn add_to(&self, summary: &mut Summary) {
        let (followed, losses) = &self.counted;
        let allocations = (0..followed + losses.len()).map(|number| Allocation {
            function_id: FunctionId::TOP,
            op: OpId::ROOT,
            is_followed: number < *followed,
        });
        summary.allocations.extend(allocations);
        summary.gaps.extend(losses.iter().flatten().cloned());
    }
}
