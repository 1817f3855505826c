//! The kernel gives the answers of plain evaluation, on any graph and however it is probed.

use proptest::collection::vec;
use proptest::prelude::*;
use tenure::datalog::{Database, Options};

use crate::support::{Tables, compile, rows, seeded};

const RULES: &str = "
    .decl edge(From: number, To: number)     .decl seed(Value: number, Node: number)
    .decl kill(Value: number, Node: number)  .decl stop(Node: number, Value: number)
    .decl horizon(Value: number, Node: number)
    .input edge, seed, kill, stop, horizon
    .decl reach(A: number, B: number)
    .decl probed(A: number, B: number)       .decl missed(A: number, B: number)
    .decl by_first(A: number, B: number)     .decl by_second(A: number, B: number)
    .decl firsts(A: number)                  .decl seconds(B: number)
    .decl counted(A: number, N: number)      .decl kept(A: number, Key: number)
    probed(A, B) :- (kill(A, B); stop(A, B)), reach(A, B).
    missed(A, B) :- (kill(A, B); stop(A, B)), !reach(A, B).
    by_first(A, B) :- stop(A, _), reach(A, B).
    by_second(A, B) :- stop(B, _), reach(A, B).
    firsts(A) :- reach(A, _).
    .decl near(Case: number, A: number, B: number)
    near(0, A, M) :- (kill(A, B); stop(A, B)), M = min X : { reach(A, X), X > B }.
    near(1, B, M) :- (kill(A, B); stop(A, B)), M = max X : { reach(X, B), X <= A }.
    near(2, A, M) :- (kill(A, B); stop(A, B)), M = max X : { reach(A, X) }.
    near(3, A, X) :- (kill(A, B); stop(A, B)), reach(A, X), X >= B.
    near(4, M, N) :- M = max X : { reach(X, _) }, N = min X : { reach(_, X) }.
    seconds(B) :- reach(_, B).
    counted(A, N) :- seed(A, _), N = count : { reach(A, _) }.
    counted(-1, N) :- N = count : { reach(_, _) }.
    kept(A, Key) :- (kill(A, B); stop(A, B)), map_empty(E), map_put(E, B, \"t\", K),
        map_keep(K, reach, A, L), map_entry(L, Key, _).";

const OUTPUTS: [&str; 10] = [
    "near",
    "probed",
    "missed",
    "by_first",
    "by_second",
    "firsts",
    "seconds",
    "counted",
    "kept",
    "reach",
];

fn rule() -> impl Strategy<Value = String> {
    let one_of = |choices: &'static [&'static str]| proptest::sample::select(choices);
    let parts = (
        one_of(&["edge(P, Q)", "edge(Q, P)", "edge(P, Q), !stop(Q, _)"]),
        one_of(&[
            "",
            ", !kill(V, Q)",
            ", !kill(V, P)",
            ", !stop(P, V), !kill(V, Q)",
            ", !kill(V, P), !stop(P, V)",
        ]),
        one_of(&[
            "",
            "",
            ", horizon(V, L), Q <= L",
            ", horizon(V, L), Q >= L",
            ", horizon(V, L), L > Q",
            ", horizon(V, _)",
        ]),
    );
    (parts, any::<bool>()).prop_map(|((edge, kill, horizon), value_first)| match value_first {
        true => {
            format!("reach(V, P) :- seed(V, P). reach(V, Q) :- reach(V, P), {edge}{kill}{horizon}.")
        }
        false => {
            format!("reach(P, V) :- seed(V, P). reach(Q, V) :- {edge}{kill}{horizon}, reach(P, V).")
        }
    })
}

/// Mostly a chain, like a control-flow graph, with short jumps, dead ends and a few wild edges.
fn facts() -> impl Strategy<Value = Tables> {
    (
        prop_oneof![4..20i32, 100..500i32],
        prop_oneof![8 => Just(0i32), 1 => Just(-3), 1 => Just(i32::MAX - 1100)],
    )
        .prop_flat_map(|(nodes, base): (i32, i32)| {
            let events = || vec((0..5, 0..nodes + 2), 0..12);
            let steps = vec((0..100i32, -4..6i32), nodes as usize);
            (
                Just((nodes, base)),
                steps,
                vec((0..nodes, 0..nodes), 0..6),
                [events(), events(), events(), events()],
            )
        })
        .prop_map(
            |((nodes, base), steps, mut edges, [seed, kill, stop, horizon])| {
                for (node, (dice, jump)) in (0i32..).zip(steps) {
                    // A loop whose header is its only exit.
                    let is_latch = node % 7 == 3 && dice > 20;
                    edges.extend(
                        is_latch
                            .then_some([(node, node - 2), (node - 2, node + 1)])
                            .into_iter()
                            .flatten(),
                    );
                    edges.extend((dice > 0 && !is_latch).then_some((node, node + 1)));
                    edges.extend((dice % 3 == 0).then_some((node, (node + jump).max(0))));
                    edges.extend((dice % 5 == 0).then_some((node, nodes + 6 + node / 5)));
                }
                let events = |rows: Vec<(i32, i32)>| {
                    rows.into_iter()
                        .map(|(value, node)| vec![value, base + node])
                        .collect()
                };
                Tables(vec![
                    (
                        "edge",
                        edges
                            .into_iter()
                            .map(|(from, to)| vec![base + from, base + to])
                            .collect(),
                    ),
                    ("seed", events(seed)),
                    ("kill", events(kill)),
                    (
                        "stop",
                        stop.into_iter()
                            .map(|(value, node)| vec![base + node, value])
                            .collect(),
                    ),
                    ("horizon", events(horizon)),
                ])
            },
        )
}

/// A graph with no order in it, and more values than one row of bits holds.
fn tangled_facts() -> impl Strategy<Value = Tables> {
    let events = |count| {
        vec(
            (0..700i32, 0..60i32).prop_map(|(value, node)| vec![value, node]),
            count,
        )
    };
    (
        vec(vec(0..60i32, 2), 130),
        events(900),
        events(1500),
        events(700),
    )
        .prop_map(|(edge, mut seed, kill, horizon)| {
            seed.push(vec![650, 99]);
            let stop = kill
                .iter()
                .step_by(90)
                .map(|row| vec![(row[1] + 1) % 60, row[0]])
                .collect();
            Tables(vec![
                ("edge", edge),
                ("seed", seed),
                ("kill", kill),
                ("stop", stop),
                ("horizon", horizon),
            ])
        })
}

fn compare(rule: &str, facts: &Tables, outputs: &[&str]) {
    let [mut fast, mut plain] = [true, false].map(|kernel| {
        Database::new(compile(
            &format!("{RULES} {rule}"),
            Options {
                kernel,
                ..Options::default()
            },
        ))
    });
    for name in outputs {
        assert_eq!(
            rows(&mut fast, name, facts),
            rows(&mut plain, name, facts),
            "{name}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn bit_rows_agree_with_plain_evaluation(rule in rule(), facts in tangled_facts()) {
        compare(&rule, &facts, &["reach"]);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn agrees_with_plain_evaluation(rule in rule(), facts in facts()) {
        compare(&rule, &facts, &OUTPUTS);
    }
}

/// Written out, this relation would be far past the limit on rows.
#[test]
fn long_ranges_are_never_expanded() {
    let rule = "reach(V, P) :- seed(V, P). reach(V, Q) :- reach(V, P), edge(P, Q), !kill(V, Q).";
    let (nodes, values) = (100_000, 5_000);
    let edges = (0..nodes).flat_map(|node| [vec![node, node + 1], vec![node, nodes + 1 + node]]);
    let facts = Tables(vec![
        ("edge", edges.collect()),
        (
            "seed",
            (0..values).map(|value| vec![value, value]).collect(),
        ),
        (
            "kill",
            (0..values)
                .map(|value| vec![value, value + 50_000])
                .collect(),
        ),
        ("stop", vec![vec![40_000, 0]]),
    ]);
    let mut database = Database::new(compile(&format!("{RULES} {rule}"), Options::default()));
    assert_eq!(rows(&mut database, "missed", &facts).len(), 5_001);
    assert_eq!(rows(&mut database, "by_second", &facts).len(), 5_000);
    assert_eq!(
        database.len(database.program().relation("reach").unwrap()),
        5_000 * 100_000
    );
}
