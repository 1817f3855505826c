//! Solving only the functions whose findings may differ from those of an earlier check.
//!
//! A function's *key* is a hash of all that its findings follow from: its text, that of the functions
//! which are tied to it or which those mention, and the text outside all functions. Edited modules,
//! files that are read again and the dumps of a log are all compared by their keys.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::Checker;
use crate::cfg::{Components, Reach};
use crate::ir::{FunctionId, Module, Symbol};
use crate::solve::{Error, Grouping, Report};

/// A function that was solved again.
pub(crate) struct Solved {
    pub(crate) id: FunctionId,
    pub(crate) key: u64,
    pub(crate) report: Report,
}

/// What the findings of some functions depend on.
pub(super) struct Dependencies {
    /// The functions, which ascend.
    functions: Vec<FunctionId>,
    /// By function: for each of them, a hash of its text and of all that it names.
    hashes: Vec<u64>,
    /// Each function that one of them names, and that one.
    pub(super) mentions: Vec<(FunctionId, FunctionId)>,
    /// The pairs that must be solved together.
    pub(super) ties: Vec<(FunctionId, FunctionId)>,
}

impl Checker {
    /// Solves each group of tied functions of which one is not known under its key, and gives those groups.
    /// `is_known` is asked about every function.
    pub(crate) fn solve_changed(
        &self,
        module: &Module,
        is_known: impl FnMut(FunctionId, u64) -> bool,
    ) -> Result<Vec<Vec<Solved>>, Error> {
        let all = self.dependencies(module, module.function_ids().collect());
        self.solve_changed_among(module, &all, is_known)
    }

    /// The same among some functions, to which no other is tied.
    pub(super) fn solve_changed_among(
        &self,
        module: &Module,
        among: &Dependencies,
        mut is_known: impl FnMut(FunctionId, u64) -> bool,
    ) -> Result<Vec<Vec<Solved>>, Error> {
        let groups = Components::new(among.functions.iter().copied(), among.ties.iter().copied());
        let mut changed = Vec::new();
        for group in groups.iter() {
            let own = |id: &FunctionId| among.hashes[id.index()];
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
        let mut reports =
            self.check_components(&context, components.iter(), Grouping::ByFunction)?;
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

    /// The cost follows the number of those functions and of their references, not that of their ops.
    pub(super) fn dependencies(&self, module: &Module, functions: Vec<FunctionId>) -> Dependencies {
        let top = self.context_of(module, [FunctionId::TOP].into_iter());
        let follows_calls = module.language.definition().follows_calls;
        let surroundings = module.digest(module.top()).hash;
        let (mut mentions, mut ties) = (Vec::new(), Vec::new());
        if functions.first() == Some(&FunctionId::TOP) {
            // A table of functions outside them all, such as a type descriptor, does not tie them.
            ties.extend(
                top.tied_to(FunctionId::TOP)
                    .map(|callee| (FunctionId::TOP, callee)),
            );
        }
        let mut hashes = vec![0; module.functions.len()];
        for (id, function) in functions
            .iter()
            .filter_map(|&id| Some((id, module.function(id)?)))
        {
            let digest = module.digest(function);
            let mut hasher = DefaultHasher::new();
            (surroundings, digest.hash, function.parent).hash(&mut hasher);
            for (index, &(op, span)) in digest.mentions.iter().enumerate() {
                let symbol = top.resolve(id, function, op, function.text(span));
                let Some(Symbol::Function(other)) = symbol else {
                    // A symbol that names nothing is no fault in a fragment.
                    let lacks = [module.is_fragment, module.has_lost_symbols];
                    lacks.map(|it| it && symbol.is_none()).hash(&mut hasher);
                    continue;
                };
                let Some(named) = module.function(other).filter(|_| other != id) else {
                    continue;
                };
                (index, module.digest(named).hash).hash(&mut hasher);
                mentions.push((other, id));
                if follows_calls && id != FunctionId::TOP && top.reach.ties_to(named) {
                    ties.push((id, other));
                }
            }
            hashes[id.index()] = hasher.finish();
            ties.extend((top.reach == Reach::Module).then_some((id, FunctionId::TOP)));
        }
        Dependencies {
            functions,
            hashes,
            mentions,
            ties,
        }
    }
}

fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
