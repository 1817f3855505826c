//! Functions on buffers. Each buffer is freed once on every path.

use super::{Shape, Value, Writer};

const BUFFER: &str = "memref<64xf32>";

/// A buffer or a view, with its type.
type Memref = (Value, &'static str);

/// Small functions with loops, conditions and views.
pub const MANY: Shape = Shape::mlir("memref-many", |writer| {
    writer.declare_zeros();
    while writer.has_room() {
        let (flag, out) = (writer.fresh(), (writer.fresh(), BUFFER));
        let header = format!(
            "func.func @kernel_{}({flag}: i1, {}: {BUFFER})",
            writer.ops, out.0
        );
        writer.region(header, |writer| {
            let bounds = [0, 32, 1].map(|number| writer.index(number));
            for _ in 0..writer.random.usize(1..=2) {
                writer.kernel_loop(flag, out, bounds);
            }
            writer.op("func.return");
        });
    }
});

/// One function of diamonds and loops, with a live buffer for every hundred ops.
pub const CFG: Shape = Shape::mlir("memref-cfg", |writer| {
    writer.declare_zeros();
    let flag = writer.fresh();
    writer.region(format!("func.func @pipeline({flag}: i1)"), |writer| {
        let bounds = [0, 32, 1].map(|number| writer.index(number));
        let mut live: Vec<_> = (0..(writer.size / 100).max(2))
            .map(|_| writer.allocate())
            .collect();
        let mut dead = Vec::new();
        while writer.ops + live.len() < writer.size {
            writer.diamond(flag, bounds[0], &mut live, &mut dead);
            if writer.random.usize(..10) < 3 {
                writer.branch_loop(bounds, &live);
            }
        }
        live.into_iter().for_each(|buffer| writer.free(buffer));
        writer.op("func.return");
    });
});

/// A call graph in layers, about as deep as it is wide.
pub const CALLS: Shape = Shape::mlir("memref-calls", |writer| {
    writer.declare_zeros();
    let width = (writer.size / 20).isqrt().max(1);
    let mut node = 0;
    while writer.has_room() {
        let layer = node - node % width;
        writer.call_node(
            node,
            &(layer.saturating_sub(width)..layer).collect::<Vec<_>>(),
        );
        node += 1;
    }
});

/// Real output of the deallocation pipeline, over and over.
pub const PIPELINE: Shape = Shape::mlir("pipeline", |writer| {
    while writer.has_room() {
        for line in include_str!("pipeline.mlir").lines() {
            match line.trim_start().starts_with(['}', '^', '/']) {
                true => writer.line(line),
                false => writer.op(line),
            }
        }
    }
});

/// A buffer that each of `size` flags may replace with a new one, which is freed under that flag at the end.
pub const FLAG_CHAIN: Shape = Shape::mlir("flag-chain", |writer| {
    writer.declare_zeros();
    let flags: Vec<_> = (0..writer.size).map(|_| writer.fresh()).collect();
    let mut current = (writer.fresh(), BUFFER);
    let parameters: String = flags.iter().map(|flag| format!(", {flag}: i1")).collect();
    writer.region(
        format!("func.func @chain({}: {BUFFER}{parameters})", current.0),
        |writer| {
            let zero = writer.index(0);
            let mut links = Vec::new();
            for &flag in &flags {
                let next = (
                    writer.define(format_args!("scf.if {flag} -> ({BUFFER}) {{")),
                    BUFFER,
                );
                let new = writer.allocate();
                writer.update(current, new, zero);
                writer.op(format_args!("scf.yield {} : {BUFFER}", new.0));
                writer.line("} else {");
                writer.op(format_args!("scf.yield {} : {BUFFER}", current.0));
                writer.line("}");
                links.push((flag, next));
                current = next;
            }
            writer.update(current, current, zero);
            for (flag, buffer) in links {
                writer.region(format!("scf.if {flag}"), |writer| writer.free(buffer));
            }
            writer.op("func.return");
        },
    );
});

/// Such a chain of 20 flags after the deallocation pipeline, whatever the size.
pub const LOWERED_CHAIN: Shape = Shape::mlir("lowered-chain", |writer| {
    writer.line(include_str!("lowered-chain.mlir"));
});

impl Writer {
    fn index(&mut self, number: u32) -> Value {
        self.define(format_args!("arith.constant {number} : index"))
    }

    fn declare_zeros(&mut self) {
        self.line(format_args!(
            "memref.global \"private\" constant @zeros : {BUFFER} = dense<0.0>"
        ));
    }

    /// A buffer that is written at once, so that no read of it is a fault.
    fn allocate(&mut self) -> Memref {
        let buffer = self.define(format_args!("memref.alloc() : {BUFFER}"));
        let zeros = self.define(format_args!("memref.get_global @zeros : {BUFFER}"));
        self.op(format_args!(
            "memref.copy {zeros}, {buffer} : {BUFFER} to {BUFFER}"
        ));
        (buffer, BUFFER)
    }

    fn free(&mut self, (buffer, kind): Memref) {
        self.op(format_args!("memref.dealloc {buffer} : {kind}"));
    }

    /// Three ops, of which the first reads `from`.
    fn update(&mut self, from: Memref, to: Memref, at: Value) {
        let old = self.define(format_args!("memref.load {}[{at}] : {}", from.0, from.1));
        let name = self.pick(&["addf", "mulf"]);
        let new = self.define(format_args!("arith.{name} {old}, {old} : f32"));
        self.op(format_args!(
            "memref.store {new}, {}[{at}] : {}",
            to.0, to.1
        ));
    }

    fn kernel_loop(&mut self, flag: Value, out: Memref, [zero, end, step]: [Value; 3]) {
        let buffer = self.allocate();
        let (name, slice, kind) = self.pick(&[
            ("cast", "", "memref<?xf32>"),
            (
                "subview",
                "[16] [32] [1]",
                "memref<32xf32, strided<[1], offset: 16>>",
            ),
        ]);
        let view = (
            self.define(format_args!(
                "memref.{name} {}{slice} : {BUFFER} to {kind}",
                buffer.0
            )),
            kind,
        );
        let at = self.fresh();
        self.region(
            format!("scf.for {at} = {zero} to {end} step {step}"),
            |writer| {
                writer.update(out, view, at);
                if writer.random.bool() {
                    writer.region(format!("scf.if {flag}"), |writer| {
                        let scratch = writer.allocate();
                        writer.update(view, scratch, at);
                        writer.free(scratch);
                        writer.op("scf.yield");
                    });
                }
                writer.op("scf.yield");
            },
        );
        self.free(buffer);
        if self.plants_fault() {
            let freed = self.pick(&[buffer, view]);
            self.update(freed, out, zero);
        }
    }

    /// One in four frees a buffer on both arms, so that no single free dominates a later use.
    fn diamond(&mut self, flag: Value, at: Value, live: &mut [Memref], dead: &mut Vec<Memref>) {
        let number = self.ops;
        let doomed = (dead.is_empty() || self.random.usize(..4) == 0)
            .then(|| self.random.usize(..live.len()));
        self.op(format_args!(
            "cf.cond_br {flag}, ^then{number}, ^else{number}"
        ));
        for arm in ["then", "else"] {
            self.label(format_args!("^{arm}{number}:"));
            let (from, to) = (self.pick(live), self.pick(live));
            self.update(from, to, at);
            if let Some(slot) = doomed {
                self.free(live[slot]);
            }
            self.op(format_args!("cf.br ^join{number}"));
        }
        self.label(format_args!("^join{number}:"));
        if let Some(slot) = doomed {
            dead.push(std::mem::replace(&mut live[slot], self.allocate()));
        }
        if self.plants_fault() {
            let (from, to) = (self.pick(dead), self.pick(live));
            self.update(from, to, at);
        }
    }

    fn branch_loop(&mut self, [zero, end, step]: [Value; 3], live: &[Memref]) {
        let (number, at) = (self.ops, self.fresh());
        self.op(format_args!("cf.br ^head{number}({zero} : index)"));
        self.label(format_args!("^head{number}({at}: index):"));
        let goes_on = self.define(format_args!("arith.cmpi slt, {at}, {end} : index"));
        self.op(format_args!(
            "cf.cond_br {goes_on}, ^body{number}, ^done{number}"
        ));
        self.label(format_args!("^body{number}:"));
        let (from, scratch) = (self.pick(live), self.allocate());
        self.update(from, scratch, at);
        self.free(scratch);
        let next = self.define(format_args!("arith.addi {at}, {step} : index"));
        self.op(format_args!("cf.br ^head{number}({next} : index)"));
        self.label(format_args!("^done{number}:"));
    }

    fn call_make(&mut self, node: usize) -> Memref {
        (
            self.define(format_args!("func.call @make_{node}() : () -> {BUFFER}")),
            BUFFER,
        )
    }

    fn call_with(&mut self, role: &str, node: usize, buffer: Memref) {
        self.op(format_args!(
            "func.call @{role}_{node}({}) : ({BUFFER}) -> ()",
            buffer.0
        ));
    }

    /// Four functions: one makes a buffer, one borrows it, one frees it, and a task calls all three.
    /// The first three hand their work to nodes `below`, if there are any.
    fn call_node(&mut self, node: usize, below: &[usize]) {
        let [maker, first, second, dropper] = [(); 4].map(|()| self.random.choice(below).copied());
        self.region(format!("func.func @make_{node}() -> {BUFFER}"), |writer| {
            let (made, _) = match maker {
                Some(maker) => writer.call_make(maker),
                None => writer.allocate(),
            };
            writer.op(format_args!("func.return {made} : {BUFFER}"));
        });
        let given = (self.fresh(), BUFFER);
        self.region(
            format!("func.func @use_{node}({}: {BUFFER})", given.0),
            |writer| {
                let zero = writer.index(0);
                writer.update(given, given, zero);
                for user in first.into_iter().chain(second) {
                    writer.call_with("use", user, given);
                }
                writer.op("func.return");
            },
        );
        self.region(
            format!("func.func @drop_{node}({}: {BUFFER})", given.0),
            |writer| {
                match dropper {
                    Some(dropper) => writer.call_with("drop", dropper, given),
                    None => writer.free(given),
                }
                writer.op("func.return");
            },
        );
        self.region(format!("func.func @task_{node}()"), |writer| {
            let made = writer.call_make(node);
            writer.call_with("use", node, made);
            let zero = writer.index(0);
            let read = writer.define(format_args!("memref.load {}[{zero}] : {BUFFER}", made.0));
            writer.call_with("drop", node, made);
            if writer.plants_fault() {
                writer.op(format_args!(
                    "memref.store {read}, {}[{zero}] : {BUFFER}",
                    made.0
                ));
            }
            writer.op("func.return");
        });
    }
}
