//! An input as a stream: one plain file, or the dumps of a pass log one after another.

use std::collections::VecDeque;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use super::parts::{Part, Parts};
use super::stop::{Cause, Stop};
use super::{File, Unreadable, tidy};
use crate::ir::{Language, MappedFile, Module, Source, Span};
use crate::lang::ReadError;
use crate::lang::log::{Banner, Moment, Piece, Role};
use crate::tables::Tables;

/// A named stream of UTF-8: a file of IR in any of the languages, or a pass log.
pub struct Input<R> {
    parts: Parts<R>,
    chosen: Option<Language>,
    later_files: VecDeque<(String, R)>,
    is_in_later_file: bool,
}

impl<R: Read> Input<R> {
    /// `name` is what diagnostics call it. Its extension, or else the text, tells the language.
    pub fn new(name: impl Into<String>, reader: R) -> Self {
        let mut parts = Parts::new(name.into(), reader);
        parts.language = Language::of_path(Path::new(&parts.name));
        Self {
            parts,
            chosen: None,
            later_files: VecDeque::new(),
            is_in_later_file: false,
        }
    }

    /// What diagnostics call it.
    pub fn name(&self) -> &str {
        &self.parts.name
    }

    /// Says what the language is, if that is known.
    #[must_use]
    pub fn language(mut self, language: Option<Language>) -> Self {
        self.parts.language = language.or(self.parts.language);
        self.chosen = language;
        self
    }

    /// Says how many bytes it has, so that a file that is too large is refused without reading it all.
    #[must_use]
    pub fn size(mut self, bytes: u64) -> Self {
        self.parts.size = bytes;
        self
    }

    /// Gives the bytes of the file, for a caller that has mapped it into memory. If they are UTF-8 and no log, they
    /// are checked where they lie, and the reader is not used. `release` is called now and then, to say that the
    /// system may take back the pages that have been read.
    #[must_use]
    pub fn in_place(mut self, bytes: &'static [u8], release: fn()) -> Self {
        self.parts.mapped = Some(MappedFile { bytes, release });
        self
    }

    /// Adds the next file of a log that is spread over several. It is read only after those before it.
    #[must_use]
    pub fn followed_by(mut self, name: impl Into<String>, reader: R) -> Self {
        self.later_files.push_back((name.into(), reader));
        self
    }

    fn next_part(&mut self) -> Result<Option<Part>, Unreadable> {
        loop {
            if let Some(part) = self.parts.next()? {
                return Ok(Some(part));
            }
            let Some((name, reader)) = self.later_files.pop_front() else {
                return Ok(None);
            };
            let language = self.parts.language;
            self.parts = Parts::new(name, reader);
            self.parts.language = language;
            self.is_in_later_file = true;
        }
    }

    /// Says that the dump in `source` stops short. A bare line would be taken for one of the first file.
    fn cut(&self, source: &Source) -> Entry {
        match self.is_in_later_file {
            true => Entry::Stop(Stop::at(source, 0, Cause::Cut)),
            false => Entry::Cut(source.line_column(0).line),
        }
    }
}

pub(crate) enum Entry {
    File(File),
    Dump(Box<Dump>),
    /// A dump that cannot be read.
    Unread(ReadError),
    /// The dump that starts on this line stops short.
    Cut(u32),
    Stop(Stop),
    /// What follows has nothing to do with what came before.
    Split,
}

pub(crate) struct Dump {
    pub(crate) banner: Banner,
    pub(crate) module: Module,
    /// Whether these are only the first functions of a dump that stops short.
    pub(crate) is_cut: bool,
}

pub(crate) struct Entries<'d, R> {
    input: Input<R>,
    tables: &'d Tables,
    ready: VecDeque<Entry>,
    /// What the lines before the next plan say about it.
    heading: Option<Banner>,
    /// An error message, which says nothing more if the next banner names a pass that failed.
    error: Option<Stop>,
    has_ir: bool,
    is_over: bool,
}

impl<'d, R: Read> Entries<'d, R> {
    pub(crate) fn new(input: Input<R>, tables: &'d Tables) -> Self {
        Self {
            input,
            tables,
            ready: VecDeque::new(),
            heading: None,
            error: None,
            has_ir: false,
            is_over: false,
        }
    }

    /// The name of the file that is being read.
    pub(crate) fn name(&self) -> &str {
        self.input.name()
    }

    fn read_part(&mut self) -> Result<(), Unreadable> {
        let part = self.input.next_part()?;
        let parts = &self.input.parts;
        match (part, parts.language.filter(|_| parts.has_banner)) {
            (Some(part), Some(language)) => self.read_part_of_log(part, language),
            (Some(part), None) => self.read_whole(part.source),
            (None, language) => {
                self.is_over = true;
                self.ready.extend(self.error.take().map(Entry::Stop));
                match language.is_some() && !self.has_ir && self.ready.is_empty() {
                    true => Err(Unreadable::NoDump),
                    false => Ok(()),
                }
            }
        }
    }

    fn read_whole(&mut self, source: Source) -> Result<(), Unreadable> {
        let (source, is_tool_output) = tidy::whole_input(source);
        let language =
            Language::detect(Path::new(source.name()), source.text(), self.input.chosen)?;
        let format = &language.definition().log;
        let source = shared(tidy::repaired(source, format))?;
        let mut pieces = Vec::new();
        if is_tool_output && !format.is_named_by_banner {
            pieces = (format.pieces)(source.text());
        }
        let mut parts: Vec<_> = pieces.iter().filter_map(Piece::span).collect();
        let mut stop = is_tool_output
            .then(|| Stop::around(&source, &pieces))
            .flatten();
        if parts.is_empty() {
            if let Some(crash) = stop.take().filter(|stop| stop.cause == Cause::Crash) {
                self.ready.push_back(Entry::Stop(crash));
                return Ok(());
            }
            // Any other text is for the reader to refuse.
            parts.push(Span::new(0, source.text().len()));
        }
        self.ready.push_back(Entry::File(File {
            language,
            source,
            parts,
        }));
        self.ready.extend(stop.map(Entry::Stop));
        Ok(())
    }

    fn read_part_of_log(&mut self, part: Part, language: Language) -> Result<(), Unreadable> {
        let format = &language.definition().log;
        let source = shared(part.source)?;
        let has_banner = part.banner.is_some();
        let failed = part.banner.as_ref().filter(|it| it.has_failed);
        let failed = failed.and_then(|it| Some(Cause::FailedPass(it.moment.pass()?.name.clone())));
        let stop = failed.map(|cause| Stop::at(&source, 0, cause));
        // An error before any IR has stopped an earlier input, and not the one that is dumped now.
        let is_next_input = stop.is_none() && self.error.is_some() && !self.has_ir;
        self.ready
            .extend(stop.or(self.error.take()).map(Entry::Stop));
        self.ready.extend(is_next_input.then_some(Entry::Split));

        let mut banner = part.banner.and_then(|banner| self.banner_of_dump(banner));
        // IR before the first banner is the compiler's input. After other text it is more likely its result,
        // since test runners print standard output first.
        let starts_with_ir =
            || format.prints_bare_ir && tidy::starts_with_ir(source.text(), format);
        let has_dump = banner.is_some() || !has_banner && starts_with_ir();
        let pieces = match has_dump {
            true => (format.pieces)(source.text()),
            false => Vec::new(),
        };
        let stop = match has_banner {
            true => Stop::around(&source, &pieces),
            false => Stop::before_log(&source, language),
        };
        if pieces.is_empty() && has_banner && format.prints_bare_ir {
            self.ready.push_back(self.input.cut(&source));
        }
        for piece in pieces {
            let banner = banner.take();
            // Standard output is written a block at a time, so the next dump may break into a result.
            if banner.is_some() || part.is_last || !matches!(piece, Piece::Cut { .. }) {
                self.read_piece(language, &source, piece, banner.unwrap_or_default());
            }
        }
        match stop {
            Some(stop) if stop.cause == Cause::Error => self.error = Some(stop),
            _ => self.ready.extend(stop.map(Entry::Stop)),
        }
        Ok(())
    }

    /// What is known of the dump under a banner, if there is one. A plan's headings are banners of their own.
    fn banner_of_dump(&mut self, mut banner: Banner) -> Option<Banner> {
        match banner.role {
            Role::Dump => Some(banner),
            Role::Plan => {
                let heading = self.heading.clone().unwrap_or_default();
                (self.heading.iter_mut()).for_each(|next| next.moment = Moment::Unknown);
                Some(heading)
            }
            Role::Heading | Role::NextLoop => {
                let known = self.heading.take().and_then(|heading| heading.target);
                banner.target = banner.target.or(known);
                (self.ready).extend((banner.role == Role::NextLoop).then_some(Entry::Split));
                self.heading = Some(banner);
                None
            }
        }
    }

    fn read(
        &self,
        language: Language,
        source: &Arc<Source>,
        span: Span,
    ) -> Vec<Result<Module, ReadError>> {
        (language.definition().read)(source, span, self.tables)
    }

    fn read_piece(
        &mut self,
        language: Language,
        source: &Arc<Source>,
        piece: Piece,
        banner: Banner,
    ) {
        let Some(span) = piece.span() else {
            return self.ready.push_back(Entry::Split);
        };
        let (mut modules, mut is_cut) = (self.read(language, source, span), false);
        if let Piece::Cut {
            whole_until, open, ..
        } = piece
        {
            // It may only be laid out by hand. And if nothing came before, it is a bad file and no log.
            let is_whole =
                |module: &Module| module.functions().all(|(_, it)| it.read_error().is_none());
            is_cut = !modules
                .iter()
                .all(|module| module.as_ref().is_ok_and(is_whole))
                && (self.has_ir || whole_until > span.start as usize);
            // The start of a function's header reads as a declaration, but printers end their lines.
            is_cut |= span.end as usize >= source.text().trim_end().len()
                && !source.text().trim_end_matches(' ').ends_with(['\n', '}']);
            if is_cut {
                let whole = Span::new(0, whole_until.max(span.start as usize));
                let closed = Arc::new(source.part(whole, &"\n}".repeat(open)));
                let span = Span::new(span.start as usize, closed.text().len());
                modules = self.read(language, &closed, span);
                modules.retain(Result::is_ok);
            }
        }
        self.has_ir = true;
        self.ready
            .extend(modules.into_iter().map(|module| match module {
                Ok(module) => Entry::Dump(Box::new(Dump {
                    banner: banner.clone(),
                    module,
                    is_cut,
                })),
                Err(error) => Entry::Unread(error),
            }));
        self.ready.extend(is_cut.then(|| self.input.cut(source)));
    }
}

/// Tidying may have made the text longer.
fn shared(source: Source) -> Result<Arc<Source>, Unreadable> {
    match source.text().len() > Source::MAX_LEN {
        true => Err(Unreadable::TooLarge),
        false => Ok(source.into()),
    }
}

impl<R: Read> Iterator for Entries<'_, R> {
    type Item = Result<Entry, Unreadable>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && !self.is_over {
            if let Err(why) = self.read_part() {
                self.is_over = true;
                return Some(Err(why));
            }
        }
        self.ready.pop_front().map(Ok)
    }
}
