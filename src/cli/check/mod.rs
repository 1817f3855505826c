//! `tenure check`.

mod baselines;
mod host;
mod printer;
mod summary;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};

use rayon::iter::{IntoParallelIterator, ParallelBridge, ParallelIterator};
use tenure::ir::Source;
use tenure::report::verify::{Required, Verifier};
use tenure::report::{Style, Totals, text};
use tenure::{Checker, Event, Input, ReadError};

use super::config::Config;
use super::options::Selection;
use super::progress::Progress;
use super::{Console, Failure, Options, input, walk};
use baselines::{Baselines, InUse};
pub use host::Host;
use printer::{Format, Printer, Record};

#[derive(clap::Args)]
pub struct Args {
    /// Files, pass logs, folders, or `-` for standard input
    #[arg(default_value = ".")]
    paths: Vec<PathBuf>,
    /// How findings are printed
    #[arg(long, default_value = "text")]
    format: Format,
    /// Give exit status 1 for a gap too: a buffer that an unknown op or function may touch, say
    #[arg(long)]
    strict: bool,
    /// Write what was followed, the gaps and what could not be checked to a file, as JSON
    #[arg(long, value_name = "FILE")]
    summary: Option<PathBuf>,
    /// Compare the findings with the input's `expected-error {{...}}` comments
    #[arg(long, value_name = "WHICH", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "findings", conflicts_with = "format")]
    verify_diagnostics: Option<Verify>,
    /// Accepted as by MLIR's tools; `// -----` always splits a file
    #[arg(long, hide = true)]
    split_input_file: bool,
    #[command(flatten)]
    baselines: baselines::Args,
    #[command(flatten)]
    pub selection: Selection,
    #[command(flatten)]
    pub options: Options,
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
    host: &'a dyn Host,
    args: &'a Args,
    style: Style,
    progress: Progress,
}

/// What the flags and one `tenure.toml` ask for.
#[derive(Clone)]
struct Setup<'h> {
    checker: &'h Checker,
    is_strict: bool,
    baseline: Option<Arc<InUse<'h>>>,
}

/// An input and its setup, or why a path gives none.
type Job<'h> = Result<(walk::Files, Setup<'h>), Failure>;

type Emit<'e> = &'e mut dyn FnMut(Record) -> io::Result<()>;

pub fn run(args: Args, console: &mut Console) -> Result<(), Failure> {
    run_in(&host::Command, &args, console)
}

pub fn run_in(host: &dyn Host, args: &Args, console: &mut Console) -> Result<(), Failure> {
    args.summary
        .as_deref()
        .map_or(Ok(()), summary::check_target)?;
    // An earlier summary that stayed would pass for that of this run.
    console.outlasts_reader = args.summary.as_ref().is_some_and(|path| path != "-");
    let mut baselines = Baselines::new(&args.baselines)?;
    let (jobs, checkers) = jobs(host, args, &mut baselines)?;
    let size = |path: &PathBuf| {
        path.metadata()
            .ok()
            .filter(|file| file.is_file())
            .map(|file| file.len())
    };
    let run = Run {
        host,
        args,
        style: console.style,
        progress: Progress::new(host.is_command(), || {
            jobs.iter()
                .flatten()
                .flat_map(|(files, _)| files)
                .map(size)
                .sum()
        }),
    };
    let mut printer = Printer::start(console, args.format, run.progress.clone())?;
    let print = &mut |record| printer.print(record);
    let outcome = match <[Job; 1]>::try_from(jobs) {
        Ok([job]) => run.check(job, host.is_command(), print),
        Err(jobs) if host.is_command() => run.check_in_parallel(jobs, print),
        // Nobody reads along, and another thread would not be in the host's pool.
        Err(jobs) => {
            let all: Vec<_> = jobs.into_par_iter().map(|job| run.records(job)).collect();
            all.into_iter().flatten().try_for_each(print)
        }
    };
    run.progress.clear();
    outcome?;
    printer.conclude(&baselines);
    printer.finish(
        &checkers,
        args.summary.as_deref(),
        args.verify_diagnostics.is_some(),
    )
}

/// Each input with the setup for its configuration, and the checkers of those.
fn jobs<'h>(
    host: &'h dyn Host,
    args: &Args,
    baselines: &mut Baselines<'h>,
) -> Result<(Vec<Job<'h>>, Vec<&'h Checker>), Failure> {
    let (mut configs, mut setups) = (BTreeMap::new(), BTreeMap::new());
    let (mut checkers, mut jobs) = (BTreeMap::new(), Vec::new());
    for file in walk::inputs(&args.paths) {
        let Ok(files) = file else {
            jobs.extend(file.err().map(Err));
            continue;
        };
        let path = &files[0];
        let config = configs
            .entry(path.parent().map(Path::to_owned))
            .or_insert_with(|| args.options.config_for(path));
        if !setups.contains_key(config) {
            let file = config.as_deref().map(Config::load).transpose()?;
            let mut file = file.unwrap_or_default();
            let baseline = file.baseline.take_if(|_| args.verify_diagnostics.is_none());
            let is_strict = args.strict || file.strict;
            let checker = match checkers.entry(file.request()?) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => *new.insert(host.checker(args, config.as_deref())?),
            };
            let setup = Setup {
                checker,
                is_strict,
                baseline: baselines.for_configured(baseline.as_deref())?,
            };
            setups.insert(config.clone(), setup);
        }
        jobs.push(Ok((files, setups[config].clone())));
    }
    Ok((jobs, checkers.into_values().collect()))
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
                    .try_for_each(|(number, job)| sender.send((number, self.records(job))).ok())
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

    fn records(&self, job: Job) -> Vec<Record> {
        let mut records = Vec::new();
        let outcome = self.check(job, false, &mut |record| {
            records.push(record);
            Ok(())
        });
        let failure = outcome.err().map(Failure::from);
        records.extend(failure.map(|failure| Record::Failure(failure, String::new())));
        records
    }

    /// With `is_only`, the command ends next, so the time to free the input's IR is saved.
    fn check(&self, job: Job, is_only: bool, emit: Emit) -> io::Result<()> {
        let outcome = job.and_then(|(files, setup)| match self.args.verify_diagnostics {
            Some(which) => files
                .iter()
                .try_for_each(|path| self.verify(path, setup.clone(), which, emit)),
            None => self.report(&files, setup, is_only, emit),
        });
        match outcome {
            Err(Failure::Output(error)) => Err(error),
            Err(failure) => emit(Record::Failure(failure, String::new())),
            Ok(()) => Ok(()),
        }
    }

    fn totals(&self) -> Totals {
        match self.args.summary.is_some()
            || matches!(self.args.format, Format::Github | Format::Sarif)
        {
            true => Totals::listing(),
            false => Totals::default(),
        }
    }

    /// A file that was only found in a folder may be empty.
    fn refuse_empty(&self, path: &Path, is_empty: bool) -> Result<(), Failure> {
        match is_empty && self.args.paths.iter().any(|named| named == path) {
            true => Err(Failure::empty(path)),
            false => Ok(()),
        }
    }

    fn report(
        &self,
        files: &[PathBuf],
        Setup {
            checker,
            is_strict,
            baseline,
        }: Setup,
        is_only: bool,
        emit: Emit,
    ) -> Result<(), Failure> {
        let path = &files[0];
        let (reader, size) = self.host.open(path)?;
        let name = input::name(path);
        let mut reader = input::Watched::new(self.progress.watch(reader));
        let input = input::joined(files, &mut reader, |later| self.progress.watch(later));
        #[cfg(unix)]
        let input = match is_only && files.len() == 1 {
            true => super::mapped::in_place(input, path, size),
            false => input,
        };
        let mut events = checker.check_input(input.size(size).language(self.args.options.language));
        let mut totals = self.totals();
        let mut has_failed = false;
        let mut sieve = None;
        let sifted: &mut dyn Iterator<Item = _> = match &baseline {
            Some(used) => sieve.insert(used.baseline.sieve(files, &mut events)),
            None => &mut events,
        };
        for event in sifted {
            has_failed |= event.is_err();
            event.iter().for_each(|event| totals.add(&name, event));
            match event {
                Ok(Event::Fault(fault)) => emit(Record::Finding {
                    text: self.host.render(self.args, &fault, self.style),
                    is_urgent: fault.blame.is_some(),
                    rule: fault.finding.rule,
                })?,
                Ok(_) => {}
                Err(error) => emit(Record::Failure(error.into(), name.to_string()))?,
            }
        }
        let seen = sieve.map(|sieve| sieve.into_seen());
        match is_only {
            true => std::mem::forget(events),
            false => drop(events),
        }
        emit(Record::Totals(totals.into(), is_strict))?;
        #[cfg(unix)]
        if super::mapped::has_changed() {
            return Err(Failure::file(path, super::mapped::CHANGED));
        }
        self.refuse_empty(path, reader.was_blank() && !has_failed)?;
        if let Some((used, seen)) = baseline.zip(seen) {
            used.add((seen, checker));
        }
        Ok(())
    }

    fn verify(
        &self,
        path: &Path,
        Setup {
            checker, is_strict, ..
        }: Setup,
        which: Verify,
        emit: Emit,
    ) -> Result<(), Failure> {
        let source = Arc::new(Source::new(input::name(path), input::text(path)?));
        self.refuse_empty(path, source.text().trim_ascii().is_empty())?;
        let mut totals = self.totals();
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
                Ok(Event::Checked(mut summary)) => {
                    // Like a syntax error, what is left unchecked can be expected.
                    for unchecked in summary.unchecked.drain(..) {
                        verifier.read_error(&ReadError {
                            input: unchecked.location.source,
                            span: unchecked.location.span,
                            message: unchecked.message,
                        });
                    }
                    totals.add(source.name(), &Event::Checked(summary));
                }
                Ok(other) => totals.add(source.name(), &other),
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
        Ok(emit(Record::Totals(totals.into(), is_strict))?)
    }
}
