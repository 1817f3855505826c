//! The comments that ask for a check to be left out.

use super::Providers;
use crate::cfg::cells;
use crate::ir::{OpId, Span};

pub(super) const FACTS: Providers = &[("ignored_by_comment", |batch, sink| {
    for member in &batch.members {
        let (source, own) = (&member.function.source, member.function[OpId::ROOT].span);
        if !own.is_in_source() {
            continue;
        }
        // A comment may stand above its first line, or at the end of its last.
        let above = source.line_around(own.start).start.saturating_sub(1);
        let lines = Span {
            start: source.line_around(above).start,
            end: source.line_around(own.end).end,
        };
        for check in source.ignored_checks(lines) {
            let check = sink.symbol(check);
            sink.row(cells![member.number, check]);
        }
    }
})];
