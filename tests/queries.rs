//! `tenure query`, `why`, `facts` and `explain`, and users' rules and tables.
#![cfg(feature = "cli")]

mod common;

use common::{Run, command, snapshot, tenure, tenure_on};
use serde_json::json;

const INPUT: &str = "tests/inputs/relations.mlir";

fn input() -> String {
    std::fs::read_to_string(format!("{}/{INPUT}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The rows of a query, each cell as `name:line`, with tabs between the cells.
fn rows_in(path: &str, query: &str) -> Vec<String> {
    let run = tenure(&["query", path, query]);
    assert_eq!(run.status, 0, "{run}");
    let text = run.stdout.replace(&format!(" at {path}"), "");
    text.lines().skip(1).map(String::from).collect()
}

/// Those on the input, with spaces.
fn rows(query: &str) -> Vec<String> {
    let rows = rows_in(INPUT, query).into_iter();
    rows.map(|row| row.replace('\t', " ")).collect()
}

/// Runs the command in a folder that holds `files`.
fn with_files(files: &[(&str, &str)], arguments: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    Run::of(command(arguments).current_dir(&folder))
}

/// The public relations of all languages. `tests/order` has those about tasks, which only MLIR has.
fn public_relations() -> Vec<String> {
    let catalog = tenure::Checker::new().catalog().unwrap();
    let relations = catalog.relations.iter();
    let shared = relations.filter(|it| it.is_public && it.languages == tenure::ir::Language::ALL);
    let mut names: Vec<_> = shared.map(|relation| relation.name.clone()).collect();
    names.sort();
    names
}

#[test]
fn each_public_relation_has_the_rows_of_its_snapshot() {
    for name in public_relations() {
        snapshot(&format!("relations/{name}"), rows(&name).join("\n"));
    }
}

/// Inputs that each kind of rules answers for. All but the plan have a use after free.
const KINDS_OF_INPUT: [(&str, &str); 4] = [
    ("path-rules", "tests/inputs/chosen-buffer.mlir"),
    ("schedule", "tests/inputs/schedule.mlir"),
    ("sil", "tests/inputs/borrow.sil"),
    ("plan", "tests/inputs/loop.vplan"),
];

#[test]
fn the_public_relations_of_each_kind_of_input_have_the_rows_of_their_snapshot() {
    let names = public_relations();
    for (kind, path) in KINDS_OF_INPUT {
        let mut text = String::new();
        for name in &names {
            text += &format!("{name}\n");
            let rows = rows_in(path, name);
            let rows: Vec<_> = rows
                .iter()
                .map(|row| row.split_once('\t').unwrap())
                .collect();
            for group in rows.chunk_by(|one, other| one.0 == other.0) {
                let seconds: Vec<_> = group.iter().map(|row| row.1).collect();
                text += &format!("  {} -> {}\n", group[0].0, seconds.join(", "));
            }
        }
        snapshot(&format!("relations/all-of-{kind}"), text);
    }
}

#[test]
fn why_takes_a_use_after_free_through_the_public_relations() {
    let inputs = KINDS_OF_INPUT[..3].iter().map(|input| input.1);
    let others = ["examples/kernel.mlir", "tests/inputs/returned-freed.mlir"];
    for path in inputs.chain(others) {
        let run = tenure(&["why", path, "use-after-free", "--rows", "1"]);
        let mut facts = run
            .stdout
            .lines()
            .map(|line| line.trim_start_matches(['|', ' ']));
        assert!(
            facts.any(|fact| fact.starts_with("may_be_freed_at(")),
            "{run}"
        );
    }
}

#[test]
fn a_rule_that_says_a_buffer_may_be_freed_gives_a_finding() {
    let rules = r#"may_be_freed_at(Buffer, Op) :- op(Op, "memref.load"), allocates(_, Buffer)."#;
    let files = [("a.mlir", &*input()), ("early.dl", rules)];
    let run = with_files(&files, &["check", "a.mlir", "--rules", "early.dl"]);
    let finding = "warning[use-after-free]: `%view` is used after its buffer was freed";
    assert!(run.to_string().contains(finding), "{run}");
}

#[test]
fn an_owner_that_a_rule_gives_to_a_value_is_that_of_its_views_too() {
    let input = "func.func @f() {
          %a = memref.alloc() : memref<4xf32>
          %same = my.same %a : memref<4xf32>
          %view = memref.cast %same : memref<4xf32> to memref<?xf32>
          return
        }";
    let rules = r#"owner(To, From) :- op(Op, "my.same"), operand(Op, 0, From), result(Op, 0, To)."#;
    let files = [("a.mlir", input), ("my.dl", rules)];
    let query = r#"owner("%view", Owner)"#;
    let run = with_files(&files, &["query", "a.mlir", query, "--rules", "my.dl"]);
    assert!(run.stdout.contains("%a at a.mlir:2"), "{run}");
}

#[test]
fn a_buffer_stays_live_through_block_arguments_and_yields_but_a_number_does_not() {
    let lines = |value: &str| {
        let query = format!(r#"live_at("{value}", _Op), line(_Op, Line)"#);
        let lines = rows_in("tests/inputs/passed-on.mlir", &query);
        lines.join(" ")
    };
    // Nothing that `%a` has become is needed on line 8, and `%b` is not yet defined on line 6.
    assert_eq!(lines("%a"), "3 5 6 11 12");
    assert_eq!(lines("%b"), "9 11 12");
    assert_eq!(lines("%lent"), "2 3 5 6 8 9 11 12 13");
    assert_eq!(lines("%n"), "2 3");
}

#[test]
fn strings_name_parts_of_the_source() {
    assert_eq!(rows(r#"frees(Op, "%b")"#), ["memref.dealloc:13"]);
    assert_eq!(rows(r#"frees("memref.dealloc:2", Value)"#), ["%gone:1"]);
    assert_eq!(rows(r#"frees("@main:memref.dealloc", Value)"#), ["%b:7"]);
    assert_eq!(rows(r#"allocates(":6", Value)"#), ["%a:6"]);
    assert_eq!(rows(r#"calls(Call, "@drop")"#), ["func.call:15"]);
    assert_eq!(rows(r#"function(Function, "@drop")"#), ["@drop:1"]);
}

#[test]
fn the_name_of_a_function_may_have_colons() {
    let input = "func.func @\"a::b\"(%x: i1) { return }\nfunc.func @a(%x: i1) { return }";
    for name in ["@a::b", "@a::b:%x", "@a::b:%x:1", r#"@\"a::b\":%x"#] {
        let query = format!(r#"parameter(Function, _, "{name}")"#);
        let run = with_files(&[("a.mlir", input)], &["query", "a.mlir", &query]);
        assert!(
            run.stdout.lines().count() == 2 && run.stdout.contains("a::b"),
            "{name}: {run}"
        );
    }
}

#[test]
fn a_users_path_needs_its_ends() {
    let rules = r#"
        @check(name = "p", message = "m")
        .decl p(Tag: number, Op: Op)
        p(999, Op) :- op(Op, "func.return").
        @path(of = "p")
        .decl way(Tag: number, S: Step, L: Slice, V: Value, E: map, M: map)
        way(999, 0, 0, V, K, K) :- parameter(_, _, V), map_empty(K)."#;
    let files = [("a.mlir", &*input()), ("my.dl", rules)];
    let run = with_files(&files, &["check", "a.mlir", "--rules", "my.dl"]);
    assert!(
        run.status == 2 && run.stderr.contains("`@path` needs `from"),
        "{run}"
    );
}

#[test]
fn a_further_finding_at_an_op_leaves_the_fingerprints_of_the_others() {
    let fingerprints = |freed| {
        let call = |n| format!("%x{n}, %y{n} = call @two() : () -> (memref<f32>, memref<f32>)");
        let free = |n| format!("memref.dealloc %y{n} : memref<f32>");
        let frees = if freed {
            [1, 2].map(free).join("\n")
        } else {
            String::new()
        };
        let input = format!(
            "func.func private @two() -> (memref<f32>, memref<f32>) {{
              %a = memref.alloc() : memref<f32>
              %b = memref.alloc() : memref<f32>
              return %a, %b : memref<f32>, memref<f32>
            }}
            func.func @f() {{\n{}\n{frees}\nreturn\n}}",
            [1, 2].map(call).join("\n")
        );
        let run = with_files(
            &[("a.mlir", &input)],
            &["check", "a.mlir", "--format", "json"],
        );
        Vec::from_iter(run.json().iter().map(|it| it["fingerprint"].to_string()))
    };
    let (firsts, all) = (fingerprints(true), fingerprints(false));
    assert_eq!(firsts, [&*all[0], &*all[2]]);
    assert_eq!(std::collections::BTreeSet::from_iter(all).len(), 4);
}

#[test]
fn a_name_that_nothing_has_is_pointed_out() {
    let run = tenure(&["query", INPUT, r#"frees(Op, "%bb")"#]);
    assert!(run.stderr.contains(r#"named "%bb""#), "{run}");

    let in_one_chunk = input() + "// -----\nmy.op\n";
    let run = tenure_on(
        in_one_chunk,
        &["query", "-", r#"frees(Op, "%b"), allocates(_, "%b")"#],
    );
    assert_eq!(run.stderr, "1 row\n");
}

#[test]
fn a_count_covers_the_whole_module_however_it_is_batched() {
    let function = |number| format!("func.func @f{number}() {{\n  return\n}}\n");
    let text: String = (0..3000).map(function).collect();
    let run = tenure_on(
        text,
        &[
            "query",
            "-",
            "--format",
            "json",
            r#"N = count : { op(_, "func.return") }"#,
        ],
    );
    assert_eq!(run.json(), [json!({ "N": 3000 })]);
}

#[test]
fn json_rows_have_a_field_for_each_variable() {
    let run = tenure(&[
        "query",
        INPUT,
        "--format",
        "json",
        r#"operand(Op, Index, "%view")"#,
    ]);
    let op = json!({ "name": "memref.load", "file": INPUT, "line": 10, "column": 10 });
    assert_eq!(run.json(), [json!({ "Op": op, "Index": 0 })]);
}

#[test]
fn a_mistake_in_a_query_gets_a_caret_and_a_suggestion() {
    snapshot(
        "queries/misspelt",
        tenure(&["query", INPUT, "allocates(Op, V), !free(_, V)"]),
    );
}

#[test]
fn why_knows_a_misspelt_check_and_one_of_another_language() {
    let run = tenure(&["why", INPUT, "use-after-fre"]);
    assert!(
        run.status == 2 && run.stderr.contains("did you mean `use-after-free`"),
        "{run}"
    );
    let run = tenure(&["why", "tests/inputs/loop.vplan", "use-after-free"]);
    assert!(
        run.status == 0 && run.stderr.contains("no row holds"),
        "{run}"
    );
}

#[test]
fn why_folds_a_long_chain() {
    let mut text = String::from("func.func @f() {\n  %v0 = memref.alloc() : memref<f32>\n");
    text.extend((0..40).map(|n| {
        format!(
            "  %v{} = memref.subview %v{n}[] [] [] : memref<f32> to memref<f32>\n",
            n + 1
        )
    }));
    let run = tenure_on(
        text + "  return\n}\n",
        &["why", "-", r#"owner("%v40", Owner)"#],
    );
    let facts: Vec<_> = run
        .stdout
        .lines()
        .map(|line| line.trim_start_matches(['|', ' ']))
        .collect();
    let chain: Vec<_> = facts
        .into_iter()
        .filter(|fact| fact.starts_with("owner(") || fact.starts_with("after"))
        .take(5)
        .collect();
    let expected = [
        "owner(%v40:42, %v0:2)",
        "owner(%v39:41, %v0:2)",
        "owner(%v38:40, %v0:2)",
        "after 37 such steps from",
        "owner(%v1:3, %v0:2)",
    ];
    assert_eq!(chain, expected);
}

#[test]
fn why_takes_a_finding_down_to_its_source_lines() {
    let run = tenure(&["why", "examples/kernel.mlir", "use-after-free"]);
    for leaf in [
        "allocates(memref.alloc:2, %buf:2)",
        "frees(memref.dealloc:5, %buf:2)",
        "uses(memref.load:6, %tile:4)",
    ] {
        assert!(run.stdout.contains(leaf), "{leaf} is missing:\n{run}");
    }
}

#[test]
fn facts_keep_tabs_inside_their_field_and_replace_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = ["facts", "-", "-D", folder.path().to_str().unwrap()];
    let text = "func.func @\"a\tb\"() {\n  return\n}\n";
    assert_eq!(tenure_on(text, &arguments).status, 0);
    let read = |name: &str| std::fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(read("function.facts"), "1\t@a\\tb\n");
    assert!(read("declarations.dl").contains(".decl frees(Op: Op, Value: Value)\n.input frees\n"));

    let again = tenure_on(input(), &arguments);
    assert!(
        again.status == 2 && again.stderr.contains("--force"),
        "{again}"
    );
    assert_eq!(read("function.facts"), "1\t@a\\tb\n");
}

#[test]
fn explain_prints_the_comment_and_the_rules() {
    snapshot("queries/explain-reaches", tenure(&["explain", "reaches"]));
    let run = tenure(&["explain", "use-after-fre"]);
    assert!(
        run.status == 2 && run.stderr.contains("did you mean `use-after-free`"),
        "{run}"
    );
}

const NO_CASTS: &str = r#"
/// Casts are not wanted.
@check(name = "no-casts", message = "a `{Op}` on line {Op:line}")
.decl unwanted_cast(Op: Op)
unwanted_cast(Op) :- op(Op, "memref.cast").
"#;

#[test]
fn a_users_check_is_known_to_every_command() {
    let input = input();
    let run = |arguments: &[&str]| {
        with_files(
            &[("a.mlir", &input), ("my.dl", NO_CASTS)],
            &[arguments, &["--rules", "my.dl"]].concat(),
        )
    };
    let found = run(&[
        "check", "a.mlir", "--select", "no-casts", "--format", "concise",
    ]);
    assert_eq!(
        found.stdout,
        "a.mlir:8:11: error[no-casts]: a `memref.cast` on line 8\n"
    );
    assert_eq!(
        run(&["check", "a.mlir", "--ignore", "no-casts,leak"]).status,
        0
    );
    assert!(
        run(&["explain", "no-casts"])
            .stdout
            .contains("Casts are not wanted.")
    );
    assert!(
        run(&["why", "a.mlir", "no-casts"])
            .stdout
            .contains("by my.dl:5")
    );
}

#[test]
fn mistakes_in_rule_files_and_tables_name_their_line() {
    let input = input();
    let rules = |text| {
        with_files(
            &[("a.mlir", &input), ("my.dl", text)],
            &["check", "a.mlir", "--rules", "my.dl"],
        )
    };
    let table = |text| {
        with_files(
            &[("a.mlir", &input), ("my.toml", text)],
            &["check", "a.mlir", "--dialect", "my.toml"],
        )
    };
    let runs = [
        rules("@check(name = \"x\", message = \"{Vlaue}\")\n.decl x(Value: Value)"),
        rules("@check(name = \"x\", message = \"m\")\n.decl x(Name: symbol)"),
        rules("@chek\n.decl x(Op: Op)"),
        rules(".decl x(Op: Op)\nx(Value) :- frees(_, Value)."),
        table("[[op]]\nnames = [\"a.b\"]\neffects = [\"free(operands[0])\"]"),
        table("[[op]]\nnames = [\"a.b\"]\neffects = [\"frees(source)\"]"),
        table("[[op]]\nnames = [\"a.b\"]\neffects = [\"views(result)\"]"),
        table("[[op]]\nnames = [\"a.b\"]\nefects = []"),
        table("version = 2"),
    ];
    assert!(runs.iter().all(|run| run.status == 2));
    snapshot("queries/mistakes", runs.map(|run| run.stderr).concat());
}

#[test]
fn an_entry_that_does_not_fit_its_op_says_so() {
    let table = "[[op]]\nnames = [\"memref.cast\"]\neffects = [\"frees(operands[3])\"]";
    let run = with_files(
        &[("a.mlir", &input()), ("my.toml", table)],
        &[
            "check",
            "a.mlir",
            "--dialect",
            "my.toml",
            "--ignore",
            "leak",
        ],
    );
    assert!(
        run.status == 0
            && run
                .stderr
                .contains("lacks a part that its table entry needs for `frees(operands[3])`"),
        "{run}"
    );
}

#[test]
fn a_rule_that_never_ends_stops_with_its_name() {
    let rules = "@check(name = \"x\", message = \"m\")\n.decl counter(Op: Op, N: number)\n\
        counter(Op, 0) :- exit(Op).\ncounter(Op, N + 1) :- counter(Op, N).";
    let run = with_files(
        &[("a.mlir", &input()), ("my.dl", rules)],
        &[
            "check",
            "a.mlir",
            "--rules",
            "my.dl",
            "--max",
            "rounds=1000",
        ],
    );
    assert!(run.status == 2 && run.stderr.contains("`counter`"), "{run}");
}

#[test]
fn a_users_relation_may_have_the_name_of_a_built_in_helper() {
    let rules = ".decl owner(Op: Op)\nowner(Op) :- op(Op, \"scf.if\").";
    let input = input();
    let run = |arguments: &[&str]| {
        with_files(
            &[("a.mlir", &input), ("my.dl", rules)],
            &[arguments, &["--rules", "my.dl"]].concat(),
        )
    };
    assert_eq!(
        run(&["query", "a.mlir", "owner"]).stdout,
        "Op\nscf.if at a.mlir:12\n"
    );
    assert!(run(&["check", "a.mlir"]).stdout.contains("warning[leak]"));
}

const FREED_EITHER_WAY: &str = "func.func @f(%p: i1) {
  %a = memref.alloc() : memref<f32>
  scf.if %p { memref.dealloc %a : memref<f32> }
  scf.if %p { } else { memref.dealloc %a : memref<f32> }
  return
}";

/// Runs a command on that function, with a rule file.
fn with_rules(rules: &str, command: &str, more: &[&str]) -> Run {
    let files = [("f.mlir", FREED_EITHER_WAY), ("own.dl", rules)];
    let arguments = [&[command, "f.mlir", "--rules", "own.dl"], more].concat();
    with_files(&files, &arguments)
}

#[test]
fn a_users_constant_changes_no_built_in_rule() {
    let rules = ".const NOTHING = 0 .const ZERO = 1 .const STATUS = 2 .const NO_VALUE = 3";
    let run = with_rules(rules, "check", &[]);
    assert!(run.stderr.ends_with("no faults\n"), "{run}");
    let run = with_rules(rules, "query", &["N = ZERO + NO_VALUE"]);
    assert_eq!(run.stdout, "N\n4\n");
}

#[test]
fn only_public_constants_take_the_place_of_a_users_variables() {
    let rules = ".decl n(N: number) n(7). n(-4).
        .decl out(A: number, B: number) out(NOTHING, ZERO) :- n(NOTHING), n(ZERO), NOTHING > 0.";
    assert_eq!(with_rules(rules, "query", &["out"]).stdout, "A\tB\n7\t-4\n");
}

#[test]
fn a_users_instance_may_have_a_built_in_name() {
    let rules = ".decl step(From: number, To: number) step(1, 2). step(2, 3).
        .decl out(Key: number, Node: number)
        .init ended = Reachability<number, number, step, out>
        ended.start(0, 1).
        .comp Own { .type Mark <: number .decl on_exit(N: Mark) on_exit(5). }
        .init live = Own
        .decl marks(N: live.Mark) marks(N) :- live.on_exit(N).";
    let rows = |query| with_rules(rules, "query", &[query]).stdout;
    assert_eq!(rows("out"), "Key\tNode\n0\t2\n0\t3\n");
    assert_eq!([rows("marks"), rows("live.on_exit")], ["N\n5\n"; 2]);
    let run = with_rules(rules, "check", &[]);
    assert!(run.stderr.ends_with("no faults\n"), "{run}");
}

#[test]
fn a_relation_shows_every_column_whatever_its_name() {
    let rules = ".const MAX = 3 .decl r(_x: number, MAX: number) r(1, 3). r(2, 7).";
    let run = with_rules(rules, "query", &["r"]);
    assert_eq!(run.stdout, "_x\tMAX\n1\t3\n2\t7\n");
}

#[test]
fn an_operator_waits_for_the_atoms_that_guard_it() {
    let rules = ".decl small(X: number, K: number) small(2, 0).
        .decl square(X: number, Y: number) square(X, Y) :- small(X, K), Y = X * X + K.
        .decl r(X: number) r(2). r(5000000000). r(Y) :- small(X, K), r(X), Y = X * X + K.";
    let run = with_rules(rules, "query", &["square(5000000000, Y)"]);
    assert_eq!((run.status, &*run.stdout), (0, "Y\n"), "{run}");
    let run = with_rules(rules, "query", &["r(X), X < 9"]);
    assert_eq!(run.stdout, "X\n2\n4\n", "{run}");
}

#[test]
fn a_negation_binds_nothing_whatever_string_it_holds() {
    for name in ["func.call", "spelled.nowhere"] {
        let run = tenure(&["query", INPUT, &format!("uses(O, V), !op(_F, {name:?})")]);
        assert!(run.stderr.contains("nothing gives `_F` a value"), "{run}");
    }
}
