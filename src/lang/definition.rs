//! All that sets one language apart from the others.

use std::sync::Arc;

use super::ReadError;
use super::log::LogFormat;
use crate::embedded::Rules;
use crate::facts::Providers;
use crate::ir::{Function, FunctionId, Module, Source, Span, SymbolKey};
use crate::tables::Tables;

/// Reads a part of a source that holds no log banner: one entry for each chunk, in text order.
/// It never panics: it gives the modules that it could read, and errors for the rest.
/// A module may hold functions that could not be read; see [`Module::whole`].
pub(crate) type Read = fn(&Arc<Source>, Span, &Tables) -> Vec<Result<Module, ReadError>>;

/// The same with functions passed over. `None` if that fails, and only [`Read`] tells why.
pub(crate) type ReadOutlines =
    for<'t> fn(&'t Arc<Source>, Span, &'t Tables) -> Option<Vec<Outline<'t>>>;

/// Reads those of the functions that were skipped. `None` if the outline turns out not to be what [`Read`] gives.
type ReadSkipped<'t> = dyn Fn(&Module, &[FunctionId]) -> Option<ReadLater> + Send + Sync + 't;

/// Functions that an outline skipped, in the order of their ids.
#[allow(
    clippy::vec_box,
    reason = "a reader makes each in a box, and a module keeps it in one"
)]
pub(crate) type ReadLater = Vec<Box<Function>>;

/// A symbol in the text of a function that was skipped.
#[derive(Clone, Copy)]
pub(crate) struct Reference {
    pub(crate) from: FunctionId,
    pub(crate) span: Span,
    /// Only for one that is a single name.
    pub(crate) key: Option<SymbolKey>,
}

/// A module with [`Module::skipped`] functions, and the way to read those.
pub(crate) struct Outline<'t> {
    pub(crate) module: Module,
    pub(crate) references: Vec<Reference>,
    pub(crate) read_skipped: Box<ReadSkipped<'t>>,
}

impl Outline<'_> {
    pub(crate) fn filled(mut self) -> Option<Module> {
        let all: Vec<_> = self
            .module
            .skipped
            .iter()
            .flatten()
            .map(|it| it.id)
            .collect();
        for function in (self.read_skipped)(&self.module, &all)? {
            let index = function.home.function.index();
            self.module.functions[index] = Some(function);
        }
        self.module.skipped = Vec::new();
        Some(self.module)
    }
}

pub(crate) struct Definition {
    /// Of its files, in lower case.
    pub(crate) extensions: &'static [&'static str],
    /// How lines start that give the language away.
    pub(crate) telling_lines: &'static [&'static str],
    pub(crate) read: Read,
    pub(crate) outlines: Option<ReadOutlines>,
    /// How its compilers print dumps between passes.
    pub(crate) log: LogFormat,
    /// The input relations that only it has.
    pub(crate) facts: &'static [Providers],
    /// Those of them whose rows about one function may follow from any other.
    pub(crate) module_wide_facts: &'static [&'static str],
    /// The rules of the folders under `rules/` that its `rule_packs.txt` lists.
    pub(crate) rules: &'static Rules,
    /// Whether facts cross a call, so that a function must be solved with its callers and callees.
    pub(crate) follows_calls: bool,
    /// Small functions are solved together until they have this many ops, which spreads the cost of a solve.
    pub(crate) ops_per_batch: usize,
    /// What stands before an op's source location in a comment at the end of its line.
    pub(crate) location_comment: Option<&'static str>,
}
