//! Sorted rows, and the search for those that start with a key.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use once_cell::race::OnceBox;

use super::directory::{Directory, KeySet};
use super::rows::Rows;
use super::slots::Slots;

/// So many rows are looked at one by one.
pub const NEAR: usize = 6;

/// The rows of `within` that hold `key` in `column`, which must be sorted there.
#[inline(always)]
pub fn equal_range(
    cells: &[u32],
    width: usize,
    column: usize,
    within: Range<usize>,
    key: u32,
) -> Range<usize> {
    let cell = |row: usize| cells[row * width + column];
    let Range { mut start, end } = within;
    if end - start <= NEAR {
        // Counting takes no branch that hangs on the cells.
        let count = |(less, up_to), row| {
            (
                less + usize::from(cell(row) < key),
                up_to + usize::from(cell(row) <= key),
            )
        };
        let (first, stop) = (start..end).fold((start, start), count);
        return first..stop;
    }
    start = partition_point(start..end, |row| cell(row) < key);
    let mut stop = start;
    while stop < end && cell(stop) == key {
        stop += 1;
        if stop - start > NEAR {
            return start..partition_point(stop..end, |row| cell(row) <= key);
        }
    }
    start..stop
}

/// The first of `rows` that `is_before` rejects. The search has no branch to mispredict.
#[inline(always)]
pub fn partition_point(rows: Range<usize>, is_before: impl Fn(usize) -> bool) -> usize {
    let (mut base, mut size) = (rows.start, rows.len());
    while size > 1 {
        let half = size / 2;
        base = std::hint::select_unpredictable(is_before(base + half), base + half, base);
        size -= half;
    }
    base + usize::from(size == 1 && is_before(base))
}

/// Sorted rows without duplicates.
#[derive(Debug)]
pub struct Table {
    pub rows: Rows,
    key_set: OnceBox<KeySet>,
    directory: OnceBox<Directory>,
    /// The lookups that had to search.
    probes: AtomicUsize,
}

impl Table {
    pub const fn from_sorted(rows: Rows) -> Self {
        Self {
            rows,
            key_set: OnceBox::new(),
            directory: OnceBox::new(),
            probes: AtomicUsize::new(0),
        }
    }

    /// The directory, once enough lookups have been made to pay for it.
    #[inline]
    pub fn directory_for(&self, probes: usize) -> Option<&Directory> {
        self.directory.get().or_else(|| {
            let slots = self.afford(probes, |slots| Directory::size(&self.rows, slots))?;
            Some((self.directory).get_or_init(|| Directory::new(&self.rows, slots).into()))
        })
    }

    /// Writes 0 to `found` for just those of `keys` that no row starts with, unless that would take a search.
    #[inline]
    pub fn mark_keys(&self, keys: &[u32], found: &mut [u32]) -> Option<()> {
        match (self.key_set.get(), self.directory.get()) {
            (Some(set), _) => set.mark(keys, found),
            (None, Some(directory)) => directory.find_groups(keys, found),
            (None, None) => {
                let slots = self.afford(keys.len(), KeySet::size)?;
                let build = || KeySet::new(&self.rows, slots).into();
                self.key_set.get_or_init(build).mark(keys, found);
            }
        }
        Some(())
    }

    /// Counts some `more` lookups. Gives the slots once all of them pay for a pass over the rows, and for that `size`.
    #[inline(never)]
    fn afford(&self, more: usize, size: impl Fn(&Slots) -> usize) -> Option<Slots> {
        let (probes, rows) = (self.probes.load(Relaxed) + more, self.rows.len());
        self.probes.store(probes, Relaxed);
        // In a large table, each step of a search misses the cache.
        if rows == 0 || probes < 4 + (rows / 16).min(512 + rows / 256) {
            return None;
        }
        let affordable = (32 * probes).min(16 * rows + (1 << 18)) + 2 * rows;
        Some(Slots::new(&self.rows)).filter(|slots| size(slots) <= affordable)
    }

    /// The rows that start with `prefix`.
    #[inline]
    pub fn find(&self, prefix: &[u32]) -> Range<usize> {
        self.find_key(prefix.iter().copied())
    }

    /// The first row that starts with `cell`.
    pub fn first_row(&self, cell: u32) -> Option<&[u32]> {
        Some(self.rows.row(self.find(&[cell]).next()?))
    }

    /// Like `find`, for cells that are not side by side.
    #[inline]
    pub fn find_key(&self, key: impl Iterator<Item = u32>) -> Range<usize> {
        let mut range = 0..self.rows.len();
        for (column, cell) in key.enumerate() {
            range = match (column == 0).then(|| self.directory_for(1)).flatten() {
                Some(directory) => directory.find(&self.rows, cell),
                None => equal_range(&self.rows.cells, self.rows.width, column, range, cell),
            };
        }
        range
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_finds_each_key_however_they_lie() {
        let mut random = fastrand::Rng::with_seed(1);
        for (quarters, spread) in [
            (1, 8),
            (1, 900),
            (1, 1 << 16),
            (4, 8),
            (4, 200),
            (1, 1 << 26),
            (4, 1 << 30),
        ] {
            let mut key = || {
                let start = [0, 1 << 30, 1 << 31, 0u32.wrapping_sub(spread)];
                start[random.usize(..quarters)] + random.u32(..spread)
            };
            let mut rows = Rows::new(2);
            (0..100 + spread % (1 << 20) / 16).for_each(|other| rows.push(&[key(), other]));
            rows.normalise();
            let table = Table::from_sorted(rows);
            let held: Vec<u32> = table.rows.keys().collect();
            for wanted in std::iter::repeat_with(key).take(200).chain(held.clone()) {
                let expected = (0..held.len()).filter(|&row| held[row] == wanted);
                let mut found = [0];
                if table.mark_keys(&[wanted], &mut found).is_some() {
                    assert_eq!(found != [0], held.contains(&wanted), "{wanted}");
                }
                assert!(table.find(&[wanted]).eq(expected), "{wanted}");
            }
            assert_eq!(
                table.directory.get().is_some(),
                spread < 1 << 20,
                "{spread}"
            );
        }
    }
}
