//! Solving, queries and derivations agree with the naive evaluator on random programs.

use std::collections::{BTreeSet, HashMap};

use proptest::prelude::*;
use tenure::datalog::{Database, Derivation, Options, Premise, Query, RelationId};

use crate::generated::{
    Literal, Model, NAMES, Rule, assignments, evaluate, joined, program, rule, text,
};
use crate::support::{Client, Tables, load, rows, seeded, signed};

fn directives() -> impl Strategy<Value = &'static str> {
    proptest::sample::select(&["", ".demand r3, r4", ".demand r3, r4, r5, r6, r7"][..])
}

struct Auditor<'a> {
    database: Database,
    client: Client<'a>,
    rules: &'a [Rule],
    tables: &'a Tables,
    model: Model,
    /// Whether the audit of each row is over. Meeting one that is not means a cycle.
    finished: HashMap<(RelationId, Vec<u32>), bool>,
}

impl Auditor<'_> {
    fn number(&self, relation: RelationId) -> usize {
        let name = &self.database.program().declaration(relation).name;
        NAMES.iter().position(|other| other == name).unwrap()
    }

    fn audit(&mut self, relation: RelationId, row: &[u32]) {
        if let Some(finished) = self.finished.get(&(relation, row.to_vec())) {
            return assert!(finished, "a row is among its own premises");
        }
        self.finished.insert((relation, row.to_vec()), false);
        match self.database.why(relation, row, &mut self.client).unwrap() {
            Some(Derivation::Stated) => assert!(
                self.tables.0[self.number(relation)]
                    .1
                    .contains(&signed(row))
            ),
            Some(Derivation::Rule {
                position, premises, ..
            }) => {
                let Rule(head, body) =
                    &self.rules[self.database.program().locate(position).line - 2];
                let holding = premises.iter().filter_map(|premise| match premise {
                    Premise::Holds { relation, row } => Some((*relation, *row)),
                    Premise::Absent { .. } => None,
                });
                let atoms = body.iter().filter_map(|literal| match literal {
                    Literal::Holds(atom) => Some(atom),
                    _ => None,
                });
                assert_eq!(
                    (head.0, atoms.clone().count()),
                    (self.number(relation), holding.clone().count())
                );
                assert!(assignments().any(|assignment| {
                    head.matches(&signed(row), &assignment)
                        && body
                            .iter()
                            .all(|literal| literal.holds(&self.model, &assignment))
                        && atoms
                            .clone()
                            .zip(holding.clone())
                            .all(|(atom, (relation, row))| {
                                atom.0 == self.number(relation)
                                    && atom.matches(&signed(&row), &assignment)
                            })
                }));
                holding.for_each(|(relation, row)| self.audit(relation, &row));
            }
            other => panic!("{other:?} for a row that holds"),
        }
        self.finished.insert((relation, row.to_vec()), true);
    }
}

fn database(rules: &[Rule], directives: &str, is_stored: bool) -> Database {
    Database::new(load(
        &text(rules, directives),
        Options::default(),
        is_stored,
    ))
}

fn compare_relations(mut database: Database, model: Model, tables: &Tables) {
    for (name, expected) in NAMES.into_iter().zip(model).rev() {
        assert_eq!(
            BTreeSet::from_iter(rows(&mut database, name, tables)),
            expected,
            "{name}"
        );
    }
}

fn compare_answers(mut database: Database, model: &Model, tables: &Tables, questions: &[Rule]) {
    let program = database.program().clone();
    for Rule(_, body) in questions {
        let query = Query::compile(&program, &joined(body)).unwrap();
        let columns = query.columns().iter();
        let variables: Vec<usize> = columns
            .map(|column| column.name[1..].parse().unwrap())
            .collect();
        let expected: BTreeSet<Vec<i32>> = assignments()
            .filter(|assignment| body.iter().all(|literal| literal.holds(model, assignment)))
            .map(|assignment| {
                variables
                    .iter()
                    .map(|&variable| assignment[variable])
                    .collect()
            })
            .collect();
        let mut client = Client::new(&database, tables);
        let answer = database.derive_query(&query, &mut client).unwrap();
        let found: BTreeSet<_> = database.rows(answer).map(|row| signed(&row)).collect();
        assert_eq!(found, expected);
    }
}

fn audit_all(database: Database, rules: &[Rule], tables: &Tables) {
    let (program, model) = (database.program().clone(), evaluate(rules, tables));
    let mut auditor = Auditor {
        client: Client::new(&database, tables),
        database,
        rules,
        tables,
        model: model.clone(),
        finished: HashMap::new(),
    };
    for (name, rows) in NAMES.into_iter().zip(model).rev() {
        for row in rows {
            let row: Vec<u32> = row.into_iter().map(i32::cast_unsigned).collect();
            auditor.audit(program.relation(name).unwrap(), &row);
        }
    }
    let asked = &auditor.client.asked;
    assert_eq!(
        asked.len(),
        BTreeSet::from_iter(asked).len(),
        "an input was asked for twice"
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn solving_agrees_with_the_naive_evaluator(
        (rules, tables) in program(),
        directives in directives(),
        is_stored: bool,
    ) {
        let model = evaluate(&rules, &tables);
        compare_relations(database(&rules, directives, is_stored), model, &tables);
    }

    #[test]
    fn a_query_gives_what_filtering_the_whole_relations_gives(
        (rules, tables) in program(),
        directives in directives(),
        questions in proptest::collection::vec(rule(NAMES.len()), 4),
        is_stored: bool,
    ) {
        let model = evaluate(&rules, &tables);
        compare_answers(database(&rules, directives, is_stored), &model, &tables, &questions);
    }

    #[test]
    fn dropping_relations_changes_no_row(
        (rules, tables) in program(),
        directives in directives(),
        goals in proptest::sample::subsequence(NAMES.to_vec(), 0..3),
    ) {
        let mut database = database(&rules, directives, false);
        let program = database.program().clone();
        let goals: Vec<_> = goals.iter().flat_map(|name| program.relation(name)).collect();
        database.keep_only_for(&goals, &[], 0);
        compare_relations(database, evaluate(&rules, &tables), &tables);
    }

    #[test]
    fn every_row_has_a_sound_and_finite_derivation(
        (rules, tables) in program(),
        directives in directives(),
        is_announced: bool,
    ) {
        let mut database = database(&rules, directives, false);
        if is_announced {
            let all: Vec<_> = database.program().relations().collect();
            database.keep_only_for(&all, &all, usize::MAX);
        }
        audit_all(database, &rules, &tables);
    }
}
