//! A text that changes, as in an editor.

use std::sync::Arc;

use crate::check::{Checker, Event, LastCheck};
use crate::input::{Entries, Entry, Input};
use crate::ir::{Language, LineColumn, Module};
use crate::query::{Description, Heading, Mention};
use crate::solve::Error;
use crate::stream::stopped;

/// A file or a pass log that is read again after each change. Of a file, only what changed is solved again.
///
/// ```
/// use tenure::ir::LineColumn;
/// use tenure::{Checker, Document, Event};
///
/// let mut document = Document::new(Checker::new().into(), "f.mlir", None);
/// let events = document.check(
///     "func.func @leaks() {
///   %a = memref.alloc() : memref<f32>
///   return
/// }
/// func.func @half_typed(%b: ",
/// );
/// assert!(matches!(events[..], [Ok(Event::Fault(_)), Err(_), Ok(Event::Checked(_))]));
///
/// let buffer = document.mention_at(LineColumn { line: 2, column: 3 }).unwrap();
/// assert_eq!(document.describe(&buffer)?.unwrap().type_text.unwrap(), "memref<f32>");
/// # Ok::<(), tenure::Error>(())
/// ```
pub struct Document {
    checker: Arc<Checker>,
    name: String,
    language: Option<Language>,
    /// The chunks or dumps that could be read.
    modules: Vec<Module>,
    /// By chunk.
    last_checks: Vec<LastCheck>,
}

impl Document {
    /// An empty document. Unless `language` is given, the extension of `name` or else the text tells it.
    pub fn new(checker: Arc<Checker>, name: impl Into<String>, language: Option<Language>) -> Self {
        Self {
            checker,
            name: name.into(),
            language,
            modules: Vec::new(),
            last_checks: Vec::new(),
        }
    }

    /// Takes the whole of a new text, and gives what [`Checker::check_input`] would.
    pub fn check(&mut self, text: &str) -> Vec<Result<Event, Error>> {
        let checker = &*self.checker;
        let input = || {
            let input = Input::new(&self.name, text.as_bytes());
            input.size(text.len() as u64).language(self.language)
        };
        self.modules.clear();
        let mut entries = Entries::new(input(), &checker.tables).peekable();
        let is_file = |entry: &Result<Entry, _>| matches!(entry, Ok(Entry::File(_)));
        let Some(Ok(Entry::File(file))) = entries.next_if(is_file) else {
            self.last_checks.clear();
            self.modules.extend(entries.filter_map(|entry| match entry {
                Ok(Entry::Dump(dump)) => Some(dump.module),
                _ => None,
            }));
            return checker.check_input(input()).collect();
        };
        let (chunks, left_out) = file.salvage(&checker.tables);
        self.last_checks.resize_with(chunks.len(), Default::default);
        let mut events: Vec<_> = left_out.into_iter().map(|it| Err(it.into())).collect();
        for (chunk, last) in checker
            .linked(chunks)
            .into_iter()
            .zip(&mut self.last_checks)
        {
            let outcome = chunk.map_err(Error::from).and_then(|module| {
                let module = &*self.modules.push_mut(module);
                let report = last.renew(checker, module)?.clone();
                events.extend(Event::of_report(report, module).flat_map(Event::with_read_errors));
                Ok(())
            });
            events.extend(outcome.err().map(Err));
        }
        events.extend(entries.filter_map(|entry| match entry {
            Ok(Entry::Stop(stop)) => Some(Ok(stopped(stop))),
            _ => None,
        }));
        events
    }

    /// The value, block or symbol whose name is at a place of the last text, or ends there.
    pub fn mention_at(&self, place: LineColumn) -> Option<Mention<'_>> {
        self.modules.iter().find_map(|module| {
            let at = module.source.offset(place)?;
            let is_inside = module.span.start <= at && at <= module.span.end;
            is_inside.then(|| self.checker.mention_at(module, at))?
        })
    }

    /// What the rules know of the value that a mention names, if it names one.
    pub fn describe<'d>(&'d self, mention: &Mention<'d>) -> Result<Option<Description<'d>>, Error> {
        self.checker.analyse(mention.module())?.describe(mention)
    }

    /// The modules, globals, functions and blocks that have names, in text order.
    pub fn outline(&self) -> Vec<Heading> {
        let modules = self.modules.iter();
        modules.flat_map(|it| self.checker.outline(it)).collect()
    }
}
