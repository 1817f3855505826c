// A buffer is only lost on the way to `exit`, from `clang -O0`. Only the functions named `faulty_` have a fault.
llvm.func @fatal_flag(%arg0: i32, %arg1: i32) -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(0 : i32) : i32
  %2 = llvm.mlir.constant(8 : i64) : i64
  %3 = llvm.mlir.constant(1 : i8) : i8
  %4 = llvm.mlir.constant(1000 : i32) : i32
  %5 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %6 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %7 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %8 = llvm.alloca %0 x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.store %arg0, %5 : i32, !llvm.ptr
  llvm.store %arg1, %6 : i32, !llvm.ptr
  llvm.store %1, %7 : i32, !llvm.ptr
  %9 = llvm.call @malloc(%2) : (i64) -> (!llvm.ptr)
  llvm.store %9, %8 : !llvm.ptr, !llvm.ptr
  %10 = llvm.load %8 : !llvm.ptr -> !llvm.ptr
  llvm.store volatile %3, %10 : i8, !llvm.ptr
  %11 = llvm.load %5 : !llvm.ptr -> i32
  %12 = llvm.call @step(%11) : (i32) -> i32
  %13 = llvm.icmp "sgt" %12, %4 : i32
  llvm.cond_br %13, ^bb1, ^bb2
^bb1:
  llvm.store %0, %7 : i32, !llvm.ptr
  llvm.br ^bb3
^bb2:
  %14 = llvm.load %8 : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%14) : (!llvm.ptr) -> ()
  llvm.br ^bb3
^bb3:
  %15 = llvm.call @step(%0) : (i32) -> i32
  %16 = llvm.load %7 : !llvm.ptr -> i32
  %17 = llvm.icmp "ne" %16, %1 : i32
  llvm.cond_br %17, ^bb4, ^bb5
^bb4:
  llvm.call @exit(%0) : (i32) -> ()
  llvm.unreachable
^bb5:
  llvm.return %1 : i32
}
llvm.func @malloc(i64) -> (!llvm.ptr)
llvm.func @step(i32) -> i32
llvm.func @free(!llvm.ptr)
llvm.func @exit(i32)
llvm.func @fatal_callee(%arg0: i32, %arg1: i32) -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(1000 : i32) : i32
  %2 = llvm.mlir.constant(8 : i64) : i64
  %3 = llvm.mlir.constant(1 : i8) : i8
  %4 = llvm.mlir.constant(0 : i32) : i32
  %5 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %6 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %7 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %8 = llvm.alloca %0 x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.store %arg0, %5 : i32, !llvm.ptr
  llvm.store %arg1, %6 : i32, !llvm.ptr
  %9 = llvm.load %5 : !llvm.ptr -> i32
  %10 = llvm.call @step(%9) : (i32) -> i32
  %11 = llvm.icmp "sgt" %10, %1 : i32
  %12 = llvm.zext %11 : i1 to i32
  llvm.store %12, %7 : i32, !llvm.ptr
  %13 = llvm.call @malloc(%2) : (i64) -> (!llvm.ptr)
  llvm.store %13, %8 : !llvm.ptr, !llvm.ptr
  %14 = llvm.load %8 : !llvm.ptr -> !llvm.ptr
  llvm.store volatile %3, %14 : i8, !llvm.ptr
  %15 = llvm.load %7 : !llvm.ptr -> i32
  %16 = llvm.icmp "ne" %15, %4 : i32
  llvm.cond_br %16, ^bb2, ^bb1
^bb1:
  %17 = llvm.load %8 : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%17) : (!llvm.ptr) -> ()
  llvm.br ^bb2
^bb2:
  %18 = llvm.call @step(%0) : (i32) -> i32
  %19 = llvm.load %7 : !llvm.ptr -> i32
  llvm.call @fatal_callee_check(%19) : (i32) -> ()
  llvm.return %4 : i32
}
llvm.func internal @fatal_callee_check(%arg0: i32) {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(0 : i32) : i32
  %2 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  llvm.store %arg0, %2 : i32, !llvm.ptr
  %3 = llvm.load %2 : !llvm.ptr -> i32
  %4 = llvm.icmp "ne" %3, %1 : i32
  llvm.cond_br %4, ^bb1, ^bb2
^bb1:
  llvm.call @exit(%0) : (i32) -> ()
  llvm.unreachable
^bb2:
  llvm.return
}
llvm.func @faulty_fatal_flag(%arg0: i32, %arg1: i32) -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(0 : i32) : i32
  %2 = llvm.mlir.constant(8 : i64) : i64
  %3 = llvm.mlir.constant(1 : i8) : i8
  %4 = llvm.mlir.constant(1000 : i32) : i32
  %5 = llvm.mlir.constant(2 : i32) : i32
  %6 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %7 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %8 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %9 = llvm.alloca %0 x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.store %arg0, %6 : i32, !llvm.ptr
  llvm.store %arg1, %7 : i32, !llvm.ptr
  llvm.store %1, %8 : i32, !llvm.ptr
  %10 = llvm.call @malloc(%2) : (i64) -> (!llvm.ptr)
  llvm.store %10, %9 : !llvm.ptr, !llvm.ptr
  %11 = llvm.load %9 : !llvm.ptr -> !llvm.ptr
  llvm.store volatile %3, %11 : i8, !llvm.ptr
  %12 = llvm.load %6 : !llvm.ptr -> i32
  %13 = llvm.call @step(%12) : (i32) -> i32
  %14 = llvm.icmp "sgt" %13, %4 : i32
  llvm.cond_br %14, ^bb1, ^bb2
^bb1:
  llvm.store %0, %8 : i32, !llvm.ptr
  llvm.br ^bb3
^bb2:
  %15 = llvm.load %9 : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%15) : (!llvm.ptr) -> ()
  llvm.br ^bb3
^bb3:
  %16 = llvm.call @step(%0) : (i32) -> i32
  %17 = llvm.load %8 : !llvm.ptr -> i32
  %18 = llvm.icmp "ne" %17, %1 : i32
  llvm.cond_br %18, ^bb4, ^bb5
^bb4:
  %19 = llvm.call @step(%5) : (i32) -> i32
  llvm.br ^bb5
^bb5:
  llvm.return %1 : i32
}
llvm.func @faulty_fatal_callee(%arg0: i32, %arg1: i32) -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(1000 : i32) : i32
  %2 = llvm.mlir.constant(8 : i64) : i64
  %3 = llvm.mlir.constant(1 : i8) : i8
  %4 = llvm.mlir.constant(0 : i32) : i32
  %5 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %6 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %7 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %8 = llvm.alloca %0 x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.store %arg0, %5 : i32, !llvm.ptr
  llvm.store %arg1, %6 : i32, !llvm.ptr
  %9 = llvm.load %5 : !llvm.ptr -> i32
  %10 = llvm.call @step(%9) : (i32) -> i32
  %11 = llvm.icmp "sgt" %10, %1 : i32
  %12 = llvm.zext %11 : i1 to i32
  llvm.store %12, %7 : i32, !llvm.ptr
  %13 = llvm.call @malloc(%2) : (i64) -> (!llvm.ptr)
  llvm.store %13, %8 : !llvm.ptr, !llvm.ptr
  %14 = llvm.load %8 : !llvm.ptr -> !llvm.ptr
  llvm.store volatile %3, %14 : i8, !llvm.ptr
  %15 = llvm.load %7 : !llvm.ptr -> i32
  %16 = llvm.icmp "ne" %15, %4 : i32
  llvm.cond_br %16, ^bb3, ^bb1
^bb1:
  %17 = llvm.load %6 : !llvm.ptr -> i32
  %18 = llvm.icmp "ne" %17, %4 : i32
  llvm.cond_br %18, ^bb2, ^bb3
^bb2:
  %19 = llvm.load %8 : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%19) : (!llvm.ptr) -> ()
  llvm.br ^bb3
^bb3:
  %20 = llvm.call @step(%0) : (i32) -> i32
  %21 = llvm.load %7 : !llvm.ptr -> i32
  llvm.call @faulty_fatal_callee_check(%21) : (i32) -> ()
  llvm.return %4 : i32
}
llvm.func internal @faulty_fatal_callee_check(%arg0: i32) {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(0 : i32) : i32
  %2 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  llvm.store %arg0, %2 : i32, !llvm.ptr
  %3 = llvm.load %2 : !llvm.ptr -> i32
  %4 = llvm.icmp "ne" %3, %1 : i32
  llvm.cond_br %4, ^bb1, ^bb2
^bb1:
  llvm.call @exit(%0) : (i32) -> ()
  llvm.unreachable
^bb2:
  llvm.return
}
