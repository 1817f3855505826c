//! Restricts a relation to the rows that one atom can ask for.
//!
//! The atom gets its own copy of the relation, whose rules start from a demand relation: the values
//! that the literals before the atom give to its bound columns. No demand reads the recursion that
//! it serves, so the program stays stratified and the kernel's shapes survive.

use rustc_hash::{FxHashMap, FxHashSet};

use super::cache::Plans;
use super::order::order_by;
use super::start::share_starts;
use crate::datalog::definitions::Definitions;
use crate::datalog::definitions::declaration::RelationId;
use crate::datalog::definitions::relation::{Relation, Role};
use crate::datalog::definitions::rule::{Literal, Predicate, Rule, Terms};

/// Past these, relations are read whole.
const MAX_COPIES: usize = 2048;
const MAX_DEPTH: usize = 16;

struct Specialiser<'a> {
    program: &'a mut Definitions,
    /// Only to learn which recursions the kernel solves.
    plans: Plans,
    /// In a query, a relation without `.demand` is copied once, or for any narrow demand.
    /// These have been.
    copied: Option<FxHashSet<RelationId>>,
    /// The demand of each copy.
    demands: FxHashMap<RelationId, RelationId>,
    depth: usize,
}

/// Specialises the atoms of `.demand` relations in all other rules. Returns whether there were any.
pub fn specialise_program(program: &mut Definitions) -> bool {
    let mut specialiser = Specialiser {
        plans: Plans::new(program),
        program,
        copied: None,
        demands: FxHashMap::default(),
        depth: 0,
    };
    for host in (0..specialiser.program.relations.len() as u32).map(RelationId) {
        let (relation, rules) = (
            specialiser.relation(host),
            specialiser.program.rules_of(host),
        );
        if !relation.is_on_demand && rules.iter().any(|rule| specialiser.reads_on_demand(rule)) {
            specialiser.rewrite_rules(host, relation.stratum);
        }
    }
    !specialiser.demands.is_empty()
}

pub fn specialise_query(program: &mut Definitions, answer: RelationId) {
    Specialiser {
        plans: Plans::new(program),
        program,
        copied: Some(FxHashSet::default()),
        demands: FxHashMap::default(),
        depth: 0,
    }
    .rewrite_rules(answer, None);
}

/// The literals that hold before some atom, and the variables that they bind.
#[derive(Clone)]
struct Prefix {
    literals: Vec<Literal>,
    bound: Vec<bool>,
}

impl Specialiser<'_> {
    fn relation(&self, id: RelationId) -> &Relation {
        &self.program.relations[id.index()]
    }

    fn reads_on_demand(&self, rule: &Rule) -> bool {
        let mut found = false;
        for literal in &rule.body {
            literal.for_each_dependency(&mut |read, _| found |= self.relation(read).is_on_demand);
        }
        found
    }

    fn is_recursive(&self, literal: &Literal, stratum: Option<u32>) -> bool {
        let read = literal.positive().filter(|_| stratum.is_some());
        read.is_some_and(|read| self.relation(read).stratum == stratum)
    }

    /// `stratum` is the recursion that `host` is part of, or is a copy of.
    fn rewrite_rules(&mut self, host: RelationId, stratum: Option<u32>) {
        let mut rules = self.program.rules_of(host).to_vec();
        let is_query = self.copied.is_some();
        let is_copy = matches!(self.relation(host).role, Role::Copy(_));
        for rule in &mut rules {
            if !is_query && !is_copy && !self.reads_on_demand(rule) {
                continue;
            }
            let mut body = std::mem::take(&mut rule.body);
            let prefix = Prefix {
                literals: Vec::new(),
                bound: vec![false; rule.variables.len()],
            };
            self.rewrite_body(rule, &mut body, prefix, stratum);
            rule.body = body;
            if !is_query && !rule.body.iter().any(|it| self.is_recursive(it, stratum)) {
                share_starts(self.program, rule, &self.demands);
            }
        }
        self.program.relations[host.index()].rules = rules.into();
    }

    fn rewrite_body(
        &mut self,
        rule: &Rule,
        body: &mut Vec<Literal>,
        mut prefix: Prefix,
        stratum: Option<u32>,
    ) {
        // What is bound in a recursive rule is seldom less than everything.
        let only_marked = body
            .iter()
            .any(|literal| self.is_recursive(literal, stratum));
        let mut order = order_by(body, None, &prefix.bound, |literal, bound| {
            self.cost(literal, bound)
        });
        self.keep_guards(body, &mut order);
        *body = order.into_iter().map(|index| body[index].clone()).collect();
        for literal in body {
            if self.is_recursive(literal, stratum) || !literal.is_ready(&prefix.bound) {
                continue;
            }
            match &mut literal.predicate {
                Predicate::Relation(read) if self.relation(*read).is_on_demand || !only_marked => {
                    *read = self
                        .specialise(rule, *read, &literal.terms, &prefix)
                        .unwrap_or(*read);
                }
                Predicate::Aggregate(aggregate) => {
                    self.rewrite_body(rule, &mut aggregate.body, prefix.clone(), None)
                }
                _ => {}
            }
            literal.bind(&mut prefix.bound);
            prefix.literals.push(literal.clone());
        }
    }

    /// An atom with no variables is the cheapest test, but deriving it may cost the most. So it goes
    /// back behind the atoms that are written before it, which spare that when they are empty.
    fn keep_guards(&self, body: &[Literal], order: &mut [usize]) {
        let is_written = |read| !matches!(self.relation(read).role, Role::Demand { .. });
        for (index, literal) in body.iter().enumerate() {
            let is_guard = |&it: &usize| it < index && body[it].positive().is_some_and(is_written);
            if matches!(literal.predicate, Predicate::Relation(_))
                && literal.variables().next().is_none()
                && let Some(at) = order.iter().position(|&other| other == index)
                && let Some(last) = order[at..].iter().rposition(is_guard)
            {
                order[at..=at + last].rotate_left(1);
            }
        }
    }

    /// Starts from what is given, and reads a relation that may be huge as late as possible.
    fn cost(&self, literal: &Literal, bound: &[bool]) -> usize {
        let Some(read) = literal.positive() else {
            return 1;
        };
        let is_connected = literal.variables().any(|variable| bound[variable as usize]);
        let is_huge = self.relation(read).is_on_demand || self.uses_kernel(read);
        match self.relation(read).role {
            Role::Demand { .. } | Role::Constant(_) => 0,
            _ => 1 + usize::from(is_huge) + 2 * usize::from(!is_connected),
        }
    }

    fn uses_kernel(&self, relation: RelationId) -> bool {
        let stratum = self.relation(relation).stratum;
        let plan = stratum.map(|stratum| self.plans.recursion(self.program, stratum));
        plan.is_some_and(|plan| plan.kernel(self.program).is_some())
    }

    /// Whether a demand on `column` can be met by restricting the rules that do not recurse.
    fn passes_unchanged(&self, relation: RelationId, column: usize) -> bool {
        let (rules, stratum) = (
            self.program.rules_of(relation),
            self.relation(relation).stratum,
        );
        let is_alone =
            stratum.is_none_or(|stratum| self.program.strata[stratum as usize].members.len() == 1);
        is_alone
            && rules.iter().all(|rule| {
                let mut recursive = rule
                    .body
                    .iter()
                    .filter(|literal| literal.positive() == Some(relation));
                recursive.all(|literal| literal.terms[column].kind == rule.head[column].kind)
            })
    }

    /// A relation that has all the rows of `original` that `terms` can match after `prefix`.
    fn specialise(
        &mut self,
        rule: &Rule,
        original: RelationId,
        terms: &Terms,
        prefix: &Prefix,
    ) -> Option<RelationId> {
        let definition = self.relation(original);
        let is_plain = definition.role == Role::Declared
            && !definition.declaration.is_input
            && definition.bound.is_none();
        let is_wanted = definition.is_on_demand
            || self
                .copied
                .as_ref()
                .is_some_and(|copied| !copied.contains(&original));
        if !is_plain || self.demands.len() == MAX_COPIES || self.depth == MAX_DEPTH {
            return None;
        }
        let is_usable = |&column: &usize| {
            terms[column].is_known(&prefix.bound) && self.passes_unchanged(original, column)
        };
        let is_narrow = |&column: &usize| {
            let named = prefix.literals.iter().filter(|literal| {
                literal
                    .terms
                    .iter()
                    .any(|term| term.kind == terms[column].kind)
            });
            let mut roles = named
                .filter_map(Literal::positive)
                .map(|read| self.relation(read).role);
            roles.any(|role| matches!(role, Role::Constant(_) | Role::Demand { is_narrow: true }))
        };
        let mut columns: Vec<usize> = (0..terms.len()).filter(is_usable).collect();
        if !definition.is_on_demand && (!is_wanted || columns.iter().any(is_narrow)) {
            columns.retain(is_narrow);
        }
        let is_narrow = columns.iter().all(is_narrow);
        if columns.is_empty() {
            return None;
        }
        let project = |terms: &Terms| {
            columns
                .iter()
                .map(|&column| terms[column])
                .collect::<Terms>()
        };

        let mut copy = Relation {
            role: Role::Copy(original),
            ..Relation::clone(definition)
        };
        let mut demand = Relation {
            role: Role::Demand { is_narrow },
            ..Relation::default()
        };
        demand.declaration.name = format!("wanted_{}", definition.declaration.name);
        demand.declaration.columns = columns
            .iter()
            .map(|&at| definition.declaration.columns[at].clone())
            .collect();
        let demand_id = RelationId(self.program.relations.len() as u32);
        let copy_id = RelationId(demand_id.0 + 1);
        demand.add_rule(rule.derived(demand_id, project(terms), prefix.literals.clone()));
        let mut rules = self.program.rules_of(original).to_vec();
        for rule in &mut rules {
            rule.relation = copy_id;
            let recursive = rule
                .body
                .iter_mut()
                .filter(|literal| literal.positive() == Some(original));
            if recursive
                .map(|literal| literal.predicate = Predicate::Relation(copy_id))
                .count()
                == 0
            {
                rule.guard(demand_id, project(&rule.head));
            }
        }
        copy.rules = rules.into();
        let stratum = copy.stratum;
        self.program.relations.to_mut().extend([demand, copy]);
        self.copied
            .iter_mut()
            .for_each(|copied| copied.extend([original]));
        self.demands.insert(copy_id, demand_id);
        self.depth += 1;
        self.rewrite_rules(copy_id, stratum);
        self.depth -= 1;
        Some(copy_id)
    }
}
