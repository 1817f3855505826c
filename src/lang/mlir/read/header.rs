//! Telling operands from region arguments in the text before a region.

use std::mem::take;

use super::cursor::{Cursor, starts_word};
use super::op::OpenOp;
use super::parser::Parser;
use super::values::Mention;
use crate::ir::{OpId, Span, scan};
use crate::tables::Binders;

/// A name in an op's header that is an argument of the region after it.
#[derive(Clone, Copy)]
pub(super) struct Binder {
    pub(super) name: Mention,
    pub(super) type_text: Span,
    /// Whether only its being out of scope says so.
    pub(super) is_guess: bool,
}

impl Parser<'_> {
    /// At a region's brace: makes each name since the last region an operand or a binder.
    pub(super) fn sort_header(&mut self, op: &OpenOp) {
        let is_shared = op.last_region == self.function[op.id].first_region
            && self.kinds.syntax(op.kind).shares_binders == Some(true);
        if !is_shared {
            self.binders.truncate(op.binders_mark);
        }
        let mut header = take(&mut self.header);
        let has_label = self.cursor.moved_to(self.cursor.at + 1).peek_token() == b'^';
        let leading_end = match op.kind.binders {
            Some(Binders::Leading) if op.last_region.is_none() => self.first_parentheses_end(op.id),
            _ => 0,
        };
        let mut previous_end = 0;
        let mut after = self.cursor.moved_to(0);
        for name in header.drain(..) {
            // A name inside the type or the location of another is not looked past, which keeps this linear.
            let is_inside = after.at > name.span.start as usize;
            if !is_inside {
                after.at = name.span.end as usize;
            }
            if op.is_function && !is_inside && eat_type_colon(&mut after) {
                let type_text = after.type_text().unwrap_or_default();
                self.binders.push(Binder {
                    name,
                    type_text,
                    is_guess: false,
                });
                continue;
            }
            let before = self.cursor.text[..name.span.start as usize].trim_ascii_end();
            let is_marked = match op.kind.binders {
                Some(Binders::Arrow) => before
                    .strip_suffix("->")
                    .is_some_and(|left| left.trim_ascii_end().len() == previous_end),
                _ => {
                    !is_inside && is_assigned(&mut after)
                        || ends_in_as(before)
                        || name.span.start < leading_end
                }
            };
            previous_end = name.span.end as usize;
            let is_guess = !is_marked
                && matches!(op.kind.binders, None | Some(Binders::Unscoped))
                && !has_label
                && !before.ends_with('=')
                && self.values.get(name.key).is_none();
            if (is_marked || is_guess) && !name.has_number {
                let is_typed = is_guess
                    && op.kind.binders == Some(Binders::Unscoped)
                    && !is_inside
                    && after.eat_token(b':');
                let type_text = is_typed.then(|| after.type_text().ok());
                let type_text = type_text.flatten().unwrap_or_default();
                self.binders.push(Binder {
                    name,
                    type_text,
                    is_guess,
                });
            } else if !op.is_function {
                self.use_value(name);
            }
        }
        self.header = header;
        // Beside typed arguments, a name without a type only refers to one of them.
        if op.is_function
            && self.binders[op.binders_mark..]
                .iter()
                .any(|binder| !binder.is_guess)
        {
            let guesses = self
                .binders
                .extract_if(op.binders_mark.., |binder| binder.is_guess);
            guesses.for_each(drop);
        }
        self.order_binders(op);
    }

    /// Makes a name an operand. In `-> %a as T` it only says which operand a result is tied to, and
    /// is not looked up, so there it may be undefined.
    #[inline(always)]
    pub(super) fn use_unless_tied(&mut self, name: Mention) {
        let after = self.cursor.moved_to(name.span.end as usize);
        if self.values.get(name.key).is_some() || !after.rest().starts_with(b" as ") {
            self.use_value(name);
        }
    }

    fn after_name(&self, op: OpId) -> Cursor<'_> {
        let mut cursor = self.cursor.moved_to(self.function[op].name_at as usize);
        cursor.word();
        cursor
    }

    /// The end of the parentheses that follow the op's name, or 0.
    fn first_parentheses_end(&self, op: OpId) -> u32 {
        let mut cursor = self.after_name(op);
        match cursor.peek_token() {
            b'(' => cursor.skip_brackets().map_or(0, |span| span.end),
            _ => 0,
        }
    }

    /// Puts the binders in the order of their clauses in the op's `argument-order`.
    fn order_binders(&mut self, op: &OpenOp) {
        let (Some(order), None, true) = (
            &self.kinds.syntax(op.kind).argument_order,
            op.last_region,
            self.binders.len() > op.binders_mark + 1,
        ) else {
            return;
        };
        let start = self.after_name(op.id).at;
        let tokens = scan::tokens(&self.cursor.text[start..self.cursor.at]);
        let (mut clauses, mut head) = (Vec::new(), "");
        for token in
            tokens.filter(|token| token.depth == 0 && starts_word(token.text.as_bytes()[0]))
        {
            let continues = |clause: &String| clause.split_once(' ') == Some((head, token.text));
            let rank = order.iter().position(continues).or_else(|| {
                let rank = order.iter().position(|clause| clause == token.text)?;
                head = token.text;
                Some(rank)
            });
            clauses.extend(rank.map(|rank| ((start + token.at) as u32, rank)));
        }
        self.binders[op.binders_mark..].sort_by_key(|binder| {
            let before = clauses.partition_point(|&(at, _)| at < binder.name.span.start);
            before.checked_sub(1).map(|index| clauses[index].1)
        });
    }
}

/// After a name: whether `=` follows, perhaps behind a location.
fn is_assigned(after: &mut Cursor) -> bool {
    after.skip_location().is_ok() && after.eat_token(b'=') && after.peek() != b'='
}

/// After a function's argument: skips the `:` before its type, and a port's name before that.
fn eat_type_colon(after: &mut Cursor) -> bool {
    match after.peek_token() {
        b'"' => drop(after.string()),
        _ => drop(after.word()),
    }
    after.eat_token(b':')
}

fn ends_in_as(text: &str) -> bool {
    matches!(text.as_bytes(), [.., space, b'a', b's'] if space.is_ascii_whitespace())
}
