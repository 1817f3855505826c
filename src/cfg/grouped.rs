//! Items sorted into numbered groups.

/// Each group keeps its items in the order in which they were given.
pub(super) struct Grouped<T> {
    items: Vec<T>,
    /// Where each group ends.
    ends: Vec<u32>,
}

impl<T: Copy> Grouped<T> {
    /// Each item comes after the number of its group, which is less than `count`.
    pub(super) fn new(count: usize, given: impl Iterator<Item = (u32, T)> + Clone) -> Self {
        let mut ends = vec![0; count];
        let counted = given.clone().map(|(group, item)| {
            ends[group as usize] += 1;
            item
        });
        let mut items = Vec::from_iter(counted);
        // Each size becomes a start, and then moves on to the end.
        let mut start = 0;
        for end in &mut ends {
            start += std::mem::replace(end, start);
        }
        for (group, item) in given {
            let end = &mut ends[group as usize];
            items[*end as usize] = item;
            *end += 1;
        }
        Self { items, ends }
    }

    #[inline]
    pub(super) fn get(&self, group: usize) -> &[T] {
        let start = group.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.items[start as usize..self.ends[group] as usize]
    }

    /// The number of groups.
    pub(super) fn len(&self) -> usize {
        self.ends.len()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &[T]> {
        (0..self.ends.len()).map(|group| self.get(group))
    }
}
