//! Solving only the functions whose findings may differ from those of an earlier check.
//!
//! A function's *key* is a hash of all that its findings follow from: its text, that of the functions
//! which are tied to it or which those mention, and the text outside all functions. Edited modules,
//! files that are read again and the dumps of a log are all compared by their keys.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::Checker;
use crate::cfg::Components;
use crate::ir::{FunctionId, Module, Symbol};
use crate::solve::{Error, Report};

/// A function that was solved again.
pub(crate) struct Solved {
    pub(crate) id: FunctionId,
    pub(crate) key: u64,
    pub(crate) report: Report,
}

impl Checker {
    /// Solves each group of tied functions of which one is not known under its key, and gives those groups.
    /// `is_known` is asked about every function.
    pub(crate) fn solve_changed(
        &self,
        module: &Module,
        mut is_known: impl FnMut(FunctionId, u64) -> bool,
    ) -> Result<Vec<Vec<Solved>>, Error> {
        let (hashes, groups) = self.dependencies(module);
        let mut changed = Vec::new();
        for group in groups.iter() {
            let own = |id: &FunctionId| hashes[id.index()];
            let all = group.iter().map(own).fold(0, u64::wrapping_add);
            let keys = || group.iter().map(|id| (*id, hash_of((all, own(id)))));
            if keys().filter(|&(id, key)| !is_known(id, key)).count() > 0 {
                changed.push(keys().collect::<Vec<_>>());
            }
        }
        if changed.is_empty() {
            return Ok(Vec::new());
        }
        let mut ids: Vec<_> = changed.iter().flatten().map(|&(id, _)| id).collect();
        ids.sort_unstable();
        let context = self.context_of(module, ids.iter().copied());
        let components = context.components_of(ids.iter().copied());
        let mut reports = self.check_components(&context, components.iter())?;
        reports.sort_unstable_by_key(|&(id, _)| id);
        let mut solved = |(id, key)| {
            let index = reports.binary_search_by_key(&id, |&(id, _)| id).ok()?;
            let report = std::mem::take(&mut reports[index].1);
            Some(Solved { id, key, report })
        };
        let groups = changed.into_iter();
        Ok(groups
            .map(|group| group.into_iter().filter_map(&mut solved).collect())
            .collect())
    }

    /// For each function, a hash of its text and of all that it names; and the groups of tied functions.
    /// The cost follows the number of functions and references, not that of ops.
    fn dependencies(&self, module: &Module) -> (Vec<u64>, Components) {
        let top = self.context_of(module, [FunctionId::TOP].into_iter());
        let follows_calls = module.language.definition().follows_calls;
        let surroundings = module.digest(module.top()).hash;
        // A table of functions outside them all, such as a type descriptor, does not tie them.
        let callees = top.tied_to(FunctionId::TOP);
        let mut ties: Vec<_> = callees.map(|callee| (FunctionId::TOP, callee)).collect();
        let mut hashes = vec![0; module.functions.len()];
        for (id, function) in module.functions() {
            let digest = module.digest(function);
            let mut hasher = DefaultHasher::new();
            (surroundings, digest.hash, function.parent).hash(&mut hasher);
            for (index, &(op, span)) in digest.mentions.iter().enumerate() {
                let symbol = top.resolve(id, function, op, function.text(span));
                let Some(Symbol::Function(other)) = symbol else {
                    // A symbol that names nothing is no fault in a fragment.
                    (symbol.is_none() && module.is_fragment).hash(&mut hasher);
                    continue;
                };
                let Some(named) = module.function(other).filter(|_| other != id) else {
                    continue;
                };
                (index, module.digest(named).hash).hash(&mut hasher);
                if follows_calls && id != FunctionId::TOP && !named.is_declaration() {
                    ties.push((id, other));
                }
            }
            hashes[id.index()] = hasher.finish();
            ties.extend(top.is_one_component.then_some((id, FunctionId::TOP)));
        }
        let groups = Components::new(module, module.function_ids(), ties.into_iter());
        (hashes, groups)
    }
}

fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
