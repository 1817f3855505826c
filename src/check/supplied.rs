//! Checking an IR that tenure has no reader for, from input relations that its owner supplies.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::Checker;
use crate::datalog::{Database, Derivation, Facts, RelationId, Sink};
use crate::ir::Language;
use crate::solve::annotations::Remark;
use crate::solve::kind::Kind;
use crate::solve::relations::{self, Relation};
use crate::solve::rule_set::RuleSet;
use crate::solve::solved::{FaultRow, Solved};
use crate::solve::{Certainty, Error};

/// One cell of a supplied row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Term {
    /// A number, or the caller's id for an op, value, block or function.
    Number(i32),
    /// A symbol.
    Text(String),
    /// A number that may need 64 bits.
    Wide(i64),
}

impl From<i32> for Term {
    fn from(number: i32) -> Self {
        Self::Number(number)
    }
}

impl From<i64> for Term {
    fn from(number: i64) -> Self {
        Self::Wide(number)
    }
}

impl From<&str> for Term {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

/// Input relations that the caller supplies, in place of a [`Module`](crate::ir::Module).
///
/// Ids count from 0 for each type, and an op has a larger id than those before it in its block.
/// Messages take their names from `op`, `value_name` and `function`.
///
/// ```
/// use tenure::{Checker, ir::Language};
///
/// let checker = Checker::new();
/// let mut facts = checker.supply(Language::Mlir)?;
/// for (op, effect) in [(0, "allocates"), (1, "frees"), (2, "uses")] {
///     facts.add("op_block", [op, 0])?.add(effect, [op, 7])?;
/// }
/// let faults = facts.check()?.faults;
/// assert_eq!((faults[0].rule.as_str(), faults[0].at.op), ("use-after-free", 2));
/// # Ok::<(), tenure::Error>(())
/// ```
pub struct Supplied<'c> {
    checker: &'c Checker,
    rules: &'c RuleSet,
    rows: FxHashMap<RelationId, Vec<Vec<Term>>>,
}

/// A message about one of the caller's ops.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remarked {
    /// The caller's id for the op.
    pub op: u32,
    /// What happens there.
    pub message: String,
}

/// A [`Finding`](crate::Finding), in the caller's ids.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SuppliedFault {
    /// The check's name, such as `use-after-free`.
    pub rule: String,
    /// Whether it must or may happen.
    pub certainty: Certainty,
    /// The op at fault.
    pub at: Remarked,
    /// The ops that explain it, in their order.
    pub notes: Vec<Remarked>,
}

/// The outcome of checking [`Supplied`] relations.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SuppliedReport {
    /// In the order of their ops.
    pub faults: Vec<SuppliedFault>,
    /// What could not be followed.
    pub gaps: Vec<Remarked>,
    /// What could not be checked, such as a buffer that a bound left undecided.
    pub unchecked: Vec<Remarked>,
}

impl Checker {
    /// Starts an empty set of input relations for the rules of `language`.
    pub fn supply(&self, language: Language) -> Result<Supplied<'_>, Error> {
        Ok(Supplied {
            checker: self,
            rules: self.rule_set(language)?,
            rows: FxHashMap::default(),
        })
    }
}

impl Supplied<'_> {
    /// Adds a row to an input relation.
    pub fn add(
        &mut self,
        relation: &str,
        row: impl IntoIterator<Item = impl Into<Term>>,
    ) -> Result<&mut Self, Error> {
        let id = self.rules.users_relation(relation)?;
        let declaration = self.rules.program.declaration(id);
        let row: Vec<Term> = row.into_iter().map(Into::into).collect();
        let refuse = |why: String| {
            Err(Error::Row {
                relation: relation.into(),
                why,
            })
        };
        if !declaration.is_input {
            return refuse("it is derived, not an input".into());
        }
        if row.len() != declaration.columns.len() {
            return refuse(format!(
                "it has {} columns, not {}",
                declaration.columns.len(),
                row.len()
            ));
        }
        for (term, column) in row.iter().zip(&declaration.columns) {
            let fits = match term {
                Term::Text(_) => Kind::of(column) == Kind::Symbol,
                Term::Number(_) | Term::Wide(_) => {
                    ![Kind::Symbol, Kind::Map].contains(&Kind::of(column))
                }
            };
            if !fits {
                return refuse(format!(
                    "{term:?} cannot be its `{}: {}`",
                    column.name, column.type_name
                ));
            }
            if let Term::Text(text) = term
                && let Err(unlisted) = column.admit(text)
            {
                return refuse(unlisted.to_string());
            }
        }
        self.rows.entry(id).or_default().push(row);
        Ok(self)
    }

    /// Runs every check.
    pub fn check(&self) -> Result<SuppliedReport, Error> {
        let mut solver = SuppliedSolver {
            supplied: self,
            database: Database::new(self.rules.program.clone()),
        };
        for name in relations::NAMING {
            solver.solve(self.rules.relation(name)?)?;
        }
        let mut report = SuppliedReport::default();
        for fault in solver.faults(|name| self.checker.is_on(name))? {
            let notes = solver.explanation(&fault)?;
            report.faults.push(SuppliedFault {
                rule: fault.check.name.clone(),
                certainty: fault.certainty,
                at: Remarked {
                    op: fault.point,
                    message: solver.message(&fault.check.fault, &fault.row),
                },
                notes,
            });
        }
        for (relations, list) in [
            (&self.rules.gaps, &mut report.gaps),
            (&self.rules.unchecked, &mut report.unchecked),
        ] {
            let rows = solver.gaps(relations)?;
            list.extend(rows.iter().filter_map(|(it, row)| solver.remarked(it, row)));
        }
        Ok(report)
    }
}

impl Facts for &Supplied<'_> {
    fn state(&mut self, relation: RelationId, sink: &mut Sink<'_>) {
        if self.rules.program.declaration(relation).name == "setting" {
            let settings = self.checker.settings().iter().map(String::as_str);
            for setting in settings.chain(["supplied-facts"]) {
                let setting = sink.symbol(setting);
                sink.row(&[setting]);
            }
        }
        for row in self.rows.get(&relation).into_iter().flatten() {
            let cell = |term: &Term| match term {
                Term::Number(number) => sink.number((*number).into()),
                Term::Wide(number) => sink.number(*number),
                Term::Text(text) => sink.symbol(text),
            };
            let cells: Vec<_> = row.iter().map(cell).collect();
            sink.row(&cells);
        }
    }
}

struct SuppliedSolver<'s> {
    supplied: &'s Supplied<'s>,
    database: Database,
}

impl<'s> SuppliedSolver<'s> {
    /// The notes of a fault, and what happens to its buffer on the way there.
    fn explanation(&mut self, fault: &FaultRow<'s>) -> Result<Vec<Remarked>, Error> {
        let rows = self.notes(fault)?;
        let notes = rows.into_iter().filter_map(|(note, row, message)| {
            let op = self.op_of(note, &row)?;
            Some(Remarked { op, message })
        });
        let mut notes: Vec<_> = notes.collect();
        let on_the_way = self.remarks_on_the_way(fault)?.into_iter();
        notes.extend(on_the_way.map(|(op, message)| Remarked { op, message }));
        notes.sort_by_key(|note| note.op);
        notes.dedup();
        Ok(notes)
    }

    /// The second cell of a row of a derived relation that starts with `key`.
    fn look_up(&self, relation: Relation, key: u32) -> Option<u32> {
        let relation = self.database.program().relation(relation.name)?;
        self.database
            .rows_with_prefix(relation, &[key])
            .next()
            .map(|row| row[1])
    }

    fn op_of(&self, remark: &Remark, row: &[u32]) -> Option<u32> {
        let kind = self.rule_set().kind(remark.relation, remark.at);
        self.point_of(kind, row[remark.at])
    }

    fn remarked(&self, remark: &Remark, row: &[u32]) -> Option<Remarked> {
        Some(Remarked {
            op: self.op_of(remark, row)?,
            message: self.message(remark, row),
        })
    }
}

impl<'s> Solved<'s> for SuppliedSolver<'s> {
    fn rule_set(&self) -> &'s RuleSet {
        self.supplied.rules
    }

    fn rows(&self) -> &Database {
        &self.database
    }

    fn solve(&mut self, relation: RelationId) -> Result<(), Error> {
        Ok(self.database.derive(relation, &mut self.supplied)?)
    }

    fn derivation(
        &mut self,
        relation: RelationId,
        row: &[u32],
    ) -> Result<Option<Derivation>, Error> {
        Ok(self.database.why(relation, row, &mut self.supplied)?)
    }

    fn point_of(&self, kind: Kind, cell: u32) -> Option<u32> {
        let begun = || {
            self.database
                .rows(self.database.program().relation(relations::BEGINS.name)?)
                .find(|row| row[1] == cell)
                .map(|row| row[0])
        };
        match kind {
            Kind::Op => Some(cell),
            Kind::Value => self.look_up(relations::DEFINED_AT, cell).or_else(begun),
            Kind::Block => self.look_up(relations::BLOCK_START, cell),
            Kind::Function => self.look_up(
                relations::BLOCK_START,
                self.look_up(relations::ENTRY_BLOCK, cell)?,
            ),
            Kind::Symbol | Kind::Number | Kind::Map => None,
        }
    }

    fn name_of(&self, kind: Kind, cell: u32) -> Cow<'_, str> {
        let (names, noun) = match kind {
            Kind::Op => (relations::OP, "op"),
            Kind::Value => (relations::VALUE_NAME, "value"),
            Kind::Function => (relations::FUNCTION, "function"),
            Kind::Block => return format!("block {cell}").into(),
            Kind::Symbol => return self.database.text(cell).into(),
            Kind::Number | Kind::Map => return self.database.number(cell).to_string().into(),
        };
        self.look_up(names, cell).map_or_else(
            || format!("{noun} {cell}").into(),
            |name| self.database.text(name).into(),
        )
    }

    fn line_of(&self, kind: Kind, cell: u32) -> u32 {
        self.point_of(kind, cell)
            .and_then(|point| self.look_up(relations::LINE, point))
            .unwrap_or(0)
    }
}
