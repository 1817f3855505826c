//! Derives relations from the top down, so that nothing is computed until a rule reaches it.

mod bound;
mod budget;
mod collect;
mod columns;
mod compute;
pub mod derivation;
mod extend;
mod fixpoint;
mod fold;
mod frame;
mod growing;
mod history;
mod index;
mod join;
mod kernel;
mod leapjoin;
pub mod limit;
mod lookup;
mod places;
mod proof;
mod rank;
mod reachability;
pub mod reclaim;
pub mod records;
mod screen;
mod search;
mod window;

use std::time::{Duration, Instant};

use super::definitions::Definitions;
use super::definitions::declaration::RelationId;
use super::plan::cache::Plans;
use super::plan::step::Order;
use super::store::facts::Facts;
use super::store::relations::{State, Store};
use collect::Collected;
use limit::LimitError;
use records::{Activity, Method, Records};

pub type Solved<T = ()> = Result<T, Box<LimitError>>;

/// Past this many nested calls, all that a relation might read is derived from the bottom up.
const MAX_DEPTH: usize = 96;

pub struct Solver<'a> {
    program: &'a Definitions,
    plans: &'a Plans,
    store: &'a mut Store,
    records: &'a mut Records,
    facts: &'a mut dyn Facts,
    depth: usize,
    /// The relations whose rules are running, the outermost first.
    in_hand: Vec<RelationId>,
    /// The partial matches tried for the relation in hand.
    steps: u64,
    /// Set by a consumer that needs no more matches.
    is_satisfied: bool,
    /// The time that has been put down to some activity.
    accounted: Duration,
}

impl<'a> Solver<'a> {
    pub fn new(
        program: &'a Definitions,
        plans: &'a Plans,
        store: &'a mut Store,
        records: &'a mut Records,
        facts: &'a mut dyn Facts,
    ) -> Self {
        Self {
            program,
            plans,
            store,
            records,
            facts,
            depth: 0,
            in_hand: Vec::new(),
            steps: 0,
            is_satisfied: false,
            accounted: Duration::ZERO,
        }
    }

    #[inline]
    fn state(&self, relation: RelationId) -> State {
        self.store.states[relation.index()]
    }

    #[inline]
    fn start_timer(&self) -> Option<(Instant, Duration)> {
        self.program
            .options
            .statistics
            .then(|| (Instant::now(), self.accounted))
    }

    /// Puts down to an activity the time since `timer` started that no other has claimed.
    #[inline]
    fn tally(
        &mut self,
        timer: Option<(Instant, Duration)>,
        describe: impl FnOnce(&Self) -> (Activity, usize),
    ) {
        if let Some((start, accounted_before)) = timer {
            let own = start
                .elapsed()
                .saturating_sub(self.accounted - accounted_before);
            let (activity, rows) = describe(self);
            let tally = self.records.tallies.entry(activity).or_default();
            *tally = (tally.0 + rows as u64, tally.1 + own);
            self.accounted = accounted_before + start.elapsed();
        }
    }

    /// Derives `relation` if need be, and says whether it has rows.
    #[inline]
    pub fn force(&mut self, relation: RelationId) -> Solved<bool> {
        if self.state(relation) == State::UNKNOWN {
            if self.depth < MAX_DEPTH {
                self.solve(relation)?
            } else {
                self.solve_bottom_up(relation)?
            }
        }
        Ok(self.state(relation) != State::EMPTY)
    }

    /// Derives `relation` so that its rows can be listed in order.
    #[inline]
    pub fn derive(&mut self, relation: RelationId) -> Solved {
        if self.force(relation)?
            && self
                .store
                .runs(relation)
                .is_some_and(|runs| runs.value_column == 1)
        {
            self.index(relation, Order::IDENTITY)?;
        }
        Ok(())
    }

    #[cold]
    fn solve_bottom_up(&mut self, goal: RelationId) -> Solved {
        let mut needed = vec![goal];
        let mut seen = rustc_hash::FxHashSet::from_iter([goal]);
        let mut next = 0;
        while let Some(&relation) = needed.get(next) {
            self.program.for_each_dependency(relation, |read| {
                if self.state(read) == State::UNKNOWN && seen.insert(read) {
                    needed.push(read);
                }
            });
            next += 1;
        }
        needed.sort_by_key(|relation| self.program.relations[relation.index()].level);
        for relation in needed {
            if self.state(relation) == State::UNKNOWN {
                self.solve(relation)?;
            }
        }
        Ok(())
    }

    fn solve(&mut self, relation: RelationId) -> Solved {
        let Some(guards) = self.program.guards.of(relation) else {
            return self.run_rules(relation);
        };
        for guard in guards {
            self.depth += 1;
            let has_rows = self.force(guard)?;
            self.depth -= 1;
            if has_rows {
                return self.run_rules(relation);
            }
        }
        self.store.states[relation.index()] = State::EMPTY;
        Ok(())
    }

    #[inline(never)]
    fn run_rules(&mut self, relation: RelationId) -> Solved {
        let program = self.program;
        let outer_steps = std::mem::take(&mut self.steps);
        let timer = self.start_timer();
        self.in_hand.push(relation);
        self.reclaim();
        self.depth += 1;
        match self.plans.relation(program, relation).stratum {
            Some(stratum) => self.solve_recursion(self.plans.recursion(program, stratum))?,
            None => match self.collect(relation)? {
                Collected::Own(rows) => self.store.keep_rows(relation, rows),
                Collected::Shared(table) => self.store.keep_table(relation, table),
            },
        }
        self.depth -= 1;
        if self.state(relation) != State::EMPTY {
            self.tally(timer, |solver| {
                ((relation, None, Method::Upkeep), solver.store.len(relation))
            });
        }
        self.in_hand.pop();
        self.steps = outer_steps;
        Ok(())
    }
}
