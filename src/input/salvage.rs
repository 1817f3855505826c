//! Reading around half-typed text from which a language's reader does not recover.
//!
//! Brackets cannot be trusted in such text, so its layout splits it into *items*: a line, those that are
//! indented below it, and its closing brace. An item that cannot be read by itself is overwritten with
//! spaces, which leaves all else in its place.

use std::sync::Arc;

use crate::ir::{Language, Module, OpId, Source, Span};
use crate::lang::ReadError;
use crate::tables::Tables;

/// Functions are looked for inside so many broken items, one within the other. Each reads its text again.
const DEEPEST: usize = 4;

type Chunks = Vec<Result<Module, ReadError>>;

struct Salvage<'a> {
    language: Language,
    tables: &'a Tables,
    source: &'a Arc<Source>,
    /// In text order.
    left_out: Vec<Span>,
    errors: Vec<ReadError>,
}

/// A line that is neither blank nor a comment.
struct Line<'t> {
    span: Span,
    indentation: usize,
    code: &'t str,
}

/// The chunks without the broken items of those that failed, and the errors of those items.
/// There is no answer unless a chunk failed and this brings a function of it back.
pub(super) fn salvage(
    chunks: &Chunks,
    language: impl FnOnce(&Source) -> Option<Language>,
    tables: &Tables,
) -> Option<(Chunks, Vec<ReadError>)> {
    let source = &chunks.iter().find_map(|it| it.as_ref().err())?.input;
    let mut salvage = Salvage {
        language: language(source)?,
        tables,
        source,
        left_out: Vec::new(),
        errors: Vec::new(),
    };
    let (mut start, end) = (0, source.text().len());
    let read = chunks.iter().flatten().map(|module| module.span);
    for next in read.chain([Span::new(end, end)]) {
        salvage.items(&lines(source, Span::new(start, next.start as usize)), 0);
        start = next.end as usize;
    }
    let salvaged = salvage.read_the_rest()?;
    (functions(&salvaged) > functions(chunks)).then_some((salvaged, salvage.errors))
}

impl Salvage<'_> {
    fn read(&self, source: &Arc<Source>, span: Span) -> Chunks {
        (self.language.definition().read)(source, span, self.tables)
    }

    /// Leaves out what is broken in the lines, and says whether a function remains.
    fn items(&mut self, mut lines: &[Line<'_>], depth: usize) -> bool {
        let mut has_functions = false;
        while let Some(item) = lines
            .split_off(..item_len(lines))
            .filter(|it| !it.is_empty())
        {
            let chunks = self.read(self.source, span_of(item));
            let holds_functions = functions(&chunks) > 0;
            has_functions |= match chunks
                .into_iter()
                .find_map(|it| it.and_then(Module::whole).err())
            {
                Some(error) => self.broken_item(item, &error, depth),
                None => holds_functions,
            };
        }
        has_functions
    }

    /// Of an item that holds functions, only what is broken inside it goes, or else its first and last line.
    fn broken_item(&mut self, item: &[Line<'_>], error: &ReadError, depth: usize) -> bool {
        let (head, rest) = item.split_at(1);
        let is_closed = rest.last().is_some_and(|last| closes(last, &head[0]));
        let (inner, brace) = rest.split_at(rest.len() - usize::from(is_closed));
        let (spans, errors) = (self.left_out.len(), self.errors.len());
        let has_functions = depth < DEEPEST && self.items(inner, depth + 1);
        if !has_functions {
            self.left_out.splice(spans.., [span_of(item)]);
            self.errors.splice(errors.., [error.clone()]);
        } else if self.errors.len() == errors {
            self.left_out.push(span_of(head));
            self.left_out.extend(brace.iter().map(|line| line.span));
            self.errors.push(error.clone());
        }
        has_functions
    }

    fn read_the_rest(&self) -> Option<Chunks> {
        let mut text = self.source.text().as_bytes().to_vec();
        for span in &self.left_out {
            let bytes = text[span.range()].iter_mut();
            bytes
                .filter(|byte| **byte != b'\n')
                .for_each(|byte| *byte = b' ');
        }
        let all = Span::new(0, text.len());
        let source = Source::new(self.source.name(), String::from_utf8(text).ok()?);
        let mut chunks = self.read(&source.into(), all);
        let has_gap = |span: Span| {
            let first = self.left_out.partition_point(|it| it.end <= span.start);
            (self.left_out.get(first)).is_some_and(|it| it.start < span.end)
        };
        for module in chunks.iter_mut().flatten() {
            // The layout misled, and a function that lacks a line would get findings that it does not have.
            if (module.functions().skip(1)).any(|(_, it)| has_gap(it[OpId::ROOT].span)) {
                return None;
            }
            module.is_fragment |= has_gap(module.span);
        }
        Some(chunks)
    }
}

fn functions(chunks: &Chunks) -> usize {
    let modules = chunks.iter().flatten();
    modules.map(|module| module.functions.len() - 1).sum()
}

fn lines(source: &Source, span: Span) -> Vec<Line<'_>> {
    let mut end = span.start as usize;
    let all = source.text()[span.range()].split_inclusive('\n');
    all.filter_map(|whole| {
        end += whole.len();
        let text = whole.trim_start();
        let code = text.split("//").next()?.trim_end();
        (!code.is_empty()).then(|| Line {
            span: Span::new(end - whole.len(), end),
            indentation: whole.len() - text.len(),
            code,
        })
    })
    .collect()
}

/// How many lines the first item has. Labels, and SIL's `[effects]`, are not indented.
fn item_len(lines: &[Line<'_>]) -> usize {
    let Some((head, rest)) = lines.split_first() else {
        return 0;
    };
    let belongs = |line: &&Line<'_>| {
        let goes_on = line.code.ends_with(':') || line.code.starts_with(['[', '{', '}', ')']);
        line.indentation > head.indentation || goes_on && !closes(line, head)
    };
    let inner = rest.iter().take_while(belongs).count();
    let may_be_open = inner > 0 || head.code.ends_with('{');
    let is_closed = may_be_open && rest.get(inner).is_some_and(|last| closes(last, head));
    1 + inner + usize::from(is_closed)
}

fn closes(line: &Line<'_>, head: &Line<'_>) -> bool {
    line.indentation <= head.indentation
        && (line.code.starts_with('}') || line.code.starts_with("#-}"))
        && !line.code.ends_with('{')
}

fn span_of(lines: &[Line<'_>]) -> Span {
    let (first, last) = (lines[0].span, lines[lines.len() - 1].span);
    Span::new(first.start as usize, last.end as usize)
}
