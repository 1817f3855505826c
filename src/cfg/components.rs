//! The groups of functions that must be solved together.

use petgraph::unionfind::UnionFind;

use super::function_set::FunctionSet;
use super::grouped::Grouped;
use crate::ir::FunctionId;

/// A partition of a module's functions.
pub(crate) struct Components(Grouped<FunctionId>);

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
        let mut groups_seen = 0;
        for label in &mut groups {
            *label = *group_of_set[*label as usize].get_or_insert_with(|| {
                groups_seen += 1;
                groups_seen - 1
            });
        }
        let members = groups.iter().copied().zip(set.ids().iter().copied());
        Self(Grouped::new(groups_seen as usize, members))
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &[FunctionId]> {
        self.0.iter()
    }
}
