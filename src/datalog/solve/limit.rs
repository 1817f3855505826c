//! The limits that stop a solve.

use std::fmt;

use super::join::Context;
use super::{Solved, Solver};
use crate::datalog::definitions::declaration::RelationId;
use crate::datalog::plan::step::Step;

/// Which limit of [`Options`](crate::datalog::Options) was passed, and its value at the time.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Limit {
    /// Rows in one relation.
    #[error("{0} rows")]
    Rows(u64),
    /// Bytes in all relations, indexes, symbols and maps.
    #[error("{} MiB of memory", .0 >> 20)]
    Memory(u64),
    /// Rounds of one recursion.
    #[error("{0} rounds of recursion")]
    Rounds(u64),
    /// Partial matches tried for one relation.
    #[error("{0} join steps")]
    Steps(u64),
    /// No option sets this one. A result does not fit in 64 bits, or a function is given something
    /// that it is not defined for.
    #[error("what can be computed")]
    Undefined,
}

/// A rule passed a limit, so solving stopped.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LimitError {
    /// The relation that was being derived.
    pub relation: String,
    /// The limit that it passed.
    pub limit: Limit,
    /// For [`Limit::Undefined`], where the rule is and what it tried to compute.
    pub cause: Option<String>,
}

impl fmt::Display for LimitError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            relation,
            limit,
            cause,
        } = self;
        match cause {
            Some(cause) => out.write_str(cause),
            None => write!(
                out,
                "the rules for `{relation}` passed the limit of {limit}"
            ),
        }
    }
}

impl std::error::Error for LimitError {}

/// What each stated row adds to the limits on rows and on bytes.
const ROWS_PER_INPUT: u64 = 8;
const BYTES_PER_INPUT: u64 = 256;

impl Solver<'_> {
    #[inline]
    fn allowed(&self, base: u64, per_input: u64) -> u64 {
        base.saturating_add(per_input * self.records.input_rows)
    }

    /// The memory in use, with a relation in the making that has `bytes` bytes.
    fn memory_with(&self, bytes: usize) -> u64 {
        (bytes + self.records.ranking_bytes + self.store.bytes + self.store.values.bytes()) as u64
    }

    /// Whether such a relation leaves only a third of a limit, which what is derived from it may need.
    pub(super) fn is_near_limit(&self, rows: usize, bytes: usize) -> bool {
        let options = &self.program.options;
        let is_near = |used, base, per_input| used > self.allowed(base, per_input) / 3 * 2;
        is_near(rows as u64, options.row_limit, ROWS_PER_INPUT)
            || is_near(
                self.memory_with(bytes),
                options.memory_limit,
                BYTES_PER_INPUT,
            )
    }

    /// Fails if `used` is above a limit of `base`, and `per_input` more for each row stated.
    #[inline]
    pub(super) fn check(
        &self,
        relation: RelationId,
        used: u64,
        base: u64,
        per_input: u64,
        limit: fn(u64) -> Limit,
    ) -> Solved {
        let allowed = self.allowed(base, per_input);
        if used <= allowed {
            return Ok(());
        }
        Err(Box::new(LimitError {
            relation: self.program.name(relation).into(),
            limit: limit(allowed),
            cause: None,
        }))
    }

    /// Stops the solve because the running rule does something that has no result.
    #[cold]
    pub(super) fn refuse(&self, context: &Context<'_>, step: &Step, deed: &str) -> Solved {
        // A proof tries matches in another order, and needs none that solving did not get through.
        if context.is_proof {
            return Ok(());
        }
        let relation = self.program.name(context.rule.relation);
        let place = context.rule.position.at(step.origin.offset);
        Err(Box::new(LimitError {
            relation: relation.into(),
            limit: Limit::Undefined,
            cause: Some(format!(
                "{}: a rule for `{relation}` {deed}",
                self.program.locate(place)
            )),
        }))
    }

    /// Checks a relation in the making, which has `rows` rows in `bytes` bytes.
    pub(super) fn check_size(&self, relation: RelationId, rows: usize, bytes: usize) -> Solved {
        /// Row numbers must fit in a cell, whatever the options say.
        const MAX_ROWS: u64 = 1 << 30;
        let options = &self.program.options;
        self.check(relation, rows as u64, MAX_ROWS, 0, Limit::Rows)?;
        self.check(
            relation,
            rows as u64,
            options.row_limit,
            ROWS_PER_INPUT,
            Limit::Rows,
        )?;
        self.check(
            relation,
            self.memory_with(bytes),
            options.memory_limit,
            BYTES_PER_INPUT,
            Limit::Memory,
        )
    }

    #[inline]
    pub(super) fn count_steps(&mut self, relation: RelationId, steps: usize) -> Solved {
        self.steps += steps as u64;
        self.check(
            relation,
            self.steps,
            self.program.options.step_limit,
            512,
            Limit::Steps,
        )
    }
}
