//! The ways that a finding is printed.

use serde_json::{Value, json};

use crate::common::{Run, command, snapshot, tenure, tenure_on};
use crate::{FAULTY, Folder};

const MAY: &str = "tests/cases/command/view-read-after-free.mlir";

#[test]
fn each_format_shows_a_path() {
    for format in ["concise", "json", "github"] {
        snapshot(
            &format!("command/format-{format}"),
            tenure(&["check", "--format", format, MAY]),
        );
    }
}

#[test]
fn sarif_is_one_log_with_code_flows_and_the_errors_of_the_run() {
    let run = tenure(&[
        "check",
        "--format",
        "sarif",
        MAY,
        "tests/cases/logs/before-each-pass.log",
    ]);
    let mut log: Value = serde_json::from_str(&run.stdout).unwrap();
    log["runs"][0]["tool"]["driver"]["version"].take();
    snapshot(
        "command/format-sarif",
        serde_json::to_string_pretty(&log).unwrap(),
    );

    let log: Value =
        serde_json::from_str(&tenure(&["check", "--format", "sarif", "missing.mlir"]).stdout)
            .unwrap();
    assert_eq!(log["runs"][0]["results"], json!([]));
    assert_eq!(
        log["runs"][0]["invocations"][0]["executionSuccessful"],
        false
    );
}

#[test]
#[cfg(unix)]
fn a_path_stays_text_in_every_format() {
    let folder = Folder::with(&[("a,b: 5%\n::x.mlir", FAULTY)]);
    let output = |format| folder.run(&["check", "--format", format]).stdout;
    assert!(output("github").starts_with("::error file=a%2Cb%3A 5%25%0A%3A%3Ax.mlir,line=4,"));
    assert_eq!(output("github").lines().count(), 1);
    assert_eq!(output("concise").lines().count(), 1);
    assert!(output("sarif").contains(r#""uri":"a%2Cb%3A%205%25%0A%3A%3Ax.mlir""#));
}

#[test]
fn colour_is_for_terminals_that_want_it() {
    let is_coloured = |variables: &[(&str, &str)], flags: &[&str]| {
        let run = Run::of(
            command(&["check", MAY])
                .args(flags)
                .envs(variables.iter().copied()),
        );
        run.stdout.contains('\x1b')
    };
    assert!(!is_coloured(&[], &[]));
    assert!(is_coloured(&[("CLICOLOR_FORCE", "1")], &[]));
    assert!(!is_coloured(
        &[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")],
        &[]
    ));
    assert!(is_coloured(&[("NO_COLOR", "1")], &["--color", "always"]));
}

#[test]
fn a_very_long_line_is_trimmed_and_keeps_its_column() {
    let data = format!("{{data = \"{}\"}}", "é".repeat(50_000));
    let text = FAULTY.replace(
        "memref.dealloc %a",
        &format!("\"test.op\"() {data} : () -> () memref.dealloc %a {data}"),
    );
    let run = tenure_on(&text, &["check", "--select", "double-free", "-"]);
    let column = text
        .lines()
        .nth(3)
        .unwrap()
        .chars()
        .position(|c| c == '%')
        .unwrap()
        + 1;
    assert!(
        run.stdout.contains(&format!("<stdin>:4:{column}\n")),
        "{run}"
    );
    assert!(run.stdout.lines().all(|line| line.len() < 250), "{run}");
    assert!(run.stdout.contains("^^ "), "{run}");
}

#[test]
fn the_origin_is_the_first_file_position_of_the_op() {
    let origin = |location: &str| {
        let second = format!("  memref.dealloc %a : memref<f32> loc({location})\n  return");
        let aliases = "#inner = loc(\"x\"(\"k.py\":7:2))\n#round = loc(fused[#round])\n";
        let text = FAULTY.replace("  memref.dealloc %a : memref<f32>\n  return", &second) + aliases;
        tenure_on(text, &["check", "--format", "json", "-"]).json()[0]["origin"].clone()
    };
    let at = |file, line, column| json!({ "file": file, "line": line, "column": column });
    assert_eq!(
        origin(r#""caf\C3\A9\\a.f90":3:9 to :12"#),
        at("café\\a.f90", 3, 9)
    );
    assert_eq!(
        origin(r#"callsite(#inner at "main.py":1:1)"#),
        at("k.py", 7, 2)
    );
    assert_eq!(origin(r#"fused<"tag">[unknown, "b.c":5]"#), at("b.c", 5, 0));
    assert_eq!(origin("unknown"), Value::Null);
    assert_eq!(origin("#round"), Value::Null);
}
