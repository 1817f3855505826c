//! `--verify-diagnostics`.

use crate::common::{Run, snapshot, tenure_on};
use crate::{FAULTY, assert_refused};

/// Verifies the double free, with comments put before its line, after it, and at the ends of lines.
fn verify(flag: &str, above: &str, beside: &str, below: &str) -> Run {
    let (head, tail) = FAULTY
        .rsplit_once("  memref.dealloc %a : memref<f32>\n")
        .unwrap();
    let text = format!("{head}{above}  memref.dealloc %a : memref<f32> {beside}\n{below}{tail}");
    tenure_on(text, &["check", flag, "--split-input-file", "-"])
}

const FLAG: &str = "--verify-diagnostics";

#[test]
fn every_way_to_place_a_comment_is_understood() {
    let runs = [
        verify(FLAG, "", "// expected-error {{second time}}", ""),
        verify(
            FLAG,
            "// expected-error @below {{double-free}}\n// expected-note@-2 {{freed}}\n",
            "",
            "",
        ),
        verify(FLAG, "// expected-error@+2 {{}}\n\n", "", ""),
        verify(
            FLAG,
            "",
            "",
            "// expected-note @-2 {{freed}}\n// expected-error @above {{`%a`}}\r\n",
        ),
        verify(
            FLAG,
            "",
            "// expected-error-re {{`%{{[a-z]+}}` is freed {{.*}} [double-free]}}",
            "",
        ),
        verify("--verify-diagnostics=only-expected", "", "", ""),
    ];
    for run in runs {
        assert_eq!(run.to_string(), "exit status 0");
    }
}

#[test]
fn what_is_missing_or_unexpected_fails() {
    let wrong = verify(
        FLAG,
        "// expected-error @+9 {{late}}\n",
        "// expected-warning {{second time}}",
        "",
    );
    snapshot("command/verify-mismatches", wrong);
    assert_eq!(
        verify(FLAG, "", "// expected-error {{second.time}}", "").status,
        1
    );
    assert!(
        verify("--verify-diagnostics=all", "", "// expected-error {{}}", "")
            .stdout
            .contains("unexpected note")
    );
    assert_refused(
        &verify(FLAG, "", "// expected-error-re {{a {{(}} b}}", ""),
        "bad regular expression",
    );
}

#[test]
fn a_syntax_error_can_be_expected() {
    let status =
        |comment| tenure_on(format!("%a = {comment}\n// -----\n"), &["check", FLAG, "-"]).status;
    assert_eq!(status("= // expected-error {{op's name}}"), 0);
    assert_eq!(status("="), 1);
}
