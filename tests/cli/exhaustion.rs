//! Running out of memory.
#![cfg(target_os = "linux")]

use std::process::Command;

use crate::common::{self, Run};
use crate::{FAULTY, Folder};

/// Checks `in.mlir` in so many megabytes of address space.
fn check_within(folder: &Folder, megabytes: u32, variable: (&str, &str)) -> Run {
    let script = format!(
        "ulimit -v {} && exec \"$0\" check in.mlir",
        megabytes * 1024
    );
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &script])
        .arg(common::command(&[]).get_program());
    Run::of(shell.envs([variable]).current_dir(folder.0.path()))
}

#[test]
fn a_text_that_does_not_fit_is_a_clear_error() {
    let folder = Folder::with(&[("in.mlir", FAULTY)]);
    let file = std::fs::File::options()
        .write(true)
        .open(folder.0.path().join("in.mlir"));
    file.unwrap().set_len(1 << 30).unwrap();
    let run = check_within(&folder, 400, ("RAYON_NUM_THREADS", "1"));
    assert_eq!(run.status, 2);
    assert!(run.stderr.starts_with("error: out of memory, "), "{run}");
}

#[test]
fn a_thread_with_no_room_for_its_stack_is_a_clear_error() {
    let function = |number| format!("func.func @f{number}() {{\n  return\n}}\n");
    let folder = Folder::with(&[("in.mlir", (0..6000).map(function).collect::<String>())]);
    let run = check_within(&folder, 400, ("RUST_MIN_STACK", "1000000000"));
    assert_eq!(run.status, 2);
    assert!(run.stderr.contains("no thread could start"), "{run}");
}
