//! Finds the rule and the premises of a row, after the fact.
//!
//! A premise from the same recursion must be of an earlier round. Unless the client has said that
//! it may ask, the recursion is solved again to learn those.

use super::derivation::{Derivation, Premise};
use super::frame::Frame;
use super::history::History;
use super::join::Context;
use super::{Solved, Solver};
use crate::datalog::definitions::declaration::RelationId;
use crate::datalog::definitions::relation::Role;
use crate::datalog::definitions::rule::{Literal, Predicate, Rule, Term};
use crate::datalog::plan::proof::ProofPlan;
use crate::datalog::plan::step::Slot;
use crate::datalog::store::row::Row;
use crate::datalog::store::rows::Rows;

impl Solver<'_> {
    pub fn why(&mut self, relation: RelationId, row: &[u32]) -> Solved<Option<Derivation>> {
        self.force(relation)?;
        if !self.store.contains(relation, row) {
            return Ok(None);
        }
        let program = self.program;
        let definition = &program.relations[relation.index()];
        let key = (relation, Row::new(row));
        let mut history = History::default();
        if let Some(stratum) = definition.stratum {
            let known = self.records.histories.remove(&relation_key(self, stratum));
            history = self.history_with(known.unwrap_or_default(), stratum, key)?;
        }

        let merged_from = history.replaced.get(&key).copied();
        let round = history.round_of(relation, row);
        let is_earlier = |read: RelationId, premise: Row| {
            definition.stratum.is_none()
                || program.relations[read.index()].stratum != definition.stratum
                || (history.round_of(read, &premise)).is_some_and(|it| Some(it) < round)
        };
        let mut derivation = if definition.declaration.is_input {
            Derivation::Stated
        } else {
            Derivation::Overflow
        };
        let offered = merged_from.unwrap_or(key.1);
        for (index, rule) in program.rules_of(relation).iter().enumerate() {
            if let Some(premises) = self.prove((rule, index), &offered, &is_earlier)? {
                derivation = Derivation::Rule {
                    position: rule.position,
                    premises,
                    merged_from,
                };
                break;
            }
        }
        if let Some(stratum) = definition.stratum {
            self.records
                .histories
                .insert(relation_key(self, stratum), history);
        }
        Ok(Some(derivation))
    }

    /// Extends `history` until it has the round of `key`.
    fn history_with(
        &mut self,
        mut history: History,
        stratum: u32,
        key: (RelationId, Row),
    ) -> Solved<History> {
        history.prepare();
        if history.round_of(key.0, &key.1).is_some() {
            return Ok(history);
        }
        let plan = self.plans.recursion(self.program, stratum);
        let seeds = match plan.kernel(self.program) {
            None => self.seeds(plan)?,
            // All rows of the kernel's relation might not fit in memory, but values are independent.
            Some(shape) => {
                let value = key.1[shape.value_column];
                let (all, last_value) = match history.seeds.take() {
                    Some((all, last_value)) => (all, Some(last_value)),
                    None => (self.seeds(plan)?.pop().unwrap_or(Rows::new(2)), None),
                };
                let own = all
                    .cells
                    .chunks(2)
                    .filter(|seed| seed[shape.value_column] == value);
                let own = Rows {
                    width: 2,
                    cells: own.flatten().copied().collect(),
                };
                let goal = (last_value != Some(value)).then_some(key);
                history = History::default();
                (history.goal, history.seeds) = (goal, Some((all, value)));
                vec![own]
            }
        };
        self.iterate(plan, seeds, Some(&mut history))?;
        history.prepare();
        Ok(history)
    }

    /// The premises from which a rule, with its index in its relation, gives `row`, all of them
    /// acceptable.
    fn prove(
        &mut self,
        (rule, index): (&Rule, usize),
        row: &[u32],
        accepts: &dyn Fn(RelationId, Row) -> bool,
    ) -> Solved<Option<Vec<Premise>>> {
        let values = &mut self.store.values;
        let fits = |(at, term): (usize, &Term)| match values.constant(term.kind) {
            Some(constant) => constant == row[at],
            None => (0..at)
                .all(|earlier| rule.head[earlier].kind != term.kind || row[earlier] == row[at]),
        };
        let atoms = || Vec::from_iter(rule.body.iter().filter_map(Literal::positive));
        if !rule.head.iter().enumerate().all(fits) || !self.may_fire(&atoms())? {
            return Ok(None);
        }
        let (program, relation) = (self.program, rule.relation);
        let ProofPlan { rule, backwards } =
            (self.plans.relation(program, relation)).proof(program, relation, index);
        let plan = backwards.plan(program);
        let mut frame = Frame::acquire(plan.slot_count, 1);
        for (term, &cell) in rule.head.iter().zip(row) {
            term.variable()
                .into_iter()
                .for_each(|variable| frame.columns[Slot::new(variable as usize)][0] = cell);
        }
        let mut atoms: Vec<&Literal> = rule.body.iter().collect();
        atoms.sort_by_key(|literal| literal.offset);
        let mut found = None;
        let is_acceptable = |premise: &Premise| match *premise {
            Premise::Holds { relation, row } => accepts(relation, row),
            Premise::Absent { .. } => true,
        };
        let context = Context {
            rule: backwards,
            recursion: None,
            is_proof: true,
        };
        self.run(&context, &plan.steps, &mut frame, &mut |solver, frame| {
            let premises = |at| -> Vec<Premise> {
                let atoms = atoms.iter();
                atoms
                    .filter_map(|atom| solver.premise(atom, frame, at))
                    .collect()
            };
            let mut candidates = (0..frame.len).map(premises);
            found = candidates.find(|premises| premises.iter().all(is_acceptable));
            solver.is_satisfied = found.is_some();
            Ok(())
        })?;
        self.is_satisfied = false;
        frame.release();
        Ok(found)
    }

    fn premise(&mut self, literal: &Literal, frame: &Frame, at: usize) -> Option<Premise> {
        let Predicate::Relation(relation) = literal.predicate else {
            return None;
        };
        let cell = |term: &Term| {
            term.variable()
                .map(|variable| frame.columns[Slot::new(variable as usize)][at])
                .or(self.store.values.constant(term.kind))
        };
        let cells = literal.terms.iter().map(cell);
        match self.program.relations[relation.index()].role {
            Role::Demand { .. } | Role::Constant(_) => None,
            _ if literal.negated => Some(Premise::Absent {
                relation,
                cells: cells.collect(),
            }),
            _ => Some(Premise::Holds {
                relation,
                row: Row::new(&cells.flatten().collect::<Vec<_>>()),
            }),
        }
    }
}

/// Strata are renumbered for each query, but their members stay.
fn relation_key(solver: &Solver<'_>, stratum: u32) -> RelationId {
    solver.program.strata[stratum as usize].members[0]
}
