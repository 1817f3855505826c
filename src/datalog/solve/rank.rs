//! The `rank` aggregate: a binary search in the sorted tuples of all groups.

use std::sync::Arc;

use super::frame::{CHUNK, Frame};
use super::join::{Context, Output};
use super::{Solved, Solver, search};
use crate::datalog::plan::step::{Ranking, Step};
use crate::datalog::store::rows::Rows;
use crate::datalog::store::table::{Table, partition_point};

impl Solver<'_> {
    pub(super) fn rank(
        &mut self,
        context: &Context<'_>,
        step: &Step,
        ranking: &Ranking,
        frame: &mut Frame,
    ) -> Solved {
        for &read in &ranking.reads {
            if !self.reach(context, step, read)? {
                frame.len = 0;
                return Ok(());
            }
        }
        let table = self.ranked_tuples(context, ranking)?;
        self.count_steps(context.rule.relation, frame.len)?;
        let (group, tuple) = ranking.inputs.split_at(ranking.group_width);
        let hits = search::find(&table, group, frame);
        frame.spare[..frame.len].fill(0);
        let columns = Vec::from_iter(tuple.iter().map(|&slot| &*frame.columns[slot]));
        let (numbers, mut last) = (&self.store.values.numbers, usize::MAX);
        for hit in 0..hits {
            let at = frame.picks[hit] as usize % CHUNK;
            // The first cells in which a row and the tuple differ.
            let difference = |row: usize| {
                let given = columns.iter().map(|column| column[at]);
                let mut pairs = table.rows.row(row)[group.len()..].iter().zip(given);
                pairs.find(|&(&own, given)| own != given)
            };
            let is_before = |row| {
                difference(row)
                    .is_some_and(|(&own, given)| numbers.value(own) < numbers.value(given))
            };
            // Tuples are often asked for in their own order, which spares the search.
            let (rows, next) = (frame.found(hit), last.wrapping_add(1));
            last = match rows.contains(&next) && difference(next).is_none() {
                true => next,
                false => partition_point(rows.clone(), is_before),
            };
            frame.spare[at] = (last - rows.start) as u32;
        }
        frame.commit(ranking.output);
        Ok(())
    }

    /// The distinct rows `(group..., tuple...)`, with each group's tuples in the order of numbers.
    fn ranked_tuples(&mut self, context: &Context<'_>, ranking: &Ranking) -> Solved<Arc<Table>> {
        let key = std::ptr::from_ref(ranking).addr();
        if let Some(known) = self.records.rankings.get(&key) {
            return Ok(Arc::clone(known));
        }
        let mut output = Output::from(Rows::new(ranking.inputs.len()));
        self.run_plan(context, &ranking.tuples, &mut output)?;
        let (tuple, numbers) = (
            ranking.group_width..output.rows.width,
            &self.store.values.numbers,
        );
        let rows = output.rows.sorted_by_numbers(tuple, numbers);
        self.check_size(context.rule.relation, rows.len(), rows.bytes())?;
        self.records.ranking_bytes += rows.bytes();
        let table = Arc::new(Table::from_sorted(rows));
        self.records.rankings.insert(key, Arc::clone(&table));
        Ok(table)
    }
}
