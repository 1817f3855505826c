//! A finding with what surrounds it: the place in the user's program, and the pass at fault.

use std::fmt;

use crate::ir::{FilePosition, Function, Module, OpId, Span};
use crate::lang::Pass;
use crate::solve::{Finding, Location};

/// A finding, ready to be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// The fault.
    pub finding: Finding,
    /// What the `loc` of the op at fault says.
    pub origin: Option<Origin>,
    /// In a pass log, how the fault got in.
    pub blame: Option<Blame>,
}

/// A place in the program that the IR was compiled from.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Origin {
    /// As the IR spells it.
    pub file: String,
    /// Counts from 1.
    pub line: u32,
    /// Counts from 1; 0 if it is not given.
    pub column: u32,
}

/// How a fault got into a pass log.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blame {
    /// The pass whose result first shows the fault, if the log names it.
    pub pass: Option<Pass>,
    /// Whether the log never shows the function without the fault, which may then be older than `pass`.
    pub is_first_dump: bool,
    /// The lines that changed since the dump before and bear on the fault.
    pub changes: Vec<ChangedLine>,
    /// How many more lines of those functions changed.
    pub other_changes: usize,
}

/// A line that is in only one of two dumps.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct ChangedLine {
    /// Whether it is in the later dump.
    pub added: bool,
    /// Its line in the log.
    pub line: u32,
    /// Without indentation, and cut if it is very long.
    pub text: String,
}

impl Diagnostic {
    /// Looks up the origin of a finding of `module`.
    pub fn new(finding: Finding, module: &Module) -> Self {
        let function = module.function(finding.function_id);
        Self::in_function(finding, function, module)
    }

    pub(super) fn in_function(
        finding: Finding,
        function: Option<&Function>,
        module: &Module,
    ) -> Self {
        Self {
            origin: function.and_then(|function| origin(&finding, function, module)),
            finding,
            blame: None,
        }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)?;
        match self.column {
            0 => Ok(()),
            column => write!(f, ":{column}"),
        }
    }
}

impl Finding {
    /// What to write beside the source: the label first, then the notes, then the numbered steps of the path.
    pub(crate) fn marks(&self) -> impl Iterator<Item = (&Location, String)> {
        let notes = self
            .notes
            .iter()
            .map(|note| (&note.location, note.message.clone()));
        let steps = self.path.iter().zip(1..);
        let steps =
            steps.map(|(step, number)| (&step.location, format!("({number}) {}", step.message)));
        [(&self.location, self.label.clone())]
            .into_iter()
            .chain(notes)
            .chain(steps)
    }

    /// Whether `// tenure: ignore[rule, ...]` ends its line, or stands alone on the line above.
    pub fn is_ignored(&self) -> bool {
        let (source, span) = (&self.location.source, self.location.span);
        if !source.has_directives() {
            return false;
        }
        let ignores = |line: Span| source.ignored_checks(line).any(|name| name == self.rule);
        let is_comment = |line: Span| source.text()[line.range()].trim_start().starts_with("//");
        let own = source.line_around(span.start);
        let above = own.start.checked_sub(1).map(|end| source.line_around(end));
        span.is_in_source()
            && (ignores(own) || above.is_some_and(|line| is_comment(line) && ignores(line)))
    }
}

fn origin(finding: &Finding, function: &Function, module: &Module) -> Option<Origin> {
    let at = finding.location.span.start;
    // The reader numbers ops in text order, so the op is the last that starts no later, or around that one.
    let last = function
        .ops
        .partition_point(|op| op.span.start <= at)
        .checked_sub(1)?;
    let mut around = std::iter::successors(Some(OpId::new(last)), |&op| function.parent_op(op));
    let op = around.find(|&op| at < function[op].span.end)?;
    // Optimised SIL has it in the comment at the end of the line.
    let commented = || {
        let end = function[op].span.end;
        let rest = function
            .source
            .text()
            .get(end as usize..function.source.line_around(end).end as usize)?;
        Some(
            rest.split_once(module.language.definition().location_comment?)?
                .1,
        )
    };
    let FilePosition { file, line, column } =
        module.first_file_position(function, function.location_text(op).or_else(commented)?)?;
    Some(Origin { file, line, column })
}
