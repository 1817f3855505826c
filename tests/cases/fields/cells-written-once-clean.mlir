// The field is read before its only store.
llvm.func @f(%arg0: !llvm.ptr) {
  %0 = llvm.mlir.constant(64 : i64) : i64
  %1 = llvm.mlir.constant(8 : i64) : i64
  %2 = llvm.mlir.constant(1 : i8) : i8
  %3 = llvm.call @realloc(%arg0, %0) : (!llvm.ptr, i64) -> (!llvm.ptr)
  %4 = llvm.load %3 : !llvm.ptr -> !llvm.ptr
  %5 = llvm.call @malloc(%1) : (i64) -> (!llvm.ptr)
  llvm.store %5, %3 : !llvm.ptr, !llvm.ptr
  llvm.call @free(%4) : (!llvm.ptr) -> ()
  llvm.store %2, %5 : i8, !llvm.ptr
  llvm.call @free(%5) : (!llvm.ptr) -> ()
  llvm.call @free(%3) : (!llvm.ptr) -> ()
  llvm.return
}
llvm.func @realloc(!llvm.ptr, i64) -> (!llvm.ptr)
llvm.func @malloc(i64) -> (!llvm.ptr)
llvm.func @free(!llvm.ptr)

// -----

// The loop swaps its buffers through a slot.
func.func @f(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = memref.alloc() : memref<f32>
  %b = memref.alloc() : memref<f32>
  %r:2 = scf.for %i = %c0 to %n step %c1 iter_args(%x = %a, %y = %b) -> (memref<f32>, memref<f32>) {
    %t = memref.alloca() : memref<memref<f32>>
    memref.store %x, %t[] : memref<memref<f32>>
    %l = memref.load %t[] : memref<memref<f32>>
    scf.yield %y, %l : memref<f32>, memref<f32>
  }
  memref.dealloc %r#0 : memref<f32>
  memref.dealloc %r#1 : memref<f32>
  return
}

// -----

// The flag is zero, since `calloc` clears it.
llvm.func @fin(%arg0: !llvm.ptr, %arg1: !llvm.ptr) {
  %0 = llvm.mlir.constant(0 : i32) : i32
  %1 = llvm.load %arg0 : !llvm.ptr -> i32
  %2 = llvm.icmp "eq" %1, %0 : i32
  llvm.cond_br %2, ^bb2, ^bb1
^bb1:
  llvm.call @free(%arg1) : (!llvm.ptr) -> ()
  llvm.br ^bb2
^bb2:
  llvm.return
}
llvm.func @free(!llvm.ptr)
llvm.func @f() {
  %0 = llvm.mlir.constant(1 : i64) : i64
  %1 = llvm.mlir.constant(8 : i64) : i64
  %2 = llvm.mlir.constant(1 : i8) : i8
  %3 = llvm.call @calloc(%0, %1) : (i64, i64) -> (!llvm.ptr)
  %4 = llvm.call @malloc(%1) : (i64) -> (!llvm.ptr)
  llvm.store %2, %4 : i8, !llvm.ptr
  llvm.call @fin(%3, %4) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.call @free(%4) : (!llvm.ptr) -> ()
  llvm.call @free(%3) : (!llvm.ptr) -> ()
  llvm.return
}
llvm.func @calloc(i64, i64) -> (!llvm.ptr)
llvm.func @malloc(i64) -> (!llvm.ptr)
