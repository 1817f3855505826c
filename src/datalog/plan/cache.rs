//! Keeps each plan from its first use on, for all the databases of a program.

use once_cell::race::OnceBox;
use serde::{Deserialize, Serialize};

use super::recursion::RecursionPlan;
use super::relation::RelationPlan;
use crate::datalog::definitions::Definitions;
use crate::datalog::definitions::declaration::RelationId;
use crate::datalog::definitions::lists::Strings;

/// All the plans of a program as bytes. Reading one costs a fraction of making it, and needs no rule.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct Stored {
    relations: Strings,
    recursions: Strings,
}

/// Its methods must be given the definitions that it was made for.
#[derive(Debug)]
pub struct Plans {
    relations: Vec<OnceBox<RelationPlan>>,
    /// For each stratum.
    recursions: Vec<OnceBox<RecursionPlan>>,
    stored: Stored,
}

impl Plans {
    pub fn new(program: &Definitions) -> Self {
        Self::with_stored(program, Stored::default())
    }

    pub fn with_stored(program: &Definitions, stored: Stored) -> Self {
        Self {
            relations: Vec::from_iter((0..program.relations.len()).map(|_| OnceBox::new())),
            recursions: Vec::from_iter((0..program.strata.len()).map(|_| OnceBox::new())),
            stored,
        }
    }

    pub fn stored(&self, program: &Definitions) -> postcard::Result<Stored> {
        let relations = (0..self.relations.len() as u32).map(|id| {
            let plan = self.relation(program, RelationId(id));
            plan.rules.iter().for_each(|rule| _ = rule.plan(program));
            plan
        });
        let recursions = (0..self.recursions.len() as u32).map(|stratum| {
            let plan = self.recursion(program, stratum);
            let driven_rules = plan.driven_rules.iter().flatten();
            driven_rules.for_each(|driven| _ = driven.rule.plan(program));
            plan
        });
        Ok(Stored {
            relations: Strings::of_items(relations)?,
            recursions: Strings::of_items(recursions)?,
        })
    }

    #[inline]
    pub fn relation(&self, program: &Definitions, relation: RelationId) -> &RelationPlan {
        self.relations[relation.index()].get_or_init(|| {
            let stored = self.stored.relations.item(relation.index());
            stored.unwrap_or_else(|| RelationPlan::new(program, relation).into())
        })
    }

    #[inline]
    pub fn recursion(&self, program: &Definitions, stratum: u32) -> &RecursionPlan {
        self.recursions[stratum as usize].get_or_init(|| {
            let members = || &program.strata[stratum as usize].members;
            let stored = self.stored.recursions.item(stratum as usize);
            stored.unwrap_or_else(|| RecursionPlan::new(program, members()).into())
        })
    }
}
