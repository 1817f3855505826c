//! `tenure.toml`.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::options::UnknownOps;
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
        for file in lists.into_iter().flatten() {
            *file = folder.join(&file);
        }
        Ok(config)
    }
}
