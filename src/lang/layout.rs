//! What indentation says about text with a syntax error, where brackets cannot be trusted.

use super::log::without_comment;
use crate::ir::Span;

/// A line that is neither blank nor a comment.
#[derive(Clone, Copy)]
pub(crate) struct Line<'t> {
    /// With its indentation and its line break.
    pub(crate) span: Span,
    pub(crate) indentation: usize,
    /// Without its comment.
    pub(crate) code: &'t str,
}

/// The lines of a part of a text.
pub(crate) fn lines(text: &str, span: Span) -> impl Iterator<Item = Line<'_>> {
    let mut end = span.start as usize;
    let all = text[span.range()].split_inclusive('\n');
    all.filter_map(move |whole| {
        end += whole.len();
        let text = whole.trim_start();
        let code = without_comment(text).trim_end();
        (!code.is_empty()).then(|| Line {
            span: Span::new(end - whole.len(), end),
            indentation: whole.len() - text.len(),
            code,
        })
    })
}

impl Line<'_> {
    /// Where its code starts.
    pub(crate) fn start(&self) -> usize {
        self.span.start as usize + self.indentation
    }

    /// Whether it ends what a line with this indentation began, and opens nothing further.
    pub(crate) fn closes(&self, indentation: usize) -> bool {
        self.indentation <= indentation
            && (self.code.starts_with('}') || self.code.starts_with("#-}"))
            && !self.code.ends_with('{')
    }
}

/// How many lines the first *item* has: a line, those that are indented below it, and its closing brace.
/// Labels, and SIL's `[effects]`, are not indented.
pub(crate) fn item_len(lines: &[Line<'_>]) -> usize {
    let Some((head, rest)) = lines.split_first() else {
        return 0;
    };
    let belongs = |line: &&Line<'_>| {
        let goes_on = line.code.ends_with(':') || line.code.starts_with(['[', '{', '}', ')']);
        line.indentation > head.indentation || goes_on && !line.closes(head.indentation)
    };
    let inner = rest.iter().take_while(belongs).count();
    let may_be_open = inner > 0 || head.code.ends_with('{');
    let is_closed = may_be_open
        && rest
            .get(inner)
            .is_some_and(|last| last.closes(head.indentation));
    1 + inner + usize::from(is_closed)
}

/// How far a function reaches. Unlike an item, it may have a body that is not indented.
pub(super) struct Extent {
    pub(super) indentation: usize,
    /// The start of the first `}` right below its start that opens nothing further, if its body is indented.
    pub(super) brace: Option<usize>,
    /// The start of the next function or of the `}` of an op around it, or the end of the text.
    pub(super) limit: usize,
}

impl Extent {
    /// Of the function at `start`, by the lines after its first.
    pub(super) fn of(
        text: &str,
        start: usize,
        mut starts_function: impl FnMut(&Line<'_>) -> bool,
    ) -> Self {
        let indentation = start - text[..start].trim_end_matches([' ', '\t']).len();
        let (mut brace, mut is_indented, mut limit) = (None, false, text.len());
        for line in lines(text, Span::new(line_end(text, start), text.len())) {
            if line.indentation < indentation && line.code.starts_with('}')
                || line.indentation <= indentation && starts_function(&line)
            {
                limit = line.start();
                break;
            }
            is_indented |= line.indentation > indentation;
            if is_indented && line.code.starts_with('}') && line.closes(indentation) {
                brace.get_or_insert(line.start());
            }
        }
        Self {
            indentation,
            brace,
            limit,
        }
    }
}

/// Where the line around `at` ends, before its line break.
pub(super) fn line_end(text: &str, at: usize) -> usize {
    memchr::memchr(b'\n', &text.as_bytes()[at..]).map_or(text.len(), |distance| at + distance)
}
