//! The options that all commands share.

use std::cell::RefCell;
use std::collections::HashSet;
use std::io::Read;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use tenure::ir::{Language, Module};
use tenure::{Checker, CheckerBuilder, Input, datalog};

use super::config::{Config, Limit, UnknownOps};
use super::{Console, Failure, input, walk};

#[derive(clap::Args)]
#[command(next_help_heading = "Analysis")]
pub struct Options {
    /// The kind of IR [default: by the extension, else by the text]
    #[arg(long, value_parser = one_of(&Language::ALL, Language::name))]
    pub language: Option<Language>,
    /// Add a table that says what your ops do
    #[arg(long = "dialect", value_name = "FILE.toml")]
    dialects: Vec<PathBuf>,
    /// Add a file of Datalog rules
    #[arg(long, value_name = "FILE.dl")]
    rules: Vec<PathBuf>,
    /// Add a file of named sequences that schedules include
    #[arg(long = "library", value_name = "FILE.mlir")]
    libraries: Vec<PathBuf>,
    /// What an op that no table describes does to its operands [default: read]
    #[arg(long, value_name = "READING")]
    unknown_ops: Option<UnknownOps>,
    /// Use this file instead of the nearest tenure.toml
    #[arg(long, value_name = "FILE", conflicts_with = "no_config")]
    config: Option<PathBuf>,
    /// Use no tenure.toml
    #[arg(long)]
    no_config: bool,
    /// Print how each rule was joined, with its rows and time, on standard error
    #[arg(long)]
    plan: bool,
    /// Raise or lower a limit: rows, memory (MiB), rounds, steps or states
    #[arg(long = "max", value_name = "NAME=N", value_parser = Limit::parse)]
    limits: Vec<(Limit, u64)>,
    /// Add a row to the `setting` relation, which rules can test
    #[arg(long = "setting", value_name = "NAME")]
    settings: Vec<String>,
}

// Which checks run.
#[derive(clap::Args, Default)]
pub struct Selection {
    /// Run only these checks
    #[arg(long, value_name = "CHECK,...", value_delimiter = ',')]
    select: Vec<String>,
    /// Leave out these checks
    #[arg(long, value_name = "CHECK,...", value_delimiter = ',')]
    ignore: Vec<String>,
}

thread_local! {
    /// The checkers that were made under `--plan`.
    static PROFILED: RefCell<Vec<&'static Checker>> = const { RefCell::new(Vec::new()) };
}

/// Prints what `--plan` asked for, once the command has run.
pub fn print_plans(console: &mut Console) {
    for checker in PROFILED.take() {
        console.remark(checker.plan().trim_end());
    }
}

/// Reads the value of a flag that takes two line numbers.
pub fn two_lines(text: &str) -> Result<[u32; 2], &'static str> {
    let lines = text
        .split_once(',')
        .and_then(|(a, b)| Some([a.trim().parse().ok()?, b.trim().parse().ok()?]));
    lines.ok_or("expected two line numbers, as in `12,20`")
}

/// Reads the value of a flag that names one of `all`.
pub fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(move |given| {
        let mut values = all.iter().copied();
        values.find(|&it| name(it) == given).ok_or("unknown name")
    })
}

impl Options {
    /// The configuration for an input: the one nearest to it, else to the working folder.
    pub fn config_for(&self, input: &Path) -> Option<PathBuf> {
        if self.no_config {
            return None;
        }
        let nearest = || Config::find(input.parent()?);
        (self.config.clone())
            .or_else(nearest)
            .or_else(|| Config::find(Path::new("")))
    }

    /// The flags on top of a configuration file.
    pub fn builder(
        &self,
        config: Option<&Path>,
        selection: &Selection,
    ) -> Result<CheckerBuilder, Failure> {
        let mut config = config.map(Config::load).transpose()?.unwrap_or_default();
        if !selection.select.is_empty() {
            config.select.clone_from(&selection.select);
            config.ignore.clear();
        }
        let mut builder = Checker::builder();
        for path in distinct(&config.dialects, &self.dialects) {
            builder = builder.dialect(input::name(path), input::text(path)?);
        }
        for path in distinct(&config.rules, &self.rules) {
            builder = builder.rules(input::name(path), input::text(path)?);
        }
        for path in distinct(&config.libraries, &self.libraries) {
            builder = builder.library(input::name(path), input::text(path)?);
        }
        builder = builder.unknown_ops(match self.unknown_ops.or(config.unknown_ops) {
            Some(UnknownOps::MayFree) => tenure::UnknownOps::MayFree,
            Some(UnknownOps::Read) | None => tenure::UnknownOps::Read,
        });
        let mut engine = datalog::Options {
            statistics: self.plan,
            ..Default::default()
        };
        for (limit, value) in config.max.into_iter().chain(self.limits.iter().copied()) {
            limit.set(value, &mut engine);
        }
        builder = builder.engine(engine);
        builder = self.settings.iter().fold(builder, CheckerBuilder::setting);
        builder = config.select.iter().fold(builder, CheckerBuilder::select);
        let ignored = config.ignore.iter().chain(&selection.ignore);
        Ok(ignored.fold(builder, CheckerBuilder::ignore))
    }

    /// The files that a configuration and the flags name.
    pub fn files(&self, config: Option<&Path>) -> Vec<PathBuf> {
        let own = config.and_then(|path| Config::load(path).ok());
        let own = own.unwrap_or_default();
        let configured = [&own.dialects, &own.rules, &own.libraries];
        let given = [&self.dialects, &self.rules, &self.libraries];
        let listed = configured.into_iter().chain(given).flatten().cloned();
        listed.chain(own.baseline.clone()).collect()
    }

    /// The checker for one input.
    pub fn checker(&self, input: &Path) -> Result<&'static Checker, Failure> {
        self.build(self.builder(self.config_for(input).as_deref(), &Selection::default())?)
    }

    /// Finishes a [`Self::builder`]. The checker lives until the command ends, so it is never dropped.
    pub fn build(&self, builder: CheckerBuilder) -> Result<&'static Checker, Failure> {
        let checker = &*Box::leak(Box::new(builder.build()?));
        PROFILED.with_borrow_mut(|checkers| checkers.extend(self.plan.then_some(checker)));
        Ok(checker)
    }

    /// Hands a file or the folder of a log to `read`, and refuses it if it turns out to be blank.
    pub fn read<R: Read, T>(
        &self,
        path: &Path,
        open: impl FnOnce(&Path) -> Result<(R, u64), Failure>,
        read: impl FnOnce(Input<Box<dyn Read + '_>>) -> T,
    ) -> Result<T, Failure> {
        let files = walk::one_input(path)?;
        let (reader, size) = open(&files[0])?;
        let mut reader = input::Watched::new(reader);
        let input = input::joined(&files, &mut reader, |later| later);
        let outcome = read(input.size(size).language(self.language));
        match reader.was_blank() {
            true => Err(Failure::empty(path)),
            false => Ok(outcome),
        }
    }

    /// The chunks of a file or the dumps of a log. What cannot be read is reported and left out.
    /// A log that stops early is reported too.
    pub fn modules(
        &self,
        checker: &Checker,
        path: &Path,
        console: &mut Console,
    ) -> Result<&'static [Module], Failure> {
        let chunks = self.chunks(checker, path, Reading::Lenient, console)?;
        Ok(Vec::from_iter(chunks.into_iter().flatten()).leak())
    }

    /// The same, with `None` in the place of each that cannot be read.
    pub fn chunks(
        &self,
        checker: &Checker,
        path: &Path,
        reading: Reading,
        console: &mut Console,
    ) -> Result<Vec<Option<Module>>, Failure> {
        let (mut chunks, mut errors) = (Vec::new(), Vec::<Failure>::new());
        self.read(path, input::open, |input| {
            let mut modules = match reading {
                Reading::Lenient => checker.read_input(input).leniently(),
                Reading::Whole => checker.read_input(input),
            };
            for module in &mut modules {
                chunks.push(module.map_err(|error| errors.push(error.into())).ok());
            }
            errors.extend(modules.skipped().iter().cloned().map(Failure::from));
            errors.extend(modules.stops().iter().cloned().map(Failure::from));
        })?;
        let fatal = errors.pop_if(|_| chunks.iter().all(Option::is_none));
        errors.iter().for_each(|error| console.error(error));
        fatal.map_or(Ok(chunks), Err)
    }
}

/// What becomes of a chunk with a syntax error.
#[derive(Clone, Copy)]
pub enum Reading {
    /// It lacks the function or op at fault.
    Lenient,
    /// It is left out.
    Whole,
}

/// The files of both lists, each in the last place where it is named.
fn distinct<'p>(configured: &'p [PathBuf], given: &'p [PathBuf]) -> impl Iterator<Item = &'p Path> {
    let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.into());
    let mut seen = HashSet::new();
    let backwards = configured.iter().chain(given).map(PathBuf::as_path).rev();
    let kept: Vec<_> = backwards.filter(|path| seen.insert(real(path))).collect();
    kept.into_iter().rev()
}
