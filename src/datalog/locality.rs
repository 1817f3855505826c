//! Whether rules can be solved for each part of their facts by itself.
//!
//! A *place* is a cell of certain types, and lies in one part. A relation is *local* if it has a place, all places of
//! a row lie in one part, and other parts have no say in that row. A rule that reads only local relations and those
//! that are the same everywhere gives a local one, if its places join all of its atoms and one is in its head.
//! Places are numbered anew in each solve, so the rule may compare them but do nothing else with their numbers.

use super::definitions::Definitions;
use super::definitions::declaration::{RelationId, TypeId};
use super::definitions::rule::{Builtin, Fold, Literal, Predicate, Rule, Term, TermKind};
use super::program::Program;

impl Program {
    /// The relations that the rules of the shadowing sources read or derive, unless one of those rules may relate
    /// two parts. That rests on the caller's knowledge that each of them is local or, with no place,
    /// the same everywhere.
    pub(crate) fn named_by_local_rules(&self, place_types: &[&str]) -> Option<Vec<RelationId>> {
        let program = &*self.definitions;
        let places = place_types.iter().filter_map(|it| program.type_named(it));
        let mut locality = Locality {
            program,
            place_types: places.collect(),
            named: Vec::new(),
            is_place: Vec::new(),
        };
        let mut rules = program.later.rules.iter();
        rules
            .all(|rule| locality.is_local(rule))
            .then_some(locality.named)
    }

    /// Whether a shadowing source declares the relation, or makes the instance that does.
    pub(crate) fn is_of_shadowing_source(&self, relation: RelationId) -> bool {
        !self.definitions.later.is_earlier(relation)
    }
}

struct Locality<'p> {
    program: &'p Definitions,
    place_types: Vec<TypeId>,
    named: Vec<RelationId>,
    /// By variable of the rule: whether it holds a place, once that is known.
    is_place: Vec<Option<bool>>,
}

impl Locality<'_> {
    fn is_local(&mut self, rule: &Rule) -> bool {
        self.is_place = vec![None; rule.variables.len()];
        let has_types = self.note_atom(rule.relation, &rule.head)
            && self.note_atoms(&rule.body)
            && self.computes_with_no_place(&rule.body);
        let atoms = rule.body.iter().filter(|it| it.positive().is_some());
        let first_place = atoms
            .flat_map(|it| &it.terms)
            .find_map(|&term| self.place(term));
        let mut joined = vec![false; rule.variables.len()];
        first_place.into_iter().for_each(|it| joined[it] = true);
        // A bound's budget is spent on all parts together.
        let has_own_bound = !self.program.later.is_earlier(rule.relation)
            && self.program.relations[rule.relation.index()]
                .bound
                .is_some();
        has_types
            && !has_own_bound
            && first_place.is_some() == self.has_place(rule.relation)
            && self.is_joined(&rule.body, &mut joined)
            && (rule.head.iter().filter_map(|&term| self.place(term))).all(|it| joined[it])
    }

    fn columns(&self, relation: RelationId) -> impl Iterator<Item = bool> {
        let types = self.program.relations[relation.index()].types.iter();
        types.map(|id| self.place_types.contains(id))
    }

    fn has_place(&self, relation: RelationId) -> bool {
        self.columns(relation).any(|is_place| is_place)
    }

    /// The variable that the term is, if that holds a place.
    fn place(&self, term: Term) -> Option<usize> {
        let variable = term.variable()? as usize;
        (self.is_place[variable] == Some(true)).then_some(variable)
    }

    /// Notes which variables hold places. None may stand in another column too, and no constant in theirs.
    fn note_atom(&mut self, relation: RelationId, terms: &[Term]) -> bool {
        self.named.push(relation);
        let columns: Vec<_> = self.columns(relation).collect();
        let mut terms = terms.iter().zip(columns);
        terms.all(|(term, is_place)| match term.kind {
            TermKind::Variable(it) => {
                *self.is_place[it as usize].get_or_insert(is_place) == is_place
            }
            TermKind::Wildcard => true,
            TermKind::Number(_) | TermKind::Symbol(_) => !is_place,
        })
    }

    fn note_atoms(&mut self, body: &[Literal]) -> bool {
        body.iter().all(|literal| match &literal.predicate {
            Predicate::Relation(relation) => self.note_atom(*relation, &literal.terms),
            Predicate::Builtin(_) => true,
            Predicate::Aggregate(aggregate) => {
                let is_typed = self.note_atoms(&aggregate.body);
                // The least of some places is one, though it may stand in no atom.
                if let (Fold::Min | Fold::Max, [target], Some(result)) = (
                    aggregate.fold,
                    &aggregate.targets[..],
                    literal.variables().last(),
                ) && self.place(*target).is_some()
                {
                    return is_typed && *self.is_place[result as usize].get_or_insert(true);
                }
                is_typed
            }
        })
    }

    fn computes_with_no_place(&self, body: &[Literal]) -> bool {
        let is_place = |term: &Term| self.place(*term).is_some();
        body.iter().all(|literal| match &literal.predicate {
            Predicate::Relation(_) => true,
            Predicate::Builtin(Builtin::Compare(_)) => {
                is_place(&literal.terms[0]) == is_place(&literal.terms[1])
            }
            // The first numbers pairs as they come, and the second reads a relation.
            Predicate::Builtin(Builtin::PairId | Builtin::MapKeep(_)) => false,
            Predicate::Builtin(_) => !literal.terms.iter().any(is_place),
            Predicate::Aggregate(aggregate) => {
                let folds_places = aggregate.targets.iter().any(is_place);
                let gives_place = literal.terms.last().is_some_and(is_place);
                let is_fit = match aggregate.fold {
                    Fold::Min | Fold::Max => folds_places == gives_place,
                    Fold::Sum => !folds_places && !gives_place,
                    Fold::Count | Fold::Rank => !gives_place,
                };
                is_fit && self.computes_with_no_place(&aggregate.body)
            }
        })
    }

    /// Whether all atoms with places lie in the part of the `joined` variables, to which it adds theirs.
    fn is_joined(&self, body: &[Literal], joined: &mut [bool]) -> bool {
        let mut apart: Vec<_> = body.iter().collect();
        loop {
            let before = apart.len();
            apart.retain(|literal| !self.join(literal, joined));
            if apart.len() == before {
                return apart.is_empty();
            }
        }
    }

    fn join(&self, literal: &Literal, joined: &mut [bool]) -> bool {
        let places = || literal.terms.iter().filter_map(|&term| self.place(term));
        match &literal.predicate {
            Predicate::Relation(relation) if !self.has_place(*relation) => true,
            // It gives its variables no values, and so joins none.
            Predicate::Relation(_) if literal.negated => {
                places().next().is_some() && places().all(|it| joined[it])
            }
            Predicate::Relation(_) => {
                let meets = places().any(|it| joined[it]);
                places().for_each(|it| joined[it] |= meets);
                meets
            }
            Predicate::Builtin(builtin) if builtin.is_identity() && !literal.negated => {
                let meets = places().any(|it| joined[it]);
                places().for_each(|it| joined[it] |= meets);
                places().all(|it| joined[it])
            }
            Predicate::Builtin(_) => places().all(|it| joined[it]),
            Predicate::Aggregate(aggregate) => {
                let Some((&result, given)) = literal.terms.split_last() else {
                    return false;
                };
                let mut given = given.iter().filter_map(|&term| self.place(term));
                let is_joined = given.all(|it| joined[it])
                    && self.is_joined(&aggregate.body, &mut joined.to_vec());
                (self.place(result).into_iter()).for_each(|it| joined[it] |= is_joined);
                is_joined
            }
        }
    }
}
