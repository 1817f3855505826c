#root = #llvm.tbaa_root<id = "C">
#char = #llvm.tbaa_type_desc<id = "char", members = {<#root, 0>}>
#int = #llvm.tbaa_type_desc<id = "int", members = {<#char, 0>}>
#float = #llvm.tbaa_type_desc<id = "float", members = {<#char, 0>}>
#pair = #llvm.tbaa_type_desc<id = "Pair", members = {<#int, 0>, <#float, 4>}>
#outer = #llvm.tbaa_type_desc<id = "Outer", members = {<#int, 4>, <#pair, 8>, <#pair, 8>}>
#backwards = #llvm.tbaa_type_desc<id = "Backwards", members = {<#int, 4>, <#int, 0>}>
#hen = #llvm.tbaa_type_desc<id = "hen", members = {<#egg, 0>}>
#egg = #llvm.tbaa_type_desc<id = "egg", members = {<#hen, 0>}>

#nested = #llvm.tbaa_tag<base_type = #outer, access_type = #float, offset = 12>
#ancestor = #llvm.tbaa_tag<base_type = #pair, access_type = #char, offset = 4, constant = true>
llvm.func @accepted(%p: !llvm.ptr) {
  %0 = llvm.load %p {tbaa = [#nested]} : !llvm.ptr -> f32
  %1 = llvm.load %p {tbaa = [#ancestor]} : !llvm.ptr -> i8
  %2 = llvm.load %p {tbaa = []} : !llvm.ptr -> i8
  llvm.return
}

#wrong_member = #llvm.tbaa_tag<base_type = #pair, access_type = #int, offset = 4>
#inside_member = #llvm.tbaa_tag<base_type = #pair, access_type = #int, offset = 2>
#before_members = #llvm.tbaa_tag<base_type = #outer, access_type = #int, offset = 0>
#whole_record = #llvm.tbaa_tag<base_type = #pair, access_type = #pair, offset = 0>
#unordered = #llvm.tbaa_tag<base_type = #backwards, access_type = #int, offset = 0>
#cyclic = #llvm.tbaa_tag<base_type = #hen, access_type = #hen, offset = 0>
llvm.func @rejected(%p: !llvm.ptr) {
  %0 = llvm.load %p {tbaa = [#wrong_member]} : !llvm.ptr -> i32
  %1 = llvm.load %p {tbaa = [#inside_member]} : !llvm.ptr -> i32
  %2 = llvm.load %p {tbaa = [#before_members]} : !llvm.ptr -> i32
  llvm.store %0, %p {tbaa = [#whole_record]} : i32, !llvm.ptr
  %3 = llvm.atomicrmw add %p, %0 monotonic {tbaa = [#unordered]} : !llvm.ptr, i32
  %4 = llvm.call @accepted_too() {tbaa = [#cyclic]} : () -> i32
  llvm.return
}
llvm.func @accepted_too() -> i32

llvm.func @not_followed(%p: !llvm.ptr, %q: !llvm.ptr, %size: i64) {
  %0 = llvm.load %p {tbaa = [#nested, #ancestor]} : !llvm.ptr -> f32
  "llvm.intr.memcpy"(%p, %q, %size) <{isVolatile = false, tbaa = [#ancestor]}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  llvm.return
}
