// A loop whose last iteration was peeled off, from `clang -O2`. Only the functions named `faulty_` have a fault.
llvm.func @excl_loop(%arg0: i32, %arg1: i32) -> (i32) {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(8 : i64) : i64
  %2 = llvm.mlir.constant(-1 : i32) : i32
  %3 = llvm.mlir.constant(0 : i32) : i32
  %4 = llvm.mlir.constant(1 : i8) : i8
  %5 = llvm.icmp "slt" %arg1, %0 : i32
  llvm.cond_br %5, ^bb5, ^bb1
^bb1:
  %6 = llvm.call tail @malloc(%1) : (i64) -> (!llvm.ptr)
  %7 = llvm.add %arg1, %2 overflow<nsw> : i32
  llvm.br ^bb2(%3 : i32)
^bb2(%8: i32):
  llvm.store volatile %4, %6 : i8, !llvm.ptr
  %9 = llvm.call tail @step(%8) : (i32) -> i32
  %10 = llvm.icmp "eq" %8, %7 : i32
  llvm.cond_br %10, ^bb3, ^bb4
^bb3:
  llvm.call tail @free(%6) : (!llvm.ptr) -> ()
  llvm.br ^bb4
^bb4:
  %11 = llvm.add %8, %0 overflow<nsw, nuw> : i32
  %12 = llvm.icmp "eq" %11, %arg1 : i32
  llvm.cond_br %12, ^bb5, ^bb2(%11 : i32)
^bb5:
  llvm.return %3 : i32
}
llvm.func @malloc(i64) -> (!llvm.ptr)
llvm.func @step(i32) -> i32
llvm.func @free(!llvm.ptr)
llvm.func @faulty_excl_loop(%arg0: i32, %arg1: i32) -> (i32) {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(8 : i64) : i64
  %2 = llvm.mlir.constant(0 : i32) : i32
  %3 = llvm.mlir.constant(1 : i8) : i8
  %4 = llvm.icmp "slt" %arg1, %0 : i32
  llvm.cond_br %4, ^bb3, ^bb1
^bb1:
  %5 = llvm.call tail @malloc(%1) : (i64) -> (!llvm.ptr)
  llvm.br ^bb2(%2 : i32)
^bb2(%6: i32):
  llvm.store volatile %3, %5 : i8, !llvm.ptr
  %7 = llvm.call tail @step(%6) : (i32) -> i32
  %8 = llvm.add %6, %0 overflow<nsw, nuw> : i32
  %9 = llvm.icmp "eq" %8, %arg1 : i32
  llvm.cond_br %9, ^bb3, ^bb2(%8 : i32)
^bb3:
  llvm.return %2 : i32
}
