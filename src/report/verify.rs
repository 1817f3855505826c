//! Holding diagnostics to the `expected-error {{...}}` comments of their input, as MLIR's tools do.

use std::collections::BTreeMap;
use std::sync::Arc;

use regex_lite::Regex;

use super::severity;
use crate::ir::{Source, Span};
use crate::lang::ReadError;
use crate::solve::{Finding, Location, Note};

const DESIGNATOR: &str = concat!(
    r"expected-(error|note|remark|warning)(-re)? *",
    r"(?:@([+-][0-9]+|above|below|unknown))? *\{\{(.*)\}\}$",
);

/// Which diagnostics must have a comment that expects them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Required {
    /// None of them.
    Nothing,
    /// Errors and warnings.
    Findings,
    /// Their notes too.
    All,
}

/// The comments of one input, and which of them were met so far.
pub struct Verifier {
    source: Arc<Source>,
    required: Required,
    /// By the line that they are about; 0 where that is none.
    expected: BTreeMap<u32, Vec<Expected>>,
    mismatches: Vec<Note>,
}

struct Expected {
    level: String,
    text: String,
    pattern: Option<Regex>,
    comment: Span,
    is_met: bool,
}

impl Verifier {
    /// Reads the comments. One with a bad regular expression is an error.
    pub fn new(source: Arc<Source>, required: Required) -> Result<Self, ReadError> {
        let designator = Regex::new(DESIGNATOR).expect("the pattern is valid");
        let mut expected: BTreeMap<u32, Vec<Expected>> = BTreeMap::new();
        // `@above` and `@below` mean the nearest line that has no such comment itself.
        let (mut above, mut waiting, mut end) = (0, Vec::new(), 0);
        for (number, line) in (1u32..).zip(source.text().split_inclusive('\n')) {
            end += line.len();
            let at = line.find("expected-");
            let found = at.and_then(|at| Some((at, designator.captures(line[at..].trim_end())?)));
            let Some((at, parts)) = found else {
                above = number;
                if !waiting.is_empty() {
                    expected.entry(number).or_default().append(&mut waiting);
                }
                continue;
            };
            let start = end - line.len() + at;
            let comment = Span::new(start, start + line[at..].trim_end().len());
            let pattern = parts.get(2).map(|_| pattern(&parts[4])).transpose();
            let own = Expected {
                level: parts[1].into(),
                text: parts[4].into(),
                pattern: pattern.map_err(|message| ReadError {
                    input: source.clone(),
                    span: comment,
                    message,
                })?,
                comment,
                is_met: false,
            };
            let line = match parts.get(3).map(|place| place.as_str()) {
                None => number,
                Some("above") => above,
                Some("below") => {
                    waiting.push(own);
                    continue;
                }
                Some(offset) => offset
                    .parse()
                    .ok()
                    .and_then(|offset| number.checked_add_signed(offset))
                    .unwrap_or(0),
            };
            expected.entry(line).or_default().push(own);
        }
        expected.entry(0).or_default().append(&mut waiting);
        Ok(Self {
            source,
            required,
            expected,
            mismatches: Vec::new(),
        })
    }

    /// Matches a finding, whose text is `message [rule]`, and its notes.
    pub fn finding(&mut self, finding: &Finding) {
        let text = format!("{} [{}]", finding.message, finding.rule);
        self.meet(
            &finding.location,
            severity(finding.certainty),
            &text,
            Required::Findings,
        );
        for note in finding.notes.iter().chain(&finding.path) {
            self.meet(&note.location, "note", &note.message, Required::All);
        }
    }

    /// Matches a syntax error.
    pub fn read_error(&mut self, error: &ReadError) {
        self.meet(
            &error.location(),
            "error",
            &error.message,
            Required::Nothing,
        );
    }

    /// What came and was not expected, and what was expected and did not come, in text order.
    pub fn mismatches(mut self) -> Vec<Note> {
        let unmet = self
            .expected
            .into_values()
            .flatten()
            .filter(|expected| !expected.is_met);
        self.mismatches.extend(unmet.map(|expected| Note {
            location: Location {
                source: self.source.clone(),
                span: expected.comment,
            },
            message: format!(
                "expected {} \"{}\" was not produced",
                expected.level, expected.text
            ),
        }));
        self.mismatches
            .sort_by_cached_key(|mismatch| mismatch.location.start());
        self.mismatches
    }

    fn meet(&mut self, location: &Location, level: &str, text: &str, required_from: Required) {
        let is_here = location.source.name() == self.source.name();
        let on_line = self.expected.get_mut(&location.line()).filter(|_| is_here);
        let fits = |expected: &&mut Expected| {
            let by_pattern = expected
                .pattern
                .as_ref()
                .map(|pattern| pattern.is_match(text));
            expected.level == level && by_pattern.unwrap_or_else(|| text.contains(&expected.text))
        };
        match on_line
            .into_iter()
            .flatten()
            .filter(fits)
            .min_by_key(|expected| expected.is_met)
        {
            Some(expected) => expected.is_met = true,
            None if self.required >= required_from => self.mismatches.push(Note {
                location: location.clone(),
                message: format!("unexpected {level}: {text}"),
            }),
            None => {}
        }
    }
}

/// Text that stands for itself, but for the regular expressions in `{{...}}`.
fn pattern(mut text: &str) -> Result<Regex, String> {
    let mut pattern = String::new();
    while let Some((plain, rest)) = text.split_once("{{") {
        let (inner, rest) = rest.split_once("}}").ok_or("this `{{` has no `}}`")?;
        pattern += &format!("{}({inner})", regex_lite::escape(plain));
        text = rest;
    }
    Regex::new(&(pattern + &regex_lite::escape(text)))
        .map_err(|why| format!("bad regular expression: {why}"))
}
