//! Regions, blocks, and the beginning and end of an op. Nesting is kept on a stack, not in calls.

use std::mem::{replace, swap, take};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::cursor::{Cursor, OpenBrackets, Parsed, fault, starts_word};
use super::custom::Previous;
use super::header::Binder;
use super::kinds::{Kind, Kinds};
use super::scope::{Key, Scope};
use super::values::{Binding, Mention, Unresolved};
use crate::dialect::{Dialects, Flow, Trait};
use crate::ir::{
    BlockId, Definition, Form, Function, Language, MAX_NESTING, Module, Name, OpId, Operand,
    RegionId, Source, Span, Successor, ValueId,
};

/// A region whose closing brace is still to come.
#[derive(Clone, Copy)]
pub(super) struct OpenRegion {
    pub(super) id: RegionId,
    pub(super) block: Option<BlockId>,
    pub(super) parent: Kind,
    pub(super) default_dialect: Option<Name>,
    /// Whether a function that stands in it gets arenas of its own.
    pub(super) holds_functions: bool,
    /// Names that were defined less deeply than this may be defined again.
    pub(super) shadows_below: u32,
    values_mark: usize,
    labels_mark: usize,
}

/// An op whose end is still to come. Its parts so far lie on the parser's stacks from these marks on.
pub(super) struct OpenOp {
    pub(super) id: OpId,
    pub(super) kind: Kind,
    pub(super) form: Form,
    pub(super) is_function: bool,
    pub(super) last_region: Option<RegionId>,
    /// Brackets around the region that is being read.
    pub(super) brackets: OpenBrackets,
    pub(super) operands_mark: usize,
    pub(super) successors_mark: usize,
    pub(super) binders_mark: usize,
    results_mark: usize,
}

/// Where the reading of an op stopped.
pub(super) enum Stop {
    /// At the opening brace of a region.
    Region,
    /// After its last token, which ends at this offset.
    End(usize),
}

pub(super) struct Parser<'t> {
    pub(super) cursor: Cursor<'t>,
    chunk: Span,
    pub(super) kinds: Kinds<'t>,
    /// The arenas that ops go to: the top function's, or those of the function being read.
    pub(super) function: Function,
    pub(super) unresolved: Unresolved,
    /// Whichever of the two is not in use. A function's arenas are reused for the next one.
    resting: (Function, Unresolved),
    /// The depth of the body of the function being read, or 0.
    pub(super) function_depth: u32,
    pub(super) functions: Vec<Option<Function>>,
    pub(super) aliases: FxHashMap<Box<str>, Span>,
    pub(super) region: OpenRegion,
    outer: Vec<(OpenRegion, OpenOp)>,
    pub(super) values: Scope<'t, Binding>,
    /// Each label's block, and the depth of its region.
    labels: Scope<'t, (BlockId, u32)>,
    pub(super) operands: Vec<Operand>,
    /// Each with the end of its list of arguments.
    pub(super) successors: Vec<(Successor, u32)>,
    pub(super) binders: Vec<Binder>,
    results: Vec<(Key, ValueId, u32)>,
    /// The names in the custom op being read since its start or its last region.
    pub(super) header: Vec<Mention>,
    /// How many more values `%name:count` may make, so that memory stays linear in the text.
    spare_results: usize,
    /// Those of the generic op that was just read, if it spells them out.
    pub(super) result_types: Vec<Span>,
    pub(super) has_result_types: bool,
    /// How far lists of successor arguments were scanned ahead. One inside another is not scanned.
    pub(super) successor_lists_end: usize,
}

const IMPLICIT_MODULE: &[u8] = b"builtin.module";

/// A function with more ops than this keeps the arenas that it was read into.
const MOST_OPS_COPIED: usize = 1 << 12;

impl<'t> Parser<'t> {
    pub(super) fn new(source: &'t Arc<Source>, chunk: Span, dialects: &'t Dialects) -> Self {
        let mut kinds = Kinds::new(dialects);
        let module = kinds.named(IMPLICIT_MODULE);
        let mut top = Function::new(source.clone(), module.name, Form::Implicit, chunk.start);
        let resting = (top.clone(), Unresolved::default());
        let id = top.append_region(OpId::ROOT, None, chunk.start);
        let block = top.new_block(Span::new(chunk.start as usize, chunk.start as usize));
        top.append_block(id, block);
        top[id].span.end = chunk.end;
        top[OpId::ROOT].span.end = chunk.end;
        let len = chunk.range().len();
        Self {
            cursor: Cursor {
                text: &source.text()[..chunk.end as usize],
                at: chunk.start as usize,
            },
            chunk,
            kinds,
            function: top,
            unresolved: Unresolved::default(),
            resting,
            function_depth: 0,
            functions: vec![None],
            aliases: FxHashMap::default(),
            region: OpenRegion {
                id,
                block: Some(block),
                parent: module,
                default_dialect: None,
                holds_functions: true,
                shadows_below: 0,
                values_mark: 0,
                labels_mark: 0,
            },
            outer: Vec::new(),
            values: Scope::new(len),
            labels: Scope::new(len),
            operands: Vec::new(),
            successors: Vec::new(),
            binders: Vec::new(),
            results: Vec::new(),
            header: Vec::new(),
            spare_results: len + (1 << 10),
            result_types: Vec::new(),
            has_result_types: false,
            successor_lists_end: 0,
        }
    }

    pub(super) fn module(mut self) -> Parsed<Module> {
        self.cursor.skip_space();
        while !self.cursor.is_at_end() {
            self.step()?;
        }
        if self.depth() > 0 {
            return self
                .cursor
                .unclosed(self.function[self.region.id].span.start);
        }
        self.settle_forward_uses();
        let mut module = Module::with_top(Language::Mlir, self.chunk, self.function);
        self.functions[0] = module.functions.pop().flatten();
        module.functions = self.functions;
        module.aliases = self.aliases;
        Ok(module)
    }

    /// Reads up to where the next op, label or closing brace may stand.
    #[inline]
    pub(super) fn step(&mut self) -> Parsed {
        match self.cursor.peek() {
            b'}' => self.close_region(),
            b'^' if self.depth() > 0 => self.block_header(),
            b'#' | b'!' if self.depth() == 0 => self.alias(),
            b'{' if self.depth() == 0 => self.file_metadata(),
            _ => self.op(),
        }?;
        self.cursor.skip_space();
        Ok(())
    }

    /// How many written regions are open.
    #[inline]
    pub(super) fn depth(&self) -> u32 {
        self.outer.len() as u32
    }

    #[inline]
    fn op(&mut self) -> Parsed {
        let start = self.cursor.at as u32;
        let results_mark = self.results.len();
        if self.cursor.peek() == b'%' {
            self.result_list()?;
        }
        let has_results = self.results.len() > results_mark;
        let name_at = self.cursor.at as u32;
        let (kind, form) = self.op_name(has_results)?;
        let is_function = kind.is_function
            || self.region.holds_functions
                && kind.may_be_function
                && !has_results
                && self.looks_like_function(form);
        let id = if is_function && self.region.holds_functions && !has_results {
            self.begin_function(kind.name, form, start)
        } else {
            let block = self.current_block(start);
            let id = self.function.new_op(kind.name, form, start, name_at);
            self.function.append_op(block, id);
            id
        };
        let mut op = OpenOp {
            id,
            kind,
            form,
            is_function,
            last_region: None,
            brackets: OpenBrackets::new(),
            operands_mark: self.operands.len(),
            successors_mark: self.successors.len(),
            binders_mark: self.binders.len(),
            results_mark,
        };
        let stop = match form {
            Form::Custom => self.custom_syntax(&mut op, Previous::OpName)?,
            _ => self.generic_head(&op)?,
        };
        match stop {
            Stop::Region => self.open_region(op),
            Stop::End(end) => self.end_op(&op, end),
        }
    }

    /// Reads `%a, %b:2 =` and makes the results of the op that is made next.
    #[inline]
    fn result_list(&mut self) -> Parsed {
        let definition = Definition::Result(OpId::new(self.function.ops.len()));
        loop {
            let Mention { key, span, .. } = self.value_name()?;
            let count = if self.cursor.eat_token(b':') {
                self.result_count()?
            } else {
                1
            };
            let first = ValueId::new(self.function.values.len());
            self.results.push((key, first, count));
            for _ in 0..count {
                self.function.values.push(crate::ir::Value {
                    definition,
                    name: span,
                    type_text: Span::default(),
                });
            }
            if !self.cursor.eat_token(b',') {
                break;
            }
        }
        self.cursor
            .expect(b'=', "`=` after the names of an op's results")?;
        self.cursor.skip_space();
        Ok(())
    }

    fn result_count(&mut self) -> Parsed<u32> {
        self.cursor.skip_space();
        let before = self.cursor;
        let Some(count @ 1..) = self.cursor.number() else {
            return before.expected("a number of results, at least 1");
        };
        let Some(left) = self.spare_results.checked_sub(count as usize) else {
            let message = "too many results: the limit is one for each byte of the input";
            return fault(self.cursor.since(before.at), message);
        };
        self.spare_results = left;
        Ok(count)
    }

    #[inline]
    fn op_name(&mut self, has_results: bool) -> Parsed<(Kind, Form)> {
        let before = self.cursor;
        if before.peek() == b'"' {
            let quoted = self.cursor.string()?;
            let [_, name @ .., _] = before.bytes(quoted) else {
                return before.expected("an op's name");
            };
            if name.is_empty() {
                return fault(quoted, "expected an op's name between the quotes");
            }
            return Ok((self.kinds.named(name), Form::Generic));
        }
        let word = self.cursor.word();
        let kind = match self.kinds.seen(word) {
            Some(kind) => Some(kind),
            None if !starts_word(before.peek()) => None,
            None if super::lookahead::is_dotted(word) => Some(self.kinds.named(word)),
            None => (self.kinds.bare(self.region.default_dialect, word))
                .or_else(|| self.kinds.guess_bare(self.region.parent, word)),
        };
        match kind {
            Some(kind) => Ok((kind, Form::Custom)),
            None if has_results => before.expected("an op's name, such as `arith.addi`"),
            None if self.depth() == 0 => before.expected("an MLIR op or alias"),
            None => before.expected("an op, a block label or `}`"),
        }
    }

    #[inline]
    fn end_op(&mut self, op: &OpenOp, end: usize) -> Parsed {
        self.function[op.id].span.end = end as u32;
        self.function
            .set_operands(op.id, &self.operands[op.operands_mark..]);
        if self.successors.len() > op.successors_mark {
            self.end_successors(op);
        }
        self.operands.truncate(op.operands_mark);
        self.binders.truncate(op.binders_mark);
        if let Some(&(_, first, _)) = self.results.get(op.results_mark) {
            let mut len = 0;
            for index in op.results_mark..self.results.len() {
                let (key, value, count) = self.results[index];
                self.define(key, value, count)?;
                len += count as usize;
            }
            self.function[op.id].results = crate::ir::Run::new(first.index(), len);
            self.results.truncate(op.results_mark);
        }
        if op.form == Form::Generic {
            self.type_results(op.id)?;
        }
        if op.id == OpId::ROOT {
            self.end_function();
        }
        Ok(())
    }

    fn begin_function(&mut self, name: Name, form: Form, start: u32) -> OpId {
        let parent = self.function[self.region.id].op;
        swap(&mut self.function, &mut self.resting.0);
        swap(&mut self.unresolved, &mut self.resting.1);
        self.function_depth = self.depth() + 1;
        self.function.clear();
        self.function.parent = parent;
        self.function.new_op(name, form, start, start)
    }

    fn end_function(&mut self) {
        self.settle_forward_uses();
        self.function.name = self.function_name();
        let finished = if self.function.ops.len() > MOST_OPS_COPIED {
            self.function.take()
        } else {
            self.function.clone()
        };
        self.functions.push(Some(finished));
        swap(&mut self.function, &mut self.resting.0);
        self.unresolved = take(&mut self.resting.1);
        self.function_depth = 0;
    }

    fn open_region(&mut self, mut op: OpenOp) -> Parsed {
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
        // Only an op's own parser can start a fresh scope of names.
        let may_shadow = op.is_function
            || entry.is(Trait::Isolated)
            || op.form == Form::Custom && !op.kind.takes_regions;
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
            default_dialect: self
                .kinds
                .default_dialect(op.kind)
                .or(self.region.default_dialect),
            holds_functions: self.function_depth == 0 && !op.is_function && is_container(),
            shadows_below: if may_shadow {
                self.depth() + 1
            } else {
                self.region.shadows_below
            },
            values_mark: self.values.mark(),
            labels_mark: self.labels.mark(),
        };
        let (form, binders_mark) = (op.form, op.binders_mark);
        self.outer.push((replace(&mut self.region, inner), op));
        if form == Form::Custom && self.cursor.peek_token() != b'^' {
            let entry = self.current_block(self.cursor.at as u32);
            for index in binders_mark..self.binders.len() {
                let Binder { name, type_text } = self.binders[index];
                self.argument(entry, name, type_text)?;
            }
        }
        Ok(())
    }

    fn close_region(&mut self) -> Parsed {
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
        match stop {
            Stop::Region => self.open_region(op),
            Stop::End(end) => self.end_op(&op, end),
        }
    }

    /// The block that ops go to. An entry block needs no label.
    #[inline]
    fn current_block(&mut self, at: u32) -> BlockId {
        *self.region.block.get_or_insert_with(|| {
            let block = self.function.new_block(Span { start: at, end: at });
            self.function.append_block(self.region.id, block);
            block
        })
    }

    /// Reads the `^label` that is next, and gives its block in the innermost region.
    pub(super) fn label(&mut self) -> Parsed<(BlockId, Span)> {
        if self.cursor.peek_token() != b'^' {
            return self.cursor.expected("a block label such as `^bb1`");
        }
        let label = self.cursor.sigil_name();
        let name = &self.cursor.bytes(label)[1..];
        if name.is_empty() {
            return fault(label, "expected a name after `^`");
        }
        // A function's root op has no region of that function around it.
        let depth = self.depth();
        if depth < self.function_depth {
            return fault(label, "expected no successor on a function");
        }
        let key = self.labels.key(name);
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

    fn block_header(&mut self) -> Parsed {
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
