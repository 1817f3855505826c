//! Slicing changes no verdict, keeps the states few, and says what a bound leaves undecided.

use std::collections::BTreeSet;
use std::fmt::Write;

use tenure::{Checker, Report};

use crate::machine::Line;
use crate::program::{BUFFER, Features};
use crate::{
    FLAGS, Faults, POINTERS, bounds, check, faults, flags_decided, found_and_true,
    hides_no_fault_and_makes_no_false_must, invents_nothing, programs,
};

const CROWDS: Features = Features {
    crowds: true,
    ..FLAGS
};

fn unbounded_with(setting: &str) -> Checker {
    let builder = Checker::builder().engine(bounds(100_000, 100_000, 10_000_000));
    builder.setting(setting).build().unwrap()
}

/// Calls `compare` with the findings of slices and the true faults, in code that runs.
fn against_interpreter(features: Features, compare: fn(&Faults, &Faults, &str)) {
    let (checker, mut seen) = (unbounded_with("slice-all"), 0);
    for (program, text) in programs(features).step_by(3) {
        if let Some((mut found, mut truth)) = found_and_true(&checker, &program, &text) {
            // The interpreter takes all results of a call together, so it knows no `must` for one of them.
            for ((line, rule), is_must) in found.iter_mut().chain(&mut truth) {
                let is_call = text
                    .lines()
                    .nth(*line as usize - 1)
                    .unwrap()
                    .contains("_callee(");
                *is_must &= !(features.crowds && is_call && rule == "leak");
            }
            compare(&found, &truth, &text);
            seen += found.len();
        }
    }
    assert!(seen > 30, "{seen} findings are too few to tell");
}

#[test]
fn slices_are_exact_within_a_function() {
    for features in [FLAGS, CROWDS] {
        let features = Features {
            calls: false,
            ..features
        };
        against_interpreter(features, |found, truth, text| {
            assert_eq!(found, truth, "\n{text}");
        });
    }
}

/// A callee cannot tell that a guest is overruled, so a `must` there may come out as a `may`.
#[test]
fn slices_find_the_same_faults_through_calls() {
    for features in [FLAGS, CROWDS] {
        against_interpreter(features, |found, truth, text| {
            hides_no_fault_and_makes_no_false_must(found, truth, text);
            assert_eq!(found.len(), truth.len(), "{found:?}\n{truth:?}\n{text}");
        });
    }
}

#[test]
fn comparisons_between_slices_hide_no_fault() {
    for crowds in [false, true] {
        let features = Features { crowds, ..POINTERS };
        against_interpreter(features, hides_no_fault_and_makes_no_false_must);
    }
}

#[test]
fn slices_lose_no_finding_of_whole_functions_and_change_one_in_a_thousand_at_most() {
    let (whole, sliced) = (unbounded_with("slice-none"), unbounded_with("slice-all"));
    let (mut compared, mut changed) = (0, Vec::new());
    for (features, step) in [(FLAGS, 1), (POINTERS, 1), (CROWDS, 5)] {
        for detours in [false, true] {
            let features = Features {
                detours,
                ..features
            };
            for (_, text) in programs(features).step_by(step) {
                let [expected, found] =
                    [&whole, &sliced].map(|checker| faults(&check(checker, &text)));
                for fault in expected.keys() {
                    assert!(found.contains_key(fault), "{fault:?} is lost in\n{text}");
                }
                compared += expected.len();
                let differing = found
                    .iter()
                    .filter(|&(fault, is_must)| expected.get(fault) != Some(is_must));
                changed.extend(differing.map(|fault| format!("{fault:?} in\n{text}")));
            }
        }
    }
    assert!(compared > 1000, "{compared} findings are too few to tell");
    assert!(
        changed.len() * 1000 <= compared,
        "{} of {compared} findings changed, first {}",
        changed.len(),
        changed[0]
    );
}

fn undecided_lines(report: &Report) -> BTreeSet<Line> {
    let places = report.summary.unchecked.iter();
    places.map(|gap| gap.location.line()).collect()
}

#[test]
fn a_fault_that_a_bound_hides_is_undecided_at_its_op_or_its_buffer() {
    let (exact, mut losses) = (unbounded_with("slice-all"), 0);
    let tight = [(1, 64, 100_000), (16, 1, 100_000), (16, 64, 25)].map(|(merge, drop, budget)| {
        let builder = Checker::builder().engine(bounds(merge, drop, budget));
        builder.setting("slice-all").build().unwrap()
    });
    let texts = programs(POINTERS)
        .step_by(3)
        .chain(programs(CROWDS).step_by(5));
    for ((_, text), checker) in texts.zip(tight.iter().cycle()) {
        let (all, report) = (check(&exact, &text), check(checker, &text));
        let (truth, found, undecided) = (faults(&all), faults(&report), undecided_lines(&report));
        invents_nothing(&found, &truth, &text);
        for finding in &all.findings {
            let line = finding.location.line();
            if !found.contains_key(&(line, finding.rule.clone())) {
                losses += 1;
                // The notes say where the buffer comes from, and which calls it goes through.
                let notes = finding.notes.iter().map(|note| note.location.line());
                let is_said = notes.chain([line]).any(|line| undecided.contains(&line));
                assert!(
                    is_said,
                    "{finding:?} is lost, and only {undecided:?} undecided, in\n{text}"
                );
            }
        }
    }
    assert!(losses > 10, "the bounds are too loose to tell");
}

/// The rows of the query, which has a line and a name as its columns.
fn rows(checker: &Checker, text: &str, query: &str) -> BTreeSet<String> {
    let module = checker.read_mlir(text).unwrap();
    let rows = checker.analyse(&module).unwrap().query(query).unwrap();
    rows.iter()
        .map(|row| format!("{} {}", row[0], row[1]))
        .collect()
}

/// At an op that a slice steps over, only its own flags rule out paths, so it may know less.
#[test]
fn public_relations_of_slices_claim_nothing_more_than_those_of_whole_functions() {
    let (whole, sliced) = (unbounded_with("slice-none"), unbounded_with("slice-all"));
    let (mut same, mut compared) = (0, 0);
    for (_, text) in programs(FLAGS).step_by(5) {
        let both = |query: &str| {
            let query = format!("line(_Op, Line), {query}, value_name(_Value, Name)");
            [&whole, &sliced].map(|checker| rows(checker, &text, &query))
        };
        let [exact, may] = both("may_be_freed_at(_Value, _Op)");
        assert!(exact.is_subset(&may), "{:?} in\n{text}", &exact - &may);
        same += exact.len();
        compared += may.len();
        let [certain, must] = both("must_be_freed_at(_Value, _Op)");
        let claimed = &(&must & &exact) - &certain;
        assert!(claimed.is_empty(), "{claimed:?} in\n{text}");
        for query in [
            "uses(_Op, _Value), may_be_freed_at(_Value, _Op)",
            "may_free(_Op, _Value), may_be_freed_at(_Value, _)",
        ] {
            let [expected, found] = both(query);
            assert_eq!(found, expected, "{query} in\n{text}");
        }
    }
    assert!(
        same > 500 && same * 10 > compared * 9,
        "{same} of {compared}"
    );
}

#[test]
fn a_witness_in_a_slice_shows_the_allocation_and_no_flag_both_ways() {
    let (checker, mut decided) = (unbounded_with("slice-all"), 0);
    for (_, text) in programs(CROWDS).step_by(5) {
        for finding in check(&checker, &text).findings {
            decided += flags_decided(&finding, &text);
            if finding.rule == "double-free" {
                let has = |word| finding.notes.iter().any(|note| note.message.contains(word));
                let has_origin = has("allocated") || has("comes from") || has("is called");
                assert!(has_origin, "{finding:?} in\n{text}");
            }
        }
    }
    assert!(decided > 10, "too few paths test a flag to tell");
}

/// A function of `%d`, which stands in for missing buffers.
/// Each part is repeated with `#` as its number, and `+` as the next.
fn repeated(count: usize, parts: &[&str], end: &str) -> String {
    let mut text = "func.func @f(%d: B) {\n%r0 = memref.alloc() : B\n".to_owned();
    for part in parts {
        for number in 0..count {
            let part = part.replace('#', &number.to_string());
            writeln!(text, "{}", part.replace('+', &(number + 1).to_string())).unwrap();
        }
    }
    text += &end.replace('#', &count.to_string());
    text += "\nreturn\n}\nfunc.func private @coin() -> i1\n";
    text += "func.func private @touch(%b: B) {\nmemref.copy %b, %b : B to B\nreturn\n}\n";
    text.replace('B', BUFFER)
}

const COIN: &str = "%p# = func.call @coin() : () -> i1";
const OPTIONAL: &str = "%o# = scf.if %p# -> (B) { %n = memref.alloc() : B  scf.yield %n : B } \
    else { scf.yield %d : B }";

#[test]
fn ten_times_the_buffers_take_ten_times_the_steps() {
    let shapes: [(&[&str], &str); 3] = [
        (
            &[COIN, OPTIONAL, "func.call @touch(%o#) : (B) -> ()", "scf.if %p# { memref.dealloc %o# : B }"],
            "memref.dealloc %r0 : B",
        ),
        (
            &[COIN, OPTIONAL, "bufferization.dealloc (%o# : B) if (%p#)"],
            "memref.dealloc %r0 : B",
        ),
        (
            &[
                COIN,
                "%r+ = scf.if %p# -> (B) { %n = memref.alloc() : B  memref.dealloc %r# : B  scf.yield %n : B }
                 else { scf.yield %r# : B }",
            ],
            "memref.dealloc %r# : B",
        ),
    ];
    let checker = Checker::new();
    for (parts, end) in shapes {
        let [few, many] = [12, 120].map(|count| {
            let module = checker.read_mlir(&repeated(count, parts, end)).unwrap();
            let analysis = checker.analyse(&module).unwrap();
            let report = analysis.report().unwrap();
            assert!(report.findings.is_empty() && report.summary.unchecked.is_empty());
            analysis.query("path_state").unwrap().iter().count()
        });
        assert!(many <= 12 * few, "{few} and {many} states for {parts:?}");
    }
}

/// Forty optional buffers, whose place the heap buffer `%r0` takes. The parts come between their uses and frees.
fn with_heap_stand_in(middle: &str, end: &str) -> String {
    let optional = OPTIONAL.replace("%d", "%r0");
    let [used, freed] = [
        "func.call @touch(%o#) : (B) -> ()",
        "scf.if %p# { memref.dealloc %o# : B }",
    ];
    let text = repeated(40, &[COIN, &optional, "// #", used, freed], end);
    text.replace("// 39", &middle.replace('B', BUFFER))
}

#[test]
fn a_heap_buffer_that_stands_in_for_many_is_followed_to_its_end() {
    let checker = Checker::new();
    let verdicts = |middle: &str, end: &str| {
        let report = check(&checker, &with_heap_stand_in(middle, end));
        let faults = faults(&report).into_iter();
        let rules: Vec<_> = faults.map(|((_, rule), is_must)| (rule, is_must)).collect();
        (rules, report.summary.unchecked.is_empty())
    };
    let free = "memref.dealloc %r0 : B";
    let only = |rule: &str, is_must| (vec![(rule.to_owned(), is_must)], true);
    assert_eq!(verdicts("", free), (vec![], true));
    assert_eq!(verdicts("", ""), only("leak", true));
    assert_eq!(verdicts(free, ""), only("use-after-free", false));
    assert_eq!(
        verdicts("", &[free; 2].join("\n")),
        only("double-free", true)
    );
    let returned = with_heap_stand_in("", "")
        .replacen(") {", &format!(") -> {BUFFER} {{"), 1)
        .replacen("return", &format!("return %r0 : {BUFFER}"), 1);
    let report = check(&checker, &returned);
    assert!(report.findings.is_empty() && report.summary.unchecked.is_empty());
    // Once it may be freed by another name, it has too many to follow, and the report says so.
    let (_, is_decided) = verdicts("scf.if %p0 {} else { memref.dealloc %o0 : B }", free);
    assert!(!is_decided);
}

#[test]
fn flags_that_only_guard_one_free_do_not_multiply_the_states() {
    let link = "%r+ = scf.if %p# -> (B) { %n = memref.alloc() : B  scf.yield %n : B } else { scf.yield %r# : B }";
    let parts = [COIN, link, "scf.if %p# { memref.dealloc %r+ : B }"];
    let checker = Checker::new();
    let module = checker
        .read_mlir(&repeated(20, &parts, "memref.dealloc %r0 : B"))
        .unwrap();
    let analysis = checker.analyse(&module).unwrap();
    let report = analysis.report().unwrap();
    assert!(report.findings.is_empty() && report.summary.unchecked.is_empty());
    let merged = "path_state(_, _, _, _, Map), map_get(Map, MERGED, \"nonzero\")";
    assert_eq!(analysis.query(merged).unwrap().iter().count(), 0);
}

#[test]
fn such_a_chain_is_decided_after_the_deallocation_pipeline_too() {
    let text = include_str!("../../benches/compare/workloads/lowered-chain.mlir");
    let report = check(&Checker::new(), text);
    assert!(report.findings.is_empty() && report.summary.unchecked.is_empty());
}

#[test]
fn early_exits_on_coins_need_no_states_and_get_the_same_verdicts() {
    let exit = "%a# = memref.alloc() : B\n%p# = func.call @coin() : () -> i1
        cf.cond_br %p#, ^out#, ^on#\n^out#:\nmemref.dealloc %a# : B\nreturn\n^on#:";
    let text = repeated(
        40,
        &[exit, "memref.dealloc %a# : B"],
        "memref.dealloc %r0 : B",
    );
    let checker = Checker::new();
    let module = checker.read_mlir(&text).unwrap();
    let analysis = checker.analyse(&module).unwrap();
    assert_eq!(analysis.query("path_state").unwrap().iter().count(), 0);
    let report = analysis.report().unwrap();
    assert_eq!(report.findings.len(), 40);
    assert!(
        report
            .findings
            .iter()
            .all(|finding| !finding.path.is_empty())
    );
    let forced = check(&unbounded_with("follow-every-buffer"), &text);
    assert_eq!(faults(&report), faults(&forced));
}

#[test]
fn a_host_that_drops_states_invents_no_leak_of_its_stand_in() {
    // Each path frees `%r0`, but some only by the name that the first host gives it.
    let end = "scf.if %p0 { memref.dealloc %r0 : B } else { memref.dealloc %o0 : B }";
    let optional = OPTIONAL.replace("%d", "%r0");
    let parts = [COIN, &optional, "scf.if %p# { memref.dealloc %o# : B }"];
    let builder = Checker::builder().engine(bounds(32, 1, 100_000));
    let report = check(
        &builder.setting("slice-all").build().unwrap(),
        &repeated(7, &parts, end),
    );
    assert!(report.findings.is_empty() && !report.summary.unchecked.is_empty());
}
