//! Finds the rows that start with a cell, without a search.

use std::ops::Range;
use std::sync::OnceLock;

use super::rows::Rows;

/// Gives each first cell of a table its own slot in a short array.
#[derive(Debug, Clone, Copy)]
pub struct Layout {
    /// Ids, pair ids and negative numbers each lie close together, but far from one another.
    /// Moving the two top bits to the bottom interleaves them.
    rotation: u32,
    least: u32,
    slots: usize,
    /// Whether its slots are many or sparse, and ascend with the keys, so that they are kept as bits.
    is_counted: bool,
}

impl Layout {
    /// For sorted rows, of which there must be some.
    pub fn new(rows: &Rows) -> Self {
        const MOST_LISTED: usize = u16::MAX as usize;
        const FEW: usize = 1 << 10;
        /// With more slots than this for each row, a list would be mostly zeros.
        const SPARSE: usize = 32;
        let between = |rotation, least: u32, most: u32| Self {
            rotation,
            least,
            slots: (most.wrapping_sub(least) as usize).saturating_add(1),
            is_counted: false,
        };
        let (first, last) = (rows.cells[0], rows.cells[rows.cells.len() - rows.width]);
        if first >> 30 == last >> 30 {
            let layout = between(0, first, last);
            return Self {
                is_counted: layout.slots > MOST_LISTED.min(FEW + SPARSE * rows.len()),
                ..layout
            };
        }
        let [plain, interleaved] = [0, 2].map(|rotation| {
            let keys = rows
                .keys()
                .map(|key| key.rotate_left(rotation).cast_signed());
            let (least, most) = keys.fold((i32::MAX, i32::MIN), |(least, most), key| {
                (least.min(key), most.max(key))
            });
            between(rotation, least.cast_unsigned(), most.cast_unsigned())
        });
        std::cmp::min_by_key(plain, interleaved, |layout| layout.slots)
    }

    /// How many cells its directory takes.
    pub fn size(self) -> usize {
        self.slots / if self.is_counted { 16 } else { 1 }
    }

    #[inline(always)]
    fn slot(self, key: u32) -> usize {
        key.rotate_left(self.rotation).wrapping_sub(self.least) as usize
    }

    /// Gives each key the entry of its slot in `list`, or else the last one.
    #[inline(always)]
    fn look_up<'a, T: Copy + Into<u32>>(
        self,
        list: &[T],
        pairs: impl Iterator<Item = (&'a mut u32, &'a u32)>,
    ) {
        if let Some(none) = list.len().checked_sub(1) {
            pairs.for_each(|(to, &key)| *to = list[self.slot(key).min(none)].into());
        }
    }
}

/// The rows with the same first cell are a *group*. Groups are numbered from 1.
#[derive(Debug)]
pub struct Directory {
    layout: Layout,
    groups: Groups,
    count: usize,
    is_unique: bool,
    /// Where each group ends. A table that is only tested for its keys never needs these.
    ends: OnceLock<Vec<u32>>,
}

/// The group of each slot. A list ends with an entry for all keys that have no slot.
#[derive(Debug)]
enum Groups {
    /// Each slot is the number of its only row.
    Consecutive,
    /// With 0 for none.
    Listed(Vec<u32>),
    /// The same in half the room, for a table with few rows or slots.
    Short(Vec<u16>),
    /// For each 32 slots: which of them have a group, and how many groups come before. This stays in the cache.
    Counted(Vec<[u32; 2]>),
}

impl Directory {
    pub fn new(rows: &Rows, layout: Layout) -> Self {
        let is_consecutive = layout.slots == rows.len()
            && layout.rotation == 0
            && (rows.keys().enumerate())
                .all(|(row, key)| key.wrapping_sub(layout.least) == row as u32);
        let (groups, count) = match layout.is_counted {
            _ if is_consecutive => (Groups::Consecutive, rows.len()),
            true => Self::count(rows, layout),
            false if layout.slots.min(rows.len()) <= u16::MAX.into() => {
                let (groups, count) = Self::list(rows, layout, |group| group as u16);
                (Groups::Short(groups), count)
            }
            false => {
                let (groups, count) = Self::list(rows, layout, |group| group);
                (Groups::Listed(groups), count)
            }
        };
        Self {
            layout,
            groups,
            count,
            is_unique: count == rows.len(),
            ends: OnceLock::new(),
        }
    }

    fn list<T: Copy>(rows: &Rows, layout: Layout, entry: impl Fn(u32) -> T) -> (Vec<T>, usize) {
        let mut groups = vec![entry(0); layout.slots + 1];
        let (mut group, mut previous) = (0, !rows.cells[0]);
        for key in rows.keys() {
            group += u32::from(std::mem::replace(&mut previous, key) != key);
            groups[layout.slot(key)] = entry(group);
        }
        (groups, group as usize)
    }

    fn count(rows: &Rows, layout: Layout) -> (Groups, usize) {
        let mut words = vec![[0u32; 2]; layout.slots.div_ceil(32) + 1];
        for slot in rows.keys().map(|key| layout.slot(key)) {
            words[slot / 32][0] |= 1 << (slot % 32);
        }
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
        let (layout, pairs) = (self.layout, found.iter_mut().zip(keys));
        match &self.groups {
            Groups::Listed(groups) => layout.look_up(groups, pairs),
            Groups::Short(groups) => layout.look_up(groups, pairs),
            Groups::Counted(words) => pairs.for_each(|(to, &key)| {
                let slot = layout.slot(key);
                let [bits, before] = words[(slot / 32).min(words.len() - 1)];
                let up_to_own = bits << (31 - slot % 32);
                *to = match up_to_own >> 31 {
                    0 => 0,
                    _ => before + up_to_own.count_ones(),
                };
            }),
            Groups::Consecutive => pairs.for_each(|(to, &key)| {
                let row = key.wrapping_sub(layout.least);
                *to = if row < layout.slots as u32 {
                    row + 1
                } else {
                    0
                };
            }),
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
