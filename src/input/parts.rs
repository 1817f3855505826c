//! Cutting a stream of text at its banners, while holding only one part of it.

use std::collections::VecDeque;
use std::io::Read;

use memchr::{memchr, memchr_iter, memmem, memrchr};

use super::{Unreadable, tidy};
use crate::ir::{Language, MappedFile, Source};
use crate::lang::log::{Banner, is_in_comment, is_in_string};

const BLOCK: u64 = 1 << 16;
/// An input that shows no banner in so many bytes is unlikely to be a log.
const LONGEST_PREAMBLE: usize = 1 << 20;

/// A banner and all up to the next one, or the text before the first.
pub(super) struct Part {
    pub(super) banner: Option<Banner>,
    pub(super) source: Source,
    pub(super) is_last: bool,
}

pub(super) struct Parts<R> {
    pub(super) name: String,
    /// Only this language's banners count. The first banner settles it.
    pub(super) language: Option<Language>,
    /// The size of the input in bytes, or 0.
    pub(super) size: u64,
    pub(super) mapped: Option<MappedFile>,
    reader: R,
    buffer: Vec<u8>,
    /// Where in `buffer` the next part starts, and its line.
    start: usize,
    line: u32,
    /// How much of `buffer` was searched, and the banners found there that are still ahead.
    searched: usize,
    banners: VecDeque<usize>,
    pub(super) has_banner: bool,
    /// Whether the next part starts with one.
    is_at_banner: bool,
    is_drained: bool,
}

impl<R: Read> Parts<R> {
    pub(super) fn new(name: String, reader: R) -> Self {
        Self {
            name,
            language: None,
            size: 0,
            mapped: None,
            reader,
            buffer: Vec::new(),
            start: 0,
            line: 1,
            searched: 0,
            banners: VecDeque::new(),
            has_banner: false,
            is_at_banner: false,
            is_drained: false,
        }
    }

    pub(super) fn next(&mut self) -> Result<Option<Part>, Unreadable> {
        if let Some(source) = self.plain_mapped_file() {
            self.is_drained = true;
            return Ok(Some(Part {
                banner: None,
                source,
                is_last: true,
            }));
        }
        let end = loop {
            match self.banners.pop_front() {
                Some(at) if at > self.start => break at,
                Some(_) => self.is_at_banner = true,
                None if self.is_drained => break self.buffer.len(),
                None => self.read_block()?,
            }
        };
        if end == self.start {
            return Ok(None);
        }
        let (first_line, is_last) = (self.line, self.is_drained && end == self.buffer.len());
        let bytes = if self.has_banner {
            let bytes = self.buffer[self.start..end].to_vec();
            self.line = first_line.saturating_add(memchr_iter(b'\n', &bytes).count() as u32);
            self.start = end;
            bytes
        } else {
            std::mem::take(&mut self.buffer)
        };
        let text = String::from_utf8(bytes).map_err(|why| Unreadable::Io(why.to_string()))?;
        let mut part = Part {
            banner: None,
            source: Source::starting_at(&self.name, text, first_line),
            is_last,
        };
        if let Some(language) = self.language.filter(|_| self.has_banner) {
            let format = &language.definition().log;
            let has_banner = std::mem::replace(&mut self.is_at_banner, true);
            part.source = tidy::part_of_log(part.source, format, has_banner);
            let first = part.source.text().lines().next().filter(|_| has_banner);
            part.banner = first.and_then(|line| (format.banner)(line.trim(), first_line));
        }
        Ok(Some(part))
    }

    fn read_block(&mut self) -> Result<(), Unreadable> {
        self.buffer.drain(..self.start);
        self.searched -= std::mem::take(&mut self.start);
        let old_len = self.buffer.len();
        let is_plain = !self.has_banner && old_len >= LONGEST_PREAMBLE;
        let expected = (old_len as u64).max(if is_plain { self.size } else { 0 });
        if expected > Source::MAX_LEN as u64 {
            return Err(Unreadable::TooLarge);
        }
        self.buffer.reserve((expected + BLOCK) as usize - old_len);
        let read = (&mut self.reader).take(BLOCK).read_to_end(&mut self.buffer);
        self.is_drained = (read.map_err(|why| Unreadable::Io(why.to_string()))? as u64) < BLOCK;
        // Carriage returns end lines only where nothing else does.
        if self.is_drained && self.searched == 0 && memchr(b'\n', &self.buffer).is_none() {
            let returns = self.buffer.iter_mut().filter(|byte| **byte == b'\r');
            returns.for_each(|byte| *byte = b'\n');
        }
        let whole_lines = memrchr(b'\n', &self.buffer[old_len..]).map(|at| old_len + at + 1);
        if let Some(end) = self.is_drained.then_some(self.buffer.len()).or(whole_lines) {
            let text = &self.buffer[self.searched..end];
            let found = find_banners(text, &mut self.language, self.has_banner);
            self.has_banner |= !found.is_empty();
            (self.banners).extend(found.iter().map(|at| self.searched + at));
            self.searched = end;
        }
        Ok(())
    }

    fn plain_mapped_file(&mut self) -> Option<Source> {
        let mut language = self.language;
        let has_no_banner = |it: &str| find_banners(it.as_bytes(), &mut language, false).is_empty();
        Source::mapped(&self.name, self.mapped.take()?, has_no_banner)
    }
}

/// Where the banners in some whole lines start. The first one settles the language, if that is open.
fn find_banners(text: &[u8], own: &mut Option<Language>, is_in_log: bool) -> Vec<usize> {
    let mut found = Vec::new();
    let starts = Language::ALL.into_iter().flat_map(|language| {
        let starts = language.definition().log.banner_starts.iter();
        starts.map(move |start| (language, start))
    });
    for (language, start) in starts {
        if own.is_some_and(|own| own != language) {
            continue;
        }
        let (finder, mut from) = (memmem::Finder::new(start), 0);
        while let Some(at) = finder.find(&text[from..]).map(|at| from + at) {
            let line_start = memrchr(b'\n', &text[..at]).map_or(0, |end| end + 1);
            from = memchr(b'\n', &text[at..]).map_or(text.len(), |len| at + len);
            found.push((line_start, at, from, language));
        }
    }
    found.sort_by_key(|&(_, at, ..)| at);
    let mut banners = Vec::new();
    for (line_start, at, line_end, language) in found {
        let [front, line] =
            [line_start..at, at..line_end].map(|it| String::from_utf8_lossy(&text[it]));
        let (front, line) = (tidy::uncoloured(&front), tidy::uncoloured(&line));
        if !is_quoted(&front, &line, is_in_log || !banners.is_empty())
            && (language.definition().log.banner)(line.trim(), 0).is_some()
            && *own.get_or_insert(language) == language
        {
            banners.push(line_start);
        }
    }
    banners
}

/// Whether a banner is only mentioned, in a string, a comment or a test's expectations.
/// Once the input is known to be a log, what looks like a comment may be a scrap of other output.
fn is_quoted(front: &str, banner: &str, is_in_log: bool) -> bool {
    let is_comment = is_in_comment(front) || front.trim_start().starts_with(';');
    let is_directive = |word: &str| word.contains("CHECK") && word.ends_with(':');
    is_in_string(front) && banner.contains('"')
        || front.split_whitespace().any(is_directive)
        || is_comment && !is_in_log
}
