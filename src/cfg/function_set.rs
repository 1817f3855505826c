//! Some functions of a module, each with its place among them.

use crate::ir::FunctionId;

#[derive(Default)]
pub(crate) struct FunctionSet {
    /// They ascend.
    ids: Vec<FunctionId>,
    /// By distance from the first id: one more than the place, or 0. It is empty where the ids are far apart,
    /// or have no gaps.
    places: Vec<u32>,
}

impl FunctionSet {
    pub(crate) fn new(ids: impl Iterator<Item = FunctionId>) -> Self {
        /// A table may have so many slots for each function.
        const MOST_SLOTS: usize = 8;
        let (mut ids, mut places): (Vec<_>, _) = (ids.collect(), Vec::new());
        ids.sort_unstable();
        ids.dedup();
        if let Some((first, last)) = ids.first().zip(ids.last())
            && (ids.len()..MOST_SLOTS * ids.len()).contains(&(last.index() - first.index()))
        {
            places = vec![0; last.index() - first.index() + 1];
            for (place, id) in (1..).zip(&ids) {
                places[id.index() - first.index()] = place;
            }
        }
        Self { ids, places }
    }

    pub(crate) fn ids(&self) -> &[FunctionId] {
        &self.ids
    }

    #[inline]
    pub(crate) fn place(&self, id: FunctionId) -> Option<usize> {
        let distance = id.index().checked_sub(self.ids.first()?.index())?;
        match self.places.get(distance) {
            Some(&place) => (place as usize).checked_sub(1),
            None if self.ids.get(distance) == Some(&id) => Some(distance),
            None => self.ids.binary_search(&id).ok(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_are_the_same_for_close_and_for_distant_ids() {
        for step in [1, 3, 100] {
            let set = FunctionSet::new(
                [7, 5, 6, 5]
                    .into_iter()
                    .map(|it| FunctionId::new(it * step)),
            );
            for index in 0..1000 {
                let expected = (5..8).position(|it| it * step == index);
                assert_eq!(set.place(FunctionId::new(index)), expected);
            }
        }
    }
}
