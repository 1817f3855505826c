//! Finds lines and columns in a time that does not grow with the text, nor with the length of a line.

use std::ops::Range;
use std::sync::OnceLock;

/// Up to this many bytes are scanned. Counts are kept for each stretch of this length.
const STEP: usize = 1024;

/// Counts over one text. Each is made when a question first spans more than a stretch.
#[derive(Debug, Default)]
pub(super) struct LineIndex {
    newlines: Counts,
    characters: Counts,
    /// Where `tenure:` is written.
    directives: OnceLock<Vec<u32>>,
}

/// How many of something come before each stretch, and before the end.
#[derive(Debug, Default)]
struct Counts(OnceLock<Vec<u32>>);

impl Counts {
    fn totals(&self, text: &str, count: fn(&[u8]) -> u32) -> &[u32] {
        self.0.get_or_init(|| {
            let totals = text.as_bytes().chunks(STEP).scan(0, |total, stretch| {
                *total += count(stretch);
                Some(*total)
            });
            std::iter::once(0).chain(totals).collect()
        })
    }

    fn within(&self, text: &str, range: Range<usize>, count: fn(&[u8]) -> u32) -> u32 {
        let bytes = text.as_bytes();
        if range.len() <= STEP {
            return count(&bytes[range]);
        }
        let totals = self.totals(text, count);
        let before = |at: usize| totals[at / STEP] + count(&bytes[at / STEP * STEP..at]);
        before(range.end) - before(range.start)
    }
}

pub(super) fn count_newlines(bytes: &[u8]) -> u32 {
    memchr::memchr_iter(b'\n', bytes).count() as u32
}

/// A stretch may begin or end inside a character, so this counts first bytes.
fn count_characters(bytes: &[u8]) -> u32 {
    bytes.iter().filter(|&&byte| byte & 0xc0 != 0x80).count() as u32
}

impl LineIndex {
    pub(super) fn newlines(&self, text: &str, range: Range<usize>) -> u32 {
        self.newlines.within(text, range, count_newlines)
    }

    pub(super) fn characters(&self, text: &str, range: Range<usize>) -> u32 {
        self.characters.within(text, range, count_characters)
    }

    pub(super) fn line_start(&self, text: &str, offset: usize) -> usize {
        let last_in = |range: Range<usize>| {
            memchr::memrchr(b'\n', &text.as_bytes()[range.clone()]).map(|at| range.start + at + 1)
        };
        let near = offset.saturating_sub(STEP);
        let far = || {
            let totals = self.newlines.totals(text, count_newlines);
            let after = totals.partition_point(|&total| total < totals[offset / STEP]);
            last_in(after.checked_sub(1)? * STEP..after * STEP)
        };
        let start = last_in(near..offset).or_else(|| (near > 0).then(far)?);
        start.unwrap_or(0)
    }

    pub(super) fn line_end(&self, text: &str, offset: usize) -> usize {
        let first_from = |start: usize| {
            let rest = text.as_bytes().get(start..)?;
            memchr::memchr(b'\n', &rest[..rest.len().min(STEP)]).map(|at| start + at)
        };
        let far = || {
            let totals = self.newlines.totals(text, count_newlines);
            let after = totals.partition_point(|&total| total <= totals[offset / STEP + 1]);
            first_from((after - 1) * STEP)
        };
        let end = first_from(offset).or_else(|| (offset + STEP < text.len()).then(far)?);
        end.unwrap_or(text.len())
    }

    /// Some lines, less a start that has no `// tenure:` comment.
    pub(super) fn comments_within<'t>(&self, text: &'t str, lines: Range<usize>) -> &'t str {
        if lines.len() <= STEP {
            return &text[lines];
        }
        let directives = self.directives.get_or_init(|| {
            let found = memchr::memmem::find_iter(text.as_bytes(), "tenure:");
            found.map(|at| at as u32).collect()
        });
        let first = directives.partition_point(|&at| (at as usize) < lines.start);
        let at = directives.get(first).map(|&at| at as usize);
        let code = text[lines.start..at.map_or(lines.end, |at| at.min(lines.end))].trim_end();
        &text[lines.start + code.trim_end_matches('/').len()..lines.end]
    }
}
