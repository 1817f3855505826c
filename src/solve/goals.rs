//! What reports are made from. The engine drops the rest of a large batch as soon as it can.

use super::Solver;
use super::relations::{self, Relation};

/// The bytes by which tables may grow before some are dropped. A usual batch never holds so much.
const SLACK: usize = 16 << 20;

/// A batch with more points than this is one huge function or call graph, whose memory counts for more.
const USUAL_POINTS: usize = 1 << 16;

/// What summaries, messages and the ways to faults are read from, besides annotated relations.
const NAMED: &[Relation] = &[
    relations::IS_OWNER,
    relations::ALLOCATION,
    relations::UNFOLLOWED_ALLOCATION,
    relations::RELEASE,
    relations::SOURCE_NAME,
    relations::NEXT_STATE,
    relations::SHARED_LEAK,
    relations::OUTLOOK,
    relations::BEARS_ON_FAULT,
    relations::TELLING_EDGE,
    relations::FAULTS_BESIDE,
    relations::CALL_STEP,
    relations::SOURCE_PLACE,
    relations::STEP_PLACE,
    relations::CHOICE_STEP,
];

impl Solver<'_> {
    pub(super) fn keep_only_for_reports(&mut self, is_on: impl Fn(&str) -> bool) {
        let rules = self.rules;
        let remarks = rules.gaps.iter().chain(&rules.unchecked);
        let mut goals: Vec<_> = remarks.map(|remark| remark.relation).collect();
        for check in rules.checks.iter().filter(|check| is_on(&check.name)) {
            goals.push(check.fault.relation);
            goals.extend(check.notes.iter().map(|note| note.item.relation));
            for path in check.paths.iter().map(|path| &path.item) {
                let avoided = path.ends.as_ref().and_then(|ends| ends.avoid);
                goals.push(path.relation);
                goals.extend(avoided.map(|(relation, _)| relation));
            }
        }
        // Not every language has them all.
        let named = |relation: &Relation| rules.program.relation(relation.name);
        goals.extend(NAMED.iter().filter_map(named));
        let explained = named(&relations::PATH_STATE);
        let slack = if self.batch.points.len() > USUAL_POINTS {
            SLACK / 8
        } else {
            SLACK
        };
        (self.database).keep_only_for(&goals, explained.as_slice(), slack);
    }
}
