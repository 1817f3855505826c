//! The logs of `-sil-print-all` and its kin, and the function that the verifier prints as it crashes.

use crate::ir::{Module, Span};
use crate::lang::log::{Banner, Extent, LogFormat, Moment, Piece, depth_after, lines, names_value};

const BANNER: &str = "*** SIL ";
const VERIFIER: &str = "SIL verification failed";

pub(super) const FORMAT: LogFormat = LogFormat {
    banner_starts: &[BANNER, VERIFIER],
    banner,
    repairs: &[],
    is_foreign,
    pieces,
    prints_bare_ir: false,
    extent,
    nests_modules: false,
    is_named_by_banner: false,
};

fn banner(line: &str, number: u32) -> Option<Banner> {
    if line.starts_with(VERIFIER) {
        return Some(Banner::default());
    }
    let (_, rest) = line.strip_prefix(BANNER)?.split_once(' ')?;
    let (word, rest) = rest.split_once(' ')?;
    let name = rest.split_once(": ").map_or(rest, |(_, name)| name);
    Some(Banner {
        moment: Moment::of(word, name, line, number)?,
        ..Banner::default()
    })
}

fn is_foreign(line: &str) -> bool {
    let starts = ["bb", "//", "}", "[%", "[global", "sil", "<<<<<<<"];
    let is_label = line
        .split("//")
        .next()
        .is_some_and(|code| code.trim_end().ends_with(':'));
    !(starts.iter().any(|start| line.starts_with(start)) || is_label || names_value(line))
}

fn extent(module: &Module) -> Extent {
    match module.source.text().contains("\nsil_stage ") {
        true => Extent::Module,
        false => Extent::Functions,
    }
}

fn pieces(text: &str) -> Vec<Piece> {
    let find = |start: &str| lines(text).find(|(_, line)| line.starts_with(start));
    let piece = if text.starts_with(BANNER) {
        find(BANNER).and_then(|(_, banner)| dump(text, banner.len()))
    } else if text.starts_with(VERIFIER) {
        find("In function:").and_then(|(at, line)| dump(text, at + line.len()))
    } else {
        find("sil_stage ").map(|(at, _)| Piece::Ir(Span::new(at, text.len())))
    };
    piece.into_iter().collect()
}

/// The declarations and functions that follow `start` in an unbroken row.
fn dump(text: &str, start: usize) -> Option<Piece> {
    let (mut end, mut is_open, mut has_function) = (start, false, false);
    let mut first = start;
    for (at, line) in lines(text).skip_while(|&(at, _)| at < start) {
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
    is_open.then_some(cut).or(whole)
}
