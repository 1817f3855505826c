//! The peak of each function after each pass of a log.

use std::collections::BTreeMap;
use std::mem::take;

use super::alone::Ties;
use super::identify::is_target;
use super::{History, NO_RECORD};
use crate::check::Checker;
use crate::input::Dump;
use crate::ir::{FunctionId, Module};
use crate::lang::log::{Extent, Moment, Pass};
use crate::query::memory::{Memory, PassPeak};
use crate::solve::Error;

/// Measures the dumps of one log. Its [`History`] tells which function is which, and what has changed.
pub(crate) struct Meter<'c> {
    history: History<'c>,
    /// The pass whose dumps are wanted in full, if not the last.
    after: Option<&'c str>,
    /// By record.
    tracks: BTreeMap<usize, Track>,
}

#[derive(Default)]
struct Track {
    is_top: bool,
    latest: Memory,
    chosen: Option<Memory>,
    passes: Vec<PassPeak>,
    /// What the last of `passes` is about. Its line alone does not tell, as each file of a tree starts with a banner.
    last_pass: Option<Pass>,
}

impl<'c> Meter<'c> {
    pub(crate) fn new(checker: &'c Checker, after: Option<&'c str>) -> Self {
        Self {
            history: History::new(checker),
            after,
            tracks: BTreeMap::new(),
        }
    }

    pub(crate) fn observe(&mut self, mut dump: Dump) -> Result<(), Error> {
        let (members, extent) = self.history.recognise(&mut dump);
        let records = &self.history.records.all;
        let shown = members.iter().copied().filter(|&index| index != NO_RECORD);
        let is_changed = |&index: &usize| records[index].change.dump == self.history.dumps;
        let changed: Vec<_> = shown.clone().filter(is_changed).collect();
        let targets: Vec<_> = shown
            .filter(|&index| is_target(&records[index], &dump.banner))
            .collect();
        let pass = match &dump.banner.moment {
            Moment::After(pass) => Some(pass.clone()),
            _ => match changed.first() {
                Some(&index) => records[index].change.pass.clone(),
                None => self.history.current.change.pass.clone(),
            },
        };

        let measured = if extent == Extent::Functions {
            self.history.keep_alone(dump.module, &members);
            self.measure_alone(&changed)
        } else {
            let is_due = |&index: &usize| records.get(index).is_some_and(|it| it.is_waiting);
            let measured = match !changed.is_empty() || members.iter().any(is_due) {
                true => measure(&mut self.history, &dump.module, &members),
                false => Ok(Vec::new()),
            };
            self.history.keep_module(dump.module, members);
            measured
        };
        self.history.current.earlier.clear();
        self.note(measured?, pass.as_ref());
        for index in targets {
            let record = &self.history.records.all[index];
            let is_unread = (record.function.as_ref()).is_some_and(|it| it.read_error().is_some());
            if !record.is_waiting && !is_unread {
                self.add_row(index, pass.as_ref());
            }
        }
        Ok(())
    }

    /// Measures functions with the latest dumps of those that calls tie to them, as far as the log's credit goes.
    fn measure_alone(&mut self, changed: &[usize]) -> Result<Vec<Measured>, Error> {
        let history = &mut self.history;
        let mut measured = Vec::new();
        for &seed in changed {
            match history.pay_for_tied(seed, 0) {
                Some((tied, _)) => measured.extend(history.in_one_module(&tied, measure)?),
                None => history.records.all[seed].is_waiting = true,
            }
        }
        Ok(measured)
    }

    /// Takes new figures in. One that differs gets a row even if the pass did not run on its function, but on a callee.
    fn note(&mut self, measured: Vec<Measured>, pass: Option<&Pass>) {
        for (index, id, memory) in measured {
            let track = self.tracks.entry(index).or_default();
            (track.is_top, track.latest) = (id == FunctionId::TOP, memory);
            if track
                .passes
                .last()
                .is_none_or(|last| !shows(last, &track.latest))
            {
                self.add_row(index, pass);
            }
        }
    }

    fn add_row(&mut self, index: usize, pass: Option<&Pass>) {
        let Some(track) = self.tracks.get_mut(&index) else {
            return;
        };
        let is_known = track
            .passes
            .last()
            .is_some_and(|last| shows(last, &track.latest));
        if is_known && (pass.is_none() || pass == track.last_pass.as_ref()) {
            return;
        }
        let memory = &track.latest;
        track.last_pass = pass.cloned();
        track.passes.push(PassPeak {
            pass: pass.map(|pass| pass.name.clone()),
            line: pass.map_or(memory.line, |pass| pass.line),
            peak_bytes: memory.peak_bytes,
            least_peak_bytes: memory.least_peak_bytes,
            complete: memory.complete,
            spaces: peaks(memory)
                .map(|(space, peak)| (space.clone(), peak))
                .collect(),
        });
        if (self.after.zip(pass)).is_some_and(|(wanted, pass)| is_called(pass, wanted)) {
            track.chosen = Some(memory.clone());
        }
    }

    /// Measures what was put off, and gives each function of the log.
    pub(crate) fn finish(mut self) -> Result<Vec<Memory>, Error> {
        for index in 0..self.history.records.all.len() {
            let record = &self.history.records.all[index];
            if record.is_waiting {
                let pass = record.change.pass.clone();
                let (tied, _) = self
                    .history
                    .tied_to(index, Ties::CalleesAndCallers, usize::MAX);
                let measured = self.history.in_one_module(&tied, measure)?;
                self.note(measured, pass.as_ref());
            }
        }
        let is_last_wanted = self.after.is_none();
        let whole = self.tracks.into_values().filter_map(|mut track| {
            let mut memory = match is_last_wanted {
                true => track.latest,
                false => track.chosen?,
            };
            memory.passes = take(&mut track.passes);
            (!track.is_top || !memory.is_empty()).then_some(memory)
        });
        Ok(whole.collect())
    }
}

/// A record, and its function in the module that was measured.
type Measured = (usize, FunctionId, Memory);

fn measure(
    history: &mut History<'_>,
    module: &Module,
    members: &[usize],
) -> Result<Vec<Measured>, Error> {
    for &index in members.iter().filter(|&&index| index != NO_RECORD) {
        history.records.all[index].is_waiting = false;
    }
    let all = history.checker.analyse(module)?.memory_by_id()?.into_iter();
    let measured = all.map(|(id, memory)| (members[id.index()], id, memory));
    Ok(measured.filter(|it| it.0 != NO_RECORD).collect())
}

fn peaks(memory: &Memory) -> impl Iterator<Item = (&String, u64)> {
    memory.spaces.iter().map(|it| (&it.space, it.peak_bytes))
}

/// Whether the row has the function's figures.
fn shows(row: &PassPeak, memory: &Memory) -> bool {
    (row.least_peak_bytes, row.complete) == (memory.least_peak_bytes, memory.complete)
        && row
            .spaces
            .iter()
            .map(|(space, &peak)| (space, peak))
            .eq(peaks(memory))
}

/// A pass such as `CSE (cse)` or `CSEPass: cse` goes by its whole name, and by either part.
fn is_called(pass: &Pass, wanted: &str) -> bool {
    let mut parts = pass.name.split(['(', ')', ':']).map(str::trim);
    pass.name == wanted || parts.any(|part| !part.is_empty() && part == wanted)
}
