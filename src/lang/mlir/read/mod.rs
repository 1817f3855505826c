//! The MLIR reader. It knows no dialect: it finds ops, regions, blocks and values by their shape,
//! and op tables settle what the shape leaves open. `docs/reading-mlir.md` lists the rules.

mod cursor;
mod custom;
mod generic;
mod header;
mod kinds;
mod lookahead;
mod op;
mod parallel;
mod parser;
mod recover;
mod region;
mod scope;
mod shapes;
mod shortcuts;
mod stray;
#[cfg(test)]
mod tests;
mod top_level;
mod values;

use std::sync::Arc;

use memchr::memmem;
use rayon::prelude::*;

use crate::ir::{Module, Source, Span};
use crate::lang::ReadError;
use crate::tables::Tables;
use parallel::Stretch;
use parser::Parser;
use shapes::Shapes;

const SPLIT_MARKER: &str = "// -----";

pub(crate) fn read(
    source: &Arc<Source>,
    span: Span,
    tables: &Tables,
) -> Vec<Result<Module, ReadError>> {
    let read = |&chunk: &Span| {
        let len = chunk.range().len();
        let shapes = (len >= shapes::SMALLEST_TEXT).then(Shapes::default);
        read_chunk(source, chunk, tables, parallel::pieces(len), shapes)
    };
    let chunks = chunks(source, span);
    let modules: Vec<_> = if chunks.len() > 1 && parallel::pieces(span.range().len()) > 1 {
        chunks.par_iter().map(read).collect()
    } else {
        chunks.iter().map(read).collect()
    };
    // A file that is not meant to be split may have a marker inside a region.
    if let [first, .., last] = chunks[..]
        && modules.iter().any(Result::is_err)
        && let Ok(whole) = read(&Span {
            start: first.start,
            end: last.end,
        })
    {
        return vec![Ok(whole)];
    }
    let recovered = modules.into_iter().zip(chunks).map(|(module, chunk)| {
        module.or_else(|error| without_broken_functions(source, chunk, tables).ok_or(error))
    });
    recovered.collect()
}

/// A chunk that has syntax errors, if all of them are inside functions.
fn without_broken_functions(source: &Arc<Source>, chunk: Span, tables: &Tables) -> Option<Module> {
    let broken = recover::broken_functions(source, chunk, tables);
    let stretches = Some(broken.stretches).filter(|all| all.iter().any(Stretch::is_unread))?;
    let parser = Parser::new(source, chunk, tables);
    let mut module = parser.module(stretches, Some(Shapes::default())).ok()?;
    if broken.may_hide_symbols {
        module.lose_symbols();
    }
    Some(module)
}

fn read_chunk(
    source: &Arc<Source>,
    chunk: Span,
    tables: &Tables,
    pieces: usize,
    shapes: Option<Shapes>,
) -> Result<Module, ReadError> {
    let stretches = parallel::read_ahead(source, chunk, tables, pieces);
    let module = Parser::new(source, chunk, tables).module(stretches, shapes);
    module.map_err(|fault| fault.in_input(source))
}

/// The parts of `span` between split markers. A marker ends its line and is in no other comment.
fn chunks(source: &Source, span: Span) -> Vec<Span> {
    let text = source.text();
    let mut start = span.start as usize;
    if text[span.range()].starts_with('\u{feff}') {
        start += '\u{feff}'.len_utf8();
    }
    let mut chunks = Vec::new();
    for at in memmem::find_iter(&text.as_bytes()[span.range()], SPLIT_MARKER) {
        let at = at + span.start as usize;
        let end = at + SPLIT_MARKER.len();
        let after = text[end..span.end as usize].trim_start_matches([' ', '\t', '\r']);
        if (after.is_empty() || after.starts_with('\n'))
            && !text[source.line_around(at as u32).start as usize..at].contains("//")
        {
            chunks.push(Span::new(start, at));
            start = end;
        }
    }
    chunks.push(Span::new(start, span.end as usize));
    chunks
}
