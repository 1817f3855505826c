//! Asks typed questions about one buffer at each op: `cargo run --example buffer_states`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let checker = tenure::Checker::new();
    let module = checker.read_mlir(include_str!("kernel.mlir"))?;
    let analysis = checker.analyse(&module)?;
    let kernel = module.function_named("kernel").ok_or("no @kernel")?;
    let buffer = kernel.value_named("%tmp").ok_or("no %tmp")?;
    for op in kernel.walk() {
        let state = if analysis.must_be_freed_at(buffer, op)? {
            "freed"
        } else if analysis.may_be_freed_at(buffer, op)? {
            "maybe freed"
        } else if analysis.live_at(buffer, op)? {
            "live"
        } else {
            "-"
        };
        println!("{:16} {state}", op.name());
    }
    Ok(())
}
