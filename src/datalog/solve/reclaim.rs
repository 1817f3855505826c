//! Drops the relations that no goal can need any more.
//!
//! Whatever is dropped is derived again if it is read after all, so this never changes an answer.

use fixedbitset::FixedBitSet;

use super::Solver;
use crate::datalog::definitions::declaration::RelationId;
use crate::datalog::definitions::rule::{Literal, Rule};
use crate::datalog::store::relations::State;

/// What a client has said about the reading that is still to come.
#[derive(Debug, Default)]
pub struct Goals {
    /// The relations whose rows it will read.
    read: FixedBitSet,
    /// Those whose derivations it may ask for.
    explained: Vec<RelationId>,
    /// The least growth of the tables between two sweeps, in bytes.
    slack: usize,
    /// Their size at which the next one is due.
    next_sweep: usize,
    /// Nothing is dropped twice, so a goal that was left out costs one more derivation at most.
    dropped: FixedBitSet,
}

impl Goals {
    pub fn new(explained: &[RelationId], slack: usize) -> Self {
        Self {
            explained: explained.to_vec(),
            slack,
            next_sweep: slack,
            ..Self::default()
        }
    }

    pub fn explain_any(&self, relations: &[RelationId]) -> bool {
        self.explained.iter().any(|it| relations.contains(it))
    }

    pub fn add(&mut self, relations: &[RelationId]) {
        for relation in relations {
            self.read.grow_and_insert(relation.index());
        }
    }
}

impl Solver<'_> {
    /// Sweeps once the tables have grown by a share of their size, so sweeps are few.
    #[inline]
    pub(super) fn reclaim(&mut self) {
        let is_due = |goals: &mut Goals| self.store.bytes >= goals.next_sweep;
        if let Some(mut goals) = self.records.goals.take_if(is_due) {
            let needed = self.needed(&goals);
            goals.dropped.grow(needed.len());
            (self.store).retain(|relation| needed[relation] || goals.dropped.put(relation));
            self.records.forget_caches();
            goals.next_sweep = self.store.bytes + goals.slack.max(self.store.bytes / 16);
            self.records.goals = Some(goals);
        }
    }

    /// The goals, and all that a rule which is still to run for them can read.
    fn needed(&self, goals: &Goals) -> FixedBitSet {
        let (program, may_have_rows) = (self.program, self.may_have_rows());
        let mut needed = FixedBitSet::with_capacity(program.relations.len());
        let mut will_run = needed.clone();
        let read = goals.read.ones().map(|index| RelationId(index as u32));
        let mut pending: Vec<_> = read.chain(self.in_hand.iter().copied()).collect();
        pending.extend(&goals.explained);
        while let Some(relation) = pending.pop() {
            needed.insert(relation.index());
            if self.state(relation) != State::UNKNOWN && !goals.explained.contains(&relation) {
                continue;
            }
            let members = match program.relations[relation.index()].stratum {
                Some(stratum) => &program.strata[stratum as usize].members[..],
                None => &[relation],
            };
            if will_run.put(members[0].index()) {
                continue;
            }
            for &member in members {
                let bound = program.relations[member.index()].bound.as_ref();
                pending.extend(bound.and_then(|bound| bound.through));
                pending.extend(bound.and_then(|bound| bound.scale));
                let rules = program.rules_of(member).iter();
                for literal in rules.flat_map(|rule| self.reachable(rule, &may_have_rows)) {
                    literal.for_each_dependency(&mut |read, _| pending.push(read));
                }
            }
        }
        needed
    }

    /// The literals that a run of `rule` can get to.
    fn reachable<'r>(&self, rule: &'r Rule, may_have_rows: &FixedBitSet) -> &'r [Literal] {
        let find = |test: &dyn Fn(RelationId) -> bool| {
            let mut body = rule.body.iter();
            body.position(|literal| literal.positive().is_some_and(test))
        };
        let last = match find(&|read| self.state(read) == State::EMPTY) {
            Some(_) => find(&|_| true),
            None => find(&|read| !may_have_rows[read.index()]),
        };
        last.map_or(&rule.body, |last| &rule.body[..=last])
    }

    /// The relations that are not known to be empty, nor certain to turn out so by their guards.
    fn may_have_rows(&self) -> FixedBitSet {
        let program = self.program;
        let mut relations: Vec<_> = (0..program.relations.len() as u32)
            .map(RelationId)
            .collect();
        relations.sort_by_cached_key(|relation| program.relations[relation.index()].level);
        let mut found = FixedBitSet::with_capacity(relations.len());
        for relation in relations {
            let may = match (self.state(relation), program.guards.of(relation)) {
                (State::UNKNOWN, Some(guards)) => guards.iter().any(|guard| found[guard.index()]),
                (state, _) => state != State::EMPTY,
            };
            found.set(relation.index(), may);
        }
        found
    }
}
