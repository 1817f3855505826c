//! Prints the findings of an MLIR file: `cargo run --example check_file examples/kernel.mlir`.

use tenure::Checker;
use tenure::ir::{Language, Source};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args()
        .nth(1)
        .ok_or("give the path of an MLIR file")?;
    let source = Source::new(&path, std::fs::read_to_string(&path)?);
    let checker = Checker::new();
    for module in checker.read(Language::Mlir, source) {
        for finding in checker.check(&module?)?.findings {
            println!(
                "{}: {} {}: {}",
                finding.location,
                finding.certainty.as_str(),
                finding.rule,
                finding.message
            );
        }
    }
    Ok(())
}
