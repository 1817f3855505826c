//! A full check beside the cheapest call of `mlir-opt` that does a part of the same job.

use crate::process::PeerJob::{self, CheckUses, Parse};
use crate::table::{Table, Target, memory, ratio, time};
use crate::workloads::{
    CALLS, CFG, LONG_SCHEDULE, MANY, MANY_SCHEDULES, NESTED_SCHEDULE, PIPELINE, Shape,
};
use crate::{Harness, Outcome};

const SMALLEST: usize = 100;
const FASTER_WHEN_SMALLEST: f64 = 10.0;
const SHARE_OF_MEMORY: Target = Target::AtMost(0.5);

/// A shape, its largest size, and how many times faster than the peer it should be checked at that size.
struct Race {
    shape: Shape,
    job: PeerJob,
    size: usize,
    faster: f64,
}

const fn race(shape: Shape, job: PeerJob, size: usize, faster: f64) -> Race {
    Race {
        shape,
        job,
        size,
        faster,
    }
}

const RACES: [Race; 7] = [
    race(MANY_SCHEDULES, CheckUses, 1_000_000, 10.0),
    race(NESTED_SCHEDULE, CheckUses, 1_000_000, 10.0),
    // The peer is quadratic on this one.
    race(LONG_SCHEDULE, CheckUses, 100_000, 100.0),
    race(MANY, Parse, 1_000_000, 8.0),
    race(CFG, Parse, 1_000_000, 5.0),
    race(CALLS, Parse, 1_000_000, 5.0),
    race(PIPELINE, Parse, 200_000, 2.0),
];

pub fn beside_peer(harness: &Harness) -> Table {
    let mut table = Table::new(
        "Beside mlir-opt",
        &[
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
        ],
    );
    for race in RACES.iter().filter(|race| harness.wants(race.shape.name)) {
        let mut sizes = [SMALLEST, 10_000, 100_000, race.size]
            .map(|size| harness.capped(size))
            .to_vec();
        sizes.dedup();
        // One copy of the pipeline's output is larger than the smallest size.
        sizes.retain(|&size| size > SMALLEST || race.shape.name != PIPELINE.name);
        for size in sizes {
            table.row(
                &format!("{} {size}", race.shape.name),
                race.run(harness, size),
            );
        }
    }
    table
}

impl Race {
    fn run(&self, harness: &Harness, size: usize) -> Outcome<Vec<String>> {
        let workload = harness.write(self.shape, size)?;
        let ours = harness.check(&workload)?;
        let mut cells = vec![workload.faults.len().to_string(), time(ours.cpu)];
        cells.push(
            if self.job == Parse {
                "parse"
            } else {
                "check-uses"
            }
            .into(),
        );
        let Some(theirs) = harness.peer(&workload, self.job)? else {
            cells.extend([
                "missing".into(),
                String::new(),
                String::new(),
                memory(ours.memory),
            ]);
            return Ok(cells);
        };
        let (faster, share) = (theirs.cpu / ours.cpu, ours.memory / theirs.memory);
        let (speed_verdict, memory_verdict) = match size {
            SMALLEST => (
                Target::AtLeast(FASTER_WHEN_SMALLEST).verdict(faster),
                String::new(),
            ),
            _ if size == self.size => (
                Target::AtLeast(self.faster).verdict(faster),
                SHARE_OF_MEMORY.verdict(share),
            ),
            _ => Default::default(),
        };
        cells.extend([time(theirs.cpu), ratio(faster), speed_verdict]);
        cells.extend([
            memory(ours.memory),
            memory(theirs.memory),
            ratio(share),
            memory_verdict,
        ]);
        Ok(cells)
    }
}
