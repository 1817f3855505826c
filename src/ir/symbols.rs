//! Resolving `@name` references.

use std::borrow::Cow;
use std::collections::BTreeSet;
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

/// A hash of a symbol's name and of the op that it is directly nested in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SymbolKey(u32);

impl SymbolKey {
    pub(crate) fn new(table: OpId, name: &str) -> Self {
        Self::of_meaning(table, &meaning(name))
    }

    fn of_meaning(table: OpId, name: &str) -> Self {
        Self(FxBuildHasher.hash_one((table, name)) as u32)
    }
}

/// The symbols of a module. It borrows no text, so the module keeps it from one edit to the next.
#[derive(Clone, Debug, Default)]
pub(crate) struct Symbols {
    /// The least symbol of each key. Its entries are small, since each lookup in a large module misses the cache.
    first: FxHashMap<SymbolKey, Symbol>,
    others: FxHashMap<SymbolKey, BTreeSet<Symbol>>,
    op_names: FxHashMap<OpId, Span>,
}

impl Symbols {
    fn new(module: &Module) -> Self {
        let mut symbols = Self::default();
        symbols.first.reserve(module.functions.len());
        let ops = (0..module.top().ops.len()).map(|op| Symbol::Op(OpId::new(op)));
        let functions = (1..module.functions.len()).map(|id| Symbol::Function(FunctionId::new(id)));
        ops.chain(functions)
            .for_each(|symbol| _ = symbols.add(module, symbol));
        symbols
    }

    fn add(&mut self, module: &Module, symbol: Symbol) -> Option<()> {
        if let Symbol::Op(op) = symbol {
            let top = module.top();
            top.parent_op(op)?;
            self.op_names.insert(op, top.defined_symbol(op)?);
        }
        let key = self.key_of(module, symbol)?;
        let first = self.first.entry(key).or_insert(symbol);
        if *first != symbol {
            (self.others.entry(key).or_default()).insert(symbol.max(*first));
            *first = symbol.min(*first);
        }
        Some(())
    }

    fn remove(&mut self, module: &Module, symbol: Symbol) -> Option<()> {
        let key = self.key_of(module, symbol)?;
        let mut gone = symbol;
        if self.first.get(&key) == Some(&symbol) {
            self.first.remove(&key);
            gone = self.others_of(key).next()?;
            self.first.insert(key, gone);
        }
        self.others.get_mut(&key)?.remove(&gone);
        Some(())
    }

    fn others_of(&self, key: SymbolKey) -> impl Iterator<Item = Symbol> {
        self.others.get(&key).into_iter().flatten().copied()
    }

    fn key_of(&self, module: &Module, symbol: Symbol) -> Option<SymbolKey> {
        if let Symbol::Function(id) = symbol
            && let Some(skipped) = module.skipped(id)
        {
            return Some(skipped.key);
        }
        let (table, name) = self.place_of(module, symbol)?;
        Some(SymbolKey::new(table, name))
    }

    /// The op that a symbol is nested in, and its name as written.
    fn place_of<'m>(&self, module: &'m Module, symbol: Symbol) -> Option<(OpId, &'m str)> {
        let top = module.top();
        match symbol {
            Symbol::Op(op) => Some((top.parent_op(op)?, top.text(*self.op_names.get(&op)?))),
            Symbol::Function(id) => match module.skipped(id) {
                Some(skipped) => Some((skipped.parent, top.text(skipped.name))),
                None => module.function(id).map(|it| (it.parent, it.name())),
            },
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
        let (symbols, name) = (self.symbols(), meaning(name));
        let key = SymbolKey::of_meaning(table, &name);
        let is_meant = |&symbol: &Symbol| {
            let place = symbols.place_of(self, symbol);
            place.is_some_and(|(around, own)| around == table && meaning(own) == name)
        };
        let first = Some(*symbols.first.get(&key)?);
        (first.filter(is_meant)).or_else(|| symbols.others_of(key).find(is_meant))
    }

    /// The one symbol that a name with this key can mean, if there is just one. This takes no look at any text.
    pub(crate) fn sole_symbol_with(&self, key: SymbolKey) -> Option<Symbol> {
        let symbols = self.symbols();
        let first = *symbols.first.get(&key)?;
        symbols.others_of(key).next().is_none().then_some(first)
    }

    /// Brings what some references will need into the cache, all at once.
    pub(crate) fn fetch_symbols<'r>(&self, references: impl Iterator<Item = (OpId, &'r str)>) {
        /// A table of so many stays in the cache.
        const CACHED: usize = 1 << 14;
        if self.functions.len() <= CACHED {
            return;
        }
        let keys =
            references.map(|(table, it)| SymbolKey::of_meaning(table, scan::symbol_name(it)));
        let (keys, first): (SmallVec<[_; 64]>, _) = (keys.collect(), &self.symbols().first);
        std::hint::black_box(keys.iter().filter(|it| first.contains_key(it)).count());
    }

    fn symbols(&self) -> &Symbols {
        self.symbols.get_or_init(|| Symbols::new(self))
    }

    /// Adds a symbol to the table after it has come, or takes it out before it goes.
    pub(super) fn list_symbol(&mut self, symbol: Symbol, is_there: bool) {
        self.symbol_changes += 1;
        if let Some(mut symbols) = self.symbols.take() {
            match is_there {
                true => symbols.add(self, symbol),
                false => symbols.remove(self, symbol),
            };
            self.symbols = symbols.into();
        }
    }
}

/// A name without its escapes, since `"gr\C3\B6"` and `"grö"` are one symbol.
#[inline]
fn meaning(name: &str) -> Cow<'_, str> {
    // With no early exit, it looks at many bytes at once.
    match name.bytes().fold(false, |any, byte| any | (byte == b'\\')) {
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
