//! Findings, errors and gaps as the protocol's diagnostics.

use lsp_types::{
    Diagnostic, DiagnosticRelatedInformation, DiagnosticSeverity as Severity, NumberOrString,
    Position, Range,
};
use tenure::report::{TRUNCATED, full_message};
use tenure::{Certainty, Error, Event, Gap, Location};

use super::buffer::Buffer;
use super::place;
use crate::cli::Failure;

/// A file of an unknown dialect may have a gap on every line, and each change sends them all again.
const MOST_HINTS: usize = 1000;

/// The findings, and apart from them all else that there is to say.
pub fn of(
    events: Vec<Result<Event, Error>>,
    buffer: &Buffer,
) -> (Vec<Diagnostic>, Vec<Diagnostic>) {
    if let Some(failure) = &buffer.project.failure {
        return (Vec::new(), vec![not_checked(failure, buffer)]);
    }
    let (mut findings, mut remarks, mut gaps) = (Vec::new(), Vec::new(), Vec::new());
    let of_gap =
        |gap: &Gap, severity, code| at(&gap.location, severity, code, &gap.message, buffer);
    for event in events {
        match event {
            Ok(Event::Fault(fault)) => findings.push(finding(&fault, buffer)),
            Ok(Event::Checked(summary)) => {
                let unchecked = summary.unchecked.iter();
                remarks.extend(unchecked.map(|it| of_gap(it, Severity::WARNING, "unchecked")));
                gaps.extend(summary.gaps);
            }
            Ok(Event::CutShort(line)) => {
                let range = whole_line(line.saturating_sub(1), buffer);
                remarks.push(new(range, Severity::WARNING, "unchecked", TRUNCATED));
            }
            Ok(Event::Stopped(cause)) => {
                remarks.push(of_gap(&cause, Severity::WARNING, "unchecked"))
            }
            Ok(_) => {}
            Err(Error::Read(error)) => {
                let (location, message) = (error.location(), &error.message);
                remarks.push(at(&location, Severity::ERROR, "syntax", message, buffer));
            }
            Err(error) => remarks.push(not_checked(&error.into(), buffer)),
        }
    }
    // A mistake in a rule file comes again with every chunk.
    remarks.dedup();
    let hint = |gap| of_gap(gap, Severity::HINT, "gap");
    remarks.extend(gaps.iter().take(MOST_HINTS).map(hint));
    remarks.extend(gaps.get(MOST_HINTS).map(|gap| Diagnostic {
        message: format!(
            "the gaps from here on are not shown; `tenure check --strict` lists all {}",
            gaps.len()
        ),
        ..hint(gap)
    }));
    (findings, remarks)
}

fn finding(fault: &tenure::Diagnostic, buffer: &Buffer) -> Diagnostic {
    let finding = &fault.finding;
    let severity = match finding.certainty {
        Certainty::Must => Severity::ERROR,
        Certainty::May => Severity::WARNING,
    };
    let notes = (finding.notes.iter()).map(|note| (&note.location, note.message.clone()));
    let steps = finding.path.iter().zip(1..);
    let steps =
        steps.map(|(step, number)| (&step.location, format!("({number}) {}", step.message)));
    let related = notes.chain(steps).filter_map(|(location, message)| {
        let location = buffer.locate(location)?;
        Some(DiagnosticRelatedInformation { location, message })
    });
    let message = full_message(fault);
    Diagnostic {
        related_information: Some(related.collect()),
        ..at(&finding.location, severity, &finding.rule, &message, buffer)
    }
}

fn not_checked(failure: &Failure, buffer: &Buffer) -> Diagnostic {
    let message = format!("nothing was checked: {failure}");
    new(
        whole_line(0, buffer),
        Severity::ERROR,
        "unchecked",
        &message,
    )
}

/// What lies in a library stands on the first line, and says where it is.
fn at(
    location: &Location,
    severity: Severity,
    code: &str,
    message: &str,
    buffer: &Buffer,
) -> Diagnostic {
    if buffer.holds(location) {
        return new(buffer.wide.range(location), severity, code, message);
    }
    let message = format!("{location}: {message}");
    new(whole_line(0, buffer), severity, code, &message)
}

fn whole_line(line: u32, buffer: &Buffer) -> Range {
    let text = &buffer.text[place::line(&buffer.text, line)];
    let end = text.encode_utf16().count() as u32;
    Range::new(Position::new(line, 0), Position::new(line, end))
}

fn new(range: Range, severity: Severity, code: &str, message: &str) -> Diagnostic {
    Diagnostic {
        range,
        severity: Some(severity),
        code: Some(NumberOrString::String(code.into())),
        source: Some("tenure".into()),
        message: message.into(),
        ..Diagnostic::default()
    }
}
