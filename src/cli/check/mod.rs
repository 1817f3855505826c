//! `tenure check`.

mod printer;
mod walk;

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};

use rayon::iter::{ParallelBridge, ParallelIterator};
use tenure::ir::Source;
use tenure::report::verify::{Required, Verifier};
use tenure::report::{Style, Totals, text};
use tenure::{Checker, Event, Input};

use super::options::Selection;
use super::progress::Progress;
use super::{Console, Failure, Options, input};
use printer::{Format, Printer, Record};

#[derive(clap::Args)]
pub struct Args {
    /// Files, pass logs, folders, or `-` for standard input
    #[arg(default_value = ".")]
    paths: Vec<PathBuf>,
    /// How findings are printed
    #[arg(long, default_value = "text")]
    format: Format,
    /// Compare the findings with the input's `expected-error {{...}}` comments
    #[arg(long, value_name = "WHICH", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "findings", conflicts_with = "format")]
    verify_diagnostics: Option<Verify>,
    /// Accepted as by MLIR's tools; `// -----` always splits a file
    #[arg(long, hide = true)]
    split_input_file: bool,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    options: Options,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Verify {
    /// Every error and warning needs a comment
    Findings,
    /// Every note needs one too
    All,
    /// Only the comments are checked
    OnlyExpected,
}

/// What every input is checked with, on whichever thread.
struct Run<'a> {
    args: &'a Args,
    style: Style,
    progress: Progress,
}

/// An input and its checker, or why a path gives none.
type Job = Result<(PathBuf, &'static Checker), Failure>;

type Emit<'e> = &'e mut dyn FnMut(Record) -> io::Result<()>;

pub fn run(args: Args, console: &mut Console) -> Result<(), Failure> {
    let jobs = jobs(&args)?;
    let size = |(path, _): &(PathBuf, _)| {
        path.metadata()
            .ok()
            .filter(|file| file.is_file())
            .map(|file| file.len())
    };
    let run = Run {
        args: &args,
        style: console.style,
        progress: Progress::new(|| jobs.iter().flatten().map(size).sum()),
    };
    let mut printer = Printer::start(console, args.format, run.progress.clone())?;
    let print = &mut |record| printer.print(record);
    let outcome = match <[Job; 1]>::try_from(jobs) {
        Ok([job]) => run.check(job, true, print),
        Err(jobs) => run.check_in_parallel(jobs, print),
    };
    run.progress.clear();
    outcome?;
    Ok(printer.finish(args.verify_diagnostics.is_none())?)
}

/// Each input with the checker for its configuration.
fn jobs(args: &Args) -> Result<Vec<Job>, Failure> {
    let (mut configs, mut checkers) = (BTreeMap::new(), BTreeMap::new());
    let mut jobs = Vec::new();
    for file in walk::files(&args.paths) {
        let Ok(path) = file else {
            jobs.extend(file.err().map(Err));
            continue;
        };
        let config = configs
            .entry(path.parent().map(Path::to_owned))
            .or_insert_with(|| args.options.config_for(&path));
        if !checkers.contains_key(config) {
            let builder = args.options.builder(config.as_deref(), &args.selection)?;
            checkers.insert(config.clone(), args.options.build(builder)?);
        }
        jobs.push(Ok((path, checkers[config])));
    }
    Ok(jobs)
}

impl Run<'_> {
    /// Prints what each input gives as soon as those before it are done.
    fn check_in_parallel(&self, jobs: Vec<Job>, print: Emit) -> io::Result<()> {
        let (sender, receiver) = mpsc::channel();
        std::thread::scope(|scope| {
            scope.spawn(move || {
                jobs.into_iter()
                    .enumerate()
                    .par_bridge()
                    .try_for_each(|(number, job)| {
                        let mut records = Vec::new();
                        let keep = &mut |record| {
                            records.push(record);
                            Ok(())
                        };
                        self.check(job, false, keep).ok()?;
                        sender.send((number, records)).ok()
                    })
            });
            let (mut early, mut next) = (BTreeMap::new(), 0);
            for (number, records) in receiver {
                early.insert(number, records);
                while let Some(records) = early.remove(&next) {
                    records.into_iter().try_for_each(&mut *print)?;
                    next += 1;
                }
            }
            Ok(())
        })
    }

    /// With `is_only`, the command ends next, so the time to free the input's IR is saved.
    fn check(&self, job: Job, is_only: bool, emit: Emit) -> io::Result<()> {
        let outcome = job.and_then(|(path, checker)| match self.args.verify_diagnostics {
            Some(which) => self.verify(&path, checker, which, emit),
            None => self.report(&path, checker, is_only, emit),
        });
        match outcome {
            Err(Failure::Output(error)) => Err(error),
            Err(failure) => emit(Record::Failure(failure)),
            Ok(()) => Ok(()),
        }
    }

    fn report(
        &self,
        path: &Path,
        checker: &Checker,
        is_only: bool,
        emit: Emit,
    ) -> Result<(), Failure> {
        let (reader, size) = input::open(path)?;
        let name = input::name(path);
        let input = Input::new(&*name, self.progress.watch(reader));
        let mut events = checker.check_input(input.size(size).language(self.args.options.language));
        let mut totals = Totals::default();
        for event in &mut events {
            event.iter().for_each(|event| totals.add(&name, event));
            match event {
                Ok(Event::Fault(fault)) => emit(Record::Finding {
                    text: self.args.format.render(&fault, self.style),
                    is_urgent: fault.blame.is_some(),
                    rule: fault.finding.rule,
                })?,
                Ok(_) => {}
                Err(error) => emit(Record::Failure(error.into()))?,
            }
        }
        if is_only {
            std::mem::forget(events);
        }
        Ok(emit(Record::Totals(totals))?)
    }

    fn verify(
        &self,
        path: &Path,
        checker: &Checker,
        which: Verify,
        emit: Emit,
    ) -> Result<(), Failure> {
        let source = Arc::new(Source::new(input::name(path), input::text(path)?));
        let required = match which {
            Verify::Findings => Required::Findings,
            Verify::All => Required::All,
            Verify::OnlyExpected => Required::Nothing,
        };
        let mut verifier = Verifier::new(source.clone(), required)?;
        let input = Input::new(source.name(), source.text().as_bytes());
        for event in checker.check_input(input.language(self.args.options.language)) {
            match event {
                Ok(Event::Fault(fault)) => verifier.finding(&fault.finding),
                Ok(_) => {}
                Err(tenure::Error::Read(error)) => verifier.read_error(&error),
                Err(error) => return Err(error.into()),
            }
        }
        for mismatch in verifier.mismatches() {
            emit(Record::Mismatch(text::error_at(
                &mismatch.location,
                &mismatch.message,
                self.style,
            )))?;
        }
        Ok(())
    }
}
