//! Baselines: findings that are known, and so are not reported. `docs/baselines.md` has the format.

mod file;
mod sieve;

use std::collections::BTreeMap;
use std::iter::Fuse;
use std::path::{Component, Path, PathBuf};

use percent_encoding::percent_decode_str;
use tenure::Checker;
use tenure::ir::Language;

use super::{Failure, input};
use file::{Entries, Entry, escaped};
pub use sieve::Seen;
use sieve::Sieve;

/// The input of the entries of a pass log, whose name is most often that of one build.
const LOG: &str = "<log>";
/// The input of the entries of IR that comes through a pipe.
const PIPED: &str = "<stdin>";

pub struct Baseline {
    /// As it was given.
    path: PathBuf,
    /// Without links. The names of inputs start from its folder.
    real_path: PathBuf,
    entries: Entries,
    is_being_written: bool,
}

/// What a baseline calls an input.
pub struct Place {
    name: String,
    /// Whether it is called so even if it is a log.
    names_logs: bool,
}

/// What a run has seen of an input, and the checks that it looked for.
pub type Sighting<'c> = (Seen, &'c Checker);

impl Baseline {
    pub fn to_read(path: &Path) -> Result<Self, Failure> {
        if !path.exists() {
            let why = "there is no such baseline; `tenure check --write-baseline FILE` makes one";
            return Err(Failure::file(path, why));
        }
        Self::at(path, false)
    }

    /// Refuses a file that could not be read as a baseline, so that it is not replaced.
    pub fn to_write(path: &Path) -> Result<Self, Failure> {
        let is_odd = path == input::STANDARD_INPUT || path.exists() && !path.is_file();
        let outcome = match is_odd {
            true => Err(Failure::file(path, "a baseline must be a plain file")),
            false => Self::at(path, true),
        };
        outcome.map_err(|why| Failure::Message(format!("{why}; nothing was written")))
    }

    fn at(path: &Path, is_being_written: bool) -> Result<Self, Failure> {
        let real_path = path.canonicalize().or_else(|_| in_real_folder(path));
        Ok(Self {
            path: path.into(),
            real_path: real_path.map_err(|why| Failure::file(path, why))?,
            entries: match path.exists() {
                true => file::parse(&input::text(path)?).map_err(|why| Failure::file(path, why))?,
                false => Entries::new(),
            },
            is_being_written,
        })
    }

    fn folder(&self) -> &Path {
        self.real_path.parent().unwrap_or(&self.real_path)
    }

    fn entries_of(&self, input: &str) -> &[Entry] {
        self.entries.get(input).map_or(&[], Vec::as_slice)
    }

    /// Turns the known findings among the events of an input into ignored ones. Only a log has several `files`.
    pub fn sieve<I: Iterator>(&self, files: &[PathBuf], events: I) -> Sieve<'_, Fuse<I>> {
        let file = files
            .first()
            .filter(|path| *path != input::STANDARD_INPUT && path.is_file());
        let real = file.and_then(|path| in_real_folder(path).ok());
        let place = Place {
            name: real.map_or(PIPED.into(), |path| {
                escaped(&relative(self.folder(), &path))
            }),
            names_logs: matches!(files, [only] if Language::of_path(only).is_some()),
        };
        Sieve::new(events.fuse(), self, place)
    }

    /// Ends a run: writes the baseline if that was asked for, and says what became of its entries.
    /// `is_whole` tells whether all that the run was given could be checked.
    pub fn conclude(&self, sightings: &[Sighting], is_whole: bool) -> Result<String, Failure> {
        let name = input::name(&self.path);
        let (kept, stale) = self.kept_and_stale(sightings);
        if !self.is_being_written {
            let known = sightings.iter().map(|(seen, _)| seen.known).sum();
            let known = counted(known, "finding is", "findings are");
            let stale = counted(stale, "entry no longer occurs", "entries no longer occur");
            return Ok(format!("baseline {name}: {known} known, and {stale}"));
        }
        if !is_whole {
            let why = "the baseline was not written, since something could not be checked";
            return Err(Failure::file(&self.path, why));
        }
        let mut entries = found(sightings);
        let recorded = counted(entries.values().map(Vec::len).sum(), "finding", "findings");
        let others = match kept.values().map(Vec::len).sum() {
            0 => String::new(),
            count => format!(", and kept {count} that this run did not look for"),
        };
        for (input, list) in kept {
            entries.entry(input).or_default().extend(list);
        }
        entries.values_mut().for_each(|list| list.sort());
        file::write(&self.real_path, &entries).map_err(|why| Failure::file(&self.path, why))?;
        Ok(format!("baseline {name}: recorded {recorded}{others}"))
    }

    /// The entries that the run says nothing about, and how many of the others it did not find.
    fn kept_and_stale(&self, sightings: &[Sighting]) -> (Entries, usize) {
        let mut by_input = BTreeMap::<&str, Vec<&Sighting>>::new();
        for sighting in sightings {
            by_input
                .entry(&sighting.0.input)
                .or_default()
                .push(sighting);
        }
        let (mut kept, mut stale) = (Entries::new(), 0);
        for (input, entries) in &self.entries {
            let own = by_input.remove(&**input).unwrap_or_default();
            let file = self
                .folder()
                .join(&*percent_decode_str(input).decode_utf8_lossy());
            let is_gone = own.is_empty() && ![LOG, PIPED].contains(&&**input) && !file.exists();
            let is_whole = own.iter().all(|(seen, _)| seen.is_whole);
            for (index, entry) in entries.iter().enumerate() {
                let check = percent_decode_str(&entry.check).decode_utf8_lossy();
                if is_gone || is_whole && own.iter().any(|(_, checker)| checker.is_on(&check)) {
                    let occurs = own
                        .iter()
                        .any(|(seen, _)| seen.occurs.get(index) == Some(&true));
                    stale += usize::from(!occurs);
                } else {
                    kept.entry(input.clone()).or_default().push(entry.clone());
                }
            }
        }
        (kept, stale)
    }
}

/// Logs share their entries, so each is there as often as one log has it.
fn found(sightings: &[Sighting]) -> Entries {
    let mut counts = BTreeMap::<(&str, &Entry), usize>::new();
    for (seen, _) in sightings {
        let mut own: Vec<_> = seen.found.iter().collect();
        own.sort();
        for equal in own.chunk_by(PartialEq::eq) {
            let count = counts.entry((&seen.input, equal[0])).or_default();
            *count = equal.len().max(*count);
        }
    }
    let mut entries = Entries::new();
    for ((input, entry), count) in counts {
        let list = entries.entry(input.into()).or_default();
        list.extend(std::iter::repeat_n(entry.clone(), count));
    }
    entries
}

/// The path with no link among its folders. A file that is a link keeps its own name.
fn in_real_folder(path: &Path) -> std::io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path).canonicalize()?;
    Ok(folder.join(path.file_name().unwrap_or_default()))
}

/// The way from a folder to a file, spelled the same on every system.
fn relative(folder: &Path, file: &Path) -> String {
    let pairs = folder.components().zip(file.components());
    let shared = pairs.take_while(|(one, other)| one == other).count();
    if shared == 0 {
        return file.to_string_lossy().into();
    }
    let up = folder
        .components()
        .skip(shared)
        .map(|_| Component::ParentDir);
    let steps = up.chain(file.components().skip(shared));
    let names: Vec<_> = steps
        .map(|step| step.as_os_str().to_string_lossy())
        .collect();
    names.join("/")
}

fn counted(count: usize, one: &str, several: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { several })
}
