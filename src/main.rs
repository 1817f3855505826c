//! The `tenure` command.

use tenure::ir::{Language, Source};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let checker = tenure::Checker::new();
    for path in std::env::args().skip(1) {
        for module in checker.read(
            Language::Mlir,
            Source::new(&path, std::fs::read_to_string(&path)?),
        ) {
            println!("{:#?}", checker.check(&module?)?);
        }
    }
    Ok(())
}
