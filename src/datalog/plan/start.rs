//! Keeps the matches of a rule's first literals, where its demands would each find them again.

use rustc_hash::FxHashMap;

use crate::datalog::definitions::Definitions;
use crate::datalog::definitions::declaration::{BaseType, Column, MAX_COLUMNS, RelationId};
use crate::datalog::definitions::relation::{Relation, Role};
use crate::datalog::definitions::rule::{Literal, Predicate, Rule, Term, Terms};

/// Rewrites a rule that is not recursive, and the `demands` that the copies in its body have.
///
/// What comes before the first demand is kept only if that stores no more than the demand does.
/// Otherwise it runs twice, since the first demanded atom usually leaves few matches to keep.
pub fn share_starts(
    program: &mut Definitions,
    rule: &mut Rule,
    demands: &FxHashMap<RelationId, RelationId>,
) {
    let (mut at, mut is_first) = (0, true);
    while let Some(literal) = rule.body.get(at) {
        if let Predicate::Relation(read) = literal.predicate
            && let Some(&demand) = demands.get(&read)
        {
            let wanted = &program.rules_of(demand)[0].head;
            let passed = passed_on(rule, at, wanted);
            let is_free = passed.iter().all(|term| occurs_in(wanted, term));
            let atoms = rule.body[..at].iter().filter(|it| it.positive().is_some());
            let is_join = atoms.filter(|it| it.variables().next().is_some()).count() > 1;
            if is_join && passed.len() <= MAX_COLUMNS && (is_free || !is_first) {
                keep_start(program, rule, at, passed);
                at = 1;
            }
            program.relations[demand.index()].rules[0].body = rule.body[..at].to_vec();
            is_first = false;
        }
        at += 1;
    }
}

fn occurs_in(terms: &[Term], term: &Term) -> bool {
    terms.iter().any(|other| other.kind == term.kind)
}

/// The variables that the literals before `at` give to the rest of the rule, the `wanted` first.
fn passed_on(rule: &Rule, at: usize, wanted: &[Term]) -> Terms {
    let (start, rest) = rule.body.split_at(at);
    let later = rest.iter().flat_map(|literal| &literal.terms);
    let mut passed = Terms::new();
    for term in wanted.iter().chain(later).chain(&rule.head) {
        let is_given = start.iter().any(|literal| occurs_in(&literal.terms, term));
        if term.variable().is_some() && is_given && !occurs_in(&passed, term) {
            passed.push(*term);
        }
    }
    passed
}

/// Replaces the literals before `at` by one atom over a new relation.
fn keep_start(program: &mut Definitions, rule: &mut Rule, at: usize, passed: Terms) {
    let id = RelationId(program.relations.len() as u32);
    let mut start = Relation {
        role: Role::Start,
        ..Relation::default()
    };
    let cell = Column {
        name: String::new(),
        type_name: "number".into(),
        supertype: None,
        base: BaseType::Number,
        values: None,
    };
    start.declaration.name = format!("start_of_{}", program.name(rule.relation));
    start.declaration.position = rule.position;
    start.declaration.columns = vec![cell; passed.len()];
    let offset = rule.position.offset;
    let atom = Literal::new(Predicate::Relation(id), passed.clone(), offset);
    let literals = rule.body.splice(..at, [atom]).collect();
    start.add_rule(rule.derived(id, passed, literals));
    program.add_relation(start);
}

/// The body of `rule` before [`share_starts`].
pub fn whole_body(program: &Definitions, rule: &Rule) -> Vec<Literal> {
    let is_start = |read: &RelationId| program.relations[read.index()].role == Role::Start;
    let mut body = rule.body.clone();
    // A query puts its own demand before the start.
    while let Some((at, start)) = (body.iter().enumerate())
        .find_map(|(at, literal)| Some((at, literal.positive().filter(is_start)?)))
    {
        body.splice(at..=at, program.rules_of(start)[0].body.iter().cloned());
    }
    body
}
