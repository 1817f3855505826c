//! Between the editor's places, which count lines from 0 and columns in UTF-16, and bytes and paths.

use std::path::{Path, PathBuf};

use lsp_types::{Position, Range, Uri};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use tenure::Location;
use tenure::ir::LineColumn;

/// The bytes of a line without its ending, which is `\n`, `\r\n` or `\r`. After the last line all are empty.
pub fn line(text: &str, number: u32) -> std::ops::Range<usize> {
    let bytes = text.as_bytes();
    let mut start = 0;
    let mut ends = memchr::memchr2_iter(b'\n', b'\r', bytes);
    for _ in 0..number {
        let end = ends.find(|&at| !bytes[at..].starts_with(b"\r\n"));
        let Some(end) = end else {
            return text.len()..text.len();
        };
        start = end + 1;
    }
    start..ends.next().unwrap_or(text.len())
}

/// The bytes of the position's line that come before it. A column past the line's end stands for that end.
fn before(text: &str, position: Position) -> std::ops::Range<usize> {
    let line = line(text, position.line);
    let mut units = 0;
    let rest = text[line.clone()].trim_start_matches(|character: char| {
        units += character.len_utf16();
        units <= position.character as usize
    });
    line.start..line.end - rest.len()
}

pub fn offset(text: &str, position: Position) -> usize {
    before(text, position).end
}

pub fn line_column(text: &str, position: Position) -> LineColumn {
    LineColumn {
        line: position.line.saturating_add(1),
        column: text[before(text, position)].chars().count() as u32 + 1,
    }
}

/// Where a text has characters that take two units of UTF-16. Its other columns count as characters do.
#[derive(Default)]
pub struct WideCharacters(Vec<LineColumn>);

impl WideCharacters {
    pub fn of(text: &str) -> Self {
        let mut places = Vec::new();
        for (line, own) in (1..).zip(text.lines()).filter(|(_, own)| !own.is_ascii()) {
            let wide = (1..).zip(own.chars()).filter(|(_, it)| it.len_utf16() == 2);
            places.extend(wide.map(|(column, _)| LineColumn { line, column }));
        }
        Self(places)
    }

    /// The range in that text, of which the location's own source may lack prefixes and colour.
    pub fn range(&self, Location { source, span }: &Location) -> Range {
        let [start, end] = [span.start, span.end.max(span.start)].map(|offset| {
            let place = source.line_column(offset);
            let before = |column| {
                self.0
                    .partition_point(|&it| it < LineColumn { column, ..place })
            };
            let wide = before(place.column) - before(1);
            Position::new(place.line - 1, place.column - 1 + wide as u32)
        });
        Range::new(start, end)
    }
}

/// The file that a URI names. A text that was never saved has none.
pub fn path(uri: &Uri) -> Option<PathBuf> {
    let rest = uri.as_str().strip_prefix("file:")?;
    let rest = percent_decode_str(rest).decode_utf8_lossy();
    let local = rest.strip_prefix("//").filter(|path| path.starts_with('/'));
    let path = local.unwrap_or(&rest);
    let has_drive = cfg!(windows) && path.as_bytes().get(2) == Some(&b':');
    Some(
        path.strip_prefix('/')
            .filter(|_| has_drive)
            .unwrap_or(path)
            .into(),
    )
}

pub fn uri(path: &Path) -> Option<Uri> {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
        .remove(b'/')
        .remove(b'.')
        .remove(b'-')
        .remove(b'_');
    let path = std::path::absolute(path).ok()?;
    let path = path.to_str()?.trim_start_matches(r"\\?\");
    let path = path.replace(std::path::MAIN_SEPARATOR, "/");
    let escaped = utf8_percent_encode(path.trim_start_matches('/'), ESCAPED);
    format!("file:///{escaped}").parse().ok()
}
