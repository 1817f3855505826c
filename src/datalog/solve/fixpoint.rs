//! Semi-naive evaluation of a recursion, on datafrog's variables.

use std::cell::RefCell;
use std::rc::Rc;

use super::bound::Admission;
use super::growing::{Growing, GrowingIndex};
use super::history::History;
use super::join::Output;
use super::limit::Limit;
use super::records::Method;
use super::{Solved, Solver};
use crate::datalog::definitions::Definitions;
use crate::datalog::definitions::declaration::RelationId;
use crate::datalog::plan::recursion::RecursionPlan;
use crate::datalog::plan::step::Order;
use crate::datalog::store::relations::State;
use crate::datalog::store::rows::Rows;
use crate::datalog::store::table::Table;

pub struct Member {
    all: GrowingIndex,
    indexes: RefCell<Vec<GrowingIndex>>,
    recent: Table,
    len: usize,
}

impl Member {
    fn new(program: &Definitions, relation: RelationId, width: usize) -> Self {
        let rows = Rows::new(width);
        // A bound lets no row through twice.
        let sees_duplicates = program.relations[relation.index()].bound.is_none();
        let all = GrowingIndex::new(rows.width, Order::IDENTITY, sees_duplicates);
        Self {
            all,
            indexes: RefCell::default(),
            recent: Table::from_sorted(rows),
            len: 0,
        }
    }

    /// Starts a round in which those of the `sorted` rows that are new are the recent ones.
    fn advance(&mut self, sorted: &Rows) {
        let recent = &mut self.recent.rows;
        recent.cells.clear();
        if !sorted.is_empty() && self.all.advance(sorted) {
            self.all.variable.copy_recent(&mut recent.cells);
            self.len += recent.len();
            for index in self.indexes.get_mut() {
                index.advance(&recent.reordered(index.order));
            }
        }
    }

    fn bytes(&self) -> usize {
        4 * self.len * self.recent.rows.width * (1 + self.indexes.borrow().len())
    }

    fn finish(self) -> Rows {
        self.all.finish()
    }
}

/// A recursion that is being solved.
pub struct Recursion<'a> {
    relations: &'a [RelationId],
    members: Vec<Member>,
}

impl Recursion<'_> {
    /// Whether `relation` has rows yet, if it is a member.
    pub fn has_rows(&self, relation: RelationId) -> Option<bool> {
        self.relations
            .binary_search(&relation)
            .ok()
            .map(|member| self.members[member].len > 0)
    }

    pub fn recent(&self, member: usize) -> &Table {
        &self.members[member].recent
    }

    /// All rows so far of `member`, in `order`.
    pub fn index(&self, member: usize, order: Order) -> Rc<dyn Growing> {
        let Member { all, indexes, .. } = &self.members[member];
        let mut indexes = indexes.borrow_mut();
        if let Some(index) = [all]
            .into_iter()
            .chain(&*indexes)
            .find(|index| index.order == order)
        {
            return Rc::clone(&index.variable);
        }
        let mut rows = Rows::new(all.variable.width());
        all.variable.copy_matches(&[], false, &mut rows.cells);
        rows.normalise();
        let mut index = GrowingIndex::new(rows.width, order, false);
        index.advance(&rows.reordered(order));
        let variable = Rc::clone(&index.variable);
        indexes.push(index);
        variable
    }
}

impl<'a> Solver<'a> {
    pub(super) fn solve_recursion(&mut self, plan: &'a RecursionPlan) -> Solved {
        let relations = &plan.members;
        let seeds = self.seeds(plan)?;
        if seeds.is_empty() {
            relations
                .iter()
                .for_each(|relation| self.store.states[relation.index()] = State::EMPTY);
            return Ok(());
        }
        let timer = self.start_timer();
        let kernel = plan.kernel(self.program);
        if let Some(shape) = kernel
            && self.solve_reachability(relations[0], shape, &seeds[0])?
        {
            let activity = (
                relations[0],
                plan.driven_rules[0][0].rule.index,
                Method::Kernel,
            );
            self.tally(timer, |solver| (activity, solver.store.len(relations[0])));
            return Ok(());
        }
        let goals = self.records.goals.as_ref().filter(|_| kernel.is_none());
        let is_explained = goals.is_some_and(|goals| goals.explain_any(relations));
        let mut history = is_explained.then(History::default);
        let members = self.iterate(plan, seeds, history.as_mut())?;
        for (&relation, member) in relations.iter().zip(members) {
            self.store.keep_rows(relation, member.finish());
        }
        (self.records.histories).extend(history.map(|history| (relations[0], history)));
        Ok(())
    }

    /// The rows that each member starts with. The list is empty if none has any.
    pub(super) fn seeds(&mut self, plan: &RecursionPlan) -> Solved<Vec<Rows>> {
        let (program, plans, mut seeds) = (self.program, self.plans, Vec::new());
        for (member, &relation) in plan.members.iter().enumerate() {
            let rows = self.collect(relation)?.into_rows();
            if !rows.is_empty() {
                if seeds.is_empty() {
                    let arity = |&member| plans.relation(program, member).arity;
                    seeds.extend(plan.members.iter().map(arity).map(Rows::new));
                }
                seeds[member] = rows;
            }
        }
        Ok(seeds)
    }

    /// Runs rounds until nothing is new, and notes what each one adds in `history`.
    pub(super) fn iterate(
        &mut self,
        plan: &RecursionPlan,
        seeds: Vec<Rows>,
        mut history: Option<&mut History>,
    ) -> Solved<Vec<Member>> {
        let (program, relations) = (self.program, &plan.members[..]);
        let mut outputs: Vec<_> = seeds.into_iter().map(Output::from).collect();
        let mut admissions = Vec::new();
        for (member, &relation) in relations.iter().enumerate() {
            if let Some(bound) = &program.relations[relation.index()].bound {
                let numbers = &mut self.store.values.numbers;
                let mut admission = Admission::new(program, relation, bound, numbers);
                if let Some(listed) = bound.varying_in {
                    self.force(listed)?;
                    let table = self.index(listed, Order::IDENTITY)?;
                    (admission.varying).extend(table.iter().flat_map(|it| &it.rows.cells));
                }
                admissions.push((member, admission));
            }
        }
        let members = relations
            .iter()
            .zip(&outputs)
            .map(|(&relation, output)| Member::new(program, relation, output.rows.width))
            .collect();
        let mut recursion = Recursion { relations, members };
        let mut round = 0;
        loop {
            for (member, admission) in &mut admissions {
                let own = &recursion.members[*member];
                admission.budgets.is_closed |=
                    admission.bound.pool.is_some() && self.is_near_limit(own.len, own.bytes());
                self.apply_bound(admission, relations, *member, &mut outputs)?;
            }
            let Some(grown) = self.start_round(&mut recursion, &mut outputs)? else {
                break;
            };
            round += 1;
            self.check(grown, round, program.options.round_limit, 16, Limit::Rounds)?;
            if let Some(history) = &mut history {
                let mut has_goal = false;
                for (Member { recent, .. }, &relation) in recursion.members.iter().zip(relations) {
                    history.record(relation, round, &recent.rows);
                    let goal = history.goal.filter(|goal| goal.0 == relation);
                    has_goal |= goal.is_some_and(|goal| recent.rows.has(&goal.1));
                }
                if has_goal {
                    break;
                }
            }
            self.run_round(plan, &recursion, &mut outputs)?;
        }
        if let Some(history) = history {
            for (member, admission) in admissions {
                let replaced = admission.replaced.into_iter();
                history.replaced.extend(
                    replaced.map(|(merged, offered)| ((relations[member], merged), offered)),
                );
            }
        }
        Ok(recursion.members)
    }

    fn apply_bound(
        &mut self,
        admission: &mut Admission<'_>,
        relations: &[RelationId],
        member: usize,
        outputs: &mut [Output],
    ) -> Solved {
        let rows = &mut outputs[member].rows;
        if rows.is_empty() {
            return Ok(());
        }
        for (relation, table) in admission.budgets.wanted_tables() {
            self.force(relation)?;
            *table = self.index(relation, Order::IDENTITY)?;
        }
        rows.normalise();
        let lost = admission.admit(rows, &mut self.store.values);
        if let Some(Ok(overflow)) = admission
            .bound
            .overflow
            .map(|overflow| relations.binary_search(&overflow))
        {
            outputs[overflow].rows.cells.extend(lost.cells);
        }
        Ok(())
    }

    /// Moves `outputs` into the members, and returns one that grew.
    fn start_round(
        &mut self,
        recursion: &mut Recursion<'_>,
        outputs: &mut [Output],
    ) -> Solved<Option<RelationId>> {
        let (mut grown, mut bytes) = (None, 0);
        for ((member, output), &relation) in recursion
            .members
            .iter_mut()
            .zip(outputs)
            .zip(recursion.relations)
        {
            output.rows.normalise();
            member.advance(&output.rows);
            output.rows.cells.clear();
            bytes += member.bytes();
            if !member.recent.rows.is_empty() {
                grown = Some(relation);
                self.check_size(relation, member.len, bytes)?;
            }
        }
        Ok(grown)
    }

    fn run_round(
        &mut self,
        plan: &RecursionPlan,
        recursion: &Recursion<'_>,
        outputs: &mut [Output],
    ) -> Solved {
        let driving = plan
            .driven_rules
            .iter()
            .zip(&recursion.members)
            .filter(|(_, member)| !member.recent.rows.is_empty());
        for driven in driving.flat_map(|(driven_rules, _)| driven_rules) {
            let mut atoms = driven.rule.atoms.iter();
            if atoms.all(|&read| self.state(read) != State::EMPTY) {
                self.run_rule(&driven.rule, Some(recursion), &mut outputs[driven.head])?;
            }
        }
        Ok(())
    }
}
