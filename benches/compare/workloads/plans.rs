//! One arena with very many buffers of mixed sizes, placed by first fit. Their size counts buffers.

use std::ops::Range;

use super::{Shape, Value, Writer};

const ARENA: &str = "memref<1048576xi8>";
const BUFFERS_PER_FAULT: usize = 1000;

/// A few buffers are live at a time, so each byte has thousands of tenants.
pub const PLAN: Shape = plan("plan", |writer| writer.planned_function(8, false));

/// Hundreds are live at a time, each for hundreds of ops.
pub const CROWDED_PLAN: Shape = plan("plan-crowded", |writer| writer.planned_function(200, false));

/// All of the plan is inside a loop, and a loop fills each buffer.
pub const LOOPED_PLAN: Shape = Shape {
    certainty: "may",
    ..plan("plan-loops", |writer| writer.planned_function(8, true))
};

const fn plan(name: &'static str, write: fn(&mut Writer)) -> Shape {
    Shape {
        rule: "buffer-overlap",
        ..Shape::mlir(name, write)
    }
}

struct Tenant {
    view: Value,
    kind: String,
    bytes: Range<usize>,
}

impl Writer {
    fn planned_function(&mut self, most_live: usize, has_loops: bool) {
        self.region(
            "func.func @planned(%x: f32, %n: index, %out: memref<f32>)",
            |writer| {
                writer.op("%c0 = arith.constant 0 : index");
                writer.op("%c1 = arith.constant 1 : index");
                writer.op(format_args!("%arena = memref.alloc() : {ARENA}"));
                match has_loops {
                    true => writer.region("scf.for %round = %c0 to %n step %c1", |writer| {
                        writer.tenants(most_live, true)
                    }),
                    false => writer.tenants(most_live, false),
                }
                writer.op(format_args!("memref.dealloc %arena : {ARENA}"));
                writer.op("func.return");
            },
        );
    }

    fn tenants(&mut self, most_live: usize, has_loops: bool) {
        // In the order of their offsets.
        let mut live: Vec<Tenant> = Vec::new();
        for number in 0..self.size {
            let size = 64 * self.random.usize(1..=64);
            let end_before = |slot: usize| live[..slot].last().map_or(0, |tenant| tenant.bytes.end);
            let fits = |&slot: &usize| end_before(slot) + size <= live[slot].bytes.start;
            let slot = (0..live.len()).find(fits).unwrap_or(live.len());
            let tenant = self.filled_tenant(end_before(slot)..end_before(slot) + size, has_loops);
            live.insert(slot, tenant);
            if live.len() > most_live {
                let dying = live.remove(self.random.usize(..live.len()));
                if number % BUFFERS_PER_FAULT == most_live {
                    let intruder = self.filled_tenant(dying.bytes.clone(), has_loops);
                    self.read_tenant(&intruder);
                    self.faults.push(self.lines + 1);
                }
                self.read_tenant(&dying);
            }
        }
    }

    fn filled_tenant(&mut self, bytes: Range<usize>, is_looped: bool) -> Tenant {
        let (length, kind) = (bytes.len() / 4, format!("memref<{}xf32>", bytes.len() / 4));
        let offset = self.define(format_args!("arith.constant {} : index", bytes.start));
        let view = self.define(format_args!(
            "memref.view %arena[{offset}][] : {ARENA} to {kind}"
        ));
        if is_looped {
            let at = self.fresh();
            self.region(format!("affine.for {at} = 0 to {length}"), |writer| {
                writer.op(format_args!("affine.store %x, {view}[{at}] : {kind}"));
            });
        } else {
            self.op(format_args!(
                "linalg.fill ins(%x : f32) outs({view} : {kind})"
            ));
        }
        Tenant { view, kind, bytes }
    }

    fn read_tenant(&mut self, Tenant { view, kind, .. }: &Tenant) {
        self.op(format_args!(
            "linalg.dot ins({view}, {view} : {kind}, {kind}) outs(%out : memref<f32>)"
        ));
    }
}
