//! Where the IR is in the text after a banner. Compilers print diagnostics, timings and their
//! result in between, and stop anywhere when they crash.

use crate::ir::Span;

pub(super) enum Piece {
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

/// Each line with its offset, and without the space at its end.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut start = 0;
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
    ends.map(move |end| {
        let at = std::mem::replace(&mut start, end + 1);
        (at, text[at..end].trim_ascii_end())
    })
}

/// How many regions are open after `line`. Printers open one at the end of a line and close it at the start.
fn depth_after(line: &str, depth: usize) -> usize {
    let line = line.trim_ascii_start();
    let comment = memchr::memchr_iter(b'/', line.as_bytes()).find(|&at| {
        line[at..].starts_with("//") && line[..at].matches('"').count().is_multiple_of(2)
    });
    let code = line[..comment.unwrap_or(line.len())].trim_ascii_end();
    let closes = code.starts_with('}') || code.starts_with("#-}");
    let opens = code.ends_with('{') || code.ends_with("{-#");
    depth.saturating_sub(closes.into()) + usize::from(opens)
}

/// What a line outside all regions is, in an MLIR log.
#[derive(Clone, Copy, PartialEq)]
enum Line {
    /// A blank line, a comment, or more of what the line before began.
    Filler,
    Alias,
    Module,
    Op,
    Split,
    Noise,
}

fn classify(line: &str) -> Line {
    let is_name = |c: char| c.is_ascii_alphanumeric() || "_.$-".contains(c);
    let (word, rest) = line.split_at(line.find(|c| !is_name(c)).unwrap_or(line.len()));
    let is_op_name = word.contains('.')
        && word.starts_with(char::is_alphabetic)
        && (rest.is_empty() || rest.starts_with([' ', '(', '<']));
    match line.as_bytes() {
        b"// -----" => Line::Split,
        [] | [b' ' | b'\t' | b'{' | b')', ..] | [b'/', b'/', ..] => Line::Filler,
        [b'#' | b'!', second, ..] if !second.is_ascii_digit() && line.contains(" = ") => {
            Line::Alias
        }
        _ if line.starts_with("\"builtin.module\"(") => Line::Module,
        _ if matches!(word, "module" | "builtin.module") && rest.contains('{') => Line::Module,
        [b'%' | b'"', ..] => Line::Op,
        _ if is_op_name => Line::Op,
        _ => Line::Noise,
    }
}

/// The dump, and then the modules that the tool printed as its result.
pub(super) fn mlir(text: &str) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let (mut current, mut has_op) = (None::<Span>, false);
    // Where the aliases start that may belong to the next module and not to the current one.
    let mut aliases = None;
    let (mut depth, mut whole, mut previous) = (0, (0, 0), "");
    let mut is_fresh = true;
    for (at, line) in lines(text) {
        let end = at + line.len();
        let before = std::mem::replace(&mut previous, line);
        let kind = if depth > 0 {
            Line::Filler
        } else {
            classify(line)
        };
        let is_quoted = || {
            ["error: ", "warning: ", "note: ", "remark: "]
                .iter()
                .any(|level| before.contains(level))
        };
        match kind {
            Line::Alias if before.is_empty() || current.is_none() => _ = aliases.get_or_insert(at),
            Line::Alias | Line::Filler => {}
            Line::Module if (has_op || current.is_none()) && !is_quoted() => {
                pieces.extend(current.map(Piece::Ir));
                current = Some(Span::new(aliases.take().unwrap_or(at), end));
                (has_op, is_fresh) = (true, false);
            }
            Line::Module | Line::Op if is_fresh || current.is_some() => {
                current.get_or_insert(Span::new(aliases.unwrap_or(at), end));
                (aliases, has_op, is_fresh) = (None, true, false);
            }
            _ => {
                pieces.extend(current.take().map(Piece::Ir));
                (aliases, has_op, is_fresh) = (None, false, kind == Line::Split);
                pieces.extend(is_fresh.then_some(Piece::Split));
            }
        }
        if let Some(span) = &mut current {
            let is_aside = depth == 0 && (aliases.is_some() || line.is_empty());
            if !is_aside {
                span.end = end as u32;
            }
            let outer = std::mem::replace(&mut depth, 0);
            depth = depth_after(line, outer);
            if (outer, depth) == (2, 1) {
                whole = (end, depth);
            }
        }
    }
    // Printers end every line, so a dump of one line is cut short if it has no end.
    let is_open =
        depth > 0 || !text.ends_with('\n') && !previous.trim_start().starts_with(['}', '#', '/']);
    pieces.extend(current.map(|span| match is_open {
        true => Piece::Cut {
            span,
            whole_until: whole.0,
            open: whole.1,
        },
        false => Piece::Ir(span),
    }));
    pieces
}

/// The declarations and functions that follow the banner in an unbroken row.
pub(super) fn sil(text: &str) -> Vec<Piece> {
    let start = text.find('\n').map_or(text.len(), |at| at + 1);
    let (mut end, mut is_open, mut has_function) = (start, false, false);
    let mut first = start;
    for (at, line) in lines(text).skip(1) {
        if line.trim_start().starts_with("*** sub-pass") && !has_function && !is_open {
            (first, end) = (at + line.len(), at + line.len());
        } else if is_open {
            is_open = !line.starts_with('}');
            has_function |= !is_open;
        } else if line.starts_with("sil ") {
            is_open = depth_after(line, 0) > 0;
        } else if has_function
            && !(line.is_empty() || line.starts_with("//") || line.starts_with("sil_scope"))
        {
            break;
        }
        if !is_open && (line.starts_with("sil ") || line.starts_with('}')) {
            end = at + line.len();
        }
    }
    let cut = Piece::Cut {
        span: Span::new(first, text.len()),
        whole_until: if has_function { end } else { 0 },
        open: 0,
    };
    let whole = (end > first).then_some(Piece::Ir(Span::new(first, end)));
    is_open.then_some(cut).or(whole).into_iter().collect()
}

/// The plan that the text starts with.
pub(super) fn plan(text: &str) -> Vec<Piece> {
    let mut depth = 0;
    let is_closed = lines(text).any(|(_, line)| {
        depth = depth_after(line, depth);
        depth == 0
    });
    let span = Span::new(0, text.len());
    let cut = Piece::Cut {
        span,
        whole_until: 0,
        open: 0,
    };
    let split = lines(text).any(|(_, line)| line == "// -----");
    let mut pieces = vec![if is_closed { Piece::Ir(span) } else { cut }];
    pieces.extend(split.then_some(Piece::Split));
    pieces
}
