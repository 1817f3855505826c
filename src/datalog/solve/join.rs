//! Runs the steps of a plan over frames of partial matches.

use super::fixpoint::Recursion;
use super::frame::Frame;
use super::records::Method;
use super::{Solved, Solver, columns, compute};
use crate::datalog::definitions::declaration::RelationId;
use crate::datalog::plan::relation::RulePlan;
use crate::datalog::plan::step::{Action, Plan, Step};
use crate::datalog::store::relations::State;
use crate::datalog::store::rows::Rows;

/// The rule that is running.
pub struct Context<'a> {
    pub rule: &'a RulePlan,
    pub recursion: Option<&'a Recursion<'a>>,
    /// Whether it runs backwards, to explain a row.
    pub is_proof: bool,
}

/// Takes each frame of complete matches.
pub type Consumer<'c, 'a> = dyn FnMut(&mut Solver<'a>, &Frame) -> Solved + 'c;

/// The rows derived so far for one relation.
pub struct Output {
    pub rows: Rows,
    /// Duplicates are removed, and the limits checked, when there are this many cells.
    compact_at: usize,
}

impl From<Rows> for Output {
    fn from(rows: Rows) -> Self {
        Self {
            rows,
            compact_at: 1 << 22,
        }
    }
}

impl<'a> Solver<'a> {
    pub(super) fn run_rule(
        &mut self,
        rule: &RulePlan,
        recursion: Option<&Recursion<'_>>,
        output: &mut Output,
    ) -> Solved {
        let timer = self.start_timer();
        let context = Context {
            rule,
            recursion,
            is_proof: false,
        };
        let matches = self.run_plan(&context, rule.plan(self.program), output)?;
        // The parts of a kernel's rule have no index, and count towards that rule.
        self.tally(timer.filter(|_| rule.index.is_some()), |_| {
            let method = recursion.map_or(Method::Join, |_| Method::Recursion);
            ((rule.relation, rule.index, method), matches)
        });
        Ok(())
    }

    /// Adds the results of `plan` to `output`, and counts them.
    pub(super) fn run_plan(
        &mut self,
        context: &Context<'_>,
        plan: &Plan,
        output: &mut Output,
    ) -> Solved<usize> {
        let mut matches = 0;
        let mut frame = Frame::acquire(plan.slot_count, 1);
        self.run(context, &plan.steps, &mut frame, &mut |solver, frame| {
            let rows = &mut output.rows;
            matches += frame.len;
            columns::append(rows, frame, &plan.results);
            if rows.cells.len() > output.compact_at {
                rows.normalise();
                output.compact_at = output.compact_at.max(2 * rows.cells.len());
                solver.check_size(context.rule.relation, rows.len(), rows.bytes())?;
            }
            Ok(())
        })?;
        frame.release();
        Ok(matches)
    }

    pub(super) fn run(
        &mut self,
        context: &Context<'_>,
        steps: &[Step],
        frame: &mut Frame,
        consumer: &mut Consumer<'_, 'a>,
    ) -> Solved {
        self.depth += 1;
        for (index, step) in steps.iter().enumerate() {
            match &step.action {
                Action::Constant { value, output } => {
                    let cell = self.store.values.constant(*value).unwrap_or_default();
                    frame.columns[*output][..frame.len].fill(cell)
                }
                Action::Copy { input, output } => {
                    frame.spare[..frame.len].copy_from_slice(&frame.columns[*input][..frame.len]);
                    frame.commit(*output);
                }
                Action::Compare {
                    comparison,
                    left,
                    right,
                } => {
                    let numbers = &self.store.values.numbers;
                    let count = compute::compare(frame, *comparison, [*left, *right], numbers);
                    frame.retain(count, &step.carried);
                }
                Action::Compute {
                    builtin,
                    inputs,
                    output,
                    negated,
                } => {
                    self.compute(context, step, frame, (*builtin, inputs, *output, *negated))?;
                }
                Action::Lookup(lookup) => {
                    self.lookup(context, lookup, &steps[index..], frame, consumer)?
                }
                Action::Fold(folding) => self.fold(context, step, folding, frame)?,
                Action::Rank(ranking) => self.rank(context, step, ranking, frame)?,
            }
            if frame.len == 0 || self.is_satisfied {
                break;
            }
        }
        if frame.len > 0 && !self.is_satisfied {
            consumer(self, frame)?;
        }
        self.depth -= 1;
        Ok(())
    }

    /// Derives `relation` for `step`, unless an atom that guards it is empty.
    /// Returns whether the rule can still match.
    #[inline]
    pub(super) fn reach(
        &mut self,
        context: &Context<'_>,
        step: &Step,
        relation: RelationId,
    ) -> Solved<bool> {
        if self.state(relation) != State::UNKNOWN {
            return Ok(true);
        }
        for &guard in &context.rule.atoms[..step.origin.guards as usize] {
            let has_rows = match context
                .recursion
                .and_then(|recursion| recursion.has_rows(guard))
            {
                Some(has_rows) => has_rows,
                None => self.force(guard)?,
            };
            if !has_rows {
                return Ok(false);
            }
        }
        self.force(relation).map(|_| true)
    }
}
