//! Checking again after an edit, through the library.

use std::fs;

use cpu_time::ProcessTime;
use tenure::Checker;

use crate::table::{Table, Target, time};
use crate::workloads::MANY;
use crate::{Harness, Outcome};

/// This many ops make about 10,000 functions.
const SIZE: usize = 230_000;
const EDITS: usize = 21;

pub fn edit(harness: &Harness) -> Table {
    let headings = &[
        "functions",
        "first check",
        "after an edit",
        "share",
        "percent target",
    ];
    let mut table = Table::new("Checking again after one function is edited", headings);
    if harness.wants(MANY.name) {
        table.row(
            &format!("{} {}", MANY.name, harness.capped(SIZE)),
            measure(harness),
        );
    }
    table
}

/// Each edit erases a free in another function, which must add one leak. The median counts.
fn measure(harness: &Harness) -> Outcome<Vec<String>> {
    let workload = harness.write(MANY, harness.capped(SIZE))?;
    let checker = Checker::new();
    let mut module = checker.read_mlir(&fs::read_to_string(&workload.path)?)?;
    let frees = module.functions().filter_map(|(_, function)| {
        Some(
            function
                .walk()
                .find(|op| op.name() == "memref.dealloc")?
                .handle(),
        )
    });
    let frees: Vec<_> = frees.collect();

    // This compiles the rules, which would otherwise flatter the ratio.
    checker.check(&checker.read_mlir("func.func private @nothing()")?)?;
    let mut incremental = checker.incremental();
    let mut check = |module: &_| -> Outcome<_> {
        let start = ProcessTime::now();
        let findings = &incremental.check(module)?.findings;
        let seconds = start.elapsed().as_secs_f64();
        Ok((
            seconds,
            findings
                .iter()
                .filter(|finding| finding.rule == "leak")
                .count(),
        ))
    };
    let (first, _) = check(&module)?;
    let mut times = Vec::new();
    for &free in frees.iter().step_by(frees.len().div_ceil(EDITS)) {
        module.erase_op(free)?;
        let (seconds, leaks) = check(&module)?;
        times.push(seconds);
        if leaks != times.len() {
            return Err(format!("{leaks} leaks after {} frees were erased", times.len()).into());
        }
    }
    times.sort_by(f64::total_cmp);
    let again = times[times.len() / 2];
    let percent = 100.0 * again / first;
    let verdict = harness.judge(SIZE, Target::AtMost(1.0), percent);
    Ok(vec![
        frees.len().to_string(),
        time(first),
        time(again),
        format!("{percent:.2}%"),
        verdict,
    ])
}
