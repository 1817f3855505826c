//! Holds `buffer-overlap` and `uninitialized-read` to an interpreter that follows each byte along every path.
//! `CONTENTS_CASES=5000` tries more programs.

mod machine;
mod planner;
mod program;
mod text;

use std::collections::BTreeSet;

use planner::Planner;
use program::{Habit, Program, Step};
use tenure::Checker;
use text::{Placement, Text};

fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("CONTENTS_CASES").map_or(100, |cases| cases.parse().unwrap())
}

/// The reads that have a finding of the rule.
fn reported(checker: &Checker, text: &Text, rule: &str) -> BTreeSet<usize> {
    let source = text.lines.join("\n");
    let module = checker.read_mlir(&source).unwrap();
    let findings = checker.check(&module).unwrap().findings;
    let read_on = |line| {
        *text
            .reads
            .get(&line)
            .unwrap_or_else(|| panic!("no read on line {line}:\n{source}"))
    };
    let of_rule = findings.iter().filter(|finding| &*finding.rule == rule);
    of_rule
        .map(|finding| read_on(finding.location.line() as usize))
        .collect()
}

fn assert_agree(found: &BTreeSet<usize>, wanted: &BTreeSet<usize>, text: &Text, seed: u64) {
    let lines = |reads: &BTreeSet<usize>| -> Vec<_> {
        let listed = text.reads.iter().filter(|(_, read)| reads.contains(read));
        listed.map(|(line, _)| *line).collect()
    };
    assert_eq!(
        lines(found),
        lines(wanted),
        "seed {seed}:\n{}",
        text.lines.join("\n")
    );
}

#[test]
fn a_right_plan_has_no_finding() {
    let checker = Checker::new();
    let mut reuses = 0;
    for seed in seeds() {
        let program = program::random(seed, Habit::Careful);
        let offsets = planner::offsets(&program, Planner::Right);
        reuses += u64::from(BTreeSet::from_iter(&offsets).len() < offsets.len());
        assert!(
            machine::overwritten_reads(&program, &offsets).is_empty(),
            "seed {seed}"
        );
        let text = text::print(&program, &offsets, Placement::Views, seed % 2 == 0);
        for rule in ["buffer-overlap", "uninitialized-read"] {
            assert_agree(
                &reported(&checker, &text, rule),
                &BTreeSet::new(),
                &text,
                seed,
            );
        }
    }
    assert!(reuses > seeds().end / 4, "only {reuses} plans reuse bytes");
}

#[test]
fn a_faulty_plan_has_a_finding_at_each_read_of_overwritten_bytes() {
    let checker = Checker::new();
    let planners = [
        Planner::ForgetsLoops,
        Planner::FreesEarly,
        Planner::CutsShort,
    ];
    let mut faulty = [0; 3];
    for seed in seeds() {
        let program = program::random(seed, Habit::Careful);
        for (planner, count) in planners.into_iter().zip(&mut faulty) {
            let offsets = planner::offsets(&program, planner);
            let wanted = machine::overwritten_reads(&program, &offsets);
            *count += usize::from(!wanted.is_empty());
            // A view that is never read may be meant as a way to write another.
            let placement = match reads_every_buffer(&program) {
                true => Placement::Views,
                false => Placement::Addresses,
            };
            let text = text::print(&program, &offsets, placement, seed % 2 == 0);
            assert_agree(
                &reported(&checker, &text, "buffer-overlap"),
                &wanted,
                &text,
                seed,
            );
        }
    }
    assert!(!faulty.contains(&0), "a planner made no fault: {faulty:?}");
}

#[test]
fn a_read_has_a_finding_if_no_path_writes_before_its_first_run() {
    let checker = Checker::new();
    let (mut blank, mut written) = (0, 0);
    for seed in seeds() {
        let program = program::random(seed, Habit::Careless);
        let (placement, offsets) = match seed % 3 {
            0 => (Placement::Views, planner::offsets(&program, Planner::Right)),
            _ => (
                Placement::Apart,
                (0..program.buffers).map(|buffer| 16 * buffer).collect(),
            ),
        };
        let text = text::print(&program, &offsets, placement, seed % 2 == 0);
        let is_use = |(line, _): &(&usize, _)| !text.lines[*line - 1].starts_with("memref.copy");
        let uses = text.reads.iter().filter(is_use).map(|(_, read)| *read);
        let (wanted, others): (BTreeSet<_>, _) =
            uses.partition(|&read| machine::reads_blank(&program, &offsets, read));
        blank += wanted.len();
        written += others.len();
        assert_agree(
            &reported(&checker, &text, "uninitialized-read"),
            &wanted,
            &text,
            seed,
        );
    }
    assert!(
        blank.min(written) > (blank + written) / 10,
        "{blank} blank, {written} written"
    );
}

/// The lines of a function's findings, counted from the first of its body.
fn faulty_lines(body: &[String]) -> Vec<usize> {
    let header = "func.func @f(%arena: memref<65536xi8>, %x: f32, %out: memref<f32>) {";
    let source = format!("{header}\n{}\nreturn\n}}", body.join("\n"));
    let checker = Checker::new();
    let module = checker.read_mlir(&source).unwrap();
    let findings = checker.check(&module).unwrap().findings;
    let lines = findings.iter().map(|it| it.location.line() as usize - 2);
    lines.collect()
}

const CELL: &str = "memref<f32>";

fn negate(buffer: usize) -> String {
    format!("linalg.negf ins(%v{buffer} : {CELL}) outs(%out : {CELL})")
}

/// The spans of a few hundred live buffers are looked through, and those of thousands go to the segment tree.
#[test]
fn an_overlap_is_found_among_many_live_buffers() {
    for count in [300, 3000] {
        let (victim, intruder) = (count / 3, count / 2);
        let filled = (0..count).flat_map(|buffer| {
            let offset = 4 * if buffer == intruder { victim } else { buffer };
            [
                format!("%o{buffer} = arith.constant {offset} : index"),
                format!(
                    "%v{buffer} = memref.view %arena[%o{buffer}][] : memref<65536xi8> to {CELL}"
                ),
                format!("linalg.fill ins(%x : f32) outs(%v{buffer} : {CELL})"),
            ]
        });
        let body: Vec<_> = filled.chain((0..count).map(negate)).collect();
        assert_eq!(faulty_lines(&body), [3 * count + victim]);
    }
}

#[test]
fn each_read_in_a_long_chain_of_blank_copies_is_found() {
    let mut body = vec![format!("%v0 = memref.alloca() : {CELL}")];
    for (from, to) in (0..30).zip(1..) {
        body.push(format!("%v{to} = memref.alloca() : {CELL}"));
        body.push(format!("memref.copy %v{from}, %v{to} : {CELL} to {CELL}"));
        body.push(negate(to));
    }
    assert_eq!(faulty_lines(&body), Vec::from_iter((3..=90).step_by(3)));
}

fn reads_every_buffer(program: &Program) -> bool {
    fn collect(steps: &[Step], read: &mut BTreeSet<usize>) {
        for step in steps {
            match step {
                Step::Write(_) => {}
                Step::Read(_, access) => read.extend([access.name]),
                Step::Copy(_, from, _) | Step::Map(_, from, _) => read.extend([*from]),
                Step::If(_, yes, no) => [yes, no].iter().for_each(|arm| collect(arm, read)),
                Step::Loop(body) | Step::Swap { body, .. } | Step::Choose { body, .. } => {
                    collect(body, read)
                }
            }
        }
    }
    let mut read = BTreeSet::new();
    collect(&program.body, &mut read);
    (0..program.buffers).all(|buffer| read.contains(&buffer))
}
