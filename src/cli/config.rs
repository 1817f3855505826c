//! `tenure.toml`.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use serde::Deserialize;
use tenure::datalog;

use super::{Failure, input};

const FILE_NAME: &str = "tenure.toml";

/// The options that a project keeps in a file. Paths in it start from that file's folder.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Config {
    pub select: Vec<String>,
    pub ignore: Vec<String>,
    pub rules: Vec<PathBuf>,
    pub dialects: Vec<PathBuf>,
    pub libraries: Vec<PathBuf>,
    pub unknown_ops: Option<UnknownOps>,
    pub strict: bool,
    pub baseline: Option<PathBuf>,
    pub max: BTreeMap<Limit, u64>,
}

/// What a configuration asks of a checker. Those that ask the same can share one, which saves megabytes for each.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Request {
    select: Vec<String>,
    ignore: Vec<String>,
    /// Each by its name without the folder, which can limit it to a language, and its text.
    rules: Vec<(Option<OsString>, String)>,
    dialects: Vec<(Option<OsString>, String)>,
    /// Notes point into these, so a copy is not the same.
    libraries: Vec<PathBuf>,
    unknown_ops: Option<UnknownOps>,
    max: BTreeMap<Limit, u64>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, ValueEnum, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum UnknownOps {
    /// It reads them and may keep them
    Read,
    /// It may also free them
    MayFree,
}

/// A bound on the work of the rules.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Limit {
    Rows,
    Memory,
    Rounds,
    Steps,
    States,
}

impl Limit {
    pub fn parse(text: &str) -> Result<(Self, u64), &'static str> {
        let parts = text.split_once('=');
        let parsed = parts
            .and_then(|(name, value)| Self::from_str(name, false).ok().zip(value.parse().ok()));
        parsed.ok_or(
            "expected `rows`, `memory`, `rounds`, `steps` or `states`, then `=` and a number",
        )
    }

    pub fn set(self, value: u64, options: &mut datalog::Options) {
        match self {
            Self::Rows => options.row_limit = value,
            Self::Memory => options.memory_limit = value.saturating_mul(1 << 20),
            Self::Rounds => options.round_limit = value,
            Self::Steps => options.step_limit = value,
            Self::States => options.budget = Some(value.try_into().unwrap_or(u32::MAX)),
        }
    }
}

impl Config {
    /// The nearest file in `folder` or above it.
    pub fn find(folder: &Path) -> Option<PathBuf> {
        let folder = Path::new(".").join(folder).canonicalize().ok()?;
        let mut candidates = folder.ancestors().map(|folder| folder.join(FILE_NAME));
        candidates.find(|path| path.is_file())
    }

    pub fn load(path: &Path) -> Result<Self, Failure> {
        let mut config: Self = toml::from_str(&input::text(path)?)
            .map_err(|why| Failure::file(path, why.to_string().trim_end()))?;
        let folder = path.parent().unwrap_or(Path::new(""));
        let lists = [
            &mut config.rules,
            &mut config.dialects,
            &mut config.libraries,
        ];
        for file in lists.into_iter().flatten().chain(&mut config.baseline) {
            *file = folder.join(&file);
        }
        Ok(config)
    }

    pub fn request(self) -> Result<Request, Failure> {
        let Self {
            select,
            ignore,
            rules,
            dialects,
            libraries,
            unknown_ops,
            max,
            strict: _,
            baseline: _,
        } = self;
        let contents = |paths: Vec<PathBuf>| -> Result<Vec<_>, Failure> {
            let content =
                |path: &PathBuf| Ok((path.file_name().map(Into::into), input::text(path)?));
            paths.iter().map(content).collect()
        };
        let real = |path: PathBuf| path.canonicalize().unwrap_or(path);
        Ok(Request {
            select,
            ignore,
            dialects: contents(dialects)?,
            rules: contents(rules)?,
            libraries: libraries.into_iter().map(real).collect(),
            unknown_ops,
            max,
        })
    }
}
