//! Fixed texts: sources for real compilers, and one short function.

use super::{Shape, Writer};

/// About how many ops Flang makes of `numerics.f90`.
const OPS_OF_NUMERICS: usize = 6_000;
/// About how many ops the dumps of `model.mlir` have together.
const OPS_OF_MODEL_LOG: usize = 8_000;

/// Fortran modules, as many as give that many ops, and a main program that uses the first ones.
pub const NUMERICS: Shape = Shape {
    extension: "f90",
    ..Shape::mlir("fortran", |writer| {
        let text = include_str!("numerics.f90");
        let (modules, main) = text.split_at(text.find("\nprogram ").unwrap_or(text.len()));
        writer.repeat(modules, "lab_", OPS_OF_NUMERICS);
        writer.line(main.replace("lab_", "lab_0_"));
    })
};

/// Models on tensors, as many as give a pass log of that many ops.
pub const MODEL: Shape = Shape::mlir("model-log", |writer| {
    writer.repeat(include_str!("model.mlir"), "@net_", OPS_OF_MODEL_LOG);
});

/// The same twelve lines, whatever the size.
pub const TWELVE_LINES: Shape = Shape::mlir("twelve-lines", |writer| {
    writer.region("func.func @tile(%n: index, %x: f32) -> f32", |writer| {
        writer.op("%c0 = arith.constant 0 : index");
        writer.op("%c1 = arith.constant 1 : index");
        writer.op("%buffer = memref.alloc() : memref<64xf32>");
        writer.region("scf.for %i = %c0 to %n step %c1", |writer| {
            writer.op("memref.store %x, %buffer[%i] : memref<64xf32>");
        });
        writer.op("%view = memref.cast %buffer : memref<64xf32> to memref<?xf32>");
        writer.op("memref.dealloc %buffer : memref<64xf32>");
        writer.faulty("%y = memref.load %view[%c0] : memref<?xf32>");
        writer.op("return %y : f32");
    });
});

impl Writer {
    /// Copies of `text`, each counted as `ops`, with their number after each `prefix`.
    fn repeat(&mut self, text: &str, prefix: &str, ops: usize) {
        for copy in 0..self.size.div_ceil(ops) {
            self.line(text.replace(prefix, &format!("{prefix}{copy}_")));
        }
    }
}
