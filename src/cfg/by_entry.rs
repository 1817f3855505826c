//! Visiting only the ops whose table entries matter to a relation.

use std::borrow::Cow;
use std::hint::black_box;
use std::sync::Arc;

use fixedbitset::FixedBitSet;
use smallvec::SmallVec;

use super::grouped::Grouped;
use super::{Batch, Id, Member, Point, Site};
use crate::ir::{Function, OpId};
use crate::tables::{Counts, OpEntry, Role, Trait};

/// In a batch with more points than this, each op that a pass visits is a cache miss.
const CACHED_POINTS: usize = 1 << 15;
/// So many are touched in a short loop first, which lets the processor wait for them side by side.
pub(super) const FETCHED_TOGETHER: usize = 64;

/// What a pass looks at in each op. It only saves time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reads {
    /// Only its entry, and which op it is.
    Nothing,
    Values,
    /// The text too, unless the op is [like](Function::likeness) others.
    NewText,
    Text,
}

/// A batch's points, sorted by the number of their entry.
pub(super) struct ByEntry {
    points: Grouped<u32>,
    /// By entry that [`has_values_listed`], for each of its ops: the number of operands and of results, and then those
    /// as the rules' `Value`. Many relations are stated from these alone, which spares each a visit to the ops.
    values: Vec<Vec<u32>>,
    /// Those of these entries of which some op has a successor.
    branching: FixedBitSet,
}

fn has_values_listed(entry: &OpEntry) -> bool {
    !entry.effects.is_empty() || entry.has_role(Role::Callee) || entry.is(Trait::Transform)
}

/// Stands for two counts that do not fit in one cell, and that follow it.
const LONG_COUNTS: u32 = u32::MAX;

#[inline]
fn list_counts(operands: u32, results: u32, list: &mut Vec<u32>) {
    match operands.max(results) < u16::MAX.into() {
        true => list.push(operands << 16 | results),
        false => list.extend([LONG_COUNTS, operands, results]),
    }
}

/// The counts that a list starts with, and the rest of it.
#[inline]
fn split_counts(list: &[u32]) -> Option<(Counts, &[u32])> {
    match *list {
        [LONG_COUNTS, operands, results, ref rest @ ..] => {
            Some((Counts { operands, results }, rest))
        }
        [both, ref rest @ ..] => {
            let (operands, results) = (both >> 16, both & 0xffff);
            Some((Counts { operands, results }, rest))
        }
        [] => None,
    }
}

impl ByEntry {
    fn new(batch: &Batch<'_>) -> Self {
        /// The counts, and as many values as most ops have at most.
        const USUAL_LEN: usize = 5;
        let entries = batch.entries.entries();
        let numbered = batch
            .entry_numbers
            .iter()
            .copied()
            .zip(0..batch.points.len() as u32);
        // The first entry is that of the points which are no ops.
        let points = Grouped::new(entries.len(), numbered.filter(|it| it.0 != 0));
        let mut branching = FixedBitSet::with_capacity(entries.len());
        let room = |(entry, points): (&Arc<OpEntry>, &[u32])| {
            has_values_listed(entry).then(|| Vec::with_capacity(USUAL_LEN * points.len()))
        };
        let mut values = Vec::from_iter(entries.iter().zip(points.iter()).map(room));
        for member in &batch.members {
            let function = member.function;
            for point in member.points.clone() {
                if let Some(all) = &mut values[batch.entry_number(point)]
                    && let Site::Op(op) = batch.site(point)
                {
                    let (operands, results) = (function.operands(op), function.results(op));
                    if function[op].successors.len > 0 {
                        branching.insert(batch.entry_number(point));
                    }
                    list_counts(operands.len() as u32, results.len() as u32, all);
                    (operands.iter()).for_each(|it| all.push(member.value(it.value).cell()));
                    results.for_each(|it| all.push(member.value(it).cell()));
                }
            }
        }
        let values = values.into_iter().map(Option::unwrap_or_default).collect();
        Self {
            points,
            values,
            branching,
        }
    }
}

impl<'m> Batch<'m> {
    /// The numbers of the entries that are `wanted`.
    #[inline]
    pub(crate) fn numbers_of(&self, wanted: impl Fn(&OpEntry) -> bool) -> SmallVec<[usize; 16]> {
        let entries = self.entries.entries();
        (1..entries.len())
            .filter(|&number| wanted(&entries[number]))
            .collect()
    }

    /// How many ops have one of these entries.
    pub(crate) fn count_ops_of(&self, entries: &[usize]) -> usize {
        let count = |&entry: &usize| self.by_entry().points.get(entry).len();
        entries.iter().map(count).sum()
    }

    /// Visits all ops in order.
    #[inline]
    pub(crate) fn for_every_op(&self, mut visit: impl FnMut(&Member<'m>, Point, OpId)) {
        for member in &self.members {
            for point in member.points.clone() {
                if let Site::Op(op) = self.site(point) {
                    visit(member, point, op);
                }
            }
        }
    }

    /// Visits, in order, each op whose entry is `wanted`. Its cost follows the number of those ops.
    #[inline]
    pub(crate) fn for_each_op(
        &self,
        wanted: impl Fn(&OpEntry) -> bool,
        visit: impl FnMut(&Member<'m>, Point, OpId, &OpEntry),
    ) {
        self.for_each_op_of(&self.numbers_of(wanted), Reads::Values, visit);
    }

    /// The same by the numbers of the entries.
    #[inline]
    pub(crate) fn for_each_op_of(
        &self,
        wanted: &[usize],
        reads: Reads,
        mut visit: impl FnMut(&Member<'m>, Point, OpId, &OpEntry),
    ) {
        let (mut fetched, mut member) = (0, 0);
        for points in self.points_of(wanted).chunks(FETCHED_TOGETHER) {
            if self.points.len() > CACHED_POINTS && reads != Reads::Nothing {
                self.fetch(points, &mut fetched, reads);
            }
            for point in points.iter().map(|&it| Point::from_cell(it)) {
                if let Some((member, op)) = self.next_op(point, &mut member) {
                    visit(member, point, op, self.entry(point));
                }
            }
        }
    }

    /// The op at a point. `member` is the number of a function that is not after that of the op, and moves up to it.
    #[inline(always)]
    fn next_op(&self, point: Point, member: &mut usize) -> Option<(&Member<'m>, OpId)> {
        while self.members[*member].points.end <= point {
            *member += 1;
        }
        match self.site(point) {
            Site::Op(op) => Some((&self.members[*member], op)),
            _ => None,
        }
    }

    /// Brings some ops into the cache.
    fn fetch(&self, points: &[u32], member: &mut usize, reads: Reads) {
        let ops = points
            .iter()
            .filter_map(|&it| self.next_op(Point::from_cell(it), member));
        let ops: SmallVec<[_; FETCHED_TOGETHER]> = ops.map(|(it, op)| (it.function, op)).collect();
        let of_each = |read: fn(&Function, OpId) -> usize| {
            black_box(
                ops.iter()
                    .fold(0, |all, &(function, op)| all ^ read(function, op)),
            );
        };
        of_each(|function, op| function[op].name_at as usize);
        of_each(|function, op| {
            function
                .operands(op)
                .first()
                .map_or(0, |it| it.value.index())
        });
        match reads {
            Reads::Nothing | Reads::Values => {}
            Reads::NewText => of_each(|function, op| match function.likeness(op) {
                Some(_) => 0,
                None => function.text(function[op].span).len(),
            }),
            Reads::Text => of_each(|function, op| function.text(function[op].span).len()),
        }
    }

    /// [`Self::for_each_op_of`] with only the number of the op's entry, and its operands and then its results as cells.
    /// The entries must have effects or a callee, or be those of transform ops.
    #[inline]
    pub(crate) fn for_values_of(
        &self,
        wanted: &[usize],
        mut visit: impl FnMut(Point, usize, Counts, &[u32]),
    ) {
        if wanted.is_empty() {
            return;
        }
        let mut unread: SmallVec<[&[u32]; 64]> = SmallVec::new();
        for &entry in wanted {
            debug_assert!(has_values_listed(&self.entries.entries()[entry]));
            unread.resize(unread.len().max(entry + 1), &[]);
            unread[entry] = &self.by_entry().values[entry];
        }
        for point in self
            .points_of(wanted)
            .iter()
            .map(|&it| Point::from_cell(it))
        {
            let entry = match *wanted {
                [only] => only,
                _ => self.entry_number(point),
            };
            if let Some((counts, rest)) = split_counts(unread[entry]) {
                let values;
                let len = counts.operands as usize + counts.results as usize;
                (values, unread[entry]) = rest.split_at(len);
                visit(point, entry, counts, values);
            }
        }
    }

    /// Whether each op of an entry with a callee names that, and has no successor.
    pub(crate) fn are_plain_calls(&self, entry: usize) -> bool {
        self.bound_calls.is_empty() && !self.by_entry().branching[entry]
    }

    fn by_entry(&self) -> &ByEntry {
        self.by_entry.get_or_init(|| ByEntry::new(self))
    }

    fn points_of(&self, entries: &[usize]) -> Cow<'_, [u32]> {
        let lists = entries
            .iter()
            .map(|&entry| self.by_entry().points.get(entry));
        if entries.len() < 2 {
            return lists.last().unwrap_or_default().into();
        }
        let mut all = Vec::with_capacity(lists.clone().map(<[_]>::len).sum());
        let mut points = FixedBitSet::with_capacity(self.points.len());
        lists.for_each(|list| list.iter().for_each(|it| points.insert(it.index())));
        all.extend(points.ones().map(|point| point as u32));
        all.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_of_any_size_are_read_back() {
        let sizes = [0, 3, 0xfffe, 0xffff, 0x1_0000, u32::MAX];
        for (operands, results) in sizes
            .into_iter()
            .flat_map(|it| sizes.map(|other| (it, other)))
        {
            let mut list = Vec::new();
            list_counts(operands, results, &mut list);
            list.push(7);
            let (counts, rest) = split_counts(&list).unwrap();
            assert_eq!(
                (counts.operands, counts.results, rest),
                (operands, results, &[7][..])
            );
        }
    }
}
