//! Arguments, files and configuration. Each command is one file, with an `Args` and a `run`.

mod alias;
mod baseline;
pub mod check;
mod completions;
mod config;
pub mod console;
mod explain;
mod facts;
pub mod failure;
mod graph;
pub mod input;
mod liveness;
mod lsp;
#[cfg(unix)]
mod mapped;
mod memory;
mod options;
mod output;
mod progress;
mod query;
mod tags;
mod walk;
mod why;

use std::ffi::OsString;
use std::io::Write;

use clap::{ColorChoice, Parser, Subcommand};

use console::Console;
use failure::Failure;
use options::Options;

/// Checks lifetimes, ownership, structure and aliasing in MLIR, Swift SIL and VPlan
#[derive(Parser)]
#[command(
    version,
    after_help = "Exit status: 0 nothing found, 1 findings (with --strict, also gaps), \
                  2 something could not be checked."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// When to use colour; `auto` honours NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
}

// Only the arguments of the command that is run are set up. A doc comment on a struct of arguments would then replace
// the description of its command.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Report every fault in files, folders, pass logs or standard input
    Check(check::Args),
    /// Print the rows of a relation or of a rule body
    Query(query::Args),
    /// Print how the rows of a query, or the findings of a check, were derived
    Why(why::Args),
    /// Print live ranges and their boundaries
    Liveness(liveness::Args),
    /// Print the alias tag of each memory access, or the IR with the tags in it
    Tags(tags::Args),
    /// Say whether two accesses can alias by their tags, and why
    Alias(alias::Args),
    /// Draw a function with the lifetime of a value, or the path to a fault
    Graph(graph::Args),
    /// Print or draw the peak of held bytes in each function, or after each pass of a log
    Memory(memory::Args),
    /// Write relations as tab-separated files that Soufflé can read
    Facts(facts::Args),
    /// Document a check or a relation, with its rules; with no name, list them
    Explain(explain::Args),
    /// Serve an editor on standard input and output, by the Language Server Protocol
    Lsp(lsp::Args),
    /// Print a script that completes the command in a shell
    Completions(completions::Args),
}

/// Runs a command line, whose first word names the program, and gives the exit status.
pub fn run(words: impl IntoIterator<Item = OsString>) -> u8 {
    let cli = Cli::parse_from(words);
    let console = &mut Console::new(cli.color);
    let outcome = match cli.command {
        Command::Check(args) => check::run(args, console),
        Command::Query(args) => query::run(args, console),
        Command::Liveness(args) => liveness::run(args, console),
        Command::Why(args) => why::run(args, console),
        Command::Tags(args) => tags::run(args, console),
        Command::Alias(args) => alias::run(args, console),
        Command::Graph(args) => graph::run(args, console),
        Command::Memory(args) => memory::run(args, console),
        Command::Facts(args) => facts::run(args, console),
        Command::Explain(args) => explain::run(args, console),
        Command::Lsp(args) => lsp::run(args, console),
        Command::Completions(args) => completions::run(args, console),
    };
    if let Err(failure) = outcome.and_then(|()| Ok(console.flush()?)) {
        console.error(&failure);
    }
    options::print_plans(console);
    console.status()
}
