//! Finding the IR in what an MLIR tool prints: the dump under a banner, and the modules that are its result.

use super::BANNER;
use crate::ir::Span;
use crate::lang::log::{Piece, depth_after, is_diagnostic, is_in_name, lines, names_value};

/// What a line outside all regions is.
#[derive(Clone, Copy, PartialEq)]
enum Line {
    /// A blank line or a comment.
    Filler,
    /// More of what the line before began.
    Continuation,
    Alias,
    Module,
    Op,
    /// It closes a region that was not opened here.
    Closer,
    Split,
    Noise,
}

fn classify(line: &str) -> Line {
    let (word, rest) = line.split_at(line.find(|c| !is_in_name(c)).unwrap_or(line.len()));
    let is_op_name = word.contains('.')
        && word.starts_with(char::is_alphabetic)
        && !word.ends_with('.')
        && (rest.is_empty() || rest.starts_with([' ', '(', '<']));
    match line.as_bytes() {
        b"// -----" => Line::Split,
        [] | [b'/', b'/', ..] | [b'{', b'-', b'#', ..] => Line::Filler,
        _ if line.trim_ascii_start().starts_with('}') => Line::Closer,
        [b' ' | b'\t' | b'{' | b')', ..] => Line::Continuation,
        [b'#' | b'!', second, ..] if !b"0123456789 ".contains(second) && line.contains(" = ") => {
            Line::Alias
        }
        _ if line.starts_with("\"builtin.module\"(") => Line::Module,
        _ if matches!(word, "module" | "builtin.module") && rest.contains('{') => Line::Module,
        [b'%' | b'"', ..] => Line::Op,
        _ if is_op_name => Line::Op,
        _ => Line::Noise,
    }
}

pub(super) fn is_foreign(line: &str) -> bool {
    // A conflict marker stays, so that the reader refuses it.
    let starts = ["^", "]", ">", "#-}", "return", "<<<<<<<"];
    classify(line) == Line::Noise
        && !starts.iter().any(|start| line.starts_with(start))
        && !names_value(line)
}

pub(super) fn pieces(text: &str) -> Vec<Piece> {
    let has_banner = text.starts_with(BANNER);
    let mut scan = Scan {
        text,
        expects_ir: has_banner,
        ..Scan::default()
    };
    let mut has_split = false;
    for (at, line) in lines(text) {
        let span = Span::new(at, at + line.len());
        if scan.depth > 0 {
            scan.extend(span, line);
        } else if scan.outside_regions(span, line, has_banner) == Line::Split {
            // The results of `--split-input-file` come in blocks of several, and cannot be told to their dumps.
            let follows_result = scan.pieces.len() > 1 || scan.has_noise;
            let is_in_block = follows_result && !text[span.end as usize..].trim().is_empty();
            if has_banner && !has_split && is_in_block {
                scan.pieces.truncate(1);
                scan.pieces.push(Piece::Split);
                return scan.pieces;
            }
            scan.pieces.push(Piece::Split);
            has_split = true;
        }
        if at < text.len() {
            scan.previous = line;
        }
    }
    scan.finish(text.ends_with('\n'))
}

#[derive(Default)]
struct Scan<'t> {
    text: &'t str,
    pieces: Vec<Piece>,
    current: Option<Span>,
    /// What the first line of the current piece is indented by.
    indentation: &'t str,
    /// Where the current piece ended before a blank line. What follows may be a scrap of standard output.
    sure_end: Option<u32>,
    /// Where the aliases start that may belong to the next module and not to the current one.
    aliases: Option<u32>,
    /// Whether a banner or a split marker was the last thing seen.
    expects_ir: bool,
    has_noise: bool,
    depth: usize,
    /// The end of the last whole function in a module.
    whole_until: usize,
    previous: &'t str,
}

impl<'t> Scan<'t> {
    fn outside_regions(&mut self, span: Span, line: &'t str, has_banner: bool) -> Line {
        if self.expects_ir {
            self.indentation = &line[..line.len() - line.trim_ascii_start().len()];
        }
        let kind = classify(line.strip_prefix(self.indentation).unwrap_or(line));
        let follows_blank = self.previous.is_empty();
        let is_in_piece = self.current.is_some();
        // Other output may come between a banner and its dump, and anywhere around IR with no banner.
        let may_start = self.pieces.is_empty() || !has_banner;
        match kind {
            Line::Filler if !is_in_piece || line.is_empty() => {}
            Line::Alias if follows_blank || !is_in_piece => {
                _ = self.aliases.get_or_insert(span.start)
            }
            Line::Alias | Line::Filler | Line::Continuation if self.aliases.is_some() => {}
            Line::Alias | Line::Filler => self.extend(span, line),
            Line::Continuation if is_in_piece && !follows_blank => self.extend(span, line),
            Line::Module if !self.is_quoted(span) => self.start(span, line),
            Line::Op if is_in_piece => {
                if follows_blank {
                    self.sure_end = self.current.map(|current| current.end);
                }
                self.aliases = None;
                self.extend(span, line);
            }
            Line::Op if self.expects_ir => self.start(span, line),
            Line::Op if may_start && line.contains(" @") && !self.is_quoted(span) => {
                self.start(span, line);
            }
            _ => {
                if kind == Line::Closer {
                    self.drop_scrap();
                }
                self.end_piece();
                (self.aliases, self.indentation) = (None, "");
                self.expects_ir = kind == Line::Split;
                self.has_noise |= kind != Line::Split && !self.pieces.is_empty();
            }
        }
        kind
    }

    /// Whether a diagnostic quotes the line: as the op that its message announces, or as source with a caret below.
    fn is_quoted(&self, span: Span) -> bool {
        let below = lines(&self.text[span.end as usize..]).nth(1);
        let is_caret = |line: &str| line.trim_ascii_start().trim_matches('~') == "^";
        self.previous.ends_with(':') && is_diagnostic(self.previous)
            || below.is_some_and(|(_, line)| is_caret(line))
    }

    fn start(&mut self, span: Span, line: &str) {
        self.end_piece();
        let start = self.aliases.take().unwrap_or(span.start);
        (self.current, self.expects_ir) = (Some(Span { start, ..span }), false);
        self.extend(span, line);
    }

    fn extend(&mut self, span: Span, line: &str) {
        self.current.iter_mut().for_each(|it| it.end = span.end);
        let outer = self.depth;
        self.depth = depth_after(line, outer);
        if (outer, self.depth) == (2, 1) {
            self.whole_until = span.end as usize;
        }
    }

    /// Takes what came after the last blank line out of the current piece, and gives it.
    fn drop_scrap(&mut self) -> Option<Span> {
        let (current, start) = (self.current.as_mut()?, self.sure_end.take()?);
        let end = std::mem::replace(&mut current.end, start);
        Some(Span { start, end })
    }

    fn end_piece(&mut self) {
        self.pieces.extend(self.current.take().map(Piece::Ir));
        self.sure_end = None;
    }

    fn finish(mut self, ends_with_newline: bool) -> Vec<Piece> {
        // Printers end every line, so a dump of one line is cut short if it has no end.
        let last = self.previous.trim_ascii_start();
        let is_closed = last.is_empty() || last.starts_with(['}', '#', '/']);
        let may_be_scrap = self.sure_end.is_some() && last.len() < self.previous.len();
        if self.depth > 0 || !is_closed && (!ends_with_newline || may_be_scrap) {
            let scrap = self.drop_scrap();
            let cut = scrap.or_else(|| self.current.take());
            self.end_piece();
            self.pieces.extend(cut.map(|span| Piece::Cut {
                span,
                whole_until: self.whole_until,
                open: usize::from(self.whole_until > span.start as usize),
            }));
        }
        self.end_piece();
        self.pieces
    }
}
