//! The reader of the plans that LLVM's loop vectorizer prints.
//!
//! A plan is a function. A region of the plan is a block that holds one op, `loop` or `replicate`,
//! and each block ends in an implicit op `successors`, which stands for its `Successor(s):` line.

mod plan;
mod recipe;

use std::sync::Arc;

use self::plan::PlanReader;
use crate::ir::{Module, Source, Span};
use crate::lang::ReadError;
use crate::lang::error::{Fault, Parsed, fault};
use crate::tables::Tables;

/// A line without its indentation and its line ending.
#[derive(Clone, Copy)]
struct Line<'t> {
    text: &'t str,
    at: usize,
}

impl<'t> Line<'t> {
    fn span(self) -> Span {
        Span::new(self.at, self.at + self.text.len())
    }

    /// The span of a slice of this line's text.
    fn span_of(self, part: &str) -> Span {
        let start = self.at + (part.as_ptr().addr() - self.text.as_ptr().addr());
        Span::new(start, start + part.len())
    }

    /// LLVM prints neither of these. Taken as part of a word, they would change a recipe in silence.
    fn refuse_pasted_characters(self) -> Parsed {
        let Some((_, found)) = self.text.match_indices(['\u{a0}', '\x1b']).next() else {
            return Ok(());
        };
        let message = match found {
            "\x1b" => {
                "expected plain text, found a terminal colour code; save the dump without colour"
            }
            _ => "expected a plain space, found a no-break space; replace those in the dump",
        };
        fault(self.span_of(found), message)
    }

    /// The title of the plan that this line opens.
    fn plan_title(self) -> Option<&'t str> {
        let (_, title) = self.text.strip_suffix("' {")?.split_once("VPlan '")?;
        Some(title.trim())
    }

    /// Why a line opens no plan, if it would but for what was pasted into it.
    fn spoilt_title(self) -> Option<Box<Fault>> {
        let fault = self.refuse_pasted_characters().err()?;
        let plain = self.text.replace('\u{a0}', " ");
        (plain.contains("VPlan '") && plain.contains("' {")).then_some(fault)
    }
}

fn lines(source: &Source, span: Span) -> impl Iterator<Item = Line<'_>> {
    let mut start = span.start as usize;
    let lines = source.text()[span.range()].split_inclusive('\n');
    lines.filter_map(move |whole| {
        start += whole.len();
        let (at, text) = (start - whole.trim_start().len(), whole.trim());
        // LLVM prints no comments, but a user may add one that silences a check.
        (!text.is_empty() && !text.starts_with("//")).then_some(Line { text, at })
    })
}

/// One module for each plan. The text between plans is skipped.
pub(crate) fn read(
    source: &Arc<Source>,
    span: Span,
    _tables: &Tables,
) -> Vec<Result<Module, ReadError>> {
    let mut plans = Vec::new();
    let mut rest = lines(source, span).peekable();
    while let Some(line) = rest.next() {
        if let Some(title) = line.plan_title() {
            let body = std::iter::from_fn(|| rest.next_if(|line| line.plan_title().is_none()));
            plans.push(PlanReader::new(source, line, title).read(body));
        } else if let Some(fault) = line.spoilt_title() {
            plans.push(Err(fault));
        }
    }
    let is_comment = |line: &Line| line.text.starts_with(';');
    if plans.is_empty()
        && let Some(line) = lines(source, span).find(|line| !is_comment(line))
    {
        let message = "expected a plan, which starts with a line such as `VPlan 'name' {`";
        plans.push(fault(line.span(), message));
    }
    let in_input = |plan: Parsed<Module>| plan.map_err(|fault| fault.in_input(source));
    plans.into_iter().map(in_input).collect()
}
