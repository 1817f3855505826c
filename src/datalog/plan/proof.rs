//! Plans a rule backwards: from a row of its head to the rows that give it.

use super::Planner;
use super::order::order_by;
use super::relation::RulePlan;
use super::start::whole_body;
use crate::datalog::definitions::Definitions;
use crate::datalog::definitions::rule::{Literal, Rule, Span, Term, TermKind, Variable};

#[derive(Debug)]
pub struct ProofPlan {
    /// The rule, with a variable for each `_` of a positive atom.
    pub rule: Rule,
    /// It starts with the head's variables filled in, and ends with those of all atoms.
    pub backwards: RulePlan,
}

impl ProofPlan {
    pub fn new(program: &Definitions, written: &Rule) -> Self {
        let body = whole_body(program, written);
        let mut rule = written.derived(written.relation, written.head.clone(), body);
        let atoms = rule
            .body
            .iter_mut()
            .filter(|literal| literal.positive().is_some());
        for term in atoms
            .flat_map(|atom| &mut atom.terms)
            .filter(|term| term.kind == TermKind::Wildcard)
        {
            term.kind = TermKind::Variable(rule.variables.len() as Variable);
            rule.variables.push(Span::default());
        }

        let mut planner = Planner::new(&rule, &[]);
        rule.head
            .iter()
            .filter_map(|term| term.variable())
            .for_each(|variable| planner.bound[variable as usize] = true);
        // The written order suits going forwards. Here, the atom with the least left open goes first.
        let cost = |literal: &Literal, bound: &[bool]| {
            let Some(read) = literal.positive() else {
                return 0;
            };
            let open = literal
                .variables()
                .filter(|&variable| !bound[variable as usize])
                .count();
            let is_recursive = program.relations[read.index()].stratum.is_some();
            // Reading a recursion by its later columns takes a new index, and often finds most of
            // its rows.
            let lacks_first = literal
                .terms
                .first()
                .is_some_and(|term| !term.is_known(bound));
            let open_recursion = 50 * usize::from(is_recursive && lacks_first);
            2 * open
                + usize::from(is_recursive)
                + open_recursion
                + if open == literal.variables().count() {
                    100
                } else {
                    0
                }
        };
        let order = order_by(&rule.body, None, &planner.bound, cost);
        let results = rule
            .body
            .iter()
            .flat_map(|literal| &literal.terms)
            .filter(|term| term.variable().is_some());
        let results: Vec<Term> = results.copied().collect();
        let plan = planner.finish(&rule, order, None, &results);
        Self {
            backwards: RulePlan::of_made(&rule, plan.into()),
            rule,
        }
    }
}
