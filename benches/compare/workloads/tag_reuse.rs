//! Tagged accesses that all meet in one array.

use super::Shape;

/// One function that keeps putting an array to a new use, at unknown indices and across branches.
/// Every load could pair with every store, and half of those pairs have tags that deny each other.
pub const TAGGED_REUSE: Shape = Shape {
    rule: "tbaa-conflict",
    ..Shape::mlir("tagged-reuse", |writer| {
        writer.line(r#"#root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">"#);
        let tags = ["int", "float"].map(|name| {
            writer.type_node(name, "root");
            writer.line(format_args!(
                "#{name}_tag = #llvm.tbaa_tag<base_type = #{name}, access_type = #{name}, offset = 0>"
            ));
            format!("{{tbaa = [#{name}_tag]}}")
        });
        writer.region("llvm.func @reuse(%array: !llvm.ptr, %x: i32, %c: i1)", |writer| {
            let mut round = 0;
            while writer.has_room() {
                let (tag, other) = (&tags[round % 2], &tags[1 - round % 2]);
                // Only accesses count towards the size.
                writer.line(format_args!("%i{round} = llvm.mul %x, %x : i32"));
                writer.line(format_args!(
                    "%at{round} = llvm.getelementptr %array[%i{round}] : (!llvm.ptr, i32) -> !llvm.ptr, i32"
                ));
                writer.op(format_args!("llvm.store %x, %array {tag} : i32, !llvm.ptr"));
                writer.op(format_args!("llvm.store %x, %at{round} {tag} : i32, !llvm.ptr"));
                writer.line(format_args!("llvm.cond_br %c, ^read{round}, ^next{round}"));
                writer.label(format_args!("^read{round}:"));
                writer.define(format_args!("llvm.load %array {tag} : !llvm.ptr -> i32"));
                writer.define(format_args!("llvm.load %at{round} {tag} : !llvm.ptr -> i32"));
                if writer.plants_fault() {
                    writer.define(format_args!("llvm.load %at{round} {other} : !llvm.ptr -> i32"));
                }
                writer.line(format_args!("llvm.br ^next{round}"));
                writer.label(format_args!("^next{round}:"));
                round += 1;
            }
            writer.op("llvm.return");
        });
    })
};
