//! The fields and cases that instructions name, and the blocks that a switch on those leads to.

use super::{body_blocks, with_ownership};
use crate::cfg::{Batch, Member, Point, cells};
use crate::datalog::Sink;
use crate::facts::Providers;
use crate::ir::{Function, Name, OpId, Span, Successor};
use crate::lang::sil::read::signature::element_len;
use crate::tables::OpEntry;

pub(crate) const FACTS: Providers = &[
    ("member", member),
    ("forks_to", forks_to),
    ("case_edge", case_edge),
];

/// What follows the op's first operand: `Pair.left` for `#Pair.left`, or a number, or a type.
pub(super) fn member_path(function: &Function, op: OpId) -> Option<&str> {
    let after = function.text_after(op, function.operands(op).first()?);
    // No type holds a `#`, so the operand's need not be read.
    if let Some(hash) = memchr::memchr(b'#', after.as_bytes())
        && after[..hash].trim_ascii_end().ends_with(',')
    {
        let path = &after[hash + 1..];
        let end = memchr::memchr3(b' ', b',', b'!', path.as_bytes());
        return Some(&path[..end.unwrap_or(path.len())]);
    }
    let rest = after[element_len(after.as_bytes())..]
        .strip_prefix(',')?
        .trim_ascii_start();
    Some(rest[..element_len(rest.as_bytes())].trim_ascii_end())
}

/// A field or case without its type, as declarations name it.
fn last_name(path: &str) -> &str {
    let name = path.rsplit('.').next().filter(|_| !path.starts_with('$'));
    name.unwrap_or(path).trim_matches('`')
}

fn member(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    let relations = ["projects_field", "projects_payload", "sets_case"].map(Name::new);
    let names_one = |entry: &OpEntry| {
        entry
            .effects
            .iter()
            .any(|it| relations.contains(&it.relation))
    };
    let ossa: Vec<_> = with_ownership(batch).map(|member| member.id).collect();
    batch.for_each_op(names_one, |member, point, op, _| {
        if ossa.binary_search(&member.id).is_ok()
            && let Some(path) = member_path(member.function, op)
        {
            let name = sink.symbol(last_name(path));
            sink.row(cells![point, name]);
        }
    });
}

/// Visits each successor of a terminator that has several, with its position and its header.
fn for_each_fork<'m>(
    batch: &Batch<'m>,
    mut visit: impl FnMut(&Member<'m>, Point, u32, &Successor, Point),
) {
    for member in with_ownership(batch) {
        let function = member.function;
        let forks = body_blocks(function).filter_map(|block| function[block].last_op);
        for op in forks.filter(|&op| function.successors(op).len() > 1) {
            for (index, successor) in (0..).zip(function.successors(op)) {
                let header = batch.header_of(member, successor.block);
                if let Some((point, header)) = batch.point_of(member, op).zip(header) {
                    visit(member, point, index, successor, header);
                }
            }
        }
    }
}

fn forks_to(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    for_each_fork(batch, |_, point, index, _, header| {
        sink.row(cells![point, index, header])
    });
}

fn case_edge(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    for_each_fork(batch, |member, point, _, successor, header| {
        let start = batch.site(point).span(member.function).start;
        let before = member.function.text(Span {
            start,
            end: successor.at.max(start),
        });
        if let Some(case) = before.trim_ascii_end().strip_suffix("!enumelt:") {
            let name = sink.symbol(last_name(case));
            sink.row(cells![header, name]);
        }
    });
}
