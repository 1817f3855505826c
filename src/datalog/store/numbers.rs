//! 64-bit numbers in 32-bit cells.

use std::cmp::Ordering;

use rustc_hash::FxHashMap;

/// The least number that is its own cell. The cells below it stand for interned numbers.
const LEAST_SMALL: i32 = -(1 << 30);
const FIRST_LARGE: u32 = 1 << 31;

/// The numbers that are not their own cells. Equal numbers have equal cells, so joins never look
/// here; only arithmetic and ordering do.
#[derive(Debug, Default)]
pub struct Numbers {
    large: Vec<i64>,
    cells: FxHashMap<i64, u32>,
}

impl Numbers {
    /// The cell of a number that is the same in every database.
    #[inline]
    pub fn small(number: i64) -> Option<u32> {
        let is_small = (LEAST_SMALL.into()..=i32::MAX.into()).contains(&number);
        is_small.then_some(number as u32)
    }

    #[inline]
    pub fn is_large(cell: u32) -> bool {
        cell.cast_signed() < LEAST_SMALL
    }

    /// Whether some of these cells cannot be read as an `i32`.
    #[inline]
    pub fn has_large(&self, cells: &[u32]) -> bool {
        let is_large = |any, &cell| any | Self::is_large(cell);
        !self.large.is_empty() && cells.iter().fold(false, is_large)
    }

    pub fn bytes(&self) -> usize {
        self.large.len() * 32
    }

    #[inline]
    pub fn cell(&mut self, number: i64) -> u32 {
        Self::small(number).unwrap_or_else(|| self.intern(number))
    }

    #[cold]
    fn intern(&mut self, number: i64) -> u32 {
        *self.cells.entry(number).or_insert_with(|| {
            self.large.push(number);
            FIRST_LARGE + self.large.len() as u32 - 1
        })
    }

    /// Compares two tuples of the same length, by the first numbers in which they differ.
    #[inline]
    pub fn compare(&self, left: &[u32], right: &[u32]) -> Ordering {
        for (&left, &right) in left.iter().zip(right) {
            if left != right {
                return self.value(left).cmp(&self.value(right));
            }
        }
        Ordering::Equal
    }

    #[inline]
    pub fn value(&self, cell: u32) -> i64 {
        if Self::is_large(cell)
            && let Some(&number) = self.large.get((cell - FIRST_LARGE) as usize)
        {
            return number;
        }
        cell.cast_signed().into()
    }
}
