//! Buffer checks on random programs, against an interpreter, against each other and against valgrind.

mod blocks;
mod bounds;
mod call_graphs;
mod crowds;
mod detours;
mod fields;
mod givers;
mod integers;
mod ladders;
mod machine;
mod moves;
mod program;
mod regions;
mod slices;
mod valgrind;

use std::collections::BTreeMap;

use machine::{Line, Truth};
use program::{Features, Program};
use tenure::{Certainty, Checker, Finding, Report, datalog};

/// Each fault by line and rule, and whether it is a `must`.
type Faults = BTreeMap<(Line, String), bool>;

const PLAIN: Features = Features {
    is_unstructured: false,
    flags: false,
    frees: true,
    slots: false,
    calls: false,
    comparisons: false,
    crowds: false,
    fields: false,
    detours: false,
};
const FLAGS: Features = Features {
    flags: true,
    slots: true,
    calls: true,
    ..PLAIN
};
const POINTERS: Features = Features {
    comparisons: true,
    ..FLAGS
};

/// How many programs a test tries. `BUFFER_CASES` asks for more.
fn cases() -> u64 {
    std::env::var("BUFFER_CASES").map_or(120, |count| count.parse().unwrap())
}

/// Programs of both kinds of control flow.
fn programs(features: Features) -> impl Iterator<Item = (Program, String)> {
    (0..cases()).map(move |seed| {
        let program = Program::new(
            "f",
            seed,
            Features {
                is_unstructured: seed % 2 == 0,
                ..features
            },
        );
        let helpers = features.fields.then(fields::helpers);
        let text = program.text() + Program::DECLARATIONS + &helpers.unwrap_or_default();
        (program, text)
    })
}

fn check(checker: &Checker, text: &str) -> Report {
    checker.check(&checker.read_mlir(text).unwrap()).unwrap()
}

fn faults(report: &Report) -> Faults {
    let findings = report.findings.iter();
    findings
        .map(|finding| {
            (
                (finding.location.line(), finding.rule.clone()),
                finding.certainty == Certainty::Must,
            )
        })
        .collect()
}

fn bounds(merge_after: u32, drop_after: u32, budget: u32) -> datalog::Options {
    let [merge_after, drop_after, budget] = [merge_after, drop_after, budget].map(Some);
    datalog::Options {
        merge_after,
        drop_after,
        budget,
        ..Default::default()
    }
}

fn with_bounds(merge_after: u32, drop_after: u32, budget: u32) -> Checker {
    let options = bounds(merge_after, drop_after, budget);
    Checker::builder().engine(options).build().unwrap()
}

fn unbounded() -> Checker {
    with_bounds(100_000, 100_000, 10_000_000)
}

/// The findings and the true faults, unless the program has too many states to run.
/// Code that never runs is vacuously faulty, so a `must` there is left out.
fn found_and_true(checker: &Checker, program: &Program, text: &str) -> Option<(Faults, Faults)> {
    let truth = Truth::of(&program.code, program.registers)?;
    let mut found = faults(&check(checker, text));
    found.retain(|(line, _), is_must| !*is_must || truth.executed.contains(line));
    Some((found, truth.faults()))
}

/// Calls `compare` with those of each program.
fn against_interpreter(features: Features, compare: impl Fn(&Faults, &Faults, &str)) {
    let (checker, mut seen) = (unbounded(), [0; 2]);
    for (program, text) in programs(features) {
        let Some((found, truth)) = found_and_true(&checker, &program, &text) else {
            continue;
        };
        compare(&found, &truth, &text);
        found
            .values()
            .for_each(|&is_must| seen[usize::from(is_must)] += 1);
    }
    assert!(
        seen.iter().all(|&count| count > 25),
        "too few mays and musts to tell: {seen:?}"
    );
}

fn hides_no_fault_and_makes_no_false_must(found: &Faults, truth: &Faults, text: &str) {
    for (fault, is_must) in truth {
        let is_sound = found.get(fault).is_some_and(|said| said <= is_must);
        assert!(is_sound, "{fault:?} is missed, or is no must, in\n{text}");
    }
    let mut musts = found.iter().filter(|(_, is_must)| **is_must);
    assert!(
        musts.all(|(fault, _)| truth.contains_key(fault)),
        "\n{text}"
    );
}

/// Checks that the finding's path takes no parameter both ways, and counts those that it tests.
fn flags_decided(finding: &Finding, text: &str) -> usize {
    let said = |message: String| finding.path.iter().any(|note| note.message == message);
    let is_decided = |flag: &&str| {
        let [yes, no] = [true, false].map(|truth| said(format!("when `{flag}` is {truth}")));
        assert!(!(yes && no), "{finding:?} in\n{text}");
        yes || no
    };
    ["%v1", "%v2"].into_iter().filter(is_decided).count()
}

/// Checks that each fault is among `all`, and is no surer than there.
fn invents_nothing(found: &Faults, all: &Faults, text: &str) {
    for (fault, is_must) in found {
        let is_real = all.get(fault).is_some_and(|truly| truly >= is_must);
        assert!(is_real, "{fault:?} is invented in\n{text}");
    }
}

#[test]
fn must_and_may_agree_with_all_paths() {
    against_interpreter(PLAIN, |found, truth, text| {
        assert_eq!(found, truth, "\n{text}")
    });
}

#[test]
fn verdicts_are_exact_with_flags_slots_and_calls() {
    against_interpreter(FLAGS, |found, truth, text| {
        assert_eq!(found, truth, "\n{text}")
    });
}

#[test]
fn verdicts_are_exact_through_descriptors_and_fields() {
    let features = Features {
        fields: true,
        calls: false,
        ..FLAGS
    };
    against_interpreter(features, |found, truth, text| {
        assert_eq!(found, truth, "\n{text}")
    });
}

/// A state follows one buffer, so it cannot tell whether two others are the same.
#[test]
fn comparisons_hide_no_fault_and_make_no_false_must() {
    against_interpreter(POINTERS, hides_no_fault_and_makes_no_false_must);
}

#[test]
fn a_witness_never_takes_a_flag_both_ways() {
    let (checker, mut decided) = (Checker::new(), 0);
    for (_, text) in programs(FLAGS) {
        for finding in check(&checker, &text).findings {
            decided += flags_decided(&finding, &text);
        }
    }
    assert!(decided > 10, "too few paths test a flag to tell");
}

#[test]
fn following_every_buffer_changes_no_verdict() {
    let (usual, forced) = (
        Checker::new(),
        Checker::builder()
            .setting("follow-every-buffer")
            .build()
            .unwrap(),
    );
    for (_, text) in programs(PLAIN) {
        assert_eq!(
            faults(&check(&usual, &text)),
            faults(&check(&forced, &text)),
            "\n{text}"
        );
    }
}

#[test]
fn tight_bounds_invent_nothing_and_say_what_they_lose() {
    let (exact, mut losses) = (unbounded(), 0);
    let tight = [
        with_bounds(1, 64, 100_000),
        with_bounds(16, 1, 100_000),
        with_bounds(16, 64, 60),
    ];
    for ((_, text), checker) in programs(POINTERS).zip(tight.iter().cycle()) {
        let (all, report) = (faults(&check(&exact, &text)), check(checker, &text));
        assert_eq!(report, check(checker, &text));
        let found = faults(&report);
        invents_nothing(&found, &all, &text);
        if found.len() < all.len() {
            losses += 1;
            let mut gaps = report.summary.unchecked.iter();
            assert!(
                gaps.any(|gap| gap.message.contains("`@f")),
                "a silent loss in\n{text}"
            );
        }
    }
    assert!(losses > 5, "the bounds are too loose to tell");
}

#[test]
fn public_relations_agree_with_findings() {
    let checker = Checker::new();
    for (_, text) in programs(POINTERS).step_by(3) {
        let module = checker.read_mlir(&text).unwrap();
        let analysis = checker.analyse(&module).unwrap();
        let lines = |query: &str| -> Vec<Line> {
            let rows = analysis.query(query).unwrap();
            rows.iter()
                .map(|row| row[0].to_string().parse().unwrap())
                .collect()
        };
        let mut expected = Faults::new();
        for (event, rule) in [
            ("uses(_Op, _Value)", "use-after-free"),
            (
                r#"op(_Op, "memref.dealloc"), frees(_Op, _Value)"#,
                "double-free",
            ),
        ] {
            for (relation, is_must) in [("may_be_freed_at", false), ("must_be_freed_at", true)] {
                let lines = lines(&format!(
                    "{event}, {relation}(_Value, _Op), line(_Op, Line)"
                ));
                expected.extend(lines.into_iter().map(|line| ((line, rule.into()), is_must)));
            }
        }
        let mut report = analysis.report().unwrap();
        report.findings.retain(|finding| {
            ["use-after-free", "double-free"].contains(&&*finding.rule)
                && finding.op.starts_with("memref.")
        });
        assert_eq!(faults(&report), expected, "\n{text}");
        assert!(
            lines("must_free(_Op, _Value), !may_free(_Op, _Value), line(_Op, Line)").is_empty(),
            "\n{text}"
        );
    }
}

#[test]
fn an_op_frees_what_its_flags_let_it_free() {
    let checker = Checker::new();
    let module = checker
        .read_mlir(include_str!("../cases/buffers/freed-under-flags.mlir"))
        .unwrap();
    let analysis = checker.analyse(&module).unwrap();
    let lines = |relation: &str, value: &str| {
        let query = match relation.ends_with("_at") {
            true => format!(r#"{relation}("@f:{value}", _Op), line(_Op, Line)"#),
            false => format!(r#"{relation}(_Op, "@f:{value}"), line(_Op, Line)"#),
        };
        let rows = analysis.query(&query).unwrap();
        rows.iter()
            .map(|row| row[0].to_string())
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(lines("may_free", "%a"), "1 8 9 11");
    assert_eq!(lines("must_free", "%a"), "1 9");
    assert_eq!(lines("may_be_freed_at", "%a"), "11 12 13");
    assert_eq!(lines("must_be_freed_at", "%a"), "12 13");
    assert_eq!(lines("must_free", "%either"), "1");
    assert_eq!(lines("must_be_freed_at", "%either"), "13");
}
