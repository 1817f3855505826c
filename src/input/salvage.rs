//! Reading around a syntax error outside any function, from which a language's reader does not recover.
//!
//! The layout splits such text into items. One that cannot be read by itself is overwritten with spaces, which leaves
//! all else in its place.

use std::sync::Arc;

use super::file::Chunks;
use crate::ir::{Language, Module, OpId, Source, Span};
use crate::lang::ReadError;
use crate::lang::layout::{Line, item_len, lines};
use crate::tables::Tables;

/// Functions are looked for inside so many broken items, one within the other. Each reads its text again.
const DEEPEST: usize = 4;

struct Salvage<'a> {
    language: Language,
    tables: &'a Tables,
    source: &'a Arc<Source>,
    /// In text order.
    left_out: Vec<Span>,
    errors: Vec<ReadError>,
}

/// The chunks of some parts of a source, without the broken items of those that fail, and the errors of those items.
/// Where that brings no function back, they are as the reader gives them.
pub(super) fn read(
    source: &Arc<Source>,
    parts: &[Span],
    language: Language,
    tables: &Tables,
) -> (Chunks, Vec<ReadError>) {
    let mut salvage = Salvage {
        language,
        tables,
        source,
        left_out: Vec::new(),
        errors: Vec::new(),
    };
    let mut chunks = Chunks::new();
    for &part in parts {
        let own = salvage.read(source, part);
        if own.iter().any(Result::is_err) {
            let (mut start, end) = (part.start, part.end);
            let read = own.iter().flatten().map(|module| module.span);
            for next in read.chain([Span { start: end, end }]) {
                salvage.failed_text(Span {
                    start,
                    end: next.start,
                });
                start = next.end;
            }
        }
        chunks.extend(own);
    }
    match salvage.read_the_rest(parts) {
        Some(rest) if functions(&rest) > functions(&chunks) => (rest, salvage.errors),
        _ => (chunks, Vec::new()),
    }
}

impl Salvage<'_> {
    fn read(&self, source: &Arc<Source>, span: Span) -> Chunks {
        (self.language.definition().read)(source, span, self.tables)
    }

    /// Text that holds no function is left as it is, to give the reader's own error.
    fn failed_text(&mut self, span: Span) {
        let (spans, errors) = (self.left_out.len(), self.errors.len());
        if !self.items(&lines(self.source.text(), span).collect::<Vec<_>>(), 0) {
            self.left_out.truncate(spans);
            self.errors.truncate(errors);
        }
    }

    /// Leaves out what is broken in the lines, and says whether a function remains.
    fn items(&mut self, mut lines: &[Line<'_>], depth: usize) -> bool {
        let items = std::iter::from_fn(|| {
            lines
                .split_off(..item_len(lines))
                .filter(|it| !it.is_empty())
        });
        let mut has_functions = false;
        for item in self.without_flat_braces(items) {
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

    /// A body that is not indented makes items of its op's first and last line. Those are whole only together.
    fn without_flat_braces<'l, 't>(
        &self,
        items: impl Iterator<Item = &'l [Line<'t>]>,
    ) -> Vec<&'l [Line<'t>]> {
        let (mut kept, mut open) = (Vec::<Option<&[Line<'_>]>>::new(), Vec::new());
        for item in items {
            match item {
                [line] if line.code.ends_with('{') => open.push(kept.len()),
                [line] if line.closes(line.indentation) => {
                    if let Some(head) = open.pop()
                        && kept[head]
                            .take_if(|head| self.is_whole_once_closed(head))
                            .is_some()
                    {
                        continue;
                    }
                }
                _ => {}
            }
            kept.push(Some(item));
        }
        kept.into_iter().flatten().collect()
    }

    fn is_whole_once_closed(&self, head: &[Line<'_>]) -> bool {
        let closed = Arc::new(self.source.part(span_of(head), "\n}"));
        let mut chunks = self
            .read(&closed, Span::new(0, closed.text().len()))
            .into_iter();
        chunks.all(|it| it.and_then(Module::whole).is_ok())
    }

    /// Of an item that holds functions, only what is broken inside it goes, or else its first and last line.
    fn broken_item(&mut self, item: &[Line<'_>], error: &ReadError, depth: usize) -> bool {
        let (head, rest) = item.split_at(1);
        let is_closed = rest
            .last()
            .is_some_and(|last| last.closes(head[0].indentation));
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

    fn read_the_rest(&self, parts: &[Span]) -> Option<Chunks> {
        if self.left_out.is_empty() {
            return None;
        }
        let source = Arc::new(self.source.blanked(&self.left_out));
        let mut chunks: Chunks = parts
            .iter()
            .flat_map(|&part| self.read(&source, part))
            .collect();
        let has_gap = |span: Span| {
            let first = self.left_out.partition_point(|it| it.end <= span.start);
            (self.left_out.get(first)).is_some_and(|it| it.start < span.end)
        };
        for module in chunks.iter_mut().flatten() {
            // The layout misled, and a function that lacks a line would get findings that it does not have.
            if (module.functions().skip(1)).any(|(_, it)| has_gap(it[OpId::ROOT].span)) {
                return None;
            }
            if has_gap(module.span) {
                module.lose_symbols();
            }
        }
        Some(chunks)
    }
}

fn functions(chunks: &Chunks) -> usize {
    let modules = chunks.iter().flatten();
    modules.map(|module| module.functions.len() - 1).sum()
}

fn span_of(lines: &[Line<'_>]) -> Span {
    let (first, last) = (lines[0].span, lines[lines.len() - 1].span);
    Span::new(first.start as usize, last.end as usize)
}
