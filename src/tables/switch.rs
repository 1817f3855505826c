//! Which values lead to each successor or region of a switch.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::entry::OpEntry;
use super::found::Item;
use super::list::NO_VALUE;
use super::roles::Role;
use crate::ir::{Function, OpId};

/// An entry's `case-tags`.
pub(super) type CaseTags = BTreeMap<String, Comparison>;

/// How a case with a tag compares the switched value with its operands.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Comparison {
    Equal,
    AtLeast,
    AtMost,
    /// It takes two operands, and includes both.
    Between,
}

/// The values that one case takes.
#[derive(Clone, Copy)]
pub(crate) enum Case<'f> {
    Default,
    Equal(Item<'f>),
    /// From the least to the most, both included. An open end is `None`.
    Range(Option<Item<'f>>, Option<Item<'f>>),
}

impl OpEntry {
    /// The cases of a switch as they are written. `None` if a tag is not described, or lacks its operands.
    pub(crate) fn cases<'f>(&self, function: &'f Function, op: OpId) -> Option<Vec<Case<'f>>> {
        let compared = self.find(Role::Compared, function, op);
        let mut compared = compared.items();
        let case = |label: Item<'f>| {
            let tag = label.text().unwrap_or_default();
            Some(match self.case_tags.get(tag) {
                Some(Comparison::Equal) => Case::Equal(compared.next()?),
                Some(Comparison::AtLeast) => Case::Range(Some(compared.next()?), None),
                Some(Comparison::AtMost) => Case::Range(None, Some(compared.next()?)),
                Some(Comparison::Between) => {
                    Case::Range(Some(compared.next()?), Some(compared.next()?))
                }
                None if tag == NO_VALUE => Case::Default,
                None if tag.starts_with('#') && tag.contains('.') => return None,
                None => Case::Equal(label),
            })
        };
        self.find(Role::Cases, function, op)
            .items()
            .map(case)
            .collect()
    }
}
