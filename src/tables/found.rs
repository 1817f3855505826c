//! The parts of an op that a selector finds.

use std::ops::Range;

use crate::ir::{Operand, Run, ValueId};

/// One part of an op.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Item<'f> {
    Value(ValueId),
    Text(&'f str),
}

impl<'f> Item<'f> {
    pub(crate) fn text(self) -> Option<&'f str> {
        match self {
            Self::Text(text) => Some(text),
            Self::Value(_) => None,
        }
    }
}

/// The parts that a selector found.
#[derive(Clone, Debug)]
pub(crate) enum Found<'f> {
    Operands(&'f [Operand]),
    /// Results or block arguments.
    Values(Run),
    Text(&'f str),
    Items(Vec<Item<'f>>),
}

impl<'f> Found<'f> {
    pub(crate) const NOTHING: Self = Self::Operands(&[]);

    #[inline]
    pub(crate) fn len(&self) -> usize {
        match self {
            Self::Operands(operands) => operands.len(),
            Self::Values(run) => run.len as usize,
            Self::Text(_) => 1,
            Self::Items(items) => items.len(),
        }
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> Option<Item<'f>> {
        match self {
            Self::Operands(operands) => Some(Item::Value(operands.get(index)?.value)),
            Self::Values(run) => Some(Item::Value(ValueId::new(run.range().nth(index)?))),
            Self::Text(text) => (index == 0).then_some(Item::Text(text)),
            Self::Items(items) => items.get(index).copied(),
        }
    }

    #[inline]
    pub(crate) fn items(&self) -> impl Iterator<Item = Item<'f>> {
        (0..self.len()).filter_map(|index| self.get(index))
    }

    #[inline]
    pub(crate) fn values(&self) -> impl Iterator<Item = ValueId> {
        self.items().filter_map(|item| match item {
            Item::Value(value) => Some(value),
            Item::Text(_) => None,
        })
    }

    #[inline]
    pub(super) fn slice(self, range: Range<usize>) -> Self {
        match self {
            Self::Operands(operands) => Self::Operands(&operands[range]),
            Self::Values(run) => {
                Self::Values(Run::new(run.start as usize + range.start, range.len()))
            }
            Self::Text(_) if range.is_empty() => Self::NOTHING,
            Self::Text(_) => self,
            Self::Items(mut items) => {
                items.truncate(range.end);
                items.drain(..range.start);
                Self::Items(items)
            }
        }
    }

    pub(super) fn texts(mut texts: impl Iterator<Item = &'f str>) -> Self {
        match (texts.next(), texts.next()) {
            (None, _) => Self::NOTHING,
            (Some(only), None) => Self::Text(only),
            (Some(first), Some(second)) => Self::Items(
                [first, second]
                    .into_iter()
                    .chain(texts)
                    .map(Item::Text)
                    .collect(),
            ),
        }
    }
}
