//! Solving the functions of a dump that changed, and bringing their faults up to date.

use std::mem::take;
use std::rc::Rc;

use super::coverage::Counts;
use super::faults::{self, Fault, Held, Sighting};
use super::{History, NO_RECORD, detached};
use crate::check::{Diagnostic, Event, Solved};
use crate::ir::{Function, Module, OpId};
use crate::solve::{Error, Gap, Location, Report};

/// A function that was solved again.
struct Verdict<'m> {
    record: usize,
    function: &'m Function,
    sightings: Vec<Sighting>,
    /// The faults of the functions that may have been inlined into it.
    inlined: Vec<Fault>,
    lacks_callee: bool,
    counts: Counts,
    /// The record that changed last, of those that its faults may follow from.
    last_changed: Option<usize>,
}

impl History<'_> {
    /// Solves the functions of `module` whose faults may have changed. `members` has the record of each.
    /// Unless it `has_callers` of them all, they will have to be solved again.
    pub(super) fn judge(
        &mut self,
        module: &Module,
        members: &[usize],
        has_callers: bool,
    ) -> Result<(), Error> {
        let groups = self.checker.solve_changed(module, |id, key| {
            let record = self.records.all.get(members[id.index()]);
            record.is_none_or(|record| record.key == key && !record.is_waiting)
        })?;
        if groups.is_empty() {
            return Ok(());
        }
        let (mut verdicts, mut covered) = (Vec::new(), Report::default());
        for group in groups {
            let records = group.iter().map(|solved| members[solved.id.index()]);
            let nearby = records
                .filter(|&index| index != NO_RECORD)
                .flat_map(|index| self.records.callees(index).chain([index]));
            let last_changed = nearby.max_by_key(|&index| self.records.all[index].change.dump);
            for Solved {
                id,
                key,
                mut report,
            } in group
            {
                let record = members[id.index()];
                if let Some(function) = module.function(id).filter(|_| record != NO_RECORD) {
                    self.records.all[record].key = key;
                    verdicts.push(self.verdict(record, function, &mut report, last_changed));
                    covered.append(report);
                }
            }
        }

        // From here until a function is settled, its record has only the faults that were not found again.
        verdicts.iter_mut().for_each(|it| self.find_own_faults(it));
        verdicts
            .iter_mut()
            .for_each(|it| self.find_outlined_faults(it));
        let counts: Vec<_> = verdicts.iter().map(|it| (it.record, &it.counts)).collect();
        self.records.drop_mended(&counts, has_callers)?;
        let mut new = Vec::new();
        for verdict in verdicts {
            new.extend(self.settle(verdict, module, members, has_callers)?);
        }
        new.sort_by_cached_key(|diagnostic| diagnostic.finding.location.start());
        self.events.extend(new.into_iter().map(Event::of));
        covered.sort();
        self.events.push(Event::Checked(covered.summary));
        Ok(())
    }

    /// Takes the findings out of a report, and leaves in it what is news.
    fn verdict<'m>(
        &mut self,
        index: usize,
        function: &'m Function,
        report: &mut Report,
        last_changed: Option<usize>,
    ) -> Verdict<'m> {
        let may_have_faults =
            !(report.findings.is_empty() && report.summary.rules_out_other_leaks());
        let inlined = may_have_faults.then(|| self.records.inlined_into(index));
        let inlined = (inlined.into_iter().flatten())
            .flat_map(|other| self.records.all[other].faults.clone())
            .collect();
        // A callee that has not been dumped yet is no gap, unless it never is.
        let lacks_callee = !self.has_ended && self.records.awaits_callee(index);
        if lacks_callee {
            report.summary.gaps.clear();
        }
        let change = self.culprit(index, last_changed).1;
        let pass = change.pass.as_ref().filter(|_| !change.is_first_dump);
        let pass = pass.map(|pass| pass.name.clone());
        let loss = || {
            let location = detached(&Location {
                source: function.source.clone(),
                span: function[OpId::ROOT].span,
            });
            let message = format!("allocations are no longer followed after {}", pass?);
            Some(Gap {
                names_pass: true,
                ..Gap::new(message, location)
            })
        };
        Verdict {
            record: index,
            function,
            sightings: take(&mut report.findings)
                .into_iter()
                .map(Sighting::of)
                .collect(),
            inlined,
            lacks_callee,
            counts: (self.records.all[index].coverage).update(&mut report.summary, loss),
            last_changed,
        }
    }

    fn find_own_faults(&mut self, verdict: &mut Verdict) {
        let (record, new) = (
            &mut self.records.all[verdict.record],
            &mut verdict.sightings,
        );
        if self.current.is_anonymous {
            return faults::find_unmoved(&mut record.faults, new);
        }
        let has_inlined = !take(&mut record.dropped_references).is_empty();
        faults::find_again(&mut record.faults, new, verdict.function, has_inlined);
        faults::find_inlined(&mut verdict.inlined, new);
        record.faults.append(&mut verdict.inlined);
    }

    /// A new function has the faults that those which now mention it have lost.
    fn find_outlined_faults(&mut self, verdict: &mut Verdict) {
        let all = &self.records.all;
        if all[verdict.record].first_dump < self.dumps || verdict.sightings.is_empty() {
            return;
        }
        let has_changed = |&other: &usize| all[other].change.dump == self.dumps;
        let callers: Vec<_> = self
            .records
            .mentioning(verdict.record)
            .filter(has_changed)
            .collect();
        for caller in callers {
            faults::find_moved(&mut self.records.all[caller].faults, &mut verdict.sightings);
        }
    }

    /// Makes the sightings the faults of their function, and gives those that are new and need not be held.
    fn settle(
        &mut self,
        verdict: Verdict,
        module: &Module,
        members: &[usize],
        has_callers: bool,
    ) -> Result<Vec<Diagnostic>, Error> {
        let rules = self.checker.rule_set(module.language)?;
        let (mut faults, mut new) = (Vec::new(), Vec::new());
        for Sighting {
            finding,
            mut fault,
            is_new,
        } in verdict.sightings
        {
            if is_new {
                let mut diagnostic = Diagnostic::new(finding, module);
                diagnostic.blame =
                    self.blame(module, members, &diagnostic.finding, verdict.last_changed);
                if rules.must_last(&diagnostic.finding.rule) {
                    fault.held = Some(self.hold(diagnostic));
                } else if self.current.restart.is_some() {
                    self.blamed_at_end.push(self.hold(diagnostic));
                } else {
                    new.push(diagnostic);
                }
            }
            faults.push(fault);
        }
        let record = &mut self.records.all[verdict.record];
        faults.append(&mut record.faults);
        (record.faults, record.solved_in) = (faults, self.dumps);
        record.is_waiting = !has_callers || verdict.lacks_callee;
        Ok(new)
    }

    fn hold(&self, mut diagnostic: Diagnostic) -> Rc<Held> {
        (diagnostic.finding.locations_mut()).for_each(|it| *it = detached(it));
        Rc::new(Held {
            diagnostic,
            dump: self.dumps,
            restart: self.current.restart.clone(),
        })
    }
}
