//! The MLIR reader. It knows no dialect: it finds ops, regions, blocks and values by their shape,
//! and op tables settle what the shape leaves open. `docs/reading-mlir.md` lists the rules.

mod cursor;
mod custom;
mod generic;
mod header;
mod kinds;
mod line;
mod lookahead;
mod op;
mod outline;
mod parser;
mod records;
mod recover;
mod region;
mod scope;
mod shapes;
mod shortcuts;
mod stray;
mod stretch;
#[cfg(test)]
mod tests;
mod top_level;
mod values;

use std::sync::Arc;

use rayon::prelude::*;

use crate::ir::{Module, Source, Span};
use crate::lang::{Outline, ReadError};
use crate::tables::Tables;
use parser::Parser;
use shapes::Shapes;
use stretch::Stretch;

const SPLIT_MARKER: &str = "// -----";

pub(crate) fn read(
    source: &Arc<Source>,
    span: Span,
    tables: &Tables,
) -> Vec<Result<Module, ReadError>> {
    let read = |&chunk: &Span| {
        let in_parallel = || outline::of_chunk(source, chunk, tables)?.filled();
        let module = is_worth_threads(chunk).then(in_parallel).flatten();
        module.map_or_else(
            || read_chunk(source, chunk, tables, Shapes::for_text(chunk)),
            Ok,
        )
    };
    let chunks = chunks(source, span);
    let modules: Vec<_> = if chunks.len() > 1 && is_worth_threads(span) {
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

pub(crate) fn outlines<'t>(
    source: &'t Arc<Source>,
    span: Span,
    tables: &'t Tables,
) -> Option<Vec<Outline<'t>>> {
    let chunks = chunks(source, span).into_iter();
    chunks
        .map(|chunk| outline::of_chunk(source, chunk, tables))
        .collect()
}

fn is_worth_threads(text: Span) -> bool {
    text.range().len() >= 2 * outline::SMALLEST_PIECE && rayon::current_num_threads() > 1
}

/// A chunk that has syntax errors, if all of them are inside functions.
fn without_broken_functions(source: &Arc<Source>, chunk: Span, tables: &Tables) -> Option<Module> {
    let broken = recover::broken_functions(source, chunk, tables);
    let stretches = Some(broken.stretches).filter(|all| all.iter().any(Stretch::is_unread))?;
    let parser = Parser::new(source, chunk, tables);
    let mut module = parser
        .module(stretches, Some(Shapes::default()), None)
        .ok()?;
    if broken.may_hide_symbols {
        module.lose_symbols();
    }
    Some(module)
}

fn read_chunk(
    source: &Arc<Source>,
    chunk: Span,
    tables: &Tables,
    shapes: Option<Shapes>,
) -> Result<Module, ReadError> {
    let module = Parser::new(source, chunk, tables).module(Vec::new(), shapes, None);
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
    for at in source.find_dashed(SPLIT_MARKER, span) {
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
