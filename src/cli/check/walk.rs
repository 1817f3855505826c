//! From the paths given to the files meant.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use ignore::WalkBuilder;
use tenure::ir::Language;

use crate::cli::{Failure, input};

/// Each file once: in the order given, and by name within a folder.
pub fn files(paths: &[PathBuf]) -> Vec<Result<PathBuf, Failure>> {
    let mut files = Vec::new();
    for path in paths {
        if path == input::STANDARD_INPUT || !path.is_dir() {
            files.push(Ok(path.clone()));
            continue;
        }
        let before = files.len();
        files.extend(walk(path));
        if files.len() == before {
            files.push(Err(Failure::file(
                path,
                "this folder has no .mlir, .fir, .sil or .vplan file that is not ignored",
            )));
        }
    }
    let mut seen = HashSet::new();
    files.retain(|file| {
        file.as_ref()
            .map_or(true, |path| seen.insert(without_dot(path).to_owned()))
    });
    files
}

fn walk(folder: &Path) -> impl Iterator<Item = Result<PathBuf, Failure>> {
    let entries = WalkBuilder::new(folder)
        .require_git(false)
        .sort_by_file_name(Ord::cmp)
        .build();
    entries.filter_map(|entry| match entry {
        Ok(entry) => {
            let is_input = Language::of_path(entry.path()).is_some() && entry.path().is_file();
            is_input.then(|| Ok(without_dot(entry.path()).to_owned()))
        }
        Err(why) => Some(Err(Failure::Message(why.to_string()))),
    })
}

fn without_dot(path: &Path) -> &Path {
    path.strip_prefix(".").unwrap_or(path)
}
