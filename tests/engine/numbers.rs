//! Numbers that do not fit in a cell, and results that do not fit in a number.

use std::collections::BTreeSet;

use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use tenure::datalog::{Database, Facts, Limit, NoFacts, Options, Query, RelationId, Sink};

use crate::support::{compile, seeded, show, solve};

/// States the rows of the only input.
struct Pairs<'a>(&'a [[i64; 2]]);

impl Facts for Pairs<'_> {
    fn state(&mut self, _: RelationId, sink: &mut Sink<'_>) {
        for pair in self.0 {
            let cells = pair.map(|number| sink.number(number));
            sink.row(&cells);
        }
    }
}

/// A number beside one of the places where the representation changes or ends.
fn number() -> impl Strategy<Value = i64> {
    let edges = vec![
        0,
        1 << 30,
        -(1 << 30),
        1 << 31,
        -(1 << 31),
        1 << 32,
        i64::MAX,
        i64::MIN,
    ];
    (proptest::sample::select(edges), -2..3i64).prop_map(|(edge, step)| edge.saturating_add(step))
}

/// The answers to `query`, or `None` if it overflows. Each must have a derivation.
fn answers(rules: &str, query: &str, pairs: &[[i64; 2]]) -> Option<BTreeSet<Vec<i64>>> {
    let text = format!(".decl p(A: number, B: number) .input p {rules}");
    let program = compile(&text, Options::default());
    let query = Query::compile(&program, query).unwrap();
    let mut database = Database::new(program);
    let derived = database.derive_query(&query, &mut Pairs(pairs));
    let answer = derived
        .inspect_err(|error| assert_eq!(error.limit, Limit::Undefined))
        .ok()?;
    let rows: Vec<_> = database.rows(answer).collect();
    for row in rows.iter().take(3) {
        let why = database.why(answer, row, &mut Pairs(pairs)).unwrap();
        assert!(matches!(
            why,
            Some(tenure::datalog::Derivation::Rule { .. })
        ));
    }
    let numbers = |row: &[u32]| row.iter().map(|&cell| database.number(cell)).collect();
    Some(rows.iter().map(|row| numbers(row)).collect())
}

#[test]
fn arithmetic_is_exact_where_small_operands_give_a_large_result() {
    for bits in [14, 15, 16, 28, 29] {
        let edges = [(1 << bits) - 1, 1 << bits, -(1 << bits), -(1 << bits) - 1];
        for (left, right) in edges
            .into_iter()
            .flat_map(|it| edges.map(|other| (it, other)))
        {
            arithmetic_is_exact_or_refused(left, right);
        }
    }
}

fn arithmetic_is_exact_or_refused(left: i64, right: i64) {
    let (a, b) = (i128::from(left), i128::from(right));
    for (term, exact) in [
        ("A + B", Some(a + b)),
        ("A - B", Some(a - b)),
        ("A * B", Some(a * b)),
        ("A / B", a.checked_div(b)),
        ("A % B", a.checked_rem(b)),
        ("min(A, B)", Some(a.min(b))),
        ("max(A, B)", Some(a.max(b))),
        ("to_number(to_string(A))", Some(a)),
    ] {
        let row = |exact: i128| Some(vec![left, right, exact.try_into().ok()?]);
        let expected: Option<BTreeSet<_>> = exact.into_iter().map(row).collect();
        let stated = answers("", &format!("p(A, B), C = {term}"), &[[left, right]]);
        assert_eq!(stated, expected, "{term}");
        let written = answers("", &format!("A = {left}, B = {right}, C = {term}"), &[]);
        assert_eq!(written, expected, "{term}");
    }
}

fn searches_agree_with_filters(numbers: &BTreeSet<i64>) {
    let pairs: Vec<_> = numbers.iter().map(|&number| [7, number]).collect();
    let expect = |query: &str, found: &dyn Fn(i64) -> Vec<i64>| {
        let rows = |&given: &i64| {
            found(given)
                .into_iter()
                .map(move |found| vec![given, found])
        };
        let query = format!("p(7, Given), {query}");
        let expected = numbers.iter().flat_map(rows).collect();
        assert_eq!(answers("", &query, &pairs), Some(expected), "{query}");
    };
    let above = |given: i64| numbers.iter().copied().filter(move |&other| other > given);
    let below = |given: i64| numbers.range(..given).copied();
    expect("p(7, X), X > Given", &|given| above(given).collect());
    expect("p(7, X), X <= Given, X > -2147483648", &|given| {
        above(-2147483648).filter(|&other| other <= given).collect()
    });
    expect("X = min Y : { p(7, Y), Y > Given }", &|given| {
        above(given).take(1).collect()
    });
    expect("X = max Y : { p(7, Y), Y < Given }", &|given| {
        below(given).rev().take(1).collect()
    });
    expect("X = min Y : { p(_, Y) }", &|_| {
        numbers.iter().copied().take(1).collect()
    });
    expect("X = max Y : { p(K, Y), K != 0, Y < Given }", &|given| {
        below(given).rev().take(1).collect()
    });
    expect("X = rank Given : { p(_, Given) }", &|given| {
        vec![below(given).count() as i64]
    });
    expect("pair_id(Given, 1, _Id), pair_id(X, _, _Id)", &|given| {
        vec![given]
    });

    let total: i128 = numbers.iter().copied().map(i128::from).sum();
    let expected = i64::try_from(total).ok().map(|total| [vec![total]].into());
    assert_eq!(answers("", "X = sum Y : { p(_, Y) }", &pairs), expected);
}

/// Each value spreads along a chain of 40 nodes, as far as its own limit lets it.
fn the_kernel_takes_any_value_and_horizon(pairs: &[[i64; 2]]) {
    let rules = ".decl edge(A: number, B: number) edge(0, 1). edge(B, B + 1) :- edge(_, B), B < 39.
        .decl at(Value: number, Node: number) at(Value, 0) :- p(Value, _).
        at(Value, B) :- at(Value, A), edge(A, B), p(Value, Limit), B < Limit.";
    let nodes =
        |&[value, limit]: &[i64; 2]| (0..limit.clamp(1, 40)).map(move |node| vec![value, node]);
    let all: BTreeSet<_> = pairs.iter().flat_map(nodes).collect();
    assert_eq!(
        answers(rules, "at(Value, Node)", pairs).as_ref(),
        Some(&all)
    );
    for (node, pattern) in [(Some(1), "1"), (None, "_")] {
        let reached = all
            .iter()
            .filter(|row| node.is_none_or(|node| row[1] == node));
        let least = reached
            .map(|row| vec![row[0]])
            .find(|row| row[0] > -1073741825);
        let query = format!("X = min V : {{ at(V, {pattern}), V > -1073741825 }}");
        assert_eq!(
            answers(rules, &query, pairs),
            Some(least.into_iter().collect())
        );
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn arithmetic(left in number(), right in number()) {
        arithmetic_is_exact_or_refused(left, right);
    }

    #[test]
    fn searches(numbers in btree_set(number(), 0..24)) {
        searches_agree_with_filters(&numbers);
    }

    #[test]
    fn kernel(pairs in vec([number(), number()], 0..12)) {
        the_kernel_takes_any_value_and_horizon(&pairs);
    }
}

#[test]
fn a_large_number_may_be_a_constant_a_fact_or_the_key_of_a_map() {
    let rules = r#".const BIG = 0x100000000 .decl size(Bytes: number) size(4294967296).
        .decl none(Point: number, Key: number) .decl out(K: map)
        out(N) :- size(BIG), map_empty(K), map_put(K, BIG, "a", L), map_put(L, -BIG, "b", M),
            map_get(M, 4294967296, "a"), map_keep(M, none, 0, N)."#;
    assert_eq!(solve(rules), "{-4294967296=b}");
}

#[test]
fn a_bound_keeps_the_same_rows_whichever_large_number_came_first() {
    let rules = r#".decl out(Point: number, K: map) .bound out(drop = 1)
        out(0, L) :- map_empty(K), (N = 5000000000; N = 6000000000), map_put(K, N, "a", L)."#;
    for first in [5_000_000_000, 6_000_000_000] {
        let mut database = Database::new(compile(rules, Options::default()));
        database.number_cell(first);
        assert_eq!(show(&mut database, "out"), "0,{5000000000=a}");
    }
}

#[test]
fn what_cannot_be_computed_is_an_error_that_names_the_rule() {
    for (body, deed) in [
        (
            "X = 9223372036854775807 + 1",
            "computes 9223372036854775807 + 1, which does not fit in 64 bits",
        ),
        (
            r#"X = to_number("f32")"#,
            r#"gives `to_number` "f32", which does not start with a number that fits in 64 bits"#,
        ),
        (
            r#"X = 1, !match(cat("(", "a"), "a")"#,
            r#"gives `match` "(a", which is not a regular expression"#,
        ),
    ] {
        let text = format!(".decl out(X: number)\nout(X) :- {body}.");
        let program = compile(&text, Options::default());
        let out = program.relation("out").unwrap();
        let error = Database::new(program)
            .derive(out, &mut NoFacts)
            .unwrap_err()
            .to_string();
        assert!(error.starts_with("test.dl:2:"), "{error}");
        assert!(
            error.contains(&format!("a rule for `out` {deed}")),
            "{error}"
        );
    }
}

#[test]
fn an_aggregate_may_be_of_an_expression_in_parentheses() {
    let text = ".decl r(X: number) r(1). r(5).
        .decl out(A: number, B: number, C: number)
        out(A, B, C) :- A = min (X + 1) : { r(X) }, B = max (-X) : { r(X) }, C = min(max(A, B), 9).";
    assert_eq!(solve(text), "2,-1,2");
}

#[test]
fn a_zero_before_a_word_that_starts_with_b_is_a_number() {
    assert_eq!(
        solve(r#".decl out(X: number) out(to_number("0bytes"))."#),
        "0"
    );
}
