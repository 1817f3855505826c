//! What the fuzz targets share.

use std::sync::LazyLock;

use tenure::Checker;
use tenure::ir::{Language, Source};
use tenure::report::text::{self, Style};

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
