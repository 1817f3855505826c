// Conditions that are worked out twice, from `clang -O0`. Only the functions named `faulty_` have a fault.
llvm.func @parity(%arg0: i32, %arg1: i32) -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.zero : !llvm.ptr
  %2 = llvm.mlir.constant(3 : i32) : i32
  %3 = llvm.mlir.constant(0 : i32) : i32
  %4 = llvm.mlir.constant(8 : i64) : i64
  %5 = llvm.mlir.constant(1 : i8) : i8
  %6 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %7 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %8 = llvm.alloca %0 x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.store %arg0, %6 : i32, !llvm.ptr
  llvm.store %arg1, %7 : i32, !llvm.ptr
  llvm.store %1, %8 : !llvm.ptr, !llvm.ptr
  %9 = llvm.load %6 : !llvm.ptr -> i32
  %10 = llvm.srem %9, %2 : i32
  %11 = llvm.icmp "eq" %10, %3 : i32
  llvm.cond_br %11, ^bb1, ^bb2
^bb1:
  %12 = llvm.call @malloc(%4) : (i64) -> (!llvm.ptr)
  llvm.store %12, %8 : !llvm.ptr, !llvm.ptr
  %13 = llvm.load %8 : !llvm.ptr -> !llvm.ptr
  llvm.store volatile %5, %13 : i8, !llvm.ptr
  llvm.br ^bb2
^bb2:
  %14 = llvm.call @step(%3) : (i32) -> i32
  %15 = llvm.load %6 : !llvm.ptr -> i32
  %16 = llvm.srem %15, %2 : i32
  %17 = llvm.icmp "eq" %16, %3 : i32
  llvm.cond_br %17, ^bb3, ^bb4
^bb3:
  %18 = llvm.load %8 : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%18) : (!llvm.ptr) -> ()
  llvm.br ^bb4
^bb4:
  llvm.return %3 : i32
}
llvm.func @malloc(i64) -> (!llvm.ptr)
llvm.func @step(i32) -> i32
llvm.func @free(!llvm.ptr)
llvm.func @floating(%arg0: i32, %arg1: i32) -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(5.000000e-01 : f64) : f64
  %2 = llvm.mlir.zero : !llvm.ptr
  %3 = llvm.mlir.constant(1.000000e+00 : f64) : f64
  %4 = llvm.mlir.constant(8 : i64) : i64
  %5 = llvm.mlir.constant(1 : i8) : i8
  %6 = llvm.mlir.constant(0 : i32) : i32
  %7 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %8 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %9 = llvm.alloca %0 x f64 : (i32) -> !llvm.ptr
  %10 = llvm.alloca %0 x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.store %arg0, %7 : i32, !llvm.ptr
  llvm.store %arg1, %8 : i32, !llvm.ptr
  %11 = llvm.load %7 : !llvm.ptr -> i32
  %12 = llvm.sitofp %11 : i32 to f64
  %13 = llvm.fmul %12, %1 : f64
  llvm.store %13, %9 : f64, !llvm.ptr
  llvm.store %2, %10 : !llvm.ptr, !llvm.ptr
  %14 = llvm.load %9 : !llvm.ptr -> f64
  %15 = llvm.fcmp "ogt" %14, %3 : f64
  llvm.cond_br %15, ^bb1, ^bb2
^bb1:
  %16 = llvm.call @malloc(%4) : (i64) -> (!llvm.ptr)
  llvm.store %16, %10 : !llvm.ptr, !llvm.ptr
  %17 = llvm.load %10 : !llvm.ptr -> !llvm.ptr
  llvm.store volatile %5, %17 : i8, !llvm.ptr
  llvm.br ^bb2
^bb2:
  %18 = llvm.call @step(%6) : (i32) -> i32
  %19 = llvm.load %9 : !llvm.ptr -> f64
  %20 = llvm.fcmp "ogt" %19, %3 : f64
  llvm.cond_br %20, ^bb3, ^bb4
^bb3:
  %21 = llvm.load %10 : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%21) : (!llvm.ptr) -> ()
  llvm.br ^bb4
^bb4:
  llvm.return %6 : i32
}
llvm.func @positive(%arg0: i32, %arg1: i32) -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.zero : !llvm.ptr
  %2 = llvm.mlir.constant(0 : i32) : i32
  %3 = llvm.mlir.constant(1 : i8) : i8
  %4 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %5 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %6 = llvm.alloca %0 x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.store %arg0, %4 : i32, !llvm.ptr
  llvm.store %arg1, %5 : i32, !llvm.ptr
  llvm.store %1, %6 : !llvm.ptr, !llvm.ptr
  %7 = llvm.load %5 : !llvm.ptr -> i32
  %8 = llvm.icmp "sgt" %7, %2 : i32
  llvm.cond_br %8, ^bb1, ^bb2
^bb1:
  %9 = llvm.load %5 : !llvm.ptr -> i32
  %10 = llvm.sext %9 : i32 to i64
  %11 = llvm.call @malloc(%10) : (i64) -> (!llvm.ptr)
  llvm.store %11, %6 : !llvm.ptr, !llvm.ptr
  %12 = llvm.load %6 : !llvm.ptr -> !llvm.ptr
  llvm.store volatile %3, %12 : i8, !llvm.ptr
  llvm.br ^bb2
^bb2:
  %13 = llvm.call @step(%2) : (i32) -> i32
  %14 = llvm.load %5 : !llvm.ptr -> i32
  %15 = llvm.icmp "ne" %14, %2 : i32
  llvm.cond_br %15, ^bb3, ^bb4
^bb3:
  %16 = llvm.load %6 : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%16) : (!llvm.ptr) -> ()
  llvm.br ^bb4
^bb4:
  llvm.return %2 : i32
}
llvm.func @faulty_parity(%arg0: i32, %arg1: i32) -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.zero : !llvm.ptr
  %2 = llvm.mlir.constant(3 : i32) : i32
  %3 = llvm.mlir.constant(0 : i32) : i32
  %4 = llvm.mlir.constant(8 : i64) : i64
  %5 = llvm.mlir.constant(1 : i8) : i8
  %6 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %7 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %8 = llvm.alloca %0 x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.store %arg0, %6 : i32, !llvm.ptr
  llvm.store %arg1, %7 : i32, !llvm.ptr
  llvm.store %1, %8 : !llvm.ptr, !llvm.ptr
  %9 = llvm.load %6 : !llvm.ptr -> i32
  %10 = llvm.srem %9, %2 : i32
  %11 = llvm.icmp "eq" %10, %3 : i32
  llvm.cond_br %11, ^bb1, ^bb2
^bb1:
  %12 = llvm.call @malloc(%4) : (i64) -> (!llvm.ptr)
  llvm.store %12, %8 : !llvm.ptr, !llvm.ptr
  %13 = llvm.load %8 : !llvm.ptr -> !llvm.ptr
  llvm.store volatile %5, %13 : i8, !llvm.ptr
  llvm.br ^bb2
^bb2:
  %14 = llvm.call @step(%3) : (i32) -> i32
  %15 = llvm.load %6 : !llvm.ptr -> i32
  %16 = llvm.srem %15, %2 : i32
  %17 = llvm.icmp "eq" %16, %0 : i32
  llvm.cond_br %17, ^bb3, ^bb4
^bb3:
  %18 = llvm.load %8 : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%18) : (!llvm.ptr) -> ()
  llvm.br ^bb4
^bb4:
  llvm.return %3 : i32
}
llvm.func @faulty_floating(%arg0: i32, %arg1: i32) -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(5.000000e-01 : f64) : f64
  %2 = llvm.mlir.zero : !llvm.ptr
  %3 = llvm.mlir.constant(1.000000e+00 : f64) : f64
  %4 = llvm.mlir.constant(8 : i64) : i64
  %5 = llvm.mlir.constant(1 : i8) : i8
  %6 = llvm.mlir.constant(0 : i32) : i32
  %7 = llvm.mlir.constant(2.000000e+00 : f64) : f64
  %8 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %9 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %10 = llvm.alloca %0 x f64 : (i32) -> !llvm.ptr
  %11 = llvm.alloca %0 x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.store %arg0, %8 : i32, !llvm.ptr
  llvm.store %arg1, %9 : i32, !llvm.ptr
  %12 = llvm.load %8 : !llvm.ptr -> i32
  %13 = llvm.sitofp %12 : i32 to f64
  %14 = llvm.fmul %13, %1 : f64
  llvm.store %14, %10 : f64, !llvm.ptr
  llvm.store %2, %11 : !llvm.ptr, !llvm.ptr
  %15 = llvm.load %10 : !llvm.ptr -> f64
  %16 = llvm.fcmp "ogt" %15, %3 : f64
  llvm.cond_br %16, ^bb1, ^bb2
^bb1:
  %17 = llvm.call @malloc(%4) : (i64) -> (!llvm.ptr)
  llvm.store %17, %11 : !llvm.ptr, !llvm.ptr
  %18 = llvm.load %11 : !llvm.ptr -> !llvm.ptr
  llvm.store volatile %5, %18 : i8, !llvm.ptr
  llvm.br ^bb2
^bb2:
  %19 = llvm.call @step(%6) : (i32) -> i32
  %20 = llvm.load %10 : !llvm.ptr -> f64
  %21 = llvm.fcmp "ogt" %20, %7 : f64
  llvm.cond_br %21, ^bb3, ^bb4
^bb3:
  %22 = llvm.load %11 : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%22) : (!llvm.ptr) -> ()
  llvm.br ^bb4
^bb4:
  llvm.return %6 : i32
}
llvm.func @faulty_positive(%arg0: i32, %arg1: i32) -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.zero : !llvm.ptr
  %2 = llvm.mlir.constant(0 : i32) : i32
  %3 = llvm.mlir.constant(1 : i8) : i8
  %4 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %5 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %6 = llvm.alloca %0 x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.store %arg0, %4 : i32, !llvm.ptr
  llvm.store %arg1, %5 : i32, !llvm.ptr
  llvm.store %1, %6 : !llvm.ptr, !llvm.ptr
  %7 = llvm.load %5 : !llvm.ptr -> i32
  %8 = llvm.icmp "sgt" %7, %2 : i32
  llvm.cond_br %8, ^bb1, ^bb2
^bb1:
  %9 = llvm.load %5 : !llvm.ptr -> i32
  %10 = llvm.sext %9 : i32 to i64
  %11 = llvm.call @malloc(%10) : (i64) -> (!llvm.ptr)
  llvm.store %11, %6 : !llvm.ptr, !llvm.ptr
  %12 = llvm.load %6 : !llvm.ptr -> !llvm.ptr
  llvm.store volatile %3, %12 : i8, !llvm.ptr
  llvm.br ^bb2
^bb2:
  %13 = llvm.call @step(%2) : (i32) -> i32
  %14 = llvm.load %5 : !llvm.ptr -> i32
  %15 = llvm.icmp "ne" %14, %0 : i32
  llvm.cond_br %15, ^bb3, ^bb4
^bb3:
  %16 = llvm.load %6 : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%16) : (!llvm.ptr) -> ()
  llvm.br ^bb4
^bb4:
  llvm.return %2 : i32
}
