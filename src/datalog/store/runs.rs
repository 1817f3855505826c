//! A relation of two columns, kept as runs `(value, first node, last node)`.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use super::rows::Rows;
use super::table::Table;

#[derive(Debug)]
pub struct Runs {
    /// Which of the relation's columns holds the value.
    pub value_column: usize,
    pub table: Table,
    /// The number of rows that the runs stand for.
    pub len: usize,
    /// `(log of length, first, last, value)`: runs of like length that hold a node start near it.
    by_length: OnceLock<Rows>,
}

impl Runs {
    pub fn new(value_column: usize, runs: Vec<[u32; 3]>) -> Self {
        let len = runs
            .iter()
            .map(|[_, first, last]| (last - first) as usize + 1)
            .sum();
        let table = Table::from_sorted(Rows {
            width: 3,
            cells: runs.into_flattened(),
        });
        Self {
            value_column,
            table,
            len,
            by_length: OnceLock::new(),
        }
    }

    /// The runs of the value that `prefix` holds, or all runs if it is empty.
    #[inline]
    pub fn of(&self, prefix: &[u32]) -> &[[u32; 3]] {
        &self.table.rows.cells.as_chunks().0[self.table.find(prefix)]
    }

    #[inline]
    pub fn contains(&self, value: u32, node: u32) -> bool {
        covers(self.of(&[value]), node)
    }

    /// All rows `[value, node]`, sorted.
    pub fn listed(&self) -> Rows {
        let mut rows = Vec::with_capacity(self.len);
        for &[value, first, last] in self.of(&[]) {
            rows.extend((first..last + 1).map(|node| [value, node]));
        }
        Rows {
            width: 2,
            cells: rows.into_flattened(),
        }
    }

    /// The rows `[value, node]` whose first cells are `prefix`, sorted.
    pub fn rows(&self, prefix: &[u32]) -> impl Iterator<Item = [u32; 2]> + use<'_> {
        let nodes = prefix
            .get(1)
            .map_or(0..=i64::MAX, |&node| node.into()..=node.into());
        self.within(&prefix[..prefix.len().min(1)], nodes)
    }

    /// The rows `[value, node]` for the runs `of` a prefix and a range of nodes, sorted.
    pub fn within(
        &self,
        prefix: &[u32],
        nodes: RangeInclusive<i64>,
    ) -> impl DoubleEndedIterator<Item = [u32; 2]> + use<'_> {
        let (mut runs, (low, high)) = (self.of(prefix), nodes.into_inner());
        if !prefix.is_empty() {
            runs = &runs[..runs.partition_point(|run| i64::from(run[1]) <= high)];
            runs = &runs[runs.partition_point(|run| i64::from(run[2]) < low)..];
        }
        runs.iter().flat_map(move |&[value, first, last]| {
            (low.max(first.into())..high.min(last.into()) + 1).map(move |node| [value, node as u32])
        })
    }

    /// The values that reach `node`.
    pub fn values_at(&self, node: u32) -> impl Iterator<Item = u32> {
        let by_length = self.by_length.get_or_init(|| {
            let keyed =
                |&[value, first, last]: &[u32; 3]| [(last - first + 1).ilog2(), first, last, value];
            let mut rows = Rows {
                width: 4,
                cells: self.of(&[]).iter().flat_map(keyed).collect(),
            };
            rows.normalise();
            rows
        });
        let runs: &[[u32; 4]] = by_length.cells.as_chunks().0;
        (0..=runs.last().map_or(0, |run| run[0])).flat_map(move |class| {
            let earliest = u64::from(node).saturating_sub(2 << class) as u32;
            let near =
                runs[runs.partition_point(|run| (run[0], run[1]) < (class, earliest))..].iter();
            let started = near.take_while(move |run| run[0] == class && run[1] <= node);
            started.filter(move |run| run[2] >= node).map(|run| run[3])
        })
    }
}

/// Whether one of a value's `runs` holds `node`.
#[inline]
pub fn covers(runs: &[[u32; 3]], node: u32) -> bool {
    runs.get(runs.partition_point(|run| run[2] < node))
        .is_some_and(|run| run[1] <= node)
}
