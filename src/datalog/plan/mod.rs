//! Turns rules into steps over columns of partial matches.

pub mod cache;
pub mod demand;
mod lookup;
pub mod order;
pub mod proof;
pub mod recursion;
pub mod relation;
pub mod shape;
pub mod start;
pub mod step;

use super::definitions::declaration::RelationId;
use super::definitions::rule::{
    Aggregate, Builtin, Comparison, Fold, Literal, Predicate, Rule, Term,
};
use order::join_order;
use step::{Action, Folding, Origin, Plan, Ranking, Slot, Slots, Source, Step};

impl Plan {
    /// The plan for a rule of the recursion over `members`, starting from the literal `driver`.
    pub fn new(rule: &Rule, members: &[RelationId], driver: Option<usize>) -> Self {
        let planner = Planner::new(rule, members);
        let order = join_order(&rule.body, driver, &planner.bound);
        planner.finish(rule, order, driver, &rule.head)
    }
}

struct Planner<'a> {
    members: &'a [RelationId],
    /// Which slots are filled. The first ones are the rule's variables.
    bound: Vec<bool>,
    /// The most that there have been.
    slot_count: usize,
    steps: Vec<Step>,
    origin: Origin,
    keeps_duplicates: bool,
}

impl<'a> Planner<'a> {
    fn new(rule: &Rule, members: &'a [RelationId]) -> Self {
        let bound = vec![false; rule.variables.len()];
        Self {
            members,
            slot_count: bound.len(),
            bound,
            steps: Vec::with_capacity(rule.body.len()),
            origin: Origin::default(),
            keeps_duplicates: false,
        }
    }

    fn finish(
        mut self,
        rule: &Rule,
        order: Vec<usize>,
        driver: Option<usize>,
        results: &[Term],
    ) -> Plan {
        for index in order {
            // No temporary outlives its literal, and each slot is a column in every frame.
            self.bound.truncate(rule.variables.len());
            self.origin = Origin::of(&rule.body, index);
            self.add(&rule.body, index, driver == Some(index));
        }
        self.into_plan(results)
    }

    fn into_plan(mut self, results: &[Term]) -> Plan {
        let results = self.inputs(results);
        let mut live = results.clone();
        live.sort_unstable();
        live.dedup();
        step::trim(&mut self.steps, &mut live);
        Plan {
            steps: self.steps,
            results,
            slot_count: self.slot_count,
        }
    }

    fn push(&mut self, action: Action) {
        self.steps.push(Step {
            action,
            carried: Slots::new(),
            origin: self.origin,
        });
    }

    fn temporary(&mut self) -> Slot {
        self.bound.push(true);
        self.slot_count = self.slot_count.max(self.bound.len());
        Slot::new(self.bound.len() - 1)
    }

    /// The slot that holds a known term.
    fn input(&mut self, term: Term) -> Slot {
        term.variable()
            .map(|variable| Slot::new(variable as usize))
            .unwrap_or_else(|| {
                let output = self.temporary();
                self.push(Action::Constant {
                    value: term.kind,
                    output,
                });
                output
            })
    }

    fn inputs(&mut self, terms: &[Term]) -> Slots {
        terms.iter().map(|&term| self.input(term)).collect()
    }

    /// The slot that a step should fill for `term`. If that is known already, `compare_if_known`
    /// compares.
    fn output(&mut self, term: Term) -> Slot {
        match term.variable() {
            Some(variable) if !self.bound[variable as usize] => Slot::new(variable as usize),
            _ => self.temporary(),
        }
    }

    fn compare_if_known(&mut self, term: Term, output: Slot, negated: bool) {
        if term.is_known(&self.bound) {
            let comparison = if negated {
                Comparison::NotEqual
            } else {
                Comparison::Equal
            };
            let right = self.input(term);
            self.push(Action::Compare {
                comparison,
                left: output,
                right,
            });
        } else if negated {
            self.push(Action::Compare {
                comparison: Comparison::NotEqual,
                left: output,
                right: output,
            });
        }
    }

    /// Adds the body of an aggregate, whose literals share their temporaries too.
    fn add_all(&mut self, body: &[Literal]) {
        let outer = self.bound.len();
        for index in join_order(body, None, &self.bound) {
            self.add(body, index, false);
            self.bound.truncate(outer);
        }
    }

    fn add(&mut self, body: &[Literal], index: usize, is_driver: bool) {
        let literal = &body[index];
        let terms = &literal.terms[..];
        match &literal.predicate {
            Predicate::Relation(relation) => match self.members.binary_search(relation) {
                Ok(member) if is_driver => self.scan(Source::Recent(member), terms),
                Ok(member) => self.lookup(Source::Growing(member), terms, false, &[]),
                Err(_) => self.lookup(Source::Complete(*relation), terms, literal.negated, body),
            },
            Predicate::Builtin(builtin) => self.builtin(*builtin, terms, literal.negated),
            Predicate::Aggregate(aggregate) if aggregate.fold == Fold::Rank => {
                self.rank(literal, aggregate)
            }
            Predicate::Aggregate(aggregate) => self.fold(aggregate, terms),
        }
        literal.bind(&mut self.bound);
    }

    fn builtin(&mut self, builtin: Builtin, terms: &[Term], negated: bool) {
        let known = |count| {
            terms[..count]
                .iter()
                .all(|term: &Term| term.is_known(&self.bound))
        };
        match builtin {
            _ if builtin.is_identity() && !known(2) => {
                let (from, to) = if known(1) {
                    (terms[0], terms[1])
                } else {
                    (terms[1], terms[0])
                };
                let (input, output) = (self.input(from), self.output(to));
                self.push(Action::Copy { input, output });
            }
            Builtin::Cast(_) => self.builtin(Builtin::Compare(Comparison::Equal), terms, negated),
            Builtin::Compare(comparison) => {
                let (left, right) = (self.input(terms[0]), self.input(terms[1]));
                self.push(Action::Compare {
                    comparison,
                    left,
                    right,
                });
            }
            Builtin::MapEntry => self.lookup(Source::MapEntries, terms, negated, &[]),
            Builtin::PairId if !known(2) => {
                self.lookup(Source::Pairs, &[terms[2], terms[0], terms[1]], negated, &[]);
            }
            _ => {
                let (inputs, result) = terms.split_at(builtin.signature().1);
                let inputs = self.inputs(inputs);
                let output = result.first().map(|&term| self.output(term));
                self.push(Action::Compute {
                    builtin,
                    inputs,
                    output,
                    negated,
                });
                if let Some(output) = output {
                    self.compare_if_known(result[0], output, negated);
                }
            }
        }
    }

    fn rank(&mut self, literal: &Literal, aggregate: &Aggregate) {
        let (given, result) = literal.terms.split_at(literal.terms.len() - 1);
        let shared = &given[..given.len() - aggregate.targets.len()];
        let mut inner = Planner {
            bound: vec![false; self.bound.len()],
            steps: Vec::new(),
            keeps_duplicates: false,
            ..*self
        };
        inner.add_all(&aggregate.body);
        let mut reads = Vec::new();
        literal.for_each_dependency(&mut |read, _| reads.push(read));
        let ranking = Ranking {
            tuples: inner.into_plan(&[shared, &aggregate.targets].concat()),
            reads,
            group_width: shared.len(),
            inputs: self.inputs(given),
            output: self.output(result[0]),
        };
        let output = ranking.output;
        self.push(Action::Rank(Box::new(ranking)));
        self.compare_if_known(result[0], output, false);
    }

    fn fold(&mut self, aggregate: &Aggregate, terms: &[Term]) {
        let (shared, result) = (&terms[..terms.len() - 1], terms[terms.len() - 1]);
        if self.seek(aggregate, result).is_some() {
            return;
        }
        let inputs = self.inputs(shared);
        let group = self.temporary();
        let outer_steps = std::mem::take(&mut self.steps);
        let counts = matches!(aggregate.fold, Fold::Count | Fold::Sum);
        let outer_keeps = std::mem::replace(&mut self.keeps_duplicates, counts);
        self.add_all(&aggregate.body);
        let target = self.input(aggregate.targets[0]);
        self.keeps_duplicates = outer_keeps;
        let mut steps = std::mem::replace(&mut self.steps, outer_steps);
        step::trim(&mut steps, &mut Slots::from_slice(&[group, target]));
        let output = self.output(result);
        let fold = aggregate.fold;
        self.push(Action::Fold(Box::new(Folding {
            fold,
            inputs,
            group,
            target,
            steps,
            output,
        })));
        self.compare_if_known(result, output, false);
    }
}
