//! Generated inputs. The same shape and size always give the same file.

mod buffers;
pub mod crowds;
mod plans;
mod programs;
mod schedules;
mod sil;
pub mod steep;
mod tag_reuse;
mod tags;
mod tasks;

use std::fmt;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::Outcome;

pub use buffers::{CALLS, CFG, FLAG_CHAIN, LOWERED_CHAIN, MANY, PIPELINE};
pub use plans::{CROWDED_PLAN, LOOPED_PLAN, PLAN};
pub use programs::{MODEL, NUMERICS, TWELVE_LINES};
pub use schedules::{LONG_SCHEDULE, MANY_SCHEDULES, NESTED_SCHEDULE};
pub use sil::{DEEP_SIL, WIDE_SIL};
pub use tag_reuse::TAGGED_REUSE;
pub use tags::TAGGED;
pub use tasks::{TASK_CHAIN, TASK_FAN};

const OPS_PER_FAULT: usize = 1000;

/// A kind of input, which can be written at any size.
#[derive(Clone, Copy)]
pub struct Shape {
    pub name: &'static str,
    extension: &'static str,
    /// The check that its planted faults are findings of.
    pub rule: &'static str,
    pub certainty: &'static str,
    write: fn(&mut Writer),
}

/// A file, and the lines where a checker must find a fault.
pub struct Workload {
    pub shape: Shape,
    pub path: PathBuf,
    pub faults: Vec<usize>,
}

impl Shape {
    const fn mlir(name: &'static str, write: fn(&mut Writer)) -> Self {
        Self {
            name,
            extension: "mlir",
            rule: "use-after-free",
            certainty: "must",
            write,
        }
    }

    /// Writes about `size` ops to a file in `folder`. `seed` tells files of one size apart.
    pub fn write(self, size: usize, seed: u64, folder: &Path) -> Outcome<Workload> {
        let path = folder.join(format!("{}-{size}-{seed}.{}", self.name, self.extension));
        let mut writer = Writer {
            out: BufWriter::new(File::create(&path)?),
            written: Ok(()),
            random: fastrand::Rng::with_seed(seed),
            size,
            ops: 0,
            lines: 0,
            values: 0,
            depth: 0,
            faults: Vec::new(),
        };
        (self.write)(&mut writer);
        writer.written?;
        writer.out.flush()?;
        Ok(Workload {
            shape: self,
            path,
            faults: writer.faults,
        })
    }
}

#[derive(Clone, Copy)]
struct Value(usize);

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "%{}", self.0)
    }
}

/// Streams lines to a file. A child's peak memory starts from its parent's, so no workload is held in memory.
struct Writer {
    out: BufWriter<File>,
    /// The first error, which is reported at the end.
    written: std::io::Result<()>,
    random: fastrand::Rng,
    size: usize,
    ops: usize,
    lines: usize,
    values: usize,
    depth: usize,
    faults: Vec<usize>,
}

impl Writer {
    fn has_room(&self) -> bool {
        self.ops < self.size
    }

    /// A line that is no op.
    fn line(&mut self, text: impl fmt::Display) {
        self.lines += 1;
        if self.written.is_ok() {
            self.written = writeln!(self.out, "{:indent$}{text}", "", indent = 2 * self.depth);
        }
    }

    fn op(&mut self, text: impl fmt::Display) {
        self.ops += 1;
        self.line(text);
    }

    /// An op at which a fault must be found.
    fn faulty(&mut self, op: impl fmt::Display) {
        self.faults.push(self.lines + 1);
        self.op(op);
    }

    /// A flag that is new each time. The module must declare `@coin`.
    fn coin(&mut self) -> Value {
        self.define("func.call @coin() : () -> i1")
    }

    fn fresh(&mut self) -> Value {
        self.values += 1;
        Value(self.values - 1)
    }

    /// An op with one result.
    fn define(&mut self, text: impl fmt::Display) -> Value {
        let result = self.fresh();
        self.op(format_args!("{result} = {text}"));
        result
    }

    /// An op whose last part is a region.
    fn region(&mut self, header: impl fmt::Display, body: impl FnOnce(&mut Self)) {
        self.op(format_args!("{header} {{"));
        self.depth += 1;
        body(self);
        self.depth -= 1;
        self.line("}");
    }

    fn label(&mut self, text: impl fmt::Display) {
        self.depth -= 1;
        self.line(text);
        self.depth += 1;
    }

    /// Whether a fault is due. If so, the caller makes its next line one.
    fn plants_fault(&mut self) -> bool {
        let is_due = self.has_room() && self.faults.len() * OPS_PER_FAULT <= self.ops;
        self.faults.extend(is_due.then_some(self.lines + 1));
        is_due
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.random.usize(..items.len())]
    }
}
