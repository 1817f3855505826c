//! Findings and gaps, with their places in the text.

use std::borrow::Cow;

use super::annotations::Remark;
use super::fingerprint;
use super::kind::Kind;
use super::reports::{Grouping, Reports};
use super::rule_set::RuleSet;
use super::solved::{FaultRow, Solved};
use super::witness::Allowance;
use super::{Error, Finding, Location, Note, Report, Solver};
use crate::cfg::{Id, Member, Point, Site};
use crate::datalog::{Database, Derivation, RelationId};
use crate::ir::FunctionId;

impl<'m> Solver<'m> {
    /// What is to be said of the functions that are not guests.
    pub(crate) fn reports(
        &mut self,
        grouping: Grouping,
        is_on: impl Fn(&str) -> bool,
    ) -> Result<Vec<(FunctionId, Report)>, Error> {
        self.keep_only_for_reports(&is_on);
        let mut reports = Reports::new(&self.batch, grouping);
        let mut faults = &self.faults(is_on)?[..];
        while let Some(first) = faults.first() {
            let member = self.batch.member_at(Point::from_cell(first.point));
            let (number, mut allowance) = (member.number, Allowance::of(member));
            let own;
            (own, faults) =
                faults.split_at(faults.partition_point(|it| it.point < member.points.end.cell()));
            let mut findings = Vec::new();
            for fault in own {
                findings.extend(self.finding(fault, &mut allowance)?);
            }
            fingerprint::tell_apart(&mut findings);
            (reports.of(&self.batch.members[number as usize]).findings).append(&mut findings);
        }
        self.summarise(&mut reports)?;
        Ok(reports.finish())
    }

    fn finding(
        &mut self,
        fault: &FaultRow<'m>,
        allowance: &mut Allowance,
    ) -> Result<Option<Finding>, Error> {
        let FaultRow {
            point,
            certainty,
            check,
            row,
            is_further,
        } = *fault;
        let place = self
            .place_of(&check.fault, &row)
            .filter(|(member, _)| !member.is_guest);
        let Some((
            &Member {
                id: function_id,
                function,
                ..
            },
            mut location,
        )) = place
        else {
            return Ok(None);
        };
        let site = self.batch.site(Point::from_cell(point));
        let label = self.fill(&check.label, check.fault.relation, &row);

        let mut notes = Vec::new();
        for (note, row, message) in self.notes(fault)? {
            let place = self.place_of(note, &row);
            notes.extend(place.map(|(_, location)| Note { location, message }));
        }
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
        let (mut path, mut route) = (Vec::new(), Vec::new());
        for request in &check.paths {
            if route.is_empty() {
                let key = request.key_in(&row);
                let witness = self.witness(&request.item, &key, certainty, allowance)?;
                notes.extend(witness.notes);
                (path, route) = (witness.decisions, witness.route);
            }
        }
        notes.sort_by_key(|note| note.location.span.start);
        notes.dedup();
        let marked = |hash| {
            if is_further {
                fingerprint::further(hash)
            } else {
                hash
            }
        };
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
            message: self.message(&check.fault, &row),
            label,
            notes,
            path,
            fingerprint: marked(fingerprint::of(&check.name, function, site)),
            shape: marked(fingerprint::shape(&check.name, function, site)),
            route,
        }))
    }

    pub(crate) fn kind(&self, relation: RelationId, column: usize) -> Kind {
        self.rules.kind(relation, column)
    }

    pub(super) fn place_of(&self, remark: &Remark, row: &[u32]) -> Option<(&Member<'m>, Location)> {
        self.locate(
            self.kind(remark.relation, remark.at),
            row[remark.at],
            remark.value.map(|column| row[column]),
        )
    }
}

impl<'m> Solved<'m> for Solver<'m> {
    fn rule_set(&self) -> &'m RuleSet {
        self.rules
    }

    fn rows(&self) -> &Database {
        &self.database
    }

    fn solve(&mut self, relation: RelationId) -> Result<(), Error> {
        self.derive(relation)
    }

    fn derivation(
        &mut self,
        relation: RelationId,
        row: &[u32],
    ) -> Result<Option<Derivation>, Error> {
        let (database, mut facts) = self.split();
        Ok(database.why(relation, row, &mut facts)?)
    }

    fn point_of(&self, kind: Kind, cell: u32) -> Option<u32> {
        self.point(kind, cell).map(Id::cell)
    }

    fn name_of(&self, kind: Kind, cell: u32) -> Cow<'_, str> {
        self.spell(kind, cell)
    }

    fn line_of(&self, kind: Kind, cell: u32) -> u32 {
        self.locate(kind, cell, None)
            .map_or(0, |(_, location)| location.line())
    }
}
