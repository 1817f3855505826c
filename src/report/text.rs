//! Diagnostics for people: the source lines, underlined and labelled.

use annotate_snippets::renderer::AnsiColor;
use annotate_snippets::{Group, Level, Renderer};

use super::excerpt::{Mark, excerpts};
use super::totals::counted;
use super::{cause, printable};
use crate::{Blame, Certainty, Diagnostic, Finding, Location};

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
    style.render(&[group(finding)])
}

/// A finding, then where its op came from, and the pass at fault with the lines that it changed.
pub fn diagnostic(diagnostic: &Diagnostic, style: Style) -> String {
    let origin = diagnostic
        .origin
        .iter()
        .map(|origin| printable(&format!("from {origin}")));
    let notes = origin.chain(diagnostic.blame.iter().map(|blame| history(blame, style)));
    style
        .render(&[group(&diagnostic.finding).elements(notes.map(|note| Level::NOTE.message(note)))])
}

fn history(blame: &Blame, style: Style) -> String {
    let mut text = printable(&cause(blame));
    let Some(last) = blame.changes.iter().map(|change| change.line).max() else {
        return text;
    };
    text += ", which changed:";
    let width = last.to_string().len();
    for change in &blame.changes {
        let (sign, color) = if change.added {
            ('+', AnsiColor::Green)
        } else {
            ('-', AnsiColor::Red)
        };
        let color = if style == Style::Colored {
            color.on_default()
        } else {
            Default::default()
        };
        text += &format!(
            "\n{color}{:width$} {sign} {}{color:#}",
            change.line,
            printable(&change.text)
        );
    }
    if blame.other_changes > 0 {
        text += &format!("\nand {}", counted(blame.other_changes, "other line"));
    }
    text
}

fn group(finding: &Finding) -> Group<'_> {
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
    title.elements(excerpts(marks))
}

/// An error with its line, such as a syntax error.
pub fn error_at(location: &Location, message: &str, style: Style) -> String {
    let mark = Mark {
        location,
        label: String::new(),
        is_primary: true,
    };
    let title = Level::ERROR.primary_title(message);
    style.render(&[title.elements(excerpts(vec![mark]))])
}

/// Any other error.
pub fn error(message: &str, style: Style) -> String {
    style.render(&[Group::with_title(Level::ERROR.primary_title(message))])
}
