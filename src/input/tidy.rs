//! From a compiler's output as people have it to the text that it printed. All that stays keeps its line and column.

use std::borrow::Cow;

use super::margin::Margin;
use crate::ir::{Language, Replacement, Source};
use crate::lang::log::{
    LogFormat, Piece, SIGILS, depth_after, is_diagnostic, is_in_comment, is_in_name, lines,
};

/// So much of an input with no banner is searched for the start of its IR.
const LONGEST_HEAD: usize = 1 << 20;

/// The text without the escape sequences that colour a terminal.
pub(super) fn uncoloured(text: &str) -> Cow<'_, str> {
    match text.contains('\x1b') {
        true => anstream::adapter::strip_str(text).collect(),
        false => text.into(),
    }
}

fn without_colour(source: Source) -> Source {
    let text = source.text();
    if memchr::memchr(0x1b, text.as_bytes()).is_none() {
        return source;
    }
    let mut shown_until = 0;
    let shown = anstream::adapter::strip_str(text).chain([&text[text.len()..]]);
    let hidden = shown.map(|shown| {
        let start = shown.as_ptr().addr() - text.as_ptr().addr();
        (
            std::mem::replace(&mut shown_until, start + shown.len())..start,
            "",
        )
    });
    let hidden = hidden.collect();
    source.replaced(hidden)
}

/// A part of a log. If it has a banner, that starts the result.
pub(super) fn part_of_log(source: Source, format: &LogFormat, has_banner: bool) -> Source {
    let source = without_colour(source);
    let text = source.text();
    let first = text.split_inclusive('\n').next().unwrap_or_default();
    let starts = format.banner_starts.iter().filter(|_| has_banner);
    let removals = match starts.filter_map(|start| first.find(start)).min() {
        None | Some(0) => Vec::new(),
        Some(at) => {
            let margin = Margin::of(&first[..at], &text[first.len()..]);
            [vec![(0..at, "")], margin.removals(text, first.len())].concat()
        }
    };
    let source = repaired(source.replaced(removals), format);
    let foreign = foreign_lines(source.text(), format);
    source.replaced(foreign)
}

/// An input with no banner, and whether it is a tool's output, in which not all is IR.
pub(super) fn whole_input(source: Source) -> (Source, bool) {
    let first = source
        .text()
        .trim_start()
        .lines()
        .next()
        .unwrap_or_default();
    let mut letters = first.chars();
    let is_ir = matches!(
        (letters.next(), letters.next()),
        (Some('/'), Some('/')) | (Some('#' | '!' | '%'), Some('a'..='z'))
    );
    if is_ir {
        return (source, false);
    }
    let (has_colour, has_message) = (first.contains('\x1b'), is_diagnostic(&uncoloured(first)));
    let source = if has_colour || has_message {
        without_colour(source)
    } else {
        source
    };
    match margin_without_banner(source.text()) {
        Some(margin) => {
            let removals = margin.removals(source.text(), 0);
            (without_colour(source.replaced(removals)), true)
        }
        None => (source, has_message),
    }
}

pub(super) fn repaired(source: Source, format: &LogFormat) -> Source {
    format.repairs.iter().fold(source, |source, repair| {
        let replacements = repair(&source);
        source.replaced(replacements)
    })
}

/// Where there is no banner, the first line that gives a language away shows the margin.
fn margin_without_banner(text: &str) -> Option<Margin> {
    let head = &text[..text.floor_char_boundary(LONGEST_HEAD)];
    let (at, front) = lines(head).find_map(|(at, line)| {
        let telling = Language::ALL
            .iter()
            .flat_map(|it| it.definition().telling_lines);
        let fronts = telling.filter_map(|it| before_keyword(&line[..line.find(it)?]));
        Some((at, fronts.min_by_key(|front| front.len())?))
    })?;
    let is_own_text = front.trim().is_empty() || is_in_comment(front) || front.contains('"');
    let below = text[at..].split_once('\n').filter(|_| !is_own_text)?.1;
    let margin = Margin::of(front, below);
    (margin.has_text() && margin.precedes_closer(below)).then_some(margin)
}

/// The text in front of a word, without the dialect of `gpu.module`. `None` if the word ends a name, as in `%module`.
fn before_keyword(front: &str) -> Option<&str> {
    let front = match front.ends_with('.') {
        true => front.trim_end_matches(is_in_name),
        false => front,
    };
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || c == '_' || SIGILS.contains(&c);
    let is_name = uncoloured(front).ends_with(is_in_word);
    (!is_name).then_some(front)
}

/// The lines of other output inside a dump, as a service that reads two pipes mixes them in.
fn foreign_lines(text: &str, format: &LogFormat) -> Vec<Replacement> {
    let (mut foreign, mut sure, mut is_open, mut indents) = (Vec::new(), 0, false, false);
    for (at, line) in lines(text) {
        if line.is_empty() || line.starts_with([' ', '\t']) {
            indents |= !line.is_empty();
        } else if is_open && (format.is_foreign)(line) {
            foreign.push((at..at + line.len(), ""));
        } else if line.starts_with('}') || depth_after(line, 0) > 0 {
            // If the dump never ends, they may tell why.
            if line.starts_with('}') && indents {
                sure = foreign.len();
            }
            foreign.truncate(sure);
            (is_open, indents) = (depth_after(line, 0) > 0, false);
        }
    }
    foreign.truncate(sure);
    foreign
}

/// Whether only comments come before the first piece of IR.
pub(super) fn starts_with_ir(text: &str, format: &LogFormat) -> bool {
    let first = (format.pieces)(text).iter().find_map(Piece::span);
    let is_comment = |line: &str| line.is_empty() || line.starts_with("//");
    first.is_some_and(|span| lines(&text[..span.start as usize]).all(|(_, line)| is_comment(line)))
}
