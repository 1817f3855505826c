//! Which ops are written alike, so that what was read off one holds for the others.
//!
//! Compilers print the same line again and again. A reader that notices this numbers such lines, and a look
//! at a number is many times cheaper than one at the text, which has left the cache by then.

use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering};

use super::{Function, OpId};

/// What a reader notes of an op. The *shape* of a line is its text without names and numbers. Its *wording* is its
/// text without the names of values. Both are numbered from 1, and the default says nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LineKind(u16);

impl LineKind {
    pub(crate) const MOST_SHAPES: usize = (1 << 12) - 1;
    /// Of one shape.
    pub(crate) const MOST_WORDINGS: usize = (1 << 4) - 1;

    pub(crate) fn new(shape: usize, wording: Option<usize>) -> Self {
        Self((shape << 4 | wording.unwrap_or(0)) as u16)
    }
}

/// Tells apart the readers that number kinds of lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Numbering(NonZeroU32);

/// One that no other reader has.
impl Default for Numbering {
    fn default() -> Self {
        static NEXT: AtomicU32 = AtomicU32::new(0);
        Self(NonZeroU32::MIN.saturating_add(NEXT.fetch_add(1, Ordering::Relaxed)))
    }
}

/// Outside their regions, the ops that have one likeness are single lines of the same shape.
/// If it is exact, they have the same wording too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Likeness(u64);

impl Likeness {
    pub(crate) fn is_exact(self) -> bool {
        self.0 as usize & LineKind::MOST_WORDINGS != 0
    }

    /// Whether all ops of this likeness have these tokens of one of them, but for the names of values.
    pub(crate) fn fixes(self, tokens: &str) -> bool {
        let starts_number = |word: &str| word.starts_with(|it: char| it.is_ascii_digit());
        let has_literal = || tokens.contains(['@', '#']) || tokens.split(' ').any(starts_number);
        self.is_exact() || !has_literal()
    }
}

impl Function {
    #[inline]
    pub(crate) fn likeness(&self, op: OpId) -> Option<Likeness> {
        let LineKind(numbers @ 1..) = self[op].line_kind else {
            return None;
        };
        let numbering = u64::from(self.numbering?.0.get());
        Some(Likeness(numbering << 16 | u64::from(numbers)))
    }

    /// Numbers compare only within one `numbering`, so a function keeps to the first that it is given.
    #[inline]
    pub(crate) fn set_line_kind(&mut self, op: OpId, numbering: Numbering, numbers: LineKind) {
        if *self.numbering.get_or_insert(numbering) == numbering {
            self[op].line_kind = numbers;
        }
    }
}
