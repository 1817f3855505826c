//! Bringing in a definition from a library.

use super::{Function, FunctionId, Module, OpId};

impl Module {
    /// Adds a copy of `definition` to the symbol table `table`, in place of its declaration if there is one.
    pub(crate) fn link(
        &mut self,
        definition: &Function,
        table: OpId,
        declaration: Option<FunctionId>,
    ) {
        if let Some(declaration) = declaration {
            self.functions[declaration.index()] = None;
        }
        let mut definition = definition.clone();
        definition.parent = table;
        self.push(definition);
        self.symbols.take();
    }
}
