//! `tenure query`

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::path::PathBuf;

use tenure::report;

use super::{Console, Failure, Options};

#[derive(clap::Args)]
pub struct Args {
    /// The IR, or `-`
    file: PathBuf,
    /// A relation, such as `may_free`, or a rule body, such as `frees(Op, V), op(Op, "memref.dealloc")`
    query: String,
    /// How to print the rows
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    options: Options,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// For people
    Text,
    /// One object a line
    Json,
}

pub fn run(args: Args, console: &mut Console) -> Result<(), Failure> {
    let checker = args.options.checker(&args.file)?;
    let modules = args.options.modules(checker, &args.file, console)?;
    let mut total = 0;
    let mut modules_without = BTreeMap::<String, usize>::new();
    for (index, module) in modules.iter().enumerate() {
        let rows = checker.analyse(module)?.query(&args.query)?;
        if index == 0 && args.format == Format::Text && !rows.columns().is_empty() {
            writeln!(console, "{}", rows.columns().join("\t"))?;
        }
        match args.format {
            Format::Text => report::rows::text(&rows, console)?,
            Format::Json => report::rows::json(&rows, console)?,
        }
        total += rows.len();
        for name in BTreeSet::from_iter(rows.unmatched_names()) {
            *modules_without.entry(name.clone()).or_default() += 1;
        }
    }
    for (name, _) in modules_without
        .iter()
        .filter(|&(_, &count)| count >= modules.len())
    {
        console.remark(&format!(
            "note: nothing of that column's type is named {name:?} in this input"
        ));
    }
    console.remark(&format!(
        "{total} {}",
        if total == 1 { "row" } else { "rows" }
    ));
    Ok(())
}
