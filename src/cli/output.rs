//! Where a command's result goes: a file, or standard output.

use std::io::Write;
use std::path::Path;

use same_file::Handle;

use super::{Console, Failure, input, walk};

/// The file that `--output` names. `-` and no file at all stand for standard output.
pub struct Output<'p>(Option<&'p Path>);

impl<'p> Output<'p> {
    /// Refuses to replace the input. Any other file that exists is replaced.
    pub fn new(path: Option<&'p Path>, input: &Path) -> Result<Self, Failure> {
        let path = path.filter(|path| *path != input::STANDARD_INPUT);
        if let Some(existing) = path.and_then(handle) {
            let is_same = |file: &Path| handle(file).is_some_and(|it| it == existing);
            if walk::one_input(input)?.iter().any(|file| is_same(file)) {
                return Err(Failure::file(input, "the output would overwrite its input"));
            }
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

/// What a file is under any of its names. A pipe is not opened, since that may wait for its other end.
fn handle(path: &Path) -> Option<Handle> {
    match path == input::STANDARD_INPUT {
        true => Handle::stdin().ok(),
        false => path.is_file().then(|| Handle::from_path(path).ok())?,
    }
}
