//! Finds lines and columns in a time that does not grow with the text, nor with the length of a line.

use std::ops::Range;
use std::sync::OnceLock;

use memchr::memmem;

use super::directive::DIRECTIVE;
use super::text::Text;

/// Up to this many bytes are scanned. Counts are kept for each stretch of this length.
const STEP: usize = 1024;

pub(super) const DASHES: &str = "-----";

/// What is known of one text. Each part is made when it is first needed.
#[derive(Debug, Default)]
pub(super) struct LineIndex {
    survey: OnceLock<Survey>,
    characters: OnceLock<Counts>,
}

/// All that nearly every check asks, so that one pass finds it.
#[derive(Debug, Default)]
pub(super) struct Survey {
    newlines: Counts,
    directives: Vec<u32>,
    dashes: Vec<u32>,
}

impl Survey {
    /// Goes on with the next of a text's [blocks](Text::blocks).
    pub(super) fn add(&mut self, text: &[u8], block: Range<usize>) {
        self.newlines.extend(&text[block.clone()], count_newlines);
        for (sign, places) in [
            (DIRECTIVE, &mut self.directives),
            (DASHES, &mut self.dashes),
        ] {
            let end = text.len().min(block.end + sign.len() - 1);
            let within = memmem::find_iter(&text[block.start..end], sign);
            places.extend(within.map(|at| (block.start + at) as u32));
        }
    }
}

impl From<Survey> for LineIndex {
    fn from(survey: Survey) -> Self {
        Self {
            survey: survey.into(),
            characters: OnceLock::new(),
        }
    }
}

/// How many of something come before each stretch, and before the end.
#[derive(Debug)]
struct Counts(Vec<u32>);

impl Default for Counts {
    fn default() -> Self {
        Self(vec![0])
    }
}

impl Counts {
    fn extend(&mut self, block: &[u8], count: fn(&[u8]) -> u32) {
        let mut total = self.0[self.0.len() - 1];
        self.0.extend(block.chunks(STEP).map(|stretch| {
            total += count(stretch);
            total
        }));
    }
}

fn count_within<'c>(
    (text, range): (&str, Range<usize>),
    counts: impl FnOnce() -> &'c Counts,
    count: fn(&[u8]) -> u32,
) -> u32 {
    let bytes = text.as_bytes();
    if range.len() <= STEP {
        return count(&bytes[range]);
    }
    let totals = &counts().0;
    let before = |at: usize| totals[at / STEP] + count(&bytes[at / STEP * STEP..at]);
    before(range.end) - before(range.start)
}

pub(super) fn count_newlines(bytes: &[u8]) -> u32 {
    memchr::memchr_iter(b'\n', bytes).count() as u32
}

/// A stretch may begin or end inside a character, so this counts first bytes.
fn count_characters(bytes: &[u8]) -> u32 {
    bytes.iter().filter(|&&byte| byte & 0xc0 != 0x80).count() as u32
}

impl LineIndex {
    fn survey(&self, text: &Text) -> &Survey {
        self.survey.get_or_init(|| {
            let mut survey = Survey::default();
            text.blocks().for_each(|it| survey.add(text.as_bytes(), it));
            survey
        })
    }

    pub(super) fn newlines(&self, text: &Text, range: Range<usize>) -> u32 {
        count_within(
            (text, range),
            || &self.survey(text).newlines,
            count_newlines,
        )
    }

    pub(super) fn characters(&self, text: &Text, range: Range<usize>) -> u32 {
        let count_all = || {
            let mut counts = Counts::default();
            (text.blocks()).for_each(|it| counts.extend(&text.as_bytes()[it], count_characters));
            counts
        };
        let counts = || self.characters.get_or_init(count_all);
        count_within((text, range), counts, count_characters)
    }

    /// Places in `range` where [`DASHES`] stand, among them the start of each run.
    pub(super) fn dashes(&self, text: &Text, range: Range<usize>) -> &[u32] {
        let all = &self.survey(text).dashes;
        let before = |limit: usize| all.partition_point(|&at| (at as usize) < limit);
        &all[before(range.start)..before(range.end)]
    }

    pub(super) fn line_start(&self, text: &Text, offset: usize) -> usize {
        let last_in = |range: Range<usize>| {
            memchr::memrchr(b'\n', &text.as_bytes()[range.clone()]).map(|at| range.start + at + 1)
        };
        let near = offset.saturating_sub(STEP);
        let far = || {
            let totals = &self.survey(text).newlines.0;
            let after = totals.partition_point(|&total| total < totals[offset / STEP]);
            last_in(after.checked_sub(1)? * STEP..after * STEP)
        };
        let start = last_in(near..offset).or_else(|| (near > 0).then(far)?);
        start.unwrap_or(0)
    }

    pub(super) fn line_end(&self, text: &Text, offset: usize) -> usize {
        let first_from = |start: usize| {
            let rest = text.as_bytes().get(start..)?;
            memchr::memchr(b'\n', &rest[..rest.len().min(STEP)]).map(|at| start + at)
        };
        let far = || {
            let totals = &self.survey(text).newlines.0;
            let after = totals.partition_point(|&total| total <= totals[offset / STEP + 1]);
            first_from((after - 1) * STEP)
        };
        let end = first_from(offset).or_else(|| (offset + STEP < text.len()).then(far)?);
        end.unwrap_or(text.len())
    }

    pub(super) fn has_directives(&self, text: &Text) -> bool {
        !self.survey(text).directives.is_empty()
    }

    /// Some lines, less a start that has no `// tenure:` comment.
    pub(super) fn comments_within<'t>(&self, text: &'t Text, lines: Range<usize>) -> &'t str {
        if lines.len() <= STEP {
            return &text[lines];
        }
        let directives = &self.survey(text).directives;
        let first = directives.partition_point(|&at| (at as usize) < lines.start);
        let at = directives.get(first).map(|&at| at as usize);
        let code = text[lines.start..at.map_or(lines.end, |at| at.min(lines.end))].trim_end();
        &text[lines.start + code.trim_end_matches('/').len()..lines.end]
    }
}
