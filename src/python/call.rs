//! One check or query from Python.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Parser;
use elsa::sync::FrozenMap;
use pyo3::FromPyObject;
use pyo3::pybacked::PyBackedBytes;
use serde_json::json;

use super::capture::Capture;
use super::worker::Stop;
use crate::cli::check::{self, Args, Host};
use crate::cli::console::{Console, harmless};
use crate::cli::failure::Failure;
use crate::cli::input;
use crate::ir::Language;
use crate::report::{self, Style};
use crate::{Checker, Diagnostic};

/// Text is checked as if it were a file of this name in the working folder.
const TEXT_NAME: &str = "<string>";

#[derive(FromPyObject)]
pub enum Source {
    Text(PyBackedBytes),
    Path(PathBuf),
}

/// Flags, with a checker for each `tenure.toml` that their inputs have had.
pub struct Session {
    flags: Vec<OsString>,
    checkers: FrozenMap<Option<PathBuf>, Box<Checker>>,
}

impl Session {
    pub fn new(flags: Vec<OsString>) -> Self {
        let checkers = FrozenMap::new();
        Self { flags, checkers }
    }
}

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Words {
    #[command(flatten)]
    args: Args,
}

pub struct Call {
    session: Arc<Session>,
    args: Args,
    path: PathBuf,
    text: Option<PyBackedBytes>,
    stop: Stop,
}

impl Call {
    pub fn new(session: Arc<Session>, source: Option<Source>, stop: Stop) -> Result<Self, Failure> {
        let (path, text) = match source {
            Some(Source::Path(path)) => (path, None),
            Some(Source::Text(text)) => (TEXT_NAME.into(), Some(text)),
            None => (TEXT_NAME.into(), None),
        };
        let fixed = ["--format=json", "--summary=-", "--"].map(OsString::from);
        let words = session.flags.iter().cloned().chain(fixed);
        let Words { args } = Words::try_parse_from(words.chain([path.clone().into()]))
            .map_err(|why| why.to_string())
            .map_err(|why| Failure::Message(why.trim_start_matches("error: ").trim().into()))?;
        Ok(Self {
            session,
            args,
            path,
            text,
            stop,
        })
    }

    /// Reads the rules and tables, so that a mistake in them shows now. Rules need suit only one language.
    pub fn load(&self) -> Result<(), Failure> {
        let checker = self.own_checker()?;
        let compile = |language| checker.rule_set(language).map(drop);
        let outcomes = Language::ALL.into_iter().map(compile);
        match outcomes.flatten().next() {
            Some(()) => Ok(()),
            None => Ok(compile(Language::Mlir)?),
        }
    }

    /// The command's exit status, standard output and standard error.
    /// The output is a line of JSON for each finding, and then one for the summary.
    pub fn check(&self) -> Result<(u8, String, String), Failure> {
        let (out, errors) = (Capture::default(), Capture::default());
        let mut console = Console::plain(Box::new(out.clone()), Box::new(errors.clone()));
        check::run_in(self, &self.args, &mut console)?;
        console.flush()?;
        Ok((console.status(), out.text(), errors.text()))
    }

    /// A line of JSON for each row, and what to warn of: a log that stops early, and quoted names that no module has.
    pub fn query(&self, query: &str) -> Result<(String, Vec<String>), Failure> {
        let (checker, path) = (self.own_checker()?, &self.path);
        self.args.options.read(
            path,
            |it| self.open(it),
            |input| {
                let mut out = Capture::default();
                let mut unmatched: Option<BTreeSet<String>> = None;
                let mut modules = checker.read_input(input);
                for module in &mut modules {
                    let module = module?;
                    let rows = checker.analyse(&module)?.query(query)?;
                    report::rows::json(&rows, &mut out)?;
                    let names = BTreeSet::from_iter(rows.unmatched_names().iter().cloned());
                    unmatched = Some(unmatched.as_ref().unwrap_or(&names) & &names);
                }
                let stops = modules.stops().iter().map(ToString::to_string);
                let unmatched = (unmatched.iter().flatten()).map(|name| {
                    format!("nothing of that column's type is named '{name}' in this input")
                });
                Ok((out.text(), stops.chain(unmatched).collect()))
            },
        )?
    }

    fn own_checker(&self) -> Result<&Checker, Failure> {
        let config = self.args.options.config_for(&self.path);
        self.checker(&self.args, config.as_deref())
    }
}

impl Host for Call {
    fn is_command(&self) -> bool {
        false
    }

    fn checker(&self, args: &Args, config: Option<&Path>) -> Result<&Checker, Failure> {
        let key = config.map(Path::to_owned);
        if let Some(checker) = self.session.checkers.get(&key) {
            return Ok(checker);
        }
        let checker = args.options.builder(config, &args.selection)?.build()?;
        Ok(self.session.checkers.insert(key, Box::new(checker)))
    }

    fn open(&self, path: &Path) -> Result<(Box<dyn Read + '_>, u64), Failure> {
        Ok(match &self.text {
            Some(text) => (self.stop.ends(input::decoded(&**text)?), text.len() as u64),
            None => input::open(path).map(|(reader, size)| (self.stop.ends(reader), size))?,
        })
    }

    fn render(&self, _: &Args, fault: &Diagnostic, style: Style) -> String {
        let text = report::text::diagnostic(fault, style);
        let text = json!(harmless(&text, style));
        format!("[{},{text}]", report::json::diagnostic(fault))
    }
}
