//! A module: functions, and what lies between them.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::position::AliasPositions;
use super::symbols::Symbols;
use super::{Function, FunctionId, Home, Identity, Name, OpId, Source, Span, Symbol, SymbolKey};

/// The kind of IR.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Language {
    /// MLIR of any dialect, Flang's FIR included.
    Mlir,
    /// Swift's intermediate language.
    Sil,
    /// The plans of LLVM's loop vectorizer.
    VPlan,
}

impl Language {
    /// Every language.
    pub const ALL: [Self; 3] = [Self::Mlir, Self::Sil, Self::VPlan];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mlir => "mlir",
            Self::Sil => "sil",
            Self::VPlan => "vplan",
        }
    }
}

/// One file, one `// -----` chunk of a file, or one dump of a log.
#[derive(Debug)]
pub struct Module {
    pub(crate) language: Language,
    /// Its part of the source.
    pub(crate) span: Span,
    /// Whether it is known to lack its surroundings, so that a symbol need not resolve.
    pub(crate) is_fragment: bool,
    /// Whether that is for a syntax error, so that a function which it lacks may have had a body.
    pub(crate) has_lost_symbols: bool,
    /// By [`FunctionId`], the top function first. A function that was taken out leaves `None`.
    pub(crate) functions: Vec<Option<Box<Function>>>,
    /// Only in an outline: by [`FunctionId`], the functions that were passed over. They too leave `None` above.
    pub(crate) skipped: Vec<Option<Skipped>>,
    /// What each `#attribute` and `!type` alias stands for, or where a SIL type is declared.
    pub(crate) aliases: FxHashMap<Box<str>, Span>,
    pub(crate) source: Arc<Source>,
    pub(crate) identity: Identity,
    /// The aliases that functions brought with them from other modules.
    pub(super) brought_aliases: FxHashMap<Box<str>, Box<str>>,
    pub(super) symbols: OnceLock<Symbols>,
    pub(super) alias_positions: AliasPositions,
    /// How many names were tried because another was taken.
    pub(super) clashes: u64,
    /// How often a symbol has come or gone.
    pub(super) symbol_changes: u64,
}

/// A function with a body that has not been read.
#[derive(Clone, Debug)]
pub(crate) struct Skipped {
    pub(crate) id: FunctionId,
    pub(crate) root: Name,
    pub(crate) name: Span,
    pub(crate) parent: OpId,
    pub(crate) span: Span,
    pub(crate) lines: u32,
    pub(crate) key: SymbolKey,
}

/// The clone is a module of its own, which refuses the handles of the original.
impl Clone for Module {
    fn clone(&self) -> Self {
        let mut clone = Self {
            functions: self.functions.clone(),
            skipped: self.skipped.clone(),
            aliases: self.aliases.clone(),
            source: self.source.clone(),
            identity: Identity::fresh(),
            brought_aliases: self.brought_aliases.clone(),
            symbols: OnceLock::new(),
            alias_positions: AliasPositions::default(),
            ..*self
        };
        for function in clone.functions.iter_mut().flatten() {
            function.home.module = clone.identity;
        }
        clone
    }
}

impl Module {
    /// A module whose ops outside any function are in `top`.
    pub(crate) fn with_top(language: Language, span: Span, top: Function) -> Self {
        Self::with_functions(language, span, top, vec![None])
    }

    /// The same with its other functions, after a first entry that is left for `top`.
    pub(crate) fn with_functions(
        language: Language,
        span: Span,
        top: Function,
        mut functions: Vec<Option<Box<Function>>>,
    ) -> Self {
        let (identity, source) = (Identity::fresh(), top.source.clone());
        functions[FunctionId::TOP.index()] = Some(top.into());
        for (index, function) in functions.iter_mut().enumerate() {
            if let Some(function) = function {
                function.home = Home {
                    module: identity,
                    function: FunctionId::new(index),
                };
            }
        }
        Self {
            language,
            span,
            is_fragment: false,
            has_lost_symbols: false,
            source,
            functions,
            skipped: Vec::new(),
            aliases: FxHashMap::default(),
            identity,
            brought_aliases: FxHashMap::default(),
            symbols: OnceLock::new(),
            alias_positions: AliasPositions::default(),
            clashes: 0,
            symbol_changes: 0,
        }
    }

    pub(crate) fn push(&mut self, mut function: Function) -> FunctionId {
        let id = FunctionId::new(self.functions.len());
        function.home = Home {
            module: self.identity,
            function: id,
        };
        self.functions.push(Some(function.into()));
        self.list_symbol(Symbol::Function(id), true);
        id
    }

    /// Notes that some of its text could not be read, and may have defined symbols.
    pub(crate) fn lose_symbols(&mut self) {
        (self.is_fragment, self.has_lost_symbols) = (true, true);
    }

    /// The pseudo-function that holds every op outside a function.
    pub fn top(&self) -> &Function {
        self.function(FunctionId::TOP)
            .expect("the top function is never taken out")
    }

    /// The kind of IR that it holds.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The input that it was read from.
    pub fn source(&self) -> &Arc<Source> {
        &self.source
    }

    /// The function with this id, unless it has left the module.
    pub fn function(&self, id: FunctionId) -> Option<&Function> {
        self.functions.get(id.index())?.as_deref()
    }

    pub(crate) fn skipped(&self, id: FunctionId) -> Option<&Skipped> {
        self.skipped.get(id.index())?.as_ref()
    }

    /// Every function, starting with [`FunctionId::TOP`].
    pub fn functions(&self) -> impl Iterator<Item = (FunctionId, &Function)> {
        let slots = self.functions.iter().enumerate();
        slots.filter_map(|(index, slot)| Some((FunctionId::new(index), slot.as_deref()?)))
    }

    pub(crate) fn function_ids(&self) -> impl Iterator<Item = FunctionId> + Clone {
        (0..self.functions.len())
            .map(FunctionId::new)
            .filter(|&id| self.function(id).is_some())
    }

    /// The text that an alias such as `#map` or `!handle` stands for.
    pub(crate) fn alias(&self, name: &str) -> Option<&str> {
        match self.aliases.get(name) {
            Some(span) => self.source.text().get(span.range()),
            None => self.brought_aliases.get(name).map(|text| &**text),
        }
    }
}
