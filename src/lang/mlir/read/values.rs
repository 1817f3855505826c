//! Linking uses to definitions.

use std::mem::take;

use rustc_hash::FxHashMap;

use super::parser::Parser;
use super::scope::Key;
use crate::ir::{Definition, Function, Operand, Span, ValueId};
use crate::lang::error::{Parsed, fault};

/// What a `%name` stands for.
#[derive(Clone, Copy)]
pub(super) struct Binding {
    first: ValueId,
    count: u32,
    /// How many regions are open around its definition.
    pub(super) depth: u32,
}

/// A `%name` or `%name#number` in the text.
#[derive(Clone, Copy)]
pub(super) struct Mention {
    pub(super) key: Key,
    pub(super) number: u32,
    pub(super) has_number: bool,
    pub(super) span: Span,
}

/// The uses of one function that had no definition in it when they were read.
#[derive(Default)]
pub(super) struct Unresolved {
    uses: Vec<ForwardUse>,
    /// The uses that still wait for each name, in text order.
    waiting: FxHashMap<Key, Vec<u32>>,
    /// The stand-in for each value of the top function.
    outside: FxHashMap<ValueId, ValueId>,
}

struct ForwardUse {
    mention: Mention,
    /// The first later definition in a region around the use, or else the first later one at all.
    definition: Option<Binding>,
}

/// Until its function ends, a forward use has this id plus its place in [`Unresolved::uses`].
const FIRST_FORWARD: usize = 1 << 31;

impl Binding {
    fn value(self, number: u32) -> Option<ValueId> {
        (number < self.count).then(|| ValueId::new(self.first.index() + number as usize))
    }
}

impl Unresolved {
    fn add(&mut self, mention: Mention) -> ValueId {
        self.uses.push(ForwardUse {
            mention,
            definition: None,
        });
        ValueId::new(FIRST_FORWARD + self.uses.len() - 1)
    }

    fn defined(&mut self, key: Key, binding: Binding, region_start: u32) {
        let Some(waiting) = self.waiting.get_mut(&key) else {
            return;
        };
        while let Some(index) =
            waiting.pop_if(|index| self.uses[*index as usize].mention.span.start >= region_start)
        {
            self.uses[index as usize].definition = Some(binding);
        }
        for &index in waiting.iter().rev() {
            match &mut self.uses[index as usize].definition {
                Some(_) => break,
                definition => *definition = Some(binding),
            }
        }
    }

    /// Gives each forward use its value, or a missing one.
    pub(super) fn settle(self, function: &mut Function) {
        function.is_read_in_scope = self.uses.is_empty() && self.outside.is_empty();
        if self.uses.is_empty() {
            return;
        }
        let mut missing = FxHashMap::default();
        let mut settle = |forward: ForwardUse| {
            let Mention {
                key, number, span, ..
            } = forward.mention;
            let found = forward.definition.and_then(|binding| binding.value(number));
            found.unwrap_or_else(|| {
                let new = || function.new_value(Definition::Missing, span, Span::default());
                *missing.entry((key, number)).or_insert_with(new)
            })
        };
        let values: Vec<_> = self.uses.into_iter().map(&mut settle).collect();
        for operand in &mut function.operands {
            if let Some(index) = operand.value.index().checked_sub(FIRST_FORWARD) {
                operand.value = values[index];
            }
        }
    }
}

impl Parser<'_> {
    /// Reads the `%name` that is next.
    #[inline(always)]
    pub(super) fn value_name(&mut self) -> Parsed<Mention> {
        if self.cursor.peek_token() != b'%' {
            return self.cursor.expected("a value such as `%x`");
        }
        let start = self.cursor.at;
        let key = match self.plain_name(start) {
            Some((key, end)) => {
                self.cursor.at = end;
                key
            }
            None => self.other_name()?,
        };
        Ok(Mention {
            key,
            number: 0,
            has_number: false,
            span: self.cursor.since(start),
        })
    }

    /// The name whose `%` stands `at` that place and where it ends, if it is a short number or word.
    #[inline(always)]
    pub(super) fn plain_name(&mut self, at: usize) -> Option<(Key, usize)> {
        let cursor = self.cursor.moved_to(at);
        if let Some((number, end)) = cursor.numbered_name() {
            return Some((Key::Number(number), end));
        }
        let (word, end) = cursor.short_word()?;
        Some((self.values.short_key(word), end))
    }

    fn other_name(&mut self) -> Parsed<Key> {
        let span = self.cursor.sigil_name();
        match &self.cursor.bytes(span)[1..] {
            [] => fault(span, "expected a name after `%`"),
            name => Ok(self.values.key(name)),
        }
    }

    /// Reads the `%name` or `%name#number` that is next.
    #[inline(always)]
    pub(super) fn mention(&mut self) -> Parsed<Mention> {
        let mut mention = self.value_name()?;
        if self.cursor.peek() == b'#' && self.cursor.peek_ahead(1).is_ascii_digit() {
            self.cursor.at += 1;
            mention.number = self.cursor.number().unwrap_or(0);
            mention.has_number = true;
            mention.span.end = self.cursor.at as u32;
        }
        Ok(mention)
    }

    /// Adds an operand to the op that is being read.
    #[inline(always)]
    pub(super) fn use_value(&mut self, mention: Mention) {
        let operand = self.operand(mention);
        self.operands.push(operand);
    }

    #[inline(always)]
    pub(super) fn operand(&mut self, mention: Mention) -> Operand {
        let value = match self.values.get(mention.key) {
            Some(binding) if binding.depth >= self.function_depth => binding.value(mention.number),
            _ => None,
        };
        let value = value.unwrap_or_else(|| self.stand_in(mention));
        let at = mention.span.start;
        Operand { value, at }
    }

    #[cold]
    fn stand_in(&mut self, mention: Mention) -> ValueId {
        let Some(binding) = self.values.get(mention.key) else {
            let waiting = self.unresolved.waiting.entry(mention.key).or_default();
            waiting.push(self.unresolved.uses.len() as u32);
            return self.unresolved.add(mention);
        };
        let Some(outer) = binding.value(mention.number) else {
            return self.unresolved.add(mention);
        };
        let function = &mut self.function;
        let new = || function.new_value(Definition::Outside, mention.span, Span::default());
        *self.unresolved.outside.entry(outer).or_insert_with(new)
    }

    /// Brings `count` values from `first` on into scope in the innermost region.
    #[inline(always)]
    pub(super) fn define(&mut self, key: Key, first: ValueId, count: u32) -> Parsed {
        let binding = Binding {
            first,
            count,
            depth: self.depth(),
        };
        if let Some(before) = self.values.bind(key, binding)
            && before.depth >= self.region.shadows_below
        {
            return self.redefined(self.function[first].name, self.function[before.first].name);
        }
        if !self.unresolved.uses.is_empty() {
            let region_start = self.function[self.region.id].span.start;
            self.unresolved.defined(key, binding, region_start);
        }
        Ok(())
    }

    #[cold]
    pub(super) fn redefined(&self, name: Span, first: Span) -> Parsed {
        let line = self.function.source.line_column(first.start).line;
        let text = self.cursor.slice(name);
        fault(
            name,
            format!("redefinition of `{text}`, which line {line} defines: expected a new name"),
        )
    }

    pub(super) fn settle_forward_uses(&mut self) {
        take(&mut self.unresolved).settle(&mut self.function);
    }
}
