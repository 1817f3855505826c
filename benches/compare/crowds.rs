//! What the command costs on functions with very many buffers.

use crate::Harness;
use crate::table::{Table, Target};
use crate::workloads::crowds::{
    ALLOCATABLES, BRANCH_SEQUENCE, EARLY_EXITS, LOOP_SEQUENCE, OPTIONAL, OPTIONAL_IN_CALLS,
    STACK_SLOTS, WIDE_DEALLOC, WIDE_IF,
};

pub fn measure(harness: &Harness) -> Table {
    let mut table = Table::new(
        "Many buffers in one function",
        &[
            "tenure",
            "memory",
            "for a tenth",
            "seconds target",
            "megabytes target",
        ],
    );
    let shapes = [
        (OPTIONAL, 1000),
        (OPTIONAL_IN_CALLS, 1000),
        (WIDE_DEALLOC, 1000),
        (EARLY_EXITS, 1000),
        (ALLOCATABLES, 1600),
        (BRANCH_SEQUENCE, 10_000),
        (LOOP_SEQUENCE, 10_000),
        (WIDE_IF, 10_000),
        (STACK_SLOTS, 10_000),
    ];
    for (shape, full) in shapes
        .into_iter()
        .filter(|(shape, _)| harness.wants(shape.name))
    {
        let size = harness.capped(full);
        let measure = || {
            let (cost, mut cells) = harness.beside_a_tenth(shape, size)?;
            cells.push(harness.judge(full, Target::AtMost(1.0), cost.cpu));
            cells.push(harness.judge(full, Target::AtMost(200.0), cost.memory));
            Ok(cells)
        };
        table.row(&format!("{} {size}", shape.name), measure());
    }
    table
}
