//! The groups of functions that must be solved together.

use petgraph::unionfind::UnionFind;

use super::function_set::FunctionSet;
use crate::ir::FunctionId;

/// A partition of a module's functions.
pub(crate) struct Components {
    functions: Vec<FunctionId>,
    /// Where each group ends.
    ends: Vec<usize>,
}

impl Components {
    /// The groups into which `ties` join `functions`, in the order of their first members.
    pub(crate) fn new(
        functions: impl Iterator<Item = FunctionId>,
        ties: impl Iterator<Item = (FunctionId, FunctionId)>,
    ) -> Self {
        let set = FunctionSet::new(functions);
        let count = set.ids().len();
        let mut sets = UnionFind::<u32>::new(count);
        ties.for_each(|(one, other)| {
            if let Some((one, other)) = set.place(one).zip(set.place(other)) {
                sets.union(one as u32, other as u32);
            }
        });
        let (mut groups, mut group_of_set) = (sets.into_labeling(), vec![None; count]);
        let mut ends = Vec::new();
        for label in &mut groups {
            *label = *group_of_set[*label as usize].get_or_insert_with(|| {
                ends.push(0);
                ends.len() as u32 - 1
            });
            ends[*label as usize] += 1;
        }
        // Each size becomes a start, and then moves on to the end.
        let mut total = 0;
        (ends.iter_mut()).for_each(|size| total += std::mem::replace(size, total));
        let mut functions = set.ids().to_vec();
        for (&id, &group) in set.ids().iter().zip(&groups) {
            functions[ends[group as usize]] = id;
            ends[group as usize] += 1;
        }
        Self { functions, ends }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &[FunctionId]> {
        let mut start = 0;
        (self.ends.iter()).map(move |&end| &self.functions[std::mem::replace(&mut start, end)..end])
    }
}
