//! What the command costs on a memory plan with very many buffers.

use crate::Harness;
use crate::table::{Table, Target};
use crate::workloads::{CROWDED_PLAN, LOOPED_PLAN, PLAN};

const BUFFERS: usize = 100_000;

pub fn measure(harness: &Harness) -> Table {
    let mut table = Table::new(
        "A memory plan",
        &["tenure", "memory", "for a tenth", "seconds target"],
    );
    let shapes = [PLAN, CROWDED_PLAN, LOOPED_PLAN].into_iter();
    for shape in shapes.filter(|shape| harness.wants(shape.name)) {
        // With fewer buffers, a tenth of them would have no fault.
        let size = harness.capped(BUFFERS).max(2500);
        let measure = || {
            let (cost, mut cells) = harness.beside_a_tenth(shape, size)?;
            cells.push(harness.judge(BUFFERS, Target::AtMost(2.0), cost.cpu));
            Ok(cells)
        };
        table.row(&format!("{} {size}", shape.name), measure());
    }
    table
}
