//! Hands over a function with no text, checks it, repairs it and checks again: `cargo run --example build_ir`.

use tenure::ir::{At, Module, NewFunction, NewOp};

fn main() -> Result<(), tenure::Error> {
    let mut module = Module::new("my compiler");
    let end = At::End(module.add_function(NewFunction::new("main"))?.entry);
    let alloc = module.insert_op(
        end,
        &NewOp::new("memref.alloc").named_result("%buf", "memref<f32>"),
    )?;
    let buffer = [alloc.results[0]];
    let dealloc = module.insert_op(end, &NewOp::new("memref.dealloc").operands(buffer))?;
    let load = module.insert_op(
        end,
        &NewOp::new("memref.load").operands(buffer).result("f32"),
    )?;
    module.insert_op(end, &NewOp::new("func.return"))?;

    let checker = tenure::Checker::new();
    for finding in checker.check(&module)?.findings {
        println!(
            "{} in @{}: {}",
            finding.rule, finding.function, finding.message
        );
    }
    module.move_op(dealloc.op, At::After(load.op))?;
    println!(
        "after moving the dealloc: {} findings",
        checker.check(&module)?.findings.len()
    );
    Ok(())
}
