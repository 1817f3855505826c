//! From the rows of annotated relations to faults and their messages, whoever stated the facts.

use std::borrow::Cow;
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::annotations::{Check, Joined, Remark};
use super::kind::Kind;
use super::relations::SOURCE_NAME;
use super::rule_set::RuleSet;
use super::template::{Piece, Template};
use super::trail::Tracer;
use super::{Certainty, Error, Report};
use crate::datalog::{Database, Derivation, RelationId, Row};

/// A finding shows this many rows of one note relation. More would bury the fault.
const MOST_NOTES_OF_A_KIND: usize = 12;

/// Ends the last of those, if there are more.
const MORE_NOTES: &str = " (more like this are left out)";

/// The row of a check that stands for all of its rows at one point, or for those about one value that is defined there.
#[derive(Clone, Copy)]
pub(crate) struct FaultRow<'r> {
    pub(crate) point: u32,
    pub(crate) certainty: Certainty,
    pub(crate) check: &'r Check,
    pub(crate) row: Row,
    /// Whether another fault of the check at this point is more certain, or as certain and was found before.
    pub(crate) is_further: bool,
}

/// A database, and what its numbers stand for.
pub(crate) trait Solved<'r> {
    fn rule_set(&self) -> &'r RuleSet;
    fn rows(&self) -> &Database;
    fn solve(&mut self, relation: RelationId) -> Result<(), Error>;
    /// How a row was first derived.
    fn derivation(
        &mut self,
        relation: RelationId,
        row: &[u32],
    ) -> Result<Option<Derivation>, Error>;
    /// The point that a cell is or is defined at.
    fn point_of(&self, kind: Kind, cell: u32) -> Option<u32>;
    fn name_of(&self, kind: Kind, cell: u32) -> Cow<'_, str>;
    fn line_of(&self, kind: Kind, cell: u32) -> u32;

    /// The value that a row is about, if `point` defines it.
    fn value_defined_at(&self, point: u32, remark: &Remark, row: &[u32]) -> Option<u32> {
        let is_at_value = self.rule_set().kind(remark.relation, remark.at) == Kind::Value;
        let value = row[is_at_value.then_some(remark.at).or(remark.value)?];
        (self.point_of(Kind::Value, value) == Some(point)).then_some(value)
    }

    /// For each check, a point gets one fault for each value that it defines, and one for all else. A must wins.
    fn faults(&mut self, is_on: impl Fn(&str) -> bool) -> Result<Vec<FaultRow<'r>>, Error> {
        let rules = self.rule_set();
        let mut faults = BTreeMap::<_, FaultRow>::new();
        // For each point and check: the certainty and the value of the fault that is not a further one.
        let mut foremost = FxHashMap::default();
        for check in rules.checks.iter().filter(|check| is_on(&check.name)) {
            let Remark { relation, at, .. } = check.fault;
            self.solve(relation)?;
            for row in self.rows().rows(relation) {
                let Some(point) = self.point_of(rules.kind(relation, at), row[at]) else {
                    continue;
                };
                let is_may = check
                    .certainty
                    .is_some_and(|at| self.name_of(rules.kind(relation, at), row[at]) == "may");
                let certainty = if is_may {
                    Certainty::May
                } else {
                    Certainty::Must
                };
                let fault = FaultRow {
                    point,
                    certainty,
                    check,
                    row,
                    is_further: false,
                };
                let value = self.value_defined_at(point, &check.fault, &row);
                let best = faults.entry((point, &check.name, value)).or_insert(fault);
                if certainty < best.certainty {
                    *best = fault;
                }
                let first = foremost
                    .entry((point, &check.name))
                    .or_insert((certainty, value));
                if certainty < first.0 {
                    *first = (certainty, value);
                }
            }
        }
        for (&(point, name, value), fault) in &mut faults {
            fault.is_further = foremost[&(point, name)].1 != value;
        }
        for check in faults.values().map(|fault| fault.check) {
            let notes = check.notes.iter().map(|note| &note.item.message);
            (notes.chain([&check.fault.message, &check.label]))
                .try_for_each(|it| self.prepare(it))?;
        }
        Ok(faults.into_values().collect())
    }

    /// The rows of the notes that belong to a fault, each with its message.
    fn notes(&mut self, fault: &FaultRow<'r>) -> Result<Vec<(&'r Remark, Row, String)>, Error> {
        let mut notes = Vec::new();
        for note in &fault.check.notes {
            self.solve(note.item.relation)?;
            let mut rows = self
                .rows()
                .rows_with_prefix(note.item.relation, &note.key_in(&fault.row));
            let shown = rows.by_ref().take(MOST_NOTES_OF_A_KIND);
            notes.extend(shown.map(|row| (&note.item, row, self.message(&note.item, &row))));
            if let Some((_, (.., message))) = rows.next().zip(notes.last_mut()) {
                *message += MORE_NOTES;
            }
        }
        Ok(notes)
    }

    /// What happens to the buffer on the way to a fault that was found path by path, each with its op.
    fn remarks_on_the_way(&mut self, fault: &FaultRow<'r>) -> Result<Vec<(u32, String)>, Error> {
        Tracer(self).remarks(fault)
    }

    /// The rows of every `@gap` relation, or of every `@unchecked` one.
    fn gaps(&mut self, relations: &'r [Remark]) -> Result<Vec<(&'r Remark, Row)>, Error> {
        let mut gaps = Vec::new();
        for gap in relations {
            self.solve(gap.relation)?;
            if self.rows().rows(gap.relation).next().is_some() {
                self.prepare(&gap.message)?;
            }
            gaps.extend(self.rows().rows(gap.relation).map(|row| (gap, row)));
        }
        Ok(gaps)
    }

    /// Derives what it takes to fill in a template.
    fn prepare(&mut self, template: &Template) -> Result<(), Error> {
        match self.rule_set().source_names() {
            Some(names) if template.has_source_names() => self.solve(names),
            _ => Ok(()),
        }
    }

    fn fill(&self, template: &Template, relation: RelationId, row: &[u32]) -> String {
        let kind = |column| self.rule_set().kind(relation, column);
        let pieces = template.0.iter().map(|piece| match *piece {
            Piece::Text(ref text) => text.into(),
            Piece::Name(column) => self.name_of(kind(column), row[column]),
            Piece::Named(column) => self.named(kind(column), row[column]).into(),
            Piece::Line(column) => self.line_of(kind(column), row[column]).to_string().into(),
        });
        pieces.collect()
    }

    /// A cell in quotes, after the name that it has in the user's program if the rules know one.
    fn named(&self, kind: Kind, cell: u32) -> String {
        let own = self.name_of(kind, cell);
        match self.source_name(cell, &own).filter(|_| kind == Kind::Value) {
            Some(name) => format!("`{name}` (`{own}`)"),
            None => format!("`{own}`"),
        }
    }

    /// The name that a value has in the user's program, if it has just one and is not `spelled` so anyway.
    fn source_name(&self, value: u32, spelled: &str) -> Option<&str> {
        let mut rows = self
            .rows()
            .rows_with_prefix(self.rule_set().source_names()?, &[value]);
        let name = self.rows().text(rows.next()?[1]);
        (rows.next().is_none() && spelled.strip_prefix('%') != Some(name)).then_some(name)
    }

    fn message(&self, remark: &Remark, row: &[u32]) -> String {
        self.fill(&remark.message, remark.relation, row)
    }
}

impl<T> Joined<T> {
    pub(crate) fn key_in(&self, fault: &[u32]) -> Vec<u32> {
        self.key.iter().map(|&column| fault[column]).collect()
    }
}

impl RuleSet {
    /// Only MLIR's rules have them.
    fn source_names(&self) -> Option<RelationId> {
        self.program.relation(SOURCE_NAME.name)
    }

    /// Whether a message of the report may hold a line number, which a move of the text would outdate.
    pub(crate) fn may_name_lines(&self, report: &Report) -> bool {
        let has_line = |text: &Template| text.0.iter().any(|piece| matches!(piece, Piece::Line(_)));
        let is_found = |check: &&Check| report.findings.iter().any(|it| it.rule == check.name);
        let of_checks = self.checks.iter().filter(is_found).flat_map(|check| {
            let notes = check.notes.iter().map(|note| &note.item.message);
            notes.chain([&check.fault.message, &check.label])
        });
        let gaps = self.gaps.iter().filter(|_| !report.summary.gaps.is_empty());
        // Any unchecked part counts, since the error for a name that is defined twice gives the line of the first.
        !report.summary.unchecked.is_empty()
            || of_checks.chain(gaps.map(|gap| &gap.message)).any(has_line)
    }

    pub(crate) fn kind(&self, relation: RelationId, column: usize) -> Kind {
        Kind::of(&self.program.declaration(relation).columns[column])
    }
}
