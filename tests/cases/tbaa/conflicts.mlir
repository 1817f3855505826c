#root = #llvm.tbaa_root<id = "C">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#float = #llvm.tbaa_type_desc<id = "float", members = {<#root, 0>}>
#as_int = #llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0>
#as_float = #llvm.tbaa_tag<base_type = #float, access_type = #float, offset = 0>

llvm.func @one_branch(%p: !llvm.ptr, %x: f32, %c: i1) -> i32 {
  llvm.cond_br %c, ^write, ^read
^write:
  llvm.store %x, %p {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.br ^read
^read:
  %i = llvm.load %p {tbaa = [#as_int]} : !llvm.ptr -> i32
  llvm.return %i : i32
}

llvm.func @callee(%to: !llvm.ptr, %from: !llvm.ptr, %x: f32) -> i32 {
  llvm.store %x, %to {tbaa = [#as_float]} : f32, !llvm.ptr
  %i = llvm.load %from {tbaa = [#as_int]} : !llvm.ptr -> i32
  llvm.return %i : i32
}
llvm.func @caller(%p: !llvm.ptr, %x: f32) -> i32 {
  %i = llvm.call @callee(%p, %p, %x) : (!llvm.ptr, !llvm.ptr, f32) -> i32
  llvm.return %i : i32
}

// Generic form, with the tags inline.
"llvm.func"() <{function_type = !llvm.func<i32 (ptr, i64)>, sym_name = "upper_half"}> ({
^bb0(%p: !llvm.ptr, %x: i64):
  "llvm.store"(%x, %p) <{tbaa = [#llvm.tbaa_tag<base_type = <id = "long", members = {<#llvm.tbaa_root<id = "C">, 0>}>, access_type = <id = "long", members = {<#root, 0>}>, offset = 0>]}> : (i64, !llvm.ptr) -> ()
  %q = "llvm.getelementptr"(%p) <{elem_type = i32, rawConstantIndices = array<i32: 1>}> : (!llvm.ptr) -> !llvm.ptr
  %i = "llvm.load"(%q) <{tbaa = [#as_int]}> : (!llvm.ptr) -> i32
  "llvm.return"(%i) : (i32) -> ()
}) : () -> ()
