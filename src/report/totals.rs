//! The summary of a run.

use std::collections::BTreeMap;
use std::fmt;

use crate::{Certainty, Finding, Summary};

/// What was found, checked and not followed, over any number of modules. It keeps no input alive.
#[derive(Clone, Debug, Default)]
pub struct Totals {
    errors: usize,
    warnings: usize,
    functions: usize,
    values: usize,
    /// For each message, how often it came, and where first.
    gaps: BTreeMap<String, (usize, String)>,
}

impl Totals {
    /// Counts a finding.
    pub fn add_finding(&mut self, finding: &Finding) {
        match finding.certainty {
            Certainty::Must => self.errors += 1,
            Certainty::May => self.warnings += 1,
        }
    }

    /// Counts what was covered in a module.
    pub fn add_summary(&mut self, summary: &Summary) {
        self.functions += summary.functions;
        self.values += summary.values;
        for gap in &summary.gaps {
            let entry = self.gaps.entry(gap.message.clone());
            entry.or_insert_with(|| (0, gap.location.to_string())).0 += 1;
        }
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (message, (count, first)) in &self.gaps {
            match count {
                1 => writeln!(f, "note: {message} (at {first})")?,
                _ => writeln!(f, "note: {message} ({count} times, first at {first})")?,
            }
        }
        let (functions, values) = (
            counted(self.functions, "function"),
            counted(self.values, "value"),
        );
        write!(f, "checked {functions} and {values}: ")?;
        let (errors, warnings) = (
            counted(self.errors, "error"),
            counted(self.warnings, "warning"),
        );
        match (self.errors, self.warnings) {
            (0, 0) => write!(f, "no faults"),
            (_, 0) => write!(f, "{errors}"),
            (0, _) => write!(f, "{warnings}"),
            _ => write!(f, "{errors}, {warnings}"),
        }
    }
}

pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
