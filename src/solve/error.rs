//! What can go wrong, short of a finding.

use crate::datalog::{LimitError, RuleError, closest};
use crate::lang::ReadError;
use crate::tables::TableError;

/// An input, a rule or a question that could not be used.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The IR could not be read.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// The input with this name is refused as a whole.
    #[error("{0}: {1}")]
    Input(String, crate::input::Unreadable),
    /// A rule file or a query has a mistake.
    #[error(transparent)]
    Rule(#[from] RuleError),
    /// An op table has a mistake.
    #[error(transparent)]
    Table(#[from] TableError),
    /// A rule ran past a limit.
    #[error(transparent)]
    Limit(#[from] LimitError),
    /// An edit was refused, or a part of the IR is stale or belongs to another module.
    #[error(transparent)]
    Edit(#[from] crate::ir::EditError),
    /// The input with this name is in a language whose buffers have no sizes.
    #[error("{0}: only MLIR has buffers whose memory can be measured")]
    NoMemory(String),
    /// A supplied row does not fit its relation.
    #[error("cannot add a row to `{relation}`: {why}")]
    Row {
        /// The relation's name.
        relation: String,
        /// What is wrong with the row.
        why: String,
    },
    /// A name stands for nothing.
    #[error("there is no {kind} `{name}`{}", did_you_mean(suggestion.as_deref()))]
    NotFound {
        /// What was looked for, such as `relation` or `function`.
        kind: &'static str,
        /// The name as given.
        name: String,
        /// A name that is spelled nearly the same.
        suggestion: Option<String>,
    },
}

fn did_you_mean(suggestion: Option<&str>) -> String {
    suggestion.map_or_else(String::new, |near| format!("; did you mean `{near}`?"))
}

impl Error {
    pub(crate) fn not_found<'a>(
        kind: &'static str,
        name: &str,
        known: impl Iterator<Item = &'a str>,
    ) -> Self {
        Self::NotFound {
            kind,
            name: name.into(),
            suggestion: closest(name, known).map(Into::into),
        }
    }
}
