//! The signs that a compiler did not get to the end of its passes.

use std::path::Path;
use std::sync::Arc;

use crate::ir::{Language, Source, Span};
use crate::lang::log::{Piece, is_in_string, lines};

/// What LLVM, the C and C++ libraries, sanitizers and shells say of a crash.
const CRASH_PHRASES: [&str; 11] = [
    "submit a bug report",
    "Stack dump:",
    "LLVM ERROR: ",
    "UNREACHABLE executed",
    "SIL verification failed",
    "Assertion `",
    "Assertion failed: ",
    "terminate called ",
    "ERROR: AddressSanitizer",
    "Segmentation fault",
    "(core dumped)",
];

/// What is said of a log that ends inside a dump.
pub const TRUNCATED: &str =
    "the log is truncated in the middle of a dump, whose rest was not checked";

/// The line that says so.
pub(crate) struct Stop {
    pub(crate) cause: Cause,
    pub(crate) source: Arc<Source>,
}

#[derive(PartialEq)]
pub(crate) enum Cause {
    FailedPass(String),
    Crash,
    Error,
    /// A dump stops short, in a later file of the log.
    Cut,
}

impl Stop {
    pub(super) fn at(source: &Source, offset: usize, cause: Cause) -> Self {
        let source = Arc::new(source.part(source.line_around(offset as u32), ""));
        Self { cause, source }
    }

    /// The first sign of a crash in the text around the whole `pieces`, or else the first error.
    pub(super) fn around(source: &Source, pieces: &[Piece]) -> Option<Self> {
        let text = source.text();
        let whole = pieces.iter().filter_map(|piece| match piece {
            Piece::Ir(span) => Some(*span),
            Piece::Cut { .. } | Piece::Split => None,
        });
        let (mut from, mut error) = (0, None);
        for span in whole.chain([Span::new(text.len(), text.len())]) {
            for (at, line) in lines(&text[from..span.start as usize]) {
                if CRASH_PHRASES.iter().any(|it| said(line, it).is_some()) {
                    return Some(Self::at(source, from + at, Cause::Crash));
                }
                error = error.or(is_error(line).then_some(from + at));
            }
            from = span.end as usize;
        }
        error.map(|at| Self::at(source, at, Cause::Error))
    }

    /// The first error about IR in the text before a log. Any other there is from some other command.
    pub(super) fn before_log(source: &Source, language: Language) -> Option<Self> {
        let text = source.text();
        memchr::memmem::find(text.as_bytes(), b"error: ")?;
        let is_ir_file =
            |name: &str| name == "<stdin>" || Language::of_path(Path::new(name)) == Some(language);
        let names_ir = |place: &str| {
            place.contains("within split at ") || place.split([':', '"', ' ']).any(is_ir_file)
        };
        // An op's place may be in the program that it came from, but MLIR then shows the op.
        let last_op = memchr::memmem::rfind(text.as_bytes(), b"note: see current operation:");
        let mut errors = lines(text).filter(|(_, line)| is_error(line));
        let (at, _) = errors.find(|&(at, line)| {
            last_op > Some(at) || said(line, "error: ").is_some_and(|(place, _)| names_ir(place))
        })?;
        Some(Self::at(source, at, Cause::Error))
    }

    pub(crate) fn message(&self) -> String {
        let cause = match &self.cause {
            Cause::FailedPass(name) => &format!("the pass {name} failed"),
            Cause::Crash => "the compiler crashed",
            Cause::Error => "the compiler reported an error",
            Cause::Cut => return TRUNCATED.into(),
        };
        format!("{cause}, so what its later passes do was not checked")
    }
}

/// What stands before and after a phrase, if that is in no comment or string.
fn said<'l>(line: &'l str, phrase: &str) -> Option<(&'l str, &'l str)> {
    let (before, after) = line.split_once(phrase)?;
    let is_quoted = is_in_string(before) && after.contains('"');
    (!is_quoted && !before.trim_start().starts_with("//")).then_some((before, after))
}

fn is_error(line: &str) -> bool {
    said(line, "error: ").is_some_and(|(before, message)| {
        let place = before.strip_suffix(": ").unwrap_or_default();
        // FileCheck's errors start with a directive such as `CHECK-NEXT:`, and say nothing of the compiler.
        let is_directive = |word: &str| word.ends_with(':') && !word.contains(char::is_lowercase);
        (before.is_empty() || place.ends_with(|c: char| c.is_ascii_digit() || c == ')'))
            && !message.split(' ').next().is_some_and(is_directive)
    })
}
