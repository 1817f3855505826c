//! The effects that name operands and results only by their positions, and so need no look at an op's text.

use std::ops::Range;

use smallvec::SmallVec;

use super::effect::{Argument, Effect};
use super::found::Item;
use super::list::List;
use super::selector::{Locator, Slice};
use crate::ir::{Function, Likeness, OpId};

/// How many values an op has. A *place* counts through its operands and then its results.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Counts {
    pub(crate) operands: u32,
    pub(crate) results: u32,
}

impl Locator {
    fn is_by_position(&self) -> bool {
        let lists = (&self.custom.list, &self.generic.list);
        matches!(
            lists,
            (List::Operands, List::Operands) | (List::Results, List::Results)
        ) && self.custom.slices == self.generic.slices
    }

    fn places(&self, counts: Counts) -> Range<usize> {
        let (operands, results) = (counts.operands as usize, counts.results as usize);
        let all = match self.custom.list {
            List::Operands => 0..operands,
            _ => operands..operands + results,
        };
        self.custom.slices.iter().fold(all, |places, slice| {
            let part = slice.within(places.len()).unwrap_or_default();
            places.start + part.start..places.start + part.end
        })
    }
}

impl Effect {
    fn named_parts(&self) -> impl Iterator<Item = &Locator> {
        self.arguments.iter().filter_map(|argument| match argument {
            Argument::Part(part) => Some(part),
            _ => None,
        })
    }

    /// The parts that it names or tests.
    fn parts(&self) -> impl Iterator<Item = &Locator> {
        let tested = self.conditions.iter().map(|condition| &condition.part);
        self.named_parts().chain(tested)
    }

    /// Whether those are operands or results, by the same positions in either form.
    pub(crate) fn is_by_position(&self) -> bool {
        self.parts().all(Locator::is_by_position)
    }

    /// Whether all that it reads of an op is which keywords and attributes that has.
    pub(crate) fn reads_only_attributes(&self) -> bool {
        let is_attribute = |part: &Locator| matches!(part.custom.list, List::Attribute(_));
        self.arguments.is_empty() && self.parts().all(is_attribute)
    }

    /// Whether it finds the same in all ops of this one's `likeness`, whatever their literals.
    pub(crate) fn is_settled_by(&self, likeness: Likeness, function: &Function, op: OpId) -> bool {
        let is_placed = |part: &Locator| part.selector(function, op).list.is_placed_by_shape();
        let is_fixed = |part: &Locator| {
            let found = part.find(function, op);
            let mut texts = found.items().filter_map(Item::text);
            texts.all(|text| likeness.fixes(text))
        };
        let compared = self.conditions.iter().filter(|it| !it.one_of.is_empty());
        let mut read = self.named_parts().chain(compared.map(|it| &it.part));
        self.parts().all(is_placed) && read.all(is_fixed)
    }

    /// Visits each row that an effect by position states of an op. For each argument it has the place of the value
    /// that it names, or else the number of the row.
    pub(crate) fn for_each_row_of_places(&self, counts: Counts, mut visit: impl FnMut(&[usize])) {
        let mut conditions = self.conditions.iter();
        if conditions.any(|it| it.part.places(counts).is_empty() != it.is_negated) {
            return;
        }
        // For each argument: where it starts, and whether it goes on from row to row.
        let (mut starts, mut rows) = (SmallVec::<[_; 4]>::new(), None);
        for argument in &self.arguments {
            let Argument::Part(part) = argument else {
                starts.push((0, true));
                continue;
            };
            let is_single = matches!(part.custom.slices.last(), Some(Slice::One { .. }));
            let places = part.places(counts);
            if !is_single || places.is_empty() {
                rows = Some(places.len().min(rows.unwrap_or(usize::MAX)));
            }
            starts.push((places.start, !is_single));
        }
        for row in 0..rows.unwrap_or(1) {
            let places = starts
                .iter()
                .map(|&(start, goes_on)| start + row * usize::from(goes_on));
            visit(&places.collect::<SmallVec<[_; 4]>>());
        }
    }
}
