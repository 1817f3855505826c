//! One function with `size` buffers that must be followed path by path. Each has one double free, of its middle buffer.

use super::{Shape, Value, Writer};

const BUFFER: &str = "memref<64xf32>";

const fn crowd(name: &'static str, write: fn(&mut Writer)) -> Shape {
    Shape {
        rule: "double-free",
        ..Shape::mlir(name, write)
    }
}

/// Buffers that each have a flag of their own and are all alive at once. An argument stands in for the missing ones.
pub const OPTIONAL: Shape = crowd("optional-buffers", |writer| {
    writer.optional_buffers(|writer, buffer| {
        writer.op(format_args!(
            "memref.copy {buffer}, %given : {BUFFER} to {BUFFER}"
        ));
    });
});

/// The same, where one callee does the work.
pub const OPTIONAL_IN_CALLS: Shape = crowd("optional-in-calls", |writer| {
    writer.optional_buffers(|writer, buffer| {
        writer.op(format_args!(
            "func.call @touch({buffer}) : ({BUFFER}) -> ()"
        ));
    });
    writer.region(
        format!("func.func private @touch(%buffer: {BUFFER})"),
        |writer| {
            writer.op(format_args!(
                "memref.copy %buffer, %buffer : {BUFFER} to {BUFFER}"
            ));
            writer.op("func.return");
        },
    );
});

/// Such buffers, freed by one `bufferization.dealloc`.
pub const WIDE_DEALLOC: Shape = crowd("wide-dealloc", |writer| {
    writer.crowded_function(|writer| {
        let optional: Vec<_> = (0..writer.size).map(|_| writer.optional_buffer()).collect();
        let list = |spell: fn(&(Value, Value)) -> String| {
            optional.iter().map(spell).collect::<Vec<_>>().join(", ")
        };
        writer.op(format_args!(
            "bufferization.dealloc ({} : {}) if ({})",
            list(|(buffer, _)| buffer.to_string()),
            list(|_| BUFFER.into()),
            list(|(_, flag)| flag.to_string()),
        ));
        let (buffer, flag) = optional[optional.len() / 2];
        writer.region(format!("scf.if {flag}"), |writer| writer.free_again(buffer));
    });
});

/// A growing vector, which each of many branches may replace.
pub const BRANCH_SEQUENCE: Shape = crowd("branch-sequence", |writer| {
    writer.crowded_function(|writer| {
        let mut current = writer.new_buffer();
        for number in 0..writer.size {
            let flag = writer.coin();
            let next = writer.define(format_args!("scf.if {flag} -> ({BUFFER}) {{"));
            writer.replace(current, number);
            writer.line("} else {");
            writer.op(format_args!("scf.yield {current} : {BUFFER}"));
            writer.line("}");
            current = next;
        }
        writer.op(format_args!("memref.dealloc {current} : {BUFFER}"));
    });
});

/// A buffer that goes through loop after loop, each of which replaces it.
pub const LOOP_SEQUENCE: Shape = crowd("loop-sequence", |writer| {
    writer.crowded_function(|writer| {
        let mut current = writer.new_buffer();
        for number in 0..writer.size {
            let (at, carried) = (writer.fresh(), writer.fresh());
            current = writer.define(format_args!(
                "scf.for {at} = %start to %end step %step iter_args({carried} = {current}) -> ({BUFFER}) {{"
            ));
            writer.replace(carried, number);
            writer.line("}");
        }
        writer.op(format_args!("memref.dealloc {current} : {BUFFER}"));
    });
});

/// One `scf.if` with a result for each buffer.
pub const WIDE_IF: Shape = crowd("wide-if", |writer| {
    writer.crowded_function(|writer| {
        let (flag, count) = (writer.coin(), writer.size);
        let types = vec![BUFFER; count].join(", ");
        writer.op(format_args!("%all:{count} = scf.if {flag} -> ({types}) {{"));
        for end in ["} else {", "}"] {
            let made: Vec<_> = (0..count)
                .map(|_| writer.new_buffer().to_string())
                .collect();
            writer.op(format_args!("scf.yield {} : {types}", made.join(", ")));
            writer.line(end);
        }
        for number in 0..count {
            writer.free_numbered(format_args!("%all#{number}"), number);
        }
    });
});

/// Each buffer is kept in a stack slot of its own, as in unoptimised C.
pub const STACK_SLOTS: Shape = crowd("stack-slots", |writer| {
    writer.crowded_function(|writer| {
        let count = writer.size;
        let fill = |_| {
            let slot = writer.define(format_args!("memref.alloca() : memref<{BUFFER}>"));
            let buffer = writer.new_buffer();
            writer.op(format_args!(
                "memref.store {buffer}, {slot}[] : memref<{BUFFER}>"
            ));
            slot
        };
        let slots: Vec<_> = (0..count).map(fill).collect();
        for (number, slot) in slots.into_iter().enumerate() {
            let buffer = writer.define(format_args!("memref.load {slot}[] : memref<{BUFFER}>"));
            writer.free_numbered(buffer, number);
        }
    });
});

/// A return after each allocation, which forgets every buffer. So each of them may leak.
pub const EARLY_EXITS: Shape = Shape {
    rule: "leak",
    certainty: "may",
    ..Shape::mlir("early-exits", |writer| {
        writer.crowded_function(|writer| {
            let mut buffers = Vec::new();
            for number in 0..writer.size {
                writer.faults.push(writer.lines + 1);
                buffers.push(writer.new_buffer());
                let flag = writer.coin();
                writer.op(format_args!("cf.cond_br {flag}, ^out{number}, ^on{number}"));
                writer.label(format_args!("^out{number}:"));
                writer.op("func.return");
                writer.label(format_args!("^on{number}:"));
            }
            for buffer in buffers {
                writer.op(format_args!("memref.dealloc {buffer} : {BUFFER}"));
            }
        });
    })
};

const HEAP: &str = "!fir.heap<!fir.array<?xf32>>";
const BOX: &str = "!fir.box<!fir.heap<!fir.array<?xf32>>>";

/// A Fortran routine whose work arrays are each allocated under a switch, used if allocated, and freed at the end.
pub const ALLOCATABLES: Shape = Shape {
    extension: "fir",
    ..crowd("allocatables", |writer| {
        writer.line("func.func private @coin() -> i1");
        writer.region("func.func @_QPstep(%size: index, %total: f32)", |writer| {
            writer.op("%null = arith.constant 0 : i64");
            let count = writer.size;
            let declare = |_| {
                let slot = writer.define(format_args!("fir.alloca {BOX}"));
                writer.point_box_at(slot, format_args!("fir.zero_bits {HEAP}"));
                slot
            };
            let slots: Vec<_> = (0..count).map(declare).collect();
            for &slot in &slots {
                let flag = writer.coin();
                writer.region(format!("fir.if {flag}"), |writer| {
                    writer.point_box_at(slot, "fir.allocmem !fir.array<?xf32>, %size");
                });
            }
            for &slot in &slots {
                writer.if_allocated(slot, |writer, array| {
                    let element = writer.define(format_args!(
                        "fir.coordinate_of {array}, %size : ({HEAP}, index) -> !fir.ref<f32>"
                    ));
                    writer.op(format_args!(
                        "fir.store %total to {element} : !fir.ref<f32>"
                    ));
                });
            }
            for (number, &slot) in slots.iter().enumerate() {
                writer.if_allocated(slot, |writer, array| {
                    writer.op(format_args!("fir.freemem {array} : {HEAP}"));
                    if number == writer.size / 2 {
                        writer.faulty(format_args!("fir.freemem {array} : {HEAP}"));
                    }
                    writer.point_box_at(slot, format_args!("fir.zero_bits {HEAP}"));
                });
            }
            writer.op("func.return");
        });
    })
};

impl Writer {
    fn crowded_function(&mut self, body: impl FnOnce(&mut Self)) {
        self.line("func.func private @coin() -> i1");
        let header =
            format!("func.func @crowd(%given: {BUFFER}, %start: index, %end: index, %step: index)");
        self.region(header, |writer| {
            body(writer);
            writer.op("func.return");
        });
    }

    fn new_buffer(&mut self) -> Value {
        self.define(format_args!("memref.alloc() : {BUFFER}"))
    }

    fn free_again(&mut self, buffer: impl std::fmt::Display) {
        self.faulty(format_args!("memref.dealloc {buffer} : {BUFFER}"));
    }

    /// Frees the buffer with that number, and the middle one twice.
    fn free_numbered(&mut self, buffer: impl std::fmt::Display, number: usize) {
        self.op(format_args!("memref.dealloc {buffer} : {BUFFER}"));
        if number == self.size / 2 {
            self.free_again(buffer);
        }
    }

    /// The body of a region that yields a new buffer for an old one.
    fn replace(&mut self, old: Value, number: usize) {
        let new = self.new_buffer();
        self.free_numbered(old, number);
        self.op(format_args!("scf.yield {new} : {BUFFER}"));
    }

    /// A buffer, and the flag that says whether it is new.
    fn optional_buffer(&mut self) -> (Value, Value) {
        let flag = self.coin();
        let buffer = self.define(format_args!("scf.if {flag} -> ({BUFFER}) {{"));
        let new = self.new_buffer();
        self.op(format_args!("scf.yield {new} : {BUFFER}"));
        self.line("} else {");
        self.op(format_args!("scf.yield %given : {BUFFER}"));
        self.line("}");
        (buffer, flag)
    }

    fn optional_buffers(&mut self, work: fn(&mut Self, Value)) {
        self.crowded_function(|writer| {
            let optional: Vec<_> = (0..writer.size).map(|_| writer.optional_buffer()).collect();
            for (number, (buffer, flag)) in optional.into_iter().enumerate() {
                work(writer, buffer);
                writer.region(format!("scf.if {flag}"), |writer| {
                    writer.free_numbered(buffer, number)
                });
            }
        });
    }

    /// Gives the descriptor in the slot the address that the op makes.
    fn point_box_at(&mut self, slot: Value, op: impl std::fmt::Display) {
        let address = self.define(op);
        let shape = self.define("fir.shape %size : (index) -> !fir.shape<1>");
        let boxed = self.define(format_args!(
            "fir.embox {address}({shape}) : ({HEAP}, !fir.shape<1>) -> {BOX}"
        ));
        self.op(format_args!(
            "fir.store {boxed} to {slot} : !fir.ref<{BOX}>"
        ));
    }

    fn address_in(&mut self, slot: Value) -> Value {
        let boxed = self.define(format_args!("fir.load {slot} : !fir.ref<{BOX}>"));
        self.define(format_args!("fir.box_addr {boxed} : ({BOX}) -> {HEAP}"))
    }

    fn if_allocated(&mut self, slot: Value, body: impl FnOnce(&mut Self, Value)) {
        let address = self.address_in(slot);
        let number = self.define(format_args!("fir.convert {address} : ({HEAP}) -> i64"));
        let flag = self.define(format_args!("arith.cmpi ne, {number}, %null : i64"));
        self.region(format!("fir.if {flag}"), |writer| {
            let array = writer.address_in(slot);
            body(writer, array);
        });
    }
}
