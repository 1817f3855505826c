//! Large numbers and components in a user's rules, as the commands show them.

use crate::{Folder, LEAKY};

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
