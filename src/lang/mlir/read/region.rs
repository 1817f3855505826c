//! Regions, blocks and their labels.

use std::mem::replace;

use super::custom::Previous;
use super::header::Binder;
use super::kinds::Kind;
use super::op::{OpenOp, Stop};
use super::parser::Parser;
use super::values::{Binding, Mention};
use crate::ir::{BlockId, Definition, Form, MAX_NESTING, Name, RegionId, Span};
use crate::lang::error::{Parsed, fault};
use crate::tables::{Flow, Trait};

/// A region whose closing brace is still to come.
#[derive(Clone, Copy)]
pub(super) struct OpenRegion {
    pub(super) id: RegionId,
    pub(super) block: Option<BlockId>,
    pub(super) parent: Kind,
    pub(super) default_dialect: Option<Name>,
    /// Whether a function that stands in it gets arenas of its own.
    pub(super) holds_functions: bool,
    /// Whether it has had an op with a bare name that no table lists.
    pub(super) has_guessed_names: bool,
    /// Names that were defined less deeply than this may be defined again.
    pub(super) shadows_below: u32,
    pub(super) values_mark: usize,
    pub(super) labels_mark: usize,
}

impl Parser<'_> {
    pub(super) fn open_region(&mut self, mut op: OpenOp) -> Parsed {
        let start = self.cursor.at;
        if self.outer.len() >= MAX_NESTING {
            let message = format!("regions nest deeper than the limit of {MAX_NESTING}");
            return fault(Span::new(start, start + 1), message);
        }
        self.cursor.at += 1;
        let id = self
            .function
            .append_region(op.id, op.last_region, start as u32);
        op.last_region = Some(id);
        let entry = self.kinds.entry(op.kind);

        let is_container = || {
            entry.is(Trait::SymbolTable)
                || matches!(entry.flow, None | Some(Flow::Apart))
                    && self.operands.len() == op.operands_mark
                    && self.results.len() == op.results_mark
        };
        let inner = OpenRegion {
            id,
            block: None,
            parent: op.kind,
            has_guessed_names: false,
            default_dialect: self
                .kinds
                .default_dialect(op.kind)
                .or(self.region.default_dialect),
            holds_functions: self.function_depth == 0 && !op.is_function && is_container(),
            shadows_below: if self.may_shadow(&op) {
                self.depth() + 1
            } else {
                self.region.shadows_below
            },
            values_mark: self.values.mark(),
            labels_mark: self.labels.mark(),
        };
        // Elsewhere `{}` is a region without a block.
        let has_block =
            op.is_function || entry.is(Trait::SingleBlock) || entry.is(Trait::SymbolTable);
        let (form, binders_mark) = (op.form, op.binders_mark);
        self.outer.push((replace(&mut self.region, inner), op));
        self.deepest = self.deepest.max(self.outer.len());
        if form == Form::Custom
            && self.cursor.peek_token() != b'^'
            && (has_block || self.binders.len() > binders_mark)
        {
            let entry = self.current_block(self.cursor.at as u32);
            for index in binders_mark..self.binders.len() {
                let Binder {
                    name,
                    type_text,
                    is_guess,
                } = self.binders[index];
                let is_bound = |binding: Binding| binding.depth == self.depth();
                if !(is_guess && self.values.get(name.key).is_some_and(is_bound)) {
                    self.argument(entry, name, type_text)?;
                }
            }
        }
        Ok(())
    }

    /// Whether names from outside may be defined again in the op's regions. An unknown op's parser may allow it.
    fn may_shadow(&self, op: &OpenOp) -> bool {
        op.is_function
            || self.kinds.entry(op.kind).is(Trait::Isolated)
            || op.form == Form::Custom && !op.kind.takes_regions
    }

    pub(super) fn close_region(&mut self) -> Parsed {
        let Some((outer, mut op)) = self.outer.pop() else {
            return self.cursor.expected("an MLIR op or alias");
        };
        self.cursor.at += 1;
        let inner = replace(&mut self.region, outer);
        self.function[inner.id].span.end = self.cursor.at as u32;
        self.values.undo(inner.values_mark);
        self.labels.undo(inner.labels_mark);
        let stop = match op.form {
            Form::Custom => self.custom_syntax(&mut op, Previous::Region)?,
            _ => self.generic_after_region(&op)?,
        };
        if let Some(likeness) = op.likeness.take()
            && matches!(stop, Stop::End(end) if end == self.function[inner.id].span.end as usize)
        {
            self.function.set_likeness(op.id, likeness);
        }
        self.go_on_from(stop, op)
    }

    /// The block that ops go to. An entry block needs no label.
    #[inline]
    pub(super) fn current_block(&mut self, at: u32) -> BlockId {
        self.region
            .block
            .unwrap_or_else(|| self.unlabelled_block(at))
    }

    #[inline(never)]
    fn unlabelled_block(&mut self, at: u32) -> BlockId {
        let block = self.function.new_block(Span { start: at, end: at });
        self.function.append_block(self.region.id, block);
        *self.region.block.insert(block)
    }

    /// Reads the `^label` that is next, and gives its block in the innermost region.
    pub(super) fn label(&mut self) -> Parsed<(BlockId, Span)> {
        if self.cursor.peek_token() != b'^' {
            return self.cursor.expected("a block label such as `^bb1`");
        }
        let label = self.cursor.sigil_name();
        let name = self.cursor.bytes(label);
        if name == b"^" {
            return fault(label, "expected a name after `^`");
        }
        // A function's root op has no region of that function around it.
        let depth = self.depth();
        if depth < self.function_depth {
            return fault(label, "expected no successor on a function");
        }
        // Printers number their labels, and a number needs no hashing.
        let number = name
            .strip_prefix(b"^bb")
            .filter(|rest| rest.iter().all(u8::is_ascii_digit));
        let key = self.labels.key(number.unwrap_or(name));
        let block = match self.labels.get(key) {
            Some((block, bound_at)) if bound_at == depth => block,
            _ => {
                let block = self.function.new_block(label);
                self.labels.bind(key, (block, depth));
                block
            }
        };
        Ok((block, label))
    }

    pub(super) fn block_header(&mut self) -> Parsed {
        let (block, label) = self.label()?;
        if self.function[block].region.is_some() {
            return self.redefined(label, self.function[block].label);
        }
        self.function[block].label = label;
        self.function.append_block(self.region.id, block);
        self.region.block = Some(block);
        if self.cursor.eat_token(b'(') && !self.cursor.eat_token(b')') {
            loop {
                let name = self.value_name()?;
                self.cursor.expect(b':', "`:` and the argument's type")?;
                let type_text = self.cursor.type_text()?;
                self.cursor.skip_location()?;
                self.argument(block, name, type_text)?;
                if !self.cursor.eat_token(b',') {
                    break;
                }
            }
            self.cursor
                .expect(b')', "`,` or `)` after a block's argument")?;
        }
        self.cursor.expect(b':', "`:` after a block's label")
    }

    fn argument(&mut self, block: BlockId, name: Mention, type_text: Span) -> Parsed {
        let value = self
            .function
            .new_value(Definition::Argument(block), name.span, type_text);
        self.define(name.key, value, 1)
    }
}
