//! The SIL reader. It finds functions, blocks, results, operands and labels by their shape, and
//! leaves the rest of an instruction as text.

mod body;
mod cursor;
mod instruction;
mod names;
pub(crate) mod signature;
mod top_level;

use std::sync::Arc;

use memchr::memmem;
use rayon::prelude::*;

use crate::ir::{Form, Function, Language, Module, Name, OpId, Source, Span};
use crate::lang::ReadError;
use crate::lang::error::{Parsed, fault};
use crate::tables::Tables;
use top_level::Items;

/// A longer text is cut into pieces of about this many bytes, which are read in parallel.
const PIECE_LEN: usize = 1 << 20;

pub(crate) fn read(
    source: &Arc<Source>,
    span: Span,
    tables: &Tables,
) -> Vec<Result<Module, ReadError>> {
    let items = items(source, span, tables).map_err(|fault| fault.in_input(source));
    vec![items.map(|items| module(source, span, items))]
}

fn items(source: &Arc<Source>, span: Span, tables: &Tables) -> Parsed<Vec<Items>> {
    let read = |piece| top_level::read(source, piece, tables);
    let pieces = pieces(source.text(), span);
    // A cut inside a comment makes its piece fail, so only a reading of the whole may give an error.
    let is_whole = |piece: &Items| {
        piece
            .functions
            .iter()
            .all(|it| it.unusual().syntax_error.is_none())
    };
    if pieces.len() > 1
        && let Ok(items) = pieces.into_par_iter().map(read).collect::<Parsed<Vec<_>>>()
        && items.iter().all(is_whole)
    {
        return Ok(items);
    }
    let whole = read(span)?;
    if let Some(first) = whole.first_declaration
        && !whole.has_sil
        && whole.others.is_empty()
        // After a syntax error, a file's declarations are read one by one.
        && span.range().len() == source.text().len()
        && !source.text().lines().any(|line| line.starts_with("sil ") || line.starts_with("sil_"))
    {
        return fault(
            first,
            "expected SIL, found only Swift; make SIL with `swiftc -emit-silgen`",
        );
    }
    Ok(vec![whole])
}

/// Cuts `span` before lines that start a function.
fn pieces(text: &str, span: Span) -> Vec<Span> {
    let bytes = &text.as_bytes()[..span.end as usize];
    let mut pieces = Vec::new();
    let mut start = span.start as usize;
    while let Some(rest) = bytes.get(start + PIECE_LEN..)
        && let Some(newline) = memmem::find(rest, b"\nsil ")
    {
        let end = start + PIECE_LEN + newline + 1;
        pieces.push(Span::new(start, end));
        start = end;
    }
    pieces.push(Span::new(start, bytes.len()));
    pieces
}

fn module(source: &Arc<Source>, span: Span, pieces: Vec<Items>) -> Module {
    let root = Name::new("sil_module");
    let mut top = Function::new(source.clone(), root, Form::Implicit, span.start);
    let region = top.append_region(OpId::ROOT, None, span.start);
    let block = top.new_block(Span::new(span.start as usize, span.start as usize));
    top.append_block(region, block);
    top[region].span.end = span.end;
    top[OpId::ROOT].span.end = span.end;
    for &(name, span) in pieces.iter().flat_map(|piece| &piece.others) {
        let op = top.new_op(Name::new(name), Form::Custom, span.start, span.start);
        top[op].span.end = span.end;
        top.append_op(block, op);
    }
    let mut module = Module::with_top(Language::Sil, span, top);
    module.is_fragment = !pieces.iter().any(|piece| piece.has_stage);
    for piece in pieces {
        module.aliases.extend(piece.types);
        for function in piece.functions {
            module.push(function);
        }
    }
    module
}
