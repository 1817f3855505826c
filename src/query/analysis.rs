//! A module under analysis, and what has been derived about it so far.

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use crate::cfg::Context;
use crate::check::Checker;
use crate::check::checker::{batches, in_parallel};
use crate::datalog::Query;
use crate::ir::{FunctionId, Module};
use crate::solve::rule_set::RuleSet;
use crate::solve::{Error, Grouping, Report, Solver};

/// Answers questions about one module. Facts are derived on first use and kept, and a question about
/// one function solves only the functions near it and those that calls tie to them.
pub struct Analysis<'m> {
    pub(super) checker: &'m Checker,
    pub(super) rules: &'m RuleSet,
    pub(super) context: Arc<Context<'m>>,
    batches: Vec<Vec<FunctionId>>,
    solvers: Vec<Mutex<Option<Solver<'m>>>>,
    /// For questions that may relate any two functions, unless there is only one batch.
    whole: Mutex<Option<Solver<'m>>>,
    /// The compiled question for each relation that is derived on demand.
    pub(super) questions: Mutex<FxHashMap<&'static str, Arc<Query>>>,
    /// By function.
    batch_numbers: Vec<usize>,
}

impl Checker {
    /// Starts to answer questions about a module. Nothing is derived until one is asked.
    pub fn analyse<'m>(&'m self, module: &'m Module) -> Result<Analysis<'m>, Error> {
        Analysis::new(self, module)
    }
}

impl<'m> Analysis<'m> {
    fn new(checker: &'m Checker, module: &'m Module) -> Result<Self, Error> {
        let rules = checker.rules_for(module)?;
        let context = checker.context(module);
        let batches = batches(&context, context.components().iter());
        let mut batch_numbers = vec![usize::MAX; module.functions.len()];
        for (number, batch) in batches.iter().enumerate() {
            batch
                .iter()
                .for_each(|function| batch_numbers[function.index()] = number);
        }
        let solvers = batches.iter().map(|_| Mutex::default()).collect();
        Ok(Self {
            checker,
            rules,
            context,
            batches,
            solvers,
            questions: Mutex::default(),
            whole: Mutex::default(),
            batch_numbers,
        })
    }

    /// The module.
    pub fn module(&self) -> &'m Module {
        self.context.module
    }

    /// The findings of every check, as [`Checker::check`] gives them.
    pub fn report(&self) -> Result<Report, Error> {
        let reports = self.with_each_solver(|solver| {
            solver.reports(Grouping::Together, |name| self.checker.is_on(name))
        })?;
        Ok(Report::of_module(reports.into_iter().flatten()))
    }

    /// The first function with this symbol, written with or without its `@`.
    pub fn function(&self, name: &str) -> Result<FunctionId, Error> {
        let name = name.strip_prefix('@').unwrap_or(name);
        let named = || {
            self.module()
                .functions()
                .filter(|&(id, _)| id != FunctionId::TOP)
        };
        let found = named()
            .find(|(_, function)| function.name() == name)
            .map(|(id, _)| id);
        found.ok_or_else(|| {
            Error::not_found(
                "function",
                name,
                named().map(|(_, function)| function.name()),
            )
        })
    }

    /// Asks something of the batch that holds `function`.
    pub(crate) fn with_solver<T>(
        &self,
        function: FunctionId,
        ask: impl FnOnce(&mut Solver<'m>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        match self
            .batch_numbers
            .get(function.index())
            .filter(|&&number| number < self.batches.len())
        {
            Some(&number) => self.with_batch(number, ask),
            None => Err(Error::not_found(
                "function",
                &format!("{function:?}"),
                std::iter::empty(),
            )),
        }
    }

    /// Asks something of every batch, in parallel, and gives the answers in order.
    pub(crate) fn with_each_solver<T: Send>(
        &self,
        ask: impl Fn(&mut Solver<'m>) -> Result<T, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        in_parallel(self.batches.len(), |number| self.with_batch(number, &ask))
    }

    /// Asks something of one batch that holds the whole module.
    pub(crate) fn with_whole_module<T>(
        &self,
        ask: impl FnOnce(&mut Solver<'m>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        match self.batches.len() {
            1 => self.with_batch(0, ask),
            _ => self.with_kept(&self.whole, &self.batches, ask),
        }
    }

    fn with_batch<T>(
        &self,
        number: usize,
        ask: impl FnOnce(&mut Solver<'m>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.with_kept(&self.solvers[number], &self.batches[number..=number], ask)
    }

    /// Asks something of the solver of some batches, which is made on first use.
    fn with_kept<T>(
        &self,
        kept: &Mutex<Option<Solver<'m>>>,
        batches: &[Vec<FunctionId>],
        ask: impl FnOnce(&mut Solver<'m>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        match &mut *kept.lock().unwrap_or_else(PoisonError::into_inner) {
            Some(solver) => ask(solver),
            none => ask(none.insert(Solver::new(
                self.rules,
                self.context.clone(),
                &batches.concat(),
            )?)),
        }
    }
}
