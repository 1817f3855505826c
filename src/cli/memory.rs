//! `tenure memory`.

use std::path::PathBuf;

use tenure::memory::Memory;
use tenure::report::memory;

use super::output::Output;
use super::{Console, Failure, Options, input};

#[derive(clap::Args)]
pub struct Args {
    /// A file, a pass log, or `-` for standard input
    file: PathBuf,
    /// Only this function
    #[arg(long, value_name = "NAME")]
    function: Option<String>,
    /// Show a log's functions as this pass left them [default: the last pass]
    #[arg(long, value_name = "PASS")]
    after: Option<String>,
    /// How many entries each list of the text has
    #[arg(long, value_name = "N", default_value_t = 10)]
    top: usize,
    /// [default: text; for an output file html, unless it ends in .txt, .json or .jsonl]
    #[arg(long)]
    format: Option<Format>,
    /// Write to this file, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// For people
    Text,
    /// One object a function, each on a line
    Json,
    /// One page that needs nothing else
    Html,
}

pub fn run(args: Args, console: &mut Console) -> Result<(), Failure> {
    let output = Output::new(args.output.as_deref(), &args.file)?;
    let format = args
        .format
        .unwrap_or(if output.ends_in(&["json", "jsonl"]) {
            Format::Json
        } else if output.is_file() && !output.ends_in(&["txt"]) {
            Format::Html
        } else {
            Format::Text
        });
    let Some(functions) = args.measure(console)? else {
        return Ok(());
    };
    let text = match format {
        Format::Text => memory::text(&functions, args.top),
        Format::Json => memory::json(&functions),
        Format::Html => memory::html(&input::name(&args.file), &functions),
    };
    output.write(&text, console)
}

impl Args {
    /// The functions that were asked for, or `None` if errors, which are reported, left none.
    fn measure(&self, console: &mut Console) -> Result<Option<Vec<Memory>>, Failure> {
        let checker = self.options.checker(&self.file)?;
        let measured = (self.options).read(&self.file, input::open, |input| {
            checker.measure_input(input, self.after.as_deref())
        })?;
        let stops = measured.stops.into_iter().map(Failure::from);
        let errors = measured.errors.into_iter().map(Failure::from);
        let failures: Vec<_> = errors.chain(stops).collect();
        failures.iter().for_each(|failure| console.error(failure));

        let mut functions = measured.functions;
        let wanted = self
            .function
            .as_deref()
            .map(|it| it.trim_start_matches('@'));
        functions.retain(|memory| wanted.is_none_or(|name| memory.function == name));
        if !functions.is_empty() || wanted.is_none() && self.after.is_none() && failures.is_empty()
        {
            return Ok(Some(functions));
        }
        if !failures.is_empty() {
            return Ok(None);
        }
        let named = wanted.map(|name| format!(" `{name}`")).unwrap_or_default();
        let why = match &self.after {
            Some(pass) => format!("no function{named} is dumped after a pass `{pass}`"),
            None => format!("there is no function{named} with a body"),
        };
        Err(Failure::file(&self.file, why))
    }
}
