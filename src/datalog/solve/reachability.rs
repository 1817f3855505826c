//! Feeds the kernel from the parts of a recognised rule.

use std::sync::Arc;

use super::join::Output;
use super::kernel::{Events, Graph, Interval, Kernel};
use super::{Solved, Solver};
use crate::datalog::definitions::declaration::RelationId;
use crate::datalog::plan::shape::{KernelShape, Part};
use crate::datalog::plan::step::Order;
use crate::datalog::store::rows::Rows;
use crate::datalog::store::runs::Runs;
use crate::datalog::store::table::Table;

/// Reads the rows `(value, node)` of a table for values that ascend.
struct Cursor<'a>(&'a [[u32; 2]]);

impl<'a> Cursor<'a> {
    fn new(table: &'a Table) -> Self {
        Self(table.rows.cells.as_chunks().0)
    }

    #[inline]
    fn nodes(&mut self, value: u32) -> impl Iterator<Item = u32> + use<'a> {
        let rest = &self.0[self.0.iter().take_while(|row| row[0] < value).count()..];
        let own;
        (own, self.0) = rest.split_at(rest.iter().take_while(|row| row[0] == value).count());
        own.iter().map(|row| row[1])
    }
}

fn load_kills(cursors: &mut [Cursor<'_>], value: u32, graph: &Graph, kills: &mut Vec<u32>) {
    kills.clear();
    for cursor in cursors {
        kills.extend(cursor.nodes(value).map(|node| graph.rename(node)));
    }
    kills.sort_unstable();
}

impl<'a> Solver<'a> {
    /// Derives `relation` from its `seeds`. Returns `false` if the node numbers do not suit the kernel.
    pub(super) fn solve_reachability(
        &mut self,
        relation: RelationId,
        shape: &'a KernelShape,
        seeds: &Rows,
    ) -> Solved<bool> {
        let Some(edges) = self.project(&shape.edges)? else {
            self.store.keep_rows(relation, seeds.clone());
            return Ok(true);
        };
        let swapped = (shape.value_column == 1).then(|| seeds.reordered(Order::SWAPPED));
        let seeds: &[[u32; 2]] = swapped.as_ref().unwrap_or(seeds).cells.as_chunks().0;
        let graph = self
            .graph(edges)
            .filter(|_| seeds.iter().all(|seed| seed[1] <= Interval::MAX_NODE));
        let Some(graph) = graph else { return Ok(false) };

        let spreading = self.project_all(shape.spreading.as_slice())?;
        let kills = [
            self.project_all(&shape.exit_kills)?,
            self.project_all(&shape.entry_kills)?,
        ];
        let [mut exit_kills, mut entry_kills] = kills.each_ref().map(|tables| {
            tables
                .iter()
                .map(|table| Cursor::new(table))
                .collect::<Vec<_>>()
        });
        let mut horizons = spreading
            .first()
            .map_or(Cursor(&[]), |table| Cursor::new(table));
        let mut kernel = Kernel::new(&graph, seeds.len());
        let mut events = Events {
            seeds: Vec::new(),
            exit_kills: Vec::new(),
            entry_kills: Vec::new(),
            allowed: Interval::ALL,
        };
        for seeds in seeds.chunk_by(|one, other| one[0] == other[0]) {
            let value = seeds[0][0];
            let allowed = match (shape.horizon, &shape.spreading) {
                (Some(horizon), _) => {
                    let limits = horizons
                        .nodes(value)
                        .map(|cell| self.store.values.numbers.value(cell));
                    let widest = if horizon.is_upper {
                        limits.max()
                    } else {
                        limits.min()
                    };
                    widest.and_then(|limit| Interval::within(horizon, limit))
                }
                (None, Some(_)) => spreading
                    .iter()
                    .any(|table| !table.find(&[value]).is_empty())
                    .then_some(Interval::ALL),
                (None, None) => Some(Interval::ALL),
            };
            events.allowed = allowed.map_or(Interval::EMPTY, |nodes| graph.rename_all(nodes));
            events.seeds.clear();
            events
                .seeds
                .extend(seeds.iter().map(|seed| graph.rename(seed[1])));
            load_kills(&mut exit_kills, value, &graph, &mut events.exit_kills);
            load_kills(&mut entry_kills, value, &graph, &mut events.entry_kills);
            let work = kernel.add(value, &events);
            if work > 64 {
                self.count_steps(relation, work)?;
                self.check_size(relation, kernel.runs.len(), size_of_val(&kernel.runs[..]))?;
            }
        }
        kernel.flush();
        self.store
            .keep_runs(relation, Runs::new(shape.value_column, kernel.runs));
        Ok(true)
    }

    fn graph(&mut self, edges: Arc<Table>) -> Option<Arc<Graph>> {
        let graphs = &mut self.records.graphs;
        if let Some((_, graph)) = graphs.iter().find(|(known, _)| Arc::ptr_eq(known, &edges)) {
            return Some(Arc::clone(graph));
        }
        let graph = Arc::new(Graph::new(edges.rows.cells.as_chunks().0)?);
        graphs.push((edges, Arc::clone(&graph)));
        Some(graph)
    }

    fn project_all(&mut self, parts: &[Part]) -> Solved<Vec<Arc<Table>>> {
        parts
            .iter()
            .filter_map(|part| self.project(part).transpose())
            .collect()
    }

    /// The rows of a part of a rule, unless it has none.
    fn project(&mut self, part: &Part) -> Solved<Option<Arc<Table>>> {
        let rule = match *part {
            Part::Index(relation, order) => {
                self.force(relation)?;
                return self.index(relation, order);
            }
            Part::Join(ref rule) => rule,
        };
        let mut output = Output::from(Rows::new(rule.plan(self.program).results.len()));
        self.run_rule(rule, None, &mut output)?;
        let mut rows = output.rows;
        rows.normalise();
        Ok((!rows.is_empty()).then(|| Arc::new(Table::from_sorted(rows))))
    }
}
