//! Checks each input under `tests/cases`, and compares what is printed with its file in `snapshots`.
//!
//! A line `// ARGS: --dialect pool.toml` in an input adds arguments; the command runs in the input's folder.
//! `CASES=sil/` runs only the paths that start that way, and `INSTA_UPDATE=always` accepts their output.
#![cfg(feature = "cli")]

mod common;

use std::path::Path;

use common::{Run, cases, command, snapshot};
use rayon::prelude::*;

#[test]
fn every_case_matches_its_snapshot() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    let prefix = std::env::var("CASES").unwrap_or_default();
    let names: Vec<_> = cases("")
        .iter()
        .map(|path| {
            path.strip_prefix(&root)
                .unwrap()
                .to_string_lossy()
                .replace('\\', "/")
        })
        .filter(|name| name.starts_with(&prefix))
        .collect();
    assert!(!names.is_empty(), "no case starts with `{prefix}`");
    let fails = |name: &&String| {
        std::panic::catch_unwind(|| snapshot(name, check(&root.join(name)))).is_err()
    };
    let failed: Vec<_> = names.par_iter().filter(fails).collect();
    assert!(failed.is_empty(), "these cases differ: {failed:#?}");
}

#[test]
fn threads_do_not_show() {
    // Many files, and one that is read in pieces and solved in several batches.
    let folder = tempfile::tempdir().unwrap();
    let large = folder.path().join("large.mlir");
    let function = include_str!("../examples/kernel.mlir");
    let copies = (0..1500).map(|number| function.replace('@', &format!("@f{number}_")));
    std::fs::write(&large, copies.collect::<String>()).unwrap();
    let [one, many] = ["1", "5"].map(|threads| {
        let mut check = command(&[
            "check",
            "--format",
            "json",
            "tests/cases/command",
            "tests/cases/sil",
        ]);
        Run::of(check.arg(&large).env("RAYON_NUM_THREADS", threads))
    });
    assert!(one.json().len() > 3000, "{}", one.stderr);
    assert!(one == many, "the output depends on the threads");
}

fn check(path: &Path) -> Run {
    let bytes = std::fs::read(path).unwrap();
    let text = String::from_utf8_lossy(&bytes);
    let extra = text
        .lines()
        .filter_map(|line| line.strip_prefix("// ARGS:"));
    Run::of(
        command(&["check"])
            .arg(path.file_name().unwrap())
            .args(extra.flat_map(str::split_whitespace))
            .current_dir(path.parent().unwrap()),
    )
}
