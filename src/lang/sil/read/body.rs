//! A function: its header, its blocks and their arguments.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::cursor::{Cursor, Part, is_word_byte};
use super::instruction::Opcode;
use super::names::Names;
use super::signature::{Convention, Signature, element_len, list};
use crate::ir::{
    BlockId, Definition, Form, Function, Language, Name, OpId, Operand, RegionId, Source, Span,
    Successor, ValueId,
};
use crate::lang::error::{Parsed, fault};
use crate::lang::layout::Extent;
use crate::tables::{EntryCache, Tables};

pub(super) struct Reader<'t> {
    pub(super) cursor: Cursor<'t>,
    pub(super) entries: EntryCache<'t>,
    pub(super) opcodes: FxHashMap<&'t str, Opcode>,
    /// Its arenas are used again for each function.
    pub(super) function: Function,
    pub(super) values: Names<'t, ValueId, 1>,
    labels: Names<'t, BlockId, 2>,
    /// The operands whose names were not defined yet: their places in the arena, and those names.
    pub(super) pending: Vec<(usize, Span)>,
    pub(super) results: Vec<Span>,
    pub(super) operands: Vec<Operand>,
    pub(super) successors: Vec<Successor>,
    root: Name,
    has_met_error: bool,
}

impl<'t> Reader<'t> {
    pub(super) fn new(source: &'t Arc<Source>, piece: Span, tables: &'t Tables) -> Self {
        let root = Name::new("sil");
        Self {
            cursor: Cursor::new(&source.text()[..piece.end as usize], piece.start as usize),
            entries: EntryCache::new(tables, Language::Sil),
            opcodes: FxHashMap::default(),
            function: Function::new(source.clone(), root, Form::Custom, 0),
            values: Names::new(*b"%", piece.range().len()),
            labels: Names::new(*b"bb", piece.range().len()),
            pending: Vec::new(),
            results: Vec::new(),
            operands: Vec::new(),
            successors: Vec::new(),
            root,
            has_met_error: false,
        }
    }

    /// Reads what follows the word `sil` at `start`. A syntax error costs only this function.
    pub(super) fn function(&mut self, start: u32) -> Function {
        let whole = self.cursor;
        if !self.has_met_error
            && let Ok(function) = self.whole_function(start)
        {
            return function;
        }
        self.has_met_error = true;
        let extent = Extent::of(whole.text, start as usize, |line| {
            line.code.starts_with("sil ")
        });
        let text = &whole.text[..extent.limit];
        self.cursor = Cursor::new(text, whole.at);
        let (function, end) = match self.whole_function(start) {
            Ok(function) => (function, self.cursor.at),
            Err(mut error) => {
                if text.len() < whole.text.len() {
                    error.message = (error.message).replace("end of the input", "next function");
                }
                let end = extent.brace.map_or(text.len(), |at| at + "}".len());
                let (source, name) = (&self.function.source, self.function.name);
                let span = Span::new(start as usize, end);
                (
                    error.into_unread_function(source, self.root, span, name),
                    end,
                )
            }
        };
        self.cursor = Cursor::new(whole.text, end);
        function
    }

    fn whole_function(&mut self, start: u32) -> Parsed<Function> {
        self.function.clear();
        self.function.name = Span::default();
        self.pending.clear();
        self.function.new_op(self.root, Form::Custom, start, start);
        self.function.name = self.function_name()?;
        self.cursor.expect(b':', "`:` and the function's type")?;
        self.function[OpId::ROOT].types_at = self.cursor.at as u32 - 1;
        if self.cursor.skip_space() != b'$' {
            return self
                .cursor
                .expected("the function's type, which starts with `$`");
        }
        let type_start = self.cursor.at;
        let header = self.cursor.statement(Part::Header, |_| {})?;
        self.function[OpId::ROOT].span.end = header.end as u32;
        if self.cursor.peek() == b'{' {
            self.body()?;
            self.refuse_opaque_values(Span::new(type_start, header.end))?;
        }
        Ok(self.function.finished())
    }

    /// Skips the linkage and attributes, and reads `@name`.
    fn function_name(&mut self) -> Parsed<Span> {
        let cursor = &mut self.cursor;
        loop {
            match cursor.skip_space() {
                b'@' => break,
                b'[' => cursor.skip_brackets(b'[', b']')?,
                byte if is_word_byte(byte) => drop(cursor.word()),
                _ => return cursor.expected("the function's name, such as `@main`"),
            }
        }
        cursor.at += 1;
        if cursor.peek() == b'"' {
            return cursor.string();
        }
        let start = cursor.at;
        cursor.skip_while(|byte| is_word_byte(byte) || byte == b'.');
        if cursor.at == start {
            return cursor.expected("a name after `@`");
        }
        Ok(cursor.since(start))
    }

    fn body(&mut self) -> Parsed {
        let start = self.cursor.at as u32;
        let region = self.function.append_region(OpId::ROOT, None, start);
        self.cursor.at += 1;
        self.values.clear();
        self.labels.clear();
        // What the optimiser knows of the function's effects, as in `[%0: noescape **]`.
        while self.cursor.skip_space() == b'[' {
            self.cursor.skip_brackets(b'[', b']')?;
        }
        let mut block = None;
        while !self.cursor.eat_token(b'}') {
            if self.cursor.is_at_end() {
                let name = self.function.name();
                return self.cursor.expected(&format!("`}}` to close `@{name}`"));
            }
            if self.is_at_label() {
                block = Some(self.block_header(region)?);
                continue;
            }
            // The entry block needs no label.
            let block = *block.get_or_insert_with(|| {
                let entry = self.function.new_block(self.cursor.since(self.cursor.at));
                self.function.append_block(region, entry);
                entry
            });
            self.instruction(block)?;
        }
        self.function[region].span.end = self.cursor.at as u32;
        self.function[OpId::ROOT].span.end = self.cursor.at as u32;
        self.resolve_pending();
        Ok(())
    }

    /// A label is a word before `:`, or before its arguments and `:`.
    #[inline]
    fn is_at_label(&self) -> bool {
        let mut ahead = self.cursor;
        let word = ahead.word();
        ahead.skip_while(|byte| byte == b' ' || byte == b'\t');
        match ahead.peek() {
            _ if word.is_empty() => false,
            b'(' if ahead.slice(word).starts_with("bb") => true,
            b'(' => {
                list(&ahead.text[ahead.at + 1..], |_| {}).is_some_and(|rest| rest.starts_with(':'))
            }
            next => next == b':',
        }
    }

    /// The block that a label names, which need not have been read yet.
    pub(super) fn block_named(&mut self, label: Span) -> BlockId {
        let name = self.cursor.slice(label);
        self.labels.get(name).unwrap_or_else(|| {
            let block = self.function.new_block(label);
            self.labels.insert(name, block);
            block
        })
    }

    fn block_header(&mut self, region: RegionId) -> Parsed<BlockId> {
        let label = self.cursor.word();
        let block = self.block_named(label);
        if self.function[block].region.is_some() {
            return self.redefined(label, self.function[block].label);
        }
        self.function[block].label = label;
        self.function.append_block(region, block);
        if self.cursor.eat_token(b'(') && !self.cursor.eat_token(b')') {
            self.argument(block)?;
            while !self.cursor.eat_token(b')') {
                self.cursor.expect(b',', "`,` or `)`")?;
                self.argument(block)?;
            }
        }
        self.cursor.expect(b':', "`:` after the block's label")?;
        Ok(block)
    }

    /// Reads `%name : @owned $Type`.
    fn argument(&mut self, block: BlockId) -> Parsed {
        let name = self.cursor.value_name()?;
        self.cursor.expect(b':', "`:` and the argument's type")?;
        while self.cursor.eat_token(b'@') {
            self.cursor.word();
        }
        if self.cursor.peek() != b'$' {
            return self
                .cursor
                .expected("the argument's type, which starts with `$`");
        }
        let (start, rest) = (self.cursor.at, self.cursor.rest());
        self.cursor.at += rest[..element_len(rest)].trim_ascii_end().len();
        self.define(Definition::Argument(block), name, self.cursor.since(start))
    }

    #[inline]
    pub(super) fn define(&mut self, definition: Definition, name: Span, type_text: Span) -> Parsed {
        let value = self.function.new_value(definition, name, type_text);
        match self.values.insert(self.cursor.slice(name), value) {
            Some(first) => self.redefined(name, self.function[first].name),
            None => Ok(()),
        }
    }

    #[cold]
    fn redefined<T>(&self, name: Span, first: Span) -> Parsed<T> {
        let line = self.function.source.line_column(first.start).line;
        let text = self.cursor.slice(name);
        let message = format!("expected a new name, but `{text}` is defined on line {line}");
        fault(name, message)
    }

    /// Gives each `undef` a value of its own, and each undefined name a missing one.
    fn resolve_pending(&mut self) {
        for (index, span) in self.pending.drain(..) {
            let name = self.cursor.slice(span);
            let mut make = |definition| self.function.new_value(definition, span, Span::default());
            let value = match self.values.get(name) {
                Some(value) => value,
                None if name == "undef" => make(Definition::Outside),
                None => {
                    let missing = make(Definition::Missing);
                    self.values.insert(name, missing);
                    missing
                }
            };
            self.function.operands[index].value = value;
        }
    }

    /// With opaque values, what the function's type passes in memory is no address in its body.
    fn refuse_opaque_values(&self, type_text: Span) -> Parsed {
        let (function, text) = (&self.function, self.cursor.slice(type_text));
        let passes_memory = text.contains("@in") || text.contains("@out");
        let signature = passes_memory.then(|| Signature::parse(text)).flatten();
        let Some((entry, signature)) = function.entry().zip(signature) else {
            return Ok(());
        };
        let arguments = function.arguments(entry);
        let Some(outputs) = arguments.len().checked_sub(signature.parameters.len()) else {
            return Ok(());
        };
        let has_object =
            (arguments.skip(outputs).zip(&signature.parameters)).any(|(value, slot)| {
                matches!(slot.convention, Convention::In | Convention::InGuaranteed)
                    && !function.text(function[value].type_text).starts_with("$*")
            });
        if has_object || outputs == 0 && signature.has_result(Convention::Out) {
            let message = "SIL with opaque values (`-enable-sil-opaque-values`) is not supported: \
                expected an address argument for each `@in`, `@in_guaranteed` and `@out` of this type";
            return fault(type_text, message);
        }
        Ok(())
    }
}
