//! The rows of a recursion so far, in datafrog's variables.

use std::cmp::Ordering;
use std::rc::Rc;

use datafrog::{Iteration, Relation, Variable};

use crate::datalog::plan::step::Order;
use crate::datalog::store::rows::Rows;
use crate::datalog::store::sort::deciding_cells;
use crate::datalog::store::with_width;

/// A row that compares faster than an array does.
#[derive(Clone, Copy, Eq)]
struct Tuple<const WIDTH: usize>([u32; WIDTH]);

impl<const WIDTH: usize> Ord for Tuple<WIDTH> {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        let (own, other) = deciding_cells(&self.0, &other.0);
        own.cmp(&other)
    }
}

impl<const WIDTH: usize> PartialOrd for Tuple<WIDTH> {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<const WIDTH: usize> PartialEq for Tuple<WIDTH> {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

#[inline]
fn append<const WIDTH: usize>(tuples: &[Tuple<WIDTH>], cells: &mut Vec<u32>) {
    cells.extend(tuples.iter().flat_map(|tuple| tuple.0));
}

/// A datafrog variable whose width is known only at run time.
pub trait Growing {
    fn width(&self) -> usize;
    /// Offers sorted rows for the next round.
    fn offer(&self, cells: &[u32]);
    fn copy_recent(&self, cells: &mut Vec<u32>);
    /// Appends the rows that start with `key`, or only one of them.
    fn copy_matches(&self, key: &[u32], only_one: bool, cells: &mut Vec<u32>);
    fn finish(&self) -> Vec<u32>;
}

impl<const WIDTH: usize> Growing for Variable<Tuple<WIDTH>> {
    fn width(&self) -> usize {
        WIDTH
    }

    fn offer(&self, cells: &[u32]) {
        self.insert(Relation {
            elements: cells.as_chunks().0.iter().map(|&row| Tuple(row)).collect(),
        });
    }

    fn copy_recent(&self, cells: &mut Vec<u32>) {
        append(&self.recent.borrow(), cells);
    }

    fn copy_matches(&self, key: &[u32], only_one: bool, cells: &mut Vec<u32>) {
        let padded = |rest| Tuple(std::array::from_fn(|at| *key.get(at).unwrap_or(&rest)));
        let (least, greatest) = (padded(0), padded(u32::MAX));
        for batch in self.stable.borrow().iter().chain([&*self.recent.borrow()]) {
            let rest = &batch[batch.partition_point(|row| *row < least)..];
            for row in rest.iter().take_while(|&row| *row <= greatest) {
                cells.extend_from_slice(&row.0);
                if only_one {
                    return;
                }
            }
        }
    }

    fn finish(&self) -> Vec<u32> {
        let tuples = self.clone().complete().elements.into_iter();
        let rows: Vec<[u32; WIDTH]> = tuples.map(|tuple| tuple.0).collect();
        rows.into_flattened()
    }
}

fn variable<const WIDTH: usize>(
    iteration: &mut Iteration,
    sees_duplicates: bool,
) -> Rc<dyn Growing> {
    Rc::new(match sees_duplicates {
        true => iteration.variable::<Tuple<WIDTH>>(""),
        false => iteration.variable_indistinct(""),
    })
}

/// The rows so far of one relation, in one order of its columns.
pub struct GrowingIndex {
    pub order: Order,
    /// Each variable advances by itself, so that a round costs nothing for those that rest.
    iteration: Iteration,
    pub variable: Rc<dyn Growing>,
}

impl GrowingIndex {
    pub fn new(width: usize, order: Order, sees_duplicates: bool) -> Self {
        let mut iteration = Iteration::new();
        let variable = with_width!(width, N => variable::<N>(&mut iteration, sees_duplicates));
        Self {
            order,
            iteration,
            variable,
        }
    }

    /// Starts a round with those of the `sorted` rows that are new, and says whether there are any.
    pub fn advance(&mut self, sorted: &Rows) -> bool {
        self.variable.offer(&sorted.cells);
        self.iteration.changed()
    }

    pub fn finish(mut self) -> Rows {
        self.iteration.changed();
        Rows {
            width: self.variable.width(),
            cells: self.variable.finish(),
        }
    }
}
