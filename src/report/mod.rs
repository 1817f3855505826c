//! Findings as text, JSON and the other formats that people and tools read.

mod excerpt;
pub mod graph;
pub mod json;
pub mod line;
pub mod liveness;
pub mod memory;
mod omission;
mod page;
pub mod rows;
pub mod sarif;
pub mod text;
mod totals;
pub mod verify;

pub use crate::input::TRUNCATED;
pub use omission::Omission;
pub use text::Style;
pub use totals::Totals;

use crate::check::{Blame, Diagnostic, Origin};
use crate::lang::ReadError;
use crate::solve::{Certainty, Location};

/// What messages call standard input.
pub const STANDARD_INPUT: &str = "<stdin>";

fn severity(certainty: Certainty) -> &'static str {
    match certainty {
        Certainty::Must => "error",
        Certainty::May => "warning",
    }
}

/// How a fault got into a log, in a few words.
fn cause(blame: &Blame) -> String {
    match (&blame.pass, blame.is_first_dump) {
        (Some(pass), false) => format!("introduced by {}", pass.name),
        (Some(pass), true) => format!(
            "introduced by {} or earlier: no dump is without it",
            pass.name
        ),
        (None, true) => "already in the first dump".into(),
        (None, false) => "introduced by a pass that the log does not name".into(),
    }
}

/// The message with the cause and the origin, for formats that have no other place for them.
pub fn full_message(diagnostic: &Diagnostic) -> String {
    let origin = diagnostic
        .origin
        .iter()
        .map(|origin| format!("from {origin}"));
    let asides = diagnostic.blame.iter().map(cause).chain(origin);
    asides.fold(diagnostic.finding.message.clone(), |text, aside| {
        format!("{text}; {aside}")
    })
}

/// Where to point in place of the IR, if that is in a log or came through a pipe and so is in no repository.
fn stand_in(diagnostic: &Diagnostic) -> Option<Origin> {
    let is_passing =
        diagnostic.blame.is_some() || diagnostic.finding.location.source.name() == STANDARD_INPUT;
    let names_file = |origin: &&Origin| !["", "-", STANDARD_INPUT].contains(&&*origin.file);
    let origin = diagnostic.origin.as_ref().filter(names_file)?;
    is_passing.then(|| Origin {
        file: origin.file.trim_start_matches("./").into(),
        ..*origin
    })
}

/// The text with nothing in it that ends a line or that a terminal obeys.
pub fn printable(text: &str) -> String {
    text.replace('\t', " ")
        .replace(char::is_control, "\u{fffd}")
}

impl ReadError {
    /// Where the text at fault is.
    pub fn location(&self) -> Location {
        Location {
            source: self.input.clone(),
            span: self.span,
        }
    }
}
