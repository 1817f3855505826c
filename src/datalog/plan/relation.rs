//! All that deriving a relation takes, apart from the rounds of its recursion.

use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use once_cell::race::OnceBox;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::proof::ProofPlan;
use super::step::Plan;
use crate::datalog::definitions::Definitions;
use crate::datalog::definitions::declaration::RelationId;
use crate::datalog::definitions::image::Lazy;
use crate::datalog::definitions::lists::Words;
use crate::datalog::definitions::relation::Role;
use crate::datalog::definitions::rule::{Literal, Rule, TermKind};
use crate::datalog::error::Position;

/// A rule as it runs. Most never do, which their atoms show before any step is planned.
#[derive(Debug, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct RulePlan {
    pub relation: RelationId,
    /// Its place among the rules of that, unless it was made from one of them.
    pub index: Option<usize>,
    /// In a recursion, the literal whose newest rows it starts from.
    pub driver: Option<usize>,
    pub position: Position,
    /// The relations of its positive atoms, as they are written.
    pub atoms: SmallVec<[RelationId; 4]>,
    /// Those that it negates, aggregates or keeps maps by.
    other_reads: Words,
    plan: Lazy<Plan>,
}

impl RulePlan {
    pub fn new(rule: &Rule, index: usize, driver: Option<usize>) -> Self {
        Self {
            index: Some(index),
            driver,
            ..Self::of_made(rule, Lazy::unmade())
        }
    }

    /// For a rule that the program does not hold.
    pub fn of_made(rule: &Rule, plan: Lazy<Plan>) -> Self {
        let mut other_reads = Vec::new();
        for literal in rule.body.iter().filter(|it| it.positive().is_none()) {
            literal.for_each_dependency(&mut |read, _| other_reads.push(read.0));
        }
        Self {
            relation: rule.relation,
            index: None,
            driver: None,
            position: rule.position,
            atoms: rule.body.iter().filter_map(Literal::positive).collect(),
            other_reads: Words::from_iter(other_reads),
            plan,
        }
    }

    /// Every relation that it reads.
    pub fn reads(&self) -> impl Iterator<Item = RelationId> {
        let others = self.other_reads.iter().map(RelationId);
        self.atoms.iter().copied().chain(others)
    }

    #[inline]
    pub fn plan(&self, program: &Definitions) -> &Plan {
        self.plan.get_or_make(|| {
            let index = self.index.expect("a made rule comes with its plan");
            let stratum = program.relations[self.relation.index()].stratum;
            let members = stratum.map_or(&[][..], |it| &program.strata[it as usize].members);
            Plan::new(
                &program.rules_of(self.relation)[index],
                members,
                self.driver,
            )
        })
    }
}

/// What the client is asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    Rows,
    /// The meanings of this string in a query.
    Meanings(u32),
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct RelationPlan {
    pub arity: usize,
    /// The recursion that it is part of.
    pub stratum: Option<u32>,
    pub question: Option<Question>,
    /// The cells of its inline facts, row after row.
    pub facts: Vec<TermKind>,
    /// Its other rules that read only lower strata.
    pub rules: Vec<RulePlan>,
    /// By the index of each of its rules.
    #[serde(skip)]
    proofs: OnceBox<Vec<OnceBox<ProofPlan>>>,
    /// The cells that it last collected, up to what a cache holds.
    #[serde(skip)]
    size: AtomicU16,
}

impl RelationPlan {
    pub fn new(program: &Definitions, relation: RelationId) -> Self {
        let definition = &program.relations[relation.index()];
        let stratum = definition.stratum;
        let is_member = |read: RelationId| program.relations[read.index()].stratum == stratum;
        let (mut facts, mut rules) = (Vec::new(), Vec::new());
        for (index, rule) in definition.rules.iter().enumerate() {
            let mut atoms = rule.body.iter().filter_map(Literal::positive);
            if rule.body.is_empty() {
                facts.extend(rule.head.iter().map(|term| term.kind));
                facts.extend(rule.head.is_empty().then_some(TermKind::Number(0)));
            } else if stratum.is_none() || !atoms.any(is_member) {
                rules.push(RulePlan::new(rule, index, None));
            }
        }
        Self {
            arity: program.arity(relation),
            stratum,
            question: match definition.role {
                Role::Constant(symbol) => Some(Question::Meanings(symbol)),
                _ => definition.declaration.is_input.then_some(Question::Rows),
            },
            facts,
            rules,
            proofs: OnceBox::new(),
            size: 0.into(),
        }
    }

    /// For the rule with this index among those of `relation`, whose plan this is.
    pub fn proof(&self, program: &Definitions, relation: RelationId, index: usize) -> &ProofPlan {
        let rules = program.rules_of(relation);
        let blank = || Box::new(rules.iter().map(|_| OnceBox::new()).collect());
        let plan = || ProofPlan::new(program, &rules[index]).into();
        self.proofs.get_or_init(blank)[index].get_or_init(plan)
    }

    /// Room for its cells. One database is much like the last, and a buffer that starts at the
    /// right size is never copied to grow.
    #[inline]
    pub fn room(&self) -> usize {
        let last = usize::from(self.size.load(Relaxed));
        last + last / 4
    }

    #[inline]
    pub fn note_size(&self, cells: usize) {
        let cells = cells.try_into().unwrap_or(u16::MAX);
        // Most stay empty, and a write would take the line out of the other threads' caches.
        if self.size.load(Relaxed) != cells {
            self.size.store(cells, Relaxed);
        }
    }
}
