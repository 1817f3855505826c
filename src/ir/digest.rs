//! Telling cheaply whether a function is the same as before, and what it depends on.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use rustc_hash::FxHasher;

use super::{Function, FunctionId, Identity, Module, OpId, Span, scan};

/// What stands for a function when it is compared with an earlier one.
#[derive(Clone, Debug)]
pub(crate) struct Digest {
    /// Equal for functions whose text differs only in indentation.
    pub(crate) hash: u64,
    /// Its symbol references, each with an op that is in the same symbol table.
    pub(crate) mentions: Vec<(OpId, Span)>,
}

/// A module at one moment, to tell later which of its functions were edited in place.
pub(crate) struct Stamp {
    module: Identity,
    symbol_changes: u64,
    /// By function.
    edits: Vec<Option<Identity>>,
}

impl Module {
    pub(crate) fn stamp(&self) -> Stamp {
        let edits = self
            .functions
            .iter()
            .map(|it| it.as_ref()?.unusual().last_edit);
        Stamp {
            module: self.identity,
            symbol_changes: self.symbol_changes,
            edits: edits.collect(),
        }
    }

    /// The digest of one of the module's functions, which keeps it until it is edited.
    pub(crate) fn digest<'f>(&self, function: &'f Function) -> &'f Digest {
        function.derived().digest.get_or_init(|| {
            let is_top = function.home.function == FunctionId::TOP;
            let mut hasher = FxHasher::default();
            let mut add = |line: &str| line.trim_ascii_start().hash(&mut hasher);
            match function.unusual().last_edit {
                Some(edit) => edit.hash(&mut hasher),
                None if is_top => self.lines_outside_functions().for_each(add),
                None => function.whole_text().lines().for_each(&mut add),
            }
            let mentions = match is_top || function.unusual().last_edit.is_some() {
                true => function.mentions_by_op(),
                false => (function
                    .references_in(function[OpId::ROOT].span)
                    .map(|span| (OpId::ROOT, span)))
                .collect(),
            };
            Digest {
                hash: hasher.finish(),
                mentions,
            }
        })
    }

    /// Locations, which passes renumber, and comments decide nothing, so they are left out.
    fn lines_outside_functions(&self) -> impl Iterator<Item = &str> {
        let functions = self.functions().skip(1).map(|(_, function)| function);
        let spans = functions
            .filter(|function| Arc::ptr_eq(&function.source, &self.source))
            .map(|function| function[OpId::ROOT].span)
            .filter(|span| span.is_in_source());
        let (mut start, end) = (self.span.start as usize, self.span.end as usize);
        let between = spans.chain([Span::new(end, end)]).filter_map(move |span| {
            let from = std::mem::replace(&mut start, span.end as usize);
            self.source.text().get(from..span.start as usize)
        });
        let lines = between.flat_map(str::lines).map(str::trim_ascii_start);
        let is_location = |line: &str| line.starts_with("#loc") && line.contains(" = loc(");
        lines.filter(move |line| !(line.is_empty() || line.starts_with("//") || is_location(line)))
    }
}

impl Stamp {
    /// The functions that were edited, if it is the same module and nothing changed but the insides of those.
    pub(crate) fn edited_since(&self, earlier: &Self) -> Option<Vec<FunctionId>> {
        if (self.module, self.symbol_changes) != (earlier.module, earlier.symbol_changes) {
            return None;
        }
        let edits = self.edits.iter().zip(&earlier.edits).enumerate();
        let edited = edits.filter(|(_, (now, then))| now != then);
        let edited: Vec<_> = edited.map(|(index, _)| FunctionId::new(index)).collect();
        (!edited.contains(&FunctionId::TOP)).then_some(edited)
    }
}

impl Function {
    /// The text that it was read from, without the op that may be around it.
    pub(crate) fn whole_text(&self) -> &str {
        self.text(self[OpId::ROOT].span)
    }

    /// From here on, its text no longer says what it is.
    pub(super) fn note_edit(&mut self) {
        self.unusual_mut().last_edit = Some(Identity::fresh());
        self.numbering = None;
        self.is_read_in_scope = false;
        if let Some(derived) = self.derived.get_mut() {
            derived.digest.take();
        }
    }

    pub(crate) fn mentions_by_op(&self) -> Vec<(OpId, Span)> {
        let references = |op| self.symbol_references(op).map(move |span| (op, span));
        self.nested_ops(OpId::ROOT).flat_map(references).collect()
    }

    /// Each symbol reference in a part of the text that it was read from.
    pub(crate) fn references_in(&self, mut rest: Span) -> impl Iterator<Item = Span> {
        std::iter::from_fn(move || {
            // Strings and comments end with their lines, so only the line of the next `@` needs a look.
            let text = self.text(rest).as_bytes();
            let sigil = memchr::memchr(b'@', text)?;
            let before = &text[..sigil];
            rest.start += match memchr::memrchr3(b'\n', b'"', b'/', before) {
                Some(mark) if text[mark] != b'\n' => memchr::memrchr(b'\n', before).unwrap_or(0),
                _ => sigil,
            } as u32;
            let (start, found) = (rest.start as usize, scan::first_reference(self.text(rest))?);
            rest.start += found.end as u32;
            Some(Span::new(start + found.start, start + found.end))
        })
    }
}
