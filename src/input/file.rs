//! An input that is no log, and the ways to read it.

use std::sync::Arc;

use super::salvage;
use crate::ir::{Language, Module, Source, Span};
use crate::lang::{Outline, ReadError};
use crate::tables::Tables;

pub(crate) type Chunks = Vec<Result<Module, ReadError>>;

pub(crate) struct File {
    pub(crate) language: Language,
    pub(crate) source: Arc<Source>,
    /// Where the IR is. A tool's output has other text between.
    pub(super) parts: Vec<Span>,
}

impl File {
    pub(crate) fn read(&self, tables: &Tables) -> Chunks {
        let read = |&part: &Span| (self.language.definition().read)(&self.source, part, tables);
        self.parts.iter().flat_map(read).collect()
    }

    /// Reads the functions even where the text around them has syntax errors, and gives those too.
    pub(crate) fn salvage(&self, tables: &Tables) -> (Chunks, Vec<ReadError>) {
        salvage::read(&self.source, &self.parts, self.language, tables)
    }

    /// An outline of each chunk, if its language has outlines and they show no syntax error.
    pub(crate) fn outlines<'t>(&'t self, tables: &'t Tables) -> Option<Vec<Outline<'t>>> {
        let read = self.language.definition().outlines?;
        let mut outlines = Vec::new();
        for &part in &self.parts {
            outlines.extend(read(&self.source, part, tables)?);
        }
        Some(outlines)
    }
}
