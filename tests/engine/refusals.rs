//! Mistakes in rule text, and rules that run away.

use proptest::collection::vec;
use proptest::prelude::*;
use tenure::datalog::{Database, Limit, NoFacts, Options, Query};

use crate::support::{compile, seeded, solve, try_compile};

const SCHEMA: &str = ".type Op <: number .type Value <: number
.decl frees(Op: Op, Value: Value) .decl op(Op: Op, Name: symbol) .decl out(Op: Op)\n";

#[test]
fn mistakes_get_a_caret_and_a_suggestion() {
    let rules = [
        "out(Op) :- free(Op, _).",
        "out(Op) :- frees(Op).",
        "out(Op) :- frees(_, Op).",
        "out(Op) :- frees(Op, Value), Op < Value.",
        "out(Op) :- op(Op, 3).",
        "out(Op) :- op(Op, Name), Name < \"b\".",
        "out(Oper) :- frees(Opre, _).",
        "out(Op) :- op(Op, _), !op(Op, heap).",
        "out(_) :- op(_, _).",
        "out(Op) :- op(Op, _), !out(Op).",
        "out(N) :- N = count : { out(_) }.",
        "out(Op) :- op(Op, _)",
        "out(Op) :- op(Op, \"open).",
        "out(9223372036854775808).",
        r#"out(Op) :- op(Op, Name), match("a)(b", Name)."#,
        "out(Op) :- op(Op, Name), map_get(Name, 1).",
        ".decl out(Op: Op)",
        ".decl other(Value: Valeu)",
        ".dcl other()",
        ".type A <: B .type B <: A",
        ".bound out(merge = 2)",
        ".decl s(P: number, K: map) .bound s(budget = 9, per = P, crowd = 2)",
        ".decl s(P: number, K: map) .bound s(budget = 9, per = P, crowd = 2, pool = op)",
        ".decl s(P: number, K: map) .bound s(budget = 9, per = P, apart = (K, 1))",
        ".decl s(P: number, K: map) .bound s(vary = op)",
        "\t/* never closed",
    ];
    let queries = [
        "fres",
        "frees(Op, V), op(V, _)",
        "frees(Op, _); op(_, Name)",
        "frees(Op, V) op",
    ];
    let program = compile(SCHEMA, Options::default());
    let rules =
        rules.map(|rule| try_compile(&format!("{SCHEMA}{rule}"), Options::default()).unwrap_err());
    let queries = queries.map(|query| Query::compile(&program, query).unwrap_err());
    let messages: Vec<_> = rules
        .iter()
        .chain(&queries)
        .map(ToString::to_string)
        .collect();
    insta::with_settings!({ snapshot_path => "../../snapshots", omit_expression => true }, {
        insta::assert_snapshot!(messages.join("\n\n"));
    });
}

#[test]
fn a_string_that_its_type_does_not_list_is_refused() {
    let schema = r#".type Storage <: symbol = "heap" | "stack"
        .decl storage(Id: number, Storage: Storage) .decl word(Word: symbol) word("known")."#;
    let refusal = |rule: &str| try_compile(&format!("{schema} {rule}"), Options::default());
    let program = compile(schema, Options::default());
    let bodies = [
        "storage(_, TEXT)",
        "word(_), !storage(1, TEXT)",
        "storage(_, S), S = TEXT",
        "word(S), storage(_, S), TEXT != S",
        "storage(_, S), (S = \"heap\"; S = TEXT)",
        "N = count : { storage(_, TEXT) }",
        "storage(_, as(TEXT, Storage))",
    ];
    for text in [r#""stak""#, r#""known""#] {
        let expected = format!("{text} is not a value of `Storage`");
        for body in bodies.map(|body| body.replace("TEXT", text)) {
            let rule = format!("word(\"found\") :- {body}.");
            assert_eq!(refusal(&rule).unwrap_err().message, expected, "{rule}");
            assert_eq!(
                Query::compile(&program, &body).unwrap_err().message,
                expected
            );
        }
        for rule in [
            "storage(1, TEXT).",
            "storage(1, S) :- S = TEXT.",
            ".type Narrow <: Storage = TEXT",
        ] {
            assert_eq!(
                refusal(&rule.replace("TEXT", text)).unwrap_err().message,
                expected
            );
        }
    }
    let numbers = refusal(r#".type Id <: number = "one""#).unwrap_err();
    assert_eq!(
        numbers.message,
        "only a subtype of `symbol` can list its values"
    );
}

#[test]
fn line_ends_and_a_byte_order_mark_change_nothing() {
    let rules = "//! File.\n/// Doc.\n.decl out(X: number) // One.\nout(1).\n";
    let faulty = format!("{rules}out(\"a).\nout(\"b\").");
    let expected = try_compile(&faulty, Options::default()).unwrap_err();
    for (mark, end) in [
        ("", "\r"),
        ("", "\r\n"),
        ("\u{feff}", "\r"),
        ("\u{feff}", "\n"),
    ] {
        let saved = |text: &str| format!("{mark}{}", text.replace('\n', end));
        assert_eq!(solve(&saved(rules)), "1");
        assert_eq!(
            try_compile(&saved(&faulty), Options::default()).unwrap_err(),
            expected
        );
    }
}

#[test]
fn comments_and_annotations_are_kept_however_the_file_is_saved() {
    let text = "\u{feff}//! The file.\r\n/// One\r\n/// two.\r\n\
        @check(name = \"a\\n\")\r\n@public\r\n.decl out(X: number)";
    let program = compile(text, Options::default());
    let declaration = program.declaration(program.relation("out").unwrap());
    assert_eq!(
        (&*program.source_doc(0), &*declaration.doc),
        ("The file.", "One\ntwo.")
    );
    assert_eq!(
        declaration.annotations[0].arguments,
        [("name".to_owned(), "a\n".to_owned())]
    );
    assert_eq!(
        program
            .locate(declaration.annotations[1].position)
            .to_string(),
        "test.dl:5:1"
    );
}

#[test]
fn runaway_rules_stop_at_a_limit() {
    let options = Options {
        row_limit: 50_000,
        round_limit: 1000,
        step_limit: 500_000,
        memory_limit: 1 << 20,
        ..Options::default()
    };
    let limit = |declaration: &str, rules: &str| {
        let digits = ".decl n(X: number) n(0). n(X + 1) :- n(X), X < 300.";
        let program = compile(
            &format!("{digits} .decl out({declaration}) {rules}"),
            options.clone(),
        );
        let error = Database::new(program.clone())
            .derive(program.relation("out").unwrap(), &mut NoFacts)
            .unwrap_err();
        assert_eq!(error.relation, "out");
        error.limit
    };
    assert_eq!(
        limit("X: number", "out(0). out(X + 1) :- out(X)."),
        Limit::Rounds(1000)
    );
    assert_eq!(
        limit("X: number", "out(1). out(2 * X), out(2 * X + 1) :- out(X)."),
        Limit::Rows(50_000)
    );
    assert_eq!(
        limit("X: number", "out(X) :- n(X), n(Y), n(Z), X + Y + Z < 0."),
        Limit::Steps(500_000)
    );
    assert_eq!(
        limit("S: symbol", "out(\"a\"). out(cat(S, S)) :- out(S)."),
        Limit::Memory(1 << 20)
    );
}

#[test]
fn a_long_chain_of_relations_does_not_overflow_the_stack() {
    let links = (1..10_000).map(|link| {
        format!(
            ".decl r{link}(X: number) r{link}(X + 1) :- r0(_), r{}(X).\n",
            link - 1
        )
    });
    let ends = ".decl r0(X: number) r0(0). .decl out(X: number) out(X) :- r9999(X).";
    assert_eq!(solve(&(links.collect::<String>() + ends)), "9999");
}

#[test]
fn oversized_rules_are_refused_by_name() {
    let repeated = |part: &str| format!("{SCHEMA}out(X) :- op(X, _), {}", part.repeat(100_000));
    for part in [
        "(",
        "X = (",
        "-",
        "op(X, _), ",
        "(X = 1; X = 2), ",
        "X + ",
        "1 = count : { ",
        "min(X, ",
    ] {
        let message = try_compile(&repeated(part), Options::default())
            .unwrap_err()
            .message;
        assert!(
            ["limit", "at most", "expected"]
                .iter()
                .any(|word| message.contains(word)),
            "{part}: {message}"
        );
    }
}

const SAMPLE: &str = r#".type T <: number .decl e ( A : T , B : T ) .decl s ( P : T , K : map ) .decl o ( P : T )
    @a ( k = "é" ) .decl r ( A : T , B : T ) .demand r
    .bound s ( vary = ( "t" ) , merge = 1 , per = e ( P ) , overflow = o )
    e ( 1 , 2 ) . e ( 2 , 1 ) . r ( A , B ) :- e ( A , B ) . r ( A , C ) :- r ( A , B ) , e ( B , C ) , ! e ( A , C ) .
    s ( P , K ) :- r ( P , _ ) , map_empty ( K ) . o ( as ( N , T ) ) :- r ( 1 , A ) , N = count : { r ( A , _ ) } .
    s ( Q , M ) :- s ( P , K ) , ( e ( P , Q ) ; Q = min A : { e ( A , P ) } ) ,
    map_put ( K , P % 2 , "t" , L ) , map_keep ( L , r , Q , M ) ."#;

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn damaged_rules_never_panic(edits in vec((any::<usize>(), any::<usize>(), 0..4), 1..3)) {
        let mut words: Vec<&str> = SAMPLE.split(' ').collect();
        for (at, from, kind) in edits {
            let (at, from) = (at % words.len(), from % words.len());
            match kind {
                0 => drop(words.remove(at)),
                1 => words.insert(at, words[from]),
                _ => words[at] = words[from..].iter().find(|word| word.len() == words[at].len()).unwrap_or(&"_"),
            }
        }
        match try_compile(&words.join(" "), Options { round_limit: 100, ..Options::default() }) {
            Err(error) => prop_assert!(error.to_string().contains('^')),
            Ok(program) => {
                let mut database = Database::new(program.clone());
                for relation in program.relations() {
                    prop_assume!(database.derive(relation, &mut NoFacts).is_ok());
                    for row in database.rows(relation).collect::<Vec<_>>() {
                        prop_assert!(database.why(relation, &row, &mut NoFacts).unwrap().is_some());
                    }
                }
            }
        }
    }
}

#[test]
fn the_sample_is_valid_before_it_is_damaged() {
    assert_eq!(compile(SAMPLE, Options::default()).relations().count(), 4);
}
