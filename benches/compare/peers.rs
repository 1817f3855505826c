//! A full check beside the cheapest call of `mlir-opt` that does a part of the same job.

use crate::process::PeerJob::{self, CheckUses, Parse};
use crate::table::{Table, Target, memory, ratio, time};
use crate::workloads::{
    CALLS, CFG, LONG_SCHEDULE, MANY, MANY_SCHEDULES, NESTED_SCHEDULE, PIPELINE, Shape,
    TWELVE_LINES, Workload,
};
use crate::{Harness, Outcome};

const SMALLEST: usize = 100;
const FASTER_ON_TWELVE_LINES: f64 = 15.0;

/// The share of the peer's memory that is allowed.
pub const HALF: f64 = 0.5;
/// The same for many small functions, which are checked and dropped in batches.
const LITTLE: f64 = 0.15;

/// A shape and its largest size, with how many times faster than the peer it should be checked at that size, and in
/// what share of its memory.
struct Race(Shape, PeerJob, usize, f64, f64);

const RACES: [Race; 7] = [
    Race(MANY_SCHEDULES, CheckUses, 1_000_000, 12.0, LITTLE),
    Race(NESTED_SCHEDULE, CheckUses, 1_000_000, 20.0, HALF),
    // The peer is quadratic on this one.
    Race(LONG_SCHEDULE, CheckUses, 100_000, 200.0, HALF),
    Race(MANY, Parse, 1_000_000, 12.0, LITTLE),
    Race(CFG, Parse, 1_000_000, 8.0, HALF),
    Race(CALLS, Parse, 1_000_000, 8.0, HALF),
    Race(PIPELINE, Parse, 200_000, 3.0, HALF),
];

/// Of the cells that [`compare`] gives.
pub const HEADINGS: &[&str] = &[
    "faults",
    "tenure",
    "peer's job",
    "peer",
    "faster by",
    "speed target",
    "memory",
    "peer's",
    "share",
    "memory target",
];

/// How many times faster than the peer a check should be, and in what share of its memory.
#[derive(Clone, Copy)]
pub struct Targets {
    pub faster: Option<Target>,
    pub share: Option<Target>,
}

pub fn beside_peer(harness: &Harness) -> Table {
    let mut table = Table::new("Beside mlir-opt", HEADINGS);
    let run =
        |shape, size, job, targets| compare(harness, &harness.write(shape, size)?, job, targets);
    if harness.wants(TWELVE_LINES.name) {
        let targets = Targets {
            faster: Some(Target::AtLeast(FASTER_ON_TWELVE_LINES)),
            share: None,
        };
        table.row(TWELVE_LINES.name, run(TWELVE_LINES, 0, Parse, targets));
    }
    for Race(shape, job, largest, faster, share) in RACES {
        let mut sizes = [SMALLEST, 10_000, 100_000, largest]
            .map(|size| harness.capped(size))
            .to_vec();
        sizes.dedup();
        // One copy of the pipeline's output is larger than the smallest size.
        sizes.retain(|&size| size > SMALLEST || shape.name != PIPELINE.name);
        for size in sizes.into_iter().filter(|_| harness.wants(shape.name)) {
            let targets = Targets {
                faster: (size == largest).then_some(Target::AtLeast(faster)),
                share: (size == largest).then_some(Target::AtMost(share)),
            };
            table.row(
                &format!("{} {size}", shape.name),
                run(shape, size, job, targets),
            );
        }
    }
    table
}

pub fn compare(
    harness: &Harness,
    workload: &Workload,
    job: PeerJob,
    targets: Targets,
) -> Outcome<Vec<String>> {
    let ours = harness.check(workload)?;
    let job_name = if job == CheckUses {
        "check-uses"
    } else {
        "parse"
    };
    let mut cells = vec![
        workload.faults.len().to_string(),
        time(ours.cpu),
        job_name.into(),
    ];
    let Some(theirs) = harness.peer(workload, job)? else {
        cells.extend([
            "missing".into(),
            String::new(),
            String::new(),
            memory(ours.memory),
        ]);
        return Ok(cells);
    };
    let (faster, share) = (theirs.cpu / ours.cpu, ours.memory / theirs.memory);
    let verdict =
        |target: Option<Target>, figure| target.map_or(String::new(), |it| it.verdict(figure));
    cells.extend([
        time(theirs.cpu),
        ratio(faster),
        verdict(targets.faster, faster),
        memory(ours.memory),
        memory(theirs.memory),
        ratio(share),
        verdict(targets.share, share),
    ]);
    Ok(cells)
}
