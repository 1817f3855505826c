//! One batch of functions, and the relations derived for it so far.

use std::sync::{Arc, PoisonError};

use super::relations::{self, Relation};
use super::rule_set::RuleSet;
use super::{Error, Grouping, Report};
use crate::cfg::{Batch, Context};
use crate::datalog::{Database, Query, RelationId};
use crate::facts::{BatchFacts, Meaning};
use crate::ir::FunctionId;

pub(crate) struct Solver<'m> {
    pub(crate) rules: &'m RuleSet,
    pub(crate) batch: Batch<'m>,
    pub(crate) database: Database,
    meanings: Vec<Meaning>,
    premise: Option<RelationId>,
}

impl<'m> Solver<'m> {
    pub(crate) fn new(
        rules: &'m RuleSet,
        context: Arc<Context<'m>>,
        functions: &[FunctionId],
    ) -> Result<Self, Error> {
        let mut first = Self::of(rules, Batch::new(context, &rules.program, functions));
        let context = &first.batch.context;
        if !functions.iter().any(|&id| context.pointers(id).is_some()) {
            return Ok(first);
        }
        // A call's target chooses its table entry, which facts are stated from. So it has to be derived first.
        let targets = first.derive_named(relations::CALLS_ADDRESS)?;
        if first.database.len(targets) == 0 {
            return Ok(first);
        }
        let batch = &first.batch;
        let targets = first.database.rows(targets);
        let targets = targets.filter_map(|row| batch.point(row[0]).zip(batch.point(row[1])));
        Ok(Self::of(rules, batch.with_targets(targets)))
    }

    fn of(rules: &'m RuleSet, batch: Batch<'m>) -> Self {
        Self {
            rules,
            batch,
            database: Database::new(rules.program.clone()),
            meanings: Vec::new(),
            premise: None,
        }
    }

    /// [`Self::reports`], where nothing else will be asked. Integers only ever refute a fault, so a first look leaves
    /// them out, and the rules then say whether the batch has to be solved again with them.
    pub(crate) fn into_reports(
        mut self,
        grouping: Grouping,
        is_on: impl Fn(&str) -> bool,
    ) -> Result<Vec<(FunctionId, Report)>, Error> {
        self.premise = self.rules.program.relation(relations::FIRST_LOOK.name);
        if self.premise.is_some() {
            self.keep_only_for_reports(&is_on);
            let is_needed = self.derive_named(relations::NEEDS_SECOND_LOOK)?;
            if self.database.len(is_needed) > 0 {
                self.record_profile();
                self.database = Database::new(self.rules.program.clone());
                self.premise = None;
            }
        }
        self.reports(grouping, is_on)
    }

    /// The database, and the facts that it may ask for.
    pub(crate) fn split(&mut self) -> (&mut Database, BatchFacts<'_, 'm>) {
        (
            &mut self.database,
            BatchFacts {
                batch: &self.batch,
                inputs: &self.rules.inputs,
                meanings: &self.meanings,
                premise: self.premise,
            },
        )
    }

    /// Makes the relation's rows available in `database`.
    pub(crate) fn derive(&mut self, relation: RelationId) -> Result<(), Error> {
        let (database, mut facts) = self.split();
        Ok(database.derive(relation, &mut facts)?)
    }

    /// [`Self::derive`], by name.
    pub(crate) fn derive_named(&mut self, name: Relation) -> Result<RelationId, Error> {
        let relation = self.rules.relation(name)?;
        self.derive(relation)?;
        Ok(relation)
    }

    /// Makes a query's answer available in `database`, until the next query.
    pub(crate) fn derive_query(
        &mut self,
        query: &Query,
        meanings: Vec<Meaning>,
    ) -> Result<RelationId, Error> {
        self.meanings = meanings;
        let (database, mut facts) = self.split();
        Ok(database.derive_query(query, &mut facts)?)
    }

    fn record_profile(&self) {
        if self.rules.program.options().statistics {
            match &mut *self
                .rules
                .profile
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
            {
                Some(total) => total.merge(self.database.profile()),
                none => *none = Some(self.database.profile()),
            }
        }
    }
}

impl Drop for Solver<'_> {
    fn drop(&mut self) {
        self.record_profile();
    }
}
