//! The latest dump of each function in a log, and which functions mention which.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::coverage::Coverage;
use super::faults::{Fault, Held};
use super::rounds::Steps;
use crate::ir::{Function, Module, scan};
use crate::lang::Pass;

/// A dump that showed what is around its functions, after those were taken out.
pub(super) struct Surroundings {
    pub(super) module: Module,
    pub(super) members: Vec<usize>,
}

/// The symbols of the ops around a function, innermost first.
pub(super) type Scope = Vec<String>;

/// One function, or the ops outside all functions, through the log.
#[derive(Default)]
pub(super) struct Record {
    pub(super) name: String,
    /// Unknown while it was only dumped alone.
    pub(super) scope: Option<Scope>,
    pub(super) function: Option<Function>,
    pub(super) surroundings: Option<Rc<RefCell<Surroundings>>>,
    /// The number of its first dump.
    pub(super) first_dump: usize,
    /// Whether the latest dump of its module lacks it.
    pub(super) is_gone: bool,
    pub(super) absence: Absence,
    pub(super) hash: u64,
    /// The symbols that it mentions, in order.
    references: Vec<String>,
    /// Those that it has stopped mentioning since it was last solved.
    pub(super) dropped_references: Vec<String>,
    pub(super) steps: Option<Steps>,
    /// The pass that was about to run on it at its latest dump.
    pub(super) next_pass: Option<Pass>,
    pub(super) change: Change,
    /// Its key when it was last solved, and the number of the dump at that time.
    pub(super) key: u64,
    pub(super) solved_in: usize,
    /// Whether it has yet to be solved with all the functions that calls tie to it.
    pub(super) is_waiting: bool,
    pub(super) faults: Vec<Fault>,
    pub(super) coverage: Coverage,
}

/// Which dumps of modules have lacked a function that was only dumped alone. It may be outside them.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Absence {
    #[default]
    None,
    FromNamedModule,
    /// The outermost module seldom has a name, so the function may well be gone.
    FromUnnamedModule,
}

/// The last time that a function's text changed.
#[derive(Clone, Default)]
pub(super) struct Change {
    pub(super) dump: usize,
    pub(super) pass: Option<Pass>,
    pub(super) is_first_dump: bool,
}

impl Record {
    pub(super) fn held(&self) -> impl Iterator<Item = &Rc<Held>> {
        self.faults.iter().filter_map(|fault| fault.held.as_ref())
    }

    pub(super) fn ops(&self) -> usize {
        self.function.as_ref().map_or(0, |it| it.ops.len())
    }

    pub(super) fn has_body(&self) -> bool {
        self.function
            .as_ref()
            .is_some_and(|it| !it.is_declaration())
    }
}

#[derive(Default)]
pub(super) struct Records {
    pub(super) all: Vec<Record>,
    by_name: FxHashMap<String, Vec<usize>>,
    /// The record that last gave up each name for another.
    pub(super) by_former_name: FxHashMap<String, usize>,
    /// For each symbol, the records that have ever mentioned it.
    mentions: FxHashMap<String, Vec<usize>>,
    /// Those that may never have been dumped with their module.
    lone: Vec<usize>,
}

impl Records {
    pub(super) fn named(&self, name: &str) -> &[usize] {
        self.by_name.get(name).map_or(&[], Vec::as_slice)
    }

    pub(super) fn add(&mut self, name: &str, first_dump: usize) -> usize {
        let index = self.all.len();
        self.by_name.entry(name.into()).or_default().push(index);
        self.lone.push(index);
        self.all.push(Record {
            name: name.into(),
            first_dump,
            ..Record::default()
        });
        index
    }

    pub(super) fn rename(&mut self, index: usize, name: &str) {
        let former = std::mem::replace(&mut self.all[index].name, name.into());
        if let Some(namesakes) = self.by_name.get_mut(&former) {
            namesakes.retain(|&other| other != index);
        }
        self.by_former_name.insert(former, index);
        self.by_name.entry(name.into()).or_default().push(index);
    }

    /// The functions that were only ever dumped alone.
    pub(super) fn lone(&mut self) -> Vec<usize> {
        let all = &self.all;
        self.lone
            .retain(|&index| all[index].surroundings.is_none() && !all[index].is_gone);
        self.lone.clone()
    }

    /// Moves a module's functions into their records.
    pub(super) fn store(&mut self, module: &mut Module, members: &[usize]) {
        for (function, &index) in module.functions.drain(1..).zip(&members[1..]) {
            self.all[index].function = function.map(|it| *it);
        }
    }

    pub(super) fn note_references(&mut self, index: usize, module: &Module, function: &Function) {
        let mentions = module.digest(function).mentions.iter();
        let tokens = mentions.flat_map(|&(_, span)| scan::tokens(function.text(span)));
        let mut names: Vec<_> = tokens
            .filter_map(|token| token.text.strip_prefix('@').map(scan::unquote))
            .map(String::from)
            .collect();
        names.sort_unstable();
        names.dedup();
        let record = &mut self.all[index];
        let earlier = std::mem::replace(&mut record.references, names);
        for name in &record.references {
            if earlier.binary_search(name).is_err() {
                self.mentions.entry(name.clone()).or_default().push(index);
            }
        }
        let is_dropped = |name: &String| record.references.binary_search(name).is_err();
        (record.dropped_references).extend(earlier.into_iter().filter(is_dropped));
    }

    /// The functions that one mentions, of those that are in the same module for all that is known.
    pub(super) fn callees(&self, index: usize) -> impl Iterator<Item = usize> {
        let names = self.all[index].references.iter();
        let named = names.flat_map(|name| self.named(name)).copied();
        named.filter(move |&other| self.are_siblings(index, other))
    }

    /// Whether a function, which no dump of a module has shown yet, mentions one that no dump at all has.
    pub(super) fn awaits_callee(&self, index: usize) -> bool {
        let record = &self.all[index];
        record.scope.is_none() && (record.references.iter()).any(|it| self.named(it).is_empty())
    }

    /// The functions of the same module that mention one.
    pub(super) fn callers(&self, index: usize) -> impl Iterator<Item = usize> {
        (self.mentioning(index)).filter(move |&other| self.are_siblings(index, other))
    }

    /// The functions that mention the name of one, wherever they are.
    pub(super) fn mentioning(&self, index: usize) -> impl Iterator<Item = usize> {
        let name = &self.all[index].name;
        let ever = self.mentions.get(name).into_iter().flatten().copied();
        ever.filter(move |&other| self.all[other].references.binary_search(name).is_ok())
    }

    /// The functions that may have been inlined into one: those that it reached and no longer mentions.
    pub(super) fn inlined_into(&self, index: usize) -> Vec<usize> {
        let own = &self.all[index];
        let mut names: Vec<_> = own.dropped_references.iter().collect();
        let (mut found, mut seen) = (Vec::new(), FxHashSet::from_iter([index]));
        while let Some(name) = names.pop() {
            if own.references.binary_search(name).is_err() {
                for &other in self.named(name).iter().filter(|&&other| seen.insert(other)) {
                    let callee = &self.all[other];
                    names.extend(callee.references.iter().chain(&callee.dropped_references));
                    found.push(other);
                }
            }
        }
        found
    }

    fn are_siblings(&self, own: usize, other: usize) -> bool {
        let scope = |index: usize| self.all[index].scope.as_ref().map(|scope| scope.first());
        other != own
            && !self.all[other].is_gone
            && scope(own)
                .zip(scope(other))
                .is_none_or(|(own, other)| own == other)
    }
}
