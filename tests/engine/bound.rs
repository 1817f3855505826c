//! The `.bound` directive.

use tenure::datalog::{Database, Options};

use crate::support::{compile, show};

/// Each step from point 0 to point 3 sets a key to one of the `choice` values.
fn states(choices: &str, settings: &str, options: Options) -> Database {
    let text = format!(
        r#".decl choice(Function: number, Value: symbol) {choices}
        .decl state(Function: number, Point: number, Known: map)
        .decl lost(Function: number, Point: number)
        .decl last(Function: number, Known: map)
        .decl same(Function: number, Key: number)
        .bound state({settings}, overflow = lost)
        same(F, 0) :- choice(F, _).
        state(F, 0, K) :- choice(F, _), map_empty(K).
        state(F, P + 1, L) :- state(F, P, K), P < 3, choice(F, X), map_put(K, P, X, L).
        last(F, K) :- state(F, 3, K)."#
    );
    Database::new(compile(&text, options))
}

const FLAGS: &str = r#"choice(1, "t"). choice(1, "f")."#;
const MERGE: &str = r#"vary = ("t", "f"), merge = 2, mark = (-1, "t")"#;

#[test]
fn a_full_group_keeps_only_what_all_share() {
    let mut database = states(FLAGS, MERGE, Options::default());
    assert_eq!(
        show(&mut database, "last"),
        "1,{-1=t}; 1,{2=f -1=t}; 1,{2=t -1=t}"
    );
    assert_eq!(show(&mut database, "lost"), "");
}

#[test]
fn a_relation_can_list_what_varies() {
    let choices = format!("{FLAGS} .decl flag(Value: symbol) flag(X) :- choice(_, X).");
    let settings = MERGE.replace(r#"("t", "f")"#, "flag");
    let [listed, written] =
        [&*settings, MERGE].map(|it| show(&mut states(&choices, it, Options::default()), "last"));
    assert_eq!(listed, written);
    assert!(listed.contains("-1=t"));
}

#[test]
fn rows_that_are_set_apart_have_their_own_budget() {
    let lost = |apart: &str| {
        let text = format!(
            r#".decl state(Function: number, Point: number, Kind: map, Known: map)
            .decl lost(Function: number, Point: number, Kind: map)
            .decl first_lost(Point: number, Kind: symbol)
            .bound state(budget = 4, per = Function, {apart} overflow = lost)
            state(1, P, Kind, K) :- map_empty(K), (P = 0, X = "long"; P = 7, X = "short"), map_put(K, -1, X, Kind).
            state(F, P + 1, Kind, K) :- state(F, P, Kind, K), P < 9.
            first_lost(P, X) :- lost(_, P, Kind), map_get(Kind, -1, X)."#
        );
        show(
            &mut Database::new(compile(&text, Options::default())),
            "first_lost",
        )
    };
    assert_eq!(lost(""), "2,long; 9,short");
    assert_eq!(lost("apart = (Kind, -1),"), "4,long");
}

#[test]
fn options_override_the_limits() {
    let mut database = states(
        FLAGS,
        MERGE,
        Options {
            merge_after: Some(8),
            ..Options::default()
        },
    );
    assert_eq!(show(&mut database, "last").matches('{').count(), 8);
    assert!(!show(&mut database, "last").contains("-1"));
}

#[test]
fn groups_past_the_limit_are_dropped_and_reported() {
    let mut database = states(FLAGS, "drop = 2", Options::default());
    assert_eq!(
        show(&mut database, "last"),
        "1,{0=f 1=f 2=f}; 1,{0=f 1=f 2=t}"
    );
    assert_eq!(show(&mut database, "lost"), "1,2; 1,3");
}

#[test]
fn a_budget_is_counted_for_each_key() {
    let choices = format!(r#"{FLAGS} choice(2, "t")."#);
    let mut apart = states(&choices, "budget = 5, per = Function", Options::default());
    assert_eq!(show(&mut apart, "last"), "2,{0=t 1=t 2=t}");
    assert_eq!(show(&mut apart, "lost"), "1,3");
    let mut together = states(
        &choices,
        "budget = 5, per = same(Function)",
        Options::default(),
    );
    assert_eq!(show(&mut together, "lost"), "1,2; 2,2");
}

#[test]
fn a_scale_multiplies_the_budgets_of_its_keys() {
    let choices = format!(
        r#"{FLAGS} choice(2, "t"). choice(2, "f"). choice(3, "t"). choice(3, "f").
        .decl factor(Function: number, Factor: number) factor(1, 3). factor(2, -1)."#
    );
    for budget in ["budget = 3", "entries = 4"] {
        let settings = format!("{budget}, per = Function, scale = factor");
        let lost = show(&mut states(&choices, &settings, Options::default()), "lost");
        let point = if budget == "budget = 3" { 2 } else { 3 };
        assert_eq!(lost, format!("2,{point}; 3,{point}"));
    }
}

#[test]
fn entries_are_a_budget_too() {
    // The maps of function 1 have 2 entries together after the first choice, and 10 after the second.
    let lost = |entries: u32| {
        let settings = format!("entries = {entries}, per = Function");
        show(&mut states(FLAGS, &settings, Options::default()), "lost")
    };
    assert_eq!([2, 10, 11].map(lost), ["1,2", "1,3", ""]);
}

#[test]
fn the_keys_of_a_full_pool_merge_at_once() {
    // After two choices each function has 3 + 1 rows that found company, and 7 in all.
    let exact_maps = |pools: &str| {
        let choices = format!(
            r#"{FLAGS} choice(2, "t"). choice(2, "f"). choice(3, "t"). choice(3, "f").
            .decl pool(Function: number, Pool: number, Factor: number) {pools}"#
        );
        let settings = r#"vary = ("t", "f"), mark = (-1, "t"), budget = 8, per = Function, pool = pool, crowd = 1"#;
        let mut database = states(&choices, settings, Options::default());
        assert_eq!(show(&mut database, "lost"), "");
        let last = show(&mut database, "last");
        let exact = last.split("; ").filter(|row| !row.contains("-1"));
        let functions = exact.map(|row| &row[..1]).collect::<String>();
        ["1", "2", "3"].map(|function| functions.matches(function).count())
    };
    assert_eq!(exact_maps(""), [8, 8, 8]);
    let apart = "pool(1, 0, 1). pool(2, 1, 1).";
    assert_eq!(exact_maps(apart), [8, 8, 8]);
    let together = "pool(1, 0, 1). pool(2, 0, 1). pool(3, 1, 1).";
    assert_eq!(exact_maps(together), [1, 1, 8]);
    let scaled = "pool(1, 0, 2). pool(2, 0, 2).";
    assert_eq!(exact_maps(scaled), [8, 8, 8]);
}

#[test]
fn other_rows_in_the_database_change_nothing() {
    for settings in [MERGE, "drop = 3"] {
        let alone = show(&mut states(FLAGS, settings, Options::default()), "last");
        let choices = format!(r#"choice(0, "f"). choice(0, "x"). {FLAGS}"#);
        let crowded = show(&mut states(&choices, settings, Options::default()), "last");
        assert_eq!(crowded[crowded.find("1,{").unwrap()..], alone);
    }
}
