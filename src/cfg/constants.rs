//! The integers that parts of ops are. Each is read in its type, so that `255 : i8` and `-1 : i8` are one number.

use std::cell::RefCell;

use super::{Batch, Member};
use crate::ir::{Definition, Form, Function, Memo, OpId, Span, ValueId, scan};
use crate::tables::{Item, Role};

/// A conversion's role leads on to its operand, and malformed input can lead round in a circle.
const MOST_DEFINITIONS: u32 = 8;

/// The integers of the ops that were read so far, which serve all ops of the same wording.
#[derive(Default)]
pub(crate) struct KnownConstants(RefCell<Memo<Option<i64>>>);

impl KnownConstants {
    /// What [`Batch::constant`] gives.
    #[inline]
    pub(crate) fn of<'m>(
        &self,
        batch: &Batch<'m>,
        member: &Member<'m>,
        item: Item<'_>,
    ) -> Option<i64> {
        let function = member.function;
        let wording = match item {
            Item::Value(value) if let Definition::Result(op) = function[value].definition => {
                (function.likeness(op)).filter(|it| it.is_exact() && function[op].operands.len == 0)
            }
            _ => None,
        };
        let mut known = self.0.borrow_mut();
        known.get(wording).copied().unwrap_or_else(|| {
            let number = batch.constant(member, item);
            known.offer(wording, |_| Some(number));
            number
        })
    }
}

impl<'m> Batch<'m> {
    /// The integer that a part of an op is: a literal, or the result of an op with a `constant` role.
    #[inline]
    pub(crate) fn constant(&self, member: &Member<'m>, item: Item<'_>) -> Option<i64> {
        match item {
            Item::Text(text) => self.literal(text),
            Item::Value(value) => self.defined_constant(member, value, MOST_DEFINITIONS),
        }
    }

    /// The integer that the label of a case is, where the switched value has that type.
    pub(super) fn label(
        &self,
        member: &Member<'m>,
        label: Item<'_>,
        switched: &str,
    ) -> Option<i64> {
        let number = match label.text().and_then(scan::integer_and_type) {
            Some((number, "")) => number,
            _ => self.constant(member, label)?.into(),
        };
        self.in_type(number, switched)
    }

    fn literal<'t>(&'t self, mut text: &'t str) -> Option<i64> {
        // Most are small, and in a type that is wide enough for any such number.
        let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        if matches!(rest, "" | " : index" | " : i32" | " : i64")
            && let Some(number) = scan::plain_number(digits.as_bytes())
        {
            return Some(number.into());
        }
        if text.starts_with('#') {
            text = self.context.module.alias(text)?;
        }
        // A constant bound of an affine loop is a map with no inputs.
        if let Some(rest) = text.strip_prefix("affine_map<() -> (") {
            return rest.strip_suffix(")>")?.parse().ok();
        }
        let (number, written) = scan::integer_and_type(text)?;
        self.in_type(number, written)
    }

    fn defined_constant(&self, member: &Member<'m>, value: ValueId, left: u32) -> Option<i64> {
        let function = member.function;
        let Definition::Result(op) = function[value].definition else {
            return None;
        };
        let entry = self.entry(self.point_of(member, op)?);
        match entry.find(Role::Constant, function, op).get(0)? {
            Item::Text(text) => self.literal(text),
            Item::Value(from) => match self.defined_constant(member, from, left.checked_sub(1)?)? {
                // Every type holds these.
                number @ (0 | 1) => Some(number),
                number => self.in_type(number.into(), converted_type(function, op, value)),
            },
        }
    }

    #[inline]
    fn in_type(&self, number: i128, written: &str) -> Option<i64> {
        let aliased = written
            .starts_with('!')
            .then(|| self.context.module.alias(written));
        scan::in_type(number, aliased.flatten().unwrap_or(written))
    }
}

/// The type of a conversion's result, which it writes last. Empty if it writes none.
fn converted_type(function: &Function, op: OpId, result: ValueId) -> &str {
    let end = function[op].span.end;
    match (function[result].type_text, function[op].types_at) {
        (known, _) if !known.is_empty() => function.text(known),
        (_, 0) => "",
        // Most end in it, which shows without tokens.
        (_, start) => match function.text(Span { start, end }).rsplit(' ').next() {
            Some(last) if last == "index" || scan::scalar_bits(last).is_some() => last,
            _ => function.written_types(op).last().unwrap_or_default(),
        },
    }
}

/// The first token of the type of the value that a switch compares. Empty if the switch does not write it.
pub(super) fn switched_type(function: &Function, op: OpId, value: ValueId) -> &str {
    let written = || {
        let mut operands = function.operands(op).iter().enumerate();
        let (position, operand) = operands.find(|(_, operand)| operand.value == value)?;
        if function[op].form != Form::Custom {
            return function.written_types(op).nth(position);
        }
        let end = function[op].span.end;
        let start = function.operand_span(op, operand).end.min(end);
        let rest = function.text(Span { start, end }).trim_ascii_start();
        rest.strip_prefix(':')
    };
    let text = written().unwrap_or_else(|| function.text(function[value].type_text));
    scan::tokens(text).next().map_or("", |token| token.text)
}
