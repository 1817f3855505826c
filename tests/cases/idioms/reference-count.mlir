// A reference count, which is a gap, from `clang -O1`. `faulty_counted` drops one reference too few.
llvm.func @counted(%arg0: i32, %arg1: i32) -> (i32) {
  %0 = llvm.mlir.constant(8 : i64) : i64
  %1 = llvm.mlir.constant(1 : i32) : i32
  %2 = llvm.mlir.constant(4 : i64) : i64
  %3 = llvm.mlir.constant(1 : i8) : i8
  %4 = llvm.mlir.constant(2 : i32) : i32
  %5 = llvm.mlir.constant(2 : i8) : i8
  %6 = llvm.mlir.constant(0 : i32) : i32
  %7 = llvm.call tail @malloc(%0) : (i64) -> (!llvm.ptr)
  llvm.store %1, %7 : i32, !llvm.ptr
  %8 = llvm.getelementptr inbounds|nuw %7[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  llvm.store volatile %3, %8 : i8, !llvm.ptr
  llvm.store %4, %7 : i32, !llvm.ptr
  llvm.call fastcc tail @counted_put(%7) : (!llvm.ptr) -> ()
  llvm.store volatile %5, %8 : i8, !llvm.ptr
  llvm.call fastcc tail @counted_put(%7) : (!llvm.ptr) -> ()
  llvm.return %6 : i32
}
llvm.func @malloc(i64) -> (!llvm.ptr)
llvm.func internal fastcc @counted_put(%arg0: !llvm.ptr) {
  %0 = llvm.mlir.constant(-1 : i32) : i32
  %1 = llvm.mlir.constant(0 : i32) : i32
  %2 = llvm.load %arg0 : !llvm.ptr -> i32
  %3 = llvm.add %2, %0 overflow<nsw> : i32
  llvm.store %3, %arg0 : i32, !llvm.ptr
  %4 = llvm.icmp "eq" %3, %1 : i32
  llvm.cond_br %4, ^bb1, ^bb2
^bb1:
  llvm.call tail @free(%arg0) : (!llvm.ptr) -> ()
  llvm.br ^bb2
^bb2:
  llvm.return
}
llvm.func @faulty_counted(%arg0: i32, %arg1: i32) -> (i32) {
  %0 = llvm.mlir.constant(8 : i64) : i64
  %1 = llvm.mlir.constant(1 : i32) : i32
  %2 = llvm.mlir.constant(4 : i64) : i64
  %3 = llvm.mlir.constant(1 : i8) : i8
  %4 = llvm.mlir.constant(2 : i32) : i32
  %5 = llvm.mlir.constant(2 : i8) : i8
  %6 = llvm.mlir.constant(0 : i32) : i32
  %7 = llvm.call tail @malloc(%0) : (i64) -> (!llvm.ptr)
  llvm.store %1, %7 : i32, !llvm.ptr
  %8 = llvm.getelementptr inbounds|nuw %7[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  llvm.store volatile %3, %8 : i8, !llvm.ptr
  llvm.store %4, %7 : i32, !llvm.ptr
  llvm.call fastcc tail @faulty_counted_put(%7) : (!llvm.ptr) -> ()
  llvm.store volatile %5, %8 : i8, !llvm.ptr
  llvm.return %6 : i32
}
llvm.func internal fastcc @faulty_counted_put(%arg0: !llvm.ptr) {
  %0 = llvm.mlir.constant(-1 : i32) : i32
  %1 = llvm.mlir.constant(0 : i32) : i32
  %2 = llvm.load %arg0 : !llvm.ptr -> i32
  %3 = llvm.add %2, %0 overflow<nsw> : i32
  llvm.store %3, %arg0 : i32, !llvm.ptr
  %4 = llvm.icmp "eq" %3, %1 : i32
  llvm.cond_br %4, ^bb1, ^bb2
^bb1:
  llvm.call tail @free(%arg0) : (!llvm.ptr) -> ()
  llvm.br ^bb2
^bb2:
  llvm.return
}
llvm.func @free(!llvm.ptr)
