//! Finds the rows that start with a cell, or whether there are any, without a search.

use std::ops::Range;
use std::sync::OnceLock;

use super::rows::Rows;
use super::slots::Slots;

/// The first cells of a table. Most lookups only test, and these bits take far less of the cache than a directory.
#[derive(Debug)]
pub struct KeySet {
    slots: Slots,
    /// The last is for all keys that have no slot.
    words: Vec<u32>,
}

impl KeySet {
    /// How many cells it would take.
    pub fn size(slots: &Slots) -> usize {
        slots.len / 32
    }

    pub fn new(rows: &Rows, slots: Slots) -> Self {
        let mut words = vec![0; slots.len.div_ceil(32) + 1];
        slots.for_each(rows, |slot| words[slot / 32] |= 1 << (slot % 32));
        Self { slots, words }
    }

    /// Writes 1 to `found` for each of `keys` that it has, and else 0.
    pub fn mark(&self, keys: &[u32], found: &mut [u32]) {
        let words = &self.words[..];
        if let Some(last) = words.len().checked_sub(1) {
            let bit = |slot: usize| words[(slot / 32).min(last)] >> (slot % 32) & 1;
            self.slots.look_up(keys, found, bit);
        }
    }
}

/// The rows with the same first cell are a *group*. Groups are numbered from 1.
#[derive(Debug)]
pub struct Directory {
    slots: Slots,
    groups: Groups,
    count: usize,
    is_unique: bool,
    /// Where each group ends. A table whose keys are all missed never needs these.
    ends: OnceLock<Vec<u32>>,
}

/// The group of each slot. A list ends with an entry for all keys that have no slot.
#[derive(Debug)]
enum Groups {
    /// Each slot is the number of its only row.
    Consecutive,
    /// With 0 for none.
    Listed(Vec<u16>),
    /// For each 32 slots: which of them have a group, and how many groups come before. This stays in the cache.
    Counted(Vec<[u32; 2]>),
}

/// Whether the slots are too many for a list, or so sparse that it would be mostly zeros.
fn are_counted(rows: &Rows, slots: &Slots) -> bool {
    const FEW: usize = 1 << 10;
    const SPARSE: usize = 16;
    slots.len > usize::from(u16::MAX).min(FEW + SPARSE * rows.len())
}

impl Directory {
    /// How many cells it would take.
    pub fn size(rows: &Rows, slots: &Slots) -> usize {
        slots.len / if are_counted(rows, slots) { 16 } else { 1 }
    }

    pub fn new(rows: &Rows, slots: Slots) -> Self {
        let is_consecutive =
            slots.len == rows.len() && rows.keys().is_sorted_by(|one, next| one < next);
        let (groups, count) = match are_counted(rows, &slots) {
            _ if is_consecutive => (Groups::Consecutive, rows.len()),
            true => Self::count(rows, &slots),
            false => Self::list(rows, &slots),
        };
        Self {
            slots,
            groups,
            count,
            is_unique: count == rows.len(),
            ends: OnceLock::new(),
        }
    }

    fn list(rows: &Rows, slots: &Slots) -> (Groups, usize) {
        let mut groups = vec![0; slots.len + 1];
        let (mut group, mut previous) = (0, usize::MAX);
        slots.for_each(rows, |slot| {
            group += u16::from(std::mem::replace(&mut previous, slot) != slot);
            groups[slot] = group;
        });
        (Groups::Listed(groups), group.into())
    }

    fn count(rows: &Rows, slots: &Slots) -> (Groups, usize) {
        let mut words = vec![[0u32; 2]; slots.len.div_ceil(32) + 1];
        slots.for_each(rows, |slot| words[slot / 32][0] |= 1 << (slot % 32));
        let mut total = 0;
        for [bits, before] in &mut words {
            *before = total;
            total += bits.count_ones();
        }
        (Groups::Counted(words), total as usize)
    }

    /// Writes the group of each of `keys` to `found`, or else 0.
    #[inline]
    pub fn find_groups(&self, keys: &[u32], found: &mut [u32]) {
        let slots = &self.slots;
        match &self.groups {
            Groups::Listed(groups) => {
                if let Some(none) = groups.len().checked_sub(1) {
                    slots.look_up(keys, found, |slot| groups[slot.min(none)].into());
                }
            }
            Groups::Counted(words) => slots.look_up(keys, found, |slot| {
                let [bits, before] = words[(slot / 32).min(words.len() - 1)];
                let up_to_own = bits << (31 - slot % 32);
                match up_to_own >> 31 {
                    0 => 0,
                    _ => before + up_to_own.count_ones(),
                }
            }),
            Groups::Consecutive => {
                let len = slots.len as u32;
                let group = |row: u32| if row < len { row + 1 } else { 0 };
                slots.look_up(keys, found, |slot| group(slot as u32));
            }
        }
    }

    /// The rows of group `n` are `ends[n - 1]..ends[n]`. With `None`, they are `n - 1..n`.
    #[inline]
    pub fn ends(&self, rows: &Rows) -> Option<&[u32]> {
        let find = || {
            let (mut ends, mut group, mut previous) = (vec![0; self.count + 1], 0, !rows.cells[0]);
            for (end, key) in (1..).zip(rows.keys()) {
                group += usize::from(std::mem::replace(&mut previous, key) != key);
                ends[group] = end;
            }
            ends
        };
        (!self.is_unique).then(|| &self.ends.get_or_init(find)[..])
    }

    /// Those of `rows` that start with `key`.
    #[inline]
    pub fn find(&self, rows: &Rows, key: u32) -> Range<usize> {
        let mut found = [0];
        self.find_groups(&[key], &mut found);
        let group = found[0] as usize;
        match (group, self.ends(rows)) {
            (0, _) => 0..0,
            (_, Some(ends)) => ends[group - 1] as usize..ends[group] as usize,
            (_, None) => group - 1..group,
        }
    }
}
