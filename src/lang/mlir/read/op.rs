//! The beginning and the end of an op, which are the same in both forms.

use super::cursor::{OpenBrackets, starts_word};
use super::custom::Previous;
use super::kinds::Kind;
use super::lookahead::is_dotted;
use super::parser::Parser;
use super::values::Mention;
use crate::ir::{Definition, Form, Likeness, OpId, RegionId, Run, Span, Value, ValueId};
use crate::lang::error::{Parsed, fault};

/// An op whose end is still to come. Its parts so far lie on the parser's stacks from these marks on.
pub(super) struct OpenOp {
    pub(super) id: OpId,
    pub(super) kind: Kind,
    pub(super) form: Form,
    pub(super) is_function: bool,
    pub(super) last_region: Option<RegionId>,
    /// In custom syntax: the token before that region, and how many names stand between it and the last one.
    pub(super) before_region: Previous,
    pub(super) names_before_region: usize,
    /// That of its first line, if that was repeated up to its first region.
    pub(super) likeness: Option<Likeness>,
    /// Brackets around the region that is being read.
    pub(super) brackets: OpenBrackets,
    pub(super) operands_mark: usize,
    pub(super) successors_mark: usize,
    pub(super) binders_mark: usize,
    pub(super) results_mark: usize,
}

/// Where the reading of an op stopped.
pub(super) enum Stop {
    /// At the opening brace of a region.
    Region,
    /// After its last token, which ends at this offset.
    End(usize),
}

impl<'t> Parser<'t> {
    pub(super) fn op(&mut self) -> Parsed {
        let start = self.cursor.at as u32;
        let results_mark = self.results.len();
        if self.cursor.peek() == b'%' {
            self.result_list()?;
        }
        let has_results = self.results.len() > results_mark;
        let name_at = self.cursor.at as u32;
        let (kind, form) = self.op_name(has_results)?;
        let name_len = u8::try_from(self.cursor.at - name_at as usize).unwrap_or(0);
        if kind.is_function && has_results {
            self.refuse_results_above(start as usize, name_at as usize)?;
        }
        let is_function = kind.is_function
            || self.region.holds_functions
                && kind.may_be_function
                && !has_results
                && self.looks_like_function(form);
        let mut op = self.open_op((kind, form), (start, name_at), is_function, results_mark);
        self.function[op.id].name_len = name_len;
        let stop = match form {
            Form::Custom => self.custom_syntax(&mut op, Previous::OpName)?,
            _ => self.generic_head(&op)?,
        };
        self.go_on_from(stop, op)
    }

    /// Makes the op whose results and name have been read.
    #[inline(always)]
    pub(super) fn open_op(
        &mut self,
        (kind, form): (Kind, Form),
        (start, name_at): (u32, u32),
        is_function: bool,
        results_mark: usize,
    ) -> OpenOp {
        let has_results = self.results.len() > results_mark;
        let id = if is_function && self.region.holds_functions && !has_results {
            self.begin_function(kind.name, form, start)
        } else {
            let block = self.current_block(start);
            let id = self.function.new_op(kind.name, form, start, name_at);
            self.function.append_op(block, id);
            id
        };
        OpenOp {
            id,
            kind,
            form,
            is_function,
            last_region: None,
            before_region: Previous::Other,
            names_before_region: 0,
            likeness: None,
            brackets: OpenBrackets::new(),
            operands_mark: self.operands.len(),
            successors_mark: self.successors.len(),
            binders_mark: self.binders.len(),
            results_mark,
        }
    }

    /// Enters the region that the op's syntax stopped at, or ends the op.
    #[inline(always)]
    pub(super) fn go_on_from(&mut self, stop: Stop, op: OpenOp) -> Parsed {
        match stop {
            Stop::Region => self.open_region(op),
            Stop::End(end) => self.end_op(&op, end),
        }
    }

    /// A line that stops after its `=` must not make an op with results of the function below it.
    #[cold]
    fn refuse_results_above(&self, start: usize, name_at: usize) -> Parsed {
        match self.cursor.text[start..name_at].split_once('\n') {
            Some((line, _)) => {
                let results = Span::new(start, start + line.trim_end().len());
                fault(
                    results,
                    "expected an op after these results, found a function",
                )
            }
            None => Ok(()),
        }
    }

    /// Reads `%a, %b:2 =` and makes the results of the op that is made next.
    #[inline(always)]
    fn result_list(&mut self) -> Parsed {
        loop {
            let name = self.value_name()?;
            let count = if self.cursor.eat_token(b':') {
                self.result_count()?
            } else {
                1
            };
            self.add_results(name, count);
            if !self.cursor.eat_token(b',') {
                break;
            }
        }
        self.cursor
            .expect(b'=', "`=` after the names of an op's results")?;
        self.cursor.skip_space();
        Ok(())
    }

    #[inline(always)]
    pub(super) fn add_results(&mut self, name: Mention, count: u32) {
        let first = ValueId::new(self.function.values.len());
        self.results.push((name.key, first, count));
        for _ in 0..count {
            self.function.values.push(Value {
                definition: Definition::Result(OpId::new(self.function.ops.len())),
                name: name.span,
                type_text: Span::default(),
            });
        }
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

    #[inline(always)]
    pub(super) fn op_name(&mut self, has_results: bool) -> Parsed<(Kind, Form)> {
        if let Some(name) = self.cursor.likely_op_name()
            && let Some(kind) = self.kinds.seen(name)
        {
            self.cursor.at += name.len();
            return Ok((kind, Form::Custom));
        }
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
            None if is_dotted(word) => Some(self.kinds.named(word)),
            None => self.bare_op(word).or_else(|| {
                let guess = self.kinds.guess_bare(self.region.parent, word);
                self.region.has_guessed_names |= guess.is_some();
                guess
            }),
        };
        if !has_results && (kind.is_none() || self.cursor.peek() == b':') {
            before.refuse_foreign_line()?;
        }
        match kind {
            Some(kind) => Ok((kind, Form::Custom)),
            None if has_results => before.expected("an op's name, such as `arith.addi`"),
            None if self.depth() == 0 => before.expected("an MLIR op or alias"),
            None => before.expected("an op, a block label or `}`"),
        }
    }

    #[inline(always)]
    pub(super) fn end_op(&mut self, op: &OpenOp, end: usize) -> Parsed {
        self.function[op.id].span.end = end as u32;
        // Fortran's modules start with the same word.
        if op.kind.is_module && op.last_region.is_none() {
            return fault(
                self.function.name_span(op.id),
                "expected MLIR, found a module with no `{`",
            );
        }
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
            self.function[op.id].results = Run::new(first.index(), len);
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

    /// The op that a word without a dot is known to name in the innermost region.
    pub(super) fn bare_op(&mut self, word: &'t [u8]) -> Option<Kind> {
        let known = self.kinds.bare(self.region.default_dialect, word);
        let is_terminator = known.is_none() && word == b"yield" && !self.region.holds_functions;
        known.or_else(|| is_terminator.then(|| self.kinds.beside(self.region.parent, word)))
    }
}
