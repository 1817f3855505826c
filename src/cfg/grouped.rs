//! Items sorted into numbered groups.

/// Each group keeps its items in the order in which they were given.
pub(super) struct Grouped<T> {
    items: Vec<T>,
    /// Where each group ends.
    ends: Vec<u32>,
}

impl<T: Copy> Grouped<T> {
    /// Puts `item(n)` into the group `groups[n]`, which is less than `count`.
    pub(super) fn new(groups: &[u32], count: usize, item: impl Fn(usize) -> T) -> Self {
        let mut ends = vec![0; count];
        for &group in groups {
            ends[group as usize] += 1;
        }
        // Each size becomes a start, and then moves on to the end.
        let mut start = 0;
        for end in &mut ends {
            start += std::mem::replace(end, start);
        }
        let mut items = Vec::from_iter((0..groups.len()).map(&item));
        for (number, &group) in groups.iter().enumerate() {
            let end = &mut ends[group as usize];
            items[*end as usize] = item(number);
            *end += 1;
        }
        Self { items, ends }
    }

    #[inline]
    pub(super) fn get(&self, group: usize) -> &[T] {
        let start = group.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.items[start as usize..self.ends[group] as usize]
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &[T]> {
        (0..self.ends.len()).map(|group| self.get(group))
    }
}
