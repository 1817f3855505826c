//! Gathers the rows of a relation from the client, and from the rules that run only once.

use std::sync::Arc;

use super::join::{Context, Output};
use super::records::Method;
use super::{Solved, Solver};
use crate::datalog::definitions::declaration::RelationId;
use crate::datalog::definitions::relation::Role;
use crate::datalog::definitions::rule::Rule;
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
    /// The sorted rows that `relation` gets from the client and from its rules with these `indexes`,
    /// which read only lower strata.
    pub(super) fn collect(
        &mut self,
        relation: RelationId,
        indexes: impl Iterator<Item = usize>,
    ) -> Solved<Collected> {
        let arity = self.program.arity(relation);
        let mut output = Output::from(Rows::new(arity));
        let definition = &self.program.relations[relation.index()];
        if definition.heading().is_input || matches!(definition.role, Role::Constant(_)) {
            output.rows = self.ask(relation);
        } else {
            output.rows.cells.reserve(self.plans.room_for(relation));
        }
        let (rules, mut copied) = (self.program.rules_of(relation), Vec::new());
        for index in indexes {
            let rule = &rules[index];
            if rule.body.is_empty() {
                let values = &mut self.store.values;
                let cells = rule.head.iter().filter_map(|&term| values.constant(term));
                output
                    .rows
                    .cells
                    .extend(cells.chain((arity == 0).then_some(0)));
            } else if self.may_fire(rule)? {
                let plan = self.plans.forward(self.program, relation, index);
                match self.table_copied_by(plan) {
                    Some(table) => {
                        let activity = (relation, Some(index), Method::Join);
                        self.tally(self.start_timer(), |_| (activity, table.rows.len()));
                        copied.push(table);
                    }
                    None => self.run_once(rule, plan, &mut output)?,
                }
            }
        }
        self.plans.note_size(relation, output.rows.cells.len());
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

    /// The rows that the client states.
    fn ask(&mut self, relation: RelationId) -> Rows {
        if let Some((_, rows)) = self
            .records
            .stated
            .iter()
            .find(|stated| stated.0 == relation)
        {
            return rows.clone();
        }
        let timer = self.start_timer();
        let (definition, arity) = (
            &self.program.relations[relation.index()],
            self.program.arity(relation),
        );
        let mut rows = Rows::new(arity);
        rows.cells.reserve(self.plans.room_for(relation));
        let sink = &mut Sink {
            rows: &mut rows,
            arity,
            values: &mut self.store.values,
        };
        match (Name::of(self.program, definition), definition.role) {
            (Some(name), _) => self.facts.resolve(name, sink),
            (None, Role::Constant(symbol)) => {
                let cell = sink.symbol(self.program.symbols.text(symbol));
                sink.row(&[cell]);
            }
            (None, _) => self.facts.state(relation, sink),
        }
        self.records.input_rows += rows.len() as u64;
        if definition.stratum.is_some() {
            self.records.stated.push((relation, rows.clone()));
        }
        self.tally(timer, |_| ((relation, None, Method::Input), rows.len()));
        rows
    }

    pub(super) fn run_once(&mut self, rule: &Rule, plan: &Plan, output: &mut Output) -> Solved {
        let context = Context {
            rule,
            recursion: None,
            is_proof: false,
        };
        self.run_rule(&context, plan, output)
    }

    /// Whether the first atom of `rule` has rows, and no other is known to have none.
    #[inline]
    pub(super) fn may_fire(&mut self, rule: &Rule) -> Solved<bool> {
        let mut atoms = rule.body.iter().filter_map(|literal| literal.positive());
        let Some(guard) = atoms.next() else {
            return Ok(true);
        };
        Ok(self.force(guard)? && atoms.all(|relation| self.state(relation) != State::EMPTY))
    }
}
