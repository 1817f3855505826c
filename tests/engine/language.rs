//! What each construct of the language means.

use tenure::datalog::{Database, Options, Program, RuleSource};

use crate::support::{compile, show, solve};

const EDGES: &str = "
    .decl edge(From: number, To: number)
    edge(1, 2). edge(1, 3). edge(2, 3). edge(3, 3). edge(4, 1).";

#[track_caller]
fn over_edges(columns: usize, rules: &str, expected: &str) {
    let columns: Vec<_> = (0..columns)
        .map(|column| format!("C{column}: number"))
        .collect();
    assert_eq!(
        solve(&format!(
            "{EDGES} .decl out({}) {rules}",
            columns.join(", ")
        )),
        expected
    );
}

#[test]
fn joins_negation_and_repeated_variables() {
    over_edges(1, "out(X) :- edge(X, X).", "3");
    over_edges(1, "out(X) :- edge(X, _), !edge(_, X).", "4");
    over_edges(1, "out(X) :- edge(X, _), !edge(X, X), !edge(X, 1).", "1; 2");
    over_edges(2, "out(X, Z) :- edge(X, Y), edge(Y, Z), X > Z.", "4,2; 4,3");
}

#[test]
fn disjunctions_and_several_heads() {
    over_edges(
        1,
        "out(X) :- edge(X, Y), (Y = 1; Y = 2, (X + 1) = Y).",
        "1; 4",
    );
    over_edges(1, ".decl no(X: number) out(X) :- no(X); edge(X, 1).", "4");
    over_edges(1, "out(X) :- edge(Y, X), (Y = 4; out(Y)).", "1; 2; 3");
    over_edges(
        1,
        "out(X) :- /* a(X). */ edge (X, 1), // b(X);\n \"c(.\" != \";\".",
        "4",
    );
    over_edges(1, "out(X), out(-Y) :- edge(X, Y), X = 4.", "-1; 4");
}

#[test]
fn arithmetic_follows_the_usual_precedence() {
    over_edges(
        1,
        "out(2 + 3 * 4 - 1). out(min(7, 9) % 4). out(2147483647 + 1).",
        "13; 2147483648; 3",
    );
    over_edges(1, "out(6 / (X - 1)) :- edge(X, _).", "2; 3; 6");
    over_edges(1, "out(-2147483648 / -1).", "2147483648");
    over_edges(1, "out(X) :- edge(X, X + 1).", "1; 2");
    over_edges(1, "out(X) :- edge(X, _), -X < -2.", "3; 4");
}

#[test]
fn aggregates() {
    over_edges(
        2,
        "out(X, M) :- edge(X, _), M = min Y : { edge(X, Y) }.",
        "1,2; 2,3; 3,3; 4,1",
    );
    over_edges(
        2,
        "out(X, M) :- edge(X, _), M = max Y : { edge(Y, X) }.",
        "1,4; 2,1; 3,3",
    );
    over_edges(
        2,
        "out(X, N) :- edge(X, _), N = count : { edge(_, X) }.",
        "1,1; 2,1; 3,3; 4,0",
    );
    over_edges(
        2,
        "out(A, B) :- A = sum X : { edge(X, _) }, B = max X * 2 : edge(_, X).",
        "11,6",
    );
    over_edges(
        1,
        "out(N) :- N = count : { edge(X, 3), count : { edge(X, _) } > 1 }.",
        "1",
    );
}

#[test]
fn rank_numbers_the_distinct_tuples_of_each_group() {
    let all = "out(X, Y, N) :- edge(X, Y), N = rank Y, X : { edge(X, Y) }.";
    over_edges(3, all, "1,2,1; 1,3,2; 2,3,3; 3,3,4; 4,1,0");
    let grouped = "out(X, Y, N) :- edge(X, Y), N = rank X : { edge(X, Y) }.";
    over_edges(3, grouped, "1,2,0; 1,3,0; 2,3,1; 3,3,2; 4,1,0");
    let distinct = "out(X, N) :- edge(X, _), N = rank X : edge(X, _).";
    over_edges(2, distinct, "1,0; 2,1; 3,2; 4,3");
    let absent = "out(X, rank X : { edge(_, Y), X = 2 - Y }) :- X = -5; X = 0; X = 9.";
    over_edges(2, absent, "-5,0; 0,1; 9,3");
}

#[test]
fn rank_lists_its_tuples_once_however_many_rounds_ask() {
    let rules = ".decl n(X: number) n(0). n(X + 2) :- n(X), X < 6000.
        .decl walk(X: number) walk(0). walk(2 * N + 2) :- walk(X), n(X), N = rank X : { n(X) }.
        .decl out(X: number) out(X) :- X = max Y : walk(Y).";
    let options = Options {
        step_limit: 50_000,
        ..Options::default()
    };
    assert_eq!(
        show(&mut Database::new(compile(rules, options)), "out"),
        "6002"
    );
}

#[test]
fn a_type_may_list_its_values() {
    let rules = r#".type Owned <: Storage = "heap" .type Kept <: Storage
        .type Storage <: symbol = "heap" | "stack"
        .decl out(Storage: Kept) out("stack"). out(S) :- out(T), T != "heap", S = "heap"."#;
    assert_eq!(solve(rules), "heap; stack");
    let program = compile(rules, Options::default());
    let column = &program
        .declaration(program.relation("out").unwrap())
        .columns[0];
    assert_eq!(column.values.as_deref().unwrap(), ["heap", "stack"]);
    assert_eq!(column.admit("heap"), Ok(()));
    assert_eq!(
        column.admit("stak").unwrap_err().to_string(),
        r#""stak" is not a value of `Kept`; the values are "heap", "stack"; did you mean "stack"?"#
    );
}

#[test]
fn comparisons_narrow_a_join_on_either_side_of_zero() {
    let numbers = ".decl n(X: number) n(-50). n(X + 1) :- n(X), X < 50.";
    over_edges(
        1,
        &format!("{numbers} out(X) :- edge(4, Y), n(X), -Y <= X, X < Y."),
        "-1; 0",
    );
    over_edges(
        1,
        &format!("{numbers} out(X) :- edge(4, Y), n(X), X < Y - 49."),
        "-49; -50",
    );
    over_edges(
        1,
        &format!("{numbers} out(M) :- edge(4, Y), M = max X : {{ n(X), X < Y - 3 }}."),
        "-3",
    );
}

#[test]
fn a_constant_may_be_declared_after_its_use() {
    over_edges(
        2,
        "out(LOOP, N) :- edge(LOOP, LOOP), N = count : { edge(_, LOOP) }. .const LOOP = 3",
        "3,3",
    );
}

#[test]
fn recursion_may_be_mutual_and_non_linear() {
    let closure = "out(X, Y) :- edge(X, Y). out(X, Z) :- out(X, Y), out(Y, Z).";
    over_edges(2, closure, "1,2; 1,3; 2,3; 3,3; 4,1; 4,2; 4,3");
    let even = ".decl odd(N: number) out(0). odd(N + 1) :- out(N), N < 5. out(N + 1) :- odd(N).";
    over_edges(1, even, "0; 2; 4; 6");
}

#[test]
fn a_recursion_may_join_more_rows_than_it_takes_at_once() {
    let rules = ".decl n(X: number) n(0). n(X + 1) :- n(X), X < 299.
        .decl pair(X: number, Y: number, Unused: number) pair(X, Y, Z) :- n(X), n(Y), edge(1, Z).
        .decl same(X: number, Y: number) same(X, X) :- n(X).
        .decl at(Round: number, X: number, Y: number) at(0, X, X) :- n(X).
        at(Round + 1, X, Y) :- at(Round, X, X), Round < 2, pair(X, Y, _), !same(X, Y), n(Y).
        out(N) :- same(0, 0), N = count : at(_, _, _).";
    over_edges(1, rules, &(300 + 300 * 299).to_string());
}

#[test]
fn a_relation_may_have_no_columns() {
    let rules = ".decl yes() .decl never() yes() :- edge(_, 3). never() :- edge(9, _).";
    over_edges(
        1,
        &format!("{rules} out(1) :- yes(), !never(). out(2) :- never()."),
        "1",
    );
}

#[test]
fn strings() {
    let rules = r#".decl word(W: symbol) word("memref.alloc"). word("a\"b"). .decl out(W: symbol)
        out(cat(W, "!", to_string(-1))) :- word(W), starts_with(W, "memref"), contains("all", W).
        out(W) :- word(W), !contains(".", W)."#;
    assert_eq!(solve(rules), "a\"b; memref.alloc!-1");
}

#[test]
fn functions_on_strings_mean_what_they_do_in_souffle() {
    let text = |term: &str| {
        solve(&format!(
            ".decl out(S: symbol) out(cat(\"<\", {term}, \">\"))."
        ))
    };
    for (start, length, part) in [
        (2, 3, "<llo>"),
        (4, 9, "<o>"),
        (1, -1, "<ello>"),
        (5, 1, "<>"),
        (6, 1, "<>"),
        (-1, 2, "<>"),
    ] {
        assert_eq!(text(&format!("substr(\"Hello\", {start}, {length})")), part);
    }
    assert_eq!(text(r#"substr("é", 0, 1)"#), "<\u{fffd}>");
    over_edges(1, r#"out(strlen("")). out(N) :- strlen("né") = N."#, "0; 3");
    for (written, number) in [
        ("-12 : i64", "-12"),
        (" +7", "7"),
        ("010", "10"),
        ("-0x1f", "-31"),
        ("0b101", "5"),
        ("0xg", "0"),
        ("4x8xf32", "4"),
        ("-9223372036854775808", "-9223372036854775808"),
    ] {
        over_edges(1, &format!("out(to_number({written:?}))."), number);
    }
    let words =
        r#".decl word(W: symbol) word("ab"). word("abc"). word("12"). .decl out(W: symbol)"#;
    let matching = |test: &str| solve(&format!("{words} out(W) :- word(W), {test}."));
    assert_eq!(matching(r#"match("a|ab", W)"#), "ab");
    assert_eq!(matching(r#"!match("a.*", W)"#), "12");
    assert_eq!(matching(r#"word(V), match(cat(V, "."), W)"#), "abc");
    assert_eq!(matching(r#"match("\\d+", W), to_number(W) > 3"#), "12");
}

#[test]
fn a_relation_may_have_the_name_of_a_function_on_strings() {
    let rules = "out(X) :- match(X), strlen(X, 3).
        .decl match(X: number) match(2).
        .decl strlen(X: number, Y: number) strlen(X, Y) :- edge(X, Y).";
    over_edges(1, rules, "2");
}

#[test]
fn maps() {
    let base = r#".decl base(K: map) .decl live(P: number, V: number) live(7, 2). live(8, 1).
        base(M) :- map_empty(K), map_put(K, 2, "f", L), map_put(L, 1, "t", M)."#;
    let maps = |rule: &str| {
        solve(&format!(
            "{base} .decl out(K: map) out(L) :- base(K), {rule}."
        ))
    };
    assert_eq!(maps(r#"map_put(K, 1, "no", L)"#), "{2=f}");
    assert_eq!(
        maps(r#"map_put(K, -1, "x", J), map_keep(J, live, 7, L)"#),
        "{2=f -1=x}"
    );
    assert_eq!(
        maps(r#"map_empty(E), map_put(E, 1, "x", W), map_union(K, W, L)"#),
        "{1=x 2=f}"
    );
    assert_eq!(
        maps(r#"map_get(K, 3, "no"), map_has(K, "t"), !map_has(K, "x"), L = K"#),
        "{1=t 2=f}"
    );
    assert_eq!(maps(r#"!map_get(K, 1, "t"), L = K"#), "");
    assert_eq!(
        maps(r#"map_entry(K, Key, "f"), map_put(K, Key + 1, "x", L)"#),
        "{1=t 2=f 3=x}"
    );
}

#[test]
fn pairs_work_in_both_directions() {
    let rules = ".decl id(Id: number) id(Id) :- edge(4, Y), pair_id(4, Y, Id).
        out(X, Y) :- id(Id), pair_id(X, Y, Id).";
    over_edges(2, rules, "4,1");
}

#[test]
fn a_later_source_may_shadow_a_plain_relation() {
    let library = ".decl own(X: number) own(1). @public .decl open(X: number) open(X) :- own(X).";
    let compile = |text: &'static str| {
        let sources = [library, text].map(|text| RuleSource {
            name: "test.dl".into(),
            text: text.into(),
        });
        Program::compile(
            sources.to_vec(),
            Options {
                first_shadowing_source: 1,
                ..Options::default()
            },
        )
    };
    let user = r#"out(X, Y) :- open(X), own(Y).
        .decl own(Y: symbol) own("a"). .decl out(X: number, Y: symbol)"#;
    let program = compile(user).unwrap();
    assert_ne!(program.visible_relation("own"), program.relation("own"));
    assert_eq!(show(&mut Database::new(program.into()), "out"), "1,a");
    assert!(
        compile(".decl open(X: number)")
            .unwrap_err()
            .message
            .contains("twice")
    );
}

#[test]
fn the_examples_of_the_manual_work() {
    let blocks = include_str!("../../docs/rule-language.md")
        .split("```prolog")
        .skip(1);
    let examples: Vec<_> = blocks
        .map(|block| compile(block.split("```").next().unwrap(), Options::default()))
        .collect();
    assert_eq!(
        show(&mut Database::new(examples[0].clone()), "straight"),
        "1,1"
    );
}

#[test]
fn an_image_fits_sources_with_other_line_ends() {
    let text = "\u{feff}.decl out(X: number)\r\nout(1).\r\nout(2).";
    let compiled = crate::support::compile(text, Options::default());
    let mut sources = compiled.sources().to_vec();
    sources[0].text = text.into();
    let image = compiled.to_image().unwrap().leak();
    let loaded = Program::from_image(image, sources, Options::default()).unwrap();
    let rules = loaded.rules(loaded.relation("out").unwrap());
    assert_eq!(
        Vec::from_iter(rules.map(|rule| rule.1)),
        ["out(1).", "out(2)."]
    );
}
