//! Keeps each plan from its first use on, for all the databases of a program.

use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use once_cell::race::OnceBox;

use super::proof::ProofPlan;
use super::recursion::RecursionPlan;
use super::step::Plan;
use crate::datalog::definitions::Definitions;
use crate::datalog::definitions::declaration::RelationId;

#[derive(Debug, Default)]
struct RulePlans {
    forward: OnceBox<Plan>,
    proof: OnceBox<ProofPlan>,
}

/// Its methods must be given the definitions that it was made for.
#[derive(Debug)]
pub struct Plans {
    /// For each rule of each relation.
    rules: Vec<OnceBox<Vec<RulePlans>>>,
    /// For each stratum.
    recursions: Vec<OnceBox<RecursionPlan>>,
    /// For each relation, the cells that it last collected, up to what a cache holds.
    sizes: Vec<AtomicU16>,
}

impl Plans {
    pub fn new(program: &Definitions) -> Self {
        Self {
            rules: (0..program.relations.len())
                .map(|_| OnceBox::new())
                .collect(),
            recursions: (0..program.strata.len()).map(|_| OnceBox::new()).collect(),
            sizes: (0..program.relations.len()).map(|_| 0.into()).collect(),
        }
    }

    /// Room for the cells of `relation`. One database is much like the last, and a buffer that
    /// starts at the right size is never copied to grow.
    #[inline]
    pub fn room_for(&self, relation: RelationId) -> usize {
        let last = usize::from(self.sizes[relation.index()].load(Relaxed));
        last + last / 4
    }

    #[inline]
    pub fn note_size(&self, relation: RelationId, cells: usize) {
        let (size, cells) = (
            &self.sizes[relation.index()],
            cells.try_into().unwrap_or(u16::MAX),
        );
        // Most stay empty, and a write would take the line out of the other threads' caches.
        if size.load(Relaxed) != cells {
            size.store(cells, Relaxed);
        }
    }

    #[inline]
    fn of_rules(&self, program: &Definitions, relation: RelationId) -> &[RulePlans] {
        self.rules[relation.index()].get_or_init(|| {
            let rules = program.rules_of(relation).iter();
            Box::new(rules.map(|_| RulePlans::default()).collect())
        })
    }

    /// For the rule of `relation` with this index, which reads only complete relations.
    #[inline]
    pub fn forward(&self, program: &Definitions, relation: RelationId, index: usize) -> &Plan {
        let plan = || Box::new(Plan::once(&program.rules_of(relation)[index]));
        self.of_rules(program, relation)[index]
            .forward
            .get_or_init(plan)
    }

    pub fn proof(&self, program: &Definitions, relation: RelationId, index: usize) -> &ProofPlan {
        let plan = || Box::new(ProofPlan::new(program, &program.rules_of(relation)[index]));
        self.of_rules(program, relation)[index]
            .proof
            .get_or_init(plan)
    }

    #[inline]
    pub fn recursion(&self, program: &Definitions, stratum: u32) -> &RecursionPlan {
        let members = &program.strata[stratum as usize].members;
        self.recursions[stratum as usize]
            .get_or_init(|| RecursionPlan::new(program, members).into())
    }
}
