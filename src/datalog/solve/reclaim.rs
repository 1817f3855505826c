//! Drops the relations that no goal can need any more.
//!
//! Whatever is dropped is derived again if it is read after all, so this never changes an answer.

use fixedbitset::FixedBitSet;
use smallvec::SmallVec;

use super::Solver;
use crate::datalog::definitions::declaration::RelationId;
use crate::datalog::plan::relation::RulePlan;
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
            goals.next_sweep = self.store.bytes + goals.slack.max(self.store.bytes / 32);
            self.records.goals = Some(goals);
        }
    }

    /// The goals, and all that a rule which is still to run for them can read.
    fn needed(&self, goals: &Goals) -> FixedBitSet {
        let (program, plans) = (self.program, self.plans);
        let mut outlook = Outlook::new(self);
        let mut needed = FixedBitSet::with_capacity(program.relations.len());
        let mut will_run = FixedBitSet::with_capacity(program.strata.len());
        let read = goals.read.ones().map(|index| RelationId(index as u32));
        let mut pending: Vec<_> = read.chain(self.in_hand.iter().copied()).collect();
        pending.extend(&goals.explained);
        while let Some(relation) = pending.pop() {
            if needed.put(relation.index())
                || self.state(relation) != State::UNKNOWN && !goals.explained.contains(&relation)
            {
                continue;
            }
            if let Some(guards) = program.guards.of(relation)
                && !outlook.may_have_rows(relation)
            {
                pending.extend(guards);
                continue;
            }
            let plan = plans.relation(program, relation);
            let mut read_by = |rule| outlook.add_reads(rule, &mut pending);
            plan.rules.iter().for_each(&mut read_by);
            if let Some(stratum) = plan.stratum.filter(|&it| !will_run.put(it as usize)) {
                let recursion = plans.recursion(program, stratum);
                let driven_rules = recursion.driven_rules.iter().flatten();
                driven_rules.for_each(|driven| read_by(&driven.rule));
                for &member in &recursion.members {
                    let bound = program.relations[member.index()].bound.iter();
                    pending.extend(bound.flat_map(|it| it.reads()).map(|(_, read)| read));
                    pending.push(member);
                }
            }
        }
        needed
    }
}

/// Which relations are known to be empty, or are certain to turn out so by their guards.
struct Outlook<'s, 'a> {
    solver: &'s Solver<'a>,
    is_judged: FixedBitSet,
    may_have_rows: FixedBitSet,
}

impl<'s, 'a> Outlook<'s, 'a> {
    fn new(solver: &'s Solver<'a>) -> Self {
        let none = FixedBitSet::with_capacity(solver.program.relations.len());
        Self {
            solver,
            is_judged: none.clone(),
            may_have_rows: none,
        }
    }

    fn may_have_rows(&mut self, relation: RelationId) -> bool {
        let (solver, mut open) = (self.solver, SmallVec::<[_; 16]>::new());
        let with_guards = |relation: RelationId| {
            let guards = solver.program.guards.of(relation);
            (
                relation,
                guards
                    .filter(|_| solver.state(relation) == State::UNKNOWN)
                    .map(Iterator::peekable),
            )
        };
        open.extend((!self.is_judged[relation.index()]).then(|| with_guards(relation)));
        while let Some((next, mut guards)) = open.pop() {
            let is_empty =
                |it: &RelationId| self.is_judged[it.index()] && !self.may_have_rows[it.index()];
            let first_open = guards.as_mut().map(|guards| {
                while guards.next_if(is_empty).is_some() {}
                guards.peek().copied()
            });
            let may = match first_open {
                None => solver.state(next) != State::EMPTY,
                Some(Some(first)) if !self.is_judged[first.index()] => {
                    open.extend([(next, guards), with_guards(first)]);
                    continue;
                }
                Some(first) => first.is_some(),
            };
            self.is_judged.insert(next.index());
            self.may_have_rows.set(next.index(), may);
        }
        self.may_have_rows[relation.index()]
    }

    /// Lists the relations that a run of `rule` can get to.
    fn add_reads(&mut self, rule: &RulePlan, reads: &mut Vec<RelationId>) {
        let (solver, atoms) = (self.solver, &rule.atoms);
        let last = match atoms.iter().any(|&it| solver.state(it) == State::EMPTY) {
            true => Some(0),
            false => atoms.iter().position(|&it| !self.may_have_rows(it)),
        };
        match last {
            // Nothing else is derived until all atoms have rows.
            Some(last) => reads.extend(&atoms[..=last]),
            None => reads.extend(rule.reads()),
        }
    }
}
