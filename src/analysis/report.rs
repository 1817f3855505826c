//! From the rows of annotated relations to findings and gaps.

use std::collections::BTreeMap;

use super::place::Kind;
use super::rule_set::{Check, Joined, Remark};
use super::template::{Piece, Template};
use super::{Certainty, Error, Finding, Gap, Location, Note, Report, Solver};
use crate::datalog::{RelationId, Row};
use crate::facts::{Member, Site};
use crate::ir::FunctionId;

/// A finding shows this many rows of one note relation. More would bury the fault.
const MOST_NOTES_OF_A_KIND: usize = 12;

impl<'m> Solver<'m> {
    pub(super) fn report(&mut self, is_on: impl Fn(&str) -> bool) -> Result<Report, Error> {
        let rules = self.rules;
        // An op gets one finding for each rule, and a must wins.
        let mut faults: BTreeMap<(u32, &str), (Certainty, &Check, Row)> = BTreeMap::new();
        for check in rules.checks.iter().filter(|check| is_on(&check.name)) {
            let Remark { relation, at, .. } = check.fault;
            self.derive(relation)?;
            for row in self.database.rows(relation) {
                let Some(point) = self.point(self.kind(relation, at), row[at]) else {
                    continue;
                };
                let is_may = check
                    .certainty
                    .is_some_and(|at| self.spell(self.kind(relation, at), row[at]) == "may");
                let fault = (
                    if is_may {
                        Certainty::May
                    } else {
                        Certainty::Must
                    },
                    check,
                    row,
                );
                let best = faults.entry((point, &check.name)).or_insert(fault);
                if fault.0 < best.0 {
                    *best = fault;
                }
            }
        }
        let mut report = Report::default();
        for ((point, _), (certainty, check, row)) in faults {
            report
                .findings
                .extend(self.finding(point, certainty, check, &row)?);
        }
        for gap in &rules.gaps {
            self.derive(gap.relation)?;
            for row in self.database.rows(gap.relation) {
                if let Some((member, location)) = self
                    .place_of(gap, &row)
                    .filter(|(member, _)| !member.is_guest)
                {
                    let message = self.fill(&gap.message, gap.relation, &row);
                    report.summary.gaps.push(Gap {
                        message,
                        function_id: member.id,
                        location,
                    });
                }
            }
        }
        let has_body =
            |member: &&Member| member.id != FunctionId::TOP && !member.function.is_declaration();
        report.summary.functions = self.batch.members.iter().filter(has_body).count();
        let owners = self.derive_named("is_owner")?;
        report.summary.values = self.database.len(owners);
        Ok(report)
    }

    fn finding(
        &mut self,
        point: u32,
        certainty: Certainty,
        check: &Check,
        row: &[u32],
    ) -> Result<Option<Finding>, Error> {
        let relation = check.fault.relation;
        let mut notes = Vec::new();
        for note in &check.notes {
            self.derive(note.item.relation)?;
            let key = note.key_in(row);
            for row in self
                .database
                .rows_with_prefix(note.item.relation, &key)
                .take(MOST_NOTES_OF_A_KIND)
            {
                let message = self.fill(&note.item.message, note.item.relation, &row);
                notes.extend(
                    self.place_of(&note.item, &row)
                        .map(|(_, location)| Note { location, message }),
                );
            }
        }
        let label = self.fill(&check.label, relation, row);
        let Some((member, mut location)) = self
            .place_of(&check.fault, row)
            .filter(|(member, _)| !member.is_guest)
        else {
            return Ok(None);
        };
        let (function, function_id, site) = (
            member.function,
            member.id,
            self.batch.points[point as usize].site,
        );
        // A finding is on the line of its op's name, as MLIR's are, also where the op wraps.
        let name = Location {
            span: site.span(function),
            ..location.clone()
        };
        if matches!(site, Site::Op(_)) && name.line() != location.line() {
            let message = if label.is_empty() {
                "named here".into()
            } else {
                label.clone()
            };
            notes.push(Note {
                location: std::mem::replace(&mut location, name),
                message,
            });
        }
        notes.sort_by_key(|note| note.location.span.start);
        notes.dedup();
        let mut path = Vec::new();
        for request in check.paths.iter().filter(|_| certainty == Certainty::May) {
            if path.is_empty() {
                path = self.witness(&request.item, &request.key_in(row))?;
            }
        }
        Ok(Some(Finding {
            rule: check.name.clone(),
            certainty,
            function: function.name().into(),
            function_id,
            op: match site {
                Site::Op(op) | Site::Resume(op) => function[op].name.as_str().into(),
                Site::Header(_) => String::new(),
            },
            location,
            message: self.fill(&check.fault.message, relation, row),
            label,
            notes,
            path,
        }))
    }

    pub(crate) fn kind(&self, relation: RelationId, column: usize) -> Kind {
        Kind::of(&self.rules.program.declaration(relation).columns[column])
    }

    fn place_of(&self, remark: &Remark, row: &[u32]) -> Option<(&Member<'m>, Location)> {
        self.locate(
            self.kind(remark.relation, remark.at),
            row[remark.at],
            remark.value.map(|column| row[column]),
        )
    }

    fn fill(&self, template: &Template, relation: RelationId, row: &[u32]) -> String {
        let pieces = template.0.iter().map(|piece| match *piece {
            Piece::Text(ref text) => text.into(),
            Piece::Name(column) => self.spell(self.kind(relation, column), row[column]),
            Piece::Line(column) => {
                let place = self.locate(self.kind(relation, column), row[column], None);
                place
                    .map_or(0, |(_, location)| location.line())
                    .to_string()
                    .into()
            }
        });
        pieces.collect()
    }
}

impl<T> Joined<T> {
    fn key_in(&self, fault: &[u32]) -> Vec<u32> {
        self.key.iter().map(|&column| fault[column]).collect()
    }
}
