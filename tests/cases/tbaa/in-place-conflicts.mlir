#root = #llvm.tbaa_root<id = "C">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#float = #llvm.tbaa_type_desc<id = "float", members = {<#root, 0>}>
#as_int = #llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0>
#as_float = #llvm.tbaa_tag<base_type = #float, access_type = #float, offset = 0>

// The pointer that stores gets ahead.
llvm.func @widening_pointers(%p: !llvm.ptr, %n: i64, %x: f32, %last: !llvm.ptr) {
  llvm.br ^loop(%p, %p : !llvm.ptr, !llvm.ptr)
^loop(%from: !llvm.ptr, %to: !llvm.ptr):
  %old = llvm.load %from {tbaa = [#as_int]} : !llvm.ptr -> i16
  llvm.store %x, %to {tbaa = [#as_float]} : f32, !llvm.ptr
  %next_from = llvm.getelementptr %from[2] : (!llvm.ptr) -> !llvm.ptr, i8
  %next_to = llvm.getelementptr %to[4] : (!llvm.ptr) -> !llvm.ptr, i8
  %done = llvm.icmp "eq" %next_from, %last : !llvm.ptr
  llvm.cond_br %done, ^end, ^loop(%next_from, %next_to : !llvm.ptr, !llvm.ptr)
^end:
  llvm.return
}

// An unrolled `f[i + 1] = a[i]`.
llvm.func @unrolled_ahead(%p: !llvm.ptr, %n: i64, %x: f32) {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %two = llvm.mlir.constant(2 : i64) : i64
  llvm.br ^loop(%zero : i64)
^loop(%i: i64):
  %odd = llvm.or disjoint %i, %one : i64
  %even = llvm.add %i, %two : i64
  %first = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %second = llvm.getelementptr %p[%odd] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %third = llvm.getelementptr %p[%even] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %a = llvm.load %first {tbaa = [#as_int]} : !llvm.ptr -> i32
  %b = llvm.load %second {tbaa = [#as_int]} : !llvm.ptr -> i32
  llvm.store %x, %second {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.store %x, %third {tbaa = [#as_float]} : f32, !llvm.ptr
  %next_i = llvm.add %i, %two : i64
  %done_i = llvm.icmp "eq" %next_i, %n : i64
  llvm.cond_br %done_i, ^end, ^loop(%next_i : i64)
^end:
  llvm.return
}

// A loaded index may be that of any earlier round.
llvm.func @gather(%p: !llvm.ptr, %n: i64, %x: f32, %order: !llvm.ptr) {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  llvm.br ^loop(%zero : i64)
^loop(%i: i64):
  %slot = llvm.getelementptr %order[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  %k = llvm.load %slot : !llvm.ptr -> i64
  %from = llvm.getelementptr %p[%k] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %old = llvm.load %from {tbaa = [#as_int]} : !llvm.ptr -> i32
  %to = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f32
  llvm.store %x, %to {tbaa = [#as_float]} : f32, !llvm.ptr
  %next_i = llvm.add %i, %one : i64
  %done_i = llvm.icmp "eq" %next_i, %n : i64
  llvm.cond_br %done_i, ^end, ^loop(%next_i : i64)
^end:
  llvm.return
}

// The last load converts nothing.
llvm.func @read_afterwards(%p: !llvm.ptr, %n: i64, %x: f32) {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  llvm.br ^loop(%zero : i64)
^loop(%i: i64):
  %at_i = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %old_i = llvm.load %at_i {tbaa = [#as_int]} : !llvm.ptr -> i32
  llvm.store %x, %at_i {tbaa = [#as_float]} : f32, !llvm.ptr
  %next_i = llvm.add %i, %one : i64
  %done_i = llvm.icmp "eq" %next_i, %n : i64
  llvm.cond_br %done_i, ^end, ^loop(%next_i : i64)
^end:
  %y = llvm.load %p {tbaa = [#as_int]} : !llvm.ptr -> i32
  llvm.return
}
