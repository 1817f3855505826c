//! Ownership SIL, with the comments and mangled names that make up most of a real dump.

use super::{Shape, Value, Writer};

const NEW: (&str, &str) = (
    "$s5bench4NodeCACycfC",
    "$@convention(method) (@thick Node.Type) -> @owned Node",
);
const TEST: (&str, &str) = (
    "$s5bench4testySbAA4NodeCF",
    "$@convention(thin) (@guaranteed Node) -> Bool",
);
const JOIN: (&str, &str) = (
    "$s5bench4joinyAA4NodeCAD_ADtF",
    "$@convention(thin) (@guaranteed Node, @guaranteed Node) -> @owned Node",
);

/// Many small functions.
pub const WIDE_SIL: Shape = Shape {
    extension: "sil",
    ..Shape::mlir("sil-wide", |writer| {
        writer.sil_prelude();
        while writer.has_room() {
            writer.sil_function(1, 0);
        }
    })
};

/// One function with a block for every nine instructions, and a live value for every hundred.
pub const DEEP_SIL: Shape = Shape {
    extension: "sil",
    ..Shape::mlir("sil-deep", |writer| {
        writer.sil_prelude();
        writer.sil_function((writer.size / 100).max(2), writer.size);
    })
};

impl Writer {
    fn sil_prelude(&mut self) {
        for line in ["sil_stage raw", "", "import Builtin", "import Swift", ""] {
            self.line(line);
        }
        for line in [
            "final class Node {",
            "  @_hasStorage final var next: Node { get set }",
            "}",
            "",
        ] {
            self.line(line);
        }
        for (name, signature) in [NEW, TEST, JOIN] {
            self.line(format_args!("sil @{name} : {signature}"));
        }
    }

    fn statement(&mut self, text: impl Into<String>) {
        let id = self.fresh();
        self.op(format_args!("{:47} // id: {id}", text.into()));
    }

    fn instruction(&mut self, text: impl Into<String>) -> Value {
        let result = self.fresh();
        let text = format!("{result} = {}", text.into());
        self.op(format_args!("{text:47} // user: %{}", result.0 + 1));
        result
    }

    fn sil_label(&mut self, block: usize, predecessors: &[usize]) {
        let predecessors: String = predecessors
            .iter()
            .map(|block| format!(" bb{block}"))
            .collect();
        self.label("");
        self.label(format_args!(
            "{:49} // Preds:{predecessors}",
            format!("bb{block}:")
        ));
    }

    fn apply(&mut self, (name, signature): (&str, &str), arguments: &[Value]) -> Value {
        self.line(format_args!("// function_ref {name}"));
        let callee = self.instruction(format!("function_ref @{name} : {signature}"));
        let arguments: Vec<_> = arguments.iter().map(Value::to_string).collect();
        self.instruction(format!(
            "apply {callee}({}) : {signature}",
            arguments.join(", ")
        ))
    }

    fn variable(&mut self, owned: Value) -> Value {
        let variable = self.instruction(format!("move_value [lexical] [var_decl] {owned}"));
        self.statement(format!(
            r#"debug_value {variable}, let, name "v{}""#,
            variable.0
        ));
        variable
    }

    /// A function with `count` owned values, and diamonds until the file has `until` instructions.
    fn sil_function(&mut self, count: usize, until: usize) {
        self.values = 0;
        let (given, name) = (
            self.fresh(),
            format!("$s5bench11step{:07}yyAA4NodeCF", self.ops),
        );
        self.line("");
        self.line(format!("// step{:07}(_:)", self.ops));
        self.region(
            format!("sil [ossa] @{name} : $@convention(thin) (@guaranteed Node) -> ()"),
            |writer| {
                writer.label(format_args!("bb0({given} : @guaranteed $Node):"));
                let mut live = Vec::new();
                for _ in 0..count {
                    let class = writer.instruction("metatype $@thick Node.Type");
                    let made = writer.apply(NEW, &[class]);
                    live.push(writer.variable(made));
                }
                let mut block = 0;
                while block == 0 || writer.ops + count < until {
                    writer.sil_diamond(block, given, &mut live);
                    block += 3;
                }
                for owned in live {
                    writer.statement(format!("destroy_value {owned}"));
                }
                let nothing = writer.instruction("tuple ()");
                writer.statement(format!("return {nothing}"));
            },
        );
    }

    /// One arm stores into an object. After the join, one live value makes way for a new one.
    fn sil_diamond(&mut self, block: usize, given: Value, live: &mut [Value]) {
        let [yes, no, join] = [1, 2, 3].map(|offset| block + offset);
        let slot = self.random.usize(..live.len());
        let (old, other) = (live[slot], self.pick(live));
        let borrowed = self.instruction(format!("begin_borrow {other}"));
        let answer = self.apply(TEST, &[borrowed]);
        self.statement(format!("end_borrow {borrowed}"));
        let flag = self.instruction(format!("struct_extract {answer}, #Bool._value"));
        self.statement(format!("cond_br {flag}, bb{yes}, bb{no}"));

        self.sil_label(yes, &[block]);
        let object = self.instruction(format!("begin_borrow {other}"));
        let copy = self.instruction(format!("copy_value {given}"));
        let field = self.instruction(format!("ref_element_addr {object}, #Node.next"));
        let access = self.instruction(format!("begin_access [modify] [dynamic] {field}"));
        self.statement(format!("assign {copy} to {access}"));
        self.statement(format!("end_access {access}"));
        self.statement(format!("end_borrow {object}"));
        self.statement(format!("br bb{join}"));

        self.sil_label(no, &[block]);
        self.statement(format!("br bb{join}"));

        self.sil_label(join, &[no, yes]);
        let borrowed = self.instruction(format!("begin_borrow {old}"));
        let joined = self.apply(JOIN, &[borrowed, given]);
        self.statement(format!("end_borrow {borrowed}"));
        live[slot] = self.variable(joined);
        self.statement(format!("destroy_value {old}"));
        if self.plants_fault() {
            let late = self.instruction(format!("copy_value {old}"));
            self.statement(format!("destroy_value {late}"));
        }
    }
}
