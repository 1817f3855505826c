//! What it costs to check again after an edit to one of 10,000 independent functions.

use std::error::Error;
use std::time::{Duration, Instant};

use tenure::Checker;
use tenure::ir::{At, NewOp};

const FUNCTIONS: usize = 10_000;
const EDITS: usize = 25;

fn function(number: usize) -> String {
    format!(
        "func.func @f{number}(%c: i1, %i: index) {{
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  %x = memref.load %a[%i] : memref<4xf32>
  scf.if %c {{
    %y = arith.mulf %x, %x : f32
    memref.store %y, %b[%i] : memref<4xf32>
  }}
  memref.dealloc %a : memref<4xf32>
  memref.dealloc %b : memref<4xf32>
  return
}}
"
    )
}

fn main() -> Result<(), Box<dyn Error>> {
    // On one thread, wall time is CPU time.
    rayon::ThreadPoolBuilder::new()
        .num_threads(1)
        .use_current_thread()
        .build_global()?;
    let checker = Checker::new();
    // This compiles the rules, which would flatter the ratio.
    checker.check(&checker.read_mlir(&function(0))?)?;
    let mut module = checker.read_mlir(&(0..FUNCTIONS).map(function).collect::<String>())?;
    let mut incremental = checker.incremental();
    let start = Instant::now();
    assert!(incremental.check(&module)?.findings.is_empty());
    let first = start.elapsed();

    let mut times: Vec<Duration> = Vec::new();
    for edit in 0..EDITS {
        let edited = module
            .function_named(&format!("f{}", edit * FUNCTIONS / EDITS))
            .ok_or("no function")?;
        let buffer = edited.value_named("%a").ok_or("no buffer")?.handle();
        let exit = edited.walk().last().ok_or("no op")?.handle();
        let start = Instant::now();
        module.insert_op(
            At::Before(exit),
            &NewOp::new("memref.dealloc").operands([buffer]),
        )?;
        assert_eq!(incremental.check(&module)?.findings.len(), edit + 1);
        times.push(start.elapsed());
    }
    times.sort();
    let again = times[EDITS / 2];
    let share = 100.0 * again.as_secs_f64() / first.as_secs_f64();
    println!("first check of {FUNCTIONS} functions: {first:.1?}");
    println!("one edit and another check, median of {EDITS}: {again:.1?} ({share:.2}%)");
    Ok(())
}
