//! Random programs go through MLIR's deallocation passes, get one edit, and run under valgrind.
//! Each is checked as those passes leave it, and again in the LLVM dialect.
//!
//! This needs `mlir-opt`, `mlir-translate`, `clang` and `valgrind` on the `PATH`:
//! `cargo test --test buffers valgrind -- --ignored --nocapture`.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use fastrand::Rng;
use tenure::Checker;

use crate::machine::Line;
use crate::program::{Features, Program};
use crate::{FLAGS, Faults, check, faults};

const PROGRAMS_PER_MODULE: u64 = 40;

const PIPELINES: [&str; 6] = [
    "--ownership-based-buffer-deallocation",
    "--ownership-based-buffer-deallocation --canonicalize --buffer-deallocation-simplification",
    "--buffer-deallocation-pipeline",
    "--buffer-deallocation-pipeline=private-function-dynamic-ownership",
    "--buffer-deallocation-pipeline --convert-bufferization-to-memref --convert-scf-to-cf",
    "--buffer-deallocation-pipeline --convert-scf-to-cf --canonicalize --cse",
];

const LOWERING: &str = "--convert-bufferization-to-memref --convert-scf-to-cf --finalize-memref-to-llvm \
    --convert-arith-to-llvm --convert-index-to-llvm --convert-cf-to-llvm --convert-func-to-llvm \
    --reconcile-unrealized-casts";

const LINE_NUMBERS: &str = "--ensure-debug-info-scope-on-llvm-func --mlir-print-debuginfo";

/// What the tool prints, on both streams.
fn run(folder: &Path, command: &str) -> String {
    let mut words = command.split_whitespace();
    let output = Command::new(words.next().unwrap())
        .args(words)
        .current_dir(folder)
        .output();
    let output = output.unwrap_or_else(|error| panic!("{command}: {error}"));
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success(), "{command}: {text}");
    text
}

/// Programs with no frees. The pass takes no loops of blocks.
fn sources(first_seed: u64) -> String {
    let features = Features {
        frees: false,
        slots: false,
        ..FLAGS
    };
    let function = |index| Program::new(&format!("f{index}"), first_seed + index, features).text();
    (0..PROGRAMS_PER_MODULE).map(function).collect::<String>() + Program::DECLARATIONS
}

/// Calls each program often enough to take all its paths, and lends it a buffer that stays reachable.
fn driver() -> String {
    let call = |index| format!("void f{index}(); repeat(f{index});\n");
    let calls: String = (0..PROGRAMS_PER_MODULE).map(call).collect();
    let support = "#include <stdlib.h>
        int coin(void) { return rand() >> 8 & 1; }
        long trips(void) { return (rand() >> 8) % 4; }
        void *lent[1 << 16];
        int count;
        void repeat(void (*program)()) {
            for (int i = 0; i < 200; i++) {
                void *buffer = lent[count++] = malloc(16);
                program(buffer, buffer, 0L, 4L, 1L, coin(), coin());
            }
        }";
    format!("{support}\nint main(void) {{\n{calls}}}\n")
}

/// Removes, repeats or hoists one free in each function, or flips a flag or a comparison.
fn mutate(text: &str, random: &mut Rng) -> String {
    let mutate_function = |function: &str| {
        let mut lines: Vec<String> = function.lines().map(String::from).collect();
        let flips = [
            ("%true", "%false"),
            ("%false", "%true"),
            ("cmpi ne", "cmpi eq"),
            ("arith.ori", "arith.andi"),
        ];
        let flip = |line: &str| {
            let (from, to) = flips.iter().find(|(from, _)| {
                line.contains(&format!("{from},")) || line.contains(&format!("{from} "))
            })?;
            let is_defined = !to.starts_with('%') || function.contains(&format!("\n    {to} = "));
            (is_defined && !line.contains("arith.constant")).then(|| {
                line.replace(&format!("{from},"), &format!("{to},"))
                    .replace(&format!("{from} "), &format!("{to} "))
            })
        };
        let is_free = |line: &str| {
            (line.contains(".dealloc ") || line.contains("call @free(")) && !line.contains(" = ")
        };
        let candidates =
            (0..lines.len()).filter(|&at| is_free(&lines[at]) || flip(&lines[at]).is_some());
        let Some(at) = random
            .choice(candidates.collect::<Vec<_>>())
            .filter(|_| !function.contains("@dealloc_helper(%arg0"))
        else {
            return function.to_owned();
        };
        match random.u8(..3) {
            _ if !is_free(&lines[at]) => lines[at] = flip(&lines[at]).unwrap(),
            0 => lines.insert(at, lines[at].clone()),
            1 if lines[at - 1].contains("memref.store") => lines.swap(at - 1, at),
            _ => drop(lines.remove(at)),
        }
        lines.join("\n") + "\n"
    };
    text.split_inclusive("\n  }\n")
        .map(mutate_function)
        .collect()
}

/// Each error that valgrind sees: the rules that could name it, and the lines on its stack, innermost first.
fn observe(folder: &Path, text: &str) -> Vec<(&'static [&'static str], Vec<Line>)> {
    std::fs::write(folder.join("case.mlir"), text).unwrap();
    run(
        folder,
        &format!("mlir-opt case.mlir {LOWERING} {LINE_NUMBERS} -o low.mlir"),
    );
    run(
        folder,
        "mlir-translate --mlir-to-llvmir low.mlir -o case.ll",
    );
    run(folder, "clang -w -O0 -gdwarf-4 case.ll driver.c -o case");
    let log = run(
        folder,
        "valgrind -q --leak-check=full --show-leak-kinds=definite,indirect \
        --undef-value-errors=no --error-limit=no ./case",
    );
    let error = |report: &str| {
        let rules: &[&str] = match report {
            _ if report.contains("Invalid free") => &["double-free", "invalid-free"],
            _ if report.contains("Invalid read") || report.contains("Invalid write") => {
                &["use-after-free"]
            }
            _ if report.contains(" lost in loss record") => &["leak"],
            _ => return None,
        };
        let stack = report
            .split(" Address ")
            .next()?
            .split("(case.mlir:")
            .skip(1);
        Some((
            rules,
            stack
                .filter_map(|rest| rest.split(')').next()?.parse().ok())
                .collect(),
        ))
    };
    log.split("== \n").filter_map(error).collect()
}

#[derive(Debug, Default)]
struct Counts {
    programs: u64,
    faults: usize,
    missed: usize,
    false_mays: usize,
    false_musts: usize,
    gaps: usize,
}

impl Counts {
    fn add(&mut self, folder: &Path, text: &str, label: &str) {
        let report = check(&Checker::new(), text);
        let (found, mut confirmed): (Faults, _) = (faults(&report), BTreeSet::new());
        let (mut seen, mut missed) = (BTreeSet::new(), BTreeSet::new());
        for (rules, stack) in observe(folder, text) {
            // A leak is charged to the call if the callee returned the buffer.
            let lines = &stack[..if rules == ["leak"] {
                stack.len()
            } else {
                stack.len().min(1)
            }];
            let named = found
                .keys()
                .filter(|(line, rule)| lines.contains(line) && rules.contains(&rule.as_str()));
            let named: Vec<_> = named.collect();
            seen.insert((stack.first().copied(), rules));
            missed.extend(named.is_empty().then_some((stack.first().copied(), rules)));
            confirmed.extend(named);
        }
        let false_alarms: Vec<_> = found
            .iter()
            .filter(|(fault, _)| !confirmed.contains(fault))
            .collect();
        if !missed.is_empty() || !false_alarms.is_empty() {
            let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{label}.mlir"));
            std::fs::write(&kept, text).unwrap();
            println!(
                "{}: missed {missed:?}, not confirmed {false_alarms:?}",
                kept.display()
            );
        }
        self.programs += PROGRAMS_PER_MODULE;
        self.faults += seen.len();
        self.missed += missed.len();
        self.false_musts += false_alarms.iter().filter(|(_, is_must)| **is_must).count();
        self.false_mays += false_alarms
            .iter()
            .filter(|(_, is_must)| !**is_must)
            .count();
        self.gaps += report.summary.gaps.len();
    }
}

#[test]
#[ignore = "needs LLVM and valgrind"]
fn verdicts_agree_with_valgrind() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    std::fs::write(folder.join("driver.c"), driver()).unwrap();
    let (mut clean, mut edited) = (Counts::default(), Counts::default());
    for (round, pipeline) in (0..).zip(
        PIPELINES
            .iter()
            .cycle()
            .take((2 * crate::cases()).div_ceil(PROGRAMS_PER_MODULE) as usize),
    ) {
        std::fs::write(
            folder.join("source.mlir"),
            sources(round * PROGRAMS_PER_MODULE),
        )
        .unwrap();
        for (stage, passes) in [("memref", ""), ("llvm", LOWERING)] {
            let output = run(folder, &format!("mlir-opt source.mlir {pipeline} {passes}"));
            clean.add(folder, &output, &format!("unedited-{stage}-{round}"));
            let mutant = mutate(&output, &mut Rng::with_seed(round));
            edited.add(folder, &mutant, &format!("edited-{stage}-{round}"));
        }
    }
    println!("unedited: {clean:?}\nedited: {edited:?}");
    assert_eq!(clean.missed + clean.false_mays + clean.false_musts, 0);
    assert!(
        edited.faults > 100
            && 20 * (edited.missed + edited.false_mays + edited.false_musts) < edited.faults
    );
}
