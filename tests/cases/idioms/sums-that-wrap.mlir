// Sums that may wrap around, from `clang -O1`. The functions named `faulty_` have a fault.
// So does `wraps_pair`, where `n` is the largest number, which is a gap.
llvm.func @faulty_minus_one(%arg0: i32) {
  %0 = llvm.mlir.constant(5 : i32) : i32
  %1 = llvm.mlir.zero : !llvm.ptr
  %2 = llvm.mlir.constant(8 : i64) : i64
  %3 = llvm.mlir.constant(0 : i32) : i32
  %4 = llvm.mlir.constant(-1 : i32) : i32
  %5 = llvm.icmp "ult" %arg0, %0 : i32
  llvm.cond_br %5, ^bb1, ^bb2(%1 : !llvm.ptr)
^bb1:
  %6 = llvm.call tail @malloc(%2) : (i64) -> (!llvm.ptr)
  llvm.br ^bb2(%6 : !llvm.ptr)
^bb2(%7: !llvm.ptr):
  %8 = llvm.call tail @step(%3) : (i32) -> i32
  %9 = llvm.add %arg0, %4 : i32
  %10 = llvm.icmp "ult" %9, %0 : i32
  llvm.cond_br %10, ^bb3, ^bb4
^bb3:
  llvm.call tail @free(%7) : (!llvm.ptr) -> ()
  llvm.br ^bb4
^bb4:
  llvm.return
}
llvm.func @malloc(i64) -> (!llvm.ptr)
llvm.func @step(i32) -> i32
llvm.func @free(!llvm.ptr)
llvm.func @faulty_widened(%arg0: i32, %arg1: i32) {
  %0 = llvm.mlir.zero : !llvm.ptr
  %1 = llvm.mlir.constant(8 : i64) : i64
  %2 = llvm.mlir.constant(0 : i32) : i32
  %3 = llvm.mlir.constant(-1 : i32) : i32
  %4 = llvm.icmp "ugt" %arg0, %arg1 : i32
  llvm.cond_br %4, ^bb2(%0 : !llvm.ptr), ^bb1
^bb1:
  %5 = llvm.call tail @malloc(%1) : (i64) -> (!llvm.ptr)
  llvm.br ^bb2(%5 : !llvm.ptr)
^bb2(%6: !llvm.ptr):
  %7 = llvm.call tail @step(%2) : (i32) -> i32
  %8 = llvm.add %arg0, %3 : i32
  %9 = llvm.icmp "ult" %8, %arg1 : i32
  llvm.cond_br %9, ^bb3, ^bb4
^bb3:
  llvm.call tail @free(%6) : (!llvm.ptr) -> ()
  llvm.br ^bb4
^bb4:
  llvm.return
}
llvm.func @wraps_pair(%arg0: i32, %arg1: i32) {
  %0 = llvm.mlir.zero : !llvm.ptr
  %1 = llvm.mlir.constant(8 : i64) : i64
  %2 = llvm.mlir.constant(0 : i32) : i32
  %3 = llvm.mlir.constant(1 : i32) : i32
  %4 = llvm.icmp "ugt" %arg0, %arg1 : i32
  llvm.cond_br %4, ^bb1, ^bb2(%0 : !llvm.ptr)
^bb1:
  %5 = llvm.call tail @malloc(%1) : (i64) -> (!llvm.ptr)
  llvm.br ^bb2(%5 : !llvm.ptr)
^bb2(%6: !llvm.ptr):
  %7 = llvm.call tail @step(%2) : (i32) -> i32
  %8 = llvm.add %arg0, %3 : i32
  %9 = llvm.icmp "ugt" %8, %arg1 : i32
  llvm.cond_br %9, ^bb3, ^bb4
^bb3:
  llvm.call tail @free(%6) : (!llvm.ptr) -> ()
  llvm.br ^bb4
^bb4:
  llvm.return
}
llvm.func @signed_sum(%arg0: i32, %arg1: i32) {
  %0 = llvm.mlir.zero : !llvm.ptr
  %1 = llvm.mlir.constant(8 : i64) : i64
  %2 = llvm.mlir.constant(0 : i32) : i32
  %3 = llvm.icmp "sgt" %arg0, %arg1 : i32
  llvm.cond_br %3, ^bb1, ^bb2(%0 : !llvm.ptr)
^bb1:
  %4 = llvm.call tail @malloc(%1) : (i64) -> (!llvm.ptr)
  llvm.br ^bb2(%4 : !llvm.ptr)
^bb2(%5: !llvm.ptr):
  %6 = llvm.call tail @step(%2) : (i32) -> i32
  %7 = llvm.icmp "slt" %arg0, %arg1 : i32
  llvm.cond_br %7, ^bb4, ^bb3
^bb3:
  llvm.call tail @free(%5) : (!llvm.ptr) -> ()
  llvm.br ^bb4
^bb4:
  llvm.return
}
