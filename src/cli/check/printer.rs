//! Writing findings in order, with what their format needs around them.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;

use tenure::report::{Omission, Style, Totals, json, line, sarif, text};
use tenure::{Checker, Diagnostic};

use super::baselines::Baselines;
use super::summary;
use crate::cli::progress::Progress;
use crate::cli::{Console, Failure};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// With the source lines
    Text,
    /// One line each
    Concise,
    /// One object a line
    Json,
    /// Annotations for GitHub Actions
    Github,
    /// SARIF 2.1.0
    Sarif,
}

impl Format {
    pub fn render(self, diagnostic: &Diagnostic, style: Style) -> String {
        match self {
            Self::Text => text::diagnostic(diagnostic, style) + "\n",
            Self::Concise => line::concise(diagnostic),
            Self::Json => json::diagnostic(diagnostic),
            Self::Github => line::github(diagnostic),
            Self::Sarif => sarif::result(diagnostic),
        }
    }
}

/// Something to print. A finding is text already, so that it holds no input in memory while it waits.
pub enum Record {
    Finding {
        rule: String,
        text: String,
        /// Whether the next may be long in coming, as in a log.
        is_urgent: bool,
    },
    Mismatch(String),
    /// With the name of the input that it came up in.
    Failure(Failure, String),
    /// With whether gaps fail the run.
    Totals(Box<Totals>, bool),
}

pub struct Printer<'c> {
    console: &'c mut Console,
    format: Format,
    progress: Progress,
    totals: Totals,
    checks: BTreeSet<String>,
    failures: Vec<Omission>,
    last_error: String,
    has_failed_by_gap: bool,
    explained_stops: usize,
}

impl<'c> Printer<'c> {
    pub fn start(console: &'c mut Console, format: Format, progress: Progress) -> io::Result<Self> {
        if format == Format::Sarif {
            writeln!(console, "{}", sarif::OPENING)?;
        }
        Ok(Self {
            console,
            format,
            progress,
            totals: Totals::default(),
            checks: BTreeSet::new(),
            failures: Vec::new(),
            last_error: String::new(),
            has_failed_by_gap: false,
            explained_stops: 0,
        })
    }

    pub fn print(&mut self, record: Record) -> io::Result<()> {
        match record {
            Record::Finding {
                rule,
                text,
                is_urgent,
            } => {
                let comma = if self.format == Format::Sarif && !self.checks.is_empty() {
                    ","
                } else {
                    ""
                };
                self.checks.insert(rule);
                self.fault(&format!("{comma}{text}"), is_urgent)?;
            }
            Record::Mismatch(text) => self.fault(&(text + "\n"), false)?,
            Record::Failure(failure, input) => {
                self.totals.add_failure();
                // A mistake in a rule file comes again with every module.
                let message = failure.to_string();
                if self.last_error != message {
                    self.progress.aside(|| self.console.error(&failure));
                    self.failures.push(failure.omission(&input));
                    self.last_error = message;
                }
            }
            Record::Totals(totals, is_strict) => {
                self.has_failed_by_gap |= is_strict && totals.gaps() > 0;
                // The findings of a log explain why it stops.
                if totals.findings() > 0 {
                    self.explained_stops += totals.stops();
                }
                self.totals.append(*totals);
            }
        }
        Ok(())
    }

    fn fault(&mut self, text: &str, is_urgent: bool) -> io::Result<()> {
        self.console.found_fault();
        self.progress.aside(|| {
            match self.format {
                Format::Text => self.console.print_styled(text)?,
                _ => writeln!(self.console, "{text}")?,
            }
            if is_urgent || self.progress.is_possible() {
                self.console.flush()?;
            }
            Ok(())
        })
    }

    /// Writes the baseline if that was asked for, and says what became of the entries of each.
    pub fn conclude(&mut self, baselines: &Baselines) {
        for outcome in baselines.conclude(self.totals.unchecked() == 0) {
            match outcome {
                Ok(remark) => self.console.remark(&remark),
                Err(failure) => self.console.error(&failure),
            }
        }
    }

    /// Ends the output. `checkers` describe the checks.
    /// With `is_quiet`, the totals are shown only if they fail the run.
    pub fn finish(
        mut self,
        checkers: &[&Checker],
        summary_file: Option<&Path>,
        is_quiet: bool,
    ) -> Result<(), Failure> {
        let mut unchecked = std::mem::take(&mut self.failures);
        unchecked.extend_from_slice(self.totals.listed_unchecked());
        self.print_omissions(checkers, &unchecked)?;
        if self.has_failed_by_gap {
            self.console.found_fault();
        }
        if self.totals.unchecked() > self.explained_stops {
            self.console.left_unchecked();
        }
        self.console.flush()?;
        if self.has_failed_by_gap {
            self.console
                .remark(&format!("{:#}; gaps fail a strict run", self.totals));
        } else if !is_quiet || self.totals.stops() > 0 {
            self.console.remark(&self.totals.to_string());
        }
        summary_file.map_or(Ok(()), |path| {
            summary::write(path, &self.totals, &unchecked, self.console)
        })
    }

    /// What was left out, for the formats whose readers never see standard error.
    fn print_omissions(&mut self, checkers: &[&Checker], unchecked: &[Omission]) -> io::Result<()> {
        let gaps = || Omission::by_cause(self.totals.listed_gaps());
        match self.format {
            Format::Sarif => {
                let needed = checkers.iter().filter(|_| !self.checks.is_empty());
                let catalogs: Vec<_> = needed.filter_map(|it| it.catalog().ok()).collect();
                let closing = sarif::closing(&self.checks, &catalogs, &gaps(), unchecked);
                writeln!(self.console, "{closing}")
            }
            Format::Github => {
                let gaps = gaps()
                    .into_iter()
                    .map(|gap| line::github_gap(&gap, self.has_failed_by_gap));
                let mut lines = unchecked.iter().map(line::github_unchecked).chain(gaps);
                lines.try_for_each(|line| writeln!(self.console, "{line}"))
            }
            Format::Text | Format::Concise | Format::Json => Ok(()),
        }
    }
}
