// Status codes and sizes that several functions test, from `clang -O1`. The functions named `faulty_` have a fault.
llvm.func @status(%arg0: i32) -> (i32) {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(200 : i32) : i32
  %2 = llvm.mlir.constant(1 : i8) : i8
  %3 = llvm.mlir.constant(0 : i32) : i32
  %4 = llvm.alloca %0 x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.intr.lifetime.start %4 : !llvm.ptr
  %5 = llvm.call fastcc @make(%4, %arg0) : (!llvm.ptr, i32) -> i32
  %6 = llvm.icmp "eq" %5, %1 : i32
  llvm.cond_br %6, ^bb1, ^bb2(%0 : i32)
^bb1:
  %7 = llvm.load %4 : !llvm.ptr -> !llvm.ptr
  llvm.store volatile %2, %7 : i8, !llvm.ptr
  llvm.call tail @free(%7) : (!llvm.ptr) -> ()
  llvm.br ^bb2(%3 : i32)
^bb2(%8: i32):
  llvm.intr.lifetime.end %4 : !llvm.ptr
  llvm.return %8 : i32
}
llvm.func internal fastcc @make(%arg0: !llvm.ptr, %arg1: i32) -> (i32) {
  %0 = llvm.mlir.constant(3 : i32) : i32
  %1 = llvm.mlir.constant(-404 : i32) : i32
  %2 = llvm.mlir.constant(8 : i64) : i64
  %3 = llvm.mlir.constant(200 : i32) : i32
  %4 = llvm.call tail @step(%arg1) : (i32) -> i32
  %5 = llvm.icmp "sgt" %4, %0 : i32
  llvm.cond_br %5, ^bb2(%1 : i32), ^bb1
^bb1:
  %6 = llvm.call tail @malloc(%2) : (i64) -> (!llvm.ptr)
  llvm.store %6, %arg0 : !llvm.ptr, !llvm.ptr
  llvm.br ^bb2(%3 : i32)
^bb2(%7: i32):
  llvm.return %7 : i32
}
llvm.func @free(!llvm.ptr)
llvm.func @faulty_status(%arg0: i32) -> (i32) {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.alloca %0 x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.intr.lifetime.start %1 : !llvm.ptr
  %2 = llvm.call fastcc @make(%1, %arg0) : (!llvm.ptr, i32) -> i32
  llvm.intr.lifetime.end %1 : !llvm.ptr
  llvm.return %0 : i32
}
llvm.func @status_by_pointer(%arg0: i32) -> (i32) {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(399 : i32) : i32
  %2 = llvm.mlir.constant(1 : i8) : i8
  %3 = llvm.mlir.constant(0 : i32) : i32
  %4 = llvm.alloca %0 x !llvm.ptr : (i32) -> !llvm.ptr
  %5 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  llvm.intr.lifetime.start %4 : !llvm.ptr
  llvm.intr.lifetime.start %5 : !llvm.ptr
  llvm.call fastcc @make_out(%4, %5, %arg0) : (!llvm.ptr, !llvm.ptr, i32) -> ()
  %6 = llvm.load %5 : !llvm.ptr -> i32
  %7 = llvm.icmp "sgt" %6, %1 : i32
  llvm.cond_br %7, ^bb2(%0 : i32), ^bb1
^bb1:
  %8 = llvm.load %4 : !llvm.ptr -> !llvm.ptr
  llvm.store volatile %2, %8 : i8, !llvm.ptr
  llvm.call tail @free(%8) : (!llvm.ptr) -> ()
  llvm.br ^bb2(%3 : i32)
^bb2(%9: i32):
  llvm.intr.lifetime.end %5 : !llvm.ptr
  llvm.intr.lifetime.end %4 : !llvm.ptr
  llvm.return %9 : i32
}
llvm.func internal fastcc @make_out(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i32) {
  %0 = llvm.mlir.constant(3 : i32) : i32
  %1 = llvm.mlir.constant(404 : i32) : i32
  %2 = llvm.mlir.constant(8 : i64) : i64
  %3 = llvm.mlir.constant(200 : i32) : i32
  %4 = llvm.call tail @step(%arg2) : (i32) -> i32
  %5 = llvm.icmp "sgt" %4, %0 : i32
  llvm.cond_br %5, ^bb2(%1 : i32), ^bb1
^bb1:
  %6 = llvm.call tail @malloc(%2) : (i64) -> (!llvm.ptr)
  llvm.store %6, %arg0 : !llvm.ptr, !llvm.ptr
  llvm.br ^bb2(%3 : i32)
^bb2(%7: i32):
  llvm.store %7, %arg1 : i32, !llvm.ptr
  llvm.return
}
llvm.func @two_sizes(%arg0: !llvm.ptr, %arg1: i64, %arg2: i64) {
  %0 = llvm.mlir.constant(1 : i8) : i8
  %1 = llvm.call fastcc tail @get(%arg0, %arg1, %arg2) : (!llvm.ptr, i64, i64) -> !llvm.ptr
  llvm.store volatile %0, %1 : i8, !llvm.ptr
  llvm.call fastcc tail @put(%1, %arg1, %arg2) : (!llvm.ptr, i64, i64) -> ()
  llvm.return
}
llvm.func internal fastcc @get(%arg0: !llvm.ptr, %arg1: i64, %arg2: i64) -> (!llvm.ptr) {
  %0 = llvm.icmp "sgt" %arg1, %arg2 : i64
  llvm.cond_br %0, ^bb1, ^bb2(%arg0 : !llvm.ptr)
^bb1:
  %1 = llvm.call tail @malloc(%arg1) : (i64) -> (!llvm.ptr)
  llvm.br ^bb2(%1 : !llvm.ptr)
^bb2(%2: !llvm.ptr):
  llvm.return %2 : !llvm.ptr
}
llvm.func internal fastcc @put(%arg0: !llvm.ptr, %arg1: i64, %arg2: i64) {
  %0 = llvm.icmp "slt" %arg2, %arg1 : i64
  llvm.cond_br %0, ^bb1, ^bb2
^bb1:
  llvm.call tail @free(%arg0) : (!llvm.ptr) -> ()
  llvm.br ^bb2
^bb2:
  llvm.return
}
llvm.func @faulty_two_sizes(%arg0: !llvm.ptr, %arg1: i64, %arg2: i64) {
  %0 = llvm.mlir.constant(1 : i8) : i8
  %1 = llvm.mlir.constant(-1 : i64) : i64
  %2 = llvm.call fastcc tail @get(%arg0, %arg1, %arg2) : (!llvm.ptr, i64, i64) -> !llvm.ptr
  llvm.store volatile %0, %2 : i8, !llvm.ptr
  %3 = llvm.add %arg1, %1 overflow<nsw> : i64
  llvm.call fastcc tail @put(%2, %3, %arg2) : (!llvm.ptr, i64, i64) -> ()
  llvm.return
}
llvm.func @predicate(%arg0: i64) {
  %0 = llvm.mlir.constant(0 : i32) : i32
  %1 = llvm.call tail @step(%0) : (i32) -> i32
  llvm.return
}
llvm.func internal fastcc @is_large(%arg0: i64) -> (i32) {
  %0 = llvm.mlir.constant(100 : i64) : i64
  %1 = llvm.icmp "sgt" %arg0, %0 : i64
  %2 = llvm.zext %1 : i1 to i32
  llvm.return %2 : i32
}
llvm.func @malloc(i64) -> (!llvm.ptr)
llvm.func @step(i32) -> i32
llvm.func @faulty_predicate(%arg0: i64) {
  %0 = llvm.mlir.constant(0 : i32) : i32
  %1 = llvm.mlir.zero : !llvm.ptr
  %2 = llvm.mlir.constant(101 : i64) : i64
  %3 = llvm.call fastcc tail @is_large(%arg0) : (i64) -> i32
  %4 = llvm.icmp "eq" %3, %0 : i32
  llvm.cond_br %4, ^bb2(%1 : !llvm.ptr), ^bb1
^bb1:
  %5 = llvm.call tail @malloc(%arg0) : (i64) -> (!llvm.ptr)
  llvm.br ^bb2(%5 : !llvm.ptr)
^bb2(%6: !llvm.ptr):
  %7 = llvm.call tail @step(%0) : (i32) -> i32
  %8 = llvm.icmp "sgt" %arg0, %2 : i64
  llvm.cond_br %8, ^bb3, ^bb4
^bb3:
  llvm.call tail @free(%6) : (!llvm.ptr) -> ()
  llvm.br ^bb4
^bb4:
  llvm.return
}
