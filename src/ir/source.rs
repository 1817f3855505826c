//! Source text, and positions in it.

use std::ops::Range;

use super::directive;
use super::line_index::{DASHES, LineIndex, Survey, count_newlines};
use super::text::Text;

/// The text of one input, or of one dump of a log.
#[derive(Debug)]
// Keeps the count of an `Arc`, which each thread changes for each function, out of the cache line that all read.
#[repr(align(64))]
pub struct Source {
    name: String,
    text: Text,
    first_line: u32,
    /// Where the text was edited: from each of these offsets on, it follows the file from that place.
    anchors: Vec<(u32, LineColumn)>,
    index: LineIndex,
}

/// A place in a file. Both numbers count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LineColumn {
    /// The line in the file as given.
    pub line: u32,
    /// The character in that line.
    pub column: u32,
}

impl LineColumn {
    /// The place at the end of `text`, which starts here.
    fn after(self, text: &str) -> Self {
        let newlines = count_newlines(text.as_bytes());
        let last_line = text.rsplit('\n').next().unwrap_or_default();
        let start = if newlines == 0 { self.column } else { 1 };
        Self {
            line: self.line.saturating_add(newlines),
            column: start + last_line.chars().count() as u32,
        }
    }
}

/// Some bytes of a source, and what to read in their place.
pub(crate) type Replacement = (Range<usize>, &'static str);

/// See [`Input::in_place`](crate::Input::in_place).
pub(crate) struct MappedFile {
    pub(crate) bytes: &'static [u8],
    pub(crate) release: fn(),
}

impl Source {
    /// The longest text that can be read, in bytes.
    pub const MAX_LEN: usize = Span::BUILT as usize - 1;

    /// A whole input. `name` is what diagnostics call it.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self::starting_at(name, text, 1)
    }

    /// A part of a longer input, which begins at the start of line `first_line`.
    pub fn starting_at(name: impl Into<String>, text: impl Into<String>, first_line: u32) -> Self {
        let mut text: String = text.into();
        // Carriage returns end lines only where nothing else does. Elsewhere one alone is a stray byte.
        if !text.contains('\n') && text.contains('\r') {
            text = text.replace('\r', "\n");
        }
        Self::of(name.into(), text.into(), first_line)
    }

    /// `None` if the bytes are not UTF-8 in lines, or if `accepts`
    /// refuses some of those lines. It is shown them all, a few at a time.
    pub(crate) fn mapped(
        name: &str,
        MappedFile { bytes, release }: MappedFile,
        mut accepts: impl FnMut(&str) -> bool,
    ) -> Option<Self> {
        memchr::memchr(b'\n', bytes).filter(|_| bytes.len() <= Self::MAX_LEN)?;
        let mut survey = Survey::default();
        let text = Text::mapped(bytes, release, |block, lines| {
            survey.add(bytes, block);
            accepts(lines)
        })?;
        Some(Self {
            index: survey.into(),
            ..Self::of(name.into(), text, 1)
        })
    }

    fn of(name: String, text: Text, first_line: u32) -> Self {
        Self {
            name,
            text,
            first_line,
            anchors: Vec::new(),
            index: LineIndex::default(),
        }
    }

    /// Says where the text is about to be read, so that a mapped file is never in memory as a whole.
    #[inline]
    pub(crate) fn note_reading(&self, offset: u32) {
        self.text.note_reading(offset as usize);
    }

    /// How many lines end within `span`. A long one is not read.
    pub(crate) fn count_lines(&self, span: Span) -> u32 {
        self.index.newlines(&self.text, span.range())
    }

    /// Where a `sign` with five dashes in a row starts within `span`. One search serves all such signs.
    pub(crate) fn find_dashed(&self, sign: &str, span: Span) -> impl Iterator<Item = usize> {
        let lead = sign.find(DASHES).unwrap_or_default();
        let runs = self.index.dashes(&self.text, span.range()).iter();
        let starts = runs.filter_map(move |&run| (run as usize).checked_sub(lead));
        let text = &self.text.as_bytes()[..span.end as usize];
        starts.filter(move |&at| {
            self.text.note_reading(at);
            at >= span.start as usize && text[at..].starts_with(sign.as_bytes())
        })
    }

    /// The source after replacements that are in order and do not overlap. The rest keeps its lines and columns.
    pub(crate) fn replaced(self, replacements: Vec<Replacement>) -> Self {
        if replacements.is_empty() {
            return self;
        }
        let len = self.text.len();
        let (mut text, mut anchors) = (String::with_capacity(len), Vec::new());
        let old_anchors = self.anchors.iter().map(|&(at, place)| (at as usize, place));
        let mut old_anchors = old_anchors.peekable();
        let (mut known, mut kept_from) = ((0, self.first_place()), 0);
        for (range, new) in replacements.into_iter().chain([(len..len, "")]) {
            while let Some(anchor) = old_anchors.next_if(|&(at, _)| at <= kept_from) {
                known = anchor;
            }
            known = (kept_from, known.1.after(&self.text[known.0..kept_from]));
            anchors.push((text.len() as u32, known.1));
            while let Some(anchor) = old_anchors.next_if(|&(at, _)| at < range.start) {
                known = anchor;
                anchors.push(((text.len() + known.0 - kept_from) as u32, known.1));
            }
            text.extend([&self.text[kept_from..range.start], new]);
            kept_from = range.end;
        }
        Self {
            text: text.into(),
            anchors,
            index: LineIndex::default(),
            ..self
        }
    }

    /// A copy with spaces in the place of some spans, which are in order. All offsets and lines stay.
    pub(crate) fn blanked(&self, spans: &[Span]) -> Self {
        let mut text = String::with_capacity(self.text.len());
        for span in spans {
            text.push_str(&self.text[text.len()..span.start as usize]);
            let bytes = self.text[span.range()].bytes();
            text.extend(bytes.map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
        }
        text.push_str(&self.text[text.len()..]);
        Self {
            name: self.name.clone(),
            text: text.into(),
            first_line: self.first_line,
            anchors: self.anchors.clone(),
            index: LineIndex::default(),
        }
    }

    /// A copy of some of the text, which keeps its lines and columns, and then `ending`.
    pub(crate) fn part(&self, span: Span, ending: &str) -> Self {
        let start = self.line_column(span.start);
        let later = &self.anchors[self.anchors.partition_point(|&(at, _)| at <= span.start)..];
        let inside = later.iter().take_while(|&&(at, _)| at <= span.end);
        let inside = inside.map(|&(at, place)| (at - span.start, place));
        Self {
            name: self.name.clone(),
            text: [&self.text[span.range()], ending].concat().into(),
            first_line: start.line,
            anchors: std::iter::once((0, start)).chain(inside).collect(),
            index: LineIndex::default(),
        }
    }

    /// What diagnostics call the input.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// All of the text.
    #[inline]
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The line and column of a byte offset.
    pub fn line_column(&self, offset: u32) -> LineColumn {
        let offset = self.text.floor_char_boundary(offset as usize);
        let before = &self.anchors[..self
            .anchors
            .partition_point(|&(at, _)| at as usize <= offset)];
        let (anchor, place) = before.last().copied().unwrap_or((0, self.first_place()));
        let line_start = self.line_around(offset as u32).start;
        let characters_from =
            |start: u32| self.index.characters(&self.text, start as usize..offset);
        if line_start <= anchor {
            return LineColumn {
                column: place.column + characters_from(anchor),
                ..place
            };
        }
        let newlines = self.index.newlines(&self.text, anchor as usize..offset);
        LineColumn {
            line: place.line.saturating_add(newlines),
            column: characters_from(line_start) + 1,
        }
    }

    fn first_place(&self) -> LineColumn {
        LineColumn {
            line: self.first_line,
            column: 1,
        }
    }

    /// The byte offset of a place, if its line is one of this text. A column past the line's end stands for that end.
    pub fn offset(&self, place: LineColumn) -> Option<u32> {
        let next = self.anchors.partition_point(|&(_, own)| own <= place);
        let last = self.anchors[..next].last().copied();
        let (anchor, from) = last.unwrap_or((0, self.first_place()));
        let (skipped, rest) = (
            place.line.checked_sub(from.line)?,
            &self.text[anchor as usize..],
        );
        let later_starts = memchr::memchr_iter(b'\n', rest.as_bytes()).map(|at| at + 1);
        let start = std::iter::once(0)
            .chain(later_starts)
            .nth(skipped as usize)?;
        let line = rest[start..].split('\n').next()?;
        let column = place
            .column
            .saturating_sub(if skipped == 0 { from.column } else { 1 });
        let within = line.char_indices().nth(column as usize);
        let offset = anchor + (start + within.map_or(line.len(), |(at, _)| at)) as u32;
        // A place in text that was taken out stands for what follows that.
        Some(
            self.anchors
                .get(next)
                .map_or(offset, |&(end, _)| offset.min(end)),
        )
    }

    /// The line that holds a byte offset, without its newline.
    pub fn line_around(&self, offset: u32) -> Span {
        let offset = self.text.len().min(offset as usize);
        self.text.note_reading(offset);
        Span::new(
            self.index.line_start(&self.text, offset),
            self.index.line_end(&self.text, offset),
        )
    }

    /// Whether it has any `// tenure:` comment. This takes no look at the text after the first time.
    pub(crate) fn has_directives(&self) -> bool {
        self.index.has_directives(&self.text)
    }

    /// The checks that `// tenure: ignore[check, ...]` names in some whole lines.
    pub(crate) fn ignored_checks(&self, lines: Span) -> impl Iterator<Item = &str> {
        let commented = self.index.comments_within(&self.text, lines.range());
        commented.lines().flat_map(directive::ignored_checks)
    }
}

/// A range of bytes in a function's text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    /// The first byte.
    pub start: u32,
    /// One past the last byte.
    pub end: u32,
}

impl Span {
    /// Offsets from here up are in text that a builder gave the function, not in its source.
    pub(crate) const BUILT: u32 = 1 << 31;

    /// The bytes from `start` up to `end`.
    #[inline]
    pub fn new(start: usize, end: usize) -> Self {
        Self {
            start: start as u32,
            end: end as u32,
        }
    }

    /// Whether it holds no byte, which stands for "not written".
    #[inline]
    pub fn is_empty(self) -> bool {
        self.end <= self.start
    }

    /// Whether it lies in the source, and so has a line and a column.
    #[inline]
    pub fn is_in_source(self) -> bool {
        self.start < Self::BUILT
    }

    /// The span as an index for its text.
    #[inline]
    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_count_characters_and_start_at_the_given_line() {
        let text = format!("{}é = x", "filler\n".repeat(500));
        let source = Source::starting_at("a", text.as_str(), 10);
        let at = source.line_column(text.len() as u32 - 1);
        assert_eq!(
            at,
            LineColumn {
                line: 510,
                column: 5
            }
        );
    }

    #[test]
    fn places_in_long_lines_are_those_that_counting_gives() {
        let lines = [0, 3000, 1, 511, 512, 0, 1024, 2500].map(|length| "é".repeat(length));
        let text = lines.join("\n");
        let source = Source::new("a", text.as_str());
        let mut start = 0;
        for (line, own) in (1..).zip(&lines) {
            let offsets = (start..=start + own.len()).step_by(2);
            for (column, offset) in (1..).zip(offsets) {
                let offset = offset as u32;
                assert_eq!(source.line_column(offset), LineColumn { line, column });
                assert_eq!(source.line_around(offset).range(), start..start + own.len());
            }
            start += own.len() + 1;
        }
    }

    #[test]
    fn a_dashed_sign_is_found_wherever_it_stands() {
        for start in (1 << 17) - 12..(1 << 17) + 2 {
            let text = format!("{}// -----\n-------- // ----", " ".repeat(start));
            let (all, source) = (Span::new(0, text.len()), Source::new("a", text));
            assert_eq!(Vec::from_iter(source.find_dashed("// -----", all)), [start]);
            for part in [Span::new(0, start + 7), Span::new(start + 1, start + 20)] {
                assert_eq!(source.find_dashed("// -----", part).count(), 0);
            }
        }
    }

    #[test]
    fn text_keeps_its_place_through_replacements_and_in_a_part() {
        let source = Source::new("a", "é: ab<cut\nout>cd\né: ef\n")
            .replaced(vec![(0..4, ""), (18..22, "")])
            .replaced(vec![(1..1, "+"), (2..11, "")]);
        assert_eq!(source.text(), "a+bcd\nef\n");
        let places = |source: &Source, letters: &str| -> Vec<_> {
            let offsets = letters.chars().filter_map(|it| source.text().find(it));
            let places = offsets.map(|at| source.line_column(at as u32));
            places.map(|place| (place.line, place.column)).collect()
        };
        assert_eq!(places(&source, "abcf"), [(1, 4), (1, 5), (2, 5), (3, 5)]);
        let part = source.part(Span::new(4, 8), "");
        assert_eq!(places(&part, "df"), [(2, 6), (3, 5)]);
    }
}
