// Only a count that goes down releases its buffer, so the first function has a fault and the second a gap.
llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)

llvm.func @raised(%bytes: i64) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %job = llvm.call @malloc(%bytes) : (i64) -> !llvm.ptr
  %old = llvm.atomicrmw add %job, %one seq_cst : !llvm.ptr, i32
  %is_second = llvm.icmp "eq" %old, %one : i32
  llvm.cond_br %is_second, ^second, ^end
^second:
  llvm.call @free(%job) : (!llvm.ptr) -> ()
  llvm.br ^end
^end:
  llvm.return
}

llvm.func @lowered(%bytes: i64) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %job = llvm.call @malloc(%bytes) : (i64) -> !llvm.ptr
  %old = llvm.atomicrmw sub %job, %one seq_cst : !llvm.ptr, i32
  %is_last = llvm.icmp "eq" %old, %one : i32
  llvm.cond_br %is_last, ^last, ^end
^last:
  llvm.call @free(%job) : (!llvm.ptr) -> ()
  llvm.br ^end
^end:
  llvm.return
}
