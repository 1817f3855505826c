//! The few lines that a diagnostic shows. The renderer's work grows with the text that it is given,
//! so it never gets a whole input, nor all of a very long line.

use annotate_snippets::{Annotation, AnnotationKind, Snippet};

use crate::Location;

/// Marks that are further apart than this many lines get excerpts of their own.
const MOST_LINES_SKIPPED: u32 = 500;
/// So many bytes are kept on each side of a mark in a long line.
const MARGIN: usize = 120;
const ELLIPSIS: &str = "...";

/// A stretch to underline.
pub(super) struct Mark<'a> {
    pub(super) location: &'a Location,
    pub(super) label: String,
    pub(super) is_primary: bool,
}

/// Excerpts that show all marks, with the primary mark in the first.
pub(super) fn excerpts(marks: Vec<Mark<'_>>) -> Vec<Snippet<'_, Annotation<'_>>> {
    let marks = marks
        .into_iter()
        .filter(|mark| mark.location.span.is_in_source());
    let mut marks: Vec<_> = marks.map(|mark| (mark.location.line(), mark)).collect();
    marks.sort_by_key(|(line, mark)| (mark.location.source.name(), *line, mark.location.span));
    let are_near = |(above, a): &(u32, Mark), (below, b): &(u32, Mark)| {
        a.location.source.name() == b.location.source.name() && below - above <= MOST_LINES_SKIPPED
    };
    let mut groups: Vec<_> = marks.chunk_by(are_near).collect();
    groups.sort_by_key(|group| !group.iter().any(|(_, mark)| mark.is_primary));
    groups.into_iter().map(excerpt).collect()
}

fn excerpt<'a>(marks: &[(u32, Mark<'a>)]) -> Snippet<'a, Annotation<'a>> {
    let (first_line, first) = &marks[0];
    let (mut text, mut annotations, mut line) = (String::new(), Vec::new(), *first_line);
    for on_one_line in marks.chunk_by(|a, b| a.0 == b.0) {
        let (number, leftmost) = &on_one_line[0];
        // In a log, each mark may have its own part of the input.
        let source = &leftmost.location.source;
        let whole = source.line_around(leftmost.location.span.start).range();
        // The renderer shows a single line between two marked ones, and folds more.
        if number - line == 2 && whole.start > 0 {
            text.push('\n');
            let between = source.line_around(whole.start as u32 - 1).range();
            push_line(&mut text, source.text(), between, &[], &mut annotations);
            line += 1;
        }
        text.extend((line..*number).map(|_| '\n'));
        line = *number;
        push_line(
            &mut text,
            source.text(),
            whole,
            on_one_line,
            &mut annotations,
        );
    }
    Snippet::source(text + "\n")
        .path(first.location.source.name())
        .line_start(*first_line as usize)
        .annotations(annotations)
}

/// Appends the parts of `line` that lie near its marks, or else its start.
fn push_line<'a>(
    text: &mut String,
    source: &str,
    line: std::ops::Range<usize>,
    marks: &[(u32, Mark<'a>)],
    annotations: &mut Vec<Annotation<'a>>,
) {
    let end = line.start + source[line.clone()].trim_end_matches('\r').len();
    let clamp = |offset: usize| source.floor_char_boundary(offset.clamp(line.start, end));
    let mut copied = clamp(line.start + MARGIN);
    text.push_str(&source[line.start..copied]);
    for (
        _,
        Mark {
            location,
            label,
            is_primary,
        },
    ) in marks
    {
        let own_line = location.source.line_around(location.span.start).start as usize;
        let start = location.span.start as usize - own_line + line.start;
        let span = start..start + location.span.range().len();
        let span = clamp(span.start)..clamp(span.end.clamp(span.start, span.start + MARGIN));
        let from = clamp(span.start.saturating_sub(MARGIN));
        if from > copied {
            text.push_str(ELLIPSIS);
            copied = from;
        }
        let to = clamp(span.end + MARGIN).max(copied);
        text.push_str(&source[copied..to]);
        copied = to;
        let start = text.len() - (copied - span.start);
        let kind = if *is_primary {
            AnnotationKind::Primary
        } else {
            AnnotationKind::Context
        };
        let label = Some(label.clone()).filter(|label| !label.is_empty());
        annotations.push(kind.span(start..start + span.len()).label(label));
    }
    if copied < end {
        text.push_str(ELLIPSIS);
    }
}
