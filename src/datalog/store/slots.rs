//! Gives each first cell of a table its own slot in a short array, in the order of the cells.

use std::hint::select_unpredictable;

use super::rows::Rows;
use super::table::partition_point;

/// Ids, pair ids and negative numbers each lie close together, but far from one another.
/// The two top bits of a cell tell them apart.
#[derive(Debug, Clone, Copy, Default)]
struct Kind {
    least: u32,
    slots: u32,
    first_slot: u32,
    /// The end of its rows.
    end: u32,
}

#[derive(Debug)]
pub struct Slots {
    kinds: [Kind; 4],
    /// The kind of all keys, if they have one.
    only: Option<u8>,
    pub len: usize,
}

impl Slots {
    /// For sorted rows.
    pub fn new(rows: &Rows) -> Self {
        let (key, count) = (|row: usize| rows.cells[row * rows.width], rows.len());
        let (mut kinds, mut only, mut len, mut start) = ([Kind::default(); 4], None, 0usize, 0);
        while start < count {
            let (least, kind) = (key(start), key(start) >> 30);
            let end = match key(count - 1) >> 30 == kind {
                true => count,
                false => partition_point(start..count, |row| key(row) >> 30 == kind),
            };
            let slots = key(end - 1) - least + 1;
            kinds[kind as usize] = Kind {
                least,
                slots,
                first_slot: len as u32,
                end: end as u32,
            };
            only = (start == 0).then_some(kind as u8);
            (len, start) = (len.saturating_add(slots as usize), end);
        }
        Self { kinds, only, len }
    }

    /// Visits the slot of each of the rows that it was made for.
    #[inline(always)]
    pub fn for_each(&self, rows: &Rows, mut visit: impl FnMut(usize)) {
        let mut next = 0;
        for kind in &self.kinds {
            let cells = &rows.cells[..kind.end as usize * rows.width];
            let base = kind.least.wrapping_sub(kind.first_slot);
            while let Some(key) = cells.get(next) {
                visit(key.wrapping_sub(base) as usize);
                next += rows.width;
            }
        }
    }

    /// Writes what `answer` says of the slot of each key to `found`. A key without a slot is given one from `len` on.
    #[inline(always)]
    pub fn look_up(&self, keys: &[u32], found: &mut [u32], answer: impl Fn(usize) -> u32) {
        let pairs = found.iter_mut().zip(keys);
        if let Some(only) = self.only {
            let least = self.kinds[usize::from(only) % 4].least;
            return pairs.for_each(|(to, key)| *to = answer(key.wrapping_sub(least) as usize));
        }
        pairs.for_each(|(to, key)| {
            let kind = &self.kinds[(key >> 30) as usize];
            let place = key.wrapping_sub(kind.least);
            let slot = kind.first_slot.wrapping_add(place) as usize;
            *to = answer(select_unpredictable(place < kind.slots, slot, self.len));
        });
    }
}
