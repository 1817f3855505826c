//! A user's rules, as the commands show them.

use crate::{FAULTY, Folder, LEAKY};

#[test]
fn large_numbers_are_exact_in_every_output_and_overflow_is_an_error() {
    let rules = r#".decl size(Op: Op, Bytes: number)
        size(Op, -3000000000 - 3000000000) :- op(Op, "memref.alloc").
        .comp Report<sized> {
            @check(name = "huge", message = "takes {Bytes} bytes")
            .decl huge(Op: Op, Bytes: number)
            huge(Op, Bytes) :- sized(Op, Bytes).
            @note(of = "huge", message = "noted in the instance")
            .decl noted(Op: Op)
            noted(Op) :- huge(Op, _).
        }
        .init report = Report<size>"#;
    let folder = Folder::with(&[("in.mlir", LEAKY), ("size.dl", rules)]);
    let run = |arguments: &[&str]| folder.run(&[arguments, &["--rules", "size.dl"]].concat());
    for arguments in [
        &["query", "in.mlir", "report.huge"][..],
        &["query", "in.mlir", "size(_, Bytes)", "--format", "json"],
        &["why", "in.mlir", "huge"],
        &["check", "in.mlir"],
    ] {
        let run = run(arguments);
        assert!(run.stdout.contains("-6000000000"), "{run}");
    }
    assert!(
        run(&["check", "in.mlir"])
            .stdout
            .contains("noted in the instance")
    );
    let refused = run(&["query", "in.mlir", "size(_, Bytes), Square = Bytes * Bytes"]);
    assert_eq!(refused.status, 2);
    let why =
        "query:1:26: a rule for `query` computes -6000000000 * -6000000000, which does not fit";
    assert!(refused.stderr.contains(why), "{refused}");
}

#[test]
fn a_users_relation_may_have_the_name_of_a_public_one() {
    let rules = r#"@check(name = "mine", message = "my own tenant")
        .decl tenant(Op: Op)
        tenant(Op) :- op(Op, "memref.alloc")."#;
    let folder = Folder::with(&[("in.mlir", LEAKY), ("mine.dl", rules)]);
    let run = folder.run(&["check", "in.mlir", "--format", "json", "--rules", "mine.dl"]);
    let findings = run.json();
    let mut checks: Vec<_> = findings
        .iter()
        .map(|found| found["rule"].as_str())
        .collect();
    checks.sort();
    assert_eq!(checks, [Some("leak"), Some("mine")], "{run}");
}

#[test]
fn a_subtype_of_op_is_an_op_in_queries_and_findings() {
    let rules = r#".type Maker <: Op .type Allocation <: Maker .type Buffer <: Value
        @check(name = "made", message = "by `{Op}`")
        .decl made(Op: Allocation) made(Op) :- allocates(Op, _).
        @check(name = "gave", message = "`{Buffer}`")
        .decl gave(Buffer: Buffer, Op: Op) gave(Buffer, Op) :- allocates(Op, Buffer)."#;
    let folder = Folder::with(&[("in.mlir", LEAKY), ("my.dl", rules)]);
    let run = |arguments: &[&str]| folder.run(&[arguments, &["--rules", "my.dl"]].concat());
    assert_eq!(
        run(&["query", "in.mlir", r#"made(Op), made("memref.alloc:2")"#]).stdout,
        "Op\nmemref.alloc at in.mlir:2\n"
    );
    assert_eq!(
        run(&["check", "--select=made,gave", "--format=concise"]).stdout,
        "in.mlir:2:8: error[gave]: `%a`\nin.mlir:2:8: error[made]: by `memref.alloc`\n"
    );
}

#[test]
fn a_relation_that_hides_a_built_in_check_does_not_stand_in_for_it() {
    let folder = Folder::with(&[("in.mlir", FAULTY)]);
    let why = ["why", "in.mlir", "double-free"];
    let tree = folder.run(&why).stdout;
    let (name, _) = tree.split_once('(').unwrap();
    let rules = format!(
        r#"@check(name = "mine", message = "m") .decl {name}(Op: Op) {name}(Op) :- allocates(Op, _)."#
    );
    std::fs::write(folder.0.path().join("my.dl"), rules).unwrap();
    let run = |arguments: &[&str]| folder.run(&[arguments, &["--rules", "my.dl"]].concat());
    assert_eq!(run(&why).stdout, tree);

    run(&["facts", "in.mlir", "-D", "."]);
    let declarations = std::fs::read_to_string(folder.0.path().join("declarations.dl")).unwrap();
    assert_eq!(declarations.matches(&format!(".decl {name}(")).count(), 1);
}

#[test]
fn a_rule_file_that_is_named_twice_is_read_once() {
    let folder = Folder::with(&[
        ("in.mlir", LEAKY),
        ("my.dl", ".decl one(N: number) one(1)."),
    ]);
    let run = folder.run(&[
        "query",
        "in.mlir",
        "one",
        "--rules=my.dl",
        "--rules=./my.dl",
    ]);
    assert_eq!(run.stdout, "N\n1\n", "{run}");
}
