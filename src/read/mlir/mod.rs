//! The MLIR reader. It knows no dialect: it finds ops, regions, blocks and values by their shape,
//! and op tables settle what the shape leaves open. `docs/reading-mlir.md` lists the rules.

mod cursor;
mod custom;
mod generic;
mod header;
mod kinds;
mod lookahead;
mod parser;
mod scope;
mod top_level;
mod values;

use std::sync::Arc;

use memchr::memmem;

use super::ReadError;
use crate::dialect::Dialects;
use crate::ir::{Module, Source, Span};
use parser::Parser;

const SPLIT_MARKER: &str = "// -----";

pub(crate) fn read(
    source: &Arc<Source>,
    span: Span,
    dialects: &Dialects,
) -> Vec<Result<Module, ReadError>> {
    let read_chunk = |chunk| {
        let module = Parser::new(source, chunk, dialects).module();
        module.map_err(|fault| ReadError {
            input: source.clone(),
            span: fault.span,
            message: fault.message,
        })
    };
    chunks(source, span).into_iter().map(read_chunk).collect()
}

/// The parts of `span` between split markers. A marker ends its line and is in no other comment.
fn chunks(source: &Source, span: Span) -> Vec<Span> {
    let text = source.text();
    let mut start = span.start as usize;
    if text[start..].starts_with('\u{feff}') {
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
