//! How compilers announce and print a dump. They print diagnostics, timings and their result in
//! between, and stop anywhere when they crash.

use crate::ir::{Module, Replacement, Source, Span};

pub(crate) struct LogFormat {
    /// How banners start.
    pub(crate) banner_starts: &'static [&'static str],
    /// Reads a trimmed line as a banner, given its number.
    pub(crate) banner: fn(&str, u32) -> Option<Banner>,
    /// The steps that turn what the tool prints, in a log or not, into text that its own parser would take.
    pub(crate) repairs: &'static [fn(&Source) -> Vec<Replacement>],
    /// Whether a line that is inside a dump and is not indented must be some other output.
    pub(crate) is_foreign: fn(&str) -> bool,
    /// Where the IR is in a banner and the text up to the next one, or in a tool's output with no banner.
    pub(crate) pieces: fn(&str) -> Vec<Piece>,
    /// Whether the tool also prints IR with no banner, and a banner always has IR under it.
    pub(crate) prints_bare_ir: bool,
    /// How much of its module a dump shows.
    pub(crate) extent: fn(&Module) -> Extent,
    /// Whether a pass may run on a module that is inside another, and dump only that.
    pub(crate) nests_modules: bool,
    /// Whether only a banner tells which function a dump is of.
    pub(crate) is_named_by_banner: bool,
}

/// How much of its module a dump shows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Extent {
    Functions,
    /// Functions and an op around them that is no module.
    Surroundings,
    Module,
}

/// A compiler pass, as a banner names it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pass {
    /// Such as `CSE (cse)`.
    pub name: String,
    /// The whole banner.
    pub banner: String,
    /// The banner's line in the log.
    pub line: u32,
}

/// When a dump was printed.
#[derive(Clone, Debug, Default)]
pub(crate) enum Moment {
    Before(Pass),
    After(Pass),
    #[default]
    Unknown,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Banner {
    pub(crate) moment: Moment,
    /// The symbol that the pass runs on, where the dump may show more; for a plan, its loop's function.
    pub(crate) target: Option<String>,
    pub(crate) role: Role,
    /// Whether it says that its pass failed.
    pub(crate) has_failed: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Role {
    /// The IR follows.
    #[default]
    Dump,
    /// It says when the next plan is printed.
    Heading,
    /// It is the first line of a plan.
    Plan,
    /// The plans after it have nothing to do with those before.
    NextLoop,
}

impl Moment {
    pub(crate) fn pass(&self) -> Option<&Pass> {
        match self {
            Self::Before(pass) | Self::After(pass) => Some(pass),
            Self::Unknown => None,
        }
    }

    /// `word` is a banner's "before" or "after".
    pub(super) fn of(word: &str, pass: &str, banner: &str, line: u32) -> Option<Self> {
        let pass = Pass {
            name: pass.trim().into(),
            banner: banner.into(),
            line,
        };
        match word {
            "Before" | "before" => Some(Self::Before(pass)),
            "After" | "after" => Some(Self::After(pass)),
            _ => None,
        }
    }
}

pub(crate) enum Piece {
    Ir(Span),
    /// IR that stops short. Up to `whole_until` it has whole functions, with `open` regions around them.
    Cut {
        span: Span,
        whole_until: usize,
        open: usize,
    },
    /// A `// -----` line.
    Split,
}

impl Piece {
    pub(crate) fn span(&self) -> Option<Span> {
        match *self {
            Self::Ir(span) | Self::Cut { span, .. } => Some(span),
            Self::Split => None,
        }
    }
}

/// Each line with its offset, and without the space at its end.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut start = 0;
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
    ends.map(move |end| {
        let at = std::mem::replace(&mut start, end + 1);
        (at, text[at..end].trim_ascii_end())
    })
}

/// How many regions are open after one of the [`lines`]. Printers open one at its end and close it at its start.
pub(crate) fn depth_after(line: &str, depth: usize) -> usize {
    let code = without_comment(line.trim_ascii_start());
    let closes = code.starts_with('}') || code.starts_with("#-}");
    let opens = code.ends_with('{') || code.ends_with("{-#");
    depth.saturating_sub(closes.into()) + usize::from(opens)
}

/// The line up to its comment, if it has one. Slashes in a string or a path start none.
pub(crate) fn without_comment(line: &str) -> &str {
    let (mut is_quoted, mut done) = (false, 0);
    for at in memchr::memchr_iter(b'/', line.as_bytes()) {
        let (before, after) = line.as_bytes().split_at(at);
        if matches!(before, [] | [.., b' ' | b'\t' | b'{']) && matches!(after, [_, b'/', ..]) {
            is_quoted ^= is_in_string(&line[std::mem::replace(&mut done, at)..at]);
            if !is_quoted {
                return line[..at].trim_ascii_end();
            }
        }
    }
    line
}

/// Whether the line starts a compiler's diagnostic, which may go on to quote IR.
pub(crate) fn is_diagnostic(line: &str) -> bool {
    let levels = ["error: ", "warning: ", "Warning: ", "note: ", "remark: "];
    // IR has those words too, as in `%error: i1` and `!hw.struct<error: i1>`.
    let is_message = |before: &str| {
        let count = |sign| before.matches(sign).count();
        let is_in_brackets = count("(") > count(")")
            || count("{") > count("}")
            || count("<") + count("->") > count(">");
        let is_name = before.trim_end_matches(is_in_name).ends_with(SIGILS);
        !(is_in_brackets || is_name || is_in_string(before) || is_in_comment(before))
    };
    (levels.iter()).any(|level| line.find(level).is_some_and(|at| is_message(&line[..at])))
}

/// What the names of values, symbols, blocks, attributes and types start with.
pub(crate) const SIGILS: [char; 5] = ['%', '@', '^', '#', '!'];

/// Whether a name may have this character after its first.
pub(crate) fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || "_.$-".contains(c)
}

/// Whether what follows this start of a line is inside a string.
pub(crate) fn is_in_string(before: &str) -> bool {
    let (mut is_inside, mut escaped) = (false, None);
    for at in memchr::memchr2_iter(b'"', b'\\', before.as_bytes()) {
        match before.as_bytes()[at] {
            _ if escaped == Some(at) => {}
            b'"' => is_inside = !is_inside,
            _ => escaped = Some(at + 1),
        }
    }
    is_inside
}

/// Whether what follows this start of a line is inside a comment. A label of Bazel, such as `//model:opt`, starts none.
pub(crate) fn is_in_comment(before: &str) -> bool {
    let comment = before[without_comment(before).len()..].trim_ascii_start();
    let after_path = comment.trim_start_matches(|c| c == '/' || is_in_name(c));
    let is_label = (after_path.strip_prefix(':')).is_some_and(|name| name.starts_with(is_in_name));
    !comment.is_empty() && !is_label
}

/// Whether the line has the name of a value in it, as most lines of IR do.
pub(super) fn names_value(line: &str) -> bool {
    let mut after_signs = line.split('%').skip(1);
    after_signs.any(|name| name.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '_'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_starts_only_outside_strings_and_paths() {
        for (code, comment) in [
            (r#"cf.assert %c, "see // this""#, " // and // that"),
            (r#"my.op "a \" // b", "c\\""#, "\t// d"),
            ("return a//b.py:1:2", ""),
            ("module {", "// c"),
            ("", "// c"),
        ] {
            assert_eq!(without_comment(&format!("{code}{comment}")), code);
        }
    }

    #[test]
    fn a_diagnostic_is_told_from_ir_with_the_same_words() {
        for message in [
            "warning: odd",
            "a//b.mlir:1:1: remark: seen",
            "<unknown>:0: note: here",
            "loc(\"a.py\":1:2): error: no",
            "run.py:3: UserWarning: old",
            "[ 50%] fatal error: no",
        ] {
            assert!(is_diagnostic(message), "{message}");
        }
        for ir in [
            "func.func @f(%error: i1) {",
            "hw.module @m(in %a: i1, out warning: i1) {",
            "func.func @f() -> !hw.struct<a: i1, note: i1> {",
            "^on_error: ",
            "my.op \"a remark: b\"",
            "my.op // note: b",
        ] {
            assert!(!is_diagnostic(ir), "{ir}");
        }
    }
}
