//! Work that is not done twice or not at all, and rows that are not kept.

use tenure::datalog::{Database, Derivation, Method, Options, Premise};

use crate::support::{Client, Tables, compile, show};

#[test]
fn an_atom_without_variables_stays_behind_its_guard_beside_a_demand() {
    let rules = "
        .decl rare(X: number) .decl common(X: number) .decl costly() .decl asked(X: number) .decl out(X: number)
        .demand asked
        common(1). costly(). asked(X) :- common(X).
        out(X) :- rare(X), costly().
        out(X) :- common(X), rare(X), costly(), asked(X).
        out(X) :- common(X), asked(X).";
    let program = compile(rules, Options::default());
    let mut database = Database::new(program.clone());
    assert_eq!(show(&mut database, "out"), "1");
    assert!(!database.is_derived(program.relation("costly").unwrap()));
}

#[test]
fn demands_share_the_start_of_their_rule_and_derivations_do_not_show_it() {
    let rules = "
        .decl a(X: number) .decl b(X: number, Y: number) .decl c(Y: number) .decl d(Y: number) .decl out(Y: number)
        .demand c, d
        a(1). a(2). b(1, 5). b(2, 6). c(Y) :- b(_, Y). d(Y) :- b(1, Y).
        out(Y) :- a(X), b(X, Y), c(Y), d(Y).";
    let options = Options {
        statistics: true,
        ..Options::default()
    };
    let program = compile(rules, options);
    let mut database = Database::new(program.clone());
    assert_eq!(show(&mut database, "out"), "5");
    let entries = database.profile().entries();
    let joins = entries.iter().filter(|entry| entry.method == Method::Join);
    let literals = joins.flat_map(|entry| entry.join_orders.concat());
    assert_eq!(literals.filter(|literal| literal == "b(X, Y)").count(), 1);

    let (out, tables) = (program.relation("out").unwrap(), Tables::default());
    let why = database.why(out, &[5], &mut Client::new(&database, &tables));
    let Ok(Some(Derivation::Rule { premises, .. })) = why else {
        panic!("{why:?}");
    };
    let name = |relation| &*program.declaration(relation).name;
    let shown = premises.iter().map(|premise| match premise {
        Premise::Holds { relation, row } => format!("{}{row:?}", name(*relation)),
        Premise::Absent { .. } => panic!("{premise:?}"),
    });
    assert_eq!(Vec::from_iter(shown), ["a[1]", "b[1, 5]", "c[5]", "d[5]"]);
    let read = program.dependencies(out).into_iter().map(name);
    assert_eq!(Vec::from_iter(read), ["a", "b", "c", "d"]);
}

#[test]
fn a_relation_is_dropped_once_no_goal_can_read_it() {
    let rules = "
        .decl early(X: number) .decl shared(X: number) .decl none(X: number)
        .input early, shared, none
        .decl middle(X: number) .decl late(X: number) .decl first(X: number)
        .decl second(X: number) .decl idle(X: number)
        middle(X + 1) :- early(X), shared(X), !none(X).
        late(X + 1) :- middle(X).
        first(X) :- middle(X), late(_).
        second(X) :- shared(X).
        idle(X) :- none(X), early(X).";
    let program = compile(rules, Options::default());
    let id = |name| program.relation(name).unwrap();
    let tables = Tables(vec![("early", vec![vec![1]]), ("shared", vec![vec![1]])]);
    let mut database = Database::new(program.clone());
    let mut client = Client::new(&database, &tables);
    let goals = ["first", "idle", "second"].map(id);
    database.keep_only_for(&goals, &[], 0);
    database.derive(id("first"), &mut client).unwrap();
    assert!(!database.is_derived(id("early")) && database.is_derived(id("shared")));
    database.derive_all(&goals, &mut client).unwrap();
    assert_eq!(goals.map(|goal| database.len(goal)), [1, 0, 1]);
    assert_eq!(client.asked, ["early", "shared", "none"]);

    database.derive(id("early"), &mut client).unwrap();
    assert!(database.contains(id("early"), &[1]));
}
