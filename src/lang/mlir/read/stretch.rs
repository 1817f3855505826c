//! Functions that were read by themselves. The reader of the whole chunk takes them over only when it arrives at
//! their very start, in a state where it would have read the same, and else reads them itself.

use super::parser::Parser;
use crate::ir::{Function, MAX_NESTING};

/// Functions that follow one another.
pub(super) struct Stretch {
    pub(super) start: usize,
    /// Where the token after the last one starts.
    end: usize,
    pub(super) functions: Vec<Option<Box<Function>>>,
    deepest: usize,
    counted_results: usize,
}

impl Stretch {
    /// One function that could not be read. The token after it starts at `end`.
    pub(super) fn of_unread(function: Function, start: usize, end: usize) -> Self {
        Self {
            start,
            end,
            functions: vec![Some(function.into())],
            deepest: 0,
            counted_results: 0,
        }
    }

    pub(super) fn is_unread(&self) -> bool {
        matches!(&self.functions[..], [Some(only)] if only.unusual().syntax_error.is_some())
    }
}

impl Parser<'_> {
    /// The functions that were read since `start`, where `spare` results were left.
    pub(super) fn stretch_since(&mut self, start: usize, spare: usize) -> Stretch {
        Stretch {
            start,
            end: self.cursor.at,
            functions: std::mem::take(&mut self.functions),
            deepest: self.deepest,
            counted_results: spare - self.spare_results,
        }
    }

    /// Whether a function here gets arenas of its own, and means what it would at the start of a file.
    pub(super) fn reads_functions_alike(&self) -> bool {
        self.region.holds_functions
            && self.values.mark() == 0
            && (self.region.default_dialect).is_none_or(|dialect| dialect.as_str() == "builtin")
    }

    /// Takes over a stretch that starts here, if this state would have read it the same way.
    pub(super) fn adopt(&mut self, mut stretch: Stretch) {
        let is_here = stretch.start == self.cursor.at && self.region.holds_functions;
        let is_same = self.reads_functions_alike()
            && self.depth() as usize + stretch.deepest <= MAX_NESTING
            && stretch.counted_results <= self.spare_results
            && (self.depth() == 0
                || !matches!(self.cursor.moved_to(stretch.end).peek(), b'#' | b'!'));
        if !is_here || !is_same && !stretch.is_unread() {
            return;
        }
        let parent = self.function[self.region.id].op;
        for function in stretch.functions.iter_mut().flatten() {
            function.parent = parent;
        }
        self.current_block(stretch.start as u32);
        self.functions.append(&mut stretch.functions);
        self.spare_results -= stretch.counted_results;
        self.cursor.at = stretch.end;
    }
}
