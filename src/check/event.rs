//! What checking an input gives, piece by piece.

use super::Diagnostic;
use crate::ir::Module;
use crate::solve::{Error, Gap, Report, Summary};

/// What checking an input gives, piece by piece.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Event {
    /// A fault. One that several dumps of a log show comes once.
    Fault(Box<Diagnostic>),
    /// A fault that a comment asks to leave out.
    Ignored(Box<Diagnostic>),
    /// More was checked.
    Checked(Summary),
    /// Another dump of a log was read.
    Dump,
    /// The dump that starts on this line stops short, as after a crash.
    CutShort(u32),
    /// The log shows that a pass failed or that the compiler crashed, or a dump stops short in one of its later files.
    Stopped(Gap),
}

impl Event {
    /// The event, after the syntax errors that it held. In a stream those are errors, whatever they cost.
    pub(crate) fn with_read_errors(mut self) -> impl Iterator<Item = Result<Self, Error>> {
        let mut errors = Vec::new();
        if let Self::Checked(summary) = &mut self {
            errors.extend(summary.unchecked.iter().filter_map(|it| it.read_error()));
            summary.unchecked.retain(|it| !it.is_syntax_error);
        }
        let errors = errors.into_iter().map(|error| Err(error.into()));
        errors.chain([Ok(self)])
    }

    /// The faults of a module, and then its summary.
    pub(crate) fn of_report(report: Report, module: &Module) -> impl Iterator<Item = Self> {
        let findings = report.findings.into_iter();
        let faults = findings.map(|finding| Self::of(Diagnostic::new(finding, module)));
        faults.chain([Self::Checked(report.summary)])
    }

    pub(crate) fn of(diagnostic: Diagnostic) -> Self {
        let is_ignored = diagnostic.finding.is_ignored();
        Self::of_fault(diagnostic, is_ignored)
    }

    pub(super) fn of_fault(diagnostic: Diagnostic, is_ignored: bool) -> Self {
        match is_ignored {
            true => Self::Ignored(diagnostic.into()),
            false => Self::Fault(diagnostic.into()),
        }
    }
}
