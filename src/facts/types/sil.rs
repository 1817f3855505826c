//! The types that SIL writes after its operands. Only those of plain names are compared.

use rustc_hash::FxHashSet;

use super::normal::Normal;
use crate::ir::{Function, OpId, Operand, Span};

/// The type in `%operand : $Type`, if it is a name with or without generic arguments.
pub(super) fn written_type<'f>(
    function: &'f Function,
    op: OpId,
    operand: &Operand,
) -> Option<&'f str> {
    let start = operand.at + function[operand.value].name.range().len() as u32;
    let rest = function.text(Span {
        start,
        end: function[op].span.end.max(start),
    });
    let text = rest
        .trim_ascii_start()
        .strip_prefix(':')?
        .trim_ascii_start();
    let mut depth = 0;
    let end = text.bytes().position(|byte| {
        depth += i32::from(byte == b'<') - i32::from(byte == b'>');
        depth <= 0 && (b",)".contains(&byte) || byte.is_ascii_whitespace())
    });
    let (name, rest) = text.split_at(end.unwrap_or(text.len()));
    let first = name.strip_prefix('$')?.trim_start_matches('*');
    let is_whole = first.starts_with(is_name_part)
        && !["any", "some"].contains(&first)
        && !rest.trim_ascii_start().starts_with('&');
    is_whole.then_some(name)
}

fn is_name_part(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The names that the source declares with `typealias`.
pub(super) fn aliases(source: &str) -> FxHashSet<&str> {
    const KEYWORD: &str = "typealias ";
    let starts = memchr::memmem::find_iter(source.as_bytes(), KEYWORD);
    let name = |start: usize| {
        source[start + KEYWORD.len()..]
            .split(|it| !is_name_part(it))
            .next()
    };
    starts.filter_map(name).collect()
}

/// The type without the modules and types that qualify its names.
pub(super) fn normal(text: &str, aliases: &FxHashSet<&str>) -> Option<Normal> {
    let is_mark = |it: char| "*<>,".contains(it);
    let mut normal = String::new();
    for part in text.strip_prefix('$')?.split_inclusive(is_mark) {
        let last = part.trim().rsplit('.').next()?;
        let name = last.trim_end_matches(is_mark);
        if aliases.contains(name) || !name.chars().all(is_name_part) {
            return None;
        }
        normal += last;
    }
    Some(Normal::plain(&normal))
}
