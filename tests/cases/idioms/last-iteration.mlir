// Frees in the last iteration, from `clang -O0`. Only the functions named `faulty_` have a fault.
llvm.func @incl_loop(%arg0: i32, %arg1: i32) -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(0 : i32) : i32
  %2 = llvm.mlir.constant(8 : i64) : i64
  %3 = llvm.mlir.constant(1 : i8) : i8
  %4 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %5 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %6 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %7 = llvm.alloca %0 x !llvm.ptr : (i32) -> !llvm.ptr
  %8 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  llvm.store %arg0, %5 : i32, !llvm.ptr
  llvm.store %arg1, %6 : i32, !llvm.ptr
  %9 = llvm.load %6 : !llvm.ptr -> i32
  %10 = llvm.icmp "slt" %9, %1 : i32
  llvm.cond_br %10, ^bb1, ^bb2
^bb1:
  llvm.store %1, %4 : i32, !llvm.ptr
  llvm.br ^bb9
^bb2:
  %11 = llvm.call @malloc(%2) : (i64) -> (!llvm.ptr)
  llvm.store %11, %7 : !llvm.ptr, !llvm.ptr
  llvm.store %1, %8 : i32, !llvm.ptr
  llvm.br ^bb3
^bb3:
  %12 = llvm.load %8 : !llvm.ptr -> i32
  %13 = llvm.load %6 : !llvm.ptr -> i32
  %14 = llvm.icmp "sle" %12, %13 : i32
  llvm.cond_br %14, ^bb4, ^bb8
^bb4:
  %15 = llvm.load %7 : !llvm.ptr -> !llvm.ptr
  llvm.store volatile %3, %15 : i8, !llvm.ptr
  %16 = llvm.load %8 : !llvm.ptr -> i32
  %17 = llvm.call @step(%16) : (i32) -> i32
  %18 = llvm.load %8 : !llvm.ptr -> i32
  %19 = llvm.load %6 : !llvm.ptr -> i32
  %20 = llvm.icmp "eq" %18, %19 : i32
  llvm.cond_br %20, ^bb5, ^bb6
^bb5:
  %21 = llvm.load %7 : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%21) : (!llvm.ptr) -> ()
  llvm.br ^bb6
^bb6:
  llvm.br ^bb7
^bb7:
  %22 = llvm.load %8 : !llvm.ptr -> i32
  %23 = llvm.add %22, %0 overflow<nsw> : i32
  llvm.store %23, %8 : i32, !llvm.ptr
  llvm.br ^bb3
^bb8:
  llvm.store %1, %4 : i32, !llvm.ptr
  llvm.br ^bb9
^bb9:
  %24 = llvm.load %4 : !llvm.ptr -> i32
  llvm.return %24 : i32
}
llvm.func @malloc(i64) -> (!llvm.ptr)
llvm.func @step(i32) -> i32
llvm.func @free(!llvm.ptr)
llvm.func @down_loop(%arg0: i32, %arg1: i32) -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(0 : i32) : i32
  %2 = llvm.mlir.constant(8 : i64) : i64
  %3 = llvm.mlir.constant(1 : i8) : i8
  %4 = llvm.mlir.constant(-1 : i32) : i32
  %5 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %6 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %7 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %8 = llvm.alloca %0 x !llvm.ptr : (i32) -> !llvm.ptr
  %9 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  llvm.store %arg0, %6 : i32, !llvm.ptr
  llvm.store %arg1, %7 : i32, !llvm.ptr
  %10 = llvm.load %7 : !llvm.ptr -> i32
  %11 = llvm.icmp "slt" %10, %1 : i32
  llvm.cond_br %11, ^bb1, ^bb2
^bb1:
  llvm.store %1, %5 : i32, !llvm.ptr
  llvm.br ^bb9
^bb2:
  %12 = llvm.call @malloc(%2) : (i64) -> (!llvm.ptr)
  llvm.store %12, %8 : !llvm.ptr, !llvm.ptr
  %13 = llvm.load %7 : !llvm.ptr -> i32
  llvm.store %13, %9 : i32, !llvm.ptr
  llvm.br ^bb3
^bb3:
  %14 = llvm.load %9 : !llvm.ptr -> i32
  %15 = llvm.icmp "sge" %14, %1 : i32
  llvm.cond_br %15, ^bb4, ^bb8
^bb4:
  %16 = llvm.load %8 : !llvm.ptr -> !llvm.ptr
  llvm.store volatile %3, %16 : i8, !llvm.ptr
  %17 = llvm.load %9 : !llvm.ptr -> i32
  %18 = llvm.call @step(%17) : (i32) -> i32
  %19 = llvm.load %9 : !llvm.ptr -> i32
  %20 = llvm.icmp "eq" %19, %1 : i32
  llvm.cond_br %20, ^bb5, ^bb6
^bb5:
  %21 = llvm.load %8 : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%21) : (!llvm.ptr) -> ()
  llvm.br ^bb6
^bb6:
  llvm.br ^bb7
^bb7:
  %22 = llvm.load %9 : !llvm.ptr -> i32
  %23 = llvm.add %22, %4 overflow<nsw> : i32
  llvm.store %23, %9 : i32, !llvm.ptr
  llvm.br ^bb3
^bb8:
  llvm.store %1, %5 : i32, !llvm.ptr
  llvm.br ^bb9
^bb9:
  %24 = llvm.load %5 : !llvm.ptr -> i32
  llvm.return %24 : i32
}
llvm.func @do_loop(%arg0: i32, %arg1: i32) -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(8 : i64) : i64
  %2 = llvm.mlir.constant(0 : i32) : i32
  %3 = llvm.mlir.constant(1 : i8) : i8
  %4 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %5 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %6 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %7 = llvm.alloca %0 x !llvm.ptr : (i32) -> !llvm.ptr
  %8 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  llvm.store %arg0, %5 : i32, !llvm.ptr
  llvm.store %arg1, %6 : i32, !llvm.ptr
  %9 = llvm.load %6 : !llvm.ptr -> i32
  %10 = llvm.icmp "slt" %9, %0 : i32
  llvm.cond_br %10, ^bb1, ^bb2
^bb1:
  llvm.store %2, %4 : i32, !llvm.ptr
  llvm.br ^bb8
^bb2:
  %11 = llvm.call @malloc(%1) : (i64) -> (!llvm.ptr)
  llvm.store %11, %7 : !llvm.ptr, !llvm.ptr
  llvm.store %2, %8 : i32, !llvm.ptr
  llvm.br ^bb3
^bb3:
  %12 = llvm.load %7 : !llvm.ptr -> !llvm.ptr
  llvm.store volatile %3, %12 : i8, !llvm.ptr
  %13 = llvm.load %8 : !llvm.ptr -> i32
  %14 = llvm.call @step(%13) : (i32) -> i32
  %15 = llvm.load %8 : !llvm.ptr -> i32
  %16 = llvm.load %6 : !llvm.ptr -> i32
  %17 = llvm.sub %16, %0 overflow<nsw> : i32
  %18 = llvm.icmp "eq" %15, %17 : i32
  llvm.cond_br %18, ^bb4, ^bb5
^bb4:
  %19 = llvm.load %7 : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%19) : (!llvm.ptr) -> ()
  llvm.br ^bb5
^bb5:
  llvm.br ^bb6
^bb6:
  %20 = llvm.load %8 : !llvm.ptr -> i32
  %21 = llvm.add %20, %0 overflow<nsw> : i32
  llvm.store %21, %8 : i32, !llvm.ptr
  %22 = llvm.load %6 : !llvm.ptr -> i32
  %23 = llvm.icmp "slt" %21, %22 : i32
  llvm.cond_br %23, ^bb3, ^bb7
^bb7:
  llvm.store %2, %4 : i32, !llvm.ptr
  llvm.br ^bb8
^bb8:
  %24 = llvm.load %4 : !llvm.ptr -> i32
  llvm.return %24 : i32
}
llvm.func @faulty_incl_loop(%arg0: i32, %arg1: i32) -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(0 : i32) : i32
  %2 = llvm.mlir.constant(8 : i64) : i64
  %3 = llvm.mlir.constant(1 : i8) : i8
  %4 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %5 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %6 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %7 = llvm.alloca %0 x !llvm.ptr : (i32) -> !llvm.ptr
  %8 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  llvm.store %arg0, %5 : i32, !llvm.ptr
  llvm.store %arg1, %6 : i32, !llvm.ptr
  %9 = llvm.load %6 : !llvm.ptr -> i32
  %10 = llvm.icmp "slt" %9, %1 : i32
  llvm.cond_br %10, ^bb1, ^bb2
^bb1:
  llvm.store %1, %4 : i32, !llvm.ptr
  llvm.br ^bb9
^bb2:
  %11 = llvm.call @malloc(%2) : (i64) -> (!llvm.ptr)
  llvm.store %11, %7 : !llvm.ptr, !llvm.ptr
  llvm.store %1, %8 : i32, !llvm.ptr
  llvm.br ^bb3
^bb3:
  %12 = llvm.load %8 : !llvm.ptr -> i32
  %13 = llvm.load %6 : !llvm.ptr -> i32
  %14 = llvm.icmp "sle" %12, %13 : i32
  llvm.cond_br %14, ^bb4, ^bb8
^bb4:
  %15 = llvm.load %7 : !llvm.ptr -> !llvm.ptr
  llvm.store volatile %3, %15 : i8, !llvm.ptr
  %16 = llvm.load %8 : !llvm.ptr -> i32
  %17 = llvm.call @step(%16) : (i32) -> i32
  %18 = llvm.load %8 : !llvm.ptr -> i32
  %19 = llvm.load %6 : !llvm.ptr -> i32
  %20 = llvm.sub %19, %0 overflow<nsw> : i32
  %21 = llvm.icmp "eq" %18, %20 : i32
  llvm.cond_br %21, ^bb5, ^bb6
^bb5:
  %22 = llvm.load %7 : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%22) : (!llvm.ptr) -> ()
  llvm.br ^bb6
^bb6:
  llvm.br ^bb7
^bb7:
  %23 = llvm.load %8 : !llvm.ptr -> i32
  %24 = llvm.add %23, %0 overflow<nsw> : i32
  llvm.store %24, %8 : i32, !llvm.ptr
  llvm.br ^bb3
^bb8:
  llvm.store %1, %4 : i32, !llvm.ptr
  llvm.br ^bb9
^bb9:
  %25 = llvm.load %4 : !llvm.ptr -> i32
  llvm.return %25 : i32
}
llvm.func @faulty_down_loop(%arg0: i32, %arg1: i32) -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(0 : i32) : i32
  %2 = llvm.mlir.constant(8 : i64) : i64
  %3 = llvm.mlir.constant(1 : i8) : i8
  %4 = llvm.mlir.constant(-1 : i32) : i32
  %5 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %6 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %7 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %8 = llvm.alloca %0 x !llvm.ptr : (i32) -> !llvm.ptr
  %9 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  llvm.store %arg0, %6 : i32, !llvm.ptr
  llvm.store %arg1, %7 : i32, !llvm.ptr
  %10 = llvm.load %7 : !llvm.ptr -> i32
  %11 = llvm.icmp "slt" %10, %1 : i32
  llvm.cond_br %11, ^bb1, ^bb2
^bb1:
  llvm.store %1, %5 : i32, !llvm.ptr
  llvm.br ^bb9
^bb2:
  %12 = llvm.call @malloc(%2) : (i64) -> (!llvm.ptr)
  llvm.store %12, %8 : !llvm.ptr, !llvm.ptr
  %13 = llvm.load %7 : !llvm.ptr -> i32
  llvm.store %13, %9 : i32, !llvm.ptr
  llvm.br ^bb3
^bb3:
  %14 = llvm.load %9 : !llvm.ptr -> i32
  %15 = llvm.icmp "sge" %14, %1 : i32
  llvm.cond_br %15, ^bb4, ^bb8
^bb4:
  %16 = llvm.load %8 : !llvm.ptr -> !llvm.ptr
  llvm.store volatile %3, %16 : i8, !llvm.ptr
  %17 = llvm.load %9 : !llvm.ptr -> i32
  %18 = llvm.call @step(%17) : (i32) -> i32
  %19 = llvm.load %9 : !llvm.ptr -> i32
  %20 = llvm.icmp "eq" %19, %0 : i32
  llvm.cond_br %20, ^bb5, ^bb6
^bb5:
  %21 = llvm.load %8 : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%21) : (!llvm.ptr) -> ()
  llvm.br ^bb6
^bb6:
  llvm.br ^bb7
^bb7:
  %22 = llvm.load %9 : !llvm.ptr -> i32
  %23 = llvm.add %22, %4 overflow<nsw> : i32
  llvm.store %23, %9 : i32, !llvm.ptr
  llvm.br ^bb3
^bb8:
  llvm.store %1, %5 : i32, !llvm.ptr
  llvm.br ^bb9
^bb9:
  %24 = llvm.load %5 : !llvm.ptr -> i32
  llvm.return %24 : i32
}
llvm.func @faulty_do_loop(%arg0: i32, %arg1: i32) -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(8 : i64) : i64
  %2 = llvm.mlir.constant(0 : i32) : i32
  %3 = llvm.mlir.constant(1 : i8) : i8
  %4 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %5 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %6 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %7 = llvm.alloca %0 x !llvm.ptr : (i32) -> !llvm.ptr
  %8 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  llvm.store %arg0, %5 : i32, !llvm.ptr
  llvm.store %arg1, %6 : i32, !llvm.ptr
  %9 = llvm.load %6 : !llvm.ptr -> i32
  %10 = llvm.icmp "slt" %9, %0 : i32
  llvm.cond_br %10, ^bb1, ^bb2
^bb1:
  llvm.store %2, %4 : i32, !llvm.ptr
  llvm.br ^bb8
^bb2:
  %11 = llvm.call @malloc(%1) : (i64) -> (!llvm.ptr)
  llvm.store %11, %7 : !llvm.ptr, !llvm.ptr
  llvm.store %2, %8 : i32, !llvm.ptr
  llvm.br ^bb3
^bb3:
  %12 = llvm.load %7 : !llvm.ptr -> !llvm.ptr
  llvm.store volatile %3, %12 : i8, !llvm.ptr
  %13 = llvm.load %8 : !llvm.ptr -> i32
  %14 = llvm.call @step(%13) : (i32) -> i32
  %15 = llvm.load %8 : !llvm.ptr -> i32
  %16 = llvm.load %6 : !llvm.ptr -> i32
  %17 = llvm.sub %16, %0 overflow<nsw> : i32
  %18 = llvm.icmp "eq" %15, %17 : i32
  llvm.cond_br %18, ^bb4, ^bb5
^bb4:
  llvm.br ^bb5
^bb5:
  llvm.br ^bb6
^bb6:
  %19 = llvm.load %8 : !llvm.ptr -> i32
  %20 = llvm.add %19, %0 overflow<nsw> : i32
  llvm.store %20, %8 : i32, !llvm.ptr
  %21 = llvm.load %6 : !llvm.ptr -> i32
  %22 = llvm.icmp "slt" %20, %21 : i32
  llvm.cond_br %22, ^bb3, ^bb7
^bb7:
  llvm.store %2, %4 : i32, !llvm.ptr
  llvm.br ^bb8
^bb8:
  %23 = llvm.load %4 : !llvm.ptr -> i32
  llvm.return %23 : i32
}
