//! The outline of a text, as a tree or as a list.
// The protocol's symbols have a deprecated field, which must be given all the same.
#![allow(deprecated)]

use lsp_types::{DocumentSymbol, Location, SymbolInformation, SymbolKind, Uri};
use tenure::{Heading, HeadingKind};

use super::buffer::Buffer;

/// Editors read JSON only to some depth. What lies deeper is listed at this one.
const DEEPEST: usize = 32;

pub fn nested(buffer: &Buffer) -> Vec<DocumentSymbol> {
    let mut outermost = Vec::new();
    for heading in buffer.document.outline() {
        insert(symbol(heading, buffer), &mut outermost, 1);
    }
    outermost
}

fn insert(symbol: DocumentSymbol, siblings: &mut Vec<DocumentSymbol>, depth: usize) {
    match siblings.last_mut() {
        Some(last) if depth < DEEPEST && symbol.range.end <= last.range.end => {
            insert(symbol, last.children.get_or_insert_default(), depth + 1);
        }
        _ => siblings.push(symbol),
    }
}

fn symbol(heading: Heading, buffer: &Buffer) -> DocumentSymbol {
    DocumentSymbol {
        name: heading.name,
        detail: Some(heading.op.into()),
        kind: match heading.kind {
            HeadingKind::Module => SymbolKind::MODULE,
            HeadingKind::Global => SymbolKind::VARIABLE,
            HeadingKind::Function => SymbolKind::FUNCTION,
            HeadingKind::Block => SymbolKind::KEY,
        },
        tags: None,
        deprecated: None,
        range: buffer.wide.range(&heading.whole),
        selection_range: buffer.wide.range(&heading.location),
        children: None,
    }
}

pub fn flat(outermost: Vec<DocumentSymbol>, uri: &Uri) -> Vec<SymbolInformation> {
    let mut pending: Vec<_> = outermost.into_iter().rev().map(|it| (it, None)).collect();
    let mut all = Vec::new();
    while let Some((symbol, container_name)) = pending.pop() {
        let children = symbol.children.into_iter().flatten().rev();
        pending.extend(children.map(|child| (child, Some(symbol.name.clone()))));
        all.push(SymbolInformation {
            name: symbol.name,
            kind: symbol.kind,
            tags: None,
            deprecated: None,
            location: Location::new(uri.clone(), symbol.range),
            container_name,
        });
    }
    all
}
