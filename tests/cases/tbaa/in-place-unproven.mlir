#root = #llvm.tbaa_root<id = "C">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#float = #llvm.tbaa_type_desc<id = "float", members = {<#root, 0>}>
#as_int = #llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0>
#as_float = #llvm.tbaa_tag<base_type = #float, access_type = #float, offset = 0>

// One element remains after the loop.
llvm.func @remainder(%p: !llvm.ptr, %n: i64, %x: f32) {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  llvm.br ^loop(%zero : i64)
^loop(%i: i64):
  %at_i = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %old_i = llvm.load %at_i {tbaa = [#as_int]} : !llvm.ptr -> i32
  llvm.store %x, %at_i {tbaa = [#as_float]} : f32, !llvm.ptr
  %next_i = llvm.add %i, %one : i64
  %done_i = llvm.icmp "eq" %next_i, %n : i64
  llvm.cond_br %done_i, ^rest(%next_i : i64), ^loop(%next_i : i64)
^rest(%j: i64):
  %at_j = llvm.getelementptr %p[%j] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %old_j = llvm.load %at_j {tbaa = [#as_int]} : !llvm.ptr -> i32
  llvm.store %x, %at_j {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.return
}

// A loop goes down from an element that was peeled off.
llvm.func @peeled(%p: !llvm.ptr, %n: i64, %x: f32) {
  %down = llvm.mlir.constant(-1 : i64) : i64
  %zero = llvm.mlir.constant(0 : i64) : i64
  %top = llvm.add %n, %down : i64
  %past = llvm.getelementptr %p[%n] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %from = llvm.getelementptr %past[-4] : (!llvm.ptr) -> !llvm.ptr, i8
  %old = llvm.load %from {tbaa = [#as_int]} : !llvm.ptr -> i32
  %to = llvm.getelementptr %p[%top] : (!llvm.ptr, i64) -> !llvm.ptr, f32
  llvm.store %x, %to {tbaa = [#as_float]} : f32, !llvm.ptr
  %start = llvm.add %top, %down : i64
  llvm.br ^loop(%start : i64)
^loop(%i: i64):
  %at_i = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %old_i = llvm.load %at_i {tbaa = [#as_int]} : !llvm.ptr -> i32
  llvm.store %x, %at_i {tbaa = [#as_float]} : f32, !llvm.ptr
  %next_i = llvm.add %i, %down : i64
  %done_i = llvm.icmp "eq" %next_i, %zero : i64
  llvm.cond_br %done_i, ^end, ^loop(%next_i : i64)
^end:
  llvm.return
}

// Two pointers start together, and the one that stores falls behind.
llvm.func @narrowing_pointers(%p: !llvm.ptr, %n: i64, %x: f32, %last: !llvm.ptr) {
  llvm.br ^loop(%p, %p : !llvm.ptr, !llvm.ptr)
^loop(%from: !llvm.ptr, %to: !llvm.ptr):
  %old = llvm.load %from {tbaa = [#as_int]} : !llvm.ptr -> i64
  llvm.store %x, %to {tbaa = [#as_float]} : f32, !llvm.ptr
  %next_from = llvm.getelementptr %from[8] : (!llvm.ptr) -> !llvm.ptr, i8
  %next_to = llvm.getelementptr %to[4] : (!llvm.ptr) -> !llvm.ptr, i8
  %done = llvm.icmp "eq" %next_from, %last : !llvm.ptr
  llvm.cond_br %done, ^end, ^loop(%next_from, %next_to : !llvm.ptr, !llvm.ptr)
^end:
  llvm.return
}

// An outer loop may repeat the conversion.
llvm.func @repeated(%p: !llvm.ptr, %n: i64, %x: f32) {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  llvm.br ^outer(%zero : i64)
^outer(%r: i64):
  llvm.br ^loop(%zero : i64)
^loop(%i: i64):
  %at_i = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %old_i = llvm.load %at_i {tbaa = [#as_int]} : !llvm.ptr -> i32
  llvm.store %x, %at_i {tbaa = [#as_float]} : f32, !llvm.ptr
  %next_i = llvm.add %i, %one : i64
  %done_i = llvm.icmp "eq" %next_i, %n : i64
  llvm.cond_br %done_i, ^latch, ^loop(%next_i : i64)
^latch:
  %next_r = llvm.add %r, %one : i64
  %done_r = llvm.icmp "eq" %next_r, %n : i64
  llvm.cond_br %done_r, ^end, ^outer(%next_r : i64)
^end:
  llvm.return
}

// The first loop loads at an unknown number of bytes.
llvm.func @byte_offsets(%p: !llvm.ptr, %n: i64, %x: f32) {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %two = llvm.mlir.constant(2 : i64) : i64
  llvm.br ^loop(%zero : i64)
^loop(%i: i64):
  %bytes = llvm.shl %i, %two : i64
  %from = llvm.getelementptr %p[%bytes] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %old = llvm.load %from {tbaa = [#as_int]} : !llvm.ptr -> i32
  %to = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f32
  llvm.store %x, %to {tbaa = [#as_float]} : f32, !llvm.ptr
  %next_i = llvm.add %i, %one : i64
  %done_i = llvm.icmp "eq" %next_i, %n : i64
  llvm.cond_br %done_i, ^rest(%next_i : i64), ^loop(%next_i : i64)
^rest(%j: i64):
  %at_j = llvm.getelementptr %p[%j] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %old_j = llvm.load %at_j {tbaa = [#as_int]} : !llvm.ptr -> i32
  llvm.store %x, %at_j {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.return
}

// The first loop loads under a mask, and so without a tag.
llvm.func @masked(%p: !llvm.ptr, %n: i64, %x: f32, %mask: vector<4xi1>) {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %four = llvm.mlir.constant(4 : i64) : i64
  llvm.br ^loop(%zero : i64)
^loop(%i: i64):
  %at = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %old = llvm.intr.masked.load %at, %mask {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>) -> vector<4xi32>
  llvm.store %x, %at {tbaa = [#as_float]} : f32, !llvm.ptr
  %next_i = llvm.add %i, %four : i64
  %done_i = llvm.icmp "eq" %next_i, %n : i64
  llvm.cond_br %done_i, ^rest(%next_i : i64), ^loop(%next_i : i64)
^rest(%j: i64):
  %at_j = llvm.getelementptr %p[%j] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %old_j = llvm.load %at_j {tbaa = [#as_int]} : !llvm.ptr -> i32
  llvm.store %x, %at_j {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.return
}

// Integers replace the floats, in a loop that stands earlier in the text.
llvm.func @refilled(%p: !llvm.ptr, %n: i64, %x: f32, %z: i32, %k: i64) {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  llvm.br ^floats(%zero : i64)
^ints(%j: i64):
  %at_j = llvm.getelementptr %p[%j] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  llvm.store %z, %at_j {tbaa = [#as_int]} : i32, !llvm.ptr
  %next_j = llvm.add %j, %one : i64
  %done_j = llvm.icmp "eq" %next_j, %n : i64
  llvm.cond_br %done_j, ^read, ^ints(%next_j : i64)
^floats(%i: i64):
  %at_i = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f32
  llvm.store %x, %at_i {tbaa = [#as_float]} : f32, !llvm.ptr
  %next_i = llvm.add %i, %one : i64
  %done_i = llvm.icmp "eq" %next_i, %n : i64
  llvm.cond_br %done_i, ^ints(%zero : i64), ^floats(%next_i : i64)
^read:
  %at_k = llvm.getelementptr %p[%k] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %y = llvm.load %at_k {tbaa = [#as_int]} : !llvm.ptr -> i32
  llvm.return
}
