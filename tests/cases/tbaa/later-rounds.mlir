#root = #llvm.tbaa_root<id = "C">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#float = #llvm.tbaa_type_desc<id = "float", members = {<#root, 0>}>
#as_int = #llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0>
#as_float = #llvm.tbaa_tag<base_type = #float, access_type = #float, offset = 0>

// A conflict: `f[i + 1] = a[i]`.
llvm.func @ahead(%p: !llvm.ptr, %start: i64, %end: i64) {
  %step = llvm.mlir.constant(1 : i64) : i64
  llvm.br ^loop(%start : i64)
^loop(%i: i64):
  %from = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %old = llvm.load %from {tbaa = [#as_int]} : !llvm.ptr -> i32
  %new = llvm.sitofp %old : i32 to f32
  %to = llvm.getelementptr %from[1] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.store %new, %to {tbaa = [#as_float]} : f32, !llvm.ptr
  %next = llvm.add %i, %step : i64
  %done = llvm.icmp "eq" %next, %end : i64
  llvm.cond_br %done, ^end, ^loop(%next : i64)
^end:
  llvm.return
}

// A conflict, three rounds later.
llvm.func @ahead_downwards(%p: !llvm.ptr, %start: i64, %end: i64) {
  %step = llvm.mlir.constant(-1 : i64) : i64
  llvm.br ^loop(%start : i64)
^loop(%i: i64):
  %from = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %old = llvm.load %from {tbaa = [#as_int]} : !llvm.ptr -> i32
  %new = llvm.sitofp %old : i32 to f32
  %to = llvm.getelementptr %from[-3] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.store %new, %to {tbaa = [#as_float]} : f32, !llvm.ptr
  %next = llvm.add %i, %step : i64
  %done = llvm.icmp "eq" %next, %end : i64
  llvm.cond_br %done, ^end, ^loop(%next : i64)
^end:
  llvm.return
}

// None: the store stays behind.
llvm.func @behind(%p: !llvm.ptr, %start: i64, %end: i64) {
  %step = llvm.mlir.constant(1 : i64) : i64
  llvm.br ^loop(%start : i64)
^loop(%i: i64):
  %from = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %old = llvm.load %from {tbaa = [#as_int]} : !llvm.ptr -> i32
  %new = llvm.sitofp %old : i32 to f32
  %to = llvm.getelementptr %from[-1] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.store %new, %to {tbaa = [#as_float]} : f32, !llvm.ptr
  %next = llvm.add %i, %step : i64
  %done = llvm.icmp "eq" %next, %end : i64
  llvm.cond_br %done, ^end, ^loop(%next : i64)
^end:
  llvm.return
}

// None: the store and the load take turns.
llvm.func @odd_and_even(%p: !llvm.ptr, %start: i64, %end: i64) {
  %step = llvm.mlir.constant(2 : i64) : i64
  llvm.br ^loop(%start : i64)
^loop(%i: i64):
  %from = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %old = llvm.load %from {tbaa = [#as_int]} : !llvm.ptr -> i32
  %new = llvm.sitofp %old : i32 to f32
  %to = llvm.getelementptr %from[3] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.store %new, %to {tbaa = [#as_float]} : f32, !llvm.ptr
  %next = llvm.add %i, %step : i64
  %done = llvm.icmp "eq" %next, %end : i64
  llvm.cond_br %done, ^end, ^loop(%next : i64)
^end:
  llvm.return
}

// A gap: an integer replaces the float first.
llvm.func @written_again(%p: !llvm.ptr, %start: i64, %end: i64) {
  %step = llvm.mlir.constant(1 : i64) : i64
  llvm.br ^loop(%start : i64)
^loop(%i: i64):
  %from = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %old = llvm.load %from {tbaa = [#as_int]} : !llvm.ptr -> i32
  %new = llvm.sitofp %old : i32 to f32
  %to = llvm.getelementptr %from[2] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.store %new, %to {tbaa = [#as_float]} : f32, !llvm.ptr
  %again = llvm.getelementptr %from[1] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.store %old, %again {tbaa = [#as_int]} : i32, !llvm.ptr
  %next = llvm.add %i, %step : i64
  %done = llvm.icmp "eq" %next, %end : i64
  llvm.cond_br %done, ^end, ^loop(%next : i64)
^end:
  llvm.return
}

// A conflict, where the pointer itself moves.
llvm.func @moving_pointer(%p: !llvm.ptr, %end: !llvm.ptr) {
  llvm.br ^loop(%p : !llvm.ptr)
^loop(%from: !llvm.ptr):
  %old = llvm.load %from {tbaa = [#as_int]} : !llvm.ptr -> i32
  %new = llvm.sitofp %old : i32 to f32
  %next = llvm.getelementptr %from[4] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.store %new, %next {tbaa = [#as_float]} : f32, !llvm.ptr
  %done = llvm.icmp "eq" %next, %end : !llvm.ptr
  llvm.cond_br %done, ^end, ^loop(%next : !llvm.ptr)
^end:
  llvm.return
}

// None: a second loop takes over from one whose store stays behind.
llvm.func @behind_in_two_loops(%p: !llvm.ptr, %start: i64, %middle: i64, %end: i64) {
  %one = llvm.mlir.constant(1 : i64) : i64
  llvm.br ^first(%start : i64)
^first(%i: i64):
  %from_i = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %old_i = llvm.load %from_i {tbaa = [#as_int]} : !llvm.ptr -> i32
  %new_i = llvm.sitofp %old_i : i32 to f32
  %to_i = llvm.getelementptr %from_i[-4] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.store %new_i, %to_i {tbaa = [#as_float]} : f32, !llvm.ptr
  %next_i = llvm.add %i, %one : i64
  %done_i = llvm.icmp "eq" %next_i, %middle : i64
  llvm.cond_br %done_i, ^second(%middle : i64), ^first(%next_i : i64)
^second(%j: i64):
  %from_j = llvm.getelementptr %p[%j] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %old_j = llvm.load %from_j {tbaa = [#as_int]} : !llvm.ptr -> i32
  %new_j = llvm.sitofp %old_j : i32 to f32
  %to_j = llvm.getelementptr %from_j[-4] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.store %new_j, %to_j {tbaa = [#as_float]} : f32, !llvm.ptr
  %next_j = llvm.add %j, %one : i64
  %done_j = llvm.icmp "eq" %next_j, %end : i64
  llvm.cond_br %done_j, ^end, ^second(%next_j : i64)
^end:
  llvm.return
}
