//! One batch of functions, and the relations derived for it so far.

use std::sync::{Arc, PoisonError};

use super::Error;
use super::relations::{self, Relation};
use super::rule_set::RuleSet;
use crate::cfg::{Batch, Context};
use crate::datalog::{Database, Query, RelationId};
use crate::facts::{BatchFacts, Meaning};
use crate::ir::FunctionId;

pub(crate) struct Solver<'m> {
    pub(crate) rules: &'m RuleSet,
    pub(crate) batch: Batch<'m>,
    pub(crate) database: Database,
    meanings: Vec<Meaning>,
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
        }
    }

    /// The database, and the facts that it may ask for.
    pub(crate) fn split(&mut self) -> (&mut Database, BatchFacts<'_, 'm>) {
        (
            &mut self.database,
            BatchFacts {
                batch: &self.batch,
                inputs: &self.rules.inputs,
                meanings: &self.meanings,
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
}

impl Drop for Solver<'_> {
    fn drop(&mut self) {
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
