//! The locations of `--mlir-pretty-debuginfo`, which MLIR itself cannot read back.
//!
//! | pretty | standard, inside `loc(...)` |
//! | --- | --- |
//! | `a.py:1:2 to :9` | `"a.py":1:2 to :9` |
//! | `[unknown]` | `unknown` |
//! | `"name"(CHILD)`, `#loc7` | the same |
//! | `<METADATA>[A, B]` | `fused<METADATA>[A, B]` |
//! | `CALLEE at CALLER`, mostly with a line break before ` at ` | `callsite(CALLEE at CALLER)` |
//!
//! Nothing marks where such a location starts, so it is read backwards from where it must end.

use std::ops::Range;

use memchr::memmem;

use super::BANNER;
use crate::ir::Replacement;
use crate::lang::log::{lines, without_comment};

/// Locations that nest deeper are left as they are, for the reader to refuse.
const MOST_NESTING: usize = 200;
/// So many names of files with spaces in them are told from the text before them.
const MOST_SPACED_NAMES: usize = 64;

/// Rewrites the locations of `text`, if they are pretty.
pub(super) fn standard_locations(text: &str) -> Vec<Replacement> {
    let mut rewriter = Rewriter {
        text,
        floor: 0,
        spaced_names: Vec::new(),
        replacements: Vec::new(),
    };
    if !rewriter.is_pretty() {
        return Vec::new();
    }
    rewriter.note_spaced_names();
    let mut statements: Vec<Range<usize>> = Vec::new();
    for (at, line) in lines(text) {
        let end = at + without_comment(line).len();
        match statements.last_mut() {
            Some(last) if line.trim_ascii_start().starts_with("at ") => last.end = end,
            _ => statements.push(at..end),
        }
    }
    statements.into_iter().for_each(|it| rewriter.statement(it));
    rewriter.replacements
}

struct Rewriter<'t> {
    text: &'t str,
    /// No location starts before this.
    floor: usize,
    spaced_names: Vec<&'t str>,
    /// Those of the location that is being read are in reverse order.
    replacements: Vec<Replacement>,
}

impl<'t> Rewriter<'t> {
    /// Whether the first outermost op ends in a pretty location, or the last one if the first is long.
    fn is_pretty(&mut self) -> bool {
        const NEAR: usize = 1 << 20;
        let (text, bytes) = (self.text, self.text.as_bytes());
        let first = memmem::find(&bytes[..bytes.len().min(NEAR)], b"\n}");
        let closer = first.or_else(|| memmem::rfind(bytes, b"\n}"));
        let only_line = || text.starts_with(BANNER).then(|| text.find('\n')).flatten();
        let Some(start) = closer.or_else(only_line) else {
            return false;
        };
        let line = text[start + 1..].lines().next().unwrap_or_default();
        self.floor = start + 1;
        let is_pretty = self.whole(self.floor + without_comment(line.trim_ascii_end()).len());
        self.replacements.clear();
        is_pretty
    }

    /// An alias, or a line that only closes an op, shows where the name of a file starts.
    fn note_spaced_names(&mut self) {
        for (_, line) in lines(self.text) {
            let alias = || line.strip_prefix("#loc")?.split_once(" = ").map(|it| it.1);
            let closer = line.trim_ascii_start().strip_prefix('}');
            let closer = closer.map(|rest| rest.strip_prefix(") : () -> ()").unwrap_or(rest));
            let location = closer
                .and_then(|rest| rest.strip_prefix(' '))
                .or_else(alias);
            if let Some(name) = location.and_then(before_position)
                && name.contains(' ')
                && !name.contains(['"', '{', '[', '<', '(', '>'])
                && !name.starts_with(':')
                && self.spaced_names.len() < MOST_SPACED_NAMES
                && !self.spaced_names.contains(&name)
            {
                self.spaced_names.push(name);
            }
        }
    }

    /// Rewrites the location of each argument that a line declares, and that of its op.
    fn statement(&mut self, statement: Range<usize>) {
        self.floor = statement.start;
        let text = &self.text[statement.clone()];
        let mut from = 0;
        while let Some(start) = text[from..].find('%').map(|at| from + at + 1) {
            let rest = text[start..].trim_start_matches(is_in_name);
            from = text.len() - rest.len();
            if rest.starts_with(": ") {
                from += argument_length(rest);
                self.whole(statement.start + from);
            }
        }
        self.whole(statement.end);
    }

    /// Rewrites the location that ends at `end`, if there is one.
    fn whole(&mut self, end: usize) -> bool {
        let count = self.replacements.len();
        self.insert(end, ")");
        let start = self.call_site(end, 0);
        let Some(start) = start.filter(|&start| self.before(start).ends_with(' ')) else {
            self.replacements.truncate(count);
            return false;
        };
        self.insert(start, "loc(");
        self.replacements[count..].reverse();
        self.floor = end;
        true
    }

    /// Each of these gives the start of what ends at `end`.
    fn call_site(&mut self, end: usize, depth: usize) -> Option<usize> {
        let count = self.replacements.len();
        let (mut start, mut calls) = (self.single(end, depth)?, 0);
        while let Some(callee) = self.before(start).strip_suffix(" at ") {
            if calls > 0 {
                self.insert(start, "callsite(");
            }
            start = self.single(self.floor + callee.trim_ascii_end().len(), depth)?;
            calls += 1;
        }
        if calls > 0 {
            self.insert(start, "callsite(");
            let closers = std::iter::repeat_n((end..end, ")"), calls);
            self.replacements.splice(count..count, closers);
        }
        Some(start)
    }

    fn single(&mut self, end: usize, depth: usize) -> Option<usize> {
        let text = Some(self.before(end)).filter(|_| depth < MOST_NESTING)?;
        if let Some(start) = self.skip(end, "[unknown]") {
            self.replacements.push((start..end, "unknown"));
            return Some(start);
        }
        let number = text.trim_end_matches(|c: char| c.is_ascii_digit());
        match text.bytes().last()? {
            b'"' => self.string(end),
            b')' => {
                let child = self.call_site(end - 1, depth + 1)?;
                self.string(self.skip(child, "(")?)
            }
            b']' => self.fused(end, depth + 1),
            _ if number.ends_with("#loc") => self.skip(self.floor + number.len(), "#loc"),
            _ => self.file_position(text),
        }
    }

    fn fused(&mut self, end: usize, depth: usize) -> Option<usize> {
        let mut start = self.call_site(end - 1, depth)?;
        while let Some(end) = self.skip(start, ", ") {
            start = self.call_site(end, depth)?;
        }
        start = self.skip(start, "[")?;
        if self.before(start).ends_with('>') {
            let (text, mut open) = (self.before(start), 0);
            let brackets = text.rmatch_indices(['<', '>']);
            let mut brackets = brackets.filter(|&(at, _)| !text[..=at].ends_with("->"));
            let (first, _) = brackets.find(|&(_, bracket)| {
                open += if bracket == ">" { 1 } else { -1 };
                open == 0
            })?;
            start = self.floor + first;
        }
        self.insert(start, "fused");
        Some(start)
    }

    fn file_position(&mut self, text: &str) -> Option<usize> {
        let text = before_position(text)?;
        let spaced = self
            .spaced_names
            .iter()
            .filter(|&name| text.ends_with(name));
        let word = text.rsplit([' ', '(', '[']).next()?;
        // No part of an op starts with a slash.
        let absolute = text.rfind(" /").map(|at| &text[at + 1..]);
        let absolute = absolute.filter(|name| !name.contains(['"', ',', '(', '[', '<', ':']));
        let names = spaced.copied().chain(absolute).chain([word]);
        let length = names.map(str::len).max()?;
        let end = self.floor + text.len();
        if length == 0 || word.contains(['"', '%']) {
            return None;
        }
        self.insert(end, "\"");
        let start = end - length;
        let backslashes = self.text[start..end].rmatch_indices('\\');
        backslashes.for_each(|(at, _)| self.insert(start + at, "\\"));
        self.insert(start, "\"");
        Some(start)
    }

    fn string(&self, end: usize) -> Option<usize> {
        // The printer spells a quote in a string as `\22`.
        let inside = self.before(self.skip(end, "\"")?);
        Some(self.floor + inside.rfind('"')?)
    }

    fn skip(&self, end: usize, suffix: &str) -> Option<usize> {
        Some(self.floor + self.before(end).strip_suffix(suffix)?.len())
    }

    fn before(&self, end: usize) -> &'t str {
        self.text.get(self.floor..end).unwrap_or_default()
    }

    fn insert(&mut self, at: usize, text: &'static str) {
        self.replacements.push((at..at, text));
    }
}

fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || "_.$-".contains(c)
}

/// What stands before the `:1:2`, `:1:2 to :9` or `:1:2 to 3:4` that ends the text.
fn before_position(text: &str) -> Option<&str> {
    let digits = |c: char| c.is_ascii_digit();
    fn before_number(text: &str) -> Option<&str> {
        let rest = text.trim_end_matches(|c: char| c.is_ascii_digit());
        rest.strip_suffix(':').filter(|_| rest.len() < text.len())
    }
    let before_range = before_number(text)?.trim_end_matches(digits);
    before_number(before_number(
        before_range.strip_suffix(" to ").unwrap_or(text),
    )?)
}

/// The length of an argument's type, attributes and location.
fn argument_length(text: &str) -> usize {
    let (mut open, mut is_in_string, mut previous) = (0usize, false, 0);
    let end = text.bytes().position(|byte| {
        let is_arrow = std::mem::replace(&mut previous, byte) == b'-' && byte == b'>';
        match byte {
            b'"' => is_in_string = !is_in_string,
            _ if is_in_string || is_arrow => {}
            b',' | b')' if open == 0 => return true,
            b'(' | b'[' | b'{' | b'<' => open += 1,
            b')' | b']' | b'}' | b'>' => open = open.saturating_sub(1),
            _ => {}
        }
        false
    });
    end.unwrap_or(text.len())
}

#[cfg(test)]
mod tests {
    use crate::ir::Source;

    #[test]
    fn every_form_becomes_standard() {
        let pretty = r#"#loc1 = my dir/a.py:1:2
func.func @f(%a: (i1) -> i1 my dir/a.py:1:2, %b: i1 {x = "a, b"} [unknown]) {
  cf.assert %b, "no" "x"(C:\q.py:1:2 to :9)
 at <"m">[#loc1, b.py:3:4 to 5:6]
 at "y"
^bb1(%c: i1 /my b.py:7:8):  // pred: ^bb0
  cf.switch %b : i1, [
    default: ^bb1(%b : i1)
  ] #loc1
} a.mlir:1:1
"#;
        let standard = r#"#loc1 = loc("my dir/a.py":1:2)
func.func @f(%a: (i1) -> i1 loc("my dir/a.py":1:2), %b: i1 {x = "a, b"} loc(unknown)) {
  cf.assert %b, "no" loc(callsite("x"("C:\\q.py":1:2 to :9)
 at callsite(fused<"m">[#loc1, "b.py":3:4 to 5:6]
 at "y")))
^bb1(%c: i1 loc("/my b.py":7:8)):  // pred: ^bb0
  cf.switch %b : i1, [
    default: ^bb1(%b : i1)
  ] loc(#loc1)
} loc("a.mlir":1:1)
"#;
        let rewritten = Source::new("", pretty).replaced(super::standard_locations(pretty));
        assert_eq!(rewritten.text(), standard);
        assert!(super::standard_locations(standard).is_empty());
    }
}
