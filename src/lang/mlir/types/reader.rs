//! The types of one function at a time, from its text and the type hints of its ops.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::text::TypeCursor;
use super::written::{Layouts, Signature, Spelling, Spellings, UNKNOWN, Written};
use crate::cfg::Batch;
use crate::ir::{Form, Function, FunctionId, OpId, Span, Symbol};
use crate::tables::{OpEntry, Trait};

pub(super) struct TypeReader<'b, 'm> {
    pub(super) batch: &'b Batch<'m>,
    pub(super) written: Written<'b>,
    /// By member, once it has been read.
    signatures: Vec<Option<Option<Rc<Signature>>>>,
    /// The same for other functions, such as those that a table describes.
    other_signatures: FxHashMap<FunctionId, Option<Option<Rc<Signature>>>>,
    globals: FxHashMap<OpId, Option<Spelling>>,
    /// The type of each value of the function.
    pub(super) values: Vec<Spelling>,
    /// By op: its place in [`Written::layouts`].
    layouts: Vec<u32>,
}

/// Whether the op has a successor that it passes values to.
pub(super) fn passes_values(function: &Function, op: OpId) -> bool {
    let mut successors = function.successors(op).iter();
    successors.any(|successor| successor.arguments.is_some_and(|run| run.len > 0))
}

impl<'b, 'm> TypeReader<'b, 'm> {
    pub(super) fn new(batch: &'b Batch<'m>) -> Self {
        Self {
            batch,
            written: Written::new(batch.context.module, batch.entries.entries()),
            signatures: vec![None; batch.members.len()],
            other_signatures: FxHashMap::default(),
            globals: FxHashMap::default(),
            values: Vec::new(),
            layouts: Vec::new(),
        }
    }

    /// Gives each value its type. The other methods are then about the ops of this function.
    pub(super) fn read(&mut self, function: &'m Function) {
        self.read_and_visit(function, |_, _, _| {});
    }

    /// The same, with a look at each op and the number of its entry as soon as its own types are known.
    #[inline]
    pub(super) fn read_and_visit(
        &mut self,
        function: &'m Function,
        mut visit: impl FnMut(&Self, OpId, usize),
    ) {
        self.values.clear();
        self.values.resize(function.values.len(), UNKNOWN);
        if let Some(entry) = function.entry() {
            let parameters = self.values[function[entry].arguments.range()].iter_mut();
            let known = self.written.known_parameters(function);
            parameters.zip(known).for_each(|(own, &known)| *own = known);
        }
        for (spelling, value) in self.values.iter_mut().zip(&function.values) {
            if *spelling == UNKNOWN && !value.type_text.is_empty() {
                *spelling = self.written.spelling(function.text(value.type_text));
            }
        }
        self.layouts.clear();
        for (index, op) in function.ops.iter().enumerate() {
            let entry = self.batch.entries.peek(op.name);
            let place = self.written.of(function, OpId::new(index), entry);
            self.layouts.push(place as u32);
            if op.form == Form::Custom {
                let [_, results, arguments] = &self.written.layouts[place];
                results.fill_unknown(&mut self.values[op.results.range()]);
                if let Some(entry) = op.first_region.and_then(|it| function[it].first_block) {
                    arguments.fill_unknown(&mut self.values[function[entry].arguments.range()]);
                }
            }
            visit(self, OpId::new(index), entry);
        }
    }

    /// What the op's type hint says, if one fits.
    #[inline]
    pub(super) fn layouts(&self, op: OpId) -> Option<&Layouts> {
        let place = self.layouts[op.index()] as usize;
        (place != 0).then(|| &self.written.layouts[place])
    }

    /// The common case: the hint spells each type just as the operand's definition does, as far as that is read.
    #[inline(always)]
    pub(super) fn is_spelled_as_defined(&self, function: &Function, op: OpId) -> bool {
        let operands = function.operands(op);
        self.layouts(op).is_none_or(|[layout, ..]| {
            operands.iter().enumerate().all(|(index, operand)| {
                let written = layout.get(index, operands.len());
                written == self.values[operand.value.index()] || written == UNKNOWN
            })
        })
    }

    /// Sets `types` to those that the op writes for its operands.
    pub(super) fn operand_types(
        &mut self,
        function: &'m Function,
        op: OpId,
        entry: &OpEntry,
        types: &mut Vec<Spelling>,
    ) {
        types.clear();
        types.resize(function[op].operands.len as usize, UNKNOWN);
        if let Some([operands, ..]) = self.layouts(op) {
            operands.fill_unknown(types);
        }
        if function[op].form == Form::Custom
            && (entry.is(Trait::InlineTypes)
                || entry.is(Trait::Branch) && passes_values(function, op))
        {
            self.written.read_inline(function, op, types);
        }
    }

    /// The types of the op's results, which it need not name. `None` if not even their number is known.
    pub(super) fn result_types(&self, function: &Function, op: OpId) -> Option<Spellings> {
        let named = &self.values[function[op].results.range()];
        match self.layouts(op) {
            Some([_, results, _]) if named.is_empty() => results.fixed().map(Spellings::from_slice),
            None if named.is_empty() && function[op].form == Form::Custom => None,
            _ => Some(Spellings::from_slice(named)),
        }
    }

    /// Other operands may follow a call's arguments: a further segment, or ones whose types are not listed.
    pub(super) fn argument_count(&self, function: &Function, call: OpId) -> usize {
        let count = match function[call].form {
            Form::Custom => (self.layouts(call)).map(|[operands, ..]| operands.fixed_len()),
            _ => function
                .segment_sizes(call)
                .and_then(|mut sizes| sizes.next()),
        };
        count.unwrap_or(function[call].operands.len as usize)
    }

    pub(super) fn signature(&mut self, symbol: Symbol) -> Option<Rc<Signature>> {
        let Symbol::Function(id) = symbol else {
            return None;
        };
        let known = match self.batch.member(id) {
            Some(member) => &mut self.signatures[member.number as usize],
            None => self.other_signatures.entry(id).or_default(),
        };
        let read = || {
            let function = self.batch.context.function(id);
            (self.written).signature(function.filter(|it| it.unusual().syntax_error.is_none())?)
        };
        known.get_or_insert_with(read).clone()
    }

    pub(super) fn global_type(&mut self, symbol: Symbol) -> Option<Spelling> {
        let Symbol::Op(global) = symbol else {
            return None;
        };
        if let Some(&known) = self.globals.get(&global) {
            return known;
        }
        let spelling = self.read_global_type(global);
        self.globals.insert(global, spelling);
        spelling
    }

    fn read_global_type(&mut self, global: OpId) -> Option<Spelling> {
        let top = self.batch.context.module.top();
        let text = match &top[global] {
            op if op.form == Form::Custom && op.types_at > 0 => top.text(Span {
                start: op.types_at + 1,
                end: op.span.end,
            }),
            _ => top.attribute(global, "type")?,
        };
        Some(self.written.spelling(TypeCursor::new(text).one_type()?))
    }
}
