//! A module: functions, and what lies between them.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Function, FunctionId, Source, Span};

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

    /// Its name in lower case, which is also the folder of its rules.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mlir => "mlir",
            Self::Sil => "sil",
            Self::VPlan => "vplan",
        }
    }
}

/// One file, one `// -----` chunk of a file, or one dump of a log.
#[derive(Clone, Debug)]
pub struct Module {
    pub(crate) language: Language,
    /// Its part of the source.
    pub(crate) span: Span,
    /// Whether it is known to lack its surroundings, so that a symbol need not resolve.
    pub(crate) is_fragment: bool,
    /// By [`FunctionId`], the top function first. A function that was taken out leaves `None`.
    pub(crate) functions: Vec<Option<Function>>,
    /// What each `#attribute` and `!type` alias stands for, or where a SIL type is declared.
    pub(crate) aliases: FxHashMap<Box<str>, Span>,
    pub(crate) source: Arc<Source>,
}

impl Module {
    /// A module whose ops outside any function are in `top`.
    pub(crate) fn with_top(language: Language, span: Span, top: Function) -> Self {
        Self {
            language,
            span,
            is_fragment: false,
            source: top.source.clone(),
            functions: vec![Some(top)],
            aliases: FxHashMap::default(),
        }
    }

    pub(crate) fn push(&mut self, function: Function) -> FunctionId {
        self.functions.push(Some(function));
        FunctionId::new(self.functions.len() - 1)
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
        self.functions.get(id.index())?.as_ref()
    }

    /// Every function, starting with [`FunctionId::TOP`].
    pub fn functions(&self) -> impl Iterator<Item = (FunctionId, &Function)> {
        let slots = self.functions.iter().enumerate();
        slots.filter_map(|(index, slot)| Some((FunctionId::new(index), slot.as_ref()?)))
    }

    /// The text that an alias such as `#map` or `!handle` stands for.
    pub(crate) fn alias(&self, name: &str) -> Option<&str> {
        self.source.text().get(self.aliases.get(name)?.range())
    }
}
