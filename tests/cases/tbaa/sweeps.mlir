#root = #llvm.tbaa_root<id = "C">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#float = #llvm.tbaa_type_desc<id = "float", members = {<#root, 0>}>
#as_int = #llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0>
#as_float = #llvm.tbaa_tag<base_type = #float, access_type = #float, offset = 0>

// A scalar loop converts what the vector loop has left.
llvm.func @vectorised(%p: !llvm.ptr, %n: i64, %most: i64) {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %four = llvm.mlir.constant(4 : i64) : i64
  llvm.br ^vector(%zero : i64)
^vector(%i: i64):
  %from_i = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %old_i = llvm.load %from_i {tbaa = [#as_int]} : !llvm.ptr -> vector<4xi32>
  %new_i = llvm.sitofp %old_i : vector<4xi32> to vector<4xf32>
  %to_i = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f32
  llvm.store %new_i, %to_i {tbaa = [#as_float]} : vector<4xf32>, !llvm.ptr
  %next_i = llvm.add %i, %four : i64
  %done_i = llvm.icmp "eq" %next_i, %most : i64
  llvm.cond_br %done_i, ^rest(%most : i64), ^vector(%next_i : i64)
^rest(%j: i64):
  %from_j = llvm.getelementptr %p[%j] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %old_j = llvm.load %from_j {tbaa = [#as_int]} : !llvm.ptr -> i32
  %new_j = llvm.sitofp %old_j : i32 to f32
  %to_j = llvm.getelementptr %p[%j] : (!llvm.ptr, i64) -> !llvm.ptr, f32
  llvm.store %new_j, %to_j {tbaa = [#as_float]} : f32, !llvm.ptr
  %next_j = llvm.add %j, %one : i64
  %done_j = llvm.icmp "eq" %next_j, %n : i64
  llvm.cond_br %done_j, ^end, ^rest(%next_j : i64)
^end:
  llvm.return
}

// Narrower elements stay behind those that are still to be read.
llvm.func @narrowing(%p: !llvm.ptr, %n: i64) {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  llvm.br ^loop(%zero : i64)
^loop(%i: i64):
  %from_i = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  %old_i = llvm.load %from_i {tbaa = [#as_int]} : !llvm.ptr -> i64
  %new_i = llvm.sitofp %old_i : i64 to f32
  %to_i = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f32
  llvm.store %new_i, %to_i {tbaa = [#as_float]} : f32, !llvm.ptr
  %next_i = llvm.add %i, %one : i64
  %done_i = llvm.icmp "eq" %next_i, %n : i64
  llvm.cond_br %done_i, ^end, ^loop(%next_i : i64)
^end:
  llvm.return
}

// Wider ones overwrite them.
llvm.func @widening(%p: !llvm.ptr, %n: i64) {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  llvm.br ^loop(%zero : i64)
^loop(%i: i64):
  %from_i = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %old_i = llvm.load %from_i {tbaa = [#as_int]} : !llvm.ptr -> i32
  %new_i = llvm.sitofp %old_i : i32 to f64
  %to_i = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f64
  llvm.store %new_i, %to_i {tbaa = [#as_float]} : f64, !llvm.ptr
  %next_i = llvm.add %i, %one : i64
  %done_i = llvm.icmp "eq" %next_i, %n : i64
  llvm.cond_br %done_i, ^end, ^loop(%next_i : i64)
^end:
  llvm.return
}

// The second loop starts again, and reads floats as integers.
llvm.func @twice(%p: !llvm.ptr, %n: i64) {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  llvm.br ^first(%zero : i64)
^first(%i: i64):
  %from_i = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %old_i = llvm.load %from_i {tbaa = [#as_int]} : !llvm.ptr -> i32
  %new_i = llvm.sitofp %old_i : i32 to f32
  %to_i = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f32
  llvm.store %new_i, %to_i {tbaa = [#as_float]} : f32, !llvm.ptr
  %next_i = llvm.add %i, %one : i64
  %done_i = llvm.icmp "eq" %next_i, %n : i64
  llvm.cond_br %done_i, ^second(%zero : i64), ^first(%next_i : i64)
^second(%j: i64):
  %from_j = llvm.getelementptr %p[%j] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %old_j = llvm.load %from_j {tbaa = [#as_int]} : !llvm.ptr -> i32
  %new_j = llvm.sitofp %old_j : i32 to f32
  %to_j = llvm.getelementptr %p[%j] : (!llvm.ptr, i64) -> !llvm.ptr, f32
  llvm.store %new_j, %to_j {tbaa = [#as_float]} : f32, !llvm.ptr
  %next_j = llvm.add %j, %one : i64
  %done_j = llvm.icmp "eq" %next_j, %n : i64
  llvm.cond_br %done_j, ^end, ^second(%next_j : i64)
^end:
  llvm.return
}
