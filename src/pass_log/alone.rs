//! A function that is dumped without its module is solved with the latest dumps of those that calls tie to it.
//!
//! Taking all of them each time would make every dump cost as much as the module. So each dump earns credit by its
//! size, and what the credit does not pay for waits for the next dump of the module, or for the end of the log.

use std::cell::RefCell;
use std::mem::{replace, take};
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::faults::has_more_of_a_kind;
use super::records::Surroundings;
use super::{History, NO_RECORD};
use crate::ir::{Module, OpId, Span};
use crate::solve::Error;

/// All of these count ops. A small log never runs out of credit.
pub(super) const FIRST_CREDIT: usize = 20_000;
const CREDIT_PER_OP: usize = 8;
/// Callers are taken only up to this, since most faults show without them.
const MOST_WITH_CALLERS: usize = 2000;
/// A function's nearest callees cost no credit, up to this and a multiple of its own size.
const NEAREST: usize = 32;
const NEAREST_PER_OP: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ties {
    Callees,
    CalleesAndCallers,
}

impl History<'_> {
    pub(super) fn earn_credit(&mut self, module: &Module) {
        let ops = module.functions().map(|(_, function)| function.ops.len());
        self.credit += CREDIT_PER_OP * ops.sum::<usize>();
    }

    /// Moves the functions of a dump without their module into their records.
    pub(super) fn keep_alone(&mut self, mut module: Module, members: &[usize]) {
        // What lies between the functions can be told only while they are in place.
        module.digest(module.top());
        // Each keeps its place in the latest dump of its module.
        for (function, index) in module.functions.iter_mut().flatten().zip(members).skip(1) {
            let earlier = self.records.all[*index].function.as_ref();
            let earlier = earlier.or(self.current.earlier.get(index));
            function.parent = earlier.map_or(OpId::ROOT, |earlier| earlier.parent);
        }
        self.records.store(&mut module, members);
        self.lone = Some(Rc::new(RefCell::new(Surroundings {
            module,
            members: Vec::new(),
        })));
    }

    /// Checks such a dump.
    pub(super) fn observe_alone(&mut self, module: Module, members: &[usize]) -> Result<(), Error> {
        self.keep_alone(module, members);
        for &index in &members[1..] {
            let record = &self.records.all[index];
            if record.change.dump == self.dumps && record.solved_in < self.dumps {
                self.solve_within_credit(index)?;
            }
        }
        Ok(())
    }

    pub(super) fn solve_what_waits(&mut self) -> Result<(), Error> {
        for index in 0..self.records.all.len() {
            if self.records.all[index].is_waiting {
                let (tied, _) = self.tied_to(index, Ties::CalleesAndCallers, usize::MAX);
                self.solve_together(&tied, Ties::CalleesAndCallers)?;
            }
        }
        Ok(())
    }

    /// A function and those tied to it, with its callers if the credit allows, or `None` if it does not even allow
    /// the callees. So many ops are allowed `in_any_case`.
    pub(super) fn pay_for_tied(
        &mut self,
        seed: usize,
        in_any_case: usize,
    ) -> Option<(Vec<usize>, Ties)> {
        let with_callers = MOST_WITH_CALLERS.min(self.credit / 4);
        let ways = [
            (Ties::CalleesAndCallers, with_callers),
            (Ties::Callees, self.credit),
        ];
        ways.into_iter().find_map(|(ties, budget)| {
            let (tied, ops) = self.tied_to(seed, ties, budget.max(in_any_case));
            self.credit = self.credit.saturating_sub(ops.unwrap_or(tied.len()));
            ops.map(|_| (tied, ties))
        })
    }

    fn solve_within_credit(&mut self, seed: usize) -> Result<(), Error> {
        let nearest = NEAREST + NEAREST_PER_OP * self.records.all[seed].ops();
        if let Some((tied, ties)) = self.pay_for_tied(seed, nearest) {
            return self.solve_together(&tied, ties);
        }
        // What is found with some callees missing may be wrong. It only tells whether taking all is worth it.
        let (tied, _) = self.tied_to(seed, Ties::Callees, nearest);
        self.records.all[seed].is_waiting = true;
        if self.in_one_module(&tied, |history, module, members| {
            history.has_news(module, members, seed)
        })? {
            let (tied, _) = self.tied_to(seed, Ties::Callees, usize::MAX);
            self.solve_together(&tied, Ties::Callees)?;
        }
        Ok(())
    }

    /// Whether a module has a fault that its records do not. A callee's leak says nothing of a change in `seed`.
    fn has_news(&self, module: &Module, members: &[usize], seed: usize) -> Result<bool, Error> {
        let rules = self.checker.rule_set(module.language)?;
        let mut by_record: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for finding in self.checker.check(module)?.findings {
            let index = members[finding.function_id.index()];
            if index == seed || index != NO_RECORD && !rules.must_last(&finding.rule) {
                by_record.entry(index).or_default().push(finding);
            }
        }
        let mut by_record = by_record.into_iter();
        Ok(by_record
            .any(|(index, found)| has_more_of_a_kind(found, &self.records.all[index].faults)))
    }

    fn solve_together(&mut self, tied: &[usize], ties: Ties) -> Result<(), Error> {
        self.in_one_module(tied, |history, module, members| {
            history.judge(module, members, ties == Ties::CalleesAndCallers)
        })
    }

    /// A function and then those tied to it, nearest first, and how many ops these others have.
    /// Where that is more than `budget`, the list stops short and there is no number.
    pub(super) fn tied_to(
        &self,
        seed: usize,
        ties: Ties,
        budget: usize,
    ) -> (Vec<usize>, Option<usize>) {
        let (mut found, mut seen) = (vec![seed], FxHashSet::from_iter([seed]));
        let (mut next, mut ops) = (0, 0);
        while let Some(&index) = found.get(next) {
            next += 1;
            // A declaration ties nothing together, but its own callers may depend on it.
            let has_callers = ties == Ties::CalleesAndCallers
                && (index == seed || self.records.all[index].has_body());
            let callers = has_callers.then(|| self.records.callers(index));
            for other in self
                .records
                .callees(index)
                .chain(callers.into_iter().flatten())
            {
                let record = &self.records.all[other];
                if record.function.is_some() && seen.insert(other) {
                    ops += record.ops();
                    if ops > budget {
                        return (found, None);
                    }
                    found.push(other);
                }
            }
        }
        (found, Some(ops))
    }

    /// Puts the functions of some records into the latest dump of the first one's module, and takes them out again.
    /// In between, `work` gets that module and the record of each of its functions.
    pub(super) fn in_one_module<T: Default>(
        &mut self,
        records: &[usize],
        work: impl FnOnce(&mut Self, &Module, &[usize]) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let first = &self.records.all[records[0]];
        let (Some(function), Some(lone)) = (&first.function, self.lone.clone()) else {
            return Ok(T::default());
        };
        let parent = function.parent;
        let surroundings = first.surroundings.clone().unwrap_or_else(|| lone.clone());
        let Some(top) = surroundings.borrow_mut().module.functions[0].take() else {
            return Ok(T::default());
        };
        let mut members = [&[NO_RECORD], records].concat();
        members[1..].sort_unstable();
        let (mut functions, mut parents) = (vec![None], Vec::new());
        for &index in &members[1..] {
            let mut function = self.records.all[index].function.take();
            parents.extend(
                function
                    .iter_mut()
                    .map(|it| replace(&mut it.parent, parent)),
            );
            functions.push(function.map(Box::new));
        }
        // A dump with aliases of its own means those, and not its module's.
        let namer = match lone.borrow().module.aliases.is_empty() {
            true => &surroundings,
            false => &lone,
        };
        let language = lone.borrow().module.language;
        let mut module = Module::with_functions(language, Span::default(), *top, functions);
        module.is_fragment = true;
        module.source = namer.borrow().module.source.clone();
        module.aliases = take(&mut namer.borrow_mut().module.aliases);

        let outcome = work(self, &module, &members);

        namer.borrow_mut().module.aliases = take(&mut module.aliases);
        surroundings.borrow_mut().module.functions[0] = module.functions[0].take();
        for (function, parent) in module.functions.iter_mut().flatten().zip(parents) {
            function.parent = parent;
        }
        self.records.store(&mut module, &members);
        outcome
    }
}
