//! Finding the parts of an op that a table entry names.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::found::Found;
use super::list::{List, literal};
use crate::ir::{Form, Function, OpId};

/// How to find a part of an op in each form.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Locator {
    pub(super) custom: Selector,
    pub(super) generic: Selector,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Selector {
    pub(super) list: List,
    pub(super) slices: Vec<Slice>,
}

/// Negative positions count from the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Slice {
    One { index: i32, is_optional: bool },
    Range(i32, Option<i32>),
}

impl From<Selector> for Locator {
    fn from(selector: Selector) -> Self {
        Self {
            custom: selector.clone(),
            generic: selector,
        }
    }
}

impl Locator {
    #[inline]
    pub(super) fn selector(&self, function: &Function, op: OpId) -> &Selector {
        if function[op].form == Form::Custom {
            &self.custom
        } else {
            &self.generic
        }
    }

    #[inline]
    pub(crate) fn find<'f>(&self, function: &'f Function, op: OpId) -> Found<'f> {
        self.selector(function, op)
            .find(function, op)
            .unwrap_or(Found::NOTHING)
    }

    /// Whether it names one part at most, which then goes with every item of a list beside it.
    #[inline]
    pub(crate) fn is_single(&self, function: &Function, op: OpId) -> bool {
        let selector = self.selector(function, op);
        matches!(selector.slices.last(), Some(Slice::One { .. }))
            || matches!(
                selector.list,
                List::Attribute(_) | List::Literal | List::Next(_) | List::TypeAfter(_)
            )
    }
}

impl Selector {
    /// `None` where the op lacks a position that the selector requires.
    #[inline(always)]
    pub(super) fn find<'f>(&self, function: &'f Function, op: OpId) -> Option<Found<'f>> {
        // Most select one of these.
        let quick = match (&self.list, &self.slices[..]) {
            (List::Operands, []) => Some(Found::Operands(function.operands(op))),
            (
                List::Operands,
                &[
                    Slice::One {
                        index: index @ 0.., ..
                    },
                ],
            ) => {
                let operand = function.operands(op).get(index as usize);
                operand.map(|it| Found::Operands(std::slice::from_ref(it)))
            }
            (List::Words, [Slice::One { index: 0, .. }]) => {
                function.leading_word(op).map(Found::Text)
            }
            (List::Literal, []) => literal(function, op).map(Found::Text),
            (List::Symbols, [Slice::One { index: 0, .. }]) => {
                function.leading_reference(op).map(Found::Text)
            }
            _ => None,
        };
        quick.or_else(|| self.search(function, op))
    }

    fn search<'f>(&self, function: &'f Function, op: OpId) -> Option<Found<'f>> {
        let mut found = match self.list {
            List::Operands => Found::Operands(function.operands(op)),
            List::Results => Found::Values(function[op].results),
            _ => match self.slices.first() {
                Some(&Slice::One {
                    index: index @ 0.., ..
                }) => self.list.scan(function, op, index as usize + 1),
                _ => self.list.scan(function, op, usize::MAX),
            },
        };
        for slice in &self.slices {
            let range = slice.within(found.len())?;
            if range.is_empty() && matches!(slice, Slice::One { .. }) {
                return Some(Found::NOTHING);
            }
            found = found.slice(range);
        }
        Some(found)
    }
}

impl Slice {
    /// What it takes of so many items. `None` where it requires one that is not there.
    #[inline]
    pub(super) fn within(self, len: usize) -> Option<Range<usize>> {
        let len = len as i64;
        let position = |index: i32| i64::from(index) + if index < 0 { len } else { 0 };
        let (start, end) = match self {
            Self::One { index, .. } if (0..len).contains(&position(index)) => {
                (position(index), position(index) + 1)
            }
            Self::One { is_optional, .. } => return is_optional.then_some(0..0),
            Self::Range(start, end) => {
                let start = position(start).clamp(0, len);
                (start, end.map_or(len, position).clamp(start, len))
            }
        };
        Some(start as usize..end as usize)
    }
}
