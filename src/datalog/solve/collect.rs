//! Gathers the rows of a relation from the client, and from the rules that run only once.

use std::sync::Arc;

use super::join::Output;
use super::records::Method;
use super::{Solved, Solver};
use crate::datalog::definitions::declaration::RelationId;
use crate::datalog::plan::relation::{Question, RelationPlan};
use crate::datalog::plan::step::Plan;
use crate::datalog::store::facts::{Name, Sink};
use crate::datalog::store::relations::{Contents, State};
use crate::datalog::store::rows::Rows;
use crate::datalog::store::table::Table;

pub enum Collected {
    Own(Rows),
    /// All rows came from a rule that copies another relation, so that one's table serves both.
    Shared(Arc<Table>),
}

impl Collected {
    pub fn into_rows(self) -> Rows {
        match self {
            Self::Own(rows) => rows,
            Self::Shared(table) => table.rows.clone(),
        }
    }
}

impl Solver<'_> {
    /// The sorted rows that `relation` gets from the client and from its rules that read only lower strata.
    pub(super) fn collect(&mut self, relation: RelationId) -> Solved<Collected> {
        let plan = self.plans.relation(self.program, relation);
        let mut output = Output::from(Rows::new(plan.arity));
        output.rows.cells.reserve(plan.room());
        if let Some(question) = plan.question {
            self.ask((relation, plan), question, &mut output.rows);
        }
        let values = &mut self.store.values;
        let facts = plan.facts.iter().filter_map(|&term| values.constant(term));
        output.rows.cells.extend(facts);
        let mut copied = Vec::new();
        for rule in &plan.rules {
            if !self.may_fire(&rule.atoms)? {
                continue;
            }
            match self.table_copied_by(rule.plan(self.program)) {
                Some(table) => {
                    let activity = (relation, rule.index, Method::Join);
                    self.tally(self.start_timer(), |_| (activity, table.rows.len()));
                    copied.push(table);
                }
                None => self.run_rule(rule, None, &mut output)?,
            }
        }
        plan.note_size(output.rows.cells.len());
        if let ([table], true) = (&copied[..], output.rows.is_empty()) {
            return Ok(Collected::Shared(Arc::clone(table)));
        }
        for table in copied {
            output.rows.cells.extend_from_slice(&table.rows.cells);
        }
        output.rows.normalise();
        if !output.rows.is_empty() {
            self.check_size(relation, output.rows.len(), output.rows.bytes())?;
        }
        Ok(Collected::Own(output.rows))
    }

    /// The table that holds the results of `plan`, if there is one already.
    fn table_copied_by(&self, plan: &Plan) -> Option<Arc<Table>> {
        match &self.store.get(plan.copied()?)?.contents {
            Contents::Table(table) if table.rows.width == plan.results.len() => {
                Some(Arc::clone(table))
            }
            _ => None,
        }
    }

    /// Fills the empty `rows` with those that the client states.
    fn ask(
        &mut self,
        (relation, plan): (RelationId, &RelationPlan),
        question: Question,
        rows: &mut Rows,
    ) {
        let mut stated = self.records.stated.iter();
        if let Some((_, known)) = stated.find(|stated| stated.0 == relation) {
            return rows.clone_from(known);
        }
        let (program, timer) = (self.program, self.start_timer());
        let sink = &mut Sink {
            rows,
            arity: plan.arity,
            values: &mut self.store.values,
        };
        match question {
            Question::Rows => self.facts.state(relation, sink),
            Question::Meanings(symbol) => {
                match Name::of(program, &program.relations[relation.index()]) {
                    Some(name) => self.facts.resolve(name, sink),
                    None => {
                        let cell = sink.symbol(program.symbols.text(symbol));
                        sink.row(&[cell]);
                    }
                }
            }
        }
        debug_assert!(rows.cells.len().is_multiple_of(rows.width));
        self.records.input_rows += rows.len() as u64;
        if plan.stratum.is_some() {
            self.records.stated.push((relation, rows.clone()));
        }
        self.tally(timer, |_| ((relation, None, Method::Input), rows.len()));
    }

    /// Whether the first of a rule's positive `atoms` has rows, and no other is known to have none.
    #[inline]
    pub(super) fn may_fire(&mut self, atoms: &[RelationId]) -> Solved<bool> {
        let Some((&guard, others)) = atoms.split_first() else {
            return Ok(true);
        };
        Ok(self.force(guard)? && others.iter().all(|&it| self.state(it) != State::EMPTY))
    }
}
