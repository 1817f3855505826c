//! `--write-baseline` and `--baseline`.

use std::fs;

use crate::common::{self, Run};
use crate::{FAULTY, Folder, LEAKY, assert_refused, places};

const WRITE: [&str; 2] = ["--write-baseline", "known.txt"];
const READ: [&str; 2] = ["--baseline", "known.txt"];

impl Folder {
    fn save(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn known(&self) -> String {
        fs::read_to_string(self.0.path().join("known.txt")).unwrap()
    }

    /// The first four words of each entry.
    fn entries(&self) -> Vec<String> {
        let start = |line: &str| line.split(' ').take(4).collect::<Vec<_>>().join(" ");
        self.known().lines().skip(2).map(start).collect()
    }

    #[track_caller]
    fn record(&self, arguments: &[&str]) {
        let run = self.check(&[arguments, &WRITE].concat());
        assert!(run.status == 0 && run.stdout.is_empty(), "{run}");
    }
}

/// A function that leaks each of these buffers, the first on line 2.
fn leaking(names: &[&str]) -> String {
    let line = |name| format!("  {name} = memref.alloc() : memref<f32>\n");
    let lines: String = names.iter().map(line).collect();
    format!("func.func @g() {{\n{lines}  return\n}}\n")
}

#[track_caller]
fn assert_passes(run: &Run, words: &str) {
    let is_clean = run.status == 0 && run.stdout.is_empty();
    assert!(is_clean && run.stderr.contains(words), "{run}");
}

#[test]
fn a_finding_is_known_after_moves_and_new_names() {
    let folder = Folder::with(&[("a.mlir", format!("{LEAKY}{FAULTY}"))]);
    folder.record(&[]);
    for name in ["%a", "%17", "%alloc_3"] {
        folder.save(
            "a.mlir",
            format!("// New.\n{FAULTY}\n{LEAKY}").replace("%a", name),
        );
        let summary = "2 findings are known, and 0 entries no longer occur";
        assert_passes(&folder.check(&READ), summary);
    }
    folder.save("a.mlir", LEAKY);
    let summary = "1 finding is known, and 1 entry no longer occurs";
    assert_passes(&folder.check(&READ), summary);
}

#[test]
fn a_check_with_an_empty_name_leaves_the_file_readable() {
    let rules =
        r#"@check(name = "", message = "m") .decl made(Op: Op) made(Op) :- allocates(Op, _)."#;
    let folder = Folder::with(&[
        ("a.mlir", LEAKY),
        ("my.dl", rules),
        ("tenure.toml", "rules = ['my.dl']"),
    ]);
    folder.record(&[]);
    assert_passes(&folder.check(&READ), "2 findings are known, and 0 entries");
}

#[test]
fn a_second_finding_of_a_kind_is_new() {
    let folder = Folder::with(&[("a.mlir", leaking(&["%a"]))]);
    folder.record(&[]);
    let other_type = LEAKY.replace("f32", "i8");
    for (text, new) in [
        (leaking(&["%a", "%b"]), "a.mlir:3:3 leak"),
        (leaking(&["%b", "%a"]), "a.mlir:2:3 leak"),
        (leaking(&["%0", "%1"]), "a.mlir:3:3 leak"),
        (other_type, "a.mlir:2:3 leak"),
        (LEAKY.replace("@g", "@h"), "a.mlir:2:3 leak"),
        (format!("{LEAKY}// -----\n{LEAKY}"), "a.mlir:7:3 leak"),
    ] {
        folder.save("a.mlir", &text);
        let run = folder.check(&READ);
        assert_eq!((places(&run), run.status), (vec![new.into()], 1), "{text}");
    }
    folder.save("a.mlir", LEAKY);
    folder.save("b.mlir", LEAKY);
    assert_eq!(places(&folder.check(&READ)), ["b.mlir:2:3 leak"]);
}

#[test]
fn a_log_is_known_under_any_name() {
    let log = fs::read_to_string("tests/cases/logs/before-each-pass.log").unwrap();
    let folder = Folder::with(&[("1.log", log.clone()), ("2.log", format!("Build 2\n{log}"))]);
    folder.record(&["1.log"]);
    let once = folder.known();
    assert!(folder.entries()[0].starts_with("<log> @"));
    folder.record(&["1.log", "2.log"]);
    assert_eq!(folder.known(), once);
    assert_passes(&folder.check(&["2.log", READ[0], READ[1]]), "and 0 entries");
    let path = folder.0.path().join("known.txt");
    let piped =
        |text: &str| common::tenure_on(text, &["check", "-", READ[0], path.to_str().unwrap()]);
    assert_passes(&piped(&log), "and 0 entries");
    let more = format!("{log}\n// -----// IR Dump After Late (late) //----- //\n{FAULTY}");
    assert!(piped(&more).stdout.contains("introduced by Late"));
}

#[test]
fn the_configuration_names_a_baseline_for_every_working_folder() {
    let name = "below/é 100%.mlir";
    let folder = Folder::with(&[(name, LEAKY), ("tenure.toml", "baseline = 'known.txt'")]);
    assert_refused(&folder.check(&[]), "--write-baseline");
    folder.record(&[]);
    assert_eq!(
        folder.entries(),
        ["below/é%20100%25.mlir @g leak memref.alloc"]
    );
    let below = folder.0.path().join("below");
    assert_passes(
        &Run::of(common::command(&["check"]).current_dir(below)),
        "1 finding is known",
    );
    assert_eq!(folder.check(&["--no-config"]).status, 1);
}

#[test]
fn a_run_speaks_only_of_what_it_looked_for() {
    let both = format!("{LEAKY}{FAULTY}");
    let folder = Folder::with(&[("b.mlir", &*both), ("a.mlir", LEAKY)]);
    folder.record(&[]);
    let all = folder.known();
    for part in [&["a.mlir"][..], &["--select", "leak"]] {
        assert_passes(&folder.check(&[part, &READ].concat()), "and 0 entries");
        folder.record(part);
        assert_eq!(folder.known(), all);
    }
    fs::remove_file(folder.0.path().join("a.mlir")).unwrap();
    assert_passes(&folder.check(&READ), "and 1 entry");
    folder.save("b.mlir", FAULTY);
    folder.record(&[]);
    assert_eq!(folder.entries(), ["b.mlir @f double-free memref.dealloc"]);
}

/// Users keep such files, so this text must never change.
const VERSION_1: &str = "tenure baseline 1
# input function check op fingerprint shape
a.mlir @g leak memref.alloc 49ba67c76584acae 1717bbc9a467f317
b.mlir @f double-free memref.dealloc 12665b213cbde822 2acad396213d1a51
b.mlir @g leak memref.alloc 49ba67c76584acae 1717bbc9a467f317
";

#[test]
fn version_1_is_sorted_and_reads_the_same_however_it_is_saved() {
    let folder = Folder::with(&[
        ("b.mlir", format!("{LEAKY}{FAULTY}")),
        ("a.mlir", LEAKY.into()),
    ]);
    folder.record(&["b.mlir", "a.mlir"]);
    assert_eq!(folder.known(), VERSION_1);
    let windows = format!("\u{feff}{}", VERSION_1.replace('\n', " \r\n"));
    let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let returns = VERSION_1.replace('\n', "\r");
    for saved in [
        windows.as_bytes(),
        &wide,
        returns.as_bytes(),
        VERSION_1.trim().as_bytes(),
    ] {
        folder.save("known.txt", saved);
        assert_passes(&folder.check(&READ), "3 findings are known");
    }
    folder.save("b.mlir", leaking(&["%renamed"]));
    assert_passes(&folder.check(&READ), "2 findings are known");
}

#[test]
fn what_is_no_baseline_of_this_release_is_neither_used_nor_replaced() {
    let folder = Folder::with(&[("a.mlir", LEAKY)]);
    for (text, words) in [
        (FAULTY, "this is no baseline"),
        ("# Notes\n", "this is no baseline"),
        ("tenure baseline 2\n", "has version 2"),
        ("tenure baseline 1\n<<<<<<< HEAD\n", "line 2"),
        (&VERSION_1[..VERSION_1.len() - 3], "line 5"),
    ] {
        folder.save("known.txt", text);
        assert_refused(&folder.check(&READ), words);
        assert_refused(&folder.check(&WRITE), words);
        assert_eq!(folder.known(), text);
    }
    assert_refused(&folder.check(&[WRITE[0], "no/such.txt"]), "no/such.txt");
    assert_refused(&folder.check(&[WRITE[0], "."]), "plain file");
}

#[test]
fn nothing_is_written_from_a_run_that_could_not_check() {
    let crash = fs::read_to_string("tests/cases/logs/crash-in-a-dump.log").unwrap();
    let broken = format!("{FAULTY}func.func @half(");
    let folder = Folder::with(&[
        ("a.mlir", LEAKY),
        ("b.txt", &broken),
        ("c.log", &crash),
        ("d.txt", ""),
    ]);
    folder.record(&[]);
    let before = folder.known();
    for input in ["b.txt", "c.log", "d.txt", "missing.mlir"] {
        let run = folder.check(&["a.mlir", input, WRITE[0], WRITE[1]]);
        assert_refused(&run, "the baseline was not written");
        assert_eq!(folder.known(), before);
    }
    folder.save("a.mlir", "func.func @g(");
    assert_refused(&folder.check(&READ), "and 0 entries");
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 5);
}
