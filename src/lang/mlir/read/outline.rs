//! Reading a chunk without its functions, and those later: on several threads, or a few at a time.
//!
//! The layout says where a function ends. That is a guess, which the reading of the function confirms. If it does not,
//! or if there is any syntax error, the outline is worth nothing, and the chunk is read from its start to its end.

use std::iter::successors;
use std::sync::{Arc, Mutex, PoisonError};

use memchr::memchr_iter;
use memchr::memmem::Finder;
use rayon::prelude::*;

use super::cursor::starts_word;
use super::parser::Parser;
use super::recover::symbol;
use super::shapes::Shapes;
use crate::ir::{
    Function, FunctionId, Home, MAX_NESTING, Module, OpId, Skipped, Source, Span, SymbolKey, scan,
};
use crate::lang::layout::line_end;
use crate::lang::{Outline, ReadLater, Reference};
use crate::tables::Tables;

/// Less text than this is not worth a thread.
pub(super) const SMALLEST_PIECE: usize = 1 << 19;

pub(super) fn of_chunk<'t>(
    source: &'t Arc<Source>,
    chunk: Span,
    tables: &'t Tables,
) -> Option<Outline<'t>> {
    let (parser, mut skipper) = (Parser::new(source, chunk, tables), Skipper::for_text(chunk));
    let module = parser.module(Vec::new(), Shapes::for_text(chunk), Some(&mut skipper));
    let mut module = module.ok()?;
    skipper.skipped.resize(module.functions.len(), None);
    module.skipped = skipper.skipped;
    let readers = Readers {
        source,
        tables,
        idle: Mutex::default(),
    };
    Some(Outline {
        module,
        references: skipper.references,
        read_skipped: Box::new(move |module, functions| readers.read(module, functions)),
    })
}

/// Passes over the functions that are laid out as printers do.
#[derive(Default)]
pub(super) struct Skipper {
    /// By function.
    skipped: Vec<Option<Skipped>>,
    references: Vec<Reference>,
    /// Finds a line that starts with `}`, as far indented as the last function.
    brace: Option<Finder<'static>>,
    has_given_up: bool,
}

impl Skipper {
    /// A list that grows leaves its copies behind in memory, while room that stays unused costs nothing.
    fn for_text(text: Span) -> Self {
        let len = text.range().len();
        Self {
            skipped: Vec::with_capacity(len / 192),
            references: Vec::with_capacity(len / 96),
            ..Self::default()
        }
    }

    /// Moves past the function that starts here, if one does.
    pub(super) fn skip(&mut self, parser: &mut Parser<'_>) -> Option<()> {
        let cursor = parser.cursor;
        let may_start_function = starts_word(cursor.peek()) || cursor.peek() == b'"';
        if !may_start_function || self.has_given_up || !parser.reads_functions_alike() {
            return None;
        }
        let kind = parser.op_name(false).ok().map(|(kind, _)| kind);
        parser.cursor = cursor;
        let root = kind.filter(|it| it.is_function)?.name;

        let (text, start) = (cursor.text, cursor.at);
        let indentation = match start {
            0 => 0,
            _ => cursor.indentation()?,
        };
        let header = Span::new(start, line_end(text, start));
        cursor.slice(header).trim_ascii_end().strip_suffix('{')?;
        let mut first = cursor.moved_to(header.end as usize);
        if first.peek_token() != b'^' && first.indentation()? <= indentation {
            return None;
        }
        let name = Some(symbol(text, header)).filter(|name| !name.is_empty())?;
        let end = self.end_of_body(text, first.at, &text[start - indentation..start]);
        // Otherwise each later function would search the same text.
        self.has_given_up = end.is_none();
        let span = Span::new(start, end?);
        parser.spare_results = parser.spare_results.checked_sub(span.range().len())?;

        let parent = parser.function[parser.region.id].op;
        let skipped = Skipped {
            id: FunctionId::new(parser.functions.len()),
            root,
            name,
            parent,
            span,
            lines: parser.function.source.count_lines(span),
            key: SymbolKey::new(parent, cursor.slice(name)),
        };
        self.note_references(&skipped, &parser.function);
        self.skipped.resize(skipped.id.index(), None);
        self.skipped.push(Some(skipped));
        parser.functions.push(None);
        parser.current_block(span.start);
        parser.cursor.at = span.end as usize;
        parser.cursor.skip_space();
        Some(())
    }

    /// Does so while the text is in the cache.
    fn note_references(&mut self, skipped: &Skipped, top: &Function) {
        let (from, mut last) = (skipped.id, skipped.key);
        let (whole, name) = (skipped.span, skipped.name);
        // Its own name comes first. What follows a name in quotes would seem to be a string.
        let is_plain = top
            .text(Span {
                start: name.start - 1,
                ..name
            })
            .starts_with('@');
        let start = if is_plain { name.end } else { whole.start };
        for span in top.references_in(Span { start, ..whole }) {
            let name = scan::plain_symbol_name(top.text(span));
            let key = name.map(|name| SymbolKey::new(skipped.parent, name));
            let is_repeat = |it: &Reference| it.from == from && top.text(it.span) == top.text(span);
            if key != Some(last) || !self.references.last().is_some_and(is_repeat) {
                self.references.push(Reference { from, span, key });
            }
            last = key.unwrap_or(last);
        }
    }

    /// The end of the next line that starts with `indentation` and `}`, without its comment.
    fn end_of_body(&mut self, text: &str, from: usize, indentation: &str) -> Option<usize> {
        let is_known =
            |it: &Finder<'_>| it.needle()[1..].strip_suffix(b"}") == Some(indentation.as_bytes());
        if !self.brace.as_ref().is_some_and(is_known) {
            self.brace = Some(Finder::new(&format!("\n{indentation}}}")).into_owned());
        }
        let start = from + self.brace.as_ref()?.find(&text.as_bytes()[from..])? + 1;
        let line = &text[start..line_end(text, start)];
        let code = match line.contains('/') {
            true => &line[..scan::tokens(line).last()?.end()],
            false => line.trim_ascii_end(),
        };
        Some(start + code.len())
    }
}

struct Readers<'t> {
    source: &'t Arc<Source>,
    tables: &'t Tables,
    /// They keep their arenas, and what they have learnt of names and shapes.
    idle: Mutex<Vec<(Parser<'t>, Option<Shapes>)>>,
}

impl Readers<'_> {
    fn read(&self, module: &Module, functions: &[FunctionId]) -> Option<ReadLater> {
        let skipped = functions.iter().filter_map(|&id| module.skipped(id));
        let skipped: Vec<_> = skipped.collect();
        let bytes: usize = skipped.iter().map(|it| it.span.range().len()).sum();
        let pieces = (bytes / SMALLEST_PIECE).min(skipped.len());
        if pieces < 2 {
            return self.read_piece(module, &skipped);
        }
        let pieces = skipped.par_chunks(skipped.len().div_ceil(pieces));
        let pieces: Option<Vec<_>> = pieces.map(|it| self.read_piece(module, it)).collect();
        Some(pieces?.into_iter().flatten().collect())
    }

    fn read_piece(&self, module: &Module, skipped: &[&Skipped]) -> Option<ReadLater> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let reader = idle().pop();
        let (mut parser, mut shapes) = reader.unwrap_or_else(|| {
            let parser = Parser::new(self.source, module.span, self.tables);
            (parser, Shapes::for_text(module.span))
        });
        let mut functions = Vec::with_capacity(skipped.len());
        for skipped in skipped {
            functions.push(parser.skipped_function(skipped, module, &mut shapes)?);
        }
        // The names of a huge function would stay in memory while it is solved.
        if (skipped.iter()).all(|it| it.span.range().len() < SMALLEST_PIECE) {
            idle().push((parser, shapes));
        }
        Some(functions)
    }
}

impl Parser<'_> {
    /// The function, if it is what the outline took it for, and what the reader of the whole chunk would have read.
    fn skipped_function(
        &mut self,
        skipped: &Skipped,
        module: &Module,
        shapes: &mut Option<Shapes>,
    ) -> Option<Box<Function>> {
        let span = skipped.span;
        self.cursor.at = span.start as usize;
        self.spare_results = span.range().len();
        self.deepest = 0;
        self.successor_lists_end = 0;
        self.functions.clear();
        self.step(shapes.as_mut()).ok()?;
        if span.range().len() > SMALLEST_PIECE {
            self.make_room(skipped);
        }
        while self.functions.is_empty() && self.cursor.at < span.end as usize {
            self.function.source.note_reading(self.cursor.at as u32);
            self.step(shapes.as_mut()).ok()?;
        }
        let mut function = self.functions.pop()??;
        let (root, top) = (&function[OpId::ROOT], module.top());
        let depth = successors(top.parent_op(skipped.parent), |&op| top.parent_op(op)).count();
        let is_as_taken = (root.name, root.span, function.name)
            == (skipped.root, span, skipped.name)
            && !function.is_declaration()
            && depth + self.deepest <= MAX_NESTING;
        function.parent = skipped.parent;
        function.home = Home {
            module: module.identity,
            function: skipped.id,
        };
        is_as_taken.then_some(function)
    }

    /// An arena that grows is copied to memory that has to be mapped anew, while room that stays unused costs nothing.
    fn make_room(&mut self, skipped: &Skipped) {
        let text = self.cursor.bytes(skipped.span);
        // From a few long samples, since each has to be mapped, and a quarter too high.
        let estimate = |byte| {
            let samples = text.chunks(text.len().div_ceil(256)).skip(8).step_by(16);
            20 * samples
                .map(|it| memchr_iter(byte, it).count())
                .sum::<usize>()
        };
        let (function, names) = (&mut self.function, estimate(b'%'));
        // The limits are for text that is mostly empty lines or strings.
        function
            .ops
            .reserve((text.len() / 16).min(skipped.lines as usize));
        function.values.reserve(names.min(text.len() / 16));
        function.operands.reserve(names.min(text.len() / 8));
        let labels = estimate(b'^').min(text.len() / 16);
        function.successors.reserve(labels);
        function
            .blocks
            .reserve_exact((labels + estimate(b'{')).min(text.len() / 16));
    }
}
