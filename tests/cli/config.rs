//! Choosing checks by flag, file and comment.

use crate::common::tenure_on;
use crate::{FAULTY, Folder, LEAKY, assert_refused, places};

const DOUBLE_FREE: &str = "a.mlir:4:18 double-free";
const LEAK: &str = "b.mlir:2:3 leak";

#[test]
fn flags_choose_checks() {
    let folder = Folder::with(&[("a.mlir", FAULTY), ("b.mlir", LEAKY)]);
    assert_eq!(
        places(&folder.check(&["--select", "leak,use-after-free"])),
        [LEAK]
    );
    assert_eq!(places(&folder.check(&["--ignore", "leak"])), [DOUBLE_FREE]);
    assert_refused(&folder.check(&["--ignore", "leek"]), "did you mean `leak`?");
}

#[test]
fn flags_win_over_the_file() {
    let folder = Folder::with(&[
        ("a.mlir", FAULTY),
        ("b.mlir", LEAKY),
        ("tenure.toml", "ignore = ['leak']"),
    ]);
    assert_eq!(places(&folder.check(&[])), [DOUBLE_FREE]);
    assert_eq!(places(&folder.check(&["--select", "leak"])), [LEAK]);
    assert_eq!(places(&folder.check(&["--no-config"])), [DOUBLE_FREE, LEAK]);
}

#[test]
fn each_input_gets_the_nearest_file_with_paths_from_there() {
    let pool = FAULTY.replace("memref.dealloc", "pool.give_back");
    let rule = "@check(name = \"no-pools\", message = \"a pool\")\n.decl pooled(Op: Op)\n\
        pooled(Op) :- op(Op, \"pool.new\").";
    let folder = Folder::with(&[
        (
            "ours/tenure.toml",
            "dialects = ['ops/pool.toml']\nrules = ['ops/pool.dl']",
        ),
        (
            "ours/ops/pool.toml",
            "[[op]]\nnames = ['pool.give_back']\neffects = ['frees(operands[0])']",
        ),
        ("ours/ops/pool.dl", rule),
        ("ours/deep/a.mlir", &format!("{pool}pool.new\n")),
        ("theirs/a.mlir", &pool),
    ]);
    let found = [
        "ours/deep/a.mlir:4:18 double-free",
        "ours/deep/a.mlir:7:1 no-pools",
    ];
    assert_eq!(
        places(&folder.check(&["ours/deep/a.mlir", "theirs/a.mlir"])),
        found
    );
    assert_eq!(
        places(&folder.check(&["ours/deep/a.mlir", "--rules", "ours/ops/pool.dl"])),
        found
    );
}

#[test]
fn a_mistake_in_the_file_is_named() {
    let folder = Folder::with(&[("a.mlir", FAULTY), ("tenure.toml", "\nignored = []")]);
    assert_refused(&folder.check(&[]), "tenure.toml");
    assert_refused(&folder.check(&[]), "unknown field `ignored`");
}

#[test]
fn a_limit_says_how_to_raise_it() {
    let rule = "@check(name = \"far\", message = \"far\")\n.decl far(Op: Op, N: number)\n\
                far(Op, 0) :- frees(Op, _).\nfar(Op, N + 1) :- far(Op, N), N < 5000.";
    let config = "rules = ['far.dl']\nmax.rounds = 10";
    let folder = Folder::with(&[
        ("a.mlir", FAULTY),
        ("far.dl", rule),
        ("tenure.toml", config),
    ]);
    assert_refused(&folder.check(&[]), "--max rounds=N");
    assert_eq!(folder.check(&["--max", "rounds=9000"]).status, 1);
}

#[test]
fn a_comment_silences_the_checks_that_it_names() {
    let status = |comment: &str, above: &str| {
        let text = LEAKY
            .replace("<f32>\n", &format!("<f32> {comment}\n"))
            .replace("{\n", &format!("{{{above}\n"));
        let run = tenure_on(text, &["check", "-"]);
        assert_eq!(run.stderr.contains("1 ignored"), run.status == 0);
        run.status
    };
    assert_eq!(status("// tenure: ignore[leak]", ""), 0);
    assert_eq!(
        status("// why // tenure: ignore[double-free, leak] on purpose", ""),
        0
    );
    assert_eq!(status("", "\n  // tenure: ignore[leak]"), 0);
    assert_eq!(status("// tenure: ignore[double-free]", ""), 1);
    assert_eq!(status("", " // tenure: ignore[leak]"), 1);
}

#[test]
fn files_that_ask_the_same_share_a_checker() {
    let rule = |op: &str| {
        format!(
            "@check(name = \"own\", message = \"here\")\n.decl own(Op: Op)\nown(Op) :- op(Op, \"{op}\")."
        )
    };
    let mut files = Vec::new();
    for (folder, op) in [
        ("a", "memref.alloc"),
        ("b", "func.return"),
        ("c", "memref.alloc"),
    ] {
        let config = format!(
            "rules = ['own.dl']\nselect = ['own']\nstrict = {}",
            folder == "a"
        );
        files.push((format!("{folder}/tenure.toml"), config));
        files.push((format!("{folder}/own.dl"), rule(op)));
        files.push((format!("{folder}/x.mlir"), LEAKY.into()));
    }
    let files: Vec<_> = files
        .iter()
        .map(|(name, text)| (name.as_str(), text))
        .collect();
    let run = Folder::with(&files).check(&["--plan"]);
    assert_eq!(
        places(&run),
        ["a/x.mlir:2:8 own", "b/x.mlir:3:3 own", "c/x.mlir:2:8 own"]
    );
    // Each checker prints a table.
    assert_eq!(run.stderr.matches("rows  method").count(), 2);
}
