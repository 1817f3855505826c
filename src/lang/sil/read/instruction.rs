//! One instruction: its results, its operands and the blocks that it branches to.

use super::body::Reader;
use super::cursor::Part;
use crate::ir::scan::Token;
use crate::ir::{
    BlockId, Definition, Form, Name, OpId, Operand, Run, Span, Successor, ValueId, scan,
};
use crate::lang::error::Parsed;
use crate::tables::{Argument, Effect, Trait};

/// What the reader needs to know of an instruction's name.
#[derive(Clone, Copy)]
pub(super) struct Opcode {
    name: Name,
    labels: Labels,
    /// Whether it is a call whose one result is all that the callee returns.
    returns_value: bool,
}

/// Which of an instruction's words can be labels.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Labels {
    None,
    /// It is unknown, so only those that the compiler would print.
    Numbered,
    /// Any. The instruction itself gives the blocks their arguments.
    Any,
    /// Any, and each is followed by all that its block receives.
    WithArguments,
}

/// The words after which a label may stand, besides `,` and `:`.
const BEFORE_LABEL: [&str; 5] = ["normal", "error", "resume", "unwind", "default"];

impl<'t> Reader<'t> {
    pub(super) fn instruction(&mut self, block: BlockId) -> Parsed {
        let start = self.cursor.at as u32;
        self.result_names()?;
        if !self.cursor.skip_space().is_ascii_alphabetic() {
            return self.cursor.expected("an instruction, a label or `}`");
        }
        let word = self.cursor.word();
        let opcode = self.opcode(word)?;
        let op = (self.function).new_op(opcode.name, Form::Custom, start, word.start);

        self.operands.clear();
        let (text, first) = (self.cursor.text, self.function.operands.len());
        let statement = self.cursor.statement(Part::Instruction, |name| {
            let value = self.values.get(&text[name.range()]).unwrap_or_else(|| {
                self.pending.push((first + self.operands.len(), name));
                ValueId::new(0)
            });
            let at = name.start;
            self.operands.push(Operand { value, at });
        })?;
        self.function[op].span.end = statement.end as u32;
        self.function[op].types_at = statement.colon as u32;
        self.function.set_operands(op, &self.operands);
        self.function.append_op(block, op);
        for index in 0..self.results.len() {
            self.define(Definition::Result(op), self.results[index], Span::default())?;
        }
        // A result needs no name, and still has its lifetime.
        if self.results.is_empty()
            && (opcode.returns_value
                || (self
                    .entries
                    .get(opcode.name)
                    .misfit(None, &self.function, op))
                .is_some())
        {
            (self.function).new_value(Definition::Result(op), word, Span::default());
        }
        if opcode.labels != Labels::None {
            self.labels_of(
                op,
                Span::new(word.end as usize, statement.end),
                opcode.labels,
            );
        }
        Ok(())
    }

    /// Reads `%a =` or `(%a, %b) =`, if the instruction has results.
    #[inline]
    fn result_names(&mut self) -> Parsed {
        self.results.clear();
        match self.cursor.peek() {
            b'%' => self.results.push(self.cursor.value_name()?),
            b'(' => {
                self.cursor.at += 1;
                while !self.cursor.eat_token(b')') {
                    if !self.results.is_empty() {
                        self.cursor.expect(b',', "`,` or `)`")?;
                    }
                    self.results.push(self.cursor.value_name()?);
                }
            }
            _ => return Ok(()),
        }
        self.cursor.expect(b'=', "`=` and an instruction")
    }

    /// Each builtin is an instruction of its own: `builtin "once"` is named `builtin.once`.
    #[inline]
    fn opcode(&mut self, word: Span) -> Parsed<Opcode> {
        let mut key = self.cursor.slice(word);
        let mut builtin = None;
        if key == "builtin" && self.cursor.skip_space() == b'"' {
            let name = self.cursor.string()?;
            builtin = Some(self.cursor.slice(name));
            key = self.cursor.slice(self.cursor.since(word.start as usize));
        }
        let entries = &mut self.entries;
        Ok(*self.opcodes.entry(key).or_insert_with(|| {
            let name = match builtin {
                Some(builtin) => Name::new(&format!("builtin.{builtin}")),
                None => Name::new(key),
            };
            let entry = entries.get(name);
            let labels = match (entry.is(Trait::Terminator), entry.is_described) {
                _ if entry.is(Trait::Branch) => Labels::WithArguments,
                (true, _) => Labels::Any,
                (false, true) => Labels::None,
                (false, false) => Labels::Numbered,
            };
            let is_call = |effect: &Effect| {
                effect.relation.as_str() == "follows_signature"
                    && matches!(&effect.arguments[..], [Argument::Literal(how)] if how == "call")
            };
            Opcode {
                name,
                labels,
                returns_value: labels == Labels::None && entry.effects.iter().any(is_call),
            }
        }))
    }

    /// A label is a word outside brackets that ends a clause, or is followed by its arguments.
    fn labels_of(&mut self, op: OpId, rest: Span, labels: Labels) {
        self.successors.clear();
        let outer = scan::tokens(self.cursor.slice(rest)).filter(|token| token.depth == 0);
        let mut tokens = outer.peekable();
        let mut may_be_label = labels == Labels::WithArguments;
        let place = |token: &Token| rest.start + token.at as u32;
        while let Some(token) = tokens.next() {
            let next = tokens.peek().map_or(",", |next| next.text);
            let is_label = may_be_label
                && (matches!(next, "," | "(") || next.starts_with('!'))
                && labels.allows(&token);
            may_be_label = matches!(token.text, "," | ":") || BEFORE_LABEL.contains(&token.text);
            if !is_label {
                continue;
            }
            let at = place(&token);
            let closing = tokens
                .next_if(|next| next.text == "(")
                .and_then(|_| tokens.next());
            let before = |at| self.operands.partition_point(|operand| operand.at < at);
            let count = closing.map_or(0, |closing| before(place(&closing)) - before(at));
            let arguments = Run::new(before(at), count);
            let block = self.block_named(Span::new(at as usize, at as usize + token.text.len()));
            self.successors.push(Successor {
                block,
                at,
                arguments: (labels == Labels::WithArguments).then_some(arguments),
            });
        }
        self.function.set_successors(op, &self.successors);
    }
}

impl Labels {
    fn allows(self, token: &Token) -> bool {
        match self {
            Self::Numbered => {
                (token.text.strip_prefix("bb")).is_some_and(|n| n.parse::<u32>().is_ok())
            }
            _ => {
                token
                    .text
                    .starts_with(|c: char| c.is_alphabetic() || c == '_')
                    && token.text != "undef"
            }
        }
    }
}
