//! What a check gives.

use std::fmt;
use std::sync::Arc;

use crate::ir::{FunctionId, LineColumn, OpId, Source, Span};
use crate::lang::ReadError;

/// Whether a fault is on every path that reaches it, or only on some.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Certainty {
    /// On every path; for a leak, on every path from the allocation to an exit.
    Must,
    /// On some path.
    May,
}

impl Certainty {
    /// `must` or `may`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Must => "must",
            Self::May => "may",
        }
    }
}

/// A stretch of an input.
#[derive(Clone)]
pub struct Location {
    /// The input.
    pub source: Arc<Source>,
    /// The bytes meant. For IR that a builder made, they are not in the source.
    pub span: Span,
}

impl Location {
    /// Where it starts; line 0 for IR that a builder made.
    pub fn start(&self) -> LineColumn {
        if self.span.is_in_source() {
            self.source.line_column(self.span.start)
        } else {
            LineColumn::default()
        }
    }

    /// The line that it starts on, counted from 1.
    pub fn line(&self) -> u32 {
        self.start().line
    }
}

impl PartialEq for Location {
    fn eq(&self, other: &Self) -> bool {
        self.span == other.span && self.source.name() == other.source.name()
    }
}

impl Eq for Location {}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = self.start();
        write!(f, "{}:{}:{}", self.source.name(), start.line, start.column)
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A place that helps to explain a finding.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// Where.
    pub location: Location,
    /// What happens there.
    pub message: String,
}

/// A fault.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The check's name, such as `use-after-free`.
    pub rule: String,
    /// Whether it must or may happen.
    pub certainty: Certainty,
    /// The function's symbol without `@`; empty outside any function.
    pub function: String,
    /// The function in its module.
    pub function_id: FunctionId,
    /// The name of the op at fault; empty where a block is at fault.
    pub op: String,
    /// The operand, value or op at fault.
    pub location: Location,
    /// The fault, in a sentence.
    pub message: String,
    /// A few words to stand beside `location`.
    pub label: String,
    /// The places that explain it, in text order.
    pub notes: Vec<Note>,
    /// For a `may` finding, the decisions that lead to it, in the order that they are taken.
    pub path: Vec<Note>,
    /// Tells it from the other findings of its function. It stays the same when lines move, when values and
    /// blocks are renumbered, and from one release to the next.
    pub fingerprint: u64,
    /// Like the fingerprint, but it outlasts new names too, and is the same for findings that differ only in those.
    pub shape: u64,
    /// The flow blocks that a path to it passes, counted from the first of its function.
    pub(crate) route: Vec<u32>,
}

impl Finding {
    /// Compares two findings of one module.
    pub(crate) fn text_order(&self, other: &Self) -> std::cmp::Ordering {
        let key = |finding: &Self| (finding.location.span.start, finding.function_id);
        (key(self), &self.rule).cmp(&(key(other), &other.rule))
    }

    /// Every place that it points at.
    pub(crate) fn locations_mut(&mut self) -> impl Iterator<Item = &mut Location> {
        let notes = self.notes.iter_mut().chain(&mut self.path);
        notes
            .map(|note| &mut note.location)
            .chain([&mut self.location])
    }
}

/// Something that the analysis could not follow, or could not check.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gap {
    /// What it was, and how to describe it. Gaps of one cause have the same message.
    pub message: String,
    /// The function in its module.
    pub function_id: FunctionId,
    /// Where it happened.
    pub location: Location,
    pub(crate) is_syntax_error: bool,
    /// Whether it says at which pass of a log allocations stopped being followed.
    pub(crate) names_pass: bool,
}

impl Gap {
    /// One that is about no function of a module.
    pub(crate) fn new(message: String, location: Location) -> Self {
        Self {
            message,
            function_id: FunctionId::TOP,
            location,
            is_syntax_error: false,
            names_pass: false,
        }
    }

    /// The syntax error that it is, if its function could not be read.
    pub fn read_error(&self) -> Option<ReadError> {
        self.is_syntax_error.then(|| ReadError {
            input: self.location.source.clone(),
            span: self.location.span,
            message: self.message.clone(),
        })
    }
}

/// An op that gives its function something to free: it allocates, or it is a call that hands an allocation back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Allocation {
    /// The function in its module.
    pub function_id: FunctionId,
    pub(crate) op: OpId,
    /// Whether it was followed to its end on every path. Only then does the lack of a finding show that it is no leak.
    pub is_followed: bool,
}

/// How much was checked, and what was not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// Functions with a body.
    pub functions: usize,
    /// Values that have a lifetime: allocations, and also stack memory, handles and freed parameters.
    pub values: usize,
    /// Each allocation, those of unknown ops whose names say so included.
    pub allocations: Vec<Allocation>,
    /// How many ops free something, or have a name that says so.
    pub(crate) releases: usize,
    /// What could not be followed for want of knowledge, in text order.
    pub gaps: Vec<Gap>,
    /// What could not be checked, in text order: a function with a syntax error, or what a bound left undecided.
    pub unchecked: Vec<Gap>,
}

impl Summary {
    /// How many of the allocations were followed.
    pub fn followed(&self) -> usize {
        self.allocations.iter().filter(|it| it.is_followed).count()
    }

    /// Whether there is no leak but those that were found.
    pub fn rules_out_other_leaks(&self) -> bool {
        self.unchecked.is_empty() && self.followed() == self.allocations.len()
    }

    /// The gaps, and then what is unchecked.
    pub(crate) fn remarks_mut(&mut self) -> impl Iterator<Item = &mut Gap> {
        self.gaps.iter_mut().chain(&mut self.unchecked)
    }
}

/// The outcome of checking a module.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// In text order.
    pub findings: Vec<Finding>,
    /// What was covered.
    pub summary: Summary,
}

impl Report {
    /// Adds the report of another module or batch at the end.
    pub fn append(&mut self, mut other: Self) {
        self.findings.append(&mut other.findings);
        self.summary.functions += other.summary.functions;
        self.summary.releases += other.summary.releases;
        self.summary.values += other.summary.values;
        self.summary
            .allocations
            .append(&mut other.summary.allocations);
        self.summary.gaps.append(&mut other.summary.gaps);
        self.summary.unchecked.append(&mut other.summary.unchecked);
    }

    /// Takes out the reports that were appended for some functions, which ascend.
    pub(crate) fn remove<'r>(
        &mut self,
        functions: &[FunctionId],
        parts: impl Iterator<Item = &'r Self>,
    ) {
        let summary = &mut self.summary;
        for part in parts {
            summary.functions -= part.summary.functions;
            summary.releases -= part.summary.releases;
            summary.values -= part.summary.values;
        }
        let is_other = |id| functions.binary_search(&id).is_err();
        self.findings.retain(|it| is_other(it.function_id));
        summary.allocations.retain(|it| is_other(it.function_id));
        summary.gaps.retain(|it| is_other(it.function_id));
        summary.unchecked.retain(|it| is_other(it.function_id));
    }

    /// Joins the reports of a module's functions.
    pub(crate) fn of_module(parts: impl IntoIterator<Item = (FunctionId, Self)>) -> Self {
        let mut report = Self::default();
        parts.into_iter().for_each(|(_, part)| report.append(part));
        report.sort();
        report
    }

    /// Every place that it points at.
    pub(crate) fn locations_mut(&mut self) -> impl Iterator<Item = &mut Location> {
        let gaps = self.summary.remarks_mut().map(|gap| &mut gap.location);
        self.findings
            .iter_mut()
            .flat_map(Finding::locations_mut)
            .chain(gaps)
    }

    /// Puts the findings and gaps of one module in text order.
    pub(crate) fn sort(&mut self) {
        self.findings.sort_by(Finding::text_order);
        for gaps in [&mut self.summary.gaps, &mut self.summary.unchecked] {
            gaps.sort_by_key(|gap| (gap.location.span.start, gap.function_id));
        }
        self.summary.allocations.sort_by_key(|it| it.function_id);
    }
}
