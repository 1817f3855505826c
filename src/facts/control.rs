//! The facts of control flow.

use super::State;
use crate::cfg::{Batch, Id, Ids, Point, Site, Taken, cells};
use crate::datalog::Sink;
use crate::ir::OpId;
use crate::tables::Role;

pub(super) const FACTS: &[(&str, State)] = &[
    ("op_block", |batch, sink| {
        sink.reserve(batch.points.len());
        for (number, point) in (0..).zip(&batch.points) {
            sink.row(cells![number, point.block]);
        }
    }),
    ("block_start", |batch, sink| {
        sink.reserve(batch.block_starts.len());
        for (block, &point) in (0..).zip(&batch.block_starts) {
            sink.row(cells![block, point]);
        }
    }),
    ("block_function", |batch, sink| {
        sink.reserve(batch.block_starts.len());
        for member in &batch.members {
            member
                .blocks
                .clone()
                .for_each(|block| sink.row(cells![block, member.number]));
        }
    }),
    ("edge", |batch, sink| {
        sink.reserve(batch.edges.len());
        batch
            .edges
            .iter()
            .for_each(|edge| sink.row(cells![edge.from, edge.to]))
    }),
    ("decided_edge", |batch, sink| {
        for edge in &batch.edges {
            if edge.guard.is_some() || batch.taken(edge) != Taken::Otherwise {
                sink.row(cells![edge.from, edge.to]);
            }
        }
    }),
    ("flag_edge", |batch, sink| {
        for edge in &batch.edges {
            if let Some((flag, truth)) = edge.guard {
                sink.row(cells![edge.from, edge.to, flag, u32::from(truth)]);
            }
        }
    }),
    ("case_edge", |batch, sink| {
        for edge in &batch.edges {
            if let Taken::Case(switched, case) = batch.taken(edge) {
                let case = sink.number(case);
                sink.row(cells![edge.from, edge.to, switched, case]);
            }
        }
    }),
    ("set_edge", |batch, sink| {
        for edge in &batch.edges {
            if let Taken::InSet(flag, truth) = batch.taken(edge) {
                sink.row(cells![edge.from, edge.to, flag, u32::from(truth)]);
            }
        }
    }),
    ("idle_loop_edge", |batch, sink| {
        for edge in batch
            .edges
            .iter()
            .filter(|it| batch.taken(it) == Taken::Never)
        {
            sink.row(cells![edge.from, edge.to]);
        }
    }),
    ("entry_block", |batch, sink| {
        for member in batch.members.iter().filter(|member| !member.is_declaration) {
            sink.row(cells![member.number, batch.block_of(member.points.start)]);
        }
    }),
    ("exit_block", |batch, sink| {
        for member in batch.members.iter().filter(|member| member.has_body()) {
            sink.row(cells![
                member.number,
                batch.block_of(member.points.end.previous())
            ]);
        }
    }),
    ("exit", |batch, sink| {
        batch
            .exits
            .iter()
            .for_each(|&point| sink.row(cells![point]))
    }),
    ("unreachable", |batch, sink| {
        batch
            .unreachable
            .iter()
            .for_each(|&block| sink.row(cells![block]))
    }),
    ("resumes_at", |batch, sink| {
        batch
            .resumes
            .iter()
            .for_each(|&(op, resume)| sink.row(cells![op, resume]))
    }),
    ("passes", |batch, sink| {
        for edge in &batch.edges {
            for &(from, to) in &batch.moves[edge.moves.start as usize..edge.moves.end as usize] {
                sink.row(cells![edge.at, from, to]);
            }
        }
    }),
    ("in_unknown_region", |batch, sink| {
        for_each_in_unknown_region(batch, |point, parent| {
            if !matches!(batch.site(point), Site::Op(_)) {
                sink.row(cells![batch.block_of(point), parent]);
            }
        });
    }),
    ("yields_to_unknown", yields_to_unknown),
];

/// Visits each point in the regions of an op with no `flow`, with the innermost such op.
fn for_each_in_unknown_region(batch: &Batch<'_>, mut visit: impl FnMut(Point, Point)) {
    let is_unknown = |&(op, _): &(Point, Point)| {
        batch.entry(op).flow.is_none() && batch.site(op) != Site::Op(OpId::ROOT)
    };
    let mut spans: Vec<_> = batch.resumes.iter().copied().filter(is_unknown).collect();
    spans.sort_unstable_by(|a, b| b.cmp(a));
    let mut open: Vec<(Point, Point)> = Vec::new();
    while let Some(outermost) = spans.pop() {
        open.push(outermost);
        for point in (Ids {
            start: outermost.0.plus(1),
            end: outermost.1.plus(1),
        }) {
            open.pop_if(|&mut (_, resume)| resume == point);
            if let Some(&(parent, _)) = open.last() {
                visit(point, parent);
            }
            open.extend(spans.pop_if(|&mut (op, _)| op == point));
        }
    }
}

fn yields_to_unknown(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    for_each_in_unknown_region(batch, |point, parent| {
        let member = batch.member_at(point);
        if let Site::Op(op) = batch.site(point)
            && member.function.parent_op(op).map(Site::Op) == Some(batch.site(parent))
        {
            for value in batch
                .entry(point)
                .find(Role::Yields, member.function, op)
                .values()
            {
                sink.row(cells![point, member.value(value), parent]);
            }
        }
    });
}
