#root = #llvm.tbaa_root<id = "C">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#float = #llvm.tbaa_type_desc<id = "float", members = {<#root, 0>}>
#as_int = #llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0>
#as_float = #llvm.tbaa_tag<base_type = #float, access_type = #float, offset = 0>

// An unrolled loop sets the lowest bit of its counter to add 1.
llvm.func @unrolled(%p: !llvm.ptr, %n: i64, %x: f32) {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %two = llvm.mlir.constant(2 : i64) : i64
  llvm.br ^loop(%zero : i64)
^loop(%i: i64):
  %at_i = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %old_i = llvm.load %at_i {tbaa = [#as_int]} : !llvm.ptr -> i32
  llvm.store %x, %at_i {tbaa = [#as_float]} : f32, !llvm.ptr
  %odd = llvm.or disjoint %i, %one : i64
  %at_odd = llvm.getelementptr %p[%odd] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %old_odd = llvm.load %at_odd {tbaa = [#as_int]} : !llvm.ptr -> i32
  llvm.store %x, %at_odd {tbaa = [#as_float]} : f32, !llvm.ptr
  %next_i = llvm.add %i, %two : i64
  %done_i = llvm.icmp "eq" %next_i, %n : i64
  llvm.cond_br %done_i, ^end, ^loop(%next_i : i64)
^end:
  llvm.return
}

// A vector of three lanes takes 12 bytes, not 16.
llvm.func @three_lanes(%p: !llvm.ptr, %n: i64, %x: f32, %v: vector<3xf32>) {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %three = llvm.mlir.constant(3 : i64) : i64
  llvm.br ^loop(%zero : i64)
^loop(%i: i64):
  %at = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %old = llvm.load %at {tbaa = [#as_int]} : !llvm.ptr -> vector<3xi32>
  llvm.store %v, %at {tbaa = [#as_float]} : vector<3xf32>, !llvm.ptr
  %next_i = llvm.add %i, %three : i64
  %done_i = llvm.icmp "eq" %next_i, %n : i64
  llvm.cond_br %done_i, ^end, ^loop(%next_i : i64)
^end:
  llvm.return
}
