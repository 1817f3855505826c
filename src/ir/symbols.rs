//! Resolving `@name` references.

use rustc_hash::FxHashMap;

use super::{Form, Function, FunctionId, Module, OpId, scan};

/// What a symbol names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    Function(FunctionId),
    /// An op of the top function, such as a global or a nested module.
    Op(OpId),
}

/// The symbols of a module, by the op that they are directly nested in.
pub(crate) struct SymbolTable<'m>(FxHashMap<(OpId, &'m str), Symbol>);

impl<'m> SymbolTable<'m> {
    pub(crate) fn new(module: &'m Module) -> Self {
        let mut symbols = FxHashMap::default();
        symbols.reserve(module.functions.len());
        for (id, function) in module.functions() {
            if id != FunctionId::TOP {
                symbols
                    .entry((function.parent, function.name()))
                    .or_insert(Symbol::Function(id));
                continue;
            }
            for op in (0..function.ops.len()).map(OpId::new) {
                if let Some(key) = function.parent_op(op).zip(function.defined_symbol(op)) {
                    symbols.entry(key).or_insert(Symbol::Op(op));
                }
            }
        }
        Self(symbols)
    }

    /// What a reference such as `@kernels::@f` names, seen from inside `table`.
    pub(crate) fn resolve(&self, table: OpId, reference: &'m str) -> Option<Symbol> {
        let mut names = scan::tokens(reference).filter_map(|token| token.text.strip_prefix('@'));
        names.try_fold(Symbol::Op(table), |outer, name| match outer {
            Symbol::Op(table) => self.0.get(&(table, scan::unquote(name))).copied(),
            Symbol::Function(_) => None,
        })
    }
}

impl Function {
    /// The symbol that an op seems to define: its `sym_name`, or else the first `@name` that it writes.
    fn defined_symbol(&self, op: OpId) -> Option<&str> {
        let name = match self.attribute(op, "sym_name") {
            Some(name) => name,
            None if self[op].form == Form::Custom && self[op].results.len == 0 => self
                .own_tokens(op)
                .filter(|token| token.depth == 0)
                .find_map(|token| token.text.strip_prefix('@'))?,
            None => return None,
        };
        Some(scan::unquote(name))
    }
}
