//! What `rules/packs/paths` needs to put a function's effects in order: its straight runs, and
//! each effect's position in its table entry. What happens along them is for the rules to say.

mod positions;
mod post_dominators;
mod segments;

use super::Providers;
use crate::cfg::{Batch, cells};
use crate::datalog::Sink;
use segments::{Segments, Test};

pub(super) const FACTS: Providers = &[
    ("effect_position", positions::state),
    ("post_dominator", post_dominators::state),
    ("segment_function", |batch, sink| {
        for (segment, &function) in (0..).zip(&batch.shared(Segments::new).functions) {
            sink.row(cells![segment, function]);
        }
    }),
    ("op_segment", |batch, sink| {
        for (point, segment) in (0..).zip(&batch.shared(Segments::new).of_points) {
            if let Some(segment) = *segment {
                sink.row(cells![point, segment]);
            }
        }
    }),
    ("segment_jump", |batch, sink| {
        let segments = batch.shared(Segments::new);
        for jump in segments.jumps.iter().filter(|jump| jump.guard.is_none()) {
            sink.row(cells![jump.from, segments.target_of(jump), jump.edge]);
        }
    }),
    ("segment_branch", |batch, sink| {
        let segments = batch.shared(Segments::new);
        let truths = ["zero", "nonzero"].map(|truth| sink.symbol(truth));
        for jump in &segments.jumps {
            if let Some((Test::Flag(flag), holds)) = jump.guard {
                let truth = truths[usize::from(holds)];
                sink.row(cells![
                    jump.from,
                    segments.target_of(jump),
                    flag,
                    truth,
                    jump.edge
                ]);
            }
        }
    }),
    ("segment_case", |batch, sink| {
        let segments = batch.shared(Segments::new);
        let truths = ["zero", "nonzero"].map(|truth| sink.symbol(truth));
        for jump in &segments.jumps {
            if let Some((Test::Case(value, number), holds)) = jump.guard {
                let (next, number) = (segments.target_of(jump), sink.number(number));
                let truth = truths[usize::from(holds)];
                sink.row(cells![jump.from, next, value, number, truth, jump.edge]);
            }
        }
    }),
    ("segment_range", |batch, sink| {
        let segments = batch.shared(Segments::new);
        let truths = ["zero", "nonzero"].map(|truth| sink.symbol(truth));
        for jump in &segments.jumps {
            if let Some((Test::Range(value, least, most), holds)) = jump.guard {
                let [least, most] = [least, most].map(|end| sink.number(end));
                let (next, truth) = (segments.target_of(jump), truths[usize::from(holds)]);
                sink.row(cells![
                    jump.from, next, value, least, most, truth, jump.edge
                ]);
            }
        }
    }),
    ("segment_call", |batch, sink| {
        state(batch, sink, |segments| &segments.calls)
    }),
    ("segment_move", |batch, sink| {
        state(batch, sink, |segments| &segments.moves)
    }),
    ("segment_omits", |batch, sink| {
        state(batch, sink, |segments| &segments.omissions)
    }),
    ("first_segments", |batch, sink| {
        state(batch, sink, |segments| &segments.firsts)
    }),
    ("last_segment", |batch, sink| {
        state(batch, sink, |segments| &segments.lasts)
    }),
];

fn state<const WIDTH: usize>(
    batch: &Batch<'_>,
    sink: &mut Sink<'_>,
    rows: fn(&Segments) -> &[[u32; WIDTH]],
) {
    for row in rows(&batch.shared(Segments::new)) {
        sink.row(row);
    }
}
