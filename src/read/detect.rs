//! Which language an input is in.

use std::path::Path;

use crate::ir::Language;

/// Why an input is refused as a whole.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unreadable {
    /// MLIR's binary form.
    #[error("this is MLIR bytecode; turn it into text with `mlir-opt FILE | tenure check -`")]
    Bytecode,
    /// LLVM IR, as text or bitcode.
    #[error(
        "this is LLVM IR; turn it into MLIR with `mlir-translate --import-llvm FILE | tenure check -`"
    )]
    LlvmIr,
    /// A file, or one dump of a log, is too long.
    #[error("a file or dump may not be larger than the limit of 2 GiB")]
    TooLarge,
    /// A log has banners and nothing under them.
    #[error("this log has no IR in it")]
    NoDump,
    /// Reading it failed.
    #[error("{0}")]
    Io(String),
}

/// So much of the text is searched for a line that gives its language away.
const TELLING_BYTES: usize = 1 << 20;

impl Language {
    /// The language that a file's extension stands for, in upper or lower case.
    pub fn of_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "mlir" | "fir" => Some(Self::Mlir),
            "sil" => Some(Self::Sil),
            "vplan" => Some(Self::VPlan),
            _ => None,
        }
    }

    /// The `chosen` language, else that of the extension, else that of the text, else MLIR.
    pub fn detect(path: &Path, text: &str, chosen: Option<Self>) -> Result<Self, Unreadable> {
        // The magic numbers, whose bytes outside UTF-8 were replaced in decoding.
        if text.starts_with("ML\u{fffd}R") {
            return Err(Unreadable::Bytecode);
        }
        let is_llvm = |extension: &std::ffi::OsStr| extension.eq_ignore_ascii_case("ll");
        if text.starts_with("BC\u{fffd}")
            || chosen.is_none() && path.extension().is_some_and(is_llvm)
        {
            return Err(Unreadable::LlvmIr);
        }
        if let Some(language) = chosen.or_else(|| Self::of_path(path)) {
            return Ok(language);
        }
        let head = &text[..text.floor_char_boundary(TELLING_BYTES)];
        // The vectorizer's debug output quotes LLVM IR before its first plan.
        if head.lines().any(|line| line.starts_with("VPlan '")) {
            return Ok(Self::VPlan);
        }
        head.lines().find_map(told_by).unwrap_or(Ok(Self::Mlir))
    }
}

fn told_by(line: &str) -> Option<Result<Language, Unreadable>> {
    const MLIR: [&str; 4] = [
        "module ",
        "func.func ",
        "\"builtin.module\"",
        "// -----// IR Dump",
    ];
    const SIL: [&str; 5] = [
        "sil ",
        "sil_",
        "import Builtin",
        "import Swift",
        "  *** SIL ",
    ];
    const LLVM: [&str; 5] = [
        "; ModuleID",
        "source_filename =",
        "target datalayout",
        "define ",
        "declare ",
    ];
    let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| line.starts_with(prefix));
    let signs = [
        (starts(&MLIR), Ok(Language::Mlir)),
        (starts(&SIL), Ok(Language::Sil)),
        (starts(&LLVM), Err(Unreadable::LlvmIr)),
    ];
    signs
        .into_iter()
        .find_map(|(is_seen, told)| is_seen.then_some(told))
}
