//! From paths to text.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;
use tenure::Input;
use tenure::ir::Source;

use super::Failure;

pub const STANDARD_INPUT: &str = "-";

/// What messages call a path.
pub fn name(path: &Path) -> Cow<'_, str> {
    if path == STANDARD_INPUT {
        return tenure::report::STANDARD_INPUT.into();
    }
    path.to_string_lossy()
}

/// A file or standard input as a stream of UTF-8, and its size in bytes where that is known.
pub fn open(path: &Path) -> Result<(impl Read + use<>, u64), Failure> {
    let open = || -> io::Result<(Box<dyn Read>, u64)> {
        if path == STANDARD_INPUT {
            return Ok((Box::new(io::stdin().lock()), 0));
        }
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        Ok((Box::new(file), size))
    };
    let (bytes, size) = open().map_err(|why| Failure::file(path, why))?;
    Ok((decoded(bytes)?, size))
}

/// The files of one input, of which the `first` is open. Each later one goes through `wrap`.
pub fn joined<'r, R: Read + 'r>(
    files: &'r [PathBuf],
    first: impl Read + 'r,
    wrap: impl Fn(Unopened<'r>) -> R,
) -> Input<Box<dyn Read + 'r>> {
    let input = Input::new(name(&files[0]), Box::new(first) as Box<dyn Read>);
    files[1..].iter().fold(input, |input, path| {
        input.followed_by(name(path), Box::new(wrap(Unopened { path, reader: None })))
    })
}

/// Bytes as a stream of UTF-8.
pub fn decoded<R: Read>(bytes: R) -> io::Result<impl Read + use<R>> {
    DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .strip_bom(true)
        .build_with_buffer(bytes, vec![0; 1 << 16])
}

/// All the text of a file.
pub fn text(path: &Path) -> Result<String, Failure> {
    let (reader, size) = open(path)?;
    let limit = Source::MAX_LEN as u64;
    if size <= limit {
        let mut text = String::with_capacity(size as usize);
        let read = reader.take(limit + 1).read_to_string(&mut text);
        if read.map_err(|why| Failure::file(path, why))? <= Source::MAX_LEN {
            return Ok(text);
        }
    }
    Err(Failure::file(path, tenure::Unreadable::TooLarge))
}

/// A stream that tells whether it had nothing but white space.
pub struct Watched<R> {
    reader: R,
    has_text: bool,
    has_ended: bool,
}

impl<R> Watched<R> {
    pub fn new(reader: R) -> Self {
        Self {
            reader,
            has_text: false,
            has_ended: false,
        }
    }

    pub fn was_blank(&self) -> bool {
        self.has_ended && !self.has_text
    }
}

impl<R: Read> Read for Watched<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.reader.read(buffer)?;
        self.has_ended |= len == 0;
        self.has_text = self.has_text || !buffer[..len].trim_ascii_start().is_empty();
        Ok(len)
    }
}

/// A file that is opened when it is first read, so that a log may have more files than can be open at once.
pub struct Unopened<'p> {
    path: &'p Path,
    reader: Option<Box<dyn Read>>,
}

impl Read for Unopened<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let reader = match &mut self.reader {
            Some(reader) => reader,
            None => self
                .reader
                .insert(Box::new(decoded(File::open(self.path)?)?)),
        };
        reader.read(buffer)
    }
}
