//! Diagnostics for people: the source lines, underlined and labelled.

use annotate_snippets::{Group, Level, Renderer};

use super::excerpt::{Mark, excerpts};
use crate::{Certainty, Finding, Location, ReadError};

/// Whether text holds the escape sequences that colour a terminal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// It holds none.
    #[default]
    Plain,
    /// It does.
    Colored,
}

impl Style {
    fn render(self, groups: &[Group<'_>]) -> String {
        let renderer = match self {
            Self::Plain => Renderer::plain(),
            Self::Colored => Renderer::styled(),
        };
        renderer.render(groups)
    }
}

/// A finding with its notes, and the numbered steps of its path.
pub fn finding(finding: &Finding, style: Style) -> String {
    let mark = |location, label| Mark {
        location,
        label,
        is_primary: false,
    };
    let mut marks = vec![Mark {
        is_primary: true,
        ..mark(&finding.location, finding.label.clone())
    }];
    let notes = finding.notes.iter();
    marks.extend(notes.map(|note| mark(&note.location, note.message.clone())));
    let steps = finding.path.iter().zip(1..);
    marks.extend(
        steps.map(|(step, number)| mark(&step.location, format!("({number}) {}", step.message))),
    );
    let level = match finding.certainty {
        Certainty::Must => Level::ERROR,
        Certainty::May => Level::WARNING,
    };
    let title = level.primary_title(&finding.message).id(&finding.rule);
    style.render(&[title.elements(excerpts(marks))])
}

/// A syntax error, with its line.
pub fn read_error(error: &ReadError, style: Style) -> String {
    let location = Location {
        source: error.input.clone(),
        span: error.span,
    };
    let mark = Mark {
        location: &location,
        label: String::new(),
        is_primary: true,
    };
    let title = Level::ERROR.primary_title(&error.message);
    style.render(&[title.elements(excerpts(vec![mark]))])
}

/// Any other error.
pub fn error(message: &str, style: Style) -> String {
    style.render(&[Group::with_title(Level::ERROR.primary_title(message))])
}
