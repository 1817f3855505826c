//! The inputs of the structure rules, and that nominating functions for those rules changes no finding.
#![cfg(feature = "cli")]

mod common;

use std::path::Path;

use common::{Run, cases, command, snapshot, tenure, tenure_on};
use rayon::prelude::*;

const NOMINATE_ALL: [&str; 2] = ["--setting", "nominate-every-function"];
const INPUT: &str = "tests/inputs/structure.mlir";

fn text_of(path: &Path) -> String {
    String::from_utf8_lossy(&std::fs::read(path).unwrap()).into()
}

/// The findings in `folder`, which must be the same with and without nominations.
fn findings_either_way(folder: &Path, arguments: &[&str]) -> String {
    let [nominated, all] = [&[][..], &NOMINATE_ALL].map(|setting| {
        let mut check = command(&["check", "--format", "json"]);
        Run::of(check.args(arguments).args(setting).current_dir(folder))
    });
    for (one, other) in nominated.stdout.lines().zip(all.stdout.lines()) {
        assert_eq!(one, other);
    }
    assert_eq!(nominated, all);
    nominated.stdout
}

#[test]
fn nominating_every_function_changes_no_case() {
    let mut plain = Vec::new();
    for path in cases("") {
        let text = text_of(&path);
        let lines = text.lines().filter_map(|it| it.strip_prefix("// ARGS:"));
        let mut arguments: Vec<_> = lines.flat_map(str::split_whitespace).collect();
        if arguments.is_empty() {
            plain.push(path);
        } else {
            arguments.extend(path.to_str());
            findings_either_way(path.parent().unwrap(), &arguments);
        }
    }
    let paths: Vec<_> = plain.iter().filter_map(|path| path.to_str()).collect();
    assert!(findings_either_way(Path::new("."), &paths).contains("use-before-def"));
}

/// A fault is nominated by itself, and not only along with the others of its function.
#[test]
fn nor_any_case_with_one_line_moved_or_left_out() {
    const MUTANTS_OF_EACH: usize = 12;
    let folder = tempfile::tempdir().unwrap();
    for (number, path) in ["structure", "vplan"]
        .map(cases)
        .concat()
        .iter()
        .enumerate()
    {
        let (text, extension) = (text_of(path), path.extension().unwrap().display());
        let lines: Vec<_> = text.lines().collect();
        let is_whole =
            |&index: &usize| lines[index].starts_with(' ') && !lines[index].contains(['{', '}']);
        let whole: Vec<_> = (1..lines.len()).filter(is_whole).collect();
        for &index in whole.iter().step_by(whole.len() / MUTANTS_OF_EACH + 1) {
            let mut mutant = lines.clone();
            match index % 2 {
                0 => mutant.swap(index - 1, index),
                _ => _ = mutant.remove(index),
            }
            let name = format!("{number}-{index}.{extension}");
            std::fs::write(folder.path().join(name), mutant.join("\n")).unwrap();
        }
    }
    assert!(findings_either_way(folder.path(), &["."]).contains("cfg-shape"));
}

#[test]
fn a_well_formed_function_is_nominated_only_by_the_setting() {
    let query = "function(F, _), (nominated_for_uses(F); nominated_for_blocks(F); \
                 nominated_for_symbols(F); nominated_for_types(F))";
    let count = |setting: &[&str]| {
        let arguments = [&["query", "--format", "json", INPUT, query], setting].concat();
        tenure(&arguments).json().len()
    };
    assert_eq!((count(&[]), count(&NOMINATE_ALL)), (0, 3));
}

#[test]
fn the_inputs_have_rows_for_well_formed_ops() {
    let queries = [
        "region",
        "in_region",
        "block_argument",
        "next_op",
        "successor",
        "passed_count",
        "passed_from",
        "attribute",
        r#"has_trait(Op, "terminator")"#,
        "defines_symbol",
        "names_symbol",
        "names_symbol(Op, Symbol), symbol_table(Op, 0, _Table), table_holds(_Table, Symbol, Kind)",
        "value_type",
        "written_type",
        "signature",
        "global_type",
    ];
    let rows = |query: &&str| {
        let run = tenure(&["query", INPUT, query]);
        assert_eq!(run.status, 0, "{run}");
        let rows = run.stdout.replace(&format!(" at {INPUT}"), "");
        format!("# {query}\n{}", rows.replace('\t', " | "))
    };
    let answers: Vec<_> = queries.par_iter().map(rows).collect();
    snapshot("relations/structure-inputs", answers.join("\n"));
}

#[test]
fn a_wrong_number_of_values_is_explained_by_the_two_counts() {
    let text = "func.func @f(%a: i32) {\n  cf.br ^n(%a : i32)\n^n(%p: i32, %q: i32):\n  return\n}";
    let why = tenure_on(text, &["why", "-", "phi-shape"]).stdout;
    assert!(
        why.contains("| passed_count(cf.br:2, 0, 1)\n| argument_count(^n:3, 2)\n"),
        "{why}"
    );
}

#[test]
fn a_trait_is_the_same_by_rule_as_by_table() {
    let folder = tempfile::tempdir().unwrap();
    let entry = "language = \"mlir\"\n[[op]]\nnames = [\"my.scope\"]\n";
    let files = [
        (
            "in.mlir",
            "func.func @f(%a: i32) {\n  my.scope {\n    my.use %a : i32\n  }\n  return\n}".into(),
        ),
        ("trait.toml", format!("{entry}traits = [\"isolated\"]")),
        (
            "fact.toml",
            format!("{entry}facts = ['has_trait(\"isolated\")']"),
        ),
        (
            "rule.dl",
            r#"has_trait(Op, "isolated") :- op(Op, "my.scope")."#.into(),
        ),
    ];
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let findings =
        |[option, file]: [&str; 2]| findings_either_way(folder.path(), &["in.mlir", option, file]);
    let by_table = findings(["--dialect", "trait.toml"]);
    assert!(by_table.contains("isolated from above"), "{by_table}");
    assert_eq!(findings(["--dialect", "fact.toml"]), by_table);
    assert_eq!(findings(["--rules", "rule.dl"]), by_table);
}

#[test]
fn a_type_that_a_users_rule_gives_is_compared() {
    let folder = tempfile::tempdir().unwrap();
    let text = "func.func @f(%a: i32) {\n  my.use %a\n  return\n}";
    std::fs::write(folder.path().join("in.mlir"), text).unwrap();
    let rule = r#"written_type(Op, 0, "i64") :- op(Op, "my.use").
        normal_type("i64", "i64"). normal_type("i32", "i32")."#;
    std::fs::write(folder.path().join("rule.dl"), rule).unwrap();
    let findings = findings_either_way(folder.path(), &["in.mlir", "--rules", "rule.dl"]);
    assert!(findings.contains("type-mismatch"), "{findings}");
}

#[test]
fn results_in_custom_syntax_have_the_types_that_their_text_gives() {
    let text = "func.func @f(%p: !llvm.ptr, %r: !fir.ref<!fir.array<4xi8>>, %i: i64) {
      %true = arith.constant true
      %at = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f32
      %n = llvm.call @g(%p) : (!llvm.ptr {llvm.noundef}) -> (i32 {llvm.signext})
      %null = fir.zero_bits !fir.heap<f32> loc(unknown)
      %byte = fir.coordinate_of %r, %i : (!fir.ref<!fir.array<4xi8>>, i64) -> !fir.ref<i8>
      %slot = fir.alloca i8 {uniq_name = \"x\"}
      %read = fir.load %slot : !fir.ref<i8>
      %unknown = my.op %i : i64
      return
    }";
    let query = "result(_Op, _, _Value), value_name(_Value, Name), value_type(_Value, Type)";
    let run = tenure_on(text, &["query", "-", query]);
    let mut rows: Vec<_> = run.stdout.lines().skip(1).collect();
    rows.sort_unstable();
    let expected = [
        "%at\t!llvm.ptr",
        "%byte\t!fir.ref<i8>",
        "%n\ti32",
        "%null\t!fir.heap<f32>",
        "%read\ti8",
        "%slot\t!fir.ref<i8>",
        "%true\ti1",
    ];
    assert_eq!(rows, expected);
}

#[test]
fn a_users_relation_may_have_the_name_of_a_structure_input() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        (
            "in.mlir",
            "func.func @f(%a: i32) {\n  my.mark\n  cf.br ^n(%a : i32)\n^n:\n  return\n}",
        ),
        (
            "own.toml",
            "language = \"mlir\"\n[[op]]\nnames = [\"my.mark\"]\nfacts = ['successor(\"x\")']",
        ),
        (
            "own.dl",
            r#".decl successor(Op: Op, Name: symbol)
               .input successor
               @check(name = "marked", message = "marked {Name}")
               .decl region(Op: Op, Name: symbol)
               region(Op, Name) :- successor(Op, Name)."#,
        ),
    ];
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let arguments = ["in.mlir", "--dialect", "own.toml", "--rules", "own.dl"];
    let findings = findings_either_way(folder.path(), &arguments);
    assert_eq!(findings.lines().count(), 2, "{findings}");
    assert!(findings.contains("marked x") && findings.contains("phi-shape"));
}
