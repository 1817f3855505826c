//! Visiting only the ops whose table entries matter to a relation.

use fixedbitset::FixedBitSet;
use smallvec::SmallVec;

use super::{Batch, Id, Member, Point, Site};
use crate::ir::OpId;
use crate::tables::OpEntry;

/// A batch's points, sorted by the number of their entry.
pub(super) struct ByEntry {
    points: Vec<u32>,
    /// Where each entry's points end.
    ends: Vec<u32>,
}

impl ByEntry {
    fn new(batch: &Batch<'_>) -> Self {
        let mut ends = vec![0; batch.entries.entries().len()];
        for point in &batch.points {
            ends[point.entry as usize] += 1;
        }
        let mut start = 0;
        for end in &mut ends {
            start += std::mem::replace(end, start);
        }
        let mut points = vec![0; batch.points.len()];
        for (number, point) in (0..).zip(&batch.points) {
            let end = &mut ends[point.entry as usize];
            points[*end as usize] = number;
            *end += 1;
        }
        Self { points, ends }
    }

    /// `entry` is never 0, which belongs to headers and resume points.
    fn of(&self, entry: usize) -> &[u32] {
        &self.points[self.ends[entry - 1] as usize..self.ends[entry] as usize]
    }
}

impl<'m> Batch<'m> {
    /// Visits, in order, each op whose entry is `wanted`. Its cost follows the number of those ops.
    #[inline]
    pub(crate) fn for_each_op(
        &self,
        wanted: impl Fn(&OpEntry) -> bool,
        visit: impl FnMut(&Member<'m>, Point, OpId, &OpEntry),
    ) {
        let entries = self.entries.entries();
        let wanted: SmallVec<[usize; 16]> = (1..entries.len())
            .filter(|&number| wanted(&entries[number]))
            .collect();
        self.for_each_op_of(&wanted, visit);
    }

    /// The same by the numbers of the entries.
    #[inline]
    pub(crate) fn for_each_op_of(
        &self,
        wanted: &[usize],
        mut visit: impl FnMut(&Member<'m>, Point, OpId, &OpEntry),
    ) {
        if wanted.is_empty() {
            return;
        }
        let (entries, mut member) = (self.entries.entries(), 0);
        for number in self.points_of(wanted).ones() {
            while self.members[member].points.end.index() <= number {
                member += 1;
            }
            let point = self.points[number];
            if let Site::Op(op) = point.site {
                visit(
                    &self.members[member],
                    Point::at(number),
                    op,
                    &entries[point.entry as usize],
                );
            }
        }
    }

    fn points_of(&self, entries: &[usize]) -> FixedBitSet {
        let by_entry = self.by_entry.get_or_init(|| ByEntry::new(self));
        let mut points = FixedBitSet::with_capacity(self.points.len());
        for &point in entries.iter().flat_map(|&entry| by_entry.of(entry)) {
            points.insert(point.index());
        }
        points
    }
}
