//! Inputs on which a naive analysis or report takes the square of the size. `size` counts the steps of each.

use super::{Shape, Value, Writer};

const BUFFER: &str = "memref<8xf32>";
const HANDLE: &str = "!transform.any_op";

const fn finding(rule: &'static str, certainty: &'static str, shape: Shape) -> Shape {
    Shape {
        rule,
        certainty,
        ..shape
    }
}

/// Views of views, each of which is used after the buffer was freed.
pub const FAULTY_VIEWS: Shape = Shape::mlir("faulty-views", |writer| {
    writer.plain_function(|writer| {
        let mut views = vec![writer.allocation()];
        for number in 0..writer.size {
            let from = views[number];
            views.push(writer.define(format_args!("memref.cast {from} : {BUFFER} to {BUFFER}")));
        }
        writer.op(format_args!("memref.dealloc {} : {BUFFER}", views[0]));
        for view in &views[1..] {
            writer.faulty(format_args!("memref.store %x, {view}[%i] : {BUFFER}"));
        }
    });
});

pub const LEAKS_ON_ONE_LINE: Shape = finding(
    "leak",
    "must",
    Shape::mlir("leaks-on-one-line", |writer| {
        writer.plain_function(|writer| {
            let leaks =
                (0..writer.size).map(|number| format!("%b{number} = memref.alloc() : {BUFFER} "));
            writer.line(leaks.collect::<String>());
            writer.faults = vec![writer.lines; writer.size];
        });
    }),
);

/// Leaks whose locations are ever deeper call sites.
pub const LOCATION_CHAIN: Shape = finding(
    "leak",
    "must",
    Shape::mlir("location-chain", |writer| {
        writer.line(r#"#l0 = loc("model.py":1:1)"#);
        for number in 0..writer.size {
            writer.line(format_args!(
                "#l{} = loc(callsite(#l{number} at #l0))",
                number + 1
            ));
        }
        writer.plain_function(|writer| {
            for number in 0..writer.size {
                writer.faulty(format_args!(
                    "%b{number} = memref.alloc() : {BUFFER} loc(#l{number})"
                ));
            }
        });
    }),
);

/// One buffer, which any of the frees before each free may have freed.
pub const GUARDED_FREES: Shape = finding(
    "double-free",
    "may",
    Shape::mlir("guarded-frees", |writer| {
        writer.plain_function(|writer| {
            let free = format!("memref.dealloc {} : {BUFFER}", writer.allocation());
            writer.perhaps(|writer| writer.op(&free));
            for _ in 0..writer.size {
                writer.perhaps(|writer| writer.faulty(&free));
            }
            writer.faulty(&free);
        });
    }),
);

/// A switch whose cases all free the buffer that is used after it.
pub const WIDE_SWITCH: Shape = finding(
    "use-after-free",
    "may",
    Shape::mlir("wide-switch", |writer| {
        writer.plain_function(|writer| {
            writer.op("scf.index_switch %i");
            for number in 0..writer.size {
                writer.region(format!("case {number}"), |writer| {
                    writer.op(format_args!("memref.dealloc %given : {BUFFER}"));
                    writer.op("scf.yield");
                });
            }
            writer.region("default", |writer| writer.op("scf.yield"));
            writer.faulty(format_args!("memref.store %x, %given[%i] : {BUFFER}"));
        });
    }),
);

/// C's `p = malloc(n); if (!p) goto fail;`, where the middle rung forgets its free.
pub const NULL_LADDER: Shape = finding(
    "leak",
    "must",
    Shape::mlir("null-ladder", |writer| {
        writer.line("llvm.func @malloc(i64) -> !llvm.ptr");
        writer.line("llvm.func @free(!llvm.ptr)");
        writer.region("llvm.func @ladder(%n: i64)", |writer| {
            let (size, null) = (writer.size, writer.define("llvm.mlir.zero : !llvm.ptr"));
            for rung in 0..size {
                writer
                    .faults
                    .extend((rung == size / 2).then_some(writer.lines + 1));
                writer.op(format_args!(
                    "%p{rung} = llvm.call @malloc(%n) : (i64) -> !llvm.ptr"
                ));
                let failed = writer.define(format_args!(
                    r#"llvm.icmp "eq" %p{rung}, {null} : !llvm.ptr"#
                ));
                writer.op(format_args!(
                    "llvm.cond_br {failed}, ^fail{rung}, ^ok{rung}"
                ));
                writer.label(format_args!("^ok{rung}:"));
            }
            writer.op(format_args!("llvm.br ^fail{size}"));
            for rung in (0..size).rev() {
                writer.label(format_args!("^fail{}:", rung + 1));
                if rung != size / 2 {
                    writer.op(format_args!(
                        "llvm.call @free(%p{rung}) : (!llvm.ptr) -> ()"
                    ));
                }
                writer.op(format_args!("llvm.br ^fail{rung}"));
            }
            writer.label("^fail0:");
            writer.op("llvm.return");
        });
    }),
);

/// The same as unoptimised C has it, with each pointer in a stack slot.
pub const SLOT_LADDER: Shape = finding(
    "leak",
    "must",
    Shape::mlir("slot-ladder", |writer| {
        writer.line("llvm.func @malloc(i64) -> !llvm.ptr");
        writer.line("llvm.func @free(!llvm.ptr)");
        writer.region("llvm.func @ladder(%n: i64)", |writer| {
            let (size, null) = (writer.size, writer.define("llvm.mlir.zero : !llvm.ptr"));
            let one = writer.define("llvm.mlir.constant(1 : i32) : i32");
            let slot = format!("llvm.alloca {one} x !llvm.ptr : (i32) -> !llvm.ptr");
            let slots: Vec<_> = (0..size).map(|_| writer.define(&slot)).collect();
            let load = |rung: usize| format!("llvm.load {} : !llvm.ptr -> !llvm.ptr", slots[rung]);
            for (rung, slot) in slots.iter().enumerate() {
                writer
                    .faults
                    .extend((rung == size / 2).then_some(writer.lines + 1));
                let new = writer.define("llvm.call @malloc(%n) : (i64) -> !llvm.ptr");
                writer.op(format_args!(
                    "llvm.store {new}, {slot} : !llvm.ptr, !llvm.ptr"
                ));
                let loaded = writer.define(load(rung));
                let failed = writer.define(format_args!(
                    r#"llvm.icmp "eq" {loaded}, {null} : !llvm.ptr"#
                ));
                writer.op(format_args!(
                    "llvm.cond_br {failed}, ^fail{rung}, ^ok{rung}"
                ));
                writer.label(format_args!("^ok{rung}:"));
            }
            for rung in (0..size).rev() {
                if rung != size / 2 {
                    let loaded = writer.define(load(rung));
                    writer.op(format_args!(
                        "llvm.call @free({loaded}) : (!llvm.ptr) -> ()"
                    ));
                }
                writer.op(format_args!("llvm.br ^fail{rung}"));
                writer.label(format_args!("^fail{rung}:"));
            }
            writer.op("llvm.return");
        });
    }),
);

/// A choice among all buffers, which is used before any is freed. One more buffer is freed twice.
pub const SELECT_CHAIN: Shape = finding(
    "double-free",
    "must",
    Shape::mlir("select-chain", |writer| {
        writer.plain_function(|writer| {
            let buffers: Vec<_> = (0..writer.size).map(|_| writer.allocation()).collect();
            let chosen = buffers[1..].iter().fold(buffers[0], |earlier, buffer| {
                let flag = writer.coin();
                writer.define(format_args!(
                    "arith.select {flag}, {buffer}, {earlier} : {BUFFER}"
                ))
            });
            writer.op(format_args!("memref.store %x, {chosen}[%i] : {BUFFER}"));
            for buffer in buffers {
                writer.op(format_args!("memref.dealloc {buffer} : {BUFFER}"));
            }
            writer.another_freed_twice();
        });
    }),
);

/// A loop that rotates all buffers by one place in each round. One more buffer is freed twice.
pub const ROTATING_LOOP: Shape = finding(
    "double-free",
    "must",
    Shape::mlir("rotating-loop", |writer| {
        writer.plain_function(|writer| {
            let size = writer.size;
            let inits: Vec<_> = (0..size)
                .map(|number| format!("%a{number} = {}", writer.allocation()))
                .collect();
            let next: Vec<_> = (1..=size)
                .map(|number| format!("%a{}", number % size))
                .collect();
            let (inits, types) = (inits.join(", "), vec![BUFFER; size].join(", "));
            let header = format!(
                "%r:{size} = scf.for %j = %i to %i step %i iter_args({inits}) -> ({types})"
            );
            writer.region(header, |writer| {
                writer.op(format_args!("memref.store %x, %a0[%i] : {BUFFER}"));
                writer.op(format_args!("scf.yield {} : {types}", next.join(", ")));
            });
            for number in 0..size {
                writer.op(format_args!("memref.dealloc %r#{number} : {BUFFER}"));
            }
            writer.another_freed_twice();
        });
    }),
);

/// Buffers that are held across branches which jump all over.
pub const TANGLED_FLOW: Shape = Shape::mlir("tangled-flow", |writer| {
    writer.plain_function(|writer| {
        let size = writer.size;
        let buffers: Vec<_> = (0..size).map(|_| writer.allocation()).collect();
        writer.op("cf.br ^b0");
        for (number, buffer) in buffers.iter().enumerate() {
            writer.label(format_args!("^b{number}:"));
            writer.op(format_args!("memref.store %x, {buffer}[%i] : {BUFFER}"));
            let (flag, next, far) = (writer.coin(), number + 1, (7919 * number + 3) % size);
            writer.op(format_args!("cf.cond_br {flag}, ^b{next}, ^b{far}"));
        }
        writer.label(format_args!("^b{size}:"));
        for buffer in buffers {
            writer.op(format_args!("memref.dealloc {buffer} : {BUFFER}"));
        }
    });
});

/// Stores to one address, each under a condition and a tag of its own. A load after each denies the earlier ones.
pub const MANY_TAGS: Shape = finding(
    "tbaa-conflict",
    "may",
    Shape::mlir("many-tags", |writer| {
        writer.line(r#"#root = #llvm.tbaa_root<id = "root">"#);
        for number in 0..writer.size {
            let kind = format!("#t{number}");
            writer.line(format_args!(
                r#"{kind} = #llvm.tbaa_type_desc<id = "t{number}", members = {{<#root, 0>}}>"#
            ));
            writer.line(format_args!(
                "#g{number} = #llvm.tbaa_tag<base_type = {kind}, access_type = {kind}, offset = 0>"
            ));
        }
        writer.region("llvm.func @f(%p: !llvm.ptr, %x: i32, %c: i1)", |writer| {
            for number in 0..writer.size {
                let tag = format!("{{tbaa = [#g{number}]}}");
                writer.op(format_args!(
                    "llvm.cond_br %c, ^store{number}, ^load{number}"
                ));
                writer.label(format_args!("^store{number}:"));
                writer.op(format_args!("llvm.store %x, %p {tag} : i32, !llvm.ptr"));
                writer.op(format_args!("llvm.br ^load{number}"));
                writer.label(format_args!("^load{number}:"));
                writer
                    .faults
                    .extend((number > 0).then_some(writer.lines + 1));
                writer.define(format_args!("llvm.load %p {tag} : !llvm.ptr -> i32"));
            }
            writer.op("llvm.return");
        });
    }),
);

/// Matches that each search the one before. The outermost is consumed, and the innermost used.
pub const NESTED_MATCHES: Shape = finding(
    "invalidated-handle",
    "must",
    Shape::mlir("nested-matches", |writer| {
        writer.region("module attributes {transform.with_named_sequence}", |writer| {
        let header = format!("transform.named_sequence @__transform_main(%h0: {HANDLE} {{transform.readonly}})");
        writer.region(header, |writer| {
            let size = writer.size;
            for outer in 0..size {
                let search = format!(r#"transform.structured.match ops{{["scf.for"]}} in %h{outer}"#);
                writer.op(format_args!("%h{} = {search} : ({HANDLE}) -> {HANDLE}", outer + 1));
            }
            writer.op(format_args!("transform.loop.unroll %h1 {{factor = 2}} : {HANDLE}"));
            writer.faulty(format_args!("transform.print %h{size} : {HANDLE}"));
            writer.op("transform.yield");
        });
    });
    }),
);

/// One value, which each of many branches destroys.
pub const SIL_CONSUMES: Shape = Shape {
    extension: "sil",
    ..finding(
        "double-free",
        "may",
        Shape::mlir("sil-consumes", |writer| {
            writer.sil_branches("destroy_value %o")
        }),
    )
};

/// The first branch destroys it, and the others use it, ever further away.
pub const SIL_FAR_USES: Shape = Shape {
    extension: "sil",
    ..finding(
        "use-after-free",
        "may",
        Shape::mlir("sil-far-uses", |writer| {
            writer.sil_branches("fix_lifetime %o")
        }),
    )
};

/// A log of a function pass over a chain of calls. Its last run frees the argument of the last callee twice.
pub const LOGGED_CALL_CHAIN: Shape = Shape {
    extension: "log",
    ..finding(
        "double-free",
        "must",
        Shape::mlir("logged-call-chain", |writer| {
            let size = writer.size;
            for (run, number) in (1..=3).flat_map(|run| (0..size).map(move |number| (run, number)))
            {
                writer.line("// -----// IR Dump After CSE (cse) //----- //");
                writer.region(
                    format!("func.func private @g{number}(%b: {BUFFER}, %i: index, %x: f32)"),
                    |writer| {
                        (0..run).for_each(|_| {
                            writer.op(format_args!("memref.store %x, %b[%i] : {BUFFER}"))
                        });
                        if number + 1 < size {
                            writer.op(format_args!(
                                "call @g{}(%b, %i, %x) : ({BUFFER}, index, f32) -> ()",
                                number + 1
                            ));
                        } else if run == 3 {
                            writer.op(format_args!("memref.dealloc %b : {BUFFER}"));
                            writer.faulty(format_args!("memref.dealloc %b : {BUFFER}"));
                        }
                        writer.op("return");
                    },
                );
                writer.line("");
            }
        }),
    )
};

impl Writer {
    fn plain_function(&mut self, body: impl FnOnce(&mut Self)) {
        self.line("func.func private @coin() -> i1");
        self.region(
            format!("func.func @f(%given: {BUFFER}, %i: index, %x: f32)"),
            |writer| {
                body(writer);
                writer.op("func.return");
            },
        );
    }

    fn allocation(&mut self) -> Value {
        self.define(format_args!("memref.alloc() : {BUFFER}"))
    }

    fn another_freed_twice(&mut self) {
        let free = format!("memref.dealloc {} : {BUFFER}", self.allocation());
        self.op(&free);
        self.faulty(&free);
    }

    fn perhaps(&mut self, body: impl FnOnce(&mut Self)) {
        let flag = self.coin();
        self.region(format!("scf.if {flag}"), body);
    }

    /// Branches of which the first destroys `%o`, and each other one has the instruction.
    fn sil_branches(&mut self, instruction: &str) {
        self.line("sil_stage raw");
        self.line("class Node {}");
        self.region(
            "sil [ossa] @f : $@convention(thin) (@owned Node, Builtin.Int1) -> ()",
            |writer| {
                writer.label("bb0(%o : @owned $Node, %c : $Builtin.Int1):");
                for first in (1..).step_by(3).take(writer.size) {
                    let (second, join) = (first + 1, first + 2);
                    writer.op(format_args!("cond_br %c, bb{first}, bb{second}"));
                    writer.label(format_args!("bb{first}:"));
                    match first {
                        1 => writer.op("destroy_value %o"),
                        _ => writer.faulty(instruction),
                    }
                    writer.op(format_args!("br bb{join}"));
                    writer.label(format_args!("bb{second}:"));
                    writer.op(format_args!("br bb{join}"));
                    writer.label(format_args!("bb{join}:"));
                }
                writer.op("unreachable");
            },
        );
    }
}
