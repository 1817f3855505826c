//! How a client states the rows of input relations.

use super::rows::Rows;
use super::values::Values;
use crate::datalog::definitions::Definitions;
use crate::datalog::definitions::declaration::{BaseType, RelationId};
use crate::datalog::definitions::relation::{Relation, Role};
use crate::datalog::error::Position;

/// States the rows of input relations.
pub trait Facts {
    /// Called at most once for an input relation, and only when some rule needs it. After
    /// [`Database::keep_only_for`](crate::datalog::Database::keep_only_for), it may be twice.
    fn state(&mut self, relation: RelationId, sink: &mut Sink<'_>);

    /// States, as rows of one cell, the numbers that a string in a query stands for.
    fn resolve(&mut self, name: Name<'_>, sink: &mut Sink<'_>) {
        let _ = (name, sink);
    }
}

/// States no rows, for programs whose facts are all inline.
#[derive(Debug, Clone, Copy)]
pub struct NoFacts;

impl Facts for NoFacts {
    fn state(&mut self, _: RelationId, _: &mut Sink<'_>) {}
}

/// Takes the rows of one input relation.
#[derive(Debug)]
pub struct Sink<'a> {
    pub(in crate::datalog) rows: &'a mut Rows,
    pub(in crate::datalog) arity: usize,
    pub(in crate::datalog) values: &'a mut Values,
}

impl Sink<'_> {
    /// Adds a row. Rows may come in any order and may repeat, but sorted ones cost least.
    ///
    /// # Panics
    /// If the relation has another number of columns.
    #[inline]
    pub fn row(&mut self, cells: &[u32]) {
        assert!(
            cells.len() == self.arity,
            "a stated row must have one cell for each column"
        );
        self.rows.push(cells);
    }

    /// Makes room for so many more rows, which spares a long list being copied as it grows.
    pub(crate) fn reserve(&mut self, rows: usize) {
        self.rows.cells.reserve(rows * self.rows.width);
    }

    /// Adds the next cells of some rows. The caller must go on to the end of the last.
    #[inline(always)]
    pub(crate) fn cells(&mut self, cells: impl IntoIterator<Item = u32>) {
        self.rows.cells.extend(cells);
    }

    /// The cell for a number. One from -2^30 to 2^31 - 1 is its own cell, read as an `i32`.
    #[inline]
    pub fn number(&mut self, number: i64) -> u32 {
        self.values.numbers.cell(number)
    }

    /// The cell for a text.
    pub fn symbol(&mut self, text: &str) -> u32 {
        self.values.symbol(text)
    }
}

/// A string that a query writes where a number belongs.
/// [`Facts::resolve`](crate::datalog::Facts::resolve) gives its meaning.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Name<'a> {
    /// The type of the column.
    pub type_name: &'a str,
    /// See [`Column::outermost_type`](crate::datalog::Column::outermost_type).
    pub outermost_type: &'a str,
    /// The string.
    pub text: &'a str,
    /// Where it is written, in [`Query::program`](crate::datalog::Query::program).
    pub position: Position,
}

impl<'a> Name<'a> {
    /// The name whose meanings `relation` holds, if it holds those of one.
    pub(in crate::datalog) fn of(program: &'a Definitions, relation: &'a Relation) -> Option<Self> {
        let Role::Constant(symbol) = relation.role else {
            return None;
        };
        let [column] = &relation.declaration.columns[..] else {
            return None;
        };
        (column.base == BaseType::Number).then(|| Name {
            type_name: &column.type_name,
            outermost_type: column.outermost_type(),
            text: program.symbols.text(symbol),
            position: relation.declaration.position,
        })
    }
}
