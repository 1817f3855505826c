//! The reader's state, and its main loop. Nesting is kept on a stack, not in calls.

use std::mem::{swap, take};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::cursor::Cursor;
use super::header::Binder;
use super::kinds::Kinds;
use super::op::OpenOp;
use super::outline::Skipper;
use super::records::Records;
use super::region::OpenRegion;
use super::scope::{Key, Scope};
use super::shapes::Shapes;
use super::stretch::Stretch;
use super::values::{Binding, Mention, Unresolved};
use crate::ir::{
    BlockId, Form, Function, Language, Module, Name, OpId, Operand, Source, Span, Successor,
    ValueId, scan,
};
use crate::lang::error::Parsed;
use crate::tables::Tables;

pub(super) struct Parser<'t> {
    pub(super) cursor: Cursor<'t>,
    pub(super) chunk: Span,
    pub(super) kinds: Kinds<'t>,
    pub(super) records: Records<'t>,
    /// The arenas that ops go to: the top function's, or those of the function being read.
    pub(super) function: Function,
    pub(super) unresolved: Unresolved,
    /// Whichever of the two is not in use. A function's arenas are reused for the next one.
    resting: (Function, Unresolved),
    /// The depth of the body of the function being read, or 0.
    pub(super) function_depth: u32,
    pub(super) functions: Vec<Option<Box<Function>>>,
    pub(super) aliases: FxHashMap<Box<str>, Span>,
    pub(super) region: OpenRegion,
    pub(super) outer: Vec<(OpenRegion, OpenOp)>,
    pub(super) values: Scope<'t, Binding>,
    /// Each label's block, and the depth of its region.
    pub(super) labels: Scope<'t, (BlockId, u32)>,
    pub(super) operands: Vec<Operand>,
    /// Each with the end of its list of arguments.
    pub(super) successors: Vec<(Successor, u32)>,
    pub(super) binders: Vec<Binder>,
    pub(super) results: Vec<(Key, ValueId, u32)>,
    /// The names in the custom op being read since its start or its last region.
    pub(super) header: Vec<Mention>,
    /// How many more values `%name:count` may make, so that memory stays linear in the text.
    pub(super) spare_results: usize,
    /// The most regions that were open at once.
    pub(super) deepest: usize,

    /// Those of the generic op that was just read, if it spells them out.
    pub(super) result_types: Vec<Span>,
    pub(super) has_result_types: bool,
    /// How far lists of successor arguments were scanned ahead. One inside another is not scanned.
    pub(super) successor_lists_end: usize,
}

pub(super) const IMPLICIT_MODULE: &[u8] = b"builtin.module";

impl<'t> Parser<'t> {
    pub(super) fn new(source: &'t Arc<Source>, chunk: Span, tables: &'t Tables) -> Self {
        let mut kinds = Kinds::new(tables);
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
            cursor: Cursor::new(&source.text()[..chunk.end as usize], chunk.start as usize),
            chunk,
            kinds,
            records: Records::default(),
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
                has_guessed_names: false,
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
            deepest: 0,
        }
    }

    pub(super) fn module(
        mut self,
        mut read_ahead: Vec<Stretch>,
        mut shapes: Option<Shapes>,
        mut skipper: Option<&mut Skipper>,
    ) -> Parsed<Module> {
        self.functions.reserve(
            read_ahead
                .iter()
                .map(|stretch| stretch.functions.len())
                .sum(),
        );
        self.cursor.skip_space();
        while !self.cursor.is_at_end() {
            self.function.source.note_reading(self.cursor.at as u32);
            match read_ahead.pop_if(|stretch| stretch.start <= self.cursor.at) {
                Some(stretch) => self.adopt(stretch),
                None if (skipper.as_mut()).is_some_and(|it| it.skip(&mut self).is_some()) => {}
                None => self.step(shapes.as_mut())?,
            }
        }
        if self.depth() > 0 {
            return self
                .cursor
                .unclosed(self.function[self.region.id].span.start);
        }
        self.refuse_other_language()?;
        self.settle_forward_uses();
        let mut module =
            Module::with_functions(Language::Mlir, self.chunk, self.function, self.functions);
        module.aliases = self.aliases;
        Ok(module)
    }

    /// Reads up to where the next op, label or closing brace may stand.
    #[inline]
    pub(super) fn step(&mut self, shapes: Option<&mut Shapes>) -> Parsed {
        match self.cursor.peek() {
            b'}' => self.close_region(),
            b'^' if self.depth() > 0 => self.block_header(),
            b'#' | b'!' if self.depth() == 0 => self.alias(),
            b'{' if self.depth() == 0 => self.file_metadata(),
            _ => match shapes {
                Some(shapes) => self.ops_by_shape(shapes),
                None => self.op(),
            },
        }?;
        self.cursor.skip_space();
        Ok(())
    }

    /// How many written regions are open.
    #[inline]
    pub(super) fn depth(&self) -> u32 {
        self.outer.len() as u32
    }

    pub(super) fn begin_function(&mut self, name: Name, form: Form, start: u32) -> OpId {
        self.current_block(start);
        let parent = self.function[self.region.id].op;
        swap(&mut self.function, &mut self.resting.0);
        swap(&mut self.unresolved, &mut self.resting.1);
        self.function_depth = self.depth() + 1;
        self.function.clear();
        self.function.parent = parent;
        self.function.name = Span::default();
        self.function.new_op(name, form, start, start)
    }

    pub(super) fn end_function(&mut self) {
        self.settle_forward_uses();
        if self.function[OpId::ROOT].form == Form::Generic {
            let name = self
                .function
                .attribute(OpId::ROOT, "sym_name")
                .map(scan::unquote);
            self.function.name = name
                .and_then(|name| self.function.span_of(name))
                .unwrap_or_default();
        }
        self.functions.push(Some(self.function.finished().into()));
        swap(&mut self.function, &mut self.resting.0);
        self.unresolved = take(&mut self.resting.1);
        self.function_depth = 0;
    }
}
