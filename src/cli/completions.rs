//! `tenure completions`.

use std::io::Write;

use clap::CommandFactory;

use super::{Cli, Console, Failure};

#[derive(clap::Args)]
pub struct Args {
    /// The shell that the script is for
    shell: clap_complete::Shell,
}

pub fn run(args: Args, console: &mut Console) -> Result<(), Failure> {
    // The generator panics when a write fails, as on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "tenure", &mut script);
    Ok(console.write_all(&script)?)
}
