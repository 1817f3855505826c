//! The types that SIL writes after its operands. Only those of plain names are compared.

use super::normal::Normal;
use crate::ir::{Function, Module, OpId, Operand, Span};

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
    (!rest.trim_ascii_start().starts_with('&')).then_some(name)
}

/// The type without the modules and types that qualify its names.
pub(super) fn normal(text: &str, module: &Module) -> Option<Normal> {
    let text = text.strip_prefix('$')?;
    let is_mark = |it: char| "*<>,".contains(it);
    let mut normal = String::new();
    for part in text.split_inclusive(is_mark) {
        let last = part.trim().rsplit('.').next()?;
        let name = last.trim_end_matches(is_mark);
        let is_alias = !name.is_empty()
            && module
                .source()
                .text()
                .contains(&format!("typealias {name} "));
        if is_alias
            || ["any", "some"].contains(&name)
            || !name.chars().all(|it| it.is_alphanumeric() || it == '_')
        {
            return None;
        }
        normal += last;
    }
    Some(Normal::plain(&normal))
}
