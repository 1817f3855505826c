// Comparisons of one integer that imply each other, from `clang -O1`. Only the functions named `faulty_` have a fault.
llvm.func @range_switch(%arg0: i32, %arg1: i32) -> (i32) {
  %0 = llvm.mlir.constant(-1 : i32) : i32
  %1 = llvm.mlir.constant(2 : i32) : i32
  %2 = llvm.mlir.undef : !llvm.ptr
  %3 = llvm.mlir.constant(8 : i64) : i64
  %4 = llvm.mlir.constant(1 : i8) : i8
  %5 = llvm.mlir.constant(0 : i32) : i32
  %6 = llvm.mlir.constant(3 : i32) : i32
  %7 = llvm.mlir.constant(1 : i32) : i32
  %8 = llvm.mlir.constant(4 : i32) : i32
  %9 = llvm.add %arg0, %0 : i32
  %10 = llvm.icmp "ult" %9, %1 : i32
  llvm.cond_br %10, ^bb1, ^bb2(%2 : !llvm.ptr)
^bb1:
  %11 = llvm.call tail @malloc(%3) : (i64) -> (!llvm.ptr)
  llvm.store volatile %4, %11 : i8, !llvm.ptr
  llvm.br ^bb2(%11 : !llvm.ptr)
^bb2(%12: !llvm.ptr):
  %13 = llvm.call tail @step(%5) : (i32) -> i32
  llvm.switch %arg0 : i32, ^bb5 [
    1: ^bb3,
    2: ^bb4
  ]
^bb3:
  %14 = llvm.call tail @step(%7) : (i32) -> i32
  llvm.call tail @free(%12) : (!llvm.ptr) -> ()
  llvm.br ^bb6
^bb4:
  %15 = llvm.call tail @step(%1) : (i32) -> i32
  llvm.call tail @free(%12) : (!llvm.ptr) -> ()
  %16 = llvm.call tail @step(%6) : (i32) -> i32
  llvm.br ^bb6
^bb5:
  %17 = llvm.call tail @step(%8) : (i32) -> i32
  llvm.br ^bb6
^bb6:
  llvm.return %5 : i32
}
llvm.func @malloc(i64) -> (!llvm.ptr)
llvm.func @step(i32) -> i32
llvm.func @free(!llvm.ptr)
llvm.func @range_char(%arg0: i32, %arg1: i32) -> (i32) {
  %0 = llvm.mlir.constant(255 : i32) : i32
  %1 = llvm.mlir.constant(58 : i32) : i32
  %2 = llvm.mlir.constant(-48 : i32) : i32
  %3 = llvm.mlir.constant(10 : i32) : i32
  %4 = llvm.mlir.zero : !llvm.ptr
  %5 = llvm.mlir.constant(8 : i64) : i64
  %6 = llvm.mlir.constant(1 : i8) : i8
  %7 = llvm.mlir.constant(0 : i32) : i32
  %8 = llvm.and %arg0, %0 : i32
  %9 = llvm.icmp "ult" %8, %1 : i32
  %10 = llvm.add %8, %2 overflow<nsw> : i32
  %11 = llvm.icmp "ult" %10, %3 : i32
  llvm.cond_br %11, ^bb1, ^bb2(%4 : !llvm.ptr)
^bb1:
  %12 = llvm.call tail @malloc(%5) : (i64) -> (!llvm.ptr)
  llvm.store volatile %6, %12 : i8, !llvm.ptr
  llvm.br ^bb2(%12 : !llvm.ptr)
^bb2(%13: !llvm.ptr):
  %14 = llvm.call tail @step(%7) : (i32) -> i32
  llvm.cond_br %9, ^bb3, ^bb4
^bb3:
  llvm.call tail @free(%13) : (!llvm.ptr) -> ()
  llvm.br ^bb4
^bb4:
  llvm.return %7 : i32
}
llvm.func @implied(%arg0: i32, %arg1: i32) -> (i32) {
  %0 = llvm.mlir.zero : !llvm.ptr
  %1 = llvm.mlir.constant(8 : i64) : i64
  %2 = llvm.mlir.constant(1 : i8) : i8
  %3 = llvm.mlir.constant(0 : i32) : i32
  %4 = llvm.icmp "sgt" %arg1, %arg0 : i32
  llvm.cond_br %4, ^bb1, ^bb2(%0 : !llvm.ptr)
^bb1:
  %5 = llvm.call tail @malloc(%1) : (i64) -> (!llvm.ptr)
  llvm.store volatile %2, %5 : i8, !llvm.ptr
  llvm.br ^bb2(%5 : !llvm.ptr)
^bb2(%6: !llvm.ptr):
  %7 = llvm.call tail @step(%3) : (i32) -> i32
  %8 = llvm.icmp "eq" %arg1, %arg0 : i32
  llvm.cond_br %8, ^bb4, ^bb3
^bb3:
  llvm.call tail @free(%6) : (!llvm.ptr) -> ()
  llvm.br ^bb4
^bb4:
  llvm.return %3 : i32
}
llvm.func @sbo_size(%arg0: i32, %arg1: i32) -> (i32) {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(255 : i32) : i32
  %2 = llvm.mlir.constant(17 : i32) : i32
  %3 = llvm.mlir.constant(1 : i8) : i8
  %4 = llvm.mlir.constant(0 : i32) : i32
  %5 = llvm.mlir.constant(16 : i32) : i32
  %6 = llvm.alloca %0 x !llvm.array<16 x i8> : (i32) -> !llvm.ptr
  llvm.intr.lifetime.start %6 : !llvm.ptr
  %7 = llvm.and %arg1, %1 : i32
  %8 = llvm.icmp "ult" %7, %2 : i32
  llvm.cond_br %8, ^bb2(%6 : !llvm.ptr), ^bb1
^bb1:
  %9 = llvm.zext nneg %7 : i32 to i64
  %10 = llvm.call tail @malloc(%9) : (i64) -> (!llvm.ptr)
  llvm.br ^bb2(%10 : !llvm.ptr)
^bb2(%11: !llvm.ptr):
  llvm.store volatile %3, %11 : i8, !llvm.ptr
  %12 = llvm.call tail @step(%4) : (i32) -> i32
  %13 = llvm.icmp "ugt" %7, %5 : i32
  llvm.cond_br %13, ^bb3, ^bb4
^bb3:
  llvm.call @free(%11) : (!llvm.ptr) -> ()
  llvm.br ^bb4
^bb4:
  llvm.intr.lifetime.end %6 : !llvm.ptr
  llvm.return %4 : i32
}
llvm.func @bits(%arg0: i32, %arg1: i32) -> (i32) {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(0 : i32) : i32
  %2 = llvm.mlir.undef : !llvm.ptr
  %3 = llvm.mlir.constant(8 : i64) : i64
  %4 = llvm.mlir.constant(1 : i8) : i8
  %5 = llvm.mlir.constant(2 : i32) : i32
  %6 = llvm.icmp "sgt" %arg0, %0 : i32
  llvm.cond_br %6, ^bb1, ^bb2(%1, %2 : i32, !llvm.ptr)
^bb1:
  %7 = llvm.call tail @malloc(%3) : (i64) -> (!llvm.ptr)
  llvm.store volatile %4, %7 : i8, !llvm.ptr
  llvm.br ^bb2(%0, %7 : i32, !llvm.ptr)
^bb2(%8: i32, %9: !llvm.ptr):
  %10 = llvm.icmp "sgt" %arg1, %0 : i32
  llvm.cond_br %10, ^bb3, ^bb4(%8, %2 : i32, !llvm.ptr)
^bb3:
  %11 = llvm.call tail @malloc(%3) : (i64) -> (!llvm.ptr)
  llvm.store volatile %4, %11 : i8, !llvm.ptr
  %12 = llvm.or disjoint %8, %5 : i32
  llvm.br ^bb4(%12, %11 : i32, !llvm.ptr)
^bb4(%13: i32, %14: !llvm.ptr):
  %15 = llvm.call tail @step(%1) : (i32) -> i32
  %16 = llvm.and %13, %0 : i32
  %17 = llvm.icmp "eq" %16, %1 : i32
  llvm.cond_br %17, ^bb6, ^bb5
^bb5:
  llvm.call tail @free(%9) : (!llvm.ptr) -> ()
  llvm.br ^bb6
^bb6:
  %18 = llvm.and %13, %5 : i32
  %19 = llvm.icmp "eq" %18, %1 : i32
  llvm.cond_br %19, ^bb8, ^bb7
^bb7:
  llvm.call tail @free(%14) : (!llvm.ptr) -> ()
  llvm.br ^bb8
^bb8:
  llvm.return %1 : i32
}
llvm.func @faulty_range_switch(%arg0: i32, %arg1: i32) -> (i32) {
  %0 = llvm.mlir.constant(-1 : i32) : i32
  %1 = llvm.mlir.constant(2 : i32) : i32
  %2 = llvm.mlir.undef : !llvm.ptr
  %3 = llvm.mlir.constant(8 : i64) : i64
  %4 = llvm.mlir.constant(1 : i8) : i8
  %5 = llvm.mlir.constant(0 : i32) : i32
  %6 = llvm.mlir.constant(3 : i32) : i32
  %7 = llvm.mlir.constant(1 : i32) : i32
  %8 = llvm.mlir.constant(4 : i32) : i32
  %9 = llvm.add %arg0, %0 : i32
  %10 = llvm.icmp "ult" %9, %1 : i32
  llvm.cond_br %10, ^bb1, ^bb2(%2 : !llvm.ptr)
^bb1:
  %11 = llvm.call tail @malloc(%3) : (i64) -> (!llvm.ptr)
  llvm.store volatile %4, %11 : i8, !llvm.ptr
  llvm.br ^bb2(%11 : !llvm.ptr)
^bb2(%12: !llvm.ptr):
  %13 = llvm.call tail @step(%5) : (i32) -> i32
  llvm.switch %arg0 : i32, ^bb5 [
    1: ^bb3,
    2: ^bb4
  ]
^bb3:
  %14 = llvm.call tail @step(%7) : (i32) -> i32
  llvm.call tail @free(%12) : (!llvm.ptr) -> ()
  llvm.br ^bb6
^bb4:
  %15 = llvm.call tail @step(%1) : (i32) -> i32
  %16 = llvm.call tail @step(%6) : (i32) -> i32
  llvm.br ^bb6
^bb5:
  %17 = llvm.call tail @step(%8) : (i32) -> i32
  llvm.br ^bb6
^bb6:
  llvm.return %5 : i32
}
llvm.func @faulty_range_char(%arg0: i32, %arg1: i32) -> (i32) {
  %0 = llvm.mlir.constant(255 : i32) : i32
  %1 = llvm.mlir.constant(-48 : i32) : i32
  %2 = llvm.mlir.constant(10 : i32) : i32
  %3 = llvm.mlir.zero : !llvm.ptr
  %4 = llvm.mlir.constant(8 : i64) : i64
  %5 = llvm.mlir.constant(1 : i8) : i8
  %6 = llvm.mlir.constant(0 : i32) : i32
  %7 = llvm.mlir.constant(57 : i32) : i32
  %8 = llvm.and %arg0, %0 : i32
  %9 = llvm.add %8, %1 overflow<nsw> : i32
  %10 = llvm.icmp "ult" %9, %2 : i32
  llvm.cond_br %10, ^bb1, ^bb2(%3 : !llvm.ptr)
^bb1:
  %11 = llvm.call tail @malloc(%4) : (i64) -> (!llvm.ptr)
  llvm.store volatile %5, %11 : i8, !llvm.ptr
  llvm.br ^bb2(%11 : !llvm.ptr)
^bb2(%12: !llvm.ptr):
  %13 = llvm.call tail @step(%6) : (i32) -> i32
  %14 = llvm.icmp "ult" %8, %7 : i32
  llvm.cond_br %14, ^bb3, ^bb4
^bb3:
  llvm.call tail @free(%12) : (!llvm.ptr) -> ()
  llvm.br ^bb4
^bb4:
  llvm.return %6 : i32
}
llvm.func @faulty_implied(%arg0: i32, %arg1: i32) -> (i32) {
  %0 = llvm.mlir.zero : !llvm.ptr
  %1 = llvm.mlir.constant(8 : i64) : i64
  %2 = llvm.mlir.constant(1 : i8) : i8
  %3 = llvm.mlir.constant(0 : i32) : i32
  %4 = llvm.icmp "sgt" %arg1, %arg0 : i32
  llvm.cond_br %4, ^bb1, ^bb2(%0 : !llvm.ptr)
^bb1:
  %5 = llvm.call tail @malloc(%1) : (i64) -> (!llvm.ptr)
  llvm.store volatile %2, %5 : i8, !llvm.ptr
  llvm.br ^bb2(%5 : !llvm.ptr)
^bb2(%6: !llvm.ptr):
  %7 = llvm.call tail @step(%3) : (i32) -> i32
  %8 = llvm.icmp "eq" %arg1, %arg0 : i32
  llvm.cond_br %8, ^bb3, ^bb4
^bb3:
  llvm.call tail @free(%6) : (!llvm.ptr) -> ()
  llvm.br ^bb4
^bb4:
  llvm.return %3 : i32
}
llvm.func @faulty_sbo_size(%arg0: i32, %arg1: i32) -> (i32) {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(255 : i32) : i32
  %2 = llvm.mlir.constant(17 : i32) : i32
  %3 = llvm.mlir.constant(1 : i8) : i8
  %4 = llvm.mlir.constant(0 : i32) : i32
  %5 = llvm.mlir.constant(4 : i32) : i32
  %6 = llvm.alloca %0 x !llvm.array<16 x i8> : (i32) -> !llvm.ptr
  llvm.intr.lifetime.start %6 : !llvm.ptr
  %7 = llvm.and %arg1, %1 : i32
  %8 = llvm.icmp "ult" %7, %2 : i32
  llvm.cond_br %8, ^bb2(%6 : !llvm.ptr), ^bb1
^bb1:
  %9 = llvm.zext nneg %7 : i32 to i64
  %10 = llvm.call tail @malloc(%9) : (i64) -> (!llvm.ptr)
  llvm.br ^bb2(%10 : !llvm.ptr)
^bb2(%11: !llvm.ptr):
  llvm.store volatile %3, %11 : i8, !llvm.ptr
  %12 = llvm.call tail @step(%4) : (i32) -> i32
  %13 = llvm.icmp "ugt" %7, %5 : i32
  llvm.cond_br %13, ^bb3, ^bb4
^bb3:
  llvm.call @free(%11) : (!llvm.ptr) -> ()
  llvm.br ^bb4
^bb4:
  llvm.intr.lifetime.end %6 : !llvm.ptr
  llvm.return %4 : i32
}
llvm.func @faulty_bits(%arg0: i32, %arg1: i32) -> (i32) {
  %0 = llvm.mlir.constant(2 : i32) : i32
  %1 = llvm.mlir.undef : !llvm.ptr
  %2 = llvm.mlir.constant(8 : i64) : i64
  %3 = llvm.mlir.constant(1 : i8) : i8
  %4 = llvm.mlir.constant(1 : i32) : i32
  %5 = llvm.mlir.constant(0 : i32) : i32
  %6 = llvm.icmp "slt" %arg0, %0 : i32
  llvm.cond_br %6, ^bb2(%1 : !llvm.ptr), ^bb1
^bb1:
  %7 = llvm.call tail @malloc(%2) : (i64) -> (!llvm.ptr)
  llvm.store volatile %3, %7 : i8, !llvm.ptr
  llvm.br ^bb2(%7 : !llvm.ptr)
^bb2(%8: !llvm.ptr):
  %9 = llvm.icmp "sgt" %arg1, %4 : i32
  llvm.cond_br %9, ^bb3, ^bb4
^bb3:
  %10 = llvm.call tail @malloc(%2) : (i64) -> (!llvm.ptr)
  llvm.store volatile %3, %10 : i8, !llvm.ptr
  llvm.br ^bb4
^bb4:
  %11 = llvm.call tail @step(%5) : (i32) -> i32
  llvm.cond_br %6, ^bb6, ^bb5
^bb5:
  llvm.call tail @free(%8) : (!llvm.ptr) -> ()
  llvm.br ^bb6
^bb6:
  llvm.return %5 : i32
}
