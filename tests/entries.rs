//! Each check has an entry in `docs/reference/checks.md`, whose examples do what it says.
#![cfg(feature = "cli")]

mod common;

use std::collections::BTreeSet;

use common::{Run, tenure, tenure_on};
use rayon::prelude::*;
use tenure::{CheckEntry, Checker};

/// A fenced block that opens with such words as `mlir faulty`.
struct Example {
    language: &'static str,
    state: &'static str,
    text: &'static str,
}

fn examples(entry: CheckEntry) -> Vec<Example> {
    // Prose and fenced blocks take turns.
    let blocks = entry.text.split("```").skip(1).step_by(2);
    let example = |block: &'static str| {
        let (opening, text) = block.split_once('\n').unwrap();
        let (language, state) = opening.trim().split_once(' ').unwrap();
        Example {
            language,
            state,
            text,
        }
    };
    blocks.map(example).collect()
}

/// A gap fails the run too, so that no example passes for want of being followed.
fn check(example: &Example) -> Run {
    let arguments = [
        "check",
        "-",
        "--strict",
        "--format",
        "concise",
        "--language",
        example.language,
    ];
    tenure_on(example.text, &arguments)
}

#[test]
fn each_check_has_one_entry() {
    let catalog = Checker::new().catalog().unwrap();
    let checks: Vec<_> = catalog.checks().into_keys().collect();
    let entries: Vec<_> = CheckEntry::all().map(|entry| entry.name).collect();
    assert_eq!(entries, checks);
}

#[test]
fn each_entry_opens_with_a_sentence_and_pairs_its_examples() {
    for entry in CheckEntry::all() {
        assert!(entry.summary().ends_with('.'), "{}", entry.name);
        let examples = examples(entry);
        let is_pair = |pair: &[Example]| match pair {
            [first, second] => {
                (first.state, second.state) == ("faulty", "mended")
                    && first.language == second.language
            }
            _ => false,
        };
        assert!(
            !examples.is_empty() && examples.chunks(2).all(is_pair),
            "{}",
            entry.name
        );
    }
}

#[test]
fn a_faulty_example_has_only_its_finding_and_a_mended_one_has_none() {
    CheckEntry::all().par_bridge().for_each(|entry| {
        for example in examples(entry) {
            let run = check(&example);
            let named = |line: &str| Some(line.split_once('[')?.1.split_once(']')?.0.to_owned());
            let found: BTreeSet<_> = run.stdout.lines().filter_map(named).collect();
            let expected = match example.state {
                "faulty" => (1, BTreeSet::from([entry.name.to_owned()])),
                _ => (0, BTreeSet::new()),
            };
            assert_eq!((run.status, found), expected, "{}{run}", example.text);
        }
    });
}

#[test]
fn explain_prints_the_entry_and_then_the_rules() {
    let entry = CheckEntry::find("stack-escape").unwrap();
    let printed = tenure(&["explain", entry.name]).stdout;
    let opening = format!("## stack-escape\n\n{}\n\n### Rules\n", entry.text);
    let rules = printed.strip_prefix(&opening).expect("the entry is first");
    assert!(rules.contains(" :- "), "{rules}");
    assert!(tenure(&["explain"]).stdout.contains(entry.summary()));
}

#[test]
fn sarif_describes_a_check_of_the_users_by_its_doc_comment() {
    let folder = tempfile::tempdir().unwrap();
    let rules = folder.path().join("returns.dl");
    let check = r#"
/// A function returns. It should not.
///
/// Loop instead.
@check(name = "no-returns", message = "a return")
.decl unwanted(Op: Op)
unwanted(Op) :- exit(Op).
"#;
    std::fs::write(&rules, check).unwrap();
    let arguments = [
        "check",
        "-",
        "--format",
        "sarif",
        "--rules",
        rules.to_str().unwrap(),
    ];
    let run = tenure_on("func.func @f() {\n  return\n}\n", &arguments);
    let log: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    let rule = &log["runs"][0]["tool"]["driver"]["rules"][0];
    assert_eq!(rule["shortDescription"]["text"], "A function returns.");
    assert!(
        rule["help"]["text"]
            .as_str()
            .unwrap()
            .contains("Loop instead.")
    );
}
