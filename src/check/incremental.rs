//! Checking a module again after edits, at the cost of what they touched.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::changed::Dependencies;
use super::{Checker, Solved};
use crate::ir::{Function, FunctionId, Module, OpId, Source, Span, Stamp};
use crate::solve::rule_set::RuleSet;
use crate::solve::{Error, Location, Report};

/// Keeps the findings of a module up to date while it is edited, or while its text changes and is read again.
/// Only the functions that changed are solved again, with those that are tied to them and those that mention them.
///
/// ```
/// use tenure::Checker;
/// use tenure::ir::{Language, Source};
///
/// let text = "func.func @twice() {
///   %m = memref.alloc() : memref<f32>
///   memref.dealloc %m : memref<f32>
///   memref.dealloc %m : memref<f32>
///   return
/// }
/// func.func @other() { return }";
/// let checker = Checker::new();
/// let mut module = checker.read(Language::Mlir, Source::new("f.mlir", text)).remove(0)?;
/// let mut incremental = checker.incremental();
/// let finding = incremental.check(&module)?.findings[0].clone();
///
/// let function = module.function(finding.function_id).unwrap();
/// let second_free = function.op_at(finding.location.span).unwrap().handle();
/// module.erase_op(second_free)?;
/// assert!(incremental.check(&module)?.findings.is_empty());
/// assert_eq!(incremental.solved(), [finding.function_id]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Incremental<'c> {
    checker: &'c Checker,
    last: LastCheck,
}

/// What one check leaves for the next, which must be by the same checker.
#[derive(Default)]
pub(crate) struct LastCheck {
    /// What the last module was read from.
    source: Option<Arc<Source>>,
    /// That module as it was, unless its check failed.
    stamp: Option<Stamp>,
    links: Links,
    /// By function of that module: its key and its report.
    known: Vec<Option<(u64, Known)>>,
    report: Report,
    solved: Vec<FunctionId>,
}

/// Whom an edit to a function may concern. A link that an edit has cut stays, which only costs a comparison of keys.
#[derive(Default)]
struct Links {
    mentioned_by: BTreeSet<(FunctionId, FunctionId)>,
    /// In both directions.
    ties: BTreeSet<(FunctionId, FunctionId)>,
}

struct Known {
    report: Report,
    /// Where the function was written.
    place: Location,
}

impl Checker {
    /// Starts to check a module that will change.
    pub fn incremental(&self) -> Incremental<'_> {
        Incremental {
            checker: self,
            last: LastCheck::default(),
        }
    }
}

impl Incremental<'_> {
    /// What [`Checker::check`] would give now. The module may be the last one, or any other.
    pub fn check(&mut self, module: &Module) -> Result<&Report, Error> {
        self.last.renew(self.checker, module)
    }

    /// The functions that the last check had to solve, in order.
    pub fn solved(&self) -> &[FunctionId] {
        &self.last.solved
    }
}

impl LastCheck {
    pub(crate) fn renew(&mut self, checker: &Checker, module: &Module) -> Result<&Report, Error> {
        let rules = checker.rule_set(module.language)?;
        let last_source = self.source.replace(module.source.clone());
        let is_same_text = last_source.is_some_and(|last| Arc::ptr_eq(&last, &module.source));
        let (last_stamp, stamp) = (self.stamp.take(), module.stamp());
        // Where functions were only edited in place, no other keys than those near them can differ.
        let (functions, mut earlier) = match last_stamp.and_then(|last| stamp.edited_since(&last)) {
            Some(edited) => {
                self.links
                    .add(&checker.dependencies(module, edited.clone()));
                let near = self.links.near(edited);
                let earlier = self.forget(&near);
                (near, earlier)
            }
            None => (module.function_ids().collect(), self.forget_all(module)),
        };
        let among = checker.dependencies(module, functions.clone());
        self.links.add(&among);
        let current = &mut self.known;
        let groups = checker.solve_changed_among(module, &among, |id, key| {
            let known = earlier.remove(&key).zip(module.function(id));
            current[id.index()] = known
                .and_then(|(known, function)| known.moved_to(function, is_same_text, rules))
                .map(|known| (key, known));
            current[id.index()].is_some()
        })?;
        self.solved.clear();
        for Solved { id, key, report } in groups.into_iter().flatten() {
            self.solved.push(id);
            let place = module.function(id).map(place_of);
            current[id.index()] = place.map(|place| (key, Known { report, place }));
        }
        self.solved.sort_unstable();
        for (_, known) in functions.iter().flat_map(|id| &current[id.index()]) {
            self.report.append(known.report.clone());
        }
        self.report.sort();
        self.stamp = Some(stamp);
        Ok(&self.report)
    }

    /// Takes out what is known of some functions, and gives it by key.
    fn forget(&mut self, functions: &[FunctionId]) -> FxHashMap<u64, Known> {
        let known = functions
            .iter()
            .filter_map(|id| self.known[id.index()].take());
        let known: Vec<_> = known.collect();
        (self.report).remove(functions, known.iter().map(|(_, known)| &known.report));
        known.into_iter().collect()
    }

    /// The same for all, which leaves room for the functions of `module`.
    fn forget_all(&mut self, module: &Module) -> FxHashMap<u64, Known> {
        (self.links, self.report) = Default::default();
        let mut earlier = FxHashMap::with_capacity_and_hasher(self.known.len(), Default::default());
        earlier.extend(self.known.drain(..).flatten());
        self.known.resize_with(module.functions.len(), || None);
        earlier
    }
}

impl Links {
    fn add(&mut self, dependencies: &Dependencies) {
        let ties = dependencies.ties.iter();
        self.ties
            .extend(ties.flat_map(|&(one, other)| [(one, other), (other, one)]));
        self.mentioned_by.extend(&dependencies.mentions);
    }

    /// The edited functions, those that mention one, and all that are tied to any of these, in order.
    fn near(&self, edited: Vec<FunctionId>) -> Vec<FunctionId> {
        let mut pending: Vec<_> = edited
            .iter()
            .flat_map(|&id| linked(&self.mentioned_by, id))
            .collect();
        pending.extend(edited);
        let mut found = BTreeSet::new();
        while let Some(id) = pending.pop() {
            if found.insert(id) {
                pending.extend(linked(&self.ties, id));
            }
        }
        found.into_iter().collect()
    }
}

fn linked(
    pairs: &BTreeSet<(FunctionId, FunctionId)>,
    from: FunctionId,
) -> impl Iterator<Item = FunctionId> {
    let later = pairs.range((from, FunctionId::TOP)..);
    later.map_while(move |&(first, second)| (first == from).then_some(second))
}

impl Known {
    /// The report for a function with the same key, unless it cannot be brought to that function's place.
    fn moved_to(
        mut self,
        function: &Function,
        is_same_text: bool,
        rules: &RuleSet,
    ) -> Option<Self> {
        let (id, place) = (function.handle().id(), place_of(function));
        let Report { findings, summary } = &mut self.report;
        findings.iter_mut().for_each(|it| it.function_id = id);
        summary.remarks_mut().for_each(|it| it.function_id = id);
        summary
            .allocations
            .iter_mut()
            .for_each(|it| it.function_id = id);
        let points_nowhere = findings.is_empty() && summary.remarks_mut().next().is_none();
        let old = std::mem::replace(&mut self.place, place.clone());
        if points_nowhere || is_same_text && old.span == place.span {
            return Some(self);
        }
        let old_text = old.source.text().get(old.span.range())?;
        if old_text != function.whole_text() || rules.may_name_lines(&self.report) {
            return None;
        }
        for Location { source, span } in self.report.locations_mut() {
            if !Arc::ptr_eq(source, &old.source) || span.end > old.span.end {
                return None;
            }
            let moved = |at: u32| Some(at.checked_sub(old.span.start)? + place.span.start);
            *span = Span {
                start: moved(span.start)?,
                end: moved(span.end)?,
            };
            *source = place.source.clone();
        }
        Some(self)
    }
}

fn place_of(function: &Function) -> Location {
    Location {
        source: function.source.clone(),
        span: function[OpId::ROOT].span,
    }
}
