//! Alias tags, through the command: derivation, attaching, queries and conflicts.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;
mod library;
mod random_conflicts;

use common::{snapshot, tenure_on};
use regex_lite::Regex;
use serde_json::{Value, json};

/// Tagged by Flang 22's own pass.
const VARIABLES: &str = include_str!("data/variables.fir");
const CONFLICTS: &str = include_str!("data/conflicts.mlir");
const DESCRIPTORS: &str = include_str!("data/descriptors.mlir");

/// Runs a command that must succeed on MLIR from standard input.
fn run(input: &str, command: &str, flags: &[&str]) -> common::Run {
    let run = tenure_on(
        input,
        &[&[command, "-", "--language", "mlir"], flags].concat(),
    );
    assert_eq!(run.status, 0, "{}", run.stderr);
    run
}

/// Some fields of each row of `tenure tags`.
fn tags(input: &str, flags: &[&str], fields: &[&str]) -> Vec<Value> {
    let rows = run(input, "tags", &[flags, &["--format", "json"]].concat()).json();
    rows.iter()
        .map(|row| fields.iter().map(|&field| row[field].clone()).collect())
        .collect()
}

fn without_tags(text: &str) -> String {
    let tags = Regex::new(r"(?m) \{tbaa = \[#\w+\]\}|^#tbaa.*\n").unwrap();
    tags.replace_all(text, "").into_owned()
}

#[test]
fn derived_tags_are_those_of_flang() {
    let untagged = without_tags(VARIABLES);
    assert!(!untagged.contains("tbaa"));
    assert_eq!(
        tags(&untagged, &[], &["function", "tag"]),
        tags(VARIABLES, &[], &["function", "tag"])
    );
    snapshot("tbaa/derived", run(&untagged, "tags", &[]));
}

#[test]
fn a_common_block_has_the_same_ranges_in_every_batch() {
    let untagged = without_tags(VARIABLES);
    let filler: String = (0..3000)
        .map(|number| format!("func.func @filler{number}() {{\n  return\n}}\n"))
        .collect();
    let apart = untagged.replace(
        "  func.func @_QPsecond",
        &format!("{filler}  func.func @_QPsecond"),
    );
    assert!(apart.len() > untagged.len());
    assert_eq!(tags(&apart, &[], &["tag"]), tags(&untagged, &[], &["tag"]));
}

#[test]
fn a_unified_tree_tells_only_descriptors_from_data() {
    let mut found = tags(&without_tags(VARIABLES), &["--unified-tree"], &["tag"]);
    found.sort_by_key(Value::to_string);
    found.dedup();
    let below_root = |name| json!([["Flang function root ", "any access", name]]);
    assert_eq!(
        found,
        [
            below_root("any data access"),
            below_root("descriptor member")
        ]
    );
}

#[test]
fn attaching_adds_tags_and_nothing_else() {
    let chunk = without_tags(VARIABLES);
    let untagged = format!("// A comment.\n{chunk}// -----\n{chunk}").replace('\n', "\r\n");
    let attached = run(&untagged, "tags", &["--attach"]).stdout;
    assert_eq!(without_tags(&attached), untagged);
    assert_eq!(
        attached.matches('\n').count(),
        attached.matches("\r\n").count()
    );
    assert_eq!(
        tags(&attached, &[], &["tag"]),
        tags(&untagged, &[], &["tag"])
    );
    assert_eq!(run(&attached, "tags", &["--attach"]).stdout, attached);
}

#[test]
fn attaching_keeps_every_dump_of_a_log() {
    let dump = |pass| {
        format!(
            "// -----// IR Dump After {pass} //----- //\n{}",
            without_tags(VARIABLES)
        )
    };
    let log = dump("A") + &dump("B");
    let attached = run(&log, "tags", &["--attach"]).stdout;
    assert_eq!(without_tags(&attached), log);
    let derived = tags(&attached, &[], &["derived"]);
    assert!(!derived.is_empty() && !derived.contains(&json!([true])));
}

#[test]
fn attaching_joins_dictionaries_and_avoids_taken_names() {
    let input = r#"#tbaa_root = 1 : i32
func.func @"odd\22name"(%p: !fir.ref<f32> {fir.bindc_name = "p"}, %q: !fir.ref<f32> {fir.target}) {
  %0 = fir.load %p {nontemporal} : !fir.ref<f32>
  fir.store %0 to %q {tbaa = []} : !fir.ref<f32>
  %1 = "fir.load"(%p) <{nontemporal}> : (!fir.ref<f32>) -> f32 loc("a":1:2)
  return
}
"#;
    snapshot("tbaa/attached", run(input, "tags", &["--attach"]));
}

#[test]
fn only_single_fields_of_a_known_rank_get_field_tags() {
    let conservative = json!(["descriptor member", 0]);
    let mut wanted = vec![
        json!(["CFI_cdesc_t_dim1", 0]),
        json!(["CFI_cdesc_t_dim1", 32]),
        json!(["CFI_cdesc_t_dim2", 64]),
    ];
    wanted.resize(7, conservative);
    assert_eq!(
        tags(DESCRIPTORS, &["--descriptor-fields"], &["base", "offset"]),
        wanted
    );
    let attached = run(DESCRIPTORS, "tags", &["--descriptor-fields", "--attach"]).stdout;
    assert_eq!(tags(&attached, &[], &["base", "offset"]), wanted);
    run(&attached, "check", &[]);
}

#[test]
fn alias_honours_descriptor_fields() {
    let verdict = |lines, flags: &[&str]| {
        let flags = [flags, &["--lines", lines, "--format", "json"]].concat();
        run(DESCRIPTORS, "alias", &flags).json()[0]["verdict"].clone()
    };
    for (lines, with_fields) in [
        ("10,12", "no-alias"),
        ("12,15", "no-alias"),
        ("12,18", "may-alias"),
        ("12,22", "may-alias"),
    ] {
        assert_eq!(verdict(lines, &[]), "may-alias");
        assert_eq!(
            verdict(lines, &["--descriptor-fields"]),
            with_fields,
            "{lines}"
        );
    }
    snapshot(
        "tbaa/alias",
        run(
            DESCRIPTORS,
            "alias",
            &["--lines", "10,12", "--descriptor-fields"],
        ),
    );
}

#[test]
fn alias_refuses_lines_that_it_cannot_compare() {
    let twice = format!("{DESCRIPTORS}// -----\n{DESCRIPTORS}");
    for (lines, message) in [
        (
            "1,12",
            "no memory access on line 1; the nearest is on line 10",
        ),
        ("10,35", "different chunks"),
        ("10", "two line numbers"),
    ] {
        let run = tenure_on(&twice, &["alias", "-", "--lines", lines]);
        assert_eq!(run.status, 2);
        assert!(run.stderr.contains(message), "{}", run.stderr);
    }
}

#[test]
fn each_c_function_has_the_conflict_that_its_name_says() {
    let names = Regex::new(r"llvm.func @((must|may)_\w+)").unwrap();
    let wanted: Vec<_> = names
        .captures_iter(CONFLICTS)
        .map(|name| json!([name[1], "tbaa-conflict", name[2]]))
        .collect();
    let findings = tenure_on(CONFLICTS, &["check", "-", "--format", "json"]).json();
    let found: Vec<_> = findings
        .iter()
        .map(|row| json!([row["function"], row["rule"], row["certainty"]]))
        .collect();
    assert_eq!(wanted.len(), 17);
    assert_eq!(found, wanted);
}

#[test]
fn flangs_tags_for_a_valid_program_have_no_fault() {
    run(
        VARIABLES,
        "check",
        &["--select", "tbaa-conflict,tbaa-malformed"],
    );
}
