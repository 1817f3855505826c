// The byte is read before its only store, so the buffer may leak.
llvm.func @f(%arg0: !llvm.ptr) {
  %0 = llvm.mlir.constant(0 : i8) : i8
  %1 = llvm.call @strdup(%arg0) : (!llvm.ptr) -> (!llvm.ptr)
  %2 = llvm.load %1 : !llvm.ptr -> i8
  llvm.store %0, %1 : i8, !llvm.ptr
  %3 = llvm.icmp "eq" %2, %0 : i8
  llvm.cond_br %3, ^bb1, ^bb2
^bb1:
  llvm.call @free(%1) : (!llvm.ptr) -> ()
  llvm.br ^bb2
^bb2:
  llvm.return
}
llvm.func @strdup(!llvm.ptr) -> (!llvm.ptr)
llvm.func @free(!llvm.ptr)

// -----

// A callee moves the bound of the loop.
llvm.func @f() {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(8 : i64) : i64
  %2 = llvm.mlir.constant(4 : i32) : i32
  %3 = llvm.mlir.constant(0 : i32) : i32
  %4 = llvm.mlir.constant(1 : i8) : i8
  %5 = llvm.alloca %0 x !llvm.ptr : (i32) -> !llvm.ptr
  %6 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %7 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %8 = llvm.call @malloc(%1) : (i64) -> (!llvm.ptr)
  llvm.store %8, %5 : !llvm.ptr, !llvm.ptr
  llvm.store %2, %6 : i32, !llvm.ptr
  llvm.store %3, %7 : i32, !llvm.ptr
  llvm.br ^bb1
^bb1:
  %9 = llvm.load %7 : !llvm.ptr -> i32
  %10 = llvm.load %6 : !llvm.ptr -> i32
  %11 = llvm.icmp "slt" %9, %10 : i32
  llvm.cond_br %11, ^bb2, ^bb6
^bb2:
  %12 = llvm.load %5 : !llvm.ptr -> !llvm.ptr
  llvm.store %4, %12 : i8, !llvm.ptr
  %13 = llvm.load %7 : !llvm.ptr -> i32
  %14 = llvm.load %6 : !llvm.ptr -> i32
  %15 = llvm.sub %14, %0 overflow<nsw> : i32
  %16 = llvm.icmp "eq" %13, %15 : i32
  llvm.cond_br %16, ^bb3, ^bb4
^bb3:
  %17 = llvm.load %5 : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%17) : (!llvm.ptr) -> ()
  llvm.br ^bb4
^bb4:
  llvm.call @grow(%6) : (!llvm.ptr) -> ()
  llvm.br ^bb5
^bb5:
  %18 = llvm.load %7 : !llvm.ptr -> i32
  %19 = llvm.add %18, %0 overflow<nsw> : i32
  llvm.store %19, %7 : i32, !llvm.ptr
  llvm.br ^bb1
^bb6:
  llvm.return
}
llvm.func @malloc(i64) -> (!llvm.ptr)
llvm.func @free(!llvm.ptr)
llvm.func internal @grow(%arg0: !llvm.ptr) {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(0 : i32) : i32
  %2 = llvm.alloca %0 x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.store %arg0, %2 : !llvm.ptr, !llvm.ptr
  %3 = llvm.call @cond() : () -> i32
  %4 = llvm.icmp "ne" %3, %1 : i32
  llvm.cond_br %4, ^bb1, ^bb2
^bb1:
  %5 = llvm.load %2 : !llvm.ptr -> !llvm.ptr
  %6 = llvm.load %5 : !llvm.ptr -> i32
  %7 = llvm.add %6, %0 overflow<nsw> : i32
  llvm.store %7, %5 : i32, !llvm.ptr
  llvm.br ^bb2
^bb2:
  llvm.return
}
llvm.func @cond() -> i32

// -----

// A callee moves its counter.
llvm.func @f() {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(8 : i64) : i64
  %2 = llvm.mlir.constant(0 : i32) : i32
  %3 = llvm.mlir.constant(4 : i32) : i32
  %4 = llvm.mlir.constant(1 : i8) : i8
  %5 = llvm.mlir.constant(3 : i32) : i32
  %6 = llvm.alloca %0 x !llvm.ptr : (i32) -> !llvm.ptr
  %7 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %8 = llvm.call @malloc(%1) : (i64) -> (!llvm.ptr)
  llvm.store %8, %6 : !llvm.ptr, !llvm.ptr
  llvm.store %2, %7 : i32, !llvm.ptr
  llvm.br ^bb1
^bb1:
  %9 = llvm.load %7 : !llvm.ptr -> i32
  %10 = llvm.icmp "slt" %9, %3 : i32
  llvm.cond_br %10, ^bb2, ^bb6
^bb2:
  %11 = llvm.load %6 : !llvm.ptr -> !llvm.ptr
  llvm.store %4, %11 : i8, !llvm.ptr
  %12 = llvm.load %7 : !llvm.ptr -> i32
  %13 = llvm.icmp "eq" %12, %5 : i32
  llvm.cond_br %13, ^bb3, ^bb4
^bb3:
  %14 = llvm.load %6 : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%14) : (!llvm.ptr) -> ()
  llvm.br ^bb4
^bb4:
  llvm.call @skip(%7) : (!llvm.ptr) -> ()
  llvm.br ^bb5
^bb5:
  %15 = llvm.load %7 : !llvm.ptr -> i32
  %16 = llvm.add %15, %0 overflow<nsw> : i32
  llvm.store %16, %7 : i32, !llvm.ptr
  llvm.br ^bb1
^bb6:
  llvm.return
}
llvm.func @malloc(i64) -> (!llvm.ptr)
llvm.func @free(!llvm.ptr)
llvm.func internal @skip(%arg0: !llvm.ptr) {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(0 : i32) : i32
  %2 = llvm.alloca %0 x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.store %arg0, %2 : !llvm.ptr, !llvm.ptr
  %3 = llvm.call @cond() : () -> i32
  %4 = llvm.icmp "ne" %3, %1 : i32
  llvm.cond_br %4, ^bb1, ^bb2
^bb1:
  %5 = llvm.load %2 : !llvm.ptr -> !llvm.ptr
  %6 = llvm.load %5 : !llvm.ptr -> i32
  %7 = llvm.add %6, %0 overflow<nsw> : i32
  llvm.store %7, %5 : i32, !llvm.ptr
  llvm.br ^bb2
^bb2:
  llvm.return
}
llvm.func @cond() -> i32

// -----

// A function with no body, two calls down, may set the global.
llvm.mlir.global external @failed(0 : i32) : i32
llvm.func @wrap() {
  llvm.call @run() : () -> ()
  llvm.return
}
llvm.func @run()
llvm.func @f() {
  %0 = llvm.mlir.constant(8 : i64) : i64
  %1 = llvm.mlir.constant(1 : i8) : i8
  %2 = llvm.mlir.constant(0 : i32) : i32
  %3 = llvm.mlir.addressof @failed : !llvm.ptr
  %4 = llvm.call @malloc(%0) : (i64) -> (!llvm.ptr)
  llvm.store %1, %4 : i8, !llvm.ptr
  llvm.store %2, %3 : i32, !llvm.ptr
  llvm.call @wrap() : () -> ()
  %5 = llvm.load %3 : !llvm.ptr -> i32
  %6 = llvm.icmp "eq" %5, %2 : i32
  llvm.cond_br %6, ^bb2, ^bb1
^bb1:
  llvm.call @free(%4) : (!llvm.ptr) -> ()
  llvm.br ^bb2
^bb2:
  llvm.call @free(%4) : (!llvm.ptr) -> ()
  llvm.return
}
llvm.func @malloc(i64) -> (!llvm.ptr)
llvm.func @free(!llvm.ptr)

// -----

// A callee sets the global through a parameter.
llvm.mlir.global external @failed(0 : i32) : i32
llvm.func @step(%arg0: !llvm.ptr, %arg1: i32) {
  llvm.store %arg1, %arg0 : i32, !llvm.ptr
  llvm.return
}
llvm.func @f(%arg0: !llvm.ptr, %arg1: i32) {
  %0 = llvm.mlir.constant(8 : i64) : i64
  %1 = llvm.mlir.constant(1 : i8) : i8
  %2 = llvm.mlir.constant(0 : i32) : i32
  %3 = llvm.mlir.addressof @failed : !llvm.ptr
  %4 = llvm.call @malloc(%0) : (i64) -> (!llvm.ptr)
  llvm.store %1, %4 : i8, !llvm.ptr
  llvm.store %2, %3 : i32, !llvm.ptr
  llvm.call @step(%arg0, %arg1) : (!llvm.ptr, i32) -> ()
  %5 = llvm.load %3 : !llvm.ptr -> i32
  %6 = llvm.icmp "eq" %5, %2 : i32
  llvm.cond_br %6, ^bb2, ^bb1
^bb1:
  llvm.call @free(%4) : (!llvm.ptr) -> ()
  llvm.br ^bb2
^bb2:
  llvm.call @free(%4) : (!llvm.ptr) -> ()
  llvm.return
}
llvm.func @malloc(i64) -> (!llvm.ptr)
llvm.func @free(!llvm.ptr)
llvm.func @main() -> (i32) {
  %0 = llvm.mlir.addressof @failed : !llvm.ptr
  %1 = llvm.mlir.constant(1 : i32) : i32
  %2 = llvm.mlir.constant(0 : i32) : i32
  llvm.call @f(%0, %1) : (!llvm.ptr, i32) -> ()
  llvm.return %2 : i32
}
