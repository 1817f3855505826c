//! The summary of a run.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::{Omission, printable};
use crate::check::Event;
use crate::input::TRUNCATED;
use crate::solve::{Certainty, Gap};
use crate::wording::counted;

/// Unless all are asked for, only so many kinds of gaps are listed: those that came most often.
const MOST_KINDS_OF_GAPS: usize = 10;

/// What was found, checked and not followed, over any number of inputs. It keeps none of them in memory.
///
/// It prints as the notes on what was left out, and then one line of counts. `{:#}` lists every kind of gap.
#[derive(Clone, Debug, Default)]
pub struct Totals {
    errors: usize,
    warnings: usize,
    ignored: usize,
    functions: usize,
    values: usize,
    allocations: usize,
    followed: usize,
    dumps: usize,
    failures: usize,
    stops: usize,
    gaps: Causes,
    unchecked: Causes,
}

#[derive(Clone, Debug, Default)]
struct Causes {
    /// For each message, how often it came, and where first.
    counts: BTreeMap<String, (usize, Omission)>,
    /// The messages that are never left out, since they say at which pass of a log the others began.
    foremost: BTreeSet<String>,
    /// Each one, if that was asked for.
    listed: Option<Vec<Omission>>,
}

impl Totals {
    /// Totals that also list each gap, and each thing that could not be checked.
    pub fn listing() -> Self {
        let mut totals = Self::default();
        (totals.gaps.listed, totals.unchecked.listed) = (Some(Vec::new()), Some(Vec::new()));
        totals
    }

    /// Counts an event of the input with this name.
    pub fn add(&mut self, input: &str, event: &Event) {
        match event {
            Event::Fault(fault) if fault.finding.certainty == Certainty::Must => self.errors += 1,
            Event::Fault(_) => self.warnings += 1,
            Event::Ignored(_) => self.ignored += 1,
            Event::Dump => self.dumps += 1,
            Event::CutShort(line) => {
                self.stops += 1;
                (self.unchecked).add(TRUNCATED, || Omission::on_line(input, *line, TRUNCATED));
            }
            Event::Stopped(cause) => {
                self.stops += 1;
                self.unchecked.add_each(std::slice::from_ref(cause));
            }
            Event::Checked(summary) => {
                self.functions += summary.functions;
                self.values += summary.values;
                self.allocations += summary.allocations.len();
                self.followed += summary.followed();
                self.gaps.add_each(&summary.gaps);
                self.unchecked.add_each(&summary.unchecked);
            }
        }
    }

    /// Counts an input, chunk, dump or function that could not be read.
    pub fn add_failure(&mut self) {
        self.failures += 1;
    }

    /// Adds the totals of a later input.
    pub fn append(&mut self, other: Self) {
        self.errors += other.errors;
        self.warnings += other.warnings;
        self.ignored += other.ignored;
        self.functions += other.functions;
        self.values += other.values;
        self.allocations += other.allocations;
        self.followed += other.followed;
        self.dumps += other.dumps;
        self.failures += other.failures;
        self.stops += other.stops;
        self.gaps.append(other.gaps);
        self.unchecked.append(other.unchecked);
    }

    /// How many functions were checked.
    pub fn functions(&self) -> usize {
        self.functions
    }

    /// How many allocations they have.
    pub fn allocations(&self) -> usize {
        self.allocations
    }

    /// How many of those were followed to their end.
    pub fn followed(&self) -> usize {
        self.followed
    }

    /// How many gaps there were.
    pub fn gaps(&self) -> usize {
        self.gaps.count()
    }

    /// How many things could not be read or checked.
    pub fn unchecked(&self) -> usize {
        self.unchecked.count() + self.failures
    }

    /// How many of those are places where a log shows a failed pass or a crash, or is cut short.
    pub fn stops(&self) -> usize {
        self.stops
    }

    /// How many errors and warnings there were.
    pub fn findings(&self) -> usize {
        self.errors + self.warnings
    }

    /// Each gap, if these totals are [`Self::listing`].
    pub fn listed_gaps(&self) -> &[Omission] {
        self.gaps.listed.as_deref().unwrap_or_default()
    }

    /// Each thing that could not be checked, but for the failures, if these totals are [`Self::listing`].
    pub fn listed_unchecked(&self) -> &[Omission] {
        self.unchecked.listed.as_deref().unwrap_or_default()
    }

    fn coverage(&self) -> String {
        let functions = counted(self.functions, "function");
        let dumps = match self.dumps {
            0 | 1 => String::new(),
            dumps => format!(" in {dumps} dumps"),
        };
        let followed = match (self.allocations, self.values) {
            (0, 0) if self.errors + self.warnings > 0 => String::new(),
            (0, 0) => ", with no lifetime to follow".into(),
            (0, values) => format!(" and followed {}", counted(values, "value")),
            (all, _) => format!(
                " and followed {} of {}",
                self.followed,
                counted(all, "allocation")
            ),
        };
        format!("checked {functions}{dumps}{followed}")
    }

    /// "No faults" is said only where there was something to follow, all of it was, and no finding is ignored.
    fn outcome(&self) -> String {
        let is_complete = self.gaps() + self.unchecked() == 0
            && self.followed == self.allocations
            && self.values > 0;
        let count = |count, noun| (count > 0).then(|| counted(count, noun));
        let mut parts: Vec<_> = [count(self.errors, "error"), count(self.warnings, "warning")]
            .into_iter()
            .flatten()
            .collect();
        if parts.is_empty() {
            let verdict = match (self.ignored, is_complete) {
                (0, true) => "no faults",
                (0, false) => "nothing found",
                _ => "nothing new",
            };
            parts.push(verdict.into());
        }
        parts.extend((self.ignored > 0).then(|| format!("{} ignored", self.ignored)));
        parts.extend(count(self.gaps(), "gap"));
        parts.join(", ")
    }
}

impl Causes {
    /// Finding a line takes time, so that is done only for what will be shown.
    fn add(&mut self, message: &str, omission: impl Fn() -> Omission) {
        match self.counts.get_mut(message) {
            Some((count, _)) => *count += 1,
            None => drop(self.counts.insert(message.into(), (1, omission()))),
        }
        if let Some(listed) = &mut self.listed {
            listed.push(omission());
        }
    }

    fn add_each(&mut self, gaps: &[Gap]) {
        for gap in gaps {
            self.add(&gap.message, || Omission::at(&gap.location, &gap.message));
            self.foremost
                .extend(gap.names_pass.then(|| gap.message.clone()));
        }
    }

    fn append(&mut self, other: Self) {
        for (message, (count, first)) in other.counts {
            self.counts.entry(message).or_insert((0, first)).0 += count;
        }
        self.foremost.extend(other.foremost);
        if let Some(listed) = other.listed {
            self.listed.get_or_insert_default().extend(listed);
        }
    }

    fn count(&self) -> usize {
        self.counts.values().map(|(count, _)| count).sum()
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, level: &str, most: usize) -> fmt::Result {
        let mut causes: Vec<_> = self.counts.iter().collect();
        causes.sort_by_key(|&(message, (count, _))| {
            std::cmp::Reverse((self.foremost.contains(message), *count))
        });
        let most = most.saturating_add(self.foremost.len());
        for (message, (count, first)) in causes.iter().take(most) {
            let (message, first) = (printable(message), printable(&first.place().to_string()));
            match count {
                1 => writeln!(f, "{level}: {message} (at {first})")?,
                _ => writeln!(f, "{level}: {message} ({count} times, first at {first})")?,
            }
        }
        match causes.len().saturating_sub(most) {
            0 => Ok(()),
            rest => {
                let rest = counted(rest, "more kind");
                writeln!(
                    f,
                    "{level}: and {rest} of gaps, which `--strict` and `--summary` list"
                )
            }
        }
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let most = if f.alternate() {
            usize::MAX
        } else {
            MOST_KINDS_OF_GAPS
        };
        self.gaps.write(f, "note", most)?;
        self.unchecked.write(f, "error", usize::MAX)?;
        if self.unchecked() > 0 && self.functions + self.errors + self.warnings == 0 {
            return write!(f, "nothing could be checked");
        }
        write!(f, "{}: {}", self.coverage(), self.outcome())?;
        match self.unchecked() {
            0 => Ok(()),
            count => write!(f, "; {} could not be checked", counted(count, "part")),
        }
    }
}
