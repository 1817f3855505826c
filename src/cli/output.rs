//! Where a command's result goes: a file, or standard output.

use std::io::Write;
use std::path::Path;

use super::{Console, Failure, input};

/// The file that `--output` names. `-` and no file at all stand for standard output.
pub struct Output<'p>(Option<&'p Path>);

impl<'p> Output<'p> {
    /// Refuses to replace the input. Any other file that exists is replaced.
    pub fn new(path: Option<&'p Path>, input: &Path) -> Result<Self, Failure> {
        let path = path.filter(|path| *path != input::STANDARD_INPUT);
        let existing = path.and_then(|path| path.canonicalize().ok());
        if existing.is_some() && existing == input.canonicalize().ok() {
            return Err(Failure::file(input, "the output would overwrite its input"));
        }
        Ok(Self(path))
    }

    pub fn is_file(&self) -> bool {
        self.0.is_some()
    }

    /// Whether it is a file with one of these extensions, in any case.
    pub fn ends_in(&self, extensions: &[&str]) -> bool {
        let own = self.0.and_then(Path::extension);
        own.is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
    }

    pub fn write(&self, text: &str, console: &mut Console) -> Result<(), Failure> {
        match self.0 {
            Some(path) => std::fs::write(path, text).map_err(|why| Failure::file(path, why)),
            None => Ok(console.write_all(text.as_bytes())?),
        }
    }
}
