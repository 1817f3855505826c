//! Memory accesses with alias tags.

use super::{Shape, Writer};

const OBJECTS: usize = 64;
const TYPES: [(&str, &str); 2] = [("int", "i32"), ("float", "f32")];

/// One function of `size` loads and stores on a few arrays. A fault loads a `float` where an `int` was stored.
pub const TAGGED: Shape = Shape {
    rule: "tbaa-conflict",
    ..Shape::mlir("tagged", |writer| {
        writer.line(r#"#root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">"#);
        writer.type_node("char", "root");
        for (name, _) in TYPES {
            writer.type_node(name, "char");
            writer.line(format_args!(
                "#{name}_tag = #llvm.tbaa_tag<base_type = #{name}, access_type = #{name}, offset = 0>"
            ));
        }
        let arrays: Vec<_> = (0..OBJECTS)
            .map(|index| (writer.fresh(), index % TYPES.len()))
            .collect();
        let parameters: Vec<_> = arrays
            .iter()
            .map(|(array, _)| format!("{array}: !llvm.ptr"))
            .collect();
        writer.region(format!("llvm.func @accesses({})", parameters.join(", ")), |writer| {
            while writer.has_room() {
                let (array, kind) = writer.pick(&arrays);
                let [(name, scalar), (other_name, other_scalar)] = [TYPES[kind], TYPES[1 - kind]];
                let (address, index) = (writer.fresh(), writer.random.usize(..256));
                // Only accesses count towards the size.
                writer.line(format_args!(
                    "{address} = llvm.getelementptr {array}[{index}] : (!llvm.ptr) -> !llvm.ptr, {scalar}"
                ));
                let tag = format!("{{tbaa = [#{name}_tag]}}");
                let read = writer.define(format_args!("llvm.load {address} {tag} : !llvm.ptr -> {scalar}"));
                writer.op(format_args!("llvm.store {read}, {address} {tag} : {scalar}, !llvm.ptr"));
                if writer.plants_fault() {
                    writer.define(format_args!(
                        "llvm.load {address} {{tbaa = [#{other_name}_tag]}} : !llvm.ptr -> {other_scalar}"
                    ));
                }
            }
            writer.op("llvm.return");
        });
    })
};

impl Writer {
    pub(super) fn type_node(&mut self, name: &str, parent: &str) {
        self.line(format_args!(
            r#"#{name} = #llvm.tbaa_type_desc<id = "{name}", members = {{<#{parent}, 0>}}>"#
        ));
    }
}
