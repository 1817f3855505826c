//! A chunk of partial matches, kept column by column so that each step is a tight loop.

use std::cell::RefCell;
use std::ops::{Index, IndexMut, Range};

use crate::datalog::plan::step::Slot;

/// The most matches in a frame. A power of two, so that `%` removes bounds checks cheaply.
/// More would gain little, and a small input would pay for their pages of memory.
pub const CHUNK: usize = 256;

pub type Column = Box<[u32; CHUNK]>;

/// By slot.
#[derive(Default)]
pub struct Columns(Vec<Column>);

impl Columns {
    #[inline]
    pub fn distinct<const COUNT: usize>(
        &mut self,
        slots: [Slot; COUNT],
    ) -> [&mut [u32; CHUNK]; COUNT] {
        let columns = self.0.get_disjoint_mut(slots.map(Slot::index));
        (columns.expect("each output has its own slot")).map(|column| &mut **column)
    }
}

impl Index<Slot> for Columns {
    type Output = Column;

    #[inline]
    fn index(&self, slot: Slot) -> &Column {
        &self.0[slot.index()]
    }
}

impl IndexMut<Slot> for Columns {
    #[inline]
    fn index_mut(&mut self, slot: Slot) -> &mut Column {
        &mut self.0[slot.index()]
    }
}

fn new_column() -> Column {
    Box::new([0; CHUNK])
}

pub struct Frame {
    pub len: usize,
    /// Those of its rule. It may have more columns, from an earlier one.
    pub slot_count: usize,
    pub columns: Columns,
    /// The matches that a step lets through, by their index before it.
    pub picks: Column,
    /// For each pick of a join, the row that it was joined with.
    pub rows: Column,
    /// For each pick of a lookup, the range of rows that it found.
    pub starts: Column,
    pub ends: Column,
    /// A step writes a result here and then swaps it into `columns`.
    pub spare: Column,
}

thread_local! {
    /// Frames are large, and databases are many and short-lived.
    #[allow(clippy::vec_box, reason = "a frame is moved in and out for every rule")]
    static IDLE: RefCell<Vec<Box<Frame>>> = const { RefCell::new(Vec::new()) };
}

impl Frame {
    /// A frame of `len` matches, whose slots hold nothing yet.
    pub fn acquire(slot_count: usize, len: usize) -> Box<Self> {
        let mut frame = IDLE.with_borrow_mut(Vec::pop).unwrap_or_else(|| {
            let [picks, rows, starts, ends, spare] = std::array::from_fn(|_| new_column());
            Box::new(Self {
                len,
                slot_count,
                columns: Columns::default(),
                picks,
                rows,
                starts,
                ends,
                spare,
            })
        });
        if frame.columns.0.len() < slot_count {
            frame.columns.0.resize_with(slot_count, new_column);
        }
        (frame.len, frame.slot_count) = (len, slot_count);
        frame
    }

    pub fn release(self: Box<Self>) {
        IDLE.with_borrow_mut(|idle| idle.push(self));
    }

    #[inline]
    pub fn column(&self, slot: Slot) -> &[u32] {
        &self.columns[slot][..self.len]
    }

    #[inline]
    pub fn cell(&self, slot: Slot, at: u32) -> u32 {
        self.columns[slot][at as usize % CHUNK]
    }

    /// The rows that a lookup found for one of its hits.
    #[inline]
    pub fn found(&self, hit: usize) -> Range<usize> {
        self.starts[hit % CHUNK] as usize..self.ends[hit % CHUNK] as usize
    }

    /// Whether each of the hits has one row.
    #[inline]
    pub fn has_single_rows(&self, hits: usize) -> bool {
        let ranges = self.starts[..hits].iter().zip(&self.ends[..]);
        ranges.fold(0, |all, (start, end)| all | (end - start)) <= 1
    }

    /// How many matches have something other than 0 in `spare`.
    #[inline]
    pub fn count_flags(&self) -> usize {
        let flags = self.spare[..self.len].iter();
        flags.map(|&it| u32::from(it != 0)).sum::<u32>() as usize
    }

    /// Picks those, or if `negated` the others, and counts them. For all or none, `picks` is not filled.
    #[inline(never)]
    pub fn pick_flagged(&mut self, negated: bool) -> usize {
        match self.count_flags() {
            count if count != 0 && count != self.len => {
                select(&mut self.picks, &self.spare[..self.len], negated)
            }
            count if negated => self.len - count,
            count => count,
        }
    }

    /// Makes `spare` the column of `slot`.
    #[inline]
    pub fn commit(&mut self, slot: Slot) {
        std::mem::swap(&mut self.columns[slot], &mut self.spare);
    }

    /// Keeps the first `count` picks, which ascend without repeating, with their cells in `slots`.
    #[inline]
    pub fn retain<'s>(&mut self, count: usize, slots: impl IntoIterator<Item = &'s Slot>) {
        if 0 < count && count < self.len {
            for &slot in slots {
                gather(&self.columns[slot], &self.picks[..count], &mut self.spare);
                self.commit(slot);
            }
        }
        self.len = count;
    }
}

#[inline(never)]
pub fn gather(from: &[u32; CHUNK], picks: &[u32], to: &mut [u32; CHUNK]) {
    for (to, &pick) in to.iter_mut().zip(picks) {
        *to = from[pick as usize % CHUNK];
    }
}

/// Writes the indexes at which `flags` is not 0, or if `negated` is 0, to `picks`, without branching, and counts them.
#[inline(never)]
pub fn select(picks: &mut [u32; CHUNK], flags: &[u32], negated: bool) -> usize {
    let indexed = (0..).zip(flags);
    let mut pick = |count: usize, index, passes: bool| {
        picks[count % CHUNK] = index;
        count + usize::from(passes)
    };
    match negated {
        true => indexed.fold(0, |count, (index, &flag)| pick(count, index, flag == 0)),
        false => indexed.fold(0, |count, (index, &flag)| pick(count, index, flag != 0)),
    }
}
