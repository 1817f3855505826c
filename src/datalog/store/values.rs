//! What the cells of a database stand for.

use std::sync::Arc;

use super::maps::{Maps, Pairs};
use super::numbers::Numbers;
use crate::datalog::definitions::Definitions;
use crate::datalog::definitions::rule::TermKind;
use crate::datalog::symbols::Symbols;

/// The symbols, maps, pairs and large numbers of one database.
#[derive(Debug)]
pub struct Values {
    /// The program without any query, whose strings are the first symbols.
    pub program: Arc<Definitions>,
    /// Numbered after the program's constants.
    symbols: Symbols,
    pub maps: Maps,
    pub pairs: Pairs,
    pub numbers: Numbers,
}

impl Values {
    pub fn new(program: Arc<Definitions>) -> Self {
        let (symbols, maps, pairs, numbers) = Default::default();
        Self {
            program,
            symbols,
            maps,
            pairs,
            numbers,
        }
    }

    pub fn symbol(&mut self, text: &str) -> u32 {
        let constants = &self.program.symbols;
        constants
            .find(text)
            .unwrap_or_else(|| constants.len() + self.symbols.intern(text))
    }

    /// The cell of a term that is a number or a string.
    #[inline]
    pub fn constant(&mut self, term: TermKind) -> Option<u32> {
        match term {
            TermKind::Number(number) => Some(self.numbers.cell(number)),
            TermKind::Symbol(cell) => Some(cell),
            TermKind::Variable(_) | TermKind::Wildcard => None,
        }
    }

    pub fn text(&self, symbol: u32) -> &str {
        match symbol.checked_sub(self.program.symbols.len()) {
            Some(own) => self.symbols.text(own),
            None => self.program.symbols.text(symbol),
        }
    }

    pub fn bytes(&self) -> usize {
        self.symbols.bytes() + self.maps.bytes() + self.pairs.bytes() + self.numbers.bytes()
    }
}
