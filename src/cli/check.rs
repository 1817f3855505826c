//! `tenure check`.

use std::io::Write;
use std::path::{Path, PathBuf};

use tenure::report::{self, Totals};

use super::options::Selection;
use super::{Console, Failure, Options};

#[derive(clap::Args)]
pub struct Args {
    /// Files, folders, or `-` for standard input
    #[arg(default_value = ".")]
    paths: Vec<PathBuf>,
    /// How findings are printed
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    options: Options,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

pub fn run(args: Args, console: &mut Console) -> Result<(), Failure> {
    let mut totals = Totals::default();
    for path in &args.paths {
        match check(&args, path, &mut totals, console) {
            Err(failure @ Failure::Output(_)) => return Err(failure),
            Err(failure) => console.error(&failure),
            Ok(()) => {}
        }
    }
    console.remark(&totals.to_string());
    Ok(())
}

fn check(
    args: &Args,
    path: &Path,
    totals: &mut Totals,
    console: &mut Console,
) -> Result<(), Failure> {
    let config = args.options.config_for(path);
    let checker = args
        .options
        .builder(config.as_deref(), &args.selection)?
        .build()?;
    for module in args.options.modules(&checker, path, console)? {
        let report = checker.check(module)?;
        totals.add_summary(&report.summary);
        for finding in &report.findings {
            console.found_fault();
            totals.add_finding(finding);
            let text = match args.format {
                Format::Text => report::text::finding(finding, console.style) + "\n",
                Format::Json => report::json::finding(finding),
            };
            writeln!(console, "{text}")?;
        }
    }
    Ok(())
}
