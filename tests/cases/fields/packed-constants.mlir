// One constant sets several fields, and one of them leads to a fault.
llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)

llvm.func @first_is_zero() {
  %one = llvm.mlir.constant(1 : i64) : i64
  %fields = llvm.alloca %one x i64 : (i64) -> !llvm.ptr
  %field = llvm.getelementptr %fields[0] : (!llvm.ptr) -> !llvm.ptr, i8
  %all = llvm.mlir.constant(68719476736 : i64) : i64
  llvm.store %all, %fields : i64, !llvm.ptr
  %p = llvm.call @malloc(%one) : (i64) -> !llvm.ptr
  %found = llvm.load %field : !llvm.ptr -> i32
  %wanted = llvm.mlir.constant(0 : i32) : i32
  %holds = llvm.icmp "ne" %found, %wanted : i32
  llvm.cond_br %holds, ^free, ^end
^free:
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  llvm.br ^end
^end:
  llvm.return
}

llvm.func @last_is_set() {
  %one = llvm.mlir.constant(1 : i64) : i64
  %fields = llvm.alloca %one x i64 : (i64) -> !llvm.ptr
  %field = llvm.getelementptr %fields[4] : (!llvm.ptr) -> !llvm.ptr, i8
  %all = llvm.mlir.constant(4294967296 : i64) : i64
  llvm.store %all, %fields : i64, !llvm.ptr
  %p = llvm.call @malloc(%one) : (i64) -> !llvm.ptr
  %found = llvm.load %field : !llvm.ptr -> i32
  %wanted = llvm.mlir.constant(0 : i32) : i32
  %holds = llvm.icmp "ne" %found, %wanted : i32
  llvm.cond_br %holds, ^free, ^end
^free:
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  llvm.br ^end
^end:
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  llvm.return
}

llvm.func @last_is_not_one() {
  %one = llvm.mlir.constant(1 : i64) : i64
  %fields = llvm.alloca %one x i64 : (i64) -> !llvm.ptr
  %field = llvm.getelementptr %fields[4] : (!llvm.ptr) -> !llvm.ptr, i8
  %all = llvm.mlir.constant(12884901888 : i64) : i64
  llvm.store %all, %fields : i64, !llvm.ptr
  %p = llvm.call @malloc(%one) : (i64) -> !llvm.ptr
  %found = llvm.load %field : !llvm.ptr -> i32
  %wanted = llvm.mlir.constant(1 : i32) : i32
  %holds = llvm.icmp "ne" %found, %wanted : i32
  llvm.cond_br %holds, ^free, ^end
^free:
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  llvm.br ^end
^end:
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  llvm.return
}

llvm.func internal @set_set_by_callee(%fields: !llvm.ptr) {
  %all = llvm.mlir.constant(4294967296 : i64) : i64
  llvm.store %all, %fields : i64, !llvm.ptr
  llvm.return
}

llvm.func @set_by_callee() {
  %one = llvm.mlir.constant(1 : i64) : i64
  %fields = llvm.alloca %one x i64 : (i64) -> !llvm.ptr
  %field = llvm.getelementptr %fields[4] : (!llvm.ptr) -> !llvm.ptr, i8
  %old = llvm.mlir.constant(0 : i32) : i32
  llvm.store %old, %field : i32, !llvm.ptr
  llvm.call @set_set_by_callee(%fields) : (!llvm.ptr) -> ()
  %p = llvm.call @malloc(%one) : (i64) -> !llvm.ptr
  %found = llvm.load %field : !llvm.ptr -> i32
  %wanted = llvm.mlir.constant(0 : i32) : i32
  %holds = llvm.icmp "ne" %found, %wanted : i32
  llvm.cond_br %holds, ^free, ^end
^free:
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  llvm.br ^end
^end:
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  llvm.return
}
