//! One batch of functions, and the relations derived for it so far.

use std::sync::Arc;

use super::Error;
use super::rule_set::RuleSet;
use crate::datalog::{Database, RelationId};
use crate::facts::{Batch, BatchFacts, Context};
use crate::ir::FunctionId;

pub(crate) struct Solver<'m> {
    pub(crate) rules: &'m RuleSet,
    pub(crate) batch: Batch<'m>,
    pub(crate) database: Database,
}

impl<'m> Solver<'m> {
    pub(super) fn new(
        rules: &'m RuleSet,
        context: Arc<Context<'m>>,
        functions: &[FunctionId],
    ) -> Self {
        Self {
            rules,
            batch: Batch::new(context, functions),
            database: Database::new(rules.program.clone()),
        }
    }

    /// Makes the relation's rows available in `database`.
    pub(crate) fn derive(&mut self, relation: RelationId) -> Result<(), Error> {
        let mut facts = BatchFacts {
            batch: &self.batch,
            inputs: &self.rules.inputs,
        };
        Ok(self.database.derive(relation, &mut facts)?)
    }

    /// [`Self::derive`], by name.
    pub(crate) fn derive_named(&mut self, name: &str) -> Result<RelationId, Error> {
        let relation = self.rules.relation(name)?;
        self.derive(relation)?;
        Ok(relation)
    }
}
