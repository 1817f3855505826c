//! Aggregates. The inner steps run once for each distinct group of a frame.

use smallvec::SmallVec;

use super::frame::{Frame, gather, select};
use super::join::Context;
use super::{Solved, Solver};
use crate::datalog::definitions::rule::Fold;
use crate::datalog::plan::step::{Folding, Slot, Step};

/// Numbers the groups of `frame` in `rows`, picks a match for each, and counts them.
fn find_groups(frame: &mut Frame, folding: &Folding) -> usize {
    let Frame {
        len,
        columns,
        picks,
        rows,
        starts,
        ..
    } = frame;
    let key = |at: u32| {
        folding.inputs.iter().map({
            let columns = &*columns;
            move |&slot| columns[slot][at as usize]
        })
    };
    let order = &mut starts[..*len];
    (0..).zip(&mut *order).for_each(|(index, at)| *at = index);
    let ascends = |&slot: &Slot| columns[slot][..*len].is_sorted_by(|one, next| one < next);
    if folding.inputs.first().is_some_and(ascends) {
        picks[..*len].copy_from_slice(order);
        rows[..*len].copy_from_slice(order);
        return *len;
    }
    order.sort_unstable_by(|&left, &right| key(left).cmp(key(right)));
    let mut count = 0;
    for &at in &*order {
        if count == 0 || key(at).ne(key(picks[count - 1])) {
            picks[count] = at;
            count += 1;
        }
        rows[at as usize] = count as u32 - 1;
    }
    count
}

impl Solver<'_> {
    pub(super) fn fold(
        &mut self,
        context: &Context<'_>,
        step: &Step,
        folding: &Folding,
        frame: &mut Frame,
    ) -> Solved {
        let groups = find_groups(frame, folding);
        let mut inner = Frame::acquire(frame.slot_count, groups);
        for &slot in &folding.inputs {
            gather(
                &frame.columns[slot],
                &frame.picks[..groups],
                &mut inner.columns[slot],
            );
        }
        (0..)
            .zip(&mut inner.columns[folding.group][..groups])
            .for_each(|(index, group)| *group = index);

        // Wide enough that the order of the terms of a sum cannot make it overflow.
        let (start, combine): (i128, fn(i128, i128) -> i128) = match folding.fold {
            Fold::Min => (i128::MAX, i128::min),
            Fold::Max => (i128::MIN, i128::max),
            _ => (0, i128::saturating_add),
        };
        let mut wide = SmallVec::<[i128; 8]>::from_elem(start, groups);
        self.run(
            context,
            &folding.steps,
            &mut inner,
            &mut |solver, matches| {
                let (groups, cells) = (
                    matches.column(folding.group),
                    matches.column(folding.target),
                );
                for (&group, &cell) in groups.iter().zip(cells) {
                    let total = &mut wide[group as usize];
                    *total = combine(*total, solver.store.values.numbers.value(cell).into());
                }
                Ok(())
            },
        )?;
        inner.release();

        let (totals, has_total) = (&mut frame.starts, &mut frame.ends);
        for (group, &total) in wide.iter().enumerate() {
            let number = i64::try_from(total);
            has_total[group] = number.is_ok().into();
            match number {
                Ok(number) => totals[group] = self.store.values.numbers.cell(number),
                // A `min` or `max` of nothing.
                Err(_) if total == start => {}
                Err(_) => {
                    let deed = format!("has a sum of {total}, which does not fit in 64 bits");
                    self.refuse(context, step, &deed)?;
                }
            }
        }
        let group_of = &frame.rows[..frame.len];
        gather(has_total, group_of, &mut frame.spare);
        let count = select(&mut frame.picks, &frame.spare[..frame.len], false);
        gather(totals, group_of, &mut frame.spare);
        gather(
            &frame.spare,
            &frame.picks[..count],
            &mut frame.columns[folding.output],
        );
        frame.retain(count, &step.carried);
        Ok(())
    }
}
