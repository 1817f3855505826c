//! The comparison harness: `cargo bench`, or `cargo bench -- FILTER --max-size N` for a part of it.
//!
//! A missed target is marked in its table. The exit status is 1 only if an answer is wrong or a run fails.

mod commands;
mod compiled;
mod crowds;
mod editing;
mod growth;
mod peers;
mod plans;
mod process;
mod server;
mod solvers;
mod table;
mod tools;
mod workloads;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use process::Cost;
use table::{Table, memory, time};
use tools::Tools;
use workloads::{Shape, Workload};

#[cfg(not(feature = "python"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

/// The parts that start processes come first: a child's peak memory is never below that of its parent.
const PARTS: &[(&str, Part)] = &[
    ("peer", peers::beside_peer),
    ("fortran", compiled::fortran),
    ("scaling", commands::scaling),
    ("growth", growth::measure),
    ("cores", commands::cores),
    ("flags", commands::flags),
    ("crowds", crowds::measure),
    ("plans", plans::measure),
    ("sil", commands::sil),
    ("queries", commands::queries),
    ("log", commands::log),
    ("log", compiled::model_log),
    ("lsp", server::after_an_edit),
    ("edit", editing::edit),
    ("solvers", solvers::compare),
];

type Part = fn(&Harness) -> Table;

/// Times tenure on generated inputs, beside mlir-opt and other solvers, and checks its answers.
#[derive(Parser)]
struct Options {
    /// Run only the rows whose `PART/WORKLOAD` holds this text. The parts are peer, fortran, scaling, growth, cores,
    /// flags, crowds, plans, sil, queries, log, lsp, edit and solvers
    #[arg(default_value = "")]
    filter: String,
    /// The most ops in a workload. Targets are judged only at their own sizes
    #[arg(long, default_value_t = 1_000_000, value_parser = clap::value_parser!(u32).range(100..))]
    max_size: u32,
    /// The binary to time
    #[arg(long, default_value = env!("CARGO_BIN_EXE_tenure"))]
    tenure: PathBuf,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

struct Harness {
    options: Options,
    /// The part that is running.
    part: &'static str,
    tools: Tools,
    folder: tempfile::TempDir,
}

impl Harness {
    fn wants(&self, workload: &str) -> bool {
        format!("{}/{workload}", self.part).contains(&self.options.filter)
    }

    fn capped(&self, size: usize) -> usize {
        size.min(self.options.max_size as usize)
    }

    /// What to print of a target that is set for `size`.
    fn judge(&self, size: usize, target: table::Target, figure: f64) -> String {
        match self.capped(size) == size {
            true => target.verdict(figure),
            false => String::new(),
        }
    }

    fn write(&self, shape: Shape, size: usize) -> Outcome<Workload> {
        shape.write(size, 0, self.folder.path())
    }

    /// The cost of a check, with the cells for its time, its memory and the time at a tenth of the size.
    fn beside_a_tenth(&self, shape: Shape, size: usize) -> Outcome<(Cost, Vec<String>)> {
        let small = self.check(&self.write(shape, size / 10)?)?;
        let large = self.check(&self.write(shape, size)?)?;
        let cells = vec![time(large.cpu), memory(large.memory), time(small.cpu)];
        Ok((large, cells))
    }
}

fn main() -> Outcome<ExitCode> {
    let options = Options::parse();
    // `cargo test --all-targets` runs this too, unoptimised.
    if !options.bench {
        return Ok(ExitCode::SUCCESS);
    }
    let mut harness = Harness {
        options,
        part: "",
        tools: Tools::find(),
        folder: tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?,
    };
    println!(
        "Cores: {}. Times are user and system CPU time unless they say wall.",
        std::thread::available_parallelism()?
    );
    let mut failures = 0;
    for &(name, run) in PARTS {
        harness.part = name;
        failures += run(&harness).failures;
    }
    Ok(ExitCode::from(u8::from(failures > 0)))
}
