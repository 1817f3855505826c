//! Which ops are written alike, so that what was read off one holds for the others.
//!
//! Compilers print the same line again and again. A reader that notices this numbers such lines, and a look
//! at a number is many times cheaper than one at the text, which has left the cache by then.
//!
//! The *wording* of a line is its text without the names of values. Its *shape* lacks its *literals* too:
//! `@symbols`, `#aliases`, `^labels`, and the numbers that follow a space.

use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Function, OpId};

/// Tells apart the readers that number lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
pub(crate) struct Likeness {
    numbering: Numbering,
    /// That of the shape, above four bits for that of the wording. Both count from 1.
    number: u16,
}

impl Likeness {
    pub(crate) const MOST_SHAPES: usize = (1 << 12) - 1;
    const MOST_WORDINGS: usize = (1 << 4) - 1;

    pub(crate) fn is_exact(self) -> bool {
        usize::from(self.number) & Self::MOST_WORDINGS != 0
    }

    /// Whether all ops of this likeness have these tokens of one of them.
    pub(crate) fn fixes(self, tokens: &str) -> bool {
        let starts_number = |word: &str| word.starts_with(|it: char| it.is_ascii_digit());
        let has_literal =
            || tokens.contains(['@', '#', '^']) || tokens.split(' ').any(starts_number);
        !tokens.contains('%') && (self.is_exact() || !has_literal())
    }
}

/// Numbers the first few wordings of one shape.
pub(crate) struct Wordings {
    shape: Likeness,
    /// Each by its literals.
    known: SmallVec<[u128; 1]>,
    /// How many lines in a row had none of those.
    misses: usize,
}

impl Wordings {
    /// `shape` counts from 1 to [`Likeness::MOST_SHAPES`].
    pub(crate) fn new(numbering: Numbering, shape: usize) -> Self {
        let number = (shape << 4) as u16;
        Self {
            shape: Likeness { numbering, number },
            known: SmallVec::new(),
            misses: 0,
        }
    }

    /// Takes note of a line with these literals, if they are known, and gives its likeness.
    #[inline(always)]
    pub(crate) fn note(&mut self, literals: Option<u128>) -> Likeness {
        /// After so many, it is clear that each line has a wording of its own.
        const MOST_MISSES: usize = 64;
        let mut likeness = self.shape;
        if let Some(literals) = literals.filter(|_| self.misses < MOST_MISSES) {
            let mut place = self.known.iter().position(|&it| it == literals);
            if place.is_none() && self.known.len() < Likeness::MOST_WORDINGS {
                place = Some(self.known.len());
                self.known.push(literals);
            }
            self.misses = place.map_or(self.misses + 1, |_| 0);
            likeness.number |= place.map_or(0, |place| place as u16 + 1);
        }
        likeness
    }
}

/// What was read off one op of each likeness.
pub(crate) struct Memo<T>(FxHashMap<Likeness, Option<T>>);

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<T> Memo<T> {
    #[inline]
    pub(crate) fn get(&self, likeness: Option<Likeness>) -> Option<&T> {
        self.0.get(&likeness?)?.as_ref()
    }

    /// Asks `shared` once for each likeness. It gives `None` where the ops of that may differ.
    pub(crate) fn offer(
        &mut self,
        likeness: Option<Likeness>,
        shared: impl FnOnce(Likeness) -> Option<T>,
    ) {
        if let Some(likeness) = likeness {
            self.0.entry(likeness).or_insert_with(|| shared(likeness));
        }
    }
}

impl Function {
    #[inline]
    pub(crate) fn likeness(&self, op: OpId) -> Option<Likeness> {
        let (numbering, number) = (self.numbering?, self[op].likeness);
        (number > 0).then_some(Likeness { numbering, number })
    }

    /// A function keeps to the first numbering that it is given, which spares its ops the room for one.
    #[inline]
    pub(crate) fn set_likeness(&mut self, op: OpId, likeness: Likeness) {
        if *self.numbering.get_or_insert(likeness.numbering) == likeness.numbering {
            self[op].likeness = likeness.number;
        }
    }
}
