//! Asking `rules/logs/lasting.dl` which of the faults that no dump shows any longer still stand.

use std::mem::take;
use std::rc::Rc;
use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashSet;

use super::coverage::Counts;
use super::faults::Held;
use super::records::{Absence, Records};
use crate::datalog::{Database, Facts, Options, Program, RelationId, RuleSource, Sink};
use crate::solve::Error;

static PROGRAM: LazyLock<Arc<Program>> = LazyLock::new(|| {
    let source = RuleSource {
        name: "rules/logs/lasting.dl".into(),
        text: include_str!("../../rules/logs/lasting.dl").into(),
    };
    let program = Program::compile(vec![source], Options::default());
    program.expect("every test of a log compiles these").into()
});

/// A held fault, and the reason if the log does not settle it.
type Outcome = (Rc<Held>, Option<&'static str>);

const PREMATURE: &str =
    "the log stops before any pass has freed a buffer of this function, so that is no leak yet";
const ORPHANED: &str =
    "this function leaks, unless a pass has removed it; the tool's result in the log would tell";

/// The rows of the inputs, each under the name of its relation. A record's index is the rules' `Function`.
#[derive(Default)]
struct Rows(Vec<(&'static str, smallvec::SmallVec<[u32; 3]>)>);

impl Rows {
    fn add(&mut self, relation: &'static str, row: &[usize]) {
        let cells = row.iter().map(|&cell| cell as u32);
        self.0.push((relation, cells.collect()));
    }

    fn add_if(&mut self, holds: bool, relation: &'static str, row: &[usize]) {
        if holds {
            self.add(relation, row);
        }
    }

    /// The faults of some records, numbered in that order.
    fn add_faults(&mut self, records: &Records, owners: &[usize]) {
        let faults = owners
            .iter()
            .flat_map(|&owner| (records.all[owner].faults.iter()).map(move |fault| (owner, fault)));
        for (number, (owner, fault)) in faults.enumerate() {
            self.add("unseen", &[owner, number]);
            self.add_if(fault.held.is_some(), "held", &[number]);
            self.add_if(fault.is_out_of_sight, "was_out_of_sight", &[number]);
        }
    }

    fn add_counts(&mut self, function: usize, counts: &Counts) {
        let Counts { before, now, .. } = counts;
        self.add("solved", &[function]);
        self.add("allocations", &[function, before.all(), now.all()]);
        self.add("unfollowed", &[function, before.unfollowed, now.unfollowed]);
        self.add("vanished", &[function, counts.newly_vanished, now.vanished]);
        self.add("releases", &[function, before.releases, now.releases]);
        self.add_if(counts.had_release, "has_released", &[function]);
        self.add_if(counts.is_unchecked, "unchecked", &[function]);
        self.add_if(counts.has_gaps, "has_gap", &[function]);
        self.add_if(counts.has_new_gaps, "has_new_gap", &[function]);
    }

    /// The numbers of the faults in each of some relations.
    fn solve<const N: usize>(mut self, names: [&str; N]) -> Result<[FxHashSet<usize>; N], Error> {
        let relations = names.map(|name| PROGRAM.relation(name).expect("the rules declare it"));
        let mut database = Database::new(PROGRAM.clone());
        for relation in relations {
            database.derive(relation, &mut self)?;
        }
        Ok(relations.map(|it| database.rows(it).map(|row| row[0] as usize).collect()))
    }
}

impl Facts for Rows {
    fn state(&mut self, relation: RelationId, sink: &mut Sink<'_>) {
        let name = &PROGRAM.declaration(relation).name;
        let rows = self.0.iter().filter(|(own, _)| own == name);
        rows.for_each(|(_, row)| sink.row(row));
    }
}

impl Records {
    /// Drops the faults that a dump proves gone. The `solved` records have only those that it did not show.
    pub(super) fn drop_mended(
        &mut self,
        solved: &[(usize, &Counts)],
        has_callers: bool,
    ) -> Result<(), Error> {
        let has_faults = |&index: &usize| !self.all[index].faults.is_empty();
        let mut owners: Vec<_> = solved.iter().map(|it| it.0).filter(has_faults).collect();
        let mut rows = Rows::default();
        // No rule asks for the neighbours of a function that frees as much as before, and they can be many.
        for &(index, _) in solved
            .iter()
            .filter(|(_, it)| it.before.releases != it.now.releases)
        {
            for other in self
                .callees(index)
                .chain(self.callers(index))
                .filter(has_faults)
            {
                rows.add("neighbour", &[index, other]);
                owners.push(other);
            }
        }
        if owners.is_empty() {
            return Ok(());
        }
        owners.sort_unstable();
        owners.dedup();
        rows.add_faults(self, &owners);
        for &(index, counts) in solved {
            rows.add_counts(index, counts);
            rows.add_if(self.all[index].solved_in > 0, "solved_before", &[index]);
            rows.add_if(!has_callers, "lacks_callers", &[index]);
        }
        let [untested, out_of_sight] = rows.solve(["untested", "out_of_sight"])?;
        let mut numbers = 0..;
        for owner in owners {
            let (faults, mut hidden) = (&mut self.all[owner].faults, Vec::new());
            for (mut fault, number) in take(faults).into_iter().zip(&mut numbers) {
                if untested.contains(&number) {
                    faults.push(fault);
                } else if out_of_sight.contains(&number) {
                    fault.is_out_of_sight = true;
                    hidden.push(fault);
                }
            }
            faults.append(&mut hidden);
        }
        Ok(())
    }

    /// The faults that are held at the end of the log.
    pub(super) fn held_at_end(&self, has_stopped: bool) -> Result<Vec<Outcome>, Error> {
        let holds_faults =
            |&index: &usize| !self.all[index].is_gone && self.all[index].held().next().is_some();
        let owners: Vec<_> = (0..self.all.len()).filter(holds_faults).collect();
        if owners.is_empty() {
            return Ok(Vec::new());
        }
        let mut rows = Rows::default();
        rows.add_if(has_stopped, "log_stops", &[]);
        rows.add_faults(self, &owners);
        for &owner in &owners {
            rows.add_if(
                self.all[owner].coverage.has_had_release,
                "has_released",
                &[owner],
            );
            let may_be_removed = self.all[owner].absence == Absence::FromUnnamedModule;
            rows.add_if(may_be_removed, "may_be_removed", &[owner]);
        }
        let [premature, orphaned] = rows.solve(["premature", "orphaned"])?;
        let doubt = |number| match premature.contains(&number) {
            true => Some(PREMATURE),
            false => orphaned.contains(&number).then_some(ORPHANED),
        };
        let faults = owners.iter().flat_map(|&owner| &self.all[owner].faults);
        Ok((faults.enumerate())
            .filter_map(|(number, fault)| Some((fault.held.clone()?, doubt(number))))
            .collect())
    }
}
