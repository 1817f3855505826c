//! Named sequences that other files define.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Checker;
use crate::cfg::Target;
use crate::ir::{Function, FunctionId, Language, Module, OpId, Source, scan};
use crate::lang::ReadError;
use crate::tables::Trait;

/// The sequences of all library files, by name.
#[derive(Default)]
pub(crate) struct Library(FxHashMap<String, Function>);

impl Library {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Where two files define one name, the first counts.
    pub(crate) fn read(checker: &Checker, files: &[Arc<Source>]) -> Result<Self, ReadError> {
        let mut sequences = FxHashMap::default();
        for file in files {
            for module in checker.read(Language::Mlir, file.clone()) {
                for (_, function) in module?.functions() {
                    let entry = checker.tables.op(Language::Mlir, function[OpId::ROOT].name);
                    if entry.is(Trait::Transform) && !function.is_declaration() {
                        let name = function.name().to_owned();
                        sequences.entry(name).or_insert_with(|| function.clone());
                    }
                }
            }
        }
        Ok(Self(sequences))
    }
}

impl Checker {
    /// Copies in each library sequence that the module calls and does not define, and those that they call.
    ///
    /// [`Self::read`] does this. A module that was built or edited needs it before it is checked.
    pub fn link(&self, module: &mut Module) {
        while !self.library.is_empty() {
            let wanted = self.wanted_from_library(module);
            if wanted.is_empty() {
                break;
            }
            for ((table, name), declaration) in wanted {
                module.link(&self.library.0[name], table, declaration);
            }
        }
    }

    /// The chunks of a file, each with the library sequences that it needs.
    pub(crate) fn linked(
        &self,
        mut chunks: Vec<Result<Module, ReadError>>,
    ) -> Vec<Result<Module, ReadError>> {
        for module in chunks.iter_mut().flatten() {
            self.link(module);
        }
        chunks
    }

    /// The library sequences that each symbol table lacks, with the declarations that stand for them.
    fn wanted_from_library(&self, module: &Module) -> BTreeMap<(OpId, &str), Option<FunctionId>> {
        let context = self.context(module);
        let mut wanted = BTreeMap::new();
        for (id, caller) in module.functions() {
            for call in context.calls(id) {
                let (table, name, declaration) = match call.target {
                    Target::Unresolved(span) => {
                        let reference = caller.text(span);
                        let table = context.symbol_table(id, caller, call.op);
                        // A name that something other than a function has cannot be given to one.
                        if context.resolve(id, caller, call.op, reference).is_some() {
                            continue;
                        }
                        (table, scan::symbol_name(reference), None)
                    }
                    Target::Function { id, .. } => match module.function(id) {
                        Some(callee) if callee.is_declaration() => {
                            (callee.parent, callee.name(), Some(id))
                        }
                        _ => continue,
                    },
                    Target::Described(_) => continue,
                };
                if let Some((name, _)) = self.library.0.get_key_value(name) {
                    wanted.insert((table, name.as_str()), declaration);
                }
            }
        }
        wanted
    }
}
