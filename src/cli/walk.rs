//! From the paths given to the files meant.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf, absolute};

use ignore::WalkBuilder;
use tenure::ir::Language;

use super::{Failure, input};

/// The files of one input, in the order to read them. Only a log can have more than one.
pub type Files = Vec<PathBuf>;

/// Each input once: in the order given, and by name within a folder.
pub fn inputs(paths: &[PathBuf]) -> Vec<Result<Files, Failure>> {
    let (mut inputs, mut seen) = (Vec::<Result<Files, _>>::new(), HashSet::new());
    let mut trees = HashMap::new();
    for file in paths.iter().flat_map(|path| files(path)) {
        match file {
            Ok(path) if paths.len() > 1 && !seen.insert(in_real_folder(&path)) => {}
            Ok(path) => {
                let tree = tree_of(&path).map(|root| *trees.entry(root).or_insert(inputs.len()));
                match tree.and_then(|index| inputs.get_mut(index)) {
                    Some(Ok(files)) => files.push(path),
                    _ => inputs.push(Ok(vec![path])),
                }
            }
            Err(failure) => inputs.push(Err(failure)),
        }
    }
    for files in inputs.iter_mut().flatten() {
        files.sort_by_cached_key(|path| counters(path));
    }
    inputs
}

/// The files for a command that takes one input.
pub fn one_input(path: &Path) -> Result<Files, Failure> {
    match <[_; 1]>::try_from(inputs(&[path.into()])) {
        Ok([only]) => only,
        Err(all) => {
            let why = format!("this folder holds {} inputs; name one of them", all.len());
            Err(Failure::file(path, why))
        }
    }
}

/// The same for all the ways to spell a file's folder.
fn in_real_folder(path: &Path) -> PathBuf {
    let real = || {
        Some(
            absolute(path)
                .ok()?
                .parent()?
                .canonicalize()
                .ok()?
                .join(path.file_name()?),
        )
    };
    real().unwrap_or_else(|| path.into())
}

fn files(path: &Path) -> Vec<Result<PathBuf, Failure>> {
    if path == input::STANDARD_INPUT || !path.is_dir() {
        return vec![unbroken(path)];
    }
    let mut files: Vec<_> = walk(path).collect();
    if files.is_empty() {
        let why = "this folder has no .mlir, .fir, .ttir, .ttgir, .sil or .vplan file that is not ignored";
        files.push(Err(Failure::file(path, why)));
    }
    files
}

/// As in Git, the ignore files above a folder count only as far up as the root of its repository.
fn walk(folder: &Path) -> impl Iterator<Item = Result<PathBuf, Failure>> {
    let has_repository = |path: PathBuf| path.ancestors().any(|it| it.join(".git").exists());
    let is_in_repository = folder.canonicalize().is_ok_and(has_repository);
    let entries = WalkBuilder::new(folder)
        .require_git(is_in_repository)
        .parents(is_in_repository)
        .git_global(is_in_repository)
        .sort_by_file_name(Ord::cmp)
        .build();
    entries.filter_map(|entry| match entry {
        Ok(entry) => {
            let path = entry.path();
            let is_input = Language::of_path(path).is_some() && (path.is_file() || !path.exists());
            is_input.then(|| unbroken(without_dot(path)))
        }
        // An error that is at no depth of the walk is about an ignore file, whose other patterns still hold.
        Err(why) => why.depth().map(|_| Err(Failure::Message(why.to_string()))),
    })
}

fn unbroken(path: &Path) -> Result<PathBuf, Failure> {
    match path.read_link() {
        Ok(target) if !path.exists() => {
            let why = format!("this is a broken link to {}", target.display());
            Err(Failure::file(path, why))
        }
        _ => Ok(path.into()),
    }
}

fn without_dot(path: &Path) -> &Path {
    path.strip_prefix(".").unwrap_or(path)
}

/// `--mlir-print-ir-tree-dir` writes a folder for each op, and in it files such as `3_0_cse.mlir`. The numbers count
/// the dumps so far of each op around it, outermost first, and then its own.
fn counters(path: &Path) -> Vec<u64> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.split('_').map_while(|it| it.parse().ok()).collect()
}

/// The folder of the outermost op, if the file is a dump in such a tree. Separate logs may have numbers too.
fn tree_of(path: &Path) -> Option<PathBuf> {
    const LONGEST_BANNER: u64 = 1 << 12;
    let name = path.file_name()?.to_str()?.strip_suffix(".mlir")?;
    let depth = Some(counters(path).len()).filter(|&depth| depth > 0 && path.is_file())?;
    let flag = name.splitn(depth + 1, '_').last()?;
    let mut root = in_real_folder(path);
    for _ in 0..depth {
        root.pop();
        // As in `func_func_main`: the dialect, the op and its symbol.
        root.file_name()?.to_string_lossy().split('_').nth(2)?;
    }
    let mut banner = String::new();
    let start = File::open(path).ok()?.take(LONGEST_BANNER);
    BufReader::new(start).read_line(&mut banner).ok()?;
    let is_module = root
        .file_name()?
        .to_string_lossy()
        .starts_with("builtin_module_");
    let names_pass = banner.contains(&format!("({flag})")) || banner.contains(&format!(": {flag}"));
    (banner.starts_with("// -----// IR Dump") && (is_module || names_pass)).then_some(root)
}
