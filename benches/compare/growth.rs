//! What ten times the input costs, on shapes that invite a square.

use std::fs;

use crate::process::Cost;
use crate::table::{Table, Target, memory, ratio, time};
use crate::workloads::crowds::{BRANCH_SEQUENCE, EARLY_EXITS, LOOP_SEQUENCE};
use crate::workloads::steep::{
    FAULTY_VIEWS, GUARDED_FREES, LEAKS_ON_ONE_LINE, LOCATION_CHAIN, LOGGED_CALL_CHAIN, MANY_TAGS,
    NESTED_MATCHES, NULL_LADDER, ROTATING_LOOP, SELECT_CHAIN, SIL_CONSUMES, SIL_FAR_USES,
    SLOT_LADDER, TANGLED_FLOW, WIDE_SWITCH,
};
use crate::{Harness, Outcome};

const STEPS: usize = 20_000;
const RUNGS: usize = 3000;
const LOGGED_FUNCTIONS: usize = 2000;
const FOLDERS: usize = 1000;
const TARGET: Target = Target::AtMost(15.0);

pub fn measure(harness: &Harness) -> Table {
    let mut table = Table::new(
        "Ten times the input, on unusual shapes",
        &["time", "time growth", "memory", "memory growth", "target"],
    );
    let mut row = |name: &str, full, cost: &dyn Fn(usize) -> Outcome<Cost>| {
        if harness.wants(name) {
            let size = harness.capped(full);
            let costs = cost(size / 10).and_then(|small| Ok((small, cost(size)?)));
            let cells = costs.map(|(small, large)| cells(harness, full, small, large));
            table.row(&format!("{name} {size}"), cells);
        }
    };
    let shapes = [
        FAULTY_VIEWS,
        LEAKS_ON_ONE_LINE,
        LOCATION_CHAIN,
        GUARDED_FREES,
        WIDE_SWITCH,
        EARLY_EXITS,
        NULL_LADDER,
        SELECT_CHAIN,
        ROTATING_LOOP,
        BRANCH_SEQUENCE,
        LOOP_SEQUENCE,
        MANY_TAGS,
        NESTED_MATCHES,
        SIL_CONSUMES,
        SIL_FAR_USES,
    ];
    let sized = shapes.map(|shape| (shape, STEPS));
    for (shape, full) in sized
        .into_iter()
        .chain([(SLOT_LADDER, RUNGS), (LOGGED_CALL_CHAIN, LOGGED_FUNCTIONS)])
    {
        row(&format!("{} json", shape.name), full, &|size| {
            harness.check(&harness.write(shape, size)?)
        });
        row(&format!("{} text", shape.name), full, &|size| {
            let workload = harness.write(shape, size)?;
            harness.check_as_text(
                &workload.path,
                &["--no-config"],
                shape.rule,
                workload.faults.len(),
            )
        });
    }
    for shape in [FAULTY_VIEWS, GUARDED_FREES, WIDE_SWITCH] {
        row(&format!("{} graph", shape.name), STEPS, &|size| {
            harness.graph(&harness.write(shape, size)?)
        });
    }
    row(&format!("{} memory", TANGLED_FLOW.name), STEPS, &|size| {
        harness.peaks(&harness.write(TANGLED_FLOW, size)?)
    });
    row("configured-folders", FOLDERS, &|count| {
        configured_folders(harness, count)
    });
    table
}

fn cells(harness: &Harness, full: usize, small: Cost, large: Cost) -> Vec<String> {
    let (time_growth, memory_growth) = (large.cpu / small.cpu, large.memory / small.memory);
    vec![
        time(large.cpu),
        ratio(time_growth),
        memory(large.memory),
        ratio(memory_growth),
        harness.judge(full, TARGET, time_growth.max(memory_growth)),
    ]
}

/// Folders that each have an input, and a `tenure.toml` that names one rule file.
fn configured_folders(harness: &Harness, count: usize) -> Outcome<Cost> {
    const RULE: &str = r#"@check(name = "returns", message = "it returns")
        .decl returning_op(Op: Op)
        returning_op(Op) :- op(Op, "func.return")."#;
    let root = tempfile::tempdir_in(harness.folder.path())?;
    fs::write(root.path().join("own.dl"), RULE)?;
    for number in 0..count {
        let folder = root.path().join(number.to_string());
        fs::create_dir(&folder)?;
        fs::write(folder.join("tenure.toml"), "rules = ['../own.dl']")?;
        fs::write(
            folder.join("a.mlir"),
            "func.func @f() {\n  func.return\n}\n",
        )?;
    }
    harness.check_as_text(root.path(), &[], "returns", count)
}
