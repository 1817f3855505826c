//! Passes over the rows of a scan that the next step would reject, before their cells are loaded.

use std::ops::Range;
use std::sync::Arc;

use super::Solver;
use super::columns::scan_one;
use super::frame::{CHUNK, Frame};
use crate::datalog::definitions::rule::Comparison;
use crate::datalog::plan::step::{Action, Lookup, Source, Step};
use crate::datalog::store::rows::Rows;
use crate::datalog::store::table::Table;

/// What one column of a row needs to get past the next step. That step still runs.
pub struct Screen {
    column: u8,
    need: Need,
}

enum Need {
    /// Some row of the table starts with the cell.
    Key(Arc<Table>),
    Cell(u32),
}

impl Screen {
    /// Takes rows off the start of `range` until `part` is half full, and lists those that pass in its `rows`.
    pub fn pick(&self, rows: &Rows, range: &mut Range<usize>, part: &mut Frame) -> usize {
        let mut count = 0;
        while range.start < range.end && count <= CHUNK / 2 {
            let next = range.start..range.end.min(range.start + CHUNK - count);
            scan_one(rows, next.clone(), self.column, &mut part.starts);
            let (cells, passes) = (&part.starts[..next.len()], &mut part.spare[..next.len()]);
            match &self.need {
                Need::Key(table) => {
                    (table.mark_keys(cells, passes)).unwrap_or_else(|| passes.fill(1))
                }
                Need::Cell(wanted) => {
                    let pairs = passes.iter_mut().zip(cells);
                    pairs.for_each(|(passes, cell)| *passes = u32::from(cell == wanted));
                }
            }
            if passes.iter().fold(0, |any, passes| any | passes) != 0 {
                let picked = &mut *part.rows;
                for (row, &passes) in (next.start as u32..).zip(&*passes) {
                    picked[count % CHUNK] = row;
                    count += usize::from(passes != 0);
                }
            }
            range.start = next.end;
        }
        count
    }
}

impl Solver<'_> {
    /// The screen that the `later` steps make for the rows of `lookup`, if it has enough columns to gain by one.
    pub(super) fn screen(&mut self, lookup: &Lookup, later: &[Step]) -> Option<Screen> {
        if lookup.outputs.len() < 3 {
            return None;
        }
        let column_of = |slot| Some(lookup.outputs.iter().find(|it| it.1 == slot)?.0);
        let mut actions = later.iter().map(|step| &step.action);
        let (mut action, mut constant) = (actions.next()?, None);
        while let Action::Constant { value, output } = *action {
            (action, constant) = (actions.next()?, Some((value, output)));
        }
        let (column, need) = match *action {
            Action::Lookup(Lookup {
                source: Source::Complete(relation),
                negated: false,
                order,
                ref keys,
                ..
            }) => {
                let table = self.store.get(relation)?.index(order)?;
                (column_of(*keys.first()?)?, Need::Key(Arc::clone(table)))
            }
            Action::Compare {
                comparison: Comparison::Equal,
                left,
                right,
            } => {
                let (value, _) = constant.filter(|it| it.1 == right)?;
                let cell = self.store.values.constant(value)?;
                (column_of(left)?, Need::Cell(cell))
            }
            _ => return None,
        };
        Some(Screen { column, need })
    }
}
