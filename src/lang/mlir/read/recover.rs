//! Finding the functions that a syntax error is in, so that it costs no more than those.
//!
//! Brackets cannot be trusted in such text, so the layout says where a function ends. Each is read by
//! itself up to there, and the reader of the whole chunk then takes them over, those that failed included.

use std::sync::Arc;

use super::cursor::{Cursor, END_OF_INPUT};
use super::parser::Parser;
use super::stretch::Stretch;
use crate::ir::{Name, Source, Span, scan};
use crate::lang::error::{Parsed, fault};
use crate::lang::layout::{Extent, line_end};
use crate::tables::Tables;

/// The functions of a chunk, some of which cannot be read.
#[derive(Default)]
pub(super) struct Broken {
    /// Last first.
    pub(super) stretches: Vec<Stretch>,
    /// Whether a symbol may have been lost with them.
    pub(super) may_hide_symbols: bool,
}

pub(super) fn broken_functions<'t>(
    source: &'t Arc<Source>,
    chunk: Span,
    tables: &'t Tables,
) -> Broken {
    let mut broken = Broken::default();
    let mut parser = Parser::new(source, chunk, tables);
    parser.cursor.skip_space();
    let (whole, first) = (parser.cursor, parser.cursor.at);
    while parser.cursor.peek_token() != 0 {
        let start = parser.cursor.at;
        let starts_line = start == first || parser.cursor.indentation().is_some();
        let Some(root) = starts_line.then(|| parser.function_at(start)).flatten() else {
            parser.cursor.at = line_end(whole.text, start);
            continue;
        };
        let layout = Extent::of(whole.text, start, |line| {
            parser.function_at(line.start()).is_some()
        });
        let read_until = |parser: &mut Parser<'t>, end: usize| {
            parser.cursor = Cursor::new(&whole.text[..end], start);
            let outcome = parser.lone_function(&layout);
            parser.cursor = whole.moved_to(parser.cursor.at);
            outcome
        };
        let spare = parser.spare_results;
        let Err(mut error) = read_until(&mut parser, layout.limit) else {
            if parser.functions.len() == 1 {
                broken.stretches.push(parser.stretch_since(start, spare));
            }
            continue;
        };
        // The reader looks past a function's end, where the error may be no part of it.
        let own_end = layout.brace.map(|at| line_end(whole.text, at));
        if let Some(end) = own_end.filter(|&end| end <= error.span.start as usize) {
            parser = Parser::new(source, chunk, tables);
            if read_until(&mut parser, end).is_ok() {
                continue;
            }
        }
        if layout.limit < whole.text.len() {
            error.message = error
                .message
                .replace(END_OF_INPUT, "the end of the function");
        }
        let brace = layout.brace.filter(|&at| error.span.start as usize <= at);
        let end = brace.map_or(layout.limit, |at| line_end(whole.text, at));
        let span = Span::new(start, start + whole.text[start..end].trim_end().len());
        let name = symbol(whole.text, span);
        broken.may_hide_symbols |= brace.is_none() || name.is_empty();
        parser = Parser::new(source, chunk, tables);
        parser.cursor.at = end;
        parser.cursor.skip_space();
        let function = error.into_unread_function(source, root, span, name);
        (broken.stretches).push(Stretch::of_unread(function, start, parser.cursor.at));
    }
    broken.stretches.reverse();
    broken
}

impl Parser<'_> {
    /// The name of the op that starts there, if it defines a function.
    fn function_at(&mut self, at: usize) -> Option<Name> {
        let before = self.cursor;
        self.cursor = Cursor::new(before.text, at);
        let found = self.op_name(false).ok().filter(|&(kind, form)| {
            // The signature of an unknown op is looked for in its first line alone.
            self.cursor = Cursor::new(&before.text[..line_end(before.text, at)], self.cursor.at);
            kind.is_function || kind.may_be_function && self.looks_like_function(form)
        });
        self.cursor = before;
        found.map(|(kind, _)| kind.name)
    }

    /// Reads the function that starts here.
    fn lone_function(&mut self, layout: &Extent) -> Parsed {
        self.functions.clear();
        let mut last = self.cursor;
        self.step(None)?;
        while self.depth() > 0 {
            if self.cursor.is_at_end() {
                return (self.cursor).unclosed(self.function[self.region.id].span.start);
            }
            last = self.cursor;
            self.step(None)?;
        }
        let is_deeper = |at: usize| {
            let line = self.function.source.line_around(at as u32);
            let text = &self.function.source.text()[line.range()];
            text.len() - text.trim_ascii_start().len() > layout.indentation
        };
        let next = self.cursor.at;
        let is_early = last.peek() == b'}'
            && is_deeper(last.at)
            && (layout.brace).is_some_and(|at| at == next || at > next && is_deeper(next));
        if is_early {
            let message = "this `}` ends the function, but the function's text goes on";
            return fault(Span::new(last.at, last.at + 1), message);
        }
        Ok(())
    }
}

/// The name of the function that is written there; empty if it has none.
pub(super) fn symbol(text: &str, function: Span) -> Span {
    let (start, own) = (function.start as usize, &text[function.range()]);
    let name = match own.starts_with('"') {
        true => scan::value_of(own, "sym_name").map(scan::unquote),
        false => scan::first_reference(&own[..line_end(own, 0)])
            .map(|found| scan::symbol_name(&own[found])),
    };
    name.filter(|name| !name.is_empty())
        .map_or(Span::default(), |name| {
            let at = start + name.as_ptr().addr() - own.as_ptr().addr();
            Span::new(at, at + name.len())
        })
}
