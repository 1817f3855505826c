//! Rules, op tables and options, ready to check any number of modules.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use rayon::prelude::*;

use super::link::Library;
use crate::cfg::{Context, Reach};
use crate::datalog::{self, RuleSource};
use crate::ir::{FunctionId, Language, Module, Source, Span};
use crate::lang::ReadError;
use crate::solve::rule_set::RuleSet;
use crate::solve::{Error, Grouping, Report, Solver};
use crate::tables::{Table, Tables};

/// What an op that no table describes is taken to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum UnknownOps {
    /// It reads its operands and may keep them.
    #[default]
    Read,
    /// It may also free them.
    MayFree,
}

/// Reads and checks IR. Make one and share it: it compiles each language's rules on first use.
#[derive(Default)]
pub struct Checker {
    pub(crate) tables: Tables,
    pub(crate) library: Library,
    options: CheckerBuilder,
    rule_sets: [OnceLock<Result<RuleSet, Error>>; Language::ALL.len()],
}

/// The options of a [`Checker`].
#[derive(Clone, Default)]
#[must_use]
pub struct CheckerBuilder {
    rules: Vec<(String, String)>,
    tables: Vec<(String, String)>,
    libraries: Vec<Arc<Source>>,
    settings: Vec<String>,
    selected: Vec<String>,
    ignored: Vec<String>,
    engine: datalog::Options,
}

impl CheckerBuilder {
    /// Adds a rule file. `name` is what messages call it. A name such as `x.sil.dl` limits it to that language.
    pub fn rules(mut self, name: impl Into<String>, text: impl Into<String>) -> Self {
        self.rules.push((name.into(), text.into()));
        self
    }

    /// Adds an op table. `name` is what messages call it.
    pub fn dialect(mut self, name: impl Into<String>, text: impl Into<String>) -> Self {
        self.tables.push((name.into(), text.into()));
        self
    }

    /// Adds an MLIR file of named sequences, for schedules that include them. `name` is what messages call it.
    pub fn library(mut self, name: impl Into<String>, text: impl Into<String>) -> Self {
        self.libraries
            .push(Arc::new(Source::new(name.into(), text.into())));
        self
    }

    /// Runs only the checks that are named this way. By default all run.
    pub fn select(mut self, check: impl Into<String>) -> Self {
        let check = check.into();
        self.selected.push(check.clone());
        self.setting(format!("select={check}"))
    }

    /// Leaves out a check.
    pub fn ignore(mut self, check: impl Into<String>) -> Self {
        let check = check.into();
        self.ignored.push(check.clone());
        self.setting(format!("ignore={check}"))
    }

    /// Sets what ops with no table entry are taken to do.
    pub fn unknown_ops(mut self, reading: UnknownOps) -> Self {
        const MAY_FREE: &str = "unknown-ops-may-free";
        self.settings.retain(|setting| setting != MAY_FREE);
        if reading == UnknownOps::MayFree {
            self.setting(MAY_FREE)
        } else {
            self
        }
    }

    /// Adds a row to the `setting` relation, which rules can test.
    pub fn setting(mut self, name: impl Into<String>) -> Self {
        self.settings.push(name.into());
        self
    }

    /// Sets the engine's limits and switches.
    pub fn engine(mut self, options: datalog::Options) -> Self {
        self.engine = options;
        self
    }

    /// Checks the rule files, op tables and check names, and gives the checker.
    pub fn build(mut self) -> Result<Checker, Error> {
        let tables = std::mem::take(&mut self.tables);
        let tables = tables
            .iter()
            .map(|(name, text)| Table::parse(name, text).map(Table::of_user))
            .collect::<Result<_, _>>()?;
        let mut checker = Checker {
            library: Library::default(),
            tables: Tables::with_tables(tables),
            options: self,
            rule_sets: Default::default(),
        };
        for table in checker.tables.user_tables() {
            checker.rule_set(table.language)?.validate(table)?;
        }
        checker.validate_check_names()?;
        checker.library = Library::read(&checker, &checker.options.libraries)?;
        Ok(checker)
    }
}

impl Checker {
    /// A checker with the built-in rules and tables.
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts from the built-in rules and tables, to add to them.
    pub fn builder() -> CheckerBuilder {
        CheckerBuilder::default()
    }

    /// Reads an input: one entry for each `// -----` chunk or plan, in text order.
    pub fn read(
        &self,
        language: Language,
        source: impl Into<Arc<Source>>,
    ) -> Vec<Result<Module, ReadError>> {
        let chunks = self.read_leniently(language, source).into_iter();
        chunks.map(|chunk| chunk?.whole()).collect()
    }

    /// Like [`Self::read`], but a syntax error inside a function costs only that function. It stays in its module
    /// with no body and with a [`read_error`](crate::ir::Function::read_error), and a check lists it as unchecked.
    pub fn read_leniently(
        &self,
        language: Language,
        source: impl Into<Arc<Source>>,
    ) -> Vec<Result<Module, ReadError>> {
        let source = source.into();
        if source.text().len() > Source::MAX_LEN {
            let message = "the input is larger than the limit of 2 GiB".into();
            return vec![Err(ReadError {
                input: source,
                span: Span::default(),
                message,
            })];
        }
        self.linked((language.definition().read)(
            &source,
            Span::new(0, source.text().len()),
            &self.tables,
        ))
    }

    /// Reads MLIR that is one module, with no `// -----` in it.
    pub fn read_mlir(&self, text: &str) -> Result<Module, ReadError> {
        self.read_one(Language::Mlir, Source::new("<mlir>", text))
    }

    /// Reads an input that is one module or plan.
    pub fn read_one(
        &self,
        language: Language,
        source: impl Into<Arc<Source>>,
    ) -> Result<Module, ReadError> {
        let input = source.into();
        let mut modules = self
            .read(language, input.clone())
            .into_iter()
            .collect::<Result<Vec<_>, _>>()?;
        let count = modules.len();
        modules
            .pop()
            .filter(|_| count == 1)
            .ok_or_else(|| ReadError {
                input,
                span: Span::default(),
                message: format!("expected one module, found {count}"),
            })
    }

    /// Runs every check on a module.
    pub fn check(&self, module: &Module) -> Result<Report, Error> {
        let context = self.context(module);
        let reports =
            self.check_components(&context, context.components().iter(), Grouping::Together)?;
        Ok(Report::of_module(reports))
    }

    pub(crate) fn context<'m>(&'m self, module: &'m Module) -> Arc<Context<'m>> {
        self.context_of(module, module.function_ids())
    }

    pub(crate) fn settings(&self) -> &[String] {
        &self.options.settings
    }

    pub(super) fn reach(&self, language: Language) -> Reach {
        // Not everything that asks needs the built-in rules.
        match self.options.rules.is_empty() {
            true => Reach::Calls,
            false => self.rule_set(language).map_or(Reach::Module, |it| it.reach),
        }
    }

    /// A context in which only `functions` can be solved.
    pub(crate) fn context_of<'m>(
        &'m self,
        module: &'m Module,
        functions: impl Iterator<Item = FunctionId>,
    ) -> Arc<Context<'m>> {
        Arc::new(self.bare_context(module).with_callers(functions, &[]))
    }

    /// One in which none can.
    pub(crate) fn bare_context<'m>(&'m self, module: &'m Module) -> Context<'m> {
        let reach = self.reach(module.language);
        Context::new(module, &self.tables, &self.options.settings, reach)
    }

    /// Runs every check on some components of a module's call graph.
    pub(crate) fn check_components<'m, 'c>(
        &'m self,
        context: &Arc<Context<'m>>,
        components: impl Iterator<Item = &'c [FunctionId]>,
        grouping: Grouping,
    ) -> Result<Vec<(FunctionId, Report)>, Error> {
        let rules = self.rules_for(context.module)?;
        let batches = batches(context, components);
        let reports = in_parallel(batches.len(), |index| {
            Solver::new(rules, context.clone(), &batches[index])?
                .into_reports(grouping, |name| self.is_on(name))
        })?;
        Ok(reports.into_iter().flatten().collect())
    }

    /// The join order, rows and time of each rule that has run, if the engine's `statistics` are on.
    /// An [`Analysis`](crate::Analysis) counts once it is dropped.
    pub fn plan(&self) -> String {
        let rule_sets = self
            .rule_sets
            .iter()
            .filter_map(|rules| rules.get()?.as_ref().ok());
        rule_sets
            .filter_map(|rules| Some(rules.profile.lock().ok()?.as_ref()?.to_string()))
            .collect()
    }

    /// Whether the check with this name is to run.
    pub fn is_on(&self, check: &str) -> bool {
        let is_in = |names: &[String]| names.iter().any(|name| name == check);
        (self.options.selected.is_empty() || is_in(&self.options.selected))
            && !is_in(&self.options.ignored)
    }

    /// The rules of a module's language, if the module and the tables can state all of their inputs.
    pub(crate) fn rules_for(&self, module: &Module) -> Result<&RuleSet, Error> {
        let rules = self.rule_set(module.language)?;
        rules.check_providers(self.tables.user_tables())?;
        Ok(rules)
    }

    pub(crate) fn rule_set(&self, language: Language) -> Result<&RuleSet, Error> {
        let compile = || {
            let user = self
                .options
                .rules
                .iter()
                .filter(|(name, _)| is_for(language, name));
            let user = user.map(|(name, text)| RuleSource {
                name: name.clone(),
                text: Cow::Owned(text.clone()),
            });
            RuleSet::compile(language, user.collect(), self.options.engine.clone())
        };
        self.rule_sets[language as usize]
            .get_or_init(compile)
            .as_ref()
            .map_err(Clone::clone)
    }

    fn validate_check_names(&self) -> Result<(), Error> {
        for name in self.options.selected.iter().chain(&self.options.ignored) {
            // Lazily, since most names are found among the rules of the first language.
            let known = || {
                Language::ALL
                    .iter()
                    .filter_map(|&language| self.rule_set(language).ok())
                    .flat_map(RuleSet::check_names)
            };
            if !known().any(|known| known == name) {
                self.rule_set(Language::Mlir)?;
                return Err(Error::not_found("check", name, known()));
            }
        }
        Ok(())
    }
}

pub(crate) fn batches<'c>(
    context: &Context<'_>,
    components: impl Iterator<Item = &'c [FunctionId]>,
) -> Vec<Vec<FunctionId>> {
    let ops = |id| context.function(id).map_or(0, |it| it.ops.len());
    batches_by(context.module.language, components, ops)
}

/// Joins components until they have enough `ops` for a batch.
pub(super) fn batches_by<'c>(
    language: Language,
    components: impl Iterator<Item = &'c [FunctionId]>,
    ops: impl Fn(FunctionId) -> usize,
) -> Vec<Vec<FunctionId>> {
    let (mut batches, mut batch, mut size) = (Vec::new(), Vec::new(), 0);
    let most = language.definition().ops_per_batch;
    for component in components {
        if size >= most {
            batches.push(std::mem::take(&mut batch));
            size = 0;
        }
        // So many functions fill a batch, and a huge call graph is then not walked to its end.
        size += component
            .iter()
            .take(most)
            .map(|&id| ops(id))
            .sum::<usize>();
        batch.extend(component);
    }
    batches.push(batch);
    batches
}

/// The answers for `0..count`, in order, or the first error in that order.
pub(crate) fn in_parallel<T: Send>(
    count: usize,
    ask: impl Fn(usize) -> Result<T, Error> + Sync,
) -> Result<Vec<T>, Error> {
    if count == 1 {
        // Starting threads would cost more than a small module does.
        return Ok(vec![ask(0)?]);
    }
    (0..count)
        .into_par_iter()
        .map(&ask)
        .collect::<Vec<_>>()
        .into_iter()
        .collect()
}

/// Whether a user's rule file applies to `language`: it does unless its name ends in another one.
fn is_for(language: Language, file: &str) -> bool {
    let is_named = |other: &Language| file.ends_with(&format!(".{}.dl", other.name()));
    Language::ALL
        .into_iter()
        .find(is_named)
        .is_none_or(|only| only == language)
}
