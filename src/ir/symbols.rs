//! Resolving `@name` references.

use std::borrow::Cow;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::{Form, Function, FunctionId, Module, OpId, Span, scan};

/// What a symbol names. Where a name is defined twice, the least wins: an op may only seem to define it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Symbol {
    Function(FunctionId),
    /// An op of the top function, such as a global or a nested module.
    Op(OpId),
}

/// The symbols of a module, by a hash of their names and of the op that they are directly nested in.
/// It borrows no text, so the module keeps it from one edit to the next.
#[derive(Clone, Debug, Default)]
pub(crate) struct Symbols(FxHashMap<u64, SmallVec<[(Symbol, Span); 1]>>);

impl Symbols {
    fn new(module: &Module) -> Self {
        let mut symbols = Self::default();
        symbols.0.reserve(module.functions.len());
        let ops = (0..module.top().ops.len()).map(|op| Symbol::Op(OpId::new(op)));
        let functions = (1..module.functions.len()).map(|id| Symbol::Function(FunctionId::new(id)));
        ops.chain(functions)
            .for_each(|symbol| symbols.set(module, symbol, true));
        symbols
    }

    fn set(&mut self, module: &Module, symbol: Symbol, is_there: bool) {
        let Some((table, function)) = module.place_of(symbol) else {
            return;
        };
        let name = match symbol {
            Symbol::Op(op) => function.defined_symbol(op),
            Symbol::Function(id) => Some(module.skipped(id).map_or(function.name, |it| it.name)),
        };
        let Some(name) = name else { return };
        let entries = self
            .0
            .entry(FxBuildHasher.hash_one((table, meaning(function.text(name)))))
            .or_default();
        let place = entries.partition_point(|&(other, _)| other < symbol);
        match entries
            .get(place)
            .is_some_and(|&(other, _)| other == symbol)
        {
            false if is_there => entries.insert(place, (symbol, name)),
            true if !is_there => drop(entries.remove(place)),
            _ => {}
        }
    }
}

impl Module {
    /// What a reference such as `@kernels::@f` names, seen from inside `table`.
    pub(crate) fn resolve_symbol(&self, table: OpId, reference: &str) -> Option<Symbol> {
        if let Some(name) = scan::plain_symbol_name(reference) {
            return self.symbol(table, name);
        }
        scan::symbol_names(reference).try_fold(Symbol::Op(table), |outer, name| match outer {
            Symbol::Op(table) => self.symbol(table, name),
            Symbol::Function(_) => None,
        })
    }

    /// What `name` means directly inside `table`.
    pub(crate) fn symbol(&self, table: OpId, name: &str) -> Option<Symbol> {
        let symbols = self.symbols.get_or_init(|| Symbols::new(self));
        let name = meaning(name);
        let mut entries = symbols
            .0
            .get(&FxBuildHasher.hash_one((table, &name)))?
            .iter();
        let found = entries.find(|&&(symbol, span)| {
            let place = self.place_of(symbol);
            place.is_some_and(|(around, function)| {
                around == table && meaning(function.text(span)) == name
            })
        });
        Some(found?.0)
    }

    /// Adds a symbol to the table after it has come, or takes it out before it goes.
    pub(super) fn list_symbol(&mut self, symbol: Symbol, is_there: bool) {
        self.symbol_changes += 1;
        if let Some(mut symbols) = self.symbols.take() {
            symbols.set(self, symbol, is_there);
            self.symbols = symbols.into();
        }
    }

    /// The op that a symbol is nested in, and the function whose text holds its name.
    fn place_of(&self, symbol: Symbol) -> Option<(OpId, &Function)> {
        match symbol {
            Symbol::Op(op) => Some((self.top().parent_op(op)?, self.top())),
            Symbol::Function(id) => match self.function(id) {
                Some(function) => Some((function.parent, function)),
                None => Some((self.skipped(id)?.parent, self.top())),
            },
        }
    }
}

/// A name without its escapes, since `"gr\C3\B6"` and `"grö"` are one symbol.
fn meaning(name: &str) -> Cow<'_, str> {
    match name.bytes().any(|byte| byte == b'\\') {
        true => scan::unescape(name).into(),
        false => name.into(),
    }
}

impl Function {
    /// Whether only its own module can name the function.
    pub(crate) fn is_private(&self) -> bool {
        let tokens = self.own_tokens_up_to(OpId::ROOT, 0);
        let mut keywords = tokens.take_while(|token| !token.text.starts_with('@'));
        let visibility = self.attribute(OpId::ROOT, "sym_visibility");
        keywords.any(|token| token.text == "private")
            || visibility.map(scan::unquote) == Some("private")
    }

    /// Whether the op is written like `my.call @f(...) : (...) -> ...`.
    fn is_call_like(&self, op: OpId) -> bool {
        let types = Span {
            start: self[op].types_at + 1,
            end: self[op].span.end,
        };
        let has_arguments = |name: Span| {
            self.text(Span {
                start: name.end,
                ..types
            })
            .starts_with('(')
        };
        self[op].types_at > 0
            && self.text(types).trim_start().starts_with('(')
            && self.symbol_references(op).next().is_some_and(has_arguments)
    }

    /// The symbol that an op seems to define: its `sym_name`, or else the first `@name` that it writes.
    pub(crate) fn defined_symbol(&self, op: OpId) -> Option<Span> {
        let name = match self.attribute(op, "sym_name") {
            Some(name) => name,
            None if self[op].operands.len > 0 || self.is_call_like(op) => return None,
            None if self[op].form == Form::Custom && self[op].results.len == 0 => self
                .own_tokens_up_to(op, 0)
                .find_map(|token| token.text.strip_prefix('@'))?,
            None => return None,
        };
        self.span_of(scan::unquote(name))
    }
}
