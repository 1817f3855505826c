//! The rows of a recursion so far, in datafrog's variables.

use std::cmp::Ordering;
use std::rc::Rc;

use datafrog::{Iteration, Relation, Variable};

use crate::datalog::plan::step::Order;
use crate::datalog::store::rows::Rows;
use crate::datalog::store::sort::packed;
use crate::datalog::store::with_width;

/// A row with two cells in each number, which datafrog compares and moves in half the steps.
#[derive(Clone, Copy, Eq)]
struct Tuple<const WIDTH: usize, const PAIRS: usize>([u64; PAIRS]);

impl<const WIDTH: usize, const PAIRS: usize> Tuple<WIDTH, PAIRS> {
    #[inline(always)]
    fn new(row: &[u32; WIDTH]) -> Self {
        Self(std::array::from_fn(|pair| packed(row, 2 * pair)))
    }

    #[inline(always)]
    fn row(&self) -> [u32; WIDTH] {
        let is_high = |at: usize| at.is_multiple_of(2) && at + 1 < WIDTH;
        std::array::from_fn(|at| (self.0[at / 2] >> (32 * u32::from(is_high(at)))) as u32)
    }
}

impl<const WIDTH: usize, const PAIRS: usize> Ord for Tuple<WIDTH, PAIRS> {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        for at in 0..PAIRS - 1 {
            if self.0[at] != other.0[at] {
                return self.0[at].cmp(&other.0[at]);
            }
        }
        self.0[PAIRS - 1].cmp(&other.0[PAIRS - 1])
    }
}

impl<const WIDTH: usize, const PAIRS: usize> PartialOrd for Tuple<WIDTH, PAIRS> {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<const WIDTH: usize, const PAIRS: usize> PartialEq for Tuple<WIDTH, PAIRS> {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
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

impl<const WIDTH: usize, const PAIRS: usize> Growing for Variable<Tuple<WIDTH, PAIRS>> {
    fn width(&self) -> usize {
        WIDTH
    }

    fn offer(&self, cells: &[u32]) {
        self.insert(Relation {
            elements: cells.as_chunks().0.iter().map(Tuple::new).collect(),
        });
    }

    fn copy_recent(&self, cells: &mut Vec<u32>) {
        cells.extend(self.recent.borrow().iter().flat_map(Tuple::row));
    }

    fn copy_matches(&self, key: &[u32], only_one: bool, cells: &mut Vec<u32>) {
        let padded = |rest| Tuple::new(&std::array::from_fn(|at| *key.get(at).unwrap_or(&rest)));
        let (least, greatest) = (padded(0), padded(u32::MAX));
        for batch in self.stable.borrow().iter().chain([&*self.recent.borrow()]) {
            let rest = &batch[batch.partition_point(|row| *row < least)..];
            for row in rest.iter().take_while(|&row| *row <= greatest) {
                cells.extend(row.row());
                if only_one {
                    return;
                }
            }
        }
    }

    fn finish(&self) -> Vec<u32> {
        let tuples = self.clone().complete().elements.into_iter();
        let rows: Vec<[u32; WIDTH]> = tuples.map(|tuple| tuple.row()).collect();
        rows.into_flattened()
    }
}

fn variable<const WIDTH: usize, const PAIRS: usize>(
    iteration: &mut Iteration,
    sees_duplicates: bool,
) -> Rc<dyn Growing> {
    Rc::new(match sees_duplicates {
        true => iteration.variable::<Tuple<WIDTH, PAIRS>>(""),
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
        let variable = with_width!(width, N => variable::<N, { N.div_ceil(2) }>(&mut iteration, sees_duplicates));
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
