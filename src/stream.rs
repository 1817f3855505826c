//! Checking an input as it is read, be it a file or a pass log.

use std::collections::VecDeque;
use std::io::Read;

use rayon::prelude::*;

use crate::check::{Checker, Event};
use crate::input::{Entries, Entry, File, Input, Stop, TRUNCATED};
use crate::ir::{Module, Span};
use crate::lang::ReadError;
use crate::pass_log::History;
use crate::solve::{Error, Gap, Location};

/// A file with more text than this is checked piece by piece, and its chunks in parallel.
const LARGE_FILE: usize = 1 << 18;

/// The events of one input. An error costs at most one chunk or dump, and the others are still checked.
pub struct Events<'c, R> {
    checker: &'c Checker,
    entries: Entries<'c, R>,
    history: History<'c>,
    ready: VecDeque<Result<Event, Error>>,
    /// Kept so that a program that is about to end need not spend time on freeing them.
    chunks: Vec<Result<Module, ReadError>>,
}

/// The modules of one input. An error costs at most one chunk or dump, and the others are still read.
pub struct Modules<'c, R> {
    checker: &'c Checker,
    entries: Entries<'c, R>,
    ready: VecDeque<Result<Module, Error>>,
    stops: Vec<EarlyEnd>,
    is_lenient: bool,
    skipped: Vec<ReadError>,
}

/// A line where a log shows a failed pass or a crash, or is cut short.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}:{line}: {message}")]
#[non_exhaustive]
pub struct EarlyEnd {
    /// The input, or the file of a log that is spread over several.
    pub file: String,
    /// The line in that file.
    pub line: u32,
    /// What it shows.
    pub message: String,
}

impl Checker {
    /// Checks a file, or a pass log one dump at a time.
    ///
    /// ```
    /// use tenure::{Checker, Event, Input};
    ///
    /// let log = "// -----// IR Dump After Hoist (hoist) //----- //
    /// func.func @f() {
    ///   %a = memref.alloc() : memref<f32>
    ///   return
    /// }
    /// ";
    /// let checker = Checker::new();
    /// let mut passes = Vec::new();
    /// for event in checker.check_input(Input::new("build.log", log.as_bytes())) {
    ///     if let Event::Fault(fault) = event? {
    ///         passes.extend(fault.blame.and_then(|blame| Some(blame.pass?.name)));
    ///     }
    /// }
    /// assert_eq!(passes, ["Hoist (hoist)"]);
    /// # Ok::<(), tenure::Error>(())
    /// ```
    pub fn check_input<R: Read>(&self, input: Input<R>) -> Events<'_, R> {
        Events {
            checker: self,
            entries: Entries::new(input, &self.tables),
            history: History::new(self),
            ready: VecDeque::new(),
            chunks: Vec::new(),
        }
    }

    /// Reads the chunks of a file, or the dumps of a pass log, each as a module of its own.
    pub fn read_input<R: Read>(&self, input: Input<R>) -> Modules<'_, R> {
        Modules {
            checker: self,
            entries: Entries::new(input, &self.tables),
            ready: VecDeque::new(),
            stops: Vec::new(),
            is_lenient: false,
            skipped: Vec::new(),
        }
    }
}

impl<R> Modules<'_, R> {
    /// Lets a syntax error cost only the function or op that it is in, as in a check. See [`Self::skipped`].
    #[must_use]
    pub fn leniently(mut self) -> Self {
        self.is_lenient = true;
        self
    }

    /// The syntax errors so far that were read around.
    pub fn skipped(&self) -> &[ReadError] {
        &self.skipped
    }

    /// Where the log has ended early, so far.
    pub fn stops(&self) -> &[EarlyEnd] {
        &self.stops
    }

    fn queue(&mut self, chunk: Result<Module, ReadError>) {
        let chunk = match self.is_lenient {
            true => chunk.inspect(|module| self.skipped.extend(read_errors(module))),
            false => chunk.and_then(Module::whole),
        };
        self.ready.push_back(chunk.map_err(Error::from));
    }
}

impl<R: Read> Iterator for Modules<'_, R> {
    type Item = Result<Module, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            match self.entries.next()? {
                Ok(Entry::File(file)) => {
                    let (chunks, left_out) = match self.is_lenient {
                        true => file.salvage(&self.checker.tables),
                        false => (file.read(&self.checker.tables), Vec::new()),
                    };
                    for chunk in self.checker.linked(chunks) {
                        self.queue(chunk);
                    }
                    self.skipped.extend(left_out);
                }
                Ok(Entry::Dump(dump)) => self.queue(Ok(dump.module)),
                Ok(Entry::Unread(error)) => self.queue(Err(error)),
                Ok(other) => self.stops.extend(EarlyEnd::of(&other, self.entries.name())),
                Err(why) => return Some(Err(Error::Input(self.entries.name().into(), why))),
            }
        }
        self.ready.pop_front()
    }
}

/// The errors of the functions that could not be read.
pub(crate) fn read_errors(module: &Module) -> impl Iterator<Item = ReadError> {
    module.functions().filter_map(|(_, it)| it.read_error())
}

impl EarlyEnd {
    /// What an entry says, which came up while `file` was read.
    pub(crate) fn of(entry: &Entry, file: &str) -> Option<Self> {
        let (file, line, message) = match entry {
            Entry::Cut(line) => (file, *line, TRUNCATED.into()),
            Entry::Stop(stop) => (
                stop.source.name(),
                stop.source.line_column(0).line,
                stop.message(),
            ),
            _ => return None,
        };
        Some(Self {
            file: file.into(),
            line,
            message,
        })
    }
}

impl<R: Read> Events<'_, R> {
    fn check_file(&mut self, file: &File) {
        let checker = self.checker;
        let is_large = file.source.text().len() > LARGE_FILE;
        if let Some(outcomes) = is_large.then(|| checker.check_piecemeal(file)).flatten() {
            for (events, spent) in outcomes {
                self.queue(events);
                self.chunks = Vec::from_iter(spent.map(Ok));
            }
            return;
        }
        let (chunks, left_out) = file.salvage(&checker.tables);
        self.chunks = checker.linked(chunks);
        let check = |chunk: &Result<Module, ReadError>| -> Result<Vec<Event>, Error> {
            let module = chunk.as_ref().map_err(Clone::clone)?;
            Ok(Event::of_report(checker.check(module)?, module).collect())
        };
        let outcomes: Vec<_> = if self.chunks.len() > 1 && is_large {
            self.chunks.par_iter().map(check).collect()
        } else {
            self.chunks.iter().map(check).collect()
        };
        outcomes.into_iter().for_each(|outcome| self.queue(outcome));
        (self.ready).extend(left_out.into_iter().map(|error| Err(error.into())));
    }

    fn queue(&mut self, outcome: Result<Vec<Event>, Error>) {
        match outcome {
            Ok(events) => (self.ready).extend(events.into_iter().flat_map(Event::with_read_errors)),
            Err(error) => self.ready.push_back(Err(error)),
        }
    }
}

pub(crate) fn stopped(stop: Stop) -> Event {
    let message = stop.message();
    let location = Location {
        span: Span::new(0, stop.source.text().len()),
        source: stop.source,
    };
    Event::Stopped(Gap::new(message, location))
}

impl<R: Read> Iterator for Events<'_, R> {
    type Item = Result<Event, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            let entry = self.entries.next();
            let is_last = entry.is_none();
            let outcome = match entry {
                Some(Ok(Entry::File(file))) => {
                    self.check_file(&file);
                    continue;
                }
                Some(Ok(Entry::Dump(dump))) => self.history.observe(*dump),
                Some(Ok(Entry::Unread(error))) => Err(error.into()),
                Some(Ok(Entry::Cut(line))) => Ok(self.history.stop(Event::CutShort(line))),
                Some(Ok(Entry::Stop(stop))) => Ok(self.history.stop(stopped(stop))),
                Some(Err(why)) => Err(Error::Input(self.entries.name().into(), why)),
                Some(Ok(Entry::Split)) | None => {
                    std::mem::replace(&mut self.history, History::new(self.checker))
                        .finish(!is_last)
                }
            };
            self.queue(outcome);
            if is_last {
                break;
            }
        }
        self.ready.pop_front()
    }
}
