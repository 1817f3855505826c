llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)

// Clean: one load reads two counts, and the last owner destroys the buffer through a pointer.
llvm.func @both_counts(%destroy: !llvm.ptr) {
  %size = llvm.mlir.constant(8 : i64) : i64
  %ones = llvm.mlir.constant(4294967297 : i64) : i64
  %one = llvm.mlir.constant(1 : i32) : i32
  %less = llvm.mlir.constant(-1 : i32) : i32
  %block = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  llvm.store %ones, %block : i64, !llvm.ptr
  %owner = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.store %block, %owner : !llvm.ptr, !llvm.ptr
  %counts = llvm.load %block : !llvm.ptr -> i64
  %old = llvm.trunc %counts : i64 to i32
  %new = llvm.add %old, %less : i32
  llvm.store %new, %block : i32, !llvm.ptr
  %last = llvm.icmp "eq" %old, %one : i32
  llvm.cond_br %last, ^release, ^done
^release:
  llvm.call %destroy(%block) : !llvm.ptr, (!llvm.ptr) -> ()
  llvm.br ^done
^done:
  llvm.return
}

llvm.func internal @count_down(%count: !llvm.ptr) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %old = llvm.atomicrmw sub %count, %one acq_rel : !llvm.ptr, i32
  %new = llvm.sub %old, %one : i32
  llvm.return %new : i32
}

// A callee lowers the count. Only the way round that call leaks.
llvm.func @early_exit(%failed: i1) {
  %size = llvm.mlir.constant(4 : i64) : i64
  %zero = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  %block = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  llvm.store %one, %block : i32, !llvm.ptr
  llvm.cond_br %failed, ^done, ^drop
^drop:
  %left = llvm.call @count_down(%block) : (!llvm.ptr) -> i32
  %last = llvm.icmp "eq" %left, %zero : i32
  llvm.cond_br %last, ^release, ^done
^release:
  llvm.call @free(%block) : (!llvm.ptr) -> ()
  llvm.br ^done
^done:
  llvm.return
}
