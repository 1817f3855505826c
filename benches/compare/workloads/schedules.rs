//! Transform schedules. Every match asks for a tag of its own, so no two of them overlap.

use super::{Shape, Value, Writer};

const HANDLE: &str = "!transform.any_op";
const NESTING: usize = 8;

/// Small named sequences.
pub const MANY_SCHEDULES: Shape = Shape::mlir("transform-many", |writer| {
    writer.schedule_module(|writer| {
        while writer.has_room() {
            writer.named_sequence(|writer, root| {
                for _ in 0..writer.random.usize(1..=4) {
                    let matched = writer.find(root, "linalg.matmul");
                    let rewrites = writer.random.usize(1..=3);
                    let last = (0..rewrites).fold(matched, |handle, _| writer.rewrite(handle));
                    writer.annotate(&[last], &[matched]);
                    writer.op(format_args!(
                        "transform.structured.vectorize {last} : {HANDLE}"
                    ));
                }
            });
        }
    });
});

/// One block with a live handle for every ten ops, each consumed far from its definition.
pub const LONG_SCHEDULE: Shape = Shape::mlir("transform-long", |writer| {
    writer.schedule_module(|writer| {
        writer.named_sequence(|writer, root| {
            let count = (writer.size / 10).max(2);
            let mut live: Vec<_> = (0..count)
                .map(|_| writer.find(root, "linalg.matmul"))
                .collect();
            let mut dead = Vec::new();
            while writer.has_room() {
                let slot = &mut live[writer.random.usize(..count)];
                dead.push(*slot);
                *slot = writer.rewrite(*slot);
                writer.annotate(&live, &dead);
            }
        });
    });
});

/// One sequence of nests in which `foreach` and `sequence` alternate.
pub const NESTED_SCHEDULE: Shape = Shape::mlir("transform-nested", |writer| {
    writer.schedule_module(|writer| {
        writer.named_sequence(|writer, root| {
            while writer.has_room() {
                writer.nest(root, &mut Vec::new(), &mut Vec::new());
            }
        });
    });
});

impl Writer {
    fn schedule_module(&mut self, body: impl FnOnce(&mut Self)) {
        self.region("module attributes {transform.with_named_sequence}", body);
    }

    fn named_sequence(&mut self, body: impl FnOnce(&mut Self, Value)) {
        let (number, root) = (self.ops, self.fresh());
        let header = format!(
            "transform.named_sequence @schedule_{number}({root}: {HANDLE} {{transform.readonly}})"
        );
        self.region(header, |writer| {
            body(writer, root);
            writer.op("transform.yield");
        });
    }

    fn find(&mut self, scope: Value, name: &str) -> Value {
        let filter = format!(
            r#"ops{{["{name}"]}} attributes {{tag = {} : i64}}"#,
            self.ops
        );
        self.define(format_args!(
            "transform.structured.match {filter} in {scope} : ({HANDLE}) -> {HANDLE}"
        ))
    }

    /// Consumes a handle, and gives one to the op that replaces it.
    fn rewrite(&mut self, target: Value) -> Value {
        if self.random.usize(..10) < 3 {
            return self.define(format_args!(
                "transform.structured.generalize {target} : ({HANDLE}) -> {HANDLE}"
            ));
        }
        let (tiled, around, size) = (self.fresh(), self.fresh(), self.pick(&[4, 8, 16, 32]));
        self.op(format_args!(
            "{tiled}, {around} = transform.structured.tile_using_for {target} tile_sizes [{size}] \
             : ({HANDLE}) -> ({HANDLE}, {HANDLE})"
        ));
        tiled
    }

    fn annotate(&mut self, live: &[Value], dead: &[Value]) {
        let handles = if self.plants_fault() { dead } else { live };
        let handle = self.pick(handles);
        self.op(format_args!(
            r#"transform.annotate {handle} "seen" : {HANDLE}"#
        ));
    }

    /// `live` and `dead` have a handle from each level around this one.
    fn nest(&mut self, scope: Value, live: &mut Vec<Value>, dead: &mut Vec<Value>) {
        let [kept, spent] = [(); 2].map(|()| self.find(scope, "linalg.matmul"));
        self.rewrite(spent);
        live.push(kept);
        dead.push(spent);
        self.annotate(live, dead);
        if live.len() <= NESTING {
            let (loops, inner) = (self.find(scope, "scf.for"), self.fresh());
            let header = match live.len() % 2 {
                0 => format!("transform.sequence {loops} : {HANDLE} failures(propagate)"),
                _ => format!("transform.foreach {loops} : {HANDLE}"),
            };
            self.region(header, |writer| {
                writer.label(format_args!("^bb0({inner}: {HANDLE}):"));
                writer.nest(inner, live, dead);
                writer.op("transform.yield");
            });
        }
        live.pop();
        dead.pop();
        self.rewrite(kept);
    }
}
