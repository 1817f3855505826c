//! `tenure why`

use std::io::Write;
use std::path::PathBuf;

use tenure::report;

use super::query::Format;
use super::{Console, Failure, Options};

#[derive(clap::Args)]
pub struct Args {
    /// The IR, or `-`
    file: PathBuf,
    /// A check, such as `use-after-free`, or anything that `tenure query` takes
    query: String,
    /// Explain this many rows at most
    #[arg(long, value_name = "N", default_value_t = 5)]
    rows: usize,
    /// How to print the trees
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    options: Options,
}

pub fn run(args: Args, console: &mut Console) -> Result<(), Failure> {
    let checker = args.options.checker(&args.file)?;
    let (mut shown, mut total) = (0, 0);
    for module in args.options.modules(checker, &args.file, console)? {
        let (derivations, rows) = checker
            .analyse(module)?
            .why(&args.query, args.rows - shown)?;
        for derivation in derivations {
            match args.format {
                Format::Text if shown > 0 => {
                    write!(console, "\n{}", report::rows::tree(&derivation))?
                }
                Format::Text => write!(console, "{}", report::rows::tree(&derivation))?,
                Format::Json => report::rows::json_tree(&derivation, console)?,
            }
            shown += 1;
        }
        total += rows;
    }
    if total == 0 {
        console.remark("no row holds, so there is nothing to explain");
    } else if shown < total {
        console.remark(&format!(
            "{shown} of {total} rows explained; narrow the query, or raise --rows"
        ));
    }
    Ok(())
}
