// Strings that are compared twice, from `clang -O1`. The functions named `faulty_` have a fault.
llvm.mlir.global private constant @".str"("heap\00")
llvm.mlir.global private constant @".str.1"("pool\00")
llvm.func @same_text(%arg0: !llvm.ptr) {
  %0 = llvm.mlir.addressof @".str" : !llvm.ptr
  %1 = llvm.mlir.constant(0 : i32) : i32
  %2 = llvm.mlir.zero : !llvm.ptr
  %3 = llvm.mlir.constant(8 : i64) : i64
  %4 = llvm.call tail @strcmp(%arg0, %0) : (!llvm.ptr, !llvm.ptr) -> i32
  %5 = llvm.icmp "eq" %4, %1 : i32
  llvm.cond_br %5, ^bb1, ^bb2(%2 : !llvm.ptr)
^bb1:
  %6 = llvm.call tail @malloc(%3) : (i64) -> (!llvm.ptr)
  llvm.br ^bb2(%6 : !llvm.ptr)
^bb2(%7: !llvm.ptr):
  %8 = llvm.call tail @step(%1) : (i32) -> i32
  %9 = llvm.call tail @strcmp(%arg0, %0) : (!llvm.ptr, !llvm.ptr) -> i32
  %10 = llvm.icmp "eq" %9, %1 : i32
  llvm.cond_br %10, ^bb3, ^bb4
^bb3:
  llvm.call tail @free(%7) : (!llvm.ptr) -> ()
  llvm.br ^bb4
^bb4:
  llvm.return
}
llvm.func @strcmp(!llvm.ptr, !llvm.ptr) -> i32
llvm.func @malloc(i64) -> (!llvm.ptr)
llvm.func @step(i32) -> i32
llvm.func @free(!llvm.ptr)
llvm.func @faulty_other_text(%arg0: !llvm.ptr) {
  %0 = llvm.mlir.addressof @".str" : !llvm.ptr
  %1 = llvm.mlir.constant(0 : i32) : i32
  %2 = llvm.mlir.zero : !llvm.ptr
  %3 = llvm.mlir.constant(8 : i64) : i64
  %4 = llvm.mlir.addressof @".str.1" : !llvm.ptr
  %5 = llvm.call tail @strcmp(%arg0, %0) : (!llvm.ptr, !llvm.ptr) -> i32
  %6 = llvm.icmp "eq" %5, %1 : i32
  llvm.cond_br %6, ^bb1, ^bb2(%2 : !llvm.ptr)
^bb1:
  %7 = llvm.call tail @malloc(%3) : (i64) -> (!llvm.ptr)
  llvm.br ^bb2(%7 : !llvm.ptr)
^bb2(%8: !llvm.ptr):
  %9 = llvm.call tail @step(%1) : (i32) -> i32
  %10 = llvm.call tail @strcmp(%arg0, %4) : (!llvm.ptr, !llvm.ptr) -> i32
  %11 = llvm.icmp "eq" %10, %1 : i32
  llvm.cond_br %11, ^bb3, ^bb4
^bb3:
  llvm.call tail @free(%8) : (!llvm.ptr) -> ()
  llvm.br ^bb4
^bb4:
  llvm.return
}
llvm.func @faulty_changed_text(%arg0: !llvm.ptr) {
  %0 = llvm.mlir.addressof @".str" : !llvm.ptr
  %1 = llvm.mlir.constant(0 : i32) : i32
  %2 = llvm.mlir.zero : !llvm.ptr
  %3 = llvm.mlir.constant(8 : i64) : i64
  %4 = llvm.call tail @strcmp(%arg0, %0) : (!llvm.ptr, !llvm.ptr) -> i32
  %5 = llvm.icmp "eq" %4, %1 : i32
  llvm.cond_br %5, ^bb1, ^bb2(%2 : !llvm.ptr)
^bb1:
  %6 = llvm.call tail @malloc(%3) : (i64) -> (!llvm.ptr)
  llvm.br ^bb2(%6 : !llvm.ptr)
^bb2(%7: !llvm.ptr):
  %8 = llvm.call tail @step(%1) : (i32) -> i32
  %9 = llvm.trunc %8 : i32 to i8
  llvm.store %9, %arg0 : i8, !llvm.ptr
  %10 = llvm.call tail @strcmp(%arg0, %0) : (!llvm.ptr, !llvm.ptr) -> i32
  %11 = llvm.icmp "eq" %10, %1 : i32
  llvm.cond_br %11, ^bb3, ^bb4
^bb3:
  llvm.call tail @free(%7) : (!llvm.ptr) -> ()
  llvm.br ^bb4
^bb4:
  llvm.return
}
