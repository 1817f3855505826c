//! What the fuzz targets share.

use std::sync::LazyLock;

use tenure::ir::{Language, Source};
use tenure::report::text::{self, Style};
use tenure::report::{Totals, json, line, memory, sarif};
use tenure::{Checker, Diagnostic, Event, Input};

static CHECKER: LazyLock<Checker> = LazyLock::new(Checker::new);

/// Reads `bytes`, runs every check, and renders each finding and error.
pub fn check(language: Language, bytes: &[u8]) {
    check_with(&CHECKER, language, &String::from_utf8_lossy(bytes));
}

/// The same with a given checker.
pub fn check_with(checker: &Checker, language: Language, input: &str) {
    for module in checker.read(language, Source::new("input", input)) {
        match module {
            Ok(module) => {
                let report = checker
                    .check(&module)
                    .expect("a small input is within every limit");
                for finding in &report.findings {
                    text::finding(finding, Style::default());
                }
            }
            Err(error) => {
                assert!(input.get(error.span.range()).is_some(), "{error}");
                text::error_at(&error.location(), &error.message, Style::default());
            }
        }
    }
}

/// Checks a file or a pass log as the command does, and renders each fault in every format.
pub fn check_input(name: &str, bytes: &[u8]) -> Vec<Diagnostic> {
    let (mut faults, mut totals) = (Vec::new(), Totals::default());
    for event in CHECKER.check_input(Input::new(name, bytes)) {
        match event {
            Ok(event) => {
                totals.add(name, &event);
                if let Event::Fault(fault) = event {
                    faults.push(*fault);
                }
            }
            Err(error) => drop(error.to_string()),
        }
    }
    for fault in &faults {
        text::diagnostic(fault, Style::default());
        for render in [json::diagnostic, line::concise, line::github, sarif::result] {
            render(fault);
        }
    }
    drop(totals.to_string());
    faults
}

/// Finds the peak of memory in each function, and renders it.
pub fn measure(name: &str, bytes: &[u8]) {
    let measurement = CHECKER.measure_input(Input::new(name, bytes), None);
    memory::text(&measurement.functions, 3);
    memory::json(&measurement.functions);
    memory::html(name, &measurement.functions);
}
