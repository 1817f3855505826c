//! The SIL reader on damaged, unusual and large text.

use proptest::prelude::*;
use tenure::ir::{Language, Source};
use tenure::{Checker, Liveness, Values};

const SAMPLES: [&str; 4] = [
    include_str!("cases/sil/forms.sil"),
    include_str!("cases/sil/chains.sil"),
    include_str!("cases/sil/types.sil"),
    include_str!("liveness/borrows.sil"),
];

/// The line and rule of each finding, or why the text cannot be read.
fn findings(checker: &Checker, text: &str) -> Result<Vec<(u32, String)>, String> {
    let module = checker.read_one(Language::Sil, Source::new("a.sil", text));
    let report = checker
        .check(&module.map_err(|error| error.to_string())?)
        .unwrap();
    let findings = report.findings.into_iter();
    Ok(findings
        .map(|finding| (finding.location.line(), finding.rule))
        .collect())
}

#[test]
fn errors_say_what_was_expected() {
    let checker = Checker::new();
    for (text, message) in [
        (
            "hello",
            "1:1: expected a SIL function, a table or a Swift declaration, found `hello`",
        ),
        (
            "sil [ossa] : $()",
            "1:12: expected the function's name, such as `@main`, found `:`",
        ),
        (
            "sil @f : () -> ()",
            "1:10: expected the function's type, which starts with `$`, found `(`",
        ),
        (
            "sil @f : $() -> () {\nbb0:\n",
            "3:1: expected `}` to close `@f`, found the end of the input",
        ),
        (
            "sil @f : $() -> () {\nbb0(%0):\n}",
            "2:7: expected `:` and the argument's type, found `)`",
        ),
        (
            "sil @f : $() -> () {\n%0 tuple ()\n}",
            "2:4: expected `=` and an instruction, found `tuple`",
        ),
        (
            "sil @f : $() -> () {\n%0 = tuple (\n",
            "2:12: expected this bracket to be closed",
        ),
        (
            "sil @f : $() -> () {\nbb0:\nbb0:\n}",
            "3:1: expected a new name, but `bb0` is defined on line 2",
        ),
        (
            "sil @f : $() -> () {\ncond_fail %0, \"a\n}",
            "2:15: expected `\"` to close this string",
        ),
        (
            "struct S { /* ",
            "1:12: expected `*/` to close this comment",
        ),
    ] {
        assert_eq!(findings(&checker, text), Err(format!("a.sil:{message}")));
    }
}

#[test]
fn line_ends_marks_and_tabs_change_nothing() {
    let checker = Checker::new();
    for text in SAMPLES {
        let saved = format!(
            "\u{feff}{}",
            text.trim_end()
                .replace('\n', "\r\n")
                .replace("\n  ", "\n\t")
        );
        assert_eq!(
            findings(&checker, &saved).unwrap(),
            findings(&checker, text).unwrap()
        );
    }
}

#[test]
fn a_text_that_is_read_in_pieces_loses_nothing() {
    let padding = format!("// {}\n", "x".repeat(300_000));
    let function = |number| {
        format!(
            "{padding}sil [ossa] @f{number} : $(@owned A) -> () {{\nbb0(%0 : @owned $A):\nreturn undef\n}}\n"
        )
    };
    let text: String = (0..8).map(function).collect();
    let leaks: Vec<_> = (0..8)
        .map(|number| (3 + 5 * number, "leak".to_string()))
        .collect();
    let checker = Checker::new();
    assert_eq!(findings(&checker, &text), Ok(leaks));
    assert_eq!(findings(&checker, &format!("/*{text}*/")), Ok(Vec::new()));
}

/// A sample with some of its lines or words moved, repeated or cut.
fn damaged() -> impl Strategy<Value = String> {
    let edit = (
        any::<prop::sample::Index>(),
        any::<prop::sample::Index>(),
        0..3,
    );
    let parts = (
        prop::sample::select(&SAMPLES[..]),
        prop::sample::select(&["\n", " ", ""][..]),
    );
    (parts, prop::collection::vec(edit, 1..4)).prop_map(|((text, separator), edits)| {
        let mut parts: Vec<_> = text.split(separator).collect();
        for (from, to, how) in edits {
            let (from, to) = (from.index(parts.len()), to.index(parts.len()));
            match how {
                0 => parts.swap(from, to),
                1 => parts.insert(to, parts[from]),
                _ => drop(parts.remove(from)),
            }
        }
        parts.join(separator)
    })
}

#[test]
fn damaged_text_is_checked_or_refused_at_a_place_in_it() {
    let checker = Checker::new();
    proptest!(|(text in damaged())| {
        match checker.read(Language::Sil, Source::new("a.sil", text.as_str())).remove(0) {
            Ok(module) => {
                let analysis = checker.analyse(&module).unwrap();
                prop_assert!(analysis.report().is_ok());
                for kind in [Liveness::InteriorInner, Liveness::Extended, Liveness::Borrow] {
                    prop_assert!(analysis.live_ranges(Values::All, kind).is_ok());
                    prop_assert!(analysis.live_stretches(Values::All, kind).is_ok());
                }
            }
            Err(error) => prop_assert!(text.get(error.span.range()).is_some()),
        }
    });
}
